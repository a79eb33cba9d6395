"""The references of a measured analysis that are tables: whom to cover or leave out, targets, rates, bands, rules."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from datetime import date
from decimal import Decimal
from functools import partial
from itertools import pairwise
from typing import Any

from taskloom.compose.workflow.analyses import figures
from taskloom.compose.workflow.analyses.analysis import LABELS, Answer, Blanks, ResultColumn, heading, written
from taskloom.compose.workflow.analyses.answers import Solver
from taskloom.compose.workflow.analyses.question import Question
from taskloom.compose.workflow.analyses.words import rows_phrase
from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.compose.workflow.references import Reference, ReferenceMention, Rows, place
from taskloom.rng import Rng
from taskloom.spec.concernschema import Concern, Filter
from taskloom.wording import grammar

_TRIES = 8
_BURIED = (0, 0.2, 0.6)  # by difficulty
_YOUNG = 45  # days


def bury_rule(
    builder: WorkflowBuilder, question: Question, blanks: Blanks, reports: Collection[str]
) -> tuple[Question, list[ReferenceMention]]:
    """May move a filter out of the brief, into a list of rules for several reports. Gives the question without it."""
    concern, movable = question.concern, [one for one in question.filters if not one.say.names]
    possible = movable and "buried rule" not in builder.features.traps and builder.apps.has_room(spare=4)
    if not (possible and builder.rng.chance(_BURIED[builder.level])):
        return question, []
    phrase = builder.wording.phrase("rule")

    def rule(about: Concern, one: Filter) -> tuple[str, str]:
        return about.title, phrase.render({"rows": rows_phrase(about, one.say.render(blanks))})

    # A decoy rule for the task's other report would seem to apply to it.
    others = [one for one in builder.domain.concerns.values() if one.title not in {concern.title, *reports}]
    decoys = [rule(other, other.where[0]) for other in others if other.where and not other.where[0].say.names]
    general = (LABELS("all_reports"), builder.say("other_rule"))
    rows = [rule(concern, movable[-1]), *builder.rng.sample(decoys, 3), general]
    header = tuple(LABELS("rule_columns").split(" | "))
    placed = place(builder, Reference(builder.say("rules_title"), header, tuple(sorted(rows)), valued=False))
    builder.features.add_trap("buried rule")
    sentence = builder.say("buried_rule", title=concern.title, where=placed.where)
    return question.without(movable[-1]), [placed.pointed_at(sentence)]


def references(builder: WorkflowBuilder, solver: Solver, columns: Mapping[str, ResultColumn]) -> list[ReferenceMention]:
    """Plants the lists that the question has."""
    question = solver.question
    makers = ((question.only, _roster), (question.planted, _planted), (question.cuts, _bands), (question.skip, _roster))
    return [make(builder, solver, columns) for wanted, make in makers if wanted]


def _roster(builder: WorkflowBuilder, solver: Solver, columns: Mapping[str, ResultColumn]) -> ReferenceMention:
    """The subjects to cover, or those to leave out."""
    question = solver.question
    headings, cells = _identities(solver, columns)
    field, bank, listed = ("only", "roster", question.only) if question.only else ("skip", "exclusions", question.skip)
    adder, nouns = builder.staff.draw().name, grammar.plural(question.noun)
    ids = {row: key for key, row in cells.items()}
    likely = [row["id"] for row in solver.truth.rows] if question.skip else list(cells)[:200]
    unlisted = [key for key in likely if key not in listed]

    def rows_of(keys: Sequence[Any]) -> Rows:
        return tuple(sorted((*cells[key], adder) for key in keys))

    reference = Reference(
        heading(builder.say(f"{bank}_title", nouns=nouns, noun=question.noun)),
        (*headings, LABELS("added_by")),
        rows_of(listed),
        lambda rng: rows_of([*rng.sample(listed, len(listed) - 1), *rng.sample(unlisted, 1)]),
        lambda rows: solver.differs(**{field: tuple(ids[row[:-1]] for row in rows)}),
        valued=False,
        favoured="memory" if question.topics else "",
        about=_named,
        old_name=_old_names(builder, question),
        cites_recent_rows=_are_young(builder, question.descriptions["id"].type.table, (*listed, *likely)),
    )
    placed = place(builder, reference)
    return placed.pointed_at(builder.say(bank, nouns=nouns, where=placed.where))


def _planted(builder: WorkflowBuilder, solver: Solver, columns: Mapping[str, ResultColumn]) -> ReferenceMention:
    """An expected value or a rate, for each subject or for each category."""
    question, rate, stated = solver.question, solver.question.concern.rate, solver.question.stated_range
    headings, cells = _identities(solver, columns)
    basis, held = question.category or question.subject, rate or question.concern.expected
    assert basis is not None and held is not None
    if question.category:
        in_scope = (row["category"] for row in builder.runner.rows(question.subjects))
        headings, cells = [columns["category"].heading], {key: (key,) for key in (*in_scope, *dict(question.planted))}
    ids = {row: key for key, row in cells.items()}
    rows = tuple(sorted((*cells[key], value) for key, value in question.planted))
    ordered = bool(question.category) and not (stated and stated.between)  # as the categories' real figures are

    def change(figure: Decimal, rng: Rng) -> Decimal:
        if stated and stated.between and stated.step:
            return figures.between(*stated.between, stated.step, rng)
        return figures.nudged(figure, [row[-1] for row in rows], rng)

    def vary(rng: Rng) -> Rows:
        tries = (_varied(rows, change, rng) for _ in range(_TRIES))
        return next((varied for varied in tries if not ordered or _in_same_order(rows, varied)), rows)

    label = partial(LABELS, value=held.called, basis=basis.called, percent=rate and rate.percent)
    reference = Reference(
        heading(label("planted_title")),
        (*headings, heading(label("planted_column"))),
        rows,
        vary,
        lambda varied: solver.differs(planted=tuple((ids[row[:-1]], row[-1]) for row in varied)),
        about=lambda row: label("planted_entry", name=_named(row)),
        alike=not ordered,
        negotiable=not (rate and rate.by_law),
        old_name=None if question.category else _old_names(builder, question),
    )
    placed = place(builder, reference)
    sentence = builder.say("find_in", things=label("planted_values"), where=placed.where)
    if len(rows) < len(cells):
        sentence += " " + builder.say("only_listed", nouns=grammar.plural(basis.called))
    return placed.pointed_at(sentence)


def _bands(builder: WorkflowBuilder, solver: Solver, columns: Mapping[str, ResultColumn]) -> ReferenceMention:
    """Where each band but the lowest starts."""
    question = solver.question
    label = partial(LABELS, title=question.concern.title, measure=question.actual.called)
    header = tuple(label("band_columns").split(" | ", 1))
    rows = tuple(zip(question.concern.bands[1:], question.cuts, strict=True))

    def outcome(varied: Rows) -> Answer | None:
        cuts = tuple(cut for _, cut in varied)
        return solver.differs(cuts=cuts) if list(cuts) == sorted(set(cuts)) else None

    reference = Reference(label("bands_title"), header, rows, partial(_varied, rows, other_cut(solver)), outcome)
    placed = place(builder, replace(reference, about=lambda row: label("band_entry", band=row[0])))
    return placed.pointed_at(builder.say("find_in", things=label("band_values"), where=placed.where))


def other_cut(solver: Solver) -> Callable[[Decimal, Rng], Decimal]:
    """A function that draws another version of a cut-off, or of where a band starts."""
    values = sorted({Decimal(row["actual"]) for row in solver.runner.rows(solver.question.uncut)})
    return lambda cut, rng: figures.moved(cut, values, figures.unit_of(solver.question.actual), rng)


def _identities(solver: Solver, columns: Mapping[str, ResultColumn]) -> tuple[list[str], dict[Any, tuple[Any, ...]]]:
    """The headings under which a list names subjects, and each subject's cells under them."""
    names = [name for name in ("id", "name") if name in columns]
    cells = {row["id"]: tuple(row[name] for name in names) for row in solver.runner.rows(solver.question.subjects)}
    return [columns[name].heading for name in names], cells


def _varied(rows: Rows, change: Callable[[Any, Rng], Any], rng: Rng) -> Rows:
    """The rows with at least one value changed."""
    always = rng.between(0, len(rows) - 1)
    return tuple(
        (*row[:-1], change(row[-1], rng)) if at == always or rng.chance(0.4) else row for at, row in enumerate(rows)
    )


def _in_same_order(rows: Rows, varied: Rows) -> bool:
    pairs = sorted((row[-1], other[-1]) for row, other in zip(rows, varied, strict=True))
    return all(one[1] <= other[1] for one, other in pairwise(pairs))


def _named(row: Sequence[Any]) -> str:
    """A subject as an email names it, from its row in a list."""
    first, *others = (written(value).replace("_", " ") for value in row[:-1])
    return f"{others[0]} ({first})" if others else first


def _old_names(builder: WorkflowBuilder, question: Question) -> Callable[[str, Rng], str] | None:
    """A function that draws an earlier name, if the subjects are firms or people. A person had another surname."""
    table = question.descriptions["id"].type.table if question.named else ""
    column = builder.domain.tables[table].columns.get("name") if table else None
    if not (column and (source := column.source) and source.how == "slot" and source.name in ("person", "company")):
        return None

    def draw(name: str, rng: Rng) -> str:
        old: str = builder.patch.drawer.draw(source, builder.world.context(rng=rng), {}, rng)
        builder.values.show(old)
        old = f"{name.split()[0]} {old.split()[-1]}" if source.name == "person" else old
        return "" if builder.world.where(table, "name", old) or not builder.world.where(table, "name", name) else old

    return draw


def _are_young(builder: WorkflowBuilder, table: str, keys: Sequence[Any]) -> bool:
    """Whether the earliest date of any of these records is in the last few weeks."""
    records = (builder.world.tables[table][key].values() for key in keys if table)
    firsts = (min((day.toordinal() for day in record if isinstance(day, date)), default=0) for record in records)
    return any(0 <= builder.dates.today.toordinal() - first < _YOUNG for first in firsts)
