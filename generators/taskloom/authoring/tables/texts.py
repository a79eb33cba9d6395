"""How a text column is drawn. Only values that many rows share, and that name nobody, are taken from the source."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import Any

from taskloom.authoring.phrasebook import blank, template
from taskloom.authoring.tables.entities import Entity, Field
from taskloom.authoring.tables.people import is_company, is_person
from taskloom.rng import Rng

SECRET = re.compile(
    r"passw|pwd|secret|token|salt|hash|ssn|social_sec|passport|national_id|tax_id|card_n|credit_card|cvv|api_key"
    r"|(^|_)(pin|ip)(_|$)"
)
# By a column's name, first match first: its role, and how it is drawn.
_BY_NAME: tuple[tuple[str, str, dict[str, Any]], ...] = (
    (r"e_?mail(_address)?$", "contact", {"slot": "email"}),
    (r"(^|_)(user_?name|login|handle|nickname)$", "text", {"slot": "username"}),
    (r"(phone|mobile|fax|(^|_)tel)(_no|_number)?$", "contact", {"slot": "phone"}),
    (r"(url|website|homepage|home_page|link|path)$", "text", {"pattern": "https://example.com/??####"}),
    (r"(address|street|addr)(_?line)?_?\d?$|^line_?1", "contact", {"slot": "street"}),
    (r"(^|_)(city|town|hometown|birthplace)$", "place", {"slot": "city"}),
    (r"(zip|postal|post)_?code$|(^|_)zip$", "code", {"pattern": "#####"}),
    (r"(^|_)(ext|extension)$", "code", {"pattern": "####"}),
    (r"(company|employer|organi[sz]ation|supplier|vendor|publisher)(_name)?$", "contact", {"slot": "company"}),
    (r"(^|_)isbn", "code", {"faker": "isbn13"}),
    (r"(^|_)iban", "text", {"faker": "iban"}),
    (r"(last|family|sur|maiden)_?name$", "text", {"slot": "surname"}),
    (r"(first|given|fore|middle)_?name$", "text", {"slot": "given_name"}),
    (
        r"(^|_)(author|composer|artist|director|contact|owner|manager|assignee|by|rep|(sales)?person|customer|client"
        r"|employee|patient|student|user|guest|member|doctor|teacher|driver|agent|recipient|sender|full|ship)(_name)?$",
        "person",
        {"slot": "person"},
    ),
)
_PROSE = re.compile(r"(^|_)(desc|description|notes?|comments?|remarks?|body|summary|bio|message|text|details)$")
_NUMBERED = re.compile(r"(^|_)(room|apartment|flat|unit|table|court|desk|seat|flight|train|bus|trip|session|slot|bed)$")
_PLACES = re.compile(r"(city|town|branch|store|warehouse|station|office|location|airport|site|territory|depot)$")
_GOODS = re.compile(
    r"(^|_)(product|item|article|good|part|component|material|supply|equipment|tool|device|asset|car|vehicle)$"
)
_KINDS = re.compile(r"(^|_)(plan|tariff|package|tier|course|module|programme|program|workshop)$")
_PETS = re.compile(r"(^|_)(pet|animal|dog|cat)$")
_SHARED_BY = 3  # rows, before a value counts as a category
_MOST_VALUES = 12
_PLACE_ROWS = 15


def draw_text(entity: Entity, field: Field, files: dict[str, str]) -> tuple[str, dict[str, Any]]:
    """The column's role and spec. A pool that it needs is added to `files`."""
    if field.name == "name" or (field.name == "title" and not entity.get("name") and not is_person(entity)):
        return "name", _name(entity, field, files)
    if re.search(r"(^|_)(state|province|county|region)$", field.name) and any(
        "country" in x.name for x in entity.fields
    ):
        field.note = "made-up values, so that none contradicts the country"
        return "enum", {"enum": vocabulary("region")[:5]}
    if field.options:
        return "enum", {"enum": list(field.options)}
    for role, spec in by_name(field.name)[:1]:
        follows = spec.get("slot") in ("email", "username") and is_person(entity) and entity.get("name")
        return role, spec | ({"from": "name"} if follows else {})
    if _PROSE.search(field.name):
        field.note = "placeholder text"
        return "text", {"pool": list(template("words.yaml")["remarks"]), "open": False}
    if _names_people(field.filled):
        return "person", {"slot": "person"}
    if weights := _categories(field.filled):
        return "enum", {"enum": weights}
    if shape := _shape(field.filled):
        return "code", {"pattern": shape}
    field.note = "made-up values"
    if words := vocabulary(field.name):
        return "enum", {"enum": words[:6]}
    if field.name == "title" or "job" in field.name:
        return "enum", {"enum": vocabulary("role")[:6]}
    files["pools/labels.txt"] = titles("labels", 120)
    return "text", {"pool": "pools/labels.txt"}


def _name(entity: Entity, field: Field, files: dict[str, str]) -> dict[str, Any]:
    if len(field.options) > 1 and isinstance(entity.rows, int):
        entity.rows = len(field.options)
        return {"pool": list(field.options), "open": False, "unique": True}
    if _NUMBERED.search(entity.one) and (not field.filled or _shape(field.filled)):
        return {"pattern": "??###" if entity.one.endswith("flight") else "?###", "unique": True}
    if is_company(entity):
        return {"slot": "company", "unique": True}
    if is_person(entity) or entity.owner == "row":
        return {"slot": "person"}
    if not isinstance(entity.rows, int):
        if words := vocabulary(entity.one):
            return {"pool": words, "open": False}
        files[f"pools/{entity.name}.txt"] = titles(entity.name, 200)
        return {"pool": f"pools/{entity.name}.txt"}
    if _PLACES.search(entity.one):
        entity.rows = min(entity.rows, _PLACE_ROWS)
        return {"slot": "city", "unique": True}
    if words := vocabulary(entity.one):
        entity.rows = min(entity.rows, len(words))
        return {"pool": words, "open": False, "unique": True}
    files[f"pools/{entity.name}.txt"] = titles(entity.name, max(4 * entity.rows, 60))
    return {"pool": f"pools/{entity.name}.txt", "unique": True}


def name_phrase(entity: Entity) -> str:
    """How a person points at a row by its name: room B204, the Desk lamp, the film "Silent Harbour"."""
    assert entity.title is not None
    noun, value = " ".join(entity.noun.split()[-2:]), blank("value")
    if is_person(entity) or is_company(entity) or _PLACES.search(entity.one) or _PETS.search(entity.one):
        return value
    if "pattern" in entity.title.spec:
        return f"{noun} {value}"
    if _GOODS.search(entity.one):
        return f"the {value}"
    return f"the {value} {noun}" if _KINDS.search(entity.one) else f'the {noun} "{value}"'


def by_name(name: str) -> list[tuple[str, dict[str, Any]]]:
    return [(role, spec) for pattern, role, spec in _BY_NAME if re.search(pattern, name)]


def vocabulary(name: str) -> list[str]:
    lists = template("words.yaml")["lists"]
    return next((list(words) for nouns, words in lists.items() if re.search(f"(^|_)({nouns})$", name)), [])


def titles(name: str, count: int) -> str:
    """The text of a pool of made-up names."""
    words = template("words.yaml")
    pairs = [f"{first} {second}" for first in words["first"] for second in words["second"]]
    lines = sorted(Rng("titles", name).sample(pairs, count))
    return "\n".join(["# Made-up names. Replace them with ones that suit, one a line.", *lines, ""])


@cache
def _given_names() -> frozenset[str]:
    from faker.providers.person import de_DE, en_US, es_ES, fr_FR

    return frozenset(name.lower() for locale in (en_US, de_DE, es_ES, fr_FR) for name in locale.Provider.first_names)


def _names_people(values: Sequence[str]) -> bool:
    different = list(dict.fromkeys(values))[:200]
    named = [value for value in different if _given_names().intersection(re.split(r"[ ,]+", value.lower())[:2])]
    return len(named) > 0.4 * len(different)


def _categories(values: Sequence[str]) -> dict[str, int] | list[str]:
    """The values that many rows share, with their weights if those differ; none if the column is no category."""
    counts = Counter(values)
    common = sorted(counts.items(), key=lambda item: (-item[1], item[0]))[:_MOST_VALUES]
    common = [(v, n) for v, n in common if n >= _SHARED_BY and len(v) <= 30 and not re.search(r"@|\d{4}|://", v)]
    if len(common) < 2 or sum(count for _, count in common) < 0.6 * len(values):
        return []
    weights = {value: max(5 * count // common[0][1], 1) for value, count in common}
    return weights if max(weights.values()) > min(weights.values()) + 1 else list(weights)


def _shape(values: Sequence[str]) -> str:
    """The commonest layout of a code, such as ??-####, with none of its characters."""
    shapes = Counter(re.sub(r"[^\W\d_]", "?", re.sub(r"\d", "#", value)) for value in values if " " not in value)
    shape = min(shapes, key=lambda one: (-shapes[one], one), default="")
    if "#" not in shape or shapes.total() < 0.8 * len(values):
        return ""
    return "??-######" if len(shape) > 16 else shape + "#" * (4 - shape.count("#") - shape.count("?"))
