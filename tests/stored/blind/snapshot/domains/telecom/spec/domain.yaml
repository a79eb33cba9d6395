spec: 1
domain: telecom
about: a mobile phone network
today: 2026-05-19 14:00
actor: {table: customers, identified_by: [[email], [name, born_on]]}

personas:
  brisk: {}
  friendly: {}
  formal: {}
  flustered: {}
  not_technical:
    like: friendly
    description:
      - You are not at home with technology, and say so, but you follow clear instructions well.
      - Your daughter usually deals with the phone, so you are a little unsure of yourself.
      - You are willing, but you distrust gadgets and dislike jargon.
      - You are new to smartphones, and grateful for patience.
      - Technical words make you nervous, though you do exactly as you are told.
      - You have had a mobile for years without ever opening its settings.
      - You would rather be talking to someone in a shop.
    greet:
      - Hello, I hope I'm doing this right.
      - Hello. I'm not very technical, so bear with me.
      - Good afternoon. My daughter usually does this for me.
      - Hello, is this the help chat? I've never used it before.
      - Hi. Phones are a bit of a mystery to me, I'm afraid.
      - Hello there. Please keep it simple for me.
    thank:
      - Well, I never. Thank you.
      - I'd never have managed that alone.
      - Thank you for being so patient with me.
      - That was easier than I feared.
      - Marvellous, thank you.
      - You make it sound so simple.
