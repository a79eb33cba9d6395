"""Chat transcripts for OpenAI's fine-tuning: arguments are JSON text, and calls have ids."""

import re
from collections.abc import Iterable
from pathlib import Path

from taskloom.errors import TaskloomError
from taskloom.export.transcript import Transcript, solved, write_rows
from taskloom.snapshot import Snapshot
from taskloom.spec.types import Json
from taskloom.tasks.conversation import Message

_NAME = re.compile(r"[A-Za-z0-9_-]{1,64}")


def write(snapshot: Snapshot, out: Path) -> None:
    write_transcripts(solved(snapshot), out)


def write_transcripts(transcripts: Iterable[Transcript], out: Path) -> None:
    write_rows(transcripts, _row, out)


def _row(transcript: Transcript) -> dict[str, Json]:
    for tool in transcript.tools:
        if not _NAME.fullmatch(name := tool["function"]["name"]):
            raise TaskloomError(
                f'OpenAI takes tool names of up to 64 letters, digits, "_" and "-"; '
                f'rename "{name}" in the domain {transcript.task.domain}'
            )
    return {"messages": [_message(message) for message in transcript.messages], "tools": transcript.tools}


def _message(message: Message) -> Message:
    kept: Message = {key: message[key] for key in ("role", "tool_call_id", "content", "tool_calls") if key in message}
    if "tool_calls" in kept and not kept["content"]:
        del kept["content"]
    return kept
