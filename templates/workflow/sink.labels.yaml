# Fixed words in what a task delivers, and in the sentences that ask for it. Train and eval share them.

# Reports
named_table: the "{{ title }}" table
summary: a summary
summary_name: Metric
summary_value: Value
report_title: "{{ title }} report"
docx: document
pdf: PDF
template_sheet: About
template_keeper: Kept by
json_keys: rows items records  # a task takes one
script: export_{{ name }}.py

# What a text has to state of each row that stands out. It follows the rows: "name the leading route, by ...".
findings: >-
  {% if known_by %}, by {{ known_by }}{% endif %}{% if with_figure %}, {{ with_figure }}{% elif figure %},
  and give that {{ noun }}'s {{ figure }}{% endif %}{% if scalar %}, and give the {{ scalar }}{% endif %}

# The list of whom to write to about each row
contacts_title: "{{ noun | capital }} contacts"
contact_name: Contact
contact_address: Email
contact_role: contact
contact_for_each: the contact for each {{ noun }}

zone: "UTC{{ '+' if offset > 0 else '' }}{{ offset if offset else '' }}"
single_choice: single-choice
multiple_choice: tick-all-that-apply  # people say "multiple choice" of either kind
