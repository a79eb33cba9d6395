"""Binds routes of the tool graph to rows, pages them, and picks among them by cost."""

import json
import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import product
from typing import Any, NamedTuple

from taskloom import limits
from taskloom.compose.graph import Route, views_of
from taskloom.compose.reads.seen import Seen, call_key
from taskloom.compose.trace import Cell, MatchingRows, Need
from taskloom.runtime.lookups import embedded_keys, found_by, show_page
from taskloom.runtime.pages import split
from taskloom.spec import Domain
from taskloom.spec.context import Context
from taskloom.spec.schema import ToolSpec
from taskloom.spec.types import rows_in

Values = Mapping[str, Any]
_CELLS_A_CALL = 300  # reading this many cells costs as much as one more call
_EMBEDDED = 0.25  # in calls: an agent turns to a table's own tools first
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
        self.lists = (
            [] if route.lookup.within else [MatchingRows(table.name, equal)]
        )  # that it completes, with its other pages
        for view in views_of(domain, route.tool.name):
            if view.via:
                self.shows.append((view, [k for key in keys for k in embedded_keys(context, table, key, view.via)]))
            else:  # a row is known to have what it was listed by
                implied = (name for name in equal if name not in view.columns and not table.columns[name].type.item)
                self.shows.append((view._replace(columns=(*view.columns, *implied)), list(keys)))
            if view.via in table.links:
                self.lists += [MatchingRows(view.table, {table.links[view.via][1]: key}) for key in keys]

    def shown(self, table: str, column: str) -> list[str]:
        return [key for view, keys in self.shows if view.table == table and column in view.columns for key in keys]

    @cached_property
    def characters(self) -> int:
        result = show_page(self.domain, self.context, self.lookup, self.found, self.values.get("page", 1))
        return len(json.dumps(result, ensure_ascii=False))


class Wanted:
    """The needs that are not met yet: the columns of each row, and the lists."""

    def __init__(self, needs: Iterable[Need], seen: Seen) -> None:
        self.columns: dict[tuple[str, str], set[str]] = {}
        self.lists: list[MatchingRows] = []
        for need in needs:
            if isinstance(need, Cell) and need not in seen:
                self.columns.setdefault(need[:2], set()).add(need.column)
            elif isinstance(need, MatchingRows) and need not in seen:
                self.lists.append(need)


class Option(NamedTuple):
    """A route bound to rows: its pages, after those that supply its arguments, and the list that they complete."""

    route: Route
    pages: Sequence[Page]
    listed: MatchingRows | None = None

    def worth(self, wanted: Wanted) -> float:
        """How many of the wanted rows and lists it shows. A row counts by the share of its cells that are shown."""
        shown: defaultdict[tuple[str, str], set[str]] = defaultdict(set)
        for page in self.pages:
            for view, keys in page.shows:
                for key in keys:
                    if (row := (view.table, key)) in wanted.columns:
                        shown[row] |= wanted.columns[row].intersection(view.columns)
        rows = math.fsum([1 / len(wanted.columns[row]) for row, columns in shown.items() for _ in columns])
        if self.listed is None:
            return rows
        table, equal = self.listed
        return rows + len(
            {repr(one) for one in wanted.lists if one.table == table and equal.items() <= one.equal.items()}
        )


class RouteBinder:
    """Finds the options for a need, given what has been seen. `pages` keeps each call's result for this state."""

    def __init__(self, seen: Seen, budget: Budget, pages: dict[tuple[str, str], list[Page]]) -> None:
        self.seen, self.domain, self.context, self.budget, self.pages = seen, seen.domain, seen.context, budget, pages

    def cheapest(
        self, routes: Sequence[Route], need: Cell | MatchingRows, pending: Iterable[Need] = ()
    ) -> Option | None:
        """Of the options for a need, the one that costs least for each pending row or list that it shows."""
        if isinstance(need, Cell):
            each = [self._for_cell(route, need) for route in routes if need.column in route.view.columns]
        else:
            each = [self._for_list(route, need) for route in routes]
        return self._pick([option for options in each for option in options], pending)

    def for_words(self, routes: Sequence[Route], words: str) -> Option | None:
        searches = (route for route in routes if route.lookup.within and not route.lookup.by and not route.view.via)
        return self._pick([option for route in searches if (option := self._bind(route, {"query": words}))], ())

    def _for_cell(self, route: Route, cell: Cell) -> Iterator[Option]:
        """A route is a detour if a call that supplies its arguments shows the cell already."""
        values = self._arguments(route, cell.key)
        if values is not None and (option := self._bind(route, values)):
            first = next((page for page in option.pages if cell.key in page.shown(cell.table, cell.column)), None)
            if first and first.tool is route.tool:
                yield option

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

    def _for_list(self, route: Route, rows: MatchingRows) -> Iterator[Option]:
        """The ways in which a route shows all the rows that pass a filter: with its optional arguments or without."""
        lookup, via, table = route.lookup, route.view.via, self.domain.tables[route.lookup.table]
        equal = {name: value for name, value in rows.equal.items() if _is_argument(value)}
        searched = [name for name in lookup.within if isinstance(equal.get(name), str)][:1]
        required = {name: name for name in lookup.by if name in equal} | dict.fromkeys(searched, "query")
        optional = {name: name for name in lookup.optional if name in equal}
        ways: list[dict[str, str]] = []  # for each, the columns of the filter that it uses, and as which arguments
        if via in table.links and not lookup.within:
            column = self.domain.tables[route.view.table].columns[table.links[via][1]]
            if column.name in equal and lookup.how == "get":
                ways = [{column.name: table.key}]
            elif column.name in equal or not column.nullable:
                ways = [{}]
        elif not via and bool(searched) == bool(lookup.within) and (required or lookup.how != "get"):
            ways = [required | optional, required] if optional else [required]
        for way in ways:
            if option := self._bind(route, {argument: equal[name] for name, argument in way.items()}):
                yield option._replace(listed=MatchingRows(rows.table, {name: equal[name] for name in way}))

    def _bind(self, route: Route, given: Values) -> Option | None:
        """All pages of a call, after those that supply its keys, unless they are more than one need may take.

        A required argument that is not given is tried with every value: each of an enum, or each row of a table.
        """
        choices: dict[str, Sequence[Any]] = {name: [value] for name, value in given.items()}
        wanted: list[Cell | MatchingRows] = [*self.seen.key_cells(rows_taken(route.tool, given))]
        for name in (name for name in route.lookup.by if name not in given):
            column, type_ = self.domain.tables[route.lookup.table].columns[name], route.tool.params[name].type
            choices[name] = self.context.state.keys(type_.table) if type_.table else type_.values
            wanted += [MatchingRows(type_.table, {})] if type_.table else []
            if column.nullable or column.type.item or not 0 < len(choices[name]) <= self.budget.per_need:
                return None
        earlier: list[Page] = []
        for need in (need for need in wanted if need not in self.seen):
            supplier = self.cheapest([one for one in route.suppliers if one.view.table == need.table], need)
            if supplier is None:
                return None
            earlier += [page for page in supplier.pages if page not in earlier]
        pages: list[Page] = []
        for chosen in product(*choices.values()):
            more = self._paged(route, dict(zip(choices, chosen, strict=True)))
            pages += more
            if not more or len(pages) > self.budget.per_need:
                return None
        return Option(route, earlier + pages)

    def _paged(self, route: Route, values: Values) -> list[Page]:
        """The pages of one call; none if it would be refused or has too many."""
        lookup, call = route.lookup, call_key(route.tool.name, values)
        if call not in self.pages:
            found = found_by(self.domain, self.context, lookup, values)
            if len(found) > lookup.page * self.budget.per_need or (lookup.how in ("get", "find") and len(found) != 1):
                return []
            self.pages[call] = [
                Page(self.domain, self.context, route, {**values, "page": at} if at > 1 else values, found, keys)
                for at, keys in enumerate(split(found, lookup.page), 1)
            ]
        return self.pages[call]

    def _pick(self, options: list[Option], pending: Iterable[Need]) -> Option | None:
        """The cheapest option whose pages are not cut short."""
        if len(options) > 1:
            unmet = Wanted(pending, self.seen)
            free = self.seen.apps.union(set.intersection(*({page.tool.app for page in one.pages} for one in options)))
            options.sort(key=lambda option: self._cost(option, free) / (option.worth(unmet) or 1))
        for option in options:
            if not self.budget.characters or all(page.characters <= limits.RESULT_CHARACTERS for page in option.pages):
                return option
        return None

    def _cost(self, option: Option, free_apps: set[str]) -> float:
        """In calls. Those that have been made cost nothing."""
        new = [page for page in option.pages if page.call not in self.seen.calls]
        cells = sum(len(keys) * len(view.columns) for page in new for view, keys in page.shows)
        apps = {page.tool.app for page in new} - free_apps
        return len(new) + cells / _CELLS_A_CALL + _NEW_APP * len(apps) + _EMBEDDED * bool(new and option.route.view.via)


def rows_taken(tool: ToolSpec, values: Values) -> list[tuple[str, str]]:
    return [row for name, value in values.items() for row in rows_in(tool.params[name].type, value)]


def _is_argument(value: Any) -> bool:
    return value is not None and not isinstance(value, (list, tuple, dict))
