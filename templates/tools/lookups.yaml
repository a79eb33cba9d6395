# The errors of a spec's get, find, list and search tools: runtime/lookups.py.

no_match: No {{ noun }} matches.
many_match: "{{ count }} {{ noun | plural }} match."
