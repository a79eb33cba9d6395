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
