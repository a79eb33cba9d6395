"""The JSON Schema that gives editors completion for a spec's files."""

import json
from typing import Any

from taskloom.spec.models import SpecModel


def json_schema() -> str:
    """The JSON Schema of a spec. No key is required at the top, because a domain may be spread over several files."""
    schema = _plain(SpecModel.model_json_schema())
    del schema["required"]
    head = {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": "taskloom domain"}
    return json.dumps(head | schema, indent=1) + "\n"


def _plain(node: Any) -> Any:
    """The schema without pydantic's titles, which repeat each key, and its patterns for decimals, which differ by
    release.
    """
    if isinstance(node, list):
        return [_plain(item) for item in node]
    if not isinstance(node, dict):
        return node
    if {"type": "number"}.items() <= (node.get("anyOf") or [{}])[0].items():
        node = node | {"anyOf": [arm for arm in node["anyOf"] if arm.get("type") != "string"]}
    return {key: _plain(value) for key, value in node.items() if key != "title" or not isinstance(value, str)}
