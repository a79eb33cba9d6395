"""Fills in a pattern's template. What needs a table or column that the source lacks is left out."""

import re
from decimal import Decimal
from functools import cache
from typing import Any

from taskloom.authoring.phrasebook import Phrasebook, for_both_splits
from taskloom.authoring.tables.patterns.binding import MISSING, Binding
from taskloom.resources import FIXTURES
from taskloom.spec.patterns import read_pattern
from taskloom.wording.rewording import Role

# The keys under which each item stands or falls by itself.
_SEPARATE = frozenset(
    [
        *("tools", "policy", "goals", "conditions", "causes", "concerns", "described_by"),
        *("require", "effects", "do", "set", "params", "also", "pick"),
    ]
)
_BANKS: dict[str, Role] = dict.fromkeys(("because", "claims", "reply", "why"), "sentence")
_SAYS: dict[str, Role] = {
    "goals": "command",
    "causes": "sentence",
    "conditions": "clause",
    "described_by": "noun phrase",
}
_CONSTANTS = {"true": True, "false": False}


class _Lacking(Exception):
    """The source has nothing for a blank."""


def filled(value: Any, binding: Binding, key: str = "") -> Any:
    """A part of the template for this source, or None if it needs something that the source lacks."""
    try:
        return _fill(value, binding, (key,))
    except _Lacking:
        return None


def _fill(value: Any, binding: Binding, path: tuple[str, ...]) -> Any:
    if isinstance(value, str):
        if MISSING in (text := binding.fill(value)):
            raise _Lacking
        return Decimal(text) if re.fullmatch(r"\d+(\.\d+)?", value) else _CONSTANTS.get(value, text)
    if isinstance(value, list):
        items = [item for _, item in _entries([("", item) for item in value], binding, path)]
        role = _SAYS.get(path[0]) if path[-1] == "say" else _BANKS.get(path[-1])
        return (
            for_both_splits(items, role) if role and not any("|" in re.sub("{{.*?}}", "", t) for t in items) else items
        )
    if "either" in value:
        return _first(value["either"], binding, path)
    if MISSING in binding.fill(value.get("needs", "")) or MISSING not in binding.fill(value.get("unless", MISSING)):
        raise _Lacking
    borrowed = _wording(value["worded"], value.get("without", "^$")) if "worded" in value else {}
    if "asks" in value:
        return _fill({k: v for k, v in value.items() if k != "asks"}, binding, path) | {
            "say": Phrasebook().bank("ask", what=_fill(value["asks"], binding, path))
        }
    own = {key: item for key, item in value.items() if key not in ("needs", "unless", "worded", "without")}
    entries = own | {key: item for key, item in borrowed.items() if key not in own}
    return dict(_entries([(key, item) for key, item in entries.items() if item != "none"], binding, path))


def _first(choices: list[Any], binding: Binding, path: tuple[str, ...]) -> Any:
    for choice in choices:
        try:
            return _fill(choice, binding, path)
        except _Lacking:
            continue
    raise _Lacking


def _entries(entries: list[tuple[str, Any]], binding: Binding, path: tuple[str, ...]) -> list[tuple[str, Any]]:
    found = []
    for key, item in entries:
        try:
            found.append((_fill(key, binding, path), _fill(item, binding, (*path, key))))
        except _Lacking:
            if path[-1] not in _SEPARATE:
                raise
    return found


def _wording(source: str, without: str) -> dict[str, Any]:
    """The phrase banks of a bundled pattern's goal or concern, less the phrases that say what does not hold here."""
    pattern, _, name = source.partition(".")
    spec = _bundled(pattern)
    entry = {**spec["goals"], **spec.get("concerns", {})}[name]
    banks = {
        key: [text for text in entry[key] if not re.search(without, text)] for key in ("say", "why") if key in entry
    }
    return banks | ({"vague": entry["vague"]} if "vague" in entry else {})


@cache
def _bundled(name: str) -> dict[str, Any]:
    path = FIXTURES / "patterns" / f"{name}.yaml"
    return read_pattern(name, path.name, path.read_text(encoding="utf-8")).model.spec
