# The frames of a customer's message and of the scenario that goes with it.
# <one|other> is a choice. A hash of a whole phrase's words decides its split, and each bank needs both.
# A request is a bare command ("cancel my order"); a condition is a statement.
# A frame in lower case may stand after a link.

greet_brisk: ["<Hi|Hello|Hey|Morning|Hiya>< there| team| all| again| folks|>.", "<Quick|Short> <one|message|request>< for you|>.", "<Hi|Hello|Hey>, <quick one|quick request|just a quick one>.", Good morning.]
greet_friendly:
  - <Hi|Hello|Hey|Good morning>< there|, everyone|, team|>!
  - <Hi|Hello|Hey>, <I hope|hope> <you're well|all's well|your day's going well|it's not too busy there>.
  - <Hi|Hello>< there|>, I <could use|could do with|need> <a hand|a bit of help|some help>.
  - <Hi|Hello>, <I'm hoping|I hope|maybe> you can help<| me| me out>.
greet_formal:
  - Dear <Sir or Madam|team|colleagues|all|Sir/Madam|staff>,
  - Dear <support|customer service|customer care|help desk|service|support desk|customer support>< team|>,
  - <Good morning|Good day|Hello>< all| team| everyone| again|>,
  - To <whom it may concern|the support team|the customer service team|the help desk|the service desk>,
greet_flustered:
  - <Hi|Hello|Hey>, <sorry, |>I'm <in a rush|short of time|typing this on the move|between meetings>.
  - <Hi|Hello>, <I hope|hopefully> <this is the right place|I've got the right people|someone sees this soon>.
  - <Okay|Right|Hi>, I tried <doing this myself|the website|the app> and <got nowhere|gave up|got stuck>.
  - <Hi|Hello|Sorry>, I <should have|ought to have> <written|done this|dealt with this> <days ago|last week|sooner>.

# Who is writing. `details` is one or more of the clauses below.
identity:
  - "{{ details }}."
  - "{{ details }}, <for reference|for your records|for the record|for identification|just so you know>."
  - "{{ details }}, <if|in case> <that helps|you need it|you need to check|that's needed|you want to look me up>."
  - <For reference|For your records|To start with|First of all|Just so you know|For identification|To begin with|Before anything else|To save you asking>, {{ details }}.
  - <So you can|So that you can|To help you|To let you> <find me|look me up|find my record|pull up my file|check who I am|locate me>, {{ details }}.
identity_last_brisk:
  - "{{ details }}."
  - <For ID|For the lookup|To find me|For verification|To look me up|To verify me|For your system|For your check|For security>, {{ details }}.
  - "{{ details }}, <by the way|if needed|for the record|for ID|to save you asking|if you need that|for verification>."
  - "<My details|Details|Account details|Who I am|ID|My info|Account info>: {{ details }}."
identity_last_friendly:
  - "{{ details }}<, by the way|, in case you need it|, if that helps you find me|, so you know who's asking|, to save you asking|>."
  - <By the way|Oh|In case it helps|If it's any help|Before I go|Just so you have it|Last of all>, {{ details }}.
  - <If|In case|When> you <need|want|have> to <look me up|find me|check who I am|pull up my record>, {{ details }}.
  - I <should|ought to|had better> <say|mention|add|tell you> that {{ details }}.
identity_last_formal:
  - For <your records|identification|verification|your reference|security purposes|identification purposes|completeness>, {{ details }}.
  - <Should you|If you|In case you> <need|wish> to <verify my identity|locate my record|confirm who I am|check my file>, {{ details }}.
  - To <help you|allow you to|enable you to> <find|locate|trace> my <record|details|file>, {{ details }}.
  - <I should add|I can confirm|Please note|I should mention> that {{ details }}.
identity_last_flustered:
  - "<Oh|Sorry|Ah|Wait>, I <haven't said|never said|forgot to say|didn't say|haven't told you> who I am: {{ details }}."
  - <Oh, and|And|Oh yes,|Sorry,|Oh, also,|Ah, and> {{ details }}.
  - <Nearly|Almost|I nearly|I almost|Sorry, nearly> forgot<| to say>, {{ details }}.
  - <Should have|I should have|I ought to have> <started with this|said this first|put this at the top|led with this|said before>, but {{ details }}.
  - <Oh, you'll|You'll|And you'll> <need|want> <my details|to know who this is|to look me up>, so {{ details }}.
detail:
  - my <|registered |account >{{ label }} is {{ value }}
  - the {{ label }} <on my account|on file|you have for me|on my record|I gave you|in your system|you hold|I registered> <is|should be> {{ value }}
  - you <have|should have|will have|ought to have> my {{ label }} <as|down as|recorded as|listed as> {{ value }}
  - <your records|your system|my profile> <will|should> <show|give|list> my {{ label }} as {{ value }}
name_and_detail:
  - <my name is|my full name is|I'm|I am|this is|the name is> {{ name }} and my <|registered |account >{{ label }} is {{ value }}
  - <my name is|I'm|I am|this is|the name is> {{ name }}, and the {{ label }} <on my account|on file|you have for me|on my record|I gave you|in your system> is {{ value }}
  - <my name is|I'm|this is|the name is|the account is in the name of> {{ name }}, <|with |with the >{{ label }} {{ value }}
  - <my name is|I'm|this is> {{ name }}, and you <have|should have|will have> my {{ label }} <as|down as> {{ value }}
  - <I'm|this is|my name is|I am|I'm registered as> {{ name }} (<|my >{{ label }} is {{ value }})
name_and_date_of_birth:
  - <my name is|my full name is|I'm|I am|this is|the name is> {{ name }} and my <date of birth|birth date|birthdate|DOB> is {{ value }}
  - <my name is|I'm|I am|this is|the name is> {{ name }}<,| and I was> born <on |>{{ value }}
  - <my name is|I'm|this is|the name is|I am|I'm registered as> {{ name }}, <date of birth|DOB|birth date> {{ value }}
  - <my name is|I'm|this is> {{ name }}, and you <have|should have> my <date of birth|birth date> <as|down as> {{ value }}
  - <I'm|this is|my name is|I am> {{ name }} (<born|born on|DOB|date of birth> {{ value }})
detail_name:
  - my <|full >name is {{ value }}
  - <I'm|I am> {{ value }}
  - <this is|the name is> {{ value }}
  - <the account is in the name of|the name on the account is|I'm registered as> {{ value }}
detail_phone:
  - my <|registered |usual ><phone number|number|contact number|telephone number> is {{ value }}
  - the <phone number|number> <on my account|on file|you have for me|on my record|I gave you|in your system> is {{ value }}
  - you <have|should have|will have> my <phone number|number> <as|down as|listed as> {{ value }}
  - <my record|my account> <is|should be> under the <phone number|number> {{ value }}
detail_email:
  - my <|registered |account |login |usual |contact ><email|email address> is {{ value }}
  - <I'm registered|my account is|my record is|my profile is|I'm listed|I'm on your system> under <the email |the email address |>{{ value }}
  - I <signed up|registered|log in|sign in|opened my account|joined> <with|using> <the email |>{{ value }}
  - the <email|email address> <on my account|on file|you have for me|I use with you|I gave you|in your system|on my profile> is {{ value }}
  - you <have|should have|will have> my email <as|down as> {{ value }}
detail_date_of_birth:
  - my <date of birth|birth date|birthdate|DOB> is {{ value }}
  - I was born <on |>{{ value }}
  - <you have|you should have|you'll have> my <date of birth|birth date> as {{ value }}
  - the <date of birth|birth date> <on file|on my record|on my account> is {{ value }}

# A sentence that brings up the customer's record, so that the request can refer back to it.
topic:
  - <This is|It's|My message is|This one's|My request is|What I need is> <about|to do with> {{ row }}.
  - I'm <getting in touch|contacting you|here|reaching out|messaging> <about|regarding|because of> {{ row }}.
  - I <need|could use|would like|could do with|would appreciate> <some help|a hand|your help|help> with {{ row }}.
  - I've <been|just been> <looking at|thinking about|going over|checking> {{ row }}.
other_topic:
  - <Separately|On another matter|Apart from that|On a different subject>, there's {{ row }}.
  - <My other|The other|Another|A separate> <matter|thing|point> <is|concerns|is about> {{ row }}.
  - I <also|separately> <need|want|have> to <bring up|ask about|mention> {{ row }}.
  - <Then|And then|Quite separately,> there's <the matter of |>{{ row }}.

# The cores of a sentence. `ask` takes any request as a command.
ask_brisk:
  - "{{ request }}<, please|, thanks|, thank you|, if you can|, if you would|>."
  - <please|just|go ahead and|please just|please go ahead and> {{ request }}<|, thanks>.
  - <can|could|will|would> <you|someone> {{ request }}<|, please>?
  - <I need|I want|need|I'd like|I just need|I'm asking> you to {{ request }}<|, please>.
ask_friendly:
  - <could|can|would> <you|someone> <please |kindly |>{{ request }}?
  - <would you be able to|are you able to|any chance you could|is there any way you could|do you think you could> {{ request }}<|, please>?
  - <I was hoping|I'm hoping|I wondered if|I was wondering if|I hope|I thought perhaps> <you|someone> could {{ request }}.
  - <it would be|it'd be> <great|a big help|lovely|really helpful|wonderful|a real help> if <you|someone> could {{ request }}.
  - I'd <be so grateful|really appreciate it|love it|be really pleased> if <you could|you'd|someone could> {{ request }}.
ask_formal:
  - <please|kindly|please go ahead and|please proceed to> {{ request }}.
  - I would be <grateful|very grateful|glad|most grateful|thankful|pleased> if <you|someone|your team|a colleague> <would|could> {{ request }}.
  - <would|could|will|can> <you|your team|someone> <please |kindly |>{{ request }}?
  - I <would like|am asking|need|am writing to ask|would ask> you to {{ request }}<|, please>.
  - I would <|greatly |very much >appreciate it if <you|someone|your team> <could|would> {{ request }}.
  - it would be <helpful|a great help|much appreciated|of help> if <you|someone> <could|would> {{ request }}.
ask_flustered:
  - I <really|just|really just|now> <need|want> you to {{ request }}<|, please>.
  - <can|could> <you|someone> <please|just|quickly|please just> {{ request }}?
  - <what|all> I <need|want|really need> is for you to {{ request }}<|, please>.
  - please<, if you can,| just|, if you could,|> {{ request }}.
# What the customer can say of themselves: "I'd like to cancel my order".
wish_brisk:
  - <I need|I want|I'd like|I have|I just need|I just want|I've decided|I've got> to {{ request }}<|, please|, thanks>.
  - <need|want|looking|just need|just want|would like> to {{ request }}<|, please>.
  - I'm <looking|ready|here|writing> to {{ request }}.
  - <help me|please help me> {{ request }}.
wish_friendly:
  - I'd <like|really like|very much like|quite like|love> to {{ request }}<|, please|, if I may|, if that's okay>.
  - I've <decided|made up my mind|now decided> to {{ request }}<|, please>.
  - <could|can|would> <you|someone> <please |>help me {{ request }}?
  - I'm <keen|looking|ready|hoping|wanting> to {{ request }}<|, please>.
wish_formal:
  - I <wish|would like|would now like|need|now need> to {{ request }}<|, please|, if I may>.
  - I have <decided|now decided> to {{ request }}.
  - I am <writing|asking|contacting you|getting in touch> <|today >to {{ request }}.
  - <please|kindly> help me to {{ request }}.
wish_flustered:
  - I <really|just|now|definitely> <need|want> to {{ request }}<|, please>.
  - <I've got|I have|I really have|I've really got> to {{ request }}<|, sorry>.
  - <can|could|will> <you|someone> <please |just |>help me {{ request }}?
  - I'm <looking|just looking|here> to {{ request }}<|, please>.
# The request is a thing and a participle: "my order cancelled".
result_brisk:
  - <I need|I want|I'd like|I just need|I just want> {{ request }}<|, please|, thanks>.
  - <need|want|just need|would like> {{ request }}<|, please>.
  - <get|please get|just get|have|please have> {{ request }}.
  - <can|could> <you|we|I> get {{ request }}?
result_friendly:
  - I'd <like|really like> {{ request }}<|, please>.
  - <could|can> <I have|I get|we get|you get> {{ request }}<|, please>?
  - I'd <like|love> to <have|get> {{ request }}.
  - <it'd be|it would be> <great|good|a help> to <have|get> {{ request }}.
result_formal:
  - I would <|now >like <to have |>{{ request }}<|, please>.
  - <please|kindly> <have|arrange to have|get> {{ request }}.
  - I <wish|am writing|am asking|need|have decided> to have {{ request }}.
  - I would be <grateful|glad|pleased|most grateful> to <have|get> {{ request }}.
result_flustered:
  - I <really|just|do> need {{ request }}.
  - <can|could> <we|you|someone> <please |just |>get {{ request }}?
  - I <have|need|just want> to get {{ request }}.
  - <please|please just> get {{ request }}.
# The request is what a question wants to know: "my balance", or "when it will arrive".
know_brisk:
  - <I need|I want|need|I'd like|I just need|I just want|want> to <know|find out|check> {{ request }}.
  - <can|could|will|would> <you|someone> <tell me|confirm|check|look up|let me know> {{ request }}?
  - <just |please |><tell me|confirm|let me know|look up> {{ request }}<|, thanks>.
  - I have to <find out|know> {{ request }}<|, please>.
know_friendly:
  - I'd <like|love|really like|be glad> to <know|find out|check> {{ request }}.
  - <could|can|would> you <let me know|tell me|find out for me|look up> {{ request }}?
  - <it would|it'd> <help|be useful|be handy|be good> to know {{ request }}.
  - <would you mind|do you mind> <telling me|letting me know|checking|looking up> {{ request }}?
know_formal:
  - I <would like|wish|need|would be glad|would be interested|am writing> to <know|find out|confirm|check> {{ request }}.
  - <please|kindly> <confirm|tell me|let me know|look up|check> {{ request }}.
  - <could|would|can> <you|someone> <please |kindly |><confirm|tell me|let me know|check> {{ request }}?
  - it would <be helpful|help me|be useful|be good> to <know|find out> {{ request }}.
  - I would <be grateful|appreciate it> if you <could|would> <confirm|tell me|let me know> {{ request }}.
know_flustered:
  - I <really|just|still> <need|have|want> to <know|find out|check> {{ request }}.
  - <can|could|will> <you|someone> <just|please|quickly> <tell me|check|look up|let me know> {{ request }}?
  - please <just |><tell me|let me know|check|find out> {{ request }}.
  - I'm <trying|just trying> to <find out|work out> {{ request }}, <so please tell me|if you could check>.
# Only a clause: "when it will arrive".
wonder_brisk:
  - <do you know|can you see|can you say|could you say|does your system say|can you check> {{ request }}<|, please>?
  - <any idea|do you have any idea> {{ request }}?
  - <just checking|I want to check|wondering|just wondering|I'm asking> {{ request }}.
  - <can|could> you <find out|look up|work out> {{ request }}?
wonder_friendly:
  - <do you know|can you see|could you see|do you happen to know|are you able to see> {{ request }}?
  - I <was|am|have been> wondering {{ request }}.
  - I'm <curious|keen> to <know|see|hear> {{ request }}.
  - I <wanted|meant|was going> to ask {{ request }}.
wonder_formal:
  - <may|could> I <ask|check> {{ request }}?
  - I <am writing|wish|would like> to <ask|enquire> {{ request }}.
  - <could|would> you <advise|advise me|inform me> {{ request }}?
  - <please|kindly> <advise|advise me|inform me> {{ request }}.
wonder_flustered:
  - <do you know|can you see|does anyone know|can you tell> {{ request }}?
  - I <can't work out|can't see|have no idea> {{ request }}, so <please tell me|do let me know|please check>.
  - I <meant|need|have> to ask {{ request }}.
  - <can|could> you <quickly|just> <see|check> {{ request }}?
# Only one thing: "my balance".
what_is:
  - <what's|what is> {{ request }}<|, please>?
  - <can|could|may> I <have|get> {{ request }}<|, please>?
  - <I need|I'd like|I'm after> {{ request }}<|, please>.
  - <could|can> you <give|get> me {{ request }}?
# Only a question that can stand by itself: "how much is on my card".
direct_question: ["{{ request }}?", "{{ request }}, please?", "{{ request }}, <do you know|can you see|can you tell me|could you check>?", "<tell me|may I ask>, {{ request }}?"]

# Before a request that goes with the last. None may suggest that it depends on the last.
link_brisk:
  - <Also|Plus|And also|Besides that|Along with that|In addition|Oh, and also>, {{ sentence }}
  - <And|Oh, and> {{ sentence }}
  - "<Related|One more|Another one|Another thing|Also this|While I'm here|Something else>: {{ sentence }}"
  - <On top of that|As well as that|While you're in there|While you're at it|While you're there|While you're on it|While you have it open>, {{ sentence }}
link_friendly:
  - <Also|And also|Oh, and also|Plus>, {{ sentence }}
  - <And|Oh, and> {{ sentence }}
  - <While|Since|As> <you're at it|you're there|I have you|we're on the subject|I'm here|I'm writing|you're looking>, {{ sentence }}
  - <On the same note|Along the same lines|On a related note|As well as that|Alongside that|On top of that|Related to that|Besides that>, {{ sentence }}
link_formal:
  - <In addition|Additionally|Furthermore|Also|Besides this>, {{ sentence }}
  - <On a related|On the same|On a connected> <point|subject|note|matter>, {{ sentence }}
  - <As well as|Alongside|In addition to|Along with|Further to> <that|this|the above>, {{ sentence }}
  - <While|Since> you <have my record open|are attending to this|are looking at my file|are dealing with this>, {{ sentence }}
link_flustered:
  - <Oh, and|And|Ah, and|Sorry, and|Oh yes, and|Right, and|Wait, and> {{ sentence }}
  - <Also|Oh, also|Plus|And another thing|Sorry, also|Oh, plus|And one more thing>, {{ sentence }}
  - <And while|While> <I remember|I think of it|I'm at it|it's in my head>, {{ sentence }}
  - <And before|Before> <I forget|it slips my mind|I lose track>, {{ sentence }}
  - <That reminds me|Which reminds me|Come to think of it|Now I think of it|Oh, that reminds me>, {{ sentence }}
# The same, with the "also" inside.
also_brisk:
  - <Also|Please also|And|And also|And please|Plus> {{ request }}<|, thanks>.
  - <I also need|I also want|Also need|I'd also like|And I need> you to {{ request }}<|, please>.
  - <Can|Could|Will|Would> <you|someone> also {{ request }}?
  - And <can|could|will|would> you {{ request }}?
also_friendly:
  - <Could|Can|Would> <you|someone> also {{ request }}<|, please>?
  - <I'm|I was> also <hoping|wondering if> <you|someone> could {{ request }}.
  - <It would|It'd> also <help|be great|be a help|be lovely|be good> if you could {{ request }}.
  - <Would you also be able|Are you also able|And would you be able|And are you able> to {{ request }}?
also_formal:
  - I <would also like|would also ask|also need|am also asking> you to {{ request }}<|, please>.
  - <Please|Kindly> also {{ request }}.
  - <Would|Could|Can|Will> you <also|please also|kindly also> {{ request }}?
  - I would also <be grateful|appreciate it|be glad|be thankful> if <you|someone> <could|would> {{ request }}.
also_flustered:
  - <Oh,|Sorry,|Hang on,|Wait,|> I also <need|want> you to {{ request }}<|, please>.
  - <Can|Could|Will> <you|someone> <also|please also> {{ request }}?
  - <Oh, |Sorry, |>I also <meant|wanted|forgot> to ask you to {{ request }}.
  - <Sorry|Sorry to pile it on|Sorry to add to the list>, but <please also|I also want you to> {{ request }}.
# Before a request that has nothing to do with the last.
aside_brisk: ["<Separately|Unrelated|Apart from that>, {{ sentence }}", "<Different|Separate|Another|Unrelated> <matter|thing|issue|topic>: {{ sentence }}", "Something <else|different|unrelated>: {{ sentence }}", "On <another|a separate> <point|matter>, {{ sentence }}"]
aside_friendly:
  - On <a different|a separate|an unrelated|another> <note|subject|topic>, {{ sentence }}
  - <This is|It's> <unrelated|a separate thing|nothing to do with that>, but {{ sentence }}
  - <Changing|To change> the subject, {{ sentence }}
  - <Separately|Quite separately|Apart from all that>, {{ sentence }}
aside_formal:
  - On <a separate|an unrelated|another|a different> <matter|subject|point>, {{ sentence }}
  - <Turning|To turn|Moving> to <another|a separate|a different> <matter|subject>, {{ sentence }}
  - <Separately|Quite apart from that|Independently of that>, {{ sentence }}
  - As <a separate|an unrelated|a further> <request|matter>, {{ sentence }}
aside_flustered:
  - <Totally|Completely|Sorry,> unrelated, but {{ sentence }}
  - <Oh, and|And|Sorry,> <different thing|separate thing|something else entirely>, {{ sentence }}
  - <Nothing to do with|Not connected to> <that|any of that>, but {{ sentence }}
  - <Jumping|Sorry to jump> to something else, {{ sentence }}
# The same, as a sentence of its own.
new_matter_brisk: ["<Separate|Different|Another|Unrelated> <matter|thing|issue|topic>.", Something else., Now for something else., "Also this, unrelated."]
new_matter_friendly:
  - <There's|I have|I've got> <something else|another thing|a separate thing><, too| as well|>.
  - <Now for|On to> something <different|else|unrelated>.
  - <This next bit is|The next thing is> <unrelated|separate>.
  - I'll change the subject <now|here>.
new_matter_formal:
  - <There is|I have> <also |><a separate|an unrelated|another|a further> <matter|point>.
  - I <turn|come> now to <a separate|a different|another> <matter|subject>.
  - <What follows|The next point> is <unrelated|a separate matter>.
  - <Allow me to|I must> raise <another|a separate> matter.
new_matter_flustered:
  - <Oh|Wait|Sorry|Hang on>, there's <something else|another thing|one other thing>.
  - <Totally|Completely> <different|separate> thing <now|here>.
  - I <nearly|almost> forgot <the other thing|something else>.
  - What was the other thing... <yes|right|ah yes>.
# Before requests that are set out as a list.
list_brisk: ["<A few|Several|Some> <things|items|requests|jobs>:", "<Here's what|What|This is what> I need:", "<To do|For you|My list>:", "Please <do|handle|sort> <these|the following>:"]
list_friendly: ["<Here's|This is> <my list|what I'm after|what I need>:", "<Could|Can|Would> you <help with|see to|take care of> these?", "I've <made|put together> a <little|short> list:", "<A few|Some> things for you:"]
list_formal: ["<Please|Kindly> <attend to|see to|deal with> the following:", "My requests are <as follows|these|set out below>:", "I would <be grateful for|appreciate> the following:", "I <have|list> <several|the following> requests:"]
list_flustered: ["<Okay|Right>, <here goes|here's the list>:", "I'll just list <them|it all>:", "<Here's|This is> <everything|all of it>:", "<A few|Several> things, sorry:"]

if:
  - If {{ condition }}, <please |I'd like you to |I need you to |go ahead and |I want you to |>{{ request }}.
  - If {{ condition }}, <could|can|would> you <please |>{{ request }}?
  - If <it turns out|you find|your records show|you can see|it's the case> that {{ condition }}, <could|can|would> you {{ request }}?
  - If <it turns out|you find|your records show|you see|your system says> that {{ condition }}, <please |I'd like you to |>{{ request }}.
  - <As long as|Provided|Provided that|So long as> {{ condition }}, <please |I'd like you to |>{{ request }}.
# These three do not go with a negative condition, after which "if so" and "if not" could be read either way.
whether:
  - <Check|Please check|See|Have a look at|Please see> whether {{ condition }}, and if so, <please |>{{ request }}.
  - I <don't know|can't tell|can't see|am not sure|have no idea> <whether|if> {{ condition }}. <If so|If that's the case>, <please |>{{ request }}.
  - I <don't know|can't tell|can't see|am not sure> <whether|if> {{ condition }}, but if so, <please |>{{ request }}.
  - I <haven't checked|couldn't find out> whether {{ condition }}. If so, <please |>{{ request }}.
also_whether:
  - <Please also|Also|And please> <check|see> whether {{ condition }}, and if so, <please |>{{ request }}.
  - I also <don't know|can't tell|can't see> <whether|if> {{ condition }}. <If so|If that's the case>, <please |>{{ request }}.
  - I'm also <not sure|unsure> <whether|if> {{ condition }}. If so, <please |>{{ request }}.
  - I also <don't know|can't tell> <whether|if> {{ condition }}, but if so, {{ request }}.
if_not:
  - If not, <please |just |I'd like you to |go ahead and |>{{ request }}.
  - If not, <could|can|would> you <just |please |>{{ request }}?
  - If <that's not the case|that isn't so|that's not so|that isn't the case>, <please |just |>{{ request }}.
  - <Should that not be so|Should that not be the case>, <please |>{{ request }}.
also_if:
  - <Also|In addition|As well as that|On top of that|Besides that>, if {{ condition }}, <please |I'd like you to |>{{ request }}.
  - And if <it turns out that |you find that |>{{ condition }}, <please |go ahead and |>{{ request }}.
  - <Also,|And> if {{ condition }}, <could|can|would> you {{ request }}?
  - If {{ condition }}, <please also|I'd also like you to|I also need you to> {{ request }}.
otherwise:
  - Otherwise, <please |just |I'd like you to |I need you to |go ahead and |please just |>{{ request }}.
  - Otherwise, <could|can|would> you <just |please |>{{ request }}?
  - If <it turns out otherwise|you find otherwise|that doesn't apply>, <please |just |>{{ request }}.
  - If <it turns out otherwise|you find otherwise|that doesn't apply>, <could|can> you {{ request }}?
nothing_otherwise:
  - Otherwise, <please |just |><leave it be|leave things as they are|don't do anything about it|forget it>.
  - If that doesn't apply, <leave it|do nothing about it|let it go>.
  - If it turns out otherwise, <forget it|no change is needed>.
  - Failing that, leave things as they are.
then:
  - <Once|When|As soon as|After> <that's done|that has gone through|that's sorted|that's in place|you've done that>, <please |I'd like you to |>{{ request }}.
  - <Once|When|After> <that's done|that's gone through|that's been done|that's taken care of>, <could|can|would> you {{ request }}?
  - <If|Assuming|Provided> that <goes through|works>, <please go on to|I'd then like you to|I'll then need you to> {{ request }}.
  - With that <done|in place|put through>, <please |I'd like you to |>{{ request }}.
instead:
  - If <that's not allowed|that isn't possible|that can't be done|you can't do that|you're not able to>, <please |just |then |>{{ request }}.
  - If <you have to turn that down|there's a rule against that|the answer is no|that gets refused>, <could|can|would> you {{ request }}?
  - Only if that <can't be done|is refused|isn't allowed>, <please |>{{ request }}.
  - Should <the rules not permit that|that not be possible|that be turned down>, <please|I'd like you to> {{ request }}.

correction:
  - <Sorry|Apologies|Oops>, where I <wrote|put|typed> {{ wrong }} I meant {{ right }}.
  - <Reading that back|Looking at it again|On checking>, {{ wrong }} <is a mistake and should be|ought to be|should read> {{ right }}.
  - "<One correction|A correction|Small correction>: <make it|it's|it should be> {{ right }}, not {{ wrong }}."
  - <On second thoughts|Thinking again|Actually>, please <put|use> {{ right }} <in place of|instead of|rather than> {{ wrong }}.
  - I've just <noticed|seen|realised> that I <typed|gave you|said> {{ wrong }}<. It should be|, but I want|. Please make that> {{ right }}.
later:  # before one more request
  - <One more thing|Something else|Another thing><, on top of my first message| to add|, sorry|>.
  - Sorry, I <pressed send too soon|sent that too early|left something out|wasn't finished>.
  - <I knew|I thought|I had a feeling> I'd <forgotten|missed> something.
  - <It's me again|Me again|Back again|Writing again>, with <one more request|an addition|something I forgot>.
  - <Please add this to|This goes with|Here's an addition to> my <first|earlier|last> message.
withdrawal:
  - I asked you to {{ request }}. <Please forget that|Please don't|Leave that out|Ignore that one>, <I've changed my mind|on reflection|but do the rest>.
  - <On reflection|Thinking it over|Sorry>, <ignore|drop|skip> the part where I asked you to {{ request }}. <The rest stands|Everything else stands|Only that part>.
  - I <no longer want|don't now want|no longer need> you to {{ request }}. <Everything else is as I said|The rest is unchanged|Nothing else changes>.
  - <Actually|As it turns out|In fact>, there's no need to {{ request }}. <Just do the rest|Carry on with the rest>.
  - <Scrap|Please drop|I take back|I withdraw> my request to {{ request }}, <but carry on with anything else|and only that one|but nothing else>.
reinstatement:
  - <Sorry to go back and forth|Apologies for the muddle|Sorry to dither>. What I <just called off|took back|withdrew>, I do want after all.
  - I've changed my mind <again|back|once more>, so <go ahead with|please do|put through> the one I <took back|called off|withdrew>.
  - <Ignore|Forget|Disregard> what I said about <dropping|withdrawing> that request. <I want it done|Please do it|It's back on>.
  - I <shouldn't have called|was wrong to call|was too quick to call> that off. Please <do it|go ahead> as I <first|originally> asked.
  - Having <talked it over at home|thought some more|checked my plans>, I'd like you to <go ahead with|keep|restore> the request I <withdrew|took back>.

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

close_brisk: ["<That's all|That's it|Nothing else|That's the lot|That's everything><|, thanks|, cheers| from me| for now>.", "<Thanks|Cheers|Thank you|Many thanks>< in advance| a lot|>.", No other changes., "<Appreciated|Much appreciated>."]
close_friendly:
  - <Thanks|Thank you> <so much|very much|a lot|in advance><| for your help| for sorting this>!
  - <That's everything|That's all|That's it|Nothing else>< from me| for today|>, <thanks|thank you>!
  - <I really|I do|Really> appreciate <it|the help|your time>.
  - <Have a|Hope you have a|Wishing you a> <lovely|good|great|nice> <day|week>!
close_formal:
  - Thank you <in advance |>for your <help|assistance|time|attention to this>.
  - I <look forward to|will wait for|await> <your reply|your response|your answer|word from you><| on this>.
  - <Many thanks|Thank you> for <looking into|attending to|dealing with|taking care of> <this|the above>.
  - <That is all|That is everything|There is nothing else|I need nothing further> <for now|for the present|at this time|today>.
  - <Your help is|Any assistance is|Your time is> <much|greatly|very much> appreciated.
valediction: ["<Kind|Best|Warm> regards,", "<Best wishes|Regards|With best wishes|With kind regards|Respectfully|All the best>,", "Yours <faithfully|sincerely|truly>,", "Sincerely,"]
close_flustered:
  - I <think|believe|hope> that's <everything|all|it|the lot>.
  - <Sorry|Apologies> <for the ramble|if that's a muddle|for the rush>.
  - <Okay|Right>, <that's it|that's all|that covers it><|, thanks|, thank you>.
  - <Got to|Must|Have to> <run|dash|go>, <thanks|thank you>.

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
  - You <want|need|would like> the agent to {{ request }}.
  - <Ask|Tell> the agent to {{ request }}.
  - <Have the agent|Get the agent to> {{ request }}.
  - You're <writing|getting in touch> to ask the agent to {{ request }}.
scenario_also:
  - You also <want|need> <the agent|them> to {{ request }}.
  - <Also|Then> ask <the agent|them> to {{ request }}.
  - <While you're there|While you're at it>, ask them to {{ request }}.
  - You'd also like <the agent|them> to {{ request }}.
scenario_wish:
  - You <want|need> to {{ request }}.
  - <You'd|You would> like to {{ request }}.
  - You've decided to {{ request }}.
  - You're <hoping|looking|getting in touch> to {{ request }}.
scenario_wish_also:
  - You also <want|need|hope> to {{ request }}.
  - <You'd|You would> also like to {{ request }}.
  - <While you're there|While you're at it>, you <want|need> to {{ request }}.
  - You've also decided to {{ request }}.
scenario_know:
  - You <want|need> to <know|find out> {{ request }}.
  - <You'd|You would> like to <know|find out> {{ request }}.
  - Find out {{ request }}.
  - You're <trying|hoping> to find out {{ request }}.
scenario_know_also:
  - You also <want|need> to <know|find out> {{ request }}.
  - <You'd|You would> also like to <know|find out> {{ request }}.
  - <Also|Then> find out {{ request }}.
  - <While you're there|While you're at it>, find out {{ request }}.
scenario_if:
  - <Ask|Have the agent check> whether {{ condition }}. If so, <ask them to|have them> {{ request }}.
  - You <aren't sure|don't know> whether {{ condition }}. If so, you <want|need> the agent to {{ request }}.
  - If it turns out that {{ condition }}, <ask|tell> the agent to {{ request }}.
  - If the agent <finds|confirms> that {{ condition }}, <ask them to|have them> {{ request }}.
scenario_otherwise:
  - <Otherwise|If not>, <ask them to|have them> {{ request }}.
  - <Otherwise|If not>, you <want|need> them to {{ request }}.
  - If that isn't <so|the case>, ask them to {{ request }}.
  - <Otherwise|If not>, they should {{ request }}.
scenario_nothing_otherwise:
  - <Otherwise|If not>, leave it <as it is|alone|be>.
  - <Otherwise|If not>, you want nothing <done|changed>.
  - If that isn't <so|the case>, <drop it|let it go>.
  - <Otherwise|If not>, there's nothing to do.
scenario_then:
  - If that <works|goes through>, <ask them to|have them> {{ request }}.
  - <Once|When> that's done, <ask them to|have them> {{ request }}.
  - <Once|When> that has gone through, you <want|need> them to {{ request }}.
  - If they can do that, they should then {{ request }}.
scenario_instead:
  - If <they can't|that isn't allowed|that isn't possible>, ask them to {{ request }} instead.
  - If they <refuse|say no>, <ask them to|have them> {{ request }} instead.
  - Only if that's <refused|turned down|declined|not allowed>, you <want|need> them to {{ request }}.
  - If <that's refused|the answer is no|they won't>, <ask|tell> them to {{ request }} instead.
  - If that can't be done, you'll settle for having them {{ request }}.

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
