# The briefs and rules of timetables, staff changes, guides, memos and traces.
# "<a|b>" is a choice of words. A hash of the words chosen decides their split. All phrases of a rule mean the same.

# A series of meetings.
series_title:
  - <Quarterly|Annual|Operational|Business|Performance> reviews
  - <Planning|Review|Strategy|Budget> <sessions|days|series>
  - <Team|Management|Department|Leadership> <workshops|briefings>
  - <Budget|Planning|Review|Consultation> <programme|talks>
session_title:
  - "{{ topic }} <review|workshop>"
  - "{{ topic }} <briefing|discussion>"
  - "{{ topic }} <session|round table>"
  - "{{ topic }} <check-in|planning|debrief>"
schedule_why:
  - Our own meeting rooms are <being refitted|out of use|closed for repairs>, so the <next round of|coming> meetings <will have to be|must be> held in hired ones.
  - <I have to arrange|I've been asked to organise|We need to fit in> a <series|run|handful> of meetings at the business centre <next door|across the road|down the street>, <and the budget is tight|on very little money>.
  - Finance <complained about|queried|was unhappy with> what we spent on room hire last <time|quarter|year>, so I'd like <this series of meetings|the next meetings> planned <properly|with more care>.
  - I've <tried twice|spent an hour trying|given up trying> to <get these meetings into|fit these meetings around> people's <diaries|calendars>, and <something always clashes|I keep ending up with a clash>.
  - <Could|Can|Would> you <take over|sort out|work out> the timetable for our <upcoming|next set of> meetings? We're <hiring|paying for> rooms for them this time.
  - The venue <wants|needs|has asked for> our room bookings <today|by this afternoon|before it releases them to others>, and <nothing has been scheduled|I haven't scheduled a thing> yet.
schedule_here:
  - "<These are|Here are> the <meetings|sessions> <to book|that need a slot|we have to hold>:"
  - "<We need|I need|There has to be> <a slot|a time|a room> for each of <these|the following>:"
  - "<What has to be|What's still to be> <booked|arranged|fitted in>:"
  - "The <list|programme> <is as follows|looks like this|so far>:"
schedule_there:
  - The <meetings|sessions>, with their lengths and <attendees|who must come>, are <listed|set out> in {{ where }}.
  - <You'll find|I've put> <what has to be booked|the list of meetings|each meeting and its attendees> in {{ where }}.
  - For <the meetings themselves|who is meeting about what|the programme>, <see|open|look at> {{ where }}.
  - <Every meeting|Each session> that needs a slot <has a row|is described|appears> in {{ where }}.
meeting_line:
  - '"{{ title }}", {{ minutes }} minutes, <with|for|attended by> {{ people }}.'
  - '"{{ title }}" <takes|lasts|runs for> {{ minutes }} minutes and <needs|involves|is for> {{ people }}.'
  - '{{ people }} <need|want|should get> {{ minutes }} minutes for "{{ title }}".'
  - '"{{ title }}": {{ people }}, <for|meeting for|allow> {{ minutes }} minutes.'
  - '"{{ title }}" (<{{ minutes }} minutes|{{ minutes }} min>), <bringing together|to be attended by|inviting> {{ people }}.'
  - '<A|One> {{ minutes }}-minute <meeting|session> <called|titled|named> "{{ title }}", <between|for> {{ people }}.'
meeting_screen:
  - <It|This one|That one> <needs|requires> a screen.
  - They<'ll need| need| must have> a screen.
  - A screen is <needed|required|essential>.
  - <There are slides|There's a demo>, so it <needs|must have> a screen.
schedule_order:
  - '"{{ first }}" <has to|must|needs to> <come|take place|be held> before "{{ then }}".'
  - '"{{ then }}" <builds on|picks up from|depends on> "{{ first }}", so it <has to be|must be> <the later of the two|held after it>.'
  - <Make sure|See to it|It matters> that "{{ first }}" is <earlier than|over before> "{{ then }}".
  - We can't <hold|have|start> "{{ then }}" until "{{ first }}" <has happened|is done|has taken place>.
schedule_offers:
  - The <slots on offer|available slots|rooms we can have> are <in|listed in> {{ where }}.
  - The venue's <free slots|offers> and <prices|rates> are in {{ where }}.
  - <See|Check|Open> {{ where }} for the slots that we can <hire|choose from|still get>.
  - <I've copied|We have> the venue's <availability|open slots> in {{ where }}.
schedule_aim:
  - <Find|Work out|I want> the timetable that <costs least|is cheapest> <in total|overall|taken as a whole>.
  - All the meetings <must|have to> <happen|go ahead>, for the <lowest|smallest> <total|combined> <bill|room hire> that the rules allow.
  - <Of|Among> the timetables that <work|keep to the rules|fit everything in>, <pick|choose|go for> the one with the lowest total <cost|price>.
  - <Fit all the meetings in|Give each meeting a slot> so that we <pay|spend> as little as <possible|we can> <altogether|over the whole series>.
schedule_slots:
  - A slot <takes|holds|is for> one meeting, which <starts|begins> when the slot does. <Every slot is long enough for any of them|Length is no obstacle, as each slot has two hours>.
  - Each meeting <gets|has|takes> a slot <to itself|of its own> and <starts|begins> at that slot's start time. <Slots last two hours|All slots are two hours long>.
  - Slots <are two hours long|run for two hours> and <cannot be shared|are never shared>. Meetings <begin|start> at the <listed|advertised> time.
  - <No two meetings|Two meetings never> share a slot, and each <opens|begins> at the time shown for its slot. <Any of them fits in any slot|Every slot allows two hours>.
schedule_calendar:
  - <Every attendee|Everyone invited> <must|has to> be free in the calendar for the <whole|full length of the> meeting. Back to back is <fine|allowed>.
  - A meeting <may not|must not|cannot> overlap anything that one of its attendees <already has|has> in the calendar, <though it may|but it can> <touch it|directly follow or precede it>.
  - <Nobody is to be|No attendee may be> double-booked, <going by|according to> the calendar. No <gap|break> is needed between events.
  - Existing <calendar events|appointments in the calendar> <stay where they are|are not moved>, and attendees can't be in two places at once. <One thing may start as another ends|No travel time is needed|They may run back to back|Gaps aren't required>.
schedule_screen:
  - A meeting that needs a screen <can only go in|must have|requires> a <room|slot> that <has|comes with> one.
  - <Where|If|When> a screen is needed, <only|just the> rooms <with one|that have one> <will do|can be used>.
  - <Don't|Never> put a meeting that <needs|calls for> a screen in a room <without one|that lacks one>.
  - We <have no portable screen|can't bring our own screen>, so <meetings|sessions> that need one <are limited|must keep> to rooms that have one.
schedule_day_off:
  - A day off that <an attendee|someone> has <announced|reported> in {{ app }} counts as busy, <even if|whether or not> the calendar is <empty|clear>.
  - <Check|Search|Look through> {{ app }} for days <that attendees can't do|on which an attendee is out>, and <keep their meetings off|don't book them on> those days.
  - <People|Attendees> <send|mail> their days off to {{ app }}, and <not all of these|these don't always> reach the calendar. Nobody is booked on a day off.
  - If an attendee has <written to|told> {{ app }} that they're out on some day, <none of their meetings can be|their meetings must not be> on it.
schedule_daily_limit:
  - Nobody <attends|is asked to attend|sits through> more than one meeting of the series <on the same|in a single> day.
  - Two meetings of the series that <share|have in common> an attendee <go|must be|are held> on <different|separate> days.
  - <Each person has|Everyone gets> <at most|no more than> one of these meetings <a|per> day.
  - One meeting of the series <a|per> day is the <limit|most> for <any attendee|any one person>.
schedule_cost:
  - A meeting costs its slot's hourly rate <for|times> its own length, <pro rata|so 90 minutes is one and a half times the rate>.
  - We <pay|are charged> only for the <minutes|time> that a meeting <lasts|takes>, at the <slot's hourly rate|hourly rate of its slot>.
  - Hire is <billed|charged> by the minute at the <listed|slot's> hourly rate, for the length of the meeting <only|and no more>.
  - To <price|cost> a meeting, multiply its length in hours by the <rate of its slot|slot's rate>. Unused time <is free|isn't charged>.
schedule_book:
  - <Put|Enter|Book> each meeting in {{ app }} under its <exact |>title, <for its own length|ending when its minutes are up>, and invite <its attendees|the people listed for it>.
  - <Once you have the timetable|When it's worked out|After that>, <create|add> one event per meeting in {{ app }}, with its title, <length|duration> and attendees as <listed|given>.
  - <Send|Issue> the invitations from {{ app }}, one event <for each meeting|apiece>. <Keep|Use> the titles, lengths and attendees <as they are|from the list>.
  - The meetings <go|belong> in {{ app }} as separate events, each with <just its own|the listed> attendees, its title and its <stated|own> length.
schedule_listed:
  - the <code|reference> of <every|each> slot <that we're taking|you've used|we want>
  - the <codes|references> of the slots <to reserve|that you chose|in your timetable>
  - the slot <codes|references> for <our|all the> <bookings|meetings>
  - the <chosen|selected> slots, by <code|their codes|reference>
schedule_counted:
  - what the <rooms|bookings> <cost|come to> <in total|altogether>
  - the total <cost of the room hire|room hire|bill for the rooms>
  - how much we'll <pay|owe> the venue <in all|overall|altogether>
  - what the <whole series|timetable> costs <in room hire|us>

# A joiner or a leaver.
onboard_why:
  - "{{ person }} <is joining us|starts with us|joins the team> <soon|shortly|before long>, and <nothing has been set up|I'd like things ready in good time>."
  - <Could|Can|Would> you <do|handle|take care of> the onboarding for {{ person }}? <The email account exists, but that's all|So far there's only an email address>.
  - Our last new starter <spent a week locked out of everything|missed every meeting in the first week>, and I <don't want that for|want to do better by> {{ person }}.
  - <Good news|At last>, {{ person }} has <accepted our offer|signed the contract>, so <it's time for|we can get on with> the <joiner admin|onboarding>.
  - We have a new <colleague|starter|team member> to <set up|get ready for|prepare for>, {{ person }}.
offboard_why:
  - "{{ person }} <is leaving us|has resigned|is moving on>, and <the loose ends need tying up|I need the handover admin done|there's some tidying up to do>."
  - <Could|Can|Would> you <do|handle|take care of> the offboarding for {{ person }}? <I'd like it settled well before the day|It's better done early>.
  - The auditors <found|pointed out> that <leavers keep their access for months|we're slow to deal with leavers>, so let's <get it right|do it properly> for {{ person }}.
  - <Sadly|As you may have heard>, {{ person }} has <taken a job elsewhere|handed in notice|decided to retire>, so <it's time for|we need to do> the <leaver admin|offboarding>.
  - We have a <leaver|departure> to <process|deal with|prepare for>, {{ person }}.
onboard_details:
  - "{{ name | possessive }} first day is {{ day }}, and {{ partner }} <will be|has agreed to be|is down as> the mentor."
  - The <start date|first day> is {{ day }}, with {{ partner }} <as|acting as> mentor.
  - "{{ partner }} <is going to|will> mentor {{ name }}, who <starts|begins|arrives> on {{ day }}."
  - <We expect|We'll welcome> {{ name }} on {{ day }}, the first day of the contract. The mentor <is|will be> {{ partner }}.
offboard_details:
  - "{{ name | possessive }} last day is {{ day }}, and {{ partner }} <will be|has agreed to be|is down as> the successor."
  - The <last working day|final day> is {{ day }}, with {{ partner }} <as|named as> successor.
  - "{{ partner }} <is going to|will> succeed {{ name }}, whose last day <is|falls on|will be> {{ day }}."
  - <We have|We keep> {{ name }} up to and including {{ day }}. The successor <is|will be> {{ partner }}.
staff_thread:
  - '{{ sender }} <has sent|mailed> the <details|dates and names> to {{ app }} as "{{ subject }}". <Go by the latest word in that thread|Where the thread changes anything, the later message counts>.'
  - For the <particulars|details>, read <all of the|the whole> "{{ subject }}" thread from {{ sender }} in {{ app }}, <as plans can change|and use what was settled last>.
  - <What you need|The rest> is in {{ sender | possessive }} <emails|messages> headed "{{ subject }}" in {{ app }}. <Later ones override earlier ones|If they differ, take the newest>.
  - <Look in|Search> {{ app }} for "{{ subject }}" from {{ sender }}, <including|along with> any <corrections|follow-ups> that came afterwards.
onboard_meetings:
  - From the first day on, <that day included|including that day>, the joiner is <added|invited> to <every meeting|all meetings> that the mentor <attends|is in>.
  - The <joiner|new starter> <shadows|accompanies> the mentor, and so <joins the attendees of|is added to> the mentor's meetings on <or|and> after the first day.
  - <Add|Invite> the <new colleague|joiner> to each of the mentor's <meetings|calendar events> that <falls|takes place> on the start date or later.
  - <Any|Each> meeting with the mentor in it <gains|gets> the joiner as <an extra|a further> attendee, unless it is before the first day.
onboard_one_to_one:
  - <One-to-ones|Meetings of two>, <meaning|that is> events with exactly two attendees, <are an exception and stay as they are|are left alone>.
  - The <joiner|new starter> is <not|never> added to a meeting that has <just|only> two attendees.
  - <Skip|Leave out|Pass over> any event <with only two attendees|at which the mentor meets just one other person>.
  - If <a meeting has|an event lists> only two <people|attendees>, it's a one-to-one and <doesn't change|is not touched>.
onboard_confidential:
  - Joiners <stay out of|are kept out of|don't attend> meetings whose title <starts|begins> with "Confidential".
  - A meeting <marked|labelled> "Confidential" in its title <keeps|stays with> its <present|current> attendees.
  - <Nobody new is|A new starter is never> <invited|added> where the title <says|has the word> "Confidential".
  - <Don't|Do not> <extend|change> the invitation for anything <titled|headed> "Confidential".
onboard_access:
  - In the access register, <each|every> "Requested" row of the joiner's <becomes|is set to|changes to> "Active".
  - The <joiner's|new starter's> rows in the access register <go|move|are switched> from "Requested" to "Active".
  - <Grant|Approve> the access that was requested for the joiner by <setting|changing> the status of those register rows to "Active".
  - Access is <granted|switched on> by <putting|entering> "Active" in place of "Requested" in the joiner's register rows.
onboard_exception:
  - <However,|But> a request <goes|is put> "On hold" unless the mentor has an Active row for <that|the same> system, at that level or higher (Viewer, then Editor, then Owner).
  - A joiner <never gets|may not have> more than the mentor's Active access to <a|the same> system. Owner <outranks|is above> Editor, which is above Viewer. Requests beyond that <get the status|are marked> "On hold" instead.
  - <Use|Enter> "On hold" instead <where|wherever> the mentor has no Active row for the system, or only a lower one. The levels <rise|go up> from Viewer through Editor to Owner.
  - The exception is access that <exceeds|goes beyond> what the mentor has Active on that system, with Viewer lowest and Owner highest. <That|Such a row> is <set to|marked> "On hold".
offboard_meetings:
  - In <every meeting|all meetings> after the last day, the successor <takes the leaver's place|replaces the leaver>. <Meetings up to and including that day stay as they are|Earlier ones, and those on the day, don't change>.
  - <Take|Remove> the leaver <from|out of> each meeting that is later than the last day, and <add|invite> the successor if not <already there|yet invited>.
  - The leaver <keeps|still attends> meetings until the end of the last day. <After that|In later ones>, <swap in|substitute> the successor, who is listed only once.
  - <Any|Each> of the leaver's meetings from the day after the last day <onwards|on> <passes|goes> to the successor, and the leaver comes off the <attendees|invitation>.
offboard_one_to_one:
  - If such a meeting has <exactly|only|just> two attendees, it is <deleted|removed from the calendar> instead.
  - One-to-ones (two attendees) after the last day are not <handed over|passed on>. <Delete them|They are deleted>.
  - <Where|When> the leaver was to meet <just|only> one other person after leaving, <delete|remove> the event <instead|altogether>.
  - The exception is a later meeting of <only|just> two people, which <is deleted|gets deleted> <outright|and not reassigned>.
offboard_confidential:
  - If the title of such a meeting <starts|begins> with "Confidential", the leaver comes off it but <the successor is not added|nobody is added>.
  - The successor <is not|never gets> added to meetings <marked|titled> "Confidential". The leaver is <simply|just> removed from those after the last day.
  - For later meetings <headed|labelled> "Confidential", <only|just> <drop|remove> the leaver, and invite no replacement.
  - A place in a "Confidential" meeting <is not inherited|does not pass on>, so after the last day it <loses the leaver|goes ahead without the leaver> and gains nobody.
offboard_access:
  - In the access register, <each|every> Active row of the leaver's <becomes|is set to|changes to> "Closed" now.
  - The leaver's rows in the access register <go|move|are switched> from "Active" to "Closed" <straight away|at once>.
  - <End|Withdraw> the leaver's access by <setting|changing> the status of those register rows to "Closed", without waiting for the day.
  - Access is <withdrawn|ended> <today|right away>, by <putting|entering> "Closed" in place of "Active" in the leaver's register rows.
offboard_exception:
  - <However,|But> where the leaver is a system's only Active Owner, that row <gets|is given> the status "Handover" instead.
  - A system <must not|cannot> be left without an Owner. If the leaver is one and nobody else has an Active Owner row for it, <use|enter|put> "Handover" instead.
  - <Mark|Set> an Owner row of the leaver's "Handover" instead, unless <someone else|another colleague> is an Active Owner of <that|the same> system.
  - The exception is a system that the leaver owns and that has no <other|second> Active Owner. <That row|The leaver's row for it> <becomes|is set to> "Handover".
staff_calendar:
  - <Make|Do> the changes to <meetings|the meetings> <directly|yourself> in {{ app }}, <in the existing events|on the events that are there>.
  - The meetings are in {{ app }}. <Edit|Update|Change> them <there|in place> <rather than|instead of> creating new ones.
  - <Please bring|Bring|You'll need to bring> {{ app }} <into line|up to date>, <working on|by changing> the existing <events|entries>.
  - <Start with|First deal with|Go through> the <events|entries> in {{ app }}, and <don't create any new ones|add no new events>.
staff_register:
  - The access register is {{ where }}. <Change|Edit|Touch> only its Status column, and keep the rows <in order|where they are>.
  - <Then|Next,|After that,> <update|correct> the statuses in the access register, {{ where }}, <leaving|keeping> its other cells and its order <alone|as they are>.
  - For access, <open|go to|see> {{ where }}. <Nothing but statuses should change there|Only statuses change>, and no row <moves|is added, moved or removed>.
  - We <track|record> access in {{ where }}. <Enter|Put in> the new statuses there, without <re-sorting it or altering|moving rows or editing> anything else.
staff_listed:
  - the reference of <every|each> <row|register row> that <you set to|ends up as|is now> "{{ status }}"
  - the references of the <rows|entries> <marked|you've marked|that became> "{{ status }}"
  - the "{{ status }}" <rows|entries> of the register, by <reference|their references>
  - the <register|access> references that <now have|were given|got> the status "{{ status }}"
onboard_counted:
  - how many meetings the <joiner|new starter> <was added to|has been invited to>
  - how many <meetings|events> you <changed|updated>
  - the number of <meetings|calendar events> that <gained an attendee|you edited>
  - the number of <invitations|meetings> that you <extended|amended>
offboard_counted:
  - how many <meetings|events> you changed or deleted<, taken together| in all>
  - how many <meetings|calendar events> were <affected|touched>, <deleted ones included|counting deletions>
  - the <combined|total> number of <meetings|events> edited or deleted
  - the number of <meetings|events> that the leaver <is no longer in|came off>, deleted ones included

# A guide.
revise_why:
  - <Somebody|A colleague|A new starter> <quoted|passed on> <an old|a stale|an outdated> figure from our guide to {{ nouns }} <yesterday|last week|this morning>, and <I doubt it's the only one|there will be others>.
  - Our <reference|desk> guide to {{ nouns }} <hasn't been touched|has gone unchecked> <for months|since its author left|for far too long>.
  - We're about to <reprint|circulate|hand out> the guide to our {{ nouns }}, so <its figures have to be right|it needs bringing up to date first>.
  - <Could|Can|Would> you <refresh|update|go over> the guide that <the team uses|people consult> for {{ nouns }}? <Parts of it are out of date|Some of its numbers have moved on>.
  - The <regular|quarterly|scheduled> <update|revision> of our {{ noun }} guide <is due|is overdue|has come round again>.
revise_data:
  - <It's|The file is|I mean> {{ path }}, and the <current|true|live> figures for {{ columns }} are in {{ app }}.
  - <Check|Compare> what {{ path }} says about {{ columns }} <against|with> {{ app }}, which is <right|the authority|always current>.
  - <You'll find it as|It's saved as|Open> {{ path }}. <Each entry|Every section on a record> quotes {{ columns }}, <which should match|taken from> {{ app }}.
  - The figures for {{ columns }} in {{ path }} <were copied|came> from {{ app }}, <so that's where to check them|where you can see today's>.
revise_current:
  - A figure that is <given|presented|stated> as current is <replaced with|changed to> the system's <if the two differ|wherever they disagree>.
  - <Where|If|When> a sentence <quotes|gives> a present figure that the system no longer has, <put in|substitute> the system's.
  - <Every|Each> statement about <how things stand now|the present> <must|has to> <agree with|match> the system, <to the last digit|exactly>.
  - <Correct|Update|Overwrite> <out-of-date|stale> figures with the <exact|unrounded> ones from the system.
revise_history:
  - A sentence about <an earlier|a past> date is <history|a matter of record>, and <stays as it is|is never changed>.
  - <Keep|Don't touch> figures that <describe|record> <how things stood on a past date|what something was on an earlier day><, whatever the system says now|, even if it has changed since>.
  - <Historical|Past> figures, which come with the <day|date> on which they applied, <are kept|remain> as <written|they are>.
  - What the guide <reports|says> a figure was <in the past|on some earlier date> <is not updated|doesn't get corrected>.
revise_agreement:
  - A figure that is fixed by agreement <stays|is kept> until its end date has passed. After that, <it|the figure> is updated like any other, <and the rest of its sentence stays|with the date left in>.
  - <Agreed|Fixed> figures <override|take priority over> the system while the agreement runs. <Once it has ended|If it has run out>, change the figure to the system's but not the words around it.
  - <Check|Look at> the end date of any agreed figure. If it's still <ahead|to come>, leave the figure; if it's past, <replace|update> the figure alone.
  - An agreement that <is still running|has not yet expired> protects its figure. An expired one does not, <though|but> its wording and date <remain|are kept>.
revise_summary:
  - The highest figure <quoted|given> in the <opening paragraph|introduction> <must|has to> be right for the entries as revised, <not counting|leaving aside> past figures.
  - <Afterwards|Last of all>, <check|correct> the <top|highest> figure in the introduction against the revised entries, <ignoring|disregarding> historical ones.
  - The <introduction|first paragraph> <names|states> the highest of the entries' figures, history aside, so it <changes|is updated> if that does.
  - <Keep|Bring> the introduction <in step|in line> with the entries. Its highest figure <goes by|follows> what they say after the update, except about the past.
revise_fix:
  - <Edit|Correct|Update> {{ path }} <in place|itself|directly>, changing <only|nothing but> the numbers. <Every word should stay as it is|Don't reword, add or remove any text>.
  - <Make|Put> the <corrections|changes> in {{ path }} under the same name. <The wording has been approved|Legal has signed off the text>, so <swap|replace> figures and nothing else.
  - <Save|Keep> it as {{ path }}, with the new figures <in place of|where it had> the old and <no other difference|all else identical>, not even a note of the change.
  - <Only|Just the> figures <may|should> change in {{ path }}. <Work in that file|Don't make a copy>, and <add no comments or dates|leave the prose exactly as you find it>.
revise_listed:
  - the {{ id }} of <every|each> {{ noun }} whose <entry|section> you <changed|had to correct|updated>
  - the {{ nouns }} whose <entries|sections> <changed|were corrected|needed an update>, by {{ id }}
  - <every|each> {{ id }} <for which|where> you <replaced|corrected> a figure
  - the {{ id }} <for|from> each <revised|corrected|amended> entry
revise_counted:
  - how many {{ nouns }} <had|needed> their entry <changed|corrected>
  - the number of {{ nouns }} <with|that got> a <corrected|revised|new> figure
  - for how many {{ nouns }} the guide <was out of date|needed correcting|changed>
  - how many <of the|different> {{ nouns }} you <updated|corrected>

# A memo. " / " parts a title from the work, which follows "to".
tender_work:
  - Records audit / <audit|inspect|verify> <some of|a batch of|part of> our records
  - Data clean-up / <check and correct|clean up|tidy and complete> <some of|a batch of|part of> our records
  - Archive transfer / <move|transfer|migrate> <some of|a batch of|part of> our records to long-term storage
  - Compliance review / <review|examine|go through> <some of|a batch of|part of> our records for compliance
memo_why:
  - We're <hiring|bringing in|paying> an outside firm to {{ work }}, and <I have to say which|the board wants a recommendation|someone has to choose one>.
  - <Several|A number of> suppliers have <bid|quoted|offered> to {{ work }}, and <no two of them price it alike|their prices are hard to compare>.
  - <My director|The finance committee|Our head of operations> <wants|has asked for|expects> a memo on who should {{ work }}.
  - <Could|Can|Would> you <work out|tell me|establish> which supplier we should <use|engage|appoint> to {{ work }}?
  - The tender to {{ work }} <has closed|closed yesterday|is over>, so it's time to <pick a winner|decide|make a recommendation>.
memo_scope:
  - The <work|job|contract> covers {{ rows }} in {{ app }}, <each of which is|and each counts as> one record.
  - <They|The firms|All of them> charge by the record, <so count|and ours are> {{ rows }} in {{ app }}.
  - <For|To get> the <number of records|volume>, count {{ rows }} in {{ app }}.
  - The records <in question|concerned|to be handled> are {{ rows }} in {{ app }}; <I don't know how many that is|you'll have to count them>.
memo_quotes:
  - The <quotes|offers|bids> are <all in|collected in|together in> {{ path }}.
  - <You'll find|I've saved|Purchasing has put> <every quote|what they sent us|their offers> in {{ path }}.
  - <Read|Go through|See> {{ path }} for <the quotes|what each is offering|their terms>.
  - "{{ path }} <has|holds|contains> <one quote from each firm|all of the bids|the offers in full>."
memo_hunch:
  - <My guess is|I suspect|I have a feeling> that {{ supplier }} will <win|come out ahead>, but <go by the numbers|don't let that sway you>.
  - <My manager|One of the directors|A colleague> <favours|is keen on|speaks well of> {{ supplier }}, <which shouldn't count for anything|but the rules decide>.
  - "{{ supplier }} <gave the best presentation|made a good impression>, <not that it's a criterion|though that earns no points>."
  - We've <used|worked with> {{ supplier }} before, <but they get no special treatment|and they must compete like the rest>.
memo_expiry:
  - A quote whose validity has <run out|ended|lapsed> <does not qualify|is ruled out>.
  - <Only|Just the> <quotes|offers> that are still <valid|open> today <qualify|can be considered>.
  - <Rule out|Disqualify|Exclude> any <offer|bid> that <has expired|is past its expiry date>.
  - To qualify, <an offer|a bid> <must not have expired|has to be in date> <as of today|on the day of the memo>.
memo_deadline:
  - A supplier <that needs|who would take> more than {{ days }} working days <does not qualify|is ruled out>.
  - The work <must|has to> be <done|finished|delivered> in {{ days }} working days or fewer, or the <quote|bid> is out.
  - <Rule out|Disqualify|Exclude> anyone whose <turnaround|delivery time> <exceeds|is longer than> {{ days }} working days.
  - To qualify, a firm <must promise|has to offer> <completion|delivery> in at most {{ days }} working days.
memo_insurance:
  - A supplier <with|that carries> less than {{ cover }} of <insurance|liability cover> <does not qualify|is ruled out>.
  - We <require|insist on> <insurance|liability cover> of at least {{ cover }}, and <rule out|disqualify> firms that have less.
  - <Rule out|Disqualify|Exclude> <anyone|any firm> insured for <under|less than> {{ cover }}.
  - To qualify, a <bidder|firm> <must be|has to be> insured for {{ cover }} or more.
memo_revision:
  - If {{ app }} has a <revised|newer|later> rate for a supplier, it <replaces|overrides> the one in the quote.
  - <Suppliers|Bidders> may <change|revise> their rate after quoting. <Such changes|Any that did> are <reported|announced> in {{ app }}, and the new rate counts.
  - <Check|Search> {{ app }} for <rate changes|revised rates>, and <use|apply> them in place of the quoted ones.
  - A rate <passed on|recorded> in {{ app }} since the quote <takes priority|is the one to use>, with the other terms <unchanged|as quoted>.
memo_cost:
  - <Of|Among> the quotes that qualify, <recommend|choose> the one with the lowest total cost, <counting|after> every charge and reduction that it states.
  - The <contract|work|order> goes to the <cheapest|least expensive> qualifying supplier, <judged by|going by> the whole bill under its own terms.
  - <Price|Cost> each qualifying <offer|bid> in full for our number of records, <fees and all|with all its terms applied>. The lowest total wins.
  - What <decides|counts> between qualifying firms is the <final|overall> amount that we would pay, and the <lowest|smallest> is recommended.
memo_title:
  - "{{ topic }} <memo|decision memo>"
  - "{{ topic }} <recommendation|advice>"
  - "{{ topic }} supplier <choice|memo|decision>"
  - "{{ topic }} <award|tender> <note|memo>"
verdict_place: [<Recommendation|Our recommendation>, <Conclusion|Our conclusion>, <Preferred|Recommended|Chosen> supplier, <Proposed|Suggested> <award|decision>]
rejected_place: [<Ruled out|Quotes ruled out>, <Not eligible|Ineligible bids>, <Disqualified|Excluded> <offers|suppliers>, <Bids|Quotes> that <do not qualify|fail our rules>]
memo_write:
  - <Write|Draft|Prepare> a <short|brief|one-page> memo <as|called|and save it as> {{ path }}.
  - <I need|I'd like|Let me have> your <conclusion|advice|answer> as a memo, <in|saved as> {{ path }}.
  - The memo <should be|goes in|is to be> {{ path }}, <in two sections|and needs two headings>.
  - <Put|Set down|Write up> the <result|outcome|decision> in a new document, {{ path }}.
memo_verdict:
  - Under the heading "{{ place }}", <name|give> the <winner|winning supplier> and its total cost, <with|and> no other firm or <amount|figure>.
  - A section <headed|titled|called> "{{ place }}" should <say|state> <who gets the work|which firm to use> and for what total, without <mentioning|bringing in> other firms or sums.
  - <Open|Start|Begin> with a "{{ place }}" section that has <just|only> the supplier you <recommend|advise> and the total we'd pay.
  - <Keep|Limit> the section "{{ place }}" to one supplier and one <number|amount>, the <winner|best bidder> and its total cost.
memo_rejected:
  - Under "{{ place }}", <list|name> the suppliers that <don't qualify|are ruled out>, by name <only|alone>, and none that <do qualify|merely cost more>.
  - <A second|Another|The other> section, "{{ place }}", <is for|should hold> <just|only> the names of the firms that <fail a requirement|don't qualify>.
  - <Then|After that,> <add|put> the heading "{{ place }}" and the bare names of the <disqualified|ineligible> <bidders|suppliers>, and of nobody else.
  - <Follow it with|Finish with> a section "{{ place }}", naming <every|each> supplier that <doesn't qualify|is ruled out> and no other. <Reasons aren't needed|Leave out the reasons>.
memo_names:
  - <Give|Write|Spell out> <the firms'|suppliers'> names in full<| throughout|, here and in the email>.
  - <Always use|Use|Stick to> each <firm's|supplier's> full name, as <on|shown on> its quote.
  - <Don't shorten|Please don't abbreviate> the <companies'|bidders'> names<| anywhere>.
  - <Company|Supplier> names should <be complete|appear in full>, <as they do in|just as in> the quotes.
memo_listed:
  - the <name of the|full name of the> <winning|recommended|chosen> <supplier|firm>
  - <which|what> <supplier|firm> <won|you recommend|came out best>
  - the <winner's|winning bidder's|successful firm's> <name|full name>
  - who <won|gets the work|should get the order>
memo_email:
  - '{{ person }} <raises|places|signs> the order, so <email|tell> them {{ which }} in a message <titled|headed> "{{ subject }}". <Name no other bidder|Keep the other bidders out of it>.'
  - <Then|Afterwards,|Finally,> <email|write to> {{ person }} with the subject "{{ subject }}", <saying|stating> {{ which }} and <naming no other firm|mentioning none of the rest>.
  - <Please let|Let> {{ person }} know {{ which }}, by email under "{{ subject }}". <The other bids are confidential, so leave those firms out|No other supplier should be named>.
  - <Send|Drop> {{ person }} <an email|a short email> <called|titled> "{{ subject }}" that <says|tells them> {{ which }}, without <naming|a word about> the others.

# A trace.
trail_why:
  - We've <discovered|found out|just learned> that the figures in "{{ title }}" <were wrong|came from a bad export|were miscalculated>, and <other reports have been built on them|they have been copied around since>.
  - '"{{ title }}" <turns out to have|went out with> <faulty|incorrect|wrong> figures, and I need to know <how far they spread|what else is affected|where they ended up>.'
  - <Before we send out|So that we can issue> a correction to "{{ title }}", <could|can> you <trace|find|track down> the reports that <inherited|took over> its <bad|wrong> figures?
  - <An auditor|A board member|A sharp-eyed reader> <spotted|noticed|found> that the numbers in "{{ title }}" <don't add up|are wrong>, and <asked|wants to know> which other reports <depend on them|repeat them>.
  - A <formula error|broken formula|double count> <spoiled|ran through> all the figures in "{{ title }}". <We have to find|Please find> <everything|every report> that it <has fed into|has affected>.
trail_start:
  - <It's|The report is> at {{ url }}, and <every|each> report's page <links to|lists> those that cite it.
  - <Start|Begin> <at|from> {{ url }} and follow the "Cited by" links <from there|outwards|as far as they matter>.
  - <You can read it|You'll find it> on the intranet, at {{ url }}. <Citations|The reports that cite one> are <linked|listed> at the <foot|bottom> of its page.
  - Its page is {{ url }}; <the Sources section of each report|each report's note on sources> <says|explains|shows> how it used <earlier ones|the others>.
trail_reliance:
  - A report is affected if it <takes|uses|carries over> figures from the faulty <one|report>, or from another affected report.
  - <Any|Every> report whose numbers <rest on|come from|are derived from> the faulty report is affected, <and so on down the line|as is any that draws on an affected one>.
  - The error <travels|spreads|is passed on> wherever figures are <reused|taken over>, <directly or through other reports|at first hand or at any remove>. Those reports are affected.
  - <Count|Treat> a report as affected when it <relies|depends> on figures from the original or from <one that is|a report> already affected.
trail_mention:
  - Citing a report <only|merely|just> for background, <without using its figures|with no numbers taken>, <passes nothing on|does not count>.
  - A <citation|reference> that <borrows|takes> no figures <is harmless|doesn't carry the error>.
  - <Ignore|Disregard|Don't follow> <citations|references> in which no <numbers|figures> <changed hands|were used>.
  - <Mere mentions|Passing references>, or <borrowing|reusing> a layout or a definition, <don't|do not> make a report affected.
trail_recheck:
  - A report that <worked the figures out again|recalculated the figures> from the raw data is <not affected|in the clear>, <even if it began with them|whatever it started from>.
  - If the authors <replaced|superseded> the borrowed figures with their own <recount|recalculation>, the error <stops there|did not reach them>.
  - Figures that were <rebuilt|recomputed> <independently|from source> before use <don't carry the error|count as sound>.
  - <Spare|Leave out> any report that <redid|recomputed> the numbers <for itself|from scratch> <rather than trusting|instead of keeping> the cited ones.
trail_withdrawal:
  - A withdrawn report <can be affected|counts as affected> like any other, and <still passes the error on|the trail continues through it>.
  - <Withdrawal|Being withdrawn> <changes nothing|makes no difference> in the trace, <for the report or for those that used it|so keep going past such a report>.
  - <Don't stop at|Carry on through> withdrawn reports. They <belong in|are part of> their round, as are those that <relied|drew> on them in the next.
  - <Include|Keep> withdrawn reports in the rounds, and <follow|check> <what cites them|their citations> as usual.
trail_rounds:
  - Round 1 is the reports that took figures <straight|directly> from the faulty one, round 2 those that took them from round 1, and so on <until nothing new turns up|for as long as there are any>.
  - <Work|Go|Proceed> in rounds. The faulty report is round 0, and an affected report <belongs to|is in> the round after the one that it got its figures from.
  - An affected report's round is <the number of steps|how many steps> the figures <took|travelled> to reach it, so direct users are round 1. The original is <in no round|not counted>.
  - <Each|Every> round <consists of|is made up of> the reports that got their figures from the round before, <starting with|beginning at> round 1 for those that got them from the original.
trail_title:
  - "{{ topic }} <trace|trail> round"
  - "{{ topic }} <error|correction> round"
  - "{{ topic }} <search|follow-up> round"
  - "{{ topic }} <impact|knock-on|citation|tracing|inquiry|audit|check> round"
trail_notes:
  - <Save|Keep|Write> one note per round in {{ app }}, with the subject "{{ line }} 1" and so on, <listing|giving> the RP numbers of that round's affected reports and no others. <Skip|No note for> an empty round.
  - For each round that <finds anything|has affected reports>, <add|save> a note to {{ app }} <titled|headed> "{{ line }} N", N being its number. It should <hold|have> <only|just> the RP numbers of those affected in that round.
  - <So that I can retrace your steps|To show your working>, <record|log> every non-empty round in {{ app }} as its own note ("{{ line }} 1", "{{ line }} 2" and so on), with <only|nothing but> its affected reports' RP numbers.
  - <Each|Every> round with a result gets a note in {{ app }}, <named|called> "{{ line }}" plus the round's number. <Put in|List> the RP numbers of the reports affected in it, and <no other|none from elsewhere>.
trail_listed:
  - the RP number of <every|each> <affected report|report that is affected>
  - the <affected reports|reports that inherited the error>, by <RP number|their RP numbers>
  - the RP numbers of <all the|the> reports that <need correcting|the error reached>
  - <all|each of> the affected <reports' RP numbers|RP numbers>
trail_listed_current:
  - the RP number of <every|each> affected report that <hasn't been withdrawn|is still current>
  - the affected reports that are <not withdrawn|still current>, by <RP number|their RP numbers>
  - the RP numbers of <all the|the> <current|non-withdrawn> reports that the error reached
  - the RP numbers of the affected reports, <minus|except> <any withdrawn ones|those withdrawn>
trail_counted:
  - how many <reports|other reports> <are|were> affected over all rounds, not counting the original
  - the <total|combined> number of affected reports <in|across> rounds 1 and up
  - how many reports the error <reached|spread to> <in all|altogether>, whatever their status, besides the first
  - the number of reports <in|named in> <all|all of> your round notes <together|combined>
