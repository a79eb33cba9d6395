"""Fair ways to get a reference wrong: other editions of it, values of other dates, and corrections by email."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import timedelta

from taskloom.compose.workflow.desk import Colleague, Desk
from taskloom.compose.workflow.references.listing import Edition, Reference, Rows
from taskloom.compose.workflow.studies.study import Answer, written

# In days, of two earlier editions, the one in force and a later draft. A list of names is young, as its rows may be.
AGES = {True: ((200, 300), (50, 150), (16, 40), (8, 13)), False: ((17, 20), (10, 13), (4, 7), (0, 1))}
_NUMBERED = (("v1", "v2", "v3"), ("rev A", "rev B", "rev C"))
_VAGUE = (("updated", "revised", "final"), ("new", "edited", "copy"))
_TRIES = 5


@dataclass(frozen=True)
class Versions:
    """What is planted, the sentences that make it fair, and where each way of misreading it leads."""

    editions: Sequence[Edition]
    cautions: tuple[str, ...] = ()
    slips: Mapping[str, Answer] = field(default_factory=dict)


def with_stale_values(desk: Desk, reference: Reference, versions: Versions, *, stamped: bool) -> Versions:
    (edition,), stale = versions.editions, _misleading(desk, reference)
    datable = reference.valued and not versions.slips  # a correction would not say which date's value it replaces
    if stale is None or not (stamped or datable):
        return versions
    other = _misleading(desk, reference) or stale
    if stamped and (not datable or desk.rng.chance(0.7)):
        editions, trap = _editions(desk, edition, (stale[0], other[0]), AGES[reference.valued]), "superseded edition"
    else:
        editions, trap = [_dated(desk, edition, stale[0], other[0])], "dated rows"
    desk.traps.append(trap)
    caution = desk.say("several_editions" if len(editions) > 1 else "dated_rows")
    slips = {**versions.slips, "stale reference": stale[1], "another version of the reference": other[1]}
    return Versions(editions, (caution, *versions.cautions), slips)


def _misleading(desk: Desk, reference: Reference) -> tuple[Rows, Answer] | None:
    assert reference.vary and reference.outcome
    for _ in range(_TRIES):
        rows = reference.vary(desk.rng)
        if answer := reference.outcome(rows):
            return rows, answer
    return None


def _editions(desk: Desk, edition: Edition, others: Sequence[Rows], ages: Sequence[tuple[int, int]]) -> list[Edition]:
    """With earlier ones, or one that was never approved, or both. Neither name nor position tells the right one."""
    oldest, older = ("stamp_approved", ages[0]), ("stamp_approved", ages[1])
    dropped, pending = ("stamp_draft", ages[1]), ("stamp_draft", ages[3])
    singles = [[older], [older], [pending]]
    pairs = [[oldest, pending], [older, pending], [oldest, dropped], [oldest, older]]
    editions = [edition]
    for rows, (bank, age) in zip(others, desk.rng.choice(singles if desk.level < 2 else pairs), strict=False):
        day = desk.days_ago(*age)
        editions.append(replace(edition, rows=rows, day=day, stamp=desk.say(bank, day=day, keeper=edition.keeper.name)))
    labels = desk.rng.choice([*_NUMBERED, *map(desk.rng.shuffled, _VAGUE)])
    editions.sort(key=lambda one: one.day)
    return sorted(
        (replace(one, label=label) for one, label in zip(editions, labels, strict=False)), key=lambda one: one.label
    )


def _dated(desk: Desk, edition: Edition, older: Rows, coming: Rows) -> Edition:
    """One table with the past, the present and the future value of some rows."""
    before, after = desk.days_ago(100, 300), desk.today + timedelta(days=desk.rng.between(10, 60))
    rows = []
    for past, row, future in zip(older, edition.rows, coming, strict=True):
        rows += [(*past, before)] if past != row else []
        rows.append((*row, edition.day))
        rows += [(*future, after)] if future != row else []
    return replace(edition, columns=(*edition.columns, "In force from"), rows=tuple(rows))


def with_correction(desk: Desk, reference: Reference, edition: Edition) -> Versions:
    """The listing has one value that its keeper has since put right by email. Someone else proposes another."""
    assert reference.vary and reference.outcome
    for _ in range(_TRIES):
        varied = [reference.vary(desk.rng) for _ in range(3)]
        at = desk.rng.between(0, len(reference.rows) - 1)
        printed, first, proposed = (rows[at] for rows in varied)
        rows = (*reference.rows[:at], printed, *reference.rows[at + 1 :])
        if answer := reference.outcome(rows):
            break
    else:
        return Versions([edition])
    right, sent = reference.rows[at], []

    def write(sender: Colleague, bank: str, row: tuple[object, ...], fewest: int, most: int) -> None:
        about = " ".join(map(written, row[:-1]))
        body = desk.say(bank, about=about, value=written(row[-1]), title=edition.title)
        sent.append(
            desk.receive(sender, desk.days_ago(fewest, most), desk.say("correction_subject", title=edition.title), body)
        )

    if first not in (right, printed):
        write(edition.keeper, "correction", first, 10, 13)
    write(edition.keeper, "correction", right, 4, 7)
    if proposed != right:
        write(desk.colleague(), "proposal", proposed, 1, 1)
    desk.use("mail")
    desk.read("list_emails")
    for key in sent:
        desk.read("read_email", email_id=key)
    desk.traps.append("correction")
    caution = desk.say("corrections_by_mail", keeper=edition.keeper, app=desk.called("mail"))
    return Versions([replace(edition, rows=rows)], (caution,), {"correction missed": answer})
