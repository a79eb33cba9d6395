"""The types of columns, parameters and expressions, and their values at the JSON edge.

In memory a value is a str, int, Decimal, bool, date, datetime, time, list, dict or None. A ref is its row's key.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, time
from decimal import ROUND_HALF_UP, Decimal, InvalidOperation
from functools import cache
from typing import Any, TypedDict

from taskloom import limits
from taskloom.errors import suggest
from taskloom.jsontypes import Json
from taskloom.wording import Texts

TEXTS = Texts("tools/values.yaml")
Row = Mapping[str, Any]


@dataclass(frozen=True, slots=True)
class Type:
    """The type of a column, a parameter or an expression."""

    kind: str  # text int decimal money bool date datetime time duration ref list record none any
    table: str = ""  # of a ref
    item: "Type | None" = None  # of a list
    fields: tuple[tuple[str, "Type"], ...] = ()  # of a record
    values: tuple[str, ...] = ()  # of text that is an enum
    places: int = 2  # of a decimal
    format: str = field(default="", compare=False)  # how an API writes it: see `written`
    optional: frozenset[str] = frozenset()  # the fields of a record that may be left out
    numeric: bool = field(init=False, compare=False, repr=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "numeric", self.kind in ("int", "decimal", "money"))

    def __str__(self) -> str:
        if self.kind == "ref":
            return f"a row of {self.table}"
        return f"a list ({self.item})" if self.kind == "list" else self.kind


TEXT, INT, DECIMAL, MONEY, BOOL = Type("text"), Type("int"), Type("decimal"), Type("money"), Type("bool")
DATE, DATETIME, TIME, DURATION = Type("date"), Type("datetime"), Type("time"), Type("duration")
NONE, ANY = Type("none"), Type("any")


def ref(table: str) -> Type:
    return Type("ref", table=table)


def list_of(item: Type) -> Type:
    return Type("list", item=item)


def record(**fields: Type) -> Type:
    return Type("record", fields=tuple(fields.items()))


def enum(*values: str) -> Type:
    return Type("text", values=values)


def rounded(number: Decimal | int, places: int) -> Decimal:
    """A number to so many places. Halves round away from zero, as on an invoice."""
    return Decimal(number).quantize(_unit(places), ROUND_HALF_UP) + 0  # + 0 drops the sign of -0


@cache
def _unit(places: int) -> Decimal:
    return Decimal(1).scaleb(-places)


def fit(type_: Type, value: Any) -> Any:
    """A computed value as a column of this type stores it."""
    if value is None:
        return None
    if type_.kind in ("money", "decimal"):
        return rounded(value, type_.places)
    if type_.item is not None:
        return [fit(type_.item, item) for item in value]
    if type_.fields:
        return {name: fit(part, value.get(name)) for name, part in type_.fields}
    return value


def needs_fitting(type_: Type) -> bool:
    """Whether `fit` can change a value of this type."""
    return type_.kind in ("money", "decimal") or type_.item is not None or bool(type_.fields)


def rows_in(type_: Type, value: Any) -> Sequence[tuple[str, str]]:
    """The (table, key) of each row that a value refers to."""
    if value is None:
        return ()
    if type_.table:
        return ((type_.table, str(value)),)
    if type_.item:
        return [row for item in value for row in rows_in(type_.item, item)]
    if type_.kind == "record":
        return [row for name, field in type_.fields for row in rows_in(field, value.get(name))]
    return ()


def encode(value: Any) -> Json:
    """A value as JSON. Decimals become floats, and dates and times ISO text."""
    kind = type(value)
    unchanged: Json = value
    if kind is str or kind is int or kind is bool or value is None:
        return unchanged
    if kind is Decimal:
        return float(value)
    if kind is date:
        return date.isoformat(value)
    if kind is datetime or kind is time:
        return str(value.isoformat(timespec="seconds" if value.second else "minutes"))
    if kind is dict:
        return encode_fields(value)
    if kind is list or kind is tuple:
        return [encode(item) for item in value]
    return unchanged


def encode_fields(values: Mapping[str, Any]) -> dict[str, Json]:
    """A row, a record or a call's arguments as a JSON object."""
    return {name: item if type(item) is str else encode(item) for name, item in values.items()}


def has_own_form(type_: Type) -> bool:
    """Whether `written` can change a value of this type."""
    inner = [type_.item] if type_.item else [part for _, part in type_.fields]
    return bool(type_.format or type_.optional) or any(map(has_own_form, inner))


def written(type_: Type, data: Json) -> Json:
    """JSON data in the format of its type: an id as a number, a time by RFC 3339, a record without its empty fields.

    Equal values are written alike. Data that does not fit the type is left as it is.
    """
    if type_.item and isinstance(data, list):
        return [written(type_.item, item) for item in data]
    if type_.fields and isinstance(data, dict):
        given = {name: item for name, item in data.items() if item is not None or name not in type_.optional}
        return {name: written(dict(type_.fields).get(name, ANY), item) for name, item in given.items()}
    if type_.format == "integer" and isinstance(data, str) and _WHOLE.fullmatch(data):
        return int(data)
    if _is_rfc3339(type_):
        with suppress(ValueError):
            return f"{decode(type_, data).isoformat()}Z"
    return data


def converted_column(type_: Type, cells: Sequence[Any], convert: Callable[[Any], Any]) -> Sequence[Any]:
    """A column's cells on their way to or from JSON or SQL. Dates and amounts repeat, so each is converted once."""
    if type_.kind in ("text", "ref", "int", "bool"):
        return cells
    if type_.kind in ("list", "record", "any"):
        return [None if cell is None else convert(cell) for cell in cells]
    known = {cell: None if cell is None else convert(cell) for cell in set(cells)}
    return list(map(known.__getitem__, cells))


_TEMPORAL: dict[str, tuple[Any, re.Pattern[str]]] = {
    "date": (date, re.compile(r"\d{4}-\d\d-\d\d")),
    "time": (time, re.compile(r"\d\d:\d\d(:\d\d)?")),
    "datetime": (datetime, re.compile(r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d(:\d\d)?")),
}
_RFC3339 = re.compile(r"(\d{4}-\d\d-\d\d[T ])?\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d)?")
_WHOLE = re.compile(r"[1-9][0-9]{0,14}")
_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")


def decode(type_: Type, data: Json) -> Any:
    """The value that JSON data stands for. Raises ValueError with what was expected."""
    kind = type_.kind
    if kind == "text" or kind == "ref":
        if type_.format == "integer":
            with suppress(ValueError):
                return str(_number(INT, data))
        usual = type(data) is str and len(data) < 1000 and data.isprintable()
        return data if usual and (not type_.values or data in type_.values) else _text(type_, data)
    if kind == "int" and type(data) is int and abs(data) < 10**limits.NUMBER_DIGITS:
        return data
    if type_.numeric:
        return _number(type_, data)
    if _is_rfc3339(type_):
        return _in_utc(kind, data)
    if kind in _TEMPORAL:
        parser, pattern = _TEMPORAL[kind]
        try:
            if isinstance(data, str) and pattern.fullmatch(data):
                return parser.fromisoformat(data)
        except ValueError:
            pass
        raise ValueError(TEXTS("wrong_form", form=TEXTS(f"form.{kind}")))
    if kind == "bool" and not isinstance(data, bool):
        raise ValueError(TEXTS("not_a_bool"))
    if type_.item is not None:
        if not isinstance(data, list | tuple):
            raise ValueError(TEXTS("not_a_list"))
        return [decode(type_.item, item) for item in data]
    if kind == "record":
        return _record(type_, data)
    return data


def _is_rfc3339(type_: Type) -> bool:
    return (type_.kind, type_.format) in (("datetime", "date-time"), ("time", "time"))


def _in_utc(kind: str, data: Json) -> datetime | time:
    """An RFC 3339 time, to the second. The world's clock is taken to be UTC, and so is a time with no offset."""
    if isinstance(data, str) and (found := _RFC3339.fullmatch(data.upper())) and bool(found[1]) == (kind == "datetime"):
        with suppress(ValueError, OverflowError):
            moment = datetime.fromisoformat(found[0] if found[1] else f"2000-01-02T{found[0]}")
            moment = (moment.astimezone(UTC) if moment.tzinfo else moment).replace(tzinfo=None, microsecond=0)
            return moment if found[1] else moment.time()
    raise ValueError(TEXTS("wrong_form", form=TEXTS(f"rfc3339.{kind}")))


def _record(type_: Type, data: Json) -> dict[str, Any]:
    """A field that is optional and left out is empty."""
    names = [name for name, _ in type_.fields]
    needed = [name for name in names if name not in type_.optional]
    if not isinstance(data, dict) or not set(needed) <= set(data) <= set(names):
        if type_.optional:
            raise ValueError(TEXTS("wrong_optional_keys", keys=", ".join(names), needed=", ".join(needed)))
        raise ValueError(TEXTS("wrong_keys", keys=", ".join(names)))
    empty = {name for name in type_.optional if data.get(name) is None}
    return {name: None if name in empty else decode(part, data[name]) for name, part in type_.fields}


def _text(type_: Type, data: Json) -> str:
    if (type(data) is int or type(data) is float) and abs(data) < 10**limits.NUMBER_DIGITS:
        data = str(data)  # an id or an answer sent as a number
    if not isinstance(data, str) or len(data) > limits.TEXT_CHARACTERS or _UNSTORABLE.search(data):
        raise ValueError(TEXTS("bad_text", most=limits.TEXT_CHARACTERS))
    if type_.values and data not in type_.values:
        raise ValueError(TEXTS("not_allowed", value=data[:80], suggestion=suggest(data[:80], type_.values)))
    return data


def _number(type_: Type, data: Json) -> int | Decimal:
    try:
        if isinstance(data, bool) or not isinstance(data, (int, float, str, Decimal)):
            raise InvalidOperation
        number = Decimal(repr(data) if isinstance(data, float) else data)
        if not number.is_finite() or number.adjusted() >= limits.NUMBER_DIGITS:
            raise InvalidOperation
    except InvalidOperation:
        raise ValueError(TEXTS("bad_number", digits=limits.NUMBER_DIGITS)) from None
    if type_.kind == "int":
        if number != int(number):
            raise ValueError(TEXTS("not_whole"))
        return int(number)
    return rounded(number, type_.places)


class JsonSchema(TypedDict, total=False):
    """The keywords of JSON Schema that tools' parameters are described with."""

    type: str
    format: str
    description: str
    default: Json
    enum: list[str]
    items: "JsonSchema"
    properties: dict[str, "JsonSchema"]
    required: list[str]
    additionalProperties: bool


def json_schema(type_: Type) -> JsonSchema:
    """The JSON Schema of a type."""
    if type_.item is not None:
        return {"type": "array", "items": json_schema(type_.item)}
    if type_.kind == "record":
        properties = {name: json_schema(part) for name, part in type_.fields}
        required = [name for name in properties if name not in type_.optional]
        return {"type": "object", "properties": properties, "required": required, "additionalProperties": False}
    if type_.format == "integer":
        return {"type": "integer"}
    if type_.format:
        return {"type": "string", "format": type_.format}
    if type_.kind in _TEMPORAL:
        return {"type": "string", "description": TEXTS(f"form.{type_.kind}")}
    if type_.kind == "any":
        return {}
    name = {"int": "integer", "decimal": "number", "money": "number", "bool": "boolean"}.get(type_.kind, "string")
    return {"type": name, "enum": list(type_.values)} if type_.values else {"type": name}
