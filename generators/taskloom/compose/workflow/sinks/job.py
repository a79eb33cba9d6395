"""A deliverable or follow-up. It supplies its own sentences, calls and checks, so that they cannot drift apart."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from taskloom.compose.workflow.desk import Desk, Move
from taskloom.compose.workflow.sources import Access
from taskloom.compose.workflow.studies.study import Answer, Study
from taskloom.grading import Check
from taskloom.runtime import Write

Answers = Mapping[Study, Answer]


@dataclass(frozen=True)
class Job:
    sort: str  # for the task's shape, which leaves out file formats
    label: str
    studies: tuple[Study, ...]
    text: str
    moves: Callable[[Answers], list[Move]]  # for the right answers, or for mistaken ones
    checks: Callable[[int, Sequence[Write]], Sequence[Check]]  # from its goal's number and what its right moves wrote
    wrong: Mapping[str, Sequence[Move]] = field(default_factory=dict)  # in place of its moves
    right: Mapping[str, Sequence[Move]] = field(default_factory=dict)
    path: str = ""  # the file that it makes
    templated: bool = False  # a template gives the columns, so the brief does not
    follow_up: bool = False  # it acts on the findings, and does not deliver the table


@dataclass(frozen=True)
class Commission:
    """What a sink is drawn for."""

    desk: Desk
    access: Access
    studies: tuple[Study, ...]
    earlier: tuple[Job, ...] = ()

    @property
    def study(self) -> Study:
        return self.studies[0]

    @property
    def copy(self) -> bool:
        """The study's table has been delivered in another form already."""
        return any(self.study in job.studies for job in self.earlier)

    def has(self, sort: str) -> bool:
        return any(job.sort == sort for job in self.earlier)

    @property
    def truth(self) -> Answers:
        return {study: study.answer for study in self.studies}


@dataclass(frozen=True)
class Sink:
    """`draw` gives None, and leaves the desk as it was, if the sink does not suit the study."""

    name: str  # the entry of a concern's `then` that allows it
    apps: tuple[str, ...]
    draw: Callable[[Commission], Job | None]
    weight: float = 1.0
    roomy: bool = False  # it holds several tables
