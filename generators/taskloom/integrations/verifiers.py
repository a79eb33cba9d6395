"""A snapshot as a verifiers taskset. Each rollout gets a tool server of its own, which is this module run."""

# Without the package installed, its classes and decorators have no types.
# mypy: allow-subclassing-any, allow-untyped-decorators

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import verifiers.v1 as vf
from mcp import types

from taskloom.errors import TaskloomError
from taskloom.integrations.mcp_server import mcp_result, mcp_tools
from taskloom.snapshot import load
from taskloom.tasks import Task
from taskloom.tasks.conversation import Conversation, ToolCall, Turn, grade_turns

__all__ = ["TaskloomEnv", "TaskloomTaskset"]

_snapshot = lru_cache(4)(load)


class TaskloomData(vf.TaskData):
    """A reference to a task of a snapshot. Traces carry this, and may be uploaded, so it holds no answer."""

    snapshot: str

    def find(self) -> Task:
        return _snapshot(self.snapshot).task(str(self.id))


class EpisodeTools(vf.Toolset[vf.ToolsetConfig]):
    """The tool server of one rollout."""

    TOOL_PREFIX = None

    async def setup_task(self, task: TaskloomData) -> None:
        self._episode = task.find().start()

    def register(self, mcp: Any) -> None:
        """Offer the episode's tools. `add_tool` would derive schemas from Python signatures, and ours exist already."""
        mcp.list_tools, mcp.call_tool = self._list_tools, self._call_tool

    async def _list_tools(self) -> list[types.Tool]:
        return mcp_tools(self._episode)

    async def _call_tool(self, name: str, arguments: dict[str, Any], context: object = None) -> types.CallToolResult:
        return mcp_result(self._episode.call(name, arguments))


class TaskloomTask(vf.Task[TaskloomData]):
    """A verifiers task, rewarded by our grader."""

    @classmethod
    def toolsets(cls, config: vf.TaskConfig) -> list[EpisodeTools]:
        return [EpisodeTools(vf.ToolsetConfig())]

    @vf.reward
    async def verdict(self, trace: vf.Trace) -> float:
        """The score. The trace is replayed, because the tool server sees neither text turns nor unparsable calls."""
        found = grade_turns(self.data.find(), _turns(trace))
        trace.record_metric("passed", float(found.passed))
        return found.score


class TaskloomConfig(vf.TasksetConfig):
    """The options that choose a snapshot's tasks."""

    snapshot: str = ""
    split: str | None = "eval"
    kind: str | None = None
    config: str | None = None
    domain: str | None = None


class TaskloomTaskset(vf.Taskset[TaskloomTask, TaskloomConfig]):
    """The chosen tasks of a snapshot."""

    def load(self) -> Iterator[TaskloomTask]:
        chosen = self.config
        if not chosen.snapshot:
            raise TaskloomError("give the snapshot's folder with --env.taskset.snapshot")
        snapshot = _snapshot(chosen.snapshot)
        for task in snapshot.tasks(chosen.split, chosen.kind, chosen.config, chosen.domain):
            prompts = {"system_prompt": task.system_prompt, "prompt": task.prompt}
            yield TaskloomTask(TaskloomData(id=task.id, snapshot=str(snapshot.path), **prompts), chosen.task)


class TaskloomEnvConfig(vf.EnvConfig):
    """The environment's options.

    Verifiers' own default is a shell in a hosted sandbox. These tasks need a plain chat, on this machine.
    """

    agent: vf.AgentConfig = vf.AgentConfig(harness={"id": "null"}, runtime=vf.SubprocessConfig(), max_turns=200)


class TaskloomEnv(vf.Env[TaskloomEnvConfig]):
    """A verifiers environment in which the task's scripted user answers the agent."""

    async def run(self, task: TaskloomTask, agents: vf.Agents) -> None:
        """Run one rollout. Each plain text turn gets the scripted user's next reply."""
        async with agents.agent.interaction(task) as chat:
            segment = await chat.turn()
            while not segment.terminated and (reply := _reply(task.data.find(), chat.trace)) is not None:
                segment = await chat.turn(reply)


def _turns(trace: vf.Trace) -> Iterator[Turn]:
    for message in trace.assistant_messages:
        yield Turn(message.content or "", tuple(ToolCall(c.name, c.arguments) for c in message.tool_calls or ()))


def _reply(task: Task, trace: vf.Trace) -> str | None:
    """The user's reply to the last turn, if there is one.

    It is found by a replay, since it depends on the calls: a customer who was asked with the tool has said it all.
    """
    with task.start() as episode:
        conversation = Conversation(task, episode)
        for turn in _turns(trace):
            conversation.take(turn)
            if conversation.over:
                return None
    last = conversation.messages[-1]
    return str(last["content"]) if conversation.messages[2:] and last["role"] == "user" else None


if __name__ == "__main__":
    EpisodeTools.run()
