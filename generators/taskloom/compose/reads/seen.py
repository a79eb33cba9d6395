"""What an agent has seen at one point of a plan, and which read showed it."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from taskloom.caching import memoised
from taskloom.compose.trace import Cell, Consult, MatchingRows, Need
from taskloom.runtime import Write
from taskloom.runtime.lookups import value_of, visible
from taskloom.spec import Domain
from taskloom.spec.context import Context
from taskloom.spec.schema import ToolSpec
from taskloom.spec.types import Type, rows_in


@dataclass(frozen=True, eq=False)
class Read:
    """One planned call that changes nothing."""

    tool: ToolSpec
    values: Mapping[str, Any]
    after: tuple["Read", ...]  # the earlier reads that supplied its arguments


class Seen:
    """The cells, lists and calls that an agent has seen. They are indexed, so no need or write goes through them all.

    A `source` is the read that showed something, or None if the agent has it from elsewhere, such as the prompt.
    """

    def __init__(self, domain: Domain, context: Context) -> None:
        self.domain, self.context = domain, context
        self.cells: defaultdict[tuple[str, str], dict[str, Read | None]] = defaultdict(dict)  # the source, by key
        self.lists: defaultdict[str, dict[tuple[str, ...], set[tuple[Any, ...]]]] = defaultdict(dict)  # the filters
        self.calls: set[tuple[str, str]] = set()  # the reads since the last write
        self.apps: set[str] = set()

    def __contains__(self, need: Need) -> bool:
        if isinstance(need, Cell):
            return need.key in self.cells[need.table, need.column]
        if isinstance(need, Consult):
            return call_key(*need) in self.calls
        return any(_filter(need.equal, names) in values for names, values in self.lists[need.table].items())

    def key_cells(self, rows: Iterable[tuple[str, str]]) -> list[Cell]:
        return [Cell(table, key, self.domain.tables[table].key) for table, key in rows]

    def update(self, other: "Seen") -> None:
        """Take over all that another has seen."""
        self.cells.update((column, dict(sources)) for column, sources in other.cells.items())
        self.lists.update((table, {k: set(v) for k, v in lists.items()}) for table, lists in other.lists.items())
        self.calls |= other.calls
        self.apps |= other.apps

    def add_call(self, tool: ToolSpec, values: Mapping[str, Any]) -> None:
        self.calls.add(call_key(tool.name, values))
        self.apps.add(tool.app)

    def add_keys(self, rows: Iterable[tuple[str, str]], source: Read | None = None) -> None:
        for table, key in rows:
            self.keys(table).setdefault(key, source)

    def keys(self, table: str) -> dict[str, Read | None]:
        """The rows whose key is known, each with its first source."""
        return self.cells[table, self.domain.tables[table].key]

    def add_rows(
        self, table: str, keys: Sequence[str], columns: Sequence[str] = (), source: Read | None = None
    ) -> None:
        """These columns of the rows, or else all that are visible, and with them the keys that they refer to."""
        spec, known, rows = self.domain.tables[table], self.keys(table), {}
        for key in keys:
            known.setdefault(key, source)
            if row := self.context.state.get(table, key):
                rows[key] = row
        present = dict.fromkeys(rows, source)
        for name in columns or visible(spec):
            column = spec.columns[name]
            if name != spec.key:
                self.cells[table, name].update(present)
            if column.type.table and not column.live:
                known = self.keys(column.type.table)
                for row in rows.values():
                    if row[name] is not None:
                        known.setdefault(row[name], source)
            elif column.type.kind in ("ref", "list", "record"):
                cells = [value_of(self.context, spec, key, name) for key in rows]
                self.add_keys([one for cell in cells for one in rows_in(column.type, cell)], source)

    def add_result(self, type_: Type, value: Any, source: Read | None = None) -> None:
        """What a tool returned: rows in full, or only their keys if they are inside a record."""
        rows = rows_in(type_, value)
        self.add_keys(rows, source)
        if table := (type_.item or type_).table:
            self.add_rows(table, [key for _, key in rows], source=source)

    def add_lists(self, lists: Iterable[MatchingRows]) -> None:
        for table, equal in lists:
            self.lists[table].setdefault(tuple(equal), set()).add(_filter(equal, tuple(equal)))

    def outdate(self, writes: Sequence[Write]) -> None:
        """Forget the cells that the writes changed, what is computed from them, and lists that gained or lost a row."""
        self.calls.clear()
        for table, key, before, after in writes:
            changed = [name for name, value in (after or {}).items() if before is None or before[name] != value]
            for name in changed:
                self.cells[table, name].pop(key, None)
            for name in changed if before and after else [*changed, ""]:
                for live in _computed_from(self.domain, table, name):
                    self.cells.pop(live, None)
            for names, values in self.lists[table].items():
                old, new = (_filter(row, names) if row else None for row in (before, after))
                if old != new:
                    values.difference_update((old, new))


def call_key(tool: str, values: Mapping[str, Any]) -> tuple[str, str]:
    """A call in a form that can be hashed."""
    return tool, repr(sorted(values.items()))


def _filter(row: Mapping[str, Any], names: Sequence[str]) -> tuple[Any, ...]:
    """A row's values in these columns, in a form that can be hashed. An ellipsis stands for one that it lacks."""
    return tuple([repr(value) if isinstance(value := row.get(name, ...), (list, dict)) else value for name in names])


@memoised
def _computed_from(domain: Domain, table: str, column: str) -> list[tuple[str, str]]:
    """The live columns whose formulas read a column. The column "" stands for which rows there are."""
    columns = ((other.name, one) for other in domain.tables.values() for one in other.columns.values())
    return [(name, one.name) for name, one in columns if one.live and (table, column) in one.live.reads]
