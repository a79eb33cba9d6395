"""What easy, medium and hard mean for a service task."""

from collections.abc import Sequence
from dataclasses import dataclass

from taskloom.compose.service.request import Clause


@dataclass(frozen=True)
class Level:
    """What a difficulty means. All but `goals` are chances."""

    goals: tuple[int, ...]
    quoted_key: float
    condition: float
    then: float
    refusal: float  # for each clause
    vague: float
    threshold: float
    namesake: float
    correction: float
    twins: float
    indirect: float = 0.0  # that a row is described by a ranking, a state or another row, if it can be
    notices: float = 0.0
    later: float = 0.0  # that the customer writes again


LEVELS = {
    "easy": Level((1,), 0.45, 0.0, 0.0, 0.22, 0.0, 0.0, 0.0, 0.0, 0.05),
    "medium": Level((2,), 0.15, 0.2, 0.5, 0.14, 0.2, 0.2, 0.15, 0.1, 0.07, indirect=0.3, notices=0.2, later=0.15),
    "hard": Level((3, 4, 4), 0.0, 0.15, 0.5, 0.1, 0.3, 0.9, 0.4, 0.5, 0.1, indirect=0.8, notices=0.85, later=0.7),
}


def difficulty_of(clauses: Sequence[Clause]) -> str:
    goals = sum(clause.size for clause in clauses)
    return "hard" if goals > 2 else "medium" if goals == 2 or clauses[0].condition else "easy"
