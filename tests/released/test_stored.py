"""Snapshots, a run and specs, as release 0.1.0 wrote them, still open whole.

The archive has a snapshot of each kind from the bundled domains, a run of `copycat` with the results that were printed
for it, and the prompt and tools that each task offered. It is never rewritten.
"""

import json
import tarfile
from pathlib import Path

import pytest

import taskloom
from taskloom.cli import main
from taskloom.running import read_results

STORED = Path(__file__).parents[1] / "stored" / "format-1"
KINDS = ("service", "workflow", "dispatch")


@pytest.fixture(scope="module")
def stored(tmp_path_factory):
    folder = tmp_path_factory.mktemp("released")
    with tarfile.open(STORED / "bundled.tar.xz") as archive:
        archive.extractall(folder, filter="data")
    return folder


@pytest.mark.parametrize("kind", KINDS)
def test_each_task_keeps_its_prompt_and_tools(stored, kind):
    released = {id: task for id, task in json.loads((stored / "tasks.json").read_text()).items() if f"-{kind}-" in id}
    tasks = list(taskloom.load(stored / kind).tasks())
    assert [task.id for task in tasks] == list(released)
    for task in tasks:
        with task.start() as episode:
            tools = {tool["function"]["name"]: tool["function"]["parameters"] for tool in episode.tools}
        assert task.prompt.startswith(released[task.id]["prompt"])
        assert tools.keys() == released[task.id]["tools"].keys()
        for name, parameters in released[task.id]["tools"].items():
            assert set(parameters) <= tools[name].get("properties", {}).keys()


@pytest.mark.parametrize("kind", KINDS)
def test_each_solution_passes_and_idling_scores_nothing(stored, kind):
    certified = [task for task in taskloom.load(stored / kind).tasks() if task.certificate]
    assert certified
    for task in certified:
        with task.start() as episode:
            assert episode.grade().score == 0
            for call in task.solution:
                episode.call(call.name, call.arguments) if call.name else episode.say(call.arguments["text"])
            assert episode.grade().passed, task.id


@pytest.mark.parametrize(
    ("kind", "format"),
    [("service", "toolscale"), ("service", "trl"), ("workflow", "toolathlon"), ("dispatch", "dispatch")],
)
def test_a_snapshot_is_exported(stored, tmp_path, kind, format):
    assert main(["export", str(stored / kind), "--format", format, "--out", str(tmp_path / "out")]) == 0
    written = "".join(path.read_text(errors="ignore") for path in (tmp_path / "out").rglob("*") if path.is_file())
    task = next(taskloom.load(stored / kind).tasks())
    assert task.prompt.splitlines()[0][:30] in written


@pytest.mark.parametrize("kind", KINDS)
def test_a_snapshot_is_verified_and_reported(stored, tmp_path, kind):
    assert main(["verify", str(stored / kind)]) == 0
    assert main(["report", str(stored / kind), "--out", str(tmp_path / "report.html")]) == 0


def test_a_run_gives_the_results_that_it_gave(stored, capsys):
    assert main(["results", str(stored / "run"), "--json"]) == 0
    now, then = json.loads(capsys.readouterr().out), json.loads((stored / "run-results.json").read_text())
    for figure in then.keys() - {"by"}:
        assert now[figure] == then[figure]
    assert {name: now["by"][name] for name in then["by"]} == then["by"]
    assert read_results(stored / "run").failed == then["failed"] > 0


@pytest.mark.parametrize(("kind", "domain"), [("service", "bank"), ("workflow", "video"), ("dispatch", "assistant")])
@pytest.mark.parametrize("split", ["train", "eval"])
def test_a_spec_still_gives_tasks(stored, kind, domain, split):
    spec = stored / kind / "domains" / domain / "spec"
    task = taskloom.source([spec], kind=kind, split=split, seed=3).task(0)
    assert (task.domain, task.certificate["solution"]) == (domain, "passes")
