"""Puts a reference somewhere in the office, with the traps that the difficulty calls for."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from taskloom.compose.workflow.analyses.analysis import Answer
from taskloom.compose.workflow.analyses.words import sentences
from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.compose.workflow.mailbox import opens
from taskloom.compose.workflow.references import inbox, memory, officefiles, responses, sheets, textfiles, web, wiki
from taskloom.compose.workflow.references.editions import AGES, with_stale_values
from taskloom.compose.workflow.references.listing import Edition, Medium, Reference, Versions
from taskloom.compose.workflow.references.renames import with_old_name
from taskloom.compose.workflow.references.revisions import with_revisions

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
    mistaken_answers: Mapping[str, Answer]

    def pointed_at(self, sentence: str) -> "Pointer":
        return " ".join((sentence, *self.cautions)), self


Pointer = tuple[str, Placed]  # with the sentences of the brief that lead to it


def place(builder: WorkflowBuilder, reference: Reference, *, spare: int = 2) -> Placed:
    """`spare` is the number of apps that must be left for the deliverables."""
    revisable = bool(reference.vary) and not reference.young and opens(builder, spare)
    revised = (
        revisable
        and len(builder.features.traps) < _MOST_TRAPS[builder.level]
        and builder.rng.chance(_REVISED[builder.level])
    )
    medium = _medium(builder, reference, spare, revised=revised)
    if not set(medium.apps) <= set(builder.apps):
        builder.apps.bar(*medium.rivals)
    builder.apps.use(*medium.apps)
    builder.values.show(reference.rows)
    builder.features.add_tags(f"reference:{medium.name}")
    title, keeper, day = (
        builder.wording.unique(reference.title),
        builder.staff.draw(),
        builder.dates.past(*AGES[reference.young][2]),
    )
    stamp = builder.say("stamp_approved", day=day, keeper=keeper.name)
    edition = Edition(title, reference.columns, reference.rows, keeper, day, stamp, builder.say("listing_note"))
    versions = (
        with_revisions(builder, reference, edition, spare, annexed=medium.annexed) if revised else Versions([edition])
    )
    owned = builder.say("stamp_owner", keeper=keeper.name) if keeper in builder.mailbox.followed else ""
    noted = builder.say("stamp_notes") if versions.editions[0].annex else ""
    if (
        reference.vary
        and len(builder.features.traps) < _MOST_TRAPS[builder.level]
        and builder.rng.chance(0.6 if owned else _STALE[builder.level])
    ):
        versions = with_stale_values(builder, reference, versions, stamped=medium.stamped)
    if (
        owned
        and builder.level == 2
        and reference.old_name
        and "old name" not in builder.features.traps
        and builder.rng.chance(0.6)
    ):
        versions = with_old_name(builder, reference, versions)
    editions = [replace(one, stamp=sentences(one.stamp, owned, noted)) for one in versions.editions]
    mistaken_answers = {f"{name}: {title}": answer for name, answer in versions.mistaken_answers.items()}
    return Placed(medium.plant(builder, editions), medium.sort, versions.cautions, mistaken_answers)


def _medium(builder: WorkflowBuilder, reference: Reference, spare: int, *, revised: bool) -> Medium:
    def weight(medium: Medium) -> float:
        again = f"reference:{medium.name}" in builder.features.tags
        return medium.weight * (15 if medium.name == reference.favoured else 0.2 if again else 1)

    suited = [medium for medium in MEDIA if reference.valued or not medium.for_values]
    suited = [medium for medium in suited if medium.stamped or not revised]  # the stamp says who may change it
    suited = [one for one in suited if set(one.apps) <= set(builder.apps) or set(one.rivals).isdisjoint(builder.apps)]
    media = [medium for medium in suited if builder.apps.has_room(*medium.apps, *["mail"] * revised, spare=spare)]
    media = media or [medium for medium in suited if set(medium.apps) <= set(builder.apps)] or suited[:1]
    return builder.rng.weighted(media, list(map(weight, media)))
