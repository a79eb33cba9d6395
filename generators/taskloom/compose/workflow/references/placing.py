"""Puts a reference somewhere in the office, with the traps that the difficulty calls for."""

from collections.abc import Mapping
from dataclasses import dataclass

from taskloom.compose.workflow.desk import Desk
from taskloom.compose.workflow.references import cloud, inbox, officefiles, textfiles, traps, web
from taskloom.compose.workflow.references.listing import Edition, Medium, Reference
from taskloom.compose.workflow.studies.study import Answer

MEDIA = (*textfiles.MEDIA, *officefiles.MEDIA, *web.MEDIA, *inbox.MEDIA, *cloud.MEDIA)
_MOST_TRAPS = (0, 1, 3)  # by difficulty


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
    medium = _medium(desk, reference, spare)
    desk.use(*medium.apps)
    desk.values.append(reference.rows)
    desk.tags.append(f"reference:{medium.name}")
    title, keeper, day = desk.title(reference.title), desk.colleague(), desk.days_ago(*traps.AGES[reference.valued][2])
    stamp = desk.say("stamp_approved", day=day, keeper=keeper.name)
    edition = Edition(title, reference.columns, reference.rows, keeper, day, stamp, desk.say("listing_note"))
    versions = traps.Versions([edition])
    if reference.vary and len(desk.traps) < _MOST_TRAPS[desk.level]:
        if reference.valued and desk.level == 2 and desk.has_room("mail", spare=spare) and desk.rng.chance(0.6):
            versions = traps.with_correction(desk, reference, edition)
        if desk.rng.chance(0.5 if versions.slips else (0, 0.6, 1)[desk.level]):
            versions = traps.with_stale_values(desk, reference, versions, stamped=medium.stamped)
    slips = {f"{name}: {title}": answer for name, answer in versions.slips.items()}
    return Placed(medium.plant(desk, versions.editions), medium.sort, versions.cautions, slips)


def _medium(desk: Desk, reference: Reference, spare: int) -> Medium:
    def weight(medium: Medium) -> float:
        again = f"reference:{medium.name}" in desk.tags
        return medium.weight * (15 if medium.name == reference.favoured else 0.2 if again else 1)

    suited = [medium for medium in MEDIA if reference.valued or not medium.for_values]
    media = [medium for medium in suited if desk.has_room(*medium.apps, spare=spare)]
    media = media or [medium for medium in suited if set(medium.apps) <= set(desk.apps)] or suited[:1]
    return desk.rng.weighted(media, list(map(weight, media)))
