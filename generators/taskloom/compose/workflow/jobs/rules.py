"""The requests of a queue, and the schedule of rules that decides them. The first rule that fits a request counts."""

import operator
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from decimal import Decimal
from typing import Any, NamedTuple

from taskloom.compose import Redraw
from taskloom.compose.office import Colleague
from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.compose.workflow.jobs.discrepancies import figure
from taskloom.compose.workflow.jobs.edits import ColumnEdit
from taskloom.compose.workflow.jobs.records import LABELS, Records, is_count, is_event, label_of, unit_of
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
    reason: str = ""  # the bank of phrases that say why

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

    def steps(self, builder: WorkflowBuilder) -> Iterator[str]:
        say = builder.wording.repeat
        yield say("rules_order")
        for number, (decision, condition, unless, reason) in enumerate(self.rules, 1):
            parts = [say("triage_rule", number=number, decision=LABELS(decision), condition=condition.text)]
            parts += [say(reason)] if reason else []
            parts += [say("rule_exception", unless=unless.text)] if unless else []
            yield " ".join(parts)
        yield say("rule_otherwise", decision=LABELS(self.otherwise))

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
    senders = rng.shuffled(list(dict.fromkeys(one.sender for one in pool)))
    few, urgent = max(len(senders) // 8, 1), RequestTest(LABELS("if_urgent"), lambda one: one.urgent)
    exceptions = rng.shuffled([urgent, _sent_by("if_team_lead", senders[few : 2 * few])])
    options = rng.shuffled(
        [*_record_rules(builder, records, pool), *_request_rules(builder, edit, pool, senders[:few])]
    )
    while options and len(rules) < wanted:
        lacking = [one for one in (REFER, DECLINE) if all(rule.decision != one for rule in rules)]
        options.remove(rule := next((one for one in options if one.decision in lacking), options[0]))
        if rule.reason != "reason_newcomer" and exceptions and rng.chance(0.1 * (level - 3)):
            rule = rule._replace(unless=exceptions.pop())
        left = [request for request in undecided if not rule.fits(request)]
        if len(undecided) // 2 < len(left) < len(undecided):
            rules, undecided = [*rules, rule], left
    if len(rules) < 2:
        raise Redraw("nothing stands out")
    rules = rng.shuffled(rules)
    reasons = [rule.reason for rule in rules]
    rules = [rule._replace(reason="") if rule.reason in reasons[:at] else rule for at, rule in enumerate(rules)]
    if size <= 30:
        return Schedule(tuple(rules), APPROVE)
    return Schedule((*rules, TriageRule(APPROVE, urgent)), DEFER)


def _record_rules(builder: WorkflowBuilder, records: Records, pool: Sequence[ChangeRequest]) -> Iterator[TriageRule]:
    """A rule for each column that tells the records apart. Its decision is the one that its sort of test calls for."""
    rng, noun, recent = builder.rng, records.table.noun, builder.dates.today - timedelta(days=365)
    for column in records.source.columns:
        values, high = [one.record[column.name] for one in pool], rng.chance(0.5)
        if all(value == values[0] for value in values):
            continue
        words = {"noun": noun, "column": label_of(column)}
        if column.type.values or column.type.kind == "bool":
            yield TriageRule(DECLINE, _equal(words, column, rng.choice(sorted(set(values)))), reason="reason_kind")
        elif column.type.numeric:
            test = _bound(builder, "if_count" if is_count(column) else "if_figure", words, column, pool, high=high)
            yield TriageRule(REFER if high else DEFER, test, reason="reason_large" if high else "reason_small")
        elif column.type.kind == "date" and max(values) > recent:
            test = _bound(builder, "if_event" if is_event(column) else "if_day", words, column, pool, high=high)
            yield TriageRule(DEFER if high else DECLINE, test, reason="reason_late" if high else "reason_early")


def _request_rules(
    builder: WorkflowBuilder, edit: ColumnEdit, pool: Sequence[ChangeRequest], newcomers: Sequence[Colleague]
) -> Iterator[TriageRule]:
    if edit.column.type.numeric:
        test = _bound(builder, "if_amount", {}, edit.column, pool, high=True, read=lambda one: one.value)
        yield TriageRule(REFER, test, reason="reason_amount")
    test = _bound(builder, "if_sent", {}, None, pool, high=False, read=lambda one: one.day)
    yield TriageRule(DECLINE, test, reason="reason_lapsed")
    yield TriageRule(REFER, _sent_by("if_sender", newcomers), reason="reason_newcomer")


def _sent_by(label: str, people: Sequence[Colleague]) -> RequestTest:
    names = grammar.listed((one.name for one in people), "or")
    return RequestTest(LABELS(label, names=names), lambda one: one.sender in people)


def _equal(words: Mapping[str, str], column: Column, value: str | bool) -> RequestTest:
    text = LABELS("if_flag" if isinstance(value, bool) else "if_equal", value=value, **words)
    return RequestTest(text, lambda one: one.record[column.name] == value, column)


def _bound(
    builder: WorkflowBuilder,
    label: str,
    words: Mapping[str, str],
    column: Column | None,
    pool: Sequence[ChangeRequest],
    *,
    high: bool,
    read: Callable[[ChangeRequest], Any] | None = None,
) -> RequestTest:
    """A test that holds for the highest or the lowest fifth or so, of the record's column or else of what is `read`.

    Its boundary has two significant digits.
    """
    rng, name = builder.rng, column.name if column else ""
    value = read or (lambda request: request.record[name])
    bound = sorted(map(value, pool), reverse=high)[len(pool) * rng.between(10, 25) // 100]
    relation = rng.choice(("above", "from") if high else ("below", "up_to"))
    if column and column.type.numeric:
        step = max(Decimal(1).scaleb(Decimal(bound).adjusted() - 1), unit_of(column))
        bound = Decimal(bound) // step * step
        said = figure(builder, column, bound)
        side = LABELS(relation, value=f"{said:,}" if type(said) is int else said)
    else:
        side = LABELS(f"day_{relation}", value=bound)
    holds, misread = _RELATIONS[relation], _RELATIONS[_MISREAD[relation]]
    return RequestTest(
        LABELS(label, side=side, **words),
        lambda one: holds(value(one), bound),
        None if read else column,
        lambda one: misread(value(one), bound),
    )
