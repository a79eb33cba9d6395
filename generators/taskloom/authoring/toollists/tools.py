"""Drafts the apps of an API: a tool for each operation, tied to its resource's table where that can be done."""

from collections.abc import Sequence

from taskloom.authoring import names
from taskloom.authoring.toollists import reads, writes
from taskloom.authoring.toollists.roles import Use
from taskloom.authoring.toollists.tables import ApiTable, ApiTables, is_integer, kind_of
from taskloom.authoring.toollists.tool import ApiTool, tool_for
from taskloom.authoring.toollists.values import Spec
from taskloom.authoring.toollists.words import snake
from taskloom.spec.schema import OUTCOME_TOOLS
from taskloom.spec.yamlout import Guess


class ApiTools:
    """The tools of a draft."""

    def __init__(self, uses: Sequence[Use], tables: ApiTables, unmapped: list[str]) -> None:
        self.tables, self.resources = tables, tables.resources
        self.all: list[ApiTool] = []
        for use in uses:
            self.all.append(tool_for(use, tables, [*OUTCOME_TOOLS, *(tool.name for tool in self.all)], unmapped))
        by_use = {tool.use: tool for tool in self.all}
        for table in tables.of.values():  # actions come first, since they may add a column
            for use in sorted(table.resource.uses, key=lambda one: one.role != "action"):
                self._attach(by_use[use], table)
        self.has_tables = any(tool.table for tool in self.all)
        for tool in self.all:
            if not tool.table:
                self._leave_loose(tool)
            _take_rows(tool)

    def spec(self) -> Spec:
        """The apps. A tool that neither reads nor writes a table is offered only in dispatch."""
        apps: Spec = {}
        for tool in self.all:
            app = names.snake(tool.use.operation.group or (tool.table.name if tool.table else "tools"), "app")
            if self.has_tables and not tool.table:
                apps.setdefault(app := f"{app}_other", {"kinds": "dispatch"})
            spec: Spec = {"description": tool.description}
            spec |= ({"params": tool.params} if tool.params or tool.is_listing else {}) | tool.body
            note = "it gives a fixed result" if tool.body else "it has no effect"
            apps.setdefault(app, {}).setdefault("tools", {})[tool.name] = spec if tool.table else Guess(spec, note)
        if lookups := self._missing_lookups():
            apps[names.free("records", apps)] = Guess({"kinds": "service", "tools": lookups}, "the API lacks these")
        return apps

    def _missing_lookups(self) -> Spec:
        """An agent must see whose a row is before it acts on it, or on the rows below it."""
        lookups: Spec = {}
        for table in self.tables.of.values():
            if not table.parent or table.listed:
                continue
            is_taken = any(table in tool.rows.values() for tool in self.all if tool.table)
            taken = [*lookups, *(tool.name for tool in self.all)]
            if is_taken and not any(tool.table is table and tool.is_getter for tool in self.all):
                taken.append(name := names.free(f"look_up_{table.resource.noun}", taken))
                lookups[name] = {"get": table.name}
            if any(column is other.parent for other, column in self.tables.referrers(table)):
                lookups[names.free(f"look_up_{table.name}", taken)] = {"list": table.name, "by": table.parent.name}
        return lookups

    def _attach(self, tool: ApiTool, table: ApiTable) -> None:
        """Make a tool read or write its resource's table, if its parameters allow that."""
        for one in (one for one in tool.inputs if one.code):
            to = self.resources.target(one.name, one.schema, tool.use.operation)
            column = table.by_field.get(f"{to.noun}_id" if to and one.name == table.resource.key else one.name)
            column = column or next((other for other in table.columns if snake(other.field) == snake(one.name)), None)
            if one.name == tool.use.key:
                tool.rows[one.name] = table
            elif column and column.link and column.link.resource is to:
                tool.rows[one.name], tool.stored[one.name] = column.link, column
            elif column and _fits(self.tables.values.type_of(one.schema), column.type):
                tool.stored[one.name] = column
        match tool.use.role:
            case "get":
                body = reads.get_body(tool, table)
            case "list":
                body = reads.list_body(tool, table, self.all)
            case "create":
                body = writes.create_body(tool, table, self.tables.actor)
            case _:
                body = writes.change_body(tool, table, self.tables)
        if body:
            tool.table, tool.body = table, body
        else:
            tool.rows, tool.stored = {}, {}

    def _leave_loose(self, tool: ApiTool) -> None:
        """A tool with no table still takes real ids, and a read still gives its example."""
        operation = tool.use.operation
        if operation.method == "get" and (sample := reads.sample_result(operation, self.resources.resolve)):
            tool.body = {"returns": sample}
        for one in (one for one in tool.inputs if self.has_tables and one.required and not one.wrapper):
            if to := self.resources.target(one.name, one.schema, operation):
                tool.rows[one.name] = self.tables.of[to]


def _take_rows(tool: ApiTool) -> None:
    """Make each input that names a row a ref, so that an unknown id is refused. A lookup's own are refs already."""
    for one in (one for one in tool.inputs if one.name in tool.rows):
        fields = tool.params[one.wrapper].get("record", {}) if one.wrapper else tool.params
        if (old := fields.get(one.name, {})).keys() - {"description"}:
            new = {"ref": tool.rows[one.name].name} | ({"format": "integer"} if is_integer(one.schema) else {})
            new |= {"format": old["format"]} if old.get("type") == "text" and "format" in old else {}
            new |= {"description": old["description"]} if "description" in old else {}
            fields[one.name] = new if one in tool.needed else {**new, "optional": True}


def _fits(given: Spec, column: Spec) -> bool:
    """Whether a column can hold each value of an input's type."""
    if "enum" in column:
        return "enum" in given and set(given["enum"]) <= set(column["enum"])
    if kind_of(column) in ("list", "record"):
        return given == column
    kinds = kind_of(given), kind_of(column)
    return kinds[0] == kinds[1] or kinds in (("int", "decimal"), ("enum", "text"))
