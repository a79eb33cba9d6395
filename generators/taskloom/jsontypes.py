"""The type of JSON data, for what crosses a boundary: tool calls and results, stored records, exports and HTTP.

Its sequences and mappings are the abstract ones, so that a `list[str]` or a tuple is JSON too.
Code narrows it with `isinstance`, or with the functions here where any other form means damaged data.
An object of a fixed shape, such as a tool's schema or a chat message, has a TypedDict beside the code that makes it.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, Any

from typing_extensions import TypeAliasType


class _AsParsed:
    """Tells pydantic to take a value as the JSON parser gave it. Trying each arm of the union would only cost time."""

    @staticmethod
    def __get_pydantic_core_schema__(source: Any, handler: Any) -> Any:
        return handler(Any)


Json = TypeAliasType(
    "Json", Annotated["str | int | float | bool | Sequence[Json] | Mapping[str, Json] | None", _AsParsed]
)
JsonObject = Mapping[str, Json]
JsonScalar = str | int | float | bool | None


def as_object(data: Json) -> JsonObject:
    """The data, if it is an object. Raises TypeError."""
    if isinstance(data, (dict, Mapping)):  # the first is much quicker to test
        return data
    raise TypeError(f"expected a JSON object, not {type(data).__name__}")


def as_array(data: Json) -> Sequence[Json]:
    """The data, if it is an array. Raises TypeError."""
    if isinstance(data, (list, tuple)):
        return data
    raise TypeError(f"expected a JSON array, not {type(data).__name__}")


def as_scalar(data: Json) -> JsonScalar:
    """The data, if it is neither an array nor an object. Raises TypeError."""
    if data is None or isinstance(data, (str, int, float)):
        return data
    raise TypeError(f"expected a plain JSON value, not {type(data).__name__}")


def as_number(data: Json) -> float:
    """The data, if it is a number. Raises TypeError."""
    if isinstance(data, (int, float)):
        return data
    raise TypeError(f"expected a JSON number, not {type(data).__name__}")


def as_text(data: Json) -> str:
    """The data, if it is a string. Raises TypeError."""
    if isinstance(data, str):
        return data
    raise TypeError(f"expected a JSON string, not {type(data).__name__}")


def texts_in(data: Json) -> Iterator[str]:
    """Each string in a value, however deep, apart from the keys of objects."""
    if isinstance(data, str):
        yield data
    elif isinstance(data, (dict, list)):
        for item in data.values() if isinstance(data, dict) else data:
            yield from texts_in(item)
