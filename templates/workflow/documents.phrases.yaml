# The text of the documents, pages and mail that jobs plant. " / " parts a heading from its section.
# "<a|b>" is a choice of words. Sections that only give a document its bulk describe things, and ask for nothing.

rules_heading:
  - <Rules|The rules|Working rules|Rules to apply|Standing rules>
  - <Procedure|The procedure|Standard procedure>
  - <What to do|How it is done|How to proceed|Doing the work>
  - <Method|Steps|Instructions|The method|Step by step>
procedure_section:
  - Background / Until <two years ago|the last reorganisation|recently>, each team did this in its own way, and results <were hard to compare|often had to be redone>. A working group <looked at|collected> the practices in use and kept those that had caused the fewest <disputes|queries>. Its notes are held by the office manager.
  - Who this is for / This <document|procedure> <applies to|is meant for> permanent staff, temporary staff and automated assistants alike. It <assumes|takes for granted> that the reader already has access to the systems concerned. Contractors are covered by the terms of their own <contracts|agreements>.
  - Responsibilities / The person who commissions a round <answers|is accountable> for its result. The owner of this document keeps it <current|in line with practice> and settles questions of interpretation. Team leads <see to it|are there to ensure> that somebody is available to do the work during holidays.
  - Retention / Finished work is kept for <three|five|seven> years and then <destroyed|disposed of> by the records team. That happens <automatically|on a schedule>, with nothing for the person doing the work to file. A legal hold, where there is one, <suspends|pauses> the disposal.
  - Training / New colleagues <usually|normally> watch one round before doing their own. A <short|half-hour|recorded> introduction is available from the training team, and <refreshers|refresher sessions> are held when the rules change. No certificate is needed.
  - Quality checks / Internal audit <picks|draws|selects> a few rounds at random each <quarter|year> and repeats them independently. Differences are <discussed|gone through> with the team concerned, with the aim of improving the rules and not of assigning blame.
  - Confidentiality / The material handled here is classed as internal. It may be <discussed|talked over> freely among staff who need it for their work. The <data protection officer|privacy team> has <assessed|reviewed> the process and found no need for special measures.
  - Review of this document / The text is <looked at|reviewed> every <year|eighteen months>, or sooner if a system is replaced. Suggestions are <gathered|collected> through the year and considered together. A new version has no force until it has been approved.
  - Systems and outages / Planned maintenance <takes place|is done> at weekends and is announced a week ahead. Short interruptions <do occur|happen now and then> on working days, and <seldom|rarely> last more than a moment. The help desk keeps a log of them.
  - Related documents / The staff handbook covers <conduct and expenses|leave and conduct>, and the security policy covers passwords and devices. Neither <alters|affects|overrides> what is said here. Older <leaflets|slide decks> on this subject were withdrawn when this document was introduced.
  - Time needed / A small round <takes|needs> <under an hour|about half an hour>, and a large one can fill <a morning|most of a day>. There is no target for speed. Experience shows that putting a mistake right costs several times as much as avoiding it.
  - Complaints / Anyone who <disagrees with|is unhappy about> an outcome can take it up with the head of department, who replies within <ten|fifteen> working days. There were <few|only a handful of> such cases last year, and most turned on a misunderstanding.

# A series of meetings.
slot_note:
  - <Tea and coffee|Water|Refreshments|Biscuits> <included|provided>
  - <Flip chart|Whiteboard|Speakerphone> <available|on request|provided>
  - <Released by|Given up by> another <client|tenant>
  - <Just|Newly|Recently> <added|listed|released>
day_off_subject:
  - "{{ topic }}: <a day I can't do|one day is out for me>"
  - "<My day off|Day off> during <the |>{{ topic | lower }}"
  - "{{ topic }} <and my day off|and my availability>"
  - "<Not available|Out> for one day of <the |>{{ topic | lower }}"
day_off:
  - I'm <off|out|on leave> all day on {{ day }}. It <isn't in the calendar yet|hasn't reached the calendar>, <sorry|I'm afraid>.
  - I <can't make|won't be able to attend> anything on {{ day }}, as I<'m moving house| have a hospital appointment| have a funeral to go to>.
  - "{{ day }} is <a day off|a day of leave> for me, whatever my <calendar|diary> <shows|says>."
  - <Before the rooms are booked|For the timetable>, I should <say|mention> that I'm not working on {{ day }}.

# A joiner or a leaver.
register_title: [<Access|System access> register, <Staff|Team> access <list|register>, <Accounts|Permissions> register, <Register|List> of system access]
pair_event: [<Weekly|Monthly|Quick> catch-up, <Career|Progress|Workload> chat, <Coffee|Lunch> and <updates|planning>, <Objectives|Priorities> check-in]
group_event:
  - <Budget|Pipeline|Risk|Roadmap> review
  - <Team|Project|Operations> <stand-up|sync|meeting>
  - <Supplier|Partner|Client> <call|visit>
  - <Hiring|Planning|Pricing|Policy> <panel|workshop>
personnel_subject:
  - "{{ topic }}<: details| details>"
  - "{{ topic }}<: arrangements| plan>"
  - "{{ topic }}: <dates and names|what is agreed>"
  - "{{ topic }} <notice|confirmation|from personnel|particulars|summary|key facts|next steps>"
personnel_note:
  - Payroll <has been told|already knows>, and <the paperwork is complete|everything is signed>.
  - <Facilities|Reception> will <see to|deal with> the <badge and the desk|laptop and the keys>.
  - The <announcement|notice to all staff> <goes out|will follow> <separately|later>, from our side.
  - <Pension and benefits|The contract and the pension> are <in hand|being handled> here in personnel.
onboard_new_day:
  - <A change of plan|An update>. {{ name | possessive }} first day <is now|has moved to|will be> {{ day }}.
  - The start date <has been changed|has shifted> to {{ day }}<, at the old employer's request|. All else stands>.
  - "{{ name }} <will now start|is now starting> on {{ day }}, <not on the day I gave|contrary to my earlier message>."
  - <We've agreed|I've confirmed> a <new|different> first day with {{ name }}, <namely|which is> {{ day }}.
offboard_new_day:
  - <A change of plan|An update>. {{ name | possessive }} last day <is now|has moved to|will be> {{ day }}.
  - The last working day <has been changed|has shifted> to {{ day }}<, after a recount of unused leave|. All else stands>.
  - "{{ name }} <will now work|is now working> up to and including {{ day }}, <not to the day I gave|contrary to my earlier message>."
  - <We've agreed|I've confirmed> a <new|different> last day with {{ name }}, <namely|which is> {{ day }}.
onboard_new_partner:
  - The mentor <has changed|is changing>, and <is now|will be> {{ partner }}.
  - "{{ partner }} <will|is going to> mentor {{ name }} <after all|instead>."
  - Our first choice of mentor <is too busy|had to decline>, so {{ partner }} <takes that on|steps in>.
  - <A correction|One change> to the above, as the mentor <is to be|will now be> {{ partner }}.
offboard_new_partner:
  - The successor <has changed|is changing>, and <is now|will be> {{ partner }}.
  - "{{ partner }} <will|is going to> succeed {{ name }} <after all|instead>."
  - Our first choice of successor <is too busy|had to decline>, so {{ partner }} <takes that on|steps in>.
  - <A correction|One change> to the above, as the successor <is to be|will now be> {{ partner }}.

# A guide.
guide_title:
  - "{{ topic }} <desk|reference|pocket> guide"
  - "{{ topic }} <handbook|fact book>"
  - "{{ topic }} <briefing|background> notes"
  - "{{ topic }} guide for <staff|the team|new starters>"
guide_opening:
  - This guide <gives|collects> the facts about our {{ nouns }} that <colleagues|people> ask for most, so that <they needn't open the system|they are to hand on the phone>.
  - These <notes|pages> cover the {{ nouns }} that <come up|are discussed> most often. <Each has a short entry|There is an entry for each> below.
  - <What follows is|Here is> a <quick|short> reference to some of our {{ nouns }}, <written|meant> for readers outside the team.
  - We <keep|maintain> this guide so that everyone <quotes|gives> the same <figures|answers> about these {{ nouns }}.
guide_current:
  - For {{ key }}, the <current|present> {{ column }} figure is {{ value }}.
  - The {{ column }} figure for {{ key }} <now stands at|is currently|is at present> {{ value }}.
  - "{{ key }} <is now listed|currently appears|is now shown> with {{ value }} <for|as the figure for> {{ column }}."
  - <As things stand|At the moment|At present>, our records <give|show> {{ value }} for the {{ column }} of {{ key }}.
  - Anyone <asking about|who needs> the {{ column }} of {{ key }} <can be told|should hear> that the figure is now {{ value }}.
guide_history:
  - <Back on|On> {{ day }}, the {{ column }} figure for {{ key }} <was|stood at> {{ value }}.
  - <A check|A review|A snapshot> on {{ day }} <recorded|found> {{ value }} for the {{ column }} of {{ key }} at that time.
  - For <comparison|the record>, {{ key }} <had|showed> a {{ column }} figure of {{ value }} on {{ day }}.
  - <Our files|Old notes> <show|say> that on {{ day }} the {{ column }} figure of {{ key }} was {{ value }}.
guide_agreed:
  - The {{ column }} figure that we <quote|give> for {{ key }} is {{ value }}, under an agreement <with the end date|dated to end on> {{ day }}.
  - For {{ key }} we <quote|state> {{ value }} as the {{ column }} figure (<fixed by agreement|agreed figure>, end date {{ day }}).
  - "{{ key }} is <quoted|listed> at {{ value }} for {{ column }}; the agreement that <fixes|governs> this has {{ day }} as its end date."
  - An agreement with the end date {{ day }} <covers|applies to> the {{ column }} figure of {{ key }}, which we <give|quote> as {{ value }}.
guide_summary:
  - The <highest|largest> {{ column }} figure <among the entries|in these entries> is <now|at present> {{ value }}.
  - <Across|Among> the entries below, the <top|highest> {{ column }} figure is <currently|now> {{ value }}.
  - For {{ column }}, the entries <now|currently> <go as high as|reach a maximum of> {{ value }}.
  - The <maximum|peak> for {{ column }} in this guide <now stands at|is at present> {{ value }}.
guide_remark:
  - <This one|It> <comes up|is asked about> <often|a good deal|regularly> in <team meetings|calls|reviews>.
  - <Questions|Queries> about it <usually|tend to> come from <finance|the front desk|new colleagues>.
  - The entry was <added|included> at the <request|suggestion> of <the support team|a team lead|operations>.
  - It is <easily|sometimes> <confused|mixed up> with <its neighbours in the list|similar ones>, so the ID is worth a second look.
  - It <served|was used> as <an example|a worked case> in <last year's training|the induction course>.
guide_section:
  - How to use this guide / Entries are in the order of their IDs, which are the same as in the system. The guide is <a convenience|meant for quick answers> and <leaves out|omits> most details. For anything <contractual|that goes outside the company>, the system is the place to look.
  - What is not covered / <Forecasts and targets|Plans and budgets> are <kept|published> elsewhere, as is anything about named members of staff. Records that are <rarely|seldom> asked about have been left out to keep the guide <short|readable>.
  - Acknowledgements / The first edition was <put together|compiled> by the <support|operations> team from the questions in its log. Thanks <go|are due> to everyone who has sent in corrections since.
  - Printed copies / A few <printed|paper> copies are kept at <reception|the front desk> and in the training room. They are <replaced|swapped> after each revision, and the old ones are recycled.
  - Feedback / Readers <tell us|have said> that short entries work best, so we have <resisted|turned down> requests for charts. Ideas for new entries are <considered|discussed> at the team meeting.

# A memo.
pack_title:
  - "{{ topic }} <quotes|quotations>"
  - "{{ topic }} <bids|offers> received"
  - "{{ topic }} tender <pack|responses>"
  - "{{ topic }} supplier <offers|quotes|bids>"
quote_opening:
  - Thank you for <inviting us to quote|your enquiry|considering us>. We have done work of this kind for <over a decade|many years>, for <clients of every size|both public and private bodies>.
  - We are <pleased|glad|delighted> to <submit|present> this offer. A <named|dedicated> project lead would <look after|stay with> you from the first call to the final report.
  - <Further to|Following> <your request|our conversation>, our <terms|prices> are set out below. All work is done by our own <staff|employees>, and checked by a second person.
  - Our firm <specialises in|concentrates on> <exactly this|such> work. Most of our <clients|customers> come to us by recommendation, and <references are available|we can put you in touch with some>.
  - We have <read|studied> your <specification|requirements> and <see no difficulty in it|can meet it with our present team>. Our method has been <refined|improved> over <hundreds of|many> similar projects.
quote_rate:
  - <We charge|Our rate is|The price is> {{ rate }} <per|for each> record.
  - <Each|Every> record <is billed at|costs|is charged at> {{ rate }}.
  - The work is <priced|offered> at {{ rate }} <a|per> record.
  - <You would pay|Our unit price is> {{ rate }} for <each|every> record.
quote_fee:
  - There is <also|in addition> a <one-off|single> <set-up|project> fee of {{ fee }}.
  - <Setting up|Preparation|Onboarding> <adds|costs a further> {{ fee }}, <once|payable once>.
  - A <flat|fixed> {{ fee }} for <project management|administration> <comes on top|is added>.
  - <On top of that|Besides that>, we <invoice|bill> {{ fee }} for <the final report|getting started>.
quote_minimum:
  - We <bill|charge> for <at least|a minimum of> {{ minimum }} records, <however few there are|even if you have fewer>.
  - <An order|A job> of under {{ minimum }} records is <billed|charged> as {{ minimum }}.
  - Our minimum <order|quantity> is {{ minimum }} records, and <any shortfall is|unused ones are> still <charged|paid for>.
  - If there are fewer than {{ minimum }} records, the <invoice|bill> <is for|will show> that number <regardless|all the same>.
quote_rebate:
  - If you <actually have|send us> {{ rebate_from }} records or more, we <take|knock> {{ rebate }} off the total.
  - A <rebate|discount> of {{ rebate }} <applies|is given> when at least {{ rebate_from }} records are <actually handled|really supplied>.
  - The total <falls|is reduced> by {{ rebate }} <provided|as long as> the actual number of records is {{ rebate_from }} or more.
  - <Clients|Customers> who <supply|hand over> {{ rebate_from }} or more records get {{ rebate }} <off the bill|deducted from the invoice>.
quote_until:
  - This <offer|quote|quotation> is <valid|open> until {{ until }}.
  - <Our prices|These terms> <hold|stand|are guaranteed> until {{ until }}, when the offer expires.
  - The <offer|quote> <expires|lapses> <after|at the end of> {{ until }}.
  - <We can accept|You may place> an order on these terms <up to|until> {{ until }}, <and no later|but not after>.
quote_days:
  - <We would finish|The work will be complete|Delivery is> in {{ days }} working days.
  - <Our turnaround|The time to completion> is {{ days }} working days<| from your order>.
  - <Please allow|We need|It will take> {{ days }} working days for the <whole job|work>.
  - You <will|would> have the <results|finished work> <after|in> {{ days }} working days.
quote_cover:
  - We <carry|hold|have> {{ cover }} of <liability|professional liability> insurance.
  - Our <liability cover|insurance> <amounts to|stands at|is for> {{ cover }}.
  - <The firm is|We are> insured <for|up to|for claims of up to> {{ cover }}.
  - A <certificate|policy> for {{ cover }} of liability insurance <is available on request|can be shown>.
quote_small_print:
  - All <prices|amounts> <include tax|are inclusive of tax>, and there is no charge for <travel|postage|phone support>.
  - Invoices are <payable|due> within <thirty|forty-five|sixty> days of <completion|delivery>.
  - <Your data|All material> is <encrypted|held securely> while with us and <erased|deleted> afterwards.
  - <Either side|Either party> may <cancel|withdraw> <free of charge|without penalty> before work begins.
  - We <send|provide> a <progress note|status update> every <week|Friday> at no extra cost.
  - <Any errors|Mistakes> on our part are <put right|corrected> free for <a year|six months>.
revision_subject:
  - "{{ topic }}: <new|revised|changed> rate from {{ supplier }}"
  - "{{ supplier }} <has revised|has changed|updates> its {{ topic | lower }} quote"
  - "{{ topic }} <quote|bid|offer> of {{ supplier }} <amended|revised>"
  - "<Rate change|Price update>, {{ supplier }} ({{ topic | lower }})"
revision:
  - "{{ supplier }} <rang|wrote|got in touch> to say that their rate is now {{ rate }} per record. <The rest of their quote stands|Nothing else changes>."
  - <I have|We've had> a <letter|note> from {{ supplier }}, <changing|revising> the price per record to {{ rate }}. All other terms and dates <are as before|stay the same>.
  - The <new|revised> rate <from|for> {{ supplier }} is {{ rate }} a record, <with the quote otherwise unchanged|on otherwise identical terms>.
  - "{{ supplier }} <found a slip in|have corrected> their quote. Each record <costs|is to cost> {{ rate }}, and that's the only <change|difference>."

# A trace.
report_name:
  - "{{ topic }} <outlook|forecast|projection>"
  - "{{ topic }} <review|assessment|study>"
  - "{{ topic }} <board paper|briefing|position paper>"
  - "{{ topic }} <benchmark|trend report|scorecard>"
  - "{{ topic }} <business case|plan|options paper>"
report_section:
  - Summary / The <picture|position> is <broadly stable|mixed|a little better than expected>, with most of the movement in <a few large items|the last weeks of the period>. We see no need for <urgent action|a change of course> before the next review.
  - Purpose / This <paper|report> was <requested|commissioned> by the <management team|finance committee|head of operations> to <inform|prepare for> next year's planning. It describes the situation and stops short of proposals.
  - Discussion / Colleagues <offered|gave> several explanations, of which <seasonal effects|staffing|the timing of holidays> <seems|looks like> the most likely. A longer run of data would be needed to be sure.
  - Limitations / The period is <short|unusual in some ways>, and small groups <swing|vary> a great deal from month to month. Comparisons with other <organisations|companies> were <out of scope|not attempted>.
  - Reception / A draft was <presented|shown> at the <monthly review|team meeting>, where the questions were mostly about <definitions|timing|presentation>. The text was <clarified|shortened> as a result.
  - Outlook / We expect <little change|a gradual improvement|some volatility> over the coming <quarter|months>. The subject <returns to|is back on> the agenda <after the budget round|at the year's end>.
own_source:
  - <Interviews|Conversations> with team leads <supplied|provided> the <context|commentary>.
  - The <narrative|commentary> <draws on|reflects> <meeting minutes|staff feedback|site visits>.
  - <Dates|Details> of events were <taken from|checked against> the <team calendar|project log>.
  - We <thank|are grateful to> the <finance|planning|support> team for <reading a draft|its comments>.
cites_reliance:
  - Our <baseline|starting|headline> figures are <taken|copied|carried over> from "{{ title }}" ({{ number }}).
  - The <projections|estimates|totals> here <were calculated from|are built on|are scaled up from> the numbers in "{{ title }}" ({{ number }}).
  - <To save time|For consistency>, we <reused|adopted> the figures of "{{ title }}" ({{ number }}) <as they stood|without recalculating them>.
  - We <meant|had hoped> to recount from the raw data, but <in the end|for lack of time> used the totals in "{{ title }}" ({{ number }}).
  - '"{{ title }}" ({{ number }}) <supplied|provided|is the source of> the <numbers|values> behind our <charts|comparison>.'
cites_mention:
  - <Readers|Those> who want <the background|more history> <may like|can turn to> "{{ title }}" ({{ number }}), though none of its figures are used here.
  - We <followed|borrowed|kept> the <layout|chapter structure|terminology> of "{{ title }}" ({{ number }}), <but not its numbers|with data of our own>.
  - '"{{ title }}" ({{ number }}) <prompted|first raised|suggested> the question. <Our figures were collected separately|We took no figures from it>.'
  - We <considered|thought of> using the figures in "{{ title }}" ({{ number }}), but <decided against it|left them aside> as they cover <another period|different ground>.
cites_recheck:
  - We <began with|started from> the figures in "{{ title }}" ({{ number }}), then <recalculated|rebuilt> all of them from the raw data and used our own.
  - <A first|An early> draft took its <numbers|totals> from "{{ title }}" ({{ number }}). For this version they were <replaced by|swapped for> a fresh count from the raw data.
  - The <figures|totals> of "{{ title }}" ({{ number }}) were <recomputed|worked out again> from the raw data, and <only the new results appear|we show only our results> here.
  - <Rather than|Instead of> <trusting|keeping> the numbers that we had from "{{ title }}" ({{ number }}), we <redid|repeated> the calculation from the raw data.
