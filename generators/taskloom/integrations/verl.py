"""A verl agent loop for the rows of a snapshot's `verl` export.

verl's own tool loop makes a tool anew for each call, cuts results at 256 characters, and has no user to answer.
"""

# Without the package installed, its classes have no types.
# mypy: allow-subclassing-any

import asyncio
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any
from uuid import uuid4

from verl.experimental.agent_loop.agent_loop import AgentLoopBase, AgentLoopOutput
from verl.experimental.agent_loop.tool_parser import ToolParser
from verl.tools.schemas import OpenAIFunctionToolSchema
from verl.utils.profiler import simple_timer

from taskloom.errors import TaskloomError
from taskloom.integrations.rollout import Rollout
from taskloom.integrations.tagged_calls import read_turn, without_reasoning
from taskloom.runtime import ToolSchema
from taskloom.snapshot import load
from taskloom.tasks.conversation import ChatMessage, ToolCall, Turn

__all__ = ["TaskloomAgentLoop"]

_snapshot = lru_cache(4)(load)


@dataclass
class _Trajectory:
    """One rollout so far, as messages and as tokens."""

    messages: list[dict[str, Any]]
    tokens: list[int]  # of the prompt, and then of the response
    mask: list[int] = field(default_factory=list)  # over the response: 1 where the model wrote
    logprobs: list[float] | None = None
    routed_experts: Any = None
    metrics: dict[str, float] = field(default_factory=dict)
    extra_fields: dict[str, Any] = field(default_factory=dict)
    request: str = field(default_factory=lambda: uuid4().hex)  # keeps its turns on one server, which has their cache


class TaskloomAgentLoop(AgentLoopBase):
    """Plays a row's task against the model. The reward is the verdict's score, however the rollout ends."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        if not (path := self.data_config.get("taskloom_snapshot")):
            raise TaskloomError("give the snapshot that the rows came from, with +data.taskloom_snapshot=PATH")
        self._snapshot = _snapshot(path)
        self._turns = self.rollout_config.multi_turn
        self._parser = ToolParser.get_tool_parser(self._turns.format, self.tokenizer)

    async def run(self, sampling_params: dict[str, Any], **row: Any) -> AgentLoopOutput:
        id, room = row["extra_info"]["task"], self.rollout_config.response_length
        rollout = await asyncio.to_thread(Rollout, self._snapshot, id, self._turns.max_assistant_turns)
        trajectory = await self._opened(rollout, list(row["raw_prompt"]))
        if stops := self._parser.stop_token_ids:
            sampling_params = sampling_params | {
                "stop_token_ids": [*(sampling_params.get("stop_token_ids") or ()), *stops]
            }
        while True:
            written = await self._generate(trajectory, sampling_params)
            if len(trajectory.mask) > room:  # the end of this turn is not trained on, so it earns nothing
                break
            turn = await self._turn(written, rollout.tools)
            with simple_timer("tool_calls", trajectory.metrics):
                answers = await asyncio.to_thread(rollout.take, turn)
            if rollout.verdict or not await self._answered(trajectory, turn, answers, rollout.tools):
                break
        verdict = await asyncio.to_thread(rollout.stop)
        start = len(trajectory.tokens) - len(trajectory.mask)
        return AgentLoopOutput(
            prompt_ids=trajectory.tokens[:start],
            response_ids=trajectory.tokens[start : start + room],
            response_mask=trajectory.mask[:room],
            response_logprobs=trajectory.logprobs[:room] if trajectory.logprobs else None,
            routed_experts=None if trajectory.routed_experts is None else trajectory.routed_experts[: start + room],
            multi_modal_data={},
            reward_score=verdict.score,
            num_turns=2 * max(rollout.steps, 1),  # verl counts the prompt, and each turn of either side
            metrics=trajectory.metrics,
            extra_fields=trajectory.extra_fields | {"reward_extra_info": {"acc": float(verdict.passed)}},
        )

    async def _opened(self, rollout: Rollout, messages: list[dict[str, Any]]) -> _Trajectory:
        """A new trajectory. verl would cut a long prompt from the left, which drops the policy."""
        build = self.continuous_token_builder.build_initial_tokens
        tokens = await asyncio.to_thread(build, messages, tools=rollout.tools)
        if len(tokens) > self.rollout_config.prompt_length:
            raise TaskloomError(
                f"the prompt of {rollout.task.id} has {len(tokens):,} tokens with its tools; "
                f"raise data.max_prompt_length from {self.rollout_config.prompt_length:,}"
            )
        return _Trajectory(messages, tokens)

    async def _generate(self, trajectory: _Trajectory, sampling_params: dict[str, Any]) -> list[int]:
        """Add the model's next turn to the trajectory, and give its tokens."""
        with simple_timer("generate_sequences", trajectory.metrics):
            output = await self.server_manager.generate(
                request_id=trajectory.request, prompt_ids=trajectory.tokens, sampling_params=sampling_params
            )
        logprobs = (trajectory.logprobs or []) if output.log_probs else trajectory.logprobs
        merged, trajectory.mask, trajectory.logprobs = await self.ct_merge_assistant_token(
            trajectory.tokens, output.token_ids, trajectory.mask, logprobs, assistant_logprobs=output.log_probs or None
        )
        trajectory.tokens, trajectory.routed_experts = merged.token_ids, output.routed_experts
        # The versions of the weights: the oldest is that of the first turn, and the newest that of the last.
        newest = {name: value for name, value in output.extra_fields.items() if name == "max_global_steps"}
        trajectory.extra_fields = output.extra_fields | trajectory.extra_fields | newest
        return list(output.token_ids)

    async def _turn(self, tokens: list[int], tools: list[ToolSchema]) -> Turn:
        if self._turns.format == "hermes":  # verl's parser drops a malformed call, which must be refused and counted
            return read_turn(self._plain(self.tokenizer.decode(tokens)))
        text, calls = await self._parser.extract_tool_calls(tokens, [_typed(tool) for tool in tools])
        made = tuple(ToolCall(call.name, call.arguments, call.tool_call_id or "") for call in calls)
        return Turn(without_reasoning(self._plain(text or "")), made)

    def _plain(self, text: str) -> str:
        """A text without the tokens that end a turn. Some tokenizers count the tags of calls as special too."""
        for token in self.tokenizer.all_special_tokens:
            text = text if token.strip("</>") in ("tool_call", "think") else text.replace(token, "")
        return text

    async def _answered(
        self, trajectory: _Trajectory, turn: Turn, answers: list[ChatMessage], tools: list[ToolSchema]
    ) -> bool:
        """Add a turn's results, or the user's reply, to the trajectory. False if that leaves the model no room."""
        said: dict[str, Any] = {"role": "assistant", "content": turn.text}
        added: list[dict[str, Any]] = [dict(answer) for answer in answers]
        for call, answer in zip(turn.calls, added, strict=False):
            function = {"name": call.name, "arguments": call.parsed or {}}
            said.setdefault("tool_calls", []).append(
                {"id": answer["tool_call_id"], "type": "function", "function": function}
            )
            answer["name"] = call.name
        before = [*trajectory.messages, said]
        merged, mask, logprobs = await self.ct_merge_context_msg(
            before, before + added, trajectory.tokens, trajectory.mask, trajectory.logprobs, tools=tools
        )
        if len(mask) >= self.rollout_config.response_length:
            return False
        trajectory.messages, trajectory.tokens = before + added, merged.token_ids
        trajectory.mask, trajectory.logprobs = mask, logprobs
        return True


def _typed(tool: ToolSchema) -> OpenAIFunctionToolSchema:
    """A tool as verl's parsers take it. They need a type for each parameter, and ours may take any."""
    function = tool["function"]
    properties = {name: {"type": "string", **schema} for name, schema in function["parameters"]["properties"].items()}
    parameters = {**function["parameters"], "properties": properties}
    return OpenAIFunctionToolSchema.model_validate({**tool, "function": {**function, "parameters": parameters}})
