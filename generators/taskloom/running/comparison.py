"""The paired difference of two runs, on the tasks that both have graded."""

from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

from taskloom.errors import TaskloomError
from taskloom.running.folder import Run, open_run
from taskloom.running.intervals import difference_interval, mean
from taskloom.running.results import TaskTrials, add_attempt, by_shape


@dataclass(frozen=True)
class Comparison:
    """Two runs side by side.

    Differences are the second run's figure less the first's. Intervals are 95%, clustered by shape.
    """

    agents: tuple[str, str]
    tasks: int
    shapes: int
    unpaired: tuple[int, int]  # tasks that only this run graded
    same_snapshot: bool
    pass_rates: tuple[float, float]
    difference: float
    interval: tuple[float, float]
    mean_scores: tuple[float, float]
    score_difference: float
    score_interval: tuple[float, float]
    better: int  # tasks that the second run passes more often
    worse: int


def compare(first: str | Path, second: str | Path) -> Comparison:
    """The paired comparison of the runs in two folders."""
    runs = open_run(first), open_run(second)
    old, new = map(_trials_by_task, runs)
    pairs = [(old[id], new[id]) for id in old if id in new and old[id].shape == new[id].shape]
    if not pairs:
        raise TaskloomError(f"{first} and {second} have no graded task in common; run both on one snapshot and split")
    rates = by_shape((a, b.rate - a.rate) for a, b in pairs)
    scores = by_shape((a, b.score - a.score) for a, b in pairs)
    return Comparison(
        agents=(runs[0].header.settings.agent, runs[1].header.settings.agent),
        tasks=len(pairs),
        shapes=len(rates),
        unpaired=(len(old) - len(pairs), len(new) - len(pairs)),
        same_snapshot=runs[0].header.snapshot_digest == runs[1].header.snapshot_digest,
        pass_rates=(fmean(a.rate for a, _ in pairs), fmean(b.rate for _, b in pairs)),
        difference=mean(rates),
        interval=difference_interval(rates),
        mean_scores=(fmean(a.score for a, _ in pairs), fmean(b.score for _, b in pairs)),
        score_difference=mean(scores),
        score_interval=difference_interval(scores),
        better=sum(b.rate > a.rate for a, b in pairs),
        worse=sum(b.rate < a.rate for a, b in pairs),
    )


def _trials_by_task(run: Run) -> dict[str, TaskTrials]:
    tasks: dict[str, TaskTrials] = {}
    for attempt in run.attempts():
        add_attempt(tasks, attempt)
    return tasks
