"""Draws questions until one is sound: each of its terms matters, and a careful reader can reach one answer only."""

from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import pairwise

from taskloom.compose.draft import Redraw
from taskloom.compose.workflow.analyses.analysis import AnalysisLink, ResultColumn, are_named, shown
from taskloom.compose.workflow.analyses.answers import Solver
from taskloom.compose.workflow.analyses.framing import frame
from taskloom.compose.workflow.analyses.question import Question
from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.compose.workflow.query import Runner, has_empty
from taskloom.spec.concernschema import Concern
from taskloom.spec.types import Row
from taskloom.splits import normalise

_TRIES = 10
_STRICT_TRIES = 6
_FLOAT_NOISE = Decimal("1e-6")  # an agent may well work in floats


def sound_question(builder: WorkflowBuilder, concern: Concern, link: AnalysisLink | None) -> Solver:
    """A question that has passed every test, with its answer."""
    for attempt in range(_TRIES):
        try:
            solver = _solved(builder.runner, frame(builder, concern, link))
            pruned = _pruned(solver, strict=attempt < _STRICT_TRIES)
            return vet(solver if pruned is solver.question else _solved(builder.runner, pruned))
        except Redraw as redraw:
            reason = redraw.reason
    raise Redraw(reason, concern.name)


def _solved(runner: Runner, question: Question) -> Solver:
    if any(has_empty(row.values()) for row in runner.rows(question.uncut)):
        raise Redraw("an empty value")
    return Solver(runner, question)


def _pruned(solver: Solver, *, strict: bool) -> Question:
    """The question without the terms that change nothing. A filter that defines the concern is worth another draw."""
    question, runner = solver.question, solver.runner

    def idle(other: Question) -> bool:
        answer = solver.attempt(other)
        same = answer is not None and solver.cells(answer) == solver.cells(solver.truth)
        return same and (not other.named or are_named(runner.rows(other.subjects)))

    for one in reversed(question.filters):
        if idle(other := question.without(one)):
            removes = len(other.scans[0].selection(runner)) > len(question.scans[0].selection(runner))
            if removes and strict and one in question.concern.where:
                raise Redraw("a filter changes nothing")
            question = other
    if question.lone_period and idle(other := replace(question, period=None)):
        question = other
    if (question.link and idle(replace(question, link=None))) or (question.skip and idle(replace(question, skip=()))):
        raise Redraw("a filter changes nothing")
    return question


def vet(solver: Solver) -> Solver:
    """Raises Redraw if rounding, floats or one's idea of alphabetical order could change the table."""
    question, table = solver.question, solver.runner.rows(solver.question.table)
    for row in solver.runner.rows(question.uncut):
        limits = [limit for limit in (*question.cuts, question.cutoff, row.get("expected")) if limit is not None]
        if any(row["actual"] != at and shown(row["actual"] - at, question.actual.type) == 0 for at in limits):
            raise Redraw("a value too close to a boundary")
    if halfway_below_zero([ResultColumn(name, name, type_) for name, type_ in solver.types.items()], table):
        raise Redraw("a value too close to a boundary")
    if question.subject is None and question.period and len(table) != question.period.months:
        raise Redraw("too few rows")
    peaks = sorted((row[question.comparison.metric] for row in solver.truth.rows), reverse=question.concern.high)
    if (question.picks == "peak" and peaks[0] == peaks[1]) or (question.subject and not _has_one_order(solver)):
        raise Redraw("a tie")
    return solver


def halfway_below_zero(columns: Sequence[ResultColumn], rows: Sequence[Row]) -> bool:
    """Whether a negative value lies halfway between two rounded ones, where to round up has two readings."""
    return any(
        abs(shown(value, column.type) - value) * 2 == Decimal(1).scaleb(-column.places)
        for column in columns
        for row in rows
        if column.type.numeric and (value := row[column.name]) < 0
    )


def _has_one_order(solver: Solver) -> bool:
    metric, label = (key.column for key in solver.question.keys)
    for above, below in solver.neighbours():
        distance = abs(above[metric] - below[metric])
        if distance < _FLOAT_NOISE and (distance or not _plainly_ordered(above[label], below[label])):
            return False
    categories = dict.fromkeys(row["category"] for row in solver.truth.rows if solver.question.top_of_each)
    return all(_plainly_ordered(one, other) for one, other in pairwise(categories))


def _plainly_ordered(first: object, second: object) -> bool:
    """Whether the first comes first, whatever one does about case, accents, spaces and numbers."""
    forms = (str.lower, normalise, lambda text: normalise(text).replace(" ", ""), _natural)
    return not (isinstance(first, str) and isinstance(second, str)) or all(form(first) < form(second) for form in forms)


def _natural(text: str) -> str:
    return " ".join(word.zfill(20) if word.isdigit() else word for word in normalise(text).split())
