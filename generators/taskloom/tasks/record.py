"""A task as one line of a snapshot."""

from collections.abc import Callable, Mapping
from dataclasses import fields
from functools import cache, partial
from typing import Any, get_type_hints

from pydantic import TypeAdapter, ValidationError

from taskloom.errors import TaskloomError
from taskloom.grading import CHECKS, Check
from taskloom.spec.types import Json
from taskloom.tasks.task import Task
from taskloom.world import World

_FIRST = ("id", "domain", "kind", "config", "split")
_FIELDS = (*_FIRST, *(field.name for field in fields(Task) if field.name not in (*_FIRST, "checks", "find_world")))
_NESTED = ("setup", "solution", "features", "plan", "open_values", "phrasings")
_RARE = ("later", "notices", "settings")  # parts of the set-up that are left out when empty
_CHECKS: dict[str, type] = {check.kind: check for check in CHECKS}  # type: ignore[attr-defined]


@cache
def _adapter(of: str | type) -> TypeAdapter[Any]:
    return TypeAdapter(get_type_hints(Task)[of] if isinstance(of, str) else of)


def _dump(of: str | type, value: Any, *, defaults: bool = True) -> Json:
    return _adapter(of).serializer.to_python(value, mode="json", exclude_defaults=not defaults, warnings=False)


def check_to_json(check: Check) -> dict[str, Json]:
    return {"kind": check.kind, **_dump(type(check), check, defaults=False)}


def task_to_json(task: Task) -> dict[str, Json]:
    data = {name: getattr(task, name) for name in _FIELDS}
    for name in _NESTED:
        data[name] = _dump(name, data[name])
    for name in _RARE:
        if not data["setup"][name]:
            del data["setup"][name]
    data["checks"] = [check_to_json(check) for check in task.checks]
    return data


def task_from_json(data: Mapping[str, Json], find_world: Callable[[str], World]) -> Task:
    try:
        values = {name: _adapter(name).validate_python(data[name]) for name in _FIELDS}
        checks = tuple(_adapter(_CHECKS[check["kind"]]).validate_python(check) for check in data["checks"])
    except (ValidationError, LookupError, TypeError) as error:
        cause = " ".join(str(error).split("\n")[:3])
        raise TaskloomError(f"a stored task is damaged, or comes from a newer taskloom: {cause}") from None
    return Task(**values, checks=checks, find_world=partial(find_world, values["world_id"]))
