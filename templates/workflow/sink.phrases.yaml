# How a brief asks for each deliverable and follow-up, and what they are named.
# "<a|b>" is a choice of words. A hash of the words chosen decides their split, and each bank needs both.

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
  - "{{ title }} <briefing|at a glance|in brief|for discussion|in figures|update>"
  - "{{ title }}: <where we stand|a quick look|the essentials|an overview>"
  - "{{ title }}: <what the data says|the main points|the story so far>"
  - "{{ title }} <for the team|for management|this round>"
# Why the table is wanted a second time, by the app that the copy is made in
copy_spreadsheet:
  - I'll want to <sort and filter this|make some charts|try a few what-ifs> <later|myself>, so I need <a workbook|it in a spreadsheet> too.
  - <Finance|The planners|Our analysts> <will want to add their own columns|like to do their own sums>, so they need a workbook <as well|too>.
  - We <keep|file> a workbook of every report for the <year-end file|archive|auditors>.
  - My manager <likes to play with|prefers to dig into> the numbers, so we <also need|should add> a spreadsheet.
copy_document:
  - <My manager|The director|Our chair> prefers to <read|mark up> things as a document, so we need that <too|as well>.
  - This also has to go in the <papers|pack> for the <management|board|steering> meeting.
  - I need a written version <as well|too>, so that I can add <my comments|some commentary|a covering note>.
  - It <also needs|still needs> writing up for the <monthly report|files|quarterly review>.
copy_pdf:
  - I <also need|could also use> a version that I can <print and hand out|take into meetings|read on the train>.
  - We <keep|file> a <fixed|read-only> copy of every report<| for the records>.
  - <The auditors|Our insurers|Our lawyers> <like|ask for> a copy that can't be <changed|edited> afterwards.
  - A copy has to go <outside the team|to head office|to a partner>, and we only <send|share> those as PDFs.
copy_slides:
  - I <have to|am down to> present this <as well|too|next week>.
  - I'll be <talking|walking> <the team|the directors> through this, so I need slides <too|as well>.
  - I've got <five|ten> minutes on this at the next <team meeting|monthly review>, <and need something on screen|which runs from slides>.
  - <My manager|A colleague> will be <presenting this|showing this on a call>, so it has to go on slides too.
copy_filesystem:
  - <The data team loads|IT imports> these results into <their own system|the dashboard>, so they need a data file <too|as well>.
  - We <archive|store> the raw table <as well|too>, so that it can be <compared|reloaded> later.
  - I also need it in a form that <our scripts|another program|the reporting tool> can <read|import>.
  - <The analysts|Another team> <will want|will need> to <load|pull> this into their own tools.
copy_online_sheets:
  - <The rest of the team|Our other site|Everyone involved> needs to see this, so it should be <in a shared sheet|online> <too|as well>.
  - I'd like a shared copy <too|as well>, so that <I can just send people a link|people stop asking me for the numbers>.
  - So that <everyone is looking at|we all work from> the same <numbers|figures>, it should <also go online|be shared too>.
  - <Others|Colleagues> will want to <add their comments|check it for themselves>, so we <also need|should have> a shared copy.
copy_knowledge_base:
  - <People|Other teams> keep asking <me |>about this, so I'd like a page to <point|send> them to.
  - It should also be somewhere that <people|new starters> can <find it by searching|look it up>.
  - Whoever <does this next|picks this up after me> will want to see <what we found|our results>.
  - So that it <doesn't get lost|stays on record>, I'd like it on an internal page <as well|too>.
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
  - <By|Per|Figures by|Results by> {{ noun }}
  - <Detail|Results|Breakdown|Figures|Data|Listing>
  - "{{ noun }} <detail|list|figures|results|table|breakdown>"
  - <Main|Results> table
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
  - '{{ what }} <on|in> a <sheet|tab|worksheet> <named|called|titled|labelled> "{{ place }}"'
  - '{{ what }} <on|in> <a|its own> "{{ place }}" <sheet|tab|worksheet>'
  - '{{ what }} on a <sheet|tab> <with the name|that you name|you''ve called> "{{ place }}"'
  - '{{ what }} <on|in> the <sheet|tab|worksheet> "{{ place }}"'
under_heading:
  - '{{ what }} <under|below|beneath|after> the <heading|section heading> "{{ place }}"'
  - '{{ what }} in <a|a separate|its own> section <headed|titled|called> "{{ place }}"'
  - '{{ what }} <under|below> a heading <called|that reads|worded> "{{ place }}"'
  - '{{ what }} <under a "{{ place }}" heading|in a "{{ place }}" section|in a part headed "{{ place }}">'
on_slide:
  - '{{ what }} on <a|a separate|a new|its own> slide <titled|called|headed|named> "{{ place }}"'
  - '{{ what }} on a slide <with the title|whose title is|under the title> "{{ place }}"'
  - '{{ what }} on <a|its own> "{{ place }}" slide'
  - '{{ what }} <filling|as> a slide <titled|headed> "{{ place }}"'
summary_lines:
  - The summary <needs|has|takes> two columns, Metric and Value, and <rows|lines|entries> for {{ lines }}.
  - <For|In> the summary, <use|have> the <columns|headings> Metric and Value, with <a row each|one line apiece> for {{ lines }}.
  - The summary is <just|only> a <small|short> table, headed Metric and Value, <giving|showing|listing> {{ lines }}.
  - <All I need|What I want|What belongs> in the summary is {{ lines }}, <under the headings|in columns called> Metric and Value.
  - <Set|Lay> the summary out <in columns headed|with the column names> Metric and Value, <covering|and report> {{ lines }}.
  - <List|Give|Put> {{ lines }} in the summary, <one per row|a row for each>, <beneath|below> a Metric and a Value heading.
summary_of:
  - The summary <is for|covers|goes with> {{ table }} <only|alone>.
  - <Only|Just> {{ table }} <needs summarising|gets a summary|is summarised>.
  - <Its figures|Those figures|These metrics> all <relate to|come from|describe> {{ table }}.
  - That summary <is about|belongs with> {{ table }}, not the other <one|table>.
summary_scope:
  - <Work the summary out|Do the summary> before you <trim|shorten|cut> the table, so that it covers all the {{ nouns }} in scope<|, whatever their figures>.
  - The summary should <cover|take in|reflect> all the {{ nouns }} in scope, <including|even> <any|those> whose figures keep them out of the table.
  - <Base|Build> the summary on <all the|the full list of> {{ nouns }} in scope, <before the table is cut down|not just the rows that make the cut>.
  - The table is <only|just> a <shortlist|selection>, but the summary <is for|counts> every one of the {{ nouns }} in scope.
no_additions:
  - <Don't add|Please don't add|Avoid adding> anything <else|more|further> to <the|that> file.
  - <Nothing else|No other material|Nothing more> <should go into|belongs in> <that|the> file.
  - <That's all the file needs|The file needs no more than that>, so <please add nothing more|stop there>.
  - <Apart from that|Otherwise|Beyond those additions>, <leave the file alone|the file should stay just as it is>.
values_only:
  - <Enter|Use|Type in> <plain|actual|fixed> <values|numbers>, <not|rather than|and no> formulas.
  - <No formulas, please|Keep it free of formulas|Avoid formulas>; <the file gets imported elsewhere|they don't survive our import|my viewer can't calculate them>.
  - The cells <should|must|need to> <hold|contain> <the numbers themselves|finished values>, <not|never> formulas.
  - I'd like <values only|just the results> in <the cells|there>, <with no|without any> formulas.
workbook:
  - <Save|Create|Make|Start> a <workbook|spreadsheet|new workbook> <called|named> {{ path }}, with {{ parts }}.
  - <I'd like|I need|Please give me> a <spreadsheet|workbook>, {{ path }}, <that has|containing|holding> {{ parts }}.
  - <Create|Set up> {{ path }} <in the workspace|as a new file> and <put|place|enter> {{ parts }}.
  - In a <new|fresh> <workbook|spreadsheet>, {{ path }}, <put|place|set out> {{ parts }}.
  - A <spreadsheet|workbook> <would be best|suits this|will do>. <Name|Call> it {{ path }} and <put|have> {{ parts }}.
  - <The deliverable is|The result goes in|All this ends up in> {{ path }}, <with|which should have> {{ parts }}.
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
  - <Write|Prepare|Produce|Put together> a <short|brief> {{ kind }}, {{ path }}, <with|containing> {{ parts }}.
  - <I'd like it|I need it|Let me have it> as a {{ kind }} <called|named|saved as> {{ path }}, <with|that has> {{ parts }}.
  - <Please write|Write> this up in a {{ kind }} <named|called> {{ path }}, <and put|placing> {{ parts }}.
  - <Could|Can|Would> you <turn|make> it into a {{ kind }}? <Call|Name> it {{ path }} and put {{ parts }}.
  - A <short|simple|plain> {{ kind }} <will do|is enough|is what's wanted>. <Save it as|The file name is> {{ path }}, with {{ parts }}.
running_document:
  - We keep a <running|shared|rolling> document, {{ path }}. Add {{ parts }}, and <keep what's already there|leave the existing text be>.
  - <Open|Go into> {{ path }} and <add|insert> {{ parts }}, <leaving|keeping> the <existing|other|earlier> sections as they are.
  - <Others have|Colleagues have> already <written in|contributed to> {{ path }}. <Keep|Don't disturb> their parts, and add {{ parts }}.
  - This <belongs in|is a contribution to> our <existing|current> document, {{ path }}, so <add|append> {{ parts }} without changing what's there.
# `findings` always ends its phrase, as it may run to a second sentence.
findings_section:
  - Under <another|a further|a second> heading, "{{ place }}", {{ findings }}.
  - <Add|Include|Put in> a <short |>section <headed|called|titled> "{{ place }}", and <in it|there|use it to> {{ findings }}.
  - It <also needs|should also have> a "{{ place }}" <heading|section>, where you <should |>{{ findings }}.
  - <Finish|End|Close> with a <section|paragraph> <headed|under the heading> "{{ place }}", <which should|and in that> {{ findings }}.
  - For <anyone in a hurry|those who skip tables|busy readers>, <add|write> a "{{ place }}" section and {{ findings }}.
  - I'd <also like|welcome> <a few lines|a sentence or two> under the heading "{{ place }}". <They should|Use them to> {{ findings }}.
deck:
  - <Make|Build|Prepare> a <short|small> <deck|presentation>, {{ path }}, with the title slide "{{ title }}" and {{ parts }}.
  - <I'd like it|I need it> as slides, <saved as|in> {{ path }}. <Start|Open> with a title slide that <says|reads> "{{ title }}", then put {{ parts }}.
  - <Put together|Create> a few slides <as|called> {{ path }}. The title slide <should read|is|should say> "{{ title }}", followed by {{ parts }}.
  - <Could|Can> you <make|build> a presentation, {{ path }}? Use "{{ title }}" <for|on> the title slide, and <put|place> {{ parts }}.
running_deck:
  - We <already have|have> a deck <going|under way>, {{ path }}. Add {{ parts }}, and <keep|don't touch> the slides that are there.
  - <Open|Go into> {{ path }} and <add|insert> {{ parts }}, leaving the <existing|other|earlier> slides <alone|as they are>.
  - <Others|Colleagues> have <made a start on|put slides in> {{ path }}. Without <changing|editing> theirs, add {{ parts }}.
  - We're <collecting|pooling> slides in {{ path }}, so <add|append> {{ parts }} <without changing anyone else's|and leave the rest be>.
findings_slide:
  - On <one more|a separate|a final> slide, <titled|called|headed> "{{ place }}", {{ findings }}.
  - <Add|Include> a slide <called|named|with the title> "{{ place }}" <where you|and on it> {{ findings }}.
  - <Finish|End|Close> with a "{{ place }}" slide, <and use it to|which should> {{ findings }}.
  - I<'d also like| also want> a slide <headed|titled> "{{ place }}". <It should|Its job is to> {{ findings }}.
csv:
  - <Save|Export|Write out> {{ table }} as {{ path }}, with the <headings|column names> <in the first line|on top|in the first row>.
  - I <need|want> {{ table }} as a CSV file <with|that starts with> a header <row|line>. <Call|Name> it {{ path }}.
  - A plain CSV <will do|is fine|is easiest>, so <save|put> {{ table }} in {{ path }}, <header row included|headings first>.
  - <Could|Can> you <save|export> {{ table }} to {{ path }}? The first <line|row> <should be|is for> the headings.
json:
  - <Write|Save|Export> {{ table }} to {{ path }}. It should have one key, "{{ key }}", <holding|with> <a list|an array> that has an object per row, keyed by the <column names|headings>.
  - <Save|Store> {{ table }} as {{ path }}, as <a list|an array> of objects under the key "{{ key }}". <Use|Take> the headings as each object's <keys|field names>.
  - I <need|want> {{ table }} as JSON, in {{ path }}. Use a top-level key "{{ key }}" with one object <per|for each> row, and name the <fields|properties> after the columns.
  - <Put|Deliver> {{ table }} in a JSON file <called|named> {{ path }}. The rows <go|belong> in a list under "{{ key }}", each as an object keyed by <the headings|column name>.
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
  - <Put|Enter> {{ table }} in a <new|fresh> online sheet on {{ app }}, <titled|called|named> "{{ title }}", with the headings <in the first row|on top>.
  - <Share|Publish> {{ table }} on {{ app }} as an online sheet <called|named|with the title> "{{ title }}", <header row first|headings included>.
  - <Please create|Start|Set up> an online sheet "{{ title }}" on {{ app }} and <fill it with|copy in|give it> {{ table }}, <starting with|under> its headings.
  - <Could|Can> you <put|place> {{ table }} on {{ app }} as a new online sheet? <Call|Title> it "{{ title }}" and <include|keep> the header row.
refresh_sheet:
  - The online sheet "{{ title }}" on {{ app }} <still has|is showing> <last time's|outdated> rows. <Replace|Overwrite> them with {{ table }}, under the same headings.
  - <Refresh|Update|Redo> the online sheet "{{ title }}" on {{ app }} so that it <has|holds> {{ table }}, headings included, and none of the <old|previous> rows.
  - People <have bookmarked|already use|link to> the online sheet "{{ title }}" on {{ app }}, so <overwrite|replace> its old rows with {{ table }} <instead of making|rather than starting> a new one.
  - <Reuse|Stay with> the existing online sheet "{{ title }}" on {{ app }}, <swapping|exchanging> its <old|current> rows for {{ table }}. The headings stay.
wiki_page:
  - <Publish|Create|Add> a page <titled|called> "{{ title }}" in {{ app }}. Put {{ table }}, with its headings, in the page's table field, and in the <text|body> {{ findings }}.
  - <Write it up|Record it> in {{ app }} on a new page, "{{ title }}". <Keep|Enter> {{ table }} and its <headings|header row> <separate|apart> from the text, which should {{ findings }}.
  - <Post|Put> {{ table }} in {{ app }} on a page <named|headed> "{{ title }}", using the table field and <keeping|including> the headings. Add <a line or two of|some> text to {{ findings }}.
  - <Could|Can> you <add|start> a page in {{ app }} with the title "{{ title }}"? <Insert|Enter> {{ table }} as the page's own table, headings first. <In the text,|Use the text to> {{ findings }}.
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
  - <list|name|give|state> {{ picked }}{{ details }}. <Don't mention any others|Leave the rest out|No other {{ nouns }}, please|The others shouldn't appear>
  - <name|list|mention|point out|identify> <only|just> {{ picked }}{{ details }}
  - <name|list|report|spell out> {{ picked }} and <no others|none of the rest|no other {{ nouns }}>{{ details }}
  - <single out|pick out|call out> {{ picked }}{{ details }}. <Omit the rest|Say nothing of the other {{ nouns }}|Name no others|Keep it to those>
finding:
  - <name|identify|point out> {{ picked }}{{ details }}. <Don't mention any other|Leave the other {{ nouns }} out of it|No other {{ nouns }} should come up>
  - <name|mention|report|give> <only|just> {{ picked }}{{ details }}
  - <single out|pick out> {{ picked }}{{ details }}. <Please don't name|Don't bring up|Say nothing of> the others
  - <refer to|cite> {{ picked }} and no other{{ details }}
with_figure:
  - <with|putting|showing> the {{ figure }} <next to|beside|alongside|after> each<| one>
  - each <with|followed by|accompanied by> <the|the relevant> {{ figure }}
  - <giving|quoting|stating|adding> the {{ figure }} <for each|in each case|for every one>
  - <along with|together with|plus|and include> each one's {{ figure }}

# Mail. A `slot` is the `label` in angle brackets.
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
  - '{{ person }} <is waiting for this|has to act on the result|signs this off>, so <please send|write|send them> an email <with the subject|titled|headed> "{{ subject }}". <In it,|It should> {{ findings }}.'
  - <Then|Afterwards,|When that's done,> <write to|email> {{ person }}, who <asked me about this|needs it for a meeting|looks after this area>. <Use the subject|Title it|Make the subject> "{{ subject }}", and {{ findings }}.
  - I <promised|owe> {{ person }} <an update|an answer|the outcome>, so <email them|send a mail> under "{{ subject }}". The <message|body|text> should {{ findings }}.
  - <Let {{ person }} know|Tell {{ person }}|Update {{ person }}> by email<, as this is their area| as well>. The subject <should be|line is> "{{ subject }}", and <the body should|you only need to> {{ findings }}.
  - To keep {{ person }} <in the loop|informed|up to date>, <send|drop> them a <short|quick|brief> email <called|with the subject> "{{ subject }}" and {{ findings }}.
  - <Could|Can|Would> you <also |>email {{ person }}, who<'s responsible for this|'ll be following it up| asked to be kept posted>? <Use|Put> "{{ subject }}" as the subject, and {{ findings }}.
attach:
  - <Attach|Enclose> {{ path }} <as well|too|so they have the details|for reference>.
  - <Send|Include|Add> {{ path }} <as an attachment|with it, attached>.
  - <Don't forget|Remember|Be sure> to attach {{ path }}<| to that email>.
  - They'll <want|ask for|need> the <file|full picture|details> too, so attach {{ path }}.
  - <That email|The message> should <have {{ path }} attached|carry {{ path }} as an attachment>.
  - <Put|Have> {{ path }} <on it|in there> as an attachment<|, so they can see the rest|, in case they want more>.
  - <It needs|I'd like> {{ path }} attached<| too| for the detail>.
owner_subject:
  - Please <review|take a look|have a look|read|note>
  - For your <attention|information|review|records>
  - "{{ title }} <notice|alert|update|note>"
  - <Latest|Your latest|Current|New> figures
email_each:
  - <Please email|Write to|Email> {{ each }} <separately|individually|one at a time>.
  - <Write|Send> <a separate|an individual|a personal> email to {{ each }}.
  - I'd <like|also like> {{ each }} to <get|receive> <an individual email|an email of their own>.
  - <Could|Can|Would> you <email|write to> {{ each }}, <one by one|each separately>?
own_message:
  - <Use the subject|Title it|Head it> "{{ line }}", and <tell them|give|quote> their {{ figures }} without <mentioning|naming> anyone else.
  - The subject <should be|line is> "{{ line }}". <Give|State|Include> their own {{ figures }}, and nothing about <anyone else|the others>.
  - With "{{ line }}" as the subject, <let them know|pass on> their {{ figures }}, and <keep other people out of it|leave everyone else out>.
  - Each <email|message> <should have|carries|gets> the subject "{{ line }}" and is to <state|show> that person's {{ figures }}, and no one else's name or figures.
email_owners:
  - For {{ each }}, <please email|write to|send a message to> the {{ role }}<| separately| in a separate email>.
  - <Send|Write> <a separate|one|an individual> email about {{ each }} to the {{ role }} <concerned|in question>.
  - <Could|Can|Would> you <email|write to> the {{ role }} for {{ each }}? <Send|It should be|I want> one <message|email> per {{ noun }}.
  - <I'd like|We need> the {{ role }} for {{ each }} to <get|receive> an email, one <per|for every> {{ noun }}.
  - <Next|Then|After that>, <tell|notify|inform> the {{ role }} for {{ each }} by email, <taking|covering> one {{ noun }} at a time.
owner_why:
  - They'll <want to know|be wondering> <where things stand|how it came out>.
  - They <should|ought to> hear it from us <first|before anyone else>.
  - They're the ones who <will be asked about it|have to explain it|can do something about it>.
  - I don't want this to <take them by surprise|reach them second-hand|come out of the blue>.
  - They may <be able to tell us|know> <what's behind it|the reason>.
  - They'll need the <numbers|figures> before <we next meet|their own review|the month is out>.
owner_message:
  - '<Use the subject|Title each email|Head each one> "{{ line }}: {{ slot }}", and <give|state|quote> the {{ figures }} for that {{ noun }} without <mentioning|naming> any other.'
  - 'The subject <should be|line is|reads> "{{ line }}: {{ slot }}". In the <body|text>, <state|include> the {{ figures }}, and <keep|stick> to that one {{ noun }}.'
  - '<Put|Write|Have> "{{ line }}: {{ slot }}" as the subject. <Give|Tell them> that {{ noun | possessive }} {{ figures }}, and <don''t mention|leave out|say nothing of> the other {{ nouns }}.'
  - '<Keep|Limit> each <one|message> to its own {{ noun }}, with the subject "{{ line }}: {{ slot }}" and the {{ figures }} <in the body|in the text|underneath>.'
no_attachments:
  - <Don't attach|Please don't add|Avoid attaching> <anything|any files> to <these|them>.
  - <These emails|These messages|They> <should have no|go out without|don't get> attachments.
  - <No attachments|Nothing attached> <on these|for these|here>, please.
  - <Send them without|Keep them free of> <attachments|attached files>.
  - <Text only|Just the message> <will do|is what I want|for these>, <so attach nothing|with no files|without any attachment>.
  - <No file should|Nothing is to|No report may> <go with|be attached to|accompany> <them|these>.
already_sent:
  - I <may|might> have sent <one or two|some> of these myself, so <check|look at> the sent <mail|folder> and skip those.
  - If the sent <folder|mail> shows that one has <already gone out|been sent before>, don't <send it again|repeat it>.
  - <Look through|Check> the sent items <first|beforehand>, as nobody should <get|receive> the same email twice.
  - I <made a start on|began> these <the other day|yesterday>, so <skip|leave out> any that are already in the sent folder.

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
  - '{{ people }} <need to decide what to do about this|are taking this forward|have asked to review the results>, so <please book|give|book> them a {{ minutes }}-minute meeting <called|titled|named> "{{ title }}" in {{ app }}.'
  - <Please set up|Arrange|Schedule> a {{ minutes }}-minute <meeting|session|call> in {{ app }} for {{ people }}, who <look after this|own the follow-up|need to see it>. <Call|Title> it "{{ title }}".
  - I'd like {{ people }} to <talk this over|go through it together|agree next steps>. <Could|Can> you <book|reserve|block> {{ minutes }} minutes for them in {{ app }}, <with the title|under the name|as> "{{ title }}"?
  - <The follow-up falls to|The next move is up to|This now passes to> {{ people }}, so invite them to "{{ title }}", <a {{ minutes }}-minute meeting|lasting {{ minutes }} minutes>, <in|through> {{ app }}.
  - <We'll need a meeting on this|This calls for a discussion|It should be talked through>. <Create|Add|Enter> "{{ title }}" in {{ app }}, {{ minutes }} minutes long, <with {{ people }} as the attendees|and invite {{ people }}>.
  - <Can|Could> you get {{ people }} <together|round a table> to <discuss it|look at the results>? <Allow|Book|Set aside> {{ minutes }} minutes in {{ app }} and <call|name> the event "{{ title }}".
meeting_fixed:
  - <Make it|Set it for|Go for|Schedule it for> {{ day | weekday }} {{ day }} at {{ time }} {{ zone }}.
  - <We've agreed on|They can all do|The time we settled on is> {{ time }} {{ zone }} on {{ day }}.
  - It <should start|begins|is to open> at {{ time }} {{ zone }} on <{{ day | weekday }} |>{{ day }}.
  - <Put it on|Let's have it on|The date is> {{ day }}, <starting at|from|beginning at> {{ time }} {{ zone }}.
meeting_free:
  - <Take|Pick|Use> the <earliest|first> slot on {{ day }} when <they're all free|none of them is busy>, starting on the hour or half hour <from|no earlier than> 09:00 UTC.
  - It should be on {{ day | weekday }} {{ day }}, <at the first time they're all free|as soon as all of them can make it>. <Start|Begin> <on the hour or at half past|at :00 or :30>, and not before 09:00 UTC.
  - <Find|Look for> the first <gap|opening> they <share|have in common> on {{ day }}, from 09:00 UTC <onwards|on>, that <starts|begins> at a full or half hour.
  - I want it as early on {{ day }} as their <calendars|diaries> <allow|permit>. <Possible starts are|The candidates are> 09:00 UTC and every <half hour|30 minutes> after.
  - <Check|See> what they have on {{ day }} and <book|choose> the earliest time that <leaves nobody double-booked|clashes with nothing of theirs>, <counting|going> in half hours from 09:00 UTC.
meeting_zone:
  - <Bear in mind|Note|Remember> that {{ person }} <works in|is on> {{ zone }} and <doesn't start|isn't available> before 09:00 local time.
  - "{{ person }} is in {{ zone }} <at the moment|that week|these days>, so it <can't be|mustn't begin> before 09:00 there either."
  - It <also can't|can't> <begin|start> before 09:00 for {{ person }}, <whose time zone is|who is on> {{ zone }}.
  - "{{ person }} <will be dialling in from|is working from|joins from> {{ zone }}, so nothing before 09:00 <in that time zone|their time>, please."
meeting_agenda:
  - In the <description|event's description|invitation's description>, <please |>{{ findings }}.
  - The <event's|invitation's|meeting's> description <should|needs to|is there to> {{ findings }}.
  - <So that they can prepare|By way of an agenda|To save time on the day>, <use the description to|have the description> {{ findings }}.
  - They'll <want to know|wonder> what it's about, so <in the description|add a description and> {{ findings }}.
  - <Fill in|Write> a <short|brief> description <too|as well>, <where you|and in it> {{ findings }}.
slot_title: [Follow-up, Review, Check, Closer look, Deep dive, To review, Case review, Quick review]
slots:
  - "{{ person }} <is going to look into|has offered to review|will follow up on> {{ picked }}, and <needs|wants> a separate {{ minutes }}-minute event in {{ app }} for each."
  - <Please block out|Reserve|Set aside> time for {{ person }} to <review|examine|check> {{ picked }}, with one {{ minutes }}-minute event <for each|apiece> in {{ app }}.
  - I've <asked|lined up> {{ person }} to <follow up on|go through> {{ picked }}. <Book|Add> a {{ minutes }}-minute event for each one in {{ app }}.
  - In {{ app }}, <give|book> {{ person }} <a|one> {{ minutes }}-minute event to <look into|study|work on> {{ each }}.
slot_times:
  - '<Run|Book|Place> them back to back in table order from {{ time }} {{ zone }} on {{ day }}. <Title|Call|Name> each "{{ line }}: {{ slot }}" and invite <no one|nobody> else.'
  - 'The first <starts|begins> at {{ time }} {{ zone }} on {{ day }}, and the rest follow <straight on|without a break> in the table''s order. <Call|Name> each "{{ line }}: {{ slot }}", with that one person as the <attendee|only guest>.'
  - '<Name|Title> them "{{ line }}: {{ slot }}" and don''t <invite|add> anyone else. They should <follow|keep> the order of the table, with no <gaps|pauses>, starting {{ day }} at {{ time }} {{ zone }}.'
  - 'They go one <straight|directly> after another, <in table order|as ordered in the table>, beginning at {{ time }} {{ zone }} on {{ day }}. Invite <just|only> that one person, and use the title "{{ line }}: {{ slot }}".'
entries:
  - '<Put|Enter> {{ picked }} in {{ app }} as an event, {{ span }}, <titled|called> "{{ line }}: {{ slot }}". <Enter|Copy> the times as they''re shown, and <don''t invite anyone|invite nobody>.'
  - 'For {{ picked }}, <add|create> an event in {{ app }} that runs {{ span }}. <Name|Call> it "{{ line }}: {{ slot }}", with no <attendees|guests> and no time zone conversion.'
  - '<So that nothing gets booked over it|To hold the time>, <enter|block out> {{ picked }} in {{ app }}, {{ span }}, as "{{ line }}: {{ slot }}". The times go in <unchanged|as listed>, with nobody invited.'
  - 'I<''d like| need> an event in {{ app }} for {{ picked }}, {{ span }}. <Call|Title> it "{{ line }}: {{ slot }}", <keep|leave> the times as they are, and <invite no one|add no attendees>.'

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
  - I want <the team's view|people's opinion> on what to <discuss|cover> at our next meeting, so <create|make> a form <titled|called> "{{ title }}" in {{ app }}.
  - We <won't have time to go through|can't cover> everything together, so <let's vote|we'll take a poll>. <Set up|Start> a form <called|named> "{{ title }}" in {{ app }}.
  - <To help me plan|Ahead of> the next <team meeting|review>, <start|open|build> a poll in {{ app }} <called|with the title> "{{ title }}".
  - <The team|Everyone> should have a say in what we <follow up|tackle first>. <Could|Can> you <create|prepare> the form "{{ title }}" in {{ app }}?
  - <We'll put the agenda to a vote|I'd rather not set the agenda alone>, so <create|add> a <quick|short> <survey|poll>, "{{ title }}", in {{ app }}.
form_question:
  - It <needs|should have> a <required|mandatory> {{ kind }} question, "{{ question }}", whose <options|choices> are {{ picked }} (<just|only> the {{ label }} of each).
  - <Ask|Put> "{{ question }}" as a <required|compulsory> {{ kind }} question. The <options|answers on offer> are {{ picked }}, by {{ label }} <only|alone>.
  - <Add|Include> the {{ kind }} question "{{ question }}" and <make|mark> it required. <Offer|List> {{ picked }} as the options, <using|showing> only the {{ label }}.
  - <People|Respondents> <must|have to> answer one {{ kind }} question, "{{ question }}", <choosing|picking> from {{ picked }}. <Label|Word> each option with just the {{ label }}.
form_comment:
  - <Add|Include|Finish with> an optional <text|free-text> question<| too>, "{{ question }}"
  - It should <also|then> ask "{{ question }}" as free text, <not required|which can be left blank>.
  - <Follow it with|After that comes> a text question that people <can|may> skip, "{{ question }}"
  - Leave <room|space> for <comments|remarks> with an optional <text|free-text> question, "{{ question }}"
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
  - <We'll be doing this again|This will come round again|We may need this later>, so <save|add|write> a note in {{ app }} <with the subject|headed|titled> "{{ subject }}". <In it,|It should> {{ findings }}.
  - <For next time|For future reference|In case it comes up>, <keep|store|leave yourself> a note in {{ app }} under "{{ subject }}", and <have it|in the text> {{ findings }}.
  - I'll <want to refer back to|be asking you about|probably forget> this, so <put|make> a note called "{{ subject }}" in {{ app }}. <It only needs to|The note should> {{ findings }}.
  - So that <we can compare next time|you don't have to work it out again>, <record|save> it in {{ app }} as a note <named|with the subject> "{{ subject }}", <and there|where you> {{ findings }}.
  - <Please keep|Keep|I'd like> a record in {{ app }} <too|as well>. <Give the note the subject|Call the note> "{{ subject }}", and {{ findings }}.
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
  - For {{ picked }}, <please |>{{ act }}. <You can do that|That's done|The place for that is> in {{ app }}.
  - <Then|Next,|After that,> <go into|open|switch to> {{ app }} and, for {{ picked }}, {{ act }}.
  - "There's <a change to make|something to do|one action to take> in {{ app }} <too|as well>: for {{ picked }}, {{ act }}."
  - <Let's act on it straight away|We may as well act now|Please follow through> in {{ app }}. For {{ picked }}, <please |>{{ act }}.
  - <I've had the go-ahead|We've agreed|My manager has approved a plan> to <make a change in|update> {{ app }}, so for {{ picked }}, {{ act }}.
before_edits:
  - <Everything|All that|Whatever> you report should <show|use|reflect> the figures from before this <change|edit>.
  - <Do this last|Leave this until the end>, as <all the figures I've asked for|the numbers> <should be|have to be> from before the change.
  - In <everything|anything> you write up, <use|quote> the values as they <stood|were> <beforehand|until then>.
  - <Work out|Take|Collect> all your <figures|numbers> first; <I want the "before" picture throughout|don't redo them afterwards>.
