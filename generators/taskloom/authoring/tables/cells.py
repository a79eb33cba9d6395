"""Works out a column's type and values from its cells. One notation must fit the whole column."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, time, timedelta
from decimal import Decimal
from typing import Any

from taskloom.authoring.sources import RawColumn
from taskloom.spec.numbers import CURRENCY, parse_number
from taskloom.wording.grammar import MONTHS

_EMPTY = frozenset(["", "null", "n/a", "#n/a", "\\n", "-", "–", "—", "nan", "inf", "-inf"])
_ERROR = re.compile(r"#[A-Z/0]+[!?]")  # a spreadsheet's
_WIDE = re.compile(r"[\uff01-\uff5e\uffe0-\uffe6]|[^\S ]")  # full-width forms and odd spaces, but not the ² of m²
_DATE_NAME = re.compile(r"date|datum|day$|(_on|_at|ed|due)$", re.IGNORECASE)
_DAY_ZERO = datetime(1899, 12, 30)  # of a spreadsheet's serial dates
_TRUTH = dict.fromkeys(("true", "t", "yes", "y", "wahr"), True) | dict.fromkeys(
    ("false", "f", "no", "n", "falsch"), False
)
_DECLARED = (
    ("unknown", r"\[\]|blob|bytea|binary|json|xml|geo|point|polygon|vector|interval|range|image"),
    ("bool", "bool|^bit$"),
    ("datetime", "timestamp|datetime"),
    ("date", "date"),
    ("time", "^time"),
    ("int", "int|serial"),
    ("decimal", "num|dec|real|floa|doub|money"),
    ("text", "char|text|clob|string|uuid|enum|^$"),
)
_CLOCK = r"(\d{1,2}):(\d\d)(?::\d\d(?:[.,]\d+)?)? ?([ap]m)?(?: ?(?:z|utc|[+-]\d\d(?::?\d\d)?))?"
_MOMENT = re.compile(rf"(\w+)[-/. ]+(\w+)[-/., ]+(\d{{1,4}})(?:[t, ]+{_CLOCK})?")
_MONTHS = {name.lower()[:length]: at for at, name in enumerate(MONTHS, 1) for length in (3, 9)}


@dataclass(frozen=True)
class TypedColumn:
    """A column's cells as values of one type."""

    kind: str  # text, int, decimal, bool, date, datetime, time or unknown
    values: Sequence[Any]  # None where a cell is empty
    currency: str = ""
    ambiguity: str = ""  # another reading fits too


def typed(column: RawColumn, *, code: bool) -> TypedColumn:
    """A column's cells, read as the one type that fits them all.

    `code` says that digits are not a number here, as in a postcode.
    """
    declared = next((kind for kind, pattern in _DECLARED if re.search(pattern, column.declared)), "")
    cells = [_tidied(cell or "") for cell in column.cells]
    texts = list(dict.fromkeys(cell for cell in cells if cell))
    if declared == "unknown" or (texts and all(text[0] + text[-1] in ("{}", "[]") for text in texts)):
        return TypedColumn("unknown", cells)
    if code or column.options:
        return TypedColumn("text", cells)
    if not texts:
        return TypedColumn(declared or "unknown", cells)

    def read(parse: Callable[[str], Any]) -> list[Any] | None:
        found: dict[str | None, Any] = {}
        for text in texts:
            if (value := parse(text)) is None:
                return None
            found[text] = value
        return [found.get(cell) for cell in cells]

    truth = _TRUTH | ({"1": True, "0": False} if declared == "bool" else {})
    if values := read(lambda text: truth.get(text.lower())):
        return TypedColumn("bool", values)
    point, comma = read(lambda text: _number(text, ".")), read(lambda text: _number(text, ","))
    if point and comma and column.decimal_mark:
        point, comma = (point, None) if column.decimal_mark == "." else (None, comma)
    if point and not column.declared and _DATE_NAME.search(column.name) and _are_serials(point):
        days = [number and _DAY_ZERO + timedelta(days=int(number)) for number in point]
        return TypedColumn("date", days, ambiguity="numbers were read as a spreadsheet's serial dates")
    if numbers := point or comma:
        mark = CURRENCY.search(texts[0])
        ambiguity = point and comma and point != comma and not column.declared
        whole = all(number == int(number) for number in numbers if number) and declared != "decimal"
        return TypedColumn(
            "int" if whole else "decimal",
            numbers,
            mark[0] if mark else "",
            "a point was read as the decimal mark and a comma as thousands, but either could be the other"
            * bool(ambiguity),
        )
    day_first, month_first = read(lambda text: _moment(text, True)), read(lambda text: _moment(text, False))
    if moments := day_first or month_first:
        unsure = day_first and month_first and day_first != month_first
        kind = "date" if all(moment.time() == time() for moment in moments if moment) else "datetime"
        return TypedColumn(
            kind, moments, ambiguity="dates were read with the day first, but the month could be" * bool(unsure)
        )
    if times := read(_time):
        return TypedColumn("time", times)
    worded = {text for text in texts if re.search(r"[^\W\d]", CURRENCY.sub("", text))}
    if not column.declared and 0 < len(worded) <= max(len(texts) // 50, len(texts) > 4):
        rest = typed(replace(column, cells=[None if cell in worded else cell for cell in cells]), code=code)
        if rest.kind != "text":
            return replace(rest, ambiguity="a few cells hold words, and were read as empty")
    return TypedColumn("text", cells)


def _tidied(cell: str) -> str | None:
    text = _WIDE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), cell).strip()
    return None if text.lower() in _EMPTY or _ERROR.fullmatch(text) else text


def _are_serials(numbers: Sequence[Decimal | None]) -> bool:
    """Whether the numbers could be a spreadsheet's serial dates, from 1995 to 2036."""
    return all(35_000 < number < 50_000 and number == int(number) for number in numbers if number is not None)


def _number(text: str, mark: str) -> Decimal | None:
    number = parse_number(text, mark)
    return number if number is not None and abs(number) < 10**13 else None


def _time(text: str) -> time | None:
    match = re.fullmatch(_CLOCK, text.lower())
    return _clock(*match.groups()) if match else None


def _clock(hour: str, minute: str, half: str | None) -> time | None:
    hours = int(hour) % 12 + 12 * (half == "pm") if half else int(hour)
    return time(hours, int(minute)) if hours < 24 and int(minute) < 60 else None


def _moment(text: str, day_first: bool) -> datetime | None:
    match = _MOMENT.fullmatch(text.lower())
    if not match:
        return None
    first, second, third = match.groups()[:3]
    if len(first) == 4 and first.isdigit():
        year, month, day = first, second, third
    elif first in _MONTHS or not (day_first or second in _MONTHS or "." in text[:6]):
        year, month, day = third, first, second
    else:
        year, month, day = third, second, first
    clock = _clock(*match.groups()[3:]) if match[4] else time()
    try:
        century = 0 if len(year) == 4 else 1900 if int(year) > 50 else 2000
        found = datetime(century + int(year), _MONTHS.get(month) or int(month), int(day))
    except ValueError:
        return None
    return datetime.combine(found, clock) if clock is not None and len(year) in (2, 4) else None
