# Fixed texts of service tasks, which both splits share.

# The two built-in rules.
identify_first: The caller is identified before their records are read, or anything is changed, answered, declined or handed over.
own_account: A record that belongs to someone else is not read, and nothing is done to it.

# What a refusal has to name.
cite_rule: the rule's name
cite_article: the id of the rule's article

# Parts of the customer's message.
signed_detail: "{{ label }}: {{ value }}"
short_signed_detail: "{{ label }} {{ value }}"
your_detail: "your {{ label }} is {{ value }}"
new_row: "the new {{ noun }}"
same_row: "that {{ noun }}"
phone: phone number
pronoun: it
both_questions: "{{ one }}, and {{ other }}"
message_header: "[{{ time }}] {{ who }} wrote:"
notice: "Notice {{ number }}, issued {{ day }}. {{ text }}"

# What the solution says.
nothing_done: Nothing needed changing.
