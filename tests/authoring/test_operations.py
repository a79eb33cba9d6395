"""References in an OpenAPI document mean what they would mean written out."""

import json

from taskloom.authoring.toollists.operations import ToolDocument

REGION = {"name": "region", "in": "query", "required": True, "schema": {"type": "string"}}


def last_operation(tmp_path, parameter):
    paths = {"/shops": {"get": {"parameters": [REGION]}}, "/depots": {"get": {"parameters": [parameter]}}}
    file = tmp_path / "api.json"
    file.write_text(json.dumps({"openapi": "3.0.0", "paths": paths, "components": {"parameters": {"Region": REGION}}}))
    document = ToolDocument(file)
    return list(document.operations())[-1], document.unmapped


def test_a_shared_parameter_stays_required(tmp_path):
    operation, _ = last_operation(tmp_path, {"$ref": "#/components/parameters/Region"})
    assert operation.required == ("region",)


def test_a_reference_may_lead_into_a_list(tmp_path):
    operation, unmapped = last_operation(tmp_path, {"$ref": "#/paths/~1shops/get/parameters/0"})
    assert list(operation.params) == ["region"] and not unmapped
