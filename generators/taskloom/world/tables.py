"""A table in its two forms: rows by key, for tools, and whole columns, for whatever goes through all of it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import chain, repeat
from operator import itemgetter
from typing import Any

from taskloom.collector import not_collecting
from taskloom.spec.schema import Table
from taskloom.spec.types import Row

Rows = dict[str, dict[str, Any]]
Cells = Mapping[str, Sequence[Any]]  # by stored column, in the table's order


def cells_of(table: Table, rows: Iterable[Row]) -> Cells:
    """The columns of these rows. Each row is visited once, which is far quicker than once for each column."""
    names = [column.name for column in table.stored]
    picked = map(itemgetter(*names), rows)
    flat = list(chain.from_iterable(picked) if len(names) > 1 else picked)
    return {name: flat[at :: len(names)] for at, name in enumerate(names)}


class LazyRows(dict[str, Rows]):
    """The rows of each table, made from its columns when they are first asked for."""

    def __init__(self, tables: Mapping[str, Table], load: Callable[[str], Cells]) -> None:
        self._tables = tables
        self._load = load

    def __missing__(self, name: str) -> Rows:
        with not_collecting():
            cells = self._load(name)
            rows = map(dict, map(zip, repeat(list(cells)), zip(*cells.values(), strict=True)))
            return self.setdefault(name, dict(zip(cells[self._tables[name].key], rows, strict=True)))
