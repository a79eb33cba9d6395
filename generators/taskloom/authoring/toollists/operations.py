"""Reads the operations of an OpenAPI 3 document, or of a list of MCP or OpenAI tools. No reference is fetched."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from taskloom.errors import TaskloomError
from taskloom.spec.faults import Faults
from taskloom.spec.folder import decode_text
from taskloom.spec.yamltree import read_yaml
from taskloom.wording.grammar import singular

_BYTES = 20_000_000
_DEPTH = 8  # of references and combinations within one schema
_STEPS = 1_000_000
_VERBS = {"get": "get", "post": "create", "put": "update", "patch": "update", "delete": "delete"}

Schema = Mapping[str, Any]


@dataclass(frozen=True)
class Operation:
    """One tool, or one method of an API's path."""

    name: str
    description: str
    group: str
    params: Mapping[str, Schema]
    required: tuple[str, ...]
    result: Schema = field(default_factory=dict)
    method: str = ""
    route: str = ""
    body: tuple[str, ...] = ()  # the parameters that come from the request's body
    examples: Mapping[str, list[Any]] = field(default_factory=dict)  # by field, from whole requests and responses


class ToolDocument:
    """An OpenAPI document or a list of tools, read from a file."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.data = _load(path)
        self.unmapped: list[str] = []
        self.is_api = isinstance(self.data, dict) and "openapi" in self.data
        self.title = str(_mapping(_mapping(self.data).get("info")).get("title") or "")
        self._steps = 0

    def operations(self) -> Iterator[Operation]:
        if "swagger" in _mapping(self.data):
            raise TaskloomError(f"{self.path} is Swagger 2; convert it to OpenAPI 3 first")
        return self._paths() if self.is_api else self._tools()

    def schema(self, node: Any, depth: int = 0) -> dict[str, Any]:
        """One level of a schema: references followed, `allOf` merged, and the first of any alternatives taken.

        Alternatives that are all enums make one enum. `$name` is the last part of the outermost reference.
        """
        self._steps += 1
        if self._steps > _STEPS:
            raise TaskloomError(f"{self.path} has more than {_STEPS:,} schemas, with its references expanded")
        own = dict(_mapping(node)) if depth < _DEPTH else {}
        if isinstance(own.get("$ref"), str):
            own["$name"] = own["$ref"].rpartition("/")[2]
        parts = [self._follow(own.pop("$ref"))] if "$ref" in own else []
        parts += _items(own.pop("allOf", None))
        options = [*_items(own.pop("anyOf", None)), *_items(own.pop("oneOf", None))]
        resolved = (self.schema(option, depth + 1) for option in options if _mapping(option).get("type") != "null")
        first = list(islice(resolved, 1))
        if first and choices(first[0]) and all(map(choices, alike := [*first, *resolved])):
            own["enum"] = [value for option in alike for value in choices(option)]
        merged: dict[str, Any] = {}
        for part in (*(self.schema(part, depth + 1) for part in parts), *first, own):
            properties = _mapping(merged.get("properties")) | _mapping(part.get("properties"))
            both = merged.get("required"), part.get("required")  # a parameter's is a flag, and an object's a list
            required = any(one is True for one in both) or [name for one in both for name in _items(one)]
            merged |= part | {"properties": properties, "required": required}
        if isinstance(merged.get("type"), list):
            merged["type"] = next((type_ for type_ in merged["type"] if type_ != "null"), None)
        return merged

    def _follow(self, reference: Any) -> Any:
        node = self.data if str(reference).startswith("#") else None
        for part in str(reference).split("/")[1:]:
            children = {str(at): item for at, item in enumerate(node)} if isinstance(node, list) else _mapping(node)
            node = children.get(unquote(part).replace("~1", "/").replace("~0", "~"))
        if node is None and (line := f"{reference}: this reference leads outside the file") not in self.unmapped:
            self.unmapped.append(line)
        return node

    def _tools(self) -> Iterator[Operation]:
        listed, at = self.data, "#"
        for key in ("result", "tools", "functions"):
            listed, at = (listed[key], f"{at}/{key}") if key in _mapping(listed) else (listed, at)
        if not isinstance(listed, list):
            raise TaskloomError(f"{self.path} is neither an OpenAPI 3 document nor a list of MCP or OpenAI tools")
        for number, entry in enumerate(listed, 1):
            tool = _mapping(_mapping(entry).get("function", entry))
            if not isinstance(tool.get("name"), str):
                self.unmapped.append(f"tool {number}: it has no name")
                continue
            place = f"{at}/{number - 1}{'/function' * ('function' in entry)}"
            schema, result = (
                self.schema(next((_rebased(tool[key], f"{place}/{key}") for key in keys if tool.get(key)), None))
                for keys in (("inputSchema", "input_schema", "parameters"), ("outputSchema", "output_schema"))
            )
            params = {name: self.schema(node) for name, node in schema["properties"].items()}
            required = tuple(map(str, _items(schema["required"])))
            yield Operation(tool["name"], str(tool.get("description") or ""), "", params, required, result)

    def _paths(self) -> Iterator[Operation]:
        for route, node in _mapping(self.data.get("paths")).items():
            item = self.schema(node)
            yield from (self._operation(route, item, verb) for verb in _VERBS if isinstance(item.get(verb), dict))

    def _operation(self, route: str, item: Schema, method: str) -> Operation:
        about, params, required = item[method], {}, []
        for param in map(self.schema, (*_items(item.get("parameters")), *_items(about.get("parameters")))):
            if param.get("in") in ("path", "query") and (name := str(param.get("name", ""))):
                words = {key: param[key] for key in ("description",) if key in param}
                words |= {"examples": found} if (found := self._examples(param)) else {}
                params[name] = self.schema(param.get("schema")) | words
                required += [name] * (param["required"] is True or param["in"] == "path")
        sent, fields = self._content(about.get("requestBody")), {}
        if sent is not None:
            body = self.schema(sent.get("schema"))
            fields = {name: self.schema(node) for name, node in body["properties"].items()} or {"body": body}
            fields = {name: one for name, one in fields.items() if not one.get("readOnly") and name not in params}
            required += map(str, _items(body["required"])) if body["properties"] else ["body"]
        responses = [one for code, one in _mapping(about.get("responses")).items() if code.startswith("2")]
        received = next(filter(None, map(self._content, responses)), {})
        result = self.schema(received.get("schema"))
        return Operation(
            str(about.get("operationId") or _name(method, route)),
            str(about.get("summary") or about.get("description") or f"{method.upper()} {route}"),
            str(next(iter(_items(about.get("tags"))), "")),
            params | fields,
            tuple(required),
            result,
            method,
            route,
            tuple(fields),
            _by_field([one for part in (sent or {}, received, result) for one in self._examples(part)]),
        )

    def _content(self, node: Any) -> dict[str, Any] | None:
        """What a request or a response holds: its JSON, or else its first kind of content."""
        content = _mapping(self.schema(node).get("content"))
        return _mapping(content[min(content, key=lambda kind: "json" not in kind)]) if content else None

    def _examples(self, node: Schema) -> list[Any]:
        named = [self.schema(one).get("value") for one in _mapping(node.get("examples")).values()]
        return [one for one in (*examples_of(node), *named) if one is not None]


def choices(schema: Schema) -> list[Any]:
    """The only values that a schema allows, if it lists them."""
    return [schema["const"]] if "const" in schema else _items(schema.get("enum"))


def examples_of(schema: Schema) -> list[Any]:
    return [one for one in (schema.get("example"), *_items(schema.get("examples"))) if one is not None]


def _by_field(examples: list[Any]) -> dict[str, list[Any]]:
    """The plain values in whole examples, by the name of their field. Of fields of one name, the outermost count."""
    found: dict[str, list[Any]] = {}
    while examples:
        outer, level, examples = set(found), examples, []
        for example in level:
            examples += _items(example)
            for name, value in _mapping(example).items():
                if isinstance(value, dict | list):
                    examples.append(value)
                elif value is not None and name not in outer:
                    found.setdefault(name, []).append(value)
    return found


def _rebased(schema: Any, place: str) -> Any:
    """A tool's schema, whose references are changed in place to start from the top of the file."""
    waiting = [schema]
    while waiting:
        node = waiting.pop()
        if str(_mapping(node).get("$ref")).startswith("#") and "$rebased" not in node:
            node |= {"$ref": place + node["$ref"][1:], "$rebased": True}
        waiting += [*_items(node), *_mapping(node).values()]
    return schema


def _name(method: str, route: str) -> str:
    """GET /pets is list_pets, and GET /pets/{id} is get_pet."""
    parts = [part for part in route.split("/") if part and not re.fullmatch(r"api|v\d+", part)]
    nouns = [part for part in parts if "{" not in part] or ["root"]
    many = method == "get" and "{" not in "".join(parts[-1:]) and singular(nouns[-1]) != nouns[-1]
    words = [*map(singular, nouns[:-1]), nouns[-1] if many else singular(nouns[-1])]
    return re.sub(r"\W+", "_", "_".join(["list" if many else _VERBS[method], *words]))


def _load(path: Path) -> Any:
    if path.stat().st_size > _BYTES:
        raise TaskloomError(f"{path} is larger than {_BYTES:,} bytes")
    text = decode_text(path.read_bytes(), str(path))
    if path.suffix.lower() == ".json":
        try:
            return json.loads(text)
        except json.JSONDecodeError as error:
            raise TaskloomError(f"{path}:{error.lineno}:{error.colno}: this is not valid JSON: {error.msg}") from None
        except (RecursionError, ValueError):
            raise TaskloomError(f"{path} is nested too deeply, or holds a number that is too long") from None
    faults = Faults({str(path): text}, str(path))
    data = read_yaml(str(path), faults)
    faults.stop_if_any()
    return data


def _mapping(node: Any) -> dict[str, Any]:
    return node if isinstance(node, dict) else {}


def _items(node: Any) -> list[Any]:
    return node if isinstance(node, list) else []
