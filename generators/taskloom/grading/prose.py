"""Holds a free text, such as an email's body, to the facts that were asked for."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from taskloom.grading import guesses, units
from taskloom.grading.attribution import mixed_up
from taskloom.grading.candidates import other_candidate
from taskloom.grading.facts import is_number, is_words, mentions_of
from taskloom.jsontypes import Json, as_array
from taskloom.wording.mentions import LIMIT_WORDS, Stance, TextMention, mentions, without

if TYPE_CHECKING:
    from taskloom.grading.expect import Expect

_LONGEST = 50_000  # characters. What is asked for is a few lines.
_SPARE, _SPARE_FOR_A_ROW = 8, 6  # values that a text may have besides its facts: counts, dates, targets, other columns
_COUNTS_ROWS = re.compile(r"\b(?:top|bottom|these|those|first|following) \Z", re.IGNORECASE)
_FALLS = re.compile(
    r"\b(?:f[ae]ll(?:en|s)?|drop(?:ped|s)?|down|de(?:clin|creas)e[ds]?|shr[au]nk|slipped|dipped)(?: by| of)? \**\Z",
    re.IGNORECASE,
)
_NEXT_WORD = re.compile(r" ?([a-z]+)")
_LIMIT = re.compile(rf"\b{LIMIT_WORDS}\b", re.IGNORECASE)
_RULE_BEFORE = re.compile(r"\b(?:should|must|needs? to|supposed to|exceeds)\b[a-z' ]{0,30}\Z", re.IGNORECASE)
_RULE_AFTER = re.compile(r"(?: [a-z]+){0,2} (?:allowed|permitted|required)\b")
_OUGHT_TO_BE = re.compile(
    r"\b(?:should|must|ought to|needs? to|supposed to) (?:be|have been) (?:at )?\D{0,4}\d[\d,.]*%?(?: [a-z]+)?,? "
    r"(?:and )?(?:not|rather than|instead of) \**\Z"
)
_CORRECTS = re.compile(r"\b(?:correction|actually|sorry|apolog|oops|typo|mistake|meant|wrong|wait)", re.IGNORECASE)


def fault(expect: "Expect", text: str) -> str:
    """What is wrong with a text, or "" if nothing is."""
    if len(text) > _LONGEST:
        return f"it has more than {_LONGEST:,} characters"
    return _fault(_Keyed(expect), text)


class _Keyed:
    """An expectation as the key of a cache. Its lists cannot be hashed, and the cache keeps it alive."""

    def __init__(self, expect: "Expect") -> None:
        self.expect = expect

    def __hash__(self) -> int:
        return id(self.expect)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Keyed) and other.expect is self.expect


@lru_cache(256)  # a certificate grades the same text after each of its probes
def _fault(key: _Keyed, text: str) -> str:
    expect = key.expect
    facts = as_array(expect.value)
    figures = [fact for fact in facts if isinstance(fact, int | float)]
    named = [fact for fact in facts if is_words(fact) or isinstance(fact, list | tuple)]
    found = [(fact, mentions_of(text, fact)) for fact in facts if not isinstance(fact, int | float)]
    for fact, its in found:
        if not any(one.plain for one in its):
            return _missing(fact, its)

    masked = without(text, _lettered([*named, *expect.headings, *(name for name, _ in expect.pairs)]))
    ranks = guesses.ranks(masked)
    values = [_as_limit(expect, masked, one) for one in mentions(masked) if one.start not in ranks]
    numbers = [one for one in values if one.kind == "number" and _may_be_figure(expect, text, one)]
    wanted = {one.start for _, its in found for one in its}
    for figure in figures:
        its = [one for one in numbers if is_number(text, one, figure, expect.places)]
        if not any(one.plain for one in its) or _is_taken_back(text, its[-1]):
            return _missing(figure, its)
        if figure in expect.rises and all(_FALLS.search(text, max(0, one.start - 30), one.start) for one in its):
            return f"its {figure} is told as a fall"
        wanted.update(one.start for one in its)

    labels = [*named, *(name for name, _ in expect.pairs if not is_words(name))]
    names = [one for fact, its in found if fact in labels for one in its]
    if (other := other_candidate(expect, text, names)) is not None:
        return f"it tells of {other}"
    if listed := guesses.bare_list(text, numbers, lambda one: one.start in wanted):
        return f"it offers all of {listed}"
    if rival := guesses.rival(text, values, names, lambda one: one.start in wanted):
        return f"it also offers {text[rival.start : rival.end]}"
    allowed = _SPARE + _SPARE_FOR_A_ROW * max(len(named), len(facts) // 2, 1)
    if (spare := guesses.spare_values(text, values, lambda one: one.start in wanted)) > allowed:
        return f"it has {spare} other values"
    if len(expect.pairs) > 1 and mixed_up(text, [one for one in numbers if one.plain], expect.pairs, expect.places):
        return "it gives a figure to the wrong name"
    return ""


def _is_taken_back(text: str, last: TextMention) -> bool:
    """Whether a figure's last mention denies it. "It should be 9, not 5" only sets a target beside it."""
    if last.stance is not Stance.DENIED:
        return False
    return not _OUGHT_TO_BE.search(text, max(0, last.start - 70), last.start) or bool(_CORRECTS.search(text))


def _as_limit(expect: "Expect", text: str, one: TextMention) -> TextMention:
    """A figure that is itself a limit is plainly given by the rule that it sets: "it should be at most 14"."""
    if one.stance is not Stance.BOUNDED:
        return one
    limits = (figure for name, figure in expect.pairs if _LIMIT.search(str(name)))
    is_rule = _RULE_BEFORE.search(text, max(0, one.start - 45), one.start) or _RULE_AFTER.match(text, one.end)
    if is_rule and any(is_number(text, one, figure, expect.places) for figure in limits):
        return one._replace(stance=Stance.PLAIN)
    return one


def _missing(fact: Json, found: Sequence[TextMention]) -> str:
    return f"its {fact} is {found[-1].stance}" if found else f"it lacks {fact}"


def _lettered(facts: Sequence[Json]) -> list[str]:
    """The names among these that have letters. One that is all digits cannot be told from a figure."""
    ways = (way for fact in facts for way in (fact if isinstance(fact, list | tuple) else [fact]))
    return [str(way) for way in ways if is_words(way) and any(map(str.isalpha, str(way)))]


def _may_be_figure(expect: "Expect", text: str, one: TextMention) -> bool:
    """Whether a number is in a unit that suits, and does more than count or number the rows."""
    word = _NEXT_WORD.match(text, one.end)
    return (
        units.suits(expect.unit, one.unit, word[1] if word else "")
        and not _COUNTS_ROWS.search(text, max(0, one.start - 12), one.start)
        and not guesses.is_list_mark(text, one)
    )
