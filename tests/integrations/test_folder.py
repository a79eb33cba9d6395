"""`taskloom episode`, as someone at a shell meets it."""

import json
import shutil

import psycopg
import pytest


@pytest.fixture
def start(command, served, renewal, tmp_path):
    return lambda *options: command("episode", "start", served.path, renewal.id, "--dir", tmp_path / "e", *options)


@pytest.fixture
def step(command, tmp_path):
    return lambda name, *arguments: command("episode", name, "--dir", tmp_path / "e", *arguments)


def solve(step, task):
    for call in task.solution:
        assert step("call", call.name, json.dumps(call.arguments))[0] == 0


def contents(folder):
    return b"".join(file.read_bytes() for file in folder.rglob("*") if file.is_file())


@pytest.mark.parametrize("store", ["sqlite", "postgres"])
def test_idle_fails_and_the_solution_passes(start, step, renewal, store, request):
    assert start("--store", request.getfixturevalue("postgres_url") if store == "postgres" else store)[0] == 0
    code, printed = step("grade", "--json")
    assert (code, json.loads(printed)["score"]) == (1, 0)
    solve(step, renewal)
    assert step("say", "All done.")[0] == 0
    code, printed = step("grade")
    assert code == 0 and "PASS" in printed
    assert step("close")[0] == 0
    code, printed = step("grade")
    assert code == 2 and "closed" in printed


def test_start_shows_what_the_agent_sees_and_no_more(start, renewal, tmp_path):
    shown = json.loads(start("--json")[1])
    with renewal.start() as episode:
        assert shown == {
            "task": renewal.id,
            "workspace": str(tmp_path / "e/workspace"),
            "system_prompt": renewal.system_prompt,
            "prompt": renewal.prompt,
            "tools": episode.tools,
        }
    kept = contents(tmp_path / "e")
    assert b'"solution"' not in kept and b'"checks"' not in kept


def test_a_refused_call_exits_with_1_and_broken_json_with_2(start, step):
    start()
    assert step("call", "get_loan", '{"lone": "L1"}')[0] == 1
    code, printed = step("call", "get_loan", "{loan")
    assert code == 2 and "not valid JSON" in printed


def test_an_episode_is_replaced_only_with_force(start, step, renewal, tmp_path):
    start()
    solve(step, renewal)
    assert start()[0] == 2
    assert step("grade")[0] == 0
    (tmp_path / "e/workspace/left over.txt").write_text("x")
    assert start("--force")[0] == 0
    assert step("grade")[0] == 1
    assert not any((tmp_path / "e/workspace").iterdir())


def test_other_peoples_folders_are_left_alone(start, tmp_path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/notes.txt").write_text("precious")
    assert start("--force", "--workspace", tmp_path / "mine")[0] == 2
    (tmp_path / "mine").rename(tmp_path / "e")
    assert start("--force")[0] == 2
    assert contents(tmp_path) == b"precious"


def test_the_folder_may_not_lie_within_the_workspace(start, tmp_path):
    code, printed = start("--workspace", tmp_path)
    assert code == 2 and "outside the agent's workspace" in printed


def test_a_failed_start_leaves_nothing_and_never_a_gradable_episode(start, step, renewal, tmp_path):
    nowhere = f"postgresql://?host={tmp_path}"
    assert start("--store", nowhere)[0] == 2
    assert not any(tmp_path.iterdir())
    start()
    solve(step, renewal)
    assert start("--store", nowhere, "--force")[0] == 2
    code, printed = step("grade")
    assert code == 2 and "not seeded" in printed


def test_a_missing_database_is_an_error_not_a_verdict(start, step, tmp_path):
    start()
    (tmp_path / "e/rows.sqlite").unlink()
    code, printed = step("grade")
    assert code == 2 and "has not been seeded" in printed


def test_grading_refuses_another_task(start, step):
    start()
    assert step("grade", "--task", "another")[0] == 2


def test_a_folder_can_be_moved(start, step, command, renewal, tmp_path):
    start()
    solve(step, renewal)
    shutil.move(tmp_path / "e", tmp_path / "moved")
    assert command("episode", "grade", "--dir", tmp_path / "moved")[0] == 0


def test_the_password_is_not_written_down(start, step, postgres_url, tmp_path, monkeypatch):
    password = psycopg.conninfo.conninfo_to_dict(postgres_url).get("password")
    url = postgres_url if password else f"{postgres_url}{'&' if '?' in postgres_url else '?'}password=hunter2"
    monkeypatch.setenv("TASKLOOM_STORE", url)
    assert start()[0] == 0
    assert not (tmp_path / "e/rows.sqlite").exists()
    assert f"password={password or 'hunter2'}".encode() not in contents(tmp_path)
    assert step("grade")[0] == 1
    assert step("close")[0] == 0
