"""The write tools of a domain that change one column of one row, found from their declared effects."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from taskloom.caching import memoised
from taskloom.compose.office import STAFF
from taskloom.spec import Domain
from taskloom.spec.context import Context
from taskloom.spec.schema import Column, Table, ToolSpec
from taskloom.spec.types import encode, fit
from taskloom.tasks import Call

_OFFICE = STAFF.partition("_")[0] + "_"
_CONSTANTS = {"True": True, "False": False}


@dataclass(frozen=True)
class ColumnEdit:
    """A tool that sets a column, adds to it or takes from it."""

    tool: ToolSpec
    table: Table
    column: Column
    how: str  # set add subtract
    key_param: str
    value_param: str  # none if the tool always sets the `constant`
    constant: bool | None = None

    def argument(self, old: Decimal, new: Decimal) -> Decimal:
        """What the tool must be given to bring a figure from one value to another."""
        return {"set": new, "add": new - old, "subtract": old - new}[self.how]

    def allows(self, context: Context, key: str, value: Any) -> bool:
        variables = self._arguments(key, value)
        return all(effect.target(context, variables) for effect in self.tool.effects[:-1] if effect.target)

    def call(self, key: str, value: Any) -> Call:
        arguments = {name: encode(one) for name, one in self._arguments(key, value).items()}
        return Call(self.tool.name, arguments, writes=True, basis=dict.fromkeys(arguments, (key,)))

    def _arguments(self, key: str, value: Any) -> dict[str, Any]:
        if not self.value_param:
            return {self.key_param: key}
        type_ = self.tool.params[self.value_param].type
        return {self.key_param: key, self.value_param: fit(type_, int(value) if type_.kind == "int" else value)}


@memoised
def edits_of(domain: Domain) -> list[ColumnEdit]:
    tools = (tool for tool in domain.tools.values() if "workflow" in domain.apps[tool.app].kinds)
    return [edit for tool in tools if (edit := _as_edit(domain, tool))]


def _as_edit(domain: Domain, tool: ToolSpec) -> ColumnEdit | None:
    if tool.plugin or not tool.effects or any(effect.how != "require" for effect in tool.effects[:-1]):
        return None
    effect = tool.effects[-1]
    if effect.how != "update" or effect.table.startswith(_OFFICE) or len(effect.values) != 1 or not effect.target:
        return None
    key, ((name, expr),), table = effect.target.source, effect.values.items(), domain.tables[effect.table]
    column, others = table.columns[name], [param for param in tool.params if param != key]
    simple = column.type.numeric or column.type.values or column.type.kind == "bool"
    if key not in tool.params or column.hidden or column.nullable or not simple or len(others) > 1:
        return None
    if not others:
        return (
            ColumnEdit(tool, table, column, "set", key, "", _CONSTANTS[expr.source])
            if expr.source in _CONSTANTS
            else None
        )
    value = others[0]
    how = {value: "set", f"{key}.{name} + {value}": "add", f"{key}.{name} - {value}": "subtract"}.get(expr.source)
    given = tool.params[value].type
    alike = (given.kind, given.values) == (column.type.kind, column.type.values)
    return ColumnEdit(tool, table, column, how, key, value) if how and alike else None
