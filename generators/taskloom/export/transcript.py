"""Transcripts for fine-tuning: a whole chat, and the tools that it shows."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from pathlib import Path
from typing import BinaryIO

from taskloom.compose.dispatch.catalogue import catalogue_of
from taskloom.errors import CertificateError
from taskloom.export.conversation import Conversation, Message, solution_turns
from taskloom.rng import Rng
from taskloom.runtime import Tool
from taskloom.snapshot import Snapshot
from taskloom.snapshot.layout import json_line
from taskloom.snapshot.series import FIXED_CONFIG
from taskloom.spec.types import Json
from taskloom.tasks import Task

_OFFERED = 6  # tools in a dispatch row: with more, most rows pass TRL's default of 1,024 tokens
_DISTRACTORS = 3  # at least, however many tools the row needs
_WORD = re.compile(r"[a-z]{3,}")
_FILLER = frozenset({"the", "and", "for", "with", "that", "from", "its", "user", "this", "you", "can", "please"})


@dataclass(frozen=True)
class Transcript:
    task: Task
    messages: Sequence[Message]  # in OpenAI's format; the last is the assistant's
    tools: Sequence[Mapping[str, Json]]

    @classmethod
    def of(cls, task: Task, messages: Sequence[Message], tools: Sequence[Mapping[str, Json]]) -> "Transcript":
        """Nothing is learnt from what follows the assistant's last message, and OpenAI refuses it."""
        last = max(at for at, message in enumerate(messages) if message["role"] == "assistant")
        return cls(task, messages[: last + 1], tools)


def solved(snapshot: Snapshot) -> Iterator[Transcript]:
    """The reference solutions. A freeform query has none: it is labelled with a tool, and no arguments."""
    for task in snapshot.tasks():
        if task.config == FIXED_CONFIG:
            continue
        with task.start() as episode:
            conversation = Conversation(task, episode)
            for turn in solution_turns(task):
                conversation.take(turn)
            if not (verdict := episode.grade()).passed:
                raise CertificateError(f"the solution of {task.id} no longer passes:\n{verdict}")
            tools = _shortlist(task, episode.toolbox) if task.kind == "dispatch" else episode.tools
        yield Transcript.of(task, conversation.messages, tools)


def write_rows(
    transcripts: Iterable[Transcript], row: Callable[[Transcript], Json], out: Path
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


def file_name(kind: str, split: str) -> str:
    return Path(f"{kind}_{split}.jsonl").name


def _shortlist(task: Task, toolbox: Mapping[str, Tool]) -> list[dict[str, Json]]:
    """The tools that the request is about, near misses of them and of its wording, and one at random."""
    rng, catalogue = Rng("shortlist", task.id), catalogue_of(task.world.domain)
    about = [catalogue.named[goal].tool for goal in task.features.goals if goal in catalogue.named]
    chosen = list(dict.fromkeys([*(call.name for call in task.solution if call.name), *about]))
    size = min(len(toolbox), max(_OFFERED, len(chosen) + _DISTRACTORS))
    texts = {name: f"{name} {tool.description}" for name, tool in toolbox.items()}
    anchors = [*(texts[name] for name in chosen), task.prompt]
    rivals = [
        intent.tool
        for group in catalogue.referents
        if task.details.get("category") == f"ctx_{group.name}"
        for intent, _ in group.means
    ]
    chosen = list(dict.fromkeys([*chosen, *rng.shuffled(rivals)]))[:size]
    others = rng.shuffled([name for name in toolbox if name not in chosen])
    while len(chosen) < size - 1:
        anchor = anchors[len(chosen) % len(anchors)]
        chosen.append(max(others, key=lambda name: _likeness(anchor, texts[name])))
        others.remove(chosen[-1])
    return [toolbox[name].schema for name in rng.shuffled([*chosen, *others][:size])]


@lru_cache(8192)
def _likeness(first: str, second: str) -> Fraction:
    ours, theirs = _words(first), _words(second)
    return Fraction(len(ours & theirs), len(ours | theirs) or 1)


@lru_cache(1024)
def _words(text: str) -> frozenset[str]:
    return frozenset(word.removesuffix("s") for word in _WORD.findall(text.lower()) if word not in _FILLER)
