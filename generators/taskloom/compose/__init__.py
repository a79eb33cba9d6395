"""From a world to draft tasks.

Each kind has a package that samples what is asked for and builds a `Plan` and a `Prompt`. Finding reads, executing,
assembling the task and budgeting calls are shared. docs/composing.md follows one task through them.
"""

from collections.abc import Sequence

from taskloom.compose.assemble import assemble
from taskloom.compose.draft import Draft, Redraw, TaskOptions
from taskloom.compose.kind import Kind, Sizes, kind_named
from taskloom.compose.plan import DescriptionMatch, Node, Plan, Variant
from taskloom.compose.prompt import Prompt, Segment
from taskloom.rng import Rng
from taskloom.spec import Domain
from taskloom.world import World

CONFIGS = ("paraphrase", "contextual", "scenarios_single", "scenarios_episodes", "freeform")


def lacks(domain: Domain, kind: str, config: str = "") -> str | None:
    return kind_named(kind).lacks(domain, config)


def draft_tasks(kind: str, world: World, options: TaskOptions, rng: Rng) -> Sequence[Draft]:
    return kind_named(kind).draft(world, options, rng)


__all__ = [
    "CONFIGS",
    "DescriptionMatch",
    "Draft",
    "Kind",
    "Node",
    "Plan",
    "Prompt",
    "Redraw",
    "Segment",
    "Sizes",
    "TaskOptions",
    "Variant",
    "assemble",
    "draft_tasks",
    "kind_named",
    "lacks",
]
