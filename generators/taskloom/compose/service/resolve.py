"""Carries a clause out under the policy. What happens here becomes the solution and the checks."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from pathlib import PurePosixPath
from types import MappingProxyType
from typing import Any, NamedTuple

from taskloom.compose.describe import Description
from taskloom.compose.draft import Reading, Redraw
from taskloom.compose.service.binding import suits
from taskloom.compose.service.request import BoundGoal, Clause
from taskloom.compose.trace import Cell, Consult, Need, Rows, Tracer
from taskloom.runtime import Overlay, Refusal, Write
from taskloom.runtime.effects import perform, rows_in
from taskloom.runtime.outcomes import ANSWER, DECLINE, HAND_OVER
from taskloom.runtime.policy import foreign_rows, rules_on
from taskloom.spec.context import EvaluationError, Expr, State
from taskloom.spec.goals import Action, Condition, Goal, settled
from taskloom.spec.policy import OWN_ACCOUNT, Rule
from taskloom.spec.schema import ToolSpec
from taskloom.spec.types import fit
from taskloom.world import World

_MOST_ITEMS = 6


class ResolvedCall(NamedTuple):
    """A write, an answer, a refusal or a hand-over, after the agent has found out what it `needs`."""

    bound: BoundGoal
    tool: str
    values: Mapping[str, Any]
    needs: Sequence[Need]
    writes: Sequence[Write] = ()
    result: Any = None
    touched: Sequence[Need] = ()  # what the tool itself read
    arguments: Mapping[str, Expr] = MappingProxyType({})
    repeats: Action | None = None  # the for-each that it is one turn of
    records: tuple[tuple[str, str], ...] = ()  # for a refusal: each row and rule that it may name
    rules: tuple[str, ...] = ()
    refused: tuple[ToolSpec, Mapping[str, Any]] | None = None  # the call that the policy forbids


class Decision(NamedTuple):
    """A rule or condition, and the variables that it was tested on."""

    name: str
    test: Expr
    variables: Mapping[str, Any]
    holds: bool


def no_value(error: EvaluationError) -> str:
    """The reason for a redraw. It names the file without its folder, since the manifest records it."""
    return f"an expression has no value: {PurePosixPath(str(error).split(': ')[0]).name}"


@lru_cache(maxsize=1024)
def goal_settings(goal: Goal) -> frozenset[str]:
    """The names, settings among them, from which an agent works out the goal's calls or its answer."""
    parts = [goal.answer, *(part for a in goal.actions for part in (*a.arguments.values(), a.each, a.when))]
    worked_out = [variable.source for variable in goal.variables.values() if variable.source.how == "is"]
    return frozenset(name for part in (*parts, *worked_out) if part for name in part.names)


def turns(world: World, state: State, actor: str, decisions: Sequence[Decision]) -> bool:
    """Whether any of the decisions goes the other way under this world's settings."""
    try:
        return any(d.test(world.context(state, actor), d.variables) != d.holds for d in decisions)
    except EvaluationError:  # it was made on a row that an earlier call creates
        return False


class ResolvedRequest:
    """One clause, resolved against `state`, which it changes. With `force`, the policy is not consulted."""

    def __init__(self, world: World, state: Overlay, actor: str, clause: Clause, *, force: bool = False) -> None:
        self.world, self.domain, self.state, self.actor = world, world.domain, state, actor
        self.clause, self.force = clause, force
        self.tracer = Tracer(world, state, actor)
        self._fit = Tracer(world, state, actor)  # what each variable's `where` reads
        self.acts: list[ResolvedCall] = []
        self.readings: list[Reading] = []
        self.decisions: list[Decision] = []
        self.taken = clause.goal  # or its `otherwise`
        self.passes_on: dict[str, Any] = {}  # the rows that a following goal can share
        self._spent = 0
        try:
            self._run()
        except EvaluationError as error:
            raise Redraw(no_value(error)) from None
        except Refusal:
            raise Redraw("the tool refuses") from None
        if self.tracer.tied:
            raise Redraw("a tie")

    @property
    def refused(self) -> bool:
        return any(act.tool in (DECLINE, HAND_OVER) for act in self.acts)

    @property
    def outcome(self) -> tuple[tuple[str, str], ...]:
        return tuple((act.bound.spec.name, act.tool) for act in self.acts)

    @property
    def writes(self) -> list[Write]:
        return [write for act in self.acts for write in act.writes]

    @cached_property
    def settings(self) -> set[str]:
        """The policy's figures that the agent has to apply."""
        names = {name for decision in self.decisions for name in decision.test.names}
        return names.union(*map(goal_settings, self.clause.goals)) & self.domain.settings.keys()

    @property
    def depends_on(self) -> list[Need]:
        """All that it goes by. Numbers that its tools read are left out, since changes to them usually add up."""
        tables = self.domain.tables
        cells = [need for act in self.acts for need in act.touched if isinstance(need, Cell)]
        fixed = [cell for cell in cells if not tables[cell.table].columns[cell.column].type.numeric]
        return [*self.tracer.needs, *self.tracer.behind, *fixed, *self._fit.needs]

    def add_descriptions(self, clause: Clause) -> bool:
        """Takes over the same clause with its rows described, if all that this adds is some reads at the start."""
        goal, tracer = clause.goal, Tracer(self.world, self.state.base, self.actor)
        if clause.condition or any(variable.source.how == "is" for variable in goal.spec.variables.values()):
            return False
        for name, descriptions in goal.described.items():
            self._read(name, descriptions, tracer)
        if tracer.tied:
            raise Redraw("a tie")
        self.clause, self.taken = clause, goal
        self.acts = [act._replace(bound=goal) for act in self.acts]
        self.acts[0] = self.acts[0]._replace(needs=[*tracer.needs, *self.acts[0].needs])
        self.tracer.needs += tracer.needs
        self.tracer.behind += tracer.behind
        return True

    def _read(self, name: str, descriptions: Sequence[Description], tracer: Tracer) -> None:
        for description in descriptions:
            found = tuple(description.rows(tracer))
            self.readings.append(Reading(name, (description.key,), found))
            if found != (description.key,):
                raise Redraw("a description has more than one reading")

    def _run(self) -> None:
        clause, shared = self.clause, {}
        if clause.condition and isinstance(condition := clause.condition.spec, Condition):
            shared = self._variables(clause.condition, {})
            if not self._decide(condition.name, condition.that, shared):
                if clause.otherwise is None:
                    raise Redraw("nothing is left to do")
                self.taken = clause.otherwise
        self.passes_on = self._goal(self.taken, shared)
        if clause.instead and self.refused and any(act.tool != DECLINE or act.repeats for act in self.acts):
            raise Redraw("it is unclear whether the fallback applies")
        if not (clause.instead or clause.then):
            return
        if follower := clause.instead if self.refused else clause.then:
            self._goal(follower, self.passes_on)
        elif clause.then and self.writes:
            raise Redraw("it is unclear whether the follow-up applies")

    def _variables(self, bound: BoundGoal, inherited: Mapping[str, Any]) -> dict[str, Any]:
        """The values as the reader finds them: descriptions are run, and what is not said is worked out."""
        specs, values = bound.spec.variables, dict(bound.values)
        said = bound.said
        known = settled(specs, said | bound.shared)
        for name, variable in specs.items():
            if name in bound.described:
                self._read(name, bound.described[name], self.tracer)
            if name in bound.shared:
                values[name] = inherited[name]
            elif name in known and name not in said:
                values[name] = fit(variable.source.type, variable.source.exprs[0](self.tracer, values))
            if (
                name in known
                and not self.clause.foreign
                and (values[name] is None or not suits(variable, self._fit, values, values[name]))
            ):
                raise Redraw("no row or value fits")
        return {name: value for name, value in values.items() if name in known}

    def _decide(self, name: str, test: Expr, variables: Mapping[str, Any]) -> bool:
        holds: bool = test(self.tracer, variables)
        self.decisions.append(Decision(name, test, variables, holds))
        return holds

    def _act(self, bound: BoundGoal, tool: str, values: Mapping[str, Any], **more: Any) -> None:
        self.acts.append(ResolvedCall(bound, tool, values, self.tracer.needs[self._spent :], **more))
        self._spent = len(self.tracer.needs)

    def _goal(self, bound: BoundGoal, inherited: Mapping[str, Any]) -> dict[str, Any]:
        goal, values = bound.spec, self._variables(bound, inherited)
        assert isinstance(goal, Goal)
        about = [row for name, value in values.items() for row in rows_in(goal.variables[name].source.type, value)]
        if goal.answer:
            answer = fit(goal.answer.type, goal.answer(self.tracer, values))
            if answer in (None, "", []) or (isinstance(answer, list) and "," in "".join(map(str, answer))):
                raise Redraw("the question has no plain answer")
            self._act(bound, ANSWER, {"value": answer}, arguments={"value": goal.answer})
        elif goal.refuse:
            self._refuse(bound, [self.domain.rules[goal.refuse]], about, None, None)
        else:
            self._actions(bound, goal, values, about)
        return values

    def _calls(self, goal: Goal, values: dict[str, Any]) -> Iterator[tuple[Action, dict[str, Any], Any]]:
        for action in goal.actions:
            tool = self.domain.tools[action.tool]
            items = list(action.each(self.tracer, values) or ()) if action.each else [None]
            if len(items) > _MOST_ITEMS or (action.each and len(goal.actions) == 1 and len(items) < 2):
                raise Redraw("too few or too many rows for a for-each")
            for item in items:
                scope = values | {action.item: item} if action.each else values
                if action.when is None or action.when(self.tracer, scope):
                    yield action, self._arguments(tool, action.arguments, scope), item

    def _arguments(self, tool: ToolSpec, given: Mapping[str, Expr], scope: Mapping[str, Any]) -> dict[str, Any]:
        found = {name: fit(tool.params[name].type, expr(self.tracer, scope)) for name, expr in given.items()}
        values = {}
        for name, param in tool.params.items():
            values[name] = param.default if found.get(name) is None else found[name]
            if param.required and values[name] is None:
                raise Redraw("an argument is empty")
        return values

    def _actions(self, bound: BoundGoal, goal: Goal, values: dict[str, Any], about: list[tuple[str, str]]) -> None:
        """A for-each is judged row by row. Any other goal is done whole or not at all."""
        start, rows, whole = len(self.acts), self.state, len(goal.actions) > 1
        self.state = self.tracer.state = Overlay(rows)
        against: list[Rule | None] = []
        forbidden = None
        for action, arguments, item in self._calls(goal, values):
            tool = self.domain.tools[action.tool]
            broken = self._broken(tool, arguments)
            refusing = [rule for rule in broken if rule is None or rule.otherwise != "do"]
            named = [row for n, p in tool.params.items() for row in rows_in(p.type, arguments[n])] if refusing else []
            if refusing and whole:
                against, about, forbidden = against + refusing, about + named, forbidden or (tool, arguments)
                if action.gives:
                    break
            elif refusing:
                one = list(rows_in(action.each.type.item, item)) if action.each and action.each.type.item else []
                self._refuse(bound, refusing, one or named + about, (tool, arguments), action if action.each else None)
            else:
                self._prepare(bound, tool, arguments, [rule for rule in broken if rule])
                result = self._perform(bound, tool, arguments, action.arguments, action if action.each else None)
                values |= {action.gives: result} if action.gives else {}
        done, self.state = self.state, rows
        self.tracer.state = rows
        if against:
            self._spent -= sum(len(act.needs) for act in self.acts[start:])
            del self.acts[start:]
            new = {write[:2] for write in done.writes if write.before is None}
            if any(need[:2] in new for need in self.tracer.needs[self._spent :] if isinstance(need, Cell)):
                raise Redraw("the refusal cannot be foreseen")
            self._refuse(
                bound, against, [(self.domain.actor_table, self.actor), *about], forbidden, None, actor_too=True
            )
        elif len(self.acts) == start:
            raise Redraw("the goal already holds")
        else:
            rows.apply(done.writes)
            self.acts[start:] = _checked_first(self.acts[start:]) if whole else self.acts[start:]

    def _broken(self, tool: ToolSpec, arguments: Mapping[str, Any]) -> list[Rule | None]:
        """The rules that forbid a call; None stands for the built-in rule on other people's rows."""
        if self.force:
            return []
        broken: list[Rule | None] = [None] if foreign_rows(self.domain, self.tracer, tool, arguments) else []
        rules = [rule for rule in rules_on(self.domain, tool.name) if tool.name in rule.allow]
        seen = len(self.tracer.needs)
        broken += [rule for rule in rules if not self._decide(rule.name, rule.allow[tool.name], arguments)]
        if None in broken:  # nothing more of someone else's affairs needs reading
            del self.tracer.needs[seen:]
        return broken

    def _prepare(self, bound: BoundGoal, tool: ToolSpec, arguments: Mapping[str, Any], unmet: Sequence[Rule]) -> None:
        """The calls that the policy wants first."""
        for rule in unmet:
            remedy, given = self.domain.tools[rule.remedy], rule.remedy_args[tool.name]
            values = self._arguments(remedy, given, arguments)
            if self._broken(remedy, values):
                raise Redraw("the policy forbids its own remedy")
            self._prepare(bound, remedy, values, ())
            self._perform(bound, remedy, values, given, None)
        if unmet and self._broken(tool, arguments):
            raise Redraw("the remedy is not enough")
        for rule in rules_on(self.domain, tool.name):
            if rule.first and not self.force:
                params = self.domain.tools[rule.first].params
                self._act(
                    bound,
                    rule.first,
                    {name: arguments[name] for name in params if params[name].required},
                    rules=(rule.name,),
                )

    def _perform(
        self,
        bound: BoundGoal,
        tool: ToolSpec,
        values: Mapping[str, Any],
        given: Mapping[str, Expr],
        repeats: Action | None,
    ) -> Any:
        rows = Overlay(self.state)
        tracer = Tracer(self.world, rows, self.actor)
        result = perform(self.world, rows, tracer, tool, values)
        if not rows.changes():
            raise Redraw("the goal already holds")
        self.state.apply(rows.writes)
        touched = [*tracer.needs, *tracer.behind]
        self._act(
            bound,
            tool.name,
            values,
            writes=rows.writes,
            result=result,
            touched=touched,
            arguments=given,
            repeats=repeats,
        )
        return result

    def _catalogued(self, table: str, key: str) -> list[tuple[str, str]]:
        """A refusal to renew a loan may as well name the book."""
        row, tables = self.state.get(table, key) or {}, self.domain.tables
        refs = [c for c in tables[table].stored if c.type.table and not tables[c.type.table].owner and row[c.name]]
        return [(column.type.table, row[column.name]) for column in refs] if table != self.domain.actor_table else []

    def _refuse(
        self,
        bound: BoundGoal,
        rules: Sequence[Rule | None],
        about: Sequence[tuple[str, str]],
        call: tuple[ToolSpec, Mapping[str, Any]] | None,
        repeats: Action | None,
        actor_too: bool = False,
    ) -> None:
        tools = {rule.otherwise if rule else DECLINE for rule in rules}
        if len(tools) > 1:
            raise Redraw("one rule declines and another hands over")
        actor = (self.domain.actor_table, self.actor)
        records = [row for row in dict.fromkeys(about) if (actor_too or row != actor) and self.state.get(*row)]
        if not any(
            self.domain.tables[table].owner for table, _ in records
        ):  # no record of theirs: their own id will do
            records.append(actor)
        records += [row for row in self._catalogued(*records[0]) if row not in records]
        names = tuple(dict.fromkeys(rule.name if rule else OWN_ACCOUNT for rule in rules))
        values = {"record": records[0][1], "rule": names[0]}
        self._act(bound, tools.pop(), values, records=tuple(records), rules=names, refused=call, repeats=repeats)


def _checked_first(acts: Sequence[ResolvedCall]) -> list[ResolvedCall]:
    """Steps that are done whole or not at all: whatever can be read before the first of them is read then."""
    new = {write.key for act in acts for write in act.writes if write.before is None}

    def early(need: Need) -> bool:
        return not isinstance(need, Consult) and not any(value in new for value in _mentioned(need))

    first = [*acts[0].needs, *(need for act in acts[1:] for need in act.needs if early(need))]
    later = [act._replace(needs=[need for need in act.needs if not early(need)]) for act in acts[1:]]
    return [acts[0]._replace(needs=first), *later]


def _mentioned(need: Cell | Rows) -> list[str]:
    return [need.key] if isinstance(need, Cell) else [value for value in need.equal.values() if isinstance(value, str)]
