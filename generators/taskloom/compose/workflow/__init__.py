"""Workflow tasks: a long office job, composed from a domain's concerns."""

from collections.abc import Sequence

from taskloom.compose.draft import Draft, Redraw, Wish
from taskloom.compose.workflow.clutter import add_clutter
from taskloom.compose.workflow.desk import STAFF, Desk
from taskloom.compose.workflow.drafting import draft_of
from taskloom.compose.workflow.planning import draw_jobs, draw_studies
from taskloom.compose.workflow.sources import Access
from taskloom.errors import TaskloomError, suggest
from taskloom.rng import Rng
from taskloom.spec import Domain
from taskloom.world import World

__all__ = ["draft", "lacks"]


def lacks(domain: Domain, config: str = "") -> str | None:
    if STAFF not in domain.tables:
        return 'it does not have "include: [office]"'
    return None if domain.concerns else "it has no concerns, and no table with both a measure and a dimension"


def draft(world: World, wish: Wish, rng: Rng) -> Sequence[Draft]:
    concerns = world.domain.concerns
    if reason := lacks(world.domain):
        raise TaskloomError(f"{world.domain.name} gives no workflow tasks: {reason}")
    if wish.goal and wish.goal not in concerns:
        raise TaskloomError(f'{world.domain.name} has no concern "{wish.goal}"{suggest(wish.goal, concerns)}')
    concern = concerns[wish.goal or rng.fork("concern").choice(list(concerns))]
    desk = Desk(world, wish, rng)
    access = Access(desk)
    try:
        studies = draw_studies(desk, access, concern)
        jobs = draw_jobs(desk, access, studies)
        add_clutter(desk)
        return [draft_of(desk, access, studies, jobs)]
    except Redraw as redraw:
        raise Redraw(redraw.reason, concern.name) from None
