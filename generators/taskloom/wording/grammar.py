"""English, in one place: articles, plurals, lists, numbers, dates, and first and second person."""

import re
from collections.abc import Iterable
from datetime import date, datetime, time
from decimal import Decimal
from functools import lru_cache
from typing import Any

MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_IRREGULAR = {"person": "people", "child": "children", "series": "series", "staff": "staff", "quiz": "quizzes"}
_AN = re.compile(r"(?!uni|use|usu|uti|eu|one\b|once)[aeiou]|hour|honest|hono|8|1[18]\b", re.IGNORECASE)
_AN_LETTERS = re.compile(r"[AEFHILMNORSX]([A-Z]{0,2})\b")


class Amount(Decimal):
    """A sum of money that is said with its currency."""

    __slots__ = ("currency",)
    currency: str

    @classmethod
    def of(cls, value: Decimal | int, currency: str) -> "Amount":
        amount = cls(value)
        amount.currency = currency
        return amount


def spoken(value: Any) -> str:
    """Any value as it stands in a sentence."""
    if isinstance(value, str):
        return value
    if isinstance(value, Amount):
        return money(value, value.currency)
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Decimal):
        return f"{value.normalize():f}"
    if isinstance(value, datetime):
        return f"{spoken(value.date())} at {spoken(value.time())}"
    if isinstance(value, date):
        return f"{value.day} {MONTHS[value.month - 1]} {value.year}"
    if isinstance(value, time):
        return f"{value.hour:02}:{value.minute:02}"
    if isinstance(value, list | tuple):
        return listed(value)
    return str(value)


def money(value: Decimal | int, currency: str = "$") -> str:
    digits = f"{abs(value):,.2f}".removesuffix(".00")
    return ("-" if value < 0 else "") + (f"{digits} {currency}" if currency.isalpha() else currency + digits)


def listed(items: Iterable[Any], joiner: str = "and") -> str:
    texts = [spoken(item) for item in items]
    return f" {joiner} ".join([", ".join(texts[:-1]), texts[-1]] if len(texts) > 2 else texts)


def article(noun: Any) -> str:
    """The noun with "a" or "an"."""
    return _with_article(spoken(noun))


@lru_cache(maxsize=4096)
def _with_article(text: str) -> str:
    spelt = re.match(r"[A-Z]{1,3}\b", text)
    return f"{'an' if (_AN_LETTERS if spelt else _AN).match(text) else 'a'} {text}"


def plural(noun: str, count: int = 2) -> str:
    if count == 1:
        return noun
    head, of, tail = noun.partition(" of ")
    start, space, last = head.rpartition(" ")
    if last in _IRREGULAR:
        last = _IRREGULAR[last]
    elif re.search("[^aeiou]y$", last):
        last = last[:-1] + "ies"
    else:
        last += "es" if re.search("(s|x|z|ch|sh)$", last) else "s"
    return start + space + last + of + tail


def singular(noun: str) -> str:
    for one, many in _IRREGULAR.items():
        if noun.endswith(many):
            return noun.removesuffix(many) + one
    if noun.endswith("ies") and not noun.endswith("movies"):
        return noun[:-3] + "y"
    if re.search("(ss|x|ch|sh|tus)es$", noun):
        return noun[:-2]
    return noun if re.search("(ss|us|is)$", noun) else noun.removesuffix("s")


def number(count: int) -> str:
    return _NUMBERS[count] if isinstance(count, int) and 0 <= count <= 10 else spoken(count)


def counted(count: int, noun: str) -> str:
    """For example "one bag" or "14 days"."""
    return f"{number(count)} {plural(noun, count)}"


def times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count) or f"{number(count)} times"


def ordinal(count: int) -> str:
    return f"{count}{'th' if 10 < count % 100 < 14 else {1: 'st', 2: 'nd', 3: 'rd'}.get(count % 10, 'th')}"


def possessive(name: str) -> str:
    return f"{name}'s"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


_SECOND = {
    **{"i am": "you are", "am i": "are you", "i was": "you were", "was i": "were you", "i wasn't": "you weren't"},
    **{"i'm": "you're", "i've": "you've", "i'd": "you'd", "i'll": "you'll", "i": "you"},
    **{"me": "you", "my": "your", "mine": "yours", "myself": "yourself"},
    **{"we": "you", "we're": "you're", "we've": "you've", "we'd": "you'd", "we'll": "you'll"},
    **{"us": "you", "our": "your", "ours": "yours"},
}
_FIRST = re.compile(
    r"\{\{.*?\}\}|\{%.*?%\}|\bUS\b|\b(" + "|".join(sorted(_SECOND, key=len, reverse=True)) + r")\b", re.IGNORECASE
)


@lru_cache(maxsize=1024)
def second_person(template: str) -> str:
    """A first-person template as said to its speaker. Values are filled in later, so they are never touched."""

    def turn(match: re.Match[str]) -> str:
        if match[1] is None or match[0] == "US":
            return match[0]
        word = _SECOND[match[1].lower()]
        before = template[: match.start()]
        opens = before.endswith((". ", "! ", "? ", "(")) or (not before and template.endswith((".", "!", "?")))
        return capital(word) if opens else word

    return _FIRST.sub(turn, template)
