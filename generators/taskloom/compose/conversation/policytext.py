"""The policy of a conversation, and which changes it wants confirmed."""

from typing import Literal

from taskloom.caching import memoised
from taskloom.compose.service.policytext import rendered_policy
from taskloom.rng import Rng
from taskloom.runtime.customer.device import customer_tools
from taskloom.world import World

Confirming = Literal["all", "money", "none"]


@memoised
def confirming(world: World) -> Confirming:
    """A setting of each world, like the policy's figures, so that an agent has to read it."""
    modes: list[Confirming] = ["all", "money", "none"]
    return Rng("confirming", world.domain.name, *world.keys(world.domain.actor_table)[:3]).weighted(modes, [6, 2, 2])


@memoised
def conversation_policy(world: World, handbook: bool = False) -> str:
    steps = [tool.description for tool in customer_tools(world.domain)]
    return rendered_policy(
        world, "conversation/policy.md.j2", handbook=handbook, confirming=confirming(world), steps=steps
    )
