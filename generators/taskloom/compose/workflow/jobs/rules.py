"""The requests of a queue, and the schedule of rules that decides them. The first rule that fits a request counts."""

import operator
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from decimal import Decimal
from typing import Any, NamedTuple

from taskloom.compose import Redraw
from taskloom.compose.office import Colleague
from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.compose.workflow.jobs.discrepancies import figure
from taskloom.compose.workflow.jobs.edits import ColumnEdit
from taskloom.compose.workflow.jobs.records import LABELS, Records, label_of, unit_of
from taskloom.spec.schema import Column
from taskloom.spec.types import Row
from taskloom.wording import grammar

APPROVE, DECLINE, REFER, DEFER, CLOSE = "approve", "decline", "refer", "defer", "close"
_RELATIONS = {"above": operator.gt, "from": operator.ge, "below": operator.lt, "up_to": operator.le}
_MISREAD = {"above": "from", "from": "above", "below": "up_to", "up_to": "below"}
_MOST_RULES = 12


@dataclass(frozen=True, eq=False)
class ChangeRequest:
    """A colleague's request to change one record."""

    key: str
    record: Row
    sender: Colleague
    day: date
    urgent: bool
    value: Any  # what the tool is to be given
    converted: bool = False  # its amount is written in another unit
    repeats: "ChangeRequest | None" = None
    withdraws: "ChangeRequest | None" = None
    withdrawn: bool = False


class RequestTest(NamedTuple):
    """A test of a request, and its words."""

    text: str
    holds: Callable[[ChangeRequest], bool]
    column: Column | None = None  # of the record, if the test reads one
    misread: Callable[[ChangeRequest], bool] | None = None  # the test with its boundary on the wrong side


class TriageRule(NamedTuple):
    """A decision, for a request that meets one condition and does not meet another."""

    decision: str
    condition: RequestTest
    unless: RequestTest | None = None

    def fits(self, request: ChangeRequest) -> bool:
        return self.condition.holds(request) and not (self.unless and self.unless.holds(request))


@dataclass(frozen=True)
class Schedule:
    """Rules in order, and the decision for a request that none of them fits."""

    rules: tuple[TriageRule, ...]
    otherwise: str

    @property
    def columns(self) -> list[Column]:
        return [one.column for rule in self.rules for one in (rule.condition, rule.unless) if one and one.column]

    def decide(self, request: ChangeRequest) -> str:
        return next((rule.decision for rule in self.rules if rule.fits(request)), self.otherwise)

    def steps(self) -> Iterator[str]:
        yield LABELS("rules_order")
        for number, (decision, condition, unless) in enumerate(self.rules, 1):
            blanks = {"condition": condition.text, "unless": unless.text if unless else ""}
            yield LABELS("rule", number=number, decision=LABELS(decision), **blanks)
        yield LABELS("rule_otherwise", decision=LABELS(self.otherwise))

    def misreadings(self) -> Iterator[tuple[str, "Schedule"]]:
        """The schedules that someone follows who skips a rule, misreads one, or takes two in the wrong order."""
        for at, rule in enumerate(self.rules):
            before, after = self.rules[:at], self.rules[at + 1 :]
            changes = {"rule skipped": (*before, *after)}
            if rule.unless:
                changes["exception missed"] = (*before, rule._replace(unless=None), *after)
            if misread := rule.condition.misread:
                changes["boundary misread"] = (*before, rule._replace(condition=RequestTest("", misread)), *after)
            if after:
                changes["rules out of order"] = (*before, after[0], rule, *after[1:])
            yield from ((name, replace(self, rules=rules)) for name, rules in changes.items())


def draw_schedule(
    builder: WorkflowBuilder, records: Records, edit: ColumnEdit, pool: Sequence[ChangeRequest], size: int
) -> Schedule:
    """Rules that each decide some of the pool. In a long queue only urgent requests are approved at once."""
    rng, level, rules, undecided = builder.rng, builder.options.level, list[TriageRule](), list(pool)
    wanted = min(2 + level * 2 // 3 - (level < 3), _MOST_RULES)
    conditions = rng.shuffled(list(_conditions(builder, records, edit, pool)))
    while conditions and len(rules) < wanted:
        decision = (DECLINE, REFER)[len(rules)] if len(rules) < 2 else rng.choice((DECLINE, DECLINE, REFER, DEFER))
        rule = TriageRule(decision, conditions.pop())
        if len(conditions) > wanted - len(rules) and rng.chance(0.1 * (level - 3)):
            rule = rule._replace(unless=conditions.pop())
        left = [request for request in undecided if not rule.fits(request)]
        if len(undecided) // 2 < len(left) < len(undecided):
            rules, undecided = [*rules, rule], left
    if len(rules) < 2:
        raise Redraw("nothing stands out")
    rules = rng.shuffled(rules)
    if size <= 30:
        return Schedule(tuple(rules), APPROVE)
    return Schedule((*rules, TriageRule(APPROVE, RequestTest(LABELS("if_urgent"), lambda one: one.urgent))), DEFER)


def _conditions(
    builder: WorkflowBuilder, records: Records, edit: ColumnEdit, pool: Sequence[ChangeRequest]
) -> Iterator[RequestTest]:
    rng, noun, recent = builder.rng, records.table.noun, builder.dates.today - timedelta(days=365)
    for column in records.source.columns:
        values, subject = (
            [one.record[column.name] for one in pool],
            LABELS("of_record", column=label_of(column), noun=noun),
        )
        if all(value == values[0] for value in values):
            continue
        if column.type.values or column.type.kind == "bool":
            yield _equal(subject, column, rng.choice(sorted(set(values))))
        elif column.type.numeric or (column.type.kind == "date" and max(values) > recent):
            yield _bound(builder, subject, _reader(column), column, pool)._replace(column=column)
    if edit.column.type.numeric:
        yield _bound(builder, LABELS("amount_asked"), lambda one: one.value, edit.column, pool, high=True)
    yield _bound(builder, LABELS("day_sent"), lambda one: one.day, None, pool, high=False)
    senders = list(dict.fromkeys(one.sender for one in pool))
    named = rng.sample(senders, max(len(senders) // 8, 1))
    yield RequestTest(
        LABELS("if_sender", names=grammar.listed((one.name for one in named), "or")), lambda one: one.sender in named
    )


def _reader(column: Column) -> Callable[[ChangeRequest], Any]:
    return lambda request: request.record[column.name]


def _equal(subject: str, column: Column, value: str | bool) -> RequestTest:
    said = str(value).lower() if isinstance(value, bool) else value
    return RequestTest(
        LABELS("if_equal", subject=subject, value=said), lambda one: one.record[column.name] == value, column
    )


def _bound(
    builder: WorkflowBuilder,
    subject: str,
    read: Callable[[ChangeRequest], Any],
    column: Column | None,
    pool: Sequence[ChangeRequest],
    *,
    high: bool | None = None,
) -> RequestTest:
    """A condition that holds for the highest or the lowest fifth or so. Its boundary has two significant digits."""
    rng = builder.rng
    high = rng.chance(0.5) if high is None else high
    bound = sorted(map(read, pool), reverse=high)[len(pool) * rng.between(10, 25) // 100]
    relation = rng.choice(("above", "from") if high else ("below", "up_to"))
    if column and column.type.numeric:
        step = max(Decimal(1).scaleb(Decimal(bound).adjusted() - 1), unit_of(column))
        bound = Decimal(bound) // step * step
        text = LABELS(f"if_{relation}", subject=subject, value=figure(builder, column, bound))
    else:
        text = LABELS(f"if_day_{relation}", subject=subject, value=bound)
    holds, misread = _RELATIONS[relation], _RELATIONS[_MISREAD[relation]]
    return RequestTest(text, lambda one: holds(read(one), bound), None, lambda one: misread(read(one), bound))
