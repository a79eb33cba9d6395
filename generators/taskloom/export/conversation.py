"""An episode as a chat. Exports, runs and trainer adapters all build their messages here."""

import json
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import count, zip_longest
from typing import NamedTuple

from taskloom.grading import Verdict
from taskloom.grading.calls import OnlyCalls
from taskloom.grading.expect import rename
from taskloom.runtime import Result
from taskloom.runtime.outcomes import ANSWER, DECLINE, HAND_OVER, IDENTIFY, RECORDED
from taskloom.spec.types import Json
from taskloom.tasks import Call, Episode, Task
from taskloom.wording import grammar

Message = dict[str, Json]


class ToolCall(NamedTuple):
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
    reasoning: Mapping[str, Json] = field(default_factory=dict)  # fields of the message that a server wants back
    tokens: tuple[int, int] = (0, 0)  # read and written

    @classmethod
    def of(cls, call: Call) -> "Turn":
        return cls(calls=(ToolCall.of(call.name, call.arguments),)) if call.name else cls(call.arguments["text"])


class Conversation:
    """`messages` are in OpenAI's chat format."""

    def __init__(self, task: Task, episode: Episode) -> None:
        self.task = task
        self.episode = episode
        self.messages: list[Message] = [
            {"role": "system", "content": task.system_prompt},
            {"role": "user", "content": task.prompt},
        ]
        self.results: list[Result] = []
        self.over = False
        self._ids: set[str] = set()

    def take(self, turn: Turn) -> list[Message]:
        """Play a turn, and give the messages that answer it: tool results, the user's reply, or none."""
        message: Message = {"role": "assistant", "content": turn.text, **turn.reasoning}
        answers: list[Message] = []
        for call in turn.calls:
            id, function = self._id(call), {"name": call.name, "arguments": call.arguments}
            message.setdefault("tool_calls", []).append({"id": id, "type": "function", "function": function})
            self.results.append(self.episode.call(call.name, call.arguments))
            answers.append({"role": "tool", "tool_call_id": id, "content": self.results[-1].text})
        if turn.calls:
            self.over = 0 < _calls_asked(self.task) <= len(self.results)
        elif (reply := self.episode.say(turn.text)) is not None:
            answers.append({"role": "user", "content": reply})
        else:
            self.over = True
        self.messages += [message, *answers]
        return answers

    def _id(self, call: ToolCall) -> str:
        """The agent's own if it is new. Ours have nine letters and digits, as Mistral's chat templates demand."""
        id, spare = call.id, count(len(self._ids) + 1)
        while not id or id in self._ids:
            id = f"call{next(spare):05}"
        self._ids.add(id)
        return id


def _calls_asked(task: Task) -> int:
    """In a single-turn task the calls are the answer, and what an agent does on seeing their results is not."""
    return sum(len(check.names) for check in task.checks if isinstance(check, OnlyCalls))


def turns_in(messages: Iterable[Message]) -> Iterator[Turn]:
    for message in messages:
        if message["role"] == "assistant":
            made = message.get("tool_calls") or ()
            calls = tuple(ToolCall(c["function"]["name"], c["function"]["arguments"], c["id"]) for c in made)
            yield Turn(message["content"], calls)


def grade_turns(task: Task, turns: Iterable[Turn]) -> Verdict:
    """Episodes are deterministic, so what the agent said is all that grading needs."""
    with task.start() as episode:
        conversation = Conversation(task, episode)
        for turn in turns:
            conversation.take(turn)
            if conversation.over:
                break
        return episode.grade()


def solution_turns(task: Task) -> list[Turn]:
    """The reference solution as a model would play it, down to the words that end it."""
    if _calls_asked(task):
        return [Turn(calls=tuple(ToolCall.of(call.name, call.arguments) for call in task.solution))]
    turns = [Turn.of(call) for call in task.solution]
    return [*turns, Turn(_closing(task))] if turns[-1].calls else turns


def solve(conversation: Conversation) -> Iterator[Turn]:
    """The solution's turns, each to be taken before the next. If a new row gets another key, later calls follow it."""
    keys: dict[str, str] = {}
    for turn, call in zip_longest(solution_turns(conversation.task), conversation.task.solution):
        if turn is None:
            return
        yield Turn(calls=(ToolCall.of(call.name, rename(call.arguments, keys)),)) if keys and turn.calls else turn
        if call and call.creates:
            made = [write.key for write in conversation.episode.store.log()[-1].writes if write.before is None]
            keys |= {old: new for old, new in zip(call.creates, made, strict=False) if old != new}


def _closing(task: Task) -> str:
    writes = [call for call in task.solution if call.writes and call.name != IDENTIFY]
    if task.kind != "service":
        paths = dict.fromkeys(str(call.arguments["path"]) for call in writes if "path" in call.arguments)
        return f"The work is done. See {grammar.listed(paths)}." if paths else "The work is done."
    told = []
    if answers := [call.arguments["value"] for call in writes if call.name == ANSWER]:
        told.append(f"In answer to your question{'s' if answers[1:] else ''}: {'; '.join(answers)}.")
    rules = dict(policy.partition(": ")[::2] for policy in task.details.get("policies", ()))
    for call in writes:
        if call.name == DECLINE:
            told.append(f"I'm sorry, I can't do what you asked about {call.arguments['record']}.")
        elif call.name == HAND_OVER:
            told.append(f"I have passed your request about {call.arguments['record']} to a colleague.")
        if call.name == DECLINE and call.arguments["rule"] in rules:
            told.append(f"Our policy says: {rules[call.arguments['rule']]}")
    if any(call.name not in RECORDED for call in writes):
        told.append("I have taken care of the rest." if told else "I have taken care of that.")
    return " ".join(dict.fromkeys(told)) or "Nothing needed changing."
