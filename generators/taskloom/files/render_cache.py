"""Office files that were rendered once, for a later stage that needs the same bytes, in any process."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from pathlib import Path

from taskloom.files.content import Content
from taskloom.rng import digest


@dataclass(frozen=True)
class RenderCache:
    """Rendered files, named by a digest of their format and content. One that is absent is rendered again."""

    folder: Path | None = None  # holds what an earlier stage kept
    kept: dict[str, bytes] = field(default_factory=dict)  # what is rendered now, if there is no folder


_current: ContextVar[RenderCache | None] = ContextVar("cache", default=None)


@contextmanager
def using(cache: RenderCache | None) -> Iterator[None]:
    token = _current.set(cache)
    try:
        yield
    finally:
        _current.reset(token)


def rendered(ending: str, content: Content, write: Callable[[Content], bytes]) -> bytes:
    cache = _current.get()
    if cache is None:
        return write(content)
    name = digest(ending, repr(content))  # not by equality, for which true is 1
    if cache.folder:
        file = cache.folder / name
        return file.read_bytes() if file.exists() else write(content)
    if name not in cache.kept:
        cache.kept[name] = write(content)
    return cache.kept[name]
