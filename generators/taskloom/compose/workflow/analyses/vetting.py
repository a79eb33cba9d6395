"""Draws questions until one is sound: each of its terms matters, and a careful reader can reach one answer only."""

from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import pairwise

from taskloom.compose.draft import Redraw
from taskloom.compose.workflow.analyses.analysis import ResultColumn
from taskloom.compose.workflow.analyses.answers import Solver, by_metric
from taskloom.compose.workflow.analyses.columns import column_types
from taskloom.compose.workflow.analyses.framing import AnalysisLink, frame
from taskloom.compose.workflow.analyses.question import Question
from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.spec.concernschema import Concern
from taskloom.spec.types import Row
from taskloom.splits import normalise

_TRIES = 10
_STRICT_TRIES = 6
_FLOAT_NOISE = Decimal("1e-6")  # a solver may well work in floats


def plain_solver(builder: WorkflowBuilder, question: Question) -> Solver:
    return Solver(
        builder.runner, [ResultColumn(name, name, type_) for name, type_ in column_types(question).items()], ()
    )


def sound_question(builder: WorkflowBuilder, concern: Concern, link: AnalysisLink | None) -> Question:
    for attempt in range(_TRIES):
        try:
            question = _pruned(builder, frame(builder, concern, link), strict=attempt < _STRICT_TRIES)
            vet(plain_solver(builder, question), question)
            return question
        except Redraw as redraw:
            reason = redraw.reason
    raise Redraw(reason, concern.name)


def _pruned(builder: WorkflowBuilder, question: Question, *, strict: bool) -> Question:
    """The question without the terms that change nothing. A filter that defines the concern is worth another draw."""
    solver = plain_solver(builder, _whole(builder, question))
    truth = solver.cells(solver.answer(question))

    def idle(other: Question) -> bool:
        answer = solver.mistake(other)
        return answer is not None and solver.cells(answer) == truth and not _has_namesakes(solver, other)

    for one in reversed(question.filters):
        other = replace(question, filters=tuple(kept for kept in question.filters if kept is not one))
        if idle(other):
            removes = len(other.scans[0].positions(builder.runner)) > len(question.scans[0].positions(builder.runner))
            if removes and strict and one in question.concern.where:
                raise Redraw("a filter changes nothing")
            question = other
    if question.period and question.window != "previous" and idle(replace(question, period=None)):
        question = replace(question, period=None)
    if (question.link and idle(replace(question, link=None))) or (question.skip and idle(replace(question, skip=()))):
        raise Redraw("a filter changes nothing")
    return _whole(builder, question)


def _has_namesakes(solver: Solver, question: Question) -> bool:
    names = [normalise(row["name"] or "") for row in solver.runner.rows(question.subjects)] if question.named else []
    return len(set(names)) < len(names)


def _whole(builder: WorkflowBuilder, question: Question) -> Question:
    if any(None in row.values() for row in builder.runner.rows(question.compared)):
        raise Redraw("an empty value")
    return question


def vet(solver: Solver, question: Question) -> None:
    """Raises Redraw if rounding, floats or one's idea of alphabetical order could change the table."""
    columns = {column.name: column for column in solver.columns}
    table = solver.runner.rows(question.table)
    for row in solver.runner.rows(question.compared):
        limits = [limit for limit in (*question.cuts, question.cutoff, row.get("expected")) if limit is not None]
        if any(row["actual"] != at and columns["actual"].shown(row["actual"] - at) == 0 for at in limits):
            raise Redraw("a value too close to a boundary")
    if halfway_below_zero(solver.columns, table):
        raise Redraw("a value too close to a boundary")
    if question.subject is None and question.period and len(table) != question.period.months:
        raise Redraw("too few rows")
    if not _one_order(solver, question, columns[question.metric]):
        raise Redraw("a tie")


def halfway_below_zero(columns: Sequence[ResultColumn], rows: Sequence[Row]) -> bool:
    """Below zero, to round a half up has two readings."""
    return any(
        abs(column.shown(value) - value) * 2 == Decimal(1).scaleb(-column.places)
        for column in columns
        for row in rows
        if column.type.numeric and (value := row[column.name]) < 0
    )


def _one_order(solver: Solver, question: Question, metric: ResultColumn) -> bool:
    table = solver.runner.rows(question.table)
    if question.picks == "peak":
        first, second = (value for value, _ in by_metric(question, table)[:2])
        if metric.shown(first) == metric.shown(second):
            return False
    if question.subject is None:
        return True
    label = question.keys[1].column
    for above, below in solver.neighbours(question):
        distance = abs(above[metric.name] - below[metric.name])
        if distance < _FLOAT_NOISE and (distance or not _plainly_ordered(above[label], below[label])):
            return False
    categories = dict.fromkeys(row["category"] for row in table) if question.top_of_each else {}
    return all(_plainly_ordered(one, other) for one, other in pairwise(categories))


def _plainly_ordered(first: object, second: object) -> bool:
    if not isinstance(first, str) or not isinstance(second, str):
        return True
    forms = (str.lower, normalise, lambda text: normalise(text).replace(" ", ""), _natural)
    return all(form(first) < form(second) for form in forms)


def _natural(text: str) -> str:
    return " ".join(word.zfill(20) if word.isdigit() else word for word in normalise(text).split())
