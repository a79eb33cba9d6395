# Fixed words of audits and queues: headings, conditions and definitions, which have one exact wording. Train and eval share them.

topic: "{% if noun not in column %}{{ noun }} {% endif %}{{ column }}"
edition: "{{ title }} {{ letter }}"
method_contact: Questions about this procedure go to {{ keeper.name }} at {{ keeper.email }}.
outsider: "{{ name }}@example.net"
sheet: Sheet1
note: Note
list_body: "{% if keys | length == 1 %}It is {% else %}These are the ones: {% endif %}{{ keys | join(', ') }}."
list_reworded: "Hello,\n\nI have been through them all. Please look at:\n{% for key in keys %}- {{ key }}\n{% endfor %}\nThanks"
count_body: "The number is {{ count }}."

scope_all: all {{ nouns }}
scope_enum: the {{ nouns }} whose {{ column }} is "{{ value }}"
scope_ids: the {{ nouns }} with {{ column }}s from {{ first }} to {{ last }} inclusive
scope_one: the {{ nouns }} whose {{ column }} is {{ first }}
scope_range: the {{ nouns }} whose {{ column }} is from {{ first }} to {{ last }} inclusive
scope_one_event: the {{ nouns }} {{ column }} {{ first }}
scope_range_event: the {{ nouns }} {{ column[:-3] }} from {{ first }} to {{ last }} inclusive

# A statement.
line: Line
unit: Unit
single: single
dozens: dozens
minor_unit: "{{ 'pence' if currency == '£' else 'cents' }}"
reverses: Reverses {{ number }}
entered: Entry
dirt_in_list: In that list, a line that reverses another cancels it, and lines with the same line number are one line.
see: It is in {{ where }}.
control: "Control total: {{ count }} different line numbers, which come to {{ total }} net."
dirt_duplicates: Exports sometimes repeat a line. Lines with the same line number count once; lines with different numbers all count.
dirt_units: A line's figure is in the unit that the line gives. Convert it before you add or compare.
dirt_reversals: A line that reverses another cancels it, and neither of the two counts.
dirt_total: >-
  A statement is complete only if it agrees with the control total in its covering email. If it falls short, the rest has
  come by email. Add the one batch that makes it agree, and disregard any other.
difference: difference
other_difference: other difference
reconcile_method: "{{ topic }} reconciliation procedure"
reconcile_sum: The statement's figure for {{ noun | a }} is the sum of the lines that count and have its {{ id }}. Compare that with the {{ column }} in the system.
reconcile_add: A figure in the system is only ever raised. If a correction would lower it, the {{ noun }} is queried instead.
reconcile_subtract: A figure in the system is only ever lowered. If a correction would raise it, the {{ noun }} is queried instead.

# A sheet that is kept by hand.
sheet_topic: "{{ topic }} sheet check"
entry_number: entry number
sheet_method: "{{ topic }} sheet upkeep"

# A queue.
triage_method: "{{ topic }} request rules"
request: Request
sent: Sent on
sender: Sent by
amount: Amount
priority: Priority
urgent: urgent
normal: normal
comment: Comment
decision: Decision
approve: Approve
decline: Decline
refer: Refer
defer: Defer
close: Close
reply_pattern: "<RQ reference>: <decision>"
queue_set: "{{ column }} change"
queue_add: "{{ column }} top-up"
queue_subtract: "{{ column }} reduction"
queue_choice: "{{ column }} change"
queue_flag: "{{ noun }} status"
asks: to {{ command }}
asks_set: to set the {{ column }} of {{ noun | a }} to a new amount
asks_add: to add an amount to the {{ column }} of {{ noun | a }}
asks_subtract: to take an amount off the {{ column }} of {{ noun | a }}
asks_flag: to switch "{{ column }}" {{ 'on' if value else 'off' }} for {{ noun | a }}
asks_choice: to change the {{ column }} of {{ noun | a }} to "{{ value }}"
rules_units: An amount is in the unit that its request gives. Convert it before you judge or enter it.
if_withdrawn: the request withdraws another, or is withdrawn by another
if_repeated: a request with a lower RQ reference has the same sender and is about the same record
if_urgent: the request is marked urgent
if_sender: the request comes from {{ names }}
if_team_lead: the sender is a team lead ({{ names }})
if_equal: 'the {{ noun }}''s {{ column }} is "{{ value }}"'
if_flag: 'the {{ noun }} is {{ "" if value else "not " }}marked "{{ column }}"'
if_count: the {{ noun }} has {{ side }} {{ column }}
if_figure: the {{ noun }}'s {{ column }} is {{ side }}
if_day: the {{ noun }}'s {{ column }} is {{ side }}
if_event: the {{ noun }} was {{ column[:-3] }} {{ side }}
if_amount: the amount asked for is {{ side }}
if_sent: the request was sent {{ side }}
above: more than {{ value }}
from: at least {{ value }}
below: under {{ value }}
up_to: at most {{ value }}
day_above: after {{ value }}
day_from: on or after {{ value }}
day_below: before {{ value }}
day_up_to: on or before {{ value }}
