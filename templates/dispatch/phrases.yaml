# What goes around a request, in every domain. Each fourth phrase of a bank is for eval only.

# Frames, by the mood of the core phrase.
do:
  - please {{ request }}
  - can you {{ request }}?
  - could you {{ request }}?
  - would you kindly {{ request }}?
  - I need you to {{ request }}
  - just {{ request }}
  - could you please {{ request }}?
  - do me a favour and {{ request }}
  - pls {{ request }}
  - would you {{ request }}?
  - I'd like you to {{ request }}
  - is there any way you could {{ request }}?
  - can u {{ request }}
  - now {{ request }}
  - kindly {{ request }}
  - be a star and {{ request }}
  - when you get a moment, {{ request }}
  - I was hoping you could {{ request }}
  - it would be great if you could {{ request }}
  - think you can {{ request }}?
  - please to {{ request }}
  - I want that you {{ request }}
  - are you able to {{ request }}?
  - you can please {{ request }}?
  - if it's no trouble, {{ request }}
  - can you quickly {{ request }}?
  - I'd appreciate it if you'd {{ request }}
  - might I ask you to {{ request }}?
  - is possible you {{ request }}?
  - will you {{ request }}?
  - I was wondering if you could {{ request }}
  - I am requesting you to {{ request }}
  - need you to {{ request }}
  - would you be able to {{ request }}?
  - let's have you {{ request }}
  - can you please {{ request }}?
  - I want you to {{ request }}
  - if you can, {{ request }}
  - try to {{ request }}
  - could you just {{ request }}?
  - real quick, {{ request }}
  - it'd help if you could {{ request }}
  - before I forget, {{ request }}
  - would you be so good as to {{ request }}?
  - while you're here, {{ request }}
  - I need that you {{ request }}
  - any way you can {{ request }}?
  - if you have a second, {{ request }}
ask:
  - quick question, {{ request }}?
  - just wondering, {{ request }}?
  - tell me, {{ request }}?
  - one question, {{ request }}?
  - so {{ request }}?
  - sorry, but {{ request }}?
  - I have a doubt, {{ request }}?
  - I meant to ask, {{ request }}?
tell:
  - so {{ request }}
  - the thing is, {{ request }}
  - basically {{ request }}
  - here's the situation, {{ request }}
  - honestly, {{ request }}
  - ugh, {{ request }}
  - actually {{ request }}
  - as it happens, {{ request }}
terse:
  - pls {{ request }}
  - quick, {{ request }}
  - ok {{ request }}
  - next up, {{ request }}
# Frames for a service goal, whose phrase is what the customer wants to do.
want:
  - I'd like to {{ request }}
  - I want to {{ request }}
  - I need to {{ request }}
  - I'm hoping to {{ request }}
  - can I {{ request }}?
  - please help me {{ request }}
  - is it possible to {{ request }}?
  - could you help me to {{ request }}?
  - I'm trying to {{ request }}
  - I'm writing because I want to {{ request }}
  - I've decided to {{ request }}
  - my aim today is to {{ request }}

greeting:
  - hey
  - hi
  - ok
  - hello there
  - alright
  - hmm
  - oh
  - right then
  - good morning
  - hello
  - yo
  - hiya
  - excuse me
  - um
  - by the way
  - one more thing
lead_in:
  - Sorry to bother you.
  - I'm in a bit of a rush.
  - It's been a long day.
  - My hands are full at the moment.
  - Hope you're doing well!
  - Sorry for my English.
  - I'm back from lunch.
  - This should be an easy one.
  - OK, new topic.
  - I've only got a minute before I have to leave.
  - Haha, that was fun.
  - I'm typing this one-handed.
  - My boss is hovering, so no pressure.
  - I meant to do this yesterday.
  - Thanks for the help earlier.
  - Apologies if this is a silly one.
  - I'm not very good with computers.
  - What a morning I'm having.
  - Last thing, I promise.
  - Bear with me, I haven't had coffee.
  - The kids are finally asleep, so I can get on.
  - I know I keep asking you for stuff.
  - Dear assistant, I hope all is fine with you.
  - Right, where was I?
  - My coworker and I were just chatting about this.
  - I'm trying to get a few things done before the weekend.
  - Oh wow, I totally lost track of things today.
  - We're nearly finished here.
  - Small favour.
  - I'm on the train, so I'll be brief.
  - I'm new to all this.
  - Me again.
  - It's getting late here.
  - Not urgent, but still.
  - I should probably know how to do this myself.
  - Change of subject.
  - Busy week over here.
  - Sorry, got distracted.
  - I've been meaning to get to this.
  - Back to work, then.
closer:
  - please
  - thanks
  - thank you
  - if you would
  - pls
  - thx
  - asap
  - cheers
  - when you can
  - thanks a lot
  - if that's ok
  - many thanks
  - ty
  - no rush
  - right away
  - thanks so much

# Several requests in one message.
both:
  - "{{ first }} and {{ second }}"
  - "{{ first }}, and also {{ second }}"
  - "{{ first }}; also {{ second }}"
  - "{{ first }}, plus {{ second }}"
  - "{{ first }}, and while you're at it {{ second }}"
  - "{{ first }}, and at the same time {{ second }}"
  - "{{ first }}, and separately {{ second }}"
  - "{{ first }}, and meanwhile {{ second }}"
# Joiners that still show where a free text or a piece of code ends.
both_apart:
  - "{{ first }}; also {{ second }}"
  - "{{ first }}; and another thing, {{ second }}"
  - "{{ first }}; separately, {{ second }}"
  - "{{ first }}; on top of that, {{ second }}"
in_order:
  - "{{ first }}, then {{ second }}"
  - "{{ first }}, and after that {{ second }}"
  - "{{ first }}, and once that's done {{ second }}"
  - "{{ first }}, and afterwards {{ second }}"
in_order_apart:
  - "{{ first }}; then {{ second }}"
  - "{{ first }}; after that, {{ second }}"
  - "{{ first }}; when that's done, {{ second }}"
  - "{{ first }}; following that, {{ second }}"
follow_up:
  - now {{ request }}
  - thanks. Next, {{ request }}
  - good. Can you also {{ request }}?
  - great, and now {{ request }}
  - then {{ request }}
  - OK, could you now {{ request }}?
  - also {{ request }}
  - lovely. One more thing, {{ request }}

# What the user says when asked.
answer:
  - "{{ value }}"
  - oh, sorry, {{ value }}
  - I mean {{ value }}
  - ah yes, {{ value }}
  - right, {{ value }}
  - forgot to say, {{ value }}
  - "here you go: {{ value }}"
  - "should have said: {{ value }}"
correction:
  - sorry, typo. I meant {{ value }}
  - oops, it's {{ value }}
  - my mistake, try {{ value }}
  - I mistyped it. It should be {{ value }}
  - ah, make that {{ value }}
  - got that wrong, it's actually {{ value }}
  - fat fingers. Use {{ value }}
  - let me correct that to {{ value }}

# What the assistant says.
refused:
  - That didn't work with {{ value }}. Could you check the spelling?
  - I got an error for {{ value }}. Is that exactly right?
  - "{{ value }} wasn't recognised. Could there be a typo in it?"
  - I couldn't find {{ value }}. Can you confirm it?
done:
  - OK, done.
  - That's done.
  - All done.
  - It's taken care of.
report:
  - "Here's what I got:"
  - "This is the result:"
  - "Here it is:"
  - "This came back:"
which:
  - What {{ what }} should I look for?
  - Could you give me the {{ what }}?
  - Sure. What's the {{ what }}?
  - Can you tell me the {{ what }}?

# Requests for a lookup, where a domain has written none. `thing` is a row or rows, and `noun` what sort.
look_do:
  - look up {{ thing }}
  - show me {{ thing }}
  - pull up {{ thing }}
  - bring up {{ thing }}
  - get the details of {{ thing }}
  - find {{ thing }}
  - check {{ thing }}
  - dig out {{ thing }} for me
  - tell me about {{ thing }}
  - retrieve {{ thing }}
  - display {{ thing }}
  - give me a rundown of {{ thing }}
look_ask:
  - what do you have on {{ thing }}
  - can I see {{ thing }}
  - what are the details of {{ thing }}
  - what's on file for {{ thing }}
look_tell:
  - I need to see {{ thing }}
  - I'd like the details of {{ thing }}
  - I have a question about {{ thing }} and need the record
  - I'm after information on {{ thing }}
look_vague:
  - look up {{ noun | a }}
  - pull up {{ noun | a }} for me
  - get the details of one {{ noun }}
  - find a particular {{ noun }}
look_then:
  - look up {{ it }}
  - show me {{ it }}
  - pull up {{ it }}
  - bring up {{ it }}
  - get the details of {{ it }}
  - tell me about {{ it }}
  - retrieve {{ it }}
  - dig out {{ it }} for me
linked:
  - the {{ link }} of {{ row }}
  - the {{ link }} on {{ row }}
  - the {{ link }} that goes with {{ row }}
  - the {{ link }} behind {{ row }}

# Messages that want no call, in every domain.
greet:
  - hi, how are you today?
  - good morning
  - hello, is anyone there?
  - hey, nice to meet you
  - just saying hello
  - hi again
  - morning, hope all is well
  - evening, how's it going?
greet_reply:
  - Hello! What can I do for you?
  - Hi! I'm ready when you are.
  - Hello. Tell me what you need.
  - Hi there. How may I help?
leave:
  - that's all for today, bye
  - never mind, forget it
  - thanks, that's everything
  - I'm all set, see you
  - nothing else for now
  - ignore my last message
  - I'll come back to this tomorrow
  - we can stop here
leave_reply:
  - All right. I'm here if you need me.
  - No problem. Take care.
  - OK, I'll leave it at that.
  - Sure thing. Until next time.
withdraw:
  - I was going to ask you to {{ request }}, but never mind
  - don't {{ request }} yet, I'm still deciding
  - no need to {{ request }}, I've changed my mind
  - I thought about asking you to {{ request }}, but let's not
  - please do not {{ request }}; I'll handle it myself
  - I may ask you to {{ request }} some other day, but not now
  - earlier I wanted you to {{ request }}, but that's no longer needed
  - you don't have to {{ request }} after all
withdraw_reply:
  - OK, I won't.
  - Understood. Nothing has been done.
  - No problem. Just say if that changes.
  - Fine, I'll do nothing for now.
