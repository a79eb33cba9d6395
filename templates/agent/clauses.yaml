# The assistant's fixed grammar, which both splits share.

# One fact about a row. `owner` is "your" or "its" where the row need not be named.
has: "{% if owner %}{{ owner }} {{ label }}{% else %}the {{ label }} for {{ record }}{% endif %} {{ verb }}{{ ' now' if now else '' }} {{ value }}"
status: "{{ record }} is {{ 'now' if now else 'marked as' }} {{ value }}"
happened: "{{ record }} was {{ label }} {{ value }}"
happens: "{{ record }}{{ ' now' if now else '' }} {{ label }} {{ value }}"
is_so: "{{ record }} is {{ ('now ' if now else '') if value else 'no longer ' if now else 'not ' }}{{ label }}"
detail: "the {{ label }} {{ verb }} {{ value }}"
number_of: "number of {{ label }}"
amount_that_is: "amount {{ label }}"
date_of: "{{ label }} {{ kind }}"
against: "{{ sides[0] }} against {{ sides[1] }}"
the: the
your: your
its: its
their: the customer's
own_account: your account
their_account: the customer's account
combined: "{{ records | join(' with ') }}"
with_key: "{{ words }} ({{ key }})"

# Details that are asked for, where their names alone would not do.
called_date: date
called_time: time
called_datetime: date and time
called_party: number of people in the party
called_group: number of people in the group

# What a sum of money is, by the words of its tool.
amount: amount
refund: '(?<!not )\brefund|\bgive back\b|\bless any fee\b'
charge: '(?<!free of )\bcharged?\b|\btake a payment\b'
credit: '^(credit|compensate)\b'

# A rule as it is told to a customer: the verbs with which it instructs the agent, and what replaces its jargon.
orders: add audit book charge check get give hold issue lift lock offer pay put refund request sell send take tell
we: We
we_say_no: we cannot do it
is_not_accepted: cannot be accepted
the_policy: our policy

# Beside the call that follows a failed one.
retry: "The service didn't take that call, so nothing has happened yet. I'll try it once more."
check_first: "That call timed out, so it may or may not have gone through. I'll check before I repeat it."
mistyped: "I mistyped that id: it is {{ key }}. I'll look it up again."
another_way: "That didn't work, so I'll check with {{ tool }} rather than repeat it."
