"""Writes YAML as a person would: short things on one line, and comments beside guesses. PyYAML writes no comments."""

import json
import re
import textwrap
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

_WIDTH = 120
_PLAIN = re.compile(r"[A-Za-z][^:#{}\[\],?]*(?<! )")
_PLAIN_IN_BLOCK = re.compile(r"[A-Za-z][^:#]*(?<! )")
_WORDS = ("true", "false", "null", "yes", "no", "on", "off", "y", "n")


@dataclass(frozen=True)
class Guess:
    """A value with a note for whoever reviews the draft."""

    value: Any
    note: str


class Block(dict[str, Any]):
    """A mapping that has a line for each key, however short."""


def comment(text: str) -> str:
    lines = (" ".join("".join(c if c.isprintable() else " " for c in line).split()) for line in text.split("\n"))
    return "".join(f"# {part}".rstrip() + "\n" for line in lines for part in textwrap.wrap(line, _WIDTH - 2) or [""])


def dump(data: Mapping[str, Any]) -> str:
    return "\n".join(_mapping(data, "")) + "\n"


def _mapping(data: Mapping[str, Any], indent: str) -> Iterator[str]:
    apart = False
    for key, value in data.items():
        lines = list(_entry(f"{indent}{_scalar(key)}:", value, indent))
        if len(indent) <= 2 and (apart or (len(lines) > 3 and key != next(iter(data)))):
            yield ""
        apart = len(lines) > 3
        yield from lines


def _entry(head: str, value: Any, indent: str) -> Iterator[str]:
    note = ""
    if isinstance(value, Guess):
        value, note = value.value, "  " + comment(f"review: {value.note}".replace("\n", " ")).split("\n")[0]
    line = _flow(value) if isinstance(value, dict | list) else _scalar(value, _PLAIN_IN_BLOCK)
    if line is not None and (len(head) + len(line) < _WIDTH or not isinstance(value, dict | list)):
        yield f"{head} {line}{note}"
    elif isinstance(value, list):
        yield head + note
        for item in value:
            yield from _entry(f"{indent}  -", item, indent + "  ")
    elif head.endswith("-"):
        first, *rest = _mapping(value, indent + "  ")
        yield from (f"{head} {first.lstrip()}{note}", *rest)
    else:
        yield from (head + note, *_mapping(value, indent + "  "))


def _flow(value: Any) -> str | None:
    """A value in flow style, on one line; None if it needs lines of its own."""
    if isinstance(value, Guess | Block):
        return None
    if not isinstance(value, dict | list):
        return _scalar(value)
    items = [_flow(item) for item in (value.values() if isinstance(value, dict) else value)]
    if None in items:
        return None
    if isinstance(value, list):
        return f"[{', '.join(map(str, items))}]"
    return "{" + ", ".join(f"{_scalar(key)}: {item}" for key, item in zip(value, items, strict=True)) + "}"


def _scalar(value: Any, plain: re.Pattern[str] = _PLAIN) -> str:
    if isinstance(value, Decimal):
        return f"{value.normalize():f}"
    if not isinstance(value, str):
        return json.dumps(value)
    text = value if value.isprintable() else "".join(c if c.isprintable() else " " for c in value)
    if plain.fullmatch(text) and text.lower() not in _WORDS:
        return text
    return f"'{text}'" if '"' in text and "'" not in text else json.dumps(text, ensure_ascii=False)
