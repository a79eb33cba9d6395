"""Words that every kind of study needs: its rows, its period, its columns and their rounding."""

from collections.abc import Mapping, Sequence
from datetime import timedelta
from typing import Any

from taskloom.compose.workflow.analyses.analysis import Analysis, ResultColumn, heading, quantity
from taskloom.compose.workflow.analyses.periods import Period
from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.spec.concernschema import Concern, Detail, Measure
from taskloom.spec.types import TEXT, Row
from taskloom.wording import grammar

_RELATIVE = ("that", "whose", "which", "who", "where")
_PARAGRAPH = 65  # words
_QUARTERS = ("first", "second", "third", "fourth")


def sentences(*parts: str) -> str:
    return " ".join(grammar.capital(part.strip()) for part in parts if part.strip())


def paragraphs(*passages: str) -> str:
    """Passages run on from one another until a paragraph is full."""
    found: list[str] = []
    for passage in filter(None, passages):
        fits = found and len(f"{found[-1]} {passage}".split()) <= _PARAGRAPH
        found.append(sentences(found.pop() if fits else "", passage))
    return "\n\n".join(found)


def motive(builder: WorkflowBuilder, concern: Concern, blanks: Mapping[str, Any]) -> str:
    if concern.why is None:
        return builder.say("generic_why", topic=concern.title.lower())
    return builder.voice.say(concern.why, **blanks)


def rows_phrase(noun: str, clauses: Sequence[str]) -> str:
    """For example "the orders placed in March that were paid and whose total is above 50"."""
    return " ".join(["the", grammar.plural(noun), *conditions(clauses)])


def conditions(clauses: Sequence[str]) -> list[str]:
    """The clauses as two lists at most: those such as "in March", then those such as "that were paid"."""
    relative = [clause for clause in clauses if clause.split(" ", 1)[0] in _RELATIVE]
    plain = [clause for clause in clauses if clause not in relative]
    if all(clause.startswith("that ") and " that " not in clause for clause in relative):
        relative[1:] = [clause.removeprefix("that ") for clause in relative[1:]]
    return [grammar.listed(some) for some in (plain, relative) if some]


def period_phrase(builder: WorkflowBuilder, period: Period, *, relative: bool = True) -> str:
    first, last = period.first, period.last
    month, final = (f"{grammar.MONTHS[day.month - 1]} {day.year}" for day in (first, last))
    latest = (last + timedelta(days=1)) == builder.dates.today.replace(day=1)
    if relative and latest and period.kind in ("month", "months") and builder.level and builder.rng.chance(0.4):
        months = "month" if period.months == 1 else grammar.counted(period.months, "month")
        return builder.say(
            "last_months", months=months.replace("month", "full calendar month"), today=builder.dates.today
        )
    match period.kind:
        case "month":
            return f"in {month}"
        case "year":
            return f"in {first.year}"
        case "quarter":
            return builder.say(
                "in_quarter",
                nth=_QUARTERS[first.month // 3],
                number=first.month // 3 + 1,
                year=first.year,
                first=month.split()[0],
                last=final.split()[0],
            )
    start = grammar.spoken(first).removesuffix(f" {last.year}")
    return builder.say("between_days", first=start, last=last)


def identity(builder: WorkflowBuilder, subject: Detail, named: bool, blanks: Mapping[str, Any]) -> list[ResultColumn]:
    """The columns that say which subject a row is about."""
    if named:
        return [ResultColumn("name", heading(subject.called), TEXT, f"by {subject.named_by}")]
    kind = subject.value.type
    name = [ResultColumn("name", heading(subject.called), TEXT, f"by {subject.named_by}")] if subject.name else []
    if kind.kind != "ref":
        own = ResultColumn("id", heading(subject.called), kind, subject.means.render(blanks) if subject.means else "")
        return [own, *([ResultColumn("name", "Name", TEXT, f"by {subject.named_by}")] if name else [])]
    table = builder.domain.tables[kind.table]
    label = table.columns[table.key].label
    plain = " " in label or len(label) > 6 or label in ("sku", "isbn")
    key = heading(
        label if plain and label != subject.called else f"{subject.called} {label if label != subject.called else 'id'}"
    )
    return [ResultColumn("id", key, TEXT), *name]


def detail_column(builder: WorkflowBuilder, name: str, detail: Detail, blanks: Mapping[str, Any]) -> ResultColumn:
    means, kind = [detail.means.render(blanks)] if detail.means else [], detail.value.type
    if detail.name:
        means, kind = [*means, f"by {detail.named_by}"], TEXT
    elif kind.kind == "ref":
        table = builder.domain.tables[kind.table]
        means, kind = [*means, f"by {table.columns[table.key].label}"], TEXT
    elif kind.kind == "datetime":
        means.append("date and time")
    return ResultColumn(name, heading(detail.called), kind, ", ".join(means))


def measure_column(
    builder: WorkflowBuilder, name: str, measure: Measure, noun: str, subject: str, blanks: Mapping[str, Any]
) -> ResultColumn:
    if measure.means:
        means = measure.means.render(blanks)
    elif measure.how == "is":
        own = measure.of.removeprefix(f"{subject}'s ")
        means = "" if own == measure.called else f"the {subject}'s {own}"
    else:
        of = quantity(measure.of, measure.value.type) if measure.how != "distinct" else measure.of
        means = builder.say(f"means_{measure.how}", of=of, row=noun, rows=grammar.plural(noun))
    if measure.how == "percent":
        means += " (written as 25, not 0.25)"
    return ResultColumn(name, heading(measure.called), measure.type, means)


def rounding(builder: WorkflowBuilder, columns: Sequence[ResultColumn], rows: Sequence[Row]) -> str:
    """A sentence on the columns whose exact values have more places than are written down."""
    by_places: dict[int, list[str]] = {}
    for column in columns:
        if any(column.shown(row[column.name]) != row[column.name] for row in rows):
            by_places.setdefault(column.places, []).append(f"the {column.called}")
    rules = []
    for places, names in sorted(by_places.items(), reverse=True):
        unit = grammar.counted(places, "decimal place") if places else "the nearest whole number"
        rules.append(f"{grammar.listed(names)} to {unit}")
    return builder.say("rounding", rules=", and ".join(rules)) if rules else ""


def layout(builder: WorkflowBuilder, analysis: Analysis, *, templated: bool) -> str:
    """The table's columns and order. A template has the headings, so only definitions are left."""
    columns = [column for column in analysis.columns if column.means or not templated]
    name = analysis.table.removeprefix("the ")
    said = {"table": grammar.article(name.lstrip('"')).split()[0] + " " + name, "row": analysis.said.row}
    if not columns:
        return sentences(builder.say("layout_unexplained", **said), analysis.said.order)
    opening = builder.say("layout_of_template" if templated else "layout", **said)
    lengths = [len(column.means) for column in columns]
    compound = any(" and " in column.heading for column in columns)
    if (
        templated
        or compound
        or max(lengths) > 45
        or sum(lengths) > 70
        or (len(columns) > 4 and builder.rng.chance(0.5))
    ):
        lines = (f"- {column.heading}{': ' + column.means if column.means else ''}" for column in columns)
        return "\n".join([opening, "", *lines, "", analysis.said.order])
    listed = grammar.listed(f"{column.heading}{f' ({column.means})' if column.means else ''}" for column in columns)
    return paragraphs(f"{opening} {listed}.", analysis.said.order)
