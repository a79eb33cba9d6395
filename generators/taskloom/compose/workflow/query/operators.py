"""The relational operators. Each runs on exact values and gives the same step as SQL."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, NamedTuple

from taskloom.compose.workflow.query.dialect import Dialect, quoted
from taskloom.compose.workflow.query.scans import Query, Runner, Scan, SqlWriter
from taskloom.compose.workflow.query.terms import Term
from taskloom.spec.types import Row, rounded

# How a group's values, of which none is empty, are summed up, and the same in SQL.
_SUMMARIES: dict[str, tuple[Callable[[list[Any]], Any], str]] = {
    "sum": (sum, "SUM({0})"),
    "mean": (lambda values: Decimal(sum(values)) / len(values), "AVG({0})"),
    "min": (min, "MIN({0})"),
    "max": (max, "MAX({0})"),
    "rows": (len, "COUNT({0})"),
    "distinct": (lambda values: len(set(values)), "COUNT(DISTINCT {0})"),
    "count": (sum, "COUNT(CASE WHEN {0} THEN 1 END)"),
    "percent": (lambda values: Decimal(100 * sum(values)) / len(values), "AVG(CASE WHEN {0} THEN 100.0 ELSE 0 END)"),
}


class Key(NamedTuple):
    column: str
    descending: bool = False
    text: bool = False  # ordered alphabetically, whatever its case


class Summary(NamedTuple):
    name: str
    how: str
    column: str


def _sorted(rows: Sequence[Row], keys: Sequence[Key]) -> list[Row]:
    ordered = list(rows)
    for column, descending, text in reversed(keys):
        ordered.sort(key=lambda row: row[column].lower() if text else row[column], reverse=descending)
    return ordered


def _order_by(keys: Sequence[Key], dialect: Dialect) -> str:
    columns = (dialect.alphabetical(quoted(key.column)) if key.text else quoted(key.column) for key in keys)
    return "ORDER BY " + ", ".join(column + " DESC" * key.descending for column, key in zip(columns, keys, strict=True))


def _listed(names: Sequence[str]) -> str:
    return ", ".join(map(quoted, names))


@dataclass(frozen=True)
class Values:
    """Rows that come from outside the world: a reference, a list of times."""

    columns: tuple[str, ...]
    rows: tuple[tuple[Any, ...], ...]

    def run(self, runner: Runner) -> list[Row]:
        return [dict(zip(self.columns, row, strict=True)) for row in self.rows]

    def select(self, writer: SqlWriter) -> str:
        rows = ", ".join(f"({', '.join(map(writer.dialect.literal, row))})" for row in self.rows)
        columns = ", ".join(f"column{at + 1} AS {quoted(name)}" for at, name in enumerate(self.columns))
        return f"SELECT {columns} FROM (VALUES {rows}) AS given"


@dataclass(frozen=True)
class Where:
    source: Query
    test: Term

    def run(self, runner: Runner) -> list[Row]:
        return list(filter(self.test.run, runner.rows(self.source)))

    def select(self, writer: SqlWriter) -> str:
        return f"SELECT * FROM {writer.step(self.source)} WHERE {self.test.sql(writer.dialect)}"


@dataclass(frozen=True)
class Derive:
    source: Query
    name: str
    term: Term

    def run(self, runner: Runner) -> list[Row]:
        return [{**row, self.name: self.term.run(row)} for row in runner.rows(self.source)]

    def select(self, writer: SqlWriter) -> str:
        return f"SELECT *, {self.term.sql(writer.dialect)} AS {quoted(self.name)} FROM {writer.step(self.source)}"


@dataclass(frozen=True)
class Join:
    """The left rows that have a partner, each with its partner's other columns. A right row's `on` is unique."""

    left: Query
    right: Query
    on: str

    def run(self, runner: Runner) -> list[Row]:
        partners = {row[self.on]: row for row in runner.rows(self.right)}
        return [{**row, **partners[row[self.on]]} for row in runner.rows(self.left) if row[self.on] in partners]

    def select(self, writer: SqlWriter) -> str:
        return f"SELECT * FROM {writer.step(self.left)} JOIN {writer.step(self.right)} USING ({quoted(self.on)})"


@dataclass(frozen=True)
class Group:
    """With no keys it gives named scalars: one row about all rows."""

    source: Query
    keys: tuple[str, ...]
    summaries: tuple[Summary, ...]

    def run(self, runner: Runner) -> list[Row]:
        groups: dict[tuple[Any, ...], list[int]] = defaultdict(list)
        for at, key in enumerate(zip(*(self._column(runner, key) for key in self.keys), strict=True)):
            groups[key].append(at)
        rows = [dict(zip(self.keys, key, strict=True)) for key in groups] if self.keys else [{}]
        for name, how, column in self.summaries:
            cells = self._column(runner, column)
            for row, members in zip(rows, groups.values() if self.keys else [range(len(cells))], strict=True):
                values = [value for value in map(cells.__getitem__, members) if value is not None]
                row[name] = _SUMMARIES[how][0](values) if values or how in ("rows", "distinct", "count") else None
        return list(rows)

    def _column(self, runner: Runner, name: str) -> list[Any]:
        if isinstance(self.source, Scan):  # building its rows first would take most of the time
            return self.source.column(runner, name)
        return [row[name] for row in runner.rows(self.source)]

    def select(self, writer: SqlWriter) -> str:
        columns = [quoted(key) for key in self.keys]
        for name, how, column in self.summaries:
            sql = _SUMMARIES[how][1].format(quoted(column))
            columns.append(
                f"{writer.dialect.settled(sql) if how in ('sum', 'mean', 'percent') else sql} AS {quoted(name)}"
            )
        grouped = f" GROUP BY {_listed(self.keys)}" if self.keys else ""
        return f"SELECT {', '.join(columns)} FROM {writer.step(self.source)}{grouped}"


@dataclass(frozen=True)
class Sort:
    source: Query
    keys: tuple[Key, ...]

    def run(self, runner: Runner) -> list[Row]:
        return _sorted(runner.rows(self.source), self.keys)

    def select(self, writer: SqlWriter) -> str:
        return f"SELECT * FROM {writer.step(self.source)} {_order_by(self.keys, writer.dialect)}"


@dataclass(frozen=True)
class Top:
    """The first `count` rows in an order, or that many for each value of `per`, with their place as `name`."""

    source: Query
    keys: tuple[Key, ...]
    count: int
    per: str = ""
    name: str = "rank"

    def run(self, runner: Runner) -> list[Row]:
        places: dict[Any, int] = {}
        kept: list[Row] = []
        for row in _sorted(runner.rows(self.source), self.keys):
            place = places[row.get(self.per)] = places.get(row.get(self.per), 0) + 1
            if place <= self.count:
                kept.append({**row, self.name: place})
        return kept

    def select(self, writer: SqlWriter) -> str:
        over = (f"PARTITION BY {quoted(self.per)} " if self.per else "") + _order_by(self.keys, writer.dialect)
        placed = f"SELECT *, ROW_NUMBER() OVER ({over}) AS {quoted(self.name)} FROM {writer.step(self.source)}"
        return f"SELECT * FROM ({placed}) AS placed WHERE {quoted(self.name)} <= {self.count}"


@dataclass(frozen=True)
class Share:
    """Each row's percentage of a column's total."""

    source: Query
    name: str
    column: str

    def run(self, runner: Runner) -> list[Row]:
        rows = runner.rows(self.source)
        total = sum(row[self.column] for row in rows)
        return [{**row, self.name: Decimal(100 * row[self.column]) / total if total else None} for row in rows]

    def select(self, writer: SqlWriter) -> str:
        share = writer.dialect.divide(f"100 * {quoted(self.column)}", f"SUM({quoted(self.column)}) OVER ()")
        return f"SELECT *, {share} AS {quoted(self.name)} FROM {writer.step(self.source)}"


@dataclass(frozen=True)
class Lag:
    """A column's value in the row before, in the order of `by`, among the rows that agree on `per`."""

    source: Query
    name: str
    column: str
    by: str
    per: str = ""

    def run(self, runner: Runner) -> list[Row]:
        latest: dict[Any, Any] = {}
        lagged: list[Row] = []
        for row in _sorted(runner.rows(self.source), [Key(self.by)]):
            lagged.append({**row, self.name: latest.get(row.get(self.per))})
            latest[row.get(self.per)] = row[self.column]
        return lagged

    def select(self, writer: SqlWriter) -> str:
        over = (f"PARTITION BY {quoted(self.per)} " if self.per else "") + f"ORDER BY {quoted(self.by)}"
        return (
            f"SELECT *, LAG({quoted(self.column)}) OVER ({over}) AS {quoted(self.name)} FROM {writer.step(self.source)}"
        )


@dataclass(frozen=True)
class Free:
    """The slots that overlap nothing busy. Both have the columns `starts` and `ends`, and may touch."""

    slots: Query
    busy: Query

    def run(self, runner: Runner) -> list[Row]:
        busy = runner.rows(self.busy)
        return [
            slot
            for slot in runner.rows(self.slots)
            if not any(taken["starts"] < slot["ends"] and slot["starts"] < taken["ends"] for taken in busy)
        ]

    def select(self, writer: SqlWriter) -> str:
        clash = (
            f"SELECT 1 FROM {writer.step(self.busy)} AS busy WHERE busy.starts < slot.ends AND slot.starts < busy.ends"
        )
        return f"SELECT * FROM {writer.step(self.slots)} AS slot WHERE NOT EXISTS ({clash})"


@dataclass(frozen=True)
class Present:
    """Some columns under their headings, each rounded if it comes with a number of places."""

    source: Query
    columns: tuple[tuple[str, str, int | None], ...]

    def run(self, runner: Runner) -> list[Row]:
        return [
            {
                heading: row[name] if places is None else rounded(row[name], places)
                for name, heading, places in self.columns
            }
            for row in runner.rows(self.source)
        ]

    def select(self, writer: SqlWriter) -> str:
        columns = (
            f"{quoted(name) if places is None else f'ROUND({quoted(name)}, {places})'} AS {quoted(heading)}"
            for name, heading, places in self.columns
        )
        return f"SELECT {', '.join(columns)} FROM {writer.step(self.source)}"
