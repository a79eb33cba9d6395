"""A task: where it starts, what the agent is told, a solution, and the checks that grade an attempt."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from taskloom import levels
from taskloom.grading import Check
from taskloom.jsontypes import Json
from taskloom.runtime import Setup
from taskloom.tasks.details import Details
from taskloom.tasks.episode import Episode
from taskloom.tasks.rationale import Rationale
from taskloom.world import World

DIFFICULTIES = tuple(levels.NAMED)
# A read calls a tool that changes nothing, a query works something out with no call, and an effect changes the world.
# The last three speak to the user.
StepSort = Literal["read", "query", "effect", "tell", "ask", "refuse"]


@dataclass(frozen=True)
class Call:
    """One step of a solution: a tool call, or a `TextTurn`."""

    name: str
    arguments: Mapping[str, Json]
    writes: bool = False
    creates: tuple[str, ...] = ()  # keys of the rows that it inserts; later calls may use them
    fails: bool = False  # it is meant to be refused
    # For an argument that an agent works out, the values that it comes from. Only the certificate needs them.
    basis: Annotated[Mapping[str, Sequence[Json]], Field(exclude=True)] = field(
        default_factory=dict, repr=False, compare=False
    )

    def given(self, arguments: Mapping[str, Json]) -> "Call":
        """The same call, with other values for some arguments."""
        return Call(self.name, {**self.arguments, **arguments}, self.writes, self.creates, self.fails)


class TextTurn(Call):
    """A message to the user. Programs and stored records know it as a call with no name and the argument `text`."""

    def __init__(self, text: str) -> None:
        super().__init__("", {"text": text})

    @property
    def text(self) -> str:
        return str(self.arguments["text"])


@dataclass(frozen=True)
class Features:
    """What a task involves, for filtering and for its difficulty."""

    goals: tuple[str, ...] = ()  # goals, concerns or intents, by name
    rules: tuple[str, ...] = ()  # policy rules in play
    traps: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()  # what else is true of the plan: "refusal", "dependent", "generic", ...
    hops: int = 0  # the longest chain of reads, each needing the one before
    calls: int = 0
    level: int | None = None  # see `Task.level`
    mechanisms: tuple[str, ...] = ()  # of high levels: "handbook", "faults", ...


@dataclass(frozen=True)
class Step:
    """A node of the task's plan, as it is stored. Steps are in the order of the solution."""

    sort: StepSort
    label: str
    after: tuple[int, ...] = ()  # the steps that supply it with data, or must come before it
    calls: tuple[int, ...] = ()  # its positions in the solution
    goal: int | None = None  # the number that its checks have too
    rationale: Rationale | None = None


@dataclass(frozen=True)
class Task:
    """One task: its prompts, starting state, solution and checks. `start` begins an attempt at it."""

    domain: str
    kind: str
    split: str
    system_prompt: str
    prompt: str
    setup: Setup = field(repr=False)
    solution: tuple[Call, ...] = field(repr=False)
    checks: tuple[Check, ...] = field(repr=False)
    shape: str
    difficulty: str
    features: Features
    open_values: tuple[str, ...] = field(repr=False)  # normalised atoms
    phrasings: tuple[str, ...] = field(repr=False)  # `Phrase.key` of each phrase used
    world_id: str
    find_world: Callable[[], World] = field(repr=False, compare=False)
    plan: tuple[Step, ...] = field(default=(), repr=False)
    details: Details = field(default=None, repr=False)
    config: str = ""  # of a dispatch task
    id: str = ""
    twin: str = ""  # the id of the task with the same prompt and another right outcome
    certificate: Mapping[str, Json] = field(default_factory=dict, repr=False)

    @cached_property
    def world(self) -> World:
        return self.find_world()

    @property
    def level(self) -> int:
        """A task that was stored without a level has that of its difficulty."""
        return levels.NAMED[self.difficulty] if self.features.level is None else self.features.level

    @property
    def needs_terminal(self) -> bool:
        return "terminal" in self.setup.apps

    def start(
        self, store: str | None = None, *, workspace: str | Path | None = None, allow_terminal: bool = False
    ) -> Episode:
        """Begin an attempt. `store` is a SQLite or PostgreSQL URL; by default rows and files stay in memory."""
        return Episode.start(self.world, self.setup, self.checks, store, workspace, allow_terminal)
