"""Registers a snapshot's worlds as domains of an unmodified tau2-bench, graded by our own grader.

`simulation` holds the episode, `environment` offers it to tau2, and `user` is our customer as tau2's user.
"""

import inspect
import json
import os
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from taskloom.errors import TaskloomError
from taskloom.export.toolscale import KINDS, in_full, record_of, tau2_domain
from taskloom.snapshot import load
from taskloom.tasks import Task

__all__ = ["register"]

_registered: set[str] = set()


def register(snapshot_path: str | Path) -> list[str]:
    """Register a snapshot's service and conversation worlds with tau2-bench, and our customer as the user `taskloom`.

    Gives the names of the domains: one for each world, with the task splits `base` and `train` or `eval`.
    """
    snapshot = load(snapshot_path)
    worlds: dict[str, dict[str, str]] = {}  # by world: the split of each task
    for kind in KINDS:
        for shard in snapshot.shards(kind=kind):
            for record in map(json.loads, snapshot.lines(shard)):
                name = tau2_domain(record["world_id"], bool(record["setup"].get("handbook")))
                worlds.setdefault(name, {})[record["id"]] = shard.split
    if not worlds:
        raise TaskloomError(f"{snapshot_path} has no service tasks or conversations")
    for name, splits in worlds.items():
        register_world(name, splits, snapshot.task)
    return list(worlds)


def register_world(name: str, splits: Mapping[str, str], find: Callable[[str], Task]) -> None:
    """Register one world as a tau2 domain. `splits` gives the split of each of its tasks, by id."""
    os.environ.setdefault("LITELLM_LOCAL_MODEL_COST_MAP", "True")  # or importing tau2 downloads a price list
    try:
        from tau2.data_model.tasks import Task as Record
        from tau2.registry import registry
    except ImportError as error:
        raise TaskloomError(
            "tau2-bench is not installed. Install it from github.com/sierra-research/tau2-bench, on Python 3.12 "
            f"or 3.13; the package called tau2 on PyPI is something else ({error})"
        ) from None
    from taskloom.integrations.tau2.environment import TaskEnvironment
    from taskloom.integrations.tau2.user import USER, ScriptedUser

    def get_splits() -> dict[str, list[str]]:
        return {"base": list(splits)} | {
            split: [id for id in splits if splits[id] == split] for split in splits.values()
        }

    def get_tasks(task_split_name: str | None = None, task_path: str = "", save_to: str = "") -> list[Any]:
        """ToolOrchestra's fork has no splits. It passes the last two, and `task_path` is a JSON array of records."""
        if (task_split_name or "base") not in get_splits():
            raise ValueError(f"{name} has the task splits {', '.join(get_splits())}, not {task_split_name}")
        ids = get_splits()[task_split_name or "base"]
        if task_path:
            ids = [record["id"] for record in json.loads(Path(task_path).read_bytes())]
            if foreign := [id for id in ids if id not in splits]:
                raise ValueError(f"{task_path} holds {foreign[0]}, which is no task of {name}")
        return [Record.model_validate(record_of(find(id))) for id in ids]

    def get_environment(solo_mode: bool = False) -> Any:
        return TaskEnvironment(name, in_full(find(next(iter(splits)))), lambda id: in_full(find(id)), solo_mode)

    if USER not in registry.get_users():
        registry.register_user(ScriptedUser, USER)
    if name not in _registered:
        has_splits = len(inspect.signature(registry.register_tasks).parameters) > 2
        registry.register_domain(get_environment, name)
        registry.register_tasks(get_tasks, name, *[get_splits] * has_splits)
        _registered.add(name)
