# How a brief asks for each deliverable and follow-up, and what they are named.
# Every fourth phrase of a bank is for eval. Add phrases at the end, so that none changes sides.

# Reports
report_title:
  - "{{ title }} report"
  - "{{ title }} review"
  - "{{ title }} figures"
  - "{{ title }} analysis"
  - "{{ title }} overview"
  - "{{ title }} results"
  - "{{ title }} update"
  - "{{ title }} breakdown"
deck_title: ["{{ title }} briefing", "{{ title }} at a glance", "A look at {{ title | lower }}", "{{ title }} in brief"]
copy:
  - Not everyone has access to the same things, so I need a second copy of {{ table }}.
  - There is another audience for {{ table }} too.
  - I need one more version of {{ table }}.
  - A second copy of {{ table }} is wanted in another form.
  - Some readers need {{ table }} elsewhere as well.
  - We keep {{ table }} in a second place too.
  - Management likes its own copy of {{ table }}.
  - Other readers need a copy of {{ table }} too.
running_title: [Team update, Monthly review, Management pack, Operations digest, Planning notes, Status pack, Weekly briefing, Board update]
table_place: ["By {{ noun }}", Detail, Results, Breakdown, "{{ noun }} detail", Figures, Data, "{{ noun }} list"]
summary_place: [Summary, Totals, Key figures, Headline figures, Overview, At a glance, Key numbers, In short]
findings_place: [Findings, Takeaways, Highlights, Main points, What stands out, Conclusions, Key points, Bottom line]
on_sheet:
  - '{{ what }} on a sheet named "{{ place }}"'
  - '{{ what }} on the sheet "{{ place }}"'
  - '{{ what }} in a tab called "{{ place }}"'
  - '{{ what }} on a worksheet titled "{{ place }}"'
under_heading:
  - '{{ what }} under the heading "{{ place }}"'
  - '{{ what }} in a section headed "{{ place }}"'
  - '{{ what }} below the heading "{{ place }}"'
  - '{{ what }} in a section with the heading "{{ place }}"'
on_slide:
  - '{{ what }} on a slide titled "{{ place }}"'
  - '{{ what }} on a slide called "{{ place }}"'
  - '{{ what }} on a slide with the title "{{ place }}"'
  - '{{ what }} on a slide headed "{{ place }}"'
summary_lines:
  - The summary has two columns, Metric and Value, and the lines {{ lines }}.
  - For the summary, use the columns Metric and Value, with a row each for {{ lines }}.
  - The summary is a small Metric and Value table giving {{ lines }}.
  - In the summary, list {{ lines }} under the headings Metric and Value.
  - Give the summary a Metric column and a Value column, and the rows {{ lines }}.
  - The summary needs only {{ lines }}, set out as Metric and Value.
  - Its summary lists {{ lines }} in two columns, Metric and Value.
  - Make the summary a table headed Metric and Value that shows {{ lines }}.
summary_of:
  - The summary is about {{ table }} only.
  - Only {{ table }} feeds the summary.
  - The summary's figures belong to {{ table }}.
  - The summary goes with {{ table }}.
summary_scope:
  - Work the summary out before the table is filtered or shortened, so over all the {{ nouns }} that you examined, whatever their figures.
  - The summary covers all the {{ nouns }} that you examined, including any that the table filters out or cuts off.
  - Take the summary figures over all the {{ nouns }} that you examined, before the table's own filter or row limit applies.
  - For the summary, use all the {{ nouns }} that you examined, whether or not they end up in the table.
values_only:
  - Enter values, not formulas.
  - Plain values please, no formulas.
  - I need the numbers themselves in the cells rather than formulas.
  - Avoid formulas, as my viewer doesn't calculate them.
  - Use plain values rather than formulas.
  - No formulas, please; the file gets imported elsewhere.
  - The cells should hold values, as formulas don't survive our import.
  - Type the results in as values instead of formulas.
workbook:
  - Save a workbook as {{ path }}, with {{ parts }}.
  - I'd like this as a spreadsheet called {{ path }}. Put {{ parts }}.
  - Create {{ path }} in the workspace and put {{ parts }}.
  - The result goes into a new workbook, {{ path }}, which has {{ parts }}.
  - Please write it up in {{ path }}, with {{ parts }}.
  - Make me a workbook named {{ path }} that has {{ parts }}.
  - Deliver it as {{ path }}, placing {{ parts }}.
  - Hand back a spreadsheet, {{ path }}, with {{ parts }}.
template:
  - The template is {{ path }}. Fill it in where it is{{ ', summary included' if summary else '' }}, and keep its sheets and headings.
  - Complete {{ path }} in place{{ ', along with its summary sheet' if summary else '' }}. Its layout has to stay as it is.
  - I've left the template in the workspace as {{ path }}; fill in {{ 'the table and the summary' if summary else 'the rows' }} and save it under the same name.
  - Enter everything{{ ', the summary too,' if summary else '' }} straight into the template, {{ path }}, without changing what's already in it.
document:
  - Write a short {{ kind }}, {{ path }}, with {{ parts }}.
  - I'd like it as a {{ kind }} called {{ path }} that has {{ parts }}.
  - Produce {{ path }} for me to circulate. Put {{ parts }}.
  - Turn this into a {{ kind }} named {{ path }}, placing {{ parts }}.
  - Please write it up as a {{ kind }}, {{ path }}, containing {{ parts }}.
  - For the meeting pack I need {{ path }}, with {{ parts }}.
  - Create a {{ kind }} under the name {{ path }}, and put {{ parts }}.
  - It will be printed, so make it a {{ kind }}, {{ path }}, which has {{ parts }}.
running_document:
  - We keep a running document, {{ path }}. Add {{ parts }} to it, and keep what's there.
  - Extend {{ path }} with {{ parts }}; the existing sections stay.
  - This belongs in {{ path }}, which already has other people's sections. Add {{ parts }}.
  - Without disturbing the text that's in {{ path }} now, give it {{ parts }}.
findings_section:
  - Under a further heading, "{{ place }}", write a line or two to {{ findings }}.
  - Add a section headed "{{ place }}" in which you {{ findings }}.
  - It also needs the heading "{{ place }}", and below it you should {{ findings }}.
  - Use another section, with the heading "{{ place }}", to {{ findings }}.
  - Include a short section, "{{ place }}", where you {{ findings }}.
  - Beneath the heading "{{ place }}", briefly {{ findings }}.
  - There should be a "{{ place }}" heading too, with a sentence in which you {{ findings }}.
  - For readers in a hurry, add the heading "{{ place }}" and {{ findings }}.
deck:
  - Make a short deck, {{ path }}, that opens on the title slide "{{ title }}" and has {{ parts }}.
  - I have to present this, so build {{ path }} with the title slide "{{ title }}", then {{ parts }}.
  - Put together slides as {{ path }}. The title slide reads "{{ title }}"; put {{ parts }}.
  - Prepare the presentation {{ path }}, with a title slide called "{{ title }}". Follow that with {{ parts }}.
running_deck:
  - The deck {{ path }} is already under way. Add {{ parts }}, and keep the slides that are there.
  - Extend {{ path }} with {{ parts }}, leaving its existing slides alone.
  - Others have started on {{ path }}; our contribution is {{ parts }}.
  - Add to the presentation {{ path }} without changing its current slides. It needs {{ parts }}.
findings_slide:
  - On one more slide, titled "{{ place }}", {{ findings }}.
  - Add a slide called "{{ place }}" where you {{ findings }}.
  - Use a further slide with the title "{{ place }}" to {{ findings }}.
  - It also needs a slide headed "{{ place }}", which should {{ findings }}.
csv:
  - Save {{ table }} as {{ path }}, with the headings in the first line.
  - Export {{ table }} to {{ path }}, header row included.
  - "{{ table }} will be loaded into another system, so write it to {{ path }} with a header line."
  - I need {{ table }} as a comma-separated file, {{ path }}, that starts with the column names.
json:
  - Write {{ table }} to {{ path }} as an object whose "{{ key }}" holds one object per row, keyed by the column names.
  - Our dashboard reads {{ path }}, so save {{ table }} there as a list of objects under the key "{{ key }}", with the headings as their keys.
  - Save {{ table }} in {{ path }}. Under "{{ key }}" it should have an array with an object for each row, the columns being its fields.
  - '{{ table }} goes into {{ path }}: one top-level key, "{{ key }}", listing the rows as objects with a field per column.'
script:
  - The archive only accepts files made by {{ script }}. Fill in its ROWS from {{ table }} and run it, so that it writes {{ path }} with its checksum.
  - I started a script, {{ script }}, that exports {{ table }} to {{ path }} with a checksum. Complete the part marked TODO and run it.
  - Finish {{ script }} by entering {{ table }} as its ROWS, then run it to produce {{ path }}. The checksum in that file must be the script's own.
  - "The file {{ path }} has to come out of {{ script }}, checksum and all, so put {{ table }} into the script's ROWS and execute it."
extract_title:
  - "{{ title }} full list"
  - "{{ title }} backup data"
  - "{{ title }} complete"
  - "{{ title }} long list"
extract_place:
  - All rows
  - Full list
  - Everything
  - Complete
extract:
  - For the files, also save {{ table }} as it is before any row is filtered out or cut off. That goes in {{ path }}, on a sheet named "{{ place }}", with the same columns and in any order.
  - Someone will ask about the rows that were filtered out of {{ table }} or cut from it. Put every {{ noun }} that you examined, with the same columns and in whatever order, on the sheet "{{ place }}" of a separate workbook, {{ path }}.
  - I also want the long list as a workbook of its own, {{ path }}. Its sheet "{{ place }}" has the columns of {{ table }} and a row for each {{ noun }} that you examined, whatever its figures; the order doesn't matter.
  - As backup, export every {{ noun }} that you examined, even if {{ table }} filters it out or cuts it off, to the sheet "{{ place }}" in {{ path }}. Use the same columns; it needn't be sorted.
online_sheet:
  - Put {{ table }} in a new online sheet on {{ app }}, titled "{{ title }}", with the headings in the first row.
  - Share {{ table }} as an online sheet called "{{ title }}" on {{ app }}, header row first.
  - So that the team can see it, create the online sheet "{{ title }}" on {{ app }} and enter {{ table }} with its headings.
  - '{{ table }}, headings included, belongs in a fresh online sheet on {{ app }} with the title "{{ title }}".'
  - Create an online sheet named "{{ title }}" on {{ app }} and fill it with {{ table }}, starting with the headings.
  - I'd like {{ table }} on {{ app }}, as a new online sheet "{{ title }}" whose first row is the header.
  - Start a sheet on {{ app }} with the title "{{ title }}", and put in {{ table }} and its headings.
  - Publish {{ table }}, with its header, to {{ app }} in a new online sheet called "{{ title }}".
refresh_sheet:
  - The online sheet "{{ title }}" on {{ app }} still has last time's rows. Replace them with {{ table }}, under the same headings.
  - Refresh the online sheet "{{ title }}" on {{ app }} so that it holds {{ table }} and none of the old rows.
  - People have bookmarked the online sheet "{{ title }}" on {{ app }}, so overwrite its old rows with {{ table }} instead of making a new one.
  - Bring "{{ title }}", an online sheet on {{ app }}, up to date. Replace its present rows with {{ table }}.
wiki_page:
  - Publish a page titled "{{ title }}" in {{ app }}, with {{ table }} as the page's table. In its text, {{ findings }}.
  - Add a page called "{{ title }}" to {{ app }}. It should carry {{ table }}, headings and all, and its text should {{ findings }}.
  - For the record, create the page "{{ title }}" in {{ app }} and give it {{ table }}, headings first. Use the page's text to {{ findings }}.
  - '{{ table }} should go on a new page of {{ app }}, "{{ title }}", as a proper table. In the text that goes with it, {{ findings }}.'
  - Document it in {{ app }} on a new page, "{{ title }}". The page gets {{ table }}, and its text needs to {{ findings }}.
  - Create "{{ title }}" in {{ app }}, holding {{ table }} with its header row. In the body, {{ findings }}.
  - The team reads {{ app }}, so post {{ table }} there on a page named "{{ title }}", and in the text {{ findings }}.
  - Write it up in {{ app }} as the page "{{ title }}", with {{ table }} in the page's table and a sentence to {{ findings }}.
bib_title: [References, Reading list, Sources, Literature]
bib:
  - Write a BibTeX entry for every {{ noun }} in {{ table }} to {{ path }}, with the fields {{ fields }}.
  - I'll want to cite these, so create {{ path }} with one entry per {{ noun }} in {{ table }}, giving {{ fields }}.
  - Also make a bibliography, {{ path }}, that has each {{ noun }} in {{ table }} with its {{ fields }}.
  - Every {{ noun }} in {{ table }} needs an entry in a new BibTeX file, {{ path }}; fill in {{ fields }}.
extend_bib:
  - Add to {{ path }} an entry ({{ fields }}) for each {{ noun }} in {{ table }} that it doesn't have yet, and keep the existing ones.
  - Our bibliography is {{ path }}. Extend it with any {{ noun }} from {{ table }} that's missing, giving {{ fields }}, without duplicates.
  - Make sure that every {{ noun }} in {{ table }} appears exactly once in {{ path }}. New entries need {{ fields }}; the old ones stay.
  - "Our bibliography, {{ path }}, may already cite some of these. Append each {{ noun }} in {{ table }} that it lacks, with {{ fields }}."

# Free text
findings:
  - name {{ picked }}{{ by }} (and no others){{ extra }}
  - list {{ picked }}{{ by }}{{ extra }}, without mentioning the rest
  - mention only {{ picked }}{{ by }}{{ extra }}
  - call out solely {{ picked }}{{ by }}{{ extra }}
  - single out {{ picked }}{{ by }}{{ extra }}, naming no other
  - identify {{ picked }}{{ by }}{{ extra }}, leaving the others out
  - name just {{ picked }}{{ by }}{{ extra }}
  - cite only {{ picked }}{{ by }}{{ extra }}
with_figure:
  - ", with the {{ figure }}{{ ' beside each' if several else '' }}"
  - ", giving the {{ figure }}{{ ' of each' if several else '' }}"
  - ", along with the {{ figure }}{{ ' for each' if several else '' }}"
  - ", stating the {{ figure }}{{ ' in each case' if several else '' }}"

# Mail
summary_subject:
  - "{{ title }}: main findings"
  - "{{ title }} summary"
  - "Update on {{ title | lower }}"
  - "{{ title }}: what came out"
  - "{{ title }} for your attention"
  - "Results of the {{ title | lower }} check"
  - "{{ title }}: the short version"
  - "Your {{ title | lower }} figures"
summary_email:
  - Send {{ person }}, who is waiting for this, an email with the subject "{{ subject }}". In it, {{ findings }}.
  - '{{ person }} has to act on the result, so email them under the subject "{{ subject }}" and {{ findings }}.'
  - Then write to {{ person }}, who asked me about it. Use the subject "{{ subject }}", and {{ findings }}.
  - I promised {{ person }} the outcome. Mail it with "{{ subject }}" as the subject; the message should {{ findings }}.
  - Let {{ person }} know by email, as this is their area. The subject is "{{ subject }}", and the body should {{ findings }}.
  - '{{ person }} signs this off and needs one email, subject "{{ subject }}", in which you {{ findings }}.'
  - Email {{ person }}, who follows this up, with the subject line "{{ subject }}", and {{ findings }}.
  - Since {{ person }} is responsible for this, drop them a line titled "{{ subject }}" to {{ findings }}.
attach:
  - Attach {{ path }}.
  - Send {{ path }} along with it as an attachment.
  - It should have {{ path }} attached.
  - Don't forget to attach {{ path }} to that email.
  - Include {{ path }} as an attachment.
  - The email should have {{ path }} attached.
  - Add {{ path }} to it as an attachment.
  - Please attach {{ path }} as well.
owner_subject: [Please review, For your attention, "{{ title }} notice", Follow-up needed]
email_each:
  - Email {{ each }} separately, with the subject "{{ line }}", telling them their own {{ figures }} and nothing about anyone else.
  - Write one email to {{ each }}. The subject is "{{ line }}", and the body gives their {{ figures }} and no one else's.
  - I'd like {{ each }} to get an individual email titled "{{ line }}" that states their {{ figures }} and mentions no one else.
  - Send {{ each }} a personal email, subject "{{ line }}", quoting their {{ figures }} and nobody else's.
email_owners:
  - 'For {{ each }}, email its {{ role }}. The subject is "{{ line }}: " followed by the {{ label }}, and the body gives its {{ figures }} without mentioning any other {{ noun }}.'
  - 'Send the {{ role }} for {{ each }} a separate email with the subject "{{ line }}: <{{ label }}>". It should state the {{ figures }} and concern that {{ noun }} alone.'
  - 'The {{ role }} for {{ each }} needs an email about that {{ noun }} only, quoting its {{ figures }}. Title it "{{ line }}: <{{ label }}>".'
  - 'Write one email about {{ each }} to its {{ role }}, headed "{{ line }}: " plus the {{ label }}. Include the {{ figures }} of that {{ noun }} and of no other.'
  - 'Tell the {{ role }} for {{ each }} its {{ figures }}, in an email of its own that brings up no other {{ noun }}. Use the subject "{{ line }}: <{{ label }}>".'
  - 'Mail the {{ role }} for {{ each }}, one message per {{ noun }}, under the subject "{{ line }}: <{{ label }}>". Quote its {{ figures }}, and nothing about the others.'
  - 'For {{ each }}, send a message titled "{{ line }}: <{{ label }}>" to its {{ role }}. Keep it to that {{ noun }}, and give the {{ figures }}.'
  - 'I''d like the {{ role }} for {{ each }} to hear from us, with its {{ figures }} and no word on any other {{ noun }}. Each email has the subject "{{ line }}: <{{ label }}>".'
already_sent:
  - I may have sent one or two of these myself; check the sent mail and skip those.
  - Anyone who already has that email, going by the sent folder, shouldn't get it again.
  - Look through the sent items first, because a message that has gone out must not be repeated.
  - Some of these may have been sent already. If the sent folder shows one, leave it at that.

# Calendar
meeting_title:
  - "{{ title }} review meeting"
  - "{{ title }} catch-up"
  - "{{ title }}: next steps"
  - "{{ title }} debrief"
  - "Discuss {{ title | lower }}"
  - "{{ title }} check-in"
  - "{{ title }} planning"
  - "{{ title }} round table"
meeting_fixed:
  - Book a {{ minutes }}-minute meeting called "{{ title }}" in {{ app }} for {{ day }} at {{ time }} {{ zone }}, inviting {{ people }}, who will decide what to do.
  - '{{ people }} want to go through this together. Put "{{ title }}" in {{ app }} on {{ day }} at {{ time }} {{ zone }} for {{ minutes }} minutes, with just them as attendees.'
  - Set up "{{ title }}" in {{ app }} for {{ people }}, who look after this. It starts at {{ time }} {{ zone }} on {{ day | weekday }} {{ day }} and lasts {{ minutes }} minutes.
  - The follow-up falls to {{ people }}, so invite them to "{{ title }}" through {{ app }}, for {{ minutes }} minutes from {{ time }} {{ zone }} on {{ day }}.
  - Please invite {{ people }}, who deal with this, to "{{ title }}" on {{ day }} at {{ time }} {{ zone }}. It goes in {{ app }} and runs for {{ minutes }} minutes.
  - 'I''ve agreed a time with {{ people }} to discuss it: {{ day }}, {{ time }} {{ zone }}, for {{ minutes }} minutes. Enter it in {{ app }} as "{{ title }}" with them as the attendees.'
  - Add "{{ title }}" to {{ app }} on {{ day | weekday }} {{ day }}, starting {{ time }} {{ zone }} and lasting {{ minutes }} minutes. It is for {{ people }}, who have to act on this.
  - '{{ people }} will review the result on {{ day }} at {{ time }} {{ zone }}. Send them a {{ minutes }}-minute invitation from {{ app }} under the title "{{ title }}".'
meeting_free:
  - Book {{ people }}, who will take this forward, into a {{ minutes }}-minute meeting called "{{ title }}" on {{ day }}. Take the earliest start, on the hour or half hour from 09:00 UTC, at which none of them has anything in {{ app }}.
  - '{{ people }} need to talk this over on {{ day | weekday }} {{ day }}. Find the first {{ minutes }} minutes that {{ app }} shows them all free, starting on the hour or half past and not before 09:00 UTC, and invite them to "{{ title }}".'
  - Schedule "{{ title }}" for {{ people }}, who own this, on {{ day }}. It takes {{ minutes }} minutes and should begin as early as their entries in {{ app }} allow, at 09:00 UTC or later and on a full or half hour.
  - Get {{ people }} together on {{ day }} to decide what happens next, in an event titled "{{ title }}". Use the soonest {{ minutes }}-minute slot in {{ app }} that clashes with none of their events; slots start every half hour from 09:00 UTC.
  - Please find {{ minutes }} minutes on {{ day }} for {{ people }}, who deal with this, and book "{{ title }}". I want the earliest time from 09:00 UTC, on the hour or half hour, when {{ app }} has nothing for any of them.
  - Arrange a {{ minutes }}-minute review, "{{ title }}", with {{ people }} as attendees. It should be on {{ day }}, at the first full or half hour from 09:00 UTC that doesn't overlap anything they are invited to in {{ app }}.
  - It then needs discussing by {{ people }}. Check {{ app }} for {{ day }} and put "{{ title }}" in their first common gap of {{ minutes }} minutes, starting at :00 or :30 and no earlier than 09:00 UTC.
  - '{{ people }} are the ones to act on it, so invite them to "{{ title }}" on {{ day | weekday }} {{ day }}. Go through the half hours from 09:00 UTC and take the first at which {{ app }} leaves them all free for {{ minutes }} minutes.'
meeting_zone:
  - Bear in mind that {{ person }} works in {{ zone }} and doesn't start before 09:00 local time.
  - "{{ person }} is in {{ zone }} at the moment, and 09:00 there is the earliest that works."
  - It also can't begin before 09:00 for {{ person }}, whose time zone is {{ zone }}.
  - One catch is that {{ person | possessive }} day only begins at 09:00 local time, in the time zone {{ zone }}.
meeting_agenda:
  - In the description, {{ findings }}.
  - The event's description should {{ findings }}.
  - Use the description to {{ findings }}.
  - So that they come prepared, have the description {{ findings }}.
  - By way of an agenda, make the description {{ findings }}.
  - Its description needs to {{ findings }}.
  - In the event's description, simply {{ findings }}.
  - The description is the place to {{ findings }}.
slot_title: [Follow-up, Review, Check, Deep dive]
slots:
  - '{{ person }} will go through {{ picked }} one at a time. Book back-to-back {{ minutes }}-minute events in {{ app }}, in table order, from {{ time }} {{ zone }} on {{ day }}, each titled "{{ line }}: <{{ label }}>" with that one attendee.'
  - 'In {{ app }}, give {{ person }} a {{ minutes }}-minute event for {{ each }}, as its only attendee. The first starts on {{ day }} at {{ time }} {{ zone }} and the rest follow without a break, in the table''s order. Call each "{{ line }}: <{{ label }}>".'
  - 'Block out time for {{ person }} to look into {{ picked }}: one event each in {{ app }}, {{ minutes }} minutes long, named "{{ line }}: " plus the {{ label }}. Run them consecutively in table order from {{ time }} {{ zone }} on {{ day }}, and invite no one else.'
  - 'I want {{ each }} to get {{ minutes }} minutes with {{ person }}, who is the sole invitee. Enter them in {{ app }} as "{{ line }}: <{{ label }}>", one straight after another in the order of the table, beginning {{ day }} at {{ time }} {{ zone }}.'
entries:
  - 'Put {{ picked }} in {{ app }} as an event {{ span }}, titled "{{ line }}: <{{ label }}>". Enter the times as they are shown, and invite nobody.'
  - 'For {{ picked }}, add an event to {{ app }} that runs {{ span }}, with no attendees and no change of time zone. Name it "{{ line }}: " followed by the {{ label }}.'
  - 'Block the time in {{ app }} for {{ picked }}, {{ span }}. The title is "{{ line }}: <{{ label }}>"; copy the times without converting them, and leave the attendees empty.'
  - '{{ app }} should show {{ picked }} as its own event, {{ span }}, called "{{ line }}: " plus the {{ label }}. The listed times can go in unchanged, and no one needs inviting.'

# Forms, notes and edits
form_title: ["{{ title }} poll", "{{ title }}: your view", "{{ title }} vote", "{{ title }} questionnaire"]
single_choice_question:
  - Which {{ noun }} should we look at first?
  - Which {{ noun }} matters most to you?
  - Which {{ noun }} should be our priority?
  - Which one {{ noun }} would you start with?
multiple_choice_question:
  - Which of these should we discuss?
  - Which of these would you like to hear more about?
  - Which of these can you help with?
  - Which of these deserve a closer look?
comment_question:
  - Any comments?
  - Anything we have missed?
  - What would you do about it?
  - Is there anything to add?
form:
  - I want the team's opinion, so create a form titled "{{ title }}" in {{ app }}. It needs a required {{ kind }} question, "{{ question }}", whose options are {{ picked }}, by {{ label }}.
  - Set up the form "{{ title }}" in {{ app }} with the required {{ kind }} question "{{ question }}" Offer {{ picked }} as its options, by {{ label }}.
  - In {{ app }}, start a poll called "{{ title }}". Ask "{{ question }}" as a required {{ kind }} question, with one option for {{ each }} (just the {{ label }}).
  - To see what colleagues think, build a form named "{{ title }}" in {{ app }} that asks "{{ question }}" Make that a required {{ kind }} question, and offer {{ picked }} as its options, each by its {{ label }} alone.
  - 'Let the team have a say through {{ app }}: a form titled "{{ title }}" with the {{ kind }} question "{{ question }}" It is required, and its options are {{ picked }}, by {{ label }}.'
  - Make a new form in {{ app }}, "{{ title }}". Its required {{ kind }} question is "{{ question }}", and {{ each }} is an option (give the {{ label }} only).
  - We'll put it to a vote, so create "{{ title }}" in {{ app }} and ask "{{ question }}" ({{ kind }}, required). List {{ picked }} as the options, by {{ label }} alone.
  - I'd like a quick survey in {{ app }} with the title "{{ title }}". People must answer the {{ kind }} question "{{ question }}", choosing among {{ picked }}, shown by {{ label }}.
form_comment:
  - Add an optional text question, "{{ question }}"
  - It should also ask "{{ question }}" as free text, not required.
  - Finish with the optional free-text question "{{ question }}"
  - A second question, "{{ question }}", takes free text and may be skipped.
note_subject: ["{{ title }}: last result", "{{ title }} outcome", "Latest on {{ title | lower }}", "{{ title }} for next time"]
note:
  - We'll repeat this, so save a note to {{ app }} with the subject "{{ subject }}" and {{ findings }}.
  - For next time, keep a note in {{ app }} under the subject "{{ subject }}". It should {{ findings }}.
  - Store the outcome in {{ app }} as a new note, subject "{{ subject }}", in which you {{ findings }}.
  - So that you can compare later, add a note headed "{{ subject }}" to {{ app }}, and {{ findings }}.
  - Make a note in {{ app }} for the next round, with "{{ subject }}" as its subject, and {{ findings }}.
  - I'll ask about this again, so write a note called "{{ subject }}" to {{ app }}. There, {{ findings }}.
  - Add the result to {{ app }} in a note whose subject is "{{ subject }}"; {{ findings }}.
  - To remember it by, file a note in {{ app }} as "{{ subject }}", which should {{ findings }}.
round_subject: [Search round, Topic notes, Kept, Reading log]
rounds:
  - 'Take the topics one at a time, and for each save a note to {{ app }} with the subject "{{ line }}: <topic>" that lists by {{ label }} the {{ nouns }} it has in {{ table }}, and no others.'
  - 'Keep track in {{ app }}: one note per topic, subject "{{ line }}: " plus the topic, giving the {{ label }} of just that topic''s {{ nouns }} in {{ table }}.'
  - 'Each topic also gets a note in {{ app }}, titled "{{ line }}: <topic>", with the {{ label }} of each of its {{ nouns }} that made {{ table }} and nothing else.'
  - 'Add a note for every topic to {{ app }}, under the subject "{{ line }}: " followed by the topic. The note names, by {{ label }}, only the {{ nouns }} that {{ table }} has for that topic.'
edit:
  - For {{ picked }}, {{ act }}. You can do that in {{ app }}.
  - Then go into {{ app }} and, for {{ picked }}, {{ act }}.
  - "There's a change to make in {{ app }} too: for {{ picked }}, {{ act }}."
  - In {{ app }}, take {{ picked }} and {{ act }}.
  - Please also update {{ app }}. For {{ picked }}, {{ act }}.
  - Next, for {{ picked }}, {{ act }}; that is done in {{ app }}.
  - "Act on it in {{ app }} as well: for {{ picked }}, {{ act }}."
  - Once you know which they are, go to {{ app }} and, for {{ picked }}, {{ act }}.
before_edits:
  - Everything you report should show the figures from before this change.
  - The table describes the situation before these edits.
  - Report the values as they stood beforehand.
  - Don't let this alter the table, which is a record of how things were.
