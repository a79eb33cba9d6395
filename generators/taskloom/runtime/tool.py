"""A tool as an agent meets it, whether a spec declares it or a built-in app supplies it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, TypedDict

from taskloom.errors import Refusal as Refusal
from taskloom.errors import suggest
from taskloom.jsontypes import Json
from taskloom.runtime.setup import Setup
from taskloom.runtime.state import Overlay
from taskloom.runtime.store import Store
from taskloom.runtime.workspace import Workspace
from taskloom.spec.context import Context
from taskloom.spec.schema import Param
from taskloom.spec.types import JsonSchema, Type, decode, encode, has_own_form, json_schema, written
from taskloom.wording import Texts
from taskloom.world import World

TEXTS = Texts("tools/session.yaml")


class FunctionSchema(TypedDict):
    """A tool's name, description and parameters, as a model is shown them."""

    name: str
    description: str
    parameters: JsonSchema


class ToolSchema(TypedDict):
    """A tool in OpenAI's function format."""

    type: Literal["function"]
    function: FunctionSchema


@dataclass(slots=True)
class ToolContext:
    """What a tool is given with each call: all that it can read and change.

    Writes to `rows` are kept only if the call succeeds.
    """

    world: World
    setup: Setup
    rows: Overlay
    eval_context: Context  # evaluates the spec's expressions over `rows`
    workspace: Workspace
    store: Store


@dataclass(frozen=True, eq=False)
class Tool:
    """A tool that an agent can call: its schema, and the function that runs it."""

    name: str
    description: str
    params: Sequence[Param]
    run: Callable[[ToolContext, dict[str, Any]], Json]  # text is passed on as it is, anything else as JSON
    writes: bool = False
    read_only: bool = False  # no call of it changes a row or a file, or reaches the user

    @cached_property
    def schema(self) -> ToolSchema:
        parameters: JsonSchema = {
            "type": "object",
            "properties": {param.name: _property(param) for param in self.params},
            "required": [param.name for param in self.params if param.required],
            "additionalProperties": False,
        }
        return {
            "type": "function",
            "function": {"name": self.name, "description": self.description, "parameters": parameters},
        }

    def as_written(self, arguments: Mapping[str, Json]) -> Mapping[str, Json]:
        """The arguments in the formats that the schema asks for. With no such format, the same mapping."""
        types = self._formatted
        return (
            {n: written(types[n], one) if n in types else one for n, one in arguments.items()} if types else arguments
        )

    @cached_property
    def _formatted(self) -> Mapping[str, Type]:
        return {param.name: param.type for param in self.params if has_own_form(param.type)}

    def parse(self, arguments: Json) -> dict[str, Any]:
        """The checked value of every parameter. A null stands for an argument left out."""
        if not isinstance(arguments, (dict, Mapping)):  # the first is much quicker to test
            raise Refusal(TEXTS("not_an_object"))
        values, missing = {}, ""
        for param in self.params:
            data = arguments.get(param.name)
            try:
                values[param.name] = value = param.default if data is None else decode(param.type, data)
            except ValueError as error:
                raise Refusal(f"{param.name}: {error}") from None
            if value is None and param.required:
                missing = missing or param.name
        for name in arguments:
            if name not in values:
                raise Refusal(
                    TEXTS("unknown_argument", tool=self.name, name=str(name), suggestion=suggest(str(name), values))
                )
        if missing:
            raise Refusal(TEXTS("missing_argument", tool=self.name, name=missing))
        return values


def _property(param: Param) -> JsonSchema:
    schema = json_schema(param.type)
    if param.description:
        form = schema.get("description")
        schema["description"] = f"{param.description.rstrip('.')} ({form})." if form else param.description
    if param.default is not None:
        schema["default"] = written(param.type, encode(param.default))
    return schema
