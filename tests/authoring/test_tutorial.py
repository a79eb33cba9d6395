import json
import re
import shlex
from pathlib import Path

import jsonschema
import pytest

from taskloom.cli import main
from taskloom.resources import FIXTURES, TEMPLATES
from taskloom.spec import load_domain
from taskloom.spec.faults import Faults
from taskloom.spec.functions import FUNCTIONS
from taskloom.spec.models import SpecModel
from taskloom.spec.yamltree import read_yaml

DOCS = Path(__file__).parents[2] / "docs"


def follow(page, folder, capsys):
    """Writes the page's files and runs its commands, in order."""
    Path(folder).mkdir()
    for language, block in re.findall(r"```(yaml|console)\n(.*?)```", (DOCS / page).read_text(), re.DOTALL):
        if language == "yaml":
            Path(block.split("\n")[0].removeprefix("# ")).write_text(block)
        for line in block.splitlines() if language == "console" else ():
            assert main(shlex.split(line)[2:]) == 0, (line, capsys.readouterr())


def test_the_tutorial_gives_twelve_tools_and_six_rules_in_under_sixty_lines(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    follow("tutorial.md", "boathouse", capsys)
    domain = load_domain("boathouse")
    own_tools = [tool for tool in domain.tools.values() if "service" in domain.apps[tool.app].kinds]
    assert len(own_tools) >= 12 and len(domain.rules.keys() - {"identify_first", "own_account"}) >= 6
    assert sum(len(path.read_text().splitlines()) for path in Path("boathouse").iterdir()) < 60


def test_every_step_from_scratch_works_with_the_files_written_so_far(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    follow("from-scratch.md", "repairs", capsys)
    assert "note:" not in capsys.readouterr().out
    assert {path.name for path in Path("output/repairs").iterdir()} >= {"toolscale", "toolathlon", "dispatch"}


def test_the_committed_schema_is_current(capsys):
    assert main(["schema"]) == 0
    committed = json.loads((DOCS / "spec.schema.json").read_text())
    assert json.loads(capsys.readouterr().out) == committed, "run: taskloom schema > docs/spec.schema.json"


def test_the_schema_accepts_real_specs_and_refuses_a_misspelt_key():
    validator = jsonschema.Draft202012Validator(json.loads((DOCS / "spec.schema.json").read_text()))
    for path in [TEMPLATES / "authoring/starter.yaml", *sorted((FIXTURES / "domains/shop").glob("*.yaml"))]:
        data = read_yaml("file", Faults({"file": path.read_text(encoding="utf-8")}, "file"))
        validator.validate(json.loads(json.dumps(data, default=float)))
    with pytest.raises(jsonschema.ValidationError, match="colums"):
        validator.validate({"tables": {"a": {"columns": {"b": {}}, "colums": {}}}})


def _code_words(*pages):
    text = "".join((DOCS / page).read_text(encoding="utf-8") for page in pages)
    return {word for code in re.findall(r"```.*?```|`[^`]+`", text, re.DOTALL) for word in re.findall(r"\w+", code)}


def test_the_reference_names_every_key():
    schema = SpecModel.model_json_schema()
    keys = {key for model in (schema, *schema["$defs"].values()) for key in model.get("properties", ())}
    assert {"described_by", "minimise", "recoveries"} <= keys
    assert keys - _code_words("spec.md", "concerns.md", "dispatch.md") == set()


def test_the_reference_names_every_function():
    assert {*FUNCTIONS, "min", "max", "sorted"} - _code_words("spec.md") == set()
