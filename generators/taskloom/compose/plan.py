"""The plan of a task: a DAG of typed nodes, each of which supplies its calls, its checks and its wrong variants."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from taskloom.compose.draft import Redraw
from taskloom.compose.execute import Executed, Execution
from taskloom.compose.requirements import Requirement
from taskloom.grading import Check, row_checks
from taskloom.jsontypes import Json
from taskloom.runtime import Setup, Workspace, Write
from taskloom.runtime.faults import is_due
from taskloom.tasks import Call, StepSort, TextTurn
from taskloom.tasks.rationale import Rationale
from taskloom.world import World


class Variant(NamedTuple):
    """Another way, right or wrong, to do one node or the whole task. It needs no reads."""

    name: str
    calls: Sequence[Call]
    edit: Callable[[Workspace], None] | None = None  # alters the files afterwards
    wrong_in_any_state: bool = False  # wrong by its calls or their order, even if it ends in the solution's state


class DescriptionMatch(NamedTuple):
    """A description in the prompt: the rows that it is meant to find, and those that running it found."""

    text: str
    intended: tuple[str, ...]
    found: tuple[str, ...]


@dataclass(eq=False)
class Node:
    """One step of a plan. `Plan.add` makes it and runs its calls; its composer then adds checks and variants."""

    sort: StepSort
    label: str
    steps: Sequence[Executed]
    after: Sequence["Node"]  # the nodes that supply it with data, or must come before it
    request: Hashable  # what the user asked for that it serves, or None. The prompt's segments name the same object
    goal: int | None  # that request's number in the score
    facts: Sequence[Json]  # values that the request's own words must state
    checks: list[Check] = field(default_factory=list)  # with none, the rows that it wrote are checked exactly
    wrong: list[Variant] = field(default_factory=list)  # in the place of its calls
    right: list[Variant] = field(default_factory=list)
    rationale: Rationale | None = None  # stored with its step, for transcripts

    @property
    def calls(self) -> list[Call]:
        return [step.call for step in self.steps]

    @property
    def writes(self) -> list[Write]:
        return [write for step in self.steps for write in step.entry.writes]

    @property
    def graded(self) -> list[Executed]:
        """The steps that a verdict can depend on. A read is free, unless its node has a check."""
        return [step for step in self.steps if self.checks or step.call.writes or isinstance(step.call, TextTurn)]


class Plan:
    """A plan as it is built, in the order of the solution. Each node is executed when it is added."""

    def __init__(self, world: World, setup: Setup, max_calls: int, *, tentative: bool = False) -> None:
        self.world, self.setup, self.max_calls = world, setup, max_calls
        self.execution = Execution(world, setup, tentative=tentative)
        self.nodes: list[Node] = []
        self.guards: list[Check] = []  # checks that replace no node's row checks, such as "no other call is made"
        self.guarded_rows: frozenset[tuple[str, str]] = frozenset()  # a guard checks these, so no row check does
        self.wrong: list[Variant] = []  # of the whole task
        self.right: list[Variant] = []
        self.readings: list[DescriptionMatch] = []
        self.hidden: list[str] = []  # ids and answers that the prompt must not hold
        self.requirements: list[Requirement] = []  # of its apps, to show that each is needed
        self.mechanisms: set[str] = set()  # those of `levels.MECHANISMS` that bear on the task
        self.in_order = False  # the prompt asks for the nodes in this order, even those with no edge between them
        self._goals: dict[Hashable, int] = {}

    def add(
        self,
        sort: StepSort,
        label: str,
        calls: Iterable[Call] = (),
        *,
        after: Iterable[Node] = (),
        request: Hashable = None,
        facts: Sequence[Json] = (),
    ) -> Node:
        steps = [self.execution.run(attempt) for call in calls for attempt in self._attempts(call)]
        if len(self.execution.steps) > self.max_calls:
            raise Redraw("too many calls")
        goal = None if request is None else self._goals.setdefault(request, len(self._goals))
        self.nodes.append(Node(sort, label, steps, tuple(dict.fromkeys(after)), request, goal, facts))
        return self.nodes[-1]

    def meets_fault(self, tool: str) -> bool:
        """Whether the next call of this tool will fail."""
        due = is_due(self.setup, self.execution.session.store.log(), tool)
        self.mechanisms.update(["faults"] * due)
        return due

    def _attempts(self, call: Call) -> list[Call]:
        """A call is made again if a fault leaves it undone."""
        if (
            self.setup.faults
            and self.meets_fault(call.name)
            and self.setup.faults[call.name] not in ("timeout", "lost")
        ):
            return [replace(call, fails=True, writes=False, creates=()), call]
        return [call]

    def checks(self) -> tuple[Check, ...]:
        """Rows come first, since other checks may name new ones. Nodes that write one row share its check."""
        written = [(write, node.goal or 0) for node in self.nodes if not node.checks for write in node.writes]
        written = [(write, goal) for write, goal in written if write[:2] not in self.guarded_rows]
        rows = row_checks(self.world.domain, [write for write, _ in written], [goal for _, goal in written])
        return (*rows, *(check for node in self.nodes for check in node.checks), *self.guards)

    def instead(self, changed: Mapping[Node, Sequence[Call]]) -> list[Call]:
        """The solution without its free reads, and with other calls in the place of these nodes'."""
        calls: list[Call] = []
        for node in self.nodes:
            calls += changed[node] if node in changed else [step.call for step in node.graded]
        return calls

    def may_come_last(self) -> set[Node]:
        """The nodes that could as well be done after all the others. Answers keep their order among themselves."""
        if self.in_order:
            return set()
        answers = [node for node in self.nodes if node.sort == "tell"]
        return set(self.nodes).difference(answers[:-1], *(node.after for node in self.nodes))

    def fork(self) -> "Plan":
        """A copy that can be extended, and thrown away if that fails. The nodes so far are shared."""
        other = Plan(self.world, self.setup, self.max_calls)
        other.execution, other.nodes, other._goals = self.execution.fork(), list(self.nodes), dict(self._goals)
        other.in_order, other.mechanisms = self.in_order, set(self.mechanisms)
        other.guarded_rows = self.guarded_rows
        other.guards, other.wrong, other.right = list(self.guards), list(self.wrong), list(self.right)
        other.readings, other.hidden = list(self.readings), list(self.hidden)
        other.requirements = list(self.requirements)
        return other
