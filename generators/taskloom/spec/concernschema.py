"""The checked form of a concern: a business reason for a workflow."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal

from taskloom.spec.context import Expr
from taskloom.spec.expressions import Formula
from taskloom.spec.schema import ValueSource
from taskloom.spec.types import Type
from taskloom.wording import Bank, Template


@dataclass(frozen=True, eq=False)
class Given:
    """A value that is drawn for each task of a concern."""

    source: ValueSource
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
    """A figure of each row, or an aggregate of each group."""

    how: str  # is sum mean min max count distinct percent
    value: Expr
    called: str
    type: Type
    means: Template | None = None
    of: str = ""  # what the column is called, if the value is a plain column


@dataclass(frozen=True, eq=False)
class Expected:
    """The target that a concern's actual figure is held to: planted in a reference, or a measure of its own."""

    called: str
    measure: Measure | None = None  # None if it is planted
    per: Detail | None = None
    between: tuple[Decimal, Decimal] | None = None
    step: Decimal | None = None
    statuses: tuple[str, str] | None = None  # of a row that stands out, and of any other


@dataclass(frozen=True, eq=False)
class Rate:
    """A planted rate that turns the actual figure into an amount, such as a bonus."""

    called: str
    gives: str
    between: tuple[Decimal, Decimal]
    step: Decimal
    per: Detail | None
    percent: bool
    by_law: bool  # so no colleague can change it


@dataclass(frozen=True, eq=False)
class Act:
    """The call that is made for each row that stands out."""

    tool: str
    args: Mapping[str, Expr]
    say: Bank


@dataclass(frozen=True, eq=False)
class Event:
    """The calendar event that is made for a row."""

    start: Expr
    end: Expr
    say: Template


@dataclass(frozen=True, eq=False)
class Choice:
    """A search for the best combination of rows that meets some constraints."""

    picks: tuple[str, ...]
    called: str
    such_that: tuple[Filter, ...]
    objective: Detail
    highest: bool


@dataclass(frozen=True, eq=False)
class Concern:
    """A business reason for a workflow: the rows that matter, the figures watched, and what may follow.

    `show`, `within`, `per`, `owner` and `act` describe the first grouping, or each row if there is none.
    """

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
