# How a brief opens and closes, and how it says which data to use and what to work out.
# Every fourth phrase of a bank is for eval. Add phrases at the end, so that none changes sides.

greeting: ["Hi,", "Hello,", "Morning,", "Hi there,", "Good morning,", "Hello again,", "Hey,", "Morning again,"]
sign_off: ["Thanks,", "Many thanks,", "Thank you,", "Much obliged,", "Cheers,", "Best,", "Thanks a lot,", "With thanks,"]
closing:
  - Please leave everything else as you found it.
  - That's all; nothing else should be changed, sent or deleted.
  - Other people use these files and apps too, so don't touch anything beyond this.
  - Apart from the above, nothing needs changing, so please don't.
  - Don't tidy up or alter anything else while you're in there.
  - Whatever was there before should still be there when you finish.
  - No need to do anything beyond this, and please don't remove anything.
  - Keep to what I've asked for here and leave the rest untouched.
second_matter:
  - There's a second part to this.
  - One more thing while you're at it.
  - I need a second table as well.
  - That isn't quite everything.
  - Now for the other half.
  - I have a second question too.
  - Another matter has come up as well.
  - There is one further piece of work.
generic_why:
  - I've been asked for an overview of {{ topic }} and have nothing to hand.
  - We haven't looked at {{ topic }} properly for a while, and I'd like to see where we stand.
  - The next team meeting has {{ topic }} on the agenda, so I need some figures.
  - Questions about {{ topic }} keep coming my way and I can only guess at the answers.
  - It's time for our regular look at {{ topic }}.
  - My manager wants to understand {{ topic }} a little better.
  - I'm putting together a short update on {{ topic }}.
  - Nobody seems to have a clear picture of {{ topic }} at the moment.

# Which rows
scope:
  - Work from {{ rows }}, which you'll find in {{ apps }}.
  - Please go through {{ rows }}, using {{ apps }}.
  - The data is in {{ apps }}. What counts here is {{ rows }}.
  - Everything you need on this is recorded in {{ apps }}; look at {{ rows }}.
  - In {{ apps }}, pull up {{ rows }}.
  - Start in {{ apps }} with {{ rows }}.
  - I'm interested in {{ rows }}. They are in {{ apps }}.
  - The basis for this job is {{ rows }}, as recorded in {{ apps }}.
scope_of_all:
  - You'll find {{ rows }} in {{ apps }}.
  - Use {{ apps }}, which is where we keep {{ rows }}.
  - "{{ rows }} are all in {{ apps }}."
  - For {{ rows }}, go to {{ apps }}.
  - We hold {{ rows }} in {{ apps }}.
  - Get {{ rows }} from {{ apps }}.
  - The source for {{ rows }} is {{ apps }}.
  - You can look up {{ rows }} in {{ apps }}.
on_topics:
  - that are about {{ topics }}
  - whose subject is {{ topics }}
  - that deal with {{ topics }}
  - whose main topic is {{ topics }}
topic_judgement:
  - Go by what each {{ noun }} is really about; a mention in passing doesn't count.
  - A search may turn up near misses, so check that the topic is the main subject of each {{ noun }}.
  - Skip any {{ noun }} that only touches on the topic.
  - A passing mention isn't enough, since the {{ noun }} has to be chiefly about that topic.
linked:
  - This time I only care about {{ picked }}.
  - Keep this part to {{ picked }}.
  - Narrow it down to {{ picked }}, and ignore the other {{ nouns }}.
  - For this one, the only {{ nouns }} that matter are {{ picked }}.
period_before:
  - For comparison, do the same for those {{ period }}.
  - Set them against the period before, meaning those {{ period }}.
  - The previous period is the one {{ period }}, on the same terms.
  - I also want the same figure for the period just before ({{ period }}).
last_months:
  - in the last {{ months }} (today is {{ today }})
  - in the {{ months }} before today, {{ today }}
  - during the most recent {{ months }} (it's {{ today }} now)
  - over the last {{ months }} that ended before {{ today }}
in_quarter:
  - in the {{ nth }} quarter of {{ year }} ({{ first }} to {{ last }})
  - in Q{{ number }} {{ year }} (the start of {{ first }} to the end of {{ last }})
  - in calendar Q{{ number }} of {{ year }}
  - during the {{ nth }} calendar quarter of {{ year }}
between_days:
  - from {{ first }} to {{ last }} inclusive
  - between {{ first }} and {{ last }} (both days included)
  - on or after {{ first }} but no later than {{ last }}
  - from the start of {{ first }} to the end of {{ last }}
  - in the period from {{ first }} through {{ last }}
  - between {{ first }} and {{ last }} inclusive
  - from {{ first }} up to and including {{ last }}
  - no earlier than {{ first }} and no later than {{ last }}

# References
find_in:
  - You'll find {{ things }} in {{ where }}.
  - For {{ things }}, see {{ where }}.
  - Take {{ things }} from {{ where }}.
  - We keep {{ things }} in {{ where }}.
  - Look up {{ things }} in {{ where }}.
  - I don't know {{ things }} by heart, so please check {{ where }}.
  - Get {{ things }} from {{ where }}.
  - The place to look for {{ things }} is {{ where }}.
only_listed:
  - Only the {{ nouns }} listed there count.
  - Ignore any {{ nouns }} that it doesn't list.
  - It doesn't cover all {{ nouns }}; leave the others out.
  - Where {{ nouns }} are missing from it, they are out of scope.
roster:
  - Cover only the {{ nouns }} listed in {{ where }}.
  - I don't need all {{ nouns }}, just the ones named in {{ where }}.
  - The {{ nouns }} to look at are listed in {{ where }}; ignore the rest.
  - Stick to the {{ nouns }} that appear in {{ where }}.
  - We're following a handful of {{ nouns }}, and only those count. They're in {{ where }}.
  - Limit it to the {{ nouns }} on the list in {{ where }}.
  - Which {{ nouns }} to include has already been decided, in {{ where }}.
  - Only some {{ nouns }} are in scope, and you can see which in {{ where }}.
exclusions:
  - Leave out entirely the {{ nouns }} listed in {{ where }}.
  - Some {{ nouns }} are being dealt with separately, so drop them before you start. They're listed in {{ where }}.
  - The {{ nouns }} named in {{ where }} are already taken care of and don't count anywhere.
  - Before anything else, rule out the {{ nouns }} that are listed in {{ where }}.
  - A few {{ nouns }} are exempt and shouldn't figure at all; see {{ where }}.
  - First take out any {{ nouns }} on the exclusion list in {{ where }}.
  - We've agreed to set aside the {{ nouns }} in {{ where }}, so treat them as if they weren't there.
  - None of this applies to the {{ nouns }} on the list in {{ where }}, so exclude them from the outset.
buried_rule:
  - One more condition applies to this report. It is the "{{ title }}" entry in {{ where }}.
  - We have a house rule on which of them count; look for "{{ title }}" in {{ where }}.
  - Not all of them qualify, so apply the rule for "{{ title }}" that is written down in {{ where }}.
  - There is also a standing rule for "{{ title }}", which you must follow. See {{ where }}.
roster_title: ["{{ noun }} watch list", "{{ nouns }} to review", "{{ nouns }} in focus", "{{ noun }} shortlist"]
exclusions_title: ["{{ nouns }} to leave out", "exempt {{ nouns }}", "{{ noun }} exclusions", "{{ nouns }} set aside"]
rules_title:
  - Reporting rules
  - Counting conventions
  - House rules for reports
  - Report definitions
settings_title: ["{{ title }} guidelines", "{{ title }} criteria", "{{ title }} ground rules", "{{ title }} parameters"]
cutoff_name: [cut-off, threshold, reporting threshold, qualifying level]
top_name: [shortlist length, list size, number of places, row limit]
one_of_files:
  - whichever of {{ paths }} is in force
  - the valid one of {{ paths }}
  - just one of {{ paths }}
  - the current version among {{ paths }}
in_folder:
  - the {{ kind }} {{ 'files' if several else 'file' }} in the {{ folder }} folder
  - the workspace's {{ folder }} folder (as {{ kind }})
  - the {{ kind }} {{ 'exports' if several else 'export' }} saved under {{ folder }}/
  - "{{ 'some' if several else 'a' }} {{ kind }} {{ 'files' if several else 'file' }} that I dropped into {{ folder }}/"
on_page:
  - the page at {{ url }}
  - the intranet page {{ url }}
  - the web page {{ url }}
  - our intranet, at {{ url }}
behind_page:
  - "{{ 'pages' if several else 'a page' }} linked from {{ url }}"
  - the intranet (start at {{ url }})
  - "{{ 'some' if several else 'one' }} of the pages listed at {{ url }}"
  - the intranet section at {{ url }}
at_endpoint:
  - the JSON served at {{ url }}
  - the data feed at {{ url }}
  - our internal API ({{ url }})
  - the endpoint {{ url }}
in_email:
  - "{{ 'emails' if several else 'an email' }} from {{ keeper }} in {{ app }}"
  - what {{ keeper }} sent to {{ app }}
  - "{{ keeper | possessive }} {{ 'messages' if several else 'message' }} in {{ app }}"
  - the mail that {{ keeper }} sent round (it's in {{ app }})
in_attachment:
  - the {{ 'attachments' if several else 'attachment' }} that {{ keeper }} sent to {{ app }}
  - "{{ 'files' if several else 'a file' }} that {{ keeper }} emailed to {{ app }}"
  - what {{ keeper }} sent as an attachment (see {{ app }})
  - the {{ 'files' if several else 'file' }} attached to {{ keeper | possessive }} mail in {{ app }}
in_wiki:
  - the "{{ title }}" {{ 'pages' if several else 'page' }} of {{ app }}
  - '{{ app }}, under "{{ title }}"'
  - '{{ app }} (search for "{{ title }}")'
  - what {{ app }} has on "{{ title }}"
in_online_sheet:
  - the online {{ 'sheets' if several else 'sheet' }} "{{ title }}" on {{ app }}
  - the "{{ title }}" {{ 'sheets' if several else 'sheet' }} on {{ app }}
  - '{{ app }}, in the online {{ "sheets" if several else "sheet" }} named "{{ title }}"'
  - the shared {{ 'sheets' if several else 'sheet' }} called "{{ title }}" (on {{ app }})
in_memory:
  - '{{ app }} from last time, under "{{ title }}"'
  - the "{{ title }}" {{ 'entries' if several else 'entry' }} in {{ app }}
  - '{{ app }} (you filed it as "{{ title }}")'
  - what you saved to {{ app }} as "{{ title }}"
in_responses:
  - the responses to the form "{{ title }}"
  - the answers people gave to the "{{ title }}" form in {{ app }}
  - the submissions to "{{ title }}" in {{ app }}
  - the replies collected by the form called "{{ title }}"
several_editions:
  - There's more than one version about; use the most recently approved one.
  - It has been revised, and the names of the versions mean little. The one approved last is the one in force.
  - Mind the versions, as only the latest approved one is valid.
  - Several versions exist, so check which was approved most recently and go by that.
  - Older versions are still lying around. Use whichever was approved last.
  - Check the status of each version, and rely on the newest that has been approved.
  - Don't trust the version labels; the latest approval decides which one applies.
  - Of the versions there, the right one is the last to have been approved.
dated_rows:
  - Some values have changed over time, so use the ones in force today.
  - Past and future values are listed too. Apply whichever is in force today.
  - Each value has a start date; take the latest one that has started by today.
  - Where a figure has been entered more than once, I want the value that is in force today.
corrections_by_mail:
  - "{{ keeper.name }} ({{ keeper.email }}) owns those figures and sometimes corrects them by email, so check {{ app }}. Nobody else can change them."
  - I think {{ keeper.name }} ({{ keeper.email }}) has since sent a correction to {{ app }}. {{ keeper.given_name | possessive }} latest word is final, whatever others suggest.
  - Any amendment that {{ keeper.name }} ({{ keeper.email }}) has mailed to {{ app }} overrides it, but no one else's does.
  - Look in {{ app }} for later changes to the figures as well. Only those from {{ keeper.name }} ({{ keeper.email }}) are official, and the newest wins.

# The table
each_with_rows:
  - "{{ noun }} that has any of those {{ rows }}"
  - "{{ noun }} that occurs in those {{ rows }}"
  - "{{ noun }} found among those {{ rows }}"
  - "{{ noun }} represented in those {{ rows }}"
  - "{{ noun }} with at least one of those {{ rows }}"
  - "{{ noun }} that appears in those {{ rows }}"
  - "{{ noun }} seen in those {{ rows }}"
  - "{{ noun }} that has some of those {{ rows }}"
each_in_both:
  - "{{ noun }} that has such {{ rows }} in both periods"
  - "{{ noun }} that occurs in both periods"
  - "{{ noun }} found in this period and in the previous one"
  - "{{ noun }} represented in each of the two periods"
layout:
  - "I need {{ table }} with one row per {{ row }}, and just these columns:"
  - "Make {{ table }} that has a row for each {{ row }}, with exactly these columns:"
  - "What I'm after is {{ table }} with one line per {{ row }} and no columns but these:"
  - "The result should be {{ table }} in which each row is one {{ row }}. Its columns, and it needs no others, are:"
  - "Build {{ table }} with one row for every {{ row }}. The only columns I need are:"
  - "From that, draw up {{ table }}, one row per {{ row }}, under exactly these headings:"
  - "Please work out {{ table }} with a row per {{ row }} and these columns only:"
  - "Lay out {{ table }} with a line for each {{ row }}, using these headings and no more:"
layout_of_template:
  - "I need {{ table }} with one row per {{ row }}, under the headings in my template. This is what they mean:"
  - "Make {{ table }} that has a row for each {{ row }}. My template has the columns; these are the ones that need explaining:"
  - "I want {{ table }} with one line per {{ row }}. Its headings are already in my template, and I read them like this:"
  - "The result is {{ table }} with a row per {{ row }}, whose columns my template sets. A note on them:"
layout_unexplained:
  - I need {{ table }} with one row per {{ row }}, under the headings in my template.
  - Make {{ table }} that has a row for each {{ row }} and the columns of my template.
  - I want {{ table }} with one line per {{ row }}; my template has its headings.
  - The result is {{ table }} with a row per {{ row }}, whose columns my template sets.
means_sum:
  - the {{ of }} of those {{ rows }}, added up
  - the sum of the {{ of }} over those {{ rows }}
  - add up the {{ of }} of those {{ rows }}
  - the {{ of }} summed across those {{ rows }}
  - the combined {{ of }} of those {{ rows }}
  - the {{ of }} of all those {{ rows }} together
  - the sum of the {{ of }} in those {{ rows }}
  - the {{ of }} of those {{ rows }}, summed
means_mean:
  - the mean {{ of }} of those {{ rows }}
  - the plain average of the {{ of }} over those {{ rows }}
  - the {{ of }}, averaged over those {{ rows }}
  - the arithmetic mean of the {{ of }} across those {{ rows }}
means_min:
  - the lowest "{{ of }}" figure among those {{ rows }}
  - the smallest value that "{{ of }}" has in those {{ rows }}
  - the minimum of "{{ of }}" over those {{ rows }}
  - the lowest value of "{{ of }}" in any of those {{ rows }}
means_max:
  - the highest "{{ of }}" figure among those {{ rows }}
  - the largest value that "{{ of }}" has in those {{ rows }}
  - the maximum of "{{ of }}" over those {{ rows }}
  - the highest value of "{{ of }}" in any of those {{ rows }}
means_count:
  - how many of those {{ rows }} there are
  - the number of such {{ rows }}
  - a count of those {{ rows }}
  - a tally of such {{ rows }}
  - the count of such {{ rows }}
  - those {{ rows }}, counted
  - the number of those {{ rows }}
  - how many such {{ rows }} there were
means_distinct:
  - how many different values of {{ of }} those {{ rows }} have
  - the number of distinct {{ of }} values in those {{ rows }}
  - a count of the {{ of }} in those {{ rows }}, each one once
  - the number of unique {{ of }} values among those {{ rows }}
means_month: [as YYYY-MM, written YYYY-MM, in the form YYYY-MM, "year and month, as YYYY-MM"]
means_topic: [worded as above, as I wrote it above, one of the topics above, in my words from above]
means_share:
  - its {{ actual }} as a percentage of the total for all {{ nouns }} in scope{{ ', listed or not' if cut else '' }}
  - "{{ actual }} in percent of the total over the {{ nouns }} in scope{{ ', before the list is cut' if cut else '' }}"
  - its percentage of the combined {{ actual }} of all {{ nouns }} in scope{{ ', not just those shown' if cut else '' }}
  - 100 times {{ actual }}, divided by the total across the {{ nouns }} in scope{{ ', shown or not' if cut else '' }}
means_previous:
  - "{{ actual }} in the previous period"
  - the same figure as {{ actual }}, one period earlier
  - "{{ actual }} for the period before"
  - what {{ actual }} was in the earlier period
means_month_before:
  - "{{ actual }} in the month before, which you'll need for the first row too"
  - the previous month's {{ actual }}, even where that month is outside the period
  - "{{ actual }} one month earlier, filled in for every row"
  - what {{ actual }} was a month before; the first month has one as well
means_difference:
  - "{{ actual }} minus {{ other }}"
  - "{{ actual }} less {{ other }}, so it can be negative"
  - subtract {{ other }} from {{ actual }}
  - "{{ other }} taken away from {{ actual }}, keeping the sign"
  - the difference, {{ actual }} minus {{ other }}
  - how far {{ actual }} is above {{ other }}, negative if below
  - "{{ actual }} less {{ other }}"
  - "{{ actual }} minus {{ other }}, with its sign"
means_percent_rate: [in percent, "as a percentage, so 5 means 5%", the percentage as listed, a number of percent]
means_amount:
  - "{{ rate }} {{ 'percent of' if percent else 'times' }} {{ actual }}"
  - "{{ actual }} multiplied by {{ rate }}{{ ' and divided by 100' if percent else '' }}"
  - "{{ actual }} times {{ rate }}{{ ', over 100' if percent else '' }}"
  - the product of {{ actual }} and {{ rate }}{{ ', divided by 100' if percent else '' }}
means_status:
  - '"{{ flagged }}" if {{ actual }} is strictly {{ side }} {{ expected }}, otherwise "{{ otherwise }}"'
  - '"{{ flagged }}" where {{ actual }} is {{ side }} {{ expected }}, and "{{ otherwise }}" in every other case, equal values included'
  - '"{{ otherwise }}", unless {{ actual }} is strictly {{ side }} {{ expected }}, which makes it "{{ flagged }}"'
  - either "{{ flagged }}", for {{ actual }} {{ side }} {{ expected }} and not merely equal, or else "{{ otherwise }}"
  - '"{{ flagged }}" when {{ actual }} is strictly {{ side }} {{ expected }}, else "{{ otherwise }}"'
  - write "{{ flagged }}" if {{ actual }} is {{ side }} {{ expected }}, and "{{ otherwise }}" if not (a tie is "{{ otherwise }}")
  - '"{{ flagged }}" or "{{ otherwise }}"; it is "{{ flagged }}" only with {{ actual }} strictly {{ side }} {{ expected }}'
  - '"{{ flagged }}" for {{ actual }} strictly {{ side }} {{ expected }}, and "{{ otherwise }}" for the rest'
means_band:
  - the highest band whose minimum its {{ actual }} reaches, or "{{ lowest }}" if it reaches none
  - by {{ actual }}; a band includes its minimum, and anything under all of them is "{{ lowest }}"
  - where {{ actual }} falls, counting each minimum as inside its band; below the lowest minimum write "{{ lowest }}"
  - '"{{ lowest }}" unless {{ actual }} is at or above a listed minimum, in which case the highest such band'
keep_cutoff:
  - Keep only the rows with {{ measure }} of {{ sign }} {{ cutoff }}.
  - A row belongs in it only if it has {{ measure }} of {{ sign }} {{ cutoff }}.
  - List just those that show {{ sign }} {{ cutoff }} under {{ measure }}.
  - To make the list, a row needs {{ sign }} {{ cutoff }} in the {{ measure }} column.
keep_flagged:
  - List only the rows that come out as "{{ status }}".
  - I only need to see the "{{ status }}" ones.
  - Drop every row that isn't "{{ status }}".
  - The table is just for those marked "{{ status }}".
  - Keep just the rows marked "{{ status }}".
  - Filter it down to the "{{ status }}" rows.
  - Anything other than "{{ status }}" can be left off.
  - Only rows that are "{{ status }}" need to appear.
order:
  - Sort by {{ metric }}, {{ first }} first.
  - Order the rows by {{ metric }} from {{ first }} to {{ last }}.
  - Put the {{ first }} {{ metric }} at the top and the {{ last }} at the bottom.
  - It should run from the {{ first }} {{ metric }} to the {{ last }}.
  - Rank them on {{ metric }}, starting with the {{ first }}.
  - Start with the {{ first }} value of {{ metric }} and work towards the {{ last }}.
  - Have it sorted on {{ metric }}, {{ first }} to {{ last }}.
  - Arrange the rows so that the {{ metric }} column goes from {{ first }} to {{ last }}.
order_each:
  - Sort alphabetically by {{ category }}, and within each by {{ metric }}, {{ first }} first.
  - Order the rows by {{ category }} from A to Z, then by {{ metric }} from {{ first }} to {{ last }}.
  - Group them by {{ category }} in alphabetical order, with the {{ first }} {{ metric }} leading each group.
  - "{{ category }} comes first in the sort (A to Z), and {{ metric }} second ({{ first }} to {{ last }})."
order_months:
  - Put the months in calendar order.
  - Start with the earliest month.
  - Run from the oldest month to the newest.
  - The months go in chronological order.
order_unrounded:
  - Sort on the exact values, before any rounding.
  - Some are very close, so rank them unrounded.
  - The order goes by the unrounded figures.
  - Settle the order before you round.
order_picks:
  - "List them in this order: {{ picks }}."
  - The rows go {{ picks }}, in that order.
  - Keep the order {{ picks }}.
  - From the top, the rows are {{ picks }}.
tie_break:
  - Break ties by {{ label }}, {{ way }}.
  - Where two are level, go by {{ label }}, {{ way }}.
  - Rows with equal values go by {{ label }}, {{ way }}.
  - In a tie, {{ label }} decides ({{ way }}).
  - Ties go by {{ label }}, {{ way }}.
  - If that leaves a tie, sort on {{ label }}, {{ way }}.
  - Use {{ label }} as the tie-break, {{ way }}.
  - Any that are equal should be ordered by {{ label }}, {{ way }}.
keep_top:
  - Keep only the first {{ rows }}{{ scope }}.
  - Stop after the first {{ rows }}{{ scope }}.
  - I need just the top {{ rows }}{{ scope }}.
  - Cut it down to the first {{ rows }}{{ scope }}.
  - Only the top {{ rows }}{{ scope }} should stay.
  - Leave off everything after the first {{ rows }}{{ scope }}.
  - Show no more than the first {{ rows }}{{ scope }}.
  - The first {{ rows }}{{ scope }} will do, so drop the rest.
keep_top_planted:
  - Keep as many rows from the top{{ scope }} as {{ setting }} allows.
  - Then cut the rows{{ scope }} down to {{ setting }}.
  - How many rows{{ scope }} stay in is set by {{ setting }}.
  - Counting from the top{{ scope }}, stop when you reach {{ setting }}.
rounding:
  - Round {{ rules }}, at the end only and with halves rounded up.
  - Calculate with exact values, then round {{ rules }} (halves go up).
  - When you write the figures down, and not before, round {{ rules }}, halves up.
  - Don't round as you go; in the result give {{ rules }}, rounding halves up.
  - Show {{ rules }}, rounding halves up and only as the last step.
  - As a final step, round {{ rules }}; a half rounds up.
  - I'd like {{ rules }}, rounded half up from the exact values.
  - Keep full precision until the end, then take {{ rules }}, with halves going up.

# The rows that follow-ups are about
picked_flagged:
  - marked "{{ status }}"
  - shown as "{{ status }}"
  - labelled "{{ status }}"
  - coming out as "{{ status }}"
picked_band:
  - in the {{ band }} band
  - banded "{{ band }}"
  - classed as "{{ band }}"
  - rated "{{ band }}"
picked_all:
  - in {{ table }}
  - that made {{ table }}
  - listed in {{ table }}
  - shown in {{ table }}
picked_first:
  - the first {{ count }} {{ nouns }} in {{ table }}
  - the {{ count }} {{ nouns }} at the top of {{ table }}
  - the {{ nouns }} in the first {{ count }} rows of {{ table }}
  - the {{ count }} {{ nouns }} that head {{ table }}
picked_leaders:
  - the {{ nouns }} that come first for their {{ category }} in {{ table }}
  - the {{ nouns }} that lead their {{ category }} in {{ table }}
  - the {{ nouns }} listed first under each {{ category }} in {{ table }}
  - the {{ nouns }} that top their own {{ category }} in {{ table }}
picked_term:
  - notable
  - key
  - highlighted
  - spotlight
  - selected
  - headline
  - focus
  - featured
picked_definition:
  - I'll call {{ meant }} the {{ term }}.
  - Below, "{{ term }}" means {{ meant }}.
  - The {{ term }} are {{ meant }}.
  - When I say {{ term }}, I mean {{ meant }}.
  - Let's call {{ meant }} the {{ term }}.
  - From here on, the {{ term }} are {{ meant }}.
  - By {{ term }} I mean {{ meant }}.
  - Treat {{ meant }} as the {{ term }}.
picked_peak:
  - the {{ noun }} with the {{ end }} {{ metric }} in {{ table }}
  - the {{ noun }} whose {{ metric }} is {{ end }} in {{ table }}
  - the one {{ noun }} in {{ table }} with the {{ end }} {{ metric }}
  - whichever {{ noun }} has the {{ end }} {{ metric }} in {{ table }}
picked_choice:
  - you chose
  - you selected
  - you picked
  - you settled on

# Choices
choose:
  - "From {{ rows }} in {{ apps }}, choose {{ picks }}, so that:"
  - "Look through {{ rows }} in {{ apps }} and pick {{ picks }}. All of this has to hold:"
  - "You'll find {{ rows }} in {{ apps }}. I need {{ picks }}, on these conditions:"
  - "Using {{ apps }}, select from {{ rows }} {{ picks }}. The requirements are:"
objective:
  - Of the options that work, take the one with the {{ end }} {{ aim }}.
  - If several ways fit, I want the {{ end }} {{ aim }}.
  - Within those limits, go for the {{ end }} {{ aim }}.
  - Among whatever qualifies, the {{ end }} {{ aim }} wins.
