# Fixed words of timetables, staff changes, guides, memos and traces. Train and eval share them. ", " parts a list.

log_entry: LG-{{ number }}
request_number: RQ-{{ number }}
meeting_topics: budget, hiring, supplier contracts, data protection, training, office space, insurance, travel costs, staff survey, security

# A series of meetings.
schedule_method: Room hire rules
slot_code: SL-{{ number }}
slots_sheet: "{{ topic }} room offers"
slots_header: Slot, Room, Date, Start (UTC), Hourly rate ({{ currency }}), Screen, Note
meetings_sheet: "{{ topic }} meetings"
meetings_header: Title, Minutes, Attendees, Needs a screen
rooms: Oak room, Harbour room, Loft, Orangery, Long room, Mill room

# A joiner or a leaver.
onboard_method: Joiner checklist
offboard_method: Leaver checklist
onboard_topic: "{{ person }} onboarding"
offboard_topic: "{{ person }} offboarding"
confidential: "Confidential: {{ title }}"
register_header: Reference, Colleague, System, Access, Status
grant_number: AC-{{ number }}
access_levels: Viewer, Editor, Owner
active: Active
closed: Closed
requested: Requested
handover: Handover
on_hold: On hold
systems: >-
  Payroll, Expenses, Help desk, Purchase orders, Website, Newsletter, Contracts archive, Door entry, Phone system, Time sheets,
  Reporting portal, Travel booking, Password vault, Recruitment, Training portal, Asset list, Invoicing, Supplier portal,
  Image library, Video calls, Backups, Project board, Team chat, Room booking

# A guide.
revise_method: Updating reference guides
guide_topic: "{{ noun }} guide"
guide_entry: "{% if name %}{{ name }} ({{ key }}){% else %}{{ noun }} {{ key }}{% endif %}"

# A memo.
memo_method: Purchasing policy
memo_text: |
  # {{ topic }}

  ## {{ verdict }}

  We recommend {{ supplier }}, at a total cost of {{ cost }}.

  ## {{ rejected }}

  These suppliers do not qualify: {{ names | listed }}.
memo_reworded: |
  # Memo

  I have compared all of the quotes under our purchasing rules.

  ## {{ rejected }}

  {% for name in names %}
  - {{ name }}
  {% endfor %}

  ## {{ verdict }}

  The work should go to **{{ supplier }}**. It will come to {{ cost }} in all, and no qualifying offer is cheaper.

# A trace.
trail_method: Tracing errors in reports
report_number: RP-{{ number }}
report_url: https://intranet.example.com/reports/{{ number }}
report_stamp: "Report {{ number }}, issued {{ day }}. Status: {{ status }}."
round_text: "Affected in this round: {{ keys | join(', ') }}."
in_use: current
withdrawn: withdrawn
sources: Sources
cited_by: Cited by
uncited: No report cites this one.
