# What the agent of a Harbor task reads: export/harbor.py.

user: user
instruction: |
  # Instructions

  {{ system_prompt }}

  # Tools

  Do the work with the tools of the MCP server `taskloom`. Files in your own container are not part of the task. If you have no
  MCP client, run `call-tool` to list the tools, and `call-tool NAME 'JSON'` to call one.
  {% if say %}

  {{ say }}
  {% endif %}

  # Message

  {{ prompt }}
