"""An analysis: one concern worked out for one task, in the form that deliverables are made from."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from typing import Any, NamedTuple

from taskloom.compose.workflow.query import Givens, Query
from taskloom.files import Cell
from taskloom.jsontypes import as_scalar
from taskloom.spec.concernschema import Concern, Detail
from taskloom.spec.types import Row, Type, encode, rounded
from taskloom.splits import normalise
from taskloom.wording import Texts, grammar

LABELS = Texts("workflow/analysis.labels.yaml")
Blanks = Mapping[str, Any]  # what each drawn value reads as in a phrase: itself, or its name if it is planted


class AnalysisLink(NamedTuple):
    """Confines a second analysis to what the first one picked."""

    detail: Detail
    values: tuple[Any, ...]
    said: str


@dataclass(frozen=True)
class ResultColumn:
    """A column of the table, or a named scalar."""

    name: str  # in the query
    heading: str
    type: Type
    means: str = ""  # its definition in the brief

    @property
    def places(self) -> int:
        return places_of(self.type)

    @property
    def called(self) -> str:
        """Its heading as it stands in a sentence."""
        return self.heading if self.heading[:2].isupper() else self.heading[:1].lower() + self.heading[1:]

    @property
    def figure(self) -> str:
        return quantity(self.called, self.type)

    def cell(self, row: Row) -> Cell:
        value = row[self.name]
        cell: Cell = int(value) if self.type.numeric and not self.places else as_scalar(encode(value))
        return cell

    def text(self, row: Row) -> str:
        return written(row[self.name])


@dataclass(frozen=True)
class Answer:
    """A table and its scalars. Rows hold rounded values, `id`, `label` and `row`: the key of one record behind them."""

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
    """The passages of a brief that describe an analysis."""

    motive: str
    data: str  # paragraphs on the rows and the references
    row: str  # what the table has a row for
    order: str  # sentences on which rows stay, their order and their rounding
    picked: Callable[[str], PickedPhrases]  # from what the brief calls the table
    scalar_rounding: str = ""


@dataclass(frozen=True, eq=False)
class Analysis:
    """A question with its answer, its mistaken answers and its words."""

    concern: Concern
    subject: Detail | None  # None if the rows are months or the picks of a choice
    noun: str  # what one row of the table is
    columns: tuple[ResultColumn, ...]
    label: ResultColumn  # the one that names a row in a message
    scalars: tuple[ResultColumn, ...]
    answer: Answer
    everyone: tuple[Row, ...]  # the subjects that were looked at, listed or not; a sample if there are many
    givens: Givens
    queries: tuple[Query, ...]
    said: Wording
    shape: tuple[str, ...]
    mistaken_answers: Mapping[str, Answer]  # what each of several mistakes would have led to
    figures: tuple[ResultColumn, ...] = ()  # what a message about a row states
    cut: bool = False  # the table leaves out subjects that the scalars cover
    uncut: Query | None = None  # a row for every subject in scope
    table: str = LABELS("the_table")  # what the brief calls the table; one with two tables names them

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
        return self.concern.choice is not None or self.subject is subjects_of(self.concern)[0]

    @property
    def known_by(self) -> str:
        """What names a row in a list: "name", "title" or a column such as "order ID"."""
        name = (self.subject or self.concern.row).named_by
        return name if self.label.name == "name" and len(name.split()) < 3 else self.label.called

    @property
    def placeholder(self) -> str:
        """What stands for a row's label in the pattern of a subject line: "route name", "order ID"."""
        return f"{self.noun} {self.known_by}" if self.known_by in word_list("naming_words") else self.known_by

    def others(self, rows: Sequence[Row]) -> list[Row]:
        named = {row["id"] for row in rows}
        return [row for row in self.everyone if row["id"] not in named]


def word_list(name: str) -> list[str]:
    return LABELS.sources[name].split()


def subjects_of(concern: Concern) -> tuple[Detail, ...]:
    """What a table about a concern can have a row for."""
    return concern.by or (concern.row,)


def are_named(rows: Sequence[Row]) -> bool:
    """Whether each row has a name that no other has."""
    return len({normalise(row.get("name") or "") for row in rows} - {""}) == len(rows)


def places_of(type_: Type) -> int:
    return 0 if type_.kind == "int" else type_.places


def shown(value: Any, type_: Type) -> Any:
    """A value as it is written down."""
    return rounded(value, places_of(type_)) if isinstance(value, Decimal) or type_.numeric else value


def heading(called: str) -> str:
    acronym = rf"\b({'|'.join(word_list('acronyms'))})\b"
    return grammar.capital(re.sub(acronym, lambda word: word[0].upper(), called))


def quantity(called: str, type_: Type) -> str:
    """A noun for one value: "spend", but "number of views", since "the highest views" is not English."""
    return LABELS("quantity", things=called) if type_.kind == "int" and _is_plural(called) else called


def verb_for(called: str) -> str:
    return LABELS("verb", several=_is_plural(called))


def _is_plural(called: str) -> bool:
    """The noun "days taken" is, and "time limit in minutes" is not."""
    head = re.split(f" (?:{'|'.join(word_list('prepositions'))}) ", called)[0].split()
    return any(grammar.singular(word) != word for word in head)


def written(value: Any) -> str:
    return f"{value:f}" if isinstance(value, Decimal) else str(encode(value))
