"""Draws the tools of a task that fail once."""

from collections.abc import Iterable, Mapping

from taskloom.levels import MECHANISMS, draws_mechanism
from taskloom.rng import Rng
from taskloom.runtime.setup import Fault

_HARMLESS: tuple[Fault, ...] = ("unavailable", "rate_limit", "connection")


def draw_faults(tools: Iterable[str], level: int, rng: Rng) -> Mapping[str, Fault]:
    """Faults that leave a call undone. They fall on any tool, so one does not show that its call was right."""
    if not draws_mechanism("faults", level, rng):
        return {}
    rate, own = min(0.15 + 0.05 * (level - MECHANISMS["faults"]), 0.5), rng.fork("faults")
    return {tool: own.choice(_HARMLESS) for tool in tools if own.chance(rate)}
