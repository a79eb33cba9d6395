"""Changes to a listing that were discussed by email after it was approved, and never copied into it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import islice
from typing import Any

from taskloom.compose.workflow.analyses.analysis import Answer, written
from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.compose.workflow.mailbox import SPAN, ProposedChange, discuss, opens, thread_count
from taskloom.compose.workflow.references.listing import Edition, Reference, Rows, Versions

_MOST = 3  # threads on one listing, one after another
FIRST_DAY = _MOST * SPAN + 1  # in working days ago; the last day is left for a change that builds on another
_OVERTAKEN = 32  # working days ago, which is before any edition in force
_TRIES = 10
Entry = tuple[Any, ...]


@dataclass(frozen=True)
class _Slip:
    """A few entries as they are in force, as someone might have them instead, and where that leads."""

    right: Rows
    wrong: Rows
    answer: Answer


def with_revisions(
    builder: WorkflowBuilder, reference: Reference, edition: Edition, spare: int, *, annexed: bool
) -> Versions:
    rng, history = builder.rng, _History(builder, reference, edition)
    found, hard = _slips(builder, reference), builder.level == 2
    if (
        annexed
        and hard
        and "annex" not in builder.features.traps
        and len(reference.rows) > 3
        and (slip := next(found, None))
    ):
        history.annex(slip)
    starts = rng.shuffled([FIRST_DAY - at * SPAN for at in range(_MOST)])
    for start, slip in zip(starts[: rng.between(2, _MOST)], found, strict=False):
        if opens(builder, spare):
            history.thread(slip, start)
    if edition.keeper in builder.mailbox.followed and hard and rng.chance(0.5) and (slip := next(found, None)):
        history.overtaken(slip)
    return Versions(
        [history.edition], mistaken_answers=history.mistaken_answers, discussed=frozenset(history.discussed)
    )


class _History:
    """Works back from the entries in force to the edition as it was printed."""

    def __init__(self, builder: WorkflowBuilder, reference: Reference, edition: Edition) -> None:
        self.builder, self.reference, self.edition = builder, reference, edition
        self.mistaken_answers: dict[str, Answer] = {}
        self.discussed: set[Entry] = set()

    def thread(self, slip: _Slip, start: int) -> None:
        builder, keeper, right, wrong = self.builder, self.edition.keeper, slip.right, slip.wrong
        step = (
            _step(builder, self.reference, slip)
            if builder.level == 2 and "relative change" not in builder.features.traps
            else None
        )
        if step:
            right, wrong, self.mistaken_answers["relative change missed"] = step
            builder.mailbox.post(
                keeper, builder.dates.working_days_ago(1), "", _relative(builder, self.reference, right, slip)
            )
            builder.features.add_trap("relative change")
        holds = not thread_count(builder) or builder.rng.chance(0.55)
        listed, proposed = (wrong, right) if holds else (right, wrong)
        matter = ProposedChange(
            keeper, self.edition.title, self._change(listed, proposed), holds, start, lasting=bool(step)
        )
        self._print(slip, listed, f"{discuss(builder, matter)} misread: {start}")

    def annex(self, slip: _Slip) -> None:
        """It makes an exception, or gives someone else the say over one entry."""
        builder, change = self.builder, self._change(slip.wrong, slip.right)
        if self.reference.valued and len(slip.right) == 1 and builder.rng.chance(0.6):
            person = builder.staff.draw()
            text = builder.say("annex_defers", about=self.reference.about(slip.right[0]), person=person.name)
            day = builder.dates.working_days_ago(builder.rng.between(2, FIRST_DAY))
            builder.mailbox.post(person, day, "", builder.say("decides", change=change))
            builder.mailbox.follow(person)
            builder.apps.use("mail")
            builder.features.add_chain(3)
        else:
            text = builder.say("annex_excepts", change=change)
        builder.features.add_trap("annex")
        self.edition = replace(self.edition, annex=text)
        self._print(slip, slip.wrong, "annex missed")

    def overtaken(self, slip: _Slip) -> None:
        """A change from before the edition, which the edition did not keep."""
        builder, day = self.builder, self.builder.dates.working_days_ago(_OVERTAKEN + self.builder.rng.between(0, 3))
        body = builder.say("decides", change=self._change(slip.right, slip.wrong))
        builder.mailbox.post(self.edition.keeper, day, f"Re: {self.edition.title}", body)
        builder.features.add_trap("overtaken change")
        self._print(slip, slip.right, "overtaken change applied")

    def _print(self, slip: _Slip, listed: Rows, mistake: str) -> None:
        self.edition = replace(self.edition, rows=_with(self.edition.rows, slip.right, listed))
        self.discussed |= {row[:-1] for row in (*slip.right, *slip.wrong)}
        self.mistaken_answers[mistake] = slip.answer

    def _change(self, listed: Rows, proposed: Rows) -> str:
        builder, about = self.builder, [self.reference.about(row) for row in proposed or listed]
        if not self.reference.valued:
            return builder.say("change_add" if proposed else "change_remove", about=about[0], title=self.edition.title)
        if len(proposed) == 2:
            return builder.say("change_swap", one=about[0], other=about[1])
        return builder.say("change_set", about=about[0], value=written(proposed[0][-1]))


def _with(rows: Rows, old: Rows, new: Rows) -> Rows:
    """Each listing is in the order of its entries, or keeps each entry in its place."""
    if len(old) == len(new):
        return tuple(dict(zip(old, new, strict=True)).get(row, row) for row in rows)
    return tuple(sorted([*(row for row in rows if row not in old), *new]))


def _slips(builder: WorkflowBuilder, reference: Reference) -> Iterator[_Slip]:
    """Each changes the answer by itself, and no two touch the same entry."""
    assert reference.outcome
    used: set[Entry] = set()
    for right, wrong in islice(_candidates(builder, reference), _TRIES):
        keys = {row[:-1] for row in (*right, *wrong)}
        if used.isdisjoint(keys) and (answer := reference.outcome(_with(reference.rows, right, wrong))):
            used |= keys
            yield _Slip(right, wrong, answer)


def _candidates(builder: WorkflowBuilder, reference: Reference) -> Iterator[tuple[Rows, Rows]]:
    assert reference.vary
    rng, rows = builder.rng, reference.rows
    for _ in range(_TRIES):
        varied = reference.vary(rng)
        if not reference.valued:
            options: list[tuple[Rows, Rows]] = [((row,), ()) for row in rows if row not in varied and len(rows) > 2]
            options += [((), (row,)) for row in varied if row not in rows]
        elif reference.alike and len(rows) > 3 and rng.chance(0.2):
            one, other = rng.sample(rows, 2)
            options = [((one, other), ((*one[:-1], other[-1]), (*other[:-1], one[-1])))] * (one[-1] != other[-1])
        else:
            options = [((row,), (new,)) for row, new in zip(rows, varied, strict=True) if row != new]
        yield from rng.sample(options, min(len(options), 2))


def _step(builder: WorkflowBuilder, reference: Reference, slip: _Slip) -> tuple[Rows, Rows, Answer] | None:
    """Both versions of an entry as they were before a last change by so much, and where missing that one leads."""
    assert reference.vary and reference.outcome
    if not reference.valued or len(slip.right) != 1 or not isinstance(slip.right[0][-1], int | Decimal):
        return None
    (right,), (wrong,) = slip.right, slip.wrong
    before = reference.vary(builder.rng)[reference.rows.index(right)]
    other = (*wrong[:-1], wrong[-1] - right[-1] + before[-1])
    if before in (right, wrong) or other == right or min(other[-1], before[-1]) <= 0:
        return None
    plausible = reference.outcome(_with(reference.rows, slip.right, (other,)))
    answer = plausible and reference.outcome(_with(reference.rows, slip.right, (before,)))
    return ((before,), (other,), answer) if answer else None


def _relative(builder: WorkflowBuilder, reference: Reference, before: Rows, slip: _Slip) -> str:
    by = slip.right[0][-1] - before[0][-1]
    amount = written(abs(by)) + " percentage points" * reference.columns[-1].endswith("(%)")
    return builder.say("raises" if by > 0 else "lowers", about=reference.about(before[0]), by=amount)
