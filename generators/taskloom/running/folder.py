"""A run's folder: run.json, and two logs that only grow, so that a kill costs the attempts in flight and no more."""

import json
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO, TypeVar

from pydantic import ValidationError

from taskloom.errors import TaskloomError
from taskloom.rng import digest
from taskloom.running.records import FORMAT, Attempt, FailedTrial, Header
from taskloom.snapshot import Snapshot, load
from taskloom.snapshot.layout import files_in, json_text

HEADER, ATTEMPTS, FAILURES = "run.json", "attempts.jsonl", "failures.jsonl"
_DRAFT = ".run.json.partial"
R = TypeVar("R", Attempt, FailedTrial)


@dataclass(frozen=True)
class Run:
    """A run's folder, opened for reading."""

    path: Path
    header: Header

    def attempts(self) -> Iterator[Attempt]:
        """The graded attempts, in the order in which they ended, one in memory at a time."""
        return _records(self.path / ATTEMPTS, Attempt)

    def failures(self) -> Iterator[FailedTrial]:
        """The trials that the endpoint cut short, also those that a later start made good."""
        return _records(self.path / FAILURES, FailedTrial)

    def snapshot(self, path: str | Path | None = None) -> Snapshot:
        if path is None and not Path(self.header.snapshot).exists():
            raise TaskloomError(f"the run's snapshot is no longer at {self.header.snapshot}; give it with --snapshot")
        return load(path or self.header.snapshot)


def open_run(path: str | Path) -> Run:
    file = Path(path, HEADER)
    if not file.is_file():
        raise TaskloomError(f"{path} is not a run: it has no {HEADER}")
    try:
        data = json.loads(file.read_bytes())
        if data["format"] > FORMAT:
            raise TaskloomError(
                f"{file} is in run format {data['format']}, which is newer than the format {FORMAT} "
                "that this taskloom reads; upgrade taskloom"
            )
        return Run(Path(path), Header.model_validate(data))
    except (ValueError, LookupError, TypeError, RecursionError):
        raise TaskloomError(f"{file} is damaged, or does not describe a taskloom run") from None


def snapshot_digest(snapshot: Snapshot) -> str:
    """A hash of a snapshot's tasks, specs and worlds. Exports and the card make no difference to a run."""
    files = sorted(snapshot.manifest.files.items())
    return digest(*(hashed for name, hashed in files if name.startswith(("tasks/", "domains/"))))[:16]


@contextmanager
def recording(out: Path, header: Header) -> Iterator[Callable[[Attempt | FailedTrial], None]]:
    """Start a run in `out`, or carry on with the one that is there. Gives the function that saves a record."""
    if out.exists() and not out.is_dir():
        raise TaskloomError(f"{out} is a file; give a new or empty folder")
    _check_same_run(out, header)
    out.mkdir(parents=True, exist_ok=True)
    with (out / ATTEMPTS).open("a+b") as attempts, (out / FAILURES).open("a+b") as failures:
        _lock(attempts, out)
        _check_same_run(out, header)  # another process may have come and gone since the first check
        (out / _DRAFT).write_bytes(json_text(header.model_dump(mode="json")))
        (out / _DRAFT).replace(out / HEADER)
        _drop_torn_line(attempts)
        _drop_torn_line(failures)

        def save(record: Attempt | FailedTrial) -> None:
            file = attempts if isinstance(record, Attempt) else failures
            file.write(record.model_dump_json().encode() + b"\n")
            file.flush()

        yield save


def _check_same_run(out: Path, header: Header) -> None:
    """Raises TaskloomError unless the folder is empty, or holds a run that this one can continue."""
    if not (out / HEADER).exists():
        names = files_in(out) if out.exists() else ()
        if any(name != _DRAFT and (name not in (ATTEMPTS, FAILURES) or (out / name).stat().st_size) for name in names):
            raise TaskloomError(f"{out} is not empty and is not a run; give a new or empty folder")
        return
    run = open_run(out)
    if next(run.attempts(), None) is None:  # nothing to lose: a mistyped model name, say
        return
    if run.header.snapshot_digest != header.snapshot_digest:
        raise TaskloomError(f"{out} holds a run on other tasks ({run.header.snapshot}); give another folder")
    old, new = run.header.settings.model_dump(), header.settings.model_dump()
    old["trials"] = max(old["trials"], new["trials"])  # a run may gain trials
    if changed := [f"{name} {old[name]!r}, not {new[name]!r}" for name in new if old[name] != new[name]]:
        raise TaskloomError(f"{out} holds a run with {'; '.join(changed)}. Repeat its options, or give another folder")


def _lock(file: BinaryIO, out: Path) -> None:
    """Lock the run against other processes.

    The system drops the lock when its process ends, so a killed run never blocks the next.
    """
    if sys.platform != "win32":
        import fcntl

        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise TaskloomError(f"another taskloom process is running in {out}") from None
        except OSError:  # a file system without locks
            return


def _drop_torn_line(file: BinaryIO) -> None:
    file.seek(0)
    file.truncate(sum(len(line) for line in file if line.endswith(b"\n")))
    file.seek(0, os.SEEK_END)


def _records(file: Path, sort: type[R]) -> Iterator[R]:
    if not file.exists():
        return
    with file.open("rb") as lines:
        for number, line in enumerate(lines, 1):
            if not line.endswith(b"\n"):  # being written, or cut by a kill
                return
            try:
                yield sort.model_validate_json(line)
            except ValidationError:
                raise TaskloomError(f"{file}:{number} is damaged; delete the line, and run again") from None
