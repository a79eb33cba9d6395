"""A task as one line of a snapshot."""

from collections.abc import Callable, Mapping
from dataclasses import fields, make_dataclass
from functools import cache, partial
from operator import attrgetter
from typing import Any, get_type_hints

from pydantic import TypeAdapter
from pydantic_core import from_json

from taskloom.errors import TaskloomError
from taskloom.grading import CHECKS, Check
from taskloom.spec.types import Json
from taskloom.tasks.migrations import FORMAT, migrated
from taskloom.tasks.task import Task, TextTurn
from taskloom.world import World

_FIRST = ("id", "domain", "kind", "config", "split")
_FIELDS = (*_FIRST, *(field.name for field in fields(Task) if field.name not in (*_FIRST, "checks", "find_world")))
_NESTED = ("setup", "solution", "features", "plan", "details", "open_values", "phrasings")
_values = attrgetter(*_FIELDS)
_CHECKS: dict[str, type] = {check.kind: check for check in CHECKS}  # type: ignore[attr-defined]


@cache
def _adapter(of: str | type) -> TypeAdapter[Any]:
    return TypeAdapter(get_type_hints(Task)[of] if isinstance(of, str) else of)


@cache
def _head() -> type:
    """A record without its checks, in the order in which it is written."""
    hints = get_type_hints(Task)
    return make_dataclass("Head", [(name, hints[name] if name in _NESTED else Any) for name in _FIELDS])


def _check_json(check: Check) -> bytes:
    rest = _adapter(type(check)).serializer.to_json(check, exclude_defaults=True, warnings=False)[1:]
    return b'{"kind":"%s"%s%s' % (check.kind.encode(), b"," * (len(rest) > 1), rest)


def task_line(task: Task) -> bytes:
    """A task as a line of JSON."""
    head = _adapter(_head()).serializer.to_json(_head()(*_values(task)), warnings=False)
    return b'%s,"checks":[%s],"format":%d}\n' % (head[:-1], b",".join(map(_check_json, task.checks)), FORMAT)


def task_to_json(task: Task) -> dict[str, Json]:
    return dict(from_json(task_line(task)))


def task_from_json(data: Mapping[str, Json], find_world: Callable[[str], World]) -> Task:
    """The task in a stored record of any format. Its world is loaded when it is first needed."""
    try:
        data = migrated(data)
        values = {name: _adapter(name).validate_python(data[name]) for name in _FIELDS}
        values["solution"] = tuple(
            call if call.name else TextTurn(call.arguments["text"]) for call in values["solution"]
        )
        checks = tuple(_adapter(_CHECKS[check["kind"]]).validate_python(check) for check in data["checks"])
    except (ValueError, LookupError, TypeError) as error:
        cause = " ".join(str(error).split("\n")[:3])
        raise TaskloomError(f"a stored task is damaged, or comes from a newer taskloom: {cause}") from None
    return Task(**values, checks=checks, find_world=partial(find_world, values["world_id"]))
