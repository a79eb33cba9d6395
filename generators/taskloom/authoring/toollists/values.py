"""A field's type, and a guess at the values that it takes, from its examples, format, bounds and name."""

import json
import re
from collections.abc import Callable
from decimal import Decimal
from typing import Any

from taskloom.authoring.phrasebook import template
from taskloom.authoring.toollists.operations import Schema, choices, examples_of
from taskloom.authoring.toollists.words import ID, is_one_of, vocabulary
from taskloom.rng import Rng
from taskloom.wording.grammar import capital, singular

Spec = dict[str, Any]

PARAM_NAME = re.compile(r"[A-Za-z_][A-Za-z0-9_.-]{0,62}")
_TYPES = {"integer": "int", "int": "int", "number": "decimal", "float": "decimal", "boolean": "bool", "string": "text"}
_FORMATS = {"date": "date", "date-time": "datetime", "time": "time", "email": "text", "uri": "text", "uuid": "text"}
_DEEPEST = 3
_UUID = "#b##e###-#c##-4#f#-a###-##d####e####"
_PAST = re.compile(r"creat|updat|modif|added|joined|since|releas|publish|last_|(?<!schedul)ed(_at|_on|_date)?$")
_MONEY = re.compile(r"(^|_)(price|amount|cost|fee|total|subtotal|balance)$")
_RANGES = {
    "lat(itude)?": (-60, 60),
    "lon(gitude)?|lng": (-170, 170),
    "year": (2015, 2026),
    "id": (1000, 99999),
    "quantity|qty|seats|guests|nights|priority|rating|page": (1, 5),
    "age": (18, 70),
    "ms": (90000, 400000),
}
# By what a field's name ends in, first match first.
_BY_NAME: tuple[tuple[str, Spec], ...] = (
    ("e_?mail(_address)?|cc|to|recipients?", {"slot": "email"}),
    ("user_?name|login|handle|nickname|owner|user|assignee|reviewer", {"slot": "username"}),
    ("((tele)?phone|mobile|fax)(_number)?", {"slot": "phone"}),
    ("url|uri|href|link|website", {"pattern": "https://example.com/page/####"}),
    ("(address|street)(_?line)?_?[0-9]?", {"slot": "street"}),
    ("city|town|location|destination|origin|place", {"slot": "city"}),
    ("(zip|postal|post)_?code|zip", {"pattern": "1####"}),
    ("(company|employer|organi[sz]ation|supplier|vendor|publisher|operator)(_name)?", {"slot": "company"}),
    ("(last|family|sur)_?name", {"slot": "surname"}),
    ("(first|given)_?name", {"slot": "given_name"}),
    ("(author|artist|contact|manager|customer|passenger|guest|patient|holder|full)(_name)?", {"slot": "person"}),
    ("isbn", {"faker": "isbn13"}),
    ("iban", {"faker": "iban"}),
    ("(dir|directory|folder)(_?path)?", {"pattern": "projects/job-####"}),
    ("path|file|file_?name|source", {"pattern": "notes/draft-####.txt"}),
    ("symbol|ticker", {"pattern": "????"}),
    ("branch|head|ref", {"pattern": "feature-####"}),
    ("base", {"pool": ["main", "develop", "release", "staging"], "open": False}),
    ("sha", {"pattern": "#a##f##c##"}),
    ("version|tag_name", {"pattern": "v#.#.##"}),
    ("repo|repository|slug|channel|bucket|org", {"pattern": "project-####"}),
)
# For each list of codes in api_words.yaml: how a field that holds one is named, and described.
_CODES = {
    "countries": (r"(^|_)(country|market)(_code)?$", r"3166|country code"),
    "currencies": (r"(^|_)currency(_code)?$", r"4217|currency code"),
    "locales": (r"(^|_)locale$", r"\blocale\b"),
    "languages": (r"(^|_)(language|lang)(_code)?$", r"\b639\b"),
    "time_zones": (r"(^|_)(time_?zone|tz)$", r"IANA time"),
}
_MESSAGE = re.compile(r"(^|_)(body|content|text|message|comment|reason)s?$")
_DESCRIPTION = re.compile(r"(^|_)(description|note|summary|bio|detail)s?$")
_WORD = re.compile(r"[^\W_][\w .'/-]{0,40}")


class ValueDrafter:
    """Makes the types and value sources of one draft, and collects the pools that they need."""

    def __init__(self, resolve: Callable[[Any], Schema]) -> None:
        self.resolve = resolve
        self.pools: dict[str, str] = {}

    def type_of(self, schema: Schema, depth: int = 0) -> Spec:
        """The spec's type for a JSON Schema."""
        if words := [one for one in choices(schema) if isinstance(one, str) and one.strip() and one.isprintable()]:
            return {"enum": list(dict.fromkeys(words))}
        kind, format = _TYPES.get(str(schema.get("type")), "any"), str(schema.get("format"))
        if schema.get("type") == "array" and depth < _DEEPEST:
            return {"list": self.type_of(self.resolve(schema.get("items")), depth + 1)}
        if (fields := schema.get("properties")) and depth < _DEEPEST and all(map(PARAM_NAME.fullmatch, fields)):
            record, required = {}, required_in(schema)
            for name, one in zip(fields, map(self.resolve, fields.values()), strict=True):
                if not one.get("readOnly"):
                    record[name] = self.type_of(one, depth + 1) | ({} if name in required else {"optional": True})
            return {"record": record} if record else {"type": "any"}
        if kind == "text" and format in _FORMATS:
            return {"type": _FORMATS[format], "format": format}
        return {"type": "any" if format == "binary" else kind} | ({"places": 4} if kind == "decimal" else {})

    def source(self, name: str, noun: str, schema: Schema) -> Spec | None:
        """How a field of a `noun` is drawn; None if a request cannot spell it out. Both names are in snake case."""
        type_ = self.type_of(schema)
        kind = type_.get("type")
        if "enum" in type_:
            return type_
        if "list" in type_:
            item = self.resolve(schema.get("items"))
            found = None if "list" in type_["list"] else self.source(singular(name), noun, item)
            is_single = found is not None and len(found.get("enum") or found.get("pool") or "several") == 1
            return found and found | {"count": [1, 1 if is_single else 2]}
        if kind in ("int", "decimal"):
            return _number(name, schema)
        if kind in ("date", "datetime"):
            return _moment(name, kind)
        if kind == "time":
            return {"type": "time", "between": ["08:00", "18:00"], "step": 15}
        if kind == "bool":
            return {"chance": Decimal("0.5")}
        return self._text(name, noun, schema) if kind == "text" else None

    def _text(self, name: str, noun: str, schema: Schema) -> Spec:
        given = (*examples_of(schema), schema.get("default"))
        examples = list(dict.fromkeys(str(one) for one in given if isinstance(one, str | int) and str(one).strip()))
        format = str(schema.get("format"))
        if re.search(r"(^|_)(date|day)$", name) or any(re.fullmatch(r"\d{4}-\d\d-\d\d", one) for one in examples):
            day = "today - days(random_int(1, 240))" if _PAST.search(name) else "today + days(random_int(1, 60))"
            return {"is": f"text({day})"}
        if codes := _codes(name, str(schema.get("description") or ""), examples):
            return {"pool": codes, "open": False}
        sort = format if format in ("email", "uri", "url") else name
        named = next((spec for ends, spec in _BY_NAME if re.search(f"(^|_)({ends})$", sort)), None)
        if re.search(r"(^|_)(id|uri)s$", name) and examples:  # several, with commas between
            return {"pattern": id_pattern(name, noun, {"example": examples[0].split(",")[0]})}
        if format == "uuid" or (ID.search(name) and not (named and "slot" in named)):
            return {"pattern": id_pattern(name, noun, schema)}
        if named:
            return named
        if name in ("name", "title", "subject", "display_name", f"{noun}_name"):
            return self.titles(noun)
        if _MESSAGE.search(name) or (_DESCRIPTION.search(name) and is_one_of(noun, "work")):
            return self._pool("sentences", "subjects", "news")
        if _DESCRIPTION.search(name) and is_one_of(noun, "collections"):
            return self._pool("descriptions", "uses", "occasions")
        if _DESCRIPTION.search(name):
            return self._pool("notes", "reminders", "times")
        if examples and re.fullmatch(r"(?=.*\d)[\w:.,/+-]{4,64}", examples[0]):
            return {"pattern": id_pattern(name, noun, schema)}
        if name in ("status", "state"):
            examples += vocabulary("states")
        if words := [one for one in dict.fromkeys(examples) if _WORD.fullmatch(one)]:
            return {"pool": words[:20], "open": False}
        return self.titles("")

    def titles(self, noun: str) -> Spec:
        for group, slot in (
            ("people", "person"),
            ("staff", "person"),
            ("others", "person"),
            ("places", "city"),
            ("firms", "company"),
        ):
            if is_one_of(noun, group):
                return {"slot": slot}
        if is_one_of(noun, "work"):
            return self._pool("titles", "chores", "subjects")
        words, file = template("words.yaml"), f"pools/{noun or 'other'}_names.txt"
        pairs = [f"{first} {second}" for first in words["first"] for second in words["second"]]
        self.pools.setdefault(file, _lines(sorted(Rng("titles", noun).sample(pairs, 160))))
        return {"pool": file}

    def _pool(self, name: str, starts: str, ends: str) -> Spec:
        lines = [f"{capital(start)} {end}" for start in vocabulary(starts) for end in vocabulary(ends)]
        self.pools[f"pools/{name}.txt"] = _lines(lines)
        return {"pool": f"pools/{name}.txt"}


def is_meaningless(source: Spec) -> bool:
    """Whether nothing was known of a field, so that its values are only made-up names."""
    return source.get("pool") == "pools/other_names.txt"


def is_prose(source: Spec) -> bool:
    """Whether a source gives free text, which a request puts in quotation marks."""
    return isinstance(source.get("pool"), str) and "count" not in source


def required_in(schema: Schema) -> list[str]:
    return required if isinstance(required := schema.get("required"), list) else []


def default_of(schema: Schema, type_: Spec) -> Any:
    """A schema's default, if it is a plain value that fits the type."""
    default = schema.get("default")
    if "list" in type_:
        fits = isinstance(default, list) and all(default_of({"default": one}, type_["list"]) for one in default)
        return default if fits else None
    if isinstance(default, str) and type_.get("type") in ("int", "decimal", "bool"):
        default = json.loads(default) if re.fullmatch(r"0|[1-9]\d{0,9}|true|false", default) else None
    wanted = {"text": (str,), "int": (int,), "decimal": (int, float, Decimal), "bool": (bool,)}
    if type(default) not in wanted.get(type_.get("type", "text" if "enum" in type_ else ""), ()):
        return None
    if isinstance(default, str):
        return default if default.isprintable() and default in type_.get("enum", [default]) else None
    return default if abs(default or 0) < 10**12 else None


def id_pattern(name: str, noun: str, schema: Schema) -> str:
    """A pattern for ids like an example: its digits and capitals vary, and a prefix such as `INV-` stays."""
    examples = [str(one) for one in examples_of(schema) if re.fullmatch(r"[\w:.,/+-]{1,64}", str(one), re.ASCII)]
    example = min(examples, key=lambda one: not re.search(r"\d", one), default="")
    if (is_number := schema.get("type") in ("integer", "number")) or example.isdigit():
        example = example if example.isdigit() else ""
        return (example[:1].strip("0") or "1") + "#" * min(max(len(example) - 1, 4), 12 if is_number else 20)
    if schema.get("format") == "uuid" or re.fullmatch(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}", example):
        return _UUID
    if not example:
        found = ID.search(name)
        word = ((found and found[1]) or noun or name).split("_")[-1]
        if found and found[2] != "slug":
            return f"{(word[0] + re.sub('[aeiou]', '', word[1:]))[:3].upper()}-#####"
        return f"{'item' if found else 'project' if word.startswith('repo') else word}-####"
    prefix = found[0] if (found := re.match(r"[A-Za-z]+[-_:]|[A-Z]+(?=([a-zX])\1{5})", example)) else ""
    rest = re.sub(r"([A-Za-z])\1{5,}", lambda run: ("0c00e0" * 11)[: len(run[0])], example[len(prefix) :])  # a filler
    rest = re.sub(r"\d", "#", rest)
    pattern = prefix + (re.sub("[A-Z]", "?", rest) if "#" in rest or prefix or rest.isupper() else rest)
    return pattern + "#" * max(4 - pattern.count("#") - pattern.count("?"), 0)


def _codes(name: str, description: str, examples: list[str]) -> list[str]:
    """The standard codes that a field holds, in the case of its example; none if the example is no such code."""
    by_name = [group for group, (named, _) in _CODES.items() if re.search(named, name)]
    by_description = [group for group, (_, told) in _CODES.items() if re.search(told, description, re.IGNORECASE)]
    for codes in map(vocabulary, by_name or by_description[:1]):
        if not examples or len(examples[0]) == len(codes[0]) or "/" in codes[0]:
            lower, dashed = bool(examples) and examples[0].islower(), bool(examples) and examples[0][2:3] == "-"
            codes = [code.lower() if lower else code.replace("_", "-") if dashed else code for code in codes]
            return list(dict.fromkeys([*examples[:5], *codes]))
    return []


def _moment(name: str, kind: str) -> Spec:
    low, high = ("- days(240)", "- days(1)") if _PAST.search(name) else ("+ days(1)", "+ days(60)")
    low, high = ("- days(25000)", "- days(7000)") if re.search("birth|dob", name) else (low, high)
    if kind == "date":
        return {"between": [f"today {low}", f"today {high}"]}
    day = f"today {low} + days(random_int(0, {239 if _PAST.search(name) else 59}))"
    return {"is": f"at({day}, '08:00') + minutes(30 * random_int(0, 20))"}  # by day, unlike `between`


def _number(name: str, schema: Schema) -> Spec:
    if numbers := [one for one in choices(schema) if type(one) is int and abs(one) < 10**12]:
        return {"among": str(numbers)}
    examples = [int(one) for one in examples_of(schema) if type(one) in (int, float, Decimal) and 3 <= one < 10**11]
    usual = (
        (max(min(examples) // 2, 1), max(examples) * 2) if examples else (5, 200) if _MONEY.search(name) else (1, 20)
    )
    low, high = next((ends for words, ends in _RANGES.items() if re.search(f"(^|_)({words})$", name)), usual)
    least, most = _bound(schema, "minimum", 1), _bound(schema, "maximum", -1)
    if most is None:
        start = Decimal(low) if least is None else max(least, Decimal(low))
        return {"between": [start, start + high - low]}
    start = least if least is not None else Decimal(low) if low < most else min(Decimal(0), most - 1)
    ends = sorted([start, min(most, start + high - low)])
    narrow = schema.get("type") == "number" and ends[1] - ends[0] <= 2
    return {"between": ends, "type": "decimal"} if narrow else {"between": [int(end) for end in ends]}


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


def _lines(lines: list[str]) -> str:
    return "\n".join(["# Made-up values. Replace them with ones that suit, one a line.", *lines, ""])
