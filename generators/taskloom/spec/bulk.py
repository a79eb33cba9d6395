"""Evaluates one expression on many rows of tables that are held as dicts."""

import re
from collections.abc import Callable, Iterable, Mapping
from datetime import date, datetime
from functools import cached_property
from typing import Any

from taskloom.rng import Rng
from taskloom.spec.context import Context, Expr, State
from taskloom.spec.inlining import Run, inlined
from taskloom.spec.schema import Table
from taskloom.spec.types import Row

Variables = Mapping[str, Any]
Tables = Mapping[str, Mapping[str, Row]]

_WORTH_COMPILING = 300  # rows
_OWN_CELL = re.compile(r"c\.cell\('\w+', v\['row'\], '(\w+)'\)")  # in compiled code, a stored column of the row


class BulkContext(Context):
    """A context whose state is exactly `tables`: the rows by table and key."""

    def __init__(self, state: State, tables: Tables, now: datetime, settings: Variables, rng: Rng | None) -> None:
        super().__init__(state, now, settings, None, rng)
        self.tables = tables

    @cached_property
    def today(self) -> date:
        return self.now.date()

    @cached_property
    def random(self) -> Callable[[], float] | None:
        return self.rng.random if self.rng else None

    def cell(self, table: str, key: str, column: str) -> Any:
        try:
            return self.tables[table][key][column]
        except KeyError:
            return super().cell(table, key, column)

    def column(self, expr: Expr, keys: Iterable[str], rows: int, variables: Variables | None = None) -> list[Any]:
        """The expression's value for each of these rows, of which there are about so many."""
        evaluate, scope = evaluator(expr, rows), dict(variables or {})
        return [evaluate(self, scope) for scope["row"] in keys]


def evaluator(expr: Expr, rows: int) -> Run:
    """The quickest function that evaluates an expression on about so many rows. It takes a BulkContext."""
    return expr.__call__ if rows < _WORTH_COMPILING else inlined(expr)


def deciding_columns(expr: Expr, table: Table) -> list[str] | None:
    """The columns of a row that decide an expression's value, if it uses nothing else of the row and all are plain."""
    if expr.random or not expr.code or "v['row']" in _OWN_CELL.sub("", expr.code):
        return None
    names = sorted(set(_OWN_CELL.findall(expr.code)))
    return None if any(table.columns[name].type.kind in ("list", "record", "tuple", "any") for name in names) else names
