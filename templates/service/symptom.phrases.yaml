# What a customer asks for after a symptom ("My internet is down."), as a bare command.

help: [look into that, sort that out, help with that, see to that, get that sorted, look into it, help me with it, take a look at that, do something about it, deal with that, sort it out for me, get to the bottom of it, see what can be done, help me out with that]
