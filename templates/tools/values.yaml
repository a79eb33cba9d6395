# The values that a tool's parameters take: spec/types.py.

# Descriptions of how a value is written, for schemas and errors.
form.date: a date as YYYY-MM-DD
form.time: a time as HH:MM
form.datetime: a local date and time as YYYY-MM-DDTHH:MM, with no offset
rfc3339.time: an RFC 3339 time, such as 14:30:00Z
rfc3339.datetime: an RFC 3339 date and time, such as 2026-01-31T14:30:00Z

# Errors.
wrong_form: expected {{ form }}
not_a_bool: expected true or false
not_a_list: expected a list
wrong_keys: "expected an object with exactly these keys: {{ keys }}"
wrong_optional_keys: "expected an object with no keys but these: {{ keys }}{% if needed %}; it needs {{ needed }}{% endif %}"
bad_text: expected text of at most {{ most | grouped }} valid characters
not_allowed: '"{{ value }}" is not allowed{{ suggestion }}'
bad_number: expected a number of at most {{ digits }} digits
not_whole: expected a whole number
