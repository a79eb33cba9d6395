"""A deliverable or follow-up. It supplies its own sentences, calls and checks, so that they cannot drift apart."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from taskloom.compose.workflow.analyses.analysis import Analysis, Answer
from taskloom.compose.workflow.builder import Move, WorkflowBuilder
from taskloom.compose.workflow.sources import DataAccess
from taskloom.grading import Check
from taskloom.runtime import Write

Answers = Mapping[Analysis, Answer]


@dataclass(frozen=True)
class Deliverable:
    sort: str  # for the task's shape, which leaves out file formats
    label: str
    analyses: tuple[Analysis, ...]
    text: str
    moves: Callable[[Answers], list[Move]]  # for the right answers, or for mistaken ones
    checks: Callable[[int, Sequence[Write]], Sequence[Check]]  # from its goal's number and what its right moves wrote
    wrong: Mapping[str, Sequence[Move]] = field(default_factory=dict)  # in place of its moves
    right: Mapping[str, Sequence[Move]] = field(default_factory=dict)
    path: str = ""  # the file that it makes
    templated: bool = False  # a template gives the columns, so the brief does not
    follow_up: bool = False  # it acts on the findings, and does not deliver the table


@dataclass(frozen=True)
class SinkContext:
    """What a sink is drawn for."""

    builder: WorkflowBuilder
    access: DataAccess
    analyses: tuple[Analysis, ...]
    earlier: tuple[Deliverable, ...] = ()

    @property
    def analysis(self) -> Analysis:
        return self.analyses[0]

    @property
    def copy(self) -> bool:
        """The study's table has been delivered in another form already."""
        return any(self.analysis in deliverable.analyses for deliverable in self.earlier)

    def has(self, sort: str) -> bool:
        return any(deliverable.sort == sort for deliverable in self.earlier)

    @property
    def truth(self) -> Answers:
        return {analysis: analysis.answer for analysis in self.analyses}


@dataclass(frozen=True)
class Sink:
    """`draw` gives None, and leaves the desk as it was, if the sink does not suit the study."""

    name: str  # the entry of a concern's `then` that allows it
    apps: tuple[str, ...]
    draw: Callable[[SinkContext], Deliverable | None]
    weight: float = 1.0
    roomy: bool = False  # it holds several tables
