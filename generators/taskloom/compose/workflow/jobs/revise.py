"""The job of bringing a guide up to date, whose prose quotes figures from the system of record."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from typing import NamedTuple

from taskloom.compose import Draft, Redraw
from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.compose.workflow.jobs.actions import DrawnJob, JobAction, draft_of
from taskloom.compose.workflow.jobs.discrepancies import figure, how_many, scale_of
from taskloom.compose.workflow.jobs.job import LABELS, Job
from taskloom.compose.workflow.jobs.method import other_sections, state_rules
from taskloom.compose.workflow.jobs.records import (
    Records,
    can_serve,
    draw_records,
    every_page,
    label_of,
    rows_wanted,
    watched_sources,
)
from taskloom.compose.workflow.jobs.reports import list_by_email, logs
from taskloom.compose.workflow.planted import maybe_errand
from taskloom.compose.workflow.sinks.sink import write
from taskloom.files import Block, Document, Heading, Paragraph, plain_text
from taskloom.grading.files import WordsCheck
from taskloom.spec.schema import Column
from taskloom.tasks import Call
from taskloom.wording import Phrase, grammar

CURRENT, HISTORY, AGREED, LAPSED, SUMMARY = "current", "history", "agreement", "lapsed agreement", "summary"
_FEWEST_ENTRIES, _ROWS_AN_ENTRY = 8, 5


@dataclass(frozen=True, eq=False)
class QuotedFigure:
    """A sentence of the guide that has a figure in it."""

    sort: str
    key: str  # of its record; a summary has none
    column: Column
    written: Decimal
    phrase: Phrase
    day: date | None = None  # to which an agreement runs, or of which history speaks


class Guide(NamedTuple):
    """The guide's statements, and the rows that they are about."""

    records: Records
    statements: Sequence[QuotedFigure]

    def revised(self, overlooked: str = "") -> dict[QuotedFigure, Decimal]:
        """The statements that change, with their new figures."""
        following = {CURRENT, LAPSED} ^ {overlooked}
        rows, shown = self.records.rows, dict[QuotedFigure, Decimal]()
        for one in self.statements:
            shown[one] = Decimal(rows[one.key][one.column.name]) if one.key and one.sort in following else one.written
        for one in self.statements:
            if one.sort == SUMMARY != overlooked:
                shown[one] = _highest(shown, one.column)
        return {one: value for one, value in shown.items() if value != one.written}


def draft(builder: WorkflowBuilder) -> Draft:
    sources = [one for one in watched_sources(builder.domain) if can_serve(builder.world, one, _FEWEST_ENTRIES)]
    sources = [one for one in sources if not one.table.owner]  # no guide quotes the figures of customers' own records
    if not sources:
        raise Redraw("too few rows")
    rng, level, say, source = builder.rng, builder.options.level, builder.say, builder.rng.choice(sources)
    records = draw_records(builder, source, _FEWEST_ENTRIES + rows_wanted(builder) // _ROWS_AN_ENTRY - 2)
    columns = rng.sample(source.figures, 1 + (level > 3))
    builder.apps.use("document", "mail")
    needs, guide = records.read(builder, columns), Guide(records, _draw_statements(builder, records, columns))
    truth, sorts = guide.revised(), {one.sort for one in guide.statements}
    slips = [sort for sort in (HISTORY, AGREED, LAPSED, SUMMARY) if sort in sorts]
    mistakes = {f"{sort} overlooked": found for sort in slips if (found := guide.revised(sort)) != truth}

    def sentence(one: QuotedFigure, value: Decimal) -> str:
        blanks = {"key": one.key, "column": label_of(one.column), "day": one.day}
        return one.phrase.render(blanks | {"value": figure(builder, one.column, value)})

    words = records.words | {"app": builder.wording.called(source.app)}
    words["columns"] = grammar.listed(map(label_of, columns))
    order, topic = maybe_errand(builder), LABELS("guide_topic", noun=grammar.capital(records.table.noun))
    rules = {sort: say(f"revise_{sort}") for sort in (CURRENT, HISTORY, AGREED, SUMMARY) if sort in sorts}
    how = state_rules(builder, LABELS("revise_method"), rules, mistakes)
    title = builder.wording.title("guide_title", topic=grammar.capital(records.table.noun))
    layout, path = (
        list(_layout(builder, title, guide, order.text if order else "")),
        builder.wording.file_name(title, "docx"),
    )

    def document(changes: Mapping[QuotedFigure, Decimal]) -> Document:
        def text(part: str | QuotedFigure) -> str:
            return part if isinstance(part, str) else sentence(part, changes.get(part, part.written))

        return Document(tuple(Paragraph(" ".join(map(text, one))) if isinstance(one, list) else one for one in layout))

    def edits(changes: Mapping[QuotedFigure, Decimal]) -> list[Call]:
        pairs = [(one.key or path, sentence(one, one.written), sentence(one, new)) for one, new in changes.items()]
        return [
            write("replace_in_document", {"path": path, "old_text": old, "new_text": new}, new_text=[key])
            for key, old, new in pairs
        ]

    def changed(changes: Mapping[QuotedFigure, Decimal]) -> list[str]:
        return list(dict.fromkeys(one.key for one in changes if one.key))

    (read,) = builder.documents.add_file(path, document({}))
    builder.reads.add(every_page(builder, "document", read))
    wanted = plain_text(document(truth))
    actions: list[JobAction[Mapping[QuotedFigure, Decimal]]] = [
        JobAction(
            "revise the guide",
            say("revise_fix", path=path),
            edits,
            [path],
            lambda done: [WordsCheck(done.goal, path, wanted)],
            wrong={
                "a section lost": [write("write_document", {"path": path, "markdown": wanted.rpartition("\n#")[0]})]
            },
            right={"written anew": [write("write_document", {"path": path, "markdown": wanted})]},
        ),
        list_by_email(builder, topic, say("revise_listed", **words), changed, truth, list(records.rows)),
    ]
    actions += logs(builder, topic, say("revise_counted", **words), lambda found: len(changed(found)), truth)
    passages = [f"{say('revise_why', **words)} {say('revise_data', path=path, **words)}", how]
    shape = [source.table.name, *(one.name for one in columns), *slips]
    return draft_of(
        builder, DrawnJob(JOB.name, shape, passages, actions, truth, mistakes, needs, changed(truth), order=order)
    )


def _highest(shown: Mapping[QuotedFigure, Decimal], column: Column) -> Decimal:
    return max(value for one, value in shown.items() if one.column == column and one.sort not in (HISTORY, SUMMARY))


def _draw_statements(builder: WorkflowBuilder, records: Records, columns: Sequence[Column]) -> list[QuotedFigure]:
    """A statement of each figure of each record, of which some are out of date, and some statements about the past."""
    rng, level, rows, dates = builder.rng, builder.options.level, records.rows, builder.dates
    phrase, scales = builder.wording.phrase, {column: scale_of(records, column) for column in columns}

    def former(key: str, column: Column) -> Decimal:
        value, gap = Decimal(rows[key][column.name]), scales[column].gap(rng, 0, 6 * scales[column].step)
        return value - gap if value > gap and rng.chance(0.6) else value + gap

    keys = rng.shuffled(list(rows))
    if level > 2 and rng.chance(0.7):  # the highest figure is among those that moved
        keys.sort(key=lambda key: rows[key][columns[0].name] != max(row[columns[0].name] for row in rows.values()))
    sorts = [CURRENT] * (1 + how_many(rng, len(keys), 0.7))
    sorts += [AGREED, LAPSED] * how_many(rng, len(keys), 0.2) * (level > 3)
    differing = {
        (key, rng.choice(columns) if at else columns[0]): sort
        for at, (key, sort) in enumerate(zip(keys, sorts, strict=False))
    }
    wordings, statements = [phrase("guide_current") for _ in range(5)], []
    for key, column in ((key, column) for key in rows for column in columns):
        sort = differing.get((key, column), CURRENT)
        written = former(key, column) if (key, column) in differing else Decimal(rows[key][column.name])
        if sort == CURRENT:
            statements.append(QuotedFigure(sort, key, column, written, rng.choice(wordings)))
        else:
            day = dates.future(20, 120) if sort == AGREED else dates.past(5, 40)
            statements.append(QuotedFigure(sort, key, column, written, phrase("guide_agreed"), day))
        if key == keys[0] or rng.chance(
            0.2
        ):  # the same figure may be out of date in one sentence and right in the next
            then = written if (key, column) in differing else former(key, column)
            statements.append(
                QuotedFigure(HISTORY, key, column, then, phrase("guide_history"), _past(builder, records, key))
            )
    if level > 2:
        highest = _highest({one: one.written for one in statements}, columns[0])
        statements.append(QuotedFigure(SUMMARY, "", columns[0], highest, phrase("guide_summary")))
    return statements


def _past(builder: WorkflowBuilder, records: Records, key: str) -> date:
    """A past day, on which the record existed as far as its own dates tell."""
    today = builder.dates.today
    own = [value for value in records.rows[key].values() if type(value) is date and value < today]
    return max([builder.dates.past(45, 200), *own])


def _layout(
    builder: WorkflowBuilder, title: str, guide: Guide, order: str
) -> Iterator[Block | list[str | QuotedFigure]]:
    """The guide's blocks. A list is a paragraph with statements in it."""
    table, about = guide.records.table, dict[str, list[str | QuotedFigure]]()
    for one in guide.statements:
        about.setdefault(one.key, []).append(one)
    yield Heading(title, 0)
    yield [builder.say("guide_opening", nouns=grammar.plural(table.noun)), *about.get("", ()), *filter(None, [order])]
    for key, row in guide.records.rows.items():
        column = builder.values.naming(table.name, key)
        builder.values.show([key, column and row[column]])
        yield Heading(LABELS("guide_entry", key=key, name=column and row[column], noun=grammar.capital(table.noun)))
        yield [*about[key], *(builder.say("guide_remark") for _ in range(builder.rng.chance(0.5)))]
    yield from other_sections(builder, "guide_section", 3)


JOB = Job("revise", draft, weight=1.1, suits=lambda domain: bool(watched_sources(domain)))
