"""English, in one place: articles, plurals, lists, numbers, dates, and first and second person."""

import re
from collections.abc import Iterable
from datetime import date, datetime, time
from decimal import Decimal
from functools import lru_cache
from typing import Any

from taskloom.wording import inflection

MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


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
    text = spoken(noun)
    return f"{inflection.article_for(text)} {text}"


def plural(noun: str, count: int = 2) -> str:
    return noun if count == 1 else inflection.plural_of(noun)


def singular(noun: str) -> str:
    return inflection.singular_of(noun)


def number(count: int) -> str:
    """In words up to ten, and then in digits."""
    words = inflection.NUMBER_WORDS
    return words[count] if isinstance(count, int) and 0 <= count < len(words) else spoken(count)


def counted(count: int, noun: str) -> str:
    """For example "one bag" or "14 days"."""
    return f"{number(count)} {plural(noun, count)}"


def times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count) or f"{number(count)} times"


def ordinal(count: int) -> str:
    return inflection.ordinal_of(int(count))


def possessive(name: str) -> str:
    return f"{name}'s"


_SENTENCE = re.compile(
    r"(?i:my|our|i|we|the|there|it|its|this|these|an?|no|none|nothing|nobody|something|every\w*|all)\b"
    r"(?!-)|(?:Since|Ever|When\w*)\b|[A-Z].*[.!?]$"
    r"|(?:\{\{[^}]*\}\}|[A-Z]\w+(?: \w+)?) (?:is|are|has|have|was|keeps?|shows?|says|cannot|\w+n['’]t)\b"
)


def in_words(name: str) -> str:
    """A name of the spec as words: "starts on" for `starts_on` or `startsOn`."""
    return re.sub(r"(?<=[a-z0-9])[A-Z](?![A-Z])", lambda letter: f" {letter[0].lower()}", re.sub("[_.-]", " ", name))


def is_sentence(phrase: str) -> bool:
    """Whether a phrasing stands by itself ("My internet is down"), and is no bare command ("reset my router")."""
    return bool(_SENTENCE.match(phrase.strip()))


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


_SECOND = {
    **{"i am": "you are", "am i": "are you", "i was": "you were", "was i": "were you", "i wasn't": "you weren't"},
    **{"and am": "and are", "but am": "but are"},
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
