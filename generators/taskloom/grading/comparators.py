"""The comparators, one function each. Each says whether a value that was found meets an `Expect`."""

import re
from collections.abc import Callable
from decimal import Decimal
from typing import TYPE_CHECKING

from taskloom.caching import cached_if_short
from taskloom.grading import facts
from taskloom.grading.attribution import mixed_up
from taskloom.jsontypes import Json, as_array
from taskloom.splits import normalise

if TYPE_CHECKING:
    from taskloom.grading.expect import Expect

_YES_NO = {"yes": True, "true": True, "no": False, "false": False}


def anything(expect: "Expect", found: Json) -> bool:
    return True


def equal(expect: "Expect", found: Json) -> bool:
    """The same JSON value. True is not 1, and empty text will do for nothing."""
    if found == expect.value:
        return (type(found) is bool) == (type(expect.value) is bool)
    return expect.value is None and found == ""


def same_text(expect: "Expect", found: Json) -> bool:
    """The same words, whatever their case and punctuation."""
    return equal(expect, found) or (found is not None and _plain(found) == _plain(expect.value))


def one_of(expect: "Expect", found: Json) -> bool:
    """Any of the listed values, compared as `same_text` does."""
    options = as_array(expect.value)
    return found is not None and ((type(found) is str and found in options) or _plain(found) in map(_plain, options))


def same_number(expect: "Expect", found: Json) -> bool:
    """The same after rounding to `places`, if there are any. It may come as text, with a unit."""
    if equal(expect, found):
        return True
    if isinstance(found, str):
        numbers = facts.numbers_in(found)
    else:
        numbers = [Decimal(str(found))] if type(found) in (int, float) else []
    return len(numbers) == 1 and facts.same_number(numbers[0], expect.value, expect.places)


def same_moment(expect: "Expect", found: Json) -> bool:
    """The same date, time or both, in any form that has one reading."""
    if found is None or equal(expect, found):
        return equal(expect, found)
    dates, times = facts.dates_in(str(found)), facts.times_in(str(found))
    if len(str(expect.value)) == len("YYYY-MM-DD") and times == ["00:00"]:  # how a spreadsheet stores a date
        times = []
    return "T".join([*dates, *times]) == str(expect.value)[: len("YYYY-MM-DDTHH:MM")]


def same_truth(expect: "Expect", found: Json) -> bool:
    """True or yes; false or no."""
    return _YES_NO.get(_plain(found)) is expect.value


def same_items(expect: "Expect", found: Json) -> bool:
    """The same items in any order. As text, they are separated by commas, semicolons or lines."""
    items = [item for item in re.split(r"[,;\n]", found) if item.strip()] if isinstance(found, str) else found
    if not isinstance(items, list | tuple):
        return False
    return items == expect.value or sorted(map(_plain, items)) == sorted(map(_plain, as_array(expect.value)))


def states_facts(expect: "Expect", found: Json) -> bool:
    """Free text that states each value and at most `tolerate` `forbidden` ones, and mixes up none of the `pairs`."""
    text = "" if found is None else str(found)
    return (
        all(facts.states(text, fact, expect.places) for fact in as_array(expect.value))
        and sum(facts.states(text, fact, expect.places) for fact in expect.forbidden) <= expect.tolerate
        and not mixed_up(text, expect.pairs, expect.places)
    )


# By the name that stored tasks know each by.
COMPARATORS: dict[str, Callable[["Expect", Json], bool]] = {
    "any": anything,
    "equal": equal,
    "text": same_text,
    "one_of": one_of,
    "number": same_number,
    "moment": same_moment,
    "bool": same_truth,
    "set": same_items,
    "facts": states_facts,
}


def _plain(value: Json) -> str:
    """A value as text, without what does not count: case, punctuation, the order of fields, zeros after the point."""
    if isinstance(value, dict):
        return str(sorted((name, _plain(item)) for name, item in value.items()))
    if isinstance(value, float):
        value = int(value) if value.is_integer() else value
    return _plain_text(str(value))


@cached_if_short(4096)
def _plain_text(text: str) -> str:
    if re.fullmatch(r"\s*-?\d{1,15}(\.\d{1,15})?\s*", text) and not re.match(r"\s*0\d", text):
        return f"{Decimal(text).normalize():f}"
    marks = "".join(re.findall(r"(?<=\w)[+#-]+(?=\s|$)", text))  # B+ and B-, C# and C
    return (normalise(text) + marks) or text.strip()
