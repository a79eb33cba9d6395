"""Tasks as Harbor's task folders. taskloom.integrations.harbor is what their containers run.

The agent's container gets nothing of the task. The `tools` service gets where it starts, and only the verifier gets the
checks. Worlds are large and shared, so they are in an image from which those two are built.
"""

import json
import shlex
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from taskloom.compose import kind_named
from taskloom.export.card import DataFile, columns, write_card
from taskloom.export.task_folder import spec_files, task_files, world_file
from taskloom.files.tree import inside, write_tree
from taskloom.resources import TEMPLATES
from taskloom.rng import digest
from taskloom.snapshot import Snapshot, layout
from taskloom.spec import Domain
from taskloom.splits import SPLITS
from taskloom.tasks import Task
from taskloom.tasks.task import Features
from taskloom.wording import Template, Texts

_TEXTS, _SAY_TEXTS = Texts("harbor/texts.yaml"), Texts("tools/say.yaml")
_LABELS = ("id", "domain", "kind", "config", "difficulty", "level")
_FEATURES = [*columns("string", *_LABELS[:-1]), *columns("int32", "level"), *columns("string", "path", "prompt")]
_SECONDS, _SECONDS_A_STEP = 900, 30  # the agent's time, by the length of the solution


def write(snapshot: Snapshot, out: Path) -> None:
    manifest = snapshot.manifest
    shared = [hash for name, hash in manifest.files.items() if name.startswith("domains/")]
    image = f"taskloom-worlds:{digest(manifest.generator.version, sorted(shared))[:12]}"
    write_tree(out / "image", {"Dockerfile": _fixed("image.Dockerfile")})
    files = [DataFile("default", s, f"{s}.jsonl", count) for s in SPLITS if (count := snapshot.count(s))]
    worlds: dict[str, Mapping[str, str]] = {}
    for file in files:
        with (out / file.path).open("wb") as index:
            for task in snapshot.tasks(file.split):
                if task.world_id not in worlds:
                    worlds[task.world_id] = _write_world(snapshot, task, out / "image")
                path, domain = f"{file.split}/{task.id}", snapshot.domain(task.domain)
                write_tree(inside(out, path), _task_files(task, domain, worlds[task.world_id], image))
                labels = {name: getattr(task, name) for name in _LABELS}
                index.write(layout.json_line(labels | {"path": path, "prompt": task.prompt}))
    write_card(snapshot, "harbor", out, files, lambda _: _FEATURES, tags=["harbor"], image=image)


def listener(task: Task, domain: Domain) -> str:
    """Who the agent writes to with the tool `say`. Empty if all that is graded is done with the task's own tools."""
    if task.setup.customer and domain.actor:
        return domain.actor.called
    return _TEXTS("user") if kind_named(task.kind).grades_calls else ""


def _write_world(snapshot: Snapshot, task: Task, folder: Path) -> dict[str, str]:
    """Write a task's world and its spec, and give the hashes of their files."""
    files = spec_files(snapshot.domain(task.domain))
    files[world_file(task.world)] = snapshot.read(layout.world_path(task.domain, task.world_id))
    snapshot.forget_worlds()
    write_tree(folder, files)
    return {name: layout.hash_bytes(data) for name, data in sorted(files.items())}


def _task_files(task: Task, domain: Domain, world: Mapping[str, str], image: str) -> dict[str, bytes | str]:
    who = listener(task, domain)
    say = who and _SAY_TEXTS("instructions", who=who)
    labels = [f"{name} = {json.dumps(getattr(task, name), ensure_ascii=False)}" for name in _LABELS]
    seconds = str(_SECONDS + _SECONDS_A_STEP * len(task.solution))
    return {
        "instruction.md": _TEXTS("instruction", system_prompt=task.system_prompt.strip(), say=say, prompt=task.prompt),
        "task.toml": _template("task.toml.j2").render({"labels": labels, "seconds": seconds}),
        "environment/Dockerfile": _fixed("agent.Dockerfile"),
        "environment/call-tool": _fixed("call_tool.py"),
        "environment/docker-compose.yaml": _fixed("docker-compose.yaml"),
        "environment/tools/Dockerfile": _template("tools.Dockerfile.j2").render({"image": image}),
        **{f"environment/tools/task/{name}": data for name, data in task_files(_start_of(task), world).items()},
        "solution/solve.sh": _solution(task, speaks=bool(who)),
        "tests/Dockerfile": _template("tests.Dockerfile.j2").render({"image": image}),
        "tests/test.sh": _fixed("test.sh"),
        **{f"tests/task/{name}": data for name, data in task_files(task, world).items()},
    }


def _start_of(task: Task) -> Task:
    """A task with only what its tools need. It is built field by field, so that a new field stays out."""
    return Task(
        domain=task.domain,
        kind=task.kind,
        split=task.split,
        system_prompt="",
        prompt="",
        setup=task.setup,
        solution=(),
        checks=(),
        shape="",
        difficulty=task.difficulty,
        features=Features(),
        open_values=(),
        phrasings=(),
        world_id=task.world_id,
        find_world=task.find_world,
    )


def _solution(task: Task, speaks: bool) -> str:
    """A script that makes the solution's calls. Arguments are one line of JSON, which cannot end its here-document."""
    lines = ["#!/bin/sh", "set -e"]
    for call in task.solution:
        if call.name or speaks:
            arguments = json.dumps(call.arguments, ensure_ascii=False)
            lines += [f"call-tool {shlex.quote(call.name or 'say')} - <<'JSON'", arguments, "JSON"]
    return "\n".join(lines) + "\n"


@cache
def _fixed(name: str) -> str:
    """What Harbor will run comes from taskloom's own templates: a domain cannot override it."""
    return (TEMPLATES / "harbor" / name).read_text("utf-8")


@cache
def _template(name: str) -> Template:
    return Template(_fixed(name))
