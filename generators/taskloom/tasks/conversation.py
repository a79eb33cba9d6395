"""An episode as a chat. Exports, runs and trainer adapters all build their messages here."""

import json
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import count
from typing import Literal, NamedTuple, NotRequired, TypedDict

from taskloom.grading import Verdict
from taskloom.grading.calls import OnlyCalls
from taskloom.jsontypes import Json
from taskloom.runtime import Result
from taskloom.tasks.episode import Episode
from taskloom.tasks.task import Call, Task, TextTurn


class FunctionCall(TypedDict):
    """The tool that a call names, and its arguments as JSON text."""

    name: str
    arguments: str


class MessageCall(TypedDict):
    """One item of a message's `tool_calls`."""

    id: str
    type: Literal["function"]
    function: FunctionCall
    extra_content: NotRequired[Json]


class ChatMessage(TypedDict):
    """One message in OpenAI's chat format."""

    role: Literal["system", "user", "assistant", "tool"]
    content: str
    tool_calls: NotRequired[list[MessageCall]]
    tool_call_id: NotRequired[str]
    reasoning_content: NotRequired[str]
    reasoning: NotRequired[str]
    reasoning_details: NotRequired[Json]
    extra_content: NotRequired[Json]


ReasoningField = Literal["reasoning_content", "reasoning"]  # where servers give a model's reasoning, and want it back
OpaqueField = Literal["reasoning_details", "extra_content"]  # signed data, which they want back unchanged


class ToolCall(NamedTuple):
    """One tool call in an agent's message."""

    name: str
    arguments: str  # JSON text as the agent wrote it, valid or not
    id: str = ""

    @classmethod
    def of(cls, name: str, arguments: Mapping[str, Json]) -> "ToolCall":
        return cls(name, json.dumps(dict(arguments), ensure_ascii=False))

    @property
    def parsed(self) -> dict[str, Json] | None:
        """The arguments, if they are a JSON object."""
        try:
            data = json.loads(self.arguments.strip() or "{}")
        except (ValueError, RecursionError):
            return None
        return data if isinstance(data, dict) else None


@dataclass(frozen=True)
class Turn:
    """One message of the agent. Its text reaches the user only if it has no calls."""

    text: str = ""
    calls: tuple[ToolCall, ...] = ()
    reasoning: Mapping[ReasoningField, str] = field(default_factory=dict)
    tokens: tuple[int, int] = (0, 0)  # read and written
    opaque: Mapping[OpaqueField, Json] = field(default_factory=dict)
    call_extras: tuple[Json, ...] = ()  # each call's `extra_content`, or None: Gemini's thought signatures

    @classmethod
    def of(cls, call: Call) -> "Turn":
        return cls(call.text) if isinstance(call, TextTurn) else cls(calls=(ToolCall.of(call.name, call.arguments),))


class Conversation:
    """An episode and its chat so far. `messages` are in OpenAI's chat format."""

    def __init__(self, task: Task, episode: Episode) -> None:
        self.task = task
        self.episode = episode
        self.messages = opening(task)
        self.results: list[Result] = []
        self.over = False
        self._ids: set[str] = set()

    def take(self, turn: Turn) -> list[ChatMessage]:
        """Play a turn, and give the messages that answer it: tool results, the user's reply, or none."""
        message: ChatMessage = {"role": "assistant", "content": turn.text}
        for name, text in turn.reasoning.items():
            message[name] = text
        for key, data in turn.opaque.items():
            message[key] = data
        answers: list[ChatMessage] = []
        for call in turn.calls:
            id, function = self._id(call), FunctionCall(name=call.name, arguments=call.arguments)
            message.setdefault("tool_calls", []).append({"id": id, "type": "function", "function": function})
            self.results.append(self.episode.call(call.name, call.arguments))
            answers.append({"role": "tool", "tool_call_id": id, "content": self.results[-1].text})
        for made, extra in zip(message.get("tool_calls", ()), turn.call_extras, strict=False):
            if extra is not None:
                made["extra_content"] = extra
        if turn.calls:
            limits = (check for check in self.task.checks if isinstance(check, OnlyCalls))
            self.over = any(one.is_answered(self.episode.world.domain, self.episode.store.log()) for one in limits)
        elif (reply := self.episode.say(turn.text)) is not None:
            answers.append({"role": "user", "content": reply})
        else:
            self.over = True
        self.messages += [message, *answers]
        return answers

    def _id(self, call: ToolCall) -> str:
        """A call's id: the agent's own if it is new.

        Ours have nine letters and digits, as Mistral's chat templates demand.
        """
        id, spare = call.id, count(len(self._ids) + 1)
        while not id or id in self._ids:
            id = f"call{next(spare):05}"
        self._ids.add(id)
        return id


def opening(task: Task) -> list[ChatMessage]:
    """The messages with which a task's chat starts."""
    return [{"role": "system", "content": task.system_prompt}, {"role": "user", "content": task.prompt}]


def calls_asked(task: Task) -> int:
    """The number of calls, apart from look-ups, after which a single-turn task ends; 0 for any other task.

    There the calls are the answer, and what an agent does on seeing their results is not.
    """
    return sum(len(check.names) for check in task.checks if isinstance(check, OnlyCalls))


def turns_in(messages: Iterable[ChatMessage]) -> Iterator[Turn]:
    """The agent's turns in a saved chat."""
    for message in messages:
        if message["role"] == "assistant":
            made = message.get("tool_calls") or ()
            calls = tuple(ToolCall(c["function"]["name"], c["function"]["arguments"], c["id"]) for c in made)
            yield Turn(message["content"], calls)


def grade_turns(task: Task, turns: Iterable[Turn]) -> Verdict:
    """The verdict on these turns, played in a new episode.

    Episodes are deterministic, so what the agent said is all that grading needs.
    """
    with task.start() as episode:
        conversation = Conversation(task, episode)
        for turn in turns:
            conversation.take(turn)
            if conversation.over:
                break
        return episode.grade()
