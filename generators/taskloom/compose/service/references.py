"""Keeps track of the rows that a customer has mentioned, so that a second mention can be short and still be clear."""

import re
from collections.abc import Collection, Iterable

from taskloom.caching import memoised
from taskloom.compose.describe import Description
from taskloom.spec import Domain
from taskloom.wording import commands, grammar

Row = tuple[str, str]
_SHORT = 3  # words; a name this short is simply said again
_NAME_SLOTS = ("person", "given_name", "surname")


class References:
    """What a reader has in mind, after the phrases that have been passed to `note`."""

    def __init__(self, domain: Domain) -> None:
        self.domain = domain
        self._told: dict[Row, tuple[Description, str]] = {}  # with the words for it
        self._latest: dict[str, Row] = {}  # by table, the row that "that order" would mean
        self._subject: Row | None = None  # the row that "it" would mean

    def note(
        self, phrase: str, again: Collection[Row], new: Iterable[tuple[Description, str]], others: Collection[str]
    ) -> None:
        """A phrase has been said. It refers `again` to some rows and describes `new` ones.

        `others` are the tables of which it brings up further rows, as "all my orders" does.
        """
        rows, inner = set(again), set[Row]()
        for description, words in new:
            self._told[description.table.name, description.key] = (description, words)
            rows.add((description.table.name, description.key))
            inner.update((part.table.name, part.key) for part in description.parts())
        tables = [table for table, _ in rows | inner]
        for table, row in list(self._latest.items()):
            if table in tables or any(re.search(rf"\b{re.escape(noun)}", _words(phrase)) for noun in self._nouns(row)):
                del self._latest[table]
        self._latest |= {row[0]: row for row in rows if tables.count(row[0]) == 1}
        self._latest = {table: row for table, row in self._latest.items() if table not in others}
        self._subject = next(iter(rows)) if len(rows) == 1 and not others else None

    def interrupt(self) -> None:
        """Something else has been said, or a paragraph has ended, so "it" no longer reaches back."""
        self._subject = None

    def forget(self) -> None:
        """The talk has turned to other rows, so a row has to be described again."""
        self._latest, self._subject = {}, None

    def has_told(self, row: Row, description: Description | None = None) -> bool:
        """With a description, whether it was in those very terms."""
        return row in self._told and (description is None or self._told[row][0] is description)

    def is_it(self, row: Row) -> bool:
        """Whether "it" can only mean this row, and is the right pronoun."""
        return row == self._subject and bool(self.own_noun(row)) and not _may_be_a_person(self.domain, row[0])

    def noun(self, row: Row, variable: str) -> str | None:
        """The noun with which "that ..." can only mean this row. None if it is better described again."""
        if self._latest.get(row[0]) != row or row not in self._told:
            return None
        description, words = self._told[row]
        if len(words.split()) <= _SHORT and not self.own_noun(row):
            return None
        called = grammar.in_words(variable)
        noun = called if " " in called and called in words else self.own_noun(row) or description.table.noun
        rivals = [other for other in self._latest.values() if other != row and noun in self._nouns(other)]
        return None if rivals else noun

    def own_noun(self, row: Row) -> str | None:
        """What the customer has called it, unless that was just a name."""
        return noun_in(*self._told[row]) if row in self._told else None

    def _nouns(self, row: Row) -> set[str]:
        return set(filter(None, (self.domain.tables[row[0]].noun, self.own_noun(row))))


def noun_in(description: Description, words: str) -> str | None:
    table = description.table
    if re.search(rf"\b{re.escape(table.noun)}\b", words):
        return table.noun
    return commands.head_noun(description.phrase.source) if description.phrase else None


def _words(phrase: str) -> str:
    return re.sub(r"\{\{.*?\}\}", "", phrase).lower()


@memoised
def _may_be_a_person(domain: Domain, name: str) -> bool:
    """Whether its rows have a person's name, or are called by one."""
    table = domain.tables[name]
    reads = {read for pointer in table.described_by for expr in pointer.match.values() for read in expr.reads}
    columns = [*table.columns.values(), *(domain.tables[of].columns.get(column) for of, column in reads)]
    return any(one and one.source and one.source.how == "slot" and one.source.name in _NAME_SLOTS for one in columns)
