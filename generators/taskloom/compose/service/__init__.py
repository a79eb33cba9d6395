"""Service tasks: a customer's request, under a written policy."""

from collections.abc import Sequence
from itertools import combinations

from taskloom.compose.draft import Draft, Redraw, TaskOptions
from taskloom.compose.service.assemble import assemble, resolve_all
from taskloom.compose.service.conflicts import Footprint
from taskloom.compose.service.message import MessageWriter
from taskloom.compose.service.policytext import policy
from taskloom.compose.service.sampler import Sampler
from taskloom.rng import Rng
from taskloom.spec import Domain
from taskloom.world import World


def lacks(domain: Domain, config: str = "") -> str | None:
    return None if any(goal.weight for goal in domain.goals.values()) else "it has no goals"


def draft(world: World, options: TaskOptions, rng: Rng) -> Sequence[Draft]:
    sampler = Sampler(world, options, rng)
    said = sampler.sample()
    clauses = [clause for clause in said if not sampler.withdrawn or clause is not sampler.withdrawn.clause]
    try:
        resolved_requests = resolve_all(sampler, clauses, sampler.patch)
        message = MessageWriter(sampler, said).write()
        drafts = [assemble(sampler, resolved_requests, sampler.patch, message, sampler.traps)]
    except Redraw as redraw:
        raise Redraw(redraw.reason, sampler.resolved_requests[0].taken.spec.name) from None
    for patch in sampler.twin_patches():
        try:
            others = resolve_all(sampler, clauses, patch)
            apart = [Footprint(sampler.resolve(clause, patch)) for clause in clauses]
            flipped = [resolved.outcome for resolved in others] != [resolved.outcome for resolved in resolved_requests]
            row = patch.get(world.domain.actor_table, sampler.actor) or {}
            same_caller = all(row[name] == value for name, value in message.identity.items())
            if flipped and same_caller and not any(one.conflicts(other) for one, other in combinations(apart, 2)):
                return [*drafts, assemble(sampler, others, patch, message, sampler.traps - {"threshold"})]
        except Redraw:
            continue
    return drafts


__all__ = ["draft", "lacks", "policy"]
