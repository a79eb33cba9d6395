"""Turns a source's names into names that a spec, its expressions and its phrases can all use."""

import keyword
import re
from collections.abc import Collection

from taskloom.splits import words

# What expressions, lookups, goals and templates mean something else by.
_RESERVED = frozenset(
    [
        "actor",
        "every",
        "expect",
        "index",
        "item",
        "loop",
        "none",
        "now",
        "page",
        "query",
        "range",
        "row",
        "self",
        "today",
        "true",
        "false",
        "value",
    ]
)
_LONGEST = 36


def snake(name: str, fallback: str) -> str:
    """A name in snake case. `SupportRepID` and `Support rep-id` both give support_rep_id."""
    spaced = re.sub(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})", " ", name.replace("#", " no "))
    parts = [part for part in words(spaced) if part.isascii() and part not in ("you", "your", "yours")]
    text = "_".join(parts)[:_LONGEST].rstrip("_")
    return text if text[:1].isalpha() else f"{fallback}_{text}".rstrip("_")


def spoken(name: str) -> str:
    return name.replace("_", " ").strip()


def is_reserved(name: str) -> bool:
    return keyword.iskeyword(name) or name in _RESERVED


def free(name: str, taken: Collection[str]) -> str:
    """The name, or the nearest to it that is neither reserved nor taken."""
    name += "_" * is_reserved(name)
    return next(one for one in (name, *(f"{name}_{n}" for n in range(2, len(taken) + 3))) if one not in taken)
