"""Decides what a task consists of: one or two studies, their reports and their follow-ups."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from taskloom.compose.draft import Redraw
from taskloom.compose.workflow.desk import Desk, Move
from taskloom.compose.workflow.mailbox import cover_slot
from taskloom.compose.workflow.sinks import FOLLOW_UPS, REPORTS, Commission, Job, Sink
from taskloom.compose.workflow.sources import Access
from taskloom.compose.workflow.studies.chosen import chosen
from taskloom.compose.workflow.studies.framing import Link
from taskloom.compose.workflow.studies.measured import measured
from taskloom.compose.workflow.studies.study import THE_TABLE, Study
from taskloom.compose.workflow.studies.words import sentences
from taskloom.spec.concernschema import Concern

FEWEST_APPS = 4
_APPS = ((4, 5), (5, 7), (6, 8))  # by difficulty
_FOLLOW_UPS = ((1, 2), (2, 3), (2, 4))
_CHAINED = (0, 0.2, 0.55)
# The table once more, for other readers.
_COPIES = tuple(replace(sink, weight=sink.weight / 4) for sink in REPORTS if "terminal" not in sink.apps)


def draw_studies(desk: Desk, access: Access, concern: Concern) -> tuple[Study, ...]:
    chained = len(desk.domain.concerns) > 1 and desk.rng.chance(_CHAINED[desk.level])
    table = f'the "{concern.title}" table' if chained else THE_TABLE
    others = [
        one for one in desk.domain.concerns.values() if one.title != concern.title and not one.choice and not one.topic
    ]
    desk.reports = {one.title for one in (concern, *(others if chained else ()))}
    first = (chosen if concern.choice else measured)(desk, access, concern, table)
    if not chained or not desk.has_room(spare=3):
        return (first,)
    links = [(one, link) for one in desk.rng.shuffled(others) if (link := _link(first, one))]
    for other, link in [*links[:2], *[(one, None) for one in desk.rng.sample(others, desk.rng.chance(0.4))]]:
        with suppress(Redraw):
            second = measured(desk, access, other, f'the "{other.title}" table', link)
            desk.tags += ["dependent"] if link else []
            return first, second
    return (first,)


def _link(first: Study, other: Concern) -> Link | None:
    """A detail of another concern that takes the same values as the first study's subject."""
    subject, picked = first.subject or (first.concern.choice and first.concern.row), first.answer.picked
    if not subject or len(picked) < 2:
        return None
    kind = subject.value.type
    for detail in (*(other.by or [other.row]), *other.within, *other.show):
        if detail.value.type == kind and (kind.kind == "ref" or (kind.values and detail.called == subject.called)):
            return Link(detail, tuple(row["id"] for row in picked), first.said.picked.all)
    return None


class _Jobs:
    """The jobs drawn so far. No two use the same app for the same purpose."""

    def __init__(self, desk: Desk, access: Access) -> None:
        self.desk = desk
        self.access = access
        self.drawn: list[Job] = []
        self._used: set[tuple[str, tuple[str, ...]]] = set()

    def add(self, sinks: Sequence[Sink], studies: Sequence[Study], *, new_app: bool = False) -> Sink | None:
        """Draw one of these sinks, if any suits. With `new_app` it has to bring in an app."""
        desk, concern = self.desk, studies[0].concern
        options = [
            sink
            for sink in sinks
            if (sink.name == "report" or not concern.then or sink.name in concern.then)
            and (sink.roomy or len(studies) == 1)
            and (sink.name, sink.apps) not in self._used
            and not (new_app and set(sink.apps) <= set(desk.apps))
            and desk.has_room(*sink.apps)
        ]
        while options:
            weights = [one.weight * (3 if one.name == "notify_owner" and concern.notify else 1) for one in options]
            sink = desk.rng.weighted(options, weights)
            options.remove(sink)
            if job := sink.draw(Commission(desk, self.access, tuple(studies), tuple(self.drawn))):
                desk.use(*sink.apps)
                opening = desk.say(f"copy_{sink.apps[0]}") if sink in _COPIES else ""
                self.drawn.append(replace(job, text=sentences(opening, job.text)))
                self._used.add((sink.name, sink.apps))
                return sink
        return None


def draw_jobs(desk: Desk, access: Access, studies: Sequence[Study]) -> list[Job]:
    """A report for each study, then follow-ups until the task is as large as its difficulty asks."""
    jobs = _Jobs(desk, access)
    groups = [studies] if desk.rng.chance(0.7) else [[study] for study in studies]
    if not all(jobs.add(REPORTS, group) for group in groups):
        raise Redraw("too many apps")
    wanted, (fewest, most) = desk.rng.between(*_APPS[desk.level]), _FOLLOW_UPS[desk.level]
    copies = _COPIES if len(groups) == 1 else ()
    for count in range(most):
        if count >= fewest and len(desk.apps) >= wanted:
            break
        sinks = (*FOLLOW_UPS, *copies) if count else FOLLOW_UPS
        if jobs.add(sinks, [studies[-1] if count == 1 else studies[0]], new_app=count >= fewest) in copies:
            copies = ()
    while len(desk.apps) < FEWEST_APPS:
        if not jobs.add((*FOLLOW_UPS, *_COPIES), studies[:1], new_app=True):
            raise Redraw("too few apps")
    return [_with_slips(desk, job) for job in jobs.drawn]


def _with_slips(desk: Desk, job: Job) -> Job:
    """With the attempts of someone who has not read what people wrote about themselves."""
    wrong, moves = dict(job.wrong), job.moves({study: study.answer for study in job.studies})
    for name, right, other in desk.mistaken:
        swapped = [_readdressed(move, right, other) for move in moves]
        wrong |= {name: swapped} if swapped != moves else {}
    if job.sort == "free slot" and desk.level == 2 and desk.letters and desk.rng.chance(0.5):
        wrong["cancellation missed"] = [cover_slot(desk, moves[0])]
    return replace(job, wrong=wrong)


def _readdressed(move: Move, right: str, other: str) -> Move:
    lists = {name: value for name, value in move.arguments.items() if isinstance(value, list) and right in value}
    changed = {name: [other if one == right else one for one in value] for name, value in lists.items()}
    return replace(move, arguments={**move.arguments, **changed})
