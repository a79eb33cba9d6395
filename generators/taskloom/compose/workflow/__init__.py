"""Workflow tasks: a long office job, composed from a domain's concerns."""

from collections.abc import Sequence

from taskloom.compose import Sizes
from taskloom.compose.draft import Draft, TaskOptions, blaming
from taskloom.compose.kind import Kind
from taskloom.compose.office import STAFF
from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.compose.workflow.clutter import add_clutter
from taskloom.compose.workflow.drafting import draft_of
from taskloom.compose.workflow.planning import draw_analyses, draw_deliverables
from taskloom.compose.workflow.sources import DataAccess
from taskloom.errors import TaskloomError, suggest
from taskloom.levels import HIGHEST, NAMED
from taskloom.rng import Rng
from taskloom.spec import Domain
from taskloom.tasks import Task
from taskloom.wording import Texts
from taskloom.world import World

__all__ = ["KIND"]


def lacks(domain: Domain, config: str = "") -> str | None:
    if STAFF not in domain.tables:
        return 'it does not have "include: [office]"'
    return None if domain.concerns else "it has no concerns, and no table with both a measure and a dimension"


def draft(world: World, options: TaskOptions, rng: Rng) -> Sequence[Draft]:
    concerns = world.domain.concerns
    if reason := lacks(world.domain):
        raise TaskloomError(f"{world.domain.name} gives no workflow tasks: {reason}")
    if options.goal and options.goal not in concerns:
        raise TaskloomError(f'{world.domain.name} has no concern "{options.goal}"{suggest(options.goal, concerns)}')
    concern = concerns[options.goal or rng.fork("concern").choice(list(concerns))]
    builder = WorkflowBuilder(world, options, rng)
    access = DataAccess(builder)
    builder.looked_up = lambda: (len(access.planner.reads), access.planner.characters)
    with blaming(concern.name):
        analyses = draw_analyses(builder, access, concern)
        deliverables = draw_deliverables(builder, access, analyses)
        add_clutter(builder)
        return [draft_of(builder, access, analyses, deliverables)]


def _closing(task: Task) -> str:
    paths = [str(call.arguments["path"]) for call in task.solution if call.writes and "path" in call.arguments]
    return _CLOSING("done", paths=list(dict.fromkeys(paths)))


_CLOSING = Texts("workflow/closing.yaml")
KIND = Kind(
    "workflow",
    draft,
    lacks,
    lambda domain: list(domain.concerns),
    "concern",
    Sizes(50, 12, 3, 1),
    _closing,
    levels=lambda config: range(NAMED["easy"], HIGHEST + 1),  # the smallest job takes four apps
    reads_in_bulk=True,
    needs_each_app=True,
)
