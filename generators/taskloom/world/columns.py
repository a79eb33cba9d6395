"""Expressions' values on whole tables of a world, and the rows that they select."""

from collections.abc import Callable, Iterable, Sequence
from itertools import compress, count
from typing import Any

from taskloom.spec.bulk import deciding_columns
from taskloom.spec.context import Expr
from taskloom.world.world import World

Givens = tuple[tuple[str, Any], ...]  # the values of variables other than `row`, by name
Mask = bytes  # for each row of a table, 1 if it is selected and 0 if not


class Columns:
    """Evaluates expressions on a world's rows, each only where it is asked for, and only once.

    What uses no given is kept with the world, and so is shared by its tasks. The rest lasts as long as this object.
    """

    def __init__(self, world: World) -> None:
        self.world = world
        self._own: dict[Any, Any] = {}

    def passing(self, table: str, tests: tuple[Expr, ...], givens: Givens) -> Mask:
        """The rows that pass all tests. A test is evaluated only on the rows that passed those before it."""
        if not tests:
            return b"\1" * len(self.world.keys(table))
        memo, used = self._memo(tests, givens)
        if (tests, used) not in memo:
            kept = self.passing(table, tests[:-1], givens)
            memo[tests, used] = _both(kept, bytes(map(bool, self._cells(table, tests[-1], givens, kept))))
        found: Mask = memo[tests, used]
        return found

    def values(self, table: str, expr: Expr, givens: Givens, rows: Mask) -> list[Any]:
        """An expression's value for each of these rows. A list becomes a tuple, so that rows can be grouped by it."""
        return list(compress(self._cells(table, expr, givens, rows), rows))

    def narrowed(self, table: str, expr: Expr, givens: Givens, rows: Mask, test: Callable[[Any], object]) -> Mask:
        """Those of the rows whose value of an expression passes a test. Each distinct value is tested once."""
        cells = self._cells(table, expr, givens, rows)
        allowed = set(filter(test, set(compress(cells, rows))))
        return _both(rows, bytes(map(allowed.__contains__, cells)))

    def _cells(self, table: str, expr: Expr, givens: Givens, wanted: Mask) -> list[Any]:
        """An expression's value for each row of a table, or None for a row that has never been wanted."""
        keys, (memo, used) = self.world.keys(table), self._memo([expr], givens)
        cells: list[Any]
        cells, known = memo.get((expr, used)) or ([None] * len(keys), 0)
        if missing := int.from_bytes(wanted) & ~known:
            mask = missing.to_bytes(len(keys))
            for at, value in zip(compress(count(), mask), self._evaluate(table, expr, used, mask), strict=True):
                cells[at] = value
            memo[expr, used] = cells, known | missing
        return cells

    def _evaluate(self, table: str, expr: Expr, givens: Givens, rows: Mask) -> Iterable[Any]:
        """Most expressions start from a ref or a date that many rows share. Such rows are evaluated once."""
        keys, context = self.world.keys(table), self.world.bulk_context()

        def on(some: Iterable[str], size: int) -> list[Any]:
            values = context.column(expr, some, size, dict(givens))
            return [tuple(value) if type(value) is list else value for value in values]

        names = deciding_columns(expr, self.world.domain.tables[table])
        if not names:
            return on(compress(keys, rows), rows.count(1))
        columns = [self.world.cells(table)[name] for name in names]
        inputs = list(compress(columns[0] if len(names) == 1 else zip(*columns, strict=True), rows))
        examples = dict(zip(inputs, compress(count(), rows), strict=True))
        values = dict(zip(examples, on(map(keys.__getitem__, examples.values()), len(examples)), strict=True))
        return map(values.__getitem__, inputs)

    def _memo(self, exprs: Sequence[Expr], givens: Givens) -> tuple[dict[Any, Any], Givens]:
        """Where to keep what comes of these expressions, and the givens that they use."""
        used = tuple(pair for pair in givens if any(pair[0] in expr.names for expr in exprs))
        return self._own if used else self.world.memo, used


def _both(first: Mask, second: Mask) -> Mask:
    return (int.from_bytes(first) & int.from_bytes(second)).to_bytes(len(first))
