"""Finds figures that a free text gives to the wrong names.

People put a name before or after its figure, in clauses, lists and tables. So each figure gets every name that it could
be read with, and a text is faulted only for what no reading explains.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise, repeat
from typing import NamedTuple

from taskloom.grading.facts import is_number, mentions_of
from taskloom.jsontypes import Json
from taskloom.wording.mentions import TextMention

_LINKS = "and|but|while|whilst|whereas|versus|vs|then|against|followed by|ahead of|compared|next to"
_SENTENCE = re.compile(r"[;\n]|[.!?]\s")
# Clauses, sentences, paragraphs and the whole text: a figure goes with a name in the smallest one that has any.
_BOUNDARIES = (re.compile(rf"[,;/\n]|[.!?]\s|\b({_LINKS})\b"), _SENTENCE, re.compile(r"\n\s*\n"), re.compile("(?!)"))
_BETWEEN_NAMES = re.compile(r"[^\w.;:!?]*(and\b\W*)?(the )?[\"'*]*")
_BETWEEN_FIGURES = re.compile(r"%?( (?!and\b)[a-z]+)?[^\w.;:!?]*(and\b\W*)?")  # each may have a unit
_INTRODUCES = re.compile(r"%?( (?!ahead|followed|compared|next)[a-z]+)? (of|for|from|in|at|by|on|to) (the )?\W?| ")
_IS_A_NUMBER = re.compile(r"[*\"]* is [$€£]?\d")
GIVEN_A_NUMBER = re.compile(r"[*\".)]*( ?[:|=][ *]*| - | ha[sd] )((?!the |below |above )[a-z]+:? ){0,4}-?[$€£]?\d")

_Pairs = Sequence[tuple[Json, float]]  # a name, and its figure


class _Mention(NamedTuple):
    """A place in the text that holds one of the expected names or figures."""

    start: int
    end: int
    is_name: bool
    of: frozenset[int]  # the pairs whose name or figure it is


def mixed_up(text: str, numbers: Sequence[TextMention], pairs: _Pairs, places: int | None = None) -> bool:
    """Whether figures are given to the wrong names. A name is words, an ISO date, or a list of ways to say it.

    `numbers` are those that the text asserts. An exchange misplaces two different figures. One alone is put down to a
    turn of phrase, unless its own name is plainly given another number.
    """
    mentions = _mentions(text, numbers, pairs, places)
    text = "".join(letter.lower()[0] for letter in text)  # each stays in its place
    named, figured = ({at for one in mentions if one.is_name == sort for at in one.of} for sort in (True, False))
    given = _union([one for one in mentions if one.is_name and GIVEN_A_NUMBER.match(text, one.end)])
    first = next((one.start for one in mentions if one.is_name), 0)
    opening = max(text.rfind(mark, 0, first) for mark in (". ", ":", "\n"))  # "Two stand out." gives nobody a 2
    placed = {
        at
        for figure, owners in _names_by_figure(text, mentions).items()
        for at in figure.of & owners
        if figure.start > opening or at not in given
    }
    misplaced = (named & figured) - placed
    borrowed = {at for at in misplaced if any(pairs[at][1] == pairs[other][1] for other in placed)}
    return (
        len({pairs[at][1] for at in misplaced}) > 1
        or any(one.is_name and one.of <= misplaced and GIVEN_A_NUMBER.match(text, one.end) for one in mentions)
        or any(one.is_name and one.of <= borrowed and _IS_A_NUMBER.match(text, one.end) for one in mentions)
        or _shared_list(text, mentions)
    )


def _shared_list(text: str, mentions: list[_Mention]) -> bool:
    """Whether two names are each given the same list of figures, as in "North: 4, 9; South: 9, 4"."""
    given: dict[frozenset[frozenset[int]], frozenset[int]] = {}
    for names, listed in pairwise(_lists(text, mentions)):
        figures = frozenset(one.of for one in listed if not one.is_name)
        alone = names[0].is_name and len(names) == 1
        if alone and len(figures) > 1 and given.setdefault(figures, names[0].of) != names[0].of:
            return True
    return False


def _mentions(text: str, numbers: Sequence[TextMention], pairs: _Pairs, places: int | None) -> list[_Mention]:
    """The names and figures in the text, in order. A name that lies inside a longer one is no mention."""
    names: dict[tuple[int, int], frozenset[int]] = {}
    for at, (name, _) in enumerate(pairs):
        for span in [(mention.start, mention.end) for mention in mentions_of(text, name)]:
            names[span] = names.get(span, frozenset()) | {at}
    found = [_Mention(*span, True, of) for span, of in names.items()]
    for number in numbers:
        of = (at for at, (_, figure) in enumerate(pairs) if is_number(text, number, figure, places))
        found.append(_Mention(number.start, number.end, False, frozenset(of)))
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


def _lists(text: str, mentions: list[_Mention]) -> list[list[_Mention]]:
    lists = [[one] for one in mentions[:1]]
    for before, one in pairwise(mentions):
        if _in_one_list(text, before, one):
            lists[-1].append(one)
        else:
            lists.append([one])
    return lists


def _paired_in_order(text: str, mentions: list[_Mention]) -> Iterator[tuple[_Mention, frozenset[int]]]:
    """The figures of lists, each with its names.

    A list of figures beside a list of as many names is read in order. So is a row under a row of names.
    """
    lists = _lists(text, mentions)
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
