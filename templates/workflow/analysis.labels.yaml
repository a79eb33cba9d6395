# Fixed words in the part of a brief that describes an analysis, and in its references. Train and eval share them.
# `high` is true where high values are the ones that stand out.

end: "{{ 'highest' if high else 'lowest' }}"
end_in_time: "{{ 'latest' if high else 'earliest' }}"
side: "{{ 'above' if high else 'below' }}"
sign: "{{ 'positive' if high else 'negative' }}"
bound: "{{ 'at least' if high else 'at most' }}"
verb: "{{ 'are' if several else 'is' }}"
the: the {{ name }}
quantity: number of {{ things }}

# Lists of words, by which a spec's own headings and clauses are taken apart
relative_words: that whose which who where
shared_relative_word: that  # said once in "that were paid and came by post"
prepositions: in of on per for
conjunctions: and
acronyms: id sku isbn url
naming_words: name title  # need their noun: "route name"

# Rows and periods
the_table: the table
month: month
one_of: "{{ quoted | listed('or') }}"
in_month: in {{ day | month }} {{ day.year }}
in_year: in {{ day.year }}
quarter: "{{ ['first', 'second', 'third', 'fourth'][number - 1] }}"
full_months: "{% if count > 1 %}{{ count | number }} full calendar months{% else %}full calendar month{% endif %}"

# Headings
key: >-
  {% if key == noun %}{{ noun }} id{% elif ' ' in key or key | length > 6 or key in ['sku', 'isbn'] %}{{ key }}{%
  else %}{{ noun }} {{ key }}{% endif %}
name: name
topic: topic
share: share
previous: previous {{ measure }}
change: change
gap: gap
status: "{{ 'verdict' if 'Status' in headings else 'status' }}"
band: band
flagged: "{{ 'Above' if high else 'Below' }}"
not_flagged: "{{ 'Not above' if high else 'Not below' }}"

# Definitions of columns
by: by {{ name }}
date_and_time: date and time
own_value: the {{ noun }}'s {{ column }}
percentage: "{{ means }} (written as 25, not 0.25)"

# Headings of the figures about all subjects
subjects: "{{ question.noun | plural }} covered"
extreme: "{{ 'highest' if concern.high else 'lowest' }} {{ figure }}{% if concern.by %} for any {{ question.noun }}{% endif %}"
total: "{% if called[:5] == 'total' %}{{ called }} for all {{ question.noun | plural }}{% else %}total {{ called }}{% endif %}"
standing_out: "{{ question.noun | plural }} {{ 'rated' if concern.bands else 'marked' }} {{ question.comparison.mark }}"

# Order, length and rounding
tie_order: "{{ 'alphabetically' if text else 'in ascending order' }}"
top_rows: "{% if count == 'one' %}row{% else %}{{ count }} rows{% endif %}"
for_each: " for each {{ category }}"
rounded_to: "{{ columns | listed }} to {% if places %}{{ places | counted('decimal place') }}{% else %}the nearest whole number{% endif %}"
rounding_rules: "{{ rules | join(', and ') }}"

# The rows that follow-ups act on, all together or `each`. With `again`, the brief has already said which they are.
picked_peak: "{% if again %}that same {{ noun }}{% else %}{{ which }}{% endif %}"
picked_first: "{% if each %}each of {% endif %}{% if again %}those {{ count }} {{ nouns }}{% else %}{{ which }}{% endif %}"
picked_leaders: "{% if each %}each of {% endif %}the {{ nouns }} {{ which }}"
picked_all: "{% if each %}each {{ noun }}{% else %}the {{ nouns }}{% endif %} {{ which }}"
# After a cut, rows that miss the table may be so marked too.
picked_flagged: >-
  {% if each %}each {{ noun }}{% else %}the {{ nouns }}{% endif %} {{ which }}{%
  if cut or (table != 'the table' and not again) %} in {{ table }}{% endif %}
picked_one: the {{ noun }} {{ which }}

# Choices
picks: "{% if picks | length > 1 %}{{ picks | listed }}{% else %}one{% endif %}"

# References
setting_columns: Setting | Value
setting_entry: the {{ setting }} in "{{ title }}"
rule_columns: Report | Rule
all_reports: All reports
added_by: Added by
planted_title: "{{ value }} by {{ basis }}"
planted_column: "{{ value }}{% if percent %} (%){% endif %}"
planted_entry: the {{ value }} for {{ name }}
planted_values: the {{ value }} for each {{ basis }}
bands_title: "{{ title }} bands"
band_columns: Band | Minimum {{ measure }}
band_entry: the minimum {{ measure | lower }} of the "{{ band }}" band
band_values: our bands for {{ measure }}
