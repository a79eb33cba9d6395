# What the engine adds to the tools that a spec declares: runtime/toolbox.py, effects.py and toolfiles.py.

# Parameters that take rows.
param.row: The {{ key }} of the {{ noun }}.
param.rows: The {{ key }} of each {{ noun }}.
param.records: "{{ description }} In each, {{ fields }}."
param.record_field: "{{ name }} is a {{ key }}"

# Results.
unchanged: Nothing needed changing.
done: ok

# Errors.
unknown_id: There is no {{ noun }} with the id "{{ key }}".
too_much_work: This call does too much at once.
too_large: That would make the {{ label }} too large.
duplicate_id: There is already a {{ noun }} with the id "{{ key }}".
no_row: There is no such {{ noun }}.
not_unique: Another {{ noun }} has that {{ labels | join(' and ') }}.
no_attachment: There is no file "{{ path }}" in the workspace to attach.
file_exists: '"{{ path }}" already exists.'
