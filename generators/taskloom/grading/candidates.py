"""Finds a free text that tells of a row which it was to leave out."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from taskloom.grading.attribution import GIVEN_A_NUMBER
from taskloom.grading.facts import is_words, mentions_of, states
from taskloom.jsontypes import Json
from taskloom.wording.grammar import MONTHS
from taskloom.wording.mentions import TextMention, mentions

if TYPE_CHECKING:
    from taskloom.grading.expect import Expect

_REACH = 60  # characters
_SENTENCE_START = re.compile(r"(?:\A|[.!?\n])\s*\Z")
_IN_PROSE = re.compile(  # a word follows, which says nothing about it
    r" (?!(?:is|are|was|were|has|have|had|also|too|and|as|at|with|did|does|came|fell|rose|sold|\w+ed)\b)[a-z]"
)
_POINTED_AT = re.compile(r"(?:\b(?:also|and|plus|see|for|than|unlike|by|is|was)|[,;:(])\s*\Z", re.IGNORECASE)
_NEXT_ITEM = re.compile(r"[ *.)]{0,4}(?:[,;\n&]|,? and)[\s*\u2022-]*(?:and )?")
_CLAUSE = re.compile(r"[;\n]|[.!?]\s|, ")
_MONTH = re.compile(rf"\b(?:{'|'.join(f'{name[:3]}(?:{name[3:]})?' for name in MONTHS)})\b")


def other_candidate(expect: "Expect", text: str, names: Sequence[TextMention]) -> Json:
    """A candidate that the text should have left out, or None. `names` are its mentions of the wanted ones."""
    slips = 0
    for fact in expect.forbidden:
        if states(text, fact, expect.places) and (found := _apart(mentions_of(text, fact, expect.places), names)):
            slips += 1
            excusable = _is_everyday_word if is_words(fact) else _is_bare_figure
            if slips > expect.tolerate or not all(excusable(text, one, names) for one in found):
                return fact
    for name in expect.mentionable:
        if any(_is_listed(text, one, names) for one in _apart(mentions_of(text, name), names)):
            return name
    return None


def _apart(found: Sequence[TextMention], names: Sequence[TextMention]) -> list[TextMention]:
    """The mentions that are no part of a wanted name, as "Oak table" is of "Oak table XL"."""
    inside = {at for name in names for at in range(name.start, name.end)} if found else set()
    return [one for one in found if not one.spelled and not {one.start, one.end - 1} <= inside]


def _is_everyday_word(text: str, one: TextMention, names: Sequence[TextMention]) -> bool:
    """Whether a name is used as any word is: "Other than that", "in the usual online form"."""
    word, before = text[one.start : one.end], text[max(0, one.start - _REACH) : one.start]
    if not word.isalpha() or _is_listed(text, one, names):
        return False
    if _IN_PROSE.match(text, one.end):
        return word.islower() or bool(word.istitle() and _SENTENCE_START.search(before))
    return word.islower() and word != one.value and not _POINTED_AT.search(before)


def _is_bare_figure(text: str, one: TextMention, names: Sequence[TextMention]) -> bool:
    """Whether another row's figure comes with no month or date that says whose it is."""
    start = one.start - len(_CLAUSE.split(text[max(0, one.start - _REACH) : one.start])[-1])
    end = one.end + len(_CLAUSE.split(text[one.end : one.end + _REACH])[0])
    dates = [date for date in mentions(text[start:end]) if date.kind == "date"]
    labels = [start + date.start for date in dates] + [month.start() for month in _MONTH.finditer(text, start, end)]
    return all(at == one.start or any(name.start <= at < name.end for name in names) for at in labels)


def _is_listed(text: str, one: TextMention, names: Sequence[TextMention]) -> bool:
    """Whether a name is given a figure, or stands in a list next to a wanted one."""
    if GIVEN_A_NUMBER.match(text[one.end : one.end + _REACH].lower()):
        return True
    after = _NEXT_ITEM.match(text, one.end)
    ends_item = bool(after) or text[one.end : one.end + 1] in ("", ".")
    return any(
        (
            after
            and after.end() == name.start
            and text[max(0, one.start - 2) : one.start].strip() in ("", ":", ";", ",", "-")
        )
        or (ends_item and 0 < one.start - name.end < 10 and _NEXT_ITEM.fullmatch(text, name.end, one.start))
        for name in names
    )
