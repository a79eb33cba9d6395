# How a brief opens and closes, and how it says which data to use and what to work out.
# "<a|b>" is a choice of words. A hash of the words chosen decides their split, and each bank needs both.
# A column's name may be singular or plural ("spend", "days taken"), so only `verb` may agree with one.

greeting:
  - <Hi|Hello|Hey><,|!>
  - <Hi|Hello|Hey> <there|again>,
  - <Morning|Good morning|Afternoon|Good afternoon><,|!>
  - <Good day|Hiya>,
sign_off:
  - <Thanks|Thank you><| so much| in advance| again| very much>,
  - <Many thanks|Thanks a lot|With thanks|Much appreciated>,
  - <Best|Best wishes|All the best|Cheers>,
  - <Kind|Best|Warm> regards,
closing:
  - <Please leave|Leave|Do leave> <everything else|the rest|all else> <as you found it|as it is|alone|untouched>.
  - Nothing <else|more|beyond this> <should be|needs to be|is to be> <changed, sent or deleted|altered|touched>.
  - <Other people use these apps|These systems are shared|Colleagues rely on the same tools>, so <don't touch|don't change|keep off> anything else.
  - <That's it|That's all|That's the lot|That covers it>. <Please don't change|Don't alter|Please don't modify|There's no need to touch> <anything else|the rest|other things>.
  - <Don't|Please don't|Resist the urge to> <tidy up|fix|improve> anything else <while you're in there|along the way|as you go>.
  - <Anything|Whatever> I haven't <mentioned|asked for|brought up> <should stay as it is|is best left alone|stays put>.
  - If you <notice|spot|come across> <other things|something else> that <could be better|might be wrong>, <leave well alone|don't act on it>.
  - <Please change|Change|Do> <only|just|no more than> what <I've asked for|is described here|this note calls for>.
  - <Keep|Limit|Confine> your <changes|edits> to <the above|what's listed here|this job>.
  - <Beyond that|Apart from this|Outside this job>, <nothing should change|make no changes|I want nothing altered>.
  - I'd <rather|prefer that> you <didn't touch|left alone|stayed away from> <whatever isn't part of this|all that I haven't named>.
  - <All other|The remaining|Any other> <records and files|data and messages|files, mail and records> <must stay|should remain|are to stay> <unchanged|as they are|intact>.
second_matter:
  - There's <a second part|another half|one more piece> to this<|, I'm afraid>.
  - <One more thing|Something else|Another question> <while you're at it|while I have you|has come up>.
  - I <need|could use|also want> a second table<| as well| on another subject>.
  - <Now for|On to|Here's> the <other half|second thing|next part|second job>.
  - <That's the first part|So much for that|That's one thing>; <here's the other|now the second|there is another>.
generic_why:
  - I've been asked for <an overview|a summary|a rundown> of {{ topic }} and <have nothing to hand|don't know where to start>.
  - We haven't <looked at|reviewed> {{ topic }} properly <for a while|this year>, and I'd like to <see where we stand|catch up>.
  - The next <team|management> meeting has {{ topic }} on the agenda, so I <need some figures|had better come prepared>.
  - <People keep|My manager keeps> asking <me |>about {{ topic }}, and I <can only guess at the answers|never have the numbers>.
  - I'm <putting together|writing|preparing> a short <update|briefing> on {{ topic }}.
  - I need a <reliable|clear|current> picture of {{ topic }} before <our next meeting|the budget round|we plan any further>.

# Which rows. `apps` may be one app or several.
scope:
  - <Please work from|Base it on|The starting point is> {{ rows }}. <You'll find them|They're|They are kept> in {{ apps }}.
  - <Could|Can|Would> you <go into|open|check> {{ apps }} and <look at|pull out|go over> {{ rows }}?
  - The <data is|records are|details are> in {{ apps }}, and <I'm interested in|what matters here is|this concerns> {{ rows }}.
  - In {{ apps }}, <please pull up|find|bring up|gather> {{ rows }}.
  - <Start|Begin> in {{ apps }}, <with|by collecting|by finding> {{ rows }}.
  - <Using|With the help of|Working from> {{ apps }}, <have a look at|examine|go through> {{ rows }}.
  - I <need|want|could do with> <some figures|a few numbers|a breakdown> from {{ apps }} <on|covering|for> {{ rows }}.
  - <Your source is|Everything comes from|Get the data from> {{ apps }}, <and the subject is|where you want|specifically> {{ rows }}.
scope_of_all:
  - <You'll find|You can get at|We keep> {{ rows }} in {{ apps }}.
  - <Could|Can|Would> you <go through|review|look over> {{ rows }} in {{ apps }}?
  - <Please take a look at|This is about|The analysis covers> {{ rows }}, <which are|held|as recorded> in {{ apps }}.
  - <Start by pulling|First fetch|Begin by taking> {{ rows }} <from|out of> {{ apps }}.
  - <Work from|Draw on|Use> {{ rows }}; <they're|you'll see them|they live> in {{ apps }}.
  - For <the data|raw material|the source>, <go to|turn to|open> {{ apps }} and <take|read> {{ rows }}.
narrowing:
  - <Only count|Only include|Consider only> <the ones|those> {{ which }}.
  - Of <those|these|them>, I <only want|just need|care only about> the ones {{ which }}.
  - <Stick|Keep|Restrict yourself> to <those|the ones> {{ which }}.
  - <Narrow|Filter|Cut> <that|it|the selection> down to <the ones|those> {{ which }}.
  - <Only|Just> <those|the ones> {{ which }} <should count|are relevant|belong in this|matter here>.
  - <Ignore|Disregard|Set aside> all <but|except> <the ones|those> {{ which }}.
  - We're <only|solely> <counting|concerned with|looking at> <the ones|those> {{ which }}.
narrowing_further:
  - <Out of|From|Among> <those|these>, <count|take|use> <only|just> the ones {{ which }}.
  - <Then|After that,> <narrow|trim|filter> it <further|again|once more> to the ones {{ which }}.
  - <Within that|Inside that group|Of what's left>, <keep|stick> to <the ones|those> {{ which }}.
  - And of <those|the remainder>, I <just want|only need> <the ones|those> {{ which }}.
on_topics:
  - about {{ topics }}
  - on {{ topics }}
  - that deal with {{ topics }}
  - that are about {{ topics }}
  - on the subject of {{ topics }}
  - that focus on {{ topics }}
  - whose main topic is {{ topics }}
  - on the topic of {{ topics }}
topic_judgement:
  - <Go by|Judge by|What counts is> what each {{ noun }} is <really|mainly> about; <a mention in passing|a stray keyword> isn't enough.
  - A search <may|can|will probably> <turn up|return> near misses, so <check|confirm> each {{ noun }}'s main subject.
  - <Skip|Drop|Pass over> any {{ noun }} that <only touches on|merely mentions|just brushes> the topic.
  - The topic <has to|must> be <the main subject of|central to> the {{ noun }}, not <just something it mentions|an aside>.
  - <Don't go by|Don't rely on> <keywords|search hits> alone, as the {{ noun }} <has to be|must be> <mainly|chiefly> about the topic.
by_month:
  - <To begin with|First|For a start>, I'd like to see how things have <moved|changed|developed> from month to month.
  - A <month-by-month|monthly> <view|series|picture> would be <a good start|most useful|the clearest>.
  - <For now|This time|At this stage>, I <just want|am after> the <monthly trend|trend over the months>.
  - Before <going into|we get to> <detail|the details>, I want to know which way the monthly figures <are heading|point>.
linked:
  - <This time|Here|For this one>, <look only at|cover just|consider only> {{ picked }}.
  - <Keep|Restrict|Confine|Limit> <this part|this one|the second table> to {{ picked }}.
  - For this <part|table>, <ignore|leave out|set aside> all {{ nouns }} <except|but> {{ picked }}.
  - <Following on from|Building on|Picking up from> the first part, <cover|take|include> only {{ picked }}.
period_before:
  - For the <previous|earlier> period, <use|take> {{ rows }}, <counted the same way|on the same terms>.
  - I'd like to <compare that with|set that against> the period before, so <do the same|repeat it> for {{ rows }}.
  - You'll need the <period before|previous period> <as well|too>, <which means|namely|that is> {{ rows }}, <under the same rules|treated alike>.
  - <For comparison|As a baseline>, <work out|calculate> the previous period <in the same way|likewise>, from {{ rows }}.
last_months:
  - in the last {{ months }}
  - in the last {{ months }} (today is {{ today }})
  - over the last {{ months }}
  - during the last {{ months }}
  - in the most recent {{ months }}
  - over the last {{ months }} (it's {{ today }} today)
  - during the most recent {{ months }}
  - in the last {{ months }} (so not this month)
in_quarter:
  - in the {{ nth }} quarter of {{ year }} ({{ first }} to {{ last }})
  - in Q{{ number }} {{ year }} ({{ first }} to {{ last }})
  - in calendar Q{{ number }} of {{ year }}
  - during Q{{ number }} {{ year }} ({{ first }} through {{ last }})
  - in the {{ first }} to {{ last }} quarter of {{ year }}
  - during the {{ nth }} quarter of {{ year }} ({{ first }} through {{ last }})
  - in Q{{ number }} of the {{ year }} calendar year
  - in the {{ nth }} calendar quarter of {{ year }}
between_days:
  - from {{ first }} <to|through|until> {{ last }} <inclusive|(inclusive)|(both days included)|(including both dates)>
  - between {{ first }} and {{ last }} <inclusive|(inclusive)|(both days included)|(counting both days)|(both ends count)>
  - from {{ first }} <up to|through to> and including {{ last }}
  - <in|during|over> the <period|stretch> {{ first }} to {{ last }} inclusive

# References. `where` ends its sentence and reads after "in"; `things` may be singular or plural.
find_in:
  - <You'll find|You should find|We keep|We've recorded> {{ things }} in {{ where }}.
  - For {{ things }}, <see|check|consult|refer to|go to> {{ where }}.
  - <Take|Please get|Read|Copy> {{ things }} from {{ where }}.
  - I <don't know|can't remember|won't quote> {{ things }} <offhand|from memory>, so <please check|look in|try> {{ where }}.
  - You'll <need|also want|have to know> {{ things }}, <which you can find|to be found|as given> in {{ where }}.
  - <The source for|The place to look for|Our reference for> {{ things }} is {{ where }}.
  - <To find|To get|When you need> {{ things }}, <look in|open|use> {{ where }}.
only_listed:
  - <Only|Just> the {{ nouns }} <listed|named|that appear> there <count|are in scope>.
  - <Ignore|Disregard|Drop> any {{ nouns }} that <aren't listed there|it doesn't mention> <altogether|from the start>.
  - We <only track|follow only> the {{ nouns }} on that list, so <ignore|forget> the <rest|others>.
  - If some {{ nouns }} are <missing|absent> from it, <leave them out|exclude them> <from the start|entirely>.
roster:
  - <Cover|Include|Look at> only the {{ nouns }} <listed|named|picked out> in {{ where }}.
  - I don't <need|want> <all the|every one of the> {{ nouns }}, <just|only> the ones <named|listed> in {{ where }}.
  - We're <only reviewing some|following a handful of|concentrating on a few> {{ nouns }} <this time|at present>, and only those count. <They're|The list is> in {{ where }}.
  - <Stick|Keep|Limit it> to the {{ nouns }} <that are listed|that appear|you see> in {{ where }}.
  - We've <already agreed|settled|decided> which {{ nouns }} to <cover|look at>, so <use|take> only the ones in {{ where }}.
  - <Ignore|Leave out> all {{ nouns }} <except|other than|apart from> those in {{ where }}.
exclusions:
  - <Before you start|First of all|At the outset>, <take out|drop|remove from the count> the {{ nouns }} <listed|named> in {{ where }}.
  - Some {{ nouns }} are <being dealt with separately|special cases|someone else's to cover>, so <drop|exclude> them <before you start|from the beginning>. <They're listed|You'll find them> in {{ where }}.
  - We've <agreed|decided> to leave <some|certain|a few> {{ nouns }} out of this <altogether|entirely>; <see|they are in> {{ where }}.
  - <A few|Several|Certain> {{ nouns }} are exempt and <shouldn't be counted|mustn't figure> anywhere. <The list is|They're named> in {{ where }}.
  - <Completely ignore|Don't count any of|Work without> the {{ nouns }} <named|listed|that appear> in {{ where }}.
buried_rule:
  - <One more|A further|Another> condition applies, and <you'll find it|it's> <listed|written down> for "{{ title }}" in {{ where }}.
  - We <also have|follow> a <house|standing> rule on what counts for this report. <Look for|See|Find> "{{ title }}" in {{ where }}.
  - <Please also apply|Remember to apply|Don't overlook> the <counting |>rule for "{{ title }}" that's <kept|recorded> in {{ where }}.
  - There's a <further|second> rule on what to include, which I <can never remember|won't risk misquoting>. It's the "{{ title }}" <line|entry> in {{ where }}.
roster_title:
  - "{{ noun }} watch list"
  - "{{ nouns }} to review"
  - "{{ nouns }} in focus"
  - "{{ nouns }} under review"
  - "{{ nouns }} to cover"
  - "{{ noun }} review list"
  - "{{ nouns }} to track"
  - "{{ nouns }} to include"
exclusions_title:
  - "{{ nouns }} to leave out"
  - "exempt {{ nouns }}"
  - "{{ noun }} exclusions"
  - "excluded {{ nouns }}"
  - "{{ nouns }} to skip"
  - "{{ noun }} exemptions"
  - "{{ nouns }} handled separately"
  - "{{ nouns }} to exclude"
  - "{{ nouns }} not counted"
  - "{{ noun }} exclusion list"
  - "{{ nouns }} out of scope"
  - "{{ nouns }} left out"
rules_title:
  - Reporting rules
  - Counting conventions
  - House rules for reports
  - Report definitions
  - What our reports count
  - Reporting standards
  - Rules for regular reports
  - Reporting conventions
settings_title:
  - "{{ title }} <guidelines|criteria|settings|guidance|policy|parameters|standards>"
  - "{{ title }} <ground|working|standing|house> rules"
  - "{{ title }} <agreed|standard> <limits|settings>"
  - "{{ title }} <review|reporting> <criteria|settings>"
cutoff_name:
  - cut-off
  - threshold
  - reporting threshold
  - agreed threshold
  - review threshold
  - agreed cut-off
  - shortlist threshold
  - reporting cut-off
top_name:
  - shortlist length
  - list size
  - agreed list length
  - shortlist size
  - row limit
  - agreed shortlist size
  - standard list length
  - agreed list size
one_of_files:
  - one of {{ paths }}
  - one of the files {{ paths }}
  - "one of these files: {{ paths }}"
  - "one of these: {{ paths }}"
  - one of the workspace files {{ paths }}
  - one of these files ({{ paths }})
  - "one of the following: {{ paths }}"
  - "one of the following files: {{ paths }}"
in_folder:
  - the {{ kind }} {{ 'files' if several else 'file' }} in the "{{ folder }}" folder
  - the workspace's "{{ folder }}" folder
  - the {{ kind }} {{ 'exports' if several else 'export' }} saved under {{ folder }}/
  - the {{ kind }} {{ 'files' if several else 'file' }} I saved to the "{{ folder }}" folder
  - the {{ kind }} {{ 'files' if several else 'file' }} under {{ folder }}/
  - the "{{ folder }}" folder of the workspace
  - the {{ kind }} {{ 'files' if several else 'file' }} I put in {{ folder }}/
  - the "{{ folder }}" folder in your workspace
on_page:
  - the intranet <post|article|notice|page> <at|published at> {{ url }}
  - the <notice|table|post|announcement> <at|published at|you'll see at> {{ url }}
  - the <table|notice|list> on <the intranet page|our intranet, at> {{ url }}
  - the <page|item> <posted|we put up> at {{ url }}
behind_page:
  - "{{ 'the pages' if several else 'one of the pages' }} <linked|reachable> from {{ url }}"
  - the intranet <section|area> <that starts at|at|under> {{ url }}
  - our <part|corner> of the intranet (<start at|begin from|the index is> {{ url }})
  - <our|the> intranet <pages|articles|posts> (<follow the links from|they're linked from> {{ url }})
at_endpoint:
  - the <JSON|data feed|JSON feed|feed> <at|served at> {{ url }}
  - our internal <API|feed|data service> <({{ url }})|at {{ url }}>
  - the <data|response|JSON> <you get from|returned by> {{ url }}
  - the API <response|output> from {{ url }}
in_email:
  - "{{ 'the emails' if several else 'an email' }} <from|sent by|written by> {{ keeper }} in {{ app }}"
  - the mail that {{ keeper }} <sent|wrote|addressed> to {{ app }}
  - "{{ keeper | possessive }} <mail|correspondence|mail on the subject> in {{ app }}"
  - the mail <we had|we received|that came in> from {{ keeper }} (<look in|check|it's in> {{ app }})
in_attachment:
  - the {{ 'attachments' if several else 'attachment' }} that {{ keeper }} sent to {{ app }}
  - "{{ 'the files' if several else 'a file' }} that {{ keeper }} emailed to {{ app }}"
  - the {{ 'files' if several else 'file' }} {{ keeper }} emailed us (look in {{ app }})
  - the {{ 'files' if several else 'file' }} attached to {{ keeper | possessive }} {{ 'emails' if several else 'email' }} in {{ app }}
  - "{{ 'the attachments' if several else 'an attachment' }} from {{ keeper }} in {{ app }}"
  - the {{ 'files' if several else 'file' }} that came into {{ app }} from {{ keeper }}
  - "{{ keeper | possessive }} email {{ 'attachments' if several else 'attachment' }} in {{ app }}"
  - the {{ 'files' if several else 'file' }} {{ keeper }} sent over by email (check {{ app }})
in_wiki:
  - the "{{ title }}" {{ 'articles' if several else 'article' }} <in|on|kept in> {{ app }}
  - '{{ app }}, <under|under the title|where it''s filed as|under the name> "{{ title }}"'
  - '{{ app }} (<search for|look for|look up|try searching for> "{{ title }}")'
  - '{{ app }}, <filed under|listed as|where the title is> "{{ title }}"'
in_online_sheet:
  - the <online|shared> {{ 'sheets' if several else 'sheet' }} <named |called |titled |>"{{ title }}" on {{ app }}
  - <the|our> "{{ title }}" <online |>{{ 'sheets' if several else 'sheet' }} <on|kept on> {{ app }}
  - the {{ 'sheets' if several else 'sheet' }} we <keep|have|share> on {{ app }} as "{{ title }}"
  - the {{ 'sheets' if several else 'sheet' }} <saved|stored> on {{ app }} under the name "{{ title }}"
in_memory:
  - '{{ app }}, saved as "{{ title }}"'
  - the "{{ title }}" {{ 'entries' if several else 'entry' }} in {{ app }}
  - '{{ app }} (you filed it as "{{ title }}")'
  - the "{{ title }}" {{ 'notes' if several else 'note' }} you saved to {{ app }}
  - the {{ 'notes' if several else 'note' }} called "{{ title }}" in {{ app }}
  - '{{ app }} (the subject {{ "starts with" if several else "is" }} "{{ title }}")'
  - the {{ 'entries' if several else 'entry' }} you made in {{ app }} under "{{ title }}"
  - '{{ app }}, under {{ "subjects that start with" if several else "the subject" }} "{{ title }}"'
in_responses:
  - the <responses|replies|answers|submissions> to <the|our> form "{{ title }}"
  - the <answers people gave|replies that came in> to the "{{ title }}" <form|questionnaire> in {{ app }}
  - '{{ app }}, among the <responses|replies|submissions> to "{{ title }}"'
  - the <answers|entries> we <collected|gathered> with the form "{{ title }}"

# The table
layout:
  - "<I need|I'd like|I want|What I'm after is> {{ table }} with <one row|a line|one line|a row> per {{ row }} and <just|only|exactly> these columns:"
  - "<Please make|Build|Draw up|Put together> {{ table }} <with a row for each|that has one line for every> {{ row }}, <using only these columns|under just these headings>:"
  - "<Set|Lay> the <results|figures|findings> out in {{ table }}, <one row|a line> per {{ row }}. <The only columns I need are|The columns are to be exactly>:"
  - "<Turn that into|From that, make|Then produce> {{ table }} in which each {{ row }} <gets|has> a row, with <the following columns and no more|nothing but these columns>:"
  - "<Give me|Let me have|Prepare> {{ table }}, <a row to each|one entry per> {{ row }}, and <keep to|don't go beyond> these <columns|headings>:"
  - "<Each|Every> {{ row }} should be one <row|line> of {{ table }}, <showing|giving|listing> <just|only> <these columns|the following>:"
layout_of_template:
  - "<I need|I'd like|I want> {{ table }} with <one row|a line> per {{ row }}. <I have a template with|My template already has> the headings, and this is what they mean:"
  - "<Please make|Build|Draw up> {{ table }} with a row for each {{ row }}, <using the columns in|following> my template. <Some notes on its headings|In case the headings aren't obvious>:"
  - "<Could|Can> you <put together|prepare> {{ table }} with one row per {{ row }}? There's a template for it, which <needs a little explaining|reads like this>:"
  - "<Each|Every> {{ row }} gets a row in {{ table }}. <You'll get the columns from|The columns are set by> my template, and here's what <goes|belongs> in them:"
layout_unexplained:
  - I need {{ table }} with one row per {{ row }}, under the headings in my template.
  - Please make {{ table }} with a row for each {{ row }}, using the columns in my template.
  - I want {{ table }} with one line per {{ row }}; my template has the headings.
  - I'd like {{ table }} with a row per {{ row }}, following my template.
  - Build {{ table }} with one row per {{ row }}. You'll get the columns from my template.
  - Could you put together {{ table }} with one row per {{ row }}? I have a template for it.
  - What I need is {{ table }} with a row for each {{ row }}, laid out as in my template.
  - Please draw up {{ table }} with one row per {{ row }}. The columns are already in my template.
only_with_rows:
  - <Skip|Leave out|Omit> any {{ noun }} <that has none of those {{ rows }}|with no {{ rows }} to count|without matching {{ rows }}>.
  - Only <include|list|show> {{ nouns }} <with|that have> at least one of <those|these> {{ rows }}.
  - <Don't add rows for|I don't need|You can ignore> {{ nouns }} <with no|that lack any> <matching|qualifying|such> {{ rows }}.
  - <There's no need for|I don't want> <a row|an empty row> where {{ noun | a }} has none of <those|these> {{ rows }}.
  - <Cover|List> only the {{ nouns }} that <come up|occur|feature> in those {{ rows }}.
only_in_both:
  - Only <include|list|keep> {{ nouns }} that have <matching|qualifying|such> {{ rows }} in both periods.
  - To <be included|get a row|appear>, {{ noun | a }} <needs|must have> <matching|qualifying> {{ rows }} in each of the two periods.
  - <Ignore|Skip|Drop> any {{ noun }} that <lacks|has no> <matching|such> {{ rows }} in one period or the other.
  - We can only <compare|judge> {{ nouns }} that <come up|appear> in both periods, so <ignore|leave out> the rest.
means_sum:
  - the <combined|summed|overall> {{ of }} <of|across|for> <those|these|all those> {{ rows }}
  - the {{ of }} <on|for> each of <those|these> {{ rows }}, <added up|added together|totalled>
  - the {{ of }} <added up|summed|totalled> <across|over> <those|the matching|these> {{ rows }}
  - <add up|total|sum> the {{ of }} <for|of|over> <those|these|the qualifying> {{ rows }}
means_mean:
  - the <mean|plain average|simple average> {{ of }} <of|across|for|over> <those|these> {{ rows }}
  - the {{ of }}<, averaged| averaged> <over|across> <those|these|the matching> {{ rows }}
  - the {{ of }} per {{ row }}, <on average|as a simple average|as a mean>
  - <a plain|a simple|an unweighted> <average|mean> of the {{ of }} <for|over> those {{ rows }}
means_min:
  - the <lowest|smallest|minimum> {{ of }} <among|across|in> those {{ rows }}
  - the <lowest|smallest> {{ of }} <for|on> <any one|a single> {{ row }}
  - the <lowest|smallest> {{ of }} of any of <those|these> {{ rows }}
  - the <minimum|smallest> {{ of }} <found|recorded> in <those|these> {{ rows }}
means_max:
  - the highest {{ of }} among those {{ rows }}
  - the largest {{ of }} for any one of those {{ rows }}
  - the highest {{ of }} on a single {{ row }}
  - the highest {{ of }} for any one {{ row }}
  - the maximum {{ of }} across those {{ rows }}
  - the largest {{ of }} among those {{ rows }}
  - the highest {{ of }} of any of those {{ rows }}
  - the highest {{ of }} across those {{ rows }}
means_count:
  - how many <of those|of these|matching|qualifying> {{ rows }} there are
  - the number of <matching|those|qualifying|such> {{ rows }}
  - a <count|tally> of <those|the matching|these|the relevant> {{ rows }}
  - <how many|the number of> {{ rows }} <you counted|are in scope|were included>
means_distinct:
  - how many <different|distinct|separate> {{ of | plural }} those {{ rows }} <have|cover|involve>
  - the number of <distinct|different|unique> {{ of | plural }} <in|among|across> those {{ rows }}
  - a <count|tally> of the {{ of | plural }} in those {{ rows }}, <each counted once|without repeats>
  - how many <different|distinct> {{ of | plural }} <appear|come up> in those {{ rows }}
means_month:
  - as YYYY-MM
  - written YYYY-MM
  - in the form YYYY-MM
  - formatted as YYYY-MM
  - year and month, as YYYY-MM
  - in YYYY-MM format
  - shown as YYYY-MM
  - written as YYYY-MM
means_current:
  - the current figure, whatever the period
  - as it stands today
  - the latest figure on record
  - today's figure, regardless of the period
  - as of today, not the end of the period
  - the current figure
  - as it is now
  - the figure as it stands now
means_topic:
  - <worded|written|spelled> <as above|as I have it above|the way I put it>
  - <which|whichever> of my topics it <falls under|belongs to>, in my <wording|words>
  - one of the topics above, <word for word|verbatim|unchanged>
  - <copied|taken> from my <list|wording> above
means_share:
  - "{{ actual }} as a percentage of the total for all the {{ nouns }} in scope{{ ', listed or not' if cut else '' }}"
  - the {{ actual }} as a percentage of the sum for all the {{ nouns }} in scope{{ ', not just those shown' if cut else '' }}
  - "{{ actual }} as a percentage of the combined figure for all the {{ nouns }} you're covering{{ ', before the list is cut' if cut else '' }}"
  - "{{ actual }} as a percentage of the overall total{{ ', which includes the ' ~ nouns ~ ' that miss the cut' if cut else ' for these ' ~ nouns }}"
  - the percentage this row makes up of {{ actual }} for all the {{ nouns }} in scope{{ ', shown or not' if cut else '' }}
  - "{{ actual }} out of the total for all the {{ nouns }} in scope{{ ' (before you shorten the list)' if cut else '' }}, in percent"
  - the {{ actual }} in percent of the sum over all the {{ nouns }} in scope{{ ', before any are cut' if cut else '' }}
  - this row's percentage of the {{ actual }} for all the {{ nouns }} in scope{{ ', even those that miss the cut' if cut else '' }}
  - "{{ actual }} expressed as a percentage of the sum over all the {{ nouns }} in scope{{ ', listed or not' if cut else '' }}"
means_previous:
  - "{{ actual }} in the previous period"
  - the same figure for the period before
  - "{{ actual }} for the period before"
  - the same figure for the previous period
  - the previous period's {{ actual }}
  - "{{ actual }} in the earlier period"
  - the equivalent for the earlier period
  - "{{ actual }} over the previous period"
means_month_before:
  - "{{ actual }} in the month before, which you'll need for the first row too"
  - the previous month's {{ actual }}, even where that month is outside the period
  - "{{ actual }} one month earlier, filled in for every row"
  - the same figure for the month before (go back one more month for the first row)
  - the figure for the month before, including for the first month
  - "{{ actual }} for the previous month; don't leave the first row blank"
  - the same figure a month earlier, so you'll need one extra month of data
  - the previous month's figure, which the first row needs as well
means_difference:
  - "{{ actual }} <minus|less> {{ other }}<|, so it can be negative|, which may be negative|, keeping any minus sign| (negative if it's under)>"
  - <subtract|take|deduct> {{ other }} from {{ actual }}<|, sign included>
  - <the difference,|just|simply> {{ actual }} <minus|less> {{ other }}
  - <worked out|calculated|defined> as {{ actual }} <minus|less> {{ other }}
means_percent_rate:
  - in percent
  - as a percentage, so 5 means 5%
  - the percentage as listed
  - as a percentage, not a fraction
  - in percent, as it's listed
  - written as a percentage (5 for 5%)
  - the percentage itself, not a decimal fraction
  - in percent, so write 5 for 5%
means_amount:
  - "{{ actual }} times {{ rate }}{{ ', divided by 100' if percent else '' }}"
  - "{{ actual }} multiplied by {{ rate }}{{ ' and divided by 100' if percent else '' }}"
  - "{{ 'that percentage of ' ~ actual if percent else rate ~ ' times ' ~ actual }}"
  - "{{ actual }} multiplied by the {{ rate }}{{ ' (as a percentage)' if percent else '' }}"
  - multiply {{ actual }} by {{ rate }}{{ ' and divide by 100' if percent else '' }}
  - the {{ rate }} {{ 'applied to' if percent else 'multiplied by' }} the {{ actual }}
  - worked out as {{ actual }} times {{ rate }}{{ ', over 100' if percent else '' }}
  - the {{ actual }} times the {{ rate }}{{ ', divided by 100' if percent else '' }}
means_status:
  - '"{{ flagged }}" <if|where|when> the gap is {{ side }} zero, <otherwise|else|and if not> "{{ otherwise }}"'
  - '"{{ otherwise }}", <unless|except where> the gap is {{ side }} zero, <in which case|which makes it> "{{ flagged }}"'
  - <write|put|enter|use> "{{ flagged }}" for a {{ sign }} gap and "{{ otherwise }}" for <any other, zero included|the rest, even at exactly zero>
  - <mark it|label it|call it> "{{ flagged }}" <if|when> the gap <comes out|is|lands> {{ side }} zero, and "{{ otherwise }}" <if not|in all other cases>
  - a gap {{ side }} zero <means|gives|counts as> "{{ flagged }}", and <anything else|any other> is "{{ otherwise }}"
means_band:
  - going by {{ actual }}, the highest band whose minimum is reached, or "{{ lowest }}" if none is
  - based on {{ actual }}; each band starts at its minimum, and anything below them all is "{{ lowest }}"
  - the band for the {{ figure }} (exactly on a minimum counts as in that band, and below the lowest is "{{ lowest }}")
  - based on the {{ figure }}; use the highest band whose minimum is met, or "{{ lowest }}" if there isn't one
  - decided by {{ actual }}, with each minimum counting as part of its band and "{{ lowest }}" for anything lower
  - look up the {{ figure }} in the bands; each runs from its minimum up, and under the lowest it's "{{ lowest }}"
  - the top band whose minimum is met by the {{ figure }}, otherwise "{{ lowest }}"
  - goes by {{ actual }}; a band includes its minimum, and anything under the lowest minimum is "{{ lowest }}"
keep_cutoff:
  - To <be listed|make the table|get a row>, {{ noun | a | possessive }} {{ figure }} <must|has to> be {{ sign }} {{ cutoff }}.
  - <Only list|Show just|Include only> <the |>{{ nouns }} whose {{ figure }} {{ verb }} {{ sign }} {{ cutoff }}.
  - I <only want|just need|want to see only> the <rows|lines> <where|in which> the {{ figure }} {{ verb }} {{ sign }} {{ cutoff }}.
  - <Keep|Retain> a row <only if|only when|just so long as> the {{ figure }} {{ verb }} {{ sign }} {{ cutoff }}.
  - <Filter|Cut|Pare> it down to the {{ nouns }} <for which|where> the {{ figure }} {{ verb }} {{ sign }} {{ cutoff }}.
keep_flagged:
  - <List|Show|Keep> <only|just> the rows that <come out as|are marked|end up> "{{ status }}".
  - I <only need to see|just want|am only interested in> the "{{ status }}" <ones|rows|cases>.
  - <Drop|Leave off|Remove> <every row|anything|any line> that isn't "{{ status }}".
  - <Filter|Cut|Reduce> <it|the table> down to the "{{ status }}" <rows|ones>.
order:
  - <Sort|Order|Rank|Arrange> <it|the rows|them|the table> by {{ metric }}, {{ first }} first.
  - <Order|Sort|List> <the rows|them|the lines> by {{ metric }}, <from|going from|running from> {{ first }} to {{ last }}.
  - <I'd like it|Have it|It should be> <sorted|ordered|ranked> <by|on> {{ metric }}, <with the {{ first }} at the top|starting with the {{ first }}>.
  - The <rows|list|table> should <go|run|read> from {{ first }} to {{ last }} <by|in terms of> {{ metric }}.
  - <Put|Place|Show> the {{ first }} {{ metric }} <at the top|first|in the first row> and <continue|carry on|go on> in order to the {{ last }}.
  - For the <order|ranking|sequence>, <use|go by> {{ metric }}, <beginning|leading|opening> with the {{ first }}.
order_each:
  - <Sort|Order> alphabetically by {{ category }}, and <within each|inside each group> by {{ metric }}, {{ first }} first.
  - <Order|Arrange|List> the rows by {{ category }} <from A to Z|alphabetically>, <then|and next> by {{ metric }} from {{ first }} to {{ last }}.
  - <Group|Gather> them by {{ category }} in <alphabetical|A to Z> order, and <sort|rank> each group <by|on> {{ metric }}, {{ first }} first.
  - <Go through|Take> each {{ category }} <alphabetically|in A to Z order>, <ranking|ordering> its rows by {{ metric }} from {{ first }} to {{ last }}.
order_months:
  - <Put|List|Keep> the months in <date|chronological|calendar> order<|, oldest first>.
  - <Start|Begin|Open> with the <earliest|oldest> month<| and work forwards>.
  - <Run|Go> from the <oldest|earliest> month to the <newest|latest>.
  - <Sort|Order it> by month, <earliest|oldest> <first|at the top>.
order_unrounded:
  - <Sort|Rank> on the <exact|full|precise> values, <before any rounding|not the rounded ones>.
  - <Some are very close|It may be tight|There are near ties>, so <rank them on|order by|compare> the unrounded figures.
  - The <order|ranking> should <follow|reflect|go by> the <unrounded|exact> <figures|numbers>.
  - If two <look the same|seem equal> once rounded, the <exact|underlying> values <decide|settle it>.
order_picks:
  - "List them in this order: {{ picks }}."
  - The rows should be {{ picks }}, in that order.
  - List {{ picks }}, in that order.
  - Put {{ picks }} in that order.
  - I'd like {{ picks }}, in that order.
  - "Order them like this: {{ picks }}."
  - Show {{ picks }}, in that order.
  - It should show {{ picks }}, in that order.
tie_break:
  - <Break|Settle|Resolve> <ties|any ties|a tie> by {{ label }}, {{ way }}.
  - <Where|If|When> two are <level|equal|tied>, <go by|order them by|fall back on> {{ label }}, {{ way }}.
  - <Ties|Equal values|Tied rows> <go|are sorted|should be listed> by {{ label }}, {{ way }}.
  - <Use|Take> the {{ label }} as <a tie-break|the second sort key>, {{ way }}.
  - <In case of a tie|For ties|Should any be equal>, <sort by|use|decide by> {{ label }}, {{ way }}.
keep_top:
  - <Keep|Show|Include|Report> <only|just> the first {{ rows }}{{ scope }}.
  - <Stop|Cut it off|End the list> after the first {{ rows }}{{ scope }}.
  - I <only need|just want|want no more than> the first {{ rows }}{{ scope }}.
  - <Cut it down|Trim it|Limit it|Shorten the list> to the first {{ rows }}{{ scope }}.
  - <Once it's sorted|After sorting|Then>, <keep|take> the first {{ rows }}{{ scope }} and <drop|discard|leave off> the rest.
keep_top_planted:
  - <Keep|Show> <only|just> the first few rows{{ scope }}; {{ setting }} <tells you|says|decides> how many.
  - <Then|After sorting,> <cut|trim|shorten> the list{{ scope }} to {{ setting }}.
  - <Keep|List|Include> as many rows{{ scope }} as {{ setting }} <allows|calls for>, <starting|counting> from the top.
  - We <only report|never show more than> the <first|top> few rows{{ scope }}, so <keep|stick> to {{ setting }}.
rounding:
  - <Present|Give|Show> {{ rules }}, <but round only at the end|rounding as the last step|with no rounding before that> (halves <round|go> up).
  - <Calculate|Work|Do the sums> with <exact|unrounded|full> <values|numbers>, then round {{ rules }}, <halves up|half up|with halves going up>.
  - <Leave|Save> the rounding <until last|for the end>, and then <take|bring|round> {{ rules }}; <a half goes up|halves round up>.
  - <As a final step|At the very end|Last of all>, round {{ rules }} (<half up|halves upwards|halves go up>).
  - <I'd like|I want|Please report> {{ rules }}, rounded half up from the <exact|precise|unrounded> <values|results>.
  - <Don't round along the way|Keep full precision while you work>; <just|simply> <present|state|write> {{ rules }}, <rounding halves up|half up>.

# The rows that follow-ups are about
picked_flagged:
  - <marked|labelled|flagged|tagged><| as> "{{ status }}"
  - <shown|showing|reported|listed> as "{{ status }}"
  - <you've|you> <marked|labelled|flagged><| as> "{{ status }}"
  - that <came out|ended up> as "{{ status }}"
picked_band:
  - banded "{{ band }}"
  - graded "{{ band }}"
  - classed as "{{ band }}"
  - rated "{{ band }}"
  - you rated "{{ band }}"
  - banded as "{{ band }}"
  - you've classed as "{{ band }}"
  - graded as "{{ band }}"
picked_all:
  - <in|shown in|listed in|included in|named in|left in> {{ table }}
  - that <made|ended up in|went into> {{ table }}
  - <you've|you> <put|listed|included> in {{ table }}
  - <appearing|with a row|with a line> in {{ table }}
picked_first:
  - the first {{ count }} {{ nouns }} <in|from|shown in|listed in|named in> {{ table }}
  - the {{ count }} {{ nouns }} at the <top|start|head> of {{ table }}
  - the {{ count }} {{ nouns }} that <come first in|top|head|open> {{ table }}
  - the {{ nouns }} <in|on> the <first|top> {{ count }} <rows|lines> of {{ table }}
picked_leaders:
  - shown first for their {{ category }} in {{ table }}
  - that appear first for each {{ category }} in {{ table }}
  - that come first under each {{ category }} in {{ table }}
  - that come first for their {{ category }} in {{ table }}
  - in the first row for each {{ category }} in {{ table }}
  - you've put first for each {{ category }} in {{ table }}
  - placed first within their {{ category }} in {{ table }}
  - shown first under each {{ category }} in {{ table }}
picked_peak:
  - the <|one |single >{{ noun }} <with|showing|that has> the {{ end }} {{ figure }} in {{ table }}
  - the {{ noun }} in {{ table }} <with|that has|that shows> the {{ end }} {{ figure }}
  - the {{ noun }} <with|having> the {{ end }} {{ figure }} <anywhere|of all those> in {{ table }}
  - whichever {{ noun }} <has|shows> the {{ end }} {{ figure }} in {{ table }}
picked_choice:
  - you chose
  - you selected
  - you picked
  - you've chosen
  - you settled on
  - you've picked
  - you went for
  - you've selected

# Choices
choose:
  - "In {{ apps }}, <look at|go through|consider> {{ rows }} and <choose|pick|select> {{ picks }}, <so that|such that|making sure that>:"
  - "<Please go through|Search|Look among> {{ rows }} and <pick|find me> {{ picks }}. They're all in {{ apps }}. <The conditions are|It only works if|I need to be sure that>:"
  - "<Could|Can> you <check|search> {{ apps }} for {{ rows }}, and <pick|settle on> {{ picks }}? <Please make sure that|It's essential that>:"
  - "<Have a look|Look> in {{ apps }} at {{ rows }}. I <need|want> {{ picks }}, <on these conditions|subject to the following|within these limits>:"
objective:
  - <Of|Among|Out of> the options that <work|fit|qualify>, <take|pick|choose> the one with the {{ end }} {{ aim }}.
  - If <there's more than one way to do it|several options fit|you have a choice>, <I want|go for|aim for> the {{ end }} {{ aim }}.
  - <Within those limits|As long as all that holds|Beyond that>, <what matters is|the goal is|I'm after> the {{ end }} <possible |>{{ aim }}.
  - The {{ end }} {{ aim }} <decides|settles it|wins> <between|among> <workable|valid> <options|combinations>.
