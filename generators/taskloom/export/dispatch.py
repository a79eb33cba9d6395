"""Tool-routing rows: one JSONL file for each config and split, the tool catalogue, and a data set card."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Any, TypedDict

import yaml

from taskloom.compose.dispatch import KIND, offered_tools
from taskloom.jsontypes import Json
from taskloom.resources import TEMPLATES
from taskloom.snapshot import Snapshot
from taskloom.snapshot.layout import json_line, json_text
from taskloom.spec.types import JsonSchema
from taskloom.splits import SPLITS
from taskloom.tasks import Task
from taskloom.tasks.details import DispatchDetails
from taskloom.wording import Template

_compact = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), sort_keys=True).encode


def write(snapshot: Snapshot, out: Path) -> None:
    counts: dict[str, dict[str, int]] = {}
    narrowed: set[str] = set()  # the configs in which some rows list the tools that they offer
    for config in KIND.configs:
        for split in SPLITS:
            if count := snapshot.count(split, "dispatch", config):
                counts.setdefault(config, {})[split] = count
                with (out / f"{config}_{split}.jsonl").open("wb") as file:
                    for row in map(row_of, snapshot.tasks(split, "dispatch", config)):
                        narrowed |= {config} if "tools" in row else set()
                        file.write(json_line(row))
    domains = [name for name in snapshot.manifest.domains if snapshot.count(kind="dispatch", domain=name)]
    (out / "tools.json").write_bytes(json_text([tool for name in domains for tool in _tools(snapshot, name)]))
    (out / "README.md").write_bytes(_card(snapshot, counts, domains, narrowed).encode())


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


def _features(config: str, *, has_tools: bool) -> list[dict[str, Any]]:
    """Declared, because inferred types fail on a key that only eval has, and turn date strings into datetimes."""

    def texts(*names: str) -> list[dict[str, Any]]:
        return [{"name": name, "dtype": "string"} for name in names]

    def calls(name: str) -> dict[str, Any]:
        return {"name": name, "list": [*texts("name"), {"name": "arguments", "dtype": "json"}]}

    if config == "freeform":
        return texts("prompt", "tool")
    if config == "scenarios_episodes":
        turn = [*texts("role", "content"), calls("tool_calls"), *texts("tool_response")]
        return [*texts("category"), {"name": "turns", "list": turn}]
    single = texts("prompt", "kind", "category", "tool", "target")
    single += [calls("calls")] * (config == "scenarios_single")
    return single + [{"name": "tools", "list": "string"}] * has_tools


def _card(snapshot: Snapshot, counts: dict[str, dict[str, int]], domains: list[str], narrowed: set[str]) -> str:
    recipe = snapshot.manifest.recipe
    front = {
        "license": recipe.license,
        "language": ["en"],
        "task_categories": ["text-generation", "text-classification"],
        "tags": ["synthetic", "function-calling", "tool-routing", "taskloom"],
        "configs": [
            {"config_name": config, "data_files": [{"split": s, "path": f"{config}_{s}.jsonl"} for s in splits]}
            for config, splits in counts.items()
        ],
        "dataset_info": [
            {"config_name": config, "features": _features(config, has_tools=config in narrowed)} for config in counts
        ],
    }
    rows = [{"name": config, **{s: f"{splits.get(s, 0):,}" for s in SPLITS}} for config, splits in counts.items()]
    values = {
        "front_matter": yaml.safe_dump(front, sort_keys=False),
        "domains": domains,
        "configs": rows,
        "first_split": next(iter(counts[rows[0]["name"]])),
        "freeform": "freeform" in counts,
    }
    return Template((TEMPLATES / "dispatch/card.md.j2").read_text("utf-8")).render(values)
