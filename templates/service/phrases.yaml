# The frames of a customer's message and of the scenario that goes with it.
# A hash of a phrase's words decides its split, and each bank needs both.
# A request is a bare command ("cancel my order"); a condition is a statement.

greet_brisk: [Hi., Hello., Quick one., Hi again., Hey., Right., Short message for you., Morning., Hi all., Hello there., Hiya., Hi team.]
greet_friendly:
  - Hi there!
  - Hello! Hope your day is going well.
  - Hey, hope you can help me out.
  - Hello, I hope you can help!
  - Good morning!
  - Hi! I could use a hand.
  - Hi, hope you're well!
  - Hey there, hope all is well with you.
  - Hello there! Nice to talk to you.
greet_formal:
  - Good morning.
  - Dear Sir or Madam, I am writing about my account.
  - Good day. I should be glad of your assistance.
  - Dear team, I am writing to ask for your help.
  - Dear team, I hope you are able to assist.
  - Good day.
  - I am contacting you regarding my account.
  - Hello. I would be grateful for your help.
greet_flustered:
  - Hi, sorry, I'm in a bit of a rush.
  - Oh good, someone's there.
  - Hello? I hope this is the right place.
  - Sorry to bother you, it's been one of those days.
  - Okay, I tried doing this myself and got nowhere.
  - Hi, I'm typing this on the move, so bear with me.
  - Finally got through!
  - Hello, I've been meaning to sort this out for days.

identity:
  - "{{ details }}."
  - For your records, {{ details }}.
  - So that you can find me, {{ details }}.
  - In case you need it, {{ details }}.
  - To save you asking, {{ details }}.
  - You'll want to know that {{ details }}.
  - To get started, {{ details }}.
  - For reference, {{ details }}.
  - First of all, {{ details }}.
  - If it helps, {{ details }}.
  - Before I forget, {{ details }}.
  - So you can look me up, {{ details }}.

ask_brisk:
  - "{{ request }}."
  - Please {{ request }}.
  - I need you to {{ request }}.
  - I'd like you to {{ request }}.
  - "{{ request }}, please."
  - Can you {{ request }}?
  - Need you to {{ request }}.
  - I want you to {{ request }}.
ask_friendly:
  - Could you {{ request }}?
  - Would you be able to {{ request }}?
  - I was hoping you could {{ request }}.
  - It would be great if you could {{ request }}.
  - Any chance you could {{ request }}?
  - I'd love it if you could {{ request }}.
  - Would you do me a favour and {{ request }}?
  - Do you think you could {{ request }}?
ask_formal:
  - I would like you to {{ request }}.
  - Kindly {{ request }}.
  - I should be grateful if you would {{ request }}.
  - May I ask you to {{ request }}?
  - Would you be good enough to {{ request }}?
  - I am writing to ask that you {{ request }}.
  - Please be so good as to {{ request }}.
  - I would appreciate it if you could {{ request }}.
ask_flustered:
  - I really need you to {{ request }}.
  - Can you please just {{ request }}?
  - The thing is, I need someone to {{ request }}.
  - What I need is for you to {{ request }}.
  - So, could you {{ request }}?
  - Please, if you can, {{ request }}.
  - Basically I want you to {{ request }}.
  - Can someone please {{ request }}?

also_brisk:
  - Also {{ request }}.
  - And {{ request }}.
  - Separately, {{ request }}.
  - Plus, {{ request }}.
  - "Another thing: {{ request }}."
  - Also need you to {{ request }}.
  - On top of that, {{ request }}.
  - "Different matter: {{ request }}."
  - While you're in there, {{ request }}.
  - "One more: {{ request }}."
  - Besides that, {{ request }}.
  - I also want you to {{ request }}.
also_friendly:
  - Could you also {{ request }}?
  - While I have you, could you {{ request }}?
  - And would you {{ request }}?
  - If it's no trouble, please also {{ request }}.
  - Oh, and it'd be lovely if you could {{ request }}.
  - On a different note, can you {{ request }}?
  - I'd also be glad if you could {{ request }}.
  - And could you {{ request }}?
  - Another favour, could you {{ request }}?
  - I'm also hoping you can {{ request }}.
  - While you're at it, please {{ request }}.
  - Also, would you be able to {{ request }}?
also_formal:
  - In addition, please {{ request }}.
  - I would also like you to {{ request }}.
  - On a separate matter, kindly {{ request }}.
  - Furthermore, would you {{ request }}?
  - May I also ask you to {{ request }}?
  - I should further be obliged if you would {{ request }}.
  - As a separate request, please {{ request }}.
  - I would also be grateful if you could {{ request }}.
  - Would you also be so kind as to {{ request }}?
  - Apart from that, I would like you to {{ request }}.
  - I should also like you to {{ request }}.
  - Separately, could you please {{ request }}?
also_flustered:
  - Oh, and {{ request }}.
  - I nearly forgot, can you also {{ request }}?
  - Before it slips my mind, please {{ request }}.
  - Oh, I also need you to {{ request }}.
  - Sorry, I also need you to {{ request }}.
  - And while I remember, {{ request }}.
  - What else... right, {{ request }}.
  - Hang on, I also meant to ask you to {{ request }}.
  - There was something else... yes, {{ request }}.
  - Sorry to pile it on, but please {{ request }}.
  - And, totally unrelated, {{ request }}.
  - Ah, and can you {{ request }}?

if:
  - If {{ condition }}, please {{ request }}.
  - Check whether {{ condition }}, and if so, {{ request }}.
  - I can't see it from here, but if {{ condition }}, {{ request }}.
  - If {{ condition }}, I'd like you to {{ request }}.
  - In the event that {{ condition }}, {{ request }}.
  - If it turns out that {{ condition }}, could you {{ request }}?
  - As long as {{ condition }}, {{ request }}.
  - If you find that {{ condition }}, please {{ request }}.
  - If it turns out that {{ condition }}, I need you to {{ request }}.
also_if:
  - Also, if {{ condition }}, please {{ request }}.
  - Separately, check whether {{ condition }}, and if so, {{ request }}.
  - And if it turns out that {{ condition }}, {{ request }}.
  - Also, if you find that {{ condition }}, please {{ request }}.
  - Besides that, as long as {{ condition }}, {{ request }}.
  - "Another thing: if {{ condition }}, {{ request }}."
  - In addition, in the event that {{ condition }}, {{ request }}.
  - And if {{ condition }}, I'd like you to {{ request }}.
otherwise:
  - Otherwise, {{ request }}.
  - If that's not the case, {{ request }}.
  - If that isn't so, please {{ request }}.
  - If not, {{ request }}.
  - Should that not be true, {{ request }}.
  - If I'm wrong about that, {{ request }}.
  - If that doesn't apply, I'd like you to {{ request }}.
  - Otherwise, please {{ request }}.
  - If not, please {{ request }}.
nothing_otherwise:
  - Otherwise leave it be.
  - If that's not the case, don't do anything about it.
  - If that isn't so, forget it.
  - If not, leave things as they are.
  - Failing that, leave things as they are.
then:
  - Once that's done, {{ request }}.
  - After you've done that, please {{ request }}.
  - When that has gone through, {{ request }}.
  - Once that's gone through, could you {{ request }}?
  - As soon as that's sorted, {{ request }}.
  - If that goes through, then afterwards {{ request }}.
  - Once you've managed that, I'd like you to {{ request }}.
  - When that's done, please {{ request }}.
instead:
  - If you have to turn that down, {{ request }} instead.
  - If that's not allowed, then {{ request }}.
  - Only if that can't be done, {{ request }}.
  - Should the rules not permit that, please {{ request }}.
  - If you can't do that, at least {{ request }}.
  - In case that's refused, and only then, {{ request }}.
  - If the answer to that is no, {{ request }}.
  - If that isn't possible, {{ request }}.
  - If that gets turned down, please {{ request }}.
  - If there's a rule against that, {{ request }} instead.
  - If it's a no, I'd like you to {{ request }}.
  - If you're not able to do that, please {{ request }}.

correction:
  - Sorry, where I wrote {{ wrong }} I meant {{ right }}.
  - Reading that back, {{ wrong }} is a mistake and should be {{ right }}.
  - "One correction: make it {{ right }}, not {{ wrong }}."
  - Sorry, I wrote {{ wrong }} just now, but the right one is {{ right }}.
  - On second thoughts, please put {{ right }} in place of {{ wrong }}.
  - I've just noticed that I typed {{ wrong }} when it ought to be {{ right }}.
  - Scratch {{ wrong }}, it's {{ right }}.
  - Oops, that should have been {{ right }} rather than {{ wrong }}.
later:  # before one more request
  - One more thing, on top of my first message.
  - Sorry, I pressed send too soon, and there's more.
  - P.S. I have another request.
  - I knew I'd forgotten something.
  - Here's something to add to my message.
  - It's me again, with one more request.
  - I left something out.
  - Sorry for the second message, but I have one more request.
withdrawal:
  - I asked you to {{ request }}. Please forget that, I've changed my mind.
  - On reflection, ignore the part where I asked you to {{ request }}. The rest stands.
  - I no longer want you to {{ request }}. Everything else is as I said.
  - Actually, there's no need to {{ request }}. Just do the rest.
  - Scrap my request to {{ request }}, but carry on with anything else.
  - I've thought again, and I don't want you to {{ request }} after all.
  - Can I take back my request to {{ request }}? Only that one.
  - I was too hasty in asking you to {{ request }}. Please leave that one out.
reinstatement:
  - Sorry to go back and forth. What I just called off, I do want after all.
  - I've changed my mind again, so go ahead with the one I took back.
  - Ignore what I said about dropping that request. I want it done.
  - Sorry, I do want that after all. Please put it back on the list.
  - I shouldn't have called that off. Please do it as I first asked.
  - No, I was right the first time, so please keep that request in.
  - That request I withdrew is back on. Apologies for the muddle.
  - Having talked it over at home, I'd like you to go ahead with that one after all.

# Amendments to the policy. `text` is the whole rule, with other figures.
notice_open:
  - "From {{ start }} until further notice, {{ rule }} reads: {{ text }}"
  - "With effect from {{ start }}, {{ rule }} is replaced by the following. {{ text }}"
  - "Following a review, {{ rule }} changes on {{ start }}. The new wording: {{ text }}"
  - "Starting on {{ start }}, apply this version of {{ rule }}: {{ text }}"
  - "Management has approved new terms for {{ rule }}, valid from {{ start }}. {{ text }}"
  - "As of {{ start }}, staff are to read {{ rule }} as follows. {{ text }}"
  - "{{ start }} is the first day of a revised {{ rule }}: {{ text }}"
  - "We are updating {{ rule }}, effective {{ start }}. {{ text }}"
notice_period:
  - "From {{ start }} to {{ end }} inclusive, {{ rule }} reads: {{ text }}"
  - "We are trying other terms for {{ rule }}, from {{ start }} up to and including {{ end }}. {{ text }}"
  - "A temporary version of {{ rule }} starts on {{ start }}, and its last day is {{ end }}. {{ text }}"
  - "Between {{ start }} and {{ end }}, both days included, apply this version of {{ rule }}: {{ text }}"
  - "As a seasonal measure, from {{ start }} through {{ end }}, {{ rule }} is replaced by the following. {{ text }}"
  - "For the days from {{ start }} through {{ end }}, staff are to read {{ rule }} as follows. {{ text }}"
  - "Interim wording of {{ rule }}, first day {{ start }}, last day {{ end }}: {{ text }}"
  - "A trial runs from {{ start }} through {{ end }}. During it, {{ rule }} is as follows. {{ text }}"
notice_personal:
  - "For {{ who }} only, from {{ start }}, {{ rule }} reads: {{ text }}"
  - "After a review of the account, {{ who }} has individual terms under {{ rule }} from {{ start }}. {{ text }}"
  - "As of {{ start }}, read {{ rule }} as follows when serving {{ who }}. {{ text }}"
  - "Separate terms apply to {{ who }} from {{ start }}, in place of {{ rule }}: {{ text }}"
  - "From {{ start }}, {{ who }} is in a pilot group with its own version of {{ rule }}. {{ text }}"
  - "A manager has set other terms under {{ rule }} for {{ who }}, valid from {{ start }}. {{ text }}"
  - "Exception for {{ who }}, starting on {{ start }}. Here {{ rule }} reads: {{ text }}"
  - "In the case of {{ who }}, apply this version of {{ rule }} from {{ start }}: {{ text }}"
notice_withdrawn:
  - Notice {{ number }} is withdrawn.
  - Notice {{ number }} went out in error. Disregard it.
  - The change in notice {{ number }} did not get final approval, and is void.
  - Notice {{ number }} is cancelled with immediate effect.
  - We have rescinded notice {{ number }}.
  - Stop applying notice {{ number }}.
  - After complaints, notice {{ number }} has been revoked.
  - Notice {{ number }} no longer applies.
notice_moved:
  - The last day of notice {{ number }} is now {{ end }}.
  - Notice {{ number }} now runs up to and including {{ end }}.
  - "Correction to notice {{ number }}: its last day should read {{ end }}."
  - The end of notice {{ number }} has been moved, and its final day is {{ end }}.
  - Apply notice {{ number }} through {{ end }}, in place of the last day that it gives.
  - We have changed the last day of notice {{ number }} to {{ end }}.
  - Notice {{ number }} is rescheduled to end at the close of {{ end }}.
  - "New closing date for notice {{ number }}: {{ end }}, inclusive."

close_brisk: [That's all., Thanks., Nothing else., That's it from me., Cheers., No other changes., That's the lot., Thank you.]
close_friendly:
  - That's everything, thanks so much!
  - Nothing else from me. Have a lovely day!
  - Thanks a million, that's all I need.
  - That's it, and thank you for your help!
  - Really appreciate it!
  - That's all for today, thank you!
  - You're a star, thanks.
  - Nothing more than that. Take care!
close_formal:
  - I require nothing further. Thank you.
  - Thank you for your attention to this.
  - No other changes are needed. Kind regards.
  - That is all. Many thanks.
  - With thanks in advance.
  - Please make no other alterations. Yours faithfully.
  - I am much obliged.
  - I look forward to your reply.
close_flustered:
  - I think that's everything.
  - Sorry for the ramble, that's all.
  - Okay, that's it. Thank you!
  - Please don't touch anything else.
  - Got to run, thanks.
  - That's all, I promise.
  - Phew. Thanks.
  - Right, I believe that covers it.

persona_brisk:
  - You are busy and to the point, and you write short sentences.
  - You waste no words and skip the small talk.
  - You are curt but not rude.
  - You keep every message as short as it can be.
persona_friendly:
  - You are warm and chatty, and quick to say thanks.
  - You are cheerful and patient.
  - You treat the agent like a helpful neighbour.
  - You are easy-going and good-humoured.
  - You are friendly and polite.
persona_formal:
  - You are courteous and precise, and you write in full sentences.
  - You write as you would in a business letter.
  - You are reserved and correct in your manner.
  - You are polite in an old-fashioned way.
  - You are formal and choose your words with care.
persona_flustered:
  - You are in a hurry and a little scattered, but you get your facts right.
  - You are anxious to have this settled and apologise a lot.
  - You are doing three things at once, and it shows.
  - You are slightly stressed and tend to ramble.

scenario_ask:
  - You want the agent to {{ request }}.
  - You are getting in touch to have the agent {{ request }}.
  - Ask the agent to {{ request }}.
  - Your aim is to get the agent to {{ request }}.
scenario_also:
  - You also want the agent to {{ request }}.
  - Separately, ask the agent to {{ request }}.
  - In addition, have the agent {{ request }}.
  - A further wish of yours is for the agent to {{ request }}.
scenario_if:
  - If {{ condition }}, which the agent has to check, you want the agent to {{ request }}.
  - You do not know whether {{ condition }}. If so, the agent should {{ request }}.
  - Have the agent check whether {{ condition }} and, if so, {{ request }}.
  - Provided the agent finds that {{ condition }}, it should {{ request }}.
  - Provided that {{ condition }}, which the agent must find out, you want the agent to {{ request }}.
scenario_otherwise:
  - Otherwise you want the agent to {{ request }}.
  - If that is not so, the agent should {{ request }}.
  - If that is not the case, have the agent {{ request }}.
  - In the opposite case, ask the agent to {{ request }}.
  - Failing that, you want the agent to {{ request }}.
scenario_nothing_otherwise:
  - Otherwise you want nothing done about it.
  - If that is not so, the agent should leave it.
  - If that is not the case, drop the matter.
  - In the opposite case you want no action.
scenario_then:
  - Once that is done, and only then, you want the agent to {{ request }}.
  - If that goes through, the agent should next {{ request }}.
  - After that has been done, have the agent {{ request }}.
  - When that has succeeded, ask the agent to {{ request }}.
scenario_instead:
  - Only if that is refused, you want the agent to {{ request }}.
  - If the agent declines that, it should {{ request }} instead.
  - Should that not be allowed, have the agent {{ request }}.
  - Failing that, ask the agent to {{ request }}.

conduct:
  - State all your requests in your first message. Accept a refusal without arguing, and ask for nothing else.
  - Say everything you want at the start. If something is refused, let it go, and add no new requests.
  - Give the agent all of your requests at once, take no for an answer, and want nothing beyond them.
  - Lay out all that you need straight away. Do not press a refused request or think up another.
  - Put all your requests in your opening message. Take any refusal calmly, and ask for nothing more.
written_since:
  - 'End your first message with these afterthoughts, which are your last word: "{{ messages }}"'
  - 'Before the agent has replied, add the following to your first message, and stand by it: "{{ messages }}"'
  - 'Close your opening message with this, which overrides the above: "{{ messages }}"'
  - 'At the end of your first message, write what you now want: "{{ messages }}"'
  - 'You think again while writing, so finish your opening message with: "{{ messages }}"'
  - 'Put this last in your first message, and keep to it afterwards: "{{ messages }}"'
  - 'Add these second thoughts at the foot of your opening message: "{{ messages }}"'
withhold:
  - 'Keep one detail back until the agent asks for it. Then say: "{{ reply }}"'
  - 'Do not volunteer the missing detail. When asked, reply: "{{ reply }}"'
  - 'Wait to be asked before you add this: "{{ reply }}"'
  - 'Only in answer to a question from the agent, say: "{{ reply }}"'
  - 'Hold back one detail until the agent asks. Then answer: "{{ reply }}"'
withhold_identity:
  - Do not say who you are until you are asked.
  - Give your identifying details only on request.
  - Wait for the agent to ask who you are.
  - Leave your own details out until the agent wants them.
unknown_ids:
  - You do not know the id of the {{ nouns | listed('or the') }}, and can only describe it as above.
  - You have no id to hand for the {{ nouns | listed('or the') }}.
  - You cannot remember the id of the {{ nouns | listed('or the') }}.
  - If asked for the id of the {{ nouns | listed('or the') }}, you do not have it.
  - You cannot recall the id of the {{ nouns | listed('or the') }}, only the description above.
unknown:
  - You know no ids, figures or rules beyond those given here.
  - You do not know what the records or the policy say.
  - Anything that is not stated here, you do not know.
  - You have no other details to give.
