"""Binds routes of the tool graph to rows, pages them, and picks among them by cost."""

import json
import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import chain, product
from typing import Any, NamedTuple

from taskloom import limits
from taskloom.compose.graph import Route, views_of
from taskloom.compose.reads.seen import Seen, call_key
from taskloom.compose.trace import Cell, Need, Rows
from taskloom.runtime.lookups import embedded_keys, found_by, show_page
from taskloom.runtime.pages import split
from taskloom.spec import Domain
from taskloom.spec.context import Context
from taskloom.spec.schema import ToolSpec
from taskloom.spec.types import rows_in

Values = Mapping[str, Any]
_CELLS_A_CALL = 300  # reading this many cells costs as much as one more call
_NEW_APP = 4  # in calls: an app is brought in only where it saves more than this


class Budget(NamedTuple):
    """The part of a task's budget that its reads may spend."""

    reads: int
    per_need: int  # the reads that one cell, or one list of rows, may take
    characters: int = 0  # of their results; with 0, results are not measured


class Page:
    """One call of a lookup: of all the keys that it has `found`, it shows these."""

    def __init__(
        self, domain: Domain, context: Context, route: Route, values: Values, found: Sequence[str], keys: Sequence[str]
    ) -> None:
        self.domain, self.context, self.tool, self.lookup = domain, context, route.tool, route.lookup
        self.values, self.found, self.call = values, found, call_key(route.tool.name, values)
        table = domain.tables[route.lookup.table]
        equal = {name: value for name, value in values.items() if name in table.columns}
        self.shows = []  # each view, with the keys of its rows
        self.lists = [] if route.lookup.within else [Rows(table.name, equal)]  # that it completes, with its other pages
        for view in views_of(domain, route.tool.name):
            if view.via:
                self.shows.append((view, [k for key in keys for k in embedded_keys(context, table, key, view.via)]))
            else:  # a row is known to have what it was listed by
                implied = (name for name in equal if name not in view.columns and not table.columns[name].type.item)
                self.shows.append((view._replace(columns=(*view.columns, *implied)), list(keys)))
            if view.via in table.links:
                self.lists += [Rows(view.table, {table.links[view.via][1]: key}) for key in keys]

    @cached_property
    def characters(self) -> int:
        result = show_page(self.domain, self.context, self.lookup, self.found, self.values.get("page", 1))
        return len(json.dumps(result, ensure_ascii=False))


class Option(NamedTuple):
    """A route bound to rows: its pages, after those that supply its arguments, and the lists that they complete."""

    route: Route
    pages: Sequence[Page]
    lists: Sequence[Rows] = ()

    def shown(self, table: str, column: str) -> set[str]:
        """The rows whose cell in this column it shows."""
        views = (one for page in self.pages for one in page.shows)
        return {key for view, keys in views if view.table == table and column in view.columns for key in keys}


class RouteBinder:
    """Finds the options for a need, given what has been seen. `pages` keeps each call's result for this state."""

    def __init__(self, seen: Seen, budget: Budget, pages: dict[tuple[str, str], list[Page]]) -> None:
        self.seen, self.domain, self.context, self.budget, self.pages = seen, seen.domain, seen.context, budget, pages

    def cheapest(self, routes: Sequence[Route], need: Cell | Rows, pending: Iterable[Need]) -> Option | None:
        """The best option for a need, bound also to the pending needs that are like it."""
        unseen: defaultdict[tuple[str, str], set[str]] = defaultdict(set)  # the keys, by table and column
        filters = [need.equal] if isinstance(need, Rows) else []
        for other in pending:
            if isinstance(other, Cell):
                if other.key not in self.seen.cells[other.table, other.column]:
                    unseen[other.table, other.column].add(other.key)
            elif filters and isinstance(other, Rows) and self._is_alike(other, need.table, filters[0]):
                filters.append(other.equal)
        options: list[Option | None] = []
        for route in routes:
            if isinstance(need, Rows):
                options += self._for_lists(route, filters)
            elif need.column in route.view.columns:
                others = set[str]().union(*(unseen.get((need.table, name), ()) for name in route.view.columns))
                options.append(
                    self.for_cell(route, need, sorted(filter(self.seen.keys(need.table).__contains__, others)))
                )
        return self._pick(options, unseen)

    def for_cell(self, route: Route, cell: Cell, others: Sequence[str] = ()) -> Option | None:
        """The calls with which a route shows a cell, and as many of these other rows as it can."""
        if (own := self._arguments(route, cell.key)) is None:
            return None
        calls = (values for key in others if (values := self._arguments(route, key)) is not None)
        option = self._bind(route, chain([own], calls), max(len(others), 1))
        if option is None or cell.key not in option.shown(cell.table, cell.column):
            return None
        suppliers = Option(route, [page for page in option.pages if page.tool is not route.tool])
        return None if cell.key in suppliers.shown(cell.table, cell.column) else option  # then it is a detour

    def for_words(self, routes: Sequence[Route], words: str) -> Option | None:
        searches = (route for route in routes if route.lookup.within and not route.lookup.by and not route.view.via)
        return self._pick([self._bind(route, [{"query": words}], 1) for route in searches], {})

    def _is_alike(self, rows: Rows, table: str, equal: Values) -> bool:
        """Whether a list is still wanted, is filtered on the same columns as another, and names known rows only."""
        if rows.table != table or rows.equal.keys() != equal.keys() or rows.equal is equal or rows in self.seen:
            return False
        columns = self.domain.tables[table].columns
        named = (row for name, value in rows.equal.items() for row in rows_in(columns[name].type, value))
        return all(key in self.seen.keys(other) for other, key in named)

    def _arguments(self, route: Route, key: str | None) -> Values | None:
        """The arguments with which a route shows a row. Any but a key must have been seen in the row, or be an enum."""
        lookup, via, table = route.lookup, route.view.via, self.domain.tables[route.lookup.table]
        state = self.context.state
        if key and via in table.links:
            key = (state.get(route.view.table, key) or {}).get(table.links[via][1])
        elif key and via:  # a known row that refers to it
            known, ref = self.seen.keys(table.name), table.columns[via]
            near = known if ref.live or ref.type.item else state.where(table.name, via, key)
            present = (one for one in near if one in known and state.get(table.name, one))
            key = next((one for one in present if key in embedded_keys(self.context, table, one, via)), None)
        if not key or (row := state.get(table.name, key)) is None:
            return None
        values = {}
        for name, column in [*((name, name) for name in lookup.by), *(("query", one) for one in lookup.within[:1])]:
            type_ = route.tool.params[name].type
            if type_.table or key in self.seen.cells[table.name, column]:
                values[name] = row[column]
            elif not type_.values:
                return None
        return values if all(map(_is_argument, values.values())) else None

    def _for_lists(self, route: Route, filters: Sequence[Values]) -> Iterator[Option]:
        """The ways in which a route shows all the rows that pass each filter: with optional arguments or not."""
        lookup, via, table = route.lookup, route.view.via, self.domain.tables[route.lookup.table]
        names = [name for name in filters[0] if all(_is_argument(equal[name]) for equal in filters)]
        searched = [name for name in lookup.within if name in names and isinstance(filters[0][name], str)][:1]
        required = {name: name for name in lookup.by if name in names} | dict.fromkeys(searched, "query")
        optional = {name: name for name in lookup.optional if name in names}
        ways: list[dict[str, str]] = []  # for each, the columns of the filter that it uses, and as which arguments
        if via in table.links and not lookup.within:
            column = self.domain.tables[route.view.table].columns[table.links[via][1]]
            if column.name in names and lookup.how == "get":
                ways = [{column.name: table.key}]
            elif column.name in names or not column.nullable:
                ways = [{}]
        elif not via and bool(searched) == bool(lookup.within) and (required or lookup.how != "get"):
            ways = [required | optional, required] if optional else [required]
        for way in ways:
            lists = dict.fromkeys(tuple(equal[name] for name in way) for equal in filters)
            if option := self._bind(route, (dict(zip(way.values(), one, strict=True)) for one in lists), len(filters)):
                yield option._replace(lists=[Rows(route.view.table, dict(zip(way, one, strict=True))) for one in lists])

    def _bind(self, route: Route, calls: Iterable[Values], needs: int) -> Option | None:
        """All pages of these calls, after those that supply their keys, if so many needs may take so many reads.

        A required argument that a call leaves out is tried with every value: each of an enum, or each row of a table.
        """
        columns, params = self.domain.tables[route.lookup.table].columns, route.tool.params
        most = min(self.budget.per_need * needs, self.budget.reads)
        pages: dict[Page, None] = {}
        wanted: list[Cell | Rows] = []  # of the suppliers
        for given in calls:
            choices: dict[str, Sequence[Any]] = {name: [value] for name, value in given.items()}
            for name in (name for name in route.lookup.by if name not in given):
                parent = params[name].type.table
                choices[name] = self.context.state.keys(parent) if parent else params[name].type.values
                wanted += [Rows(parent, {})] if parent else []
                if columns[name].nullable or columns[name].type.item or not 0 < len(choices[name]) <= most:
                    return None
            wanted += self.seen.key_cells(rows_taken(route.tool, given))
            for chosen in product(*choices.values()):
                pages |= dict.fromkeys(more := self._paged(route, dict(zip(choices, chosen, strict=True)), most))
                if not more or len(pages) > most:
                    return None
        earlier = Option(route, [])
        for need in (need for need in wanted if need not in self.seen):
            if need not in earlier.lists and (isinstance(need, Rows) or need.key not in earlier.shown(*need[::2])):
                routes = [supplier for supplier in route.suppliers if supplier.view.table == need.table]
                if (supplier := self.cheapest(routes, need, wanted)) is None:
                    return None
                earlier = Option(route, [*earlier.pages, *supplier.pages], [*earlier.lists, *supplier.lists])
        return Option(route, [*earlier.pages, *pages])

    def _paged(self, route: Route, values: Values, most: int) -> list[Page]:
        """The pages of one call; none if it would be refused or has more than `most`."""
        lookup, call = route.lookup, call_key(route.tool.name, values)
        if call not in self.pages:
            found = found_by(self.domain, self.context, lookup, values)
            if len(found) > lookup.page * most or (lookup.how in ("get", "find") and len(found) != 1):
                return []
            self.pages[call] = [
                Page(self.domain, self.context, route, {**values, "page": at} if at > 1 else values, found, keys)
                for at, keys in enumerate(split(found, lookup.page), 1)
            ]
        return self.pages[call]

    def _pick(self, options: Sequence[Option | None], unseen: Mapping[tuple[str, str], set[str]]) -> Option | None:
        """The option that costs least for each wanted row that it shows, among those whose pages are not cut short."""

        def cost_per_row(option: Option) -> float:
            new = [page for page in option.pages if page.call not in self.seen.calls]
            cells = sum(len(keys) * len(view.columns) for page in new for view, keys in page.shows)
            apps = {page.tool.app for page in new} - self.seen.apps - unavoidable
            met = ((table, key) for (table, name), keys in unseen.items() for key in keys & option.shown(table, name))
            rows = bool(option.lists) + math.fsum(1 / wanted[row] for row in met)  # some may be shown only in part
            return (len(new) + cells / _CELLS_A_CALL + _NEW_APP * len(apps)) / (rows or 1)

        ranked = [option for option in options if option]
        if len(ranked) > 1:
            wanted = Counter((table, key) for (table, _), keys in unseen.items() for key in keys)
            unavoidable = set.intersection(*({page.tool.app for page in option.pages} for option in ranked))
            ranked.sort(key=cost_per_row)
        for option in ranked:
            if not self.budget.characters or all(page.characters <= limits.RESULT_CHARACTERS for page in option.pages):
                return option
        return None


def rows_taken(tool: ToolSpec, values: Values) -> list[tuple[str, str]]:
    return [row for name, value in values.items() for row in rows_in(tool.params[name].type, value)]


def _is_argument(value: Any) -> bool:
    return value is not None and not isinstance(value, (list, tuple, dict))
