"""What a job is to the composer."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import count, islice

from taskloom.compose.draft import Draft
from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.levels import HIGHEST, NAMED
from taskloom.spec import Domain
from taskloom.splits import split_of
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


def references(builder: WorkflowBuilder, label: str, wanted: int) -> list[str]:
    """So many rising reference numbers, in the form that a label gives.

    They are of the task's own split, since some domain's keys may have the same form.
    """
    numbers = (LABELS(label, number=number) for number in count(builder.rng.between(10_000, 50_000)))
    return list(islice((number for number in numbers if split_of(number) == builder.world.split), wanted))
