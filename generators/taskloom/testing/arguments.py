"""Makes up calls that get past a tool's guards, from the rows that are there and the calls made so far."""

from collections.abc import Iterator
from datetime import timedelta
from decimal import Decimal
from typing import Any

from taskloom.errors import TaskloomError
from taskloom.jsontypes import Json
from taskloom.rng import Rng
from taskloom.runtime import MemoryStore, Session, Tool
from taskloom.spec.schema import Param
from taskloom.spec.types import Type, encode, fit, rows_in
from taskloom.world import Drawer

_TRIES = 30
_NEIGHBOURS = 12  # of one link, so that a row with thousands of children costs no more than another
_WORDS = ("a", "blue", "Two words", "7", "O'Neil", "Zoë", "")
_NUMBERS = (1, 1, 2, 3, 5, 10, 0, -1, 100, 1000, 100_000)


def likely_arguments(session: Session, tool: Tool, rng: Rng) -> dict[str, Json]:
    """Arguments of the right types: the first that the tool would accept, or else the last that were tried."""
    recent = list(_recent_rows(session))
    for attempt in range(_TRIES):
        arguments = _ArgumentSampler(session, recent if attempt < _TRIES // 3 else [], rng).arguments(tool)
        if tool.name not in session.world.domain.tools:  # a built-in tool may touch files, which have no trial run
            break
        if Session(session.world, session.setup, MemoryStore(session.store.rows)).call(tool.name, arguments).ok:
            break
    return arguments


def _recent_rows(session: Session) -> Iterator[tuple[str, str]]:
    """The rows that the last few calls named or wrote."""
    tools = session.world.domain.tools
    for entry in [entry for entry in session.store.log() if entry.ok and entry.tool in tools][-3:]:
        yield from (write[:2] for write in entry.writes[:3])
        for name, param in tools[entry.tool].params.items():
            yield from rows_in(param.type, entry.arguments[name])


class _ArgumentSampler:
    """Draws the arguments of one call.

    Bugs lie where calls meet, so most values come from rows that are already in play, or next to them.
    """

    def __init__(self, session: Session, recent: list[tuple[str, str]], rng: Rng) -> None:
        self.world = session.world
        self.tables = session.world.domain.tables
        self.state = session.store.rows
        self.rng = rng
        self.focus = [rng.choice(recent)] if recent else []

    def arguments(self, tool: Tool) -> dict[str, Json]:
        """Arguments for a tool. Rows come first, since the other values are drawn from their cells."""
        given = [param for param in tool.params if param.required or self.rng.chance(0.5)]
        values = {param.name: self.argument(param) for param in sorted(given, key=lambda p: not p.type.table)}
        return {param.name: encode(values[param.name]) for param in given}

    def argument(self, param: Param) -> Any:
        if param.source and self.rng.chance(0.6):
            try:
                drawer, context = Drawer(self.world.domain, self.world.split), self.world.context(rng=self.rng)
                return drawer.draw(param.source, context, {}, self.rng)
            except TaskloomError:
                pass  # it needs an actor, or has nothing for this split
        return self.value(param.type, param.name)

    def value(self, type_: Type, name: str) -> Any:
        rng, now = self.rng, self.world.domain.now
        if type_.table:
            return self.row(type_.table)
        if type_.item:
            return [self.value(type_.item, name) for _ in range(rng.choice((1, 1, 1, 2, 2, 3, 0)))]
        if type_.kind == "record":
            return {field: self.value(inner, field) for field, inner in type_.fields}
        if type_.values or type_.kind == "bool":
            return rng.choice(type_.values or (False, True))
        cells = self.cells(type_, name) if rng.chance(0.6) else []
        if type_.numeric:
            unit = 1 if type_.kind == "int" else Decimal(1).scaleb(-type_.places)
            number = rng.choice(cells) + unit * rng.choice((0, 0, 1, -1)) if cells else rng.choice(_NUMBERS)
            return int(number) if type_.kind == "int" else fit(type_, number)
        if cells:
            return rng.choice(cells)
        moment = now + timedelta(days=rng.choice((0, 1, -1, rng.between(-40, 90))), minutes=30 * rng.between(-6, 24))
        return {"date": moment.date(), "datetime": moment, "time": moment.time()}.get(type_.kind, rng.choice(_WORDS))

    def row(self, table: str) -> str:
        """The key of a row of this table, mostly one within a few links of the rows in play."""
        ring = self.focus
        for steps in range(4 if self.rng.chance(0.9) else 0):
            found = [key for name, key in ring if name == table and self.state.get(name, key)]
            if found and (steps == 3 or self.rng.chance(0.75)):
                break
            ring = self.rng.sample([other for row in ring for other in self.neighbours(*row)], 3 * _NEIGHBOURS)
        else:
            found = []
        key = self.rng.choice(found or self.state.keys(table) or ["none"])
        self.focus = [*self.focus, (table, key)]
        return key

    def neighbours(self, table: str, key: str) -> Iterator[tuple[str, str]]:
        if row := self.state.get(table, key):
            for column in self.tables[table].stored:
                yield from rows_in(column.type, row[column.name])
            for child, link in self.tables[table].links.values():
                yield from ((child, other) for other in self.state.where(child, link, key)[-_NEIGHBOURS:])

    def cells(self, type_: Type, name: str) -> list[Any]:
        """Values of this type in the rows in play, or else in a column of this name."""
        rows = self.focus or [
            (table.name, self.rng.choice(keys))
            for table in self.tables.values()
            if name in table.columns and (keys := self.state.keys(table.name))
        ]
        found = [
            (column.name, cell)
            for table, key in rows
            for column in self.tables[table].stored
            if (column.type.item or column.type).kind == type_.kind or (column.type.numeric and type_.numeric)
            if (value := (self.state.get(table, key) or {}).get(column.name)) is not None
            for cell in (value if column.type.item else [value])
        ]
        named = [cell for column, cell in found if column == name]
        return named if named and self.rng.chance(0.7) else [cell for _, cell in found]
