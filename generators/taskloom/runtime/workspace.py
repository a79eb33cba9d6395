"""An episode's files: parsed content in memory, or real bytes in a folder. No path leads out of either."""

import difflib
import os
import posixpath
import re
from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Protocol

from taskloom import limits
from taskloom.errors import TaskloomError
from taskloom.files import Content, FileError, from_bytes, to_bytes
from taskloom.files.formats import check_fits, check_size, round_trip, to_bytes_isolated
from taskloom.files.size import content_bytes
from taskloom.wording import Texts

TEXTS = Texts("tools/workspace.yaml")
_CONTROL = re.compile("[\x00-\x1f\ud800-\udfff]")
_PATH_CHARACTERS = 1000


class Workspace(Protocol):
    """An episode's files.

    A path is relative to the root, or absolute and inside it. A bad path or file raises FileError.
    """

    allow_terminal: bool

    @property
    def root(self) -> str: ...

    def resolve(self, path: str) -> str:
        """The plain relative form of a path; "" for the root."""
        ...

    def paths(self) -> list[str]:
        """Every file, sorted."""
        ...

    def exists(self, path: str) -> bool: ...

    def read(self, path: str) -> Content: ...

    def draft(self, path: str) -> Content:
        """The content to edit. It need not pass through bytes, so a run of edits costs one conversion."""
        ...

    def write(self, path: str, content: Content) -> None: ...

    def copy(self, source: str, target: str) -> None: ...

    def remove(self, path: str) -> None: ...

    def changed(self, start: Mapping[str, Content]) -> list[str]:
        """The paths added, removed or holding other content than at the start, sorted."""
        ...


class MemoryWorkspace:
    """Files as parsed content. With `through_bytes`, what is read has been written in its format and parsed back."""

    __slots__ = ("_parsed", "_sizes", "allow_terminal", "files", "through_bytes")
    root = "/workspace"

    def __init__(
        self, files: Mapping[str, Content] | None = None, *, through_bytes: bool = False, allow_terminal: bool = False
    ) -> None:
        self.files = dict(files) if files else {}
        self.through_bytes = through_bytes
        self.allow_terminal = allow_terminal
        self._parsed: dict[str, Content] = {}
        self._sizes: dict[str, int] = {}  # of the files that were written here; the start files are shared

    def resolve(self, path: str) -> str:
        return path if path in self.files else _relative(path, self.root)

    def paths(self) -> list[str]:
        return sorted(self.files)

    def exists(self, path: str) -> bool:
        return self.resolve(path) in self.files

    def read(self, path: str) -> Content:
        path = _existing(self, path)
        if not self.through_bytes:
            return self.files[path]
        if path not in self._parsed:
            self._parsed[path] = round_trip(path, self.files[path])
        return self._parsed[path]

    def draft(self, path: str) -> Content:
        return self.files[_existing(self, path)]

    def write(self, path: str, content: Content) -> None:
        path = self.resolve(path)
        if not path or any(other.startswith(f"{path}/") for other in self.files):
            raise FileError(TEXTS("is_folder", path=path or self.root))
        if any(path.startswith(f"{other}/") for other in self.files):
            raise FileError(TEXTS("file_in_the_way", path=path))
        check_fits(path, content)
        sizes = self._sizes | {path: content_bytes(content)}
        _check_room(path, sizes.values())
        self.files[path], self._sizes = content, sizes
        self._parsed.pop(path, None)

    def copy(self, source: str, target: str) -> None:
        self.write(target, self.draft(source))

    def remove(self, path: str) -> None:
        path = _existing(self, path)
        del self.files[path]
        self._sizes.pop(path, None)
        self._parsed.pop(path, None)

    def changed(self, start: Mapping[str, Content]) -> list[str]:
        if not start and not self.files:
            return []
        return sorted(path for path in {*start, *self.files} if self.files.get(path) != start.get(path))


class DiskWorkspace:
    """Files in a folder. It holds no state but the folder, so any process can open the same one."""

    def __init__(self, folder: str | Path, *, allow_terminal: bool = False) -> None:
        self._given = os.path.abspath(folder)
        self.folder = Path(folder).resolve()
        self.allow_terminal = allow_terminal

    @property
    def root(self) -> str:
        return str(self.folder)

    def seed(self, files: Mapping[str, Content]) -> None:
        """Create the folder and write the start files. A file that is already there must be the same."""
        for path in self.changed(files):
            if path in files and self.exists(path):
                raise TaskloomError(f"{self.folder} already holds another {path}; use an empty folder")
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise TaskloomError(f"cannot create the workspace {self.folder}: {error.strerror}") from None
        for path, content in files.items():
            self._put(self.resolve(path), to_bytes(path, content))

    def resolve(self, path: str) -> str:
        relative = _relative(path, self.root, self._given)
        if not Path(os.path.realpath(self.folder / relative)).is_relative_to(self.folder):
            raise FileError(TEXTS("link_leads_out", path=path))
        return relative

    def paths(self) -> list[str]:
        found: list[Path] = []
        for folder, inner, names in os.walk(self.folder):
            if len(folder) - len(self.root) > _PATH_CHARACTERS:
                inner.clear()  # no tool can name what is deeper, and a shell can nest folders past Python's stack
            found += (Path(folder, name) for name in names)
        return sorted(file.relative_to(self.folder).as_posix() for file in found)

    def exists(self, path: str) -> bool:
        return os.path.isfile(self.folder / self.resolve(path))

    def read(self, path: str) -> Content:
        return from_bytes(self.resolve(path), self._bytes(path))

    draft = read

    def write(self, path: str, content: Content) -> None:
        path = self.resolve(path)
        self._add(path, to_bytes_isolated(path, content))

    def copy(self, source: str, target: str) -> None:
        self._add(self.resolve(target), self._bytes(source))

    def remove(self, path: str) -> None:
        try:
            (self.folder / _existing(self, path)).unlink()
        except OSError as error:
            raise FileError(TEXTS("unremovable", path=path, cause=error.strerror)) from None

    def changed(self, start: Mapping[str, Content]) -> list[str]:
        return [path for path in sorted({*start, *self.paths()}) if not self._holds(path, start.get(path))]

    def _holds(self, path: str, content: Content | None) -> bool:
        if content is None:
            return False
        try:
            data, first = self._bytes(path), to_bytes(path, content)
            return data == first or from_bytes(path, data) == from_bytes(path, first)
        except FileError:
            return False

    def _bytes(self, path: str) -> bytes:
        file = self.folder / _existing(self, path)
        try:
            check_size(path, file.stat().st_size)
            return file.read_bytes()
        except OSError as error:
            raise FileError(TEXTS("unreadable", path=path, cause=error.strerror)) from None

    def _add(self, path: str, data: bytes) -> None:
        """Write an agent's file, if there is room. A terminal can fill the folder anyway, as with a package."""
        if not self.allow_terminal:
            sizes = {}
            for other in self.paths():
                with suppress(OSError):  # another server of the episode has removed it
                    sizes[other] = (self.folder / other).lstat().st_size
            _check_room(path, (sizes | {path: len(data)}).values())
        self._put(path, data)

    def _put(self, path: str, data: bytes) -> None:
        """The old file stays whole until the new one is complete."""
        check_size(path, len(data))
        file = self.folder / path
        if os.path.isdir(file):
            raise FileError(TEXTS("is_folder", path=path or self.root))
        partial = file.with_name(f".{os.urandom(8).hex()}.partial")
        try:
            file.parent.mkdir(parents=True, exist_ok=True)
            try:
                partial.write_bytes(data)
                partial.replace(file)
            finally:
                partial.unlink(missing_ok=True)
        except OSError as error:
            raise FileError(TEXTS("unwritable", path=path, cause=error.strerror)) from None


def _check_room(path: str, sizes: Collection[int]) -> None:
    """Raises FileError unless a workspace can hold files of these sizes."""
    if len(sizes) > limits.WORKSPACE_FILES or sum(sizes) > limits.WORKSPACE_BYTES:
        raise FileError(TEXTS("full", path=path, files=limits.WORKSPACE_FILES, bytes=limits.WORKSPACE_BYTES))


def _relative(path: str, *roots: str) -> str:
    """A path's plain form relative to the first root that holds it. Raises FileError if none does."""
    if _CONTROL.search(path) or len(path) > _PATH_CHARACTERS or any(len(p.encode()) > 255 for p in path.split("/")):
        raise FileError(TEXTS("invalid_path"))
    for root in roots:
        full = posixpath.normpath(posixpath.join(root, path))
        if f"{full}/".startswith(f"{root}/"):
            return full[len(root) + 1 :]
    raise FileError(TEXTS("outside", path=path))


def _existing(workspace: Workspace, path: str) -> str:
    """The resolved path of a file. Raises FileError if there is no such file."""
    relative = workspace.resolve(path)
    if not workspace.exists(relative):
        # Only a typo is put right: listing files is the filesystem app's job. Long names are too slow to compare.
        known = workspace.paths()[: limits.WORKSPACE_FILES] if len(relative) <= 100 else []
        near = difflib.get_close_matches(relative, known, n=1, cutoff=0.85)
        if near:
            raise FileError(TEXTS("no_file_but_near", path=relative, near=near[0]))
        raise FileError(TEXTS("no_file", path=relative))
    return relative
