# What is written in the files, pages and messages that a task plants. " / " parts a title from its text.
# Every fourth phrase of a bank is for eval. Add phrases at the end, so that none changes sides.

stamp_approved:
  - Approved by {{ keeper }} on {{ day }}.
  - "Status: approved on {{ day }} ({{ keeper }})."
  - This version was approved on {{ day }}. Owner is {{ keeper }}.
  - Signed off and approved {{ day }}, {{ keeper }}.
stamp_draft:
  - Draft of {{ day }} by {{ keeper }}, not yet approved.
  - "Status: proposal, circulated on {{ day }} ({{ keeper }}). Approval is pending."
  - For discussion only. Written on {{ day }} and still awaiting approval from {{ keeper }}.
  - Unapproved working copy, last edited {{ day }}, {{ keeper }}.
listing_note:
  - For internal use. Please do not pass this on outside the team.
  - Use these entries in all regular reporting.
  - The entries below were discussed with the people concerned.
  - This list is reviewed from time to time.
  - Quote these entries as they stand, and do not edit your own copy.
  - Prepared for planning and reporting purposes.
  - The same entries apply to every team that reports on this.
  - Kept short on purpose, so that it can be read at a glance.
listing_contact:
  - Send any questions to {{ keeper.name }} at {{ keeper.email }}.
  - "{{ keeper.name }} maintains this list and can be reached at {{ keeper.email }}."
  - If something looks wrong, tell {{ keeper.name }} ({{ keeper.email }}).
  - Queries go to {{ keeper.email }}, for the attention of {{ keeper.name }}.
template_note:
  - Standard layout. Please keep the sheet names and headings, as other files link to them.
  - Fill in the other sheets below their headings and leave this one as it is.
  - This layout was agreed with finance, so do not add or rename columns.
  - The headings are fixed. Only the rows beneath them change from one report to the next.
see_attached:
  - The file is attached, as discussed.
  - Here it is. Its status is stated at the top.
  - Attaching this so that everyone has a copy.
  - Please find the list enclosed.
other_setting:
  - Days allowed for comments
  - Days between reviews
  - Days to keep drafts
  - Notice for meetings (days)
  - Days to answer queries
  - Days before archiving
  - Reminder after (days)
  - Escalate after (days)
rule:
  - Count only {{ rows }}.
  - Only {{ rows }} are included.
  - Restrict it to {{ rows }}.
  - Take nothing but {{ rows }}.
other_rule:
  - Figures stay confidential until they have been presented.
  - Raise any doubt about a rule with its owner.
  - The rule for one report does not carry over to another.
  - Rules are reviewed once a year.
correction_subject: ["Re: {{ title }}", "{{ title }} - one change", "About {{ title | lower }}", "{{ title }}, a quick note"]
correction:
  - 'A correction to "{{ title }}": the value for {{ about }} should be {{ value }}. Everything else stands.'
  - I got one entry wrong in "{{ title }}". For {{ about }}, please use {{ value }} from now on.
  - Effective immediately, {{ about }} is set to {{ value }}. I haven't had time to update "{{ title }}" itself.
  - Please amend your copy of "{{ title }}" so that {{ about }} reads {{ value }}; the other entries are unchanged.
proposal:
  - Having looked at "{{ title }}", I would use {{ value }} for {{ about }}. I'm going to work with that myself.
  - Shouldn't {{ about }} be {{ value }} in "{{ title }}"? That's the figure I have in my notes.
  - My team has been assuming {{ value }} for {{ about }}, so I suggest we all do, whatever "{{ title }}" says.
  - In my view "{{ title }}" ought to say {{ value }} for {{ about }}. Can we go with that?
sent_earlier:
  - As promised, I've sent your figures over. Do call if you have questions.
  - Following our phone call, this confirms the figures that we went through.
  - A quick note to confirm what we discussed about the latest figures.
  - This is just to put in writing the numbers that I gave you today.
other_email:
  - Kitchen closed on Friday / The kitchen on our floor is being repainted on Friday. The one downstairs stays open.
  - Expense claims / A reminder that claims are due by the last working day of the month, with receipts.
  - New door badges / Replacement badges are ready at reception. The old ones stop working next month.
  - Fire drill / Expect the alarm some time next week. We meet at the far end of the car park.
  - Lunch next week? / A few of us are trying the new noodle place. Tell me if you'd like to come.
  - Printer trouble / The big printer is jamming again and an engineer has been called.
  - Holiday dates / Please enter your summer leave soon, so that we can arrange cover.
  - Lost umbrella / A green umbrella has been in the small meeting room for days. Is it yours?
  - Password change / You'll be asked for a new password at your next sign-in. This is expected.
  - Desk move / The desks by the window are being swapped round, so please clear yours beforehand.
  - Training places / There are two places left on the first aid course. First come, first served.
  - Parking works / Half of the car park will be resurfaced, so allow some extra time.
other_event:
  - Team stand-up
  - Supplier call
  - Budget check
  - Job interview
  - One-to-one
  - Project sync
  - Training session
  - Quarterly planning
  - Focus time
  - Client visit
  - Hiring panel
  - Safety walk-through
other_page:
  - Travel and expenses / Book trains a week ahead where you can, and keep every receipt.
  - Office moves / The second floor reopens next month. Desks will be allotted by team.
  - Hiring update / Two posts are still open, and interviews continue through the month.
  - Working from home / Agree your days with your team and keep your calendar current.
  - IT changes / Laptops are being replaced in batches, oldest first.
  - Training plan / Everyone has three days a year for courses of their own choosing.
  - Building news / The lifts will be serviced one at a time, so expect short waits.
  - Visitor rules / Guests sign in at reception and are accompanied at all times.
other_sheet: [Holiday planner, Kitchen rota, Desk bookings, On-call rota]
