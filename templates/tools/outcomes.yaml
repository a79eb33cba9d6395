# The tools of every service task: runtime/outcomes.py. `who` is what the domain calls its customers.

# Descriptions.
read_policy_notices: Read the notices that amend the policy, oldest first.
identify_customer: Identify the {{ who }} by their {{ details }}, and get their record.
ask_customer: Ask the {{ who }} for a detail that their message leaves out, and get their reply.
answer: >-
  Give the answer to a question that the {{ who }} asked: one call for each question, in the order in which they were
  asked, and for nothing else.
answer.value: >-
  The bare value, not a sentence: a number, a date as YYYY-MM-DD, a time as HH:MM, yes or no, a name or an id.
  Separate several values with commas.
decline: Turn down one request that the policy does not allow.
hand_over: Pass one request to a human colleague, where the policy says so. Other requests stay with you.
param.record: The id of the record that the request is about; the {{ who }}'s own id if it is about no other.
param.rule: The name of a policy rule that applies.

# Results.
no_notices: There are no notices.
footer: "[Page {{ page }} of {{ count }}.]"
no_reply: I have nothing to add to my message.
answered: Answer recorded.
declined: Refusal recorded.
handed_over: Hand-over recorded.

# Errors.
too_few_details: Give the {{ who }}'s {{ details }}.
no_match: No {{ who }} matches these details.
someone_else: These are not the details of the {{ who }} who wrote.
many_match: More than one {{ who }} matches these details.
