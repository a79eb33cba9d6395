"""From a world to draft tasks. Each kind has a package with `lacks` and `draft`."""

from collections.abc import Sequence
from importlib import import_module

from taskloom.compose.draft import Draft, Reading, Redraw, TaskOptions, Variant
from taskloom.rng import Rng
from taskloom.spec import Domain
from taskloom.world import World

CONFIGS = ("paraphrase", "contextual", "scenarios_single", "scenarios_episodes", "freeform")


def lacks(domain: Domain, kind: str, config: str = "") -> str | None:
    """Why the domain cannot give this kind of task, if it cannot."""
    reason: str | None = import_module(f"{__name__}.{kind}").lacks(domain, config)
    return reason


def draft_tasks(kind: str, world: World, options: TaskOptions, rng: Rng) -> Sequence[Draft]:
    """One draft, or twins. Raises Redraw."""
    drafts: Sequence[Draft] = import_module(f"{__name__}.{kind}").draft(world, options, rng)
    return drafts


__all__ = ["CONFIGS", "Draft", "Reading", "Redraw", "TaskOptions", "Variant", "draft_tasks", "lacks"]
