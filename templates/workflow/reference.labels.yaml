# Fixed words in the references that a task plants. Train and eval share them.

annex: Notes
questions: Questions
sheet: List
slide: Overview
start_date: In force from
step: "{{ amount }}{{ ' percentage points' if percent else '' }}"
module: |
  {% for comment in comments %}
  # {{ comment }}
  {% endfor %}

  COLUMNS = {{ header }}
  ROWS = [
  {% for row in rows %}
      {{ row }},
  {% endfor %}
  ]

# What tells editions apart. A task takes one line: numbered labels go by age, and vague ones in any order.
numbered: |
  v1, v2, v3
  rev A, rev B, rev C
vague: |
  updated, revised, final
  new, edited, copy

# Places. A task takes one of the folders, or of the intranet's sections.
folders: inputs reference shared handover admin incoming
attachment: attachments/{{ name }}
sections: policies planning handbook team
intranet: Intranet
intranet_url: https://intranet.example.com
api_url: https://api.example.com/v1
json_keys: title status note entries
