"""Drafts what an API's reads return: a lookup where the parameters can be columns, and else an expression."""

from collections.abc import Sequence

from taskloom import limits
from taskloom.authoring import names
from taskloom.authoring.toollists.operations import Operation, examples_of
from taskloom.authoring.toollists.resources import Input, is_identifier
from taskloom.authoring.toollists.roles import Resolve, payload, segments
from taskloom.authoring.toollists.tables import ApiTable, kind_of
from taskloom.authoring.toollists.tool import ApiTool
from taskloom.authoring.toollists.values import Spec
from taskloom.authoring.toollists.words import SEARCH, snake

_FIRST_ROWS = 8  # of a list that is no lookup, and so shows whole rows
_WIDTHS = {"text": 42, "ref": 38, "list": 80, "record": 60, "datetime": 22, "enum": 18}  # characters, at a guess
_SAMPLE_FIELDS = 12


def get_body(tool: ApiTool, table: ApiTable) -> Spec | None:
    key = tool.use.key
    if key not in tool.rows:
        return None
    scopes = [one.name for one in tool.needed if one.name != key]
    are_columns = all(name in tool.rows and tool.stored[name].name == name for name in scopes)
    if key != table.resource.key or not are_columns or any(one.wrapper for one in tool.inputs):
        return ({"require": guards} if (guards := tool.scope_guards(table)) else {}) | {"returns": tool.code(key)}
    _leave_to_lookup(tool, [key, *scopes])
    return {"find": table.name, "by": [*scopes, key]} if scopes else {"get": table.name}


def list_body(tool: ApiTool, table: ApiTable, others: Sequence[ApiTool]) -> Spec | None:
    """The body of a list or a search. Of those that take the same values, only the first is a lookup."""
    if not table.parent and "me" in segments(tool.use.operation.route):
        return None  # it lists some of the public rows, and nothing says which
    for ids in (one for one in tool.needed if snake(one.name) in ("ids", f"{table.resource.noun}_ids")):
        if "list" not in tool.params.get(ids.name, {}) or not ids.code:
            return None
        tool.params[ids.name]["list"] = table.ref
        return {"returns": ids.code}
    query = _query(tool, table)
    searches = [query.name] if query and query.required else []
    by = [one.name for one in tool.needed if one is not query]
    if any(
        tool.stored[name].source is None and tool.stored[name] is not table.parent for name in by if name in tool.stored
    ):
        return None  # no row has such a value
    filters = [name for name in tool.stored if _is_filter(tool, name)]
    defaults = [name for name in tool.stored if tool.params.get(name, {}).keys() >= {"default", "enum"}]
    is_per_parent = table.parent is not None and table.parent.name in by
    show = _shown(table, table.most_each if is_per_parent else table.most_rows)
    alike = [(one.body.get("by", []), "search" in one.body) for one in others if one.table is table and one.is_listing]
    fits = set(by) <= set(filters) and searches in ([], ["query"]) and not any(one.wrapper for one in tool.inputs)
    if not (show and fits) or defaults or (by, bool(searches)) in alike:
        return {"returns": _filtered(tool, table, [*by, *defaults], searches)}
    if all(table.path_to(tool.rows.get(name), "row") for name in by) and not (searches and table.parent):
        table.listed_by = min(table.listed_by, by, key=len) if table.listed else by
        table.listed.update(show)
    _leave_to_lookup(tool, [*filters, *searches, *(tool.params.keys() & {"page"})])
    if query and not query.required:
        tool.params[query.name]["in"] = _searched(table)
    body: Spec = {"search": table.name, "in": _searched(table)} if searches else {"list": table.name}
    parts = {"by": by, "optional": [name for name in filters if name not in by]}
    return (
        body
        | {key: part for key, part in parts.items() if part}
        | ({"show": show} if len(show) < len(table.columns) else {})
    )


def sample_result(operation: Operation, resolve: Resolve) -> str:
    """An expression for the plain values in the examples of a result; empty if it has none."""
    rows, values = payload(operation.result, resolve), Spec()
    for name, node in (rows.row.get("properties") or {}).items():
        examples = [*operation.examples.get(name, ()), *examples_of(resolve(node))]
        plain = [one for one in examples if isinstance(one, str) or (isinstance(one, int) and abs(one) < 10**12)]
        if plain and is_identifier(name) and len(repr(plain[0])) < 80 and len(values) < _SAMPLE_FIELDS:
            values[name] = plain[0]
    return repr([values] if rows.many else values) if values else ""


def _leave_to_lookup(tool: ApiTool, own: Sequence[str]) -> None:
    """Keep only the descriptions of a lookup's own parameters."""
    for name in own:
        tool.params[name] = {key: value for key, value in tool.params[name].items() if key == "description"}


def _searched(table: ApiTable) -> str:
    texts = (one for one in table.columns if one.kind == "text" and one.source)
    return column.name if (column := table.title or next(texts, None)) else ""


def _query(tool: ApiTool, table: ApiTable) -> Input | None:
    """The input that holds words to search for."""
    texts = (one for one in tool.inputs if one.code and kind_of(tool.params.get(one.name, {})) == "text")
    found = (one for one in texts if snake(one.name) in SEARCH and one.name not in tool.stored)
    return next(found, None) if _searched(table) else None


def _is_filter(tool: ApiTool, name: str) -> bool:
    """Whether a parameter would have the same name and values as a lookup's own."""
    column, param = tool.stored[name], tool.params.get(name)
    if param is None or "default" in param or name != column.name or column.kind in ("list", "record", "any"):
        return False
    return bool(param.get("enum") == column.type.get("enum")) and (column.link is None or name in tool.rows)


def _filtered(tool: ApiTool, table: ApiTable, by: Sequence[str], searches: Sequence[str]) -> str:
    x = names.free("x", tool.params)
    tests = [f"{x}.{tool.stored[name].name} == {tool.code(name)}" for name in by if name in tool.stored]
    tests += [f"lower({tool.code(name)}) in lower(coalesce({x}.{_searched(table)}, ''))" for name in searches]
    if table.parent and not tool.rows:
        tests.append(f"(actor is None or {x}.{table.owner} == actor)")
    return f"[{x} for {x} in every.{table.name}{' if ' * bool(tests)}{' and '.join(tests)}][:{_FIRST_ROWS}]"


def _shown(table: ApiTable, rows: int) -> list[str]:
    """The columns that fit in a list of so many rows and a few new ones, the most telling first."""
    room = limits.RESULT_CHARACTERS // (rows + 3) - len(table.resource.key) - len(table.key_pattern) - 12
    main, shown = [table.parent, table.title, table.status, table.created], []
    for column in sorted(table.columns, key=lambda one: (one not in main, _WIDTHS.get(one.kind, 0) > 40)):
        if (width := len(column.field) + 6 + _WIDTHS.get(column.kind, 12)) <= room:
            room -= width
            shown.append(column)
    return [one.name for one in table.columns if one in shown]
