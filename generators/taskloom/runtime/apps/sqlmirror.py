"""A world's tables copied into SQLite once, and shared by its episodes.

Each query sees its own episode's rows: they are laid over the copy in a transaction that is always rolled back.
"""

import json
import math
import re
import sqlite3
import threading
import time
from collections.abc import Iterable, Iterator
from datetime import datetime
from decimal import Decimal, InvalidOperation
from typing import Any
from weakref import WeakKeyDictionary, finalize

from taskloom.files import Cell
from taskloom.runtime.tool import Reach, Refusal
from taskloom.spec.context import EvaluationError
from taskloom.spec.functions import correlation
from taskloom.spec.schema import App, Column, Table
from taskloom.spec.types import Row, encode, rounded
from taskloom.world import World

STEPS = 200_000_000  # of SQLite's virtual machine: the same query always stops at the same place
SECONDS = 20  # for the rare query whose single steps are slow
VALUE_BYTES = 1_000_000
RESULT_BYTES = 15_000_000
MOST_PAIRS = 1_000_000  # of one correlation, which holds them in memory
_STRIDE = 20_000  # steps between two looks at the limits
_TYPES = {"int": "INTEGER", "bool": "INTEGER", "decimal": "REAL", "money": "REAL"}
_BARRED_FUNCTIONS = ("load_extension", "random", "randomblob", "fts3_tokenizer", "changes", "total_changes")
_NOW = re.compile(
    r"\b((?:date|time|datetime|julianday|unixepoch)\s*\(|strftime\s*\(\s*'[^']*'\s*,)\s*(?:'now'|(?=\)))", re.IGNORECASE
)
_EVERY_COLUMN = re.compile(r"(?:select|distinct|all|[,.])\s*\*|\bnatural\b", re.IGNORECASE)

_mirrors: WeakKeyDictionary[World, dict[str, "Mirror"]] = WeakKeyDictionary()  # by app; they go with their world
_mirrors_lock = threading.Lock()


def visible_columns(table: Table) -> list[Column]:
    return [column for column in table.columns.values() if not column.hidden or column.name == table.key]


def sql_type(column: Column) -> str:
    return _TYPES.get(column.type.kind, "TEXT")


def mirror_of(world: World, app: App) -> "Mirror":
    with _mirrors_lock:
        mirrors = _mirrors.setdefault(world, {})
        if app.name not in mirrors:
            mirrors[app.name] = Mirror({name: world.domain.tables[name] for name in app.tables})
        return mirrors[app.name]


class Mirror:
    def __init__(self, tables: dict[str, Table]) -> None:
        self.tables = tables
        self.loaded: set[str] = set()
        self.lock = threading.Lock()
        self.db = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False, cached_statements=0)
        finalize(self, self.db.close)
        self.db.execute("PRAGMA temp_store = MEMORY")
        for table in self.tables.values():
            columns = ", ".join(f'"{column.name}" {sql_type(column)}' for column in visible_columns(table))
            self.db.execute(f'CREATE TABLE "{table.name}" ({columns}, PRIMARY KEY ("{table.key}"))')
        self.db.execute("SELECT 1 FROM json_each('1'), json_tree('1')").fetchall()  # their first use alters the schema
        self.db.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, VALUE_BYTES)
        self.db.create_function("round", -1, _round, deterministic=True)
        self.db.create_function("sqrt", 1, _sqrt, deterministic=True)  # some builds of SQLite lack it
        self.db.create_aggregate("corr", 2, _Correlation)  # type: ignore[arg-type]

    def query(self, reach: Reach, sql: str, most: int) -> tuple[list[str], list[list[Cell]]]:
        words = set(re.findall(r"\w+", sql.lower()))
        named = [table for table in self.tables.values() if table.name.lower() in words]
        with self.lock:
            for table in named:
                self._load(reach.world, table)
            self.db.execute("BEGIN")
            try:
                self._lay_over(reach, named)
                for table in named:
                    for column in visible_columns(table):
                        if column.live and (column.name.lower() in words or _EVERY_COLUMN.search(sql)):
                            self._compute(reach, table, column)
                return self._select(sql, reach.context.now, most)
            finally:
                self.db.set_authorizer(None)
                self.db.set_progress_handler(None, 0)
                self.db.rollback()

    def _load(self, world: World, table: Table) -> None:
        if table.name in self.loaded:
            return
        with self.db:
            self.db.execute("BEGIN")
            self._put(table, (world.get(table.name, key) for key in world.keys(table.name)))
            for column in visible_columns(table):
                if column.type.kind == "ref" and not column.live:
                    self.db.execute(f'CREATE INDEX "{table.name}.{column.name}" ON "{table.name}" ("{column.name}")')
        self.loaded.add(table.name)

    def _put(self, table: Table, rows: Iterable[Row | None]) -> None:
        names = [column.name for column in visible_columns(table) if not column.live]
        columns, marks = ", ".join(f'"{name}"' for name in names), ", ".join("?" * len(names))
        newer = ", ".join(f'"{name}" = excluded."{name}"' for name in names)
        self.db.executemany(
            f'INSERT INTO "{table.name}" ({columns}) VALUES ({marks}) ON CONFLICT DO UPDATE SET {newer}',
            ([_stored(row[name]) for name in names] for row in rows if row is not None),
        )

    def _lay_over(self, reach: Reach, tables: list[Table]) -> None:
        changes = reach.store.changes()
        for table in tables:
            keys = [*reach.setup.patch.get(table.name, ()), *(w.key for w in changes if w.table == table.name)]
            rows = {key: reach.rows.get(table.name, key) for key in keys}
            self._put(table, rows.values())
            gone = ((key,) for key, row in rows.items() if row is None)
            self.db.executemany(f'DELETE FROM "{table.name}" WHERE "{table.key}" = ?', gone)

    def _compute(self, reach: Reach, table: Table, column: Column) -> None:
        """A live column may depend on any row, so it is worked out afresh for each query that names it."""

        def values() -> Iterator[tuple[Any, str]]:
            for key in reach.rows.keys(table.name):
                try:
                    yield _stored(column.live and column.live(reach.context, {"row": key})), key
                except EvaluationError:
                    yield None, key

        self.db.executemany(f'UPDATE "{table.name}" SET "{column.name}" = ? WHERE "{table.key}" = ?', values())

    def _select(self, sql: str, now: datetime, most: int) -> tuple[list[str], list[list[Cell]]]:
        clock = now.isoformat(" ", "seconds")
        for name, value in (("current_timestamp", clock), ("current_date", clock[:10]), ("current_time", clock[11:])):
            self.db.create_function(name, 0, value.__str__, deterministic=True)
        strides, deadline = iter(range(STEPS // _STRIDE)), time.monotonic() + SECONDS
        self.db.set_progress_handler(lambda: next(strides, None) is None or time.monotonic() > deadline, _STRIDE)
        self.db.set_authorizer(self._authorize)
        rows: list[list[Cell]] = []
        size = 0
        cursor = self.db.cursor()
        try:
            cursor.execute(_NOW.sub(rf"\1'{clock}'", sql))
            if cursor.description is None:
                raise Refusal("Give one SELECT statement.")
            header = [column[0] for column in cursor.description]
            for row in cursor:
                rows.append([_shown(value) for value in row])
                size += sum(len(value) if isinstance(value, str) else 8 for value in rows[-1])
                if size > RESULT_BYTES:
                    raise Refusal(f"The result is larger than {RESULT_BYTES:,} characters. Narrow the query.")
                if len(rows) == most:
                    break
        except (sqlite3.Error, sqlite3.Warning, MemoryError) as error:
            raise Refusal(self._explain(str(error))) from None
        finally:
            cursor.close()
        return header, rows

    def _authorize(self, action: int, first: str | None, second: str | None, schema: str | None, _: str | None) -> int:
        if action == sqlite3.SQLITE_READ:  # a WITH clause has no schema
            name = (first or "").lower()
            own = first in self.tables or name in ("json_each", "json_tree")
            allowed = own or (schema is None and not name.startswith(("sqlite_", "pragma_", "dbstat")))
        elif action == sqlite3.SQLITE_FUNCTION:
            allowed = second not in _BARRED_FUNCTIONS
        else:
            allowed = action in (sqlite3.SQLITE_SELECT, sqlite3.SQLITE_RECURSIVE)
        return sqlite3.SQLITE_OK if allowed else sqlite3.SQLITE_DENY

    def _explain(self, error: str) -> str:
        if error == "interrupted":
            return "The query takes too long. Filter or aggregate earlier, and check that each join has a condition."
        tables = ", ".join(self.tables)
        if "use function" not in error and re.search("authoriz|prohibited|vtable constructor|a transaction", error):
            return f"The database is read-only: give one SELECT statement over its tables ({tables})."
        return f"SQL error: {error[:500]}" + (f". The tables are: {tables}." if "no such table" in error else "")


def _stored(value: Any) -> Any:
    kind = type(value)
    if kind is str or kind is int:
        return value
    return json.dumps(encode(value), ensure_ascii=False) if kind in (list, dict, tuple) else encode(value)


def _shown(value: Any) -> Cell:
    """Thirteen digits hide the noise of binary sums, which differs between versions of SQLite."""
    if isinstance(value, float):
        return float(f"{value:.13g}")
    cell: Cell = value.hex() if isinstance(value, bytes) else value
    return cell


def _round(value: Any, places: Any = 0) -> float | None:
    """Halves go away from zero as in the ground truth, also where the nearest float lies just below the half."""
    try:
        return float(rounded(Decimal(repr(_shown(float(value)))), max(0, min(int(places), 12))))
    except (TypeError, ValueError):
        return None
    except InvalidOperation:  # too large to have a fraction
        return float(value)


def _sqrt(value: Any) -> float | None:
    return math.sqrt(value) if isinstance(value, int | float) and value >= 0 else None


class _Correlation:
    """PostgreSQL's CORR."""

    def __init__(self) -> None:
        self.pairs: list[tuple[Decimal, Decimal]] = []

    def step(self, x: Any, y: Any) -> None:
        if isinstance(x, int | float) and isinstance(y, int | float):
            if len(self.pairs) == MOST_PAIRS:
                raise OverflowError
            self.pairs.append((Decimal(repr(x)), Decimal(repr(y))))

    def finalize(self) -> float | None:
        found = correlation(self.pairs)
        return None if found is None else float(found)
