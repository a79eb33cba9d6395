"""The rows that one task adds to its world, or changes in it."""

import re
from typing import Any

from taskloom.compose.draft import Redraw
from taskloom.jsontypes import Json
from taskloom.rng import Rng
from taskloom.runtime import Overlay
from taskloom.runtime.lookups import matching
from taskloom.spec.types import encode, fit
from taskloom.splits import split_of
from taskloom.world import Drawer, World
from taskloom.world.slots import fill

_KEY_TRIES = 60


class Patch(Overlay):
    """A world's rows with one task's own over them."""

    __slots__ = ("drawer", "rng", "world")

    def __init__(self, world: World, rng: Rng, drawer: Drawer | None = None) -> None:
        super().__init__(world)
        self.world = world
        self.rng = rng
        self.drawer = drawer or Drawer(world.domain, world.split, world.atoms)

    def add(self, name: str, /, **values: Any) -> str:
        """A new row and its key. Columns that are not given take their default, or else are drawn."""
        table, domain = self.world.domain.tables[name], self.world.domain
        key: str = values.get(table.key) or self._drawn_key(name)
        row = {column.name: fit(column.type, values.get(column.name)) for column in table.stored} | {table.key: key}
        self.put(name, key, row)
        context = self.world.context(self, rng=self.rng)
        for owner, column_name in domain.drawing_order:
            if owner != name or column_name not in row or column_name in (*values, table.key):
                continue
            column = table.columns[column_name]
            if column.default:
                row[column_name] = fit(column.type, column.default(context, {}))
            elif column.source and column.source.how != "item":
                row[column_name] = self.drawer.draw(column.source, context, {"row": key, "index": 0}, self.rng)
        for group in table.unique:
            taken = {column: row[column] for column in group}
            if None not in taken.values() and len(matching(context, table, taken)) > 1:
                raise Redraw("a planted row is not unique")
        return key

    def _drawn_key(self, name: str) -> str:
        """A key like the next that a tool would make, but drawn for this task, or it would give the row away."""
        usual, rng = self.world.new_key(name, self), self.rng.fork("key", name, len(self.changed.get(name, ())))
        table = self.world.domain.tables[name]
        source = table.columns[table.key].source
        pattern = source.name if source and source.how == "pattern" else re.sub(r"\d", "#", usual)
        drawn = (fill(pattern, rng) for _ in range(_KEY_TRIES))
        free = (key for key in drawn if self.get(name, key) is None and key not in self.world.tables[name])
        return next((key for key in free if split_of(key) == self.world.split), usual)

    def set(self, name: str, key: str, /, **values: Any) -> None:
        columns = self.world.domain.tables[name].columns
        fitted = {column: fit(columns[column].type, value) for column, value in values.items()}
        self.put(name, key, {**(self.get(name, key) or {}), **fitted})

    def fork(self) -> "Patch":
        other = Patch(self.world, self.rng, self.drawer)
        other.copy_from(self)
        return other

    def encoded(self) -> dict[str, dict[str, Json]]:
        """As `Setup.patch` holds it."""
        return {name: {key: encode(row) for key, row in rows.items()} for name, rows in self.changed.items()}
