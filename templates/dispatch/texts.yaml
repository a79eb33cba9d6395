# Fixed texts of dispatch tasks, which both splits share.

# What the assistant asks for.
column_of: "{{ noun }}'s {{ label }}"

# The customer whom the staff speak of.
for_person: "{{ request }} for {{ name }}"

# A row that has come up. After the word "that", it is this_row.
last_row: it
same_row: that {{ noun }}
this_row: this {{ noun }}
ordinal_1: first
ordinal_2: second

# What the assistant says of a result.
created: I created {{ row }}{% if details %} ({{ details }}){% endif %}.
removed: I removed {{ row }}.
updated: I updated {{ row }}{% if changes %} ({{ changes }}){% endif %}.
more_rows: ... and {{ count }} more
no_rows: nothing.
