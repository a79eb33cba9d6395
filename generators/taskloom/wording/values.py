"""Finds the numbers, amounts, dates and times that are written in a text, in one pass."""

import re
from collections.abc import Iterator
from decimal import Decimal
from typing import Literal, NamedTuple

from taskloom.wording.grammar import MONTHS

CURRENCIES = {
    **{symbol: symbol for symbol in "$€£¥₹"},
    **dict.fromkeys(("usd", "cad", "aud", "nzd", "dollar", "dollars"), "$"),
    **dict.fromkeys(("eur", "euro", "euros"), "€"),
    **{"gbp": "£", "jpy": "¥", "yen": "¥", "cny": "¥", "inr": "₹", "rupees": "₹"},
    **{code: code.upper() for code in ("chf", "sek", "nok", "dkk", "pln", "brl", "mxn", "zar")},
}
DASHES = r"\-\u2010-\u2014\u2212\ufe63\uff0d"  # for a character class

_SMALL = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_WORDS = {word: at for at, word in enumerate(f"{_SMALL} seventeen eighteen nineteen".split())}
_WORDS |= {word: 10 * at for at, word in enumerate(_TENS.split(), 2)}
_POWERS = {"hundred": 2, "thousand": 3, "k": 3, "million": 6, "mn": 6, "billion": 9, "bn": 9, "trillion": 12}
_MONTH_NUMBERS = {name[:3].lower(): at for at, name in enumerate(MONTHS, 1)}

_MONTH = "(?:" + "|".join(f"{name[:3]}(?:{name[3:]})?" for name in MONTHS) + r"|Sept)\b(?<!(?-i:may))"
_ORDINAL = r"(?:st|nd|rd|th)?"
_END = r"(?!\w|[.,:]\d| ?%)"
_HALF = r" ?(?P<{}>[ap])(?:\.m\.|\.?m\b)"
_UNDER_100 = rf"(?:(?:{_TENS.replace(' ', '|')})(?:[ -](?:{'|'.join(list(_WORDS)[1:10])}))?|{'|'.join(_WORDS)})\b"
_UNDER_1000 = rf"{_UNDER_100}(?: hundred\b(?:(?: and)? {_UNDER_100})?)?"
_CODES = "|".join(code for code in CURRENCIES if len(code) == 3)
_SIGN = rf"(?:[{DASHES}]|\u2212 |(?:minus|negative) )"
_FORMS = {
    "iso": r"(?P<y1>\d{4})(?P<s1>[-/.])(?P<m1>\d\d?)(?P=s1)(?P<d1>\d\d?)(?!\d)",
    "slashed": r"(?P<first>\d\d?)(?P<s2>[-/.])(?P<second>\d\d?)(?P=s2)(?P<y2>\d{4})(?!\d)",
    "day_first": rf"(?P<d3>\d\d?){_ORDINAL}(?: of |[ -])(?P<m3>{_MONTH})(?:\.?,?[ -](?P<y3>\d{{4}}){_END})?",
    "month_first": rf"(?P<m4>{_MONTH})\.? (?:the )?(?P<d4>\d\d?){_ORDINAL}(?:,? ?(?<!\d)(?P<y4>\d{{4}}))?{_END}",
    "iso_month": rf"(?P<y5>(?:19|20)\d\d)-(?P<m5>0[1-9]|1[0-2]){_END}",
    "month": rf"(?P<m6>{_MONTH})\.? (?P<y6>(?:19|20)\d\d){_END}",
    "clock": rf"(?<![+])(?<!\d:)(?P<h1>\d\d?):(?P<n1>\d\d)(?::00)?(?!:?\d)(?:{_HALF.format('half1')})?",
    "hour": rf"(?P<h2>1[0-2]|0?[1-9])(?:\.(?P<n2>[0-5]\d))?{_HALF.format('half2')}",
    "named_time": r"(?:12 )?(?:noon|midday|midnight)\b",
    # Not the digits of an id (C-10, A10), nor a piece of a longer number.
    "number": rf"(?<![^\W\d]-)(?<!\d,)(?P<sign>(?<![%){DASHES}]){_SIGN})?"
    rf"(?:(?:US)?(?P<currency>[$€£¥₹]|{_CODES}) ?(?P<inner_sign>[{DASHES}])?)?"
    r"(?:(?P<digits>(?:\d{1,3}(?:[,'\u00a0\u2009\u202f]\d{3}){1,7}|\d{1,24})(?:\.\d{1,24})?|(?<!\))\.\d{1,24})"
    rf"(?!\d|[.,]\d)|(?P<words>{_UNDER_1000}(?: thousand\b(?:(?: and)? {_UNDER_1000})?)?))"
    rf"(?:[ -]?(?P<power>{'|'.join(_POWERS)})\b)?"
    rf"(?: ?(?P<unit>%|[$€£¥₹](?! ?\d)|(?:per ?cent|pct|cents?|pence|{'|'.join(filter(str.isalpha, CURRENCIES))})\b))?",
}
# Most words can open no value, and are passed over at a glance.
_OPENINGS = {word[:3].lower() for word in (*_WORDS, *MONTHS, *CURRENCIES, "minus", "negative", "noon", "mid", "us$")}
_VALUE = re.compile(
    rf"(?:(?<!\w)(?<![\w.]\.)|(?<=\dT)|(?<=\.\.\.)|(?<=(?<!\w)_)|(?<=(?<!\w)__))"  # Markdown has _5_ and __5__
    rf"(?=[\d.{DASHES}]|{'|'.join(map(re.escape, sorted(_OPENINGS)))})"
    rf"(?a:{'|'.join(f'(?P<{name}>{form})' for name, form in _FORMS.items())})",  # ASCII, so a dotless i is no i
    re.IGNORECASE,
)
_PRONOUN = re.compile(r"\b(?:the|this|that|no|which|each|any|every|an?|another|other|new|old|right|last)[ -]\Z", re.I)
_NO_COUNT = re.compile(r"-(?:way|off|time)| (?:another|moment|second|more thing)\b", re.IGNORECASE)

ValueKind = Literal["number", "date", "time", "phrase"]


class WrittenValue(NamedTuple):
    """A value, and where it stands in a text.

    A number is a `Decimal` with its sign and scale: "minus 1.5 million" is -1500000, and "57 cents" is 0.57.
    A date is "2026-03-16", or "--03-16" with no year, or "2026-03" with no day. A time is "19:30".
    """

    start: int
    end: int
    kind: ValueKind
    value: Decimal | str
    unit: str = ""  # "%", "cents", or a value of `CURRENCIES`
    spelled: bool = False  # a number in words


def values_in(text: str) -> Iterator[WrittenValue]:
    """Each value, in order. A date such as 01/02/2026 has two readings, and is given as it was written."""
    for match in _VALUE.finditer(text):
        form, (start, end) = match.lastgroup, match.span()
        if form == "number":
            if not _is_pronoun(match):
                yield _number(match)
        elif form in ("clock", "hour", "named_time"):
            yield WrittenValue(start, end, "time", _time(match))
        else:
            yield WrittenValue(start, end, "date", _date(match))


def _is_pronoun(match: re.Match[str]) -> bool:
    text, (start, end) = match.string, match.span()
    return match[0].lower() == "one" and bool(
        _PRONOUN.search(text, max(0, start - 9), start) or _NO_COUNT.match(text, end)
    )


def _number(match: re.Match[str]) -> WrittenValue:
    digits, words, power, unit = match.group("digits", "words", "power", "unit")
    value = Decimal(re.sub(r"[^\d.]", "", digits) if digits else _spelled(words.lower()))
    unit = (match["currency"] or unit or "").lower()
    if power:
        value *= 10 ** _POWERS[power.lower()]
    if (match["unit"] or "").lower() in ("cent", "cents", "pence"):
        value, unit = value.scaleb(-2), "cents"
    elif unit:
        unit = CURRENCIES.get(unit, "%")
    signed = -value if match["sign"] or match["inner_sign"] else value
    return WrittenValue(*match.span(), "number", signed, unit, not digits)


def _spelled(words: str) -> int:
    total = group = 0
    for word in re.split("[ -]", words):
        if word == "thousand":
            total, group = group * 1000, 0
        else:
            group = group * 100 if word == "hundred" else group + _WORDS.get(word, 0)
    return total + group


def _time(match: re.Match[str]) -> str:
    if match["named_time"]:
        return "00:00" if match[0].lower().endswith("night") else "12:00"
    hour, half = int(match["h1"] or match["h2"]), match["half1"] or match["half2"]
    if half and hour <= 12:
        hour = hour % 12 + 12 * (half.lower() == "p")
    return f"{hour:02}:{match['n1'] or match['n2'] or '00'}"


def _date(match: re.Match[str]) -> str:
    if match["slashed"]:
        low, high = sorted(map(int, match.group("first", "second")))
        return f"{match['y2']}-{low:02}-{high:02}" if high > 12 or low == high else match[0]
    year = next(filter(None, match.group("y1", "y3", "y4", "y5", "y6")), "-")
    month = next(filter(None, match.group("m1", "m3", "m4", "m5", "m6")))
    day = next(filter(None, match.group("d1", "d3", "d4")), "")
    number = int(month) if month.isdigit() else _MONTH_NUMBERS[month[:3].lower()]
    return f"{year}-{number:02}" + (day and f"-{int(day):02}")
