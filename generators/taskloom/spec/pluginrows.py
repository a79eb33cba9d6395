"""The rows as a plug-in tool or check sees them, and the call of a plug-in tool."""

from collections.abc import Callable, Collection, Mapping
from copy import deepcopy
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from taskloom.errors import Refusal, TaskloomError, suggest
from taskloom.plugins import Plugin, PluginFault
from taskloom.spec.context import Context, EvaluationError
from taskloom.spec.schema import Table
from taskloom.spec.types import Type, decode, encode, rows_in

# Makes an "insert", "update" or "delete" in a table, given the key and the values. Gives the row's key.
Writer = Callable[[str, Table, str, dict[str, Any]], str]


class Rows:
    """The first argument of a plug-in tool or check. A row is a new dict of its stored columns, and a ref is a key.

    It reads and writes by the same paths as a spec's own tools, so the composer sees what a call depends on, and
    the grader what it changed.
    """

    def __init__(
        self,
        context: Context,
        tables: Mapping[str, Table],
        changes: Collection[str] = (),
        writer: Writer | None = None,
    ) -> None:
        self._context, self._tables, self._changes, self._writer = context, tables, changes, writer

    @property
    def now(self) -> datetime:
        """The world's clock."""
        return self._context.now

    def get(self, table: str, key: str) -> dict[str, Any] | None:
        """The row with this key, if there is one."""
        found, context = self._table(table), self._context
        if context.state.get(table, key) is None:
            context.select(table, {found.key: key})  # the call depends on its absence
            return None
        return {column.name: deepcopy(context.cell(table, key, column.name)) for column in found.stored}

    def find(self, table: str, /, **equal: Any) -> list[dict[str, Any]]:
        """The rows that have these values, oldest first."""
        found = self._table(table)
        wanted = {name: _cell(found, name, value) for name, value in equal.items()}
        keys = self._context.spend(self._context.select(table, wanted))
        return [row for key in keys if (row := self.get(table, key))]

    def insert(self, table: str, /, **values: Any) -> str:
        """Add a row, and give its new key. A column that is left out gets its default, or stays empty."""
        return self._write("insert", table, "", values)

    def update(self, table: str, key: str, /, **values: Any) -> None:
        """Change some columns of a row."""
        self._write("update", table, key, values)

    def delete(self, table: str, key: str) -> None:
        """Remove a row."""
        self._write("delete", table, key, {})

    def _table(self, name: str) -> Table:
        if name not in self._tables:
            raise PluginFault(f'it has no table "{name}" to read{suggest(str(name), self._tables)}')
        return self._tables[name]

    def _write(self, how: str, name: str, key: str, given: Mapping[str, Any]) -> str:
        if self._writer is None or name not in self._changes:
            raise PluginFault(f'it may not change "{name}"; only a tool may, which lists the table under changes')
        table = self._tables[name]
        if table.key in given:
            raise PluginFault(f"it may not set the key of {name}")
        values = {column: _cell(table, column, value) for column, value in given.items()}
        for column in table.stored:
            if how == "insert" and column.name not in (*values, table.key):
                values[column.name] = column.default(self._context, {}) if column.default else None
            if column.name in values and values[column.name] is None and not column.nullable:
                raise PluginFault(f"it leaves {name}.{column.name} empty")
            for other, row in rows_in(column.type, values.get(column.name)):
                if self._context.state.get(other, row) is None:
                    raise PluginFault(f'it sets {name}.{column.name} to "{row}", which is no row of {other}')
        return self._writer(how, table, key, values)


@dataclass(frozen=True, eq=False)
class PluginTool:
    """The Python body of a tool that a spec declares."""

    plugin: Plugin
    tables: Mapping[str, Table]  # all of the domain's
    reads: tuple[str, ...]
    changes: tuple[str, ...]
    result: Type | None

    def run(self, context: Context, values: Mapping[str, Any], writer: Writer | None = None) -> Any:
        """Its result. Raises Refusal if the tool refuses, and PluginFault if it goes wrong."""
        tables = {name: self.tables[name] for name in (*self.reads, *self.changes)}
        result = call(self.plugin, Rows(context, tables, self.changes, writer), values)
        if self.result is None and result is not None:
            raise PluginFault(f"{self.plugin} returned a value, but its tool declares no result")
        return _typed(self.result, result, f"the result of {self.plugin}") if self.result else None

    def evaluate(self, context: Context, values: Mapping[str, Any]) -> Any:
        """As `run`, for an expression that calls a read tool."""
        try:
            return self.run(context, values)
        except (Refusal, PluginFault) as error:
            raise EvaluationError(str(error)) from None


def call(plugin: Plugin, rows: Rows, values: Mapping[str, Any]) -> Any:
    """Call a plug-in tool or check. Whatever goes wrong in it is raised under its name."""
    function = plugin.target
    try:
        return function(rows, **deepcopy(dict(values)))
    except (PluginFault, EvaluationError) as fault:
        raise PluginFault(f"{plugin} failed: {fault}") from fault
    except TaskloomError:  # a fault of the store or the set-up, which is not the plug-in's
        raise
    except Exception as error:
        if isinstance(error, Refusal) and plugin.kind == "tool":
            raise
        raise PluginFault(f"{plugin} raised {error!r}") from error


def _cell(table: Table, name: str, value: Any) -> Any:
    stored = [column.name for column in table.stored]
    if name not in stored:
        raise PluginFault(f'{table.name} has no stored column "{name}"{suggest(name, stored)}')
    return _typed(table.columns[name].type, value, f"{table.name}.{name}")


def _typed(type_: Type, value: Any, what: str) -> Any:
    """A plug-in's value as the type holds it. It is checked as an agent's argument is."""
    try:
        return None if value is None else decode(type_, encode(value))
    except ValueError as error:
        raise PluginFault(f"{what} cannot be {value!r:.80}: {error}") from None
