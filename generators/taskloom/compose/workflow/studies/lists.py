"""The references of a measured study that are tables: whom to cover or leave out, targets, rates and bands."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from taskloom.compose.workflow.desk import Desk
from taskloom.compose.workflow.references import Placed, Reference, Rows, place
from taskloom.compose.workflow.studies.figures import nudged
from taskloom.compose.workflow.studies.question import Question
from taskloom.compose.workflow.studies.study import Answer, Column, heading
from taskloom.rng import Rng
from taskloom.wording import grammar

Differs = Callable[[Question], Answer | None]


def references(
    desk: Desk, question: Question, columns: Sequence[Column], differs: Differs
) -> tuple[list[str], list[Placed]]:
    """Plants them, and gives the sentences that point at them."""
    makers = ((question.only, _roster), (question.planted, _planted), (question.cuts, _bands), (question.skip, _roster))
    made = [make(desk, question, columns, differs) for wanted, make in makers if wanted]
    return [f"{sentence} {placed.cautions}" for sentence, placed in made], [placed for _, placed in made]


def _identities(
    desk: Desk, question: Question, columns: Sequence[Column]
) -> tuple[tuple[str, ...], dict[Any, tuple[Any, ...]]]:
    own = [column for column in columns if column.name in ("id", "name")]
    cells = {row["id"]: tuple(row[column.name] for column in own) for row in desk.runner.rows(question.subjects)}
    return tuple(column.heading for column in own), cells


def _nudged(rows: Rows, rng: Rng) -> Rows:
    always = rng.between(0, len(rows) - 1)
    return tuple(
        (*row[:-1], nudged(row[-1], rng)) if at == always or rng.chance(0.4) else row for at, row in enumerate(rows)
    )


def _roster(desk: Desk, question: Question, columns: Sequence[Column], differs: Differs) -> tuple[str, Placed]:
    assert question.subject is not None
    headings, cells = _identities(desk, question, columns)
    listed, nouns = question.only or question.skip, grammar.plural(question.subject.called)
    added = {key: desk.days_ago(310, 500) for key in listed}
    ids = {row: key for key, row in cells.items()}
    likely = [row["id"] for row in desk.runner.rows(question.table)] if question.skip else list(cells)[:200]

    def rows_of(keys: Sequence[Any]) -> Rows:
        return tuple(sorted((*cells[key], added.get(key, min(added.values()))) for key in keys))

    def vary(rng: Rng) -> Rows:
        return rows_of(
            [*rng.sample(listed, len(listed) - 1), *rng.sample([key for key in likely if key not in listed], 1)]
        )

    def outcome(rows: Rows) -> Answer | None:
        keys = tuple(ids[row[:-1]] for row in rows)
        return differs(replace(question, only=keys) if question.only else replace(question, skip=keys))

    sort = "roster" if question.only else "exclusions"
    title = heading(desk.say(f"{sort}_title", nouns=nouns, noun=question.subject.called))
    favoured = "memory" if question.topics else ""
    placed = place(desk, Reference(title, (*headings, "Added on"), rows_of(listed), vary, outcome, False, favoured))
    return desk.say(sort, nouns=nouns, where=placed.where), placed


def _planted(desk: Desk, question: Question, columns: Sequence[Column], differs: Differs) -> tuple[str, Placed]:
    concern, by_name = question.concern, {column.name: column for column in columns}
    basis = question.category or question.subject
    held = concern.rate or concern.expected
    assert basis is not None and held is not None
    headings, cells = _identities(desk, question, columns)
    if question.category:
        headings = (by_name["category"].heading,)
        cells = {row["category"]: (row["category"],) for row in desk.runner.rows(question.subjects)}
    ids = {row: key for key, row in cells.items()}
    rows = tuple(sorted((*cells[key], value) for key, value in question.planted))

    def outcome(varied: Rows) -> Answer | None:
        return differs(replace(question, planted=tuple((ids[row[:-1]], row[-1]) for row in varied)))

    value = heading(held.called) + " (%)" * bool(concern.rate and concern.rate.percent)
    title = heading(f"{held.called} by {basis.called}")
    placed = place(desk, Reference(title, (*headings, value), rows, lambda rng: _nudged(rows, rng), outcome))
    sentence = desk.say("find_in", things=f"the {held.called} for each {basis.called}", where=placed.where)
    if len(rows) < len(cells):
        sentence += " " + desk.say("only_listed", nouns=grammar.plural(basis.called))
    return sentence, placed


def _bands(desk: Desk, question: Question, columns: Sequence[Column], differs: Differs) -> tuple[str, Placed]:
    concern = question.concern
    rows = tuple(zip(concern.bands[1:], question.cuts, strict=True))

    def outcome(varied: Rows) -> Answer | None:
        cuts = tuple(cut for _, cut in varied)
        return differs(replace(question, cuts=cuts)) if list(cuts) == sorted(set(cuts)) else None

    header = ("Band", f"Minimum {question.measures['actual'].called}")
    placed = place(desk, Reference(f"{concern.title} bands", header, rows, lambda rng: _nudged(rows, rng), outcome))
    return desk.say("find_in", things="the bands", where=placed.where), placed
