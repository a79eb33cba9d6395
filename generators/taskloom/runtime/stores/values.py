"""Values as JSON and back without loss. Decimals travel as text, because a float would round them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import date, datetime, time
from decimal import Decimal
from typing import Any

from taskloom.jsontypes import Json, as_array, as_object
from taskloom.spec.types import Type, encode

Convert = Callable[[Any], Any]

PARSERS: dict[str, Convert] = {
    "decimal": Decimal,
    "money": Decimal,
    "date": date.fromisoformat,
    "datetime": datetime.fromisoformat,
    "time": time.fromisoformat,
}


def to_exact_json(type_: Type, value: Any) -> Json:
    """A value as JSON, with decimals and dates as text."""
    if value is None:
        return None
    if type_.item is not None:
        return [to_exact_json(type_.item, item) for item in value]
    if type_.fields:
        return {name: to_exact_json(field, value[name]) for name, field in type_.fields}
    return str(value) if type_.kind in PARSERS else encode(value)


def from_exact_json(type_: Type, data: Json) -> Any:
    """The value that `to_exact_json` gave this data for."""
    if data is None:
        return None
    if type_.item is not None:
        return [from_exact_json(type_.item, item) for item in as_array(data)]
    if type_.fields:
        fields = as_object(data)
        return {name: from_exact_json(field, fields[name]) for name, field in type_.fields}
    return PARSERS[type_.kind](str(data)) if type_.kind in PARSERS else data


def converted(records: Iterable[Sequence[Any]], converters: Sequence[Convert | None]) -> Iterator[list[Any]]:
    """Each record with its converters applied. Most columns need none, and tables are long."""
    needed = [(place, convert) for place, convert in enumerate(converters) if convert]
    for record in records:
        cells = list(record)
        for place, convert in needed:
            if cells[place] is not None:
                cells[place] = convert(cells[place])
        yield cells
