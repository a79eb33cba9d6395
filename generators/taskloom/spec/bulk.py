"""Evaluates one expression on many rows of tables that are held as dicts.

A compiled expression reads each cell through its context, so that an episode can see what it reads. That call is most
of the cost of a large table, and here it is replaced by subscripts.
"""

import ast
import re
from collections.abc import Callable, Iterable, Mapping
from datetime import date, datetime
from functools import cached_property, lru_cache
from typing import Any

from taskloom.rng import Rng
from taskloom.spec.context import Context, EvaluationError, Expr, State
from taskloom.spec.schema import Table
from taskloom.spec.types import Row

Variables = Mapping[str, Any]
Tables = Mapping[str, Mapping[str, Row]]

_FAILURES = (EvaluationError, ArithmeticError, TypeError, ValueError, LookupError, AttributeError, RecursionError)
_WORTH_COMPILING = 500  # rows
_OWN_CELL = re.compile(r"c\.cell\('\w+', v\['row'\], '(\w+)'\)")  # in compiled code, a stored column of the row


class BulkContext(Context):
    """A context whose state is exactly `tables`: the rows by table and key."""

    def __init__(self, state: State, tables: Tables, now: datetime, settings: Variables, rng: Rng | None) -> None:
        super().__init__(state, now, settings, None, rng)
        self.tables = tables

    @cached_property
    def today(self) -> date:
        return self.now.date()

    def cell(self, table: str, key: str, column: str) -> Any:
        try:
            return self.tables[table][key][column]
        except KeyError:
            return super().cell(table, key, column)

    def evaluator(self, expr: Expr, rows: int) -> Callable[[Variables], Any]:
        """A function from variables to the expression's value, for use on about so many rows."""
        if rows < _WORTH_COMPILING:
            return lambda variables: expr(self, variables)
        run = _with_subscripts(expr)

        def evaluate(variables: Variables) -> Any:
            self.steps = 0
            try:
                return run(self, variables)
            except _FAILURES as error:
                expr(self, variables)  # this says what is wrong in better words, unless the fault was a random one
                raise EvaluationError(f"{expr.place}: {expr.source}: {error!r}") from None

        return evaluate

    def column(self, expr: Expr, keys: Iterable[str], rows: int, variables: Variables | None = None) -> list[Any]:
        """The expression's value for each of these rows, of which there are about so many."""
        evaluate, scope = self.evaluator(expr, rows), dict(variables or {})
        return [evaluate(scope) for scope["row"] in keys]


def deciding_columns(expr: Expr, table: Table) -> list[str] | None:
    """The columns of a row that decide an expression's value, if it uses nothing else of the row and all are plain."""
    if expr.random or not expr.code or "v['row']" in _OWN_CELL.sub("", expr.code):
        return None
    names = sorted(set(_OWN_CELL.findall(expr.code)))
    return None if any(table.columns[name].type.kind in ("list", "record", "tuple", "any") for name in names) else names


class _Subscripts(ast.NodeTransformer):
    """Rewrites c.cell(table, key, column) as c.tables[table][key][column]."""

    def visit_Call(self, node: ast.Call) -> ast.expr:
        self.generic_visit(node)
        if not (isinstance(node.func, ast.Attribute) and node.func.attr == "cell"):
            return node
        read: ast.expr = ast.Attribute(node.func.value, "tables", ast.Load())
        for part in node.args:
            read = ast.Subscript(read, part, ast.Load())
        return read


@lru_cache(1024)
def _with_subscripts(expr: Expr) -> Callable[[BulkContext, Variables], Any]:
    if not expr.code:
        return expr.run
    try:
        tree = ast.fix_missing_locations(_Subscripts().visit(ast.parse(expr.code, mode="eval")))
        run: Callable[[BulkContext, Variables], Any] = eval(compile(tree, "<expression>", "eval"), expr.run.__globals__)
    except RecursionError:
        return expr.run
    return run
