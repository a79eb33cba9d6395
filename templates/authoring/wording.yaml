# Patterns for the phrase banks of drafts; model-written. <part> is filled in when the draft is made.
# A drafted bank takes three phrases that fall in train and one that falls in eval.

# What each bank holds, if not commands. A split that the patterns leave short is filled by ../rewording.yaml.
roles:
  reply: sentence
  above: clause
  row_for: noun phrase
  row_on: noun phrase
  row_dated: noun phrase
  row_newest: noun phrase
  row_latest: noun phrase
  row_highest: noun phrase
  system: name
  database: name
  why_measure: sentence
  why_best: sentence
  why_count: sentence
  why_rank: sentence
  thanks: sentence

ask:
  - tell me <what>
  - look up <what> for me
  - let me know <what>
  - report back with <what>
  - find out <what> for me
  - check <what> and tell me
  - give me <what>
  - read me <what> from the records
count:
  - tell me how many <nouns> I have on record in all
  - count all my <nouns> for me
  - let me know the total number of <nouns> on my account
  - work out how many <nouns> are under my name altogether
  - check how many <nouns> my account has in total
  - give me a count of all my <nouns>
  - find out the number of <nouns> I have in all
  - tally every one of my <nouns> and give me the number
count_in:
  - tell me how many <nouns> there are on <row>
  - count the <nouns> on <row>
  - let me know the number of <nouns> on <row>
  - work out how many <nouns> belong to <row>
  - check how many <nouns> are recorded for <row>
  - give me a count of the <nouns> for <row>
  - find out how many <nouns> go with <row>
  - tally the <nouns> under <row> for me
which:
  - tell me the <what> of each <noun> on <row>
  - list every <noun> on <row> by <what>
  - give me the <what> of every <noun> on <row>
  - run through <row> and give me each <noun> by <what>
  - let me know the <what> of each <noun> listed on <row>
  - look up the <what> of every <noun> recorded on <row>
  - check <row> and tell me the <what> of each <noun>
  - read me the <what> of each <noun> that appears on <row>
sum:
  - add up the <what> of all my <nouns>
  - tell me the sum of the <what> over all my <nouns>
  - work out the combined <what> of all my <nouns>
  - give me one figure for the <what> of all my <nouns> put together
  - let me know the <what> of all my <nouns> added together
  - sum the <what> across all of my <nouns>
  - find the combined <what> across all my <nouns>
  - tot up the <what> over the whole of my <nouns>
mine:
  - change my <what> to <value>
  - update my <what> to <value>
  - put <value> down as my <what>
  - have my record show <value> as my <what>
  - set the <what> on my account to <value>
  - save <value> as my <what> from now on
  - enter <value> as my new <what>
  - amend my details so that my <what> reads <value>
mine_vague:
  - change my <what>
  - update the <what> on my account
  - take down my new <what>
  - bring the <what> in my details up to date
  - fix the <what> on my record
  - put a different <what> on my account
  - enter a new <what> for me
  - amend the <what> that my record shows
reply:
  - The new <what> is <value>.
  - Please put <value> for the <what>.
  - For the <what>, use <value>.
  - My <what> ought to read <value>.
  - The <what> should be <value>.
  - Sorry, the <what> is <value>.
  - I'd like the <what> to be <value>.
  - As to the <what>, go with <value>.
change:
  - change the <what> on <row> to <value>
  - set the <what> of <row> to <value>
  - update <row> so that its <what> is <value>
  - have <row> show <value> as its <what>
  - put <value> down as the <what> for <row>
  - correct the <what> on <row> to <value>
  - make <value> the <what> of <row>
  - amend the <what> of <row> to read <value>
cancel:
  - cancel <row>
  - get <row> cancelled
  - go ahead and cancel <row>
  - see to it that <row> gets cancelled
  - put through a cancellation of <row>
  - cancel <row> outright
  - process the cancellation of <row>
  - arrange to have <row> cancelled for me
add_to:
  - add <thing> to <row> <details>
  - put <thing> on <row> <details>
  - include <thing> on <row> as well <details>
  - extend <row> with <thing> <details>
  - get <thing> added to <row> <details>
  - update <row> to include <thing> <details>
  - enter <thing> on <row> <details>
  - tack <thing> on to <row> <details>
add:
  - add <a_noun> for <thing> to my account <details>
  - create <a_noun> for <thing> in my name <details>
  - set me up with <a_noun> for <thing> <details>
  - log <a_noun> for <thing> on my behalf <details>
  - record <a_noun> of mine for <thing> <details>
  - enter <a_noun> for <thing> under my name <details>
  - put in <a_noun> for <thing> for me <details>
  - register <a_noun> for <thing> against my account <details>
dispute:
  - open a dispute over the <what> of <row>
  - log that I dispute the <what> on <row>
  - raise a dispute about the <what> of <row>
  - register my dispute of the <what> shown on <row>
  - start a dispute about the <what> on <row>
  - take up my dispute over the <what> of <row>
  - file a dispute against the <what> of <row>
  - lodge a formal dispute concerning the <what> on <row>
above:
  - the <what> of <row> is above <value>
  - the <what> on <row> is more than <value>
  - <row> shows over <value> as its <what>
  - the <what> recorded for <row> exceeds <value>
  - the <what> of <row> is higher than <value>
  - the <what> on <row> comes to over <value>
  - the <what> of <row> is greater than <value>
  - the <what> shown on <row> tops <value>

row_for:
  - my <noun> for {{ value }}
  - the <noun> I have for {{ value }}
  - my <noun> involving {{ value }}
  - the <noun> of mine that concerns {{ value }}
  - the <noun> on my account for {{ value }}
  - my <noun> linked to {{ value }}
  - my <noun> relating to {{ value }}
  - the <noun> in my name that goes with {{ value }}
row_on:
  - my <noun> whose <what> is {{ value }}
  - my <noun> with the <what> {{ value }}
  - the <noun> of mine with {{ value }} as its <what>
  - the <noun> in my name that gives {{ value }} as the <what>
  - my <noun> (<what> {{ value }})
  - the <noun> on my account with the <what> {{ value }}
  - my <noun> that has the <what> {{ value }}
  - my <noun> bearing the <what> {{ value }}
row_dated:
  - my <noun> dated {{ value }}
  - my <noun> of {{ value }}
  - the <noun> of mine that is dated {{ value }}
  - the <noun> in my name from {{ value }}
  - my <noun> from {{ value }}
  - the <noun> on my account dated {{ value }}
  - my <noun> with the date {{ value }}
  - my <noun> bearing the date {{ value }}
row_newest:
  - my latest <noun> by date
  - my <noun> with the latest date
  - the most recently dated of my <nouns>
  - the <noun> in my name whose date comes last
  - the <noun> of mine with the most recent date
  - the <noun> on my account with the latest date
  - my newest <noun> by date
  - whichever <noun> of mine bears the latest date
row_latest:
  - my <noun> with the latest <what>
  - my most recent <noun> by <what>
  - the <noun> of mine with the most recent <what>
  - the <noun> in my name whose <what> comes last
  - my latest <noun> by <what>
  - my newest <noun> by <what>
  - the <noun> on my account with the latest <what>
  - my freshest <noun> going by <what>
row_highest:
  - my <noun> with the highest <what>
  - my <noun> with the largest <what>
  - the <noun> of mine with the biggest <what>
  - the <noun> in my name whose <what> is greatest
  - my top <noun> by <what>
  - my biggest <noun> by <what>
  - the <noun> on my account with the highest <what>
  - my <noun> that leads on <what>

system:
  - our records system
  - the main records app
  - our back-office records
  - the system that holds our records
  - our record-keeping system
  - the in-house records tool
  - the records service
  - our central register
database:
  - our reporting database
  - the database we use for reports
  - our SQL reporting copy
  - the database behind our figures
  - our business database
  - the main SQL database
  - our operational database
  - our queryable copy of the records
why_measure:
  - I have a review coming up and need to know how the figures for our <nouns> break down.
  - Management keeps asking about our <nouns>, and I'm tired of answering from memory.
  - We're planning the next quarter, and I want the numbers on our <nouns> in front of me first.
  - Nobody has looked hard at our <nouns> for a while, and I'd rather not be surprised.
  - I suspect that our <nouns> are more uneven than the overall figure suggests.
  - The budget discussion will turn on our <nouns>, so I need figures that I can defend.
  - We set our plans by the <what>, and I haven't checked it lately.
  - A colleague and I disagree about the <what>, and I'd like the data to settle it.
why_best:
  - I'd like to know which <people> matter most to us, going by their <nouns>.
  - A few <people> probably account for much of our <nouns>, and I want to know who they are.
  - We do too little for our most active <people>, and their <nouns> should show who those are.
  - I was asked to name our leading <people>, and only the <nouns> can tell me.
  - Before we plan any outreach to <people>, I want a proper look at their <nouns>.
  - We have a little time for our best <people> this month, and the <nouns> should decide who gets it.
  - It would hurt to lose our top <people>, so let's see from the <nouns> who they are.
  - Our sense of which <people> are loyal is all anecdote, though we have the <nouns> to check it.
why_count:
  - I need a clearer picture of how our <nouns> are spread.
  - We're sharing out the work on our <nouns>, and I want to do it by the numbers.
  - Someone asked me where most of our <nouns> fall, and I could only guess.
  - The annual summary needs a breakdown of our <nouns>, and it has landed on my desk.
  - I have a feeling that our <nouns> are lopsided, and I'd like to check.
  - Before we reorganise, I want to know how the <nouns> divide up.
  - Our last count of <nouns> is badly out of date.
  - Planning starts soon, and it depends on where the <nouns> are concentrated.
why_rank:
  - I want to see which of our <nouns> stand out on <what>.
  - We're reviewing our <nouns>, and <what> is the first thing that I'll be asked about.
  - I suspect that a few of our <nouns> are well out of line on <what>.
  - It has been too long since anyone compared our <nouns> by <what>.
  - Before we change anything about our <nouns>, I'd like to know where each stands on <what>.
  - A question came up about <what> across our <nouns>, and I had no answer.
  - I'm putting together a short list of <nouns>, and <what> decides it.
  - The team wants evidence on <what> before it picks which <nouns> to look into.
thanks:
  - We should let them know that they're valued.
  - They deserve to hear from us directly.
  - A short note of thanks is overdue.
  - I don't want them to feel taken for granted.
  - It costs nothing to say thank you.
  - They ought to know that we appreciate them.
  - A few kind words would go down well.
  - Good relations start with a thank-you.
