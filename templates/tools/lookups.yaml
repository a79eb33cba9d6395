# The errors of a spec's get, find, list and search tools: runtime/lookups.py and access.py.

no_match: No {{ noun }} matches.
many_match: "{{ count }} {{ noun | plural }} match."
not_identified: Identify the {{ who }} first.
not_theirs: The {{ noun }} {{ key }} does not belong to this {{ who }}, and cannot be shown.
