"""What some expressions read of a world, and so what a solver must get to see."""

import ast
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from taskloom.spec.context import Context, Expr
from taskloom.world import World

Equal = tuple[tuple[str, Any], ...]


class Trace(Context):
    """`needs` is in the order of first use, so the rows that hold a key come before the row that it leads to."""

    def __init__(self, world: World) -> None:
        super().__init__(world, world.domain.now, world.settings)
        self.world = world
        self.needs: dict[tuple[str, str], dict[Any, set[str]]] = {}  # (rows, cells or calls, of what)

    def want(self, table: str, key: str, columns: Iterable[str]) -> None:
        self.needs.setdefault(("cells", table), {}).setdefault(key, set()).update(columns)

    def cell(self, table: str, key: str, column: str) -> Any:
        value = super().cell(table, key, column)
        self.want(table, key, [column])
        return value

    def live(self, table: str, key: str, column: str, formula: Expr) -> Any:
        if self.world.domain.tables[table].columns[column].hidden:
            return super().live(table, key, column, formula)
        self.want(table, key, [column])
        return self.world.context().live(table, key, column, formula)

    def select(self, table: str, equal: Mapping[str, Any]) -> Sequence[str]:
        self.needs.setdefault(("rows", table), {}).setdefault(tuple(equal.items()), set())
        return super().select(table, equal)

    def consult(self, tool: str, returns: Expr, arguments: Mapping[str, Any]) -> Any:
        frozen = tuple((name, tuple(value) if isinstance(value, list) else value) for name, value in arguments.items())
        self.needs.setdefault(("calls", tool), {}).setdefault(frozen, set())
        return self.world.context().consult(tool, returns, arguments)

    def sift(
        self, keys: Sequence[str], tests: Iterable[Expr], variables: Mapping[str, Any], name: str = "row"
    ) -> list[str]:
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
