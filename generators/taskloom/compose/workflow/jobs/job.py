"""What a job is to the composer."""

from collections.abc import Callable
from dataclasses import dataclass

from taskloom.compose.draft import Draft
from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.levels import HIGHEST, NAMED
from taskloom.rng import Rng
from taskloom.spec import Domain
from taskloom.wording import Texts

LABELS = Texts("workflow/jobs.labels.yaml")
LEVELS = range(NAMED["easy"], HIGHEST + 1)  # the smallest job takes four apps


@dataclass(frozen=True)
class Job:
    """A sort of office work that a workflow task can centre on. Each is `JOB` in a module of this package."""

    name: str  # `TaskOptions.goal` may ask for it, unless a concern has the same name
    draft: Callable[[WorkflowBuilder], Draft]  # it raises Redraw
    weight: float = 1
    levels: range = LEVELS
    suits: Callable[[Domain], bool] = lambda domain: True


def references(rng: Rng, label: str, count: int) -> list[str]:
    """So many reference numbers of one length in a row, in the form that a label gives."""
    first = rng.between(10_000, 80_000)
    return [LABELS(label, number=first + at) for at in range(count)]
