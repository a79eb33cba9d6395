# Words that are put in the place of others in a user's message.

# A customer's words, as the staff say them.
third_person:
  I am: they are
  I was: they were
  I have: they have
  I'm: they're
  I've: they've
  I'd: they'd
  I'll: they'll
  I: they
  me: them
  my: their
  mine: theirs
  myself: them
  we: they
  us: them
  our: their

# The same, where the customer is first named.
named:
  I am: "{} is"
  I was: "{} was"
  I have: "{} has"
  I'm: "{} is"
  I've: "{} has"
  I'd: "{} would"
  I'll: "{} will"
  me: "{}"
  my: "{}'s"
  mine: "{}'s"
  myself: "{}"

# What a key is called, by the last word of its label.
spelt:
  id: ID
  sku: code
  isbn: ISBN

# One sort of typing noise.
texting:
  please: plz
  you: u
  your: ur
  thanks: thx
  because: bc
  want to: wanna
