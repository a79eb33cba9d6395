"""Conversations: a service task's requests, raised one after another by a customer who talks back.

They share the service kind's sampler and plan. `agenda` orders the requests and adds changes of mind, `script` writes
the customer's part and `assistant` the agent's, and `delivery` puts the turns into the plan.
"""

from collections.abc import Sequence
from dataclasses import replace

from taskloom.compose import Draft, Kind, Sizes, TaskOptions
from taskloom.compose.conversation.agenda import agenda_of
from taskloom.compose.conversation.drafting import conversation_draft
from taskloom.compose.conversation.policytext import confirming
from taskloom.compose.draft import blaming
from taskloom.compose.service.handbook.book import add_articles
from taskloom.compose.service.outcomes import OutcomeSampler
from taskloom.compose.service.small import small_draft
from taskloom.levels import SMALL
from taskloom.rng import Rng
from taskloom.spec import Domain
from taskloom.world import World

_VAGUE = 0.6  # the chance that a request which can leave out a detail does


def _lacks(domain: Domain, config: str) -> str | None:
    return None if any(goal.weight for goal in domain.goals.values()) else "it has no goals"


def _draft(world: World, options: TaskOptions, rng: Rng) -> Sequence[Draft]:
    sampler = OutcomeSampler(world, options, rng, diagnoses=True)
    # A customer who is there says such things in turn, and not in later messages.
    small = options.level <= SMALL
    sampler.level = replace(sampler.level, later=0, correction=0, vague=0 if small else _VAGUE)
    sampler.sample()
    with blaming(sampler.requests[0].taken.spec.name):
        draft = conversation_draft(sampler, agenda_of(sampler))
        template = "conversation/small_policy.md.j2"
        return [small_draft(draft, sampler, template, confirming=confirming(world)) if small else draft]


KIND = Kind(
    "conversation",
    _draft,
    _lacks,
    lambda domain: list(domain.goals),
    "goal",
    Sizes(250, 30, 3, 2),
    prepare_world=add_articles,
    has_policy=True,
)
