"""How each task went in a run."""

from dataclasses import dataclass
from pathlib import Path

from taskloom.errors import TaskloomError
from taskloom.snapshot import Snapshot


@dataclass(frozen=True, slots=True)
class Outcome:
    trials: int = 0
    passed: int = 0
    faults: tuple[tuple[str, str, str], ...] = ()  # of the first failed trial: each check, expected and found

    @property
    def word(self) -> str:
        return "passed" if self.passed == self.trials else "mixed" if self.passed else "failed"


def read_outcomes(path: Path, snapshot: Snapshot) -> dict[str, Outcome]:
    """By task id. A run on other tasks is refused: its figures would say nothing of this snapshot."""
    from taskloom.running.folder import open_run, snapshot_digest

    run = open_run(path)
    if run.header.snapshot_digest != snapshot_digest(snapshot):
        raise TaskloomError(f"{path} is a run on other tasks ({run.header.snapshot}), not on {snapshot.path}")
    outcomes: dict[str, Outcome] = {}
    for attempt in run.attempts():
        so_far, verdict = outcomes.get(attempt.task, Outcome()), attempt.verdict
        faults = so_far.faults or tuple((c.text, c.expected, c.found) for c in verdict.checks if not c.ok)
        outcomes[attempt.task] = Outcome(so_far.trials + 1, so_far.passed + verdict.passed, faults)
    return outcomes
