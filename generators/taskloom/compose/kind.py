"""A kind of task: which plans it wants, and how it delivers them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from typing import NamedTuple

from taskloom.compose.draft import Draft, TaskOptions
from taskloom.levels import HIGHEST
from taskloom.rng import Rng
from taskloom.spec import Domain
from taskloom.tasks import Task
from taskloom.tasks.conversation import Conversation
from taskloom.world import World


class Sizes(NamedTuple):
    """How many tasks of a kind are drawn at a time. The dearer one is, the fewer."""

    batch: int  # by a worker of a build
    check: int  # by `check`, freely
    check_per_goal: int
    preview: int


@dataclass(frozen=True, eq=False)
class Kind:
    """All that the rest of taskloom knows of a kind. Each is `KIND` in the package of its name."""

    name: str
    draft: Callable[[World, TaskOptions, Rng], Sequence[Draft]]  # one draft, or twins. It raises Redraw
    lacks: Callable[[Domain, str], str | None]  # why a domain gives no tasks of a config, if it gives none
    goals: Callable[[Domain], Sequence[str]]  # what `TaskOptions.goal` may be
    goal_noun: str  # what a spec calls one of them
    sizes: Sizes
    closing: Callable[[Conversation], str] | None = None  # ends the transcript of a solution that ends with a call
    levels: Callable[[str], range] = lambda config: range(HIGHEST + 1)  # that a config can reach
    configs: tuple[str, ...] = ("",)  # the first is the default
    listed_configs: Mapping[str, Callable[[World], list[Task]]] = field(default_factory=dict)  # configs that are lists
    shortlist: Callable[[Task, int], Sequence[str]] | None = None  # about so many tools for a transcript to offer
    prepare_world: Callable[[World, int], None] | None = None  # adds what tasks up to a level need stored with it
    has_policy: bool = False  # the spec's goals and rules apply, and two tasks may be twins
    grades_calls: bool = False  # the calls themselves are the answer, not the state that they leave
    reads_in_bulk: bool = False  # its worlds may be large, and `max_context` and `max_cells` bound its solutions
    needs_each_app: bool = False  # the certificate shows that none of a task's apps can be done without

    @property
    def has_configs(self) -> bool:
        return any(self.configs)


@cache
def kind_named(name: str) -> Kind:
    """A composer is imported when it is first needed, so that serving a snapshot loads none."""
    kind: Kind = import_module(f"taskloom.compose.{name}").KIND
    return kind
