"""Draws the values of a request, from the world's rows and this split's pools."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from taskloom.caching import memoised
from taskloom.compose.dispatch.goals import ACTOR, GoalIntent
from taskloom.compose.dispatch.trial import permitted
from taskloom.compose.draft import Redraw
from taskloom.rng import Rng
from taskloom.runtime import Setup
from taskloom.spec.context import EvaluationError, Expr
from taskloom.spec.goals import Variable
from taskloom.spec.intents_schema import Intent, Value
from taskloom.spec.schema import Table
from taskloom.spec.types import Json, encode
from taskloom.splits import normalise, split_of
from taskloom.world import Drawer, World

_TRIES = 60


class Picked(NamedTuple):
    data: Json  # as the argument has it
    value: Value
    atoms: tuple[str, ...] = ()
    also: tuple[str, ...] = ()  # other fair readings of the words that say it

    @classmethod
    def bare(cls, data: Json) -> "Picked":
        return cls(data, Value(""))

    @property
    def text(self) -> str:
        return str(self.data)


class Picker:
    """Keeps to one row of each table, and to the rows that those refer to, so that a request hangs together."""

    def __init__(self, world: World, setup: Setup, rng: Rng) -> None:
        self.world = world
        self.setup = setup
        self.rng = rng
        self.rows: dict[str, str] = {}

    def blanks(self, intent: Intent, names: Iterable[str]) -> dict[str, Picked]:
        if isinstance(intent, GoalIntent):
            return self._for_goal(intent)
        values = {name: intent.blanks[name][1] for name in sorted(names)}
        if len(values) > 1:
            for table in dict.fromkeys(value.table for value in values.values() if value.table):
                self._settle(table, [value for value in values.values() if value.table == table])
        return {name: self.pick(value) for name, value in values.items()}

    def pick(self, value: Value) -> Picked:
        if value.table:
            return self.read(value, self._settle(value.table, [value]))
        if value.source:
            drawer = Drawer(self.world.domain, self.world.split, self.world.atoms)
            data = drawer.draw(value.source, self.world.context(rng=self.rng), {}, self.rng)
            if data is None:
                raise Redraw("no row fits")
            return Picked(encode(data), value, drawer.atoms_of(data), readings(value, str(data)))
        return self._composed(value)

    def read(self, value: Value, key: str) -> Picked:
        return choices(self.world, value)[key]

    def _settle(self, table: str, values: Sequence[Value]) -> str:
        first, *others = [choices(self.world, value) for value in values]
        if (kept := self.rows.get(table)) in first and all(kept in found for found in others):
            return self.rows[table]
        keys = _keys(self.world, values[0])
        if others:
            keys = [key for key in keys if all(key in found for found in others)]
        if not keys:
            raise Redraw("no row fits")
        people, rows = self.world.domain.actor_table, self.world.tables[table]
        for column, target in _refs(self.world.domain.tables[table]):
            if target == people and target in self.rows:  # a row of the customer who has come up, if they have one
                keys = [key for key in keys if rows[key][column] == self.rows[target]] or keys
        self.keep(table, self.rng.choice(keys))
        return self.rows[table]

    def keep(self, table: str, key: str) -> None:
        row = self.world.tables[table][key]
        for column, target in _refs(self.world.domain.tables[table]):
            if row[column] is not None:
                self.rows.setdefault(target, row[column])
        self.rows[table] = key

    def _composed(self, value: Value) -> Picked:
        """A value whose parts are all shared, such as "10 minutes", is itself the atom."""
        assert value.forms is not None
        known = self.world.domain.intents.values
        for _ in range(_TRIES):
            form = self.rng.choice(value.forms.phrases)
            parts = {name: self.pick(known[name]) for name in sorted(form.names)}
            texts = {name: part.text for name, part in parts.items()}
            text, atoms = form.render(texts), tuple(atom for part in parts.values() for atom in part.atoms)
            if atoms or split_of(text) == self.world.split:
                return Picked(text, value, atoms or (normalise(text),), readings(value, text, texts))
        raise Redraw("too few values for this split")

    def _for_goal(self, intent: GoalIntent) -> dict[str, Picked]:
        """Values with which some customer's request is one that the policy lets through."""
        world, people = self.world, self.world.domain.actor_table
        for _ in range(_TRIES if world.keys(people) else 0):
            actor = self.rng.choice(world.keys(people))
            if (blanks := self.for_customer(intent, actor, {})) is None:
                continue
            arguments = {intent.blanks[name][0]: picked.data for name, picked in blanks.items()}
            if permitted(world, self.setup, actor, intent.tool, arguments):
                self.rows[people] = actor
                for picked in blanks.values():
                    if picked.value.table:
                        self.keep(picked.value.table, picked.data)
                return blanks
        raise Redraw("no row fits", intent.name)

    def for_customer(self, intent: GoalIntent, actor: str, given: Mapping[str, Any]) -> dict[str, Picked] | None:
        assert intent.goal is not None
        drawer = Drawer(self.world.domain, self.world.split, self.world.atoms)
        if (picked := self.variables(intent.goal.variables, actor, drawer, given)) is None:
            return None
        return {
            n: Picked(encode(picked[n]), value, drawer.atoms_of(picked[n])) for n, (_, value) in intent.blanks.items()
        }

    def variables(
        self, variables: Mapping[str, Variable], actor: str, drawer: Drawer, given: Mapping[str, Any] | None = None
    ) -> dict[str, Any] | None:
        context = self.world.context(actor=actor, rng=self.rng)
        picked = dict(given or {})
        try:
            for name, variable in variables.items():
                if name not in picked:
                    picked[name] = drawer.draw(variable.source, context, picked, self.rng)
                    if picked[name] is None or (variable.where and not variable.where(context, picked)):
                        return None
        except EvaluationError:  # this customer has nothing that the goal could be about
            return None
        return picked | {ACTOR: actor}


@lru_cache(256)
def _refs(table: Table) -> list[tuple[str, str]]:
    return [(column.name, column.type.table) for column in table.stored if column.type.table]


def readings(value: Value, text: str, parts: Mapping[str, str] | None = None) -> tuple[str, ...]:
    """The value's other forms, of those that can be made from these parts."""
    if value.also is None:
        return ()
    known = {**(parts or {}), "it": text}
    forms = (form.render(known) for form in value.also.phrases if form.names <= known.keys())
    return tuple(dict.fromkeys(form for form in forms if form != text))


@memoised
def choices(world: World, value: Value) -> Mapping[str, Picked]:
    """The value in each row that has one."""
    found = {key: on_row(world, value.expr, key) for key in rows_where(world, value.table, value.where)}
    return {
        key: Picked(data, value, atoms_in(world, value.table, key, str(data)), readings(value, str(data)))
        for key, data in found.items()
        if data not in (None, "")
    }


@memoised
def _keys(world: World, value: Value) -> Sequence[str]:
    return tuple(choices(world, value))


def rows_where(world: World, table: str, where: Expr | None) -> Sequence[str]:
    context = world.context()
    return [key for key in world.keys(table) if where is None or where(context, {"row": key})]


def on_row(world: World, expr: Expr | None, key: str) -> Json:
    return key if expr is None else encode(expr(world.context(), {"row": key}))


def atoms_in(world: World, table: str, key: str, text: str) -> tuple[str, ...]:
    """The atoms of a text that was made from a row's cells."""
    if text in world.atoms:
        return world.atoms[text]
    cells = (cell for cell in world.tables[table][key].values() if isinstance(cell, str) and cell in text)
    return tuple(atom for cell in cells for atom in world.atoms.get(cell, ()))
