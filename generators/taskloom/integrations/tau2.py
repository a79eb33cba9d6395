"""Registers a snapshot's service worlds as domains of an unmodified tau2-bench, graded by our own grader."""

import inspect
import json
import keyword
import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from taskloom.errors import TaskloomError
from taskloom.export.toolscale import PASSED, START, record_of
from taskloom.jsontypes import Json
from taskloom.rng import digest
from taskloom.runtime import Tool
from taskloom.runtime.session import ERROR_PREFIX
from taskloom.snapshot import load
from taskloom.tasks import Episode, Task

_registered: set[str] = set()


def register(snapshot_path: str | Path) -> list[str]:
    """Register a snapshot's service worlds with tau2-bench.

    Gives the names of the domains: one for each world, with the task splits `base` and `train` or `eval`.
    """
    snapshot = load(snapshot_path)
    worlds: dict[str, dict[str, str]] = {}  # by world: the split of each task
    for shard in snapshot.shards(kind="service"):
        for record in map(json.loads, snapshot.lines(shard)):
            worlds.setdefault(record["world_id"], {})[record["id"]] = shard.split
    if not worlds:
        raise TaskloomError(f"{snapshot_path} has no service tasks")
    for name, splits in worlds.items():
        register_world(name, splits, snapshot.task)
    return list(worlds)


def register_world(name: str, splits: Mapping[str, str], find: Callable[[str], Task]) -> None:
    """Register one world as a tau2 domain. `splits` gives the split of each of its tasks, by id."""
    os.environ.setdefault("LITELLM_LOCAL_MODEL_COST_MAP", "True")  # or importing tau2 downloads a price list
    try:
        from tau2.data_model.tasks import Task as Record
        from tau2.environment.environment import Environment
        from tau2.registry import registry
    except ImportError as error:
        raise TaskloomError(
            "tau2-bench is not installed. Install it from github.com/sierra-research/tau2-bench, on Python 3.12 "
            f"or 3.13; the package called tau2 on PyPI is something else ({error})"
        ) from None

    def get_splits() -> dict[str, list[str]]:
        return {"base": list(splits)} | {
            split: [id for id in splits if splits[id] == split] for split in splits.values()
        }

    def get_tasks(task_split_name: str | None = None) -> list[Any]:
        if (task_split_name or "base") not in get_splits():
            raise ValueError(f"{name} has the task splits {', '.join(get_splits())}, not {task_split_name}")
        return [Record.model_validate(record_of(find(id))) for id in get_splits()[task_split_name or "base"]]

    def get_environment(solo_mode: bool = False) -> Any:
        example = find(next(iter(splits)))
        return Environment(name, example.system_prompt, _toolkit(example, find), solo_mode=solo_mode)

    if name not in _registered:
        registry.register_domain(get_environment, name)
        registry.register_tasks(get_tasks, name, get_splits)
        _registered.add(name)


def _toolkit(example: Task, find: Callable[[str], Task]) -> Any:
    """A tau2 toolkit whose tools call our episode.

    tau2 finds a toolkit's tools when its class is made, so the class is made in one go.
    """
    from tau2.environment.tool import Tool as PeerTool
    from tau2.environment.toolkit import ToolKitBase, ToolType, is_tool

    episodes: list[Episode] = [example.start()]
    patches: list[Mapping[str, Mapping[str, Json]]] = [{}]
    tools = episodes[0].toolbox

    def method(tool: Tool) -> Any:
        def call(self: object, /, **arguments: Json) -> str:
            result = episodes[-1].call(tool.name, arguments)
            if not result.ok:
                raise ValueError(result.text.removeprefix(ERROR_PREFIX))
            return result.text

        call.__name__, call.__doc__ = tool.name, tool.description
        call.__signature__ = _signature(tool)  # type: ignore[attr-defined]
        return is_tool(ToolType.WRITE if tool.writes else ToolType.READ)(call)

    def start(self: object, id: str) -> None:
        task = find(id)
        episodes[:] = [replace(task, setup=replace(task.setup, patch=patches[-1])).start()]

    def get_tools(self: Any, include: Sequence[str] | None = None) -> dict[str, Any]:
        return {name: exact(self.tools[name]) for name in tools if include is None or name in include}

    exact = type(
        "Tool", (PeerTool,), {"__module__": __name__, "openai_schema": property(lambda self: tools[self.name].schema)}
    )
    members = {
        START: start,
        PASSED: lambda self: episodes[-1].grade().passed,
        "update_db": lambda self, update_data=None: patches.append(update_data or {}),
        "get_db_hash": lambda self: digest(sorted(map(repr, episodes[-1].store.changes()))),
        "get_tools": get_tools,
    }
    if taken := sorted(tools.keys() & {*members, *dir(ToolKitBase), "db"}):
        raise TaskloomError(f'tau2 uses the name "{taken[0]}" itself, so no tool can have it')
    return type(ToolKitBase)(
        "Toolkit", (ToolKitBase,), members | {name: method(tool) for name, tool in tools.items()}
    )()


def _signature(tool: Tool) -> inspect.Signature:
    """A tool's Python signature, for tau2's own listings. The model is shown our schema, and we check the arguments."""
    kind = inspect.Parameter.KEYWORD_ONLY
    params = [
        inspect.Parameter(param.name, kind, default=inspect.Parameter.empty if param.required else None)
        for param in tool.params
        if not keyword.iskeyword(param.name) and param.name != "self"
    ]
    return inspect.Signature([inspect.Parameter("self", inspect.Parameter.POSITIONAL_ONLY), *params])
