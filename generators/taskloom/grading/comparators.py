"""The comparators, one function each. Each says whether a value that was found meets an `Expect`."""

import posixpath
import re
from collections.abc import Callable
from decimal import Decimal
from typing import TYPE_CHECKING

from taskloom.caching import cached_if_short
from taskloom.grading import bare, facts, prose, units
from taskloom.jsontypes import Json, as_array
from taskloom.splits import normalise

if TYPE_CHECKING:
    from taskloom.grading.expect import Expect

_SEPARATOR = re.compile(r"[,;\n]")
_SEPARATOR_OR_AND = re.compile(r"[,;\n&]|(?<![^\s,])and\s", re.IGNORECASE)
_WITH_BRACKETS = re.compile(r"([^()]+)\(([^()]+)\)\.?")
_ADDRESS = re.compile(r"(?<![\w.+-])[\w.+-]+@[\w-]+(?:\.[\w-]+)+")


def anything(expect: "Expect", found: Json) -> bool:
    return True


def equal(expect: "Expect", found: Json) -> bool:
    """The same JSON value. True is not 1, and empty text will do for nothing."""
    if found == expect.value:
        return (type(found) is bool) == (type(expect.value) is bool)
    return expect.value is None and found == ""


def same_text(expect: "Expect", found: Json) -> bool:
    """The same words, whatever their case and punctuation, and however a unit, a date or a time is written."""
    return equal(expect, found) or (found is not None and _plain(found) == _plain(expect.value))


def one_of(expect: "Expect", found: Json) -> bool:
    """Any of the listed values, compared as `same_text` does. Another of them may follow it: "Bo Li (C-10)"."""
    options = as_array(expect.value)
    both = _WITH_BRACKETS.fullmatch(found) if isinstance(found, str) else None
    if both and all(_plain(one.strip()) in map(_plain, options) for one in both.groups()):
        return True
    return found is not None and ((type(found) is str and found in options) or _plain(found) in map(_plain, options))


def same_number(expect: "Expect", found: Json) -> bool:
    """The same after rounding to `places`, if there are any. It may come as text, with a unit."""
    if equal(expect, found):
        return True
    if isinstance(found, str):
        number = bare.number(found, expect.unit)
    else:
        number = Decimal(str(found)) if type(found) in (int, float) else None
    return number is not None and facts.same_number(number, expect.value, expect.places)


def same_moment(expect: "Expect", found: Json) -> bool:
    """The same date, time or both, in any form that has one reading. The year may be left out."""
    if found is None or equal(expect, found):
        return equal(expect, found)
    wanted, moment = str(expect.value)[: len("YYYY-MM-DDTHH:MM")], bare.moment(str(found))
    if len(wanted) == len("YYYY-MM-DD"):
        moment = moment.removesuffix("T00:00")  # how a spreadsheet stores a date
    return moment in (wanted, f"-{wanted[4:]}")


def same_truth(expect: "Expect", found: Json) -> bool:
    """True or yes; false or no."""
    return bare.truth(str(found)) is expect.value


def same_items(expect: "Expect", found: Json) -> bool:
    """The same items in any order. As text, they are separated by commas, semicolons, lines or "and".

    A list may also have any of the `mentionable` items.
    """
    wanted = as_array(expect.value)
    if isinstance(found, str):
        if not wanted:
            return normalise(found) in ("", "none")
        # An item may itself hold a separator, so both sides are split alike.
        return _items(found, _SEPARATOR) == sorted(map(_plain, wanted)) or _items(found, _SEPARATOR_OR_AND) == _items(
            "\n".join(map(_written, wanted)), _SEPARATOR_OR_AND
        )
    if not isinstance(found, list | tuple):
        return False
    if expect.mentionable:
        found = [item for item in found if _plain(item) not in map(_plain, expect.mentionable)]
    return found == wanted or sorted(map(_plain, found)) == sorted(map(_plain, wanted))


def has_paths(expect: "Expect", found: Json) -> bool:
    """A list of paths that has each of these. An absolute one may have any folder for the workspace."""
    paths = [posixpath.normpath(str(path).strip()) for path in found] if isinstance(found, list | tuple) else []
    return all(
        any(path == wanted or (path.startswith("/") and path.endswith(f"/{wanted}")) for path in paths)
        for wanted in as_array(expect.value)
    )


def states_facts(expect: "Expect", found: Json) -> bool:
    """Free text that asserts each value, offers no other in its place, and keeps off the other candidates."""
    return not prose.fault(expect, "" if found is None else str(found))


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
    "paths": has_paths,
    "facts": states_facts,
}


def _items(text: str, separator: re.Pattern[str]) -> list[str]:
    return sorted(_plain(item) for item in separator.split(text) if item.strip())


def _written(value: Json) -> str:
    return value if isinstance(value, str) else _plain(value)


def _plain(value: Json) -> str:
    """A value as text, without what does not count: case, punctuation, the order of fields, zeros after the point."""
    if isinstance(value, dict):
        return str(sorted((name, _plain(item)) for name, item in value.items()))
    if isinstance(value, float):
        value = int(value) if value.is_integer() else value
    return comparable(str(value))


@cached_if_short(4096)
def comparable(text: str) -> str:
    """A text in a form that is the same for all the ways to write it."""
    text = bare.standard(text)
    if re.fullmatch(r"\s*-?\d{1,15}(\.\d{1,15})?\s*", text) and not re.match(r"\s*0\d", text):
        return f"{Decimal(text).normalize():f}"
    marks = "".join(re.findall(r"(?<=\w)[+#-]+(?=\s|$)", text))  # B+ and B-, C# and C
    marks += "".join(f" {one.strip('_.')}" for one in _ADDRESS.findall(text.casefold()))  # a.b@ is not a_b@
    relation = "".join(re.findall(r"^\s*(!=|[≠¬≤≥]|<(?!.*>)|>)", text))
    return (relation + units.spelled_out(normalise(text)) + marks) or text.strip()
