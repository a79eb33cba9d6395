"""Remembers recent comparisons. The probes of a task, like its rollouts, mostly leave the same texts and tables."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar

Expected = TypeVar("Expected")
Found = TypeVar("Found")
Result = TypeVar("Result")

_MOST = 128
_LONGEST = 50_000  # characters of what was found


def recalled(compare: Callable[[Expected, Found], Result]) -> Callable[[Expected, Found], Result]:
    """For a pure function of a frozen expectation and of plain data. Equality would not do: it takes true for 1."""
    known: dict[tuple[int, str], tuple[Expected, Result]] = {}  # holding the expectation keeps its id from reuse

    @wraps(compare)
    def recall(expected: Expected, found: Found) -> Result:
        key = (id(expected), repr(found))
        if (entry := known.get(key)) is None:
            entry = (expected, compare(expected, found))
            if len(known) >= _MOST:
                known.clear()
            if len(key[1]) <= _LONGEST:
                known[key] = entry
        return entry[1]

    return recall
