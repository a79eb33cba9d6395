"""A study: one concern worked out for one task, in the form that deliverables are made from."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from typing import Any

from taskloom.compose.workflow.query import Givens, Query
from taskloom.files import Cell
from taskloom.spec.concernschema import Concern, Detail
from taskloom.spec.types import Row, Type, encode, rounded
from taskloom.wording import grammar

THE_TABLE = "the table"  # a brief with two tables names them


@dataclass(frozen=True)
class ResultColumn:
    """A column of the table, or a named scalar."""

    name: str  # in the query
    heading: str
    type: Type
    means: str = ""  # its definition in the brief

    @property
    def places(self) -> int:
        return 0 if self.type.kind == "int" else self.type.places

    @property
    def called(self) -> str:
        """Its heading as it stands in a sentence."""
        return self.heading if self.heading[:2].isupper() else self.heading[:1].lower() + self.heading[1:]

    @property
    def figure(self) -> str:
        return quantity(self.called, self.type)

    def shown(self, value: Any) -> Any:
        """The value as it is written down."""
        return rounded(value, self.places) if isinstance(value, Decimal) or self.type.numeric else value

    def cell(self, row: Row) -> Cell:
        value = row[self.name]
        cell: Cell = int(value) if self.type.numeric and not self.places else encode(value)
        return cell

    def text(self, row: Row) -> str:
        return written(row[self.name])


@dataclass(frozen=True)
class Answer:
    """Rows hold rounded values, the subject's `id` and `label`, and `row`: the key of one row behind them."""

    rows: tuple[Row, ...]
    scalars: Row
    picked: tuple[Row, ...]  # the rows that follow-ups act on


@dataclass(frozen=True)
class PickedPhrases:
    """Noun phrases for the rows that follow-ups act on."""

    all: str
    each: str
    several: bool = True
    again: "PickedPhrases | None" = None  # shorter ones, for when these have been said


@dataclass(frozen=True)
class Wording:
    motive: str
    data: str  # paragraphs on the rows and the references
    row: str  # what the table has a row for
    order: str  # sentences on which rows stay, their order and their rounding
    picked: Callable[[str], PickedPhrases]  # from what the brief calls the table
    scalar_rounding: str = ""


@dataclass(frozen=True, eq=False)
class Analysis:
    concern: Concern
    subject: Detail | None  # None if the rows are months or the picks of a choice
    noun: str  # what one row of the table is
    columns: tuple[ResultColumn, ...]
    label: ResultColumn  # the one that names a row in a message
    figures: tuple[ResultColumn, ...]  # what a message about a row states
    scalars: tuple[ResultColumn, ...]
    answer: Answer
    everyone: tuple[Row, ...]  # the subjects that were looked at, listed or not; a sample if there are many
    cut: bool  # the table leaves out subjects that the scalars cover
    givens: Givens
    queries: tuple[Query, ...]
    said: Wording
    shape: tuple[str, ...]
    mistaken_answers: Mapping[str, Answer]  # what each of several mistakes would have led to
    uncut: Query | None = None  # a row for every subject in scope
    table: str = THE_TABLE  # what the brief calls the table

    @cached_property
    def picked(self) -> PickedPhrases:
        """How the brief refers to the rows that stand out."""
        return self.said.picked(self.table)

    @property
    def title(self) -> str:
        return self.concern.title

    @property
    def primary(self) -> bool:
        """Its rows are the subjects that the concern's owner, edit, event and citation describe."""
        concern = self.concern
        return concern.choice is not None or self.subject is (concern.by[0] if concern.by else concern.row)

    @property
    def known_by(self) -> str:
        """What names a row in a list: "name", "title" or a column such as "order ID"."""
        name = self.label.means.removeprefix("by ")
        return name if self.label.name == "name" and len(name.split()) < 3 else self.label.called

    @property
    def placeholder(self) -> str:
        """What stands for a row's label in the pattern of a subject line: "route name", "order ID"."""
        return f"{self.noun} {self.known_by}" if self.known_by in ("name", "title") else self.known_by

    def others(self, rows: Sequence[Row]) -> list[Row]:
        named = {row["id"] for row in rows}
        return [row for row in self.everyone if row["id"] not in named]


def heading(called: str) -> str:
    return grammar.capital(re.sub(r"\b(id|sku|isbn|url)\b", lambda word: word[0].upper(), called))


def quantity(called: str, type_: Type) -> str:
    """A noun for one value: "spend", but "number of views", since "the highest views" is not English."""
    return f"number of {called}" if type_.kind == "int" and verb_for(called) == "are" else called


def verb_for(called: str) -> str:
    """It is "days taken are", but "time limit in minutes is"."""
    head = re.split(r" (?:in|of|on|per|for) ", called)[0].split()
    return "are" if any(grammar.singular(word) != word for word in head) else "is"


def written(value: Any) -> str:
    return f"{value:f}" if isinstance(value, Decimal) else str(encode(value))
