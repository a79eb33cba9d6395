"""A parameter's type, and a guess at the values that people give it. A source's own examples are not copied."""

import re
from collections.abc import Callable
from decimal import Decimal
from typing import Any

from taskloom.authoring.phrasebook import template
from taskloom.authoring.tables.texts import by_name, titles, vocabulary
from taskloom.authoring.toollists.operations import Schema
from taskloom.wording.grammar import singular

Spec = dict[str, Any]

_TYPES = {"integer": "int", "int": "int", "number": "decimal", "float": "decimal", "boolean": "bool"}
_FORMATS = {"date": "date", "date-time": "datetime", "time": "time"}
_DEEPEST = 3
_NAME = re.compile(r"[A-Za-z][A-Za-z0-9_]{0,62}")
_DATES = {"between": ["today", "today + days(60)"]}
_BY_TYPE: dict[str, Spec] = {
    "bool": {"chance": Decimal("0.5")},
    "date": _DATES,
    "datetime": {"between": ["now", "now + days(30)"], "step": 30},
    "time": {"type": "time", "between": ["08:00", "18:00"], "step": 15},
}
_TEXTS: tuple[tuple[str, Spec], ...] = (
    (r"(^|_)(date|day)$", _DATES),
    (r"(^|_)(location|destination|origin|place)$", {"slot": "city"}),
    (r"(^|_)(to|cc|recipients?)$", {"slot": "email"}),
    (r"(^|_)(owner|user|assignee)$", {"slot": "username"}),
    (r"(^|_)(dir|directory|folder)(_?path)?$", {"pattern": "projects/job-####"}),
    (r"(path|file|file_?name|source)$", {"pattern": "notes/draft-####.txt"}),
    (r"(^|_)(symbol|ticker)$", {"pattern": "????"}),
    (r"(^|_)(repo|repository|branch|slug|channel|bucket)$", {"pattern": "project-###"}),
)
_SENTENCE = re.compile(r"(^|_)(body|content|text|message|description|comment|note|reason|summary)s?$")
_RANGES = {"lat(itude)?": (-60, 60), "lon(gitude)?|lng": (-170, 170), "year": (2015, 2026), "id|number": (1000, 99999)}


def type_of(schema: Schema, resolve: Callable[[Any], Schema], depth: int = 0) -> Spec:
    """The spec's type for a JSON Schema."""
    kind, enum = str(schema.get("type")), schema.get("enum", [schema["const"]] if "const" in schema else None)
    if isinstance(enum, list) and (words := [one for one in enum if isinstance(one, str) and one.strip()]):
        return {"enum": list(dict.fromkeys(words))}
    if kind == "array" and depth < _DEEPEST:
        return {"list": type_of(resolve(schema.get("items")), resolve, depth + 1)}
    fields = schema.get("properties") or {}
    if fields and depth < _DEEPEST and all(map(_NAME.fullmatch, fields)):
        return {"record": {name: type_of(resolve(node), resolve, depth + 1) for name, node in fields.items()}}
    if kind == "string":
        return {"type": _FORMATS.get(str(schema.get("format")), "any" if schema.get("format") == "binary" else "text")}
    return {"type": _TYPES.get(kind, "any")} | ({"places": 4} if _TYPES.get(kind) == "decimal" else {})


def value_of(name: str, thing: str, schema: Schema, type_: Spec, files: dict[str, str]) -> Spec | None:
    """How a parameter's value is drawn.

    `name` is in snake case, and `thing` is what the tool is about. None if a request cannot spell it out.
    """
    kind = type_.get("type")
    if "enum" in type_:
        return dict(type_)
    if "list" in type_:
        item = value_of(singular(name), thing, {}, type_["list"], files) if "list" not in type_["list"] else None
        return item and {key: value for key, value in item.items() if key not in ("prose", "quoted")} | {
            "count": [1, 2]
        }
    if kind in ("int", "decimal"):
        return _number(name, schema)
    if kind == "text":
        return _text(name, thing, str(schema.get("format")), files)
    return _BY_TYPE.get(str(kind))


def _number(name: str, schema: Schema) -> Spec:
    if numbers := [one for one in schema.get("enum") or () if type(one) is int and abs(one) < 10**12]:
        return {"among": str(numbers)}

    low, high = next((ends for words, ends in _RANGES.items() if re.search(f"(^|_)({words})$", name)), (1, 50))
    least, most = _bound(schema, "minimum", 1), _bound(schema, "maximum", -1)
    if most is None:
        start = Decimal(low) if least is None else max(least, Decimal(low))
        return {"between": [start, start + high - low]}
    start = least if least is not None else Decimal(low) if low < most else min(Decimal(0), most - 1)
    ends = sorted([start, min(most, start + high - low)])
    narrow = schema.get("type") == "number" and ends[1] - ends[0] <= 2
    return {"between": ends} | ({"type": "decimal"} if narrow else {})


def _bound(schema: Schema, key: str, inwards: int) -> Decimal | None:
    """A schema's inclusive minimum or maximum.

    OpenAPI 3.0 marks an exclusive bound with a flag, and JSON Schema gives it a key of its own.
    """
    exclusive = schema.get(f"exclusive{key.capitalize()}", False)
    value = schema.get(key) if isinstance(exclusive, bool) else exclusive
    if not isinstance(value, int | float | Decimal) or not -(10**9) < value < 10**9:
        return None
    step = Decimal("0.01" if schema.get("type") == "number" else 1)
    return round(Decimal(str(value)), 2) + (0 if exclusive is False else inwards * step)


def _text(name: str, thing: str, format: str, files: dict[str, str]) -> Spec:
    if format == "uuid":
        return {"faker": "uuid4"}
    if format in ("email", "uri", "url") or re.search("(url|uri|link)$", name):
        return {"slot": "email"} if format == "email" else {"pattern": "https://example.com/page/####"}
    found = re.search(r"(?:^|(\w+)_)(id|key|code|number|sku|ref|token|password)$", name)
    if found and not by_name(name) and not (found[2] == "code" and vocabulary(found[1] or "")):
        return {"pattern": f"{(found[1] or thing or 'id')[:3].upper()}-#####"}
    spec = next((spec for pattern, spec in _TEXTS if re.search(pattern, name)), None)
    if spec := spec or next((spec for _, spec in by_name(name)), None):
        return spec
    if words := vocabulary(name.removesuffix("_code")):
        return {"pool": words, "open": False}
    if _SENTENCE.search(name):
        words = template("words.yaml")
        lines = (f"{start} {end}\n" for start in words["subjects"] for end in words["news"])
        files["pools/sentences.txt"] = "".join(["# Made-up sentences. Replace them with ones that suit.\n", *lines])
        return {"pool": "pools/sentences.txt", "prose": True, "quoted": True}
    files["pools/names.txt"] = titles("names", 200)
    return {"pool": "pools/names.txt", "prose": True, "quoted": True}
