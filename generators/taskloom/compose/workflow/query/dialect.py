"""The two dialects of SQL: SQLite, which the warehouse app speaks, and PostgreSQL."""

from dataclasses import dataclass
from datetime import date, datetime, time
from decimal import Decimal
from typing import Any

from taskloom.spec.types import encode

Form = str | tuple[str, str]  # SQL with the blanks {0}, {1} or {all}; a pair is for SQLite, then PostgreSQL

DIVIDE = ("(CAST({0} AS REAL) / NULLIF({1}, 0))", "(CAST({0} AS NUMERIC(60, 28)) / NULLIF({1}, 0))")
DENOISED = ("ROUND({0}, 8)", "{0}")  # a sum or mean without the noise of floats, which would break its ties
DATE_OF = ("DATE({0})", "CAST({0} AS DATE)")


@dataclass(frozen=True)
class Dialect:
    """SQLite holds dates as ISO text and decimals as floats; PostgreSQL has exact types for both."""

    postgres: bool

    def fill(self, form: Form, *arguments: str) -> str:
        text = form if isinstance(form, str) else form[self.postgres]
        return text.format(*arguments, all=", ".join(arguments))

    def literal(self, value: Any) -> str:
        if value is None:
            return "NULL"
        if isinstance(value, bool):
            return str(value).upper()
        if isinstance(value, int | Decimal):
            return f"({Decimal(value):f})" if value < 0 else f"{Decimal(value):f}"
        if isinstance(value, list | tuple):
            return f"({', '.join(map(self.literal, value))})"
        text = "'" + str(encode(value)).replace("'", "''") + "'"
        kind = {date: "DATE ", datetime: "TIMESTAMP ", time: "TIME "}.get(type(value), "")
        return kind + text if self.postgres else text


SQLITE, POSTGRES = Dialect(postgres=False), Dialect(postgres=True)
