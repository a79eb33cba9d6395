"""An episode in a SQLite file of its own."""

import json
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any

from taskloom.errors import TaskloomError
from taskloom.runtime.stores.database import EPISODE, LOG, POSITION, TOUCHED, column_list, quoted, records
from taskloom.runtime.stores.values import PARSERS, Convert, from_exact_json, to_exact_json
from taskloom.spec.schema import Table
from taskloom.spec.types import Row, Type

_MEMORY = ":memory:"
_WAIT_SECONDS = 300  # for another process's turn
_NATIVE = {"text": "TEXT", "ref": "TEXT", "int": "INTEGER", "bool": "BOOLEAN"}
_EVENTS = {"INSERT": ("NEW",), "UPDATE": ("OLD", "NEW"), "DELETE": ("OLD",)}


def unused_file(path: str, name: str) -> str:
    """Claim `path` or, if it is taken by another episode or by someone's data, a file beside it."""
    if path == _MEMORY:
        return path
    try:
        Path(path).touch(exist_ok=False)
    except FileExistsError:
        if Path(path).is_dir():
            raise TaskloomError(f"{path} is a folder; a SQLite store is a file") from None
        return unused_file(f"{path}.{name}", name)
    except OSError as error:
        raise TaskloomError(f"cannot create the SQLite store {path}: {error.strerror}") from None
    return path


class Sqlite:
    """The Database of one file."""

    placeholder = "?"
    begin = "BEGIN IMMEDIATE"
    lock = ""

    def __init__(self, path: str) -> None:
        self.path = path if path == _MEMORY else str(Path(path).absolute())
        self.url = f"sqlite:///{self.path}"

    def __str__(self) -> str:
        return f"the SQLite store {self.path}"

    @cached_property
    def _connection(self) -> sqlite3.Connection:
        connection = sqlite3.connect(self.path, timeout=_WAIT_SECONDS, isolation_level=None, check_same_thread=False)
        connection.execute("PRAGMA synchronous = OFF")  # an episode must outlive a process, not a power cut
        return connection

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OverflowError, UnicodeError) as error:
            raise TaskloomError(f"{self} failed: {error}") from None

    def table(self, name: str) -> str:
        return quoted(name)

    def run(self, sql: str, values: Sequence[Any] = ()) -> list[tuple[Any, ...]]:
        with self._reporting():
            return self._connection.execute(sql, values).fetchall()

    def writer(self, type_: Type) -> Convert | None:
        if type_.kind in _NATIVE:
            return None
        return str if type_.kind in PARSERS else lambda value: json.dumps(to_exact_json(type_, value))

    def reader(self, type_: Type) -> Convert | None:
        if type_.kind in _NATIVE:
            return bool if type_.kind == "bool" else None
        return PARSERS.get(type_.kind) or (lambda text: from_exact_json(type_, json.loads(text)))

    def _tables(self) -> list[str]:
        query = "SELECT name FROM sqlite_master WHERE type = 'table' AND name != 'sqlite_sequence'"
        return [name for (name,) in self.run(query)]

    def seeded(self) -> bool:
        return (self.path == _MEMORY or Path(self.path).is_file()) and EPISODE in self._tables()

    def reset(self) -> None:
        tables = self._tables()
        if tables and EPISODE not in tables:
            raise TaskloomError(f"{self} holds tables that taskloom did not make, so it was left alone")
        for name in tables:
            self.run(f"DROP TABLE {quoted(name)}")
        self.run(f"CREATE TABLE {EPISODE} (mark TEXT NOT NULL)")
        self.run(f"CREATE TABLE {LOG} (n INTEGER PRIMARY KEY, entry TEXT NOT NULL)")
        self.run(f"CREATE TABLE {TOUCHED} (n INTEGER PRIMARY KEY, name TEXT, key TEXT, position INTEGER)")

    def load(self, table: Table, rows: Iterable[Row]) -> None:
        name = quoted(table.name)
        columns = ", ".join(
            # A declared type with TEXT in it stops SQLite from turning a decimal into a float.
            f"{quoted(column.name)} {_NATIVE.get(column.type.kind, column.type.kind.upper() + '_TEXT')}"
            + (" NOT NULL UNIQUE" if column.name == table.key else "")
            for column in table.stored
        )
        self.run(f"CREATE TABLE {name} ({columns}, {POSITION} INTEGER PRIMARY KEY AUTOINCREMENT)")
        insert = f"INSERT INTO {name} ({column_list(table)}) VALUES ({', '.join('?' * len(table.stored))})"
        with self._reporting():
            self._connection.executemany(insert, records(self, table, rows))
        literal = "'" + table.name.replace("'", "''") + "'"
        for event, sides in _EVENTS.items():
            touched = ", ".join(f"({literal}, {side}.{quoted(table.key)}, {side}.{POSITION})" for side in sides)
            self.run(
                f"CREATE TRIGGER {quoted(f'_{event}_{table.name}')} AFTER {event} ON {name} "
                f"BEGIN INSERT INTO {TOUCHED} (name, key, position) VALUES {touched}; END"
            )

    def tracked_tables(self) -> set[str]:
        query = (
            "SELECT tbl_name FROM sqlite_master WHERE type = 'trigger' AND name GLOB '_[IUD]*' "
            "GROUP BY tbl_name HAVING count(*) = ?"
        )
        return {name for (name,) in self.run(query, [len(_EVENTS)])}

    def reconnect(self) -> None:
        """A file has no connection to lose."""

    def remove(self) -> None:
        self.close()
        if self.path != _MEMORY:
            for suffix in ("", "-journal"):
                Path(self.path + suffix).unlink(missing_ok=True)

    def close(self) -> None:
        if "_connection" in vars(self):
            self._connection.close()
