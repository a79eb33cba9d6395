"""The money that a change moves, and what to call it."""

import re
from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import Any

from taskloom.compose.agent.rules import CLAUSES
from taskloom.runtime import Write
from taskloom.spec import Domain
from taskloom.spec.schema import ToolSpec
from taskloom.wording import grammar


def money_moved(domain: Domain, writes: Sequence[Write]) -> set[Decimal]:
    """The sums by which these writes change the money in rows."""
    return {
        abs(((write.after or {}).get(column.name) or Decimal(0)) - ((write.before or {}).get(column.name) or 0))
        for write in writes
        for column in domain.tables[write.table].stored
        if column.type.kind == "money"
    } - {Decimal(0)}


def money_label(
    domain: Domain, tool: ToolSpec, values: Mapping[str, Any], writes: Sequence[Write], amount: Decimal
) -> str:
    """Such as "fee", "refund" or "charge". It is plain "amount" where the spec does not show which."""
    plain = CLAUSES("amount")
    for name, param in tool.params.items():
        if param.type.kind == "money" and name != plain and values.get(name) == amount:
            return grammar.in_words(name)
    about = f"{tool.called} {tool.description}".lower()
    sorts = [sort for sort in ("refund", "charge", "credit") if re.search(CLAUSES.sources[sort], about)]
    if len(sorts) == 1:
        return sorts[0]
    new = [
        (column.label, value)
        for write in writes
        if write.before is None and write.after
        for column in domain.tables[write.table].stored
        if column.type.kind == "money" and abs(value := write.after[column.name] or 0) == amount
    ]
    if new and sorts[:2] == ["refund", "charge"]:  # it may go either way, and a ledger's sign tells which
        return sorts[new[0][1] > 0]
    return new[0][0] if new else plain
