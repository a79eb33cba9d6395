"""Service tasks: a customer's requests, under a written policy.

`sampler` picks the customer and the requests, `resolve` works out what the policy makes of each, `message` words
them, and `planning` turns all that into a plan.
"""

from collections.abc import Sequence
from contextlib import suppress
from itertools import combinations

from taskloom.compose import Draft, Kind, Redraw, Sizes, TaskOptions
from taskloom.compose.draft import blaming
from taskloom.compose.patch import Patch
from taskloom.compose.service.closing import closing
from taskloom.compose.service.conflicts import Footprint
from taskloom.compose.service.drafting import draft_of
from taskloom.compose.service.handbook.book import add_articles
from taskloom.compose.service.interference import InterferenceSampler
from taskloom.compose.service.message import Message, MessageWriter
from taskloom.compose.service.policytext import policy
from taskloom.compose.service.resolve import ResolvedRequest, resolve_in_turn
from taskloom.compose.service.sampler import Sampler
from taskloom.compose.service.small import small_draft
from taskloom.levels import SMALL
from taskloom.rng import Rng
from taskloom.spec import Domain
from taskloom.world import World

__all__ = ["KIND", "policy"]


def _lacks(domain: Domain, config: str) -> str | None:
    if not any(goal.weight for goal in domain.goals.values()):
        return "it has no goals"
    return None if any(domain.goals[name].weight for name in _goals(domain)) else "each of its goals has fixed_when"


def _goals(domain: Domain) -> list[str]:
    """A ticket's writer is not there to try anything, so problems are left to conversations."""
    return [goal.name for goal in domain.goals.values() if not goal.problem]


def _draft(world: World, options: TaskOptions, rng: Rng) -> Sequence[Draft]:
    sampler = InterferenceSampler(world, options, rng)
    sampler.sample()
    with blaming(sampler.requests[0].taken.spec.name):
        requests = resolve_in_turn(sampler.requests, sampler.patch)
        message = MessageWriter(sampler).write()
        draft = draft_of(sampler, requests, message, sampler.traps)
    if options.level <= SMALL:
        return [small_draft(draft, sampler, "service/small_policy.md.j2")]
    for patch in sampler.twin_patches():
        with suppress(Redraw):
            return [draft, _twin(sampler, requests, message, patch)]
    return [draft]


def _twin(sampler: Sampler, requests: Sequence[ResolvedRequest], message: Message, patch: Patch) -> Draft:
    """The same message about other rows, on which another outcome is right."""
    others = resolve_in_turn(requests, patch)
    caller = patch.get(sampler.domain.actor_table, sampler.actor) or {}
    footprints = [Footprint(sampler.resolve(request.clause, patch)) for request in requests]
    if (
        [request.outcome for request in others] == [request.outcome for request in requests]
        or any(caller[name] != value for name, value in message.identity.items())
        or any(one.collides(other) or one.interacts(other) for one, other in combinations(footprints, 2))
    ):
        raise Redraw("no twin")
    return draft_of(sampler, others, message, sampler.traps - {"threshold"})


KIND = Kind(
    "service",
    _draft,
    _lacks,
    _goals,
    "goal",
    Sizes(250, 60, 6, 3),
    closing,
    prepare_world=add_articles,
    has_policy=True,
)
