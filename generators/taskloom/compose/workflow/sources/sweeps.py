"""Plans the cheapest calls to a domain's own get, list and search tools that show all that a trace read."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from taskloom import limits
from taskloom.compose.needs import Need
from taskloom.compose.trace import Cell, Rows
from taskloom.compose.workflow.sources.trace import Equal, Trace
from taskloom.runtime.lookups import embedded, found_by, look_up, visible
from taskloom.spec.schema import ToolSpec
from taskloom.spec.types import encode
from taskloom.world import World

MOST_CALLS = 60
TOO_MUCH = "too much to read"
_NEW_APP = 4  # in calls: an app is brought in only where it saves more than this


@dataclass(frozen=True)
class Page:
    tool: ToolSpec
    arguments: Equal
    size: int
    shows: tuple[tuple[str, str, tuple[str, ...]], ...]  # table, key, columns


Sweep = list[Page]


class Unreachable(Exception):
    """No tool shows this, or not within the budget of calls."""


class Sweeper:
    def __init__(self, world: World) -> None:
        self.world = world
        self.domain = world.domain
        self.pages: Sweep = []
        self.needs: list[Need] = []  # what the pages were taken for
        self._seen: dict[tuple[str, str], frozenset[str]] = {}
        self._listed: list[tuple[str, Equal]] = []
        self._tools = [tool for tool in self.domain.tools.values() if "workflow" in self.domain.apps[tool.app].kinds]

    def copy(self) -> "Sweeper":
        other = Sweeper(self.world)
        other.pages, other._seen, other._listed = list(self.pages), dict(self._seen), list(self._listed)
        other.needs = list(self.needs)
        return other

    def follow(self, trace: Trace) -> None:
        needs = trace.grouped()
        self.needs += trace.summed_up()
        for (sort, name), wanted in needs.items():
            if sort is Rows:
                self._enumerate(name, list(wanted), needs.get((Cell, name), {}))
            elif sort is Cell:
                self.cover(name, wanted)
            elif self.domain.tools[name] in self._tools:
                self._take([Page(self.domain.tools[name], arguments, 200, ()) for arguments in wanted])
            else:
                raise Unreachable(f"the tool {name}")

    def search(self, table: str, query: str) -> list[str]:
        """Search a table, and give the keys that were found."""
        sweeps = (
            self._paged(tool, (("query", query),))
            for tool in self._lookups(table, "search")
            if tool.lookup and not tool.lookup.by
        )
        sweep = self._cheapest(sweeps, f"a search of {table}")
        self._take(sweep)
        return list(dict.fromkeys(key for page in sweep for name, key, _ in page.shows if name == table))

    def identify(self, table: str, key: str, column: str) -> None:
        """Find the row that a brief names by this column."""
        if column not in self._seen.get((table, key), ()):
            name = self.world.tables[table][key][column]
            direct = [
                self._paged(tool, ((column, name),))
                for tool in self._lookups(table, "find", "list")
                if tool.lookup and tool.lookup.by == (column,)
            ]
            direct += [
                self._paged(tool, (("query", name),))
                for tool in self._lookups(table, "search")
                if tool.lookup and not tool.lookup.by
            ]
            useful = (
                sweep
                for sweep in (*direct, *self._listings(table, ()))
                if sweep and not self._missing(table, {key: {column}}, sweep)
            )
            self._take(self._cheapest(useful, f"the {column} of {table}"))

    def cover(self, table: str, wanted: Mapping[str, set[str]]) -> None:
        while missing := self._missing(table, wanted, []):
            count = sum(map(len, missing.values()))
            sweeps = [*self._listings(table, ()), *self._gets(table, list(missing))]
            gains = [(count - sum(map(len, self._missing(table, missing, sweep).values())), sweep) for sweep in sweeps]
            useful = [(self._cost(sweep) / gain, at) for at, (gain, sweep) in enumerate(gains) if gain]
            if not useful:
                raise Unreachable(f"{table}.{min(next(iter(missing.values())))}")
            self._take(sweeps[min(useful)[1]])

    def _enumerate(self, table: str, filters: list[Equal], cells: Mapping[str, set[str]]) -> None:
        filters = [
            one for one in filters if not any(name == table and {*done} <= {*one} for name, done in self._listed)
        ]
        if not filters:
            return
        ways: list[tuple[Sweep, list[Equal]]] = [(sweep, [()]) for sweep in self._listings(table, ())]
        if 0 < len(filters) <= MOST_CALLS and all(filters):
            each = [list(self._listings(table, one)) for one in filters]
            ways += [([page for sweep in sweeps for page in sweep], filters) for sweeps in zip(*each, strict=False)]
        if not ways:
            raise Unreachable(f"all rows of {table}")
        sweep, done = min(ways, key=lambda way: self._cost(way[0]) + len(self._missing(table, cells, way[0])))
        self._take(sweep)
        self._listed += [(table, one) for one in done]
        for one in filters if done == [()] else ():
            self.cover(table, {key: set(dict(one)) for key in self.world.context().select(table, dict(one))})

    def _lookups(self, table: str, *hows: str) -> list[ToolSpec]:
        return [tool for tool in self._tools if tool.lookup and tool.lookup.table == table and tool.lookup.how in hows]

    def _listings(self, table: str, equal: Equal, depth: int = 0) -> Iterator[Sweep]:
        """Each way to see all the rows with these values. It includes the calls that supply its own arguments."""
        known, spec = dict(equal), self.domain.tables[table]
        for tool in self._lookups(table, "list"):
            assert tool.lookup is not None
            given = tuple((name, known[name]) for name in (*tool.lookup.by, *tool.lookup.optional) if name in known)
            open_ = [name for name in tool.lookup.by if name not in known]
            if not open_ and (sweep := self._paged(tool, given)):
                yield sweep
            elif len(open_) == 1 and depth < 2:
                for first, values in self._values(table, open_[0], depth):
                    sweeps = [self._paged(tool, (*given, (open_[0], value))) for value in values]
                    if all(sweeps):
                        yield [*first, *(page for sweep in sweeps for page in sweep)]
        for column in spec.stored if depth < 2 else ():
            parent = column.type.table
            links = (
                [name for name, link in self.domain.tables[parent].links.items() if link == (table, column.name)]
                if parent
                else []
            )
            holders = [
                tool
                for tool in self._tools
                if tool.lookup and tool.lookup.table == parent and {*links} & {*tool.lookup.embed}
            ]
            gets = [tool for tool in holders if tool in self._lookups(parent, "get")]
            if column.name in known:
                yield from filter(None, (self._got(tool, [known[column.name]]) for tool in gets))
            elif holders and not column.nullable:
                for parents in self._listings(parent, (), depth + 1):
                    if parents[-1].tool in holders:
                        yield parents
                    yield from (
                        [*parents, *more] for tool in gets if (more := self._got(tool, self.world.keys(parent)))
                    )

    def _values(self, table: str, column: str, depth: int) -> Iterator[tuple[Sweep, Sequence[Any]]]:
        """All the values that a required argument can take, and the calls that tell them."""
        type_ = self.domain.tables[table].columns[column].type
        if type_.values:
            yield [], type_.values
        elif type_.kind == "ref" and len(self.world.keys(type_.table)) <= MOST_CALLS:
            yield from ((sweep, self.world.keys(type_.table)) for sweep in self._listings(type_.table, (), depth + 1))

    def _gets(self, table: str, keys: Sequence[str]) -> Iterator[Sweep]:
        yield from filter(None, (self._got(tool, keys) for tool in self._lookups(table, "get")))

    def _got(self, tool: ToolSpec, keys: Sequence[str]) -> Sweep:
        assert tool.lookup is not None
        sweeps = [self._paged(tool, ((tool.lookup.by[0], key),)) for key in keys] if len(keys) <= MOST_CALLS else []
        return [page for sweep in sweeps for page in sweep] if all(sweeps) else []

    def _paged(self, tool: ToolSpec, arguments: Equal) -> Sweep:
        """All pages of one call's result; none if there are too many, or if one is too long to be shown whole."""
        if (tool, arguments) not in self.world.memo:
            self.world.memo[tool, arguments] = self._run(tool, arguments)
        sweep: Sweep = self.world.memo[tool, arguments]
        return sweep

    def _run(self, tool: ToolSpec, arguments: Equal) -> Sweep:
        lookup, context, sweep = tool.lookup, self.world.context(), []
        assert lookup is not None
        keys, table = found_by(self.domain, context, lookup, dict(arguments)), self.domain.tables[lookup.table]
        if len(keys) > lookup.page * MOST_CALLS or (lookup.how in ("get", "find") and len(keys) != 1):
            return []
        for number, start in enumerate(range(0, max(len(keys), 1), lookup.page), 1):
            result = look_up(self.domain, context, lookup, {**dict(arguments), "page": number})
            size, shows = len(json.dumps(result, ensure_ascii=False)), []
            if size > limits.RESULT_CHARACTERS:
                return []
            for key in keys[start : start + lookup.page]:
                shows.append((table.name, key, (*lookup.show, *lookup.embed, *dict(arguments))))
                for name in lookup.embed:
                    other, found = embedded(context, table, key, name)
                    columns = tuple(visible(self.domain.tables[other]))
                    shows += [(other, one, columns) for one in ([found] if isinstance(found, str) else found or ())]
            sweep.append(Page(tool, (*arguments, ("page", number)) if number > 1 else arguments, size, tuple(shows)))
        return sweep

    def _missing(self, table: str, wanted: Mapping[str, set[str]], sweep: Sweep) -> dict[str, set[str]]:
        missing = {key: columns - self._seen.get((table, key), frozenset()) for key, columns in wanted.items()}
        for page in sweep:
            for name, key, columns in page.shows:
                if name == table and key in missing:
                    missing[key].difference_update(columns)
        return {key: columns for key, columns in missing.items() if columns}

    def _new(self, sweep: Sweep) -> Sweep:
        made = {(page.tool, page.arguments) for page in self.pages}
        return list(
            {(page.tool, page.arguments): page for page in sweep if (page.tool, page.arguments) not in made}.values()
        )

    def _cost(self, sweep: Sweep) -> float:
        new, apps = self._new(sweep), {page.tool.app for page in self.pages}
        return len(new) + sum(page.size for page in new) / 4000 + _NEW_APP * len({page.tool.app for page in new} - apps)

    def _cheapest(self, sweeps: Iterator[Sweep], what: str) -> Sweep:
        possible = [sweep for sweep in sweeps if sweep]
        if not possible:
            raise Unreachable(what)
        return min(possible, key=self._cost)

    def _take(self, sweep: Sweep) -> None:
        for page in self._new(sweep):
            self.pages.append(page)
            for table, key, columns in page.shows:
                self._seen[table, key] = self._seen.get((table, key), frozenset()).union(columns)
        if len(self.pages) > MOST_CALLS:
            raise Unreachable(TOO_MUCH)


def arguments_of(page: Page) -> dict[str, Any]:
    return {name: encode(value) for name, value in page.arguments}
