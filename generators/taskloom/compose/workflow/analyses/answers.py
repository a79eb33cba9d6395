"""Answers a question, and the mistaken versions of it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import pairwise

from taskloom.compose.workflow import query as q
from taskloom.compose.workflow.analyses.analysis import Answer, ResultColumn, written
from taskloom.compose.workflow.analyses.question import Question
from taskloom.spec.context import EvaluationError
from taskloom.spec.types import Row


class Solver:
    def __init__(self, runner: q.Runner, columns: Sequence[ResultColumn], scalars: Sequence[ResultColumn]) -> None:
        self.runner = runner
        self.columns = columns
        self.scalars = scalars

    def present(self, question: Question, row: Row) -> Row:
        shown = {column.name: column.shown(row[column.name]) for column in self.columns if column.name in row}
        label = written(row["name"] if question.named else row["id"])
        return {"id": row["id"], "label": label, "category": row.get("category"), **shown}

    def answer(self, question: Question) -> Answer:
        exact = self.runner.rows(question.table)
        rows = [self.present(question, row) for row in exact]
        if question.concern.by and question.subject:
            ids, keys = (question.scans[0].column(self.runner, name) for name in ("id", "row"))
            rows = [{**row, "row": keys[ids.index(row["id"])]} for row in rows]
        else:
            rows = [{**row, "row": row["id"]} for row in rows]
        totals = self.runner.rows(question.scalars)[0]
        scalars = {column.name: column.shown(totals[column.name]) for column in self.scalars}
        return Answer(tuple(rows), scalars, tuple(rows[at] for at in _picked(question, exact)))

    def mistake(self, question: Question) -> Answer | None:
        """What a mistaken question leads to, or nothing if it cannot be worked out: the mistake would be noticed."""
        try:
            answer = self.answer(question)
        except (EvaluationError, TypeError):  # without a filter that guards them, values may be empty
            return None
        whole = all(row.get(column.name) is not None for row in answer.rows for column in self.columns)
        return answer if whole and answer.rows else None

    def differs(self, question: Question, truth: Answer) -> Answer | None:
        answer = self.mistake(question)
        return answer if answer and self.cells(answer) != self.cells(truth) else None

    def cells(self, answer: Answer) -> list[list[object]]:
        return [[row[column.name] for column in self.columns] for row in answer.rows]

    def neighbours(self, question: Question) -> Iterator[tuple[Row, Row]]:
        """Rows that follow each other in the order, up to the first that misses the table."""
        wider = replace(question, top=question.top and question.top + 1)
        for first, second in pairwise(self.runner.rows(wider.table)):
            if not question.top_of_each or first["category"] == second["category"]:
                yield first, second


def mistakes(question: Question) -> Iterator[tuple[str, Question]]:
    """The question with one of its terms overlooked."""
    for at in range(len(question.filters)):
        yield f"filter {at + 1} ignored", replace(question, filters=question.filters[:at] + question.filters[at + 1 :])
    if question.period and question.window != "previous":
        yield "period ignored", replace(question, period=None)
    if question.link:
        yield "earlier finding ignored", replace(question, link=None)
    if question.skip:
        yield "exclusions ignored", replace(question, skip=())
    if question.only:
        yield "list ignored", replace(question, only=(), top=len(question.only))
    if question.top:
        yield "one row too many", replace(question, top=question.top + 1)


def by_metric(question: Question, rows: Sequence[Row]) -> list[tuple[Decimal, int]]:
    """Each row's figure and position, from the one that stands out most."""
    metric = "actual" if question.subject is None else question.metric
    return sorted(((row[metric], at) for at, row in enumerate(rows)), reverse=question.concern.high)


def _picked(question: Question, rows: Sequence[Row]) -> list[int]:
    match question.picks:
        case "flagged":
            return [at for at, row in enumerate(rows) if row["flagged"]]
        case "leaders":
            return [at for at, row in enumerate(rows) if row["rank"] == 1]
        case "peak":
            return [at for _, at in by_metric(question, rows)[:1]]
    return list(range(len(rows)))[: question.pick_count or None]
