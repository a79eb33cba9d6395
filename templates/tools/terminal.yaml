# The terminal app: runtime/apps/terminal.py.

# Descriptions of tools, and of their own parameters.
run_command: >-
  Run a shell command in the workspace, and return its exit code and output. Python is available. A command is stopped
  after 30 seconds.
run_command.command: "The shell command, such as: python script.py"

# Results.
not_kept: "Not kept: {{ cause }}."
exited: Exit code {{ code }}.
timed_out: Stopped after {{ seconds }} seconds.
left_out: "[{{ count | grouped }} bytes are left out here.]"

# Errors.
switched_off: The terminal is switched off.
not_started: "The command could not be started: {{ cause }}."
