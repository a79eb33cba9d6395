"""A snapshot as a SkyRL-Gym environment, for the rows of its `verl` export."""

# Without the package installed, its classes have no types.
# mypy: allow-subclassing-any

from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any

import skyrl_gym
from skyrl_gym.envs.base_text_env import BaseTextEnv, BaseTextEnvStepOutput

from taskloom.integrations.rollout import Rollout
from taskloom.integrations.tagged_calls import read_turn, tools_prompt
from taskloom.snapshot import load
from taskloom.tasks.conversation import ChatMessage, opening

__all__ = ["register"]

_snapshot = lru_cache(4)(load)


def register(snapshot: str | Path) -> None:
    """Make a snapshot's tasks the environment `taskloom`. Call it in the process that generates rollouts."""
    path = str(_snapshot(snapshot).path)
    skyrl_gym.register("taskloom", f"{__name__}:{SkyRLEnvironment.__name__}", {"snapshot": path})


class SkyRLEnvironment(BaseTextEnv):
    """One attempt. SkyRL passes only text, so the tools go into the system prompt and calls are parsed here."""

    def __init__(self, snapshot: str, extras: Mapping[str, Any], env_config: object = None) -> None:
        super().__init__()
        self._rollout = Rollout(_snapshot(snapshot), extras["extra_info"]["task"], extras.get("max_turns"))

    def init(self, prompt: list[ChatMessage]) -> tuple[list[ChatMessage], dict[str, Any]]:
        system, *rest = prompt if prompt and prompt[0]["role"] == "system" else opening(self._rollout.task)
        content = f"{system['content'].rstrip()}\n\n{tools_prompt(self._rollout.tools)}"
        return [{"role": "system", "content": content}, *rest], {}

    def step(self, action: str) -> BaseTextEnvStepOutput:
        answers = self._rollout.take(read_turn(action))
        if verdict := self._rollout.verdict:
            return BaseTextEnvStepOutput(observations=[], reward=verdict.score, done=True, metadata={})
        # One user message, as Qwen's templates render results: many others refuse the role "tool".
        text = "\n".join(map(_shown, answers))
        observations = [{"role": "user", "content": text}]
        return BaseTextEnvStepOutput(observations=observations, reward=0.0, done=False, metadata={})

    def get_metrics(self) -> dict[str, Any]:
        verdict = self._rollout.verdict
        return {"passed": bool(verdict and verdict.passed), "steps": self._rollout.steps}


def _shown(answer: ChatMessage) -> str:
    return f"<tool_response>\n{answer['content']}\n</tool_response>" if answer["role"] == "tool" else answer["content"]
