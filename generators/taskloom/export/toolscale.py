"""ToolScale and tau2-bench records. Each world is one tau2 domain, under the world's id.

Service tasks lie at the top of the export. Conversations have the same layout in a folder of their own.
"""

import json
from collections.abc import Mapping
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path, PurePosixPath

from taskloom.compose.conversation.policytext import conversation_policy
from taskloom.compose.service.policytext import policy
from taskloom.export.card import DataFile, Feature, columns, write_card
from taskloom.jsontypes import Json
from taskloom.snapshot import Snapshot
from taskloom.snapshot.layout import json_line, json_text
from taskloom.spec.types import encode
from taskloom.splits import SPLITS
from taskloom.tasks import Task
from taskloom.tasks.details import ServiceDetails
from taskloom.wording import Texts

TEXTS = Texts("toolscale/texts.yaml")
KINDS = {"service": ".", "conversation": "conversation"}  # each with its folder
START, PASSED = "start_task", "task_passed"  # methods of the toolkit in taskloom.integrations.tau2


def tau2_domain(world_id: str, handbook: bool) -> str:
    """Tasks with a handbook have another policy and other tools than the rest of their world's."""
    return f"{world_id}-handbook" if handbook else world_id


def domain_of(task: Task) -> str:
    return tau2_domain(task.world_id, task.setup.handbook is not None)


def record_of(task: Task) -> dict[str, Json]:
    """A task as a ToolScale record. Its reward asks our grader: tau2's database hash would fail right solutions."""
    details = task.details
    assert isinstance(details, ServiceDetails)
    scenario = asdict(details.scenario)
    persona = scenario.pop("persona")
    if not (task.setup.customer or "unidentified" in task.features.traps):  # those say when to tell who one is
        scenario["task_instructions"] = f"{TEXTS('introduce')} {scenario['task_instructions']}"
    notes = [f"difficulty {task.difficulty}", f"shape {task.shape}", *task.features.tags, *task.features.traps]
    actions: list[Json] = [
        {
            "action_id": f"{task.id}_{at}",
            "name": call.name,
            "arguments": call.arguments,
            "info": json.dumps(call.arguments, ensure_ascii=False),
        }
        for at, call in enumerate(task.solution)
        if call.name
    ]
    return {
        "id": task.id,
        "description": {
            "purpose": details.purpose,
            "relevant_policies": "\n".join(f"{name}: {text}" for name, text in details.rules.items()),
            "notes": ", ".join([*notes, *([f"twin of {task.twin}"] if task.twin else [])]),
        },
        "user_scenario": {"persona": persona, "instructions": {"domain": domain_of(task), **scenario}},
        "ticket": task.prompt,
        "initial_state": {
            "initialization_data": {"agent_data": task.setup.patch},
            "initialization_actions": [{"env_type": "assistant", "func_name": START, "arguments": {"id": task.id}}],
        },
        "evaluation_criteria": {
            "actions": actions,
            "env_assertions": [{"env_type": "assistant", "func_name": PASSED, "arguments": {}, "assert_value": True}],
            "communicate_info": list(details.answers),
            "nl_assertions": [],
            "reward_basis": ["ENV_ASSERTION"],
        },
    }


def in_full(task: Task) -> Task:
    """The task with its world's whole policy and tools, which low levels cut down. A tau2 domain has one of each."""
    if not task.setup.offered:
        return task
    whole = conversation_policy(task.world) if task.setup.customer else policy(task.world)
    return replace(task, system_prompt=whole, setup=replace(task.setup, offered=(), rules=None))


def write(snapshot: Snapshot, out: Path) -> None:
    for kind, folder in KINDS.items():
        if snapshot.count(kind=kind):
            (out / folder).mkdir(exist_ok=True)
            _write_records(snapshot, kind, out / folder)
    _write_card(snapshot, KINDS, out)
    if snapshot.count(kind="conversation"):
        _write_card(snapshot, {"conversation": "."}, out / KINDS["conversation"])


def _splits(snapshot: Snapshot, kind: str) -> list[str]:
    return [split for split in SPLITS if snapshot.count(split, kind)]


def _write_records(snapshot: Snapshot, kind: str, out: Path) -> None:
    for split in _splits(snapshot, kind):
        ids: dict[str, list[str]] = {}
        with (out / f"{split}.jsonl").open("wb") as records:
            for task in snapshot.tasks(split, kind):
                name = domain_of(task)
                folder, line = out / "domains" / name, json_line(record_of(task))
                records.write(line)
                if name not in ids:
                    _write_world(in_full(task), folder)
                with (folder / "tasks.json").open("ab") as array:
                    array.write((b",\n" if name in ids else b"[\n") + line.rstrip())
                ids.setdefault(name, []).append(task.id)
        for world, own in ids.items():
            with (out / "domains" / world / "tasks.json").open("ab") as array:
                array.write(b"\n]\n")
            (out / "domains" / world / "split_tasks.json").write_bytes(json_text({"base": own, split: own}))


def _write_world(task: Task, folder: Path) -> None:
    folder.mkdir(parents=True)
    (folder / "db.json").write_bytes(
        json_line({name: encode(rows) for name, rows in task.world.tables.items() if rows})
    )
    (folder / "policy.md").write_bytes(task.system_prompt.encode())
    (folder / "tools.json").write_bytes(json_text(task.start().tools))


def _features(_: str) -> list[Feature]:
    texts = partial(columns, "string")
    call = [*texts("env_type", "func_name"), *columns("json", "arguments")]
    instructions = texts("domain", "reason_for_call", "known_info", "unknown_info", "task_instructions")
    criteria = [
        {"name": "actions", "list": [*texts("action_id", "name"), *columns("json", "arguments"), *texts("info")]},
        {"name": "env_assertions", "list": [*call, *columns("bool", "assert_value")]},
        *({"name": name, "list": "string"} for name in ("communicate_info", "nl_assertions", "reward_basis")),
    ]
    start = [
        {"name": "initialization_data", "struct": columns("json", "agent_data")},
        {"name": "initialization_actions", "list": call},
    ]
    return [
        *texts("id"),
        {"name": "description", "struct": texts("purpose", "relevant_policies", "notes")},
        {"name": "user_scenario", "struct": [*texts("persona"), {"name": "instructions", "struct": instructions}]},
        *texts("ticket"),
        {"name": "initial_state", "struct": start},
        {"name": "evaluation_criteria", "struct": criteria},
    ]


def _write_card(snapshot: Snapshot, folders: Mapping[str, str], out: Path) -> None:
    """The card for these kinds' folders. The records beside the card are its default config."""
    files = [
        DataFile(
            "default" if folder == "." else kind,
            split,
            PurePosixPath(folder, f"{split}.jsonl").as_posix(),
            snapshot.count(split, kind),
        )
        for kind, folder in folders.items()
        for split in _splits(snapshot, kind)
    ]
    conversations = bool(snapshot.count(kind="conversation"))
    write_card(snapshot, "toolscale", out, files, _features, tags=["tau2-bench"], conversations=conversations)
