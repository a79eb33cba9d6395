"""The grammar of a bare value, as a cell or an answer holds it. Text that is anything more is not that value."""

import re
from decimal import Decimal
from itertools import pairwise

from taskloom.caching import cached_if_short
from taskloom.grading import units
from taskloom.splits import words
from taskloom.wording.grammar import WEEKDAYS
from taskloom.wording.mentions import mentions
from taskloom.wording.values import CURRENCIES, WrittenValue, values_in

_LONGEST = 200  # characters
_WRAPPING = " \t\r\n\"'`*_\u201c\u201d"
_DIGITS = re.compile(r"-?\d{1,24}(?:\.\d{1,24})?", re.ASCII)
_SPACED = re.compile(r"(?<![\d.,])\d{1,3}(?: \d{3})+(?!\d)")  # 1 284.50
_CONTINENTAL = re.compile(r"(?<![\d.,])(\d{1,3}(?:[. \u00a0\u202f]\d{3})+|\d+),(\d\d?)(?![\d.,])")  # 1.284,50
_SUBJECT = r"(?:the|your|its|their) [a-z]+(?: [a-z]+){0,4}"
_OPENING = (
    rf"(?:(?:it|that|there|{_SUBJECT})(?: is| are| was| were| will be|['\u2019]s):? |you (?:have|owe|paid) "
    r"|[a-z]+(?: [a-z]+){0,2}: )?"
)
_BEFORE_NUMBER = re.compile(rf"{_OPENING}(?:exactly |about |approx(?:\.|imately) |[~≈] ?|\+|(?:[a-z]{{1,2}})(?=\Z))?")
_AFTER_NUMBER = re.compile(r"(?:[ -]?[a-z]+(?:[ -][a-z]+){0,3})?(?: ?/ ?[a-z]+)?(?:\(s\))?")
_BRACKETED_CURRENCY = re.compile(rf"(?<=\d) \(({'|'.join(map(re.escape, CURRENCIES))})\)\Z", re.IGNORECASE)
_NUMBERED = re.compile(
    r"\b(?:platform|track|gate|terminal|bay|coach|carriage|row|seat|table|room|floor|screen|zone|level|rank|number) "
    r"(?=\d+\Z)",
    re.IGNORECASE,
)
_OUT_OF = re.compile(r"(\d+(?:\.\d+)?)(?: stars)?(?: out of | ?/ ?)(5|10|100)(?: stars)?\Z")
_AROUND_MOMENT = re.compile(
    rf"(?:[ ,()]|(?:on|at|the|t|utc|gmt|z|tues|thurs?)\b\.?"
    rf"|(?:{'|'.join(f'{day[:3]}(?:{day[3:]})?'.lower() for day in WEEKDAYS)})\b\.?"
    r"|\.0+|\+00:?00)*"
)
# A unit may be any noun. These words are not nouns, or they change the number that they stand by.
_NOT_A_UNIT = re.compile(
    r"\b(?:or|and|but|if|unless|not?|never|nor|is|isn|was|than|to|over|under|above|below|less|fewer|more|plus|minus"
    r"|times(?= )|negative|half|halves|halved|double[d]?|twice|squared"
    r"|max|maximum|minimum|least|most|tops|ish|maybe|perhaps|possibly"
    r"|probably|wrong|incorrect|false|guess|unknown|off|short|(?:hundred|thousand|[a-z]+illion|ten)(?:s|ths?)?|[kbex])\b"
)
_OPENS_WRONGLY = re.compile(
    r"\b(?:not?|never|wrong|incorrect|false|half|double|twice|or|maybe|guess|than|before|after)\b"
)
_TRUTH = re.compile(
    r"(?:(?P<yes>yes|y|true|correct)|no|n|false)"
    r"(?:\W+(?P<more>(?:it|that|this|there|they|you|your|the|he|she|we|i)\b.*))?",
    re.DOTALL,
)
_UNSURE = re.compile(r"\?|\b(?:yes|or|but|if|unless|maybe|perhaps|might|know|sure|tell|say|guess|unknown|unclear)\b")
_NEGATIVE = re.compile(r"\b(?:no|not|never|cannot|false)\b|n['\u2019]t\b")
_ECHO = re.compile(r"\w+ (?:is|are|was|were|do|does|did|has|have|can|will)")


def number(text: str, unit: str = "") -> Decimal | None:
    """The number that a text is, if it is one, in a unit that suits."""
    if _DIGITS.fullmatch(text):
        return Decimal(text)
    text = _CONTINENTAL.sub(lambda match: re.sub(r"\D", "", match[1]) + f".{match[2]}", _unwrapped(text))
    text = _SPACED.sub(lambda match: match[0].replace(" ", ""), text)
    text = _BRACKETED_CURRENCY.sub(r" \1", text)
    if unit in ("", "plain"):
        text = _OUT_OF.sub(_without_scale, _NUMBERED.sub("", text))
    found = mentions(text)
    if len(found) != 1 or not found[0].plain or not isinstance(value := found[0].value, Decimal):
        return None
    before, after = text[: found[0].start].lower(), text[found[0].end :].lower()
    if not (_BEFORE_NUMBER.fullmatch(before) and _AFTER_NUMBER.fullmatch(after)):
        return None
    if _OPENS_WRONGLY.search(before) or _NOT_A_UNIT.search(after):
        return None
    return value if units.suits(unit, found[0].unit, *words(after)[:1]) else None


def _without_scale(match: re.Match[str]) -> str:
    """The 4 of "4 out of 5"."""
    return match[1] if Decimal(match[1]) <= int(match[2]) else match[0]


def moment(text: str) -> str:
    """The date, time or both that a text is, in ISO form; or "" if it is none."""
    text = _unwrapped(text)
    found = list(values_in(text))
    parts = {one.kind: str(one.value) for one in found}
    if not found or len(parts) < len(found) or "number" in parts:
        return ""
    edges = [0, *(edge for one in found for edge in (one.start, one.end)), len(text)]
    before, *others = [text[start:end].lower() for start, end in pairwise(edges)][::2]
    opening = re.match(_OPENING, before)
    gaps = [before[opening.end() if opening else 0 :], *others]
    if _OPENS_WRONGLY.search(before) or not all(map(_AROUND_MOMENT.fullmatch, gaps)):
        return ""
    return "T".join(parts[kind] for kind in sorted(parts))


def truth(text: str) -> bool | None:
    """The yes or no that a text is. A clause may follow it, if that does not take it back: "Yes, it is"."""
    if not (match := _TRUTH.fullmatch(_unwrapped(text).lower().rstrip("!"))):
        return None
    yes, more = bool(match["yes"]), match["more"] or ""
    return None if _UNSURE.search(more) or (_NEGATIVE.search(more) if yes else _ECHO.fullmatch(more)) else yes


@cached_if_short(4096)
def standard(text: str) -> str:
    """A text that is just a date, a time or a number in words, in ISO form or digits. Any other text stays as it is."""
    first: WrittenValue | None = next(values_in(text), None) if len(text) < _LONGEST else None
    if first is None or text[: first.start].strip():
        return text
    rest = text[first.end :]
    if first.kind == "number":
        in_words = first.spelled and not first.unit and rest.strip().lower() in ("", *units.MEASURES)
        return f"{first.value}{rest}" if in_words else text
    return text if rest.strip() else str(first.value)


def _unwrapped(text: str) -> str:
    """Without quotes, emphasis and a full stop. The stop of "p.m." is not missed."""
    return (
        ""
        if len(text) > _LONGEST
        else re.sub(r"(?<=[ap])\.m$", "m", text.strip(_WRAPPING).removesuffix(".")).strip(_WRAPPING)
    )
