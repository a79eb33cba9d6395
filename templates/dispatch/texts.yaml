# Fixed texts of dispatch tasks, which both splits share.

# What a lookup finds, and what the assistant asks for.
all_rows: all the {{ rows }}
rows_of_person: "{{ name }}'s {{ rows }}"
rows_for: the {{ rows }} for {{ name }}
rows_with: the {{ rows }} with {{ values }}
column_of: "{{ noun }}'s {{ label }}"

# The customer whom the staff speak of.
the_person: the {{ noun }}
for_person: "{{ request }} for {{ name }}"

# A row that has come up. After the word "that", it is this_row.
last_row: it
same_row: that {{ noun }}
this_row: this {{ noun }}
ordinal_1: first
ordinal_2: second

# What the assistant says of a result.
created: I created {{ row }}.
removed: I removed {{ row }}.
updated: I updated {{ row }}{% if changes %} ({{ changes }}){% endif %}.
more_rows: ... and {{ count }} more
no_rows: nothing.
