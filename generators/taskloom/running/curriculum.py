"""Chooses the level of each domain's next task from a model's results so far."""

from collections import defaultdict

from taskloom.errors import TaskloomError
from taskloom.levels import HIGHEST
from taskloom.tasks import Task


class Curriculum:
    """Keeps each domain's pass rate inside a band, by moving its level one step at a time.

    It judges a level after `window` results, and then starts counting again. It can be pickled with a checkpoint.
    """

    def __init__(
        self, *, lowest: int = 0, highest: int = HIGHEST, band: tuple[float, float] = (0.25, 0.75), window: int = 32
    ) -> None:
        if not 0 <= lowest <= highest <= HIGHEST:
            raise TaskloomError(f"levels go from 0 to {HIGHEST}, so lowest={lowest} and highest={highest} will not do")
        if not 0 <= band[0] < band[1] <= 1 or window < 1:
            raise TaskloomError("the band is two pass rates from 0 to 1, the lower first, and the window is 1 or more")
        self._lowest, self._highest, self._band, self._window = lowest, highest, band, window
        self._levels: dict[str, int] = {}
        self._results: defaultdict[str, list[bool]] = defaultdict(list)

    def level(self, domain: str) -> int:
        """The level for the domain's next task."""
        return self._levels.get(domain, self._lowest)

    def record(self, task: Task, passed: bool) -> None:
        """Count one attempt. One at another level than the domain's is late, and is left out."""
        level, results = self.level(task.domain), self._results[task.domain]
        if task.level == level:
            results.append(bool(passed))
        if len(results) == self._window:
            rate = sum(results) / self._window
            step = (rate > self._band[1]) - (rate < self._band[0])
            self._levels[task.domain] = min(max(level + step, self._lowest), self._highest)
            results.clear()
