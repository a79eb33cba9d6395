"""A task as one line of a snapshot."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import fields, make_dataclass
from functools import cache, cached_property, partial
from operator import attrgetter
from typing import Any, get_type_hints

from pydantic import BaseModel, TypeAdapter, create_model
from pydantic_core import from_json

from taskloom.errors import TaskloomError
from taskloom.grading import CHECKS, Check
from taskloom.jsontypes import Json, as_array, as_object, as_text
from taskloom.tasks.migrations import FORMAT, migrated, with_awaits, with_headings
from taskloom.tasks.task import Task, TextTurn
from taskloom.world import World

_FIRST = ("id", "domain", "kind", "config", "split")
_FIELDS = (*_FIRST, *(field.name for field in fields(Task) if field.name not in (*_FIRST, "checks", "find_world")))
_NESTED = ("setup", "solution", "features", "plan", "details", "open_values", "phrasings")
_INVALID = (ValueError, LookupError, TypeError, AttributeError)  # what a record of another form raises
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
        values = _validated(migrated(data), _FIELDS) | {"format": data.get("format", 1)}
        return Task(**_completed(values, as_array(data["checks"]), find_world))
    except _INVALID as error:
        raise _damaged(error) from None


def task_from_line(line: bytes, find_world: Callable[[str], World]) -> Task:
    """The task of a record. Fields that an episode does not need are parsed, and checked, when one is first used."""
    try:
        values = vars(_episode_fields().model_validate_json(line))
        return StoredTask(line, **_completed(values, values["checks"], find_world))
    except _INVALID as error:
        raise _damaged(error) from None


class _Deferred:
    """A field of a `StoredTask` that comes from its record, unless the task was given a value for it."""

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __get__(self, task: "StoredTask | None", owner: type) -> Any:
        return self if task is None else task._deferred[self.name]


class StoredTask(Task):
    """A task that keeps its record, and parses some fields only on use. It equals a `Task` of the same values."""

    _line: bytes
    features = _Deferred()
    open_values = _Deferred()
    phrasings = _Deferred()
    plan = _Deferred()
    details = _Deferred()
    certificate = _Deferred()

    def __init__(self, line: bytes = b"", /, **values: Any) -> None:
        vars(self).update(values, _line=line)  # `dataclasses.replace` gives every field, and no line

    def __eq__(self, other: object) -> bool:
        return (_values(self), self.checks) == (_values(other), other.checks) if isinstance(other, Task) else False

    @cached_property
    def _deferred(self) -> dict[str, Any]:
        try:
            return _validated(migrated(from_json(self._line)), _DEFERRED)
        except _INVALID as error:
            raise _damaged(error) from None


_DEFERRED = [name for name, field in vars(StoredTask).items() if isinstance(field, _Deferred)]


@cache
def _episode_fields() -> type[BaseModel]:
    """Parses and validates the fields of a record that are not deferred, in one pass over its bytes.

    These are alike in every format so far, so they need no migration.
    """
    hints = get_type_hints(Task)
    wanted: dict[str, Any] = {name: hints[name] for name in _FIELDS if name not in _DEFERRED}
    return create_model("Record", **wanted, checks=list[Any], format=(int, 1))


def _validated(data: Mapping[str, Json], names: Iterable[str]) -> dict[str, Any]:
    return {name: _adapter(name).validator.validate_python(data[name]) for name in names}


def _completed(values: dict[str, Any], checks: Iterable[Json], find_world: Callable[[str], World]) -> dict[str, Any]:
    """The validated fields of a record, with what its types alone do not give: text turns, checks and the world."""
    values = values | {
        "solution": tuple([call if call.name else TextTurn(call.arguments["text"]) for call in values["solution"]]),
        "checks": tuple(map(_check_from_json, checks)),
        "find_world": partial(find_world, values["world_id"]),
    }
    if values.pop("format") == 1 and values["kind"] == "workflow":
        values["checks"] = with_headings(values["solution"], values["checks"])
    if values["kind"] == "dispatch":
        values["setup"], values["checks"] = with_awaits(*(values[n] for n in ("shape", "setup", "solution", "checks")))
    return values


def _check_from_json(data: Json) -> Check:
    check: Check = _adapter(_CHECKS[as_text(as_object(data)["kind"])]).validator.validate_python(data)
    return check


def _damaged(error: Exception) -> TaskloomError:
    cause = " ".join(str(error).split("\n")[:3])
    return TaskloomError(f"a stored task is damaged, or comes from a newer taskloom: {cause}")
