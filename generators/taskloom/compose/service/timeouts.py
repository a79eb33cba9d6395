"""Writes that time out. The error does not say whether the write was made, so the agent has to look."""

from collections.abc import Mapping, Sequence

from taskloom.compose.service.calls import ResolvedCall
from taskloom.compose.service.resolve import ResolvedRequest
from taskloom.compose.trace import Cell, MatchingRows, Need
from taskloom.rng import Rng
from taskloom.runtime.setup import Fault
from taskloom.spec import Domain

_CHANCE = 0.5  # for a tool, in a task that has faults
_MADE = 0.7  # the chance that a write which times out was made all the same


def sign_of(domain: Domain, call: ResolvedCall) -> Need | None:
    """What to read to see whether a call was carried out: a cell that it changes, or a list that it adds to."""
    table, key, before, after = call.writes[0]
    spec = domain.tables[table]
    lookups = [tool.lookup for tool in domain.tools.values() if tool.lookup and tool.lookup.table == table]
    if before and after:
        changed = [name for name in after if after[name] != before[name]]
        shown = [name for name in changed for one in lookups if one.how == "get" and name in one.show]
        return Cell(table, key, shown[0]) if shown else None
    row = before or after or {}
    lists = [one.by[0] for one in lookups if one.how == "list" and len(one.by) == 1]
    parents = [name for name in lists if spec.owner and spec.columns[name].type.table and name in row]
    return MatchingRows(table, {parents[0]: row[parents[0]]}) if parents else None


def draw_timeouts(requests: Sequence[ResolvedRequest], rng: Rng) -> Mapping[str, Fault]:
    """For tools whose first call can be checked afterwards, and is the last of its request. Not in a diagnosis."""
    first: dict[str, bool] = {}
    for request in requests:
        for call in (call for call in request.calls if call.writes):
            first.setdefault(call.tool, call is request.calls[-1] and sign_of(request.domain, call) is not None)
    first |= {call.tool: False for request in requests if request.taken.problem for call in request.calls}
    return {tool: "timeout" if rng.chance(_MADE) else "lost" for tool in first if first[tool] and rng.chance(_CHANCE)}
