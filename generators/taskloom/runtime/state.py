"""The in-memory state: a copy-on-write layer over other rows, which keeps a list of its writes."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Final, NamedTuple

from taskloom.spec.context import State
from taskloom.spec.types import Row


class Write(NamedTuple):
    """One change to a row."""

    table: str
    key: str
    before: Row | None  # None for an insert
    after: Row | None  # None for a delete


class Overlay:
    """Rows that can be written, over a base that is left as it is."""

    __slots__ = ("_bottom", "_layers", "base", "changed", "writes")

    def __init__(self, base: State) -> None:
        self.base = base
        self.changed: Final[dict[str, dict[str, Row | None]]] = {}  # by table and key; None if it was deleted
        self.writes: list[Write] = []
        # Overlays are stacked four deep and read all the time, so each looks through the whole stack itself.
        self._layers: tuple[Mapping[str, Mapping[str, Row | None]], ...] = (self.changed,)
        self._bottom = base
        if isinstance(base, Overlay):
            self._layers += base._layers
            self._bottom = base._bottom

    def get(self, table: str, key: str) -> Row | None:
        for layer in self._layers:
            if table in layer and key in (rows := layer[table]):
                return rows[key]
        return self._bottom.get(table, key)

    def keys(self, table: str) -> Sequence[str]:
        keys = self.base.keys(table)
        rows = self.changed.get(table)
        if not rows:
            return keys
        added = [key for key, row in rows.items() if row is not None and self.base.get(table, key) is None]
        return [key for key in keys if rows.get(key, True) is not None] + added

    def where(self, table: str, column: str, value: Any) -> Sequence[str]:
        if table not in self.changed:
            base = self.base
            while type(base) is Overlay and table not in base.changed:
                base = base.base
            return base.where(table, column, value)
        keys, rows = self.base.where(table, column, value), self.changed[table]
        matching = {key: row for key, row in rows.items() if row is not None and row[column] == value}
        if not matching and rows.keys().isdisjoint(keys):
            return keys
        kept = [key for key in keys if key not in rows or key in matching]
        known = set(kept)
        joined = [key for key in matching if key not in known]
        if any(self.base.get(table, key) is not None for key in joined):  # an old row keeps its place in the order
            members = {*kept, *joined}
            return [key for key in self.keys(table) if key in members]
        return kept + joined

    def put(self, table: str, key: str, row: Row | None) -> None:
        before = self.get(table, key)
        if row != before:
            self.changed.setdefault(table, {})[key] = row
            self.writes.append(Write(table, key, before, row))

    def apply(self, writes: Iterable[Write]) -> None:
        for write in writes:
            self.changed.setdefault(write.table, {})[write.key] = write.after
            self.writes.append(write)

    def changes(self) -> list[Write]:
        """The net difference from the base."""
        return [
            Write(table, key, before, row)
            for table, rows in self.changed.items()
            for key, row in rows.items()
            if (before := self.base.get(table, key)) != row
        ]

    def copy_from(self, other: "Overlay") -> None:
        """Takes over the rows of another overlay on the same base."""
        for table, rows in other.changed.items():
            self.changed[table] = rows.copy()
