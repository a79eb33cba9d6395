"""Phrases with choices in them: `<Could|Can> you <please|> {{ request }}?` stands for four phrases.

Each of those has the split of its own words, so eval gets a quarter of them, and all of the parts.
"""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import product
from math import isqrt, prod

from taskloom.rng import Rng
from taskloom.wording.banks import Bank, Phrase
from taskloom.wording.jinja import TemplateError
from taskloom.wording.rewording import Role

Pattern = tuple["str | tuple[Pattern, ...]", ...]  # texts, and choices among patterns

MOST_PHRASES = 1000  # that one pattern may stand for
_DEEPEST = 5
_DRAWS = 40  # after so many phrases of the other split, all are listed
_JINJA = r"\{\{.*?\}\}|\{%.*?%\}"
_TOKEN = re.compile(rf"{_JINJA}|[<|>]|[^<|>{{]+|\{{", re.DOTALL)
_GAP = re.compile(r" +(?=[ ,.?!:;])")


def has_choices(text: str) -> bool:
    return "|" in text and bool(re.search(r"<.*\|.*>", re.sub(_JINJA, "", text)))


def parse(text: str) -> Pattern:
    """Raises TemplateError."""
    if not has_choices(text):
        return (text,)
    stack: list[list[list[str | tuple[Pattern, ...]]]] = [[[]]]
    for token in _TOKEN.findall(text):
        if token == "<" and len(stack) <= _DEEPEST:
            stack.append([[]])
        elif token == "|" and stack[1:]:
            stack[-1].append([])
        elif token == ">" and stack[1:]:
            options = stack.pop()
            stack[-1][-1].append(tuple(map(tuple, options)))
        elif token in "<|>":
            raise TemplateError(f'this has a stray "{token}"; a choice is written <one|other>, {_DEEPEST} deep at most')
        else:
            stack[-1][-1].append(token)
    if stack[1:]:
        raise TemplateError('a choice has no ">" at its end')
    pattern = tuple(stack[0][0])
    if _count(pattern) > MOST_PHRASES:
        raise TemplateError(f"this stands for more than {MOST_PHRASES:,} phrases; split it")
    return pattern


def _count(pattern: Pattern) -> int:
    return prod(sum(map(_count, part)) for part in pattern if not isinstance(part, str))


def _all(pattern: Pattern) -> Iterator[str]:
    parts = ([part] if isinstance(part, str) else [text for one in part for text in _all(one)] for part in pattern)
    return map("".join, product(*parts))


def _one(pattern: Pattern, rng: Rng) -> str:
    return "".join([part if isinstance(part, str) else _one(rng.choice(part), rng) for part in pattern])


def choose(text: str, rng: Rng) -> str:
    """One of the texts that a pattern stands for, whatever its split."""
    return _one(parse(text), rng)


@lru_cache(maxsize=30_000)
def _phrase(text: str) -> Phrase:
    return Phrase(_GAP.sub("", text).strip())


class ChoiceBank(Bank):
    """A bank of patterns. It may stand for thousands of phrases, so they are listed only if someone asks for all."""

    def __init__(self, patterns: Sequence[Pattern], *, role: Role | None = None, place: str = "") -> None:
        super().__init__((), role=role, place=place)
        self._patterns = patterns
        # A large pattern is drawn more often, so that a small one's few phrases of a split do not keep coming back.
        self._slots = [pattern for pattern in patterns for _ in range(isqrt(_count(pattern)))]

    @cached_property
    def phrases(self) -> tuple[Phrase, ...]:
        return tuple(map(_phrase, dict.fromkeys(text for pattern in self._patterns for text in _all(pattern))))

    def draw(self, split: str, rng: Rng) -> Phrase:
        for _ in range(_DRAWS):
            if (phrase := _phrase(_one(rng.choice(self._slots), rng))).split in (split, None):
                return phrase
        return super().draw(split, rng)

    def draw_another(self, split: str, rng: Rng, used: Collection[str]) -> Phrase:
        drawn = (self.draw(split, rng) for _ in range(_DRAWS))
        return next((phrase for phrase in drawn if phrase.key not in used), None) or self.draw(split, rng)


def bank_of(texts: Sequence[str], *, role: Role | None = None, place: str = "") -> Bank:
    """A bank whose phrases may hold choices. Raises TemplateError."""
    if any(map(has_choices, texts)):
        return ChoiceBank(list(map(parse, texts)), role=role, place=place)
    return Bank(list(map(Phrase, texts)), role=role, place=place)
