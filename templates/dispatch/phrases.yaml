# What goes around a request, in every domain.
# A hash of a phrase's words decides its split, and each bank needs both.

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
  - as soon as you can, {{ request }}
  - kindly {{ request }}
  - be a star and {{ request }}
  - when you get a moment, {{ request }}
  - I was hoping you could {{ request }}
  - it would be great if you could {{ request }}
  - think you can {{ request }}?
  - go ahead and {{ request }}
  - when you have a minute, {{ request }}
  - are you able to {{ request }}?
  - do you think you could {{ request }}?
  - if it's no trouble, {{ request }}
  - can you quickly {{ request }}?
  - I'd appreciate it if you'd {{ request }}
  - might I ask you to {{ request }}?
  - could I get you to {{ request }}?
  - will you {{ request }}?
  - I was wondering if you could {{ request }}
  - I'd be grateful if you could {{ request }}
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
  - I'm going to need you to {{ request }}
  - any way you can {{ request }}?
  - if you have a second, {{ request }}
# A learner's English, for single-turn rows only.
do_learner:
  - please to {{ request }}
  - is possible you {{ request }}?
  - I need that you {{ request }}
  - I want that you {{ request }}
  - please you {{ request }}
  - you are able {{ request }}?
  - I ask you kindly {{ request }}
  - you can please {{ request }}?
  - can you to {{ request }}?
  - it is needed to {{ request }}
  - I would like that you {{ request }}
  - I am requesting you to {{ request }}
ask:
  - quick question, {{ request }}?
  - just wondering, {{ request }}?
  - tell me, {{ request }}?
  - one question, {{ request }}?
  - so {{ request }}?
  - sorry, but {{ request }}?
  - out of interest, {{ request }}?
  - I meant to ask, {{ request }}?
  - I was wondering, {{ request }}?
  - do you know, {{ request }}?
  - remind me, {{ request }}?
  - before I go on, {{ request }}?
  - just checking, {{ request }}?
  - help me out here, {{ request }}?
  - I'm curious, {{ request }}?
  - silly question, but {{ request }}?
tell:
  - so {{ request }}
  - the thing is, {{ request }}
  - basically {{ request }}
  - here's the situation, {{ request }}
  - honestly, {{ request }}
  - ugh, {{ request }}
  - actually {{ request }}
  - as it happens, {{ request }}
  - you see, {{ request }}
  - right now {{ request }}
  - to be honest, {{ request }}
  - just so you know, {{ request }}
  - look, {{ request }}
  - well, {{ request }}
  - long story short, {{ request }}
  - it's like this, {{ request }}
terse:
  - pls {{ request }}
  - quick, {{ request }}
  - ok {{ request }}
  - next up, {{ request }}
  - now, {{ request }}
  - urgent, {{ request }}
  - right, {{ request }}
  - quick one, {{ request }}
  - also, {{ request }}
  - to do, {{ request }}
  - please, {{ request }}
  - and now, {{ request }}

greeting:
  - hey
  - hi
  - ok
  - hello there
  - alright
  - hmm
  - oh
  - hey there
  - good morning
  - hello
  - yo
  - hiya
  - excuse me
  - um
  - by the way
  - good afternoon
  - morning
  - hi there
  - well
  - good evening
  - so
  - howdy
  - listen
  - all right then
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
# In the place of lead_in where the domain has an actor: the user is then one of the staff.
staff_lead_in:
  - I have {{ someone }} on the line.
  - It's busy on the desk today.
  - I'm working through the morning's emails.
  - There's {{ someone }} waiting for an answer.
  - I'm covering for a colleague.
  - This one came in overnight.
  - My own screen has frozen.
  - I'm clearing the last of the queue.
  - I promised to call {{ someone }} back.
  - This was passed on from the early shift.
  - My supervisor asked about this one.
  - I've got {{ someone }} on hold.
  - Next one in the queue.
  - I'm new on the desk, so bear with me.
  - We've had a message from {{ someone }}.
  - This is left over from yesterday.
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
  - "{{ first }}, and in parallel {{ second }}"
  - "{{ first }}, and besides that {{ second }}"
  - "{{ first }}, and please also {{ second }}"
  - "{{ first }}, and alongside that {{ second }}"
# Joiners that still show where a free text or a piece of code ends.
both_apart:
  - "{{ first }}; also {{ second }}"
  - "{{ first }}; and another thing, {{ second }}"
  - "{{ first }}; separately, {{ second }}"
  - "{{ first }}; on top of that, {{ second }}"
  - "{{ first }}; as well as that, {{ second }}"
  - "{{ first }}; plus, {{ second }}"
  - "{{ first }}; at the same time, {{ second }}"
  - "{{ first }}; in addition, {{ second }}"
  - "{{ first }}; meanwhile, {{ second }}"
  - "{{ first }}; one other job, {{ second }}"
  - "{{ first }}; while you're at it, {{ second }}"
  - "{{ first }}; apart from that, {{ second }}"
in_order:
  - "{{ first }}, then {{ second }}"
  - "{{ first }}, and after that {{ second }}"
  - "{{ first }}, and once that's done {{ second }}"
  - "{{ first }}, and afterwards {{ second }}"
  - "{{ first }}, and then {{ second }}"
  - "{{ first }}, and next {{ second }}"
  - "{{ first }}, then go on to {{ second }}"
  - "{{ first }}, and once you've done that, {{ second }}"
  - "{{ first }}, and following that {{ second }}"
  - "{{ first }}, and straight after, {{ second }}"
  - "{{ first }}, and with that done, {{ second }}"
  - "{{ first }}, and after that, please {{ second }}"
  - "{{ first }}, and only then {{ second }}"
  - "{{ first }}, and as the next step {{ second }}"
  - "{{ first }}, and once you have, {{ second }}"
  - "{{ first }}, and after that also {{ second }}"
in_order_apart:
  - "{{ first }}; then {{ second }}"
  - "{{ first }}; after that, {{ second }}"
  - "{{ first }}; when that's done, {{ second }}"
  - "{{ first }}; following that, {{ second }}"
  - "{{ first }}; next, {{ second }}"
  - "{{ first }}; afterwards, {{ second }}"
  - "{{ first }}; once that's done, {{ second }}"
  - "{{ first }}; and then {{ second }}"
  - "{{ first }}; with that done, {{ second }}"
  - "{{ first }}; straight after, {{ second }}"
  - "{{ first }}; as the next step, {{ second }}"
  - "{{ first }}; when you've finished, {{ second }}"
three_steps:
  - "{{ first }}; then {{ second }}; and finally {{ third }}"
  - "{{ first }}; next, {{ second }}; and last, {{ third }}"
  - "{{ first }}; after that, {{ second }}; and then {{ third }}"
  - "{{ first }}; then {{ second }}; and lastly {{ third }}"
three_sentences:
  - "{{ first }}. Then {{ second }}. Finally, {{ third }}"
  - "three things, in this order. First, {{ first }}. Second, {{ second }}. Third, {{ third }}"
  - "please {{ first }}. After that, {{ second }}. Last, {{ third }}"
  - "first, {{ first }}. Next, {{ second }}. To finish, {{ third }}"
  - "can you {{ first }}? Then {{ second }}. After that, {{ third }}"
  - "I need you to {{ first }}. Once that's done, {{ second }}. Then {{ third }}"
  - "to start with, {{ first }}. Then {{ second }}. The last step is to {{ third }}"
  - "could you {{ first }}? After that, {{ second }}. Lastly, {{ third }}"
follow_up:
  - now {{ request }}
  - thanks. Next, {{ request }}
  - good. Can you also {{ request }}?
  - great, and now {{ request }}
  - then {{ request }}
  - OK, could you now {{ request }}?
  - also {{ request }}
  - thanks. Could you {{ request }} as well?
  - right. Please {{ request }}
  - got it. I also need you to {{ request }}
  - perfect. While you're there, {{ request }}
  - OK. Next, would you please {{ request }}?
  - lovely. Would you {{ request }}?
  - fine. The next thing is to {{ request }}
  - thank you. Can you {{ request }} now?
  - good. Before we finish, {{ request }}
  - OK. I'd also like you to {{ request }}
  - cheers. Now {{ request }}
  - and {{ request }}
  - all right. Next, please {{ request }}
new_matter:
  - thanks. On to something else
  - good. Different matter now
  - OK, that's that one done
  - thank you. Here's another job
  - right, moving on
  - great. Now for something unrelated
  - that's sorted, then
  - fine. I have a separate request
  - thanks. New topic
  - OK. Next on my list
  - good, that's out of the way
  - perfect. Something else has come up
  - all right. Changing the subject
  - noted. There's another thing
  - thanks for that. One more job
  - OK, thanks. This next one is separate

# Steps that are announced, and revised with the go-ahead.
not_yet:
  - don't do anything until I say so, but I'm going to want you to {{ request }}
  - wait for my go-ahead on this. The plan is to {{ request }}
  - hold off until my next message. You'll need to {{ request }}
  - don't start yet, as I have to check something. The job will be to {{ request }}
  - "here's what's coming, but wait until I confirm it: {{ request }}"
  - I'll tell you when to begin. What I have in mind is to {{ request }}
  - no action yet, please. Once I give the word, {{ request }}
  - stand by and do nothing for now. When I give the OK, {{ request }}
  - "this is only advance notice, so don't act on it yet: {{ request }}"
  - please wait for my OK first. After that, {{ request }}
  - not yet, but when I confirm, {{ request }}
  - sit tight until I confirm this. I'd like you to {{ request }}
waiting:
  - Understood. I'll wait for your word.
  - OK, I won't start until you say so.
  - Noted. Tell me when to go ahead.
  - All right, I'm standing by.
  - Got it. Nothing has been done yet.
  - I have the steps, and I'll hold them for now.
  - Sure. Say when.
  - Ready when you are.
go_with:
  - go ahead, but with {{ new }} instead of {{ old }}
  - "I got one thing wrong: it's {{ new }}, not {{ old }}. Go ahead now"
  - OK, start now. Where I said {{ old }}, use {{ new }}
  - "one change: not {{ old }} but {{ new }}. You can begin"
  - please proceed, only swap {{ old }} for {{ new }}
  - scrap {{ old }} and make it {{ new }}. Otherwise go ahead as planned
  - you can start, but {{ old }} should have been {{ new }}
  - "good thing I checked: I meant {{ new }} when I wrote {{ old }}. Go ahead"
  - confirmed, except that {{ new }} replaces {{ old }}
  - do it now, using {{ new }} rather than {{ old }}
  - it turns out that {{ old }} was wrong and {{ new }} is right. Please start
  - green light, with {{ new }} in place of {{ old }}
go_without:
  - go ahead, but don't {{ request }}
  - you can start now, though there's no longer any need to {{ request }}
  - do the rest now, but I've decided that you shouldn't {{ request }}
  - "OK, begin. One change: do not {{ request }}"
  - please proceed, leaving out the step where you {{ request }}
  - confirmed, except that I don't want you to {{ request }}
  - start now, and skip the part where you {{ request }}
  - go ahead with everything else, but you're not to {{ request }}
  - green light for the rest, but it turns out you mustn't {{ request }}
  - "do it now, with one exception: don't {{ request }}"
  - you may begin, but forget that I asked you to {{ request }}
  - you can go ahead now, but I no longer want you to {{ request }}

# Requests that depend on a result.
if_else:
  - if {{ fact }}, {{ first }}; otherwise {{ second }}
  - check whether {{ fact }}. If so, {{ first }}; if not, {{ second }}
  - find out if {{ fact }}. If yes, {{ first }}; if no, {{ second }}
  - see whether {{ fact }}. In that case {{ first }}; failing that, {{ second }}
  - it depends on whether {{ fact }}. If so, {{ first }}; else {{ second }}
  - provided that {{ fact }}, {{ first }}; if that's not the case, {{ second }}
  - I don't know whether {{ fact }}. Please check, and if so, {{ first }}; otherwise {{ second }}
  - look into whether {{ fact }}. If so, {{ first }}; otherwise, {{ second }}
  - as long as {{ fact }}, {{ first }}; otherwise just {{ second }}
  - work out whether {{ fact }}. If so, {{ first }}; if that's not so, {{ second }}
  - if you find that {{ fact }}, {{ first }}; if not, {{ second }}
  - if it turns out that {{ fact }}, {{ first }}; and if not, {{ second }}
only_if:
  - if {{ fact }}, {{ first }}. Otherwise leave it
  - check whether {{ fact }}. Only if so, {{ first }}
  - provided that {{ fact }}, {{ first }}. If not, change nothing
  - can you see whether {{ fact }}? If so, {{ first }}. If not, leave things as they are
  - find out if {{ fact }}. If so, {{ first }}, and if not, just tell me
  - as long as {{ fact }}, {{ first }}. Otherwise do nothing
  - if it turns out that {{ fact }}, {{ first }}. If not, let me know
  - if {{ fact }}, please {{ first }}. If that's not the case, leave it be
  - if {{ fact }}, {{ first }}. If not, make no change
left_alone:
  - I checked, and that isn't so for {{ row }}. I changed nothing.
  - That isn't the case, so I left {{ row }} alone.
  - It doesn't hold for {{ row }}, so I did nothing.
  - "No change made: {{ row }} doesn't meet your condition."
  - I looked, and the answer is no, so {{ row }} stays as it is.
  - I stopped there, as that isn't true of {{ row }}.
  - That doesn't apply to {{ row }}, so I've left it.
  - The answer is no, so I haven't touched {{ row }}.

# Pointing at a row one link at a time, and back at an earlier turn.
about:
  - this is for {{ row }}
  - I'm dealing with {{ row }}
  - we've heard from {{ row }}
  - this one concerns {{ row }}
  - I'm helping {{ row }}
  - "{{ row }} has been in touch"
  - it's about {{ row }}
  - I have a request from {{ row }}
find_first:
  - find {{ it }}
  - start with {{ it }}
  - first I need {{ it }}
  - start by finding {{ it }}
  - look for {{ it }}
  - first find {{ it }}
  - I'm after {{ it }}
  - begin by finding {{ it }}
  - begin with {{ it }}
find_next:
  - from there, find {{ it }}
  - then find {{ it }}
  - next, go to {{ it }}
  - then go on to {{ it }}
  - after that, find {{ it }}
  - then look for {{ it }}
  - next, find {{ it }}
  - from there, get to {{ it }}
find_last:
  - that will lead you to {{ it }}
  - you'll also need {{ it }}
  - what I really need is {{ it }}
  - the one I want is {{ it }}
other:
  - the other {{ noun }} that came up
  - the other {{ noun }} in that result
  - the other {{ noun }} that was mentioned there
  - the other {{ noun }} that turned up
  - the other {{ noun }} you came across
  - the other {{ noun }} that appeared there
  - the other {{ noun }} you saw on the way
  - the other {{ noun }} that your lookup showed
not_that:
  - no, sorry, I meant {{ it }}
  - that's not the one. Try {{ it }}
  - my mistake, I need the same for {{ it }}
  - hmm, wrong one. Do that for {{ it }} instead
  - no, not that one, {{ it }}
  - I described it badly. I'm after {{ it }}
  - actually, make it {{ it }}
  - sorry, I asked for the wrong one. I need {{ it }}
  - sorry, wrong one. I wanted {{ it }}
that_too:
  - good. Do the same for {{ it }}
  - thanks. Same again for {{ it }}
  - do that for {{ it }} too
  - great. Now repeat that for {{ it }}
  - and the same goes for {{ it }}
  - OK, and {{ it }} needs the same
  - please treat {{ it }} the same way
  - right. Can you do likewise for {{ it }}?
same_for:
  - same for {{ it }}
  - now the same with {{ it }}
  - do that for {{ it }} as well
  - and again for {{ it }}
  - thanks. Likewise for {{ it }}
  - repeat that with {{ it }}
  - can you do the same for {{ it }}?
  - good. Same thing for {{ it }}
  - one more of those, for {{ it }}
  - the same goes for {{ it }}
  - now do {{ it }} the same way
  - OK, and the same again with {{ it }}
again_with:
  - now do all that again, with {{ new }} in place of {{ old }}
  - same request, but swap {{ old }} for {{ new }}
  - thanks. Repeat it with {{ new }} instead of {{ old }}
  - good. Do it once more, starting from {{ new }} rather than {{ old }}
  - I need the same done with {{ new }} where I said {{ old }}
  - and again, please, using {{ new }} this time instead of {{ old }}
  - run through that again, replacing {{ old }} with {{ new }}
  - OK. Now the same again, with {{ new }} instead of {{ old }}
back_to:
  - go back to the {{ ordinal }} of the last three {{ rows }} I gave you. Please {{ request }}
  - thanks. Of the last three {{ rows }} I named, take the {{ ordinal }}. Can you {{ request }}?
  - now, the {{ ordinal }} of those last three {{ rows }}. I need you to {{ request }}
  - good. Back to the {{ ordinal }} of the last three {{ rows }} I mentioned. Could you {{ request }}?
  - one more thing on the {{ ordinal }} of those last three {{ rows }}. Please {{ request }}
  - I've just given you three {{ rows }} in a row. Go back to the {{ ordinal }} and {{ request }}
  - OK. Take the {{ ordinal }} of the last three {{ rows }} and {{ request }}
  - I'm not finished with the {{ ordinal }} of those last three {{ rows }}. Please {{ request }}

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
  - it's {{ value }}
  - sorry, that would be {{ value }}
  - "of course: {{ value }}"
  - sure, it's {{ value }}
  - that's {{ value }}
  - my bad, {{ value }}
  - "I meant to include it: {{ value }}"
  - let's go with {{ value }}
  - use {{ value }}
  - oh yes, {{ value }}
  - make it {{ value }}
  - "I left that out, sorry: {{ value }}"
correction:
  - sorry, typo. I meant {{ value }}
  - oops, it's {{ value }}
  - my mistake, try {{ value }}
  - I mistyped it. It should be {{ value }}
  - ah, make that {{ value }}
  - got that wrong, it's actually {{ value }}
  - fat fingers. Use {{ value }}
  - let me correct that to {{ value }}
  - sorry, I misread it. It's {{ value }}
  - that should have been {{ value }}
  - my typo. The right one is {{ value }}
  - I copied it wrong. Try {{ value }}
  - "ah, I see the slip: {{ value }}"
  - apologies, it's really {{ value }}
  - checked again, and it's {{ value }}
  - whoops, I meant to type {{ value }}

# What the assistant says.
refused:
  - That didn't work with {{ value }}. Could you check the spelling?
  - I got an error for {{ value }}. Is that exactly right?
  - "{{ value }} wasn't recognised. Could there be a typo in it?"
  - I couldn't find {{ value }}. Can you confirm it?
  - Nothing matches {{ value }}. Is it typed correctly?
  - I had no luck with {{ value }}. Could you check it?
  - "{{ value }} gave an error. Is a character missing or swapped?"
  - There's no match for {{ value }}. Would you double-check it?
done:
  - OK, done.
  - That's done.
  - All done.
  - It's taken care of.
  - Done.
  - Sorted.
  - That went through.
  - Finished.
  - Consider it done.
  - That worked.
  - All set.
  - There you go.
report:
  - "Here's what I got:"
  - "This is the result:"
  - "Here it is:"
  - "This came back:"
  - "I found this:"
  - "Here are the details:"
  - "The result:"
  - "This is what it shows:"
  - "Here's what came up:"
  - "It says:"
  - "This is what I see:"
  - "Here you are:"
which:
  - What {{ what }} should I look for?
  - Could you give me the {{ what }}?
  - Sure. What's the {{ what }}?
  - Can you tell me the {{ what }}?
  - Which one? I need the {{ what }}.
  - Do you have the {{ what }}?
  - I can do that. What is the {{ what }}?
  - Which {{ what }} should I use?
  - Certainly. What is the {{ what }}?

# Requests for a lookup, where a domain has written none. `thing` is a row or rows, and `noun` what sort.
look_do:
  - look up {{ thing }}
  - show me {{ thing }}
  - pull up {{ thing }}
  - look up the details of {{ thing }}
  - get the details of {{ thing }}
  - find {{ thing }}
  - check {{ thing }}
  - get me the information on {{ thing }}
  - tell me about {{ thing }}
  - retrieve {{ thing }}
  - display {{ thing }}
  - give me a rundown of {{ thing }}
  - fetch {{ thing }}
  - read me {{ thing }}
  - let me have {{ thing }}
  - show me what we have on {{ thing }}
  - call up {{ thing }}
  - take a look at {{ thing }}
  - get me {{ thing }}
  - put {{ thing }} on my screen
look_ask:
  - what do you have on {{ thing }}
  - can I see {{ thing }}
  - what are the details of {{ thing }}
  - what's on file for {{ thing }}
  - could I have a look at {{ thing }}
  - what can you tell me about {{ thing }}
  - what does the system show for {{ thing }}
  - do we have anything on {{ thing }}
  - may I see {{ thing }}
  - what have we got recorded for {{ thing }}
  - is there any information on {{ thing }}
  - how about a look at {{ thing }}
look_tell:
  - I need to see {{ thing }}
  - I'd like the details of {{ thing }}
  - I have a question about {{ thing }} and need the details
  - I'm after information on {{ thing }}
  - I've been asked about {{ thing }}
  - I have to check {{ thing }}
  - I want to go over {{ thing }}
  - I need {{ thing }} in front of me
  - I'm trying to find {{ thing }}
  - my colleague needs the details of {{ thing }}
  - I'd like to review {{ thing }}
  - it would help to see {{ thing }}
look_vague:
  - look up {{ noun | a }}
  - pull up {{ noun | a }} for me
  - get the details of {{ noun | a }}
  - check {{ noun | a }} for me
  - bring up {{ noun | a }}
  - show me the {{ noun }} I was asked about
  - find {{ noun | a }} in the system
  - open the record of {{ noun | a }}
  - tell me about one particular {{ noun }}
  - retrieve the {{ noun }} that my colleague mentioned
  - fetch {{ noun | a }}
  - look into the {{ noun }} from this morning's call
look_then:
  - look up {{ it }}
  - show me {{ it }}
  - pull up {{ it }}
  - look up the details of {{ it }}
  - get the details of {{ it }}
  - tell me about {{ it }}
  - retrieve {{ it }}
  - get me the information on {{ it }}
  - check {{ it }}
  - fetch {{ it }}
  - let me have {{ it }}
  - show me what we have on {{ it }}
  - call up {{ it }}
  - take a look at {{ it }}
  - read me {{ it }}
  - give me a rundown of {{ it }}
list_do:
  - list {{ thing }}
  - show me {{ thing }}
  - pull up {{ thing }}
  - give me a list of {{ thing }}
  - get me a list of {{ thing }}
  - pull up a list of {{ thing }}
  - fetch {{ thing }}
  - bring up the list of {{ thing }}
  - show me a list of {{ thing }}
  - let me see {{ thing }}
  - get me {{ thing }}
  - put {{ thing }} on my screen
  - pull up the list of {{ thing }}
  - let me have a list of {{ thing }}
  - get me the list of {{ thing }}
  - call up the list of {{ thing }}
list_ask:
  - can I see {{ thing }}
  - can I have a list of {{ thing }}
  - could I have a look at {{ thing }}
  - could I get a list of {{ thing }}
  - may I see {{ thing }}
  - do you have a list of {{ thing }}
  - what's on the list of {{ thing }}
  - is there a list of {{ thing }}
list_tell:
  - I need to see {{ thing }}
  - I'd like a list of {{ thing }}
  - I want to go over {{ thing }}
  - I'm after a list of {{ thing }}
  - I need a list of {{ thing }}
  - my colleague needs a list of {{ thing }}
  - I'd like to review {{ thing }}
  - it would help to see {{ thing }}
linked:
  - the {{ link }} for {{ row }}
  - the {{ link }} we have for {{ row }}
  - the {{ link }} listed for {{ row }}
  - the {{ link }} on file for {{ row }}
  - the {{ link }} associated with {{ row }}
  - the {{ link }} linked to {{ row }}
  - the {{ link }} shown for {{ row }}
  - the {{ link }} we have down for {{ row }}
owner:
  - the {{ link }} on {{ row }}
  - the {{ link }} behind {{ row }}
  - the {{ link }} who has {{ row }}
  - the {{ link }} named on {{ row }}
  - the {{ link }} that {{ row }} belongs to
  - the {{ link }} listed on {{ row }}
  - the {{ link }} whose name is on {{ row }}
  - the {{ link }} we have on {{ row }}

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
  - Hello! What do you need today?
  - Hi. What shall we start with?
  - Good to hear from you. What's first?
  - Hello there. I'm listening.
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
  - Understood. Bye for now.
  - Very well. Come back any time.
  - OK. Have a good day.
  - That's fine. I'll be here.
withdraw:
  - I was going to ask you to {{ request }}, but never mind
  - don't {{ request }} yet, I'm still deciding
  - no need to {{ request }}, I've changed my mind
  - I thought about asking you to {{ request }}, but let's not
  - please do not {{ request }}; I'll handle it myself
  - I may ask you to {{ request }} some other day, but not now
  - earlier I wanted you to {{ request }}, but that's no longer needed
  - you don't have to {{ request }} after all
  - I nearly asked you to {{ request }}, but I've thought better of it
  - whatever you do, don't {{ request }}
  - there's no point now in having you {{ request }}
  - I've decided against having you {{ request }}
withdraw_reply:
  - OK, I won't.
  - Understood. Nothing has been done.
  - No problem. Just say if that changes.
  - Fine, I'll do nothing for now.
  - All right, I'll leave it.
  - Got it. I haven't done anything.
  - OK, that's dropped.
  - Noted. I won't go ahead.
