"""What each container of a Harbor task holds and does. tests/harnesses/ runs them in Harbor."""

import io
import json
import re
import shutil
import subprocess
from dataclasses import replace

import pytest

from taskloom.export import export
from taskloom.export.task_folder import TaskFolder
from taskloom.files import Text
from taskloom.integrations import harbor
from taskloom.integrations.recording import grade_record
from taskloom.runtime.apps import terminal


@pytest.fixture(scope="module")
def exported(every_kind, tmp_path_factory):
    out = tmp_path_factory.mktemp("harbor") / "out"
    export(every_kind, "harbor", out)
    return out


def held_by(container, task, exported):
    """The task as that container reads it, beside the image's worlds."""
    folder = exported / "image/tasks" / task.id / container.replace("/", "_")
    shutil.copytree(exported / task.split / task.id / container / "task", folder, dirs_exist_ok=True)
    return TaskFolder(folder).only


def calls_of(script):
    """What a solve.sh passes to call-tool, as the shell reads it."""
    echo = 'call_tool() { printf "%s\\n" "$1"; cat; }\n' + re.sub("(?m)^call-tool", "call_tool", script.read_text())
    lines = subprocess.run(["sh"], input=echo.encode(), capture_output=True, check=True).stdout.splitlines()
    return [(name.decode(), json.loads(text)) for name, text in zip(lines[::2], lines[1::2], strict=True)]


def test_each_solution_passes_from_its_record_and_an_empty_record_earns_0(every_kind, exported):
    for task in every_kind.tasks():
        record, folder = io.StringIO(), exported / task.split / task.id
        tools = harbor.SidecarTools(held_by("environment/tools", task, exported), record)
        speaks = "say" in [tool["function"]["name"] for tool in tools.tools]
        assert (
            speaks
            == ("`say`" in (folder / "instruction.md").read_text())
            == (task.kind in ("conversation", "dispatch"))
        )
        for name, arguments in calls_of(folder / "solution/solve.sh"):
            tools.call(name, arguments)
        graded = held_by("tests", task, exported)
        assert (grade_record(graded, record.getvalue().splitlines()).score, grade_record(graded, []).score) == (1, 0)


def test_the_agents_container_is_the_same_for_every_task_and_the_tools_have_no_checks(every_kind, exported):
    for name in ("Dockerfile", "call-tool", "docker-compose.yaml"):
        (text,) = {file.read_text() for file in exported.glob(f"*/*/environment/{name}")}
        assert name != "Dockerfile" or re.findall(r"(?m)^(?:FROM|COPY|ADD) (\S+)", text) == [
            "python:3.12-slim",
            "call-tool",
        ]
    for task in every_kind.tasks():
        served = held_by("environment/tools", task, exported)
        assert served.setup == task.setup
        assert not any(
            [served.checks, served.solution, served.plan, served.details, served.shape, served.features.goals]
        )


def test_nothing_is_carried_out_once_the_chat_is_over(every_kind):
    task, record = next(every_kind.tasks(config="scenarios_single")), io.StringIO()
    tools = harbor.SidecarTools(task, record)
    while "chat is over" not in tools.call("say", {"text": "Goodbye."}).text:
        pass
    before = record.getvalue()
    assert not tools.call(tools.tools[0]["function"]["name"], {}).ok and record.getvalue() == before


def test_the_grader_takes_the_files_that_a_command_left_and_does_not_run_it(every_kind, monkeypatch):
    task, record = next(every_kind.tasks(kind="workflow")), io.StringIO()
    files = {**task.setup.files, "keep.txt": Text("a\n")}
    task = replace(task, setup=replace(task.setup, apps=(*task.setup.apps, "terminal"), files=files))
    tools = harbor.SidecarTools(task, record)
    for call in filter(lambda call: call.name, task.solution):
        tools.call(call.name, call.arguments)
    for command in ("mv keep.txt moved.txt", "mv moved.txt keep.txt"):
        assert tools.call("run_command", {"command": command}).text == "Exit code 0."
    monkeypatch.delattr(terminal, "_run")
    lines = record.getvalue().splitlines()
    assert grade_record(task, lines).passed and not grade_record(task, lines[:-1]).passed


def test_a_lost_record_gives_no_reward(every_kind, exported, tmp_path):
    held_by("tests", task := next(every_kind.tasks()), exported)
    with pytest.raises(FileNotFoundError):
        harbor.grade(exported / "image/tasks" / task.id / "tests", tmp_path / "calls.jsonl", tmp_path)
    assert not list(tmp_path.iterdir())
