"""Carries a clause out under the policy. What happens here becomes the solution and the checks."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from taskloom.compose import DescriptionMatch, Redraw
from taskloom.compose.patch import Patch
from taskloom.compose.service.binding import suits
from taskloom.compose.service.calls import ResolvedCall, call_to
from taskloom.compose.service.request import BoundGoal, Clause
from taskloom.compose.trace import Cell, Consult, Need, Tracer
from taskloom.runtime import Overlay, Refusal, Write
from taskloom.runtime.effects import perform
from taskloom.runtime.outcomes import ANSWER, DECLINE, HAND_OVER
from taskloom.runtime.policy import foreign_rows, rules_on
from taskloom.spec.context import Context, EvaluationError, Expr, State
from taskloom.spec.goals import Action, Condition, Goal
from taskloom.spec.policy import OWN_ACCOUNT, Rule
from taskloom.spec.schema import ToolSpec
from taskloom.spec.types import fit, rows_in
from taskloom.tasks import Call
from taskloom.world import World

Values = Mapping[str, Any]
TOOL_REFUSES = "the tool refuses"
_MOST_ITEMS = 6  # of a for-each


class Decision(NamedTuple):
    """A rule or condition, and the variables that it was tested on."""

    name: str
    test: Expr
    variables: Values
    holds: bool

    def turns(self, context: Context) -> bool | None:
        """Whether it goes the other way on other rows or figures. None if it cannot be made there."""
        try:
            return bool(self.test(context, self.variables)) != bool(self.holds)
        except EvaluationError:
            return None


def redraw_reason(error: EvaluationError) -> str:
    """The reason for a redraw. It names the file without its folder, since the manifest records it."""
    return f"an expression has no value: {PurePosixPath(str(error).split(': ')[0]).name}"


@lru_cache(maxsize=1024)
def goal_settings(goal: Goal) -> frozenset[str]:
    """The names, settings among them, from which an agent works out the goal's calls or its answer."""
    parts = [goal.answer, *(part for a in goal.actions for part in (*a.arguments.values(), a.each, a.when))]
    worked_out = [variable.source for variable in goal.variables.values() if variable.source.how == "is"]
    return frozenset(name for part in (*parts, *worked_out) if part for name in part.names)


class ResolvedRequest:
    """What one clause comes to, on the rows of `start`. With `force`, the policy is not consulted.

    With `as_asked`, its values need not be ones that its goal would pick on these rows.
    """

    def __init__(
        self, world: World, start: Patch, actor: str, clause: Clause, *, force: bool = False, as_asked: bool = False
    ) -> None:
        self.world, self.domain, self.start, self.actor = world, world.domain, start, actor
        self.clause, self.force, self._as_asked = clause, force, as_asked or clause.foreign
        self.state: State = start  # with its own writes so far
        self.at_threshold = False  # its sampler has moved a value next to where a decision turns
        self.tracer = Tracer(world, start, actor)
        self._fit = Tracer(world, start, actor)  # what each variable's `where` reads
        self.calls: list[ResolvedCall] = []
        self.readings: list[DescriptionMatch] = []
        self.decisions: list[Decision] = []
        self.taken = clause.goal  # or its `otherwise`
        self.passes_on: dict[str, Any] = {}  # the rows that a following goal can share
        self.checked: list[tuple[BoundGoal, Goal, dict[str, Any]]] = []  # goals with plug-in checks, carried out whole
        self._spent = 0  # how many of the tracer's needs have gone to a call
        self._written = Overlay(start)  # the rows during a goal's calls, which a refusal may yet drop
        try:
            self._run()
            self.run_descriptions()
        except EvaluationError as error:
            raise Redraw(redraw_reason(error)) from None
        except Refusal:
            raise Redraw(TOOL_REFUSES) from None
        if self.tracer.tied:
            raise Redraw("a tie")

    @property
    def refused(self) -> bool:
        return any(call.tool in (DECLINE, HAND_OVER) for call in self.calls)

    @property
    def outcome(self) -> tuple[tuple[str, str], ...]:
        return tuple((call.bound.spec.name, call.tool) for call in self.calls)

    @property
    def gist(self) -> list[tuple[str, object]]:
        """Its calls, but for the grounds of a refusal, of which several may be right."""
        return [(call.tool, None if call.refusal_rows else call.values) for call in self.calls]

    @property
    def writes(self) -> list[Write]:
        return [write for call in self.calls for write in call.writes]

    @cached_property
    def settings(self) -> set[str]:
        """The policy's figures that the agent has to apply."""
        names = {name for decision in self.decisions for name in decision.test.names}
        return names.union(*map(goal_settings, self.clause.goals)) & self.domain.settings.keys()

    @property
    def depends_on(self) -> list[Need]:
        """The cells and lists that its outcome depends on, but for numbers that its tools read, which add up."""
        tables = self.domain.tables
        cells = [need for call in self.calls for need in call.tool_reads if isinstance(need, Cell)]
        fixed = [cell for cell in cells if not tables[cell.table].columns[cell.column].type.numeric]
        return [*self.tracer.needs, *self.tracer.indirect_needs, *fixed, *self._fit.needs]

    @cached_property
    def end(self) -> Patch:
        """The rows that it leaves."""
        end = self.start.fork() if self.writes else self.start
        end.apply(self.writes)
        return end

    def may_differ(self, world: World) -> bool:
        """Whether it might come to other calls under another world's figures."""
        changed = {name for name in self.settings if world.settings[name] != self.world.settings[name]}
        stepwise = len(self.calls) > 1 or any(len(goal.actions) > 1 for goal in self.clause.goals)
        if not changed or stepwise or any(changed & goal_settings(goal) for goal in self.clause.goals):
            return bool(changed)
        # With one step, every decision was made on the rows that it starts from.
        return any(one.turns(world.context(self.start, self.actor)) is not False for one in self.decisions)

    def reads_alike(self, earlier: Patch) -> bool:
        """Whether it means the same rows before earlier requests have been carried out, and leaves their new ones."""
        context = self.world.context(earlier, self.actor)
        parts = [part for top in self.clause.descriptions() for part in top.parts()]
        own = {write[:2] for write in self.writes if write.before is None}
        rows = {*((part.table.name, part.key) for part in parts), *(write[:2] for write in self.writes)} - own
        return all(earlier.get(*row) for row in rows) and all(list(part.rows(context)) == [part.key] for part in parts)

    def run_descriptions(self) -> None:
        """Finds the rows that it starts from, before all else. They may be described after it has been resolved."""
        tracer = Tracer(self.world, self.start, self.actor)
        for bound in filter(None, (self.clause.condition, self.taken)):
            self._find(bound, tracer)
        self.calls[0].needs = [*tracer.needs, *self.calls[0].needs]
        self.tracer.needs += tracer.needs
        self.tracer.indirect_needs += tracer.indirect_needs

    def _find(self, bound: BoundGoal, tracer: Tracer) -> None:
        for name, descriptions in bound.described.items():
            for description in descriptions:
                self.readings.append(DescriptionMatch(name, (description.key,), tuple(description.rows(tracer))))
                if self.readings[-1].found != (description.key,) or tracer.tied:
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
        if clause.instead and self.refused and any(call.tool != DECLINE or call.repeats for call in self.calls):
            raise Redraw("it is unclear whether the fallback applies")
        if follower := clause.instead if self.refused else clause.then:
            self._find(follower, self.tracer)
            self._goal(follower, self.passes_on)
        elif clause.then and self.writes:
            raise Redraw("it is unclear whether the follow-up applies")

    def _variables(self, bound: BoundGoal, inherited: Values) -> dict[str, Any]:
        """The values as the reader finds them: what is not said is worked out."""
        specs, values, said = bound.spec.variables, dict(bound.values), bound.said
        for name in bound.known:
            if name in bound.shared:
                values[name] = inherited.get(name, values[name])  # the goal before may call it otherwise
            elif name not in said:
                values[name] = fit(specs[name].source.type, specs[name].source.exprs[0](self.tracer, values))
            value = values[name]
            if not self._as_asked and (value is None or not suits(specs[name], self._fit, values, value)):
                raise Redraw("no row or value fits")
        return {name: values[name] for name in bound.known}

    def _decide(self, name: str, test: Expr, variables: Values) -> bool:
        holds: bool = test(self.tracer, variables)
        self.decisions.append(Decision(name, test, variables, holds))
        return holds

    def _new_needs(self) -> list[Need]:
        """What has been read since the last call, which the next one therefore needs."""
        needs, self._spent = self.tracer.needs[self._spent :], len(self.tracer.needs)
        return needs

    def _goal(self, bound: BoundGoal, inherited: Values) -> dict[str, Any]:
        goal, values = bound.spec, self._variables(bound, inherited)
        assert isinstance(goal, Goal)
        about = [row for name, value in values.items() for row in rows_in(goal.variables[name].source.type, value)]
        if goal.answer:
            answer = fit(goal.answer.type, goal.answer(self.tracer, values))
            if answer in (None, "", []) or (isinstance(answer, list) and "," in "".join(map(str, answer))):
                raise Redraw("the question has no plain answer")
            call = ResolvedCall(bound, ANSWER, {"value": answer}, self._new_needs(), arguments={"value": goal.answer})
            self.calls.append(call)
        elif goal.refuse:
            self._refuse(bound, [self.domain.rules[goal.refuse]], about)
        else:
            self._actions(bound, goal, values, about)
        return values

    def _unrolled(self, goal: Goal, values: dict[str, Any]) -> Iterator[tuple[Action, dict[str, Any], Any]]:
        for action in goal.actions:
            tool = self.domain.tools[action.tool]
            items = list(action.each(self.tracer, values) or ()) if action.each else [None]
            says_all = action.each and len(goal.actions) == 1 and not goal.best
            if len(items) > _MOST_ITEMS or (says_all and len(items) < 2):
                raise Redraw("too few or too many rows for a for-each")
            for item in items:
                scope = values | {action.item: item} if action.each else values
                if action.when is None or action.when(self.tracer, scope):
                    yield action, self._arguments(tool, action.arguments, scope), item

    def _arguments(self, tool: ToolSpec, given: Mapping[str, Expr], scope: Values) -> dict[str, Any]:
        found = {name: fit(tool.params[name].type, expr(self.tracer, scope)) for name, expr in given.items()}
        values = {}
        for name, param in tool.params.items():
            values[name] = param.default if found.get(name) is None else found[name]
            if param.required and values[name] is None:
                raise Redraw("an argument is empty")
        return values

    def _actions(self, bound: BoundGoal, goal: Goal, values: dict[str, Any], about: list[tuple[str, str]]) -> None:
        """A for-each is judged row by row. Any other goal is done whole or not at all."""
        start, whole = len(self.calls), len(goal.actions) > 1
        self.tracer.state = self._written = Overlay(self.state)
        against: list[Rule | None] = []
        forbidden = None
        for action, arguments, item in self._unrolled(goal, values):
            tool = self.domain.tools[action.tool]
            broken, repeats = self._test_rules(tool, arguments), action if action.each else None
            refusing = [rule for rule in broken if rule is None or rule.otherwise != "do"]
            named = [row for n, p in tool.params.items() for row in rows_in(p.type, arguments[n])] if broken else []
            if refusing and whole:
                against, about, forbidden = against + refusing, about + named, forbidden or call_to(tool, arguments)
                if action.gives or goal.problem:
                    break
            elif refusing:
                one = list(rows_in(action.each.type.item, item)) if action.each and action.each.type.item else []
                self._refuse(bound, refusing, one or named + about, call_to(tool, arguments), repeats)
            elif unapproved := self._remedy(bound, tool, arguments, [rule for rule in broken if rule]):
                if whole or repeats:
                    raise Redraw("the refusal cannot be foreseen")
                self._refuse(bound, unapproved, named + about, call_to(tool, arguments))
                self.calls[-1].consults = True
            else:
                result = self._perform(bound, tool, arguments, action.arguments, repeats)
                values |= {action.gives: result} if action.gives else {}
        if against:
            self.tracer.state = self.state
            self._spent -= sum(len(call.needs) for call in self.calls[start:])
            del self.calls[start:]
            new = {write[:2] for write in self._written.writes if write.before is None}
            if any(need[:2] in new for need in self.tracer.needs[self._spent :] if isinstance(need, Cell)):
                raise Redraw("the refusal cannot be foreseen")
            actor = [(self.domain.actor_table, self.actor)]
            self._refuse(bound, against, about + actor if goal.problem else actor + about, forbidden, actor_too=True)
        elif len(self.calls) == start:
            raise Redraw("the goal already holds")
        else:
            self.state = self._fit.state = self._written
            if goal.checks and not any(call.refusal_rows for call in self.calls[start:]):
                self.checked.append((bound, goal, values))
            if whole and not goal.problem:  # a diagnosis looks at one thing after another, until it works
                _read_first(self.calls[start:])

    def _test_rules(self, tool: ToolSpec, arguments: Values) -> list[Rule | None]:
        """The rules that forbid a call; None stands for the built-in rule on other people's rows."""
        if self.force:
            return []
        if foreign_rows(self.domain, self.tracer, tool, arguments):
            return [None]  # the agent cannot see what any other rule would go by
        rules = [rule for rule in rules_on(self.domain, tool.name) if tool.name in rule.allow]
        return [rule for rule in rules if not self._decide(rule.name, rule.allow[tool.name], arguments)]

    def _remedy(self, bound: BoundGoal, tool: ToolSpec, arguments: Values, unmet: Sequence[Rule]) -> list[Rule]:
        """Makes the calls that meet these rules. Gives the rule under which a third party has refused, if one has."""
        for rule in unmet:
            remedy, given = self.domain.tools[rule.remedy], rule.remedy_args[tool.name]
            values = self._arguments(remedy, given, arguments)
            if self._test_rules(remedy, values):
                raise Redraw("the policy forbids its own remedy")
            self._perform(bound, remedy, values, given, consults=rule.third_party)
            if rule.third_party and not self._decide(rule.name, rule.allow[tool.name], arguments):
                return [rule]
        if unmet and self._test_rules(tool, arguments):
            raise Redraw("the remedy is not enough")
        return []

    def _perform(
        self,
        bound: BoundGoal,
        tool: ToolSpec,
        values: Values,
        given: Mapping[str, Expr],
        repeats: Action | None = None,
        consults: bool = False,
    ) -> Any:
        """Makes a call, after the reads that the policy wants first."""
        for rule in rules_on(self.domain, tool.name):
            if rule.first and not self.force:
                first = self.domain.tools[rule.first]
                required = {name: values[name] for name, param in first.params.items() if param.required}
                self.calls.append(
                    ResolvedCall(bound, first.name, required, self._new_needs(), first, rules=(rule.name,))
                )
        rows, start = self._written, len(self._written.writes)
        tracer = Tracer(self.world, rows, self.actor)
        result = perform(self.world, rows, tracer, tool, values)
        if not (rows.writes[start:] or consults or tool.customer):
            raise Redraw("the goal already holds")
        call = ResolvedCall(bound, tool.name, values, self._new_needs(), tool, given, rows.writes[start:], result)
        call.tool_reads, call.repeats, call.consults = [*tracer.needs, *tracer.indirect_needs], repeats, consults
        self.calls.append(call)
        return result

    def _catalogued(self, table: str, key: str) -> list[tuple[str, str]]:
        """A refusal to renew a loan may as well name the book."""
        row, tables = self.tracer.state.get(table, key) or {}, self.domain.tables
        refs = [c for c in tables[table].stored if c.type.table and not tables[c.type.table].owner and row[c.name]]
        return [(column.type.table, row[column.name]) for column in refs] if table != self.domain.actor_table else []

    def _refuse(
        self,
        bound: BoundGoal,
        rules: Sequence[Rule | None],
        about: Sequence[tuple[str, str]],
        forbidden: Call | None = None,
        repeats: Action | None = None,
        actor_too: bool = False,
    ) -> None:
        tools = {rule.otherwise if rule and not rule.third_party else DECLINE for rule in rules}
        if len(tools) > 1:
            raise Redraw("one rule declines and another hands over")
        actor, rows = (self.domain.actor_table, self.actor), self.tracer.state
        records = [row for row in dict.fromkeys(about) if (actor_too or row != actor) and rows.get(*row)]
        if not any(self.domain.tables[table].owner for table, _ in records):
            records.append(actor)  # no record is theirs, so their own id will do
        records += [row for row in self._catalogued(*records[0]) if row not in records]
        names = tuple(dict.fromkeys(rule.name if rule else OWN_ACCOUNT for rule in rules))
        values = {"record": records[0][1], "rule": names[0]}
        call = ResolvedCall(bound, tools.pop(), values, self._new_needs(), repeats=repeats, forbidden=forbidden)
        call.refusal_rows, call.rules = tuple(records), names
        self.calls.append(call)


def _read_first(calls: Sequence[ResolvedCall]) -> None:
    """Steps are done whole or not at all, so whatever can be read before the first of them is read then."""
    new = {write.key for call in calls for write in call.writes if write.before is None}

    def early(need: Need) -> bool:
        named = [need.key] if isinstance(need, Cell) else need[1].values()
        return not isinstance(need, Consult) and not any(isinstance(key, str) and key in new for key in named)

    for call in calls[1:]:
        calls[0].needs = [*calls[0].needs, *filter(early, call.needs)]
        call.needs = [need for need in call.needs if not early(need)]


def resolve_in_turn(requests: Sequence[ResolvedRequest], start: Patch) -> list[ResolvedRequest]:
    """Each request on the rows that the one before it leaves."""
    resolved: list[ResolvedRequest] = []
    for request in requests:
        rows = resolved[-1].end if resolved else start
        same = request.start is rows
        resolved.append(request if same else ResolvedRequest(request.world, rows, request.actor, request.clause))
    calls = [call for request in resolved for call in request.calls]
    refusals = [(call.tool, row) for call in calls for row in call.refusal_rows]
    if len(set(refusals)) < len(refusals):
        raise Redraw("two refusals could be mistaken for each other")
    if any(start.get(*write[:2]) == resolved[-1].end.get(*write[:2]) for call in calls for write in call.writes):
        raise Redraw("goals undo each other")
    return resolved
