"""Tool calls in a model's raw text, in the Hermes format: `<tool_call>{"name": ..., "arguments": ...}</tool_call>`."""

import json
import re
from collections.abc import Sequence

from taskloom.runtime import ToolSchema
from taskloom.tasks.conversation import ToolCall, Turn
from taskloom.wording import Texts

TEXTS = Texts("tools/tagged.yaml")
_CALL = re.compile(r"<tool_call>(.*?)(?:</tool_call>|\Z)", re.DOTALL)  # a stop string may have cut the last tag
_NAME = re.compile(r'"name"\s*:\s*"([^"]*)"')


def tools_prompt(tools: Sequence[ToolSchema]) -> str:
    """What a system prompt has to say of the tools, where no chat template says it."""
    return TEXTS("tools", tools="\n".join(json.dumps(tool, ensure_ascii=False) for tool in tools))


def without_reasoning(text: str) -> str:
    """What follows a model's thinking. Some chat templates put the opening tag in the prompt."""
    return text.split("</think>", 1)[-1].partition("<think>")[0].strip()


def read_turn(text: str) -> Turn:
    """The turn in a model's output. A call that does not parse is kept, to be refused and counted like any bad call."""
    text = without_reasoning(text)
    return Turn(_CALL.sub("", text).strip(), tuple(map(_call, _CALL.findall(text))))


def _call(text: str) -> ToolCall:
    written = ToolCall("", text).parsed
    if written is None or not isinstance(name := written.get("name"), str):
        named = _NAME.search(text)
        return ToolCall(named[1] if named else "", text)
    arguments = written.get("arguments", {})
    return ToolCall(name, arguments if isinstance(arguments, str) else json.dumps(arguments, ensure_ascii=False))
