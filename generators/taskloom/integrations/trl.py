"""Tasks as environments for TRL's GRPOTrainer, which reads tools off a class's methods. TRL is not imported."""

import inspect
import json
import keyword
from collections.abc import Callable, Iterable, Mapping, Sequence
from types import GenericAlias
from typing import Any, Literal, TypedDict

from taskloom.errors import TaskloomError
from taskloom.grading.calls import Called
from taskloom.grading.replies import Spoke
from taskloom.integrations.say_tool import ToolsOnly
from taskloom.jsontypes import Json
from taskloom.rng import digest
from taskloom.runtime import ToolSchema
from taskloom.runtime.tool import FunctionSchema
from taskloom.spec.types import JsonSchema
from taskloom.tasks import Episode, Task
from taskloom.tasks.conversation import ChatMessage, opening

__all__ = ["environment", "environments", "playable"]

Find = Callable[[Mapping[str, Any]], Task]
_TYPES = {"string": str, "integer": int, "number": float, "boolean": bool, "object": dict}


class DatasetRow(TypedDict):
    """One task as a row of a trainer's data set."""

    prompt: list[ChatMessage]
    task: str
    environment: str


class Environment:
    """The base of the classes that `environment` makes.

    TRL offers every other public method as a tool, and uses one instance for many rollouts.
    """

    _find: Find
    _tools: Sequence[ToolSchema]
    _episode: Episode
    _offered: ToolsOnly

    def reset(self, **row: Any) -> str | None:
        """Start the row's task. A row whose last message is empty gets the task's prompts as that message."""
        task = self._find(row)
        if not playable(task):
            raise TaskloomError(f"{task.id} is graded on plain text turns, which TRL does not show to an environment")
        self._episode = task.start()
        self._offered = ToolsOnly(self._episode)
        if self._offered.tools != self._tools:
            raise TaskloomError(f"{task.id} has other tools than this environment; make one for each set of tools")
        prompt = row.get("prompt")
        system_prompt = self._offered.system_prompt(task.system_prompt)
        return None if prompt and prompt[-1]["content"] else f"{system_prompt}\n\n{task.prompt}"

    def get_reward(self) -> float:
        return self._episode.grade().score


def playable(task: Task) -> bool:
    """Whether TRL can run a task.

    A conversation is held through the tool `say`. False for a dispatch task in which the agent must speak: to ask,
    to abstain, or to get the next request.
    """
    return not any(isinstance(check, Spoke) or (isinstance(check, Called) and check.turn) for check in task.checks)


def environment(example: Task, find: Find) -> type[Environment]:
    """An `environment_factory` for tasks with the example's tools. `find` gives the task for a data set's row."""
    with example.start() as episode:
        tools = ToolsOnly(episode).tools
    methods = {tool["function"]["name"]: _method(tool["function"]) for tool in tools}
    for name in methods:
        if name in ("reset", "get_reward") or name.startswith("_"):
            raise TaskloomError(f'TRL cannot offer a tool called "{name}"; rename it in the domain {example.domain}')
    return type(example.domain, (Environment,), {"_find": staticmethod(find), "_tools": tools, **methods})


def environments(tasks: Iterable[Task]) -> tuple[list[DatasetRow], dict[str, type[Environment]]]:
    """Rows for `Dataset.from_list`, and the `environment_factory` for them: one class for each set of tools."""
    by_id: dict[str, Task] = {}
    rows: list[DatasetRow] = []
    factories: dict[str, type[Environment]] = {}
    for task in tasks:
        if not playable(task):
            raise TaskloomError(f"{task.id} is graded on plain text turns; pass filter(playable, tasks)")
        by_id[task.id] = task
        with task.start() as episode:
            offered = ToolsOnly(episode)
        # Tasks with the same apps can differ in their tools, and in the rules that a refusal may name.
        name = f"{task.domain}/{task.kind}/{digest(json.dumps(offered.tools))[:12]}"
        if name not in factories:
            factories[name] = environment(task, lambda row: by_id[row["task"]])
        prompt = opening(task)
        prompt[0]["content"] = offered.system_prompt(task.system_prompt)
        rows.append({"prompt": prompt, "task": task.id, "environment": name})
    return rows, factories


def _method(function: FunctionSchema) -> Callable[..., str]:
    """A method whose signature and docstring give the tool's schema back through transformers' `get_json_schema`."""
    name = function["name"]
    properties, required = function["parameters"]["properties"], function["parameters"]["required"]

    def method(self: Environment, /, **arguments: Json) -> str:
        return self._offered.call(name, arguments).text

    # A signature takes a name such as `from` only as a positional parameter; calls come by keyword all the same.
    Parameter = inspect.Parameter
    kind = Parameter.POSITIONAL_ONLY if any(map(keyword.iskeyword, properties)) else Parameter.KEYWORD_ONLY
    hints = {argument: _hint(schema) for argument, schema in properties.items()}
    parameters = [
        Parameter(argument, kind, default=Parameter.empty if argument in required else None, annotation=hints[argument])
        for argument in sorted(properties, key=lambda argument: argument not in required)
    ]
    arguments = "".join(f"\n    {argument}: {_described(argument, schema)}" for argument, schema in properties.items())
    method.__name__ = method.__qualname__ = name
    method.__doc__ = " ".join((function["description"] or name).split()) + (arguments and f"\n\nArgs:{arguments}")
    method.__annotations__ = hints
    method.__dict__["__signature__"] = inspect.Signature([Parameter("_self", Parameter.POSITIONAL_ONLY), *parameters])
    return method


def _hint(schema: JsonSchema) -> Any:
    if "enum" in schema:
        return Literal[tuple(schema["enum"])]
    if "items" in schema:
        return GenericAlias(list, _hint(schema["items"]))
    return _TYPES.get(schema.get("type", ""), Any)


def _described(name: str, schema: JsonSchema) -> str:
    """A parameter's line in the docstring.

    A type hint cannot carry a record's fields or a default, so the description does.
    """
    parts = [schema.get("description") or f"The {name.replace('_', ' ')}."]
    if fields := schema.get("items", schema).get("properties"):
        parts.append(f"Fields: {json.dumps(fields, ensure_ascii=False)}")
    if "default" in schema:
        parts.append(f"By default {json.dumps(schema['default'], ensure_ascii=False)}.")
    return " ".join(" ".join(parts).split())
