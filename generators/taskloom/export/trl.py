"""Chat transcripts for TRL. Arguments are objects: several chat templates would encode JSON text a second time."""

import json
from collections.abc import Iterable
from pathlib import Path

from taskloom.export.card import columns
from taskloom.export.chat_files import write_chats
from taskloom.export.transcript import ChatRow, Transcript, call_json, solved
from taskloom.jsontypes import Json, JsonObject
from taskloom.snapshot import Snapshot
from taskloom.tasks.conversation import ToolCall

_LABELS = columns("string", "id", "domain", "kind", "config", "difficulty", "calls")


def write(snapshot: Snapshot, out: Path, *, reasoning: bool = False) -> None:
    write_chats(snapshot, "trl", solved(snapshot, reasoning=reasoning), _row, out, labels=_LABELS, from_run=False)


def write_transcripts(snapshot: Snapshot, transcripts: Iterable[Transcript], out: Path) -> None:
    write_chats(snapshot, "trl", transcripts, _row, out, labels=_LABELS, from_run=True)


class _Row(ChatRow):
    """One transcript, with its task's labels."""

    id: str
    domain: str
    kind: str
    config: str
    difficulty: str
    calls: str  # a copy as text, because `datasets` alters some floats inside JSON columns


def _row(transcript: Transcript) -> _Row:
    names: dict[str, str] = {}  # of the tool, by the call's id
    messages: list[JsonObject] = []
    functions: list[Json] = []
    for message in transcript.messages:
        made: dict[str, Json] = {key: text for key, text in message.items() if isinstance(text, str)}
        if "tool_calls" in message:
            calls = [call_json(call, ToolCall(**call["function"]).parsed) for call in message["tool_calls"]]
            made["tool_calls"] = calls
            functions += [call["function"] for call in calls]
            names |= {call["id"]: call["function"]["name"] for call in message["tool_calls"]}
        if message["role"] == "tool":
            made["name"] = names[message["tool_call_id"]]
        messages.append(made)
    task = transcript.task
    return _Row(
        id=task.id,
        domain=task.domain,
        kind=task.kind,
        config=task.config,
        difficulty=task.difficulty,
        calls=json.dumps(functions, ensure_ascii=False),
        messages=messages,
        tools=transcript.tools,
    )
