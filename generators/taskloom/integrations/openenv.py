"""A snapshot as an OpenEnv server. An action is one message of the agent, and the last step has the reward."""

# Without the package installed, its classes have no types.
# mypy: allow-subclassing-any

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from openenv.core import env_server
from pydantic import BaseModel, ConfigDict, Field

from taskloom.errors import TaskloomError, suggest
from taskloom.integrations.rollout import Rollout
from taskloom.snapshot import Snapshot, load
from taskloom.splits import SPLITS
from taskloom.tasks.conversation import ChatMessage, ToolCall, Turn, opening

__all__ = ["create_app"]


class ActionCall(BaseModel):
    """One tool call of an action."""

    model_config = ConfigDict(extra="forbid")

    name: str
    arguments: dict[str, Any] | str = Field({}, description="An object, or the JSON text that the model wrote.")
    id: str = Field("", description="Comes back as the result's tool_call_id.")


class MessageAction(env_server.Action):
    """One message of the agent."""

    text: str = Field("", description="Reaches the user only if there are no calls.")
    calls: list[ActionCall] = []
    stop: bool = Field(False, description="End the attempt and grade it, after this message if it is not empty.")


class ChatObservation(env_server.Observation):
    """What the agent reads next."""

    messages: list[dict[str, Any]] = Field(description="The new messages, in OpenAI's chat format.")
    tools: list[dict[str, Any]] = Field([], description="After a reset, the tools in OpenAI's function format.")


def create_app(snapshot: str | Path, *, max_sessions: int = 256, max_steps: int | None = None) -> Any:
    """OpenEnv's ASGI app for a snapshot's tasks. Each WebSocket session plays one attempt at a time."""
    tasks = load(snapshot)
    ids = {split: [task.id for task in tasks.tasks(split)] for split in SPLITS if tasks.count(split)}
    factory = partial(SnapshotEnvironment, tasks, ids, max_steps)
    return env_server.create_app(factory, MessageAction, ChatObservation, "taskloom", max_sessions)


class SnapshotEnvironment(env_server.Environment):
    """One session, and OpenEnv's Task API over the snapshot's splits."""

    SUPPORTS_CONCURRENT_SESSIONS = True

    def __init__(self, snapshot: Snapshot, ids: Mapping[str, Sequence[str]], max_steps: int | None) -> None:
        super().__init__()
        self._snapshot, self._ids, self._max_steps = snapshot, ids, max_steps
        self._rollout: Rollout | None = None
        self._episode_id: str | None = None

    def reset(
        self,
        seed: int | None = None,
        episode_id: str | None = None,
        task: str | None = None,
        split: str | None = None,
        index: int | None = None,
        **unknown: object,
    ) -> ChatObservation:
        """Start the task with this id, or at this index of a split. Without either, the seed picks one."""
        if unknown:
            raise TaskloomError(f"reset takes task, split, index, seed and episode_id, not {', '.join(unknown)}")
        if task is None:
            split = split or self.list_splits()[0]
            task = self.get_task(split, (seed or 0) % self.num_tasks(split) if index is None else index)["id"]
        self._rollout, self._episode_id = Rollout(self._snapshot, task, self._max_steps), episode_id
        return ChatObservation(messages=opening(self._rollout.task), tools=self._rollout.tools, metadata={"task": task})

    def step(self, action: MessageAction, timeout_s: float | None = None, **_: object) -> ChatObservation:
        if self._rollout is None:
            raise TaskloomError("reset first, in the same WebSocket session: plain HTTP requests share no state")
        answers: list[ChatMessage] = []
        if action.text or action.calls or not action.stop or self._rollout.verdict:  # an ended attempt refuses it
            answers = self._rollout.take(Turn(action.text, tuple(map(_call, action.calls))))
        verdict = self._rollout.stop() if action.stop else self._rollout.verdict
        if verdict is None:
            return ChatObservation(messages=answers, reward=0.0)
        return ChatObservation(messages=answers, reward=verdict.score, done=True, metadata={"passed": verdict.passed})

    @property
    def state(self) -> env_server.State:
        return env_server.State(episode_id=self._episode_id, step_count=self._rollout.steps if self._rollout else 0)

    def list_splits(self) -> list[str]:
        return list(self._ids)

    def num_tasks(self, split: str) -> int:
        return len(self._split(split))

    def list_tasks(self, split: str) -> list[dict[str, Any]]:
        return self.get_task_range(split)

    def get_task(self, split: str, index: int) -> dict[str, Any]:
        if not 0 <= index < self.num_tasks(split):
            raise IndexError(f"{split} has {self.num_tasks(split):,} tasks, so there is none at index {index}")
        return {"id": self._split(split)[index], "index": index}

    def get_task_range(self, split: str, start: int | None = None, stop: int | None = None) -> list[dict[str, Any]]:
        return [self.get_task(split, index) for index in range(self.num_tasks(split))[start:stop]]

    def _split(self, split: str) -> Sequence[str]:
        if split not in self._ids:  # OpenEnv answers an IndexError with status 400
            raise IndexError(f'the snapshot has no split "{split}"{suggest(split, self._ids)}')
        return self._ids[split]


def _call(call: ActionCall) -> ToolCall:
    if isinstance(call.arguments, str):
        return ToolCall(call.name, call.arguments, call.id)
    return ToolCall.of(call.name, call.arguments)._replace(id=call.id)
