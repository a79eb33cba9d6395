"""Draws the values of a request, from the world's rows and this split's pools, and tries its call."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from taskloom.caching import memoised
from taskloom.compose import Redraw
from taskloom.compose.dispatch.derive import ACTOR
from taskloom.compose.dispatch.goals import GoalIntent
from taskloom.compose.dispatch.purpose import owner_of
from taskloom.compose.dispatch.request import Picked, Request
from taskloom.compose.dispatch.spoken import worded
from taskloom.compose.execute import Execution
from taskloom.compose.service.binding import pick as pick_variable
from taskloom.jsontypes import Json, as_text
from taskloom.rng import Rng
from taskloom.runtime import Setup, toolbox
from taskloom.runtime.policy import breaches
from taskloom.spec.context import EvaluationError, Expr
from taskloom.spec.goals import Goal, Variable
from taskloom.spec.intents_schema import Intent, RowCall, Value
from taskloom.spec.policy import IDENTIFY_FIRST
from taskloom.spec.types import encode
from taskloom.splits import normalise, split_of
from taskloom.tasks import Call
from taskloom.wording import Phrase
from taskloom.world import Drawer, World

_TRIES = 60
_DETAILED = 0.5  # the share of requests that give some of their optional arguments


class Picker:
    """Keeps to one row of each table, and to the rows that those refer to, so that a request hangs together."""

    def __init__(self, world: World, setup: Setup, rng: Rng, customer: str = "") -> None:
        self.world, self.setup, self.rng = world, setup, rng
        self.customer = customer  # if given, no other customer's rows are picked
        self._rows: dict[str, str] = {}  # by table

    def fresh(self) -> "Picker":
        """One that is not tied to the rows picked so far."""
        return Picker(self.world, self.setup, self.rng, self.customer)

    def allowed(self, table: str, keys: Sequence[str]) -> Sequence[str]:
        """Those of the rows that are no other customer's."""
        if not self.customer:
            return keys
        return [key for key in keys if owner_of(self.world, table, key) in ("", self.customer)]

    def request(
        self, intent: Intent, phrase: Phrase | None = None, given: Mapping[str, Any] = {}, *, bare: bool = False
    ) -> Request:
        """By default it is a command, which can be one clause of several. A `bare` one has no optional details.

        `given` holds a goal's customer and some of its variables. If the rest cannot be drawn, its blanks stay empty.
        """
        phrase = phrase or self.rng.choice(intent.say["do"].of(self.world.split))
        if isinstance(intent, GoalIntent):
            if given:
                return self._for_goal(intent, phrase, given, bare=True) or Request(intent, {}, phrase)
            return self._allowed_goal(intent, phrase, bare=bare)
        details = self._details(intent, bare=bare)  # first, so that a filter matches a row that is listed
        values = {name: intent.blanks[name][1] for name in sorted(phrase.names)}
        for table in dict.fromkeys(value.table for value in values.values() if value.table and len(values) > 1):
            self._choose_row(table, [value for value in values.values() if value.table == table])
        return Request(intent, {name: self.pick(value) for name, value in values.items()}, phrase, details)

    def following(self, intent: GoalIntent, earlier: Request) -> Request | None:
        """A goal for the same customer and the same rows as an earlier one, if the policy allows it."""
        assert intent.goal is not None
        rows = {name for name, (_, value) in earlier.intent.blanks.items() if value.table and name in intent.blanks}
        rows = {name for name in rows if intent.blanks[name][1].table == earlier.intent.blanks[name][1].table}
        for _ in range(_TRIES // 4):
            # Drawn afresh and compared, because a row that is handed over may not be one that this goal would take.
            request = self.request(intent, given={ACTOR: earlier.variables[ACTOR]})
            is_same = request.blanks and all(request.variables[name] == earlier.variables[name] for name in rows)
            if is_same and self.is_allowed(request.call, earlier.variables[ACTOR]):
                return request
        return None

    def request_on(self, intent: Intent, blank: str, key: str) -> Request | None:
        """The request about a row, if its call works and the policy allows a goal to the row's owner."""
        value = intent.blanks[blank][1]
        if key not in choices(self.world, value):
            return None
        request = Request(intent, {blank: choices(self.world, value)[key]})
        if isinstance(intent, GoalIntent):
            actor = owner_of(self.world, value.table, key) or None
            if intent.goal and intent.goal.answer and not self._is_fair_question(intent.goal, actor, {blank: key}):
                return None
            return request if self.is_allowed(request.call, actor) else None
        return request if self.works(request.call) else None

    def pick(self, value: Value) -> Picked:
        if value.table:
            picked = choices(self.world, value)[self._choose_row(value.table, [value])]
            return self._worded(value, picked.data) if value.type else picked
        if value.source:
            if (data := self._drawer.draw(value.source, self.world.context(rng=self.rng), {}, self.rng)) is None:
                raise Redraw("no row fits")
            if value.type:
                return self._worded(value, encode(data))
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
                    values[name] = pick_variable(variable, context, values, self._drawer, self.rng)
        except (EvaluationError, Redraw):
            return {}
        return values

    @cached_property
    def _drawer(self) -> Drawer:
        return Drawer(self.world.domain, self.world.split, self.world.atoms)

    def _is_fair_question(self, goal: Goal, actor: str | None, values: Mapping[str, str]) -> bool:
        """Whether the goal would ask this about the row, as it would not the end date of an account that has none."""
        context, tests = self.world.context(actor=actor), [goal.variables[name].where for name in values]
        if not goal.answer or goal.variables.keys() != values.keys():
            return False
        try:
            return all(test(context, values) for test in tests if test) and goal.answer(context, values) is not None
        except EvaluationError:
            return False

    def _worded(self, value: Value, data: Json) -> Picked:
        return worded(self.world.domain, value, data, self._drawer.atoms_of, self.rng)

    def _details(self, intent: Intent, *, bare: bool) -> dict[str, Picked]:
        """The details that are drawn: all that are required, and often one or two that are not."""
        computed = intent.computed if isinstance(intent, GoalIntent) else {}
        names = [name for name, detail in intent.details.items() if not detail.optional and name not in computed]
        optional = [name for name, detail in intent.details.items() if detail.optional]
        if optional and not bare and self.rng.chance(_DETAILED):
            names += self.rng.sample(optional, self.rng.choice((1, 1, 2)))
        found, params = {}, self.world.domain.tools[intent.tool].params
        for name in names:
            value = intent.details[name].value
            if not value.table and not value.source:  # a switch
                found[name] = Picked(not params[name].default, value)
            elif not value.table or choices(self.world, value):
                found[name] = self.pick(value)
        return found

    def _for_goal(self, intent: GoalIntent, phrase: Phrase, given: Mapping[str, Any], *, bare: bool) -> Request | None:
        assert intent.goal is not None
        if not (values := self.variables(intent.goal.variables, given)):
            return None
        context = self.world.context(actor=given[ACTOR])
        try:
            computed = {name: encode(expr(context, values)) for name, expr in intent.computed.items()}
        except EvaluationError:
            return None
        data = {name: encode(values[name]) for name in intent.blanks}
        if any(one in (None, [], "") for one in (*computed.values(), *data.values())):
            return None
        blanks = {name: self._worded(value, data[name]) for name, (_, value) in intent.blanks.items()}
        details = {
            name: self._worded(one.value, computed[name]) for name, one in intent.details.items() if name in computed
        }
        request = Request(intent, blanks, phrase, details | self._details(intent, bare=bare), values)
        return request if all(request.by_argument[name].data == one for name, one in computed.items()) else None

    def _allowed_goal(self, intent: GoalIntent, phrase: Phrase, *, bare: bool) -> Request:
        """Some customer's request that the policy lets through, or that works, if the policy lets none through."""
        people, working = self.world.domain.actor_table, None
        actors = [self.customer] if self.customer else self.world.keys(people)
        for _ in range(min(_TRIES, _TRIES // 10 * len(actors))):
            actor = self.rng.choice(actors)
            if request := self._for_goal(intent, phrase, {ACTOR: actor}, bare=bare):
                if self.is_allowed(request.call, actor):
                    return self._kept(request)
                working = working or (request if not self.customer and self.works(request.call) else None)
        if working is None:
            raise Redraw("no row fits", intent.name)
        return self._kept(working)

    def _kept(self, request: Request) -> Request:
        self._rows[self.world.domain.actor_table] = request.variables[ACTOR]
        for picked in request.blanks.values():
            if picked.value.table:
                self.keep(picked.value.table, as_text(picked.data))
        return request

    def _choose_row(self, table: str, values: Sequence[Value]) -> str:
        """A row that has all these values: the one that is kept, or else one of the customer who has come up."""
        keys = self.allowed(table, list(choices(self.world, values[0])))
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
