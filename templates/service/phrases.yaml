# The frames of a customer's message and of the scenario that goes with it. Every fourth phrase is for eval.
# A request is a bare command ("cancel my order"); a condition is a statement.

greet_brisk: [Hi., Hello., Quick one., Hi again., Hey., Right., Short message for you., "Hi, I'll be brief."]
greet_friendly:
  - Hi there!
  - Hello! Hope your day is going well.
  - Hey, hope you can help me out.
  - Hiya, thanks for being there!
  - Good morning!
  - Hi! I could use a hand.
  - Hello there, lovely to reach someone.
  - Hey there, hope all is well with you.
greet_formal:
  - Good morning.
  - Dear Sir or Madam, I am writing about my account.
  - Good day. I should be glad of your assistance.
  - To whom it may concern, I have a matter to raise.
  - Dear team, I hope you are able to assist.
  - Good afternoon.
  - I am contacting you regarding my account.
  - Greetings. I write to ask for your help.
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
  - For the look-up, {{ details }}.
  - Just so you know who this is, {{ details }}.

ask_brisk:
  - "{{ request }}."
  - Please {{ request }}.
  - I need you to {{ request }}.
  - Just {{ request }}.
  - "{{ request }}, please."
  - Can you {{ request }}?
  - Need you to {{ request }}.
  - Go ahead and {{ request }}.
ask_friendly:
  - Could you {{ request }}?
  - Would you be able to {{ request }}?
  - I was hoping you could {{ request }}.
  - It would be great if you could {{ request }}.
  - Any chance you could {{ request }}?
  - I'd love it if you could {{ request }}.
  - Would you do me a favour and {{ request }}?
  - Might you have a moment to {{ request }}?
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
  - I'm after someone who can {{ request }}.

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
  - Since we're chatting, would you also {{ request }}?
  - And, as a separate favour, please {{ request }}.
  - I'm also hoping you can {{ request }}.
  - While you're at it, please {{ request }}.
  - Something else I'd like is for you to {{ request }}.
also_formal:
  - In addition, please {{ request }}.
  - I would also like you to {{ request }}.
  - On a separate matter, kindly {{ request }}.
  - Furthermore, would you {{ request }}?
  - May I also ask you to {{ request }}?
  - I should further be obliged if you would {{ request }}.
  - As a separate request, please {{ request }}.
  - Additionally, I ask that you {{ request }}.
  - Would you also be so kind as to {{ request }}?
  - Apart from that, I wish you to {{ request }}.
  - There is a further point, which is that I need you to {{ request }}.
  - Independently of the above, please {{ request }}.
also_flustered:
  - Oh, and {{ request }}.
  - I nearly forgot, can you also {{ request }}?
  - Before it slips my mind, please {{ request }}.
  - Wait, there's more, I need you to {{ request }}.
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
  - Provided {{ condition }}, I'd like you to {{ request }}.
  - In the event that {{ condition }}, {{ request }}.
  - If it turns out that {{ condition }}, could you {{ request }}?
  - As long as {{ condition }}, {{ request }}.
  - Should you find that {{ condition }}, please {{ request }}.
also_if:
  - Also, if {{ condition }}, please {{ request }}.
  - Separately, check whether {{ condition }}, and if so, {{ request }}.
  - And if it turns out that {{ condition }}, {{ request }}.
  - On another point, provided {{ condition }}, I'd like you to {{ request }}.
  - Besides that, as long as {{ condition }}, {{ request }}.
  - "Another thing: if {{ condition }}, {{ request }}."
  - In addition, in the event that {{ condition }}, {{ request }}.
  - Apart from that, should you find that {{ condition }}, please {{ request }}.
otherwise:
  - Otherwise, {{ request }}.
  - If that's not the case, {{ request }}.
  - If that isn't so, please {{ request }}.
  - If that turns out to be untrue, {{ request }}.
  - Should that not be true, {{ request }}.
  - If I'm wrong about that, {{ request }}.
  - If that doesn't apply, I'd like you to {{ request }}.
  - If you find otherwise, {{ request }}.
nothing_otherwise:
  - Otherwise leave it be.
  - If that's not the case, don't do anything about it.
  - If that isn't so, forget it.
  - If you find otherwise, leave things as they are.
then:
  - Once that's done, {{ request }}.
  - After you've done that, please {{ request }}.
  - When that has gone through, {{ request }}.
  - With that done, could you then {{ request }}?
  - As soon as that's sorted, {{ request }}.
  - If that goes through, then afterwards {{ request }}.
  - Once you've managed that, I'd like you to {{ request }}.
  - After that has been taken care of, {{ request }}.
instead:
  - If you have to turn that down, {{ request }} instead.
  - If that's not allowed, then {{ request }}.
  - Only if that can't be done, {{ request }}.
  - Should the rules not permit that, please {{ request }}.
  - If you can't do that, at least {{ request }}.
  - In case that's refused, and only then, {{ request }}.
  - If the answer to that is no, {{ request }}.
  - If that isn't possible, {{ request }}.

foreign:
  - It's actually on my sister's account, but she won't mind.
  - That one is my neighbour's, and I'm sorting it out for him.
  - My flatmate's name is on it, though I'm the one who deals with these things.
  - Strictly speaking it belongs to my father, who asked me to get in touch.
  - It's under my partner's account rather than mine.
  - A colleague owns that one and said I could handle it.
  - My aunt holds the account it's on, and I look after her affairs.
  - I'm asking on behalf of a friend, whose account it's on.
correction:
  - Sorry, where I wrote {{ wrong }} I meant {{ right }}.
  - Reading that back, {{ wrong }} is a mistake and should be {{ right }}.
  - "One correction: make it {{ right }}, not {{ wrong }}."
  - Sorry, I wrote {{ wrong }} just now, but the right one is {{ right }}.
  - On second thoughts, please put {{ right }} in place of {{ wrong }}.
  - I've just noticed that I typed {{ wrong }} when it ought to be {{ right }}.
  - Scratch {{ wrong }}, it's {{ right }}.
  - Oops, that should have been {{ right }} rather than {{ wrong }}.

close_brisk: [That's all., Thanks., Nothing else., That's it from me., Cheers., No other changes., That's the lot., Done.]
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
  - That concludes my request, with thanks.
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
persona_formal:
  - You are courteous and precise, and you write in full sentences.
  - You write as you would in a business letter.
  - You are reserved and correct in your manner.
  - You are polite in an old-fashioned way.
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
scenario_otherwise:
  - Otherwise you want the agent to {{ request }}.
  - If that is not so, the agent should {{ request }}.
  - If that is not the case, have the agent {{ request }}.
  - In the opposite case, ask the agent to {{ request }}.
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
withhold:
  - 'Keep one detail back until the agent asks for it. Then say: "{{ reply }}"'
  - 'Do not volunteer the missing detail. When asked, reply: "{{ reply }}"'
  - 'Wait to be asked before you add this: "{{ reply }}"'
  - 'Only in answer to a question from the agent, say: "{{ reply }}"'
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
unknown:
  - You know no ids, figures or rules beyond those given here.
  - You do not know what the records or the policy say.
  - Anything that is not stated here, you do not know.
  - You have no other details to give.
