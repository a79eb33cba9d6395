import json

import pytest
from tests.snapshot.making import contents, make

from taskloom import TaskloomError
from taskloom.export import export


def test_it_holds_the_eval_prompts_and_tool_schemas_and_nothing_else(tmp_path):
    snapshot = make(tmp_path / "snap")
    export(snapshot, "sealed", tmp_path / "public")
    assert contents(tmp_path / "public").keys() == {"README.md", "eval.jsonl"}
    rows = [json.loads(line) for line in (tmp_path / "public/eval.jsonl").read_bytes().splitlines()]
    for row, task in zip(rows, snapshot.tasks("eval"), strict=True):
        with task.start() as episode:
            assert json.loads(row.pop("tools")) == list(episode.tools)
        assert row == {name: getattr(task, name) for name in ("id", "domain", "kind", "system_prompt", "prompt")}
    assert "without a private key" in (tmp_path / "public/README.md").read_text()


def test_a_snapshot_without_eval_has_nothing_to_seal(tmp_path):
    with pytest.raises(TaskloomError, match="holds eval tasks"):
        export(make(tmp_path / "snap", eval=0), "sealed", tmp_path / "public")
    assert not (tmp_path / "public").exists()
