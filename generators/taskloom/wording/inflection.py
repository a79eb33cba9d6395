"""Plurals, singulars, articles and number words. inflect knows the English; this finds the word to ask it about."""

import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache

import inflect

_ENGLISH = inflect.engine()
NUMBER_WORDS = tuple(str(_ENGLISH.number_to_words(count)) for count in range(11))

# Nouns that tables are named for, and that inflect gets wrong or takes in another sense.
_REGULAR = (
    *("agenda", "api", "bureau", "cpu", "die", "distro", "emoji", "epoch", "gpu", "guru", "intro", "kpi", "leave"),
    *("menu", "mine", "promo", "regimen", "ski", "sku", "smoothie", "specimen", "taxi", "to-do", "todo", "wiki"),
)
_UNCHANGING = ("data", "equipment", "feedback", "gps", "media", "metadata", "ramen", "sms", "software", "staff")
_PLURALS = {
    **{noun: f"{noun}s" for noun in _REGULAR},
    **{noun: noun for noun in _UNCHANGING},
    **{"axis": "axes", "matrix": "matrices", "passerby": "passersby"},
}
_SINGULARS = {many: one for one, many in _PLURALS.items()}

_LAST_WORD = re.compile(r"(?:[A-Z]+s?|[A-Z]?[^\W_A-Z]+)(?:-[^\W_]+)*$")  # also of snake_case and camelCase
_OF = re.compile(r"(?=[ _]of[ _])")
_SAID_FIRST = re.compile(
    r"""["'“‘(]*(?:
        (?P<number>\d[\d,]*)
        | (?P<letter>[A-Z])(?:[A-Z]{0,2}|[B-DF-HJ-NP-TV-XZ]+)s?(?![^\W\d_])  # SKU and HTML, but not NASA
        | (?P<word>\S+)
    )""",
    re.VERBOSE,
)
_DIGITS_READ = 30  # inflect has no names for larger numbers


@lru_cache(maxsize=4096)
def plural_of(noun: str) -> str:
    """For example "order lines", "order_lines" or "bills of lading". A plural stays as it is."""
    head, *rest = _OF.split(noun, maxsplit=1)
    return _with_last_word(head, _plural) + "".join(rest)


@lru_cache(maxsize=4096)
def singular_of(noun: str) -> str:
    """For example "bill of lading", but "end of day report". A singular stays as it is."""
    head, *rest = _OF.split(noun, maxsplit=1)
    one = _with_last_word(head, _singular)
    return one + "".join(rest) if one != head else _with_last_word(noun, _singular)


@lru_cache(maxsize=4096)
def article_for(text: str) -> str:
    """Either "a" or "an", by how the text is said: a number in words, and initials one by one."""
    first = _SAID_FIRST.match(text.lstrip())
    if not first:
        return "a"
    said = first["letter"] or first["word"]
    if first["number"]:
        digits = first["number"].replace(",", "")[:_DIGITS_READ]
        said = str(_ENGLISH.number_to_words(digits[0] if digits[0] == "0" else digits))
    elif len(said) > 1:
        said = unicodedata.normalize("NFKD", said).lower()
    return "an" if _ENGLISH.a(said).startswith("an ") else "a"


def ordinal_of(count: int) -> str:
    """For example "22nd"."""
    return _ENGLISH.ordinal(str(count))


def _with_last_word(text: str, inflected: Callable[[str], str]) -> str:
    """The letters that the change leaves keep their case."""
    start = max(text.rfind(" "), text.rfind("_"), len(text) - 100, 0)
    last = _LAST_WORD.search(text, start)
    if not last:
        return text
    word = last[0].lower()
    changed = inflected(word)
    kept = next(size for size in range(len(word), -1, -1) if changed.startswith(word[:size]))
    return text[: last.start() + kept] + changed[kept:]


def _plural(word: str) -> str:
    return word if _singular(word) != word else _PLURALS.get(word) or _ENGLISH.plural_noun(word)


def _singular(word: str) -> str:
    if word in _SINGULARS or word in _PLURALS:
        return _SINGULARS.get(word, word)
    # inflect takes the s off "bus" too. But it adds a bare s only to a word that it does not know as a singular.
    if len(word) < 3 or word.endswith("is") or (word.endswith("s") and _ENGLISH.plural_noun(word) != f"{word}s"):
        return word
    one = _ENGLISH.singular_noun(word)
    return one if isinstance(one, str) and "False" not in one else word  # it makes "False-general" of a singular
