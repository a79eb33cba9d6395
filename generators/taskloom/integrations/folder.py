"""An episode that lives in a folder, so that separate commands and servers can share it.

The folder holds no checks, solution or customer's script. They are read from where the task came from.
"""

import json
import os
import secrets
import shutil
import socket
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from pydantic import TypeAdapter

from taskloom.errors import TaskloomError, suggest
from taskloom.files import Content
from taskloom.integrations.folder_world import open_world, save_world
from taskloom.rng import digest
from taskloom.runtime import DiskWorkspace, Session, Setup, Store, app_tools, start_state
from taskloom.runtime.session import EpisodeOver
from taskloom.runtime.stores import SqlStore, connect, is_postgres
from taskloom.runtime.stores.database import Database
from taskloom.world import World

if TYPE_CHECKING:
    from taskloom.grading import Verdict
    from taskloom.tasks import Task

_RECORD = "episode.json"
_GRADINGS = "gradings.jsonl"  # a line for each grading
_FINAL = "final.json"  # the final verdict; while it is there, the episode takes no calls or gradings


@dataclass(frozen=True)
class _EpisodeRecord:
    """The contents of episode.json: where the episode's task, files and rows are."""

    source: str
    task: str
    workspace: str  # relative to the folder, unless it was given
    allow_terminal: bool
    postgres: str  # a URL without its password; empty for SQLite
    name: str  # of the schema
    mark: str = ""  # empty until the store is seeded
    script: str = ""  # the digest of a conversation's script


class _SharedSession(Session):
    """A session whose episode other processes also call, and may end."""

    def __init__(self, world: World, setup: Setup, store: Store, files: DiskWorkspace, folder: Path) -> None:
        super().__init__(world, setup, store, files)
        self._final = folder / _FINAL
        self._check_open()
        for entry in store.log():
            self._count(entry)

    def _check_open(self) -> None:
        if self._final.exists():
            raise EpisodeOver


class EpisodeFolder:
    """The folder of one episode, which any number of processes may open."""

    def __init__(self, path: Path) -> None:
        self.path = Path(os.path.abspath(path))

    def start(
        self,
        source: Path,
        id: str | None = None,
        *,
        store: str | None = None,
        workspace: Path | None = None,
        allow_terminal: bool = False,
        force: bool = False,
    ) -> "Task":
        """Start an episode of a task here.

        With `force`, an earlier episode here is discarded along with the files that its agent wrote.
        """
        from taskloom.integrations.task_source import find_task

        task = find_task(source, id)
        url = _postgres_url(store)
        record = _EpisodeRecord(
            source=os.path.abspath(source),
            task=task.id,
            workspace=os.path.abspath(workspace) if workspace else "workspace",
            allow_terminal=allow_terminal,
            postgres=url and _without_secrets(url),
            name=digest(socket.gethostname(), str(self.path))[:16],
            script=_script_digest(task),
        )
        earlier = self._earlier(force)
        files = DiskWorkspace(self.path / record.workspace)
        if self.path.resolve().is_relative_to(files.folder):
            raise TaskloomError(f"the episode's folder {self.path} must lie outside the agent's workspace")
        if (earlier is None or earlier.workspace != record.workspace) and (
            found := _changed_files(files, task.setup.files)
        ):
            raise TaskloomError(f"the workspace {files.folder} already holds {found[0]}; give an empty one")
        new_folder = not self.path.exists()
        try:
            if earlier:
                self._discard(earlier, store)
            self._begin(task, record, url, files)
        except BaseException:
            if earlier is None:
                shutil.rmtree(self.path, ignore_errors=True)
                if not new_folder:
                    self.path.mkdir(exist_ok=True)
            raise
        return task

    @contextmanager
    def session(self, app: str | None = None, allow_terminal: bool = False) -> Iterator[Session]:
        """The agent's side of the episode, or of one of its apps."""
        record = self._started()
        try:
            world = open_world(self.path / "world")
            setup = TypeAdapter(Setup).validate_python(json.loads((self.path / "setup.json").read_bytes()))
        except (OSError, ValueError) as error:
            raise TaskloomError(f"the episode in {self.path} is damaged: {error}") from None
        if record.script:
            setup = replace(setup, customer=_task_of(record).setup.customer)
        if app is not None and app not in setup.apps:
            raise TaskloomError(f'this task has no app "{app}"{suggest(app, setup.apps)}')
        files = DiskWorkspace(self.path / record.workspace, allow_terminal=allow_terminal or record.allow_terminal)
        store = SqlStore(self._database(record), world.domain.tables, start_state(world, setup), record.mark)
        with closing(store):
            with store.turn():  # a faulty store shows at once
                session = _SharedSession(world, setup, store, files, self.path)
            if app is not None:
                version = setup.tools_version
                owners = {tool.name: name for name in setup.apps for tool in app_tools(world.domain, name, version)}
                # Tools of no app, such as those that record an outcome, go with the first.
                tools = session.toolbox.items()
                session.toolbox = {name: tool for name, tool in tools if owners.get(name, setup.apps[0]) == app}
            yield session

    def grade(self, expected: str | None = None, *, final: bool = False) -> tuple[str, "Verdict"]:
        """The task's id and the verdict. A final grading ends the episode, but keeps its rows to be inspected."""
        from taskloom.grading import grade

        record = self._started()
        if expected not in (None, record.task):
            raise TaskloomError(f"{self.path} holds an episode of {record.task}, not of {expected}")
        task = _task_of(record)
        with self.session() as session, session.store.turn():  # no call or other grading comes in between
            if (self.path / _FINAL).exists():
                raise EpisodeOver
            if (session.world.id, session.setup) != (task.world_id, task.setup):
                raise _changed(record)
            with open(self.path / _GRADINGS, "a+", encoding="utf-8") as gradings:
                gradings.seek(0)
                verdict = grade(task.checks, session, earlier_gradings=len(gradings.readlines()))
                print(json.dumps({"passed": verdict.passed, "score": verdict.score, "final": final}), file=gradings)
            if final:
                verdict = verdict.as_final()
                (self.path / _FINAL).write_text(json.dumps(verdict.to_json()), encoding="utf-8")
            return task.id, verdict

    def close(self) -> None:
        record = self._read()
        self._write(replace(record, mark=""))
        self._remove_store(record)

    def _begin(self, task: "Task", record: _EpisodeRecord, url: str, files: DiskWorkspace) -> None:
        from taskloom.tasks import task_to_json

        world, mark = task.world, secrets.token_hex(8)
        unscripted = replace(task, setup=replace(task.setup, customer=None))
        self.path.mkdir(parents=True, exist_ok=True)
        self._write(record)
        with closing(self._database(record, url)) as database:
            save_world(world, self.path / "world")
            (self.path / "setup.json").write_bytes(json.dumps(task_to_json(unscripted)["setup"]).encode())
            for path in _changed_files(files, task.setup.files):
                (files.folder / path).unlink()
            files.seed(task.setup.files)
            SqlStore(database, world.domain.tables, start_state(world, task.setup), mark).seed()
        self._write(replace(record, mark=mark))

    def _earlier(self, force: bool) -> _EpisodeRecord | None:
        """The record of the episode that is already here, if `force` allows it to be replaced."""
        if not self.path.exists() or (self.path.is_dir() and not any(self.path.iterdir())):
            return None
        if not (self.path / _RECORD).is_file():
            raise TaskloomError(f"{self.path} is not empty and is not an episode; give a new or empty folder")
        earlier = self._read()
        if not force:
            raise TaskloomError(f"{self.path} already holds an episode; give another folder, or use --force")
        return earlier

    def _discard(self, earlier: _EpisodeRecord, url: str | None) -> None:
        # First of all: a harness ignores a failed start, and must not then grade the earlier attempt.
        self._write(replace(earlier, mark=""))
        shutil.rmtree(self.path / "world", ignore_errors=True)
        for name in (_GRADINGS, _FINAL):
            (self.path / name).unlink(missing_ok=True)
        with suppress(TaskloomError):  # its server may be gone
            self._remove_store(earlier, url or "")

    def _remove_store(self, record: _EpisodeRecord, url: str = "") -> None:
        with closing(self._database(record, url)) as database:
            database.remove()

    def _database(self, record: _EpisodeRecord, url: str = "") -> Database:
        if not record.postgres:
            return connect(f"sqlite:///{self.path / 'rows.sqlite'}", record.name)
        # The record has no password, so prefer a URL for the same place that may have one.
        known = (given for given in (url, os.environ.get("TASKLOOM_STORE", "")) if is_postgres(given))
        return connect(
            next((given for given in known if _without_secrets(given) == record.postgres), record.postgres), record.name
        )

    def _started(self) -> _EpisodeRecord:
        record = self._read()
        if not record.mark:
            raise TaskloomError(f"the episode in {self.path} is not seeded: it was closed, or it failed to start")
        return record

    def _read(self) -> _EpisodeRecord:
        try:
            return TypeAdapter(_EpisodeRecord).validate_json((self.path / _RECORD).read_bytes())
        except (FileNotFoundError, NotADirectoryError):
            raise TaskloomError(f"no episode has been started in {self.path}; see `taskloom episode start`") from None
        except ValueError:
            raise TaskloomError(f"{self.path / _RECORD} is not the record of an episode") from None

    def _write(self, record: _EpisodeRecord) -> None:
        partial = self.path / f"{_RECORD}.partial"
        partial.write_bytes(json.dumps(asdict(record), indent=2).encode())
        partial.replace(self.path / _RECORD)


def _task_of(record: _EpisodeRecord) -> "Task":
    from taskloom.integrations.task_source import find_task

    task = find_task(Path(record.source), record.task)
    if record.script not in ("", _script_digest(task)):
        raise _changed(record)
    return task


def _script_digest(task: "Task") -> str:
    return digest(repr(task.setup.customer)) if task.setup.customer else ""


def _changed(record: _EpisodeRecord) -> TaskloomError:
    return TaskloomError(f"{record.task} has changed in {record.source} since this episode started")


def _postgres_url(store: str | None) -> str:
    url = store or os.environ.get("TASKLOOM_STORE") or ("postgresql://" if os.environ.get("PGHOST") else "")
    if url in ("", "sqlite"):
        return ""
    if not is_postgres(url):
        raise TaskloomError('the store of an episode in a folder is a postgresql:// URL, or "sqlite" for a file in it')
    return url


def _without_secrets(url: str) -> str:
    from taskloom.runtime.stores.postgres_url import without_secrets

    return without_secrets(url)


def _changed_files(workspace: DiskWorkspace, start: Mapping[str, Content]) -> list[str]:
    """The files that are not as the task starts with them."""
    present = set(workspace.paths())
    return [path for path in workspace.changed(start) if path in present]
