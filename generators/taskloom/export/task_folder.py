"""One task as files in an exported folder, and the task read back from them."""

import json
from collections.abc import Iterator, Mapping
from functools import cached_property
from pathlib import Path

import pydantic_core

from taskloom.errors import TaskloomError, suggest
from taskloom.jsontypes import Json
from taskloom.snapshot import layout
from taskloom.snapshot.specs import stored_domain
from taskloom.spec import Domain
from taskloom.tasks import Task, task_from_json, task_to_json
from taskloom.world import World

_RECORD = "preprocess/task.json"
_CRITERIA = "evaluation/criteria.json"
_SOLUTION = "evaluation/solution.json"
_SHARED = "taskloom_worlds"  # at the top of an export, three folders above each task


def pretty(data: Json) -> bytes:
    return pydantic_core.to_json(data, indent=2) + b"\n"


def spec_files(domain: Domain) -> dict[str, bytes]:
    return {f"{_shared_folder(domain)}/spec/{name}": text.encode() for name, text in domain.files.items()}


def world_file(world: World) -> str:
    return f"{_shared_folder(world.domain)}/{world.id}.json"


def _shared_folder(domain: Domain) -> str:
    """The folder of what a domain's tasks share, from the top of the export. The digest lets exports be mixed."""
    return f"{_SHARED}/{domain.name}-{domain.digest[:12]}"


def task_files(task: Task, shared: Mapping[str, str]) -> dict[str, bytes]:
    """The task's record, with the checks and the solution set apart. `shared` has the hashes of its world's files."""
    record = task_to_json(task)
    return {
        _CRITERIA: pretty({"task": task.id, "checks": record.pop("checks")}),
        _SOLUTION: pretty(record.pop("solution")),
        _RECORD: layout.json_line({"task": record, "needs": shared}),
    }


class TaskFolder:
    """An exported task's folder, which offers its one task as a snapshot offers many."""

    def __init__(self, path: Path) -> None:
        self.path = path.resolve()

    @cached_property
    def only(self) -> Task:
        if not (self.path / _RECORD).is_file():
            raise TaskloomError(f"{self.path} is not a task that taskloom exported: it has no {_RECORD}")
        try:
            record, criteria, solution = (
                json.loads((self.path / name).read_bytes()) for name in (_RECORD, _CRITERIA, _SOLUTION)
            )
            needs = dict(record["needs"])
            data = {**record["task"], "checks": criteria["checks"], "solution": solution}
            return task_from_json(data, lambda _: self._world(needs))
        except OSError as error:
            raise TaskloomError(f"cannot read {error.filename}: {error.strerror}") from None
        except layout.MALFORMED as error:
            raise TaskloomError(f"{self.path} holds a malformed task: {error!r}") from error

    def task(self, id: str) -> Task:
        if id != self.only.id:
            raise TaskloomError(f'{self.path} has no task "{id}"{suggest(id, [self.only.id])}')
        return self.only

    def tasks(
        self, split: str | None = None, kind: str | None = None, config: str | None = None, domain: str | None = None
    ) -> Iterator[Task]:
        task = self.only
        pairs = ((split, task.split), (kind, task.kind), (config, task.config), (domain, task.domain))
        return iter([task] if all(wanted in (None, value) for wanted, value in pairs) else [])

    def _world(self, needs: Mapping[str, str]) -> World:
        files = {name: self._shared(name, digest) for name, digest in needs.items()}
        try:
            spec = {name.split("/spec/", 1)[1]: data.decode() for name, data in files.items() if "/spec/" in name}
            [rows] = [data for name, data in files.items() if "/spec/" not in name]
            return World.from_bytes(stored_domain(spec), rows)
        except layout.MALFORMED as error:
            raise TaskloomError(f"the world of {self.path} is malformed: {error!r}") from error

    def _shared(self, name: str, digest: str) -> bytes:
        top = (self.path / "../../..").resolve()
        file = top / name
        if ".." in Path(name).parts or "//" in name or not file.resolve().is_relative_to((top / _SHARED).resolve()):
            raise TaskloomError(f"{self.path} names a file outside {_SHARED}/: {name}")
        if not file.is_file():
            raise TaskloomError(f"{file} is missing; copy the export's {_SHARED}/ folder along with its tasks/")
        data = file.read_bytes()
        if layout.hash_bytes(data) != digest:
            raise TaskloomError(f"{file} has been changed since it was exported")
        return data
