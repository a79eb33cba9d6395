"""Counts tasks as they stream past, and turns the counts into plots."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import count
from typing import Generic, TypeVar

from taskloom.levels import UNRATED
from taskloom.report.entries import rating
from taskloom.report.words import term
from taskloom.splits import SPLITS
from taskloom.tasks import Task
from taskloom.tasks.task import DIFFICULTIES

_MOST_BINS = 10
_MOST_BARS = 60
K = TypeVar("K")
Shape = tuple[str, str, str]  # domain, kind, shape


@dataclass(frozen=True)
class Bar:
    """One bar of a plot, with its count in each split."""

    label: str
    train: int
    eval: int
    query: str = ""  # finds these tasks in the browser

    @property
    def total(self) -> int:
        return self.train + self.eval


@dataclass(frozen=True)
class Plot:
    """A bar chart of the report."""

    title: str
    note: str
    bars: tuple[Bar, ...]
    is_histogram: bool = False  # otherwise it ranks names

    @property
    def peak(self) -> int:
        return max((bar.total for bar in self.bars), default=0)


class _BySplit(Generic[K]):
    """A counter for each split."""

    def __init__(self) -> None:
        self.splits: dict[str, Counter[K]] = {split: Counter() for split in SPLITS}

    @property
    def both(self) -> Counter[K]:
        return self.splits["train"] + self.splits["eval"]

    def bar(self, label: str, keys: Iterable[K], query: str = "") -> Bar:
        listed = list(keys)
        train, eval = (sum(self.splits[split][key] for key in listed) for split in ("train", "eval"))
        return Bar(label, train, eval, query)


class TaskCounts:
    """The counts that the plots are made from. Its size grows with the number of shapes, not of tasks."""

    def __init__(self) -> None:
        self.tasks = 0
        self.shapes: _BySplit[Shape] = _BySplit()
        self._goals_of: dict[Shape, tuple[str, ...]] = {}
        self._numbers: Mapping[str, _BySplit[int]] = {name: _BySplit() for name in ("apps", "calls", "words")}
        self._names: Mapping[str, _BySplit[str]] = {name: _BySplit() for name in ("difficulty", "tool", "goal")}

    def add(self, task: Task) -> None:
        self.tasks += 1
        tools = [call.name for call in task.solution if call.name]
        numbers = {"apps": len(task.setup.apps), "calls": len(tools), "words": len(task.prompt.split())}
        for name, number in numbers.items():
            self._numbers[name].splits[task.split][number] += 1
        for name, values in {"difficulty": rating(task)[:1], "tool": tools, "goal": task.features.goals}.items():
            self._names[name].splits[task.split].update(set(values))
        shape = (task.domain, task.kind, task.shape)
        self.shapes.splits[task.split][shape] += 1
        self._goals_of.setdefault(shape, task.features.goals)

    def plots(self) -> list[Plot]:
        levels = self._names["difficulty"]
        named = (*DIFFICULTIES, *[UNRATED] * (UNRATED in levels.both))
        note = "by goals, hops, traps, rules and apps" + "; freeform rows are unrated" * (UNRATED in named)
        difficulty = tuple(levels.bar(level, [level], term("difficulty", level)) for level in named)
        return [
            _histogram("Apps per task", self._numbers["apps"]),
            _histogram("Calls in the solution", self._numbers["calls"]),
            _histogram("Words in the prompt", self._numbers["words"]),
            Plot("Difficulty", note, difficulty, is_histogram=True),
            self._commonest("Tool use", "tool", "tools, by the tasks whose solution calls each"),
            self._commonest("Goals", "goal", "goals, by the tasks that have each"),
            self._commonest_shapes(),
        ]

    def _commonest(self, title: str, name: str, note: str) -> Plot:
        counts = self._names[name]
        ranked = sorted(counts.both.items(), key=lambda item: (-item[1], item[0]))
        bars = tuple(counts.bar(key, [key], term(name, key)) for key, _ in ranked[:_MOST_BARS])
        return Plot(title, f"{len(ranked):,} {note}" + f"; the first {len(bars)}" * (len(bars) < len(ranked)), bars)

    def _name(self, shape: Shape) -> str:
        """A shape's label. Some shapes are only a digest, so their goals are put first."""
        return f"{' + '.join(self._goals_of[shape])} {shape[2]}" if shape[2].isalnum() else shape[2]

    def _commonest_shapes(self) -> Plot:
        ranked = self.shapes.both.most_common()
        bars = tuple(
            self.shapes.bar(self._name(shape), [shape], term("shape", "/".join(shape)))
            for shape, _ in ranked[:_MOST_BARS]
        )
        once = sum(tasks == 1 for _, tasks in ranked)
        unseen = len(self.shapes.splits["eval"].keys() - self.shapes.splits["train"].keys())
        return Plot("Commonest shapes", f"{len(ranked):,} in all; {once:,} occur once, {unseen:,} only in eval", bars)


def _histogram(title: str, counts: _BySplit[int]) -> Plot:
    both = counts.both
    low, high = min(both), max(both)
    widths = (step * 10**power for power in count() for step in (1, 2, 5))
    width = next(width for width in widths if high // width - low // width < _MOST_BINS)
    starts = range(low - low % width, high + 1, width)
    bins = [range(max(start, low), min(start + width, high + 1)) for start in starts]
    bars = tuple(counts.bar(f"{one[0]:,} to {one[-1]:,}" if one[1:] else f"{one[0]:,}", one) for one in bins)
    mean = sum(value * tasks for value, tasks in both.items()) / both.total()
    note = f"mean {mean:,.1f}, from {low:,} to {high:,}"
    return Plot(title, note, bars, is_histogram=True)
