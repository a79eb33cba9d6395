"""The customer of a conversation: a state machine over the episode's log.

`script` is what they want, know and can say. `message` reads what the agent wrote, `turns` is what the log keeps of
each exchange, and `replies` decides what to say next.
"""
