"""What some expressions read of many rows."""

import ast
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from taskloom.compose.requirements import Requirement
from taskloom.compose.trace import Cell, Consult, Tracer
from taskloom.spec.context import Expr
from taskloom.world import World


class BulkTracer(Tracer):
    """Traces expressions over many rows of a world."""

    def __init__(self, world: World) -> None:
        super().__init__(world, world, None)
        self._values: dict[tuple[str, str, str], Any] = {}

    def cell(self, table: str, key: str, column: str) -> Any:
        """Many rows lead to the same cell, which is then needed only once."""
        if self._into is not self.needs:
            return super().cell(table, key, column)
        if (cell := (table, key, column)) not in self._values:
            self._values[cell] = super().cell(table, key, column)
        return self._values[cell]

    def summed_up(self) -> list[Requirement]:
        """Of how many rows each column was read, and which tools were consulted."""
        cells = Counter(cell[::2] for cell in dict.fromkeys(need for need in self.needs if isinstance(need, Cell)))
        tools = dict.fromkeys(need.tool for need in self.needs if isinstance(need, Consult))
        return [
            *(Requirement("see", *column, rows) for column, rows in cells.items()),
            *(Requirement("consult", one) for one in tools),
        ]

    def evaluate(self, exprs: Iterable[Expr], variables: Mapping[str, Any], keys: Sequence[str]) -> None:
        for expr in exprs:
            self.sift(keys, [expr], variables)

    def sift(
        self, keys: Sequence[str], tests: Iterable[Expr], variables: Mapping[str, Any], name: str = "row"
    ) -> list[str]:
        """The rows that pass all the tests. Each test is traced only on the rows that passed those before it."""
        kept = list(keys)
        for test in tests:
            kept = [key for key in kept if test(self, {**variables, name: key})]
        return kept


def pinned(tests: Iterable[Expr], pick: str, givens: Iterable[str]) -> list[str]:
    """The columns that tests hold equal to a constant or a drawn value. A list tool can filter by them."""
    known, columns = {*givens, "today"}, []
    for test in tests:
        tree = ast.parse(test.source, mode="eval").body
        for part in tree.values if isinstance(tree, ast.BoolOp) and isinstance(tree.op, ast.And) else [tree]:
            match part:
                case ast.Compare(left, [ast.Eq()], [right]) if (
                    isinstance(right, ast.Constant) or ast.unparse(right) in known
                ):
                    columns.append(ast.unparse(left).removeprefix(f"{pick}."))
    return columns
