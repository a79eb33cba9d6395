"""What the SQL store needs from a database, and the layout that both databases share."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Protocol

from taskloom.errors import TaskloomError
from taskloom.runtime.stores.values import Convert, converted
from taskloom.spec.context import State
from taskloom.spec.schema import Table
from taskloom.spec.types import Row, Type

# A spec's names begin with a letter, so these cannot collide with them.
POSITION = "_position"  # a column of every table: the order in which its rows were added
EPISODE = "_episode"  # one row, written last when seeding
LOG = "_log"
TOUCHED = "_touched"  # filled by triggers, so it lists the rows that anyone has written since seeding


class ConnectionLost(TaskloomError):
    """An error for a server that cannot be reached.

    An open transaction was rolled back, unless its COMMIT had been sent.
    """


class Database(Protocol):
    """One episode's schema or file. Every failure is a TaskloomError that holds no credentials."""

    url: str  # may hold a password
    placeholder: str
    begin: str
    lock: str  # ends the query that starts a turn

    def __str__(self) -> str: ...

    def table(self, name: str) -> str:
        """How SQL names a table of this episode."""
        ...

    def run(self, sql: str, values: Sequence[Any] = ()) -> list[tuple[Any, ...]]: ...

    def writer(self, type_: Type) -> Convert | None:
        """What turns a value into the driver's form, unless it is in that form already."""
        ...

    def reader(self, type_: Type) -> Convert | None: ...

    def seeded(self) -> bool: ...

    def reset(self) -> None:
        """Leave only the empty EPISODE, LOG and TOUCHED tables. Refuses a place that is someone else's."""
        ...

    def load(self, table: Table, rows: Iterable[Row]) -> None:
        """Create a table, fill it, and start recording writes to it in TOUCHED."""
        ...

    def tracked_tables(self) -> set[str]:
        """The tables whose writes are still being recorded."""
        ...

    def reconnect(self) -> None:
        """Replace the connection after ConnectionLost. Until then every statement fails."""
        ...

    def remove(self) -> None: ...

    def close(self) -> None: ...


def quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def column_list(table: Table) -> str:
    return ", ".join(quoted(column.name) for column in table.stored)


def records(database: Database, table: Table, rows: Iterable[Row]) -> Iterator[list[Any]]:
    """Rows as the driver takes them, in the order of `column_list`."""
    names = [column.name for column in table.stored]
    writers = [database.writer(column.type) for column in table.stored]
    return converted(([row[name] for name in names] for row in rows), writers)


def all_rows(state: State, table: str) -> Iterator[Row]:
    return filter(None, (state.get(table, key) for key in state.keys(table)))
