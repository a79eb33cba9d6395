"""The headings and definitions of a table's columns, and of the figures about all its subjects."""

from dataclasses import replace

from taskloom.compose.workflow.analyses.analysis import LABELS, Blanks, ResultColumn, heading, quantity, shown
from taskloom.compose.workflow.analyses.comparisons import statuses
from taskloom.compose.workflow.analyses.question import Question
from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.spec.concernschema import Detail, Measure
from taskloom.spec.types import INT, TEXT, Type
from taskloom.wording import grammar


def identity(builder: WorkflowBuilder, subject: Detail, named: bool, blanks: Blanks) -> list[ResultColumn]:
    """The columns that say which subject a row is about."""
    kind = subject.value.type
    name = ResultColumn("name", heading(subject.called), TEXT, LABELS("by", name=subject.named_by))
    if named:
        return [name]
    if kind.kind == "ref":
        key = ResultColumn("id", heading(LABELS("key", noun=subject.called, key=_key_label(builder, kind))), TEXT)
    else:
        key = ResultColumn("id", name.heading, kind, subject.means.render(blanks) if subject.means else "")
        name = replace(name, heading=heading(LABELS("name")))
    return [key, name] if subject.name else [key]


def detail_column(builder: WorkflowBuilder, name: str, detail: Detail, blanks: Blanks) -> ResultColumn:
    means, kind = [detail.means.render(blanks)] if detail.means else [], detail.value.type
    if detail.name or kind.kind == "ref":
        means.append(LABELS("by", name=detail.named_by if detail.name else _key_label(builder, kind)))
        kind = TEXT
    elif kind.kind == "datetime":
        means.append(LABELS("date_and_time"))
    return ResultColumn(name, heading(detail.called), kind, ", ".join(means))


def _key_label(builder: WorkflowBuilder, ref: Type) -> str:
    table = builder.domain.tables[ref.table]
    return table.columns[table.key].label


def _definition(builder: WorkflowBuilder, question: Question, measure: Measure, blanks: Blanks) -> str:
    if measure.means:
        return measure.means.render(blanks)
    if measure.how == "is":
        own = measure.of.removeprefix(grammar.possessive(question.noun) + " ")
        return "" if own == measure.called else LABELS("own_value", noun=question.noun, column=own)
    of = measure.of if measure.how == "distinct" else quantity(measure.of, measure.value.type)
    row = question.concern.row.called
    return builder.say(f"means_{measure.how}", of=of, row=row, rows=grammar.plural(row))


def table_columns(builder: WorkflowBuilder, question: Question, blanks: Blanks) -> dict[str, ResultColumn]:
    """The table's columns in order, by name."""
    concern = question.concern
    if question.subject:
        columns = identity(builder, question.subject, question.named, blanks)
    else:
        columns = [ResultColumn("id", heading(question.noun), TEXT, builder.say("means_month"))]
    for at, detail in enumerate(question.details):
        column = detail_column(builder, f"detail{at}", detail, blanks)
        undated = concern.by and question.period and column.type.numeric and not column.means
        columns.append(replace(column, means=builder.say("means_current")) if undated else column)  # not the period's
    if question.category:
        columns.append(detail_column(builder, "category", question.category, blanks))
    elif len(question.topics) > 1:
        columns.append(ResultColumn("category", heading(LABELS("topic")), TEXT, builder.say("means_topic")))
    for name, measure in question.measures.items():
        means = _definition(builder, question, measure, blanks)
        means = LABELS("percentage", means=means) if measure.how == "percent" else means
        columns.append(ResultColumn(name, heading(measure.called), measure.type, means))
    by_name = {column.name: column for column in columns}
    said = _comparison_words(question, by_name["actual"])
    for name, type_, bank, called in question.comparison.columns:
        before = list(by_name.values())  # each is worked out from the measure and the column before it
        called = called or LABELS(name, measure=question.actual.called, headings=[one.heading for one in before])
        means = builder.say(bank, other=before[-1].called, rate=before[-1].called, **said) if bank else ""
        by_name[name] = ResultColumn(name, heading(called), type_, means)
    return by_name


def _comparison_words(question: Question, actual: ResultColumn) -> Blanks:
    """What the phrases that define a comparison's columns can mention."""
    concern, (flagged, otherwise) = question.concern, statuses(question)
    return {
        "actual": actual.called,
        "figure": actual.figure,
        "nouns": grammar.plural(question.noun),
        "cut": bool(question.top),
        "percent": bool(concern.rate and concern.rate.percent),
        "flagged": flagged,
        "otherwise": otherwise,
        "side": LABELS("side", high=concern.high),
        "sign": LABELS("sign", high=concern.high),
        "lowest": concern.bands[0] if concern.bands else "",
    }


def scalar_columns(builder: WorkflowBuilder, question: Question, summed: ResultColumn) -> tuple[ResultColumn, ...]:
    """Two or three figures about all subjects that count."""
    if question.topics:
        return ()
    concern, types = question.concern, {"subjects": INT, "extreme": summed.type}
    exact = [row[summed.name] for row in builder.runner.rows(question.uncut)]
    adds_up = question.actual.how in ("sum", "count") or (summed.type.kind == "money" and not concern.by)
    rounds_alike = shown(sum(exact), summed.type) == sum(shown(value, summed.type) for value in exact)  # first or last
    if (adds_up or concern.rate) and rounds_alike:
        types["total"] = summed.type
    if question.comparison.mark:
        types["standing_out"] = INT
    kept = builder.rng.sample(list(types), builder.rng.between(2, 3))
    called = concern.rate.gives if concern.rate else question.actual.called
    said = {"question": question, "concern": concern, "called": called, "figure": summed.figure}
    return tuple(ResultColumn(name, heading(LABELS(name, **said)), types[name]) for name in types if name in kept)
