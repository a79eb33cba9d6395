"""Where an episode's task comes from: a snapshot, or an exported task folder."""

from collections.abc import Iterator
from pathlib import Path
from typing import Protocol

from taskloom.errors import TaskloomError
from taskloom.export.task_folder import TaskFolder
from taskloom.snapshot import load
from taskloom.tasks import Task


class TaskSource(Protocol):
    """Anything that gives tasks by id or by filter."""

    def task(self, id: str) -> Task: ...

    def tasks(
        self, split: str | None = None, kind: str | None = None, config: str | None = None, domain: str | None = None
    ) -> Iterator[Task]: ...


def open_source(path: Path) -> TaskSource:
    return TaskFolder(path) if (path / "task_config.json").is_file() else load(path)


def find_task(path: Path, id: str | None) -> Task:
    """The task with this id at a path. A task folder needs no id."""
    source = open_source(path)
    if id is not None:
        return source.task(id)
    if isinstance(source, TaskFolder):
        return source.only
    raise TaskloomError(f"{path} is a snapshot, so name one of its tasks as well; `taskloom show` lists them")
