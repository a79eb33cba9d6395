"""The policy of a conversation, and which changes it wants confirmed."""

from typing import Literal

from taskloom.caching import memoised
from taskloom.compose.service.policytext import conduct, has_notices, rendered_policy
from taskloom.rng import Rng
from taskloom.runtime.customer.device import customer_tools
from taskloom.wording import Texts
from taskloom.world import World

Confirming = Literal["all", "money", "none"]

_CONDUCT = Texts("conversation/conduct.yaml")


@memoised
def confirming(world: World) -> Confirming:
    """A setting of each world, like the policy's figures, so that an agent has to read it."""
    modes: list[Confirming] = ["all", "money", "none"]
    return Rng("confirming", world.domain.name, *world.keys(world.domain.actor_table)[:3]).weighted(modes, [6, 2, 2])


@memoised
def conversation_policy(world: World, handbook: bool = False) -> str:
    steps = [tool.description for tool in customer_tools(world.domain)]
    topics = {
        "access": ["identify", "privacy"],
        "reading": ["missing", "records+planted", *["notices"] * has_notices(world, handbook)],
        "acting": [f"confirm_{confirming(world)}", "forethought", "answers"],
        "refusing": ["refusal", "no_way_round", "whole"],
    }
    parts = conduct(world, topics, handbook, _CONDUCT) | {"confirming": confirming(world), "steps": steps}
    return rendered_policy(world, "conversation/policy.md.j2", handbook=handbook, **parts)
