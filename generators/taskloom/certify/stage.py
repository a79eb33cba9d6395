"""Plays attempts at one task. Each starts from a fork of the solution, at the point where it departs from it."""

from taskloom.certify.retake import Retake, Takes
from taskloom.compose import Variant
from taskloom.runtime import MemoryStore, MemoryWorkspace, start_state
from taskloom.runtime.setup import amended
from taskloom.tasks import Episode, Task, replay


class Stage:
    def __init__(self, task: Task) -> None:
        self.task = task
        self.steps = [call for call in task.solution if call.writes or not call.name]
        self._world = amended(task.world, task.setup.settings)
        self._takes: Takes = {}
        self._points = [(MemoryStore(start_state(task.world, task.setup)), MemoryWorkspace(task.setup.files))]

    def first(self) -> Episode:
        """The episode for the solution itself, whose files go through their real bytes."""
        workspace = MemoryWorkspace(self.task.setup.files, through_bytes=True)
        return Retake(self.task, self._world, self._points[0][0].fork(), workspace, self._takes, record=True)

    def play(self, attempt: Variant) -> tuple[Episode, bool]:
        """The episode that an attempt leaves, and whether each of its writes ran."""
        shared, ran = 0, True
        for call, step in zip(attempt.calls, self.steps, strict=False):
            if call is not step:
                break
            shared += 1
        episode = self.after(shared)
        for call, result in replay(episode, attempt.calls[shared:]):
            ran = ran and (result.ok or not call.writes)
        if attempt.edit:
            attempt.edit(episode.workspace)
        return episode, ran

    def after(self, steps: int) -> Episode:
        """A new episode in which so many of the solution's writes have been made."""
        while (made := len(self._points) - 1) < steps:
            store, workspace = self._fork(made)
            list(replay(Retake(self.task, self._world, store, workspace, self._takes), [self.steps[made]]))
            self._points.append((store, workspace))
        return Retake(self.task, self._world, *self._fork(steps), self._takes)

    def _fork(self, point: int) -> tuple[MemoryStore, MemoryWorkspace]:
        store, workspace = self._points[point]
        return store.fork(), MemoryWorkspace(workspace.files)
