import json
import shutil
from typing import get_args

import pytest
from tests.report.editing import repeated

from taskloom import TaskloomError, load
from taskloom.cli import main
from taskloom.grading import CHECKS
from taskloom.report import write_report
from taskloom.report.entries import details
from taskloom.report.outcomes import RunOutcomes
from taskloom.report.plots import TaskCounts
from taskloom.report.sample import draw_sample
from taskloom.report.words import TEXTS
from taskloom.running.records import Stop
from taskloom.runtime.outcomes import RECORDED


def test_the_command_writes_the_same_page_again_with_no_path_in_it(loans, tmp_path, capsys):
    out = tmp_path / "new/report.html"
    assert main(["report", str(loans.path), "--out", str(out), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["tasks"] == 40
    first = out.read_text("utf-8")
    write_report(loans, out)
    assert out.read_text("utf-8") == first
    assert str(loans.path) not in first


def test_only_a_report_is_overwritten(loans, tmp_path):
    notes = tmp_path / "notes.html"
    notes.write_text("mine")
    for out, cause in {notes: "not a taskloom report", tmp_path: "not a file", loans.path / "r.html": "inside"}.items():
        with pytest.raises(TaskloomError, match=cause):
            write_report(loans, out)
    assert notes.read_text() == "mine"


def test_a_truncated_shard_leaves_no_page(loans, tmp_path):
    copy = shutil.copytree(loans.path, tmp_path / "copy")
    shard = copy / loans.manifest.shards[-1].path
    shard.write_bytes(shard.read_bytes()[:-50])
    with pytest.raises(TaskloomError, match="truncated"):
        write_report(load(copy), tmp_path / "report.html")
    assert list(tmp_path.iterdir()) == [copy]


def test_a_run_on_other_tasks_is_refused(loans, tmp_path):
    assert main(["run", str(loans.path), "--agent", "idle", "--out", str(tmp_path / "run")]) == 0
    with pytest.raises(TaskloomError, match="a run on other tasks"):
        write_report(repeated(loans, tmp_path / "other", 1), tmp_path / "report.html", run=tmp_path / "run")


def test_a_conversation_is_shown_with_what_its_customer_holds_back(talks, long_talk, tmp_path):
    write_report(talks, tmp_path / "report.html")
    shown = details(long_talk, long_talk.world.domain)
    assert len(shown["checks"]) == len(long_talk.checks) + 2
    assert all(topic.opening in " ".join(shown["script"]) for topic in long_talk.setup.customer.topics[1:])


def test_every_sort_of_check_and_of_stop_has_a_plain_name():
    checks = {check.kind for check in CHECKS if isinstance(check.kind, str)} - {"outcome", "plugin"}
    wanted = {f"check {name}" for name in (*checks, *RECORDED, "policy", "stray")}
    assert "check file_table" in wanted
    assert (wanted | {f"stop {name}" for name in get_args(Stop)}) - TEXTS.sources.keys() == set()


@pytest.mark.parametrize("kind", ["service", "workflow", "dispatch"])
def test_the_checks_are_those_of_the_grader(stored, kind):
    task = next(load(stored / kind).tasks())
    with task.start() as episode:
        graded = [check.text for check in episode.grade().checks]
    assert [check["text"] for check in details(task, task.world.domain)["checks"]] == graded


def test_a_histogram_names_the_range_of_each_bar(talks):
    counts, lengths = TaskCounts(), [len(task.prompt.split()) for task in talks.tasks()]
    for task in talks.tasks():
        counts.add(task)
    [plot] = [plot for plot in counts.plots() if plot.title == "Words in the prompt"]
    ranges = [[int(end) for end in bar.label.split(" to ")] for bar in plot.bars]
    assert (ranges[0][0], ranges[-1][-1]) == (min(lengths), max(lengths))
    assert any(ends[1:] for ends in ranges)
    assert [bar.total for bar in plot.bars] == [sum(ends[0] <= n <= ends[-1] for n in lengths) for ends in ranges]


def test_the_sample_takes_failures_first_and_then_each_split_alike(loans, flaky_run):
    plain = draw_sample(loans, {}, 8)
    assert sorted("-eval-" in id for id in plain) == [False] * 4 + [True] * 4
    assert next(loans.tasks()).id in plain
    outcomes = RunOutcomes(flaky_run.path, loans).by_task
    assert flaky_run.failed <= draw_sample(loans, outcomes, 2 * len(flaky_run.failed))
    assert draw_sample(loans, outcomes, 1000) == {task.id for task in loans.tasks()}


def test_the_command_says_how_large_the_sample_is(loans, tmp_path, capsys):
    assert main(["report", str(loans.path), "--evidence", "3", "--out", str(tmp_path / "report.html")]) == 0
    assert "full evidence for 3 of them" in capsys.readouterr().out
    with pytest.raises(TaskloomError, match="cannot be -1"):
        write_report(loans, tmp_path / "report.html", evidence=-1)


def test_freeform_rows_have_pass_rates_apart_from_the_difficulties(stored, tmp_path):
    snapshot = load(stored / "dispatch")
    assert main(["run", str(snapshot.path), "--agent", "idle", "--out", str(tmp_path / "run")]) == 0
    rates = RunOutcomes(tmp_path / "run", snapshot).rates()
    medium = [task for task in snapshot.tasks("eval") if task.difficulty == "medium" and task.config != "freeform"]
    assert rates["difficulty"]["medium"].tasks == rates["level"]["3"].tasks == len(medium)
    assert rates["difficulty"]["unrated"].tasks == snapshot.count("eval", config="freeform") > 0
