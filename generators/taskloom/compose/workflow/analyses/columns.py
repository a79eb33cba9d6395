"""The columns and the named scalars of a measured study."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from typing import Any

from taskloom.compose.workflow.analyses import words
from taskloom.compose.workflow.analyses.analysis import ResultColumn, heading
from taskloom.compose.workflow.analyses.question import Question
from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.spec.types import INT, TEXT, Type
from taskloom.wording import grammar


def column_types(question: Question) -> dict[str, Type]:
    """The table's columns in order, which is all that is needed to tell two answers apart."""
    concern, described = question.concern, question.descriptions
    types = {name: expr.type for name, expr in described.items() if name != "id" or not question.named} or {"id": TEXT}
    types |= {"category": TEXT} if len(question.topics) > 1 else {}
    measures = question.measures
    types |= {name: measure.type for name, measure in measures.items() if name.startswith("also")}
    actual = types["actual"] = measures["actual"].type
    planted = _wide_enough([value for _, value in question.planted])
    if question.window:
        types |= (
            {"share": Type("decimal", places=1)}
            if question.window == "share"
            else {"previous": actual, "change": actual}
        )
    if concern.rate:
        types |= {"rate": planted, "amount": Type("decimal")}
    if concern.expected:
        expected = concern.expected.measure.type if concern.expected.measure else max(actual, planted, key=_places)
        types |= {"expected": expected, "gap": max(actual, expected, key=_places), "status": TEXT}
    return types | ({"band": TEXT} if question.cuts else {})


def _places(type_: Type) -> int:
    return 0 if type_.kind == "int" else type_.places


def _wide_enough(values: Sequence[Decimal]) -> Type:
    places = max((-int(value.normalize().as_tuple().exponent) for value in values), default=0)
    return Type("decimal", places=places) if places > 0 else INT


def table_columns(builder: WorkflowBuilder, question: Question, blanks: Mapping[str, Any]) -> tuple[ResultColumn, ...]:
    concern, types, noun = question.concern, column_types(question), question.concern.row.called
    if question.subject:
        columns = words.identity(builder, question.subject, question.named, blanks)
    else:
        columns = [ResultColumn("id", "Month", TEXT, builder.say("means_month"))]
    for at, one in enumerate(question.details):
        column = words.detail_column(builder, f"detail{at}", one, blanks)
        undated = concern.by and question.period and column.type.numeric and not column.means
        columns.append(replace(column, means=builder.say("means_current")) if undated else column)  # not the period's
    if question.category:
        columns.append(words.detail_column(builder, "category", question.category, blanks))
    elif "category" in types:
        columns.append(ResultColumn("category", "Topic", TEXT, builder.say("means_topic")))
    columns += [
        words.measure_column(builder, name, one, noun, question.noun, blanks) for name, one in question.measures.items()
    ]
    by_name = {column.name: column for column in columns}
    actual = by_name["actual"].called

    def add(name: str, called: str, bank: str = "", **values: Any) -> str:
        by_name[name] = ResultColumn(
            name, heading(called), types[name], builder.say(bank, actual=actual, **values) if bank else ""
        )
        return by_name[name].called

    if question.window == "share":
        add(
            "share",
            "share",
            "means_share",
            cut=bool(question.top),
            nouns=grammar.plural(question.noun),
        )
    elif question.window:
        previous = add(
            "previous",
            f"previous {question.measures['actual'].called}",
            "means_previous" if question.subject else "means_month_before",
        )
        add("change", "change", "means_difference", other=previous)
    if concern.rate:
        rate = add("rate", concern.rate.called, "means_percent_rate" if concern.rate.percent else "")
        add("amount", concern.rate.gives, "means_amount", rate=rate, percent=concern.rate.percent)
    if concern.expected:
        expected = by_name["expected"].called if concern.expected.measure else add("expected", concern.expected.called)
        add("gap", "gap", "means_difference", other=expected)
        flagged, other = question.statuses
        taken = any(column.heading == "Status" for column in by_name.values())
        add(
            "status",
            "verdict" if taken else "status",
            "means_status",
            flagged=flagged,
            otherwise=other,
            side="above" if concern.high else "below",
            sign="positive" if concern.high else "negative",
        )
    if question.cuts:
        add("band", "band", "means_band", lowest=concern.bands[0], figure=by_name["actual"].figure)
    return tuple(by_name[name] for name in types)


def scalar_columns(
    builder: WorkflowBuilder, question: Question, columns: Sequence[ResultColumn]
) -> tuple[ResultColumn, ...]:
    """Two or three figures about all subjects that count."""
    concern, rows = question.concern, builder.runner.rows(question.compared)
    summed = next(column for column in columns if column.name == ("amount" if concern.rate else "actual"))
    called = concern.rate.gives if concern.rate else question.measures["actual"].called
    nouns = grammar.plural(question.noun)
    end = "highest" if concern.high else "lowest"
    options = [
        ResultColumn("subjects", f"{heading(nouns)} covered", INT),
        ResultColumn(
            end, heading(f"{end} {summed.figure}{f' for any {question.noun}' if concern.by else ''}"), summed.type
        ),
    ]
    exact = [row[summed.name] for row in rows]
    adds_up = (
        concern.rate
        or question.measures["actual"].how in ("sum", "count")
        or (summed.type.kind == "money" and not concern.by)
    )
    if adds_up and summed.shown(sum(exact)) == sum(map(summed.shown, exact)):  # rounding first or last gives the same
        options.append(
            ResultColumn(
                "total",
                heading(f"{called} for all {nouns}" if called.startswith("total") else f"total {called}"),
                summed.type,
            )
        )
    if concern.expected:
        options.append(ResultColumn("standing_out", f"{heading(nouns)} marked {question.statuses[0]}", INT))
    elif question.cuts:
        options.append(
            ResultColumn("standing_out", f"{heading(nouns)} rated {concern.bands[-1 if concern.high else 0]}", INT)
        )
    if question.topics:
        return ()
    kept = builder.rng.sample(options, builder.rng.between(2, 3))
    return tuple(option for option in options if option in kept)
