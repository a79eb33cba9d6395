"""An attempt whose turns a trainer's own loop supplies."""

import threading

from taskloom.errors import TaskloomError
from taskloom.grading import Verdict
from taskloom.running.loop import step_budget
from taskloom.snapshot import Snapshot
from taskloom.tasks.conversation import ChatMessage, Conversation, Turn

_loading = threading.Lock()  # so that rollouts which start together share one copy of their world


class Rollout:
    """One attempt at a task of a snapshot. It ends with the chat, at the step budget, or when the trainer stops it."""

    def __init__(self, snapshot: Snapshot, id: str, max_steps: int | None = None) -> None:
        with _loading:
            self.task = snapshot.task(id)
            self._episode = self.task.start()
        self._conversation = Conversation(self.task, self._episode)
        self._budget = step_budget(self.task, max_steps)
        self.tools = self._episode.tools
        self.steps = 0
        self.verdict: Verdict | None = None  # once it has ended

    def take(self, turn: Turn) -> list[ChatMessage]:
        """Play a turn, and give the messages that answer it."""
        if self.verdict:
            raise TaskloomError(f"this attempt at {self.task.id} is over; start another")
        answers = self._conversation.take(turn)
        self.steps += 1
        if self._conversation.over or self.steps >= self._budget:
            self.stop()
        return answers

    def stop(self) -> Verdict:
        """End the attempt, and grade it as it stands."""
        if self.verdict is None:
            with self._episode:
                self.verdict = self._episode.grade()
        return self.verdict
