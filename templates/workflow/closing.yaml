# The message with which the transcript of a solution ends.
opening: "Here is what I did:"
finding: "{{ title }}: the table has {{ count | counted('row') }}{% if labels %}, for {{ labels | listed }}{% endif %}."
file: "Saved {{ path }}."
email: "Emailed {{ to | listed }} (\"{{ subject }}\"){% if attachments %}, with {{ attachments | listed }} attached{% endif %}."
emails: "Sent {{ count | counted('email') }}, to {{ to | listed }}."
created: "Created the {{ noun }}{% if title %} \"{{ title }}\"{% endif %}{% if starts %} for {{ starts }}{% endif %} ({{ key }})."
rows: "{{ verb }} {{ nouns }} {{ keys | listed }}."
verb_created: Created
verb_updated: Updated
verb_removed: Removed
others: "{{ count }} more"
nothing: Nothing needed changing.
