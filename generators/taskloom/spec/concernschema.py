"""The checked form of a concern: a business reason for a workflow."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal

from taskloom.spec.context import Expr
from taskloom.spec.expressions import Formula
from taskloom.spec.schema import Source
from taskloom.spec.types import Type
from taskloom.wording import Bank, Template


@dataclass(frozen=True, eq=False)
class Given:
    source: Source
    called: str = ""


@dataclass(frozen=True, eq=False)
class Filter:
    """A condition and its words, which follow a plural noun: "that were not cancelled"."""

    test: Expr
    say: Template


@dataclass(frozen=True, eq=False)
class Detail:
    """A value of a row. Where that value is itself a row, `name` is what people know it by."""

    value: Expr
    called: str
    means: Template | None = None
    name: Expr | None = None
    named_by: str = ""  # what that name is: "title", "train number"


@dataclass(frozen=True, eq=False)
class Measure:
    how: str  # is sum mean min max count distinct percent
    value: Expr
    called: str
    type: Type
    means: Template | None = None
    of: str = ""  # what the column is called, if the value is a plain column


@dataclass(frozen=True, eq=False)
class Expected:
    called: str
    measure: Measure | None = None  # None if it is planted
    per: Detail | None = None
    between: tuple[Decimal, Decimal] | None = None
    step: Decimal | None = None
    statuses: tuple[str, str] | None = None  # of a row that stands out, and of any other


@dataclass(frozen=True, eq=False)
class Rate:
    called: str
    gives: str
    between: tuple[Decimal, Decimal]
    step: Decimal
    per: Detail | None
    percent: bool


@dataclass(frozen=True, eq=False)
class Act:
    tool: str
    args: Mapping[str, Expr]
    say: Bank


@dataclass(frozen=True, eq=False)
class Event:
    start: Expr
    end: Expr
    say: Template


@dataclass(frozen=True, eq=False)
class Choice:
    picks: tuple[str, ...]
    called: str
    such_that: tuple[Filter, ...]
    objective: Detail
    highest: bool


@dataclass(frozen=True, eq=False)
class Concern:
    """`show`, `within`, `per`, `owner` and `act` describe the first grouping, or each row if there is none."""

    name: str
    title: str
    why: Bank | None  # None for a plain report made from a table's measures
    table: str
    row: Detail  # the row itself
    givens: Mapping[str, Given] = field(default_factory=dict)
    where: tuple[Filter, ...] = ()
    maybe: tuple[Filter, ...] = ()
    when: Filter | None = None  # its test is the date
    topic: Expr | None = None
    by: tuple[Detail, ...] = ()
    show: tuple[Detail, ...] = ()
    within: tuple[Detail, ...] = ()
    actual: Measure | None = None
    also: tuple[Measure, ...] = ()
    high: bool = True  # high values are the ones that stand out
    expected: Expected | None = None
    rate: Rate | None = None
    bands: tuple[str, ...] = ()
    choice: Choice | None = None
    owner: Detail | None = None  # its value is an address; it is called nothing if the subject is its own owner
    subject_line: str = ""
    notify: Bank | None = None
    act: Act | None = None
    event: Event | None = None
    cite: Mapping[str, Expr] = field(default_factory=dict)
    then: tuple[str, ...] = ()
    functions: Mapping[str, Formula] = field(default_factory=dict)  # the spec's own, which SQL has to spell out
