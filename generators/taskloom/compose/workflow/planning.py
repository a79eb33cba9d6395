"""Decides what a task consists of: one or two analyses, their reports and their follow-ups."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from taskloom.compose import Redraw
from taskloom.compose.workflow.analyses.analysis import Analysis, AnalysisLink
from taskloom.compose.workflow.analyses.chosen import chosen
from taskloom.compose.workflow.analyses.measured import measured
from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.compose.workflow.sinks import LABELS, SINKS, Deliverable, Purpose, Sink, SinkContext
from taskloom.compose.workflow.sources import DataAccess
from taskloom.spec.concernschema import Concern

FEWEST_APPS = 4
_APPS = ((4, 5), (5, 7), (6, 8))  # by difficulty, as are the next two
_FOLLOW_UP_COUNTS = ((1, 2), (2, 3), (2, 4))
_CHAINED = (0, 0.2, 0.55)
_REPORTS = [sink for sink in SINKS if sink.purpose is Purpose.REPORT]
_FOLLOW_UPS = [sink for sink in SINKS if sink.purpose is not Purpose.REPORT]
_COPIES = [
    replace(sink, weight=sink.weight / 4, purpose=Purpose.COPY) for sink in _REPORTS if "terminal" not in sink.apps
]


def draw_analyses(builder: WorkflowBuilder, access: DataAccess, concern: Concern) -> tuple[Analysis, ...]:
    """An analysis of the concern, and perhaps one of another concern, confined to the first's findings if it can be."""
    rng, others = builder.rng, []
    if rng.chance(_CHAINED[builder.level]):
        concerns = builder.domain.concerns.values()
        others = rng.shuffled([one for one in concerns if one.title != concern.title and not (one.choice or one.topic)])
    reports = {one.title for one in (concern, *others)}
    alone = chosen(builder, access, concern) if concern.choice else measured(builder, access, concern, None, reports)
    first = _named(alone)
    links = [(one, link) for one in others if (link := _link(first, one))]
    unlinked = [(one, None) for one in rng.sample(others, rng.chance(0.4))]
    builder.reads.claim(concern.name)
    for other, link in (*links[:2], *unlinked) if builder.apps.has_room(spare=3) else ():
        with suppress(Redraw):
            second = _named(measured(builder, access, other, link, reports))
            builder.reads.claim(other.name)
            if link:
                builder.features.add_tags("dependent")
            return first, second
    return (alone,)


def _named(analysis: Analysis) -> Analysis:
    """A brief with two tables calls each by its title."""
    return replace(analysis, table=LABELS("named_table", title=analysis.title))


def _link(first: Analysis, other: Concern) -> AnalysisLink | None:
    """A detail of another concern that takes the same values as the first analysis's subject."""
    subject, picked = first.subject or (first.concern.choice and first.concern.row), first.answer.picked
    if not subject or len(picked) < 2:
        return None
    kind = subject.value.type
    for detail in (*(other.by or [other.row]), *other.within, *other.show):
        if detail.value.type == kind and (kind.kind == "ref" or (kind.values and detail.called == subject.called)):
            return AnalysisLink(detail, tuple(row["id"] for row in picked), first.picked.all)
    return None


def draw_deliverables(builder: WorkflowBuilder, access: DataAccess, analyses: Sequence[Analysis]) -> list[Deliverable]:
    """A report for each analysis, then follow-ups until the task is as large as its difficulty asks."""
    drawn: dict[Deliverable, Sink] = {}

    def add(sinks: Sequence[Sink], about: Sequence[Analysis], *, new_app: bool = False) -> bool:
        """Draws one of the sinks, if any suits. No two of one name use the same apps."""
        concern, used = about[0].concern, {(sink.follow_up, sink.apps) for sink in drawn.values()}
        options = [one for one in sinks if one.suits(concern, len(about)) and (one.follow_up, one.apps) not in used]
        options = [one for one in options if builder.apps.has_room(*one.apps)]
        options = [one for one in options if not (new_app and builder.apps.has(*one.apps))]
        while options:
            sink = builder.rng.weighted(options, [one.weight * one.boost(concern) for one in options])
            options.remove(sink)
            if deliverable := SinkContext(builder, access, sink, tuple(about), tuple(drawn)).draw():
                drawn[deliverable] = sink
                return True
        return False

    groups = [analyses] if builder.rng.chance(0.7) else [[analysis] for analysis in analyses]
    if not all(add(_REPORTS, group) for group in groups):
        raise Redraw("too many apps")
    wanted, (fewest, most) = builder.rng.between(*_APPS[builder.level]), _FOLLOW_UP_COUNTS[builder.level]
    for count in range(most):
        if count >= fewest and len(builder.apps) >= wanted:
            break
        may_copy = count and len(groups) == 1 and all(one.purpose is not Purpose.COPY for one in drawn)
        about = analyses[-1:] if count == 1 else analyses[:1]
        add(_FOLLOW_UPS + _COPIES if may_copy else _FOLLOW_UPS, about, new_app=count >= fewest)
    while len(builder.apps) < FEWEST_APPS:
        if not add(_FOLLOW_UPS + _COPIES, analyses[:1], new_app=True):
            raise Redraw("too few apps")
    return list(drawn)
