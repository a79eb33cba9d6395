"""The little that differs between SQLite, which the warehouse app speaks, and PostgreSQL."""

from dataclasses import dataclass
from datetime import date, datetime, time
from decimal import Decimal
from typing import Any

from taskloom.spec.types import encode


def quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


@dataclass(frozen=True)
class Dialect:
    """SQLite holds dates as ISO text and decimals as floats; PostgreSQL has exact types for both."""

    postgres: bool

    def literal(self, value: Any) -> str:
        if value is None:
            return "NULL"
        if isinstance(value, bool):
            return str(value).upper()
        if isinstance(value, int | Decimal):
            return f"({Decimal(value):f})" if value < 0 else f"{Decimal(value):f}"
        text = "'" + str(encode(value)).replace("'", "''") + "'"
        kind = {date: "DATE ", datetime: "TIMESTAMP ", time: "TIME "}.get(type(value), "")
        return kind + text if self.postgres else text

    def exact(self, number: str) -> str:
        """With as many decimal places as the database can give a result."""
        return f"CAST({number} AS {'NUMERIC(60, 28)' if self.postgres else 'REAL'})"

    def divide(self, top: str, bottom: str) -> str:
        return f"({self.exact(top)} / NULLIF({bottom}, 0))"

    def settled(self, number: str) -> str:
        """A sum or mean without the noise of floats, which would break its ties."""
        return number if self.postgres else f"ROUND({number}, 8)"

    def alphabetical(self, text: str) -> str:
        return f'LOWER({text}) COLLATE "C"' if self.postgres else f"LOWER({text})"

    def extreme(self, highest: bool, values: str) -> str:
        names = ("LEAST", "GREATEST") if self.postgres else ("MIN", "MAX")
        return f"{names[highest]}({values})"

    def day(self, moment: str) -> str:
        return f"CAST({moment} AS DATE)" if self.postgres else f"DATE({moment})"

    def month(self, moment: str) -> str:
        return f"TO_CHAR({moment}, 'YYYY-MM')" if self.postgres else f"SUBSTR({moment}, 1, 7)"

    def part(self, name: str, moment: str) -> str:
        """The year, month, day, hour, minute or weekday (Monday is 0) as a whole number."""
        if self.postgres:
            number = f"CAST(EXTRACT({'DOW' if name == 'weekday' else name.upper()} FROM {moment}) AS INTEGER)"
        else:
            code = {"year": "Y", "month": "m", "day": "d", "hour": "H", "minute": "M", "weekday": "w"}[name]
            number = f"CAST(STRFTIME('%{code}', {moment}) AS INTEGER)"
        return f"(({number} + 6) % 7)" if name == "weekday" else number

    def seconds(self, moment: str) -> str:
        """A date, a time or both as seconds from a fixed start."""
        epoch = f"EXTRACT(EPOCH FROM {moment})" if self.postgres else f"STRFTIME('%s', {moment})"
        return f"CAST({epoch} AS BIGINT)"

    def shifted(self, moment: str, kind: str, seconds: str) -> str:
        if self.postgres:
            return (
                f"CAST({moment} + {seconds} * INTERVAL '1 second' AS {kind.upper().replace('DATETIME', 'TIMESTAMP')})"
            )
        form = {"date": "%Y-%m-%d", "datetime": "%Y-%m-%dT%H:%M", "time": "%H:%M"}[kind]
        return f"STRFTIME('{form}', {moment}, {seconds} || ' seconds')"

    def items(self, array: str, alias: str) -> str:
        """A list column as a table whose column is `value`."""
        if self.postgres:
            return f"JSONB_ARRAY_ELEMENTS_TEXT(TO_JSONB({array})) AS {alias}(value)"
        return f"JSON_EACH({array}) AS {alias}"


SQLITE, POSTGRES = Dialect(postgres=False), Dialect(postgres=True)
