"""Whether a text holds a fact, and whether it asserts it. A fact is a number, an ISO date or time, or words."""

import re
from collections.abc import Callable
from decimal import Decimal
from functools import lru_cache
from typing import Any

from taskloom.jsontypes import Json, as_text
from taskloom.spec.types import rounded
from taskloom.splits import normalise
from taskloom.wording.mentions import TextMention, mentions, phrase_mentions
from taskloom.wording.values import values_in

ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d")
_CLOCK = re.compile(r"\d\d:\d\d")
_MOMENT = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d.*")
_DOWNWARD = re.compile(
    r"\b(?:f[ae]ll|drop|down|below|under|short|less|lower|fewer|los[st]|losing|deficit|behind|declin|decreas|reduc|shr[aiu]nk"
    r"|slip|dip|miss|gap|owe|overdra|overspen|over budget|debit|earl[iy]|cheaper|sav|cut|worse|off\b)",
    re.IGNORECASE,
)


def same_number(found: Decimal, expected: Json, places: int | None) -> bool:
    """Whether a number is the expected one, after rounding to `places`. With none, the two are equal exactly."""
    if not found.is_finite() or found.adjusted() > 17:
        return False
    return (found if places is None else rounded(found, places)) == Decimal(str(expected))


def is_words(fact: Json) -> bool:
    """Whether a fact is words, and no number, date or time."""
    return isinstance(fact, str) and not any(form.fullmatch(fact) for form in (ISO_DATE, _CLOCK, _MOMENT))


def states(text: str, fact: Json, places: int | None = None) -> bool:
    """Whether a text holds a fact, however it puts it. A list is any one of its items.

    A number must be in digits, and a date must have its year.
    """
    if isinstance(fact, list | tuple):
        return any(states(text, item, places) for item in fact)
    if isinstance(fact, int | float):  # "fell by 4" states -4
        if places is None and str(int(abs(fact)))[-3:] not in text:  # finding all its numbers is slow
            return False
        numbers = (found for found in _cached(text, _values) if isinstance(found, Decimal))
        return any(same_number(-abs(found) if fact < 0 else found, fact, places) for found in numbers)
    if is_words(fact := as_text(fact)):
        return f" {normalise(fact)} " in _cached(text, _spaced_words)
    return all(part in _cached(text, _values) for part in fact[:16].split("T"))


def mentions_of(text: str, fact: Json, places: int | None = None) -> list[TextMention]:
    """Each mention of a fact: a number, an ISO date or time, or words. A list is any one of its items.

    A date may lack its year. A date with a time is mentioned by its time, in a text that asserts its date.
    """
    if isinstance(fact, list | tuple):
        return [one for item in fact for one in mentions_of(text, item, places)]
    if isinstance(fact, int | float):
        return [one for one in mentions(text) if is_number(text, one, fact, places)]
    fact = as_text(fact)
    if _MOMENT.fullmatch(fact):
        return mentions_of(text, fact[11:16]) if asserts(text, fact[:10]) else []
    if ISO_DATE.fullmatch(fact) or _CLOCK.fullmatch(fact):
        return [one for one in mentions(text) if one.value in (fact, f"-{fact[4:]}")]
    return phrase_mentions(text, fact)


def asserts(text: str, fact: Json, places: int | None = None) -> bool:
    """Whether a text plainly gives a fact, at least once."""
    return any(one.plain for one in mentions_of(text, fact, places))


def misleads(heading: str) -> bool:
    """Whether a heading has a value of its own, or words that would bear on the figure after it: "Days over"."""
    return is_words(heading) and bool(mentions(heading) or not asserts(f"{heading} 1", 1))


def is_number(text: str, mention: TextMention, expected: float, places: int | None) -> bool:
    """Whether a mention is of this number. Words may stand for a minus sign: "fell by 4" gives -4."""
    if not isinstance(found := mention.value, Decimal):
        return False
    if expected < 0 < found and text[mention.start - 1 : mention.start] != "+":
        return same_number(-found, expected, places) and bool(_cached(text, _DOWNWARD.search))
    return same_number(found, expected, places)


@lru_cache(32)
def _cached(text: str, reader: Callable[[str], Any]) -> Any:
    """What a reader finds in a text. It is kept, since one text is asked for many facts in a row."""
    return reader(text)


def _spaced_words(text: str) -> str:
    return f" {normalise(text)} "


def _values(text: str) -> set[Decimal | str]:
    return {one.value for one in values_in(text) if not one.spelled}
