# Patterns for the phrase banks of drafts from an API or a list of tools; model-written. <part> is filled in when the
# draft is made. <verb> takes turns over the synonyms in api_words.yaml.

roles:
  reply: sentence
  newest: noun phrase
  call_tell: clause
  call_question: sentence

ask:
  - tell me <what>
  - look up <what> for me
  - let me know <what>
  - remind me of <what>
  - find out <what> for me
  - check <what> and tell me
  - give me <what>
  - confirm <what> for me
count:
  - tell me how many <nouns> <where>
  - count how many <nouns> <where>
  - let me know how many <nouns> <where> in total
  - work out how many <nouns> <where> altogether
  - check how many <nouns> <where>
  - find out how many <nouns> <where> in all
  - look up how many <nouns> <where> at the moment
  - confirm how many <nouns> <where> right now
change:
  - change the <what> <of> <row> to <value>
  - set the <what> <of> <row> to <value>
  - update <row> so that its <what> is <value>
  - edit <row> to have <value> as its <what>
  - put <value> down as the <what> for <row>
  - correct the <what> <of> <row> to <value>
  - update the <what> <of> <row> to <value>
  - switch the <what> <of> <row> to <value>
change_vague:
  - change the <what> <of> <row>
  - update the <what> <of> <row>
  - correct the <what> <of> <row>
  - give <row> a different <what>
  - edit the <what> <of> <row>
  - set a new <what> for <row>
  - fix the <what> <of> <row>
  - put a new <what> on <row>
reply:
  - Make the <what> <value>, please.
  - Please put <value> for the <what>.
  - For the <what>, use <value>.
  - Its <what> ought to be <value>.
  - The <what> should be <value>.
  - Sorry, I want <value> as the <what>.
  - I'd like the <what> to be <value>.
  - As to the <what>, go with <value>.
mark:
  - mark <row> as <what>
  - set <row> to <what>
  - have <row> marked as <what>
  - flag <row> as <what>
  - update <row> to show as <what>
  - record <row> as <what>
  - change <row> to <what>
  - put <row> down as <what>
do:
  - <verb> <object> <details>
  - go ahead and <verb> <object> <details>
  - <verb> <object> <details> for me
  - <verb> <object> <details> now
  - <verb> <object> <details> right away
  - <verb> <object> <details> soon
  - <verb> <object> <details> straight away
  - <verb> <object> <details> as soon as possible
newest:
  - my newest <noun>
  - my most recently created <noun>
  - the <noun> that I created last
  - the newest of my <nouns>
  - the last <noun> that I created
  - the <noun> of mine that was created most recently
  - the most recently created of my <nouns>
  - whichever <noun> of mine is newest

call:
  - <verb> <object> <details>
  - <verb> <object> <details> for me
  - <verb> <object> <details> now
  - <verb> <object> <details> when there's a moment
  - go and <verb> <object> <details>
  - just <verb> <object> <details>
  - quickly <verb> <object> <details>
  - <verb> <object> <details> straight away
call_tell:
  - I need you to <verb> <object> <details>
  - I'd like you to <verb> <object> <details>
  - the next job is to <verb> <object> <details>
  - what's needed here is to <verb> <object> <details>
  - it's time to <verb> <object> <details>
  - I was hoping you would <verb> <object> <details>
  - it would help if you could <verb> <object> <details>
  - your task is to <verb> <object> <details>
call_question:
  - Which <what> should I use?
  - What is the <what>?
  - Can you give me the <what>?
  - I'm missing the <what>. What should it be?
  - What <what> do you want me to use?
  - Sure. What's the <what>?
  - Could you tell me the <what>?
  - Before I do, which <what> is it?
