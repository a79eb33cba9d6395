"""The units that a number may be written with, and which of them would change its meaning."""

import re

from taskloom.spec.types import Type
from taskloom.splits import words
from taskloom.wording.values import CURRENCIES

_SHORT_FORMS = {
    "second": "sec secs s",
    "minute": "min mins",
    "hour": "hr hrs h",
    "day": "",
    "week": "wk wks",
    "month": "mo mos",
    "year": "yr yrs",
    "milligram": "mg",
    "gram": "g",
    "kilogram": "kg kgs kilo kilos",
    "pound": "lb lbs",
    "ounce": "oz",
    "millilitre": "ml milliliter milliliters",
    "litre": "l liter liters",
    "centimetre": "cm centimeter centimeters",
    "metre": "meter meters",
    "kilometre": "km kms kilometer kilometers",
    "mile": "mi",
}
MEASURES = {form: unit for unit, short in _SHORT_FORMS.items() for form in (unit, f"{unit}s", *short.split())}
_MEASURED = re.compile(rf"\b(\d+) ?({'|'.join(MEASURES)})\b")
_PERCENT = re.compile(r"per ?cent|%", re.IGNORECASE)
_PERHAPS_PERCENT = re.compile(
    r"rate|ratio|share|margin|discount|return|yield|growth|change|cover|interest|tax|score|grade|mark|attendance"
    r"|occupancy|load|utili[sz]|progress|proportion|weight|accuracy|pct|apr\b",
    re.IGNORECASE,
)


def unit_of(type_: Type, called: str, means: str = "") -> str:
    """A number's unit: "money", "%", a measure such as "minute", "plain" for any other, or "" if it cannot be told."""
    if type_.kind == "money":
        return "money"
    if _PERCENT.search(f"{called} {means}"):  # which may be a count of those above some percentage, and so on
        return "%" if _PERCENT.search(called) else ""
    if not called or _PERHAPS_PERCENT.search(called):
        return ""
    named = {MEASURES[word] for word in words(called) if word in MEASURES and word == f"{MEASURES[word]}s"}
    return named.pop() if len(named) == 1 and not re.search(r"\d", called) else "plain"


def suits(wanted: str, sign: str, word: str = "") -> bool:
    """Whether a number in the `wanted` unit may have this sign ("%" or a currency), and this word after it."""
    measure = MEASURES.get(word.lower(), "")
    if not wanted:
        return True
    if sign == "%":
        return wanted == "%"
    if sign in CURRENCIES.values() or (wanted == "money" and measure == "pound"):
        return wanted in ("money", "plain")
    return not measure or wanted in ("plain", measure)


def spelled_out(text: str) -> str:
    """Normalised text with one name for each unit that follows a number, so that "11 mins" is "11 minute"."""
    return _MEASURED.sub(lambda match: f"{match[1]} {MEASURES[match[2]]}", text)
