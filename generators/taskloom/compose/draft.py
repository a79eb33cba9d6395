"""What a composer is asked for, and what it hands to the certificate."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from taskloom.compose.needs import Need
from taskloom.runtime import Workspace
from taskloom.tasks import Call, Task


@dataclass(frozen=True)
class TaskOptions:
    difficulty: str
    config: str = ""  # of a dispatch task
    goal: str = ""  # a goal, concern or intent that the task must have
    index: int = 0  # the candidate's number, for composers that take turns over their tools
    max_context: int = 120_000  # characters that a solution reads
    max_cells: int = 400  # cells that a solution types


class Redraw(Exception):
    """An unlucky draw. The reason is one of a few fixed phrases, because the manifest counts them."""

    def __init__(self, reason: str, goal: str = "") -> None:
        super().__init__(reason, goal)
        self.reason = reason
        self.goal = goal


class Variant(NamedTuple):
    """Another way through a task, right or wrong. It needs no reads."""

    name: str
    calls: Sequence[Call]
    edit: Callable[[Workspace], None] | None = None  # alters the files afterwards
    certain: bool = False  # wrong by its calls or their order, even if it ends in the solution's state


class Reading(NamedTuple):
    """A description in the prompt, and what running it found."""

    text: str
    intended: tuple[str, ...]
    found: tuple[str, ...]


@dataclass(frozen=True)
class Draft:
    """A task before its certificate, with the probes that only its composer can think of."""

    task: Task
    wrong: Sequence[Variant] = ()
    right: Sequence[Variant] = ()
    readings: Sequence[Reading] = ()
    hidden: Sequence[str] = ()  # ids and answers that the prompt must not hold
    # (position in the solution, argument): the texts that the agent works this value out from. Each of them must
    # have been seen by then, just as any other argument must itself.
    derived: Mapping[tuple[int, str], Sequence[str]] = field(default_factory=dict)
    loose: frozenset[tuple[str, str]] = frozenset()  # (table, column) pairs of which several values are right
    needs: Sequence[Need] = ()  # what a workflow's answers are worked out from
    untried: bool = False  # the composer has not made the solution's calls, so a refusal is an unlucky draw
