"""What easy, medium and hard mean for a service task."""

from dataclasses import dataclass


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


LEVELS = {
    "easy": Level((1,), 0.45, 0.22, 0.05),
    "medium": Level((2,), 0.15, 0.14, 0.07, 0.2, 0.5, 0.2, 0.2, 0.15, 0.1, indirect=0.3, notices=0.2, later=0.15),
    "hard": Level((3, 4, 4), 0, 0.1, 0.11, 0.15, 0.5, 0.3, 0.9, 0.4, 0.5, 0.8, notices=0.85, later=0.8, in_turn=0.12),
}
