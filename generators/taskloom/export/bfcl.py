"""Single-turn dispatch rows as BFCL v4 question files, with their accepted answers under possible_answer/.

BFCL loads a category only from a file of its own name, so each split has a folder. The top holds copies that are named
for their split.
"""

from collections import Counter
from contextlib import ExitStack
from functools import cache
from pathlib import Path
from typing import BinaryIO

from taskloom.compose.dispatch import offered_tools, shortlist
from taskloom.errors import TaskloomError
from taskloom.export import FORMATS
from taskloom.export.card import DataFile, columns, write_card
from taskloom.grading.calls import Called
from taskloom.jsontypes import Json
from taskloom.runtime import Tool
from taskloom.runtime.tool import FunctionSchema
from taskloom.snapshot import Snapshot
from taskloom.snapshot.layout import json_line
from taskloom.spec.types import JsonSchema, encode
from taskloom.tasks import Task

_CONFIGS = FORMATS["bfcl"].configs
_FUNCTIONS = 8
_TYPES = {"object": "dict", "number": "float"}
_FEATURES = [
    *columns("string", "id"),
    *columns("json", "question"),
    {"name": "function", "list": "json"},
    *columns("string", "task"),
]


def write(snapshot: Snapshot, out: Path) -> None:
    if not any(snapshot.count(kind="dispatch", config=config) for config in _CONFIGS):
        raise TaskloomError(f"the bfcl format holds the configs {', '.join(_CONFIGS)}, and the snapshot has none")
    counts: Counter[tuple[str, str]] = Counter()
    with ExitStack() as stack:

        @cache
        def file(name: str) -> BinaryIO:
            (out / name).parent.mkdir(parents=True, exist_ok=True)
            return stack.enter_context((out / name).open("wb"))

        def add(category: str, split: str, row: object, folder: str = "") -> None:
            for name in (_path(category, split, folder), f"{folder}BFCL_v4_{category}_{split}.json"):
                file(name).write(json_line(row))

        for task in (task for config in _CONFIGS for task in snapshot.tasks(kind="dispatch", config=config)):
            domain, calls = snapshot.domain(task.domain), [check for check in task.checks if isinstance(check, Called)]
            category = ("irrelevance", "multiple", "parallel_multiple")[min(len(calls), 2)]
            id, tools = f"{category}_{counts[category, task.split]}", offered_tools(domain)
            counts[category, task.split] += 1
            functions = [_function(tools[tool]) for tool in shortlist(task, _FUNCTIONS)]
            add(category, task.split, {"id": id, "question": _question(task), "function": functions, "task": task.id})
            if calls:
                truth = [{call.name: _accepted(tools[call.name], call, task.prompt)} for call in calls]
                add(category, task.split, {"id": id, "ground_truth": truth}, "possible_answer/")
    files = [DataFile(*key, _path(*key), count) for key, count in sorted(counts.items())]
    write_card(snapshot, "bfcl", out, files, lambda _: _FEATURES, tags=["bfcl"])


def _path(category: str, split: str, folder: str = "") -> str:
    return f"{split}/{folder}BFCL_v4_{category}.json"


def _question(task: Task) -> Json:
    return [[{"role": "user", "content": task.prompt}]]


def _function(tool: Tool) -> FunctionSchema:
    return {**tool.schema["function"], "parameters": _schema(tool.schema["function"]["parameters"])}


def _schema(schema: JsonSchema) -> JsonSchema:
    kind = schema.get("type", "any")
    typed: JsonSchema = {"description": "", **schema, "type": _TYPES.get(kind, kind)}
    typed.pop("additionalProperties", None)
    if "items" in schema:
        typed["items"] = _schema(schema["items"])
    if "properties" in schema:
        typed["properties"] = {name: _schema(field) for name, field in schema["properties"].items()}
    return typed


def _accepted(tool: Tool, call: Called, prompt: str) -> dict[str, list[Json]]:
    """An empty string stands for leaving the argument out, which is right wherever the default is."""
    accepted: dict[str, list[Json]] = {}
    for param in tool.params:
        default = encode(param.default)
        value = call.arguments.get(param.name, default)
        forms: list[Json] = [] if value is None else [value, *call.also.get(param.name, ())]
        if param.name in call.prose and f"the {value}" in prompt:
            forms += [f"the {form}" for form in forms]
        forms = list(map(_with_choices, forms))
        accepted[param.name] = [*forms, ""] if value in (None, default) else forms
    return accepted


def _with_choices(value: Json) -> Json:
    """In a record, or a list of records, BFCL wants a list of accepted values for each field."""
    if isinstance(value, dict):
        return {name: [field] for name, field in value.items()}
    return [_with_choices(one) if isinstance(one, dict) else one for one in value] if isinstance(value, list) else value
