"""Binds paths of the tool graph to rows: calls that reveal the value that the next one needs."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from taskloom.compose.dispatch.catalogue import catalogue_of
from taskloom.compose.dispatch.picker import choices, on_row, rows_where
from taskloom.spec.intents_schema import Intent, Lead, RowCall
from taskloom.spec.types import Json
from taskloom.world import World


class Hop(NamedTuple):
    lead: Lead
    row: str
    arguments: Mapping[str, Json]
    found: str  # the key of the row that it reveals


def spelt_out(value: Json, text: str) -> bool:
    return re.search(rf"(?<!\w){re.escape(str(value))}(?!\w)", text) is not None


def arguments_on(world: World, call: RowCall, key: str) -> dict[str, Json]:
    return {name: on_row(world, expr, key) for name, expr in call.arguments.items()}


def chains_in(world: World) -> list[tuple[Intent, list[tuple[Hop, ...]]]]:
    """Each path that some rows of this world can walk, with the ways in which they can."""
    if "dispatch chains" not in world.memo:
        catalogue = catalogue_of(world.domain)
        hops = {lead: _hops(world, lead) for lead in catalogue.leads}
        bound = ((intent, _walks(world, path, intent, hops)) for path, intent in catalogue.chains)
        world.memo["dispatch chains"] = [(intent, walks) for intent, walks in bound if walks]
    chains: list[tuple[Intent, list[tuple[Hop, ...]]]] = world.memo["dispatch chains"]
    return chains


def blanks_for(world: World, intent: Intent, hop: Hop) -> list[str]:
    """The intent's blanks that the revealed row can fill."""
    values = ((name, value) for name, (_, value) in intent.blanks.items() if value.table == hop.lead.target)
    return [name for name, value in values if hop.found in choices(world, value)]


def _hops(world: World, lead: Lead) -> dict[str, Hop]:
    """By row. Where the same call fits two rows, the phrase would have two readings, so neither is kept."""
    alike: dict[str, list[Hop]] = {}
    for key in rows_where(world, lead.call.table, lead.call.where):
        hop = Hop(lead, key, arguments_on(world, lead.call, key), on_row(world, lead.gives, key))
        alike.setdefault(repr(hop.arguments), []).append(hop)
    single = (hops[0] for hops in alike.values() if len(hops) == 1)
    return {hop.row: hop for hop in single if hop.found is not None and None not in hop.arguments.values()}


def _walks(
    world: World, path: Sequence[Lead], intent: Intent, hops: Mapping[Lead, Mapping[str, Hop]]
) -> list[tuple[Hop, ...]]:
    walks: list[tuple[Hop, ...]] = [(hop,) for hop in hops[path[0]].values()]
    for lead in path[1:]:
        walks = [(*walk, hops[lead][walk[-1].found]) for walk in walks if walk[-1].found in hops[lead]]
        walks = [walk for walk in walks if (lead.target, walk[-1].found) != (path[0].call.table, walk[0].row)]
        walks = [walk for walk in walks if walk[-1].found not in walk[0].arguments.values()]
    return [walk for walk in walks if blanks_for(world, intent, walk[-1])]
