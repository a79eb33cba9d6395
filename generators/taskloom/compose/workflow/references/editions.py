"""Fair ways to get a reference wrong: other editions of it, and values of other dates."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, timedelta

from taskloom.compose.workflow.analyses.analysis import Answer
from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.compose.workflow.references.listing import Edition, Reference, Rows, Versions
from taskloom.compose.workflow.references.revisions import FIRST_DAY

# In days, of two earlier editions, the one in force and a later draft. The second set is for a young list.
AGES = {False: ((200, 300), (60, 150), (33, 40), (8, 13)), True: ((17, 20), (10, 13), (4, 7), (0, 1))}
_NUMBERED = (("v1", "v2", "v3"), ("rev A", "rev B", "rev C"))
_VAGUE = (("updated", "revised", "final"), ("new", "edited", "copy"))
_TRIES = 5


def with_stale_values(builder: WorkflowBuilder, reference: Reference, versions: Versions, *, stamped: bool) -> Versions:
    (edition,), stale = versions.editions, _misleading(builder, reference, versions)
    datable = (
        reference.valued and not versions.mistaken_answers
    )  # a correction would not say which date's value it replaces
    if stale is None or not (stamped or datable):
        return versions
    other = _misleading(builder, reference, versions) or stale
    if (
        edition.keeper in builder.mailbox.followed
        and builder.level == 2
        and "approval by email" not in builder.features.traps
        and builder.rng.chance(0.5)
    ):
        editions, trap = _labelled(builder, _reapproved(builder, edition, stale[0], other[0])), "approval by email"
    elif stamped and (not datable or builder.rng.chance(0.7)):
        editions, trap = _editions(builder, edition, (stale[0], other[0]), AGES[reference.young]), "superseded edition"
    else:
        editions, trap = [_dated(builder, edition, stale[0], other[0])], "dated rows"
    builder.features.add_trap(trap)
    cautions = (
        [builder.say("values_in_force")] if len(editions) == 1 else [builder.say("last_approved")] * (builder.level < 2)
    )
    mistaken_answers = {
        **versions.mistaken_answers,
        "stale reference": stale[1],
        "another version of the reference": other[1],
    }
    return replace(versions, editions=editions, cautions=tuple(cautions), mistaken_answers=mistaken_answers)


def _misleading(builder: WorkflowBuilder, reference: Reference, versions: Versions) -> tuple[Rows, Answer] | None:
    """Other rows to print. They lead astray even once every email has been applied to them."""
    assert reference.vary and reference.outcome

    def with_discussed(rows: Rows, source: Rows) -> Rows:
        own = {row[:-1]: row for row in source if row[:-1] in versions.discussed}
        if reference.valued:
            return tuple(own.get(row[:-1], row) for row in rows)
        return tuple(sorted([*(row for row in rows if row[:-1] not in versions.discussed), *own.values()]))

    for _ in range(_TRIES):
        rows = with_discussed(reference.vary(builder.rng), reference.rows)
        if rows and rows != reference.rows and (answer := reference.outcome(rows)):
            return with_discussed(rows, versions.editions[0].rows), answer
    return None


def _editions(
    builder: WorkflowBuilder, edition: Edition, others: Sequence[Rows], ages: Sequence[tuple[int, int]]
) -> list[Edition]:
    """With earlier ones, or one that was never approved, or both. Neither name nor position tells the right one."""
    oldest, older = ("stamp_approved", ages[0]), ("stamp_approved", ages[1])
    dropped, pending = ("stamp_draft", ages[1]), ("stamp_draft", ages[3])
    singles = [[older], [older], [pending]]
    pairs = [[oldest, pending], [older, pending], [oldest, dropped], [oldest, older]]
    editions = [edition]
    for rows, (bank, age) in zip(others, builder.rng.choice(singles if builder.level < 2 else pairs), strict=False):
        day = builder.dates.past(*age)
        editions.append(
            replace(edition, rows=rows, day=day, stamp=builder.say(bank, day=day, keeper=edition.keeper.name))
        )
    return _labelled(builder, editions)


def _reapproved(builder: WorkflowBuilder, edition: Edition, stale: Rows, other: Rows) -> list[Edition]:
    """The stamps point at the wrong edition: the keeper has since approved a draft, or recalled the newest one."""
    keeper, day = edition.keeper, builder.dates.working_days_ago(FIRST_DAY + 2)

    def stamped(rows: Rows, bank: str, day: date) -> Edition:
        return replace(edition, rows=rows, day=day, stamp=builder.say(bank, day=day, keeper=keeper.name))

    if builder.rng.chance(0.5):
        editions = [
            stamped(edition.rows, "stamp_draft", edition.day),
            stamped(stale, "stamp_approved", builder.dates.past(60, 150)),
        ]
        body = builder.say("approves", title=edition.title, day=edition.day)
    else:
        editions = [edition, stamped(stale, "stamp_approved", builder.dates.working_days_ago(FIRST_DAY + 4))]
        body = builder.say("recalls", title=edition.title, day=editions[1].day)
    builder.mailbox.post(keeper, day, "" if builder.rng.chance(0.7) else builder.say("loose_subject"), body)
    return [*editions, stamped(other, "stamp_draft", builder.dates.past(*AGES[False][3]))]


def _labelled(builder: WorkflowBuilder, editions: list[Edition]) -> list[Edition]:
    labels = builder.rng.choice([*_NUMBERED, *map(builder.rng.shuffled, _VAGUE)])
    editions.sort(key=lambda one: one.day)
    return sorted(
        (replace(one, label=label) for one, label in zip(editions, labels, strict=False)), key=lambda one: one.label
    )


def _dated(builder: WorkflowBuilder, edition: Edition, older: Rows, coming: Rows) -> Edition:
    """One table with the past, the present and the future value of some rows."""
    before, after = builder.dates.past(100, 300), builder.dates.today + timedelta(days=builder.rng.between(10, 60))
    rows = []
    for past, row, future in zip(older, edition.rows, coming, strict=True):
        rows += [(*past, before)] if past != row else []
        rows.append((*row, edition.day))
        rows += [(*future, after)] if future != row else []
    return replace(edition, columns=(*edition.columns, "In force from"), rows=tuple(rows))
