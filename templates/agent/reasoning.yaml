# The assistant's reasoning in an exported transcript. Both splits share it.

ask_who: I can't read or change anything until I know who this is, and they haven't said.
ask_detail: The request leaves out a detail that no tool can give me, so I have to ask and not guess.
identify: I have the details that identify the customer, and the policy puts that first.
notices: The figures in the policy may have been amended, so I need the notices before I rely on one.
read: "I need {{ wanted }}, which {{ tool }} shows."
wanted_columns: "the {{ columns | listed }} of {{ rows }}"
wanted_rows: "the {{ nouns }}"
use_tool: "I'll call {{ tool }}{% if arguments %} with {{ arguments | listed }}{% endif %}{% if purpose %}, to {{ purpose }}{% endif %}."
more_pages: "{{ tool }} has more pages, and I need all of them."
at_once: None of these reads depends on another, so I'll make them together.
failed: "The call to {{ tool }} was refused."
retry: "The error is the service's and not in my arguments, and {{ tool }} was not carried out, so it is safe to repeat."
timed_out: "A timeout does not say whether {{ tool }} was carried out, and repeating it might do it twice."
after_timeout: "The records show that {{ tool }} went through despite the timeout, so I must not repeat it."
after_lost: "The records show that {{ tool }} did not go through, so I have to make the call again."

chosen: "{{ record }} is the one that they mean{% if facts %}: {{ facts }}{% endif %}{% if rank %}, and of those that fit it ranks {{ rank }} on what they asked for{% endif %}."
condition: "They made it depend on whether {{ condition }}. By the records that is {{ 'so' if holds else 'not so' }}."
rule: "The rule {{ name }} says: {{ text }}"
verdict: "{% if facts %}Here {{ facts | listed }}. {% endif %}{% if figures %}It comes to {{ figures }}. {% endif %}So {{ name }} {{ 'allows' if ok else 'does not allow' }} this."
also_met: "The rule{{ 's' if names[1:] else '' }} {{ names | listed }} {{ 'do' if names[1:] else 'does' }} not stand in the way."
not_theirs: That record is not this customer's, so the rule own_account forbids acting on it.
from_facts: "{{ facts | listed }}."
worked_out: "The {{ label }} is {{ sum }} = {{ value }}."
result: "So the {{ label }} is {{ value }}."
answer_label: answer

decline: I have to decline, and must not get round the rule.
hand_over: This is not mine to settle, so I'll hand it over.
propose: This needs their yes first, so I'll say exactly what I would do.
propose_again: They have changed the request, so the earlier proposal no longer counts, and I must ask again.
agreed: They have said yes, so I can make the change.
refuse: I'll say so, and give the reason.
stand_firm: What they say does not change the records or the rule, so my answer stands.
answer: Now I can answer.
report: I'll tell them what was done, going by the results.
goodbye: They have nothing more, so I'll close.
ask: I can't go on without more from the user, so I'll ask.
reply: I'll reply with what I have.
finding: "Working through what I have read for {{ title }} gives {{ count | counted('row') }}{% if labels %}: {{ labels | listed }}{% endif %}."
go_on: "That is not finished yet, so I go on with {{ tool }}."
deliver: "Next I need to {{ label }}."
