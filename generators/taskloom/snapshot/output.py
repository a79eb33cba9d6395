"""Output that appears whole or not at all: it is written beside its place, then renamed into it."""

import errno
import os
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from taskloom.errors import TaskloomError
from taskloom.snapshot.layout import files_in
from taskloom.snapshot.manifest import MANIFEST, read_manifest


class Interrupted(TaskloomError):
    """The work stopped for a reason outside it, so what was done so far is kept for `--resume`."""


def partial_folder(out: Path) -> Path:
    """Where the work for `out` lies until it is whole. The output itself is its `new` folder."""
    out = out.resolve()
    return out.parent / f".{out.name}.partial"


@contextmanager
def whole_folder(
    out: str | Path, *, force: bool | None = None, resume: bool = False, finished: Callable[[Path], str] | None = None
) -> Iterator[Path]:
    """An empty folder to write in, which becomes `out` if the block ends well.

    `out` must be new or empty. With `force` it may be a snapshot; with `resume` the folder holds what an
    interrupted run left. A command that has no `--force` leaves `force` as None.

    After an error the folder is removed, unless `finished(folder)` names work in it that can be resumed.
    """
    target = Path(out).resolve()
    work = partial_folder(target)
    new, old = work / "new", work / "old"
    made = [folder for folder in target.parents if not os.path.lexists(folder)]
    outcome = "nothing was written"
    try:
        _check_free(target, force)
        work.mkdir(parents=True, exist_ok=True)
        with _locked(work, target):
            if old.exists() and not target.exists():  # killed between the two renames below
                old.rename(target)
                _check_free(target, force)
            if not resume:
                for entry in work.iterdir():
                    if entry.name != "lock":
                        shutil.rmtree(entry) if entry.is_dir() else entry.unlink()
            new.mkdir(exist_ok=True)
            try:
                yield new
                _check_free(target, force)
                _swap(new, target, old)
            except Interrupted:
                raise
            except Exception as error:
                if finished and (done := finished(new)):
                    outcome = f"{done} are kept in {work}, and the same command with --resume goes on from them"
                    if not isinstance(error, OSError):
                        error.add_note(f"{outcome}.")
                    raise
                shutil.rmtree(work, ignore_errors=True)
                for folder in made:
                    with suppress(OSError):
                        folder.rmdir()
                raise
            shutil.rmtree(work, ignore_errors=True)
    except OSError as error:
        full = error.errno in (errno.ENOSPC, errno.EDQUOT)
        cause = "the disk is full" if full else error.strerror or str(error)
        raise TaskloomError(f"cannot write {out}: {cause}; {outcome}") from error


def _swap(new: Path, target: Path, old: Path) -> None:
    shutil.rmtree(old, ignore_errors=True)
    if target.exists():
        target.rename(old)
    try:
        new.rename(target)
    except OSError:
        if old.exists():
            old.rename(target)
        raise


def _check_free(target: Path, force: bool | None) -> None:
    if not target.exists():
        return
    if not target.is_dir():
        raise TaskloomError(f"{target} is a file; give a new or empty folder")
    if any(target.iterdir()):
        try:
            listed = read_manifest(target).files
        except TaskloomError:
            raise TaskloomError(f"{target} is not empty and is not a snapshot; give a new or empty folder") from None
        if not force:
            way = "" if force is None else ", or replace it with --force"
            raise TaskloomError(f"{target} already holds a snapshot; give another folder{way}")
        others = [name for name in files_in(target) if name not in listed and name != MANIFEST]
        others += [".git"] if (target / ".git").exists() else []
        if others:
            raise TaskloomError(
                f"{target} also holds files that taskloom did not write ({', '.join(others[:5])}); "
                "move them away, or give another folder"
            )
    if os.path.ismount(target) or Path.cwd().is_relative_to(target):
        raise TaskloomError(f"{target} is in use as a mount point or the current folder; give a new folder inside it")


@contextmanager
def _locked(work: Path, target: Path) -> Iterator[None]:
    """The system drops the lock when its process ends, so a killed run never blocks the next."""
    with (work / "lock").open("ab") as file:
        try:
            if sys.platform == "win32":
                import msvcrt

                msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
            else:
                import fcntl

                fcntl.lockf(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError as error:
            if error.errno in (errno.EACCES, errno.EAGAIN):  # any other: a file system without locks
                raise TaskloomError(f"another taskloom process is writing {target}") from None
        yield
