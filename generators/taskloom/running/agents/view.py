"""What a model sees of an episode, its messages and tool schemas, and the look-ups that those alone allow."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from taskloom.jsontypes import Json
from taskloom.running.agents.details import details_in
from taskloom.running.agents.mentions import mentions
from taskloom.runtime.outcomes import ANSWER, ASK, IDENTIFY
from taskloom.runtime.tool import FunctionSchema
from taskloom.tasks.conversation import Conversation, ToolCall, Turn

_READS = ("get", "list", "find", "search", "read")  # how the name of a tool that only reads tends to start
_MOST_READS = 20


class AgentView:
    """The messages and tools of a conversation. An agent that has only this cannot see the task or its rows."""

    def __init__(self, conversation: Conversation) -> None:
        self._messages = conversation.messages
        self.tools = {tool["function"]["name"]: tool["function"] for tool in conversation.episode.tools}

    @property
    def request(self) -> str:
        return "\n".join(message["content"] for message in self._messages if message["role"] == "user")

    @property
    def results(self) -> list[str]:
        return [message["content"] for message in self._messages if message["role"] == "tool"]

    @property
    def acting_tools(self) -> list[FunctionSchema]:
        return [tool for name, tool in self.tools.items() if not name.startswith(_READS) and name != IDENTIFY]

    @property
    def is_chat(self) -> bool:
        """Whether there is a customer, who has to be answered in words."""
        return IDENTIFY in self.tools and ANSWER not in self.tools

    def fields(self) -> Iterator[tuple[str, Json]]:
        """Each name and plain value in the results that are JSON."""
        for text in self.results:
            with suppress(ValueError):
                yield from _fields("", json.loads(text))

    def ids(self, param: str) -> list[str]:
        """The ids that results have shown under a name like this parameter's: `order_id` for `order`."""
        noun = param.removesuffix("_id").rpartition("_")[2]
        named = (value for name, value in self.fields() if name.removesuffix("_id").rpartition("_")[2] == noun)
        return list(dict.fromkeys(value for value in named if isinstance(value, str) and re.search(r"\d", value)))

    def identify(self) -> Iterator[Turn]:
        """Identifies the customer by the details that they give, as in "my postcode is ...", or asks for them."""
        if IDENTIFY not in self.tools:
            return
        params = self.tools[IDENTIFY]["parameters"]["properties"]
        if not details_in(self.request, params):
            question = "Who am I speaking to?"
            yield call(ASK, {"question": question}) if ASK in self.tools else Turn(question)
        yield call(IDENTIFY, details_in("\n".join([self.request, *self.results]), params))

    def look_around(self) -> Iterator[Turn]:
        """Reads the files that the request names, and calls each list with each id that it takes."""
        made: list[Turn] = []
        while len(made) < _MOST_READS and (turn := next((one for one in self._reads() if one not in made), None)):
            made.append(turn)
            yield turn

    def _own_key(self) -> list[str]:
        """The first field of the customer's record, whose name may be unlike any parameter's: `card` for `member`."""
        return [str(value) for _, value in islice(self.fields(), IDENTIFY in self.tools)]

    def _reads(self) -> Iterator[Turn]:
        files = [one.text for one in mentions(self.request) if one.text.endswith(f".{one.pattern}")]
        for name, tool in self.tools.items():
            match tool["parameters"]["required"]:
                case ["path"] if name.startswith("read"):
                    yield from (call(name, {"path": path}) for path in files)
                case [param] if name.startswith("list"):
                    yield from (call(name, {param: key}) for key in self.ids(param)[:1] or self._own_key())


def call(name: str, arguments: dict[str, Json]) -> Turn:
    return Turn(calls=(ToolCall.of(name, arguments),))


def _fields(name: str, data: Json) -> Iterator[tuple[str, Json]]:
    if isinstance(data, dict):
        for inner, value in data.items():
            yield from _fields(inner, value)
    elif isinstance(data, list):
        for item in data:
            yield from _fields(name, item)
    else:
        yield name, data
