"""Tool names as OpenAI's API takes them. It refuses a dot, which MCP and many specs allow."""

from collections.abc import Sequence
from dataclasses import replace

from taskloom.runtime.tool import ToolSchema
from taskloom.tasks.conversation import ChatMessage, Turn


class SentNames:
    """Writes each dot of an offered tool's name as underscores in a request, and puts it back in the reply."""

    def __init__(self, tools: Sequence[ToolSchema]) -> None:
        names = [tool["function"]["name"] for tool in tools]
        self._sent: dict[str, str] = {}
        for name in (name for name in names if "." in name):
            sent = name.replace(".", "_")
            while sent in names or sent in self._sent.values():
                sent += "_"
            self._sent[name] = sent

    def tool(self, tool: ToolSchema) -> ToolSchema:
        return {**tool, "function": {**tool["function"], "name": self._name(tool["function"]["name"])}}

    def message(self, message: ChatMessage) -> ChatMessage:
        if not (self._sent and "tool_calls" in message):
            return message
        return {
            **message,
            "tool_calls": [
                {**call, "function": {**call["function"], "name": self._name(call["function"]["name"])}}
                for call in message["tool_calls"]
            ],
        }

    def restored(self, turn: Turn) -> Turn:
        own = {sent: name for name, sent in self._sent.items()}
        return replace(turn, calls=tuple(call._replace(name=own.get(call.name, call.name)) for call in turn.calls))

    def _name(self, name: str) -> str:
        return self._sent.get(name, name)
