"""Puts a reference somewhere in the office, with the traps that the difficulty calls for."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from importlib import import_module

from taskloom.compose.workflow.analyses.analysis import Answer
from taskloom.compose.workflow.analyses.words import sentences
from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.compose.workflow.references.dirt import add_dirt
from taskloom.compose.workflow.references.editions import add_stale_values, edition_days, labelled
from taskloom.compose.workflow.references.listing import Edition, Listing, Medium, Reference
from taskloom.compose.workflow.references.revisions import add_old_name, add_revisions
from taskloom.compose.workflow.threads import opens

MEDIA: list[Medium] = [
    medium for name in ("files", "web", "apps") for medium in import_module(f"{__package__}.{name}").MEDIA
]
_MOST_TRAPS = (0, 1, 12)  # by difficulty, as are the chances below
_REVISED = (0, 0.25, 1)
_STALE = (0, 0.6, 1)
_OTHER_EDITIONS = 1500  # characters


@dataclass(frozen=True)
class Placed:
    """A reference that has been planted."""

    where: str  # a noun phrase
    sort: str
    cautions: tuple[str, ...]
    mistaken_answers: Mapping[str, Answer]

    def pointed_at(self, sentence: str) -> "ReferenceMention":
        return " ".join((sentence, *self.cautions)), self


ReferenceMention = tuple[str, Placed]  # with the sentences of the brief that lead to it


def place(builder: WorkflowBuilder, reference: Reference, *, spare: int = 2) -> Placed:
    """`spare` is the number of apps that must be left for the deliverables."""

    def gets_trap(chance: float) -> bool:
        has_room = len(builder.features.traps) < _MOST_TRAPS[builder.level]
        return reference.vary is not None and has_room and builder.rng.chance(chance)

    revisable = reference.negotiable and not reference.cites_recent_rows
    revised = revisable and opens(builder, spare) and gets_trap(_REVISED[builder.level])
    medium = _draw_medium(builder, reference, spare, revised=revised)
    title, keeper = builder.wording.unique(reference.title), builder.staff.draw()
    day, *other_days = edition_days(builder, reference)
    stamp, note = builder.say("stamp_approved", day=day, keeper=keeper.name), builder.say("listing_note")
    listing = Listing(
        reference, [Edition(title, reference.columns, reference.rows, keeper, day, stamp, note)], other_days
    )
    if revised:
        add_revisions(builder, listing, spare, annexed=medium.annexed)
    owned = builder.say("stamp_owner", keeper=keeper.name) if builder.mailbox.has_written(keeper) else ""
    noted = builder.say("stamp_notes") if listing.edition.annex else ""
    if builder.can_read(_OTHER_EDITIONS) and gets_trap(0.6 if owned else _STALE[builder.level]):
        add_stale_values(builder, listing, stamped=medium.stamped)
    if owned and builder.may_add_hard_trap("old name", 0.6):
        add_old_name(builder, listing)
    add_dirt(builder, listing)
    editions = [replace(one, stamp=sentences(one.stamp, owned, noted)) for one in labelled(builder, listing.editions)]
    builder.values.show(reference.rows)
    mistaken_answers = {f"{name}: {title}": answer for name, answer in listing.mistaken_answers.items()}
    return Placed(medium.plant(builder, editions), medium.sort, tuple(listing.cautions), mistaken_answers)


def _draw_medium(builder: WorkflowBuilder, reference: Reference, spare: int, *, revised: bool) -> Medium:
    """Takes its apps into use. A revised reference needs a stamp, which says who may change it."""

    def weight(medium: Medium) -> float:
        again = f"reference:{medium.name}" in builder.features.tags
        return medium.weight * (15 if medium.name == reference.favoured else 0.2 if again else 1)

    apps = builder.apps
    suited = [one for one in MEDIA if (reference.valued or not one.for_values) and (one.stamped or not revised)]
    suited = [one for one in suited if apps.has(*one.apps) or set(one.rivals).isdisjoint(apps)]
    media = [one for one in suited if apps.has_room(*one.apps, *["mail"] * revised, spare=spare)]
    media = media or [one for one in suited if apps.has(*one.apps)] or suited[:1]
    medium = builder.rng.weighted(media, list(map(weight, media)))
    if not apps.has(*medium.apps):
        apps.bar(*medium.rivals)
    apps.use(*medium.apps)
    builder.features.add_tags(f"reference:{medium.name}")
    return medium
