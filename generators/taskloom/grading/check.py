"""What a check is, what it may look at, and what it reports."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from taskloom.files import FileError
from taskloom.files.plain import plain_text
from taskloom.grading.expect import Expect
from taskloom.runtime import Entry, Setup, Workspace, Write
from taskloom.runtime.customer.turns import TopicLog, spans
from taskloom.runtime.outcomes import RECORDED
from taskloom.spec import Domain
from taskloom.spec.types import Row
from taskloom.world import World


@dataclass(slots=True)
class Evidence:
    """What checks are given: an attempt as it ended, and what earlier checks have made of it.

    Checks claim the changes that they account for; any other change fails the task.
    """

    domain: Domain
    setup: Setup
    changes: Sequence[Write]
    log: Sequence[Entry]
    workspace: Workspace
    world: World | None = None  # left out where a check is only asked what it wants
    checks: Sequence["Check"] = ()  # all of the task's
    claimed_rows: set[tuple[str, str]] = field(default_factory=set)  # (table, key)
    claimed_calls: set[int] = field(default_factory=set)  # positions in the log, where calls are what is graded
    claimed_files: set[str] = field(default_factory=set)
    unclaimed_outcomes: list[Entry] = field(init=False)  # the log's answers, refusals and hand-overs
    wanted_outcomes: list[tuple[str, Mapping[str, Expect]]] = field(default_factory=list)  # each one's tool and values
    answers: list[Entry | None] = field(default_factory=list)  # to the questions that have not been judged yet
    # Each check leaves room for one wrong try, at the cost of its goal: an insert into this table, or this tool's call.
    tries: list[tuple[str, int | None]] = field(default_factory=list)
    harmed: set[int | None] = field(default_factory=set)  # the goals that were done wrongly, not just left undone
    unfinished_rows: set[tuple[str, str]] = field(default_factory=set)  # new rows that only lack a later step
    # Rows that a goal was about and got wrong. What else the same call changed costs that goal only.
    missed_rows: set[tuple[str, str]] = field(default_factory=set)
    renamed: dict[str, str] = field(default_factory=dict)  # the solution's key of a created row: the attempt's
    referring: dict[str, list["Check"]] | None = None  # the checks of created rows, by each text that they expect
    net: dict[tuple[str, str], Write] = field(init=False)  # `changes` by (table, key)
    inserted: dict[str, dict[str, Row]] = field(init=False)  # by table and key, the new rows that are not matched yet
    history: dict[tuple[str, str], list[Write]] = field(init=False)  # the log's writes by (table, key)
    spans: Mapping[int, TopicLog] = field(init=False)  # of a conversation, by topic

    def __post_init__(self) -> None:
        self.net, self.inserted, self.history = {}, {}, {}
        self.spans = spans(self.log, script.third_party_tools) if (script := self.setup.customer) else {}
        served = self.log if self.setup.actor else ()
        self.unclaimed_outcomes = [entry for entry in served if entry.tool in RECORDED and entry.ok]
        for write in self.changes:
            self.net[write.table, write.key] = write
            if write.before is None and write.after:
                self.inserted.setdefault(write.table, {})[write.key] = write.after
        for entry in self.log:
            for write in entry.writes:
                self.history.setdefault((write.table, write.key), []).append(write)

    def file_text(self, path: str) -> str | None:
        """The text of a file of the workspace, or None if it cannot be read."""
        try:
            return plain_text(self.workspace.read(path))
        except FileError:
            return None


@dataclass(frozen=True, slots=True)
class Finding:
    """The result of one check. `credit` is what a failed check still earns, below 1."""

    name: str  # the sort of check, for counting failures
    text: str
    ok: bool
    expected: str = ""
    found: str = ""
    credit: float = 0.0


class Check(Protocol):
    """One condition that an attempt must meet.

    A frozen dataclass of JSON values, listed in `taskloom.grading.CHECKS`. Checks run in the task's order.
    """

    @property
    def kind(self) -> str: ...

    @property
    def goal(self) -> int | None:
        """The goal that it belongs to. With none it earns nothing, and failing it makes the score 0."""
        ...

    def judge(self, evidence: Evidence) -> Finding: ...
