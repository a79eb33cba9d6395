"""A drafted tool: the name, description and parameters of one operation, and what it has to do with the tables."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field, replace

from taskloom.authoring import names
from taskloom.authoring.toollists.resources import Input
from taskloom.authoring.toollists.roles import Use
from taskloom.authoring.toollists.tables import ApiColumn, ApiTable, ApiTables
from taskloom.authoring.toollists.values import PARAM_NAME, Spec, default_of
from taskloom.authoring.toollists.words import words_of

_DESCRIPTION = 400  # characters
_TOOL_NAME = re.compile(r"[A-Za-z][A-Za-z0-9_.-]{0,62}")


@dataclass(eq=False)
class ApiTool:
    """A drafted tool, and the operation that it stands for."""

    name: str
    use: Use
    description: str
    params: Spec
    inputs: list[Input]
    body: Spec = field(default_factory=dict)  # its lookup, or its guards, effects and result
    table: ApiTable | None = None  # that it reads or writes
    rows: dict[str, ApiTable] = field(default_factory=dict)  # the inputs that name rows
    stored: dict[str, ApiColumn] = field(default_factory=dict)  # the inputs that it writes, or finds rows by
    state: tuple[ApiColumn, str | bool] | None = None  # what an action sets

    @property
    def role(self) -> str:
        return self.use.role if self.table else "other"

    @property
    def needed(self) -> list[Input]:
        return [one for one in self.inputs if one.required or one.name == self.use.key]

    @property
    def is_getter(self) -> bool:
        return bool(self.body.keys() & {"get", "find"})

    @property
    def is_listing(self) -> bool:
        return bool(self.body.keys() & {"list", "search"})

    def code(self, name: str) -> str:
        """The expression for an input."""
        return next(one.code for one in self.inputs if one.name == name)

    def is_scope(self, one: Input, table: ApiTable) -> bool:
        """Whether an input says where a row is, and is no new value for it."""
        column = self.stored.get(one.name)
        if column is None or one.name not in self.rows:
            return False
        is_above = column is table.parent or "is" in (column.source or {})
        return is_above or (one.required and one.name not in self.use.operation.body and not one.wrapper)

    def scope_guards(self, table: ApiTable) -> list[Spec]:
        """The guard that the row is where the call says, if it says so."""
        scopes = [one for one in self.needed if self.is_scope(one, table)]
        that = " and ".join(f"{self.code(self.use.key)}.{self.stored[one.name].name} == {one.code}" for one in scopes)
        return [{"that": that, "error": f"There is no such {table.resource.words} there."}] if that else []


def tool_for(use: Use, tables: ApiTables, taken: Collection[str], unmapped: list[str]) -> ApiTool:
    """An operation's tool, with no effect as yet."""
    operation, inputs, params = use.operation, tables.resources.inputs(use.operation), Spec()
    for given, schema in operation.params.items():
        type_ = tables.values.type_of(schema)
        spec = type_ | ({"description": text} if (text := _short(schema.get("description"))) else {})
        if given not in operation.required and not any(one.wrapper == given for one in inputs):
            default = default_of(schema, type_)
            spec |= {"optional": True} if default is None else {"default": default}
        params[_kept_name(given, PARAM_NAME, params, "arg", unmapped)] = spec
    renamed = dict(zip(operation.params, params, strict=True))
    inputs = [one if one.wrapper else replace(one, name=renamed[one.name]) for one in inputs]
    name = _kept_name(operation.name, _TOOL_NAME, taken, "tool", unmapped)
    description = _short(operation.description) or f"{' '.join(words_of(name)).capitalize()}."
    return ApiTool(name, use, description, params, inputs)


def _kept_name(given: str, allowed: re.Pattern[str], taken: Collection[str], fallback: str, unmapped: list[str]) -> str:
    """A model should learn the real name, so only what a spec cannot hold is changed."""
    name = given if allowed.fullmatch(given) else re.sub(r"[^A-Za-z0-9_]+", "_", given).strip("_")[:58]
    name = name if allowed.fullmatch(name) else f"{fallback}_{name}".rstrip("_")[:58]
    name = names.free(name[:58], taken) if name in taken else name
    if name != given:
        unmapped.append(f"the name {given}: it is {name} here")
    return name


def _short(text: object) -> str:
    words = " ".join(str(text or "").split())
    return words if len(words) <= _DESCRIPTION else words[:_DESCRIPTION].rpartition(" ")[0] + " ..."
