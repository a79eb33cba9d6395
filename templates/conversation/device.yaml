# Fixed words about the customer's own device.

done: "I did as you said: {{ step }}."
cannot: That didn't do anything.
nothing: nothing
fix_it: put that right

# The rest is what the customer listens for in an instruction.

# Words before the verb of a command.
fillers: >-
  please kindly now next first firstly second secondly third then also just and so ok okay finally lastly afterwards again
  quickly simply step alright right great good thanks well instead meanwhile otherwise or but yes
# Verbs with which a command may begin, besides those of the spec's tools.
commands: >-
  turn switch toggle set enable disable activate deactivate put take go open tap click press hold select choose change flip
  shut power try make ensure do give let get keep leave pull swipe navigate head remove run use follow perform find scroll
  flick slide untick uncheck tick
looks: check look see tell read verify confirm describe report show view inspect glance
# Other words for a tool's verb.
"on": enable enabled enabling activate activated activating reenable reactivate
"off": disable disabled disabling deactivate deactivated deactivating untick uncheck
# Words that may stand inside a cue.
skipped: the your my a an its this that s
# A proposal with one of these has an amount.
costs: pay payment charge buy purchase cost price fee settle refund credit
