"""Workflow tasks: a long office job, composed from a domain's tables, tools and concerns."""

from collections.abc import Sequence

from taskloom.compose import Sizes
from taskloom.compose.draft import Draft, TaskOptions
from taskloom.compose.kind import Kind
from taskloom.compose.office import STAFF
from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.compose.workflow.closing import closing
from taskloom.compose.workflow.jobs import LEVELS, draw_job
from taskloom.errors import TaskloomError
from taskloom.rng import Rng
from taskloom.spec import Domain
from taskloom.world import World

__all__ = ["KIND"]


def lacks(domain: Domain, config: str = "") -> str | None:
    if STAFF not in domain.tables:
        return 'it does not have "include: [office]"'
    return None if domain.concerns else "it has no concerns, and no table with both a measure and a dimension"


def draft(world: World, options: TaskOptions, rng: Rng) -> Sequence[Draft]:
    if reason := lacks(world.domain):
        raise TaskloomError(f"{world.domain.name} gives no workflow tasks: {reason}")
    job = draw_job(world.domain, options, rng.fork("job"))
    return [job.draft(WorkflowBuilder(world, options, rng))]


KIND = Kind(
    "workflow",
    draft,
    lacks,
    lambda domain: list(domain.concerns),
    "concern",
    Sizes(50, 12, 3, 1),
    closing,
    levels=lambda config: LEVELS,
    reads_in_bulk=True,
    needs_each_app=True,
)
