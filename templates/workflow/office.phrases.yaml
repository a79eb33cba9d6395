# What is written in the files, pages and messages that a task plants. " / " parts a title from its text.
# "<a|b>" is a choice of words. A hash of the words chosen decides their split, and each bank needs both.

stamp_approved:
  - Approved by {{ keeper }} on {{ day }}, after review.
  - "Status: approved on {{ day }} ({{ keeper }})."
  - This version was approved on {{ day }}. Owner is {{ keeper }}.
  - Signed off and approved {{ day }}, {{ keeper }}.
  - Approved on {{ day }} by {{ keeper }}.
  - "Status: final, approved on {{ day }} ({{ keeper }})."
  - Checked and approved by {{ keeper }} on {{ day }}.
  - Approved copy, issued {{ day }}, {{ keeper }}.
  - Version of {{ day }}, approved by {{ keeper }}.
  - Approval given on {{ day }} by {{ keeper }}.
stamp_draft:
  - Draft of {{ day }} by {{ keeper }}, not approved.
  - "Status: proposal of {{ day }} ({{ keeper }})."
  - This version of {{ day }} is an unapproved draft by {{ keeper }}.
  - Unapproved working copy, {{ day }}, {{ keeper }}.
  - Draft of {{ day }} by {{ keeper }}.
  - "Status: draft, circulated on {{ day }} ({{ keeper }})."
  - Awaiting approval by {{ keeper }} since {{ day }}.
  - Unapproved copy, edited {{ day }}, {{ keeper }}.
  - Version of {{ day }}, not approved by {{ keeper }}.
  - Drafted on {{ day }} by {{ keeper }}, unsigned.
stamp_owner:
  - Once approved, a version replaces all earlier versions and changes. The list is owned by {{ keeper }}.
  - "{{ keeper }} owns this list. An approved version supersedes everything that was issued before its date."
  - Changes are for {{ keeper }} to decide. Those made before a version's date lapse when it is approved.
  - "List owner: {{ keeper }}. Approval of a version cancels any amendment older than that version."
  - Each approved version starts afresh, so earlier amendments no longer apply. Its owner is {{ keeper }}.
  - The say over these entries lies with {{ keeper }}. Nothing dated before an approved version carries over into it.
  - Kept by {{ keeper }}, who decides on changes. An approved version overrides whatever came before it.
  - An approved version takes the place of all that predates it, and {{ keeper }} is in charge of later changes.
stamp_notes:
  - It comes with notes.
  - The notes form part of it.
  - Subject to the notes.
  - Notes apply.
  - Issued together with its notes.
  - The table and the notes belong together.
  - It includes the accompanying notes.
  - As qualified by the notes.
annex_excepts:
  - One exception was agreed too late for the table, and overrides it. We {{ change }}.
  - The table has a known error that we could not mend in time. The correction is to {{ change }}.
  - By a decision taken along with this version, and despite what the table shows, we {{ change }}.
  - "Erratum: the approved position is that we {{ change }}."
  - The table was carried over from a spreadsheet with one fault. To put it right, we {{ change }}.
  - A special arrangement is in force that the table doesn't show, under which we {{ change }}.
  - It was a condition of this version that we {{ change }}. The table does not show that yet.
  - The table is subject to one correction, which is to {{ change }}.
  - A late correction takes priority over the table. It is to {{ change }}.
  - One point was settled after the table was typed. What was agreed is that we {{ change }}.
  - There is one exception to the table. In this version we {{ change }}.
annex_defers:
  - By exception, {{ about }} is for {{ person }} to set, by email. The table's figure holds only until then.
  - "{{ person }} has the say over {{ about }}, and announces any new figure by email. That then replaces the table's."
  - The table only gives a fallback as {{ about }}. If {{ person }} has mailed another figure, that one applies.
  - "One entry is managed elsewhere: {{ about }} follows whatever {{ person }} last decided by email."
  - Under a standing agreement, {{ person }} may change {{ about }} by email without asking the list's owner.
  - We defer to {{ person }} on {{ about }}, so an email from there overrides the table on that one point.
  - Note that {{ about }} is provisional, and {{ person }} is authorised to settle it by email.
  - Decisions on {{ about }} have been delegated to {{ person }}, whose emails on it outrank the table.
last_approved:
  - There's more than one <version|edition>, so <use|take|go by> the <most recently approved one|one approved last>.
  - It's been <revised|reissued>, and the version names <don't mean much|tell you nothing>. <Use|Pick> the one <that was approved last|with the latest approval>.
  - <Watch out for|Beware of|You may see> other <versions|copies>; only the <latest|newest> approved one <counts|applies>.
  - <Check|Look at> the <status|stamp> of each version and <use|work from> the newest one that's been approved.
  - <Drafts and old versions|Other editions> are <still lying around|mixed in with it>, and I want the last one <that was approved|to get approval>.
values_in_force:
  - Some values have <changed|been revised> over time, so <use|take> the ones <in force|that apply> today.
  - Past and <future|planned> values are <listed|in there> too. <Use|Go by> whichever is in <force|effect> today.
  - Each <value|entry> has a start date; <take|pick> the latest one that has <started|begun> by today.
  - <Mind|Check|Watch> the <dates|start dates> in there, as I want what <applies|holds> <as of today|now>.
listing_note:
  - This is for use within the team.
  - These entries apply to all regular reporting.
  - The entries below were discussed with the people concerned.
  - This list is reviewed from time to time.
  - Private copies of this list are not kept up to date.
  - Prepared for planning and reporting purposes.
  - The same entries apply to every team that reports on this.
  - Kept short on purpose, so that it can be read at a glance.
listing_contact:
  - Questions are answered by {{ keeper.name }} at {{ keeper.email }}.
  - "{{ keeper.name }} maintains this list and can be reached at {{ keeper.email }}."
  - The contact for this list is {{ keeper.name }} ({{ keeper.email }}).
  - Queries go to {{ keeper.email }}, for the attention of {{ keeper.name }}.
template_note:
  - This is the standard layout. Other files link to its sheet names and headings.
  - The figures are on the other sheets, below their headings. This one has none.
  - This layout was agreed with finance, columns and all.
  - The headings are fixed. Only the rows beneath them change from one report to the next.
see_attached:
  - The file is attached, as discussed.
  - Here it is. Its status is stated at the top.
  - Attaching this so that everyone has a copy.
  - The list is enclosed.
other_setting:
  - Days allowed for comments
  - Days between reviews
  - Days to keep drafts
  - Days to keep old versions
  - Days to answer queries
  - Days before archiving
  - Reminder after (days)
  - Escalate after (days)
rule:
  - Only {{ rows }} count.
  - Only {{ rows }} are included.
  - Only {{ rows }} are in scope.
  - Only {{ rows }} belong in it.
  - Only {{ rows }} are reported.
  - Only {{ rows }} are covered.
other_rule:
  - Figures stay confidential until they have been presented.
  - Each rule has an owner, who settles any doubt about it.
  - The rule for one report does not carry over to another.
  - Rules are reviewed once a year.
sent_earlier:
  - As promised, I've sent your figures over. Do call if you have questions.
  - Following our phone call, this confirms the figures that we went through.
  - A quick note to confirm what we discussed about the latest figures.
  - As we went through your figures on the phone today, I won't repeat them here.
other_event:
  - <Team|Project|Support|Morning> <stand-up|sync|catch-up>
  - <Supplier|Client|Partner|Agency> <call|visit>
  - <Budget|Safety|Quality|Progress> <check|walk-through>
  - <Job interview|Hiring panel|One-to-one|Focus time|Training session|Quarterly planning>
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
