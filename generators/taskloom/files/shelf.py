"""Office files that were rendered once, for a later stage that needs the same bytes, in any process."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from pathlib import Path

from taskloom.files.content import Content
from taskloom.rng import digest


@dataclass(frozen=True)
class Shelf:
    """Files are named by a digest of their format and content, so one that is absent is only rendered again."""

    folder: Path | None = None  # holds what an earlier stage kept
    kept: dict[str, bytes] = field(default_factory=dict)  # what is rendered now, if there is no folder


_shelf: ContextVar[Shelf | None] = ContextVar("shelf", default=None)


@contextmanager
def using(shelf: Shelf | None) -> Iterator[None]:
    token = _shelf.set(shelf)
    try:
        yield
    finally:
        _shelf.reset(token)


def rendered(ending: str, content: Content, write: Callable[[Content], bytes]) -> bytes:
    shelf = _shelf.get()
    if shelf is None:
        return write(content)
    name = digest(ending, repr(content))  # not by equality, for which true is 1
    if shelf.folder:
        file = shelf.folder / name
        return file.read_bytes() if file.exists() else write(content)
    if name not in shelf.kept:
        shelf.kept[name] = write(content)
    return shelf.kept[name]
