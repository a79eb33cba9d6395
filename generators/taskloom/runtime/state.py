"""The in-memory state: a copy-on-write layer over other rows, which keeps a list of its writes."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from taskloom.spec.context import State
from taskloom.spec.types import Row


class Write(NamedTuple):
    table: str
    key: str
    before: Row | None  # None for an insert
    after: Row | None  # None for a delete


class Overlay:
    __slots__ = ("base", "changed", "writes")

    def __init__(self, base: State) -> None:
        self.base = base
        self.changed: dict[str, dict[str, Row | None]] = {}
        self.writes: list[Write] = []

    def get(self, table: str, key: str) -> Row | None:
        rows = self.changed.get(table)
        return rows[key] if rows and key in rows else self.base.get(table, key)

    def keys(self, table: str) -> Sequence[str]:
        keys = self.base.keys(table)
        rows = self.changed.get(table)
        if not rows:
            return keys
        added = [key for key, row in rows.items() if row is not None and self.base.get(table, key) is None]
        return [key for key in keys if rows.get(key, True) is not None] + added

    def where(self, table: str, column: str, value: Any) -> Sequence[str]:
        keys = self.base.where(table, column, value)
        rows = self.changed.get(table)
        if not rows:
            return keys
        matching = [key for key, row in rows.items() if row is not None and row[column] == value]
        kept = [key for key in keys if key not in rows or key in matching]
        joined = [key for key in matching if key not in kept]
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
        net = (
            Write(table, key, self.base.get(table, key), row)
            for table, rows in self.changed.items()
            for key, row in rows.items()
        )
        return [write for write in net if write.before != write.after]
