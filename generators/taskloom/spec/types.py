"""The types of columns, parameters and expressions, and their values at the JSON edge.

In memory a value is a str, int, Decimal, bool, date, datetime, time, list, dict or None. A ref is its row's key.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, time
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
        return {name: fit(part, value[name]) for name, part in type_.fields}
    return value


def needs_fitting(type_: Type) -> bool:
    """Whether `fit` can change a value of this type."""
    return type_.kind in ("money", "decimal") or type_.item is not None or bool(type_.fields)


def rows_in(type_: Type, value: Any) -> Sequence[tuple[str, str]]:
    """The (table, key) of each row that a value refers to."""
    if value is None:
        return ()
    if type_.table:
        return ((type_.table, value),)
    if type_.item:
        return [row for item in value for row in rows_in(type_.item, item)]
    if type_.kind == "record":
        return [row for name, field in type_.fields for row in rows_in(field, value[name])]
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
_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")


def decode(type_: Type, data: Json) -> Any:
    """The value that JSON data stands for. Raises ValueError with what was expected."""
    kind = type_.kind
    if kind == "text" or kind == "ref":
        usual = type(data) is str and len(data) < 1000 and data.isprintable()
        return data if usual and (not type_.values or data in type_.values) else _text(type_, data)
    if kind == "int" and type(data) is int and abs(data) < 10**limits.NUMBER_DIGITS:
        return data
    if type_.numeric:
        return _number(type_, data)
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
        names = [name for name, _ in type_.fields]
        if not isinstance(data, dict) or set(data) != set(names):
            raise ValueError(TEXTS("wrong_keys", keys=", ".join(names)))
        return {name: decode(part, data[name]) for name, part in type_.fields}
    return data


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
        return {"type": "object", "properties": properties, "required": list(properties), "additionalProperties": False}
    if type_.kind in _TEMPORAL:
        return {"type": "string", "description": TEXTS(f"form.{type_.kind}")}
    if type_.kind == "any":
        return {}
    name = {"int": "integer", "decimal": "number", "money": "number", "bool": "boolean"}.get(type_.kind, "string")
    return {"type": name, "enum": list(type_.values)} if type_.values else {"type": name}
