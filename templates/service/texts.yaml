# Fixed texts of service tasks, which both splits share.

# The two built-in rules.
identify_first: The caller is identified before their records are read, or anything is changed, answered, declined or handed over.
own_account: A record that belongs to someone else is not read, and nothing is done to it.

# Parts of the customer's message.
my_detail: "my {{ label }} is {{ value }}"
your_detail: "your {{ label }} is {{ value }}"
new_row: "the new {{ noun }}"
same_row: "that {{ noun }}"
message_header: "[{{ time }}] {{ who }} wrote:"
notice: "Notice {{ number }}, issued {{ day }}. {{ text }}"

# What the solution says.
question: Could you give me the details that your message leaves out?
answered: "In answer to your question{{ 's' if answers[1:] else '' }}: {{ answers | join('; ') }}."
decline: "I'm sorry, I can't do what you asked about {{ record }}.{% if rule %} Our policy says: {{ rule }}{% endif %}"
hand_over: "I have passed your request about {{ record }} to a colleague."
done: I have taken care of that.
rest_done: I have taken care of the rest.
nothing_done: Nothing needed changing.
