"""Conversations: a service task's requests, raised one after another by a customer who talks back.

They share the service kind's sampler and plan. `agenda` orders the requests and adds changes of mind, `script` writes
the customer's part and `assistant` the agent's, and `delivery` puts the turns into the plan.
"""

from collections.abc import Sequence
from dataclasses import replace

from taskloom.compose import Draft, Kind, Sizes, TaskOptions, service
from taskloom.compose.conversation.agenda import agenda_of
from taskloom.compose.conversation.drafting import conversation_draft
from taskloom.compose.draft import blaming
from taskloom.compose.service.sampler import Sampler
from taskloom.rng import Rng
from taskloom.world import World

_VAGUE = 0.6  # the chance that a request which can leave out a detail does


def _draft(world: World, options: TaskOptions, rng: Rng) -> Sequence[Draft]:
    sampler = Sampler(world, options, rng)
    # A customer who is there says such things in turn, and not in later messages.
    sampler.level = replace(sampler.level, later=0, correction=0, vague=_VAGUE)
    sampler.sample()
    with blaming(sampler.requests[0].taken.spec.name):
        return [conversation_draft(sampler, agenda_of(sampler))]


KIND = Kind(
    "conversation", _draft, service.KIND.lacks, service.KIND.goals, "goal", Sizes(250, 30, 3, 2), has_policy=True
)
