"""Chat transcripts for OpenAI's fine-tuning: arguments are JSON text, and calls have ids."""

import re
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from taskloom.errors import TaskloomError
from taskloom.export.chat_files import write_chats
from taskloom.export.transcript import ChatRow, Transcript, call_json, solved
from taskloom.jsontypes import Json
from taskloom.snapshot import Snapshot
from taskloom.tasks.conversation import ChatMessage
from taskloom.tasks.toolnames import SentNames

_NAME = re.compile(r"[A-Za-z0-9_-]{1,64}")


def write(snapshot: Snapshot, out: Path, *, reasoning: bool = False) -> None:
    transcripts = solved(snapshot, reasoning=reasoning, slips=True)
    write_chats(snapshot, "openai", transcripts, partial(_row, reasoning=reasoning), out, from_run=False)


def write_transcripts(snapshot: Snapshot, transcripts: Iterable[Transcript], out: Path) -> None:
    write_chats(snapshot, "openai", transcripts, _row, out, from_run=True)


def _row(transcript: Transcript, reasoning: bool = False) -> ChatRow:
    names = SentNames(transcript.tools)
    tools = list(map(names.tool, transcript.tools))
    for tool in tools:
        if not _NAME.fullmatch(name := tool["function"]["name"]):
            raise TaskloomError(
                f'OpenAI takes tool names of up to 64 letters, digits, "_" and "-"; '
                f'rename "{name}" in the domain {transcript.task.domain}'
            )
    messages = [_message(names.message(message), reasoning) for message in transcript.messages]
    for at in transcript.slips:
        messages[at]["weight"] = 0
    return {"messages": messages, "tools": tools}


def _message(message: ChatMessage, reasoning: bool) -> dict[str, Json]:
    """A message without an empty text beside its calls. OpenAI itself takes no reasoning, so that must be asked for."""
    kept: dict[str, Json] = {"role": message["role"]}
    if "tool_call_id" in message:
        kept["tool_call_id"] = message["tool_call_id"]
    if message["content"] or "tool_calls" not in message:
        kept["content"] = message["content"]
    if reasoning and "reasoning_content" in message:
        kept["reasoning_content"] = message["reasoning_content"]
    if "tool_calls" in message:
        kept["tool_calls"] = [call_json(call, call["function"]["arguments"]) for call in message["tool_calls"]]
    return kept
