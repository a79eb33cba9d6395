"""A small table that decides part of the answer, and the editions in which an office keeps it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from typing import Any

from taskloom.compose.office import Colleague
from taskloom.compose.workflow.analyses.analysis import Answer, written
from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.files import Block, Cell, Grid, Heading, Paragraph
from taskloom.rng import Rng
from taskloom.spec.types import encode
from taskloom.wording import grammar

NOTES = "Notes"  # what an annex goes by
Rows = tuple[tuple[Any, ...], ...]


@dataclass(frozen=True)
class Reference:
    title: str
    columns: tuple[str, ...]
    rows: Rows
    vary: Callable[[Rng], Rows] | None = None  # another version of the rows
    outcome: Callable[[Rows], Answer | None] | None = None  # where other rows lead, unless it is to the same table
    valued: bool = True  # the last column is a value, and the others say what it is for
    favoured: str = ""  # a medium that suits it
    about: Callable[[tuple[Any, ...]], str] = lambda row: " ".join(map(written, row[:-1]))  # an entry, in an email
    alike: bool = False  # any entry could have another's value
    old_name: Callable[[str, Rng], str] | None = None  # one that the subject in the first column might have had
    young: bool = False  # it names records of the last few weeks, so it cannot be older than they are


@dataclass(frozen=True)
class Edition:
    title: str
    columns: tuple[str, ...]
    rows: Rows
    keeper: Colleague
    day: date
    stamp: str  # a sentence on whether and when it was approved
    note: str
    label: str = ""  # what tells it from the other editions in a name
    annex: str = ""  # an exception to the table, in a place of its own

    @property
    def name(self) -> str:
        return f"{self.title} {self.label}".strip()

    @property
    def cells(self) -> tuple[tuple[Cell, ...], ...]:
        return (self.columns, *(tuple(map(cell, row)) for row in self.rows))

    @property
    def texts(self) -> tuple[tuple[str, ...], ...]:
        return (self.columns, *(tuple(map(written, row)) for row in self.rows))

    @property
    def blocks(self) -> tuple[Block, ...]:
        return Heading(self.title, 0), Paragraph(self.stamp), Paragraph(self.note), Grid(self.texts)

    @property
    def last_blocks(self) -> tuple[Block, ...]:
        return (Heading(NOTES), Paragraph(self.annex)) if self.annex else ()

    @property
    def lines(self) -> str:
        """The rows as someone would type them in a message."""
        return "\n".join(" | ".join(row) for row in self.texts)


@dataclass(frozen=True)
class Versions:
    """What is planted, the sentences that make it fair, and where each way of misreading it leads."""

    editions: Sequence[Edition]
    cautions: tuple[str, ...] = ()
    mistaken_answers: Mapping[str, Answer] = field(default_factory=dict)
    discussed: frozenset[tuple[Any, ...]] = frozenset()  # entries, without their values, that emails are about


@dataclass(frozen=True)
class Medium:
    """A place for a listing. `plant` adds the editions and the reads, and gives a noun phrase for where they are."""

    name: str
    sort: str  # for the task's shape, which leaves out file formats
    apps: tuple[str, ...]
    plant: Callable[[WorkflowBuilder, Sequence[Edition]], str]
    weight: float = 1.0
    stamped: bool = True  # it has room for an edition's stamp
    annexed: bool = False  # it has a place for an annex
    rivals: tuple[str, ...] = ()  # other apps that could open it
    for_values: bool = False  # nobody would keep a list of names there


def one_of(builder: WorkflowBuilder, paths: Sequence[str]) -> str:
    """Where a listing is, when each of its editions is a file."""
    return builder.say("one_of_files", paths=grammar.listed(paths)) if len(paths) > 1 else paths[0]


def in_app(builder: WorkflowBuilder, bank: str, app: str, editions: Sequence[Edition]) -> str:
    """Where a listing is, when it has to be looked for in one of the office's apps."""
    builder.features.add_chain(2)
    return builder.say(bank, title=editions[0].title, app=builder.wording.called(app), several=len(editions) > 1)


def cell(value: Any) -> Cell:
    found: Cell = int(value) if isinstance(value, Decimal) and value == int(value) else encode(value)
    return found
