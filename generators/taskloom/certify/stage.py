"""Plays attempts at one task. Each starts from a fork of the solution, at the point where it departs from it."""

from taskloom.compose import Attempt
from taskloom.runtime import MemoryStore, MemoryWorkspace, start_state
from taskloom.tasks import Episode, Task, replay


class Stage:
    def __init__(self, task: Task) -> None:
        self.task = task
        self.steps = [call for call in task.solution if call.writes or not call.name]
        self._points = [(MemoryStore(start_state(task.world, task.setup)), MemoryWorkspace(task.setup.files))]

    def play(self, attempt: Attempt) -> tuple[Episode, bool]:
        """The episode that an attempt leaves, and whether each of its writes ran."""
        pairs = zip(attempt.calls, self.steps, strict=False)
        shared = next((at for at, (a, b) in enumerate(pairs) if a is not b), min(len(attempt.calls), len(self.steps)))
        episode = self.after(shared)
        refused = [call for call, result in replay(episode, attempt.calls[shared:]) if call.writes and not result.ok]
        if attempt.edit:
            attempt.edit(episode.workspace)
        return episode, not refused

    def after(self, steps: int) -> Episode:
        """A new episode in which so many of the solution's writes have been made."""
        while len(self._points) <= steps:
            self._points.append(self._fork(-1))
            list(replay(self._episode(*self._points[-1]), [self.steps[len(self._points) - 2]]))
        return self._episode(*self._fork(steps))

    def _fork(self, point: int) -> tuple[MemoryStore, MemoryWorkspace]:
        store, workspace = self._points[point]
        return store.fork(), MemoryWorkspace(workspace.files)

    def _episode(self, store: MemoryStore, workspace: MemoryWorkspace) -> Episode:
        return Episode(self.task.world, self.task.setup, self.task.checks, store, workspace)
