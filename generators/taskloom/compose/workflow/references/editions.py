"""Fair ways to get a reference wrong: other editions of it, and values of other dates."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.compose.workflow.references.listing import LABELS, Edition, Listing, Reference, Rows
from taskloom.compose.workflow.references.revisions import FIRST_DAY
from taskloom.compose.workflow.threads import announce

_AGES = range(FIRST_DAY + 5, FIRST_DAY + 15)  # of editions, in working days: before any mail about them
_YOUNG_AGES = range(1, 6)
_APPROVED_EARLIER = 0.8  # the chance that an edition before the one in force was approved
_TRIES = 5


def edition_days(builder: WorkflowBuilder, reference: Reference) -> list[date]:
    """Three days in any order, so that the edition in force is as likely to be the oldest as the newest."""
    ages = _YOUNG_AGES if reference.cites_recent_rows else _AGES
    return [builder.dates.working_days_ago(age) for age in builder.rng.sample(ages, 3)]


def add_stale_values(builder: WorkflowBuilder, listing: Listing, *, stamped: bool) -> None:
    """Prints values that are not in force as well: in other editions, or in rows with other start dates."""
    datable = listing.reference.valued and not listing.discussed  # a correction would not say which date it is about
    stale = (stamped or datable) and _misleading(builder, listing, "stale reference")
    if not stale:
        return
    other = _misleading(builder, listing, "another version of the reference") or stale
    if builder.mailbox.has_written(listing.edition.keeper) and builder.may_add_hard_trap("approval by email", 0.5):
        _approve_by_email(builder, listing, stale, other)
    elif stamped and (not datable or builder.rng.chance(0.7)):
        _supersede(builder, listing, stale, other)
    else:
        _date_rows(builder, listing, stale, other)


def labelled(builder: WorkflowBuilder, editions: Sequence[Edition]) -> Sequence[Edition]:
    """Several editions, named and ordered so that neither name nor position tells the right one."""
    if len(editions) == 1:
        return editions
    numbered, vague = ([line.split(", ") for line in LABELS(name).splitlines()] for name in ("numbered", "vague"))
    labels = builder.rng.choice([*numbered, *map(builder.rng.shuffled, vague)])
    by_age = zip(sorted(editions, key=lambda one: one.day), labels, strict=False)
    return sorted((replace(one, label=label) for one, label in by_age), key=lambda one: one.label)


def _misleading(builder: WorkflowBuilder, listing: Listing, mistake: str) -> Rows:
    """Other rows to print, if there are any that lead astray even once every email has been applied to them."""
    reference = listing.reference

    def with_discussed(rows: Rows, source: Rows) -> Rows:
        own = {row[:-1]: row for row in source if row[:-1] in listing.discussed}
        if reference.valued:
            return tuple(own.get(row[:-1], row) for row in rows)
        return tuple(sorted([*(row for row in rows if row[:-1] not in listing.discussed), *own.values()]))

    for _ in range(_TRIES):
        rows = with_discussed(reference.varied(builder.rng), reference.rows)
        if rows and rows != reference.rows and (answer := reference.outcome(rows)):
            listing.mistaken_answers[mistake] = answer
            return with_discussed(rows, listing.edition.rows)
    return ()


def _add_edition(builder: WorkflowBuilder, listing: Listing, rows: Rows, bank: str, day: date) -> None:
    stamp = builder.say(bank, day=day, keeper=listing.edition.keeper.name)
    listing.editions.append(replace(listing.edition, rows=rows, day=day, stamp=stamp))


def _supersede(builder: WorkflowBuilder, listing: Listing, *stale: Rows) -> None:
    """Editions that are earlier, or were never approved."""
    for rows, day in zip(stale[: 1 + builder.hard], listing.other_days, strict=False):
        approved = day < listing.edition.day and builder.rng.chance(_APPROVED_EARLIER)
        _add_edition(builder, listing, rows, "stamp_approved" if approved else "stamp_draft", day)
    listing.cautions += [] if builder.hard else [builder.say("last_approved")]
    builder.features.add_trap("superseded edition")


def _approve_by_email(builder: WorkflowBuilder, listing: Listing, stale: Rows, draft: Rows) -> None:
    """The stamps point at the wrong edition: the keeper has since approved a draft, or recalled the newest one."""
    edition, (stale_day, draft_day) = listing.edition, listing.other_days
    bank, day = ("approves", edition.day) if stale_day < edition.day else ("recalls", stale_day)
    if bank == "approves":
        listing.reprint(stamp=builder.say("stamp_draft", day=edition.day, keeper=edition.keeper.name))
    _add_edition(builder, listing, stale, "stamp_approved", stale_day)
    _add_edition(builder, listing, draft, "stamp_draft", draft_day)
    sent, other = builder.dates.working_days_ago(FIRST_DAY + 3), {"title": builder.say("other_document")}
    announce(builder, edition.keeper, sent, edition.title, bank, {"title": edition.title, "day": day}, other)
    builder.features.add_trap("approval by email")


def _date_rows(builder: WorkflowBuilder, listing: Listing, older: Rows, coming: Rows) -> None:
    """One table with the past, the present and the future value of some rows."""
    edition, before, after = listing.edition, builder.dates.past(100, 300), builder.dates.future(10, 60)
    rows = []
    for past, row, future in zip(older, edition.rows, coming, strict=True):
        rows += [(*past, before)] if past != row else []
        rows.append((*row, edition.day))
        rows += [(*future, after)] if future != row else []
    listing.reprint(columns=(*edition.columns, LABELS("start_date")), rows=tuple(rows))
    listing.cautions.append(builder.say("values_in_force"))
    builder.features.add_trap("dated rows")
