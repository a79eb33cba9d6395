"""The base class and field types of the models that mirror a spec's YAML."""

from decimal import Decimal
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, StringConstraints, WithJsonSchema

T = TypeVar("T")


class Model(BaseModel):
    """The base of the spec's models. They are frozen, and refuse an unknown key."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


def _as_text(value: Any) -> Any:
    if isinstance(value, bool):
        return str(value).lower()
    return str(value) if isinstance(value, int | Decimal) else value


def _as_code(value: Any) -> Any:
    return str(value) if value is None or isinstance(value, bool | int | Decimal) else value


def as_list(value: Any) -> list[Any]:
    """Where a key takes a list, one item will do."""
    return value if isinstance(value, list) else [value]


Name = Annotated[str, StringConstraints(pattern=r"^[A-Za-z][A-Za-z0-9_]*$", max_length=63)]
ToolName = Annotated[str, StringConstraints(pattern=r"^[A-Za-z][A-Za-z0-9_.-]*$", max_length=63)]
ParamName = Annotated[str, StringConstraints(pattern=r"^[A-Za-z_][A-Za-z0-9_.-]*$", max_length=63)]
Text = Annotated[str, BeforeValidator(_as_text), WithJsonSchema({"type": ["string", "number", "boolean"]})]
Code = Annotated[str, BeforeValidator(_as_code), WithJsonSchema({"type": ["string", "number", "boolean", "null"]})]
Phrases = list[Text]


class _OrOne:
    """Tells editors that one item may stand for a list of it."""

    @staticmethod
    def __get_pydantic_json_schema__(core: Any, handler: Any) -> dict[str, Any]:
        schema = handler(core)
        return {"anyOf": [schema, schema["items"]]}


Several = Annotated[list[T], BeforeValidator(as_list), _OrOne]
