# What tau2-bench's participants are told beyond the task: export/toolscale.py and integrations/tau2/.

# To the model that plays the customer of a service task, whose ticket would have said who they are.
introduce: Say who you are in your first message, with the details that you know.
# To the agent of a service task. A tool cannot reach tau2's user.
live_chat: >-
  Here the {{ who }} writes in a live chat, and their messages are the ticket. Ask them for a detail in a plain message, and
  not with `ask_customer`.
ask_in_chat: The {{ who }} has not seen this. Put your question to them in a plain message.
