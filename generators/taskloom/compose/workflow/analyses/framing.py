"""Draws a question about a concern, step by step, looking at the data as it goes."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from decimal import Decimal
from statistics import mean
from typing import Any

from taskloom.compose.draft import Redraw
from taskloom.compose.workflow.analyses import figures
from taskloom.compose.workflow.analyses.analysis import AnalysisLink, are_named, subjects_of
from taskloom.compose.workflow.analyses.periods import draw_period
from taskloom.compose.workflow.analyses.question import Question
from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.errors import TaskloomError
from taskloom.spec.concernschema import Concern
from taskloom.spec.types import Row

_ROWS = (8, 10, 14)  # the longest table, by difficulty
_MOST_PICKED = 4
_WINDOWS = {"share": "share", "previous": "previous", "trend": "previous"}  # by angle


def frame(builder: WorkflowBuilder, concern: Concern, link: AnalysisLink | None) -> Question:
    """A question that has not been vetted yet. Raises Redraw if the data does not suit what was drawn."""
    rng = builder.rng
    question, angle = _outline(builder, concern, link)
    if concern.when and (question.window == "previous" or rng.chance(0.4 if link else 0.95)):
        question = _period(builder, question)
    if concern.topic:
        question = _topics(builder, question)
    rows = _subjects(builder, question)
    question = replace(question, named=are_named(rows))
    room = builder.options.max_cells // (2 * (len(question.descriptions) + len(question.measures) + 3))
    limit = max(3, min(_ROWS[builder.level], room))
    if (concern.expected and not concern.expected.measure) or concern.rate:
        question = _plant(builder, question, rows, limit)
    elif len(rows) >= 5 and not link and (angle == "roster" or (concern.bands and len(rows) > limit)):
        listed = rng.sample(rows, rng.between(4, max(4, min(limit, len(rows) - 1))))
        question = replace(question, only=tuple(row["id"] for row in listed))
    if concern.bands:
        question = _bands(builder, question)
    elif angle == "cutoff":
        question = _cutoff(builder, question, limit)
    if question.subject:
        question = _size(builder, question, angle, limit)
    excluding = ((0, 0.1, 0.3) if question.referenced else (0.7, 0.8, 0.9))[builder.level]
    if question.subject and not (link or question.only) and rng.chance(excluding):
        question = _skip(builder, question)
    return _pick(builder, question)


def _outline(builder: WorkflowBuilder, concern: Concern, link: AnalysisLink | None) -> tuple[Question, str]:
    """The subject, the columns, the filters and the angle, none of which depend on the data."""
    rng, level, subjects = builder.rng, builder.level, subjects_of(concern)
    per = held.per if (held := concern.expected or concern.rate) else None
    measures = (concern.actual, concern.expected and concern.expected.measure)
    bound = any(measure and measure.how == "is" for measure in measures) or (concern.rate and per)
    options = subjects[:1] if bound else subjects  # such values describe the first grouping
    subject = rng.weighted(options, [len(options), *[1] * (len(options) - 1)])
    if link:
        subject = link.detail if link.detail in options else subjects[0]
    primary = subject is subjects[0]
    angle = "" if link or held or concern.bands or concern.topic else _angle(builder, concern, primary)
    details = rng.sample(concern.show, rng.between(1, 1 + level + (not concern.by))) if primary else []
    also = [measure for measure in concern.also if measure.how != "is" or (primary and angle != "trend")]
    also = rng.sample(also, rng.between(level > 0, 1 + (level > 1)))
    category = rng.choice(concern.within) if angle == "each" else per if primary else None
    shown = [one for one in concern.show if one in details and not (category and one.called == category.called)]
    if link and link.detail.called not in (one.called for one in (subject, category, *shown) if one):
        shown.insert(0, link.detail)
    extra = [rng.choice(concern.maybe)] if concern.maybe and rng.chance((0.2, 0.5, 0.8)[level]) else []
    question = Question(
        concern=concern,
        subject=None if angle == "trend" else subject,
        givens=builder.values.draw_givens(concern),
        filters=(*concern.where, *extra),
        details=() if angle == "trend" else tuple(shown),
        also=tuple(measure for measure in concern.also if measure in also),
        category=category,
        link=link,
        window=_WINDOWS.get(angle, ""),
    )
    return question, angle


def _angle(builder: WorkflowBuilder, concern: Concern, primary: bool) -> str:
    """What is asked of a measure that the concern holds against nothing."""
    assert concern.actual is not None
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
    return builder.rng.weighted(list(angles), list(angles.values()))


def _period(builder: WorkflowBuilder, question: Question) -> Question:
    assert question.concern.when is not None
    moment = question.concern.when.test
    days = question.scan().selection(builder.runner).distinct(moment, question.givens) - {None}
    if not days:
        raise Redraw("too few rows")
    earliest, latest = (date.fromordinal(day.toordinal()) for day in (min(days), max(days)))  # without any time
    period = draw_period(earliest, latest, builder.dates.today, builder.rng, monthly=question.subject is None)
    if question.window == "previous" and (period is None or (question.subject and period.before().first < earliest)):
        raise Redraw("too few rows")
    dated = replace(question, period=period)
    if question.concern.by and question.actual.how in ("mean", "percent"):
        rows, groups = len(dated.scans[0].selection(builder.runner)), len(builder.runner.rows(dated.subjects))
        return dated if rows >= 3 * groups else question  # an average of one or two rows says nothing
    return dated


def _topics(builder: WorkflowBuilder, question: Question) -> Question:
    topic = question.concern.topic
    assert topic is not None
    tags = [row["tag"] for row in builder.runner.rows(question.subjects)]
    common = sorted(tag for tag in set(tags) if tag and tags.count(tag) >= 3)
    if not common:
        raise Redraw("too few rows")
    columns = (builder.domain.tables[table].columns[name] for table, name in sorted(topic.reads) if name)
    words = {tag: said for column in columns for tag, said in column.words.items()}
    chosen = builder.rng.sample(common, builder.level + 1)
    return replace(question, topics=tuple((tag, words.get(tag, tag.replace("_", " "))) for tag in chosen))


def _subjects(builder: WorkflowBuilder, question: Question) -> list[Row]:
    """The subjects in scope. There have to be a few, each with one whole row."""
    rows = builder.runner.rows(question.subjects)
    if len(rows) < 3:
        raise Redraw("too few rows")
    if len({row["id"] for row in rows}) < len(rows):
        raise TaskloomError(
            f"{question.descriptions['id'].place}: in the concern {question.concern.name}, a value under name, "
            f"show, within or per, or a measure with is, differs among the rows of one {question.noun}"
        )
    needed = ("id", *question.descriptions, *question.measures)
    if any(row[name] is None for row in rows for name in needed):
        raise Redraw("an empty value")
    return rows


def _plant(builder: WorkflowBuilder, question: Question, rows: Sequence[Row], limit: int) -> Question:
    """Draws an expected value or a rate for each subject or category, or for some if there are many."""
    concern, rng, stated = question.concern, builder.rng, question.stated_range
    groups = usual = _by_basis(question, rows)
    most = _ROWS[-1] if question.category else limit
    if question.category:  # a real list also has the categories that this question does not need
        wide = replace(question, link=None, period=None, filters=concern.where)
        usual = groups | _by_basis(question, builder.runner.rows(wide.subjects))
        groups |= {key: usual[key] for key in list(usual)[len(groups) : most]}
    keys = sorted(groups if len(groups) <= most else rng.sample(sorted(groups), rng.between(most - 3, most) or 1))
    if stated and stated.between:
        low, high = stated.between
        step = stated.step or figures.step_for((high - low) / 4, figures.unit_of(question.actual))
        values = [figures.between(low, high, step, rng) for _ in keys]
    else:
        values = figures.targets([groups[key] for key in keys], question.actual, stated.step if stated else None, rng)
        if question.category:  # the faster service is promised the fewer days
            keys.sort(key=lambda key: mean(usual[key]))
            values.sort()
    return replace(question, planted=tuple(zip(keys, values, strict=True)))


def _by_basis(question: Question, rows: Sequence[Row]) -> dict[Any, list[Decimal]]:
    groups: dict[Any, list[Decimal]] = {}
    for row in rows:
        if row[question.basis] is not None and row["actual"] is not None:
            groups.setdefault(row[question.basis], []).append(row["actual"])
    return groups


def _values(builder: WorkflowBuilder, question: Question) -> list[Decimal]:
    return sorted(Decimal(row["actual"]) for row in builder.runner.rows(question.uncut))


def _bands(builder: WorkflowBuilder, question: Question) -> Question:
    """Draws round boundaries that put about as many subjects in each band."""
    values, count = sorted(set(_values(builder, question))), len(question.concern.bands)
    even = (len(values) * (100 * band + builder.rng.between(-35, 35)) // (100 * count) for band in range(1, count))
    places = sorted({max(at, 1) for at in even if len(values) > 1})
    unit = figures.unit_of(question.actual)
    cuts = tuple(cut for at in places if (cut := figures.boundary(values[at], values[at - 1], unit)) is not None)
    if len(cuts) < count - 1:
        raise Redraw("too few rows")
    return replace(question, cuts=cuts)


def _cutoff(builder: WorkflowBuilder, question: Question, limit: int) -> Question:
    """Draws a round figure that only the first few subjects reach."""
    values = _values(builder, question)[:: -1 if question.concern.high else 1]
    last = values[builder.rng.between(1, min(limit, len(values) - 1)) - 1 if len(values) > 3 else 1]
    beyond = [value for value in values[values.index(last) :] if value != last]
    cutoff = figures.boundary(last, beyond[0], figures.unit_of(question.actual)) if beyond else None
    if cutoff is None:
        raise Redraw("nothing stands out")
    return replace(question, cutoff=cutoff, flagged_only=True)


def _size(builder: WorkflowBuilder, question: Question, angle: str, limit: int) -> Question:
    """Cuts a table that would be too long: to the rows that stand out, or to the top few."""
    rows = builder.runner.rows(question.uncut)
    if angle == "each" or len(question.topics) > 1:
        categories = len({row["category"] for row in rows})
        if not 2 <= categories <= limit:
            raise Redraw("too many rows")
        top = builder.rng.between(1 + bool(question.topics), max(1, min(3, limit // categories)))
        return replace(question, top=top, top_of_each=True)
    if question.concern.expected and len(rows) > limit:
        question = replace(question, flagged_only=sum(row["flagged"] for row in rows) >= 3)
    count = sum(row["flagged"] for row in rows) if question.flagged_only else len(rows)
    if count > limit or (count > 4 and (angle == "top" or question.topics)):
        return replace(question, top=builder.rng.between(max(3, min(5, count - 2, limit)), min(limit, count - 1, 10)))
    return question


def _skip(builder: WorkflowBuilder, question: Question) -> Question:
    """Draws a list of exclusions, of which at least one would have been in the table."""
    table = [row["id"] for row in builder.runner.rows(question.table)]
    others = [row["id"] for row in builder.runner.rows(question.uncut) if row["id"] not in table]
    if len(table) + len(others) < 6 or len(table) < 3:
        return question
    inside = builder.rng.sample(table, 1 + (len(table) > 5))
    outside = builder.rng.sample(others, min(builder.rng.between(1, 3), len(others) // 3))
    return replace(question, skip=tuple(sorted((*inside, *outside))))


def _pick(builder: WorkflowBuilder, question: Question) -> Question:
    """Decides which rows the follow-ups act on."""
    rows = builder.runner.rows(question.table)
    if len(rows) < 2:
        raise Redraw("too few rows")
    if question.subject is None:
        return replace(question, picks="peak")
    if question.comparison.flag:
        everyone = [row["flagged"] for row in builder.runner.rows(question.uncut)]
        if not any(everyone) or (all(everyone) and not question.link):
            raise Redraw("nothing stands out")
        if sum(row["flagged"] for row in rows) <= _MOST_PICKED:
            return replace(question, picks="all" if question.flagged_only else "flagged")
    if question.top_of_each:
        few = len({row["category"] for row in rows}) <= _MOST_PICKED
        return replace(question, picks="leaders" if few and question.top > 1 else "peak")
    count = min(builder.rng.between(2, 3), len(rows) - 1)
    return replace(question, picks="first" if count > 1 else "peak", pick_count=count)
