"""Decides what a task consists of: one or two studies, their reports and their follow-ups."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from taskloom.compose.draft import Redraw
from taskloom.compose.workflow.analyses.analysis import Analysis
from taskloom.compose.workflow.analyses.chosen import chosen
from taskloom.compose.workflow.analyses.framing import AnalysisLink
from taskloom.compose.workflow.analyses.measured import measured
from taskloom.compose.workflow.analyses.words import sentences
from taskloom.compose.workflow.builder import Move, WorkflowBuilder
from taskloom.compose.workflow.mailbox import cover_slot
from taskloom.compose.workflow.sinks import FOLLOW_UPS, REPORTS, Deliverable, Sink, SinkContext
from taskloom.compose.workflow.sources import DataAccess
from taskloom.spec.concernschema import Concern

FEWEST_APPS = 4
_APPS = ((4, 5), (5, 7), (6, 8))  # by difficulty
_FOLLOW_UPS = ((1, 2), (2, 3), (2, 4))
_CHAINED = (0, 0.2, 0.55)
# The table once more, for other readers.
_COPIES = tuple(replace(sink, weight=sink.weight / 4) for sink in REPORTS if "terminal" not in sink.apps)


def draw_analyses(builder: WorkflowBuilder, access: DataAccess, concern: Concern) -> tuple[Analysis, ...]:
    chained = len(builder.domain.concerns) > 1 and builder.rng.chance(_CHAINED[builder.level])
    others = [
        one
        for one in builder.domain.concerns.values()
        if one.title != concern.title and not one.choice and not one.topic
    ]
    reports = {one.title for one in others if chained}
    first = chosen(builder, access, concern) if concern.choice else measured(builder, access, concern, None, reports)
    if not chained or not builder.apps.has_room(spare=3):
        return (first,)
    named = _named(builder, first)
    links = [(one, link) for one in builder.rng.shuffled(others) if (link := _link(named, one))]
    for other, link in [*links[:2], *[(one, None) for one in builder.rng.sample(others, builder.rng.chance(0.4))]]:
        with suppress(Redraw):
            second = measured(builder, access, other, link, {*reports, concern.title})
            builder.features.add_tags(*["dependent"] if link else [])
            return named, _named(builder, second)
    return (first,)


def _named(builder: WorkflowBuilder, analysis: Analysis) -> Analysis:
    return replace(analysis, table=builder.label("named_table", title=analysis.title))


def _link(first: Analysis, other: Concern) -> AnalysisLink | None:
    """A detail of another concern that takes the same values as the first study's subject."""
    subject, picked = first.subject or (first.concern.choice and first.concern.row), first.answer.picked
    if not subject or len(picked) < 2:
        return None
    kind = subject.value.type
    for detail in (*(other.by or [other.row]), *other.within, *other.show):
        if detail.value.type == kind and (kind.kind == "ref" or (kind.values and detail.called == subject.called)):
            return AnalysisLink(detail, tuple(row["id"] for row in picked), first.picked.all)
    return None


class _Deliverables:
    """The jobs drawn so far. No two use the same app for the same purpose."""

    def __init__(self, builder: WorkflowBuilder, access: DataAccess) -> None:
        self.builder = builder
        self.access = access
        self.drawn: list[Deliverable] = []
        self._used: set[tuple[str, tuple[str, ...]]] = set()

    def add(self, sinks: Sequence[Sink], analyses: Sequence[Analysis], *, new_app: bool = False) -> Sink | None:
        """Draw one of these sinks, if any suits. With `new_app` it has to bring in an app."""
        builder, concern = self.builder, analyses[0].concern
        options = [
            sink
            for sink in sinks
            if (sink.name == "report" or not concern.then or sink.name in concern.then)
            and (sink.roomy or len(analyses) == 1)
            and (sink.name, sink.apps) not in self._used
            and not (new_app and set(sink.apps) <= set(builder.apps))
            and builder.apps.has_room(*sink.apps)
        ]
        while options:
            weights = [one.weight * (3 if one.name == "notify_owner" and concern.notify else 1) for one in options]
            sink = builder.rng.weighted(options, weights)
            options.remove(sink)
            if deliverable := sink.draw(SinkContext(builder, self.access, tuple(analyses), tuple(self.drawn))):
                builder.apps.use(*sink.apps)
                opening = builder.say(f"copy_{sink.apps[0]}") if sink in _COPIES else ""
                self.drawn.append(replace(deliverable, text=sentences(opening, deliverable.text)))
                self._used.add((sink.name, sink.apps))
                return sink
        return None


def draw_deliverables(builder: WorkflowBuilder, access: DataAccess, analyses: Sequence[Analysis]) -> list[Deliverable]:
    """A report for each study, then follow-ups until the task is as large as its difficulty asks."""
    deliverables = _Deliverables(builder, access)
    groups = [analyses] if builder.rng.chance(0.7) else [[analysis] for analysis in analyses]
    if not all(deliverables.add(REPORTS, group) for group in groups):
        raise Redraw("too many apps")
    wanted, (fewest, most) = builder.rng.between(*_APPS[builder.level]), _FOLLOW_UPS[builder.level]
    copies = _COPIES if len(groups) == 1 else ()
    for count in range(most):
        if count >= fewest and len(builder.apps) >= wanted:
            break
        sinks = (*FOLLOW_UPS, *copies) if count else FOLLOW_UPS
        if deliverables.add(sinks, [analyses[-1] if count == 1 else analyses[0]], new_app=count >= fewest) in copies:
            copies = ()
    while len(builder.apps) < FEWEST_APPS:
        if not deliverables.add((*FOLLOW_UPS, *_COPIES), analyses[:1], new_app=True):
            raise Redraw("too few apps")
    return [_with_slips(builder, deliverable) for deliverable in deliverables.drawn]


def _with_slips(builder: WorkflowBuilder, deliverable: Deliverable) -> Deliverable:
    """With the attempts of someone who has not read what people wrote about themselves."""
    wrong, moves = (
        dict(deliverable.wrong),
        deliverable.moves({analysis: analysis.answer for analysis in deliverable.analyses}),
    )
    for name, right, other in builder.features.mix_ups:
        swapped = [_readdressed(move, right, other) for move in moves]
        wrong |= {name: swapped} if swapped != moves else {}
    if deliverable.sort == "free slot" and builder.level == 2 and builder.mailbox.posted and builder.rng.chance(0.5):
        wrong["cancellation missed"] = [cover_slot(builder, moves[0])]
    return replace(deliverable, wrong=wrong)


def _readdressed(move: Move, right: str, other: str) -> Move:
    lists = {name: value for name, value in move.arguments.items() if isinstance(value, list) and right in value}
    changed = {name: [other if one == right else one for one in value] for name, value in lists.items()}
    return replace(move, arguments={**move.arguments, **changed})
