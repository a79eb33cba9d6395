"""The comparators. Both the expected value and the one found are JSON."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Any, Literal

from taskloom.caching import cached_if_short
from taskloom.grading import facts
from taskloom.grading.attribution import mixed_up
from taskloom.grading.recall import recalled
from taskloom.spec.types import Json, Type, encode
from taskloom.splits import normalise

_YES_NO = {"yes": True, "true": True, "no": False, "false": False}


@dataclass(frozen=True, slots=True)
class Expect:
    """
    equal: the same JSON value. text: the same words, whatever their case and punctuation.
    number: the same after rounding to `places`, if given; it may come as text, with a unit.
    moment: the same date, time or both, in any form with one reading. bool: true or yes, false or no.
    set: the same items in any order; as text, separated by commas. one_of: any of the values, as text.
    facts: free text that states each of the values, and at most `tolerate` of the `forbidden` ones, and that
    does not mix up the names and figures in `pairs`.
    any: whatever is there.
    """

    how: Literal["equal", "text", "number", "moment", "bool", "set", "one_of", "facts", "any"]
    value: Json = None
    places: int | None = None
    forbidden: tuple[Json, ...] = ()
    tolerate: int = 0
    pairs: tuple[tuple[Json, float], ...] = ()

    @classmethod
    def of(cls, type_: Type, value: Any) -> "Expect":
        """The usual comparator for a value of this type."""
        kind, data = type_.kind, encode(value)
        if data is None or kind in ("ref", "record", "any"):
            return cls("equal", data)
        if type_.numeric:
            return cls("number", data, None if kind == "int" else type_.places)
        if kind == "text":
            return cls("text", data)
        return cls("set" if kind == "list" else "bool" if kind == "bool" else "moment", data)

    def matches(self, found: Json) -> bool:
        how, value = self.how, self.value
        if how == "facts":
            return _stated(self, "" if found is None else str(found))
        if how == "any" or (found == value and (type(found) is bool) == (type(value) is bool)):
            return True
        if how == "one_of" and type(found) is str and found in value:
            return True
        if how == "equal" or found is None:
            return value is None and found == ""
        if how == "number":
            numbers = facts.numbers_in(found) if isinstance(found, str) else []
            numbers = [Decimal(str(found))] if type(found) in (int, float) else numbers
            return len(numbers) == 1 and facts.same_number(numbers[0], value, self.places)
        if how == "set":
            items = [item for item in re.split(r"[,;\n]", found) if item.strip()] if isinstance(found, str) else found
            return isinstance(items, list | tuple) and sorted(map(_plain, items)) == sorted(map(_plain, value))
        if how == "moment":
            clock = facts.times_in(str(found))
            midnight = len(value) == 10 and clock == ["00:00"]  # how a spreadsheet stores a date
            return "T".join([*facts.dates_in(str(found)), *([] if midnight else clock)]) == str(value)[:16]
        if how == "bool":
            return _YES_NO.get(_plain(found)) is value
        return _plain(found) in map(_plain, value if how == "one_of" else [value])

    def __str__(self) -> str:
        if self.how == "facts":
            others = ", and not the other candidates" if self.forbidden else ""
            others += ", each figure with its own name" if self.pairs else ""
            return f"text that states {', '.join(map(shown, self.value))}{others}"
        if self.how == "one_of":
            return " or ".join(dict.fromkeys(map(shown, self.value)))
        return "anything" if self.how == "any" else shown(self.value)


@recalled
def _stated(expect: Expect, text: str) -> bool:
    extra = sum(facts.states(text, fact, expect.places) for fact in expect.forbidden)
    stated = extra <= expect.tolerate and all(facts.states(text, fact, expect.places) for fact in expect.value)
    return stated and not mixed_up(text, expect.pairs, expect.places)


def renamed(expected: Mapping[str, Expect], keys: Mapping[str, str]) -> Mapping[str, Expect]:
    """With the attempt's keys for created rows in place of the solution's."""
    if not keys:
        return expected
    return {
        name: expect if (value := rename(expect.value, keys)) == expect.value else replace(expect, value=value)
        for name, expect in expected.items()
    }


def mismatches(expected: Mapping[str, Expect], found: Mapping[str, Any]) -> list[str]:
    """The names whose values are not as expected."""
    wrong = []
    for name, expect in expected.items():
        value = found[name]
        if not expect.matches(value if type(value) is str else encode(value)):
            wrong.append(name)
    return wrong


def shown(value: Json) -> str:
    """A JSON value in a verdict."""
    if isinstance(value, str):
        return f'"{value}"' if len(value) < 200 else f'"{value[:200]}..."'
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(shown, value))}]"
    return "nothing" if value is None else str(value).lower() if isinstance(value, bool) else str(value)


def rename(value: Json, keys: Mapping[str, str]) -> Json:
    """The value with each of these keys replaced, also inside text."""
    if isinstance(value, str):
        if value in keys or not any(map(value.__contains__, keys)):
            return keys.get(value, value)
        return re.sub(rf"\b({'|'.join(map(re.escape, keys))})\b", lambda match: keys[match[0]], value)
    if value is None or isinstance(value, (int, float)):
        return value
    if isinstance(value, (list, tuple)):
        return [rename(item, keys) for item in value]
    return {name: rename(item, keys) for name, item in value.items()} if isinstance(value, Mapping) else value


def _plain(value: Json) -> str:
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
