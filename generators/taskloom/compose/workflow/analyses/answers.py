"""Answers a question, and the mistaken versions of it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any

from taskloom.compose.workflow import query as q
from taskloom.compose.workflow.analyses.analysis import Answer, shown, written
from taskloom.compose.workflow.analyses.question import Question
from taskloom.spec.context import EvaluationError
from taskloom.spec.types import INT, Row


class Solver:
    """A question with its right answer. It also answers other versions of the question, under the same columns."""

    def __init__(self, runner: q.Runner, question: Question) -> None:
        self.runner, self.question, self.types = runner, question, question.types
        self.truth = self.answer(question)

    def present(self, row: Row) -> Row:
        cells = {name: shown(row[name], type_) for name, type_ in self.types.items()}
        label = written(row["name" if self.question.named else "id"])
        return {"id": row["id"], "label": label, "category": row.get("category"), **cells}

    def answer(self, question: Question) -> Answer:
        exact = self.runner.rows(question.table)
        linked = {"link": question.link.values} if question.link else {}
        grouped = question.concern.by and question.subject
        first = question.scans[0].first_keys(self.runner, "id", linked) if grouped else {}
        rows = tuple({**self.present(row), "row": first.get(row["id"], row["id"])} for row in exact)
        (totals,), summed = self.runner.rows(question.scalars), self.types[question.summed]
        scalars = {name: shown(totals[name], summed if name in ("total", "extreme") else INT) for name in totals}
        return Answer(rows, scalars, tuple(rows[at] for at in _picked(question, exact)))

    def attempt(self, question: Question) -> Answer | None:
        """Where a mistaken question leads, or nothing if it cannot be worked out: the mistake would be noticed."""
        try:
            answer = self.answer(question)
        except (EvaluationError, TypeError):  # without a filter that guards them, values may be empty
            return None
        return answer if answer.rows and not any(map(q.has_empty, self.cells(answer))) else None

    def differs(self, question: Question | None = None, /, **changes: Any) -> Answer | None:
        """Where another question, or this one with some fields changed, leads, if that is to another table."""
        answer = self.attempt(question or replace(self.question, **changes))
        return answer if answer and self.cells(answer) != self.cells(self.truth) else None

    def cells(self, answer: Answer) -> list[list[object]]:
        return [[row[name] for name in self.types] for row in answer.rows]

    def neighbours(self) -> list[tuple[Row, Row]]:
        """Rows that follow each other in the order, up to the first that misses the table."""
        wider = replace(self.question, top=self.question.top and self.question.top + 1)
        pairs = pairwise(self.runner.rows(wider.table))
        return [pair for pair in pairs if not wider.top_of_each or pair[0]["category"] == pair[1]["category"]]


def mistakes(question: Question) -> Iterator[tuple[str, Question]]:
    """The question with one of its terms overlooked."""
    for at, one in enumerate(question.filters, 1):
        yield f"filter {at} ignored", question.without(one)
    if question.lone_period:
        yield "period ignored", replace(question, period=None)
    if question.link:
        yield "earlier finding ignored", replace(question, link=None)
    if question.skip:
        yield "exclusions ignored", replace(question, skip=())
    if question.only:
        yield "list ignored", replace(question, only=(), top=len(question.only))
    if question.top:
        yield "one row too many", replace(question, top=question.top + 1)


def _picked(question: Question, rows: Sequence[Row]) -> list[int]:
    match question.picks:
        case "flagged":
            return [at for at, row in enumerate(rows) if row["flagged"]]
        case "leaders":
            return [at for at, row in enumerate(rows) if row["rank"] == 1]
        case "peak":
            values = [row[question.comparison.metric] for row in rows]
            return sorted(range(len(rows)), key=values.__getitem__, reverse=question.concern.high)[:1]
    return list(range(len(rows)))[: question.pick_count or None]
