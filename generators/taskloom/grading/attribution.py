"""Finds figures that a free text gives to the wrong names.

People put a name before or after its figure, in clauses, lists and tables. So each figure gets every name that it could
be read with, and a text is faulted only for what no reading explains.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from decimal import Decimal
from functools import lru_cache
from itertools import groupby, pairwise, repeat
from typing import NamedTuple

from taskloom.grading.facts import ISO_DATE, located, same_number
from taskloom.jsontypes import Json
from taskloom.splits import words

_LINKS = "and|but|while|whilst|whereas|versus|vs|then|against|followed by|ahead of|compared|next to"
_SENTENCE = re.compile(r"[;\n]|[.!?]\s")
# Clauses, sentences, paragraphs and the whole text: a figure goes with a name in the smallest one that has any.
_BOUNDARIES = (re.compile(rf"[,;/\n]|[.!?]\s|\b({_LINKS})\b"), _SENTENCE, re.compile(r"\n\s*\n"), re.compile("(?!)"))
_BETWEEN_NAMES = re.compile(r"[^\w.;:!?]*(and\b\W*)?(the )?[\"'*]*")
_BETWEEN_FIGURES = re.compile(r"%?( (?!and\b)[a-z]+)?[^\w.;:!?]*(and\b\W*)?")  # each may have a unit
_INTRODUCES = re.compile(r"%?( (?!ahead|followed|compared|next)[a-z]+)? (of|for|from|in|at|by|on|to) (the )?\W?| ")
_GIVEN = re.compile(r"[*\"]*( ?[:|=] ?| - | ha[sd] | is )[$€£]?\d")

_Pairs = tuple[tuple[tuple[str, ...], float], ...]  # the ways to say a name, and its figure


class _Mention(NamedTuple):
    """A place in the text that holds one of the expected names or figures."""

    start: int
    end: int
    is_name: bool
    of: frozenset[int]  # the pairs whose name or figure it is


def mixed_up(text: str, pairs: Sequence[tuple[Json, float]], places: int | None = None) -> bool:
    """Whether figures are given to the wrong names. A name is words, an ISO date, or a list of ways to say it.

    An exchange misplaces two different figures. One alone is put down to a turn of phrase, unless it is
    there for a second name that has it too, and its own name is plainly given another number.
    """
    ways = tuple((tuple(name) if isinstance(name, list | tuple) else (name,), figure) for name, figure in pairs)
    return len(ways) > 1 and _mixed_up(text, ways, places)


@lru_cache(maxsize=32)  # a certificate grades the same text after each of its probes
def _mixed_up(text: str, pairs: _Pairs, places: int | None) -> bool:
    text = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c)).casefold()
    mentions = _mentions(text, pairs, places)
    named, figured = ({at for one in mentions if one.is_name == sort for at in one.of} for sort in (True, False))
    placed = {at for figure, owners in _names_by_figure(text, mentions).items() for at in figure.of & owners}
    misplaced = (named & figured) - placed
    borrowed = {at for at in misplaced if any(pairs[at][1] == pairs[other][1] for other in placed)}
    return len({pairs[at][1] for at in misplaced}) > 1 or any(
        one.is_name and one.of <= borrowed and _GIVEN.match(text, one.end) for one in mentions
    )


@lru_cache(maxsize=2_000)
def _pattern(name: str) -> re.Pattern[str]:
    return re.compile(r"(?<![^\W_])" + r"[\W_]{1,9}".join(map(re.escape, words(name))) + r"(?![^\W_])")


def _mentions(text: str, pairs: _Pairs, places: int | None) -> list[_Mention]:
    """The names and figures in the text, in order.

    What lies inside a longer name, such as the 20 of "Route 20", is no mention.
    """
    values = located(text)
    names: dict[tuple[int, int], frozenset[int]] = {}
    for at, (ways, _) in enumerate(pairs):
        for way in ways:
            if ISO_DATE.fullmatch(way):
                spans = [(start, end) for start, end, value in values if value == way]
            else:
                spans = [match.span() for match in _pattern(way).finditer(text) if match[0]]
            names |= {span: names.get(span, frozenset()) | {at} for span in spans}
    found = [_Mention(*span, True, of) for span, of in names.items()]
    for start, end, value in values:
        if isinstance(value, Decimal):  # "fell by 4" states -4
            of = (at for at, (_, it) in enumerate(pairs) if same_number(-abs(value) if it < 0 else value, it, places))
            found.append(_Mention(start, end, False, frozenset(of)))
    kept: list[_Mention] = []
    for one in sorted(found, key=lambda one: (one.start, -one.end, not one.is_name)):
        if one.of and (not kept or one.start >= kept[-1].end):
            kept.append(one)
    return kept


def _names_by_figure(text: str, mentions: list[_Mention]) -> dict[_Mention, frozenset[int]]:
    """For each figure, the pairs whose names it could be read with."""
    owners = dict(_paired_in_order(text, mentions))
    waiting = [one for one in mentions if one not in owners]
    for boundary in _BOUNDARIES:
        passages, waiting = list(_passages(text, waiting, boundary)), []
        for passage in passages:
            if len({one.is_name for one in passage}) == 2:
                owners.update(_paired_by_position(text, passage))
            else:
                waiting += passage
    return {**owners, **{one: one.of for one in waiting if not one.is_name}}  # nothing says whose they are


def _gap(text: str, first: _Mention, second: _Mention) -> str:
    return text[first.end : second.start]


def _in_one_list(text: str, first: _Mention, second: _Mention) -> bool:
    """Whether two names, or two figures, follow each other as items of a list."""
    between = _BETWEEN_NAMES if first.is_name else _BETWEEN_FIGURES
    return (
        first.is_name == second.is_name
        and second.start - first.end < 60
        and bool(between.fullmatch(_gap(text, first, second)))
    )


def _paired_in_order(text: str, mentions: list[_Mention]) -> Iterator[tuple[_Mention, frozenset[int]]]:
    """The figures of lists, each with its names.

    A list of figures beside a list of as many names is read in order. So is a row under a row of names.
    """
    lists = [[one] for one in mentions[:1]]
    for before, one in pairwise(mentions):
        if _in_one_list(text, before, one):
            lists[-1].append(one)
        else:
            lists.append([one])
    earlier: list[_Mention] = []  # the names since the last figure
    for at, listed in enumerate(lists):
        if listed[0].is_name:
            earlier += listed
            continue
        beside = (*lists[max(at - 1, 0) : at], *lists[at + 1 : at + 2])
        if names := [other for other in beside if other[0].is_name and len(other) == len(listed) > 1]:
            yield from ((figure, _union(own)) for figure, *own in zip(listed, *names, strict=True))
        elif 1 < len(listed) <= len(earlier):  # "North leads. South is next. They have 9 and 4."
            yield from zip(listed, repeat(_union(earlier)))
        earlier = []


def _passages(text: str, mentions: list[_Mention], boundary: re.Pattern[str]) -> Iterator[list[_Mention]]:
    """The mentions, in groups that the boundary separates.

    Names in a row may share a figure, so within a sentence they are parted only if each has one on its far side.
    """

    def has_figure(at: int, other: int) -> bool:
        if not 0 <= other < len(mentions) or mentions[other].is_name:
            return False
        return not boundary.search(_gap(text, mentions[min(at, other)], mentions[max(at, other)]))

    passage = mentions[:1]
    for at, (before, one) in enumerate(pairwise(mentions)):
        gap = _gap(text, before, one)
        names = before.is_name and one.is_name and not _SENTENCE.search(gap)
        if boundary.search(gap) and (not names or (has_figure(at, at - 1) and has_figure(at + 1, at + 2))):
            yield passage
            passage = []
        passage.append(one)
    yield passage


def _paired_by_position(text: str, passage: list[_Mention]) -> Iterator[tuple[_Mention, frozenset[int]]]:
    """The figures of a passage, each with the names beside it.

    If a passage opens with a name and closes with a figure, its figures follow their names; and the reverse.
    """
    runs = [list(run) for _, run in groupby(passage, key=lambda one: one.is_name)]
    opens, closes = passage[0].is_name, passage[-1].is_name
    for at, run in enumerate(runs):
        if not run[0].is_name:
            before, after = runs[at - 1] if at else [], runs[at + 1] if at + 1 < len(runs) else []
            owners = _union([*before, *after] if opens == closes else before if opens else after)
            if after and _INTRODUCES.fullmatch(_gap(text, run[-1], after[0])) and text[after[0].end :][:1] != ":":
                owners |= after[0].of  # "20 for the East"
            yield from zip(run, repeat(owners))


def _union(names: Sequence[_Mention]) -> frozenset[int]:
    return frozenset().union(*(name.of for name in names))
