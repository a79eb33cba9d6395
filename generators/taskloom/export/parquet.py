"""Tasks as Parquet files with typed columns: their labels, tools, solutions and transcripts."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path

import pyarrow as pa

from taskloom.export.card import DataFile, with_default, write_card
from taskloom.export.parquet_files import Row, write_parquet
from taskloom.export.transcript import solved
from taskloom.snapshot import Snapshot
from taskloom.snapshot.recipe import FIXED_CONFIG
from taskloom.spec import KINDS
from taskloom.splits import SPLITS
from taskloom.tasks import Task
from taskloom.tasks.conversation import ChatMessage
from taskloom.tasks.task import Call, TextTurn

_GROUP = 200  # rows; a workflow's transcript can have 200 KB
_LISTS = ("goals", "rules", "traps", "tags", "mechanisms")
_dumps = json.JSONEncoder(ensure_ascii=False).encode


def _texts(*names: str) -> list[tuple[str, pa.DataType]]:
    return [(name, pa.string()) for name in names]


_CALL = pa.struct([*_texts("id", "type"), ("function", pa.struct(_texts("name", "arguments")))])
_STEP = pa.struct([*_texts("name", "arguments", "text"), ("writes", pa.bool_()), ("fails", pa.bool_())])
_MESSAGE = pa.struct([*_texts("role", "content"), ("tool_calls", pa.list_(_CALL)), *_texts("tool_call_id")])
_SCHEMA = pa.schema(
    [
        *_texts("id", "domain", "kind", "config", "split", "difficulty"),
        ("level", pa.int32()),
        *_texts("shape", "twin"),
        *((name, pa.list_(pa.string())) for name in _LISTS),
        ("hops", pa.int32()),
        ("calls", pa.int32()),
        ("needs_terminal", pa.bool_()),
        *_texts("system_prompt", "prompt"),
        ("tools", pa.list_(pa.struct(_texts("name", "description", "parameters")))),
        ("solution", pa.list_(_STEP)),
        ("messages", pa.list_(_MESSAGE)),
    ]
)


def write(snapshot: Snapshot, out: Path) -> None:
    names = {(kind, split): f"{kind}_{split}.parquet" for kind in KINDS for split in SPLITS}
    rows = ((names[task.kind, task.split], _row(task, messages)) for task, messages in _with_messages(snapshot))
    counts = write_parquet(rows, _SCHEMA, out, _GROUP)
    files = [DataFile(*key, name, counts[name]) for key, name in names.items() if counts[name]]
    write_card(snapshot, "parquet", out, with_default(files))


def _with_messages(snapshot: Snapshot) -> Iterator[tuple[Task, Sequence[ChatMessage] | None]]:
    yield from ((transcript.task, transcript.messages) for transcript in solved(snapshot))
    yield from ((task, None) for task in snapshot.tasks(config=FIXED_CONFIG))


def _row(task: Task, messages: Sequence[ChatMessage] | None) -> Row:
    with task.start() as episode:
        functions = [tool["function"] for tool in episode.tools]
    return {
        **{name: getattr(task, name) for name in ("id", "domain", "kind", "split", "difficulty", "level", "shape")},
        **{name: getattr(task.features, name) for name in (*_LISTS, "hops", "calls")},
        "config": task.config or None,
        "twin": task.twin or None,
        "needs_terminal": task.needs_terminal,
        "system_prompt": task.system_prompt,
        "prompt": task.prompt,
        "tools": [{**function, "parameters": _dumps(function["parameters"])} for function in functions],
        "solution": [_step(call) for call in task.solution],
        "messages": messages,
    }


def _step(call: Call) -> Row:
    if isinstance(call, TextTurn):
        return {"text": call.text, "writes": False, "fails": False}
    return {"name": call.name, "arguments": _dumps(call.arguments), "writes": call.writes, "fails": call.fails}
