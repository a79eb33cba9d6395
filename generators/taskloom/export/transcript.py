"""Transcripts for fine-tuning: a whole chat, and the tools that it shows."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO, TypedDict

from taskloom.compose import kind_named
from taskloom.compose.agent.reasoning import Reasoner
from taskloom.compose.agent.slips import slip_before
from taskloom.compose.solution_turns import solve
from taskloom.errors import CertificateError
from taskloom.jsontypes import Json, JsonObject
from taskloom.rng import Rng
from taskloom.runtime import Tool, ToolSchema
from taskloom.snapshot import Snapshot
from taskloom.snapshot.layout import json_line
from taskloom.snapshot.recipe import FIXED_CONFIG
from taskloom.tasks import Task
from taskloom.tasks.conversation import ChatMessage, Conversation, MessageCall

_OFFERED = 6  # tools in a dispatch row, so that most rows fit TRL's default of 1,024 tokens
_SLIP_CHANCE = 0.2  # for a solution that has a read to slip on
_DISTRACTORS = 3  # at least, however many tools the row needs


@dataclass(frozen=True)
class Transcript:
    """One chat on a task, with the tools that it offers."""

    task: Task
    messages: Sequence[ChatMessage]  # in OpenAI's format; the last is the assistant's
    tools: Sequence[ToolSchema]
    slips: Sequence[int] = ()  # the positions of messages that are mistakes, and must get no loss

    @classmethod
    def of(
        cls, task: Task, messages: Sequence[ChatMessage], tools: Sequence[ToolSchema], slips: Sequence[int] = ()
    ) -> "Transcript":
        """Nothing is learnt from what follows the assistant's last message, and OpenAI refuses it."""
        last = max(at for at, message in enumerate(messages) if message["role"] == "assistant")
        return cls(task, messages[: last + 1], tools, slips)


class ChatRow(TypedDict):
    """What every row of a fine-tuning file has. Each format has its own form of message."""

    messages: Sequence[JsonObject]
    tools: Sequence[ToolSchema]


def solved(snapshot: Snapshot, *, reasoning: bool = False, slips: bool = False) -> Iterator[Transcript]:
    """The reference solutions. A freeform query has none: it is labelled with a tool, and no arguments.

    `slips` adds a mistake to some, and is only for a format that can keep a message out of the loss.
    """
    for task in snapshot.tasks():
        if task.config == FIXED_CONFIG:
            continue
        with task.start() as episode:
            conversation = Conversation(task, episode)
            mistakes = _play(conversation, reasoning, slips)
            if not (verdict := episode.grade()).passed:
                raise CertificateError(f"the solution of {task.id} no longer passes:\n{verdict}")
            tools = _offered(task, episode.toolbox)
        yield Transcript.of(task, conversation.messages, tools, mistakes)


def _play(conversation: Conversation, reasoning: bool, slips: bool) -> list[int]:
    """Plays the solution, and gives the position of its slip, if it gets one."""
    task, mistakes = conversation.task, list[int]()
    rng = Rng("slip", task.id)
    slips = slips and not kind_named(task.kind).grades_calls and rng.chance(_SLIP_CHANCE)
    slips = slips and not (task.setup.faults or any(call.fails for call in task.solution))
    for turn in solve(conversation, Reasoner(conversation).about if reasoning else None):
        if slips and not mistakes and (turns := slip_before(conversation, turn, rng)):
            mistakes.append(len(conversation.messages))
            conversation.take(turns[0])
            conversation.take(turns[1])
        else:
            conversation.take(turn)
    return mistakes


def write_rows(
    transcripts: Iterable[Transcript], row: Callable[[Transcript], ChatRow], out: Path
) -> list[tuple[str, str]]:
    """One file for each kind and split. Gives the pairs that were written."""
    files: dict[tuple[str, str], BinaryIO] = {}
    with ExitStack() as stack:
        for transcript in transcripts:
            key = transcript.task.kind, transcript.task.split
            if key not in files:
                files[key] = stack.enter_context((out / file_name(*key)).open("wb"))
            files[key].write(json_line(row(transcript)))
    return sorted(files)


def call_json(call: MessageCall, arguments: Json) -> JsonObject:
    """A message's call, with its arguments in the form that a format wants."""
    function = {"name": call["function"]["name"], "arguments": arguments}
    return {"id": call["id"], "type": call["type"], "function": function}


def file_name(kind: str, split: str) -> str:
    return Path(f"{kind}_{split}.jsonl").name


def _offered(task: Task, toolbox: Mapping[str, Tool]) -> list[ToolSchema]:
    """All of the task's tools, unless its kind makes a shortlist."""
    shortlist = kind_named(task.kind).shortlist
    needed = {call.name for call in task.solution if call.name}
    names = shortlist(task, max(_OFFERED, len(needed) + _DISTRACTORS)) if shortlist else toolbox
    return [toolbox[name].schema for name in names if name in toolbox]
