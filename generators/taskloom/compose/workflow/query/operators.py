"""The relational operators. Each runs on exact values and gives the same step as SQL."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from functools import cache
from operator import itemgetter
from typing import Any, NamedTuple

from taskloom.compose.workflow.query.dialect import DENOISED, Dialect
from taskloom.compose.workflow.query.scans import Query, Runner, Scan, SqlWriter
from taskloom.compose.workflow.query.terms import Term, as_sql, evaluate, month_of
from taskloom.runtime.stores.database import quoted
from taskloom.spec.types import Row, rounded
from taskloom.world.selection import Grouping, SelectedRows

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
_ALPHABETICAL = ("LOWER({0})", 'LOWER({0}) COLLATE "C"')


class Key(NamedTuple):
    """A column to sort by."""

    column: str
    descending: bool = False
    text: bool = False  # ordered alphabetically, whatever its case


def _sorted(rows: Sequence[Row], keys: Sequence[Key]) -> list[Row]:
    ordered = list(rows)
    for column, descending, text in reversed(keys):
        ordered.sort(key=lambda row: row[column].lower() if text else row[column], reverse=descending)
    return ordered


def _order_by(keys: Sequence[Key], dialect: Dialect) -> str:
    forms = (dialect.fill(_ALPHABETICAL if text else "{0}", quoted(name)) + " DESC" * down for name, down, text in keys)
    return f"ORDER BY {', '.join(forms)}"


@dataclass(frozen=True)
class Values:
    """Rows that come from outside the world: a reference, or the words for some tags."""

    columns: tuple[str, ...]
    rows: tuple[tuple[Any, ...], ...]

    def run(self, runner: Runner) -> list[Row]:
        return [dict(zip(self.columns, row, strict=True)) for row in self.rows]

    def select(self, writer: SqlWriter) -> str:
        rows = ", ".join(map(writer.dialect.literal, self.rows))
        columns = ", ".join(f"column{at + 1} AS {quoted(name)}" for at, name in enumerate(self.columns))
        return f"SELECT {columns} FROM (VALUES {rows}) AS given"


@dataclass(frozen=True)
class Where:
    """The rows whose column holds one of some values, or if `negated`, none of them."""

    source: Query
    column: str
    values: tuple[Any, ...]
    negated: bool = False

    def run(self, runner: Runner) -> list[Row]:
        if isinstance(self.source, Scan) and not self.negated:
            return self.source.run(runner, {self.column: self.values})
        return [row for row in runner.rows(self.source) if (row[self.column] in self.values) != self.negated]

    def select(self, writer: SqlWriter) -> str:
        test = f"{'NOT IN' if self.negated else 'IN'} {writer.dialect.literal(self.values)}"
        return f"SELECT * FROM {writer.step(self.source)} WHERE {quoted(self.column)} {test}"


@dataclass(frozen=True)
class Derive:
    """The rows with one more column."""

    source: Query
    name: str
    term: Term

    def run(self, runner: Runner) -> list[Row]:
        rows = runner.rows(self.source)
        return [{**row, self.name: value} for row, value in zip(rows, evaluate(self.term, rows), strict=True)]

    def select(self, writer: SqlWriter) -> str:
        return f"SELECT *, {as_sql(self.term, writer.dialect)} AS {quoted(self.name)} FROM {writer.step(self.source)}"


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


@cache
def _summariser(how: str) -> Callable[[Iterable[Any]], Any]:
    """A function from a group's values to their summary. As in SQL, empty values are left out."""

    def summarise(cells: Iterable[Any]) -> Any:
        values = [value for value in cells if value is not None]
        return _SUMMARIES[how][0](values) if values or how in ("rows", "distinct", "count") else None

    return summarise


def _months(days: tuple[date | None, ...]) -> tuple[str | None, ...]:
    return tuple(month_of(day) if day else None for day in days)


@dataclass(frozen=True)
class Group:
    """A row for each value of the keys. With no keys it gives one row about all rows."""

    source: Query
    keys: tuple[str, ...]
    summaries: tuple[tuple[str, str, str], ...]  # each one's name, how it is summed up, and from which column

    def run(self, runner: Runner) -> list[Row]:
        match self.source:  # a table's rows are grouped where they are: to build a scan's would take most of the time
            case Scan() as scan if self.keys:
                return self._of_scan(scan, scan.selection(runner), self.keys)
            case Where(Scan() as scan, column, values, False) if self.keys:
                return self._of_scan(scan, scan.selection(runner, {column: values}), self.keys)
            case Derive(Scan() as scan, name, ("month", str(column))) if self.keys == (name,):
                return self._of_scan(scan, scan.selection(runner), (column,), _months)
        groups: dict[tuple[Any, ...], list[Row]] = defaultdict(list)
        if self.keys:
            for row in runner.rows(self.source):
                groups[tuple(map(row.__getitem__, self.keys))].append(row)
        else:
            groups[()] = runner.rows(self.source)
        summaries = [
            [_summariser(how)(map(itemgetter(column), rows)) for rows in groups.values()]
            for _, how, column in self.summaries
        ]
        return self._rows(groups, summaries)

    def _of_scan(
        self, scan: Scan, rows: SelectedRows, by: Sequence[str], label: Callable[..., Any] = tuple
    ) -> list[Row]:
        grouping = Grouping(tuple(scan.expr(name) for name in by), scan.givens, label)
        summaries = [rows.summaries(grouping, scan.expr(name), _summariser(how)) for _, how, name in self.summaries]
        return self._rows(rows.first_keys(grouping), summaries)

    def _rows(self, groups: Iterable[tuple[Any, ...]], summaries: Sequence[Sequence[Any]]) -> list[Row]:
        names = (*self.keys, *(name for name, _, _ in self.summaries))
        return [dict(zip(names, (*key, *cells), strict=True)) for key, *cells in zip(groups, *summaries, strict=True)]

    def select(self, writer: SqlWriter) -> str:
        keys = [quoted(key) for key in self.keys]
        columns = keys.copy()
        for name, how, column in self.summaries:
            form = DENOISED if how in ("sum", "mean", "percent") else "{0}"
            columns.append(f"{writer.dialect.fill(form, _SUMMARIES[how][1].format(quoted(column)))} AS {quoted(name)}")
        grouped = f" GROUP BY {', '.join(keys)}" if keys else ""
        return f"SELECT {', '.join(columns)} FROM {writer.step(self.source)}{grouped}"


@dataclass(frozen=True)
class Sort:
    """The rows in the order of some keys."""

    source: Query
    keys: tuple[Key, ...]

    def run(self, runner: Runner) -> list[Row]:
        return _sorted(runner.rows(self.source), self.keys)

    def select(self, writer: SqlWriter) -> str:
        return f"SELECT * FROM {writer.step(self.source)} {_order_by(self.keys, writer.dialect)}"


@dataclass(frozen=True)
class Top:
    """The first `count` rows in an order, or that many for each value of `per`, with their place as `rank`."""

    source: Query
    keys: tuple[Key, ...]
    count: int
    per: str = ""

    def run(self, runner: Runner) -> list[Row]:
        places: dict[Any, int] = {}
        kept: list[Row] = []
        for row in _sorted(runner.rows(self.source), self.keys):
            place = places[row.get(self.per)] = places.get(row.get(self.per), 0) + 1
            if place <= self.count:
                kept.append({**row, "rank": place})
        return kept

    def select(self, writer: SqlWriter) -> str:
        over = (f"PARTITION BY {quoted(self.per)} " if self.per else "") + _order_by(self.keys, writer.dialect)
        placed = f'SELECT *, ROW_NUMBER() OVER ({over}) AS "rank" FROM {writer.step(self.source)}'
        return f'SELECT * FROM ({placed}) AS placed WHERE "rank" <= {self.count}'


@dataclass(frozen=True)
class Present:
    """Some columns under their headings, each rounded if it comes with a number of places."""

    source: Query
    columns: tuple[tuple[str, str, int | None], ...]

    def run(self, runner: Runner) -> list[Row]:
        return [
            {title: row[name] if places is None else rounded(row[name], places) for name, title, places in self.columns}
            for row in runner.rows(self.source)
        ]

    def select(self, writer: SqlWriter) -> str:
        columns = (
            f"{quoted(name) if places is None else f'ROUND({quoted(name)}, {places})'} AS {quoted(heading)}"
            for name, heading, places in self.columns
        )
        return f"SELECT {', '.join(columns)} FROM {writer.step(self.source)}"
