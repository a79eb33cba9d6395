"""Moves a write's plain arguments into one nested argument, as APIs with a request body have them."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from taskloom.spec.modelbase import as_list

_FEWEST = 2  # arguments that are worth a record


def nest_arguments(data: dict[str, Any], outer: str) -> None:
    """Nests the required arguments that no rule tests, in each tool that has enough and that only goals call."""
    others = str([data.get("concerns"), [rule.get("otherwise") for rule in data.get("policy", {}).values()]])
    for app in data["apps"].values():
        for name, tool in app.get("tools", {}).items():
            if tool.get("effects") and app.get("run_by") != "customer" and not _mentions(others, name):
                fields = dict(_nestable(name, tool, data))
                if len(fields) >= _FEWEST:
                    _nest_calls(data, name, {field: tool["params"][field] for field in fields}, outer)
                    _nest_parameters(tool, fields, outer)


def _mentions(text: str, name: str) -> bool:
    return bool(re.search(rf"\b{name}\b", text))


def _nestable(name: str, tool: Mapping[str, Any], data: Mapping[str, Any]) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each parameter that can be nested, with its type. Amounts of money stay in sight of whoever confirms them."""
    rules = [rule for rule in data.get("policy", {}).values() if _mentions(str(rule.get("tool")), name)]
    if any("first" in rule for rule in rules):  # that read takes the same arguments
        return
    tested = str([(rule.get("allow"), rule.get("examples")) for rule in rules])
    for field, param in tool["params"].items():
        drawn_by = str([value for key, value in param.items() if key != "description"])
        alone = not any(_mentions(drawn_by, other) for other in tool["params"])
        plain = param.keys().isdisjoint(("optional", "default", "count"))
        if alone and plain and not _mentions(tested, field) and (type_ := _type_of(param)):
            yield field, type_


def _type_of(param: Mapping[str, Any]) -> dict[str, Any] | None:
    if "enum" in param:
        return {"enum": list(param["enum"])}
    if "type" in param:
        return {"type": param["type"]} if param["type"] in ("text", "int", "bool", "date", "time") else None
    if "slot" in param:
        return {"type": "text"}
    bounds = param.get("between", [None])
    if all(isinstance(bound, int) for bound in bounds):
        return {"type": "int"}
    return {"type": "date"} if all(str(bound).startswith("today") for bound in bounds) else None


def _nest_calls(data: Mapping[str, Any], tool: str, params: Mapping[str, Any], outer: str) -> None:
    for goal in data.get("goals", {}).values():
        for call in (one for one in (goal, *goal.get("steps", ())) if one.get("call") == tool):
            args, parts = dict(call.get("args", {})), []
            for field, param in params.items():
                if field not in args and field not in goal.get("pick", ()) and field != call.get("as"):
                    source = {key: value for key, value in param.items() if key != "description"}
                    goal["pick"] = {**goal.get("pick", {}), field: source}
                code = args.pop(field, field)
                parts.append(f"'{field}': {code!r}" if code in param.get("enum", ()) else f"'{field}': {code}")
            call["args"] = args | {outer: "{" + ", ".join(parts) + "}"}


def _nest_parameters(tool: dict[str, Any], fields: Mapping[str, Any], outer: str) -> None:
    params = tool["params"]
    notes = [f"{field}: {note}" for field in fields if (note := params[field].get("description"))]
    nested = {"record": dict(fields)} | ({"description": " ".join(notes)} if notes else {})
    tool["params"] = {name: param for name, param in params.items() if name not in fields} | {outer: nested}
    guards = as_list(tool.pop("require", []))
    tool["effects"] = [
        {"let": {field: f"{outer}.{field}" for field in fields}},
        *({"require": guard["that"], "error": guard["error"]} for guard in guards),
        *tool["effects"],
    ]
