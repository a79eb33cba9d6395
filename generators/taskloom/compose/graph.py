"""The tool graph: what each tool takes and shows, and the routes along it that lead to a table's columns."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

from taskloom import limits
from taskloom.caching import memoised
from taskloom.runtime.lookups import visible
from taskloom.spec import Domain
from taskloom.spec.schema import Lookup, ToolSpec
from taskloom.spec.types import Type

if TYPE_CHECKING:
    import networkx as nx

Vertex = tuple[str, ...]  # ("tool", name) or ("column", table, column)
_LONGEST_ROUTE = 4  # lookups


class View(NamedTuple):
    """The columns of one table that a tool shows. `via` is the ref or link that embeds the rows, if any."""

    table: str
    via: str
    columns: tuple[str, ...]


class Route(NamedTuple):
    """A lookup that shows rows of a table. `suppliers` are the routes to the keys that it takes."""

    tool: ToolSpec
    lookup: Lookup
    view: View
    suppliers: Sequence["Route"]


@memoised
def tool_graph(domain: Domain) -> "nx.DiGraph[Vertex]":
    """A tool `takes` a column as an argument, `shows` it, or `reads` it for its result; a ref `names` a table's key.

    An edge has `many` if one step along it can lead to several values. Its `rows` is a bound on the rows of the
    column that one call can tell about, and its `via` is as in `View`.
    """
    import networkx as nx  # only here: importing it takes longer than loading a spec

    graph: nx.DiGraph[Vertex] = nx.DiGraph()
    for table in domain.tables.values():
        for column in table.columns.values():
            for target in _keys(domain, column.type):
                graph.add_edge(("column", table.name, column.name), target, how="names", many=bool(column.type.item))
    for tool in domain.tools.values():
        node = ("tool", tool.name)
        graph.add_node(node, app=tool.app, writes=bool(tool.changes))
        for read, rows in _read(domain, tool):
            graph.add_edge(("column", *read), node, how="reads", many=False, rows=rows)
        for name, param in tool.params.items():
            own = tool.lookup and name in domain.tables[tool.lookup.table].columns and not param.type.table
            for source in [("column", tool.lookup.table, name)] if own and tool.lookup else _keys(domain, param.type):
                graph.add_edge(source, node, how="takes", many=False, param=name)
        for view, many, rows in sorted(_shown(domain, tool), key=lambda shown: shown[2]):
            for shown in [("column", view.table, name) for name in view.columns]:
                via = graph.get_edge_data(node, shown, {}).get("via", ())
                graph.add_edge(node, shown, how="shows", many=many, rows=rows, via=(*via, view.via))
    return graph


def key_of(domain: Domain, table: str) -> Vertex:
    return ("column", table, domain.tables[table].key)


@memoised
def views_of(domain: Domain, tool: str) -> list[View]:
    """What a tool shows, as its edges have it. Its own rows come first."""
    edges = tool_graph(domain)["tool", tool].items()
    shown = sorted((via, table, column) for (_, table, column), edge in edges for via in edge["via"])
    return [
        View(table, via, tuple(column for _, _, column in group))
        for (via, table), group in groupby(shown, key=lambda one: one[:2])
    ]


@memoised
def routes_to(domain: Domain, apps: tuple[str, ...], table: str) -> list[Route]:
    """The routes to a table by the lookups of these apps, in the order of the spec's tools.

    They are the simple paths that lead backwards from its key: to a lookup that shows it, to a key which that
    lookup takes, and so on. Paths that start alike are merged into one route.
    """
    import networkx as nx

    backwards, key = _backwards(domain, apps), key_of(domain, table)
    tools = {vertex for vertex in backwards if vertex[0] == "tool"}
    paths = []
    for last in (vertex for vertex in backwards[key] if vertex in tools):
        onward = nx.all_simple_paths(backwards, last, tools - {last}, cutoff=2 * (_LONGEST_ROUTE - 1))
        paths += [[key, last], *([key, *path] for path in onward)]
    return _merged(domain, paths)


@memoised
def _backwards(domain: Domain, apps: tuple[str, ...]) -> "nx.DiGraph[Vertex]":
    """The part of the graph between the tables' keys and these apps' lookups, with its edges reversed."""
    import networkx as nx

    backwards: nx.DiGraph[Vertex] = nx.DiGraph()
    backwards.add_nodes_from(("tool", tool.name) for tool in domain.tools.values() if tool.lookup and tool.app in apps)
    backwards.add_nodes_from(key_of(domain, name) for name in domain.tables)
    edges = tool_graph(domain).out_edges(list(backwards))
    backwards.add_edges_from([(end, start) for start, end in edges if end in backwards])
    return backwards


def _merged(domain: Domain, paths: Sequence[Sequence[Vertex]]) -> list[Route]:
    routes, order = [], list(domain.tools)
    ordered = sorted(paths, key=lambda path: (order.index(path[1][1]), path[0]))
    for (table, name), alike in groupby(ordered, key=lambda path: (path[0][1], path[1][1])):
        tool, suppliers = domain.tools[name], _merged(domain, [path[2:] for path in alike if path[2:]])
        assert tool.lookup is not None
        routes += [Route(tool, tool.lookup, view, suppliers) for view in views_of(domain, name) if view.table == table]
    return routes


def _keys(domain: Domain, type_: Type) -> list[Vertex]:
    if type_.table:
        return [key_of(domain, type_.table)]
    inner = [type_.item] if type_.item else [field for _, field in type_.fields]
    return [node for each in inner for node in _keys(domain, each)]


def _shown(domain: Domain, tool: ToolSpec) -> Iterator[tuple[View, bool, int]]:
    """Each view in a tool's result, whether it has several rows, and a bound on their number."""

    def in_full(table: str, via: str, many: bool) -> tuple[View, bool, int]:
        columns = visible(domain.tables[table])
        rows = limits.RESULT_CHARACTERS // sum(len(f'"{name}": 0') for name in columns)
        return View(table, via, columns), many, rows if many else 1

    if lookup := tool.lookup:
        table, many = domain.tables[lookup.table], lookup.how in ("list", "search")
        refs = {name: table.columns[name].type for name in lookup.embed if name not in table.links}
        yield View(table.name, "", tuple(dict.fromkeys((*lookup.show, *refs)))), many, lookup.page if many else 1
        yield from (in_full(table.links[name][0], name, True) for name in lookup.embed if name in table.links)
        yield from (in_full((ref.item or ref).table, name, many or bool(ref.item)) for name, ref in refs.items())
    elif tool.returns:
        type_ = tool.returns.type
        if (type_.item or type_).table:
            yield in_full((type_.item or type_).table, "", bool(type_.item))
        else:
            yield from ((View(table, "", (key,)), bool(type_.item), 1) for _, table, key in _keys(domain, type_))


def _read(domain: Domain, tool: ToolSpec) -> list[tuple[tuple[str, str], int]]:
    """The columns that a tool filters by, searches in or works its result out from, each with a bound on the rows."""
    if lookup := tool.lookup:
        rows = lookup.page if lookup.how in ("list", "search") else 1
        return [((lookup.table, name), rows) for name in (*lookup.by, *lookup.optional, *lookup.within)]
    if tool.returns:
        return [(read, 1 if tool.changes else limits.RESULT_CHARACTERS // 2) for read in sorted(tool.returns.reads)]
    return [((table, name), 1) for table in sorted(tool.changes) for name in visible(domain.tables[table])]
