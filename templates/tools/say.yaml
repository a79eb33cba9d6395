# How an agent talks where a harness has no user turn: integrations/say_tool.py. `who` is what the domain calls its customers.

say: Send a message to the {{ who }}, and get their reply.
say.text: The message, as the {{ who }} will read it.
instructions: >-
  Write to the {{ who }} with the tool `say`, whose result is their reply. Use it for every message: each question, answer,
  proposal, report and refusal. Go on until it says that the chat is over.
over: The chat is over. There is nothing more to do.
