"""The tool graph. Its nodes are ("tool", name) and ("column", table, column)."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from taskloom.caching import memoised
from taskloom.runtime.lookups import visible
from taskloom.spec import Domain
from taskloom.spec.schema import ToolSpec
from taskloom.spec.types import Type

if TYPE_CHECKING:
    import networkx as nx

Node = tuple[str, ...]


@memoised
def tool_graph(domain: Domain) -> "nx.DiGraph[Node]":
    """Edges say that a tool `takes` a column, that it `shows` one, or that a ref `names` another table's key.

    Each has `many`: whether one step along it can lead to several values.
    """
    import networkx as nx  # only here: importing it takes longer than loading a spec

    graph: nx.DiGraph[Node] = nx.DiGraph()
    for table in domain.tables.values():
        for column in table.columns.values():
            for target in _keys(domain, column.type):
                graph.add_edge(("column", table.name, column.name), target, how="names", many=bool(column.type.item))
    for tool in domain.tools.values():
        node = ("tool", tool.name)
        graph.add_node(node, app=tool.app, writes=bool(tool.changes))
        for name, param in tool.params.items():
            own = tool.lookup and name in domain.tables[tool.lookup.table].columns and not param.type.table
            for source in [("column", tool.lookup.table, name)] if own and tool.lookup else _keys(domain, param.type):
                graph.add_edge(source, node, how="takes", many=False, param=name)
        for shown, many in _shown(domain, tool):
            graph.add_edge(node, shown, how="shows", many=many)
    return graph


def tools_showing(domain: Domain, table: str, column: str) -> list[ToolSpec]:
    """One step back from a column, in the spec's order."""
    return [tool for tool, shown in _shown_by_tool(domain) if ("column", table, column) in shown]


@memoised
def _shown_by_tool(domain: Domain) -> list[tuple[ToolSpec, dict[Node, bool]]]:
    return [(tool, dict(_shown(domain, tool))) for tool in domain.tools.values()]


def _keys(domain: Domain, type_: Type) -> list[Node]:
    if type_.table:
        return [("column", type_.table, domain.tables[type_.table].key)]
    inner = [type_.item] if type_.item else [field for _, field in type_.fields]
    return [node for each in inner for node in _keys(domain, each)]


def _shown(domain: Domain, tool: ToolSpec) -> Iterator[tuple[Node, bool]]:
    def whole(table: str, many: bool) -> Iterator[tuple[Node, bool]]:
        return ((("column", table, column), many) for column in visible(domain.tables[table]))

    if lookup := tool.lookup:
        table, many = domain.tables[lookup.table], lookup.how in ("list", "search")
        yield from ((("column", table.name, column), many) for column in lookup.show)
        for name in lookup.embed:
            if name in table.links:
                yield from whole(table.links[name][0], True)
            else:
                type_ = table.columns[name].type
                yield from whole((type_.item or type_).table, many or bool(type_.item))
    elif tool.returns:
        type_ = tool.returns.type
        if (type_.item or type_).table:
            yield from whole((type_.item or type_).table, bool(type_.item))
        else:
            yield from ((node, bool(type_.item)) for node in _keys(domain, type_))
