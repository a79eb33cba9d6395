"""Records what expressions read. That is what an agent must find out, and what other goals must leave alone."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from taskloom.runtime import Write
from taskloom.spec.context import Context, Expr, State
from taskloom.spec.types import Row
from taskloom.world import World


class Cell(NamedTuple):
    """One column of one row."""

    table: str
    key: str
    column: str


class MatchingRows(NamedTuple):
    """Which rows have these values."""

    table: str
    equal: Mapping[str, Any]


class Consult(NamedTuple):
    """The result of a read tool that works something out."""

    tool: str
    arguments: Mapping[str, Any]


Need = Cell | MatchingRows | Consult


class Tracer(Context):
    """`needs` is what an agent has to see. `indirect_needs` is what live columns and read tools work from."""

    def __init__(self, world: World, state: State, actor: str | None) -> None:
        super().__init__(state, world.domain.now, world.settings, actor)
        self.tables = world.domain.tables
        self.needs: list[Need] = []
        self.indirect_needs: list[Need] = []
        self.tied = False
        self._into = self.needs

    def cell(self, table: str, key: str, column: str) -> Any:
        self._into.append(Cell(table, key, column))
        row = self.state.get(table, key)
        return super().cell(table, key, column) if row is None else row[column]

    def select(self, table: str, equal: Mapping[str, Any]) -> Sequence[str]:
        self._into.append(MatchingRows(table, equal))
        return super().select(table, equal)

    def live(self, table: str, key: str, column: str, formula: Expr) -> Any:
        if self.tables[table].columns[column].hidden:
            return super().live(table, key, column, formula)
        return self._through(Cell(table, key, column), formula, {"row": key})

    def consult(self, tool: str, returns: Expr, arguments: Mapping[str, Any]) -> Any:
        return self._through(Consult(tool, arguments), returns, arguments)

    def tie(self) -> None:
        self.tied |= self._into is self.needs

    def _through(self, need: Need, formula: Expr, variables: Mapping[str, Any]) -> Any:
        self._into.append(need)
        into, self._into = self._into, self.indirect_needs
        try:
            return formula.run(self.charged(), variables)
        finally:
            self._into = into


def disturbs(writes: Iterable[Write], needs: Sequence[Need]) -> bool:
    """Whether any of the writes changes what any of the needs would find."""
    for table, key, before, after in writes:
        for need in needs:
            if need[0] != table:
                continue
            if type(need) is Cell:
                if need.key == key and (before or {}).get(need.column) != (after or {}).get(need.column):
                    return True
            elif type(need) is MatchingRows and _among(before, need) != _among(after, need):
                return True
    return False


def _among(row: Row | None, rows: MatchingRows) -> bool:
    return row is not None and rows.equal.items() <= row.items()
