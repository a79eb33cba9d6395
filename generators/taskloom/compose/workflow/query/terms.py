"""Terms: what a query works out for each row. Each runs on exact decimals and gives SQL."""

import operator
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from itertools import pairwise
from types import NoneType
from typing import Any

from taskloom.compose.workflow.query.dialect import DIVIDE, Dialect, Form
from taskloom.runtime.stores.database import quoted
from taskloom.spec.types import Row


def month_of(day: date) -> str:
    return f"{day.year}-{day.month:02}"


_OPERATIONS: dict[str, tuple[Callable[..., Any], Form]] = {
    "-": (operator.sub, "({0} - {1})"),
    "*": (operator.mul, "({0} * {1})"),
    "/": (lambda top, bottom: Decimal(top) / bottom if bottom else None, DIVIDE),
    "<": (operator.lt, "({0} < {1})"),
    ">": (operator.gt, "({0} > {1})"),
    "<=": (operator.le, "({0} <= {1})"),
    ">=": (operator.ge, "({0} >= {1})"),
    "if": (lambda test, then, otherwise: then if test else otherwise, "CASE WHEN {0} THEN {1} ELSE {2} END"),
    "month": (month_of, ("SUBSTR({0}, 1, 7)", "TO_CHAR({0}, 'YYYY-MM')")),
}


def _lag(values: list[Any], order: list[Any]) -> list[Any]:
    """Each row's value in the row before it. No two rows have the same place in the order."""
    ranked = sorted(zip(order, values, strict=True))
    before = {later: value for (_, value), (later, _) in pairwise(ranked)}
    return [before.get(place) for place in order]


# Operations that look at other rows too, so they take and give whole columns.
_WINDOWS: dict[str, tuple[Callable[..., list[Any]], Form]] = {
    "total": (lambda values: [sum(values)] * len(values), "SUM({0}) OVER ()"),
    "lag": (_lag, "LAG({0}) OVER (ORDER BY {1})"),
}


@dataclass(frozen=True)
class Constant:
    """The same value in every row."""

    value: Any


Term = str | Constant | tuple[Any, ...]  # a column's name, a constant, or an operation and its terms: ("-", "a", "b")


def evaluate(term: Term, rows: list[Row]) -> list[Any]:
    """A term's value in each row. As in SQL, an operation on an empty value is empty, and an empty test fails."""
    if not isinstance(term, tuple):
        return [row[term] for row in rows] if isinstance(term, str) else [term.value] * len(rows)
    name, columns = term[0], [evaluate(part, rows) for part in term[1:]]
    if name in _WINDOWS:
        return _WINDOWS[name][0](*columns)
    function = _OPERATIONS[name][0]
    if name == "if" or not any(map(has_empty, columns)):
        return list(map(function, *columns))
    return [None if has_empty(cells) else function(*cells) for cells in zip(*columns, strict=True)]


def has_empty(values: Iterable[Any]) -> bool:
    """`None in values`, without comparing decimals with None, which is slow."""
    return NoneType in map(type, values)


def as_sql(term: Term, dialect: Dialect) -> str:
    if not isinstance(term, tuple):
        return quoted(term) if isinstance(term, str) else dialect.literal(term.value)
    return dialect.fill((_OPERATIONS | _WINDOWS)[term[0]][1], *(as_sql(part, dialect) for part in term[1:]))
