"""An episode's tables as a SQL query sees them.

Each of a world's tables is copied into SQLite once, and kept as bytes. A query gets its own database made from those
and from its episode's changes, so episodes share nothing that one of them could hold locked.
"""

import json
import re
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import chain, islice
from typing import Any

from taskloom import limits
from taskloom.caching import memoised
from taskloom.isolation import WorkerError, run_isolated
from taskloom.isolation.query import QueryError, SqlQuery, Value, run_query
from taskloom.runtime.tool import Refusal, ToolContext
from taskloom.spec.context import EvaluationError
from taskloom.spec.schema import App, Column, Table
from taskloom.spec.types import converted_column, encode
from taskloom.wording import Texts
from taskloom.world import World
from taskloom.world.tables import Cells, cells_of

TEXTS = Texts("tools/sql.yaml")
_TYPES = {"int": "INTEGER", "bool": "INTEGER", "decimal": "REAL", "money": "REAL"}
_EVERY_COLUMN = re.compile(r"(?:select|distinct|all|[,.])\s*\*|\bnatural\b", re.IGNORECASE)

_KEPT_RESULTS, _KEPT_ROWS, _KEPT_CHARACTERS = 16, 500, 50_000
_VALUES_A_STATEMENT = 900  # many rows in one INSERT load far quicker than one in each

_Edit = tuple[str, Sequence[Sequence[Value]]]  # a statement, and the values for each time that it runs


def visible_columns(table: Table) -> list[Column]:
    return [column for column in table.columns.values() if not column.hidden or column.name == table.key]


def sql_type(column: Column) -> str:
    return _TYPES.get(column.type.kind, "TEXT")


def select(context: ToolContext, app: App, sql: str, most_rows: int) -> tuple[list[str], list[list[Value]]]:
    """The header and rows of a query over the app's tables, as they stand in the episode."""
    words = set(re.findall(r"\w+", sql.lower()))
    named = [context.world.domain.tables[name] for name in app.tables if name.lower() in words]
    edits = list(_changes(context, named))
    for table in named:
        for column in visible_columns(table):
            if column.live and (column.name.lower() in words or _EVERY_COLUMN.search(sql)):
                edits.append(_computed(context, table, column))
    known, key = _recent_results(context.world), (app.name, sql, most_rows, context.eval_context.now)
    if not edits and (result := known.get(key)):
        return result
    images = {table.name: _image(context.world, table.name) for table in named}
    clock = context.eval_context.now.isoformat(" ", "seconds")
    try:
        query = SqlQuery(sql, tuple(app.tables), images, edits, clock, most_rows, _most_steps(context.world, named))
        result = run_isolated(run_query, query)
    except QueryError as error:
        raise Refusal(str(error)) from None
    except WorkerError as error:
        raise Refusal(TEXTS("stopped", cause=error)) from None
    if not edits and len(result[1]) <= _KEPT_ROWS and len(repr((key, result))) <= _KEPT_CHARACTERS:
        if len(known) >= _KEPT_RESULTS:
            known.clear()
        known[key] = result
    return result


def _most_steps(world: World, tables: list[Table]) -> int:
    """The limit on a query's work. It grows with the data, so that an endless query over little data ends soon."""
    rows = sum(len(world.keys(table.name)) for table in tables)
    return min(limits.SQL_BASE_STEPS + limits.SQL_STEPS_PER_ROW * rows, limits.SQL_STEPS)


@memoised
def _recent_results(world: World) -> dict[object, tuple[list[str], list[list[Value]]]]:
    """Small results of queries over unchanged tables. Composing and certifying a task run the same ones in turn."""
    return {}


@memoised
def _image(world: World, name: str) -> bytes:
    """A serialised database that holds this table of the world."""
    table = world.domain.tables[name]
    columns = ", ".join(f'"{column.name}" {sql_type(column)}' for column in visible_columns(table))
    with closing(sqlite3.connect(":memory:")) as db:
        db.execute(f'CREATE TABLE "{name}" ({columns})')
        values = _values(table, world.cells(name))
        together = max(_VALUES_A_STATEMENT // len(values), 1)
        whole, rest = divmod(len(world.keys(name)), together)
        flat = chain.from_iterable(zip(*values, strict=True))
        for rows, times in ((together, whole), (rest, 1)):
            if rows and times:
                db.executemany(_insert(table, rows), (tuple(islice(flat, rows * len(values))) for _ in range(times)))
        db.execute(f'CREATE UNIQUE INDEX "{name}." ON "{name}" ("{table.key}")')  # quicker to build after the rows
        for column in visible_columns(table):
            if column.type.kind == "ref" and not column.live:
                db.execute(f'CREATE INDEX "{name}.{column.name}" ON "{name}" ("{column.name}")')
        db.commit()
        return db.serialize()


def _stored_columns(table: Table) -> list[Column]:
    return [column for column in visible_columns(table) if not column.live]


def _values(table: Table, cells: Cells) -> list[Sequence[Value]]:
    """Each column that SQLite stores, as it stores it."""
    return [converted_column(column.type, cells[column.name], _stored) for column in _stored_columns(table)]


def _insert(table: Table, rows: int, *, replacing: bool = False) -> str:
    """The statement that inserts so many rows."""
    names = [f'"{column.name}"' for column in _stored_columns(table)]
    blanks = ", ".join([f"({', '.join('?' * len(names))})"] * rows)
    statement = f'INSERT INTO "{table.name}" ({", ".join(names)}) VALUES {blanks}'
    if replacing:
        statement += " ON CONFLICT DO UPDATE SET " + ", ".join(f"{name} = excluded.{name}" for name in names)
    return statement


def _changes(context: ToolContext, tables: list[Table]) -> Iterator[_Edit]:
    """What the task's patch and the episode's writes have made of the world's rows."""
    changes = context.store.changes()
    for table in tables:
        keys = [*context.setup.patch.get(table.name, ()), *(w.key for w in changes if w.table == table.name)]
        if rows := {key: context.rows.get(table.name, key) for key in keys}:
            values = _values(table, cells_of(table, filter(None, rows.values())))
            yield _insert(table, 1, replacing=True), list(zip(*values, strict=True))
            gone = [(key,) for key, row in rows.items() if row is None]
            yield f'DELETE FROM "{table.name}" WHERE "{table.key}" = ?', gone


def _computed(context: ToolContext, table: Table, column: Column) -> _Edit:
    """The values of a live column. It may depend on any row, so it is worked out for each query that names it."""

    def value(key: str) -> Any:
        try:
            return _stored(column.live and column.live(context.eval_context, {"row": key}))
        except EvaluationError:
            return None

    statement = f'UPDATE "{table.name}" SET "{column.name}" = ? WHERE "{table.key}" = ?'
    return statement, [(value(key), key) for key in context.rows.keys(table.name)]


def _stored(value: Any) -> Any:
    kind = type(value)
    if kind is str or kind is int:
        return value
    return json.dumps(encode(value), ensure_ascii=False) if kind in (list, dict, tuple) else encode(value)
