"""Changes to a reference that were made after it was approved, and never copied into its table."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from decimal import Decimal
from itertools import islice
from typing import NamedTuple

from taskloom.compose.office import Colleague
from taskloom.compose.workflow.analyses.analysis import Answer, written
from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.compose.workflow.references.listing import LABELS, Listing, Reference, Rows
from taskloom.compose.workflow.threads import SPAN, ProposedChange, announce, discuss, idle_change, opens, thread_count
from taskloom.rng import Rng

_MOST = 3  # threads on one reference, one after another
FIRST_DAY = _MOST * SPAN + 1  # in working days ago; the last day is left for a change that builds on another
_OVERTAKEN = (32, 35)  # working days ago, which is before any edition in force
_TRIES = 10


class _Revision(NamedTuple):
    """A few entries as they are in force, as someone might have them instead, and where that leads."""

    right: Rows
    wrong: Rows
    answer: Answer


def add_revisions(builder: WorkflowBuilder, listing: Listing, spare: int, *, annexed: bool) -> None:
    """Two or three threads, and on a hard task perhaps an annex and a change that the edition has overtaken."""
    rng, found = builder.rng, _revisions(builder.rng, listing.reference)
    if annexed and len(listing.edition.rows) > 3 and builder.may_add_hard_trap("annex") and (one := next(found, None)):
        _add_annex(builder, listing, one)
    starts = rng.sample([FIRST_DAY - at * SPAN for at in range(_MOST)], rng.between(2, _MOST))
    for start, revision in zip(starts, found, strict=False):
        if opens(builder, spare):
            _add_thread(builder, listing, revision, start)
    keeper = listing.edition.keeper
    overtaken = builder.mailbox.has_written(keeper) and builder.hard and builder.can_read(0) and rng.chance(0.5)
    if overtaken and (one := next(found, None)):
        day = builder.dates.working_days_ago(*_OVERTAKEN)
        _decide(builder, listing, keeper, day, _change(builder, listing, one.right, one.wrong))
        builder.features.add_trap("overtaken change")
        _print(listing, one, one.right, "overtaken change applied")


def add_old_name(builder: WorkflowBuilder, listing: Listing) -> None:
    """Prints one subject under a former name. Whoever misses the rename goes on without that entry."""
    reference = listing.reference
    if not reference.old_name or len(reference.rows) <= 2:
        return
    for row in builder.rng.sample([row for row in reference.rows if row[:-1] not in listing.discussed], 3):
        old, *strangers = names = [reference.old_name(row[0], builder.rng) for _ in range(3)]  # none is in the data
        if len(set(names) - {""}) == 3 and (answer := reference.outcome(_swapped(reference.rows, (row,), ()))):
            for at, edition in enumerate(listing.editions):
                rows = sorted((old, *one[1:]) if one[0] == row[0] else one for one in edition.rows)
                listing.editions[at] = replace(edition, rows=tuple(rows))
            listing.mistaken_answers["rename missed"] = answer
            others = {"old": strangers[0], "new": strangers[1]}
            keeper, title, day = listing.edition.keeper, listing.edition.title, builder.dates.working_days_ago(2, 4)
            announce(builder, keeper, day, title, "renames", {"old": old, "new": row[0]}, others)
            builder.features.add_trap("old name")
            return


def _add_thread(builder: WorkflowBuilder, listing: Listing, revision: _Revision, start: int) -> None:
    later = builder.may_add_hard_trap("relative change") and _add_relative_change(builder, listing, revision)
    right, wrong = later or (revision.right, revision.wrong)
    holds = not thread_count(builder) or builder.rng.chance(0.55)
    listed, proposed = (wrong, right) if holds else (right, wrong)
    edition, change = listing.edition, _change(builder, listing, listed, proposed)
    trap = discuss(builder, ProposedChange(edition.keeper, edition.title, change, holds, start, lasting=bool(later)))
    _print(listing, revision, listed, f"{trap} misread: {start}")


def _add_relative_change(builder: WorkflowBuilder, listing: Listing, revision: _Revision) -> tuple[Rows, Rows] | None:
    """A last email that moves one value by so much. Gives the right and the wrong entry as they were before it."""
    reference = listing.reference
    if not reference.valued or len(revision.right) != 1 or not isinstance(revision.right[0][-1], int | Decimal):
        return None
    (right,), (wrong,) = revision.right, revision.wrong
    before = reference.varied(builder.rng)[reference.rows.index(right)]
    step = right[-1] - before[-1]
    other = (*wrong[:-1], wrong[-1] - step)
    if before in (right, wrong) or other == right or min(other[-1], before[-1]) <= 0:
        return None
    plausible = reference.outcome(_swapped(reference.rows, (right,), (other,)))
    if not (answer := plausible and reference.outcome(_swapped(reference.rows, (right,), (before,)))):
        return None
    amount = LABELS("step", amount=written(abs(step)), percent=reference.columns[-1].endswith("(%)"))
    edition, about, bank = listing.edition, reference.about(before), "raises" if step > 0 else "lowers"
    idle = {"about": idle_change(builder, edition.title, about, "idle_figure"), "by": builder.rng.between(2, 15)}
    day = builder.dates.working_days_ago(1)
    announce(builder, edition.keeper, day, edition.title, bank, {"about": about, "by": amount}, idle)
    builder.features.add_trap("relative change")
    listing.mistaken_answers["relative change missed"] = answer
    return (before,), (other,)


def _add_annex(builder: WorkflowBuilder, listing: Listing, revision: _Revision) -> None:
    """It makes an exception, or gives someone else the say over one entry."""
    change = _change(builder, listing, revision.wrong, revision.right)
    if listing.reference.valued and len(revision.right) == 1 and builder.rng.chance(0.6):
        person, about = builder.staff.draw(), listing.reference.about(revision.right[0])
        listing.reprint(annex=builder.say("annex_defers", about=about, person=person.name))
        _decide(builder, listing, person, builder.dates.working_days_ago(2, FIRST_DAY), change)
        builder.apps.use("mail")
    else:
        listing.reprint(annex=builder.say("annex_excepts", change=change))
    builder.features.add_trap("annex")
    _print(listing, revision, revision.wrong, "annex missed")


def _decide(builder: WorkflowBuilder, listing: Listing, sender: Colleague, day: date, change: str) -> None:
    title = listing.edition.title
    announce(
        builder, sender, day, title, "decides", {"change": change}, {"change": idle_change(builder, title, change)}
    )


def _print(listing: Listing, revision: _Revision, listed: Rows, mistake: str) -> None:
    """Prints `listed` in the place of the entries in force, and records where the mistake leads."""
    listing.reprint(rows=_swapped(listing.edition.rows, revision.right, listed))
    listing.discussed |= {row[:-1] for row in (*revision.right, *revision.wrong)}
    listing.mistaken_answers[mistake] = revision.answer


def _change(builder: WorkflowBuilder, listing: Listing, listed: Rows, proposed: Rows) -> str:
    """What turns the listed entries into the proposed ones, such as "set the limit to 5"."""
    about = [listing.reference.about(row) for row in proposed or listed]
    if not listing.reference.valued:
        return builder.say("change_add" if proposed else "change_remove", about=about[0], title=listing.edition.title)
    if len(proposed) == 2:
        return builder.say("change_swap", one=about[0], other=about[1])
    return builder.say("change_set", about=about[0], value=written(proposed[0][-1]))


def _swapped(rows: Rows, old: Rows, new: Rows) -> Rows:
    """The rows with `new` for `old`: in their places if there are as many, and else in sorted order."""
    if len(old) == len(new):
        return tuple(dict(zip(old, new, strict=True)).get(row, row) for row in rows)
    return tuple(sorted([*(row for row in rows if row not in old), *new]))


def _revisions(rng: Rng, reference: Reference) -> Iterator[_Revision]:
    """Each changes the answer by itself, and no two touch the same entry."""
    used: set[tuple[object, ...]] = set()
    for right, wrong in islice(_candidates(rng, reference), _TRIES):
        entries = {row[:-1] for row in (*right, *wrong)}
        if used.isdisjoint(entries) and (answer := reference.outcome(_swapped(reference.rows, right, wrong))):
            used |= entries
            yield _Revision(right, wrong, answer)


def _candidates(rng: Rng, reference: Reference) -> Iterator[tuple[Rows, Rows]]:
    rows = reference.rows
    for _ in range(_TRIES):
        varied = reference.varied(rng)
        if not reference.valued:
            options: list[tuple[Rows, Rows]] = [((row,), ()) for row in rows if row not in varied and len(rows) > 2]
            options += [((), (row,)) for row in varied if row not in rows]
        elif reference.alike and len(rows) > 3 and rng.chance(0.2):
            one, other = rng.sample(rows, 2)
            options = [((one, other), ((*one[:-1], other[-1]), (*other[:-1], one[-1])))] * (one[-1] != other[-1])
        else:
            options = [((row,), (new,)) for row, new in zip(rows, varied, strict=True) if row != new]
        yield from rng.sample(options, 2)
