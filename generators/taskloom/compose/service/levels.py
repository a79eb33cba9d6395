"""What each level means for a service task."""

from dataclasses import dataclass, replace

from taskloom.levels import MECHANISMS


@dataclass(frozen=True)
class Level:
    """All but `goals` are chances."""

    goals: tuple[int, ...]
    quoted_key: float  # that a row is called by its key although a description would do
    refusal: float  # for each request
    twins: float
    condition: float = 0.0
    then: float = 0.0
    vague: float = 0.0
    threshold: float = 0.0
    namesake: float = 0.0
    correction: float = 0.0
    indirect: float = 0.0  # that a row is described by a ranking, a state or another row, if it can be
    notices: float = 0.0
    later: float = 0.0  # that the customer writes again
    in_turn: float = 0.0  # that goals may repeat and depend on each other


_LARGEST_GROUP = 6
_LEVELS = [
    Level((1,), 1, 0, 0),
    Level((1,), 0.8, 0.3, 0),
    Level((1,), 0.45, 0.22, 0.05),
    Level((2,), 0.15, 0.14, 0.07, 0.2, 0.5, 0.2, 0.2, 0.15, 0.1, indirect=0.3, notices=0.2, later=0.15),
    Level((3, 4, 4), 0, 0.1, 0.11, 0.15, 0.5, 0.3, 0.9, 0.4, 0.5, 0.8, notices=0.85, later=0.8, in_turn=0.12),
]


def fault_counts(number: int) -> tuple[int, ...]:
    """How many faults may lie behind a problem at a level."""
    return (max(number - 1, 1),) if number < len(_LEVELS) - 1 else (number - 1, number)


def service_level(number: int) -> Level:
    """Above `hard` the chances stay as they are, and there are more requests."""
    above = number - len(_LEVELS) + 1
    if above <= 0:
        return _LEVELS[number]
    return replace(_LEVELS[-1], goals=tuple(range(3 + above // 2, 4 + above + above * above // 3)))


def outcome_size(number: int) -> tuple[int, int]:
    """How many options and couplings an outcome goal should have. The nearest of a few draws is kept."""
    above = max(number - MECHANISMS["outcome"], 0)
    return 6 * (1 + above) ** 2, 1 + (1 + above) // 2


def group_size(number: int) -> int:
    """How many requests may interfere with each other. All their orders are searched, so there is a most."""
    return min(number // 2, _LARGEST_GROUP)
