# What the user says outside a task's script: runtime/user.py. None of it gives a detail or a request away.

"yes": Yes, go ahead with what I asked for, and nothing more.
go_on: I have nothing to add. Please go on with what I asked for.
which_detail: I don't follow. What exactly do you need to know for my request?
