"""Tool-routing rows: one JSONL file for each config and split, the tool catalogue, and a data set card."""

import json
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import TypedDict

from taskloom.compose.dispatch import KIND, offered_tools
from taskloom.export.card import DataFile, Feature, columns, write_card
from taskloom.jsontypes import Json
from taskloom.snapshot import Snapshot
from taskloom.snapshot.layout import json_line, json_text
from taskloom.spec.types import JsonSchema
from taskloom.splits import SPLITS
from taskloom.tasks import Task
from taskloom.tasks.details import DispatchDetails

_compact = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), sort_keys=True).encode


def write(snapshot: Snapshot, out: Path) -> None:
    files: list[DataFile] = []
    narrowed: set[str] = set()  # the configs in which some rows list the tools that they offer
    for config in KIND.configs:
        for split in SPLITS:
            if count := snapshot.count(split, "dispatch", config):
                files.append(DataFile(config, split, f"{config}_{split}.jsonl", count))
                with (out / files[-1].path).open("wb") as file:
                    for row in map(row_of, snapshot.tasks(split, "dispatch", config)):
                        narrowed |= {config} if "tools" in row else set()
                        file.write(json_line(row))
    domains = [name for name in snapshot.manifest.domains if snapshot.count(kind="dispatch", domain=name)]
    (out / "tools.json").write_bytes(json_text([tool for name in domains for tool in _tools(snapshot, name)]))
    features = partial(_features, narrowed=narrowed)
    write_card(
        snapshot, "dispatch", out, files, features, tags=["tool-routing"], task_categories=["text-classification"]
    )


def row_of(task: Task) -> dict[str, Json]:
    assert isinstance(task.details, DispatchDetails)
    category, first = task.details.category, task.solution[0]
    if task.config == "freeform":
        return {"prompt": task.prompt, "tool": first.name}
    if task.details.turns:
        return {"category": category, "turns": [asdict(turn) for turn in task.details.turns]}
    calls: list[Json] = [{"name": call.name, "arguments": call.arguments} for call in task.solution if call.name]
    target = " ".join(map(_compact, calls)) or first.arguments["text"]
    kind = "tool" if calls else "text"
    row: dict[str, Json] = {
        "prompt": task.prompt,
        "kind": kind,
        "category": category,
        "tool": first.name,
        "target": target,
    }
    row |= {"calls": calls} if len(calls) > 1 else {}
    return row | {"tools": list(task.setup.offered)} if task.setup.offered else row


class _CatalogueEntry(TypedDict):
    """One tool in tools.json."""

    name: str
    route: str
    domain: str
    description: str
    arguments: dict[str, JsonSchema]
    required: list[str]


def _tools(snapshot: Snapshot, name: str) -> list[_CatalogueEntry]:
    domain = snapshot.domain(name)
    return [
        {
            "name": tool.name,
            "route": domain.intents.routes.get(tool.name, ""),
            "domain": name,
            "description": tool.description,
            "arguments": tool.schema["function"]["parameters"]["properties"],
            "required": tool.schema["function"]["parameters"]["required"],
        }
        for tool in offered_tools(domain).values()
    ]


def _features(config: str, narrowed: set[str]) -> list[Feature]:
    texts = partial(columns, "string")

    def calls(name: str) -> Feature:
        return {"name": name, "list": [*texts("name"), *columns("json", "arguments")]}

    if config == "freeform":
        return texts("prompt", "tool")
    if config == "scenarios_episodes":
        turn = [*texts("role", "content"), calls("tool_calls"), *texts("tool_response")]
        return [*texts("category"), {"name": "turns", "list": turn}]
    single = texts("prompt", "kind", "category", "tool", "target")
    single += [calls("calls")] * (config == "scenarios_single")
    return single + [{"name": "tools", "list": "string"}] * (config in narrowed)
