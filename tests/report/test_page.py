import json
import shutil

import pytest
from tests.report.editing import repeated

from taskloom import TaskloomError, load
from taskloom.cli import main
from taskloom.report import write_report
from taskloom.report.entries import details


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
    shown = details(long_talk, long_talk.world.domain, None)
    assert len(shown["checks"]) == len(long_talk.checks)
    assert all(topic.opening in " ".join(shown["script"]) for topic in long_talk.setup.customer.topics[1:])
