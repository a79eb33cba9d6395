"""The handbook: a policy that is spread over searchable articles, in place of the system prompt's list.

`core`, `variations` and `background` write a world's pages, in the words of `prose`, and `book` puts them together.
For one task, `needs` works out which articles decide the outcome, `steering` has the sampler look for enough of them,
and `research` makes the solution's searches.
"""
