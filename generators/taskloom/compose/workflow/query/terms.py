"""Arithmetic and comparisons over the columns of a query, which run on exact decimals and give SQL."""

import operator
from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from taskloom.compose.workflow.query.dialect import Dialect, quoted
from taskloom.spec.types import Row

_OPERATORS: dict[str, Callable[[Any, Any], Any]] = {
    **{"+": operator.add, "-": operator.sub, "*": operator.mul, "/": lambda a, b: Decimal(a) / b if b else None},
    **{"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge, "=": operator.eq},
}


@dataclass(frozen=True)
class Named:
    name: str

    def run(self, row: Row) -> Any:
        return row[self.name]

    def sql(self, dialect: Dialect) -> str:
        return quoted(self.name)


@dataclass(frozen=True)
class Constant:
    value: Any

    def run(self, row: Row) -> Any:
        return self.value

    def sql(self, dialect: Dialect) -> str:
        return dialect.literal(self.value)


@dataclass(frozen=True)
class BinaryOp:
    """Empty if either side is, as in SQL."""

    left: "Term"
    sign: str
    right: "Term"

    def run(self, row: Row) -> Any:
        left, right = self.left.run(row), self.right.run(row)
        return None if left is None or right is None else _OPERATORS[self.sign](left, right)

    def sql(self, dialect: Dialect) -> str:
        left, right = self.left.sql(dialect), self.right.sql(dialect)
        return dialect.divide(left, right) if self.sign == "/" else f"({left} {self.sign} {right})"


@dataclass(frozen=True)
class OneOf:
    term: "Term"
    values: tuple[Any, ...]
    negated: bool = False

    def run(self, row: Row) -> Any:
        return (self.term.run(row) in self.values) != self.negated

    def sql(self, dialect: Dialect) -> str:
        values = ", ".join(map(dialect.literal, self.values))
        return f"{self.term.sql(dialect)} {'NOT IN' if self.negated else 'IN'} ({values})"


@dataclass(frozen=True)
class Cases:
    """The value beside the first test that holds: a band, a status or a flag."""

    cases: tuple[tuple["Term", Any], ...]
    otherwise: Any

    def run(self, row: Row) -> Any:
        return next((value for test, value in self.cases if test.run(row)), self.otherwise)

    def sql(self, dialect: Dialect) -> str:
        cases = " ".join(f"WHEN {test.sql(dialect)} THEN {dialect.literal(value)}" for test, value in self.cases)
        return f"CASE {cases} ELSE {dialect.literal(self.otherwise)} END"


@dataclass(frozen=True)
class Calendar:
    """The date (`day`) or the YYYY-MM (`month`) of a date or a date and time."""

    part: str
    term: "Term"

    def run(self, row: Row) -> Any:
        moment = self.term.run(row)
        if moment is None:
            return None
        if self.part == "month":
            return f"{moment.year}-{moment.month:02}"
        return moment.date() if hasattr(moment, "date") else moment

    def sql(self, dialect: Dialect) -> str:
        moment = self.term.sql(dialect)
        return dialect.month(moment) if self.part == "month" else dialect.day(moment)


Term = Named | Constant | BinaryOp | OneOf | Cases | Calendar
