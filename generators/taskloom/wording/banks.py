"""Phrase banks. A phrase's text alone decides its split, so no two banks can disagree about it."""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import permutations
from typing import Any

from taskloom.errors import TaskloomError
from taskloom.rng import Rng
from taskloom.splits import SPLITS, split_of_normalised, words
from taskloom.wording import grammar
from taskloom.wording.jinja import Template
from taskloom.wording.rewording import Role, rewordings

_HOLE = re.compile(r"\{\{.*?\}\}")
_STATEMENT = re.compile(r"\{%.*?%\}")
_LARGE = 8  # phrases; a bank this large is given two for a split that it lacks


def phrase_key(text: str) -> str:
    """What the split audit compares: the wording, whatever its case and its blanks' names."""
    return " ".join(_HOLE.sub("{}", text).casefold().split())


def phrase_split(text: str) -> str | None:
    """The split that a phrase belongs to, by a hash of its words. Blanks alone are no wording, and belong to neither.

    The words are hashed in the second person, because a scenario says both "my order" and "our order" as "your order".
    """
    said = words(grammar.second_person(_STATEMENT.sub(" ", phrase_key(text))))
    return split_of_normalised(" ".join(said)) if said else None


class Phrase(Template):
    """One way to say something: a template whose words decide its split."""

    @cached_property
    def key(self) -> str:
        return phrase_key(self.source)

    @cached_property
    def split(self) -> str | None:
        return phrase_split(self.source)

    @cached_property
    def second(self) -> Template:
        """The same phrase in the second person."""
        return Template(grammar.second_person(self.source))


@dataclass(frozen=True)
class Reworded:
    """A phrase that was edited to fill a split for which its bank had none."""

    original: Phrase
    phrase: Phrase


class Bank:
    """Ways to say one thing. `phrases` are as they were written, and `of` gives those that a split may use.

    A shared bank is a label, such as "order {{ value }}", or closed world data; it is not split. Any other bank that
    lacks a split moves a phrase there, by rewording it as its `role` allows, or else is `split_by_position`.
    """

    def __init__(
        self, phrases: Sequence[Phrase], *, shared: bool = False, role: Role | None = None, place: str = ""
    ) -> None:
        self._written = tuple(phrases)
        self.shared = shared
        self.role = role
        self.place = place  # where it was written

    @property
    def phrases(self) -> tuple[Phrase, ...]:
        return self._written

    def draw(self, split: str, rng: Rng) -> Phrase:
        return rng.choice(self.of(split))

    def draw_another(self, split: str, rng: Rng, used: Collection[str]) -> Phrase:
        """One whose key is not among those used, if there is any."""
        phrases = self.of(split)
        return rng.choice([phrase for phrase in phrases if phrase.key not in used] or phrases)

    def of(self, split: str) -> tuple[Phrase, ...]:
        """Never empty, and never a phrase that this bank gives to the other split."""
        return self._splits[split]

    def written_for(self, split: str) -> list[Phrase]:
        """The phrases that a split may use with no rewording."""
        return [phrase for phrase in self.phrases if self.shared or phrase.split in (split, None)]

    @cached_property
    def split_by_position(self) -> bool:
        """Whether it lacks a split and holds labels or codes of a world, which an edit would turn into other values."""
        if self.role != "data" or all(map(self.written_for, SPLITS)):
            return False
        return not all(phrase.source.endswith((".", "!", "?")) for phrase in self.phrases)

    @cached_property
    def reworded(self) -> tuple[Reworded, ...]:
        moves: list[Reworded] = []
        for split in SPLITS:
            if not self.written_for(split) and not self.split_by_position:
                moves += _moved(self.phrases, split, self.role, 2 if len(self.phrases) >= _LARGE else 1)
        return tuple(moves)

    @cached_property
    def _splits(self) -> dict[str, tuple[Phrase, ...]]:
        if self.split_by_position:
            return {"train": tuple(p for at, p in enumerate(self.phrases, 1) if at % 4), "eval": self.phrases[3::4]}
        splits, moved = {}, {move.original.key for move in self.reworded}
        for split in SPLITS:
            written = self.written_for(split)
            kept = [phrase for phrase in written if phrase.key not in moved] or written  # repeats of one phrase stay
            splits[split] = (*kept, *(move.phrase for move in self.reworded if move.phrase.split == split))
            if not splits[split]:
                about = f'the bank that starts with "{self.phrases[0].source}"' if self.phrases else "an empty bank"
                raise TaskloomError(f"{self.place or 'templates'}: {about} has no {split} phrase; add phrases to it")
        return splits


class DerivedBank(Bank):
    """Another bank's phrases, changed or dropped one by one. `rewrite` gives the variants of each, plainest first.

    A phrase becomes its first variant whose own text is of the same split, and is dropped if it has none. Otherwise
    "look up order {}" could be held out while train has the same words from "look up {}".
    """

    def __init__(self, bank: Bank, rewrite: Callable[[Phrase], list[str]], role: Role | None = None) -> None:
        self._variants = {split: [texts for phrase in bank.of(split) if (texts := rewrite(phrase))] for split in SPLITS}
        plainest = dict.fromkeys(texts[0] for variants in self._variants.values() for texts in variants)
        super().__init__([Phrase(text) for text in plainest], role=role or bank.role, place=bank.place)
        self.usable = all(self._variants.values()) or len(plainest) > 1

    def written_for(self, split: str) -> list[Phrase]:
        return self._chosen[split]

    @cached_property
    def _chosen(self) -> dict[str, list[Phrase]]:
        """An empty split takes the phrases that the other cannot use, or else one that the other can spare."""
        chosen = {split: _first_fits(variants, split) for split, variants in self._variants.items()}
        for split, other in permutations(SPLITS):
            if not chosen[split]:
                theirs = self._variants[other]
                chosen[split] = _first_fits([texts for texts in theirs if not _first_fits([texts], other)], split)
                spare = [texts for texts in theirs if _first_fits([texts], split)]
                if not chosen[split] and spare and len(chosen[other]) > 1:
                    chosen[split] = _first_fits(spare[-1:], split)
                    chosen[other] = [phrase for phrase in chosen[other] if phrase.source not in spare[-1]]
        return chosen

    @cached_property
    def reworded(self) -> tuple[Reworded, ...]:
        """A split that is still empty gets back two of its phrases, reworded, or else one from the other split."""
        moves: list[Reworded] = []
        for split, other in permutations(SPLITS):
            if not self.written_for(split):
                own, theirs = [Phrase(texts[0]) for texts in self._variants[split]], self.written_for(other)
                moves += _moved(own, split, self.role, 2) or _moved([*theirs, *self.phrases], split, self.role, 1)
        return tuple(moves)


def _first_fits(variants: Sequence[Sequence[str]], split: str) -> list[Phrase]:
    """Of each phrase's variants, the first that the split may use, if any."""
    firsts = (next((text for text in texts if phrase_split(text) in (split, None)), None) for texts in variants)
    return [Phrase(text) for text in dict.fromkeys(firsts) if text]


def _moved(phrases: Sequence[Phrase], split: str, role: Role | None, count: int) -> list[Reworded]:
    """Up to `count` of the phrases, each with the lightest edit that puts it in the split."""
    moves: dict[str, Reworded] = {}
    count = min(count, len({phrase.key for phrase in phrases}))
    for at, text in rewordings([phrase.source for phrase in phrases], role) if role else ():
        if phrases[at].key not in moves and phrase_split(text) == split:
            moves[phrases[at].key] = Reworded(phrases[at], Phrase(text))
            if len(moves) == count:
                break
    return list(moves.values())


class Voice:
    """Draws the phrases of one task, and remembers them for the split audit."""

    def __init__(self, split: str, rng: Rng) -> None:
        self.split = split
        self.rng = rng
        self._used: set[str] = set()

    def pick(self, bank: Bank) -> Phrase:
        """A phrase of this split, and one not used yet if there is any."""
        phrase = bank.draw(self.split, self.rng)
        if phrase.key in self._used:
            phrase = bank.draw_another(self.split, self.rng, self._used)
        if not bank.shared:
            self.use(phrase)
        return phrase

    def use(self, phrase: Phrase) -> None:
        """Records a phrase that was taken from `Bank.of`. One of the other split is refused."""
        if phrase.split == self.split:
            self._used.add(phrase.key)
        elif phrase.split:
            raise TaskloomError(f'the {phrase.split} phrase "{phrase.source}" cannot be used in a {self.split} task')

    def say(self, bank: Bank, /, **values: Any) -> str:
        return self.pick(bank).render(values)

    def fork(self) -> "Voice":
        """A copy to try a wording with, which can be thrown away."""
        other = Voice(self.split, self.rng)
        other._used = set(self._used)
        return other

    @property
    def phrasings(self) -> tuple[str, ...]:
        return tuple(sorted(self._used))
