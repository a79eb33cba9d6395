"""A run's figures. Every task weighs the same, however many of its trials were graded."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from math import comb
from pathlib import Path
from statistics import fmean

from taskloom.jsontypes import Json
from taskloom.levels import NAMED, UNRATED
from taskloom.running.folder import open_run
from taskloom.running.intervals import mean, rate_interval
from taskloom.running.records import Attempt
from taskloom.snapshot.recipe import FIXED_CONFIG

_FACETS = ("domain", "kind", "config", "difficulty", "level")


@dataclass
class TaskTrials:
    """The graded trials of one task."""

    shape: tuple[str, ...]
    twin: str
    facets: Mapping[str, str]
    passed: dict[int, bool] = field(default_factory=dict)  # by trial
    scores: dict[int, float] = field(default_factory=dict)

    @property
    def rate(self) -> float:
        return fmean(self.passed.values())

    @property
    def score(self) -> float:
        return fmean(self.scores.values())


@dataclass(frozen=True)
class PassRate:
    """The pass rate and mean score of a set of tasks."""

    tasks: int
    shapes: int
    pass_rate: float
    interval: tuple[float, float]  # 95%, clustered by shape
    mean_score: float


@dataclass(frozen=True)
class Results:
    """The figures of one run, overall and by group."""

    agent: str
    overall: PassRate | None  # none if nothing was graded
    attempts: int  # graded: `passed` and `failed` together
    passed: int
    failed: int
    endpoint_failures: int  # trials without a verdict, left out of every rate
    not_run: int
    pass_hat_k: Mapping[int, float]  # the chance that k trials of a task all pass
    twin_pairs: int
    twin_accuracy: float | None  # the share of pairs in which both pass
    by: Mapping[str, Mapping[str, PassRate]]  # domain, kind, config, difficulty and level
    failed_checks: Mapping[str, int]  # attempts, by the sort of check that they failed
    stops: Mapping[str, int]
    endpoint_errors: Mapping[str, int]
    tool_errors: int
    tokens: tuple[int, int]  # read and written

    def to_json(self) -> dict[str, Json]:
        data = asdict(self)
        nothing = {"tasks": 0, "shapes": 0, "pass_rate": None, "interval": None, "mean_score": None}
        return {"agent": data.pop("agent"), **(data.pop("overall") or nothing), **data}


def read_results(path: str | Path) -> Results:
    """The results of the run in a folder, finished or not."""
    run = open_run(path)
    tasks: dict[str, TaskTrials] = {}
    checks: Counter[str] = Counter()
    stops: Counter[str] = Counter()
    tool_errors = read = written = 0
    for attempt in run.attempts():
        add_attempt(tasks, attempt)
        checks.update({finding.name for finding in attempt.verdict.checks if not finding.ok})
        stops[attempt.stop] += 1
        tool_errors += attempt.tool_errors
        read, written = read + attempt.tokens[0], written + attempt.tokens[1]
    lost = {
        (failure.task, failure.trial): failure.error
        for failure in run.failures()
        if failure.task not in tasks or failure.trial not in tasks[failure.task].passed
    }
    outcomes = [passed for task in tasks.values() for passed in task.passed.values()]
    pairs = _twin_pairs(tasks)
    return Results(
        agent=run.header.settings.agent,
        overall=_rate(list(tasks.values())) if tasks else None,
        attempts=len(outcomes),
        passed=sum(outcomes),
        failed=outcomes.count(False),
        endpoint_failures=len(lost),
        not_run=run.header.tasks * run.header.settings.trials - len(outcomes) - len(lost),
        pass_hat_k=_pass_hat_k(list(tasks.values())),
        twin_pairs=len(pairs),
        twin_accuracy=fmean(pairs) if pairs else None,
        by={facet: _breakdown(tasks.values(), facet) for facet in _FACETS},
        failed_checks=_commonest_first(checks),
        stops=_commonest_first(stops),
        endpoint_errors=_commonest_first(Counter(lost.values())),
        tool_errors=tool_errors,
        tokens=(read, written),
    )


def add_attempt(tasks: dict[str, TaskTrials], attempt: Attempt) -> None:
    if attempt.task not in tasks:
        facets = {facet: getattr(attempt, facet) for facet in _FACETS}
        facets["level"] = str(NAMED[attempt.difficulty] if attempt.level is None else attempt.level)
        if attempt.config == FIXED_CONFIG:
            facets |= {"difficulty": UNRATED, "level": UNRATED}
        tasks[attempt.task] = TaskTrials((attempt.domain, attempt.kind, attempt.shape), attempt.twin, facets)
    tasks[attempt.task].passed[attempt.trial] = attempt.verdict.passed
    tasks[attempt.task].scores[attempt.trial] = attempt.verdict.score


def by_shape(values: Iterable[tuple[TaskTrials, float]]) -> list[list[float]]:
    """The tasks' values, in one cluster for each shape."""
    clusters = defaultdict(list)
    for task, value in values:
        clusters[task.shape].append(value)
    return list(clusters.values())


def _rate(tasks: Sequence[TaskTrials]) -> PassRate:
    clusters = by_shape((task, task.rate) for task in tasks)
    return PassRate(len(tasks), len(clusters), mean(clusters), rate_interval(clusters), fmean(t.score for t in tasks))


def _breakdown(tasks: Iterable[TaskTrials], facet: str) -> dict[str, PassRate]:
    groups = defaultdict(list)
    for task in tasks:
        groups[task.facets[facet]].append(task)
    in_order = sorted(groups, key=lambda level: (len(level), level)) if facet == "level" else sorted(groups)
    return {value: _rate(groups[value]) for value in in_order if value}


def _pass_hat_k(tasks: Sequence[TaskTrials]) -> dict[int, float]:
    """The unbiased estimate of pass^k for each k, over the tasks with at least k graded trials."""
    counts = [(sum(task.passed.values()), len(task.passed)) for task in tasks]
    return {
        k: fmean(comb(passes, k) / comb(trials, k) for passes, trials in counts if trials >= k)
        for k in range(1, max((trials for _, trials in counts), default=0) + 1)
    }


def _twin_pairs(tasks: Mapping[str, TaskTrials]) -> list[float]:
    """For each pair, the share of its trials in which both twins passed."""
    pairs = []
    for id, task in tasks.items():
        if task.twin > id and (twin := tasks.get(task.twin)):
            both = [passed and twin.passed[trial] for trial, passed in task.passed.items() if trial in twin.passed]
            pairs += [fmean(both)] if both else []
    return pairs


def _commonest_first(counts: Counter[str]) -> dict[str, int]:
    return dict(sorted(counts.items(), key=lambda item: (-item[1], item[0])))
