"""Finds numbers, dates and words in free text, on token boundaries."""

import re
from collections.abc import Callable, Sequence
from decimal import Decimal
from functools import lru_cache
from typing import Any

from taskloom.caching import cached_if_short
from taskloom.grading.mentions import TextMention, mentions, phrase_mentions
from taskloom.jsontypes import Json, as_text
from taskloom.spec.types import rounded
from taskloom.splits import normalise
from taskloom.wording.grammar import MONTHS

ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d")
_CLOCK = re.compile(r"\d\d:\d\d")
_MOMENT = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d.*")
_DOWNWARD = re.compile(
    r"\b(?:f[ae]ll|drop|down|below|under|short|less|lower|fewer|los[st]|losing|deficit|behind|declin|decreas|reduc|shr[aiu]nk"
    r"|slip|dip|miss|gap|owe|overdra|overspen|over budget|debit|earl[iy]|cheaper|sav|cut|worse|off\b)",
    re.IGNORECASE,
)
_MONTH = "(" + "|".join(f"{name[:3]}(?:{name[3:]})?" for name in MONTHS) + r"|Sept)\.?"
_DAY = r"(\d\d?)(?:st|nd|rd|th)?"
_DATE = re.compile(
    rf"\b(?:(\d{{4}})[-/](\d\d?)[-/](\d\d?)(?!\d)|{_DAY} (?:of )?{_MONTH},? (\d{{4}})\b|{_MONTH} {_DAY},? (\d{{4}})\b)",
    re.IGNORECASE,
)
_TIME = re.compile(r"(?<![\d:])(\d\d?):(\d\d)(?::00)?(?![\d:])(?: ?([ap])\.?m\b)?", re.IGNORECASE)
# Not the digits of an id (C-10, A10), nor a piece of a longer number.
_NUMBER = re.compile(
    r"(?<![\w.])(?<![^\W\d]-)(?<!\d,)([-\u2212]?)[$€£]?(\d{1,3}(?:,\d{3})+|\d{1,24})(\.\d{1,24})?(?!\d|[.,]\d)"
)


def dates_in(text: str) -> list[str]:
    """The dates in a text, as ISO text. Forms such as 01/02/2026 are left out: they have two readings."""
    found = []
    for year, month, day, day2, name2, year2, name3, day3, year3 in _DATE.findall(text):
        month = month or [name[:3] for name in MONTHS].index((name2 or name3)[:3].title()) + 1
        found.append(f"{year or year2 or year3}-{int(month):02}-{int(day or day2 or day3):02}")
    return found


def times_in(text: str) -> list[str]:
    """The times of day in a text, as HH:MM."""
    return [
        f"{int(hour) % 12 + 12 * (half.lower() == 'p') if half else int(hour):02}:{minute}"
        for hour, minute, half in _TIME.findall(text)
    ]


@cached_if_short(256)
def numbers_in(text: str) -> Sequence[Decimal]:
    """The numbers in a text, apart from those in dates, times and ids."""
    text = _TIME.sub(" ", _DATE.sub(" ", text))
    return [
        Decimal(("-" if sign else "") + whole.replace(",", "") + part) for sign, whole, part in _NUMBER.findall(text)
    ]


def located(text: str) -> list[tuple[int, int, Decimal | str]]:
    """Each number, and each date as ISO text, with where it starts and ends."""
    found: list[tuple[int, int, Decimal | str]] = [(*day.span(), dates_in(day[0])[0]) for day in _DATE.finditer(text)]
    for pattern in (_DATE, _TIME):
        text = pattern.sub(lambda match: " " * len(match[0]), text)
    for match in _NUMBER.finditer(text):
        sign, whole, part = match.groups("")
        found.append((*match.span(), Decimal(("-" if sign else "") + whole.replace(",", "") + part)))
    return found


def same_number(found: Decimal, expected: Json, places: int | None) -> bool:
    """Whether a number is the expected one, after rounding to `places`. With none, the two are equal exactly."""
    if not found.is_finite() or found.adjusted() > 17:
        return False
    return (found if places is None else rounded(found, places)) == Decimal(str(expected))


def states(text: str, fact: Json, places: int | None = None) -> bool:
    """Whether a text holds a fact: a number, an ISO date or time, or words. A list is any one of its items."""
    if isinstance(fact, list | tuple):
        return any(states(text, item, places) for item in fact)
    if isinstance(fact, int | float):  # "fell by 4" states -4
        if places is None and str(int(abs(fact)))[-3:] not in text:  # finding all its numbers is slow
            return False
        return any(same_number(-abs(found) if fact < 0 else found, fact, places) for found in _cached(text, numbers_in))
    fact = as_text(fact)
    if ISO_DATE.fullmatch(fact):
        return fact in _cached(text, dates_in)
    if re.fullmatch(r"\d\d:\d\d", fact):
        return fact in times_in(text)
    if ISO_DATE.match(fact) and fact[10] == "T":
        return fact[:10] in dates_in(text) and fact[11:16] in times_in(text)
    return f" {normalise(fact)} " in _cached(text, _spaced_words)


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
