"""How one writer puts dates, times and amounts. Every form has one reading, and a date always has its year."""

import re
from collections.abc import Mapping
from datetime import date, datetime, time
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from taskloom.wording import grammar
from taskloom.wording.jinja import Template

DateForm = Literal[
    "day_first", "ordinal", "short", "month_first", "short_month_first", "month_ordinal", "weekday", "iso"
]
AmountForm = Literal["symbol", "words", "cents"]

_CURRENCY_WORDS = {"$": "dollar", "€": "euro", "£": "pound"}
_PREPOSITIONS = (
    "on|from|for|after|since|by|before|to|until|of|at|than|under|over|below|above|with|off|towards|in|into|onto"
)


class ValueStyle(NamedTuple):
    """The forms that a writer keeps to throughout a message."""

    dates: DateForm = "day_first"
    twelve_hours: bool = False
    amounts: AmountForm = "symbol"

    def text(self, value: Any, alone: bool = False) -> str:
        """`alone` says that it does not qualify a noun, as it does in "the $40 charge". Longer forms then fit."""
        if isinstance(value, datetime):
            return f"{self.text(value.date(), alone)} at {self.text(value.time())}"
        if isinstance(value, date):
            return self._date(value, alone)
        if isinstance(value, time) and self.twelve_hours and value.hour % 12:  # people differ on "12 am"
            return f"{value.hour % 12}{f':{value.minute:02}' * bool(value.minute)} {'pm' if value.hour > 12 else 'am'}"
        if isinstance(value, grammar.Amount) and value >= 1 and value % 1 == 0 and value.currency in _CURRENCY_WORDS:
            if self.amounts == "words" and alone:
                return f"{value:,.0f} {grammar.plural(_CURRENCY_WORDS[value.currency], int(value))}"
            return grammar.spoken(value) + ".00" * (self.amounts == "cents")
        return grammar.spoken(value)

    def _date(self, day: date, alone: bool) -> str:
        month, nth = grammar.MONTHS[day.month - 1], grammar.ordinal(day.day)
        match self.dates:
            case "ordinal":
                return f"the {nth} of {month} {day.year}" if alone else f"{nth} {month} {day.year}"
            case "short":
                return f"{day.day} {month[:3]} {day.year}"
            case "month_first":
                return f"{month} {day.day}, {day.year}"
            case "short_month_first":
                return f"{month[:3]} {day.day}, {day.year}"
            case "month_ordinal":
                return f"{month} {nth}, {day.year}"
            case "weekday" if alone:
                return f"{grammar.WEEKDAYS[day.weekday()]} {grammar.spoken(day)}"
            case "iso":
                return day.isoformat()
        return grammar.spoken(day)

    def render(self, template: Template, values: Mapping[str, Any]) -> str:
        """An "a" before a blank agrees with its value. A value that goes through a filter is left to the filter."""
        styled: dict[str, str] = {}
        for name, alone, has_article in _bare_blanks(template.source if template.plain else ""):
            if has_article or isinstance(values[name], date | time | grammar.Amount):
                styled[name] = self.text(values[name], alone)
            if has_article and grammar.article(styled[name]).startswith("an "):
                template = Template(re.sub(rf"\b([Aa]) (?=\{{\{{ *{name}\b)", r"\1n ", template.source))
        return template.render({**values, **styled} if styled else values)


@lru_cache(maxsize=4096)
def _bare_blanks(source: str) -> tuple[tuple[str, bool, bool], ...]:
    """The blanks that occur once and with no filter: the name, whether it stands alone, and whether after "a"."""
    found = []
    for blank in re.finditer(r"\{\{ *(\w+) *\}\}", source):
        if len(re.findall(rf"\{{\{{ *{blank[1]}\b", source)) == 1:
            follows = re.search(rf"\b(?:{_PREPOSITIONS}) $", source[: blank.start()])
            ends = re.match(rf"$|[,.?!;)]| (?:{_PREPOSITIONS}|and|or|onwards)\b", source[blank.end() :])
            found.append((blank[1], bool(follows and ends), f" {source[: blank.start()]}".endswith(" a ")))
    return tuple(found)
