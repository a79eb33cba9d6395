import json
from importlib import metadata

import pytest
from tests.snapshot.making import contents, make

import taskloom
from taskloom.export import export, parquet
from taskloom.snapshot.fingerprint import differences
from taskloom.tasks.conversation import grade_turns, turns_in

pq = pytest.importorskip("pyarrow.parquet")


def rows_in(folder):
    return [row for file in sorted(folder.glob("*.parquet")) for row in pq.read_table(file).to_pylist()]


def test_each_task_is_a_typed_row_whose_solution_and_messages_pass(every_kind, tmp_path, monkeypatch):
    monkeypatch.setattr(parquet, "_GROUP", 2)
    export(every_kind, "parquet", tmp_path / "out")
    rows = rows_in(tmp_path / "out")
    assert sorted(row["id"] for row in rows) == sorted(task.id for task in every_kind.tasks())
    assert len({pq.read_schema(file).to_string() for file in (tmp_path / "out").glob("*.parquet")}) == 1
    for row in rows:
        task = every_kind.task(row["id"])
        assert (row["level"], row["goals"], row["twin"]) == (task.level, list(task.features.goals), task.twin or None)
        assert grade_turns(task, turns_in(row["messages"])).passed
        with task.start() as episode:
            tools = [tool | {"parameters": json.loads(tool["parameters"])} for tool in row["tools"]]
            assert tools == [tool["function"] for tool in episode.tools]
            for step in row["solution"]:
                episode.call(step["name"], step["arguments"]) if step["name"] else episode.say(step["text"])
            assert episode.grade().passed


def test_a_freeform_query_has_its_tool_and_no_messages(tmp_path):
    snapshot = taskloom.generate(["assistant"], configs=["freeform"], formats=["parquet"], out=tmp_path / "snap")
    rows = rows_in(snapshot.path / "parquet")
    assert len(rows) == len(snapshot) and all(row["solution"][0]["name"] and not row["messages"] for row in rows)


def test_a_verl_row_has_the_opening_and_the_id_of_its_task(every_kind, tmp_path):
    export(every_kind, "verl", tmp_path / "out")
    for split in ("train", "eval"):
        rows = pq.read_table(tmp_path / f"out/{split}.parquet").to_pylist()
        for index, (row, task) in enumerate(zip(rows, every_kind.tasks(split), strict=True)):
            assert [message["content"] for message in row["prompt"]] == [task.system_prompt, task.prompt]
            assert (row["extra_info"]["index"], row["extra_info"]["task"]) == (index, task.id)


def test_the_bytes_repeat_and_the_manifest_names_the_library_that_wrote_them(tmp_path):
    snapshot = make(tmp_path / "snap", train=2, eval=1, formats=["parquet"])
    export(snapshot, "parquet", tmp_path / "again")
    assert contents(tmp_path / "again") == contents(snapshot.path / "parquet")
    generator = snapshot.manifest.generator
    assert not differences(generator)
    generator.libraries["pyarrow"] = "1.0"
    assert differences(generator) == [f"pyarrow is {metadata.version('pyarrow')}, not 1.0"]


def test_without_pyarrow_nothing_is_drawn_or_written(every_kind, tmp_path, monkeypatch):
    def version(name, real=metadata.version):
        return real("no-such-package" if name == "pyarrow" else name)

    monkeypatch.setattr(metadata, "version", version)
    with pytest.raises(taskloom.TaskloomError, match="needs pyarrow"):
        make(tmp_path / "snap", formats=["verl"])
    with pytest.raises(taskloom.TaskloomError, match="needs pyarrow"):
        export(every_kind, "parquet", tmp_path / "out")
    assert not list(tmp_path.iterdir())
