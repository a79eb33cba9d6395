"""Chat transcripts for TRL. Arguments are objects: several chat templates would encode JSON text a second time."""

import hashlib
import json
from collections.abc import Iterable
from pathlib import Path

import yaml

from taskloom.export.transcript import ChatRow, Transcript, call_json, file_name, solved, write_rows
from taskloom.jsontypes import Json, JsonObject
from taskloom.snapshot import Snapshot
from taskloom.tasks.conversation import ToolCall

_LABELS = ("id", "domain", "kind", "config", "difficulty")


def write(snapshot: Snapshot, out: Path, *, reasoning: bool = False) -> None:
    write_transcripts(solved(snapshot, reasoning=reasoning), out)


def write_transcripts(transcripts: Iterable[Transcript], out: Path) -> None:
    (out / "README.md").write_bytes(_card(write_rows(transcripts, _row, out), out).encode())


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


def _hash(file: Path) -> str:
    with file.open("rb") as rows:
        return hashlib.file_digest(rows, "sha256").hexdigest()[:16]


def _card(written: list[tuple[str, str]], out: Path) -> str:
    """Without declared features, `datasets` gives every call the keys of all others, and reads dates as times."""
    kinds = {"default": written} | {kind: [pair for pair in written if pair[0] == kind] for kind, _ in written}
    # `datasets` finds its cached copy by the folder's name and this card alone, so the card must change with the rows.
    hashes = {pair: _hash(out / file_name(*pair)) for pair in written}
    configs, infos = [], []
    for name, pairs in kinds.items():
        splits = sorted({split for _, split in pairs}, reverse=True)
        files = [{"split": split, "path": [file_name(*p) for p in pairs if p[1] == split]} for split in splits]
        features = [{"name": label, "dtype": "string"} for label in (*_LABELS, "calls")]
        features += [{"name": column, "list": "json"} for column in ("messages", "tools")]
        configs.append({"config_name": name, "data_files": files})
        infos.append(
            {"config_name": name, "description": " ".join(hashes[pair] for pair in pairs), "features": features}
        )
    front = yaml.safe_dump({"configs": configs, "dataset_info": infos}, sort_keys=False)
    return f"---\n{front}---\n\nTool-use transcripts from taskloom, for TRL. Load them with `datasets` 4.7 or later.\n"
