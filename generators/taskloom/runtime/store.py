"""Where an episode's rows and log live, and the in-memory store."""

from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import NamedTuple, Protocol

from taskloom.jsontypes import Json
from taskloom.runtime.state import Overlay, Write
from taskloom.spec.context import State


class Entry(NamedTuple):
    """One call in the log. A plain text turn has no tool, and its text in `arguments["text"]`."""

    tool: str
    arguments: Mapping[str, Json]  # in canonical form, with defaults filled in, if they were valid
    ok: bool
    writes: tuple[Write, ...] = ()
    breaches: tuple[str, ...] = ()  # the policy rules that it broke

    @property
    def created(self) -> list[str]:
        """The keys of the rows that it inserted, in order."""
        return [write.key for write in self.writes if write.before is None]


class Store(Protocol):
    """Where an episode's rows and log are kept.

    A fault of the store itself raises TaskloomError; it is never a tool error or a verdict.
    """

    @property
    def rows(self) -> State: ...

    def turn(self) -> AbstractContextManager[object]:
        """Holds the store for one call or one grading, against other processes that share it."""
        ...

    def commit(self, entry: Entry) -> None:
        """Log a call and apply its writes, all or nothing."""
        ...

    def log(self) -> Sequence[Entry]: ...

    def changes(self) -> Sequence[Write]:
        """How the rows differ from the start, whoever changed them."""
        ...

    def close(self) -> None: ...


_UNSHARED = nullcontext()


class MemoryStore:
    """A store in memory, for one process."""

    def __init__(self, start: State) -> None:
        self.rows = Overlay(start)
        self._log: list[Entry] = []

    def turn(self) -> AbstractContextManager[object]:
        return _UNSHARED

    def commit(self, entry: Entry) -> None:
        if entry.writes:
            self.rows.apply(entry.writes)
        self._log.append(entry)

    def log(self) -> Sequence[Entry]:
        return self._log

    def changes(self) -> Sequence[Write]:
        return self.rows.changes()

    def close(self) -> None:
        """Nothing is held."""
