"""Finds the read calls that show an agent what it needs, by chaining backwards over the tool graph."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from taskloom.caching import memoised
from taskloom.compose.draft import Redraw
from taskloom.compose.graph import tools_showing
from taskloom.compose.trace import Cell, Consult, Need, Rows, disturbs
from taskloom.runtime import Write
from taskloom.runtime.effects import rows_in
from taskloom.runtime.lookups import embedded, found_by, value_of, visible
from taskloom.spec import Domain
from taskloom.spec.context import Context, Expr
from taskloom.spec.schema import Lookup, ToolSpec
from taskloom.spec.types import Type
from taskloom.world import World

_LONGEST_CHAIN = 3
_MOST_PAGES = 6


class Option:
    """A look-up that would meet a need."""

    def __init__(self, tool: ToolSpec, lookup: Lookup, values: dict[str, Any]) -> None:
        self.tool, self.lookup, self.values = tool, lookup, values
        self.takes = _rows(tool, values)
        self.keys: Sequence[str] | None = None  # that it finds, once that has been asked


class Read(NamedTuple):
    tool: ToolSpec
    values: Mapping[str, Any]
    hops: int  # how many reads in a row it takes to get this far


class Reader:
    """Keeps track of what an agent has seen. `context` reads the state as it stands at each point of the plan."""

    def __init__(self, world: World, apps: tuple[str, ...], context: Context) -> None:
        self.domain = world.domain
        self.apps = apps
        self.context = context
        self.refs, self.live = _columns(world.domain)
        self.known: dict[tuple[str, str], int] = {}  # rows whose key has been seen, and after how many hops
        self.shown: dict[tuple[str, str], set[str]] = {}
        self.listed: list[Rows] = []
        self.consulted: list[Consult] = []
        self.reads: list[Read] = []

    def supply(self, needs: Sequence[Need], rows: Iterable[tuple[str, str]] = ()) -> list[Read]:
        """The new reads that meet these needs and reveal the keys of these rows."""
        self.reads = []
        for at, need in enumerate(needs):
            if not self.met(need):
                self.meet(need, needs[at:], _LONGEST_CHAIN)
        self.learn(rows, _LONGEST_CHAIN)
        return self.reads

    def see(self, table: str, key: str, columns: Sequence[str] | None = None, hops: int = 0) -> None:
        spec = self.domain.tables[table]
        self.known.setdefault((table, key), hops)
        if (row := self.context.state.get(table, key)) is None:
            return
        names = columns or visible(spec)
        self.shown.setdefault((table, key), set()).update(names)
        for name, type_ in self.refs[table]:
            if name in names:
                for other in rows_in(type_, row[name] if name in row else value_of(self.context, spec, key, name)):
                    self.known.setdefault(other, hops)

    def see_result(self, type_: Type, value: Any, hops: int = 0) -> None:
        for row in rows_in(type_, value):
            if (type_.item or type_).table:
                self.see(*row, hops=hops)
            self.known.setdefault(row, hops)

    def outdate(self, writes: Sequence[Write]) -> None:
        """What a write changed has to be read again, and so has whatever is computed from it."""
        changed = {(write.table, "") for write in writes if write.before is None or write.after is None}
        for table, key, before, after in writes:
            names = [name for name, value in (after or {}).items() if before is None or before[name] != value]
            self.shown.get((table, key), set()).difference_update(names)
            changed.update((table, name) for name in names)
        for (table, _), columns in self.shown.items():
            for name, formula in self.live[table]:
                if not formula.reads.isdisjoint(changed):
                    columns.discard(name)
        self.listed = [rows for rows in self.listed if not disturbs(writes, [rows])]
        self.consulted = []

    def met(self, need: Need) -> bool:
        if isinstance(need, Cell):
            if (shown := self.shown.get(need[:2])) is None:
                return False
            return need.column in shown or any(  # a row is known to have what it was listed by
                rows.table == need.table
                and need.column in rows.equal
                and self.context.cell(*need) == rows.equal[need.column]
                for rows in self.listed
            )
        if isinstance(need, Consult):
            return need in self.consulted
        return any(rows.table == need.table and _within(rows.equal, need.equal) for rows in self.listed)

    def learn(self, rows: Iterable[tuple[str, str]], depth: int) -> None:
        for table, key in rows:
            if (table, key) not in self.known:
                self.meet(Cell(table, key, self.domain.tables[table].key), (), depth)

    def meet(self, need: Need, later: Sequence[Need], depth: int) -> None:
        if isinstance(need, Consult):
            return self.consult(need, depth)
        options = list(self.options_for_cell(need) if isinstance(need, Cell) else self.options_for_rows(need))
        ready = [o for o in options if all(map(self.known.__contains__, o.takes)) and self.pages(o) <= _MOST_PAGES]
        if not ready:
            ready = [option for option in options if need[:2] not in option.takes][:1]
            if not ready or not depth or self.pages(ready[0]) > _MOST_PAGES:
                what = (
                    f"{need.table}.{need.column}" if isinstance(need, Cell) else f"{need.table} by {sorted(need.equal)}"
                )
                raise Redraw(f"no read tool within reach shows {what}")
            self.learn(ready[0].takes, depth - 1)
        self.look_up(max(ready, key=lambda option: self.worth(option, later)) if len(ready) > 1 else ready[0])
        if isinstance(need, Rows):  # a wider list was read, so the agent filters it on the other columns itself
            listed = next(rows for rows in self.listed if rows.table == need.table and _within(rows.equal, need.equal))
            for column in [name for name in need.equal if name not in listed.equal]:
                for cell in [Cell(need.table, key, column) for key in self.context.select(*listed)]:
                    if not self.met(cell):
                        self.meet(cell, later, depth)
        return None

    def options_for_cell(self, need: Cell) -> Iterator[Option]:
        state = self.context.state
        for tool, lookup in _lookups(self.domain, self.apps, need.table, need.column):
            table = self.domain.tables[lookup.table]
            subjects = [need.key] if lookup.table == need.table and need.column in lookup.show else []
            for name in lookup.embed:
                if table.links.get(name, ("",))[0] == need.table:
                    subjects.append(self.context.cell(need.table, need.key, table.links[name][1]))
                elif name in table.columns and table.columns[name].type.table == need.table:
                    seen = [key for owner, key in self.known if owner == table.name and state.get(owner, key)]
                    subjects += [key for key in seen if value_of(self.context, table, key, name) == need.key][:1]
            for key in filter(None, subjects):
                seen_columns = self.shown.get((table.name, key), ())
                row = state.get(table.name, key) or {}
                values = {name: row.get(name) for name in lookup.by}
                if lookup.how == "search":
                    values["query"] = row.get(lookup.within[0]) if lookup.within[0] in seen_columns else None
                plain = [name for name in lookup.by if not tool.params[name].type.table]
                single = not any(value is None or isinstance(value, list) for value in values.values())
                if single and all(name in seen_columns for name in plain):
                    yield Option(tool, lookup, values)

    def options_for_rows(self, need: Rows) -> Iterator[Option]:
        for tool, lookup in _lookups(self.domain, self.apps, need.table, self.domain.tables[need.table].key):
            table, equal = self.domain.tables[lookup.table], need.equal
            if lookup.table == need.table and all(equal.get(name) is not None for name in lookup.by):
                values = {name: equal[name] for name in (*lookup.by, *lookup.optional) if equal.get(name) is not None}
                query = [equal[name] for name in lookup.within if isinstance(equal.get(name), str)]
                if lookup.how != "search" or query:
                    yield Option(tool, lookup, values | ({"query": query[0]} if query else {}))
            for child, column in [table.links[name] for name in lookup.embed if name in table.links]:
                if child == need.table and equal.get(column) and lookup.how == "get":
                    yield Option(tool, lookup, {table.key: equal[column]})

    def found(self, option: Option) -> Sequence[str]:
        if option.keys is None:
            option.keys = found_by(self.domain, self.context, option.lookup, option.values)
        return option.keys

    def pages(self, option: Option) -> int:
        """One more than is allowed for a find that would be refused."""
        lookup = option.lookup
        if lookup.how == "get":
            return 1
        count = len(self.found(option))
        return _MOST_PAGES + 1 if lookup.how == "find" and count != 1 else max(-(-count // lookup.page), 1)

    def revealed(self, option: Option) -> Iterator[tuple[str, str, Sequence[str] | None]]:
        lookup = option.lookup
        table = self.domain.tables[lookup.table]
        for key in self.found(option):
            yield table.name, key, lookup.show
            for name in lookup.embed:
                target, found = embedded(self.context, table, key, name)
                yield from ((target, one, None) for one in ([found] if isinstance(found, str) else found or ()))

    def worth(self, option: Option, later: Sequence[Need]) -> tuple[int, int]:
        """More of the coming needs met is better; after that, less to read."""
        rows = {(table, key): columns for table, key, columns in self.revealed(option)}
        cells = {need for need in later if isinstance(need, Cell) and need[:2] in rows and not self.met(need)}
        return sum(cell.column in (rows[cell[:2]] or (cell.column,)) for cell in cells), -len(rows)

    def record(self, tool: ToolSpec, values: Mapping[str, Any]) -> int:
        hops = 1 + max(map(self.known.__getitem__, _rows(tool, values)), default=0)
        self.reads.append(Read(tool, values, hops))
        return hops

    def look_up(self, option: Option) -> None:
        tool, lookup, values = option.tool, option.lookup, option.values
        table, hops = self.domain.tables[lookup.table], self.record(tool, values)
        for page in range(2, self.pages(option) + 1):
            self.record(tool, values | {"page": page})
        links = [table.links[link] for link in lookup.embed if link in table.links]
        for name, key, columns in self.revealed(option):
            self.see(name, key, columns, hops)
            if links and columns is not None:
                self.listed += [Rows(child, {column: key}) for child, column in links]
        equal = {name: value for name, value in values.items() if name != "query"}
        self.listed += [Rows(table.name, equal | {name: values["query"]}) for name in lookup.within] or [
            Rows(table.name, equal)
        ]

    def consult(self, need: Consult, depth: int) -> None:
        tool = self.domain.tools[need.tool]
        if tool.app not in self.apps or tool.returns is None:
            raise Redraw(f"{tool.name} is not offered in this kind of task")
        self.learn(_rows(tool, need.arguments), depth)
        self.see_result(
            tool.returns.type, tool.returns(self.context, need.arguments), self.record(tool, need.arguments)
        )
        self.consulted.append(need)


def _rows(tool: ToolSpec, values: Mapping[str, Any]) -> list[tuple[str, str]]:
    return [row for name, value in values.items() for row in rows_in(tool.params[name].type, value)]


def _within(some: Mapping[str, Any], all_: Mapping[str, Any]) -> bool:
    return some.items() <= all_.items()


@memoised
def _lookups(domain: Domain, apps: tuple[str, ...], table: str, column: str) -> Sequence[tuple[ToolSpec, Lookup]]:
    """Those of these apps that show a column."""
    return [(tool, tool.lookup) for tool in tools_showing(domain, table, column) if tool.lookup and tool.app in apps]


@memoised
def _columns(domain: Domain) -> tuple[Mapping[str, list[tuple[str, Type]]], Mapping[str, list[tuple[str, Expr]]]]:
    """By table: the columns that may refer to rows, and the live ones."""
    tables = {name: table.columns.values() for name, table in domain.tables.items()}
    return (
        {t: [(c.name, c.type) for c in cs if c.type.kind in ("ref", "list", "record")] for t, cs in tables.items()},
        {t: [(c.name, c.live) for c in cs if c.live] for t, cs in tables.items()},
    )
