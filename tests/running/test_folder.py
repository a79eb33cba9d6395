import json
import shutil

import pytest

from taskloom.cli import main
from taskloom.running import open_run


@pytest.fixture
def solved(chats, command, tmp_path):
    assert command("run", chats.path, "--agent", "solution", "--trials", 2, "--out", tmp_path / "run")[0] == 0
    return tmp_path / "run"


def test_a_run_may_gain_trials_but_not_change_its_agent(chats, solved, command):
    before = (solved / "attempts.jsonl").read_bytes()
    code, message = command("run", chats.path, "--agent", "idle", "--trials", 2, "--out", solved)
    assert code == 2 and "agent 'solution', not 'idle'" in message
    assert command("run", chats.path, "--agent", "solution", "--out", solved)[0] == 2
    assert (solved / "attempts.jsonl").read_bytes() == before
    assert command("run", chats.path, "--agent", "solution", "--trials", 3, "--out", solved)[1]["attempts"] == 36


def test_a_run_is_not_continued_on_other_tasks(desk, solved, command):
    assert "other tasks" in command("run", desk.path, "--agent", "solution", "--trials", 2, "--out", solved)[1]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--agent", "copykat"], 'did you mean "copycat"'),
        (["--model", "m"], "give either"),
        (["--agent", "idle", "--kind", "service"], "it has eval dispatch, train dispatch"),
        (["--agent", "idle", "--split", "evl"], 'did you mean "eval"'),
        (["--model", "m", "--base-url", "localhost:80"], "base URL must look like"),
        (["--model", "m", "--base-url", "x", "--request", "[1]"], "JSON object"),
        (["--model", "m", "--base-url", "x", "--api-key-env", "sk-made-up"], "not the key itself"),
    ],
)
def test_bad_options_are_refused_before_anything_is_written(options, message, chats, command, tmp_path):
    code, printed = command("run", chats.path, *options, "--out", tmp_path / "run")
    assert code == 2 and message in printed
    assert not (tmp_path / "run").exists()


def test_someone_elses_folder_is_left_alone(chats, command, tmp_path):
    (tmp_path / "attempts.jsonl").write_text("mine")
    assert "is not a run" in command("run", chats.path, "--agent", "idle", "--out", tmp_path)[1]
    assert [file.read_text() for file in tmp_path.iterdir()] == ["mine"]


def test_a_damaged_or_newer_run_is_named(solved, command):
    with (solved / "attempts.jsonl").open("a") as log:
        log.write("{}\n")
    assert "attempts.jsonl:25 is damaged" in command("results", solved)[1]
    (solved / "run.json").write_text('{"format": 2}')
    assert "upgrade taskloom" in command("results", solved)[1]


def test_regrading_goes_by_the_trajectory_and_not_the_saved_verdict(solved, command, tmp_path):
    rows = [json.loads(line) for line in (solved / "attempts.jsonl").read_bytes().splitlines()]
    rows[0]["messages"] = rows[0]["messages"][:2]
    rows[5]["verdict"] |= {"passed": False, "score": 0}
    (solved / "attempts.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
    code, result = command("regrade", solved, "--out", tmp_path / "again")
    assert (code, result["failed"]) == (0, 1)
    assert result["changed"] == [[rows[at]["task"], rows[at]["trial"]] for at in (0, 5)]
    assert not next(open_run(tmp_path / "again").attempts()).verdict.passed


def test_passes_are_exported_once_each_from_a_moved_snapshot(chats, command, tmp_path):
    shutil.copytree(chats.path, tmp_path / "copy")
    command("run", tmp_path / "copy", "--agent", "solution", "--split", "all", "--trials", 2, "--out", tmp_path / "run")
    shutil.rmtree(tmp_path / "copy")
    line = ["export-run", tmp_path / "run", "--format", "openai", "--out", tmp_path / "out"]
    assert "--snapshot" in command(*line)[1]
    result = command(*line, "--snapshot", chats.path)[1]
    assert (result["written"], result["repeated"]) == (36, 36)
    rows = {file.name: file.read_bytes().count(b"\n") for file in (tmp_path / "out").glob("*.jsonl")}
    assert rows == {"dispatch_train.jsonl": 24, "dispatch_eval.jsonl": 12}
    assert "the agent that was run" in (tmp_path / "out/README.md").read_text()


def test_a_run_with_no_pass_exports_nothing(chats, command, tmp_path):
    command("run", chats.path, "--agent", "idle", "--out", tmp_path / "run")
    assert command("export-run", tmp_path / "run", "--format", "trl", "--out", tmp_path / "out")[0] == 2
    assert not (tmp_path / "out").exists()


def test_results_and_comparisons_read_as_text(chats, solved, tmp_path, capsys):
    assert main(["run", str(chats.path), "--agent", "idle", "--out", str(tmp_path / "idle")]) == 0
    assert main(["compare", str(tmp_path / "idle"), str(solved)]) == 0
    printed = capsys.readouterr().out
    assert "idle: 0 passed, 12 failed" in printed and "+100.0%" in printed
