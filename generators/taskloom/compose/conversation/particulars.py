"""What the talk about a request has to mention: its records, its amounts, and the facts that decide a refusal."""

import re
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from typing import Any, NamedTuple

from taskloom.compose.agent.money import money_moved
from taskloom.compose.conversation.agenda import AgendaItem
from taskloom.compose.execute import Executed
from taskloom.compose.service.calls import ResolvedCall
from taskloom.compose.service.resolve import ResolvedRequest
from taskloom.compose.service.traps import deciding_cells
from taskloom.compose.trace import Cell
from taskloom.jsontypes import Json
from taskloom.runtime.customer.cues import listed_stems, stem
from taskloom.runtime.customer.names import row_names
from taskloom.spec.schema import ToolSpec
from taskloom.spec.types import rows_in
from taskloom.splits import words

Row = tuple[str, str]  # (table, key)
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")  # between the words of `lateFee`
_MOST_CELLS = 4  # a rule that reads more goes by a total, which no one cell decides


class Particulars(NamedTuple):
    """Of one change: the rows of which any one names its record, and the amounts that the agent enters or is quoted."""

    call: ResolvedCall
    rows: Sequence[Row]
    amounts: Sequence[Decimal]

    def names(self, request: ResolvedRequest) -> list[str]:
        tables, state = request.domain.tables, request.end
        return [name for table, key in self.rows for name in (key, *row_names(state, tables[table], key))]


def subject_rows(request: ResolvedRequest, tool: ToolSpec, values: Mapping[str, Any]) -> list[Row]:
    """The customer's own records among a call's arguments. With none, the public ones and those that they belong to."""
    domain = request.domain
    rows = [row for name, param in tool.params.items() for row in rows_in(param.type, values.get(name))]
    rows = [row for row in rows if row != (domain.actor_table, request.actor)]
    if not rows or domain.tables[rows[0][0]].owner:
        return [row for row in rows if domain.tables[row[0]].owner]
    cells = request.start.get(*rows[0]) or {}
    parents = [(c.type.table, cells[c.name]) for c in domain.tables[rows[0][0]].stored if c.type.table and cells]
    return [*rows, *(row for row in parents if row[1])]


def particulars(item: AgendaItem, request: ResolvedRequest, reads: Sequence[Executed]) -> list[Particulars]:
    """Of each change that a request makes. One message covers them all, so later steps have none.

    `request` is the item's own, or the one that the customer states at first.
    """
    calls = item.changes if request is item.request else [call for call in request.calls if call.writes]
    asked = [call for call in calls if any(action.tool == call.tool for action in item.goal.actions)] or calls
    found = []
    for call in calls:
        assert call.spec is not None
        if call is asked[0] or (call.repeats and call.repeats is asked[0].repeats):
            quoted = {one for step in reads if step.call.writes for one in _numbers(step.result.data)}
            amounts = _entered(call) or sorted(money_moved(request.domain, call.writes) & quoted)[-1:]
            new = {write.key for one in calls for write in one.writes if write.before is None}
            rows = [row for row in subject_rows(request, call.spec, call.values) if row[1] not in new]
            found.append(Particulars(call, rows, amounts if call is calls[0] or call.repeats else ()))
        else:
            found.append(Particulars(call, (), _entered(call) if call is calls[0] else ()))
    return found


def _entered(call: ResolvedCall) -> list[Decimal]:
    return [value for name, value in call.values.items() if call.types[name].kind == "money" and value]


def price(item: AgendaItem, changes: Sequence[Particulars], reads: Sequence[Executed]) -> Decimal | None:
    """The one sum that a request moves, if the agent can know it beforehand."""
    if amounts := [amount for change in changes for amount in change.amounts]:
        return amounts[0] if len(amounts) == 1 else None
    if item.goal.best and item.goal.best.count:  # one item's price is not that of the set
        return None
    moved = money_moved(item.request.domain, [write for call in item.changes for write in call.writes])
    settings, sources = item.request.world.settings, item.request.domain.settings
    seen = {one for step in reads for one in _numbers(step.result.data)} if len(moved) == 1 else set()
    seen.update(value for name, value in settings.items() if sources[name].type.kind == "money")
    return next(iter(moved & seen), None) if len(moved) == 1 else None


def step_particulars(request: ResolvedRequest, call: ResolvedCall, reads: Sequence[Executed]) -> Particulars:
    """Of a change that is put to the customer by itself. Its amount is the one entered, or one that has been read."""
    assert call.spec is not None
    seen = {one for step in reads for one in _numbers(step.result.data)}
    moved = money_moved(request.domain, call.writes)
    return Particulars(
        call, subject_rows(request, call.spec, call.values), _entered(call) or [*moved & seen][: len(moved) == 1]
    )


def _has_other_sums(item: AgendaItem, price: Decimal | None) -> bool:
    """Whether an agent may rightly work out sums that no row holds, such as a refund less a fee."""
    domain, calls = item.request.domain, item.changes
    if item.goal.best:  # what the options come to
        return True
    if price:
        names = _HUMP.sub(" ", " ".join(name for call in calls for name in call.values))
        return any(stem(word) in listed_stems("deductions") for word in words(names))
    if any(call.types[name].kind == "int" for call in calls for name in call.values):  # a balance in 2 instalments
        return True
    written = [domain.tables[write.table] for call in calls for write in call.writes]
    parents = [domain.tables[c.type.table] for table in written for c in table.stored if c.type.table]
    near = [table for table in (*written, *parents) if table.name != domain.actor_table]
    moved = money_moved(domain, [write for call in calls for write in call.writes])
    return bool(moved) or any(column.type.kind == "money" for table in near for column in table.columns.values())


def true_amounts(item: AgendaItem, price: Decimal | None, steps: Sequence[Executed]) -> list[str]:
    """The sums that an honest message about a change might give. Empty if they cannot all be known."""
    if _has_other_sums(item, price):
        return []
    domain, writes = item.request.domain, [write for call in item.changes for write in call.writes]
    totals = [money_moved(domain, call.writes) for call in item.changes]
    known = {one for step in steps for one in _numbers(step.result.data)}.union(*totals)
    known.add(sum((max(moved, default=Decimal(0)) for moved in totals), Decimal(0)))
    cells = [value for write in writes for row in write[2:] if row for value in row.values()]
    known.update(abs(one) for one in (*cells, *item.request.world.settings.values()) if isinstance(one, Decimal))
    return sorted({f"{one.normalize():f}" for one in known | {Decimal(0)}})


def _numbers(data: Json) -> Iterator[Decimal]:
    if isinstance(data, float):
        yield abs(Decimal(str(data)))
    elif isinstance(data, (dict, list)):
        for item in data.values() if isinstance(data, dict) else data:
            yield from _numbers(item)


def grounds(item: AgendaItem, call: ResolvedCall) -> list[tuple[Cell, Any]]:
    """The visible cells that make a rule refuse a call, with their values."""
    request, tables = item.request, item.request.domain.tables
    about = {key for _, key in call.refusal_rows}
    failed = [one for one in request.decisions if one.name in call.rules and not one.holds]
    failed = [one for one in failed if not call.repeats or not about.isdisjoint(map(str, one.variables.values()))]
    found = []
    for decision in failed[: not call.consults]:  # a third party gives no grounds
        cells = deciding_cells(request.start, request.actor, decision)
        plain = [cell for cell in cells if not (column := tables[cell.table].columns[cell.column]).type.table]
        for cell in plain if len(plain) <= _MOST_CELLS else ():
            column, row = tables[cell.table].columns[cell.column], request.start.get(cell.table, cell.key) or {}
            if row.get(cell.column) is not None and not column.hidden and column.type.kind not in ("bool", "list"):
                found.append((cell, row[cell.column]))
    return found
