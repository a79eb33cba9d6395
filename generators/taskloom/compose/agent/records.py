"""Rows, values and facts as the assistant words them."""

import re
from collections.abc import Callable, Sequence
from itertools import groupby
from typing import Any

from taskloom.compose.agent.rules import CLAUSES
from taskloom.compose.describe import Description, display_value
from taskloom.compose.trace import Cell
from taskloom.runtime.customer.names import row_names
from taskloom.spec import Domain
from taskloom.spec.context import State
from taskloom.spec.schema import Column, Table
from taskloom.spec.types import Type, encode
from taskloom.wording import Voice, grammar

Row = tuple[str, str]  # (table, key)
_QUALIFIER = re.compile(r" (?:of|in|for|per|at|on) ")


def is_plural(label: str) -> bool:
    head = _QUALIFIER.split(label)[0].split()
    return any(word.endswith("s") and not word.endswith(("ss", "us", "is", "'s")) for word in head[-1:])


def is_adjective(label: str) -> bool:
    return " " not in label and label.endswith(("ed", "ing", "ive", "ible", "able", "paid", "due"))


def noun_for(label: str, type_: Type) -> str:
    """A label that can follow "the": "number of bags" for "bags", and "amount paid" for "paid"."""
    if type_.kind == "int" and any(map(is_plural, _QUALIFIER.split(label)[0].split())):
        return CLAUSES("number_of", label=label)
    if type_.kind == "money" and is_adjective(label):
        return CLAUSES("amount_that_is", label=label)
    if type_.kind in ("date", "datetime", "time") and label.endswith((" on", " at", "due")):
        return CLAUSES(
            "date_of", label=label.removesuffix(" on").removesuffix(" at"), kind=CLAUSES(f"called_{type_.kind}")
        )
    return label


class RecordWords:
    """Words for the rows of `state`. `in_sight` gives all the text that the assistant has read or written so far.

    With a `voice` it speaks to the customer, in their own words. With none it thinks, and keeps to ids.
    """

    def __init__(
        self, domain: Domain, state: State, actor: str | None, in_sight: Callable[[], str], voice: Voice | None = None
    ) -> None:
        self.domain, self.state, self.in_sight, self.voice = domain, state, in_sight, voice
        self.own = (domain.actor_table, actor)
        self._described: dict[Row, str] = {}

    def has_seen(self, value: Any) -> bool:
        if isinstance(value, list):
            return all(map(self.has_seen, value))
        return isinstance(value, bool) or str(encode(value)) in self.in_sight()

    def by_key(self, row: Row) -> str:
        return f"{self.domain.tables[row[0]].noun} {row[1]}"

    def name(self, row: Row) -> str:
        """A public row's name, if it has one, or else its noun and key."""
        table = self.domain.tables[row[0]]
        names = [] if table.owner else row_names(self.state, table, row[1])
        return names[0] if names and self.has_seen(names[0]) else self.by_key(row)

    def row(self, row: Row) -> str:
        """Such as "order W1234567", or "your gift card ending in 7916 (PM-2520638)" where nobody quotes the key."""
        if row == self.own:
            return CLAUSES("own_account" if self.voice else "their_account")
        if row not in self._described:
            table = self.domain.tables[row[0]]
            words = self._description(table, row[1]) if table.owner else self.name(row)
            self._described[row] = words if row[1] in words else CLAUSES("with_key", words=words, key=row[1])
        return self._described[row]

    def _description(self, table: Table, key: str) -> str:
        cells = self.state.get(table.name, key) or {}
        if self.voice and not any(table.key in pointer.sources for pointer in table.described_by):
            for pointer in sorted(table.described_by, key=lambda pointer: -len(pointer.match)):
                values = {blank: cells.get(expr.source) for blank, expr in pointer.match.items()}
                plain = values and not (pointer.where or pointer.rank or pointer.nests)
                if plain and all(isinstance(value, str) and self.has_seen(value) for value in values.values()):
                    phrase = pointer.say.of(self.voice.split)[0]
                    return Description(self.domain, table, key, None, pointer, values, phrase).text(self.voice, True)
        return self.by_key((table.name, key))

    def value(self, type_: Type, value: Any) -> str:
        if type_.item:
            said = [self.value(type_.item, one) for one in value]
            noun = self.domain.tables[type_.item.table].noun if type_.item.table else ""
            if said[1:] and said == [f"{noun} {key}" for key in value]:
                return f"{grammar.plural(noun)} {grammar.listed(value)}"
            return grammar.listed(said)
        if type_.table:
            return self.name((type_.table, value))
        if type_.fields:
            return " ".join(self.value(part, value[name]) for name, part in type_.fields)
        shown = grammar.spoken(display_value(self.domain, type_, value))
        return grammar.second_person(shown) if type_.values and self.voice else shown

    def facts(self, row: Row, cells: Sequence[tuple[Column, Any]], *, now: bool = False, named: bool = False) -> str:
        """A clause with some of a row's values. With `now` they have just changed, and a `named` row is "it"."""
        return grammar.listed(
            self._fact(row, column, value, now, named or at > 0) for at, (column, value) in enumerate(cells)
        )

    def cell_facts(self, cells: Sequence[tuple[Cell, Any]]) -> list[str]:
        """A clause for each row that these cells are in."""
        return [
            self.facts(row, [(self.domain.tables[row[0]].columns[cell.column], value) for cell, value in group])
            for row, group in groupby(cells, lambda pair: pair[0][:2])
        ]

    def _fact(self, row: Row, column: Column, value: Any, now: bool, again: bool) -> str:
        label, type_ = column.label, column.type
        first = label.split()[0]
        words = {"record": "it" if again and row != self.own else self.row(row), "label": label, "now": now}
        if type_.kind == "bool" and is_adjective(label):
            return CLAUSES("is_so", **words, value=value)
        said = self.value(type_, value)
        if type_.values and column.name in ("status", "state"):
            return CLAUSES("status", **words, value=said)
        if label.endswith((" on", " at")) and first.endswith(("ed", "made", "sent", "sold", "paid", "s")):
            return CLAUSES("happens" if first.endswith("s") else "happened", **words, value=said)
        owner = (
            ("the" if " of the " in label else "your" if self.voice else "their")
            if row == self.own
            else "its"
            if again
            else ""
        )
        words["label"] = label = noun_for(label, type_)
        verb, said = "are" if is_plural(label) else "is", said.removeprefix(f"{label} ")
        return CLAUSES("has", **words, owner=owner and CLAUSES(owner), verb=verb, value=said)
