"""A statement from outside the system of record, and the dirt in it.

A record's figure is the sum of its lines. Each sort of dirt shows in the lines themselves, and `figures` reads them
with or without heed of it.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import NamedTuple

from taskloom.compose.office import Email
from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.compose.workflow.jobs.discrepancies import Scale, how_many
from taskloom.compose.workflow.jobs.records import LABELS, Records, every_page, heading_of, unit_of
from taskloom.compose.workflow.jobs.sheets import MOST_ONLINE, Line, cell_of
from taskloom.files import Content, Document, Grid, Heading, Sheet, Text, Workbook, csv_text
from taskloom.files.plain import cell_text
from taskloom.spec.schema import Column

DUPLICATES, UNITS, REVERSALS, CONTROL = "duplicates", "mixed units", "reversals", "control total"
_MOST_PRINTED = 130  # lines of a PDF


class Units(NamedTuple):
    """The usual unit of a figure, and another in which some lines give it."""

    usual: str
    other: str
    factor: Decimal  # what one of the other is in the usual unit


def units_of(builder: WorkflowBuilder, column: Column) -> Units | None:
    if column.type.kind == "money":
        currency = builder.domain.currency
        return Units(currency, LABELS("minor_unit", currency=currency), Decimal("0.01"))
    counts_things = column.type.kind == "int" and " in " not in column.label  # not "time limit in minutes"
    return Units(LABELS("single"), LABELS("dozens"), Decimal(12)) if counts_things else None


@dataclass(frozen=True, eq=False)
class StatementLine:
    """A line of a statement. A duplicate is the same entry, listed again."""

    key: str
    amount: Decimal  # in the usual unit
    converted: bool = False  # it is printed in the other unit
    reverses: "StatementLine | None" = None


@dataclass(frozen=True)
class Statement:
    """The lines of the main part, and those that came later."""

    units: Units | None
    entries: Sequence[StatementLine]
    late: Sequence[StatementLine] = ()
    stray: Sequence[StatementLine] = ()  # another batch of late lines, which the control total rules out

    def figures(self, overlooked: str = "") -> dict[str, Decimal]:
        entries = [*self.entries, *(self.stray if overlooked == CONTROL else self.late)]
        reversed_ = {entry.reverses for entry in entries}
        totals: dict[str, Decimal] = {}
        for entry in entries if overlooked == DUPLICATES else dict.fromkeys(entries):
            if overlooked == REVERSALS or not (entry.reverses or entry in reversed_):
                amount = self.printed(entry) if overlooked == UNITS else entry.amount
                totals[entry.key] = totals.get(entry.key, Decimal(0)) + amount
        return totals

    def printed(self, entry: StatementLine) -> Decimal:
        return entry.amount / self.units.factor if self.units and entry.converted else entry.amount


def draw_statement(
    builder: WorkflowBuilder, column: Column, figures: Mapping[str, Decimal], scale: Scale, dirt: Sequence[str]
) -> Statement:
    """Lines that come to these figures. Dirt falls on any record, so it does not mark those that are wrong."""
    rng, units = builder.rng, units_of(builder, column) if UNITS in dirt else None
    step, lines = scale.step, {key: [StatementLine(key, amount)] for key, amount in figures.items()}
    unused = rng.shuffled([key for key, amount in figures.items() if amount > 2 * unit_of(column)])

    def some(least: Decimal = Decimal(0)) -> list[str]:
        keys = [key for key in unused if figures[key] > least][: how_many(rng, len(figures), 0.5)]
        unused[:] = [key for key in unused if key not in keys]
        return keys

    for key in some(units.factor) if units else ():
        assert units is not None
        rest = figures[key] % units.factor
        lines[key] = [
            StatementLine(key, figures[key] - rest, converted=True),
            *([StatementLine(key, rest)] if rest else []),
        ]
    for key in some() if DUPLICATES in dirt else ():
        lines[key] *= 2
    for key in some() if dirt else ():  # equal parts, which look like a duplicate but for their numbers
        half = figures[key] / 2 // unit_of(column) * unit_of(column)
        lines[key] = [StatementLine(key, half), StatementLine(key, figures[key] - half)]
    for key in some() if REVERSALS in dirt else ():
        slip = StatementLine(key, figures[key] + scale.gap(rng, step, 9 * step))
        lines[key] += [slip, replace(slip, reverses=slip)]
    late = [lines.pop(key)[0] for key in some()] if CONTROL in dirt else []
    stray = [replace(entry, amount=entry.amount + scale.gap(rng, 3 * step, 9 * step)) for entry in late]
    if stray:  # a different number of lines, so that it can be told without adding up hundreds of figures
        stray = (
            stray[1:]
            if len(stray) > 1 and rng.chance(0.5)
            else [*stray, StatementLine(rng.choice(list(lines)), 4 * step)]
        )
    entries = rng.shuffled([entry for own in lines.values() for entry in own])
    for entry in [entry for entry in entries if entry.reverses]:
        entries.remove(entry)
        entries.insert(rng.between(entries.index(entry.reverses or entry) + 1, len(entries)), entry)
    return Statement(units, entries, late, stray)


def plant_statement(
    builder: WorkflowBuilder, records: Records, column: Column, statement: Statement, title: str, order: str
) -> str:
    """Plants it with its covering email, and gives a noun phrase for where it is. One line's note is the `order`."""
    rng, sender, day = builder.rng, builder.staff.draw(), builder.dates.working_days_ago(2, 4)
    first, units = rng.between(1000, 8000), statement.units
    numbers = {entry: first + at for at, entry in enumerate(dict.fromkeys(statement.entries))}
    for batch in (statement.late, statement.stray):
        numbers |= {entry: first + len(set(statement.entries)) + at for at, entry in enumerate(batch)}
    plain = [entry for entry in dict.fromkeys(statement.entries) if not entry.reverses]
    notes = {entry: builder.say("remark") for entry in rng.sample(plain, how_many(rng, len(plain)))}
    notes |= {rng.choice(plain): order} if order else {}

    def line(entry: StatementLine) -> Line:
        note = LABELS("reverses", number=f"L{numbers[entry.reverses]}") if entry.reverses else notes.get(entry)
        unit = [units.other if entry.converted else units.usual] if units else []
        return f"L{numbers[entry]}", entry.key, cell_of(statement.printed(entry)), *unit, note

    header = (
        LABELS("line"),
        records.key_heading,
        heading_of(column),
        *([LABELS("unit")] if units else []),
        LABELS("note"),
    )
    cover = builder.say("statement_cover")
    if statement.late:
        count, total = len({*statement.entries, *statement.late}), sum(statement.figures().values())
        cover += " " + LABELS("control", count=count, total=f"{total:f}")
    for batch in filter(None, rng.shuffled([statement.late, statement.stray])):
        typed = "\n".join(" | ".join(map(cell_text, one[:-1])) for one in (header, *map(line, batch)))
        email = Email(sender, builder.dates.working_days_ago(1), title, f"{builder.say('late_lines')}\n\n{typed}")
        builder.reads.add(builder.mailbox.add_received(email))
    return _deliver(builder, Email(sender, day, title, cover), (header, *map(line, statement.entries)))


def _deliver(builder: WorkflowBuilder, email: Email, rows: tuple[Line, ...]) -> str:
    """The rows go in an attachment, or in an online sheet that the email names."""
    title, forms = email.subject, ["xlsx", "csv", *["pdf"] * (len(rows) <= _MOST_PRINTED)]
    form = builder.rng.choice(forms + ["online"] * (len(str(rows)) < MOST_ONLINE))
    builder.apps.use("mail")
    if form == "online":
        app = builder.wording.called("online_sheets")
        where = builder.say("in_online_sheet", app=app, title=title, several=False)
        opened = builder.mailbox.add_received(email._replace(body=f"{email.body} {LABELS('see', where=where)}"))
        builder.reads.add([*opened, *builder.documents.add_sheet(title, email.day, rows)])
        builder.apps.use("online_sheets")
    else:
        path, (app, content) = builder.wording.file_name(title, form), _file(form, title, rows)
        (read,) = builder.documents.add_file(path, content)
        builder.reads.add([*builder.mailbox.add_received(email, [path]), *every_page(builder, app, read)])
        builder.apps.use(app)
    builder.features.add_tags(f"statement:{form}")
    return builder.say("statement_mail", sender=email.sender.name, title=title, app=builder.wording.called("mail"))


def _file(form: str, title: str, rows: tuple[Line, ...]) -> tuple[str, Content]:
    """The app that opens a file of this form, and its content."""
    if form == "pdf":
        return "pdf", Document((Heading(title, 0), Grid(tuple(tuple(map(cell_text, row)) for row in rows))))
    if form == "csv":
        return "filesystem", Text(csv_text(rows))
    return "spreadsheet", Workbook((Sheet(LABELS("sheet"), rows),))
