"""Puts a reference somewhere in the office, with the traps that the difficulty calls for."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from taskloom.compose.workflow.desk import Desk
from taskloom.compose.workflow.mailbox import opens
from taskloom.compose.workflow.references import inbox, memory, officefiles, responses, sheets, textfiles, web, wiki
from taskloom.compose.workflow.references.editions import AGES, with_stale_values
from taskloom.compose.workflow.references.listing import Edition, Medium, Reference, Versions
from taskloom.compose.workflow.references.renames import with_old_name
from taskloom.compose.workflow.references.revisions import with_revisions
from taskloom.compose.workflow.studies.study import Answer
from taskloom.compose.workflow.studies.words import sentences

MEDIA: tuple[Medium, ...] = tuple(
    medium for home in (textfiles, officefiles, web, inbox, wiki, sheets, memory, responses) for medium in home.MEDIA
)
_MOST_TRAPS = (0, 1, 12)  # by difficulty
_REVISED = (0, 0.25, 1)
_STALE = (0, 0.6, 1)


@dataclass(frozen=True)
class Placed:
    where: str  # a noun phrase
    sort: str
    cautions: tuple[str, ...]
    slips: Mapping[str, Answer]

    def pointed_at(self, sentence: str) -> "Pointer":
        return " ".join((sentence, *self.cautions)), self


Pointer = tuple[str, Placed]  # with the sentences of the brief that lead to it


def place(desk: Desk, reference: Reference, *, spare: int = 2) -> Placed:
    """`spare` is the number of apps that must be left for the deliverables."""
    revisable = bool(reference.vary) and not reference.young and opens(desk, spare)
    revised = revisable and len(desk.traps) < _MOST_TRAPS[desk.level] and desk.rng.chance(_REVISED[desk.level])
    medium = _medium(desk, reference, spare, revised=revised)
    if not set(medium.apps) <= set(desk.apps):
        desk.barred.update(medium.rivals)
    desk.use(*medium.apps)
    desk.values.append(reference.rows)
    desk.tags.append(f"reference:{medium.name}")
    title, keeper, day = desk.title(reference.title), desk.colleague(), desk.days_ago(*AGES[reference.young][2])
    stamp = desk.say("stamp_approved", day=day, keeper=keeper.name)
    edition = Edition(title, reference.columns, reference.rows, keeper, day, stamp, desk.say("listing_note"))
    versions = (
        with_revisions(desk, reference, edition, spare, annexed=medium.annexed) if revised else Versions([edition])
    )
    owned = desk.say("stamp_owner", keeper=keeper.name) if keeper in desk.heard else ""
    noted = desk.say("stamp_notes") if versions.editions[0].annex else ""
    if (
        reference.vary
        and len(desk.traps) < _MOST_TRAPS[desk.level]
        and desk.rng.chance(0.6 if owned else _STALE[desk.level])
    ):
        versions = with_stale_values(desk, reference, versions, stamped=medium.stamped)
    if owned and desk.level == 2 and reference.old_name and "old name" not in desk.traps and desk.rng.chance(0.6):
        versions = with_old_name(desk, reference, versions)
    editions = [replace(one, stamp=sentences(one.stamp, owned, noted)) for one in versions.editions]
    slips = {f"{name}: {title}": answer for name, answer in versions.slips.items()}
    return Placed(medium.plant(desk, editions), medium.sort, versions.cautions, slips)


def _medium(desk: Desk, reference: Reference, spare: int, *, revised: bool) -> Medium:
    def weight(medium: Medium) -> float:
        again = f"reference:{medium.name}" in desk.tags
        return medium.weight * (15 if medium.name == reference.favoured else 0.2 if again else 1)

    suited = [medium for medium in MEDIA if reference.valued or not medium.for_values]
    suited = [medium for medium in suited if medium.stamped or not revised]  # the stamp says who may change it
    suited = [one for one in suited if set(one.apps) <= set(desk.apps) or set(one.rivals).isdisjoint(desk.apps)]
    media = [medium for medium in suited if desk.has_room(*medium.apps, *["mail"] * revised, spare=spare)]
    media = media or [medium for medium in suited if set(medium.apps) <= set(desk.apps)] or suited[:1]
    return desk.rng.weighted(media, list(map(weight, media)))
