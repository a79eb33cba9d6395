# Fixed texts of dispatch tasks, which both splits share.

# What the assistant asks for.
column_of: "{{ noun }}'s {{ label }}"
count_of: number of {{ things }}
key_of: "{{ noun }} ID"

# What a parameter is called, by its type, if its name does not say.
label_date: date
label_datetime: date and time
label_time: time
label_money: amount

# Parts of a request.
moment: "{{ day }} at {{ time }}"
part_of: the {{ part }} of {{ row }}
one_more: "{{ request }} and {{ detail }}"

# The customer whom the staff speak of.
for_person: "{{ request }} for {{ name }}"
for_person_again: "{{ request }} on behalf of {{ name }}"
for_person_inside: "{{ request }}; this is for {{ name }}"
for_person_aside: "{{ request }} (for {{ name }})"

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
none: none
no_rows: nothing.
