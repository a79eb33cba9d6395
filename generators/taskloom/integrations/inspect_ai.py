"""A snapshot as an Inspect AI task: a sample for each task, a solver that plays it, and the grader as a scorer."""

# Without the package installed, its decorators have no types.
# mypy: allow-untyped-decorators

from pathlib import Path

from inspect_ai import Task
from inspect_ai.dataset import MemoryDataset, Sample
from inspect_ai.model import (
    ChatMessage,
    ChatMessageAssistant,
    ChatMessageSystem,
    ChatMessageTool,
    ChatMessageUser,
    get_model,
)
from inspect_ai.scorer import Score, Scorer, Target, mean, scorer, stderr
from inspect_ai.solver import Generate, Solver, TaskState, solver
from inspect_ai.tool import ToolInfo

from taskloom.running.loop import step_budget
from taskloom.snapshot import load
from taskloom.tasks.conversation import Conversation, ToolCall, Turn, grade_turns

__all__ = ["inspect_task", "play_episode", "verdict"]


def inspect_task(
    snapshot: str | Path,
    split: str | None = "eval",
    kind: str | None = None,
    config: str | None = None,
    domain: str | None = None,
    max_steps: int | None = None,
) -> Task:
    """An Inspect task with a sample for each chosen task of a snapshot."""
    tasks = load(snapshot)
    samples = [
        Sample(
            id=task.id,
            input=[ChatMessageSystem(content=task.system_prompt), ChatMessageUser(content=task.prompt)],
            metadata={name: getattr(task, name) for name in ("domain", "kind", "config", "difficulty", "shape")},
        )
        for task in tasks.tasks(split, kind, config, domain)
    ]
    path = str(tasks.path)
    return Task(MemoryDataset(samples, tasks.path.name), solver=play_episode(path, max_steps), scorer=verdict(path))


@solver
def play_episode(snapshot: str, max_steps: int | None = None) -> Solver:
    """The solver, which lets the model play an episode.

    Calls go to the episode, not through Inspect's tool layer, so that every bad one is refused and logged alike.
    """
    tasks = load(snapshot)

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        task = tasks.task(str(state.sample_id))
        with task.start() as episode:
            conversation = Conversation(task, episode)
            tools = [ToolInfo.model_validate(tool["function"]) for tool in episode.tools]
            for _ in range(step_budget(task, max_steps)):
                state.output = await get_model().generate(state.messages, tools)
                if state.output.stop_reason == "model_length":
                    break
                state.messages.append(state.output.message)
                answers = conversation.take(_turn(state.output.message))
                state.messages.extend(_answers(state.output.message, [answer["content"] for answer in answers]))
                if conversation.over:
                    break
        return state

    return solve


@scorer(metrics={"passed": [mean(), stderr(cluster="shape")], "score": [mean()]})
def verdict(snapshot: str) -> Scorer:
    """The scorer.

    It replays the model's messages, so it also scores a sample that a limit cut short, or a saved log.
    """
    tasks = load(snapshot)

    async def score(state: TaskState, target: Target) -> Score:
        turns = (_turn(message) for message in state.messages if isinstance(message, ChatMessageAssistant))
        found = grade_turns(tasks.task(str(state.sample_id)), turns)
        return Score(value={"passed": float(found.passed), "score": found.score}, explanation=str(found))

    return score


def _turn(message: ChatMessageAssistant) -> Turn:
    # Inspect keeps no text of arguments that it could not parse.
    calls = (
        ToolCall(call.function, "{") if call.parse_error else ToolCall.of(call.function, call.arguments)
        for call in message.tool_calls or ()
    )
    return Turn(message.text, tuple(calls))


def _answers(message: ChatMessageAssistant, texts: list[str]) -> list[ChatMessage]:
    if not message.tool_calls:
        return [ChatMessageUser(content=text) for text in texts]
    pairs = zip(message.tool_calls, texts, strict=True)
    return [ChatMessageTool(content=text, tool_call_id=call.id, function=call.function) for call, text in pairs]
