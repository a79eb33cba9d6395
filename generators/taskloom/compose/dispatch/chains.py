"""Finds chains on the tool graph and binds them to rows: calls that each reveal the value that the next one needs."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from taskloom.caching import memoised
from taskloom.compose.dispatch.picker import on_row, rows_where
from taskloom.compose.dispatch.picks import Pick, choose
from taskloom.compose.graph import Vertex, key_of, tool_graph
from taskloom.jsontypes import Json
from taskloom.spec import Domain
from taskloom.spec.intents_schema import Lead, RowCall
from taskloom.world import World

_LONGEST_CHAIN = 3  # calls


class Hop(NamedTuple):
    """One call of a chain, made on a row."""

    link: Lead | Pick
    row: str
    arguments: Mapping[str, Json]
    found: str  # the key of the row that it reveals


def paths_of(domain: Domain, links: Sequence[Lead | Pick]) -> list[tuple[Lead | Pick, ...]]:
    """The chains that these leads and picks make as edges between the tool graph's keys, the shortest first.

    A chain has one pick at most, and goes on by a lead only if that takes nothing but the row just revealed.
    """
    import networkx as nx

    graph: nx.MultiDiGraph[Vertex] = nx.MultiDiGraph(tool_graph(domain))
    edges: list[Any] = [(key_of(domain, link.source), key_of(domain, link.target), link) for link in links]
    graph.add_edges_from(edges)
    # In the line graph a path may come back to a table by another call. It must be no multigraph, in which
    # networkx 3.2 misses paths.
    following = nx.line_graph(graph.edge_subgraph(edges), create_using=nx.DiGraph)
    paths = [[edge] for edge in edges]
    for edge in edges:
        paths += nx.all_simple_paths(following, edge, set(edges) - {edge}, cutoff=_LONGEST_CHAIN - 1)
    chains = [tuple(link for _, _, link in path) for path in paths]
    return sorted(filter(_is_chain, chains), key=lambda chain: (len(chain), *map(links.index, chain)))


def _is_chain(path: Sequence[Lead | Pick]) -> bool:
    later = (link for link in path[1:] if isinstance(link, Lead))
    picks = sum(isinstance(link, Pick) for link in path)
    return picks <= 1 and all(lead.gives and len(lead.call.arguments) == 1 for lead in later)


def spelt_out(value: Json, text: str) -> bool:
    return str(value) in text and re.search(rf"(?<!\w){re.escape(str(value))}(?!\w)", text) is not None


def arguments_on(world: World, call: RowCall, key: str) -> dict[str, Json]:
    return {name: on_row(world, expr, key) for name, expr in call.arguments.items()}


def starts(world: World, link: Lead | Pick) -> Sequence[str]:
    return world.keys(link.source) if isinstance(link, Pick) else list(hops_of(world, link))


def walk_from(world: World, path: Sequence[Lead | Pick], key: str) -> list[Hop]:
    """Empty if this row cannot walk the path, or would come back to a row that it has passed."""
    walk: list[Hop] = []
    for link in path:
        if isinstance(link, Lead):
            hop = hops_of(world, link).get(key)
        elif chosen := choose(world.context(), world.domain, link, key):
            hop = Hop(link, key, {link.lookup.by[0]: key}, chosen)
        else:
            hop = None
        if hop is None or any(hop.found in (past.row, *past.arguments.values()) for past in walk):
            return []
        walk.append(hop)
        key = hop.found
    return walk


@memoised
def hops_of(world: World, lead: Lead) -> Mapping[str, Hop]:
    """By row. Where the same call fits two rows, the phrase would have two readings, so neither is kept."""
    alike: dict[str, list[Hop]] = {}
    for key in rows_where(world, lead.call.table, lead.call.where):
        hop = Hop(lead, key, arguments_on(world, lead.call, key), str(on_row(world, lead.gives, key) or ""))
        alike.setdefault(repr(hop.arguments), []).append(hop)
    single = (hops[0] for hops in alike.values() if len(hops) == 1)
    return {h.row: h for h in single if h.found and None not in h.arguments.values()}
