# How a brief asks for each deliverable and follow-up, and what they are named.
# A hash of a phrase's words decides its split, and each bank needs both.

# Reports. The request for one gives no purpose, as it may follow a sentence on why a copy is wanted.
report_title:
  - "{{ title }} report"
  - "{{ title }} review"
  - "{{ title }} figures"
  - "{{ title }} analysis"
  - "{{ title }} overview"
  - "{{ title }} findings"
  - "{{ title }} update"
  - "{{ title }} breakdown"
  - "{{ title }} check"
  - "{{ title }} snapshot"
  - "{{ title }} numbers"
  - "{{ title }} details"
deck_title:
  - "{{ title }} briefing"
  - "{{ title }} at a glance"
  - "{{ title }}: where we stand"
  - "{{ title }} in brief"
  - "{{ title }}: a quick look"
  - "{{ title }} for discussion"
  - "{{ title }}: the essentials"
  - "{{ title }}: an overview"
# Why the table is wanted a second time, by the app that the copy is made in
copy_spreadsheet:
  - I'll want to sort and filter this myself later, so I need it in a workbook too.
  - Finance will want to add their own columns, so they need a workbook as well.
  - I also need a version that I can do my own sums on.
  - I'd like to make some charts from this, so I need a workbook too.
  - We keep a workbook of every report for the year-end file.
  - My manager likes to play with the numbers, so we need a spreadsheet as well.
  - I'll be working on this offline, so I need a workbook too.
  - I want to try out a few what-ifs, so I also need it in a workbook.
copy_document:
  - My manager prefers to read things as a document, so we need that too.
  - This also has to go in the papers for the management meeting.
  - I need a written version as well, so that I can add my comments.
  - It also needs writing up for the monthly report.
  - I'll be adding some commentary before it goes up the line, so I need a document too.
  - We need a written record of this for the files as well.
  - The directors get their updates in writing, so it has to go in a document too.
  - I also need it as a document, so that my manager can mark it up.
copy_pdf:
  - I also need a version that I can print and hand out.
  - We keep a fixed copy of every report on file.
  - I need a copy that nobody can edit as well, for the records.
  - I'd like a printable copy to take into meetings too.
  - The auditors like a copy that can't be changed afterwards.
  - I'll be reading this on the move, so I need a PDF too.
  - A copy has to go outside the team, and we only send those as PDFs.
  - We also file a PDF, so that there's a record of how it stood today.
copy_slides:
  - I have to present this as well.
  - I'll be talking the team through this, so I need slides too.
  - It's also on the agenda for the management meeting, where I'll need it on screen.
  - I've got five minutes on this at the next team meeting, so I need slides as well.
  - My manager will be presenting this, so it has to go on slides too.
  - I also need something to put on the screen when we discuss it.
  - We'll go over this at the monthly review, which runs from slides.
  - I'll be showing this on a call, so I need it on slides too.
copy_filesystem:
  - The data team loads these results into their own system, so they need a data file too.
  - It also has to be fed into our dashboard.
  - We archive the raw table as well, so that it can be compared later.
  - Our reporting tool imports these results, so it needs a data file too.
  - I also need it in a form that our scripts can read.
  - The analysts will want to load this into their own tools.
  - We need a machine-readable copy for the archive too.
  - I'll be importing this into another system, so I need a data file as well.
  - Another team needs the results as a data file as well.
copy_online_sheets:
  - The rest of the team needs to see this, so it should be in a shared sheet too.
  - People will want to check this for themselves, so it should be online as well.
  - I'd like a shared copy too, so that I can just send people a link.
  - The team works from online sheets, so they need it there too.
  - Colleagues at our other site will need it in a shared sheet.
  - So that everyone is looking at the same numbers, it should go online as well.
  - Others will want to add their comments, so we need a shared copy too.
  - It should be in a shared sheet too, so that people stop asking me for the numbers.
copy_knowledge_base:
  - People keep asking me about this, so I'd like a page to point them to.
  - It should also be somewhere that people can find it by searching.
  - We publish these results internally as well.
  - I'd like it on record where the whole team can look it up.
  - Whoever does this next will want to see what we found.
  - Other teams look for this sort of thing on our internal pages, so it should go there too.
  - It's worth keeping where new starters can find it, too.
  - So that it doesn't get lost, I'd like it on an internal page as well.
  - I'd also like a page that people can refer to.
running_title:
  - Team update
  - Monthly review
  - Management pack
  - Operations digest
  - Planning notes
  - Status pack
  - Weekly briefing
  - Board update
table_place:
  - By {{ noun }}
  - Detail
  - Results
  - Breakdown
  - "{{ noun }} detail"
  - Figures
  - Data
  - "{{ noun }} list"
  - Main table
  - "{{ noun }} figures"
  - The numbers
  - "{{ noun }} results"
summary_place: [Summary, Totals, Key figures, Headline figures, Overview, At a glance, Key numbers, Top-line figures,
                In brief, Main figures, Summary figures, Quick summary]
findings_place:
  - Findings
  - Takeaways
  - Highlights
  - Main points
  - What stands out
  - Conclusions
  - Key points
  - Key findings
  - Points to note
  - Headlines
  - For discussion
  - Worth noting
on_sheet:
  - '{{ what }} on a sheet named "{{ place }}"'
  - '{{ what }} on a "{{ place }}" sheet'
  - '{{ what }} in a tab called "{{ place }}"'
  - '{{ what }} on a sheet called "{{ place }}"'
  - '{{ what }} on a worksheet named "{{ place }}"'
  - '{{ what }} in a "{{ place }}" tab'
  - '{{ what }} on a tab labelled "{{ place }}"'
  - '{{ what }} in a tab named "{{ place }}"'
  - '{{ what }} on a sheet titled "{{ place }}"'
  - '{{ what }} in a sheet named "{{ place }}"'
  - '{{ what }} on a tab called "{{ place }}"'
  - '{{ what }} on a worksheet called "{{ place }}"'
under_heading:
  - '{{ what }} under the heading "{{ place }}"'
  - '{{ what }} in a section headed "{{ place }}"'
  - '{{ what }} below the heading "{{ place }}"'
  - '{{ what }} under a heading called "{{ place }}"'
  - '{{ what }} under a "{{ place }}" heading'
  - '{{ what }} in a section with the heading "{{ place }}"'
  - '{{ what }} under a heading that reads "{{ place }}"'
  - '{{ what }} in a section titled "{{ place }}"'
  - '{{ what }} under a heading titled "{{ place }}"'
  - '{{ what }} in a separate section headed "{{ place }}"'
  - '{{ what }} beneath the heading "{{ place }}"'
  - '{{ what }} under the section heading "{{ place }}"'
on_slide:
  - '{{ what }} on a slide titled "{{ place }}"'
  - '{{ what }} on a slide called "{{ place }}"'
  - '{{ what }} on a slide with the title "{{ place }}"'
  - '{{ what }} on a slide headed "{{ place }}"'
  - '{{ what }} on a separate slide titled "{{ place }}"'
  - '{{ what }} on a new slide called "{{ place }}"'
  - '{{ what }} on a slide named "{{ place }}"'
  - '{{ what }} on a new slide titled "{{ place }}"'
summary_lines:
  - The summary needs two columns, Metric and Value, and rows for {{ lines }}.
  - For the summary, use the columns Metric and Value, with a row each for {{ lines }}.
  - The summary is just a small table, headed Metric and Value, giving {{ lines }}.
  - In the summary, list {{ lines }} in two columns headed Metric and Value.
  - Give the summary a Metric column and a Value column, and the rows {{ lines }}.
  - All I need in the summary is {{ lines }}, under the headings Metric and Value.
  - Set the summary out in two columns, Metric and Value, with lines for {{ lines }}.
  - The summary should show {{ lines }}, one per row, under the headings Metric and Value.
summary_of:
  - The summary is for {{ table }} only.
  - Only {{ table }} needs summarising.
  - Its figures all relate to {{ table }}.
  - The summary only goes with {{ table }}.
  - That summary is about {{ table }}, not the other one.
  - I only need it for {{ table }}.
  - The summary belongs with {{ table }}.
  - It's only {{ table }} that I want summarised.
summary_scope:
  - Work the summary out before you trim the table, so that it covers all the {{ nouns }} in scope, whatever their figures.
  - The summary should cover all the {{ nouns }} in scope, including any whose figures keep them out of the table.
  - Base the summary on all the {{ nouns }} in scope, before the table is cut down.
  - For the summary, use all the {{ nouns }} in scope, whether or not their figures get them into the table.
  - The table is only a shortlist, but the summary should take in all the {{ nouns }} in scope.
  - Use the full list of {{ nouns }} in scope for the summary, not just the rows that make the cut.
  - In the summary, include the {{ nouns }} that were in scope but missed the cut for the table.
  - The summary is for all the {{ nouns }} in scope, even those whose figures don't earn them a row in the table.
no_additions:
  - Don't add anything else to the file.
  - Nothing else should go into that file.
  - That's all the file needs, so please add nothing more.
  - Please don't put anything else in that file.
  - No other additions to the file, please.
  - Add nothing to the file beyond that.
  - Please keep your additions to just that.
  - Those should be your only additions to the file.
  - Apart from that, leave the file alone.
  - Don't add any extras to the file.
  - Please make no other changes to that file.
  - Otherwise the file should stay just as it is.
values_only:
  - Enter values, not formulas.
  - Plain values please, no formulas.
  - I need the numbers themselves in the cells rather than formulas.
  - Please don't use any formulas.
  - Use plain values rather than formulas.
  - No formulas, please; the file gets imported elsewhere.
  - The cells should hold values, as formulas don't survive our import.
  - Just values in the cells, please, not formulas.
  - Keep it free of formulas.
  - Please put in the actual numbers, not formulas.
  - I'd like values only, with no formulas.
  - Stick to plain values, with no formulas.
workbook:
  - Save a workbook as {{ path }}, with {{ parts }}.
  - I'd like a spreadsheet called {{ path }}, with {{ parts }}.
  - Create {{ path }} in the workspace and put {{ parts }}.
  - Please make a workbook called {{ path }} and put {{ parts }}.
  - Please save this as {{ path }}, with {{ parts }}.
  - Make me a workbook named {{ path }} that has {{ parts }}.
  - Set up a new spreadsheet, {{ path }}, and put {{ parts }}.
  - Save it as a spreadsheet, {{ path }}, with {{ parts }}.
  - In a new workbook, {{ path }}, put {{ parts }}.
  - Start a new workbook called {{ path }}, with {{ parts }}.
  - A spreadsheet would be best. Name it {{ path }} and put {{ parts }}.
  - Save it in the workspace as {{ path }}, with {{ parts }}.
template:
  - The template is {{ path }}. Fill it in{{ ', summary included,' if summary else '' }} and save it under the same name, keeping its sheets and headings.
  - Please fill in the template, {{ path }}{{ ', including its summary sheet' if summary else '' }}. Work in that file and keep its layout as it is.
  - I've left the template in the workspace as {{ path }}. Fill in {{ 'the table and the summary' if summary else 'the rows' }} there, and leave the rest of it alone.
  - Put {{ 'the rows and the summary figures' if summary else 'the rows' }} straight into the template, {{ path }}, without changing what's already there.
  - You'll find the template at {{ path }}. Complete it{{ ' (the summary too)' if summary else '' }} rather than making a copy, and don't change the layout.
  - My template is saved as {{ path }}. Add {{ 'the rows and the summary values' if summary else 'the rows' }} to that file and keep everything else in it.
  - Use {{ path }} itself, which is the template. {{ 'Both the table and the summary need' if summary else 'The table needs' }} filling in, and the sheets and headings must stay as they are.
  - The template is in the workspace, as {{ path }}. Please fill it in{{ ', along with its summary,' if summary else '' }} and save over it, leaving the layout as it is.
document:
  - Write a short {{ kind }}, {{ path }}, with {{ parts }}.
  - I'd like it as a {{ kind }} called {{ path }}, with {{ parts }}.
  - Please create {{ path }} and put {{ parts }}.
  - Please write this up as a {{ kind }} named {{ path }}, with {{ parts }}.
  - Save it as a {{ kind }}, {{ path }}, with {{ parts }}.
  - Make a {{ kind }} called {{ path }} that has {{ parts }}.
  - Create a {{ kind }} named {{ path }}, and put {{ parts }}.
  - Could you turn it into a {{ kind }}? Call it {{ path }} and put {{ parts }}.
  - A short {{ kind }} will do. Save it as {{ path }}, with {{ parts }}.
  - Put together a {{ kind }}, saved as {{ path }}, with {{ parts }}.
  - I need a {{ kind }} called {{ path }}. Put {{ parts }}.
  - Make it a {{ kind }} and save it as {{ path }}, with {{ parts }}.
running_document:
  - We keep a running document, {{ path }}. Add {{ parts }}, and keep what's already there.
  - Open {{ path }} and add {{ parts }}, leaving the existing sections as they are.
  - Please add this to {{ path }}, which already has other people's sections. Leave theirs alone and put {{ parts }}.
  - Add it to our existing document, {{ path }}, with {{ parts }}. Don't change the text that's already in it.
  - We've already started {{ path }}, so add to that without changing what's there. Put {{ parts }}.
  - In {{ path }}, keep the current text and add {{ parts }}.
  - There's a shared document for this, {{ path }}. Put {{ parts }}, and don't touch the other sections.
  - Others have already written in {{ path }}. Please keep their parts as they are, and add {{ parts }}.
# `findings` always ends its phrase, as it may run to a second sentence.
findings_section:
  - Under another heading, "{{ place }}", {{ findings }}.
  - Add a section headed "{{ place }}", and in it {{ findings }}.
  - It also needs a "{{ place }}" heading, where you should {{ findings }}.
  - Then add a short section called "{{ place }}", which should {{ findings }}.
  - Include a short section with the heading "{{ place }}", and use it to {{ findings }}.
  - Below that, under the heading "{{ place }}", {{ findings }}.
  - Finish with a section headed "{{ place }}" where you {{ findings }}.
  - For anyone in a hurry, add a "{{ place }}" section and {{ findings }}.
  - I'd also like a few lines under the heading "{{ place }}". They should {{ findings }}.
  - In a separate section titled "{{ place }}", {{ findings }}.
  - Follow that with the heading "{{ place }}", and under it {{ findings }}.
  - After that, put in a heading "{{ place }}" and {{ findings }}.
  - Give it a further section headed "{{ place }}", and there {{ findings }}.
deck:
  - Make a short deck, {{ path }}, with the title slide "{{ title }}" and {{ parts }}.
  - Please build a presentation called {{ path }}. Open with the title slide "{{ title }}", then put {{ parts }}.
  - Put together a few slides as {{ path }}. The title slide should read "{{ title }}", followed by {{ parts }}.
  - I'd like it as slides, saved as {{ path }}. Start with a title slide that says "{{ title }}", then put {{ parts }}.
  - Create a deck named {{ path }}, with "{{ title }}" on the title slide and {{ parts }}.
  - Could you make a short presentation, {{ path }}? Use "{{ title }}" for the title slide, and put {{ parts }}.
  - Save it as a slide deck, {{ path }}. It needs a title slide, "{{ title }}", and then {{ parts }}.
  - Please turn it into a deck called {{ path }}, with a title slide reading "{{ title }}" and {{ parts }}.
running_deck:
  - We already have a deck going, {{ path }}. Add {{ parts }}, and keep the slides that are there.
  - Open {{ path }} and add {{ parts }}, leaving the existing slides alone.
  - Others have made a start on {{ path }}. Without changing their slides, add {{ parts }}.
  - Please add this to the presentation {{ path }}, with {{ parts }}. The slides already in it should stay as they are.
  - In our deck {{ path }}, keep the current slides and add {{ parts }}.
  - There's a shared deck for this, {{ path }}. Put {{ parts }}, and don't touch the other slides.
  - Add it to {{ path }}, which has a few slides already. Leave those be, and put {{ parts }}.
  - We're collecting slides in {{ path }}, so add {{ parts }} without changing anyone else's.
findings_slide:
  - On one more slide, titled "{{ place }}", {{ findings }}.
  - Add a slide called "{{ place }}" where you {{ findings }}.
  - Finish with a slide titled "{{ place }}", and use it to {{ findings }}.
  - Then add a "{{ place }}" slide, which should {{ findings }}.
  - I'd also like a slide with the title "{{ place }}". It should {{ findings }}.
  - Follow that with a slide headed "{{ place }}", and on it {{ findings }}.
  - On a separate slide called "{{ place }}", {{ findings }}.
  - End on a slide titled "{{ place }}", where you {{ findings }}.
csv:
  - Save {{ table }} as {{ path }}, with the headings in the first line.
  - Export {{ table }} to {{ path }}, header row included.
  - Please write {{ table }} to {{ path }}, with a header line.
  - I need {{ table }} as a CSV file with a header row. Call it {{ path }}.
  - A plain CSV will do, so save {{ table }} as {{ path }} with the column names on top.
  - Put {{ table }} in a CSV file called {{ path }}, starting with the headings.
  - Could you save {{ table }} as {{ path }}? The first line should be the headings.
  - Please export {{ table }} as {{ path }}, with the column names in the first row.
json:
  - Write {{ table }} to {{ path }}. It should have one key, "{{ key }}", holding a list with an object per row, keyed by the column names.
  - Save {{ table }} as {{ path }}, as a list of objects under the key "{{ key }}". Use the headings as each object's keys.
  - Please export {{ table }} to {{ path }}. Put the rows in an array under "{{ key }}", one object each, with the column names as fields.
  - I need {{ table }} as JSON, in {{ path }}. Use a top-level key "{{ key }}" with one object per row, and name the fields after the columns.
  - Put {{ table }} in a JSON file called {{ path }}. The rows go in a list under "{{ key }}", each as an object keyed by the headings.
  - Save {{ table }} in JSON, as {{ path }}. It should have a "{{ key }}" array of objects, with the column names as keys.
  - Could you save {{ table }} as {{ path }}? I need an object with a "{{ key }}" list, in which each row is an object keyed by column name.
  - Please save {{ table }} in JSON as {{ path }}, with the rows listed under "{{ key }}" as objects whose keys are the column names.
script:
  - Our archive only accepts files made by {{ script }}. Fill in its ROWS from {{ table }} and run it, so that it writes {{ path }} with its checksum.
  - I started a script, {{ script }}, that exports {{ table }} to {{ path }} with a checksum. Please complete the part marked TODO and run it.
  - Finish {{ script }} by entering {{ table }} as its ROWS, then run it to produce {{ path }}. The checksum in that file has to come from the script.
  - To export it, put {{ table }} into ROWS in {{ script }} and run the script. It writes {{ path }} and adds the checksum we need.
  - We export these with {{ script }}, which adds a checksum. Enter {{ table }} under ROWS and run it to get {{ path }}.
  - I need {{ table }} as {{ path }}, with a valid checksum. All you have to do is fill in ROWS in {{ script }} and run it.
  - Please don't write {{ path }} by hand, as it needs a checksum. Put {{ table }} in the ROWS of {{ script }} and run that.
  - There's an export script in the workspace, {{ script }}. Fill in its ROWS with {{ table }} and run it to create {{ path }}, checksum included.
extract_title:
  - "{{ title }} full list"
  - "{{ title }} backup data"
  - "{{ title }} all rows"
  - "{{ title }} long list"
  - "{{ title }} workings"
  - "{{ title }} full data"
  - "{{ title }} appendix"
  - "{{ title }} complete list"
extract_place: [All rows, Full list, Everything, Complete list, Long list, Full data, Backup, All data]
extract:
  - For our records, also save {{ table }} as it is before you cut it down, with every {{ noun }} in scope. That goes in {{ path }}, on a sheet named "{{ place }}", with the same columns and in any order.
  - Someone is bound to ask about the rows that missed the cut for {{ table }}. Put every {{ noun }} in scope on a sheet called "{{ place }}" in a separate workbook, {{ path }}, with the same columns and in any order.
  - I also want the long list in a workbook of its own, {{ path }}. On a sheet named "{{ place }}", use the columns of {{ table }} and give every {{ noun }} in scope a row, whatever the figures. The order doesn't matter.
  - As backup, please export the full version of {{ table }} to {{ path }}, on a sheet called "{{ place }}". It should have the same columns and every {{ noun }} in scope, not just those that made the cut, and it needn't be sorted.
  - So that I can check the rest, save the uncut version of {{ table }} as {{ path }}, on a sheet named "{{ place }}". That means the same columns for every {{ noun }} in scope, in any order.
  - I'd like the workings too. In {{ path }}, on a "{{ place }}" sheet, list every {{ noun }} in scope, whatever the figures, with the same columns as {{ table }}. Any order is fine.
  - The auditors like to see the whole list, so put every {{ noun }} in scope in {{ path }}, even those that miss the cut for {{ table }}. Use the same columns, name the sheet "{{ place }}", and don't worry about the order.
  - In case anyone queries it, keep a copy of {{ table }} from before you trim it, with the same columns and a row for every {{ noun }} in scope. Save that in {{ path }} on a sheet named "{{ place }}"; any order will do.
online_sheet:
  - Put {{ table }} in a new online sheet on {{ app }}, titled "{{ title }}", with the headings in the first row.
  - Share {{ table }} on {{ app }} as an online sheet called "{{ title }}", header row first.
  - Please create an online sheet called "{{ title }}" on {{ app }} and enter {{ table }} with its headings.
  - Could you put {{ table }} on {{ app }} as a new online sheet? Call it "{{ title }}" and include the header row.
  - Create an online sheet named "{{ title }}" on {{ app }} and fill it with {{ table }}, starting with the headings.
  - I'd like {{ table }} in a new online sheet on {{ app }}. Title it "{{ title }}" and put the headings in the first row.
  - Start an online sheet on {{ app }} with the title "{{ title }}", and put in {{ table }} with its headings.
  - Please make a new online sheet on {{ app }} called "{{ title }}", and copy in {{ table }}, headings included.
  - Create an online sheet on {{ app }} named "{{ title }}" that holds {{ table }}, with the headings in the first row.
refresh_sheet:
  - The online sheet "{{ title }}" on {{ app }} still has last time's rows. Replace them with {{ table }}, under the same headings.
  - Refresh the online sheet "{{ title }}" on {{ app }} so that it has {{ table }} and none of the old rows.
  - People have bookmarked the online sheet "{{ title }}" on {{ app }}, so overwrite its old rows with {{ table }} instead of making a new one.
  - We already have an online sheet for this on {{ app }}, called "{{ title }}". Please replace its old rows with {{ table }}, keeping the headings.
  - Please update the online sheet "{{ title }}" on {{ app }}. Clear out the old rows and put {{ table }} under the headings.
  - Reuse the online sheet "{{ title }}" on {{ app }}, swapping its old rows for {{ table }}.
  - There's an out-of-date online sheet on {{ app }} called "{{ title }}". Overwrite it with {{ table }}, headings and all.
  - Put {{ table }} in the existing online sheet "{{ title }}" on {{ app }}. The headings stay, but the old rows should go.
wiki_page:
  - Publish a page titled "{{ title }}" in {{ app }}. Put {{ table }}, with its headings, in the page's table field, and in the text {{ findings }}.
  - Add a page called "{{ title }}" to {{ app }}, and insert {{ table }} with its headings (not pasted into the text). The text should {{ findings }}.
  - Create the page "{{ title }}" in {{ app }} and fill its table field with {{ table }}, headings first. Use the text to {{ findings }}.
  - Please put {{ table }} on a new page in {{ app }}, called "{{ title }}". Use the page's table field for it, headings included, and in the text {{ findings }}.
  - Write it up in {{ app }} on a new page, "{{ title }}". Keep {{ table }} and its headings separate from the text, which should {{ findings }}.
  - Make a new page in {{ app }} titled "{{ title }}", with {{ table }} and its header row in the table field. In the body, {{ findings }}.
  - Post {{ table }} in {{ app }} on a page named "{{ title }}", using the table field and keeping the headings. Add a line or two of text to {{ findings }}.
  - Could you add a page to {{ app }} with the title "{{ title }}"? Insert {{ table }} with its headings rather than pasting it into the text. In the text, {{ findings }}.
bib_title: [References, Reading list, Sources, Literature, Bibliography, Citations, Works cited, Further reading]
bib:
  - Please write a BibTeX entry for every {{ noun }} in {{ table }} to {{ path }}, with the fields {{ fields }}.
  - I'll want to cite these, so create {{ path }} with one entry per {{ noun }} in {{ table }}, giving {{ fields }}.
  - Also make a bibliography, {{ path }}, that has each {{ noun }} in {{ table }} with its {{ fields }}.
  - So that we can cite them, put every {{ noun }} in {{ table }} in a new BibTeX file, {{ path }}. Each entry needs {{ fields }}.
  - I need the references too. Save one BibTeX entry per {{ noun }} in {{ table }} to {{ path }}, with {{ fields }}.
  - Could you start a bibliography called {{ path }}? Give each {{ noun }} in {{ table }} an entry with {{ fields }}.
  - For the write-up, I'll need {{ path }}, with an entry ({{ fields }}) for each {{ noun }} in {{ table }}.
  - Please also create {{ path }}, with a BibTeX entry for each {{ noun }} in {{ table }} giving its {{ fields }}.
extend_bib:
  - We keep our references in {{ path }}. Add an entry ({{ fields }}) for each {{ noun }} in {{ table }} that isn't there yet, and keep the existing ones.
  - Our bibliography is {{ path }}. Please add any {{ noun }} from {{ table }} that's missing, giving {{ fields }}, and leave the other entries alone.
  - Make sure that every {{ noun }} in {{ table }} appears exactly once in {{ path }}. New entries need {{ fields }}, and the old ones stay.
  - Please add each {{ noun }} in {{ table }} to our bibliography, {{ path }}, unless it's already there. Give {{ fields }}, and don't change the existing entries.
  - I'll want to cite these, so bring {{ path }} up to date. Any {{ noun }} in {{ table }} that it lacks needs an entry with {{ fields }}; keep what's there.
  - Check {{ path }} against {{ table }} and append an entry for each missing {{ noun }}, with {{ fields }}. No duplicates, please.
  - Some of these may be in {{ path }} already. Add every other {{ noun }} in {{ table }} to it, with {{ fields }}, and keep the rest of the file.
  - We already have a BibTeX file, {{ path }}. Keep its entries, and add one with {{ fields }} for each {{ noun }} in {{ table }} that it doesn't have.

# Free text. These follow "should", and `details` is empty or starts with a comma.
findings:
  - list {{ picked }}{{ details }}. Don't mention any others
  - name only {{ picked }}{{ details }}
  - list just {{ picked }}{{ details }}
  - list {{ picked }}{{ details }}. Leave the rest out
  - mention only {{ picked }}{{ details }}
  - name {{ picked }} and no others{{ details }}
  - list {{ picked }} and no others{{ details }}
  - list only {{ picked }}{{ details }}
  - point out only {{ picked }}{{ details }}
  - mention just {{ picked }}{{ details }}
  - name {{ picked }}{{ details }}. No other {{ nouns }}, please
  - name just {{ picked }}{{ details }}
finding:
  - name {{ picked }}{{ details }}. Don't mention any other
  - name only {{ picked }}{{ details }}
  - mention just {{ picked }}{{ details }}
  - name {{ picked }}{{ details }}. Leave the other {{ nouns }} out of it
  - point out {{ picked }}{{ details }}. No other {{ nouns }} should come up
  - mention only {{ picked }}{{ details }}
  - single out {{ picked }}{{ details }}. Please don't name the others
  - point out {{ picked }}{{ details }}. Don't bring up the others
with_figure:
  - with the {{ figure }} next to each
  - each with the {{ figure }} beside it
  - giving the {{ figure }} for each
  - with the {{ figure }} for each one
  - along with the {{ figure }} for each
  - each followed by the {{ figure }}
  - with each one's {{ figure }}
  - with the {{ figure }} alongside each
  - putting the {{ figure }} next to each
  - with the {{ figure }} after each one
  - showing the {{ figure }} for each
  - giving each one's {{ figure }}

# Mail
summary_subject:
  - "{{ title }}: main findings"
  - "{{ title }} summary"
  - "{{ title }}: an update"
  - "{{ title }}: what we found"
  - "{{ title }}: for your information"
  - "{{ title }}: results"
  - "{{ title }}: the short version"
  - "{{ title }}: quick update"
  - "{{ title }}: headlines"
  - "{{ title }}: as promised"
  - "{{ title }}: the outcome"
  - "{{ title }}: key points"
summary_email:
  - '{{ person }} is waiting for this, so please send an email with the subject "{{ subject }}". In it, {{ findings }}.'
  - '{{ person }} has to act on the result. Email them with the subject "{{ subject }}", and {{ findings }}.'
  - Then write to {{ person }}, who asked me about this. Use the subject "{{ subject }}", and {{ findings }}.
  - I promised {{ person }} an update, so please email them with the subject "{{ subject }}". The message should {{ findings }}.
  - Let {{ person }} know by email, as this is their area. The subject should be "{{ subject }}", and the body should {{ findings }}.
  - '{{ person }} signs this off and will need an email. Give it the subject "{{ subject }}" and {{ findings }}.'
  - Please email {{ person }}, who'll be following this up, with the subject line "{{ subject }}". In the body, {{ findings }}.
  - Could you also email {{ person }}, who's responsible for this? Use "{{ subject }}" as the subject, and {{ findings }}.
  - To keep {{ person }} in the loop, send them a short email with the subject "{{ subject }}". It should {{ findings }}.
  - '{{ person }} wants to hear the outcome. Send an email titled "{{ subject }}", and in it {{ findings }}.'
  - When that's done, email {{ person }}, who needs it for a meeting. Put "{{ subject }}" as the subject and {{ findings }}.
  - '{{ person }} asked to be kept posted, so email them with the subject "{{ subject }}" and {{ findings }}.'
attach:
  - Attach {{ path }}.
  - Send {{ path }} along with it as an attachment.
  - Attach {{ path }} so they have the details.
  - Don't forget to attach {{ path }}.
  - Include {{ path }} as an attachment.
  - The email should have {{ path }} attached.
  - Add {{ path }} as an attachment.
  - Please attach {{ path }} as well.
  - Remember to attach {{ path }}.
  - They'll want the file too, so attach {{ path }}.
  - Make sure {{ path }} is attached.
  - Attach {{ path }} to the email, too.
owner_subject:
  - Please review
  - For your attention
  - "{{ title }} notice"
  - Please take a look
  - Latest figures
  - For your information
  - "{{ title }} alert"
  - Your latest figures
  - Please have a look
email_each:
  - Please email {{ each }} separately.
  - Write a separate email to {{ each }}.
  - I'd like {{ each }} to get an individual email.
  - Please send {{ each }} a personal email.
  - Could you email {{ each }}, one at a time?
  - Then send an individual email to {{ each }}.
  - Send {{ each }} an email of their own.
  - I'd also like you to email {{ each }} individually.
  - Send one separate email to {{ each }}.
own_message:
  - Use the subject "{{ line }}", and tell them their {{ figures }} without mentioning anyone else.
  - The subject should be "{{ line }}". Give their own {{ figures }}, and nothing about anyone else.
  - Title it "{{ line }}" and include their {{ figures }}, but no one else's name or figures.
  - Put "{{ line }}" as the subject and quote their own {{ figures }}. Don't mention anybody else.
  - With "{{ line }}" as the subject, let them know their {{ figures }}, and keep other people out of it.
  - Each email should have the subject "{{ line }}", state that person's {{ figures }} and mention no one else.
  - Give it the subject "{{ line }}" and mention their {{ figures }}, with nothing about the others.
  - The subject line is "{{ line }}", and the message should give their {{ figures }} and say nothing about anyone else.
email_owners:
  - For {{ each }}, please email the {{ role }}.
  - Send a separate email about {{ each }} to the {{ role }} concerned.
  - Please write to the {{ role }} for {{ each }}, one email per {{ noun }}.
  - For {{ each }}, send the {{ role }} a separate email.
  - Could you email the {{ role }} for {{ each }}? Send one message per {{ noun }}.
  - Then, for {{ each }}, write an email to the {{ role }}.
  - I'd like the {{ role }} for {{ each }} to get an email, one per {{ noun }}.
  - Please also email the {{ role }} for {{ each }}, with a separate message for every {{ noun }}.
  - For {{ each }}, let the {{ role }} know in a separate email.
  - Next, email the {{ role }} for {{ each }} (one email for each {{ noun }}).
  - We should tell the {{ role }} for {{ each }}, so please send one email per {{ noun }}.
  - Can you write to the {{ role }} for {{ each }}? It should be one email per {{ noun }}.
owner_why:
  - They'll want to know where things stand.
  - They should hear it from us first.
  - They're the ones who will be asked about it.
  - I don't want this to take them by surprise.
  - It's their area, so they should see the numbers.
  - They may be able to tell us what's behind it.
  - They've asked to be kept informed.
  - They'll need the numbers before we next meet.
owner_message:
  - 'Use the subject "{{ line }}: <{{ label }}>", and give the {{ figures }} for that {{ noun }} without mentioning any other.'
  - 'The subject should be "{{ line }}: <{{ label }}>". In the body, state the {{ figures }}, and keep to that one {{ noun }}.'
  - 'Title each email "{{ line }}: <{{ label }}>" and include the {{ figures }}, with nothing about other {{ nouns }}.'
  - 'Put "{{ line }}: <{{ label }}>" as the subject. Give that {{ noun | possessive }} {{ figures }}, and don''t mention the other {{ nouns }}.'
  - 'Each message should have the subject "{{ line }}: <{{ label }}>", quote the {{ figures }} and mention no other {{ noun }}.'
  - 'For the subject, use "{{ line }}: <{{ label }}>". Tell them the {{ figures }} for that {{ noun }}, and leave the others out.'
  - 'Give it the subject "{{ line }}: <{{ label }}>" and mention the {{ figures }}, but don''t bring up any other {{ noun }}.'
  - 'The subject line is "{{ line }}: <{{ label }}>", and the message should give the {{ figures }} and be about that {{ noun }} only.'
  - 'Keep each one to its own {{ noun }}, with the subject "{{ line }}: <{{ label }}>" and the {{ figures }} in the body.'
  - 'Write "{{ line }}: <{{ label }}>" in the subject line, and include that {{ noun | possessive }} {{ figures }} but nothing on the rest.'
  - 'Subjects should read "{{ line }}: <{{ label }}>". State the {{ figures }}, and don''t refer to other {{ nouns }}.'
  - 'Use "{{ line }}: <{{ label }}>" for the subject, and in the body give the {{ figures }} without naming any other {{ noun }}.'
no_attachments:
  - Don't attach anything to these.
  - These emails should have no attachments.
  - No attachments on these, please.
  - Send them without attachments.
  - Please don't attach any files to them.
  - Nothing should be attached to these emails.
  - Leave attachments off these messages.
  - They go out with nothing attached.
  - Keep these emails free of attachments.
  - Attach no files to these messages.
already_sent:
  - I may have sent one or two of these myself, so check the sent mail and skip those.
  - If the sent folder shows that one has already gone out, don't send it again.
  - Look through the sent items first, as nobody should get the same email twice.
  - I think I've already sent one of these. Check the sent folder so that it doesn't go twice.
  - I made a start on these the other day, so skip any that are already in the sent folder.
  - Check the sent mail before you begin, and don't repeat any that have gone.
  - Some may have been sent already; if you find one in the sent folder, skip it.
  - Have a look at the sent items first, and only send the ones that haven't gone yet.
  - Check the sent folder first, and leave out any that I have already sent.

# Calendar. `people` are two or more.
meeting_title:
  - "{{ title }} review meeting"
  - "{{ title }} catch-up"
  - "{{ title }}: next steps"
  - "{{ title }} debrief"
  - "{{ title }} discussion"
  - "{{ title }} check-in"
  - "{{ title }} planning"
  - "{{ title }} follow-up"
  - "{{ title }}: action plan"
  - "{{ title }} walk-through"
  - "{{ title }}: decisions"
  - "{{ title }} meeting"
meeting:
  - '{{ people }} need to decide what to do about this, so please book them a {{ minutes }}-minute meeting called "{{ title }}" in {{ app }}.'
  - '{{ people }} want to go through the results together. Put a {{ minutes }}-minute meeting in {{ app }} for them, titled "{{ title }}".'
  - Please set up a {{ minutes }}-minute meeting in {{ app }} for {{ people }}, who look after this. Call it "{{ title }}".
  - I'd like {{ people }} to talk this over. Could you book {{ minutes }} minutes for them in {{ app }}, with the title "{{ title }}"?
  - The follow-up falls to {{ people }}, so invite them to a {{ minutes }}-minute meeting, "{{ title }}", in {{ app }}.
  - To agree next steps, add a {{ minutes }}-minute meeting called "{{ title }}" to {{ app }} and invite {{ people }}.
  - Can you get {{ people }} together to discuss it? Book {{ minutes }} minutes in {{ app }} and call the meeting "{{ title }}".
  - '{{ people }} are taking this forward, so book them a {{ minutes }}-minute meeting, "{{ title }}", in {{ app }}.'
  - We'll need a meeting on this. Create "{{ title }}" in {{ app }}, {{ minutes }} minutes long, with {{ people }} as the attendees.
  - '{{ people }} have asked to review the results. Send them a {{ minutes }}-minute invitation from {{ app }}, titled "{{ title }}".'
  - Then schedule {{ minutes }} minutes in {{ app }} for {{ people }} to go over it, under the title "{{ title }}".
  - Please also arrange for {{ people }} to go through it. Put it in {{ app }} as "{{ title }}", for {{ minutes }} minutes.
meeting_fixed:
  - Make it {{ day }} at {{ time }} {{ zone }}.
  - We've agreed on {{ day | weekday }} {{ day }} at {{ time }} {{ zone }}.
  - It should start at {{ time }} {{ zone }} on {{ day | weekday }} {{ day }}.
  - They can do {{ time }} {{ zone }} on {{ day | weekday }} {{ day }}, so go with that.
  - Schedule it for {{ time }} {{ zone }} on {{ day }}.
  - The time we settled on is {{ time }} {{ zone }} on {{ day }}.
  - Put it on {{ day | weekday }} {{ day }}, starting at {{ time }} {{ zone }}.
  - Set it for {{ day | weekday }} {{ day }} at {{ time }} {{ zone }}.
  - It's to be on {{ day }}, from {{ time }} {{ zone }}.
  - Go for {{ time }} {{ zone }} on {{ day | weekday }} {{ day }}.
  - The start time is {{ time }} {{ zone }} on {{ day }}.
  - Let's have it on {{ day }}, starting at {{ time }} {{ zone }}.
meeting_free:
  - Take the earliest slot on {{ day }} when they're all free, starting on the hour or half hour from 09:00 UTC.
  - It should be on {{ day | weekday }} {{ day }}, at the first time they're all free. Start on the hour or at half past, and not before 09:00 UTC.
  - Find the first gap they share on {{ day }}, from 09:00 UTC onwards, that starts on the hour or half hour.
  - Go for their earliest shared free slot on {{ day }}, starting on the hour or half hour from 09:00 UTC.
  - I want it as early on {{ day }} as their calendars allow, starting on the hour or half hour and no earlier than 09:00 UTC.
  - Check what they have on {{ day | weekday }} {{ day }} and use the first slot that's free for all of them, from 09:00 UTC, on the hour or half hour.
  - Put it in their first common gap on {{ day }}, starting at :00 or :30 and no earlier than 09:00 UTC.
  - Pick the first slot on {{ day }} when they're all free, from 09:00 UTC, on the hour or half past.
  - The day is {{ day | weekday }} {{ day }}. Use the earliest start from 09:00 UTC, on the hour or half hour, that leaves nobody double-booked.
  - Make it {{ day }}, in the first slot they all have free. Slots start every half hour from 09:00 UTC.
  - They're busy on {{ day }}, but find the earliest slot that day that works for all of them, on the hour or half hour from 09:00 UTC.
  - Book the earliest time they can all make on {{ day | weekday }} {{ day }}, starting on the hour or half hour and not before 09:00 UTC.
meeting_zone:
  - Bear in mind that {{ person }} works in {{ zone }} and doesn't start before 09:00 local time.
  - "{{ person }} is in {{ zone }} at the moment, so it can't be before 09:00 there either."
  - It also can't begin before 09:00 for {{ person }}, whose time zone is {{ zone }}.
  - Note that {{ person }} is on {{ zone }} and isn't available until 09:00 local time.
  - "{{ person }} is working from abroad ({{ zone }}) and can't join before 09:00 their time."
  - Allow for {{ person }} being on {{ zone }}, and not starting work until 09:00 there.
  - Don't forget that {{ person | possessive }} day starts at 09:00 {{ zone }}.
  - "{{ person }} will be dialling in from {{ zone }}, so nothing before 09:00 in that time zone, please."
meeting_agenda:
  - In the description, {{ findings }}.
  - The event's description should {{ findings }}.
  - Use the description to {{ findings }}.
  - So that they can prepare, the description should {{ findings }}.
  - For the agenda, use the description to {{ findings }}.
  - The description needs to {{ findings }}.
  - In the event's description, {{ findings }}.
  - In the invitation's description, please {{ findings }}.
  - They'll want to know what it's about, so in the description {{ findings }}.
  - Add a description, and in it {{ findings }}.
  - Please fill in the description too. It should {{ findings }}.
  - Give it a short description where you {{ findings }}.
slot_title: [Follow-up, Review, Check, Closer look, Deep dive, To review, Case review, Quick review]
slots:
  - "{{ person }} is going to look into {{ picked }}, and needs a separate {{ minutes }}-minute event in {{ app }} for each."
  - Please block out time for {{ person }} to review {{ picked }}, with one {{ minutes }}-minute event for each in {{ app }}.
  - I've asked {{ person }} to follow up on {{ picked }}. Book a {{ minutes }}-minute event for each one in {{ app }}.
  - "{{ person }} will go through {{ picked }} one at a time, so add a {{ minutes }}-minute event to {{ app }} for each."
  - In {{ app }}, give {{ person }} a {{ minutes }}-minute event to look into {{ each }}.
  - Could you set aside {{ minutes }} minutes for {{ person }} to check {{ each }}? Make each one its own event in {{ app }}.
  - "{{ person }} wants {{ minutes }} minutes to review {{ each }}, as separate events in {{ app }}."
  - I'd like {{ person }} to take a closer look at {{ picked }}. Put one {{ minutes }}-minute event per {{ noun }} in {{ app }}.
slot_times:
  - 'Run them back to back in table order from {{ time }} {{ zone }} on {{ day }}. Title each "{{ line }}: <{{ label }}>" and invite no one else.'
  - 'The first starts at {{ time }} {{ zone }} on {{ day }}, and the rest follow straight on in the table''s order. Call each "{{ line }}: <{{ label }}>", with that one person as the attendee.'
  - 'Name them "{{ line }}: <{{ label }}>" and don''t invite anyone else. They should follow the order of the table, with no gaps, starting {{ day }} at {{ time }} {{ zone }}.'
  - 'Start at {{ time }} {{ zone }} on {{ day }} and keep them back to back, in the same order as the table. Each is titled "{{ line }}: <{{ label }}>", and nobody else is invited.'
  - 'Use the title "{{ line }}: <{{ label }}>", with no other attendees, and line them up without breaks in table order from {{ time }} {{ zone }} on {{ day }}.'
  - 'They go one straight after another, in table order, beginning at {{ time }} {{ zone }} on {{ day }}. Invite just that one person, and call them "{{ line }}: <{{ label }}>".'
  - 'Follow the table''s order and leave no gaps, starting on {{ day }} at {{ time }} {{ zone }}. The titles should be "{{ line }}: <{{ label }}>", and no one else needs inviting.'
  - 'Call each one "{{ line }}: <{{ label }}>" and invite nobody else. Book them back to back in the table''s order, from {{ time }} {{ zone }} on {{ day }}.'
entries:
  - 'Put {{ picked }} in {{ app }} as an event, {{ span }}, titled "{{ line }}: <{{ label }}>". Enter the times as they''re shown, and don''t invite anyone.'
  - 'For {{ picked }}, add an event to {{ app }} that runs {{ span }}. Name it "{{ line }}: <{{ label }}>", with no attendees and no time zone conversion.'
  - 'Block out the time in {{ app }} for {{ picked }}, {{ span }}. Use the title "{{ line }}: <{{ label }}>", copy the times without converting them, and leave the attendees empty.'
  - 'Please add {{ picked }} to {{ app }} as its own event, {{ span }}, called "{{ line }}: <{{ label }}>". Use the times as listed, and don''t add any attendees.'
  - 'So that nothing gets booked over it, enter {{ picked }} in {{ app }}, {{ span }}, as "{{ line }}: <{{ label }}>". The times go in unchanged, with nobody invited.'
  - 'I''d like an event in {{ app }} for {{ picked }}, {{ span }}. Call it "{{ line }}: <{{ label }}>", keep the times as they are, and invite no one.'
  - 'Could you put {{ picked }} in {{ app }}, {{ span }}? Title the event "{{ line }}: <{{ label }}>". It needs no attendees, and the times don''t need converting.'
  - 'To hold the time, create an event in {{ app }} for {{ picked }}, {{ span }}. Name it "{{ line }}: <{{ label }}>", leave the times as given, and invite nobody.'
  - 'Create an event in {{ app }} for {{ picked }}, {{ span }}, called "{{ line }}: <{{ label }}>". Use the times as shown, and invite nobody.'

# Forms, notes and edits
form_title:
  - "{{ title }} poll"
  - "{{ title }}: your view"
  - "{{ title }} vote"
  - "{{ title }}: quick poll"
  - "{{ title }} survey"
  - "{{ title }}: have your say"
  - "{{ title }}: agenda poll"
  - "{{ title }}: team vote"
single_choice_question:
  - Which {{ noun }} should we look at first?
  - Which {{ noun }} should we discuss first?
  - Which {{ noun }} should be our priority?
  - Which {{ noun }} should we start with?
  - Which {{ noun }} should go at the top of the agenda?
  - Which {{ noun }} would you most like to talk about?
  - Which {{ noun }} should we spend most time on?
  - Which {{ noun }} should we focus on?
multiple_choice_question:
  - Which of these should we discuss?
  - Which of these would you like to hear more about?
  - Which of these should go on the agenda?
  - Which of these deserve a closer look?
  - Which of these should we follow up?
  - Which of these do you want to talk about?
  - Which of these are worth our time?
  - Which of these should we cover at the meeting?
comment_question:
  - Any comments?
  - Anything we have missed?
  - What would you suggest?
  - Anything to add?
  - Any other thoughts?
  - Why did you choose that?
  - Anything else we should know?
  - Do you have any suggestions?
form:
  - I want the team's view on what to discuss at our next meeting, so create a form titled "{{ title }}" in {{ app }}.
  - We won't have time to go through everything together, so let's vote. Set up a form called "{{ title }}" in {{ app }}.
  - To help me plan the next team meeting, start a poll in {{ app }} called "{{ title }}".
  - So the team can choose what we discuss, set up a poll named "{{ title }}" in {{ app }}.
  - The team should have a say in what we follow up. Could you create the form "{{ title }}" in {{ app }}?
  - Before we meet, I'd like to know what people want to cover. Make a new form in {{ app }}, titled "{{ title }}".
  - We'll put the agenda to a vote, so create a form called "{{ title }}" in {{ app }}.
  - Can you set up a quick poll in {{ app }}, titled "{{ title }}"? It will help me decide what goes on the agenda.
form_question:
  - It needs a required {{ kind }} question, "{{ question }}", whose options are {{ picked }} (just the {{ label }} of each).
  - Ask "{{ question }}" as a required {{ kind }} question. The options are {{ picked }}, by {{ label }} only.
  - Add the {{ kind }} question "{{ question }}" and make it required. Offer {{ picked }} as the options, using only the {{ label }}.
  - The question is "{{ question }}" ({{ kind }}, required). Give it one option for {{ each }}, showing just the {{ label }}.
  - Put in a required {{ kind }} question, "{{ question }}", with an option for {{ each }} (the {{ label }} and nothing else).
  - People must answer one {{ kind }} question, "{{ question }}", choosing from {{ picked }}. Label each option with just the {{ label }}.
  - Make "{{ question }}" a required {{ kind }} question, and list {{ picked }} as its options, by {{ label }} alone.
  - It should ask "{{ question }}" as a required {{ kind }} question, with {{ picked }} to choose from. Use only the {{ label }} for each option.
form_comment:
  - Add an optional text question too, "{{ question }}"
  - It should also ask "{{ question }}" as free text, not required.
  - Finish with the optional free-text question "{{ question }}"
  - Then add "{{ question }}" as an optional free-text question.
  - Follow it with a text question that people can skip, "{{ question }}"
  - Leave room for comments with an optional text question, "{{ question }}"
  - The second question, "{{ question }}", is free text and optional.
  - After that, ask "{{ question }}" as a text question, but don't make it required.
  - Include an optional free-text question that reads "{{ question }}"
note_subject:
  - "{{ title }}: last result"
  - "{{ title }} outcome"
  - "{{ title }}: latest"
  - "{{ title }}: for next time"
  - "{{ title }}: where we left it"
  - "{{ title }}: to remember"
  - "{{ title }} recap"
  - "{{ title }}: this round"
  - "{{ title }}: for reference"
  - "{{ title }}: what came up"
  - "{{ title }} log"
  - "{{ title }}: for the record"
note:
  - We'll be doing this again, so save a note to {{ app }} with the subject "{{ subject }}". In it, {{ findings }}.
  - For next time, keep a note in {{ app }} under the subject "{{ subject }}". It should {{ findings }}.
  - I'll want to refer back to this, so add a note to {{ app }} with the subject "{{ subject }}", and {{ findings }}.
  - So that we can compare next time, save a note called "{{ subject }}" to {{ app }}. The note should {{ findings }}.
  - Make a note in {{ app }} for the next round, with "{{ subject }}" as its subject, and {{ findings }}.
  - I'll ask about this again, so write a note called "{{ subject }}" in {{ app }} and {{ findings }}.
  - Please keep a record in {{ app }} too. Give the note the subject "{{ subject }}", and {{ findings }}.
  - In case it comes up later, put a note in {{ app }} with the subject "{{ subject }}". The note should {{ findings }}.
  - So that you don't have to work it out again, save a note to {{ app }} under "{{ subject }}" and {{ findings }}.
  - Please also leave yourself a note in {{ app }} for later, with the subject "{{ subject }}". In it, {{ findings }}.
  - We may need this again, so add a note titled "{{ subject }}" to {{ app }}. It only needs to {{ findings }}.
  - I'm bound to ask you about this later, so save a note in {{ app }} with the subject "{{ subject }}", and {{ findings }}.
round_subject: [Search round, Topic notes, Found so far, Topic log, Shortlist, Search results, Picks, Topic picks]
rounds:
  - 'So that we needn''t search again, save a note to {{ app }} for each topic, with the subject "{{ line }}: <topic>". List that topic''s {{ nouns }} from {{ table }} by {{ label }}, and no others.'
  - 'Keep track in {{ app }}, with one note per topic and the subject "{{ line }}: <topic>". Each should list, by {{ label }}, just that topic''s {{ nouns }} in {{ table }}.'
  - 'For next time, give each topic a note in {{ app }} titled "{{ line }}: <topic>". Put in the {{ label }} of each of its {{ nouns }} that made {{ table }}, and no others.'
  - 'I''ll come back to these topics, so add a note for each to {{ app }}, with the subject "{{ line }}: <topic>". In it, list by {{ label }} only the {{ nouns }} that {{ table }} has for that topic.'
  - 'Please keep one note per topic in {{ app }} for later, called "{{ line }}: <topic>". It should give the {{ label }} of that topic''s {{ nouns }} in {{ table }}, and no other {{ nouns }}.'
  - 'Record what you found in {{ app }}, topic by topic. Each note has the subject "{{ line }}: <topic>" and names, by {{ label }}, only its own {{ nouns }} from {{ table }}.'
  - 'We''ll build on this, so write a "{{ line }}: <topic>" note in {{ app }} for every topic, listing just its {{ nouns }} from {{ table }} by {{ label }}.'
  - 'To save redoing the search, keep a note for each topic in {{ app }} under "{{ line }}: <topic>". List only that topic''s {{ nouns }} from {{ table }}, by {{ label }}.'
edit:
  - For {{ picked }}, {{ act }}. You can do that in {{ app }}.
  - Then go into {{ app }} and, for {{ picked }}, {{ act }}.
  - "There's a change to make in {{ app }} too: for {{ picked }}, {{ act }}."
  - I also need a change made in {{ app }}. For {{ picked }}, please {{ act }}.
  - Please also update {{ app }}. For {{ picked }}, {{ act }}.
  - For {{ picked }}, please {{ act }}. That's done in {{ app }}.
  - Let's act on it straight away in {{ app }}. For {{ picked }}, {{ act }}.
  - Could you update {{ app }} as well? For {{ picked }}, {{ act }}.
  - While you're in {{ app }}, take {{ picked }} and {{ act }}.
  - I've had the go-ahead to make a change in {{ app }}, so for {{ picked }}, {{ act }}.
  - "One thing to do in {{ app }}: for {{ picked }}, {{ act }}."
  - We've agreed to act on this, so go into {{ app }} and, for {{ picked }}, {{ act }}.
before_edits:
  - Everything you report should show the figures from before this change.
  - Do this last, as all the figures I've asked for should be from before the change.
  - In everything you write up, use the values as they stood beforehand.
  - Work out all your figures first, as I want them from before the change.
  - All the reporting should reflect how things were before these edits.
  - Don't redo any figures afterwards; I want the "before" picture throughout.
  - Take all your numbers before you make the change.
  - Everything else I've asked for should use the data as it was before this.
