"""How each task went in a run."""

from dataclasses import dataclass
from pathlib import Path

from taskloom.errors import TaskloomError
from taskloom.snapshot import Snapshot


@dataclass(frozen=True, slots=True)
class TaskOutcome:
    """How often one task passed in a run, and why it first failed."""

    trials: int = 0
    passed: int = 0
    faults: tuple[tuple[str, str, str], ...] = ()  # of the first failed trial: each check, expected and found

    @property
    def word(self) -> str:
        return "passed" if self.passed == self.trials else "mixed" if self.passed else "failed"


def read_outcomes(path: Path, snapshot: Snapshot) -> dict[str, TaskOutcome]:
    """Each task's outcome, by id. A run on other tasks is refused: its figures would say nothing of this snapshot."""
    from taskloom.running.folder import open_run, snapshot_digest

    run = open_run(path)
    if run.header.snapshot_digest != snapshot_digest(snapshot):
        raise TaskloomError(f"{path} is a run on other tasks ({run.header.snapshot}), not on {snapshot.path}")
    outcomes: dict[str, TaskOutcome] = {}
    for attempt in run.attempts():
        so_far, verdict = outcomes.get(attempt.task, TaskOutcome()), attempt.verdict
        faults = so_far.faults or tuple((c.text, c.expected, c.found) for c in verdict.checks if not c.ok)
        outcomes[attempt.task] = TaskOutcome(so_far.trials + 1, so_far.passed + verdict.passed, faults)
    return outcomes
