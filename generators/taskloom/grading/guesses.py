"""Finds a free text that offers several values for one figure, with no "or" to show it."""

import re
from collections.abc import Callable, Iterator, Sequence
from decimal import Decimal

from taskloom.splits import words
from taskloom.wording.mentions import TextMention, is_limit

_REACH = 120  # characters before a value that may say what it is
_FILLERS = frozenset(  # words that do not make a value that of something else
    words(
        "a also and as at be had has is it of that the then was well actually again alternatively correction could else"
        " guess make maybe might or otherwise perhaps possibly rather sorry"
    )
)
_NEXT_WORD = re.compile(r" (?!and\b|or\b)([^\W\d_]+)")
_SCOPE = re.compile(r"(?: [a-z]+)? \(?(?:in|on|for|at|from|per|during|last|this|a)(?: [\w-]{1,20}){1,3}")  # "in 2025"
_LAST_CLAUSE = re.compile(r"(?s:(.*))(?:[,;:\n]|[.!?]\s)")
_LAST_SENTENCE = re.compile(r"(?s:(.*))(?:[.!?]\s|[\n:](?=.*[^\W\d_]))")
_COLUMNS = re.compile(r"[|\t()]|\A:|\S {2,}|\A {2,}|\A,\Z| [-\u2013\u2014] ")  # as between the cells of a row
_FIGURE = r"[-$€£]{0,2}\d[\d.,]{0,20}%?"
_BARE_LIST = re.compile(
    rf"^[^|\n]*?(?P<piped>(?<![\d.,]){_FIGURE}(?: ?\| ?{_FIGURE})+)(?=[^|\n]*$)"  # in a table, words have cells too
    rf"|(?P<bracketed>{_FIGURE} \({_FIGURE}(?: {_FIGURE})+\))",
    re.MULTILINE,
)
_LIST_MARK = re.compile(r"[.)] +[^\d\s]")
_RANKED_ROW = re.compile(r"^[ |*#(]*(\d\d?)[ \t|*:)\-\u2013\u2014]+(?=[^\W\d_].*\d)", re.MULTILINE)
_ARROW = re.compile(r" ?(?:\u2192|-{1,2}>) ?\**[-$€£]?\d")


def is_list_mark(text: str, one: TextMention) -> bool:
    """Whether a number only numbers an item of a list."""
    opens_line = text[max(0, one.start - 8) : one.start].rstrip(" #*(")[-1:] in ("", "\n")
    return opens_line and one.end - one.start < 3 and bool(_LIST_MARK.match(text, one.end))


def ranks(text: str) -> set[int]:
    """Where the numbers of a table's rows start: 1, 2 and so on, each before the words and figures of its line."""
    rows = list(_RANKED_ROW.finditer(text))
    counts_up = [int(row[1]) for row in rows] == list(range(1, len(rows) + 1))
    return {row.start(1) for row in rows} if counts_up and len(rows) > 1 else set()


def spare_values(text: str, values: Sequence[TextMention], is_wanted: Callable[[TextMention], bool]) -> int:
    """How many different values a text has besides the wanted ones and the numbers of its list items."""
    return len({one.value for one in values if not is_wanted(one) and not is_list_mark(text, one)})


def bare_list(text: str, numbers: Sequence[TextMention], is_wanted: Callable[[TextMention], bool]) -> str:
    """A list of figures with no word to tell the wanted one from two or more others: "3|4|5" or "4 (5, 6)".

    Years, and the parts of a sum, are no guesses.
    """
    for match in _BARE_LIST.finditer(text) if "|" in text or "(" in text else ():
        start, end = match.span(match.lastgroup or 0)
        listed = [one for one in numbers if start < one.end <= end and not _is_year(text, one)]
        others = [Decimal(one.value) for one in listed if not is_wanted(one)]
        has_heading = match["piped"] and "|" in text[:start]
        if len(others) > 1 and not has_heading and any(is_wanted(one) and one.value != sum(others) for one in listed):
            return text[start:end]
    return ""


def rival(
    text: str, values: Sequence[TextMention], names: Sequence[TextMention], is_wanted: Callable[[TextMention], bool]
) -> TextMention | None:
    """An unwanted value that is put in just the same words as a wanted one.

    So are the 10 of "North: 10, 14", and of "North sold 10. North sold 14", but not that of "North: 14 (target 10)".
    """
    offered = [one for one in values if one.plain and not is_list_mark(text, one) and not _is_scale(text, one)]
    offered = [one for one in offered if is_wanted(one) or not _is_background(text, one)]
    described = list(_described(text, offered, names))
    wanted = {description for one, description in described if is_wanted(one)}
    return next((one for one, description in described if description in wanted and not is_wanted(one)), None)


def _described(
    text: str, values: Sequence[TextMention], names: Sequence[TextMention]
) -> Iterator[tuple[TextMention, tuple[object, ...]]]:
    """Each value with what the text says it is: its passage, the last name, and the words before and after it."""
    passage, name, end, column = 0, "", 0, 0
    label: tuple[str, ...] = ()
    after_name, name_starts = False, {one.start for one in names}
    for one in sorted([*values, *names], key=lambda one: (one.start, -one.end)):
        if one.start < end:
            continue
        gap, end = text[max(end, one.start - _REACH) : one.start], one.end
        is_name = one.kind == "phrase" or one.start in name_starts
        if is_name or not after_name:
            earlier = (_LAST_CLAUSE if is_name else _LAST_SENTENCE).match(gap)
            passage += bool(earlier and _meaningful(earlier[1]))  # such as a heading over another list
            own = _meaningful(gap[earlier.end() if earlier else 0 :])
            label = own if own or is_name else label
            column = 0 if own or is_name or "\n" in gap else column + bool(_COLUMNS.search(gap))
        else:
            label += _meaningful(gap)
        if after_name := is_name:
            name = str(one.value)
            continue
        following = _NEXT_WORD.match(text, one.end)
        word = following[1].lower() if following and following.start(1) not in name_starts else ""
        end += bool(word) + len(word)
        scope = _SCOPE.match(text, one.end)
        after = scope[0].lower() if scope else word
        yield one, (passage, name, label, column, after, one.kind, one.unit == "%", _is_year(text, one))


def _meaningful(text: str) -> tuple[str, ...]:
    return tuple(word for word in words(text) if word not in _FILLERS and not word.isdigit())


def _is_scale(text: str, one: TextMention) -> bool:
    """Whether it is the 5 of "4.5/5"."""
    return one.value in (5, 10, 100) and _follows_slash(text, one)


def _is_background(text: str, one: TextMention) -> bool:
    """Whether it is what a figure is out of, or what it was before: the 2000 of "1284 / 2000" or "2000 -> 1284"."""
    return (_follows_slash(text, one) and is_limit(text, one)) or bool(_ARROW.match(text, one.end))


def _follows_slash(text: str, one: TextMention) -> bool:
    return text[max(0, one.start - 2) : one.start].rstrip().endswith("/")


def _is_year(text: str, one: TextMention) -> bool:
    in_range = isinstance(one.value, Decimal) and one.end - one.start == 4 and 1990 <= one.value <= 2100
    return in_range and not _follows_slash(text, one)
