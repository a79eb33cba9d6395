"""Runs the declared reads (get, find, list, search), and shows rows as an agent sees them."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from taskloom.jsontypes import Json
from taskloom.runtime.access import Access
from taskloom.runtime.pages import pick, split
from taskloom.runtime.tool import Refusal
from taskloom.spec import Domain
from taskloom.spec.context import Context
from taskloom.spec.schema import Lookup, Table
from taskloom.spec.types import Type, encode, has_own_form, written
from taskloom.splits import normalise, words
from taskloom.wording import Texts

TEXTS = Texts("tools/lookups.yaml")
_ALREADY_JSON = frozenset([str, int, bool, type(None)])


@lru_cache(maxsize=1024)
def visible(table: Table) -> tuple[str, ...]:
    """The names of the columns that an agent may see."""
    return tuple(name for name, column in table.columns.items() if not column.hidden)


def value_of(context: Context, table: Table, key: str, column: str) -> Any:
    """A cell's value, whether it is stored or live."""
    live = table.columns[column].live
    return live(context, {"row": key}) if live else context.cell(table.name, key, column)


def show(context: Context, table: Table, key: str, columns: Sequence[str] | None = None) -> dict[str, Json]:
    """A row as an agent sees it."""
    row = context.state.get(table.name, key)
    if row is None:
        return _as_its_api_shows(table, {table.key: key}) | {"deleted": True}
    shown = {}
    for name in columns or visible(table):
        value = row[name] if name in row else value_of(context, table, key, name)
        shown[name] = value if type(value) in _ALREADY_JSON else encode(value)
    return _as_its_api_shows(table, shown)


@lru_cache(maxsize=1024)
def _is_plain(table: Table) -> bool:
    return not any(column.shown_as or has_own_form(column.type) for column in table.columns.values())


def _as_its_api_shows(table: Table, cells: dict[str, Json]) -> dict[str, Json]:
    """The cells under their columns' `shown_as` names, and in their formats."""
    if _is_plain(table):
        return cells
    columns = table.columns
    return {columns[name].shown_as or name: written(columns[name].type, cell) for name, cell in cells.items()}


def show_result(domain: Domain, context: Context, type_: Type, value: Any, access: Access | None = None) -> Json:
    """A tool's return value as an agent sees it.

    A row, or a list of rows, is shown in full. Inside a record, a row is its key. A row that `access` does not allow
    is its key too, and is left out of a list.
    """
    if value is None:
        return None
    if type_.kind == "ref":
        closed = access and not access.allows(type_.table, value)
        return encode(value) if closed else show(context, domain.tables[type_.table], value)
    if type_.item and type_.item.kind == "ref":
        table = domain.tables[type_.item.table]
        keys = [key for key in value if not (key and access) or access.allows(table.name, key)]
        return [show_result(domain, context, type_.item, key) for key in keys]
    return encode(value)


def matching(context: Context, table: Table, wanted: Mapping[str, Any]) -> Sequence[str]:
    """The keys of the rows that have these values.

    A list matches if it holds the value. If no text matches exactly, case and punctuation are ignored.
    """
    columns = table.columns
    plain = {name: value for name, value in wanted.items() if columns[name].type.kind != "list"}
    keys: Sequence[str]
    if len(plain) == 1 and table.key in plain:
        keys = [plain[table.key]] if context.state.get(table.name, plain[table.key]) else []
    elif not (keys := context.select(table.name, plain)):
        texts = {name: normalise(plain[name]) for name in plain if columns[name].type.kind == "text"}
        keys = context.select(table.name, {name: value for name, value in plain.items() if name not in texts})
        for name, text in texts.items():
            keys = [key for key in keys if text and normalise(context.cell(table.name, key, name) or "") == text]
    for name in wanted.keys() - plain.keys() if len(plain) < len(wanted) else ():
        keys = [key for key in keys if wanted[name] in (context.cell(table.name, key, name) or ())]
    return keys


def found_by(domain: Domain, context: Context, lookup: Lookup, values: Mapping[str, Any]) -> Sequence[str]:
    """The keys on all pages of a lookup's result."""
    table = domain.tables[lookup.table]
    if lookup.how == "get" and not lookup.optional and (key := values.get(table.key)) is not None:
        return [key] if context.state.get(table.name, key) else []
    wanted = {name: values[name] for name in (*lookup.by, *lookup.optional) if values.get(name) is not None}
    keys = matching(context, table, wanted)
    if lookup.how == "search":
        keys = _searched(context, table, keys, lookup.within, values["query"])
    for name, within in lookup.searches.items():
        keys = _searched(context, table, keys, within, values[name]) if values.get(name) else keys
    return keys


def _searched(context: Context, table: Table, keys: Sequence[str], within: Sequence[str], query: str) -> list[str]:
    """The keys of the rows that have each word of the query in one of these columns."""
    texts = [""] * len(keys)
    for name in within:
        texts = [f"{text} {context.cell(table.name, key, name) or ''}" for key, text in zip(keys, texts, strict=True)]
    found = list(zip(keys, map(normalise, texts), strict=True))
    for word in words(query):
        found = [(key, text) for key, text in found if word in text]
    return [key for key, _ in found]


def embedded_keys(context: Context, table: Table, key: str, name: str) -> Sequence[str]:
    """The keys of the rows that a ref or a link leads to."""
    if name in table.links:
        return context.state.where(*table.links[name], key)
    value = value_of(context, table, key, name)
    return [value] if isinstance(value, str) else value or ()


def look_up(
    domain: Domain, context: Context, lookup: Lookup, values: Mapping[str, Any], access: Access | None = None
) -> Json:
    """The result of a call of a lookup."""
    keys = found_by(domain, context, lookup, values)
    page = values.get("page", 1) if lookup.how in ("list", "search") else 1
    return show_page(domain, context, lookup, access.among(lookup, keys) if access else keys, page, access)


def show_page(
    domain: Domain, context: Context, lookup: Lookup, keys: Sequence[str], page: int, access: Access | None = None
) -> Json:
    """One page of the result of a lookup that found these keys."""
    table = domain.tables[lookup.table]

    def shown(key: str) -> Json:
        row = show(context, table, key, lookup.show)
        for name in lookup.embed:
            if name in table.links:
                child = domain.tables[table.links[name][0]]
                rows = embedded_keys(context, table, key, name)
                row[name] = [show(context, child, one) for one in rows if not access or access.allows(child.name, one)]
            else:
                row[table.columns[name].shown_as or name] = show_result(
                    domain, context, table.columns[name].type, value_of(context, table, key, name), access
                )
        return row

    if lookup.how in ("get", "find"):
        if len(keys) != 1:
            raise Refusal(
                TEXTS("many_match", count=len(keys), noun=table.noun) if keys else TEXTS("no_match", noun=table.noun)
            )
        return shown(keys[0])
    pages = split(keys, lookup.page)
    rows = {table.name: [shown(key) for key in pick(pages, page)]}
    return rows if len(pages) == 1 else {"total": len(keys), "page": page, "pages": len(pages), **rows}
