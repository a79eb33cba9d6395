"""Drafts the guards and effects of an API's writes."""

from decimal import Decimal

from taskloom.authoring import names
from taskloom.authoring.toollists.tables import ApiColumn, ApiTable, ApiTables
from taskloom.authoring.toollists.tool import ApiTool
from taskloom.authoring.toollists.values import Spec
from taskloom.authoring.toollists.words import vocabulary


def create_body(tool: ApiTool, table: ApiTable, actor: ApiTable) -> Spec | None:
    """An insert; None if the tool is not told which row the new one belongs to. By default that is the actor."""
    values = {tool.stored[one.name].name: one.code for one in tool.inputs if one.name in tool.stored}
    starts = {one: "False" for one in table.columns if one.kind == "bool"}
    if table.parent and not any(tool.stored.get(one.name) is table.parent for one in tool.needed):
        if table.parent.link is not actor:
            return None
        starts[table.parent] = "actor"
    if table.status:
        starts[table.status] = repr(table.open_states[0])
    if table.created:
        starts[table.created] = "today" if table.created.kind == "date" else "now"
    for column, start in starts.items():
        values[column.name] = f"coalesce({values[column.name]}, {start})" if column.name in values else start
    return {"effects": [{"insert": table.name, "set": values}]}


def change_body(tool: ApiTool, table: ApiTable, tables: ApiTables) -> Spec | None:
    """An update, a deletion or an action; None if it would change nothing."""
    if tool.use.key not in tool.rows:
        return None
    row, guards, values = tool.code(tool.use.key), tool.scope_guards(table), _new_values(tool, table)
    if tool.use.role == "action":
        tool.state = column, value = _state(table, tool.use.verb)
        values[column.name] = repr(value)
        state = f"{column.label} already" if value is True else f"not {column.label}"
        state = f"{names.spoken(value.lower())} already" if isinstance(value, str) else state
        guards.append(
            {"that": f"{row}.{column.name} != {value!r}", "error": f"This {table.resource.words} is {state}."}
        )
    if tool.use.role == "delete":
        effects = _removal(table, row, tables, list(tool.params))
    elif values:
        effects = [{"update": row, "set": values}]
    else:
        return None
    return ({"require": guards} if guards else {}) | {"effects": effects}


def _new_values(tool: ApiTool, table: ApiTable) -> dict[str, str]:
    """An optional input changes its column only if it is given, and is not its default."""
    values = {}
    for one in (one for one in tool.inputs if one.name in tool.stored and not tool.is_scope(one, table)):
        column, default = tool.stored[one.name].name, tool.params.get(one.name, {}).get("default")
        before = f"{tool.code(tool.use.key)}.{column}"
        if one.required:
            values[column] = one.code
        elif default is None or one.name in tool.rows:
            values[column] = f"coalesce({one.code}, {before})"
        else:
            literal = f"{default:f}" if isinstance(default, Decimal) else repr(default)
            values[column] = f"{before} if {one.code} == {literal} else {one.code}"
    return values


def _removal(table: ApiTable, row: str, tables: ApiTables, taken: list[str]) -> list[Spec]:
    """A row goes with the rows below it, and other links to it are emptied."""
    effects: list[Spec] = [{"delete": row}]
    for other, column in tables.referrers(table):
        x = names.free("x", taken)
        emptied: list[Spec] = [{"update": x, "set": {column.name: "None"}}]
        inner = _removal(other, x, tables, [*taken, x]) if column is other.parent else emptied
        effects.insert(0, {"for": x, "in": f"{row}.{column.back}", "do": inner})
    return effects


def _state(table: ApiTable, verb: str) -> tuple[ApiColumn, str | bool]:
    """The column that an action sets, and its value: a status that fits the verb, or else a switch."""
    undone = vocabulary("undoes").get(verb) or (verb.removeprefix("un") if verb not in vocabulary("actions") else "")
    states = vocabulary("actions")[undone or verb]
    if status := table.status:
        for value in (value for value in status.type["enum"] if value.lower() in states):
            return status, next(
                one for one in (*table.open_states, *status.type["enum"]) if one != value
            ) if undone else value
    switch = next((one for one in table.columns if one.kind == "bool" and one.label in states), None)
    note = f"added, to keep what {verb} does"
    return switch or table.add(states[0], {"type": "bool"}, {"chance": Decimal("0.3")}, note), not undone
