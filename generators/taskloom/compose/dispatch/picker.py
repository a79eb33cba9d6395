"""Draws the values of a request, from the world's rows and this split's pools, and tries its call."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from taskloom.caching import memoised
from taskloom.compose import Redraw
from taskloom.compose.dispatch.derive import ACTOR, GoalIntent
from taskloom.compose.execute import Execution
from taskloom.jsontypes import Json, as_text
from taskloom.rng import Rng
from taskloom.runtime import Setup, toolbox
from taskloom.runtime.policy import breaches
from taskloom.spec.context import EvaluationError, Expr
from taskloom.spec.goals import Variable
from taskloom.spec.intents_schema import Intent, RowCall, Value
from taskloom.spec.policy import IDENTIFY_FIRST
from taskloom.spec.types import encode
from taskloom.splits import normalise, split_of
from taskloom.tasks import Call
from taskloom.wording import Phrase
from taskloom.world import Drawer, World

_TRIES = 60


class Picked(NamedTuple):
    """What fills one blank."""

    data: Json  # as the argument has it
    value: Value
    atoms: tuple[str, ...] = ()
    also: tuple[str, ...] = ()  # other fair readings of the words that say it

    @property
    def text(self) -> str:
        return str(self.data)


@dataclass(eq=False)
class Request:
    """One call that the user wants. Its blanks may be filled in or corrected in later turns."""

    intent: Intent
    blanks: dict[str, Picked]
    phrase: Phrase | None = None  # that asks for it with these blanks

    @property
    def by_argument(self) -> dict[str, Picked]:
        blanks = self.intent.blanks.items()
        return {argument: self.blanks[name] for name, (argument, _) in blanks if name in self.blanks}

    @property
    def call(self) -> Call:
        return Call(self.intent.tool, {name: picked.data for name, picked in self.by_argument.items()})


class Picker:
    """Keeps to one row of each table, and to the rows that those refer to, so that a request hangs together."""

    def __init__(self, world: World, setup: Setup, rng: Rng) -> None:
        self.world, self.setup, self.rng = world, setup, rng
        self._rows: dict[str, str] = {}  # by table

    def fresh(self) -> "Picker":
        """One that is not tied to the rows picked so far."""
        return Picker(self.world, self.setup, self.rng)

    def request(self, intent: Intent, phrase: Phrase | None = None, given: Mapping[str, Any] = {}) -> Request:
        """By default it is a command, which can be one clause of several.

        `given` holds a goal's customer and some of its variables. If the rest cannot be drawn, its blanks stay empty.
        """
        phrase = phrase or self.rng.choice(intent.say["do"].of(self.world.split))
        if isinstance(intent, GoalIntent):
            return Request(intent, self._goal_blanks(intent, given) if given else self._allowed_blanks(intent), phrase)
        values = {name: intent.blanks[name][1] for name in sorted(phrase.names)}
        for table in dict.fromkeys(value.table for value in values.values() if value.table and len(values) > 1):
            self._choose_row(table, [value for value in values.values() if value.table == table])
        return Request(intent, {name: self.pick(value) for name, value in values.items()}, phrase)

    def request_on(self, intent: Intent, blank: str, key: str) -> Request | None:
        """The request about a row, if its call works and the policy allows a goal to the row's owner."""
        value = intent.blanks[blank][1]
        if key not in choices(self.world, value):
            return None
        request = Request(intent, {blank: choices(self.world, value)[key]})
        if isinstance(intent, GoalIntent):
            owner = on_row(self.world, self.world.domain.tables[value.table].owner, key)
            return request if self.is_allowed(request.call, None if owner is None else as_text(owner)) else None
        return request if self.works(request.call) else None

    def pick(self, value: Value) -> Picked:
        if value.table:
            return choices(self.world, value)[self._choose_row(value.table, [value])]
        if value.source:
            if (data := self._drawer.draw(value.source, self.world.context(rng=self.rng), {}, self.rng)) is None:
                raise Redraw("no row fits")
            return Picked(encode(data), value, self._drawer.atoms_of(data), _readings(value, str(data)))
        return self._composed(value)

    def any_row(self, call: RowCall) -> str:
        if not (keys := rows_where(self.world, call.table, call.where)):
            raise Redraw("no row fits")
        return self.rng.choice(keys)

    def keep(self, table: str, key: str) -> None:
        """Pick from this row from now on, and from the rows that it refers to."""
        row = self.world.tables[table][key]
        for column in self.world.domain.tables[table].stored:
            if column.type.table and row[column.name] is not None:
                self._rows.setdefault(column.type.table, row[column.name])
        self._rows[table] = key

    def works(self, *calls: Call) -> bool:
        """Whether the calls go through from the start, and leave every invariant true."""
        execution = Execution(self.world, self.setup, tentative=True)
        try:
            for call in calls:
                execution.run(call)
        except Redraw:
            return False
        return True

    def is_allowed(self, call: Call, actor: str | None) -> bool:
        """Whether the call works and the policy allows it to this customer, leaving aside what must be called first."""
        if not self.works(call):
            return False
        domain = self.world.domain
        values = toolbox(domain, self.setup.apps)[call.name].parse(call.arguments)
        broken = breaches(domain, self.world.context(actor=actor), call.name, values, ())
        return all(rule == IDENTIFY_FIRST or (rule in domain.rules and domain.rules[rule].first) for rule in broken)

    def variables(self, variables: Mapping[str, Variable], given: Mapping[str, Any]) -> dict[str, Any]:
        """Values for a goal's or a condition's variables, or none if the customer in `given` has no rows that fit."""
        context, values = self.world.context(actor=given[ACTOR], rng=self.rng), dict(given)
        try:
            for name, variable in variables.items():
                if name not in values:
                    values[name] = self._drawer.draw(variable.source, context, values, self.rng)
                    if values[name] is None or (variable.where and not variable.where(context, values)):
                        return {}
        except EvaluationError:
            return {}
        return values

    def _goal_blanks(self, intent: GoalIntent, given: Mapping[str, Any]) -> dict[str, Picked]:
        assert intent.goal is not None
        values = self.variables(intent.goal.variables, given)
        blanks = intent.blanks.items() if values else ()
        return {name: Picked(encode(values[name]), v, self._drawer.atoms_of(values[name])) for name, (_, v) in blanks}

    @cached_property
    def _drawer(self) -> Drawer:
        return Drawer(self.world.domain, self.world.split, self.world.atoms)

    def _allowed_blanks(self, intent: GoalIntent) -> dict[str, Picked]:
        """Blanks with which some customer's request is one that the policy lets through."""
        people = self.world.domain.actor_table
        for _ in range(_TRIES if self.world.keys(people) else 0):
            actor = self.rng.choice(self.world.keys(people))
            blanks = self._goal_blanks(intent, {ACTOR: actor})
            if len(blanks) == len(intent.blanks) and self.is_allowed(Request(intent, blanks).call, actor):
                self._rows[people] = actor
                for picked in blanks.values():
                    if picked.value.table:
                        self.keep(picked.value.table, as_text(picked.data))
                return blanks
        raise Redraw("no row fits", intent.name)

    def _choose_row(self, table: str, values: Sequence[Value]) -> str:
        """A row that has all these values: the one that is kept, or else one of the customer who has come up."""
        keys = list(choices(self.world, values[0]))
        for value in values[1:]:
            keys = [key for key in keys if key in choices(self.world, value)]
        if not keys:
            raise Redraw("no row fits")
        if self._rows.get(table) not in keys:
            people, rows = self.world.domain.actor_table, self.world.tables[table]
            for column in self.world.domain.tables[table].stored if people in self._rows else ():
                if column.type.table == people:
                    keys = [key for key in keys if rows[key][column.name] == self._rows[people]] or keys
            self.keep(table, self.rng.choice(keys))
        return self._rows[table]

    def _composed(self, value: Value) -> Picked:
        """A value made of others. If its parts are all shared, as in "10 minutes", it is itself the atom."""
        assert value.forms is not None
        for _ in range(_TRIES):
            form = self.rng.choice(value.forms.phrases)
            parts = {name: self.pick(self.world.domain.intents.values[name]) for name in sorted(form.names)}
            texts = {name: part.text for name, part in parts.items()}
            text, atoms = form.render(texts), tuple(atom for part in parts.values() for atom in part.atoms)
            if atoms or split_of(text) == self.world.split:
                return Picked(text, value, atoms or (normalise(text),), _readings(value, text, texts))
        raise Redraw("too few values for this split")


def _readings(value: Value, text: str, parts: Mapping[str, str] = {}) -> tuple[str, ...]:
    """The value's other forms, of those that can be made from these parts."""
    known = {**parts, "it": text}
    forms = [form.render(known) for form in value.also.phrases if form.names <= known.keys()] if value.also else []
    return tuple(dict.fromkeys(form for form in forms if form != text))


def picked_from(world: World, table: str, key: str, data: Json, value: Value) -> Picked:
    """A value that was made from a row's cells, with the atoms of those cells."""
    text = str(data)
    cells = [cell for cell in world.tables[table][key].values() if isinstance(cell, str) and cell in text]
    atoms = world.atoms.get(text) or tuple(atom for cell in cells for atom in world.atoms.get(cell, ()))
    return Picked(data, value, atoms, _readings(value, text))


@memoised
def choices(world: World, value: Value) -> Mapping[str, Picked]:
    """The value in each row that has one."""
    found = {key: on_row(world, value.expr, key) for key in rows_where(world, value.table, value.where)}
    return {k: picked_from(world, value.table, k, data, value) for k, data in found.items() if data not in (None, "")}


def rows_where(world: World, table: str, where: Expr | None) -> Sequence[str]:
    context = world.context()
    return [key for key in world.keys(table) if where is None or where(context, {"row": key})]


def on_row(world: World, expr: Expr | None, key: str) -> Json:
    """An expression's value on a row. With no expression, it is the row's key."""
    return key if expr is None else encode(expr(world.context(), {"row": key}))
