"""Analyses: a concern's question, drawn for one task, answered, vetted and put into words.

`measured` and `chosen` each give an `Analysis`. The first draws a `Question` (framing, comparisons), answers it
(answers), keeps it only if it has one right answer (vetting), plants its references (settings, lists, amendments) and
words it (columns, briefing).
"""
