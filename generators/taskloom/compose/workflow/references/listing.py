"""A small table that decides part of the answer, the editions in which an office keeps it, and the media for them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from decimal import Decimal
from typing import Any

from taskloom.compose.office import Colleague
from taskloom.compose.workflow.analyses.analysis import Answer, written
from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.files import Block, Cell, Grid, Heading, Paragraph
from taskloom.jsontypes import as_scalar
from taskloom.rng import Rng
from taskloom.spec.types import encode
from taskloom.wording import Texts

LABELS = Texts("workflow/reference.labels.yaml")
Rows = tuple[tuple[Any, ...], ...]


@dataclass(frozen=True)
class Reference:
    """A table as it is in force. One that cannot `vary` gets no traps."""

    title: str
    columns: tuple[str, ...]
    rows: Rows
    vary: Callable[[Rng], Rows] | None = None  # another version of the rows
    outcome: Callable[[Rows], Answer | None] = lambda rows: None  # where other rows lead, unless to the same table
    valued: bool = True  # the last column is a value, and the others say what it is for
    favoured: str = ""  # a medium that suits it
    about: Callable[[tuple[Any, ...]], str] = lambda row: " ".join(map(written, row[:-1]))  # an entry, in an email
    alike: bool = False  # any entry could have another's value
    old_name: Callable[[str, Rng], str] | None = None  # one that the subject in the first column might have had
    cites_recent_rows: bool = False  # it names records of the last few weeks, so it cannot be older than they are
    negotiable: bool = True  # colleagues may agree on a change to it

    def varied(self, rng: Rng) -> Rows:
        return self.vary(rng) if self.vary else self.rows


@dataclass(frozen=True)
class Edition:
    """One version of a reference, as it is printed."""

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
        return (self.columns, *(tuple(map(_cell, row)) for row in self.rows))

    @property
    def texts(self) -> tuple[tuple[str, ...], ...]:
        return (self.columns, *(tuple(map(written, row)) for row in self.rows))

    @property
    def blocks(self) -> tuple[Block, ...]:
        return Heading(self.title, 0), Paragraph(self.stamp), Paragraph(self.note), Grid(self.texts)

    @property
    def annex_blocks(self) -> tuple[Block, ...]:
        return (Heading(LABELS("annex")), Paragraph(self.annex)) if self.annex else ()

    @property
    def lines(self) -> str:
        """The rows as someone would type them in a message."""
        return "\n".join(" | ".join(row) for row in self.texts)


@dataclass
class Listing:
    """A reference while traps are added to it. Each trap works back from the rows in force to what is printed."""

    reference: Reference
    editions: list[Edition]  # the first is the one that counts
    other_days: Sequence[date]  # for other editions, drawn as the first one's was
    cautions: list[str] = field(default_factory=list)  # sentences of the brief that make the traps fair
    mistaken_answers: dict[str, Answer] = field(default_factory=dict)  # where each misreading leads
    discussed: set[tuple[Any, ...]] = field(default_factory=set)  # entries, without their values, that traps are about

    @property
    def edition(self) -> Edition:
        return self.editions[0]

    def reprint(self, **changes: Any) -> None:
        """Changes the edition that counts."""
        self.editions[0] = replace(self.edition, **changes)


Plant = Callable[[WorkflowBuilder, Sequence[Edition]], str]


@dataclass(frozen=True)
class Medium:
    """A place for a reference. `plant` adds the editions and their reads, and gives a noun phrase for where."""

    name: str
    sort: str  # for the task's shape, which leaves out file formats
    apps: tuple[str, ...]
    plant: Plant
    weight: float = 1.0
    stamped: bool = True  # it has room for an edition's stamp
    annexed: bool = False  # it has a place for an annex
    rivals: tuple[str, ...] = ()  # other apps that could open it
    for_values: bool = False  # nobody would keep a list of names there


def _cell(value: Any) -> Cell:
    found: Cell = int(value) if isinstance(value, Decimal) and value == int(value) else as_scalar(encode(value))
    return found
