"""Reads the operations of an OpenAPI 3 document, or of a list of MCP or OpenAI tools. No reference is fetched."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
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
_STEPS = 300_000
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


class ToolDocument:
    """An OpenAPI document or a list of tools, read from a file."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.data = _load(path)
        self.unmapped: list[str] = []
        self.is_api = isinstance(self.data, dict) and "openapi" in self.data
        self._root: Any = self.data  # what `#` means
        self._steps = 0

    def operations(self) -> Iterator[Operation]:
        if "swagger" in _mapping(self.data):
            raise TaskloomError(f"{self.path} is Swagger 2; convert it to OpenAPI 3 first")
        return self._paths() if self.is_api else self._tools()

    def schema(self, node: Any, depth: int = 0) -> dict[str, Any]:
        """One level of a schema: references followed, `allOf` merged, and the first of any alternatives taken."""
        self._steps += 1
        if self._steps > _STEPS:
            raise TaskloomError(f"{self.path} has more than {_STEPS:,} schemas, with its references expanded")
        own = dict(_mapping(node)) if depth < _DEPTH else {}
        parts = [self._follow(own.pop("$ref"))] if "$ref" in own else []
        parts += _items(own.pop("allOf", None))
        options = [*_items(own.pop("anyOf", None)), *_items(own.pop("oneOf", None))]
        if options and all("const" in _mapping(option) for option in options):
            own["enum"] = [option["const"] for option in options]
        parts += [option for option in options if _mapping(option).get("type") != "null"][:1]
        merged: dict[str, Any] = {}
        for part in (*(self.schema(part, depth + 1) for part in parts), own):
            properties = _mapping(merged.get("properties")) | _mapping(part.get("properties"))
            both = merged.get("required"), part.get("required")  # a parameter's is a flag, and an object's a list
            required = any(one is True for one in both) or [name for one in both for name in _items(one)]
            merged |= part | {"properties": properties, "required": required}
        if isinstance(merged.get("type"), list):
            merged["type"] = next((type_ for type_ in merged["type"] if type_ != "null"), None)
        return merged

    def _follow(self, reference: Any) -> Any:
        node = self._root if str(reference).startswith("#") else None
        for part in str(reference).split("/")[1:]:
            children = {str(at): item for at, item in enumerate(node)} if isinstance(node, list) else _mapping(node)
            node = children.get(unquote(part).replace("~1", "/").replace("~0", "~"))
        if node is None and (line := f"{reference}: this reference leads outside the file") not in self.unmapped:
            self.unmapped.append(line)
        return node

    def _tools(self) -> Iterator[Operation]:
        listed = _mapping(self.data).get("result", self.data)
        listed = _mapping(listed).get("tools", _mapping(listed).get("functions", listed))
        if not isinstance(listed, list):
            raise TaskloomError(f"{self.path} is neither an OpenAPI 3 document nor a list of MCP or OpenAI tools")
        for number, entry in enumerate(listed, 1):
            tool = _mapping(_mapping(entry).get("function", entry))
            if not isinstance(tool.get("name"), str):
                self.unmapped.append(f"tool {number}: it has no name")
                continue
            self._root = tool.get("inputSchema") or tool.get("input_schema") or tool.get("parameters")
            schema = self.schema(self._root)
            params = {name: self.schema(node) for name, node in schema["properties"].items()}
            required = tuple(map(str, _items(schema["required"])))
            yield Operation(tool["name"], str(tool.get("description") or ""), "", params, required)

    def _paths(self) -> Iterator[Operation]:
        for route, node in _mapping(self.data.get("paths")).items():
            item = self.schema(node)
            for method in (method for method in _VERBS if isinstance(item.get(method), dict)):
                about, params, required = item[method], {}, []
                for param in map(self.schema, (*_items(item.get("parameters")), *_items(about.get("parameters")))):
                    if param.get("in") in ("path", "query") and (name := str(param.get("name", ""))):
                        words = {key: param[key] for key in ("description",) if key in param}
                        params[name] = self.schema(param.get("schema")) | words
                        required += [name] * (param["required"] is True or param["in"] == "path")
                if content := _mapping(self.schema(about.get("requestBody")).get("content")):
                    kind = next((kind for kind in content if "json" in kind), next(iter(content)))
                    body = self.schema(_mapping(content[kind]).get("schema"))
                    fields = {name: self.schema(node) for name, node in body["properties"].items()}
                    params |= {n: f for n, f in fields.items() if not f.get("readOnly") and n not in params}
                    required += map(str, _items(body["required"]))
                    if not fields:
                        params["body"], required = body, [*required, "body"]
                description = str(about.get("summary") or about.get("description") or f"{method.upper()} {route}")
                name = str(about.get("operationId") or _name(method, route))
                yield Operation(
                    name, description, str(next(iter(_items(about.get("tags"))), "")), params, tuple(required)
                )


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
