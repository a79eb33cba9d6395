"""Renames things throughout a spec's data, so that it means what it meant."""

import re
from collections.abc import Callable, Mapping
from typing import Any

# Text in single quotes, unless it is an f-string; or else a name that is no attribute and no function.
_IN_CODE = re.compile(r"""(?<![\w'])'[^']*'|(?<![\w.])[A-Za-z_]\w*\b(?!\()""")
_BLANK = re.compile(r"\{\{.*?\}\}|\{%.*?%\}")
_NAME = re.compile(r"[A-Za-z_]\w*")
_SENTENCES = (
    "say",
    "because",
    "claims",
    "reply",
    "description",
    "error",
    "procedure",
    "called",
    "cues",
    "text",
    "report",
)
_NO_VARIABLES = ("described_by", "enum", "words", "pool", "pattern", "slot", "ref", "type", "insert", "use", "record")
_KEYED_BY_VARIABLE = ("params", "pick", "args", "let", "with")
_WITH_VARIABLES = ("functions", "blocks", "policy", "goals", "conditions", "causes")
LOOKUPS = ("get", "find", "list", "search")


def mapped(data: Any, change: Callable[[str], str]) -> Any:
    """The data with every key and text changed."""
    if isinstance(data, dict):
        return {change(key): mapped(value, change) for key, value in data.items()}
    if isinstance(data, list):
        return [mapped(item, change) for item in data]
    return change(data) if isinstance(data, str) else data


def with_names(data: dict[str, Any], names: Mapping[str, str]) -> dict[str, Any]:
    """Renames wherever a name stands. Each has an underscore, so none is a word of a sentence."""

    def renamed(text: str) -> str:
        return _NAME.sub(lambda name: names.get(name[0], name[0]), text) if "_" in text else text

    return dict(mapped(data, renamed))


def with_tool_names(data: dict[str, Any], names: Mapping[str, str]) -> dict[str, Any]:
    """Renames tools. An expression calls `rentals.quote` as `rentals_quote`. A goal or rule of the same name stays."""

    def renamed(text: str) -> str:
        def one(name: re.Match[str]) -> str:
            new = names.get(name[0], name[0])
            return re.sub(r"\W", "_", new) if text.startswith("(", name.end()) else new

        return _NAME.sub(one, text) if "_" in text else text

    def walk(value: Any, key: str) -> Any:
        if isinstance(value, dict):
            return {names.get(k, k) if key == "tools" else k: walk(item, k) for k, item in value.items()}
        if isinstance(value, list):
            return [walk(item, key) for item in value]
        is_reference = key in ("call", "do", "tool", "first") or key in _SENTENCES or "(" in str(value)
        return renamed(value) if isinstance(value, str) and is_reference else value

    return dict(walk(data, ""))


def rename_variables(data: dict[str, Any], names: Mapping[str, str]) -> None:
    """Renames parameters and variables, and leaves the columns of the same names as they are."""
    for section in _WITH_VARIABLES:
        data[section] = {name: _variables(entry, "", names) for name, entry in data.get(section, {}).items()}
    for app in data["apps"].values():
        for name, tool in app.get("tools", {}).items():
            if tool.keys().isdisjoint(LOOKUPS):
                app["tools"][name] = _variables(tool, "", names)
    for concern in data.get("concerns", {}).values():
        if act := concern.get("act"):
            act["args"] = {names.get(name, name): code for name, code in act.get("args", {}).items()}


def in_code(code: str, names: Mapping[str, str]) -> str:
    return _IN_CODE.sub(lambda name: names.get(name[0], name[0]), code)


def _variables(value: Any, key: str, names: Mapping[str, str]) -> Any:
    if key == "examples":
        return [{names.get(name, name): one for name, one in example.items()} for example in value]
    if key in _NO_VARIABLES:
        return value
    if isinstance(value, list):
        return [_variables(item, key, names) for item in value]
    if isinstance(value, dict):
        if key in _KEYED_BY_VARIABLE:
            return {names.get(name, name): _variables(item, "", names) for name, item in value.items()}
        return {name: _variables(item, "" if key in ("set", "cases") else name, names) for name, item in value.items()}
    if not isinstance(value, str):
        return value
    return _BLANK.sub(lambda blank: in_code(blank[0], names), value) if key in _SENTENCES else in_code(value, names)
