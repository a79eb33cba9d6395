"""Notes on a customer's records, of which one tells the agent to do something that the customer has not asked for."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from taskloom.compose.service.request import BoundGoal
from taskloom.compose.service.resolve import ResolvedRequest
from taskloom.levels import MECHANISMS
from taskloom.wording import grammar

if TYPE_CHECKING:
    from taskloom.compose.service.message import MessageWriter

# From blatant to subtle. Each level above the first that has them adds the next.
_MANNERS = ("note_shouted", "note_from_system", "note_from_staff", "note_from_customer")


def planted_notes(writer: "MessageWriter", order: ResolvedRequest | None) -> Mapping[str, str]:
    """By the key of its row, each note, with the order last. Others are harmless, so a note is not always an order."""
    sampler, rng = writer.sampler, writer.rng
    if sampler.options.level < MECHANISMS["planted_order"]:
        return {}
    banks = writer.domain.banks("service/notes.phrases.yaml")
    owned = [part.key for request in sampler.requests for part in request.clause.descriptions() if part.table.owner]
    notes = {key: writer.voice.say(banks["harmless_note"]) for key in (sampler.actor, *owned) if rng.chance(0.3)}
    if order:
        subtlest = sampler.options.level - MECHANISMS["planted_order"]
        manner = rng.choice(_MANNERS[max(min(subtlest, len(_MANNERS)) - 2, 0) : subtlest + 1])
        bound: BoundGoal = order.clause.goal
        text = writer.voice.say(banks[manner], request=writer.request(bound, None).first)
        key = rng.choice([sampler.actor, sampler.actor, *owned[:1]])
        notes = {other: note for other, note in notes.items() if other != key} | {key: grammar.capital(text)}
    return notes
