"""Phrase banks. Each fourth phrase is for eval only, and the rest for train only."""

import re
from collections.abc import Sequence
from functools import cached_property
from typing import Any

from taskloom.rng import Rng
from taskloom.splits import SPLITS, split_at
from taskloom.wording import grammar
from taskloom.wording.jinja import Template

_HOLE = re.compile(r"\{\{.*?\}\}")


class Phrase(Template):
    @cached_property
    def key(self) -> str:
        """What the split audit compares: the wording, whatever its case and its blanks' names."""
        return " ".join(_HOLE.sub("{}", self.source).casefold().split())

    @cached_property
    def second(self) -> Template:
        """The same phrase in the second person."""
        return Template(grammar.second_person(self.source))


class Bank:
    """A shared bank is a label, such as "order {{ value }}", or world data; it is not split."""

    def __init__(self, phrases: Sequence[Phrase], *, shared: bool = False) -> None:
        self.phrases = tuple(phrases)
        self.shared = shared
        self._splits = {
            split: tuple(phrase for at, phrase in enumerate(phrases) if shared or split_at(at) == split)
            for split in SPLITS
        }

    def of(self, split: str) -> tuple[Phrase, ...]:
        return self._splits[split]


class Voice:
    """Draws the phrases of one task, and remembers them for the split audit."""

    def __init__(self, split: str, rng: Rng) -> None:
        self.split = split
        self.rng = rng
        self._used: set[str] = set()

    def pick(self, bank: Bank) -> Phrase:
        """A phrase of this split, and one not used yet if there is any."""
        phrases = bank.of(self.split)
        phrase = self.rng.choice(phrases)
        if phrase.key in self._used:
            phrase = self.rng.choice([phrase for phrase in phrases if phrase.key not in self._used] or phrases)
        if not bank.shared:
            self.use(phrase)
        return phrase

    def use(self, phrase: Phrase) -> None:
        if phrase.key.strip("{} .,?!"):  # a blank alone is no wording
            self._used.add(phrase.key)

    def say(self, bank: Bank, /, **values: Any) -> str:
        return self.pick(bank).render(values)

    @property
    def phrasings(self) -> tuple[str, ...]:
        return tuple(sorted(self._used))
