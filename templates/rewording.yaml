# Light edits that keep a phrase's meaning, for a bank that has no phrase in one split; model-written.
# Each role has groups of edits, best first. An edit is a regular expression and the texts that may replace its match.
# In a phrase, each Jinja tag and each quotation stands as one ¤, so no edit reaches inside it.
# No edit adds "you", which a goal's phrases may not hold.

command:  # cancel {{ order }}
  - '^tell me (?=how|what|when|where|which|who|whether|if|the )': ['let me know ']
    '^let me know (?=how|what|when|where|which|who|whether|if|the )': ['tell me ']
    '^work out (?=how|what|when|where|which|who|whether|if)': ['figure out ', 'determine ']
    '^find out (?=how|what|when|where|which|who|whether|if)': ['check ', 'establish ']
    '^(check|see|find out) whether (?!.* or )': ['\1 if ']
    '^(check|see|find out) if ': ['\1 whether ']
    '^show me (?=the |my |a |all )': ['let me see ']
    '^list (?=the |all |every )(?!.* (?:as|for|on|under) )': ['give me a list of ']
    '^change (?=(?:the|my) (?:\w+ )?(?:address|email|phone|number|name|date)\b.* to )': ['update ']
  # These need a verb to come first, and so skip "if ...", "please ...", "I ..." and a phrase that starts with a tag.
  - '^(?=[a-z])(?!(?:please|kindly|don''t|do not|never|if|unless|when|once|after|before|as|since|for|from|on|in|at|with|to|can|could|would|will|we|it|the|my|also|then|now|first)\b(?!-))(?!go |just |let |tell |have |be |take a |make sure |remember |\w+ly )':
      ['go and ', 'be sure to ', 'make sure to ', 'simply ', 'remember to ', 'take a moment to ', 'take a minute to ', 'proceed to ']
  - '$': [' (thanks)', ' (many thanks)', ' (thanks a lot)', ' (thanks in advance)', ' (much appreciated)', ' (with thanks)']
  - '$': [' (that would help)', ' (that would be a help)', ' (that would be great)', ' (that would be good)']

question:  # is {{ order }} on its way
  - '^can (I|we) ': ['could \1 ']
    '^could (I|we) (?!have \w+ed\b)': ['can \1 ']
    '^(what|where|who|when) is (?=the |my |our )': ["\\1's "]
    "^(what|where|who|when)'s (?=the |my |our )(?!.*(?:ed|en|got)\\b)": ['\1 is ']
    '^is it possible to ': ['would it be possible to ']
  - '^': ['by the way, ', 'now, ', 'while I think of it, ', 'let me ask, ', 'incidentally, ', 'if I may ask, ']
  - '^': ['OK, ', 'right, ', 'well, ', 'say, ']

clause:  # {{ order }} has shipped
  - &contractions
    "\\bI'm (?=\\w)": ['I am ']
    "\\b(I|[Ww]e|[Tt]hey)'ll ": ['\1 will ']
    "\\b(I|[Ww]e|[Tt]hey)'ve (?=\\w)": ['\1 have ']
    "\\b([Ww]e|[Tt]hey)'re (?=\\w)": ['\1 are ']
    "\\b(I|[Ww]e|[Tt]hey)'d (?=like|rather|prefer)": ['\1 would ']
    "\\b(I|[Ww]e|[Tt]hey|[Ii]t) (do|does|did|has|have|is|was)n't (?=\\w)": ['\1 \2 not ']
    "^(¤) (does|did|has|is|was)n't (?=\\w)": ['\1 \2 not ']
    '^I am (?=\w)': ["I'm "]
    '^(I|[Ww]e) would (?=like|rather|prefer)': ["\\1'd "]
    '^(I|[Ww]e) want to ': ["\\1'd like to "]
    '^(I|[Ww]e) need to ': ['\1 have to ']
  - '^(¤|I|it|we|there) (is|am|are|was) (?=\w)(?!any|in fact|actually|indeed)': ['\1 \2 actually ', '\1 \2 in fact ', '\1 \2 indeed ']
    '(?<!\bno)(?<![¤\d]) more than (?=¤|\d)': [' over ']
  - '^': ['actually ', 'as things stand ', 'as it turns out ', 'in fact ', 'as it stands ', 'in actual fact ']
  - '$': [' (as of now)', ' (at this point)', ' (as it happens)', ' (as things are)']

sentence:  # It was a present.
  - *contractions
  - '^(Sure|OK|Of course|Certainly|All right)\. ': ['Sure. ', 'Of course. ', 'OK. ', 'All right. ', 'Certainly. ', 'No problem. ', 'Very well. ', 'Right. ', 'Fine. ']
    '((?:^|\. )Wh(?:at|ich) [^.?]*[a-z])(?<!please)\?$': ['\1, please?']
    '^(Can|Could) you (?=tell|give)': ['Would you ', '\1 you please ']
    '^(Wh(?:at|ich|ere|o|en)\b[^.?!]*) should (I|we|it) (?=.*\?$)': ['\1 shall \2 ']
    '^Wh(?=(?:at|ich|ere|o|en)\b[^.!]*\?$)': ['And wh', 'OK, wh', 'Sure, wh', 'All right, wh']
    "^(?=I\\b[^?]*$)": ['Actually, ', 'Well, ', 'As it happens, ', 'The thing is, ']
    '^The (?!thing)(?=[^?]*$)': ['Actually, the ', 'Well, the ', 'As it happens, the ']
    '^My (?=[^?]*$)': ['Actually, my ', 'Well, my ', 'As it happens, my ']
    '^We\b(?=[^?]*$)': ['Actually, we', 'Well, we', 'As it happens, we']
    '^It\b(?=[^?]*$)': ['Actually, it', 'Well, it', 'As it happens, it']
    '^They\b(?=[^?]*$)': ['Actually, they', 'Well, they', 'As it happens, they']
  - '(?<=[a-z])\.$': [', by the way.', ', as it happens.', ', incidentally.']
    '^(?!(?:Sure|OK|Of course|Certainly|All right)\. )': ['Just to be clear: ', 'One thing: ', 'For the record: ', 'One more thing: ', 'A quick note: ', 'To be clear: ']
  - '^(?!(?:Sure|OK|Of course|Certainly|All right)\. )': ['OK. ', 'Right. ', 'All right. ', 'Now then. ']

noun phrase:  # my latest order
  - '^(my|the|their) most recent ': ['\1 latest ']
    '^(my|the|their) (.*\b)?biggest ': ['\1 \2largest ']
    '^(my|the|their) (.*\b)?largest ': ['\1 \2biggest ']
    '^(my|the|their) cheapest ': ['\1 least expensive ']
    '^(my|the|their) most expensive ': ['\1 priciest ', '\1 costliest ']
    '^((?:my|the|their) \w+) (?:called|named) (?=¤)': ['\1 named ', '\1 called ', '\1 that is called ']
    '^((?:my|the|their) \w+(?<!s)) with the (?=\w+est |most )': ['\1 that has the ']
    '^((?:my|the|their) \w+(?<!s)) that has the ': ['\1 with the ']
    '^((?:my|the|their) \w+(?<!s)) (?=(?:dated|listed|linked|named|shown|recorded|associated) (?:¤|on|to|for|with))': ['\1 that is ']
    '^(the \w+) (?=(?:I|we) )': ['\1 that ']
  - '^the (?=\w+ (?:for|on|of|with|from|in|at|behind|that|who|whose|which) )(?!\w+(?:st|ne|xt) |\w+er of )': ['the particular ', 'the specific ']
    '^my (?!own )': ['my own ']
  - '$': [' (according to the records)', ' (going by the records)', ' (as shown in the records)', ' (as listed)', ' (as recorded)', ' (as on file)']
  - '^': ['specifically ', 'precisely ', 'exactly ', 'just ']

name:  # our order system
  - "^(our|the|my) (?!own |usual |regular |existing |current |normal |.*'s? )": ['\1 usual ', '\1 regular ', '\1 existing ', '\1 normal ']
    "^(our|my|(?:the|our) \\w+'s) (?!own |\\w+'s? )": ['\1 own ']
  - '$': [' that we use', ' we work with', ' that we normally use', ' we use here', ' in use here', ' that we rely on']
  - '$': [' (as usual)', ' (as always)', ' (the usual one)', ' (as ever)']

note:  # timer {{ duration }}
  - '^': ['one thing, ', 'next, ', 'this one, ', 'small job, ', 'a quick job, ', 'for now, ']
  - '^': ['hi, ', 'hey, ', 'so, ', 'alright, ']

message:  # don't kill {{ process }}, I'm still using it
  - *contractions
  - '^': ['by the way, ', 'oh, and ', 'one thing, ', 'incidentally, ', 'before I forget, ', 'while I think of it, ']
  - '^': ['OK, ', 'right, ', 'well, ', 'so, ']
