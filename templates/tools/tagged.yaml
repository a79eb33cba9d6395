# Tools for a model that a harness shows only text, in the Hermes format: integrations/tagged_calls.py.

tools: |
  # Tools

  These are the tools that you can call:
  <tools>
  {{ tools }}
  </tools>

  Write each call like this, and then end your message. Its result comes back in <tool_response> tags.
  <tool_call>
  {"name": "the tool's name", "arguments": {"an argument's name": "its value"}}
  </tool_call>
