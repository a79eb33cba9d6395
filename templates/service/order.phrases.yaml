# Said before requests of which some depend on earlier ones.

in_order:
  - Please take these in the order I give them.
  - The order matters here, so work from the top down.
  - Deal with each of these before you go on to the next.
  - I'd like these handled one after another, as I've listed them.
  - Please keep to the order below, because some of it depends on what comes before.
  - Go through these in sequence, please.
  - These need doing in the order they're written.
  - Start with the first and carry on from there, without skipping ahead.
  - One at a time and in this order, please.
  - I've put these in the order that I need them dealt with.
  - Please finish with one before you start on the next.
  - Would you see to them in the same order as I mention them?
scenario_in_order:
  - You want your requests handled in the order given here.
  - The order of your requests matters, and you tell the agent so.
  - Have the agent deal with each request before the next.
  - You ask the agent to keep to this order.
  - Raise your requests in this order, and have each settled before the next.
  - The agent is to take your requests one after another, as they are listed.
  - Tell the agent to go through these in sequence.
  - Make it clear that these must be dealt with in this order.

# Said before requests whose order is left to the agent.
any_order:
  - Do these in whatever order you want, as long as they all get done.
  - The order is your choice, but all of them must be done.
  - Do these in whatever order you like, so long as every one of them gets done.
  - The order is up to you. I just need all of them to go through.
  - I've listed things as they came to mind, so take them in any order that gets them all done.
  - Tackle these in whichever sequence works, as long as none is left out.
  - I don't mind what you do first, provided that it all gets done.
  - You choose the order. What matters to me is that each one happens.
  - These are in no particular order, so arrange them however you need to get them all through.
  - Feel free to shuffle these around, but I do need the lot.
  - Any order is fine by me if it means that everything is carried out.
  - I'll leave the sequence to you, on the understanding that all of it gets done.
  - Start wherever makes sense, as long as you manage all of them.
  - It's your call which comes first, so long as nothing gets dropped.
  - Sort out the order yourself, please, so that every one of them can be done.
  - Never mind which way round I've written these. Just see that they all go ahead.
  - Pick whatever order lets all of them happen.
  - You needn't follow my order, but please get each of them done.
  - Rearrange these as you see fit, so long as none of them is turned down.
  - However you sequence these is fine, if they all end up done.
  - Whichever order works is the one I want, because I need them all.
  - Put these in any order, so long as they all get done.
  - I'm not fussy about the order, only about having all of it done.
  - Take these in the order that suits you, provided none gets missed.
  - You decide what goes first. I'd like every one of them done.
  - The sequence is yours to choose, but please complete them all.
scenario_any_order:
  - You leave the order of your opening requests to the agent, so long as all of them get done.
  - The agent may take your opening requests in any order that gets them all done.
  - You do not mind how your opening requests are ordered, but you need every one.
  - Tell the agent to choose the order of your opening requests, and to leave none out.
  - Your opening requests are in no particular order, and you want them all carried out.
  - Any order will do for your opening requests, provided that each goes through.
  - Make it clear that your opening requests may be rearranged, but not dropped.
  - Which of your opening requests comes first is up to the agent, if all are done.

# Said after those, if more requests follow.
rest_in_order:
  - Once all of that is done, please take whatever follows in the order I give it.
  - From here on I do need you to keep to my order, after everything above is finished.
  - That's the end of the part you can rearrange. Anything below comes afterwards, from the top down.
  - When the above is all settled, go on to the rest, and this time stick to the order it's written in.
  - The free choice of order stops here. Finish the above, then carry on as listed.
  - Whatever comes next has to wait for all of those, and should be done in sequence.
  - After those are through, work down the remainder without skipping ahead.
  - Only the above can be reordered. What's left comes after it, in the order written.
  - With all that out of the way, please follow my order for the remainder.
  - Get all of those done first. From this point, take things just as I list them.
scenario_rest_in_order:
  - Whatever follows is to be done after those, in the order given.
  - From here on, you want the agent to keep to your order.
  - Once those are done, the rest is to be handled in sequence.
  - The remainder comes afterwards, as it is listed.
  - After all of those, you want the rest taken in order.
  - The agent is to finish those first, and then follow your order.
  - What is left has to wait for those, and keeps its order.
  - Only those may be rearranged, and anything else comes later, in turn.
