"""One read-only SQL query on a database of its own. It runs in a worker, since SQLite's heap limit is a process's.

This module imports little, so that a worker starts quickly.
"""

import math
import re
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from decimal import ROUND_HALF_UP, Decimal, InvalidOperation
from functools import partial
from itertools import islice
from typing import Any, NamedTuple

from taskloom import limits
from taskloom.errors import TaskloomError
from taskloom.wording import Texts

TEXTS = Texts("tools/sql.yaml")
Value = str | int | float | None

_STRIDE = 20_000  # steps between two looks at the limit
_BARRED_FUNCTIONS = ("load_extension", "random", "randomblob", "fts3_tokenizer", "changes", "total_changes")
_NOW = re.compile(
    r"\b((?:date|time|datetime|julianday|unixepoch)\s*\(|strftime\s*\(\s*'[^']*'\s*,)\s*(?:'now'|(?=\)))", re.IGNORECASE
)


class QueryError(TaskloomError):
    """An error for a query that is wrong or passes a limit. The message is for the agent."""


class SqlQuery(NamedTuple):
    """A query, with all that a worker needs to run it."""

    sql: str
    tables: Sequence[str]  # all that the app has
    images: dict[str, bytes]  # a serialised database for each table that the query names, dropped as it is loaded
    edits: Sequence[tuple[str, Sequence[Sequence[Value]]]]  # statements and their rows, to run first
    clock: str
    most_rows: int
    most_steps: int


def run_query(query: SqlQuery) -> tuple[list[str], list[list[Value]]]:
    """The header and the rows of the result."""
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as db:
        db.execute(f"PRAGMA hard_heap_limit = {limits.SQL_HEAP_BYTES}")
        db.execute("PRAGMA temp_store = MEMORY")  # so that sorting counts against the limit, and fills no disk
        try:
            _fill(db, query)
            _restrict(db, query)
            return _select(db, query)
        except MemoryError:
            raise QueryError(TEXTS("out_of_memory", most=limits.SQL_HEAP_BYTES)) from None
        except (sqlite3.Error, sqlite3.Warning) as error:
            raise QueryError(_explain(str(error), query)) from None


def _fill(db: sqlite3.Connection, query: SqlQuery) -> None:
    """Load the query's tables into the database, and apply the episode's changes."""
    names = sorted(query.images, key=lambda name: len(query.images[name]))
    if names:
        db.deserialize(query.images.pop(names.pop()))  # the largest need not be copied row by row
    for name in names:
        db.execute("ATTACH ':memory:' AS source")
        db.deserialize(query.images.pop(name), name="source")
        for (definition,) in db.execute("SELECT sql FROM source.sqlite_master WHERE sql IS NOT NULL").fetchall():
            db.execute(definition)
        db.execute(f'INSERT INTO main."{name}" SELECT * FROM source."{name}"')
        db.execute("DETACH source")
    db.execute("BEGIN")
    for statement, rows in query.edits:
        db.executemany(statement, rows)


def _restrict(db: sqlite3.Connection, query: SqlQuery) -> None:
    """Make the database read-only, bounded and deterministic."""
    db.execute("SELECT 1 FROM json_each('1'), json_tree('1')").fetchall()  # their first use alters the schema
    db.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, limits.SQL_VALUE_BYTES)
    db.create_function("round", -1, _round, deterministic=True)
    db.create_function("sqrt", 1, _sqrt, deterministic=True)  # some builds of SQLite lack it
    db.create_aggregate("corr", 2, _Correlation)  # type: ignore[arg-type]
    clock = query.clock
    for name, value in (("current_timestamp", clock), ("current_date", clock[:10]), ("current_time", clock[11:])):
        db.create_function(name, 0, value.__str__, deterministic=True)
    strides = iter(range(query.most_steps // _STRIDE))
    db.set_progress_handler(lambda: next(strides, None) is None, _STRIDE)
    db.set_authorizer(partial(_authorize, query.tables))


def _select(db: sqlite3.Connection, query: SqlQuery) -> tuple[list[str], list[list[Value]]]:
    rows: list[list[Value]] = []
    with closing(db.execute(_NOW.sub(rf"\1'{query.clock}'", query.sql))) as cursor:
        if cursor.description is None:
            raise QueryError(TEXTS("no_select"))
        header = [column[0] for column in cursor.description]
        room = _room_after(header, limits.SQL_RESULT_BYTES)
        for row in islice(cursor, query.most_rows):
            rows.append([_shown(value) for value in row])
            room = _room_after(rows[-1], room)
    return header, rows


def _room_after(row: Sequence[Value], room: int) -> int:
    room -= sum(max(len(value), 8) if isinstance(value, str) else 8 for value in row)
    if room < 0:
        raise QueryError(TEXTS("result_too_large", most=limits.SQL_RESULT_BYTES))
    return room


def _authorize(
    tables: Sequence[str], action: int, first: str | None, second: str | None, schema: str | None, _: str | None
) -> int:
    if action == sqlite3.SQLITE_READ:  # a WITH clause has no schema
        name = (first or "").lower()
        own = first in tables or name in ("json_each", "json_tree")
        allowed = own or (schema is None and not name.startswith(("sqlite_", "pragma_", "dbstat")))
    elif action == sqlite3.SQLITE_FUNCTION:
        allowed = second not in _BARRED_FUNCTIONS
    else:
        allowed = action in (sqlite3.SQLITE_SELECT, sqlite3.SQLITE_RECURSIVE)
    return sqlite3.SQLITE_OK if allowed else sqlite3.SQLITE_DENY


def _explain(error: str, query: SqlQuery) -> str:
    """SQLite's error as the agent is told it."""
    if error == "interrupted":
        return TEXTS("too_many_steps", most=query.most_steps)
    if "too big" in error:
        return TEXTS("value_too_large", error=error, most=limits.SQL_VALUE_BYTES)
    tables = ", ".join(query.tables)
    if "use function" not in error and re.search("authoriz|prohibited|vtable constructor|a transaction", error):
        return TEXTS("read_only", tables=tables)
    if "no such table" in error:
        return TEXTS("unknown_table", error=error[:500], tables=tables)
    return TEXTS("sql_error", error=error[:500])


def _shown(value: Value | bytes) -> Value:
    """A value as results show it. Thirteen digits hide the noise of binary sums, which differs between SQLites."""
    if isinstance(value, float):
        return float(f"{value:.13g}")
    return value.hex() if isinstance(value, bytes) else value


def _round(value: Any, places: Any = 0) -> float | None:
    """Halves go away from zero as in the ground truth, also where the nearest float lies just below the half."""
    try:
        unit = Decimal(10) ** -max(0, min(int(places), 12))
        return float(Decimal(repr(_shown(float(value)))).quantize(unit, ROUND_HALF_UP) + 0)  # + 0 turns -0 into 0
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
            if len(self.pairs) == limits.SQL_CORRELATED_PAIRS:
                raise OverflowError
            self.pairs.append((Decimal(repr(x)), Decimal(repr(y))))

    def finalize(self) -> float | None:
        from taskloom.spec.functions import correlation

        found = correlation(self.pairs)
        return None if found is None else float(found)
