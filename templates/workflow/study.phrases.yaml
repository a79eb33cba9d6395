# How a brief opens and closes, and how it says which data to use and what to work out.
# A hash of a phrase's words decides its split, and each bank needs both.
# A column's name may be singular or plural ("spend", "days taken"), so only `verb` may agree with one.

greeting:
  - Hi,
  - Hello,
  - Morning,
  - Hi there,
  - Good morning,
  - Hello again,
  - Hey,
  - Hello there,
  - Hi again,
  - Morning!
  - Hi!
  - Hey there,
sign_off:
  - Thanks,
  - Many thanks,
  - Thank you,
  - Thanks so much,
  - Cheers,
  - Best,
  - Thanks a lot,
  - Best wishes,
  - Kind regards,
  - Thanks in advance,
  - All the best,
  - Thanks for your help,
closing:
  - Please leave everything else as you found it.
  - Nothing else should be changed, sent or deleted.
  - Other people use these apps, so don't touch anything else.
  - That's it. Please don't change anything else.
  - Don't tidy up or change anything else while you're in there.
  - Everything else should stay exactly as it is.
  - Please don't change or delete anything else.
  - Please leave everything else alone.
  - Leave anything I haven't mentioned as it is.
  - Please don't touch anything else, even if it looks wrong.
  - No other changes, please.
  - Please change only what I've asked for.
second_matter:
  - There's a second part to this.
  - One more thing while you're at it.
  - I need a second table as well.
  - I have a second job for you too.
  - Now for the other half.
  - I have another question as well.
  - Something else has come up too.
  - On to the second thing.
  - Here's the second part.
  - While I have you, there's something else.
  - That's the first part; here's the other.
  - There's one more table I need.
generic_why:
  - I've been asked for an overview of {{ topic }} and have nothing to hand.
  - We haven't looked at {{ topic }} properly for a while, and I'd like to see where we stand.
  - The next team meeting has {{ topic }} on the agenda, so I need some figures.
  - People keep asking me about {{ topic }}, and I can only guess at the answers.
  - It's time for our regular look at {{ topic }}.
  - My manager wants to understand {{ topic }} a little better.
  - I'm putting together a short update on {{ topic }}.
  - Nobody seems to have a clear picture of {{ topic }} at the moment.
  - I need a reliable picture of {{ topic }} before our next meeting.

# Which rows. `apps` may be one app or several.
scope:
  - Please work from {{ rows }}. You'll find them in {{ apps }}.
  - Could you go into {{ apps }} and look at {{ rows }}?
  - The data is in {{ apps }}, and I'm interested in {{ rows }}.
  - Can you take a look at {{ rows }}? They're in {{ apps }}.
  - In {{ apps }}, please pull up {{ rows }}.
  - Start in {{ apps }}, with {{ rows }}.
  - Please go through {{ rows }}. They're in {{ apps }}.
  - Please use {{ apps }} to go through {{ rows }}.
  - Could you look into {{ rows }}? You can get them from {{ apps }}.
  - Using {{ apps }}, have a look at {{ rows }}.
  - Please base this on {{ rows }}. The details are in {{ apps }}.
  - I need some figures from {{ apps }} on {{ rows }}.
scope_of_all:
  - You'll find {{ rows }} in {{ apps }}.
  - Could you go through {{ rows }} in {{ apps }}?
  - Please take a look at {{ rows }}, which are in {{ apps }}.
  - Can you look at {{ rows }} for me? They're in {{ apps }}.
  - Please work from {{ rows }} in {{ apps }}.
  - You can get {{ rows }} from {{ apps }}.
  - Start by pulling {{ rows }} from {{ apps }}.
  - Please go over {{ rows }}; you'll find them in {{ apps }}.
narrowing:
  - Only count the ones {{ which }}.
  - Of those, I only want the ones {{ which }}.
  - Stick to those {{ which }}.
  - Just include the ones {{ which }}.
  - Narrow that down to the ones {{ which }}.
  - Only those {{ which }} should count.
  - Use only the ones {{ which }}.
  - I only care about those {{ which }}.
  - Keep it to the ones {{ which }}.
  - Include only those {{ which }}.
  - We're only counting the ones {{ which }}.
  - Please limit it to those {{ which }}.
narrowing_further:
  - Out of those, count only the ones {{ which }}.
  - From those, take just the ones {{ which }}.
  - Then narrow it further to the ones {{ which }}.
  - Of those, only the ones {{ which }} count.
  - Among them, I only need the ones {{ which }}.
  - Within that, keep to the ones {{ which }}.
  - Of these, use only the ones {{ which }}.
  - And of those, I just want the ones {{ which }}.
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
  - Go by what each {{ noun }} is really about; a mention in passing doesn't count.
  - A search may turn up near misses, so check what each {{ noun }} is mainly about.
  - Skip any {{ noun }} that only touches on the topic.
  - The topic has to be the main subject of the {{ noun }}, not just something it mentions.
  - Some only mention the topic in passing, and I don't want those.
  - Don't go by keywords alone, as the {{ noun }} has to be mainly about the topic.
  - If the topic only comes up as an aside, leave that {{ noun }} out.
  - Watch out for ones that mention the topic but are really about something else; they don't count.
by_month:
  - To begin with, I'd like to see how things have moved from month to month.
  - A month-by-month view would be a good start.
  - For now, I just want the monthly trend.
  - As a first step, let's look at the overall trend by month.
  - Before going into detail, I want the monthly picture.
  - Let's start with how the total has changed each month.
  - This time I'm after the trend over the months.
  - First I'd like to know which way the monthly figures are heading.
linked:
  - This time, look only at {{ picked }}.
  - Keep this part to {{ picked }}.
  - For this part, ignore all {{ nouns }} except {{ picked }}.
  - This part should only cover {{ picked }}.
  - Following on from the first part, cover only {{ picked }}.
  - Here I'm only interested in {{ picked }}.
  - Restrict this one to {{ picked }}.
  - For this one, I only want {{ picked }}.
period_before:
  - For the previous period, use {{ rows }}, counted the same way.
  - I'd like to compare that with the period before, so do the same for {{ rows }}.
  - Then do the same for the previous period, meaning {{ rows }}.
  - I want to see how that compares with the previous period, so apply the same rules to {{ rows }}.
  - You'll need the period before as well, which means {{ rows }}, on the same terms.
  - To get the previous period's figures, repeat this for {{ rows }}.
  - Do the same for {{ rows }}, as I want the previous period for comparison.
  - For comparison, work out the previous period in the same way, from {{ rows }}.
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
  - from {{ first }} to {{ last }} inclusive
  - between {{ first }} and {{ last }} (both days included)
  - from {{ first }} to {{ last }} (including both dates)
  - between {{ first }} and {{ last }} (inclusive)
  - from {{ first }} through {{ last }} inclusive
  - between {{ first }} and {{ last }} inclusive
  - from {{ first }} up to and including {{ last }}
  - from {{ first }} to {{ last }} (both days included)
  - between {{ first }} and {{ last }} (counting both days)
  - from {{ first }} to {{ last }} (inclusive)
  - in the period {{ first }} to {{ last }} inclusive
  - between {{ first }} and {{ last }} (including both dates)

# References. `where` ends its sentence and reads after "in"; `things` may be singular or plural.
find_in:
  - You'll find {{ things }} in {{ where }}.
  - For {{ things }}, see {{ where }}.
  - Take {{ things }} from {{ where }}.
  - Please take {{ things }} from {{ where }}.
  - Look up {{ things }} in {{ where }}.
  - I don't know {{ things }} offhand, so please check {{ where }}.
  - You'll need {{ things }}, which you can find in {{ where }}.
  - For {{ things }}, check {{ where }}.
  - Please get {{ things }} from {{ where }}.
  - You can look up {{ things }} in {{ where }}.
  - To find {{ things }}, check {{ where }}.
  - You should find {{ things }} in {{ where }}.
only_listed:
  - Only the {{ nouns }} listed there count.
  - Ignore any {{ nouns }} that aren't listed there.
  - Not all {{ nouns }} are listed there; leave the others out altogether.
  - Any {{ nouns }} that aren't on that list can be ignored completely.
  - We only track the {{ nouns }} on that list, so ignore the rest.
  - If some {{ nouns }} are missing from it, leave them out from the start.
  - Cover only the {{ nouns }} that appear there.
  - That list doesn't have all the {{ nouns }}, and I only want the ones it has.
roster:
  - Cover only the {{ nouns }} listed in {{ where }}.
  - I don't need all the {{ nouns }}, just the ones named in {{ where }}.
  - We're only reviewing some {{ nouns }} this time, and they're listed in {{ where }}.
  - Stick to the {{ nouns }} that are listed in {{ where }}.
  - We're following a handful of {{ nouns }}, and only those count. They're in {{ where }}.
  - Limit it to the {{ nouns }} named in {{ where }}.
  - We've already agreed which {{ nouns }} to cover, so use only the ones in {{ where }}.
  - Only a few {{ nouns }} are under review, so keep to the list in {{ where }}.
  - Ignore all {{ nouns }} except those listed in {{ where }}.
  - There's a list of the {{ nouns }} I want, and no others should be included. It's in {{ where }}.
  - This is only about the {{ nouns }} named in {{ where }}.
  - I only want the {{ nouns }} we picked out earlier, which you'll find in {{ where }}.
exclusions:
  - Before you start, take out the {{ nouns }} listed in {{ where }}.
  - Some {{ nouns }} are being dealt with separately, so drop them before you start. They're listed in {{ where }}.
  - We've agreed to leave some {{ nouns }} out of this altogether. You'll find them in {{ where }}.
  - Someone else is covering a few {{ nouns }}, so drop those first. The list is in {{ where }}.
  - A few {{ nouns }} are exempt and shouldn't be counted anywhere; see {{ where }}.
  - First take out any {{ nouns }} on the exclusion list, which is in {{ where }}.
  - Completely ignore the {{ nouns }} named in {{ where }}.
  - Before you work anything out, drop the {{ nouns }} listed in {{ where }}.
  - We have a list of {{ nouns }} that shouldn't be counted at all. It's in {{ where }}.
  - Right from the start, leave out the {{ nouns }} named in {{ where }}.
  - Some {{ nouns }} are special cases, so exclude them before you begin. They're named in {{ where }}.
  - Don't count any of the {{ nouns }} listed in {{ where }}.
buried_rule:
  - One more condition applies, and you'll find it listed for "{{ title }}" in {{ where }}.
  - We also have a house rule on what counts for this report. Look for "{{ title }}" in {{ where }}.
  - Please also apply the rule for "{{ title }}" that's written down in {{ where }}.
  - This report has a standing rule about what to count, so please follow the "{{ title }}" entry in {{ where }}.
  - Remember to apply our usual rule for this report. It's listed as "{{ title }}" in {{ where }}.
  - There's a further rule on what to include, which I can never remember. See "{{ title }}" in {{ where }}.
  - You'll also need to follow the counting rule for "{{ title }}" in {{ where }}.
  - We agreed a rule on what this report includes, and it still applies. It's the "{{ title }}" line in {{ where }}.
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
  - "{{ title }} guidelines"
  - "{{ title }} criteria"
  - "{{ title }} ground rules"
  - "{{ title }} settings"
  - "{{ title }} guidance"
  - "{{ title }} policy"
  - "{{ title }} parameters"
  - "{{ title }} working rules"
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
  - the intranet post at {{ url }}
  - the notice at {{ url }}
  - the table at {{ url }}
  - the intranet article at {{ url }}
  - the table on the intranet page {{ url }}
  - the notice on our intranet, at {{ url }}
  - the post at {{ url }}
  - the table published at {{ url }}
  - the intranet notice published at {{ url }}
behind_page:
  - "{{ 'the pages' if several else 'one of the pages' }} linked from {{ url }}"
  - the intranet section that starts at {{ url }}
  - "{{ 'the posts' if several else 'one of the posts' }} listed at {{ url }}"
  - the intranet section at {{ url }}
  - our part of the intranet (start at {{ url }})
  - the intranet pages under {{ url }}
  - our intranet pages (follow the links from {{ url }})
  - the intranet articles linked from {{ url }}
at_endpoint:
  - the JSON at {{ url }}
  - the data feed at {{ url }}
  - our internal API ({{ url }})
  - the JSON feed at {{ url }}
  - the data you get from {{ url }}
  - the feed at {{ url }}
  - the API response from {{ url }}
  - our internal feed at {{ url }}
in_email:
  - "{{ 'the emails' if several else 'an email' }} from {{ keeper }} in {{ app }}"
  - the {{ 'emails' if several else 'email' }} that {{ keeper }} sent to {{ app }}
  - "{{ keeper | possessive }} {{ 'messages' if several else 'message' }} in {{ app }}"
  - "{{ keeper | possessive }} {{ 'emails' if several else 'email' }} to {{ app }}"
  - the {{ 'messages' if several else 'message' }} we had from {{ keeper }} (look in {{ app }})
  - the {{ 'emails' if several else 'email' }} {{ keeper }} sent us, in {{ app }}
  - "{{ 'the messages' if several else 'a message' }} that came into {{ app }} from {{ keeper }}"
  - the {{ 'emails' if several else 'email' }} {{ keeper }} sent round (check {{ app }})
  - "{{ 'the emails' if several else 'an email' }} sent by {{ keeper }}, kept in {{ app }}"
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
  - the "{{ title }}" {{ 'articles' if several else 'article' }} in {{ app }}
  - '{{ app }}, under "{{ title }}"'
  - '{{ app }} (search for "{{ title }}")'
  - '{{ app }}, on the "{{ title }}" {{ "pages" if several else "page" }}'
  - the {{ 'articles' if several else 'article' }} called "{{ title }}" in {{ app }}
  - '{{ app }} (the {{ "pages are" if several else "page is" }} called "{{ title }}")'
  - '{{ app }}, where it''s filed as "{{ title }}"'
  - '{{ app }} (look for "{{ title }}")'
in_online_sheet:
  - the online {{ 'sheets' if several else 'sheet' }} "{{ title }}" on {{ app }}
  - the "{{ title }}" {{ 'sheets' if several else 'sheet' }} on {{ app }}
  - the online {{ 'sheets' if several else 'sheet' }} named "{{ title }}" on {{ app }}
  - the shared {{ 'sheets' if several else 'sheet' }} called "{{ title }}" on {{ app }}
  - our "{{ title }}" online {{ 'sheets' if several else 'sheet' }}, on {{ app }}
  - the {{ 'sheets' if several else 'sheet' }} we keep on {{ app }} as "{{ title }}"
  - "{{ 'the online sheets' if several else 'an online sheet' }} on {{ app }} titled \"{{ title }}\""
  - the "{{ title }}" online {{ 'sheets' if several else 'sheet' }} on {{ app }}
  - the online {{ 'sheets' if several else 'sheet' }} called "{{ title }}" on {{ app }}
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
  - the responses to the form "{{ title }}"
  - the answers people gave to the "{{ title }}" form in {{ app }}
  - the submissions to "{{ title }}" in {{ app }}
  - the responses to our "{{ title }}" form
  - the replies to the "{{ title }}" form in {{ app }}
  - '{{ app }}, among the responses to "{{ title }}"'
  - the answers we collected with the form "{{ title }}"
  - the replies to the form called "{{ title }}" in {{ app }}

# The table
layout:
  - "I need {{ table }} with one row per {{ row }} and just these columns:"
  - "Please make {{ table }} with a row for each {{ row }} and exactly these columns:"
  - "What I'm after is {{ table }} with one line per {{ row }} and only these columns:"
  - "I'd like {{ table }} with a row per {{ row }} and these columns only:"
  - "Build {{ table }} with one row per {{ row }}. These are the only columns I need:"
  - "Then draw up {{ table }}, one row per {{ row }}, with exactly these headings:"
  - "Please put together {{ table }} with a row per {{ row }}, using only these columns:"
  - "Please make me {{ table }} with one row per {{ row }} and exactly these columns:"
  - "Set the results out in {{ table }}, one row per {{ row }}, with just these headings:"
  - "Turn that into {{ table }} with a row per {{ row }} and only the following columns:"
  - "Give me {{ table }} with one row per {{ row }}, and keep to these columns:"
  - "Put the results in {{ table }}, one row per {{ row }}, with just these columns:"
layout_of_template:
  - "I need {{ table }} with one row per {{ row }}. I have a template with the headings, and this is what they mean:"
  - "Please make {{ table }} with a row for each {{ row }}. The columns are in my template, but a few words on them:"
  - "I want {{ table }} with one line per {{ row }}. My template already has the headings; here's how to read them:"
  - "I'd like {{ table }} with a row per {{ row }}, following my template. In case its headings aren't obvious:"
  - "Build {{ table }} with one row per {{ row }}, using the columns in my template. Some notes on those:"
  - "Could you put together {{ table }} with one row per {{ row }}? There's a template for it, which needs a little explaining:"
  - "What I need is {{ table }} with a row for each {{ row }}. You'll get the columns from my template, and here's what goes in them:"
  - "Please draw up {{ table }} with one row per {{ row }}. There's a template with the columns, so I'll just explain what isn't obvious:"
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
  - Skip any {{ noun }} that has none of those {{ rows }}.
  - Leave out any {{ noun }} with no {{ rows }} to count.
  - Only include {{ nouns }} with at least one of those {{ rows }}.
  - Don't add rows for {{ nouns }} with no matching {{ rows }}.
  - Ignore {{ nouns }} that have no matching {{ rows }}.
  - There's no need for a row where {{ noun | a }} has none of those {{ rows }}.
  - I don't need {{ nouns }} with no {{ rows }} to count, so leave them off.
  - Leave out {{ nouns }} that don't have any of those {{ rows }}.
  - Any {{ noun }} without matching {{ rows }} should be left out.
  - Don't list {{ nouns }} for which there are no such {{ rows }}.
  - Cover only the {{ nouns }} that come up in those {{ rows }}.
  - You can ignore any {{ noun }} with no qualifying {{ rows }}.
only_in_both:
  - Only include {{ nouns }} that have matching {{ rows }} in both periods.
  - Skip any {{ noun }} that doesn't have such {{ rows }} in both periods.
  - To be included, {{ noun | a }} needs matching {{ rows }} in both periods.
  - Leave out {{ nouns }} unless they have qualifying {{ rows }} in both periods.
  - I only want {{ nouns }} with {{ rows }} to count in both periods.
  - Ignore any {{ noun }} that lacks matching {{ rows }} in one period or the other.
  - Keep to the {{ nouns }} that come up in both periods.
  - We can only compare {{ nouns }} with matching {{ rows }} in both periods, so ignore the rest.
means_sum:
  - the combined {{ of }} of those {{ rows }}
  - the {{ of }} on each of those {{ rows }}, added up
  - the {{ of }} added up across those {{ rows }}
  - the combined {{ of }} across those {{ rows }}
  - the {{ of }} for all those {{ rows }} together
  - add up the {{ of }} for those {{ rows }}
  - the combined {{ of }} for those {{ rows }}
  - the {{ of }} for each of those {{ rows }}, added together
  - the {{ of }}, totalled over those {{ rows }}
  - the {{ of }} across those {{ rows }}, added up
  - the {{ of }} summed over those {{ rows }}
  - the {{ of }} added up over those {{ rows }}
means_mean:
  - the mean {{ of }} of those {{ rows }}
  - the simple average of the {{ of }} across those {{ rows }}
  - the {{ of }}, averaged over those {{ rows }}
  - the mean {{ of }} across those {{ rows }}
  - the mean {{ of }} per {{ row }}
  - the {{ of }} averaged across those {{ rows }}
  - the mean {{ of }} for those {{ rows }}
  - the {{ of }} per {{ row }}, as a simple average
  - a plain average of the {{ of }} for those {{ rows }}
  - the mean {{ of }} over those {{ rows }}
  - the {{ of }} per {{ row }}, on average
  - a simple average of the {{ of }} over those {{ rows }}
means_min:
  - the lowest {{ of }} among those {{ rows }}
  - the smallest {{ of }} for any one of those {{ rows }}
  - the lowest {{ of }} on a single {{ row }}
  - the lowest {{ of }} for any one {{ row }}
  - the minimum {{ of }} across those {{ rows }}
  - the smallest {{ of }} among those {{ rows }}
  - the lowest {{ of }} of any of those {{ rows }}
  - the lowest {{ of }} across those {{ rows }}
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
  - how many of those {{ rows }} there are
  - the number of matching {{ rows }}
  - a count of those {{ rows }}
  - how many {{ rows }} you counted
  - the number of {{ rows }} counted
  - how many {{ rows }} qualify
  - the number of those {{ rows }}
  - the number of qualifying {{ rows }}
  - how many matching {{ rows }} there are
  - a count of the matching {{ rows }}
  - the number of {{ rows }} that count
  - the number of {{ rows }} included
means_distinct:
  - how many different {{ of | plural }} those {{ rows }} have
  - the number of distinct {{ of | plural }} in those {{ rows }}
  - a count of the {{ of | plural }} in those {{ rows }}, each counted once
  - the number of different {{ of | plural }} among those {{ rows }}
  - how many distinct {{ of | plural }} come up in those {{ rows }}
  - the number of unique {{ of | plural }} across those {{ rows }}
  - how many {{ of | plural }} those {{ rows }} cover, without repeats
  - how many different {{ of | plural }} appear in those {{ rows }}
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
  - worded as above
  - as I wrote it above
  - which of my topics it falls under, in my wording
  - whichever of the topics above it's about, worded the same way
  - one of the topics above, word for word
  - using my wording for it
  - copied from my list above
  - exactly as I've written it above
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
  - "{{ actual }} minus {{ other }}"
  - "{{ actual }} less {{ other }}, so it can be negative"
  - subtract {{ other }} from {{ actual }}
  - "{{ actual }} minus {{ other }}, which may be negative"
  - the difference, {{ actual }} minus {{ other }}
  - "{{ actual }} minus {{ other }} (negative if it's under)"
  - "{{ actual }} less {{ other }}"
  - "{{ actual }} minus {{ other }} (so it could be negative)"
  - "{{ actual }} minus {{ other }}, keeping any minus sign"
  - just {{ actual }} minus {{ other }}
  - worked out as {{ actual }} minus {{ other }}
  - calculated as {{ actual }} minus {{ other }}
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
  - '"{{ flagged }}" if the gap is {{ side }} zero, otherwise "{{ otherwise }}"'
  - '"{{ flagged }}" where the gap is {{ side }} zero, and "{{ otherwise }}" everywhere else'
  - '"{{ otherwise }}", unless the gap is {{ side }} zero, in which case "{{ flagged }}"'
  - '"{{ flagged }}" if the gap is {{ sign }}, and "{{ otherwise }}" if it''s zero or {{ "negative" if sign == "positive" else "positive" }}'
  - '"{{ flagged }}" when the gap is {{ sign }}, otherwise "{{ otherwise }}" (including at exactly zero)'
  - write "{{ flagged }}" if the gap is {{ side }} zero and "{{ otherwise }}" if it isn't
  - '"{{ flagged }}" for a gap {{ side }} zero, "{{ otherwise }}" for anything else'
  - '"{{ flagged }}" when the gap is {{ side }} zero, and "{{ otherwise }}" for the rest'
  - put "{{ flagged }}" for a {{ sign }} gap and "{{ otherwise }}" for any other, zero included
  - either "{{ flagged }}" (gap {{ side }} zero) or "{{ otherwise }}"
  - '"{{ flagged }}" if the gap comes out {{ side }} zero, else "{{ otherwise }}"'
  - mark it "{{ flagged }}" if the gap is {{ side }} zero, otherwise "{{ otherwise }}"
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
  - To be listed, {{ noun | a | possessive }} {{ figure }} must be {{ sign }} {{ cutoff }}.
  - The {{ figure }} must be {{ sign }} {{ cutoff }} for a row to stay in.
  - Only list {{ nouns }} whose {{ figure }} {{ verb }} {{ sign }} {{ cutoff }}.
  - I only want the rows where the {{ figure }} {{ verb }} {{ sign }} {{ cutoff }}.
  - Keep a row only if the {{ figure }} {{ verb }} {{ sign }} {{ cutoff }}.
  - Filter it down to the {{ nouns }} whose {{ figure }} {{ verb }} {{ sign }} {{ cutoff }}.
  - Show just the {{ nouns }} where the {{ figure }} {{ verb }} {{ sign }} {{ cutoff }}.
  - For {{ noun | a }} to make the table, the {{ figure }} must be {{ sign }} {{ cutoff }}.
keep_flagged:
  - List only the rows that come out as "{{ status }}".
  - I only need to see the "{{ status }}" ones.
  - Drop every row that isn't "{{ status }}".
  - Only show the ones marked "{{ status }}".
  - Keep just the rows marked "{{ status }}".
  - Filter it down to the "{{ status }}" rows.
  - Leave off anything that isn't marked "{{ status }}".
  - I just want the "{{ status }}" rows in the table.
order:
  - Sort by {{ metric }}, {{ first }} first.
  - Order the rows by {{ metric }}, from {{ first }} to {{ last }}.
  - Sort it by {{ metric }}, with the {{ first }} at the top.
  - Please sort it by {{ metric }}, from {{ first }} to {{ last }}.
  - Rank them by {{ metric }}, starting with the {{ first }}.
  - I'd like it sorted by {{ metric }}, {{ first }} first.
  - Have it sorted by {{ metric }}, {{ first }} to {{ last }}.
  - Put the rows in order of {{ metric }}, {{ first }} first.
  - List them by {{ metric }}, {{ first }} to {{ last }}.
  - The rows should go from {{ first }} to {{ last }} by {{ metric }}.
  - Order it by {{ metric }} so that the {{ first }} comes first.
  - Sort the table by {{ metric }}, starting with the {{ first }}.
order_each:
  - Sort alphabetically by {{ category }}, and within each by {{ metric }}, {{ first }} first.
  - Order the rows by {{ category }} from A to Z, then by {{ metric }} from {{ first }} to {{ last }}.
  - Group them by {{ category }} in alphabetical order, and sort each group by {{ metric }}, {{ first }} first.
  - Sort by {{ category }} (A to Z) and then by {{ metric }} ({{ first }} first).
  - Go through each {{ category }} alphabetically, ranking its rows by {{ metric }} from {{ first }} to {{ last }}.
  - I'd like it sorted by {{ category }} first, A to Z, and then by {{ metric }}, {{ first }} to {{ last }}.
  - Keep each {{ category }} together, in alphabetical order, with its rows sorted by {{ metric }}, {{ first }} first.
  - Put it in alphabetical order of {{ category }}, and within each {{ category }} sort by {{ metric }} from {{ first }} to {{ last }}.
order_months:
  - Put the months in date order.
  - Start with the earliest month.
  - Run from the oldest month to the newest.
  - List the months in order, oldest first.
  - Sort by month, earliest first.
  - Keep the months in chronological order.
  - The earliest month goes at the top and the latest at the bottom.
  - Go month by month, from earliest to latest.
order_unrounded:
  - Sort on the exact values, before any rounding.
  - Some are very close, so rank them on the unrounded figures.
  - The order should follow the unrounded figures.
  - It may be close, so sort before you round.
  - Use the exact figures for the ranking.
  - Do the sorting before any rounding.
  - If two look the same once rounded, the exact values decide.
  - Go by the unrounded values when you sort.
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
  - Break ties by {{ label }}, {{ way }}.
  - Where two are level, go by {{ label }}, {{ way }}.
  - Sort any ties by {{ label }}, {{ way }}.
  - If there's a tie, go by {{ label }}, {{ way }}.
  - Ties go by {{ label }}, {{ way }}.
  - If that leaves a tie, sort by {{ label }}, {{ way }}.
  - Use the {{ label }} as a tie-break, {{ way }}.
  - For ties, sort by {{ label }}, {{ way }}.
  - If two are equal, order them by {{ label }}, {{ way }}.
  - Settle any ties by {{ label }}, {{ way }}.
  - List tied rows by {{ label }}, {{ way }}.
  - Order any that are tied by {{ label }}, {{ way }}.
keep_top:
  - Keep only the first {{ rows }}{{ scope }}.
  - Stop after the first {{ rows }}{{ scope }}.
  - I only need the first {{ rows }}{{ scope }}.
  - Then keep just the first {{ rows }}{{ scope }}.
  - Cut it down to the first {{ rows }}{{ scope }}.
  - Leave off everything after the first {{ rows }}{{ scope }}.
  - Show just the first {{ rows }}{{ scope }}.
  - I only want to see the first {{ rows }}{{ scope }}.
  - Trim it to the first {{ rows }}{{ scope }}.
  - Once it's sorted, keep the first {{ rows }}{{ scope }} and drop the rest.
  - Include only the first {{ rows }}{{ scope }}.
  - Limit it to the first {{ rows }}{{ scope }}.
keep_top_planted:
  - Keep only the first few rows{{ scope }}; {{ setting }} tells you how many.
  - Then cut the list{{ scope }} down to {{ setting }}.
  - I only want the first few rows{{ scope }}, as many as {{ setting }} allows.
  - Once it's sorted, trim the list{{ scope }} to {{ setting }}.
  - Show just the first few rows{{ scope }}, going by {{ setting }}.
  - Cut the list{{ scope }} off at {{ setting }}.
  - Keep as many rows{{ scope }} as {{ setting }} allows, starting from the top.
  - We only report the first few rows{{ scope }}, so keep to {{ setting }}.
rounding:
  - Round {{ rules }}, but only at the end (halves round up).
  - Calculate with exact values, then round {{ rules }} (halves go up).
  - Show {{ rules }}, rounding half up as the last step.
  - Give {{ rules }}. Round only at the end, and round halves up.
  - Leave the rounding until last, then round {{ rules }}, halves up.
  - As a final step, round {{ rules }}, with halves going up.
  - I'd like {{ rules }}, rounded half up from the exact values.
  - As the last step, round {{ rules }} (halves up).
  - Work with unrounded numbers and show {{ rules }}, rounding halves up.
  - Report {{ rules }} (round half up, and only at the end).
  - Don't round along the way; just round {{ rules }} at the end, halves up.
  - At the very end, round {{ rules }}, halves up.

# The rows that follow-ups are about
picked_flagged:
  - marked "{{ status }}"
  - shown as "{{ status }}"
  - labelled "{{ status }}"
  - marked as "{{ status }}"
  - flagged "{{ status }}"
  - you've marked "{{ status }}"
  - that came out as "{{ status }}"
  - flagged as "{{ status }}"
  - showing as "{{ status }}"
  - you've labelled "{{ status }}"
  - you flagged as "{{ status }}"
  - you've marked as "{{ status }}"
  - reported as "{{ status }}"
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
  - in {{ table }}
  - that made {{ table }}
  - that appear in {{ table }}
  - shown in {{ table }}
  - you've put in {{ table }}
  - that ended up in {{ table }}
  - left in {{ table }}
  - included in {{ table }}
picked_first:
  - the first {{ count }} {{ nouns }} in {{ table }}
  - the {{ count }} {{ nouns }} at the top of {{ table }}
  - the {{ count }} {{ nouns }} at the start of {{ table }}
  - the first {{ count }} {{ nouns }} that appear in {{ table }}
  - the {{ count }} {{ nouns }} that come first in {{ table }}
  - the first {{ count }} {{ nouns }} from {{ table }}
  - the {{ count }} {{ nouns }} you've put first in {{ table }}
  - the {{ count }} {{ nouns }} that top {{ table }}
  - the {{ nouns }} in the first {{ count }} rows of {{ table }}
  - the first {{ count }} {{ nouns }} shown in {{ table }}
  - the {{ count }} {{ nouns }} shown first in {{ table }}
  - the {{ nouns }} in the top {{ count }} rows of {{ table }}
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
  - the {{ noun }} with the {{ end }} {{ figure }} in {{ table }}
  - the {{ noun }} in {{ table }} with the {{ end }} {{ figure }}
  - the one {{ noun }} in {{ table }} that has the {{ end }} {{ figure }}
  - the {{ noun }} that has the {{ end }} {{ figure }} in {{ table }}
  - the {{ noun }} showing the {{ end }} {{ figure }} in {{ table }}
  - the single {{ noun }} with the {{ end }} {{ figure }} in {{ table }}
  - the {{ noun }} with the {{ end }} {{ figure }} anywhere in {{ table }}
  - the {{ noun }} with the {{ end }} {{ figure }} of all those in {{ table }}
  - the {{ noun }} having the {{ end }} {{ figure }} in {{ table }}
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
  - "In {{ apps }}, look at {{ rows }} and choose {{ picks }}, so that:"
  - "Please go through {{ rows }} and pick {{ picks }}. They're all in {{ apps }}. The conditions are:"
  - "Using {{ apps }}, look through {{ rows }} and find me {{ picks }}. Please check that:"
  - "Could you check {{ apps }} for {{ rows }}, and pick {{ picks }}? Please make sure that:"
  - "Have a look in {{ apps }} at {{ rows }}. I need {{ picks }}, on these conditions:"
  - "Can you go through {{ rows }} and choose {{ picks }}? You'll find them in {{ apps }}. It only works if:"
  - "Please search {{ apps }} for {{ rows }} and select {{ picks }}, making sure that:"
  - "I'd like you to look at {{ rows }} and choose {{ picks }}. The details are in {{ apps }}. Here's what has to hold:"
objective:
  - Of the options that work, take the one with the {{ end }} {{ aim }}.
  - If there's more than one way to do it, I want the {{ end }} {{ aim }}.
  - Within those limits, go for the {{ end }} {{ aim }}.
  - Out of everything that fits, pick the option with the {{ end }} {{ aim }}.
  - As long as all that holds, aim for the {{ end }} possible {{ aim }}.
  - Beyond that, what matters is getting the {{ end }} {{ aim }}.
  - Where you have a choice, go with the {{ end }} {{ aim }}.
  - If several options fit, choose the one with the {{ end }} {{ aim }}.
