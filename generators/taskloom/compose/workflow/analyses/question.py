"""A question about a concern's measure, and the queries that answer it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from decimal import Decimal
from functools import cached_property
from typing import Any

from taskloom.compose.workflow import query as q
from taskloom.compose.workflow.analyses.analysis import LABELS, AnalysisLink, subjects_of
from taskloom.compose.workflow.analyses.comparisons import Compared, compare
from taskloom.compose.workflow.analyses.periods import Period
from taskloom.spec.concernschema import Concern, Detail, Expected, Filter, Measure, Rate
from taskloom.spec.context import Expr
from taskloom.spec.types import TEXT, Type


@dataclass(frozen=True)
class Question:
    """Everything that was drawn. A mistake is the same question with one field changed.

    The subjects are what the table has a row for: groups of the concern's rows, those rows themselves, or months.
    """

    concern: Concern
    subject: Detail | None  # None for months
    givens: q.Givens = ()
    filters: tuple[Filter, ...] = ()
    period: Period | None = None
    details: tuple[Detail, ...] = ()
    also: tuple[Measure, ...] = ()
    category: Detail | None = None  # what planted values or top places go by, if not the subject
    topics: tuple[tuple[str, str], ...] = ()  # each tag that is asked for, and its words
    link: AnalysisLink | None = None
    only: tuple[Any, ...] = ()  # the subjects on a roster
    skip: tuple[Any, ...] = ()  # the subjects on a list of exclusions
    planted: tuple[tuple[Any, Decimal], ...] = ()  # expected values or rates
    cuts: tuple[Decimal, ...] = ()  # where each band but the lowest starts
    cutoff: Decimal | None = None
    window: str = ""  # share or previous
    flagged_only: bool = False
    top: int = 0
    top_of_each: bool = False
    named: bool = False  # names tell the subjects apart, so ties go by name and no ID is shown
    picks: str = "first"  # which rows are followed up: the first few, the flagged, all, the leaders or the peak
    pick_count: int = 0

    def without(self, dropped: Filter) -> "Question":
        return replace(self, filters=tuple(one for one in self.filters if one is not dropped))

    @property
    def noun(self) -> str:
        return self.subject.called if self.subject else LABELS("month")

    @property
    def actual(self) -> Measure:
        assert self.concern.actual is not None
        return self.concern.actual

    @property
    def referenced(self) -> bool:
        """It has a term that only a reference can give."""
        return bool(self.planted or self.only or self.skip or self.cuts) or self.cutoff is not None

    @property
    def basis(self) -> str:
        """The column that planted values go by."""
        return "category" if self.category else "id"

    @property
    def lone_period(self) -> Period | None:
        """Its period, unless that is compared with the one before."""
        return None if self.window == "previous" else self.period

    @property
    def stated_range(self) -> Rate | Expected | None:
        """What may give planted values a range and a step. Those of `expected` suit only the first grouping."""
        return self.concern.rate or (self.concern.expected if self.subject is subjects_of(self.concern)[0] else None)

    @cached_property
    def measures(self) -> dict[str, Measure]:
        held = self.concern.expected and self.concern.expected.measure
        measures = {f"also{at}": measure for at, measure in enumerate(self.also)} | {"actual": self.actual}
        return measures | ({"expected": held} if held else {})

    @cached_property
    def descriptions(self) -> dict[str, Expr]:
        """The columns that have one value for each subject."""
        if self.subject is None:
            return {}
        shown = {f"detail{at}": detail for at, detail in enumerate(self.details)}
        shown |= {"category": self.category} if self.category else {}
        columns = {"id": self.subject.value} | ({"name": self.subject.name} if self.subject.name else {})
        return columns | {name: detail.name or detail.value for name, detail in shown.items()}

    @property
    def types(self) -> dict[str, Type]:
        """The table's columns, which is all that is needed to tell two answers apart."""
        types = {name: expr.type for name, expr in self.descriptions.items() if name != "id" or not self.named}
        types = (types or {"id": TEXT}) | ({"category": TEXT} if len(self.topics) > 1 else {})
        types |= {name: measure.type for name, measure in self.measures.items()}
        return types | {column.name: column.type for column in self.comparison.columns}

    def scan(self, span: tuple[date, date] | None = None) -> q.Scan:
        when = self.concern.when
        columns = {"row": self.concern.row.value, **self.descriptions}
        columns |= {name: measure.value for name, measure in self.measures.items()}
        columns |= {"tag": self.concern.topic} if self.concern.topic else {}
        columns |= {"link": self.link.detail.value} if self.link else {}
        columns |= {"moment": when.test} if when and self.subject is None else {}
        within = q.Span(when.test, *span) if when and span else None
        tests = tuple(one.test for one in self.filters)
        return q.Scan(self.concern.table, tuple(columns.items()), tests, self.givens, within)

    @cached_property
    def scans(self) -> tuple[q.Scan, ...]:
        """This period's rows, then those of the period before if the two are compared."""
        if self.period is None:
            return (self.scan(),)
        if self.subject is None:
            return (self.scan((self.period.month_before, self.period.last)),)
        periods = [self.period] if self.lone_period else [self.period, self.period.before()]
        return tuple(self.scan((period.first, period.last)) for period in periods)

    def grouped(self, scan: q.Scan, keys: Sequence[str], measures: dict[str, str]) -> q.Query:
        """A scan's subjects, with some of the measures. `measures` has each one's new name and its own."""
        rows: q.Query = q.Where(scan, "link", self.link.values) if self.link else scan
        rows = rows if self.subject else q.Derive(rows, "id", ("month", "moment"))
        summaries = [(name, self.measures[column].how, column) for name, column in measures.items()]
        own = [name for name, how, _ in summaries if how == "is"]
        summed = tuple(summary for summary in summaries if summary[0] not in own)
        return q.Group(rows, (*keys, *own), summed) if self.concern.by else rows

    @cached_property
    def subjects(self) -> q.Query:
        """A row for each subject in scope, before any reference is applied."""
        rows = self.grouped(self.scans[0], [*self.descriptions] or ["id"], {name: name for name in self.measures})
        return q.Join(rows, q.Values(("tag", "category"), self.topics), "tag") if self.topics else rows

    @cached_property
    def comparison(self) -> Compared:
        listed, rows = self.only or self.skip, self.subjects
        return compare(self, q.Where(rows, "id", listed, negated=not self.only) if listed else rows)

    @cached_property
    def uncut(self) -> q.Query:
        """A row for each subject that counts, with every column of the table."""
        rows, flag = self.comparison.rows, self.comparison.flag
        return q.Derive(rows, "flagged", ("if", flag, q.Constant(1), q.Constant(0))) if flag else rows

    @property
    def keys(self) -> tuple[q.Key, ...]:
        if self.subject is None:
            return (q.Key("id"),)
        text = self.named or self.subject.value.type.kind in ("text", "ref")
        return q.Key(self.comparison.metric, self.concern.high), q.Key("name" if self.named else "id", text=text)

    @cached_property
    def table(self) -> q.Query:
        rows = q.Where(self.uncut, "flagged", (1,)) if self.flagged_only else self.uncut
        if not self.top_of_each:
            return q.Sort(q.Top(rows, self.keys, self.top) if self.top else rows, self.keys)
        text = not self.category or self.descriptions["category"].type.kind in ("text", "ref")
        return q.Sort(q.Top(rows, self.keys, self.top, "category"), (q.Key("category", text=text), *self.keys))

    @property
    def summed(self) -> str:
        """The column that totals and messages are about."""
        return "amount" if self.concern.rate else "actual"

    @cached_property
    def scalars(self) -> q.Query:
        """One row of figures about all subjects that count."""
        summaries = [("subjects", "rows", "id"), ("total", "sum", self.summed)]
        summaries.append(("extreme", "max" if self.concern.high else "min", self.summed))
        summaries += [("standing_out", "sum", "flagged")] if self.comparison.flag else []
        return q.Group(self.uncut, (), tuple(summaries))
