"""What a composer is asked for, and what it hands to the certificate."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from taskloom import levels
from taskloom.errors import CertificateError
from taskloom.tasks import Task

if TYPE_CHECKING:
    from taskloom.compose.plan import Plan, Variant
    from taskloom.compose.prompt import Prompt

_MORE_CALLS = 30  # for each level, as are the next two
_MORE_CELLS = 100
_MORE_CONTEXT = 20_000
_FULL_CONTEXT = 10  # the level whose rows fill the default context


@dataclass(frozen=True)
class TaskOptions:
    """What one task is to be like."""

    difficulty: str
    config: str = ""  # of a dispatch task
    goal: str = ""  # a goal, concern or intent that the task must have
    index: int = 0  # the candidate's number, for composers that take turns over their tools
    max_context: int = 120_000  # characters that a workflow's solution reads
    max_cells: int = 400  # cells that it types
    max_calls: int = 95  # a harness allows 100 steps, and claiming the task done is one
    requests: int = 0  # in a service task, if not as many as its difficulty has
    exact_level: int | None = None  # if it is not the one that `difficulty` names

    @classmethod
    def at(cls, level: int, *others: Any) -> "TaskOptions":
        """Options for a level. Above `hard`, a solution may make more calls, and limits at their default grow."""
        options, above = cls(levels.difficulty_of(level), *others), max(level - levels.NAMED["hard"], 0)
        if options.max_cells == cls.max_cells:
            options = replace(options, max_cells=cls.max_cells + _MORE_CELLS * above)
        if options.max_context == cls.max_context:
            options = replace(options, max_context=cls.max_context + _MORE_CONTEXT * max(level - _FULL_CONTEXT, 0))
        return replace(options, exact_level=level, max_calls=options.max_calls + _MORE_CALLS * above)

    @property
    def level(self) -> int:
        return levels.NAMED[self.difficulty] if self.exact_level is None else self.exact_level


class Redraw(Exception):
    """An unlucky draw. The reason is one of a few fixed phrases, because the manifest counts them."""

    def __init__(self, reason: str, goal: str = "") -> None:
        super().__init__(reason, goal)
        self.reason = reason
        self.goal = goal


@contextmanager
def blaming(goal: str) -> Iterator[None]:
    """Counts an unlucky draw, or a solution that fails, against this goal."""
    try:
        yield
    except (Redraw, CertificateError) as error:
        error.goal = goal
        raise


@dataclass(frozen=True)
class Draft:
    """A task before its certificate, with the plan and the prompt that it was assembled from."""

    task: Task
    plan: "Plan"
    prompt: "Prompt"
    wrong: Sequence["Variant"]  # whole attempts that must fail
    right: Sequence["Variant"]  # and that must pass
