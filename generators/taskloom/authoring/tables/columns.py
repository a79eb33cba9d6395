"""Decides how many rows a world has, and how each column is drawn."""

import re
from collections.abc import Collection, Sequence
from decimal import ROUND_CEILING, ROUND_FLOOR, Decimal
from typing import Any

from taskloom.authoring import names
from taskloom.authoring.tables.entities import Entity, Field
from taskloom.authoring.tables.texts import draw_text

_MONEY = re.compile(
    r"price|cost|total|amount|salary|balance|(^|_)(fees?|pay|paid|tax|tip|rent)(_|$)|fare|revenue|budget|freight|wage"
    r"|charge|income|sales|profit|credit_limit|premium"
)
_COUNTS = re.compile(r"count|(^|_)(num|number|qty|quantity|units|items|seats|pages|hours|days|points|percent)(_|$)")
_NO_MEASURE = re.compile(
    r"(^|_)(id|key|code|no|nr|num|number|ref|year|yr|month|week|day|hour|hr|min|time|rank|position|seq|sequence|version"
    r"|lat|lon|lng|\w+itude|ext|extension|floor|room|door|gate|seat|isbn|ean|upc|sku|barcode|gender|sex|mf|type|status"
    r"|state|level|priority|order|index|port)$|^(year|gender)_"
)
_FLAG = re.compile(
    r"^(is|has|can)_|(^|_)(active|enabled|deleted|discontinued|flag|paid|done|yn|available|unavailable|registered|returned|cancell?ed)$"
)
_BIRTH = re.compile(r"birth|(^|_)(dob|born)(_|$)")
_LATER = re.compile(r"(^|_)(end|ends|due|until|ship|return|deliver|updat|modif|clos|resolv|expir|arriv|check_?out)")
_STATUS = re.compile(r"(^|_)(status|stage)(_code)?$")
_CALLED = {
    "qty": "quantity",
    "milliseconds": "length in milliseconds",
    "seconds": "length in seconds",
    "bytes": "size in bytes",
}
_ACTORS, _MOST_ROWS = 60, 100
_DAYS = 240  # that events are spread over


def choose_row_count(entity: Entity) -> None:
    parent = entity.parent
    if parent is None or parent.target is None:
        entity.rows = _ACTORS if entity.owner else min(max(entity.size or 20, entity.fewest), _MOST_ROWS)
    elif (parent,) in entity.unique:
        entity.rows = [1, 1]
    else:
        usual = entity.size // max(parent.target.size, 1) if parent.values else 2
        entity.rows = [1, 2 if entity.depth > 2 else min(max(usual + 1, 3), 5)]
    # Other constraints could ask for more different values than a guessed range holds.
    entity.unique = [
        group for group in entity.unique if parent in group and len(group) == 2 and all(map(_can_differ, group))
    ]


def _can_differ(field: Field) -> bool:
    return field.kind in ("ref", "int")


def choose_column_sources(entity: Entity, files: dict[str, str]) -> None:
    """Set each column's `role` and `spec`."""
    for field in entity.fields:
        if field.kind == "int" and _FLAG.search(field.name) and set(field.filled) <= {0, 1}:
            field.kind, field.values = "bool", [None if value is None else bool(value) for value in field.values]
        if field.target:
            field.role, field.spec = "ref", _ref(entity, field, field.target)
        elif field.kind == "text":
            field.role, field.spec = draw_text(entity, field, files)
        elif field.kind in ("int", "decimal"):
            field.role, field.spec = _number(entity, field)
        elif field.kind in ("date", "datetime"):
            field.role, field.spec = _moment(entity, field)
        elif field.kind == "bool":
            share = Decimal(min(max(10 * sum(field.filled) // len(field.filled), 1), 9) if field.filled else 5) / 10
            field.role, field.spec = "flag", {"chance": share}
        else:
            field.role, field.spec = "time", {"type": "time", "between": ["08:00", "18:00"], "step": 15}
        if field.role == "enum":
            field.role = "status" if _STATUS.search(field.name) else "enum"
            field.spec["dimension"] = field.label
        _allow_gaps(entity, field)
    entity.unique = [group for group in entity.unique if all(one.always_filled and _is_free(one) for one in group)]


def _is_free(field: Field) -> bool:
    return bool(field.target) and not field.spec.keys() & {"is", "among"}


def _allow_gaps(entity: Entity, field: Field) -> None:
    """Let a column be empty about as often as in the source.

    A column that is nearly always filled is drawn as if it always were.
    """
    tenths = 10 * len(field.filled) // len(field.values) if field.values else 10
    needed = field is entity.parent or field.role == "name" or (entity.owner == "row" and field.name == "email")
    if tenths < 9 and not needed and field.always_filled:
        field.spec["when"] = f"random_chance(0.{max(tenths, 1)})"
        field.spec.pop("measure", None)
        field.spec.pop("dimension", None)


def _ref(entity: Entity, field: Field, target: Entity) -> dict[str, Any]:
    spec: dict[str, Any] = {"ref": target.name}
    short = field.name.removesuffix("_name")
    if short not in target.one and re.match(".*".join(short), target.one):  # apt for apartment
        spec["called"] = target.noun
    spec |= {"called": target.called} if target.called and field.name == target.one else {}
    if target.get(entity.link_to(field)):
        spec["back"] = names.free(f"linked_{entity.link_to(field)}", [one.name for one in target.fields])
    if target is entity:  # earlier rows only, so that they form a tree
        return spec | {"among": f"every.{entity.name}[:index]", "nullable": True}
    earlier = [ref for ref, to in entity.refs if to is target and ref.spec and ref.always_filled]
    if earlier and field is not entity.parent and not target.owner:  # a flight does not end where it starts
        return spec | {"among": f"[x for x in every.{target.name} if x != {earlier[0].name}]"}
    if field is entity.parent or not (entity.owner and target.owner):
        return spec | ({"skew": "low"} if field is not entity.parent and target.size > 20 else {})
    if target.owner == "row":
        return spec | ({"is": entity.owner} if field.name == target.one else {})
    spec["among"] = f"[x for x in every.{target.name} if x.{target.owner} == {entity.owner}]"
    return spec | ({"nullable": True} if target.depth > 1 else {})  # someone may have no invoice yet


def _number(entity: Entity, field: Field) -> tuple[str, dict[str, Any]]:
    if any(field in group for group in entity.unique):
        return "position", {"is": "index + 1"}
    values = sorted(field.filled)
    money = bool(field.currency or (_MONEY.search(field.name) and not _COUNTS.search(field.name)))
    money = money or bool(
        re.search(r"(rental|daily|hourly|nightly|day|night|room)_rate|(^|_)(amount|amt|fine)(_|$)", field.name)
    )
    if not money and values and all(value == int(value) for value in values):
        field.kind = "int"  # whatever type the source declares
    spec: dict[str, Any] = {"type": "money"} if money else {"type": "decimal"} if field.kind == "decimal" else {}
    if values:
        trim = len(values) // 50
        digits = 4 if "year" in field.name else 1
        low, high = _round(values[trim], digits, ROUND_FLOOR), _round(values[-1 - trim], digits, ROUND_CEILING)
    else:
        low, high, field.note = Decimal(5 if money else 1), Decimal(200 if money else 10), "no values to go by"
    if high - low < (Decimal("0.05") if spec else 1):
        high, field.note = low + max(abs(low) // 2, Decimal(2)), "widened, since every row has much the same value"
    spec["between"] = [end.quantize(Decimal("0.01")) for end in (low, high)]
    if values and values[len(values) // 2] < low + (high - low) / 3:
        spec["skew"] = "low"
    spec |= {"called": _CALLED[field.name]} if field.name in _CALLED else {}
    if not money and (_NO_MEASURE.search(field.name) or _look_like_codes(field)):
        return "code", spec
    return "money" if money else "number", spec | {"measure": spec.get("called", field.label)}


def _look_like_codes(field: Field) -> bool:
    """Whether whole numbers are years, or are all different and equally long, as extensions and serial numbers are."""
    values = field.filled
    if field.kind != "int" or len(values) < 5 or _COUNTS.search(field.name):
        return False
    lengths = {len(str(int(value))) for value in values}
    serial = len(set(values)) == len(values) and len(lengths) == 1 and min(lengths) >= 4
    return serial or all(1900 <= value <= 2100 for value in values)


def _round(value: Decimal, digits: int, way: str) -> Decimal:
    """A value rounded outwards to a round number, which is also nobody's own figure."""
    return value.quantize(Decimal(1).scaleb(value.adjusted() + 1 - digits), way)


def _moment(entity: Entity, field: Field) -> tuple[str, dict[str, Any]]:
    if _BIRTH.search(field.name):
        field.kind = "date"
        return "birth", {"type": "date", "between": ["'1960-01-01'", "'2004-12-31'"]}
    for first in entity.having("date"):
        pairs = zip(first.values, field.values, strict=False)
        gaps = sorted((end - start).days for start, end in pairs if start and end)
        if first.kind == field.kind and (gaps[len(gaps) // 20] >= 0 if gaps else _LATER.search(field.name)):
            most = min(max(gaps[len(gaps) * 9 // 10], 1), 60) if gaps else 14
            return "later", {"between": [first.name, f"{first.name} + days({most})"]}
    now = "today" if field.kind == "date" else "now"
    return "date", {"between": [f"{now} - days({_DAYS})", now]}


def draw_codes_as_text(entities: Sequence[Entity], counted: Collection[Field]) -> None:
    """Years, extensions and other whole numbers that are no measures become text, so that no task adds them up."""
    for field in (one for entity in entities for one in entity.fields if one not in counted):
        if field.role == "code" and field.kind == "int" and "between" in field.spec and "level" not in field.name:
            low, high = map(int, field.spec.pop("between"))
            field.spec.pop("skew", None)
            field.spec = {"is": f"text(random_int({low}, {high}))"} | field.spec


def find_derived_columns(entities: Sequence[Entity]) -> None:
    """Finds the columns that copy a linked row's, and the totals that add up their lines."""
    drawn = [entity for entity in entities if not entity.kept]
    for entity in drawn:
        for field in (
            one for one in entity.fields if not one.target and one.role not in ("name", "position", "status")
        ):
            copies = (
                (ref, other)
                for ref, target in entity.refs
                for other in target.fields
                if ref.always_filled and "is" not in other.spec and _copies(field, ref, other, ref is entity.parent)
            )
            if found := next(copies, None):
                _derive(field, f"{found[0].name}.{found[1].name}", found[1].always_filled)
    for lines in drawn:
        parent = lines.parent and lines.parent.target
        if lines.parent and parent and lines.whole:
            for total in (one for one in parent.having("money") if "is" not in one.spec):
                if terms := next((terms for terms in line_terms(lines) if _adds_up(total, lines.parent, terms)), None):
                    _derive(total, line_sum(lines, terms, ""), True)
                    total.terms = (lines, terms)


def line_terms(lines: Entity) -> list[tuple[Field, ...]]:
    """What a line may be worth: a price times a quantity, or an amount."""
    counts = [one for one in lines.having("number") if re.search("qty|quantity|units|hours", one.name)]
    prices = [one for one in lines.having("money") if re.search("price|rate|cost", one.name)]
    return [*((price, count) for price in prices for count in counts), *((one,) for one in lines.having("money"))]


def line_sum(lines: Entity, terms: Sequence[Field], prefix: str) -> str:
    assert lines.parent is not None
    return f"sum({' * '.join(f'x.{term.name}' for term in terms)} for x in {prefix}{lines.link_to(lines.parent)})"


def _derive(field: Field, source: str, sure: bool) -> None:
    field.drawn_as = {"slot": field.spec["slot"]} if "slot" in field.spec else field.drawn_as
    kept = {key: value for key, value in field.spec.items() if key in ("type", "called", "measure", "dimension")}
    field.spec, field.note = {"is": source} | kept | ({} if sure else {"nullable": True}), ""


def _copies(field: Field, ref: Field, other: Field, owns: bool) -> bool:
    """Whether a column nearly always equals a column of the row that `ref` leads to, or is its owner's address."""
    if field.kind != other.kind or field is other:
        return False
    if owns and re.fullmatch(rf"(bill|ship|deliver)[a-z]*_(to_)?{other.name}", field.name):
        return field.kind == "text"
    if len(set(field.filled)) < 2 or not (field.name.endswith(other.name) or field.name.endswith("_name")):
        return False
    pairs = [(value, at) for value, at in zip(field.values, ref.values, strict=False) if at is not None and at >= 0]
    pairs = pairs if other.values else []
    return len(pairs) >= 5 and sum(value == other.values[at] for value, at in pairs) >= 0.9 * len(pairs)


def _adds_up(total: Field, parent: Field, terms: Sequence[Field]) -> bool:
    """Whether a total nearly always equals the sum of its lines."""
    sums: dict[int, Decimal] = {}
    for at, *factors in zip(parent.values, *(term.values for term in terms), strict=False):
        if at is not None and at >= 0 and None not in factors:
            sums[at] = sums.get(at, Decimal(0)) + factors[0] * (factors[1] if len(factors) > 1 else 1)
    right = sum(abs((total.values[at] or 0) - value) < Decimal("0.02") for at, value in sums.items())
    return len(sums) >= 3 and right >= 0.95 * len(sums)
