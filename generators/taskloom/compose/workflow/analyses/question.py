"""A question about a concern's measure, and the queries that answer it."""

from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from functools import cached_property
from typing import Any

from taskloom.compose.workflow import query as q
from taskloom.compose.workflow.analyses.periods import Period
from taskloom.spec.concernschema import Concern, Detail, Filter, Measure
from taskloom.spec.context import Expr


@dataclass(frozen=True)
class Question:
    """Everything that was drawn. A mistake is the same question with one field changed."""

    concern: Concern
    subject: Detail | None  # None for months
    givens: q.Givens = ()
    filters: tuple[Filter, ...] = ()
    period: Period | None = None
    details: tuple[Detail, ...] = ()
    also: tuple[Measure, ...] = ()
    category: Detail | None = None  # what planted values or top places go by, if not the subject
    topics: tuple[tuple[str, str], ...] = ()  # each tag that is asked for, and its words
    link: Detail | None = None
    linked: tuple[Any, ...] = ()  # the values of `link` that an earlier study picked
    only: tuple[Any, ...] = ()  # subjects
    skip: tuple[Any, ...] = ()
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

    @property
    def noun(self) -> str:
        return self.subject.called if self.subject else "month"

    @property
    def primary(self) -> bool:
        return self.subject is (*self.concern.by, self.concern.row)[0]

    @property
    def referenced(self) -> bool:
        """It has a term that only a reference can give."""
        return bool(self.planted or self.only or self.skip or self.cuts) or self.cutoff is not None

    @property
    def measures(self) -> dict[str, Measure]:
        actual, expected = self.concern.actual, self.concern.expected
        assert actual is not None
        measures = {"actual": actual, **{f"also{at}": measure for at, measure in enumerate(self.also)}}
        return measures | ({"expected": expected.measure} if expected and expected.measure else {})

    @property
    def descriptions(self) -> dict[str, Expr]:
        """The columns that have one value for each subject."""
        if self.subject is None:
            return {}
        shown = {f"detail{at}": detail for at, detail in enumerate(self.details)}
        shown |= {"category": self.category} if self.category else {}
        columns = {"id": self.subject.value} | ({"name": self.subject.name} if self.subject.name else {})
        return columns | {name: detail.name or detail.value for name, detail in shown.items()}

    def scan(self, span: tuple[date, date] | None) -> q.Scan:
        when = self.concern.when
        columns = {"row": self.concern.row.value, **self.descriptions}
        columns |= {name: measure.value for name, measure in self.measures.items()}
        columns |= {"tag": self.concern.topic} if self.concern.topic else {}
        columns |= {"link": self.link.value} if self.link else {}
        columns |= {"moment": when.test} if when and self.subject is None else {}
        tests = tuple(one.test for one in self.filters)
        within = q.Span(when.test, *span) if when and span else None
        return q.Scan(self.concern.table, tuple(columns.items()), tests, self.givens, within)

    @cached_property
    def scans(self) -> tuple[q.Scan, ...]:
        """This period's rows, then those of the period before if the two are compared."""
        if self.period is None:
            return (self.scan(None),)
        if self.window != "previous":
            return (self.scan((self.period.first, self.period.last)),)
        if self.subject is None:
            return (self.scan((self.period.month_before, self.period.last)),)
        before = self.period.before()
        return self.scan((self.period.first, self.period.last)), self.scan((before.first, before.last))

    def _measured(self, scan: q.Scan, measures: dict[str, str], descriptions: tuple[str, ...]) -> q.Query:
        rows: q.Query = scan
        if self.link:
            rows = q.Where(rows, q.OneOf(q.Named("link"), self.linked))
        if self.subject is None:
            rows = q.Derive(rows, "id", q.Calendar("month", q.Named("moment")))
        if not self.concern.by:
            return rows
        hows = {name: self.measures[column].how for name, column in measures.items()}
        own = tuple(name for name, how in hows.items() if how == "is")
        summaries = (q.Summary(name, how, measures[name]) for name, how in hows.items() if how != "is")
        return q.Group(rows, (*descriptions, *own), tuple(summaries))

    @cached_property
    def subjects(self) -> q.Query:
        """A row for each subject in scope, before any reference is applied."""
        rows = self._measured(self.scans[0], {name: name for name in self.measures}, (*self.descriptions,) or ("id",))
        if not self.topics:
            return rows
        tag = q.Named("tag")
        said = tuple((q.BinaryOp(tag, "=", q.Constant(value)), words) for value, words in self.topics)
        return q.Derive(q.Where(rows, q.OneOf(tag, tuple(dict(self.topics)))), "category", q.Cases(said, ""))

    @cached_property
    def compared(self) -> q.Query:
        """A row for each subject that counts, with every column of the table."""
        rows, actual = self.subjects, q.Named("actual")
        if self.only or self.skip:
            rows = q.Where(rows, q.OneOf(q.Named("id"), self.only or self.skip, negated=not self.only))
        if self.planted:
            on = "category" if self.category else "id"
            rows = q.Join(rows, q.Values((on, "rate" if self.concern.rate else "expected"), self.planted), on)
        if self.window == "share":
            rows = q.Share(rows, "share", "actual")
        elif self.window == "previous":
            rows = q.Derive(self._with_previous(rows), "change", q.BinaryOp(actual, "-", q.Named("previous")))
        if self.concern.rate:
            amount = q.BinaryOp(actual, "*", q.Named("rate"))
            rows = q.Derive(
                rows, "amount", q.BinaryOp(amount, "/", q.Constant(100)) if self.concern.rate.percent else amount
            )
        if self.concern.expected:
            rows = q.Derive(rows, "gap", q.BinaryOp(actual, "-", q.Named("expected")))
        if self.cuts:
            bands = self.concern.bands
            starts = reversed(list(zip(self.cuts, bands[1:], strict=True)))
            cases = tuple((q.BinaryOp(actual, ">=", q.Constant(cut)), band) for cut, band in starts)
            rows = q.Derive(rows, "band", q.Cases(cases, bands[0]))
        if self.flag:
            rows = q.Derive(rows, "flagged", q.Cases(((self.flag, 1),), 0))
        if self.flag and self.concern.expected:
            rows = q.Derive(rows, "status", q.Cases(((self.flag, self.statuses[0]),), self.statuses[1]))
        return rows

    def _with_previous(self, rows: q.Query) -> q.Query:
        if self.subject is not None:
            return q.Join(rows, self._measured(self.scans[1], {"previous": "actual"}, ("id",)), "id")
        assert self.period is not None
        first = q.Constant(f"{self.period.first.year}-{self.period.first.month:02}")
        return q.Where(q.Lag(rows, "previous", "actual", "id"), q.BinaryOp(q.Named("id"), ">=", first))

    @property
    def statuses(self) -> tuple[str, str]:
        own = self.concern.expected and self.concern.expected.statuses
        return own or (("Above", "Not above") if self.concern.high else ("Below", "Not below"))

    @property
    def flag(self) -> q.Term | None:
        """What makes a subject stand out, if anything but its place in the order does."""
        high, actual = self.concern.high, q.Named("actual")
        if self.concern.expected:
            return q.BinaryOp(actual, ">" if high else "<", q.Named("expected"))
        if self.cuts:
            return q.BinaryOp(q.Named("band"), "=", q.Constant(self.concern.bands[-1 if high else 0]))
        return None if self.cutoff is None else q.BinaryOp(actual, ">=" if high else "<=", q.Constant(self.cutoff))

    @property
    def metric(self) -> str:
        if self.concern.expected or self.concern.rate:
            return "gap" if self.concern.expected else "amount"
        return "change" if self.window == "previous" else "actual"

    @property
    def keys(self) -> tuple[q.Key, ...]:
        if self.subject is None:
            return (q.Key("id"),)
        text = self.named or self.subject.value.type.kind in ("text", "ref")
        return q.Key(self.metric, self.concern.high), q.Key("name" if self.named else "id", text=text)

    @cached_property
    def candidates(self) -> q.Query:
        flagged = q.BinaryOp(q.Named("flagged"), "=", q.Constant(1))
        return q.Where(self.compared, flagged) if self.flagged_only else self.compared

    @cached_property
    def table(self) -> q.Query:
        rows, category = self.candidates, self.descriptions.get("category")
        lettered = category is None or category.type.kind in ("text", "ref")
        if self.top:
            rows = q.Top(rows, self.keys, self.top, "category" if self.top_of_each else "")
        return q.Sort(rows, (q.Key("category", text=lettered), *self.keys) if self.top_of_each else self.keys)

    @cached_property
    def scalars(self) -> q.Query:
        summed = "amount" if self.concern.rate else "actual"
        summaries = [q.Summary("subjects", "rows", "id"), q.Summary("total", "sum", summed)]
        summaries += [q.Summary("highest", "max", summed), q.Summary("lowest", "min", summed)]
        summaries += [q.Summary("standing_out", "sum", "flagged")] if self.flag else []
        return q.Group(self.compared, (), tuple(summaries))
