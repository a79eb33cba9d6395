"""Puts a reference somewhere in the office, with the traps that the difficulty calls for."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import timedelta

from taskloom.compose.workflow.desk import Colleague, Desk
from taskloom.compose.workflow.references import cloud, inbox, officefiles, textfiles, web
from taskloom.compose.workflow.references.listing import Edition, Medium, Rows
from taskloom.compose.workflow.studies.study import Answer, written
from taskloom.rng import Rng

MEDIA = (*textfiles.MEDIA, *officefiles.MEDIA, *web.MEDIA, *inbox.MEDIA, *cloud.MEDIA)
_LABELS: Sequence[Sequence[str]] = (
    ("v1", "v2", "v3"),
    ("rev A", "rev B", "rev C"),
    ("updated", "revised", "final"),
    ("new", "edited", "copy"),
)
_TRIES = 5
# In days, of two earlier editions, the one in force and a later draft. A list of names is young, as its rows may be.
_AGES = {True: ((200, 300), (50, 150), (16, 40), (8, 13)), False: ((17, 20), (10, 13), (4, 7), (0, 1))}


@dataclass(frozen=True)
class Reference:
    title: str
    columns: tuple[str, ...]
    rows: Rows
    vary: Callable[[Rng], Rows] | None = None  # another version of the rows
    outcome: Callable[[Rows], Answer | None] | None = None  # where other rows lead, unless it is to the same table
    valued: bool = True  # the last column is a value, and the others say what it is for
    favoured: str = ""  # a medium that suits it


@dataclass(frozen=True)
class Placed:
    where: str  # a noun phrase
    sort: str
    cautions: str = ""  # sentences that make its traps fair
    slips: Mapping[str, Answer] = field(default_factory=dict)

    def pointed_at(self, *sentences: str) -> "Pointer":
        return " ".join(filter(None, (*sentences, self.cautions))), self


Pointer = tuple[str, Placed]  # with the sentences of the brief that lead to it


def place(desk: Desk, reference: Reference, *, spare: int = 2) -> Placed:
    """`spare` is the number of apps that must be left for the deliverables."""
    medium = _medium(desk, reference, spare)
    desk.use(*medium.apps)
    desk.values.append(reference.rows)
    desk.tags.append(f"reference:{medium.name}")
    title, keeper, day = desk.title(reference.title), desk.colleague(), desk.days_ago(*_AGES[reference.valued][2])
    stamp = desk.say("stamp_approved", day=day, keeper=keeper.name)
    edition = Edition(title, reference.columns, reference.rows, keeper, day, stamp, desk.say("listing_note"))
    trapped = len(desk.traps) < (0, 1, 3)[desk.level] and reference.vary
    cautions, slips, editions = [], {}, [edition]
    if trapped and reference.valued and desk.level == 2 and desk.has_room("mail", spare=spare) and desk.rng.chance(0.6):
        edition, caution, slip = _corrected(desk, reference, edition)
        cautions, slips, editions = [caution], slip, [edition]
    if (
        trapped
        and desk.rng.chance(0.5 if slips else (0, 0.6, 1)[desk.level])
        and (stale := _misleading(desk, reference))
    ):
        other = _misleading(desk, reference) or stale
        if medium.stamped and (not reference.valued or desk.rng.chance(0.7)):
            editions, trap = (
                _editions(desk, edition, (stale[0], other[0]), _AGES[reference.valued]),
                "superseded edition",
            )
            cautions.insert(0, desk.say("several_editions"))
        elif reference.valued and not slips:
            editions, trap = [_dated(desk, edition, stale[0], other[0])], "dated rows"
            cautions.insert(0, desk.say("dated_rows"))
        else:
            trap = ""
        desk.traps += [trap] if trap else []
        slips |= {"stale reference": stale[1], "another version of the reference": other[1]} if trap else {}
    where = medium.plant(desk, editions)
    return Placed(
        where, medium.sort, " ".join(filter(None, cautions)), {f"{name}: {title}": one for name, one in slips.items()}
    )


def _medium(desk: Desk, reference: Reference, spare: int) -> Medium:
    media = [
        medium
        for medium in MEDIA
        if desk.has_room(*medium.apps, spare=spare) and (reference.valued or not medium.for_values)
    ]
    media = media or [medium for medium in MEDIA if set(medium.apps) <= set(desk.apps)] or [MEDIA[0]]
    weights = [
        medium.weight
        * (15 if medium.name == reference.favoured else 0.2 if f"reference:{medium.name}" in desk.tags else 1)
        for medium in media
    ]
    return desk.rng.weighted(media, weights)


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
    labels = desk.rng.choice(_LABELS)
    labels = labels if labels[0][-1] in "1A" else desk.rng.shuffled(labels)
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


def _corrected(desk: Desk, reference: Reference, edition: Edition) -> tuple[Edition, str, dict[str, Answer]]:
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
        return edition, "", {}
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
    return replace(edition, rows=rows), caution, {"correction missed": answer}
