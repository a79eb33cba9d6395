"""What a check expects of one value. Both the expected value and the one found are JSON."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Annotated, Any, overload

from pydantic import AfterValidator

from taskloom.grading.comparators import COMPARATORS
from taskloom.grading.facts import is_words, states
from taskloom.grading.units import unit_of
from taskloom.jsontypes import Json, JsonObject, as_array
from taskloom.spec.types import Type, encode


def _known(how: str) -> str:
    if how not in COMPARATORS:
        raise ValueError(f'there is no comparator "{how}"')
    return how


@dataclass(frozen=True, slots=True)
class Expect:
    """An expected value, and the comparator that it is held to."""

    how: Annotated[str, AfterValidator(_known)]  # a name in `COMPARATORS`
    value: Json = None
    places: int | None = None  # to which numbers are rounded
    forbidden: tuple[Json, ...] = ()  # for free text: the other candidates,
    tolerate: int = 0  # how many of them may slip in as an everyday word or a bare figure,
    pairs: tuple[tuple[Json, float], ...] = ()  # and the names and figures that belong together
    unit: str = ""  # of its numbers, as `unit_of` gives it; by default, any will do
    mentionable: tuple[str, ...] = ()  # items that a list may have too; other candidates that a text may only mention,
    headings: tuple[str, ...] = ()  # and headings whose words say nothing of the figure after them: "Days over"
    rises: tuple[Json, ...] = ()  # for free text: the figures that are changes upward

    @classmethod
    def of(cls, type_: Type, value: Any, called: str = "", means: str = "") -> "Expect":
        """The usual comparator for a value of this type. A number's name and definition tell its unit."""
        kind, data = type_.kind, encode(value)
        if data is None or kind in ("ref", "record", "any"):
            return cls("equal", data)
        if type_.numeric:
            return cls("number", data, None if kind == "int" else type_.places, unit=unit_of(type_, called, means))
        if kind == "text":
            return cls("text", data)
        return cls("set" if kind == "list" else "bool" if kind == "bool" else "moment", data)

    def matches(self, found: Json) -> bool:
        return COMPARATORS[self.how](self, found)

    def __str__(self) -> str:
        if self.how == "facts":
            others = ", and not the other candidates" if self.forbidden else ""
            others += ", each figure with its own name" if self.pairs else ""
            return f"text that states {', '.join(map(shown, as_array(self.value)))}{others}"
        if self.how == "one_of":
            return " or ".join(dict.fromkeys(map(shown, as_array(self.value))))
        return "anything" if self.how == "any" else shown(self.value)


def renamed(expected: Mapping[str, Expect], keys: Mapping[str, str]) -> Mapping[str, Expect]:
    """The expected values, with the attempt's keys for created rows in place of the solution's."""
    if not keys:
        return expected
    return {
        name: expect if (value := rename(expect.value, keys)) == expect.value else replace(expect, value=value)
        for name, expect in expected.items()
    }


def mismatches(
    expected: Mapping[str, Expect], found: Mapping[str, Any], read: Callable[[str], str | None] = lambda path: None
) -> list[str]:
    """The names whose values are not as expected. `read` gives the text of an attached file, if it can."""
    wrong = []
    for name, expect in expected.items():
        value = found[name]
        if not expect.matches(value if type(value) is str else encode(value)):
            wrong.append(name)
    if found.get("attachments") and "attachments" not in expected and _is_personal(expected.get("body")):
        texts = map(read, found["attachments"])
        if any(text is None or states(text, list(expected["body"].forbidden)) for text in texts):
            wrong.append("attachments")
    return wrong


def _is_personal(body: Expect | None) -> bool:
    """Whether an email gives one row's figures and must not tell of others. Older records leave its files unchecked."""
    if body is None or not body.forbidden:
        return False
    return not any(is_words(fact) or isinstance(fact, list | tuple) for fact in as_array(body.value))


def shown(value: Json) -> str:
    """A JSON value as a verdict shows it."""
    if isinstance(value, str):
        return f'"{value}"' if len(value) < 200 else f'"{value[:200]}..."'
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(shown, value))}]"
    return "nothing" if value is None else str(value).lower() if isinstance(value, bool) else str(value)


@overload
def rename(value: JsonObject, keys: Mapping[str, str]) -> JsonObject: ...
@overload
def rename(value: Json, keys: Mapping[str, str]) -> Json: ...
def rename(value: Json, keys: Mapping[str, str]) -> Json:
    """The value with each of these keys replaced.

    An id is also replaced inside text. A key with no digit, such as a folder's name, may be just a word there, and so
    may a part of a path.
    """
    if isinstance(value, str):
        if value in keys or not any(map(value.__contains__, keys)):
            return keys.get(value, value)
        ids = "|".join(re.escape(key) for key in keys if any(map(str.isdigit, key)))
        return re.sub(rf"(?<![\w/])({ids})(?![\w/])", lambda match: keys[match[0]], value) if ids else value
    if value is None or isinstance(value, (int, float)):
        return value
    if isinstance(value, (list, tuple)):
        return [rename(item, keys) for item in value]
    return {name: rename(item, keys) for name, item in value.items()} if isinstance(value, Mapping) else value
