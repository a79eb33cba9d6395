"""The references of a measured study that are tables: whom to cover or leave out, targets, rates, bands, rules."""

from collections.abc import Callable, Container, Mapping, Sequence
from dataclasses import replace
from datetime import date
from decimal import Decimal
from functools import partial
from itertools import pairwise
from typing import Any

from taskloom.compose.workflow.analyses import figures
from taskloom.compose.workflow.analyses.analysis import Answer, ResultColumn, heading, written
from taskloom.compose.workflow.analyses.question import Question
from taskloom.compose.workflow.analyses.words import rows_phrase
from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.compose.workflow.references import Pointer, Reference, Rows, place
from taskloom.rng import Rng
from taskloom.spec.concernschema import Concern, Filter
from taskloom.wording import grammar

Differs = Callable[[Question], Answer | None]
_TRIES = 8


def references(
    builder: WorkflowBuilder, question: Question, columns: Sequence[ResultColumn], differs: Differs
) -> list[Pointer]:
    """Plants those that the question has."""
    makers = ((question.only, _roster), (question.planted, _planted), (question.cuts, _bands), (question.skip, _roster))
    return [make(builder, question, columns, differs) for wanted, make in makers if wanted]


def buried_rule(
    builder: WorkflowBuilder, question: Question, blanks: Mapping[str, Any], reports: Container[str]
) -> tuple[list[Filter], list[Pointer]]:
    """Moves one filter out of the brief, into a list of rules for several reports. Gives the filters that are left."""
    concern, movable = question.concern, [one for one in question.filters if not one.say.names]
    if (
        not movable
        or "buried rule" in builder.features.traps
        or not builder.apps.has_room(spare=4)
        or not builder.rng.chance((0, 0.2, 0.6)[builder.level])
    ):
        return list(question.filters), []
    phrase = builder.wording.phrase("rule")

    def rule(about: Concern, one: Filter) -> tuple[str, str]:
        return about.title, phrase.render({"rows": rows_phrase(about.row.called, [one.say.render(blanks)])})

    # A decoy rule for the task's other report would seem to apply to it.
    others = [
        one for one in builder.domain.concerns.values() if one.title != concern.title and one.title not in reports
    ]
    decoys = [rule(other, other.where[0]) for other in others if other.where and not other.where[0].say.names]
    rows = sorted(
        [rule(concern, movable[-1]), *builder.rng.sample(decoys, 3), ("All reports", builder.say("other_rule"))]
    )
    placed = place(builder, Reference(builder.say("rules_title"), ("Report", "Rule"), tuple(rows), valued=False))
    builder.features.add_trap("buried rule")
    stated = [one for one in question.filters if one is not movable[-1]]
    return stated, [placed.pointed_at(builder.say("buried_rule", title=concern.title, where=placed.where))]


def _identities(
    builder: WorkflowBuilder, question: Question, columns: Sequence[ResultColumn]
) -> tuple[tuple[str, ...], dict[Any, tuple[Any, ...]]]:
    own = [column for column in columns if column.name in ("id", "name")]
    cells = {row["id"]: tuple(row[column.name] for column in own) for row in builder.runner.rows(question.subjects)}
    return tuple(column.heading for column in own), cells


def _varied(rows: Rows, change: Callable[[Any, Rng], Any], rng: Rng) -> Rows:
    always = rng.between(0, len(rows) - 1)
    return tuple(
        (*row[:-1], change(row[-1], rng)) if at == always or rng.chance(0.4) else row for at, row in enumerate(rows)
    )


def _in_same_order(rows: Rows, varied: Rows) -> bool:
    pairs = sorted((row[-1], other[-1]) for row, other in zip(rows, varied, strict=True))
    return all(one[1] <= other[1] for one, other in pairwise(pairs))


def other_cut(builder: WorkflowBuilder, question: Question) -> Callable[[Decimal, Rng], Decimal]:
    values = sorted({Decimal(row["actual"]) for row in builder.runner.rows(question.compared)})
    return lambda cut, rng: figures.moved(cut, values, figures.unit_of(question.measures["actual"]), rng)


def _named(row: Sequence[Any]) -> str:
    """A subject as an email names it, from its row in a listing."""
    first, *others = (written(value).replace("_", " ") for value in row[:-1])
    return f"{others[0]} ({first})" if others else first


def _old_names(builder: WorkflowBuilder, question: Question) -> Callable[[str, Rng], str] | None:
    """A firm may have had another name, and a person another surname."""
    table = question.subject.value.type.table if question.subject and question.named else ""
    column = builder.domain.tables[table].columns.get("name") if table else None
    if not (column and column.source and column.source.how == "slot" and column.source.name in ("person", "company")):
        return None
    source = column.source

    def draw(name: str, rng: Rng) -> str:
        old: str = builder.patch.drawer.draw(source, builder.world.context(rng=rng), {}, rng)
        builder.values.show(old)
        old = f"{name.split()[0]} {old.split()[-1]}" if source.name == "person" else old
        return "" if builder.world.where(table, "name", old) or not builder.world.where(table, "name", name) else old

    return draw


def _are_young(builder: WorkflowBuilder, table: str, keys: Sequence[Any]) -> bool:
    """Whether the earliest date of any of these records is in the last few weeks."""
    for key in keys if table else ():
        days = [value for value in builder.world.tables[table][key].values() if isinstance(value, date)]
        if days and 0 <= builder.dates.today.toordinal() - min(day.toordinal() for day in days) < 45:
            return True
    return False


def _roster(builder: WorkflowBuilder, question: Question, columns: Sequence[ResultColumn], differs: Differs) -> Pointer:
    assert question.subject is not None
    headings, cells = _identities(builder, question, columns)
    listed, nouns = question.only or question.skip, grammar.plural(question.subject.called)
    adder = builder.staff.draw().name
    ids = {row: key for key, row in cells.items()}
    likely = [row["id"] for row in builder.runner.rows(question.table)] if question.skip else list(cells)[:200]

    def rows_of(keys: Sequence[Any]) -> Rows:
        return tuple(sorted((*cells[key], adder) for key in keys))

    def vary(rng: Rng) -> Rows:
        return rows_of(
            [*rng.sample(listed, len(listed) - 1), *rng.sample([key for key in likely if key not in listed], 1)]
        )

    def outcome(rows: Rows) -> Answer | None:
        keys = tuple(ids[row[:-1]] for row in rows)
        return differs(replace(question, only=keys) if question.only else replace(question, skip=keys))

    sort = "roster" if question.only else "exclusions"
    title = heading(builder.say(f"{sort}_title", nouns=nouns, noun=question.subject.called))
    favoured = "memory" if question.topics else ""
    young = _are_young(builder, question.subject.value.type.table, (*listed, *likely))
    reference = Reference(
        title,
        (*headings, "Added by"),
        rows_of(listed),
        vary,
        outcome,
        False,
        favoured,
        _named,
        old_name=_old_names(builder, question),
        young=young,
    )
    placed = place(builder, reference)
    return placed.pointed_at(builder.say(sort, nouns=nouns, where=placed.where))


def _planted(
    builder: WorkflowBuilder, question: Question, columns: Sequence[ResultColumn], differs: Differs
) -> Pointer:
    concern, by_name = question.concern, {column.name: column for column in columns}
    basis = question.category or question.subject
    held = concern.rate or concern.expected
    assert basis is not None and held is not None
    headings, cells = _identities(builder, question, columns)
    if question.category:
        headings = (by_name["category"].heading,)
        in_scope = (row["category"] for row in builder.runner.rows(question.subjects))
        cells = {key: (key,) for key in (*in_scope, *dict(question.planted))}
    ids = {row: key for key, row in cells.items()}
    rows = tuple(sorted((*cells[key], value) for key, value in question.planted))

    def outcome(varied: Rows) -> Answer | None:
        return differs(replace(question, planted=tuple((ids[row[:-1]], row[-1]) for row in varied)))

    def change(figure: Decimal, rng: Rng) -> Decimal:
        if held.between and held.step and (concern.rate or question.primary):
            return figures.between(*held.between, held.step, rng)
        return figures.nudged(figure, [row[-1] for row in rows], rng)

    value = heading(held.called) + " (%)" * bool(concern.rate and concern.rate.percent)
    title = heading(f"{held.called} by {basis.called}")
    ordered = bool(question.category) and not (held.between and (concern.rate or question.primary))

    def vary(rng: Rng) -> Rows:
        tries = (_varied(rows, change, rng) for _ in range(_TRIES))
        return next((varied for varied in tries if not ordered or _in_same_order(rows, varied)), rows)

    def about(row: Sequence[Any]) -> str:
        return f"the {held.called} for {_named(row)}"

    old_name = None if question.category else _old_names(builder, question)
    placed = place(
        builder,
        Reference(title, (*headings, value), rows, vary, outcome, about=about, alike=not ordered, old_name=old_name),
    )
    sentence = builder.say("find_in", things=f"the {held.called} for each {basis.called}", where=placed.where)
    if len(rows) < len(cells):
        sentence += " " + builder.say("only_listed", nouns=grammar.plural(basis.called))
    return placed.pointed_at(sentence)


def _bands(builder: WorkflowBuilder, question: Question, columns: Sequence[ResultColumn], differs: Differs) -> Pointer:
    concern = question.concern
    rows = tuple(zip(concern.bands[1:], question.cuts, strict=True))

    def outcome(varied: Rows) -> Answer | None:
        cuts = tuple(cut for _, cut in varied)
        return differs(replace(question, cuts=cuts)) if list(cuts) == sorted(set(cuts)) else None

    header = ("Band", f"Minimum {question.measures['actual'].called}")
    vary = partial(_varied, rows, other_cut(builder, question))

    def about(row: Sequence[Any]) -> str:
        return f'the {header[1].lower()} of the "{row[0]}" band'

    placed = place(builder, Reference(f"{concern.title} bands", header, rows, vary, outcome, about=about))
    return placed.pointed_at(
        builder.say("find_in", things=f"our bands for {question.measures['actual'].called}", where=placed.where)
    )
