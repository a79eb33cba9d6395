"""Dirty data in a reference: entries that were keyed wrongly and reversed, and lines that an export repeated."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.compose.workflow.references.listing import Edition, Listing
from taskloom.levels import draws_mechanism
from taskloom.rng import Rng
from taskloom.wording import Texts

_LABELS = Texts("workflow/audit.labels.yaml")
_SLIPS = 3
_TRIES = 5


def add_dirt(builder: WorkflowBuilder, listing: Listing) -> None:
    """It adds columns, so it comes after the other traps. It leaves alone the entries that they are about."""
    reference, rng = listing.reference, builder.rng
    plain = reference.valued and reference.vary and listing.edition.columns == reference.columns
    if not (plain and draws_mechanism("dirty_data", builder.options.level, rng)):
        return
    free = {row[:-1] for row in reference.rows if row in listing.edition.rows} - listing.discussed
    for _ in range(_TRIES):
        others = [row for row in reference.varied(rng) if row[:-1] in free and row not in reference.rows]
        slips = {row[:-1]: row for row in rng.sample(others, _SLIPS)}
        if slips and (answer := reference.outcome(tuple(slips.get(row[:-1], row) for row in reference.rows))):
            listing.mistaken_answers["reversals overlooked"] = answer
            listing.editions[:] = [_with_slips(edition, slips, rng) for edition in listing.editions]
            listing.cautions.append(_LABELS("dirt_in_list"))
            builder.features.add_trap("reversals")
            return


def _with_slips(edition: Edition, slips: Mapping[tuple[Any, ...], tuple[Any, ...]], rng: Rng) -> Edition:
    """A slip is as likely to come before the right entry as after it, and one of them is listed twice."""
    entries = [(row, False) for row in edition.rows]
    for slip in slips.values():
        entries.insert(rng.between(0, len(entries)), (slip, True))
    lines = [(f"L{number}", *row, _LABELS("entered")) for number, (row, _) in enumerate(entries, 1)]
    wrong = [line for line, (_, is_slip) in zip(lines, entries, strict=True) if is_slip]
    for line in wrong:
        lines.append((f"L{len(lines) + 1}", *line[1:-1], _LABELS("reverses", number=line[0])))
    lines.insert(rng.between(0, len(lines)), rng.choice(wrong))
    return replace(edition, columns=(_LABELS("line"), *edition.columns, _LABELS("note")), rows=tuple(lines))
