"""Draws a question about a concern, step by step, looking at the data as it goes."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime
from decimal import Decimal
from statistics import mean
from typing import Any, NamedTuple

from taskloom.compose.draft import Redraw
from taskloom.compose.workflow.analyses import figures
from taskloom.compose.workflow.analyses.periods import draw_period
from taskloom.compose.workflow.analyses.question import Question
from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.errors import TaskloomError
from taskloom.spec.concernschema import Concern, Detail
from taskloom.spec.types import Row
from taskloom.splits import normalise

_ROWS = (8, 10, 14)  # the longest table, by difficulty
_MOST_PICKED = 4


class AnalysisLink(NamedTuple):
    """Confines a second study to what the first one picked."""

    detail: Detail
    values: tuple[Any, ...]
    said: str


def frame(builder: WorkflowBuilder, concern: Concern, link: AnalysisLink | None) -> Question:
    question, angle = _scope(builder, concern, link)
    rows = _subjects(builder, question)
    names = {normalise(row.get("name") or "") for row in rows}
    question = replace(question, named=len(names) == len(rows) and "" not in names)
    room = builder.options.max_cells // (2 * (len(question.descriptions) + len(question.measures) + 3))
    limit = max(3, min(_ROWS[builder.level], room))
    if (concern.expected and not concern.expected.measure) or concern.rate:
        question = _plant(builder, question, rows, limit)
    elif len(rows) >= 5 and not link and (angle == "roster" or (concern.bands and len(rows) > limit)):
        listed = builder.rng.sample(rows, builder.rng.between(4, max(4, min(limit, len(rows) - 1))))
        question = replace(question, only=tuple(row["id"] for row in listed))
    if concern.bands:
        question = _bands(builder, question)
    elif angle == "cutoff":
        question = _cutoff(builder, question, limit)
    question = _size(builder, question, angle, limit)
    wanted = (0.7, 0.8, 0.9)[builder.level] if not question.referenced else (0, 0.1, 0.3)[builder.level]
    if question.subject and not (link or question.only) and builder.rng.chance(wanted):
        question = _skip(builder, question)
    return _pick(builder, question)


def _scope(builder: WorkflowBuilder, concern: Concern, link: AnalysisLink | None) -> tuple[Question, str]:
    rng, subjects = builder.rng, concern.by or (concern.row,)
    assert concern.actual is not None
    held = concern.expected and concern.expected.measure
    per = (concern.expected and concern.expected.per) or (concern.rate and concern.rate.per) or None
    bound = concern.actual.how == "is" or (held and held.how == "is") or (concern.rate and per)
    options = subjects[:1] if bound else subjects
    subject = rng.weighted(options, [len(options), *[1] * (len(options) - 1)])
    if link:
        subject = link.detail if link.detail in options else subjects[0]
    primary = subject is subjects[0]
    angle = _angle(builder, concern, primary) if not link else ""
    details = rng.sample(concern.show, rng.between(1, 1 + builder.level + (not concern.by))) if primary else []
    also = [measure for measure in concern.also if measure.how != "is" or (primary and angle != "trend")]
    also = rng.sample(also, rng.between(builder.level > 0, 1 + (builder.level > 1)))
    category = rng.choice(concern.within) if angle == "each" else per if primary else None
    shown = [one for one in concern.show if one in details and not (category and one.called == category.called)]
    if (
        link
        and link.detail is not subject
        and all(one.called != link.detail.called for one in (*shown, category) if one)
    ):
        shown.insert(0, link.detail)
    extra = [rng.choice(concern.maybe)] if concern.maybe and rng.chance((0.2, 0.5, 0.8)[builder.level]) else []
    question = Question(
        concern=concern,
        subject=None if angle == "trend" else subject,
        givens=builder.values.draw_givens(concern),
        filters=(*concern.where, *extra),
        details=() if angle == "trend" else tuple(shown),
        also=tuple(measure for measure in concern.also if measure in also),
        category=category,
        link=link.detail if link else None,
        linked=link.values if link else (),
        window={"share": "share", "previous": "previous", "trend": "previous"}.get(angle, ""),
    )
    if concern.when and (question.window == "previous" or rng.chance(0.4 if link else 0.95)):
        question = _period(builder, question)
    return (_topics(builder, question) if concern.topic else question), angle


def _angle(builder: WorkflowBuilder, concern: Concern, primary: bool) -> str:
    """What is asked of a measure that the concern holds against nothing."""
    assert concern.actual is not None
    if concern.expected or concern.rate or concern.bands or concern.topic:
        return ""
    adds_up = concern.actual.how in ("sum", "count")
    angles = {
        "top": 2,
        "cutoff": 3,
        "roster": 1.5,
        "each": 3 * bool(concern.within and primary),
        "share": 2 * adds_up,
        "previous": (0.5 + builder.level) * bool(adds_up and concern.when),
        "trend": 1 * bool(adds_up and concern.when and not (concern.owner or concern.act)),
    }
    possible = {angle: weight for angle, weight in angles.items() if weight}
    return builder.rng.weighted(list(possible), list(possible.values()))


def _period(builder: WorkflowBuilder, question: Question) -> Question:
    assert question.concern.when is not None
    scan = replace(question.scan(None), columns=(("day", question.concern.when.test),))
    days = [day for day in scan.column(builder.runner, "day") if day is not None]
    if not days:
        raise Redraw("too few rows")
    earliest, latest = _day(min(days)), _day(max(days))
    period = draw_period(earliest, latest, builder.dates.today, builder.rng, monthly=question.subject is None)
    if question.window == "previous" and (period is None or (question.subject and period.before().first < earliest)):
        raise Redraw("too few rows")
    dated = replace(question, period=period)
    if question.concern.by and question.measures["actual"].how in ("mean", "percent"):
        rows, groups = len(dated.scans[0].positions(builder.runner)), len(builder.runner.rows(dated.subjects))
        return dated if rows >= 3 * groups else question  # an average of one or two rows says nothing
    return dated


def _day(moment: date) -> date:
    return moment.date() if isinstance(moment, datetime) else moment


def _topics(builder: WorkflowBuilder, question: Question) -> Question:
    topic = question.concern.topic
    assert topic is not None
    tags = [row["tag"] for row in builder.runner.rows(question.subjects)]
    common = sorted(tag for tag in set(tags) if tag and tags.count(tag) >= 3)
    if not common:
        raise Redraw("too few rows")
    words = {
        tag: said
        for table, name in sorted(topic.reads)
        if name
        for tag, said in builder.domain.tables[table].columns[name].words.items()
    }
    chosen = builder.rng.sample(common, builder.level + 1)
    return replace(question, topics=tuple((tag, words.get(tag, tag.replace("_", " "))) for tag in chosen))


def _subjects(builder: WorkflowBuilder, question: Question) -> list[Row]:
    rows = builder.runner.rows(question.subjects)
    if len(rows) < 3:
        raise Redraw("too few rows")
    if len({row["id"] for row in rows}) < len(rows):
        assert question.subject is not None
        raise TaskloomError(
            f"{question.subject.value.place}: in the concern {question.concern.name}, a value under name, show, within "
            f"or per, or a measure with is, differs among the rows of one {question.subject.called}"
        )
    needed = ("id", *question.descriptions, *question.measures)
    if any(row[name] is None for row in rows for name in needed):
        raise Redraw("an empty value")
    return rows


def _plant(builder: WorkflowBuilder, question: Question, rows: Sequence[Row], limit: int) -> Question:
    concern, rng = question.concern, builder.rng
    assert concern.actual is not None
    groups: dict[Any, list[Decimal]] = {}
    usual: dict[Any, list[Decimal]] = {}
    for row in rows:
        groups.setdefault(row["category" if question.category else "id"], []).append(row["actual"])
    if question.category:  # a real list also has the categories that this question does not need
        wide = replace(question, link=None, period=None, filters=concern.where)
        for row in builder.runner.rows(wide.subjects):
            if row["category"] not in groups and row["category"] is not None and len(groups) < _ROWS[-1]:
                groups[row["category"]] = []
            if row["category"] in groups and row["actual"] is not None:
                usual.setdefault(row["category"], []).append(row["actual"])
        groups = {key: values or usual[key] for key, values in groups.items() if values or key in usual}
    most = _ROWS[-1] if question.category else limit
    keys = sorted(groups if len(groups) <= most else rng.sample(sorted(groups), rng.between(most - 3, most) or 1))
    stated = concern.rate or (concern.expected if question.primary else None)
    if stated and stated.between:
        low, high = stated.between
        step = stated.step or figures.step_for((high - low) / 4, figures.unit_of(concern.actual))
        values = [figures.between(low, high, step, rng) for _ in keys]
    else:
        values = figures.targets([groups[key] for key in keys], concern.actual, stated.step if stated else None, rng)
        if question.category:  # the faster service is promised the fewer days
            keys.sort(key=lambda key: mean(usual.get(key) or groups[key]))
            values.sort()
    return replace(question, planted=tuple(zip(keys, values, strict=True)))


def _values(builder: WorkflowBuilder, question: Question) -> list[Decimal]:
    return sorted(Decimal(row["actual"]) for row in builder.runner.rows(question.compared))


def _bands(builder: WorkflowBuilder, question: Question) -> Question:
    assert question.concern.actual is not None
    values, count = sorted(set(_values(builder, question))), len(question.concern.bands)
    even = (len(values) * (100 * band + builder.rng.between(-35, 35)) // (100 * count) for band in range(1, count))
    places = sorted({max(at, 1) for at in even if len(values) > 1})
    unit = figures.unit_of(question.concern.actual)
    cuts = tuple(cut for at in places if (cut := figures.boundary(values[at], values[at - 1], unit)) is not None)
    if len(cuts) < count - 1:
        raise Redraw("too few rows")
    return replace(question, cuts=cuts)


def _cutoff(builder: WorkflowBuilder, question: Question, limit: int) -> Question:
    assert question.concern.actual is not None
    values = _values(builder, question)[:: -1 if question.concern.high else 1]
    last = values[builder.rng.between(1, min(limit, len(values) - 1)) - 1 if len(values) > 3 else 1]
    beyond = [value for value in values[values.index(last) :] if value != last]
    cutoff = figures.boundary(last, beyond[0], figures.unit_of(question.concern.actual)) if beyond else None
    if cutoff is None:
        raise Redraw("nothing stands out")
    return replace(question, cutoff=cutoff, flagged_only=True)


def _size(builder: WorkflowBuilder, question: Question, angle: str, limit: int) -> Question:
    rows = builder.runner.rows(question.compared)
    if question.subject is None:
        return question
    if angle == "each" or len(question.topics) > 1:
        categories = len({row["category"] for row in rows})
        if not 2 <= categories <= limit:
            raise Redraw("too many rows")
        return replace(
            question,
            top=builder.rng.between(1 + bool(question.topics), max(1, min(3, limit // categories))),
            top_of_each=True,
        )
    if question.concern.expected and len(rows) > limit:
        question = replace(question, flagged_only=sum(row["flagged"] for row in rows) >= 3)
    count = len(builder.runner.rows(question.candidates))
    if count > limit or (count > 4 and (angle == "top" or question.topics)):
        return replace(question, top=builder.rng.between(max(3, min(5, count - 2, limit)), min(limit, count - 1, 10)))
    return question


def _skip(builder: WorkflowBuilder, question: Question) -> Question:
    table = [row["id"] for row in builder.runner.rows(question.table)]
    others = [row["id"] for row in builder.runner.rows(question.compared) if row["id"] not in table]
    if len(table) + len(others) < 6 or len(table) < 3:
        return question
    inside = builder.rng.sample(table, 1 + (len(table) > 5))
    outside = builder.rng.sample(others, min(builder.rng.between(1, 3), len(others) // 3))
    return replace(question, skip=tuple(sorted((*inside, *outside))))


def _pick(builder: WorkflowBuilder, question: Question) -> Question:
    rows = builder.runner.rows(question.table)
    if len(rows) < 2:
        raise Redraw("too few rows")
    if question.subject is None:
        return replace(question, picks="peak")
    if question.flag:
        everyone = [row["flagged"] for row in builder.runner.rows(question.compared)]
        if not any(everyone) or (all(everyone) and not question.link):
            raise Redraw("nothing stands out")
        if sum(row["flagged"] for row in rows) <= _MOST_PICKED:
            return replace(question, picks="all" if question.flagged_only else "flagged")
    if question.top_of_each and len({row["category"] for row in rows}) <= _MOST_PICKED and question.top > 1:
        return replace(question, picks="leaders")
    if question.top_of_each:
        return replace(question, picks="peak")
    count = min(builder.rng.between(2, 3), len(rows) - 1)
    return replace(question, picks="first" if count > 1 else "peak", pick_count=count)
