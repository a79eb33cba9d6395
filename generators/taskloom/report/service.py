"""The reasons of a service task or conversation: for each request, the deciding facts and rule."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from taskloom.compose.agent.records import noun_for
from taskloom.compose.describe import display_value
from taskloom.compose.service.calls import answer_text
from taskloom.compose.service.policytext import procedure_text, rule_text
from taskloom.compose.trace import Cell
from taskloom.grading.talk import Quoted
from taskloom.report.facts import FactFinder, Facts
from taskloom.report.reasons import Ground, Reason
from taskloom.report.words import TEXTS
from taskloom.runtime import Refusal, Session
from taskloom.runtime.outcomes import ANSWER, DECLINE, HAND_OVER
from taskloom.runtime.policy import rules_on
from taskloom.spec.best import BestPick
from taskloom.spec.context import EvaluationError, Expr
from taskloom.spec.policy import OWN_ACCOUNT, Rule
from taskloom.spec.types import decode, encode
from taskloom.tasks import Call, Step, Task
from taskloom.tasks.rationale import ChosenRow, Rationale
from taskloom.wording import grammar

_MOST_OPTIONS = 5


class RequestReasons:
    """Collects one reason for each request. It is shown each call just before the session makes it."""

    def __init__(self, task: Task, session: Session) -> None:
        self.task, self.session, self.domain = task, session, session.world.domain
        self._finder = FactFinder(session, {}, {})
        self._steps = {at: step for step in task.plan for at in step.calls}
        self._dropped = {check.goal for check in task.checks if isinstance(check, Quoted)}
        self._reasons: dict[object, Reason] = {}
        self._tools: dict[object, dict[str, None]] = {}

    @property
    def reasons(self) -> list[Reason]:
        return list(self._reasons.values())

    def before(self, at: int) -> None:
        call, step = self.task.solution[at], self._steps.get(at)
        why = step.rationale if step and step.rationale else Rationale()
        tool, goal = self.domain.tools.get(call.name), step.goal if step and step.goal is not None else ("call", at)
        if call.name in (DECLINE, HAND_OVER) or (step and step.sort == "refuse" and why.rules):
            key, reason = (goal, at), self._refusal(call, why)
        elif call.name == ANSWER or (step and step.sort == "tell" and why.goal):
            key, reason = (goal, at), self._answer(call, why)
        elif step and step.label == "propose" and step.goal in self._dropped:
            key, reason = (goal, at), Reason("refused", TEXTS("dropped"))
        elif tool.changes if tool else step and step.sort == "effect" and why.goal:
            key, reason = (goal, 0), self._change(goal, call, step, why)
        else:
            return
        kept = self._reasons.setdefault(
            key, Reason(reason.sort, "", grammar.capital(why.request or why.goal.replace("_", " ")))
        )
        kept.outcome = reason.outcome
        kept.calls.append(at)
        kept.add([*self._cause(why), *reason.grounds, *self._identification(why)])

    def _refusal(self, call: Call, why: Rationale) -> Reason:
        """Without a rationale, the call names the rule and a record."""
        names, record = why.rules or (str(call.arguments.get("rule")),), str(call.arguments.get("record", ""))
        grounds = []
        for name in names:
            if name == OWN_ACCOUNT:
                grounds.append(
                    Ground(TEXTS("not_theirs", key=record), rule_text(self.session.world, name), decides=True)
                )
            elif rule := self.domain.rules.get(name):
                tried = [(why.tool, self._parsed(why))] if why.tool else self._calls_about(rule, record)
                found = (self._tested(rule, tool, values, allows=False) for tool, values in tried)
                quoted = Ground(TEXTS("forbids", rule=name, facts=""), rule_text(self.session.world, name))
                grounds += [replace(next(filter(None, found), quoted), decides=True), *self._amendments(rule)]
        return Reason("refused", TEXTS("refused", handed_over=call.name == HAND_OVER, rules=names), grounds=grounds)

    def _calls_about(self, rule: Rule, key: str) -> list[tuple[str, Mapping[str, Any]]]:
        """The rule's tools, each with the arguments that this record and the customer supply, if it needs no others."""
        found: list[tuple[str, Mapping[str, Any]]] = []
        for tool, test in rule.allow.items():
            tables = {name: param.type.table for name, param in self.domain.tools[tool].params.items()}
            values = {name: self.task.setup.actor for name in tables if tables[name] == self.domain.actor_table}
            named = [name for name, table in tables.items() if table and self.session.store.rows.get(table, key)]
            values |= dict.fromkeys(named if len(named) == 1 else (), key)
            found += [(tool, values)] * (test.names & tables.keys() <= values.keys())
        return found

    def _answer(self, call: Call, why: Rationale) -> Reason:
        goal, value, grounds = self.domain.goals.get(why.goal), call.arguments.get("value"), []
        if goal and goal.answer:
            with suppress(EvaluationError):
                value, ground = self._worked_out(TEXTS("answer"), goal.answer, why)
                value, grounds = call.arguments.get("value", answer_text(value)), [ground]
        return Reason("told", TEXTS("answered", value=value), grounds=grounds)

    def _change(self, goal: object, call: Call, step: Step | None, why: Rationale) -> Reason:
        """In a diagnosis, the step may be an instruction to the customer and no call."""
        is_first, tools, grounds = goal not in self._tools, self._tools.setdefault(goal, {}), []
        tools[call.name or (step.label if step else "")] = None
        if spec := self.domain.goals.get(why.goal):
            if spec.best and is_first:
                with suppress(EvaluationError, KeyError):
                    grounds.append(self._options(spec.best, why))
            if text := procedure_text(self.session.world, spec):
                grounds.append(Ground(TEXTS("procedure"), text, decides=True))
            for action in (one for one in spec.actions if one.tool == call.name and not one.each):
                for name, expr in action.arguments.items():
                    with suppress(EvaluationError):  # it needs the result of an earlier call
                        value, ground = self._worked_out(noun_for(name.replace("_", " "), expr.type), expr, why)
                        grounds += [ground] * (bool(ground.table) and encode(value) == call.arguments.get(name))
        values = self._parsed(Rationale(tool=call.name, arguments=call.arguments))
        for rule in rules_on(self.domain, call.name):
            if met := self._tested(rule, call.name, values, allows=True):
                grounds += [met, *self._amendments(rule)]
            if rule.first:
                text = TEXTS("comes_first", rule=rule.name, tool=rule.first, tools=[call.name])
                grounds.append(Ground(text, rule_text(self.session.world, rule.name)))
        for rule in self.domain.rules.values():
            if call.name and rule.remedy == call.name and rule.name in self.task.features.rules:
                text = TEXTS("comes_first", rule=rule.name, tool=call.name, tools=rule.tools)
                grounds.append(Ground(text, rule_text(self.session.world, rule.name), decides=True))
        return Reason("done", TEXTS("carried_out", tools=list(tools)), grounds=grounds)

    def _options(self, best: BestPick, why: Rationale) -> Ground:
        """Of an outcome goal, the options that rank first whether they work or not, and the first that do work."""
        finder, type_ = self._goal_finder(best.among, why), self.domain.goals[why.goal].variables[best.name].source.type
        options = best.options(
            self.session.world.context(self.session.store.rows, self.task.setup.actor), finder.values
        )
        working = [option for option in options if not option.unmet]
        if not working:
            raise EvaluationError("no option works")
        rows = [
            [
                finder.records.value(type_, option.value),
                "\n".join(best.where[at].source for at in option.unmet) or TEXTS("empty"),
                finder.records.value(best.rank.type, option.rank),
            ]
            for at, option in enumerate(options)
            if at < _MOST_OPTIONS or option in working[:_MOST_OPTIONS]
        ]
        choice = finder.records.value(type_, working[0].value)
        text = TEXTS("best", options=len(options), working=len(working), choice=choice, highest=best.highest)
        return Ground(text, table=[TEXTS("option_headings", rank=best.rank.source).split("|", 2), *rows], decides=True)

    def _parsed(self, why: Rationale) -> Mapping[str, Any] | None:
        try:
            return (
                self.session.toolbox[why.tool].parse(dict(why.arguments)) if why.tool in self.session.toolbox else None
            )
        except Refusal:
            return None

    def _tested(self, rule: Rule, tool: str, values: Mapping[str, Any] | None, *, allows: bool) -> Ground | None:
        """The facts by which a rule allows or forbids a call. None if it does not, on the rows as they are."""
        if values is None or not (test := rule.allow.get(tool)):
            return None
        finder = FactFinder(self.session, {name: p.type for name, p in self.domain.tools[tool].params.items()}, values)
        with suppress(EvaluationError):
            if bool(finder.value(test)) == allows:
                facts = finder.facts(test)
                text = TEXTS("allows" if allows else "forbids", rule=rule.name, facts=_sentence(facts))
                return Ground(text, rule_text(self.session.world, rule.name), test.source, _table(facts), rule.name)
        return None

    def _worked_out(self, label: str, expr: Expr, why: Rationale) -> tuple[Any, Ground]:
        """The value of a goal's expression, and how it follows from the records."""
        variables = self.domain.goals[why.goal].variables
        if expr.source in variables and (source := variables[expr.source].source).how == "is":
            expr = source.exprs[0]
        finder = self._goal_finder(expr, why)
        value, facts = finder.value(expr), finder.facts(expr)
        said = finder.records.value(expr.type, value)
        text = TEXTS("worked_out", label=label, value=said, facts=_sentence(facts))
        return value, Ground(text, formula=expr.source, table=_table(facts))

    def _goal_finder(self, expr: Expr, why: Rationale) -> FactFinder:
        """A finder with the goal's variables. Raises EvaluationError if the expression needs one that is not known."""
        goal = self.domain.goals[why.goal]
        types = {name: goal.variables[name].source.type for name in why.values}
        values = {name: None if data is None else decode(types[name], data) for name, data in why.values.items()}
        for name, variable in goal.variables.items():  # only the values that the customer knows are stored
            if name not in values and variable.source.how == "is":
                with suppress(EvaluationError, KeyError):
                    values[name] = FactFinder(self.session, types, values).value(variable.source.exprs[0])
                    types[name] = variable.source.type
        if (expr.names & {*goal.variables, *goal.gives}) - values.keys():
            raise EvaluationError("it goes by a value that is not stored")
        return FactFinder(self.session, types, values)

    def _cause(self, why: Rationale) -> Iterator[Ground]:
        """Of a diagnosis, why it does not work as the rows stand."""
        if not (goal := self.domain.goals.get(why.goal)) or not goal.problem:
            return
        test = goal.problem.fixed_when
        with suppress(EvaluationError):
            if not (finder := self._goal_finder(test, why)).value(test):
                facts = finder.facts(test)
                yield Ground(TEXTS("cause", facts=_sentence(facts)), "", test.source, _table(facts), decides=True)

    def _amendments(self, rule: Rule) -> Iterator[Ground]:
        """The rule's figures that are not the standard ones in this task."""
        standard, in_force = self.task.world.settings, self.session.world.settings
        for name in sorted(name for name in rule.say.names if standard.get(name) != in_force.get(name)):
            type_ = self.domain.settings[name].type
            old, new = (display_value(self.domain, type_, settings[name]) for settings in (standard, in_force))
            yield Ground(
                TEXTS("amended", name=name.replace("_", " "), old=old, new=new, handbook=bool(self.task.setup.handbook))
            )

    def _identification(self, why: Rationale) -> Iterator[Ground]:
        """Which branch of an "if" is taken, and which records are meant."""
        if why.condition:
            yield Ground(TEXTS("condition", condition=why.condition, holds=why.condition_holds), decides=True)
        yield from (self._chosen(row) for row in why.chosen if self.session.store.rows.get(row.table, row.key))

    def _chosen(self, row: ChosenRow) -> Ground:
        table, finder = self.domain.tables[row.table], self._finder
        cells = [Cell(row.table, row.key, name) for name in table.columns if name != table.key]
        telling = finder.read([cell for cell in cells if cell.column in row.columns])
        known = [(table.columns[cell.column], value) for cell, value in telling if value not in (None, [])]
        facts = finder.records.facts((row.table, row.key), known, named=True)
        text = TEXTS("chosen", record=finder.records.by_key((row.table, row.key)), facts=facts, rank=row.rank)
        return Ground(text, table=_table(Facts(values=finder.listed(cells))))


def _sentence(facts: Facts) -> str:
    return TEXTS("facts", clauses=facts.clauses, figures=facts.figures)


def _table(facts: Facts) -> list[list[str]]:
    return [TEXTS("cell_headings").split(", "), *map(list, facts.values)] if facts.values else []
