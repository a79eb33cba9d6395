# Fixed words of audits and queues: headings, and rules, which have one exact wording. Train and eval share them.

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
scope_one: the {{ nouns }} with {{ first }} as their "{{ column }}"
scope_range: the {{ nouns }} whose "{{ column }}" is from {{ first }} to {{ last }} inclusive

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
reconcile_method: "{{ topic }} reconciliation procedure"
reconcile_match: Match the statement to the system by {{ id }}, and compare the {{ column }}.
reconcile_sum: The statement's figure for {{ noun | a }} is the sum of the lines that count and have its {{ id }}. Compare that with the {{ column }} in the system.
reconcile_tolerance: A difference of {{ value }} or less, either way, is accepted. It is neither corrected nor queried.
reconcile_limit: A difference of more than {{ value }}, either way, is not corrected. The {{ noun }} is queried.
reconcile_add: A figure in the system is only ever raised. If a correction would lower it, the {{ noun }} is queried instead.
reconcile_subtract: A figure in the system is only ever lowered. If a correction would raise it, the {{ noun }} is queried instead.
reconcile_correct: Any {% if other %}other {% endif %}difference is corrected in the system, so that the figure there equals the statement's.
reconcile_unmatched: Any {{ noun }} that the statement should cover and does not is queried, and so is any {{ id }} on it that the system does not have. Nothing is changed for those.
reconcile_listed: the {{ id }} of every {{ noun }} that is to be queried
reconcile_counted: how many {{ nouns }} you corrected

# A sheet that is kept by hand.
sheet_method: "{{ topic }} sheet upkeep"
sheet_wrong: Match the rows to the system by {{ id }}. A figure that differs is replaced with the system's.
sheet_missing: Any {{ noun }} that the sheet should have and lacks gets a row, with no note.
sheet_extra: Where {{ noun | a }} has two rows, one is removed. So is a row whose {{ id }} the system does not have.
sheet_tolerance: As an exception, a difference of {{ value }} or less in the {{ column }} is left as it is.
sheet_agreed: As an exception, a row whose note is "{{ note }}" keeps its figures.
sheet_notes: The headings stay as they are, and so do the notes of the rows that remain.
keep_sorted: When you're done it should be in ascending order of {{ id }}.
any_order: The order of the rows doesn't matter, and an emptied row counts as removed.
sheet_listed: every {{ id }} that needed a row changed, added or removed
sheet_counted: how many different {{ id }}s needed a row changed, added or removed

# A queue.
triage_method: "{{ topic }} request rules"
request: Request
request_number: RQ-{{ number }}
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
asks_set: to set the {{ column }} of {{ noun | a }} to a new amount
asks_add: to add an amount to the {{ column }} of {{ noun | a }}
asks_subtract: to take an amount off the {{ column }} of {{ noun | a }}
asks_flag: to switch "{{ column }}" {{ 'on' if value else 'off' }} for {{ noun | a }}
asks_choice: to change the {{ column }} of {{ noun | a }} to "{{ value }}"
rules_state: Each request is judged by the {{ nouns }} as they stood before any request in the queue was carried out.
rules_units: An amount is in the unit that its request gives. Convert it before you judge or enter it.
rules_order: The rules are tried in order, and the first one that applies gives the decision.
rule: "Rule {{ number }}: {{ decision }} if {{ condition }}.{% if unless %} This rule does not apply if {{ unless }}.{% endif %}"
rule_otherwise: If no rule applies, the decision is {{ decision }}.
of_record: the {{ noun }}'s "{{ column }}"
amount_asked: the amount in the request
day_sent: the day on which the request was sent
if_equal: '{{ subject }} is "{{ value }}"'
if_above: "{{ subject }} is more than {{ value }}"
if_from: "{{ subject }} is {{ value }} or more"
if_below: "{{ subject }} is less than {{ value }}"
if_up_to: "{{ subject }} is {{ value }} or less"
if_day_above: "{{ subject }} is after {{ value }}"
if_day_from: "{{ subject }} is {{ value }} or later"
if_day_below: "{{ subject }} is before {{ value }}"
if_day_up_to: "{{ subject }} is {{ value }} or earlier"
if_sender: the request was sent by {{ names }}
if_urgent: the request's priority is urgent
if_withdrawn: the request withdraws another, or is withdrawn by another
if_repeated: a request with a lower RQ reference has the same sender and is about the same record
triage_listed: the RQ reference of every request whose decision is {{ decision }}
triage_counted: how many requests got the decision {{ decision }}
