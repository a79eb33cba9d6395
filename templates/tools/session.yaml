# What an agent can be told about any call: runtime/session.py and tool.py.

# Results.
cut: " [The result is too long, and is cut here.]"

# Errors.
not_an_object: The arguments must be a JSON object.
unknown_argument: '{{ tool }} has no argument "{{ name }}"{{ suggestion }}'
missing_argument: '{{ tool }} needs the argument "{{ name }}".'
error_prefix: "Error: "
episode_full: >-
  This episode has reached its limit of {{ calls | grouped }} calls or {{ characters | grouped }} characters sent and
  written, and takes no more.
unknown_tool: There is no tool "{{ name }}"{{ suggestion }}
arguments_too_long: The arguments are longer than {{ most | grouped }} characters.
arguments_too_deep: The arguments are nested too deeply.
number_out_of_range: The arguments hold a number that is out of range.
invalid_json: "The arguments are not valid JSON: {{ cause }}"
notes_field: record_notes
