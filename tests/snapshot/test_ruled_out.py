"""What an option rules out is left out, and the summary, the card and the manifest name the option."""

import pytest
from tests.snapshot.making import LIBRARY, library_named, make, plant

import taskloom
from taskloom.building import merge, ruled_out
from taskloom.cli import main
from taskloom.compose import Redraw


def reasons(snapshot):
    return [omission.reason for omission in snapshot.manifest.left_out]


def test_shapes_that_all_belong_to_train_leave_eval_out(tmp_path, capsys):
    options = "travel --config contextual --train 5 --eval 5 --hold-out shapes --format dispatch,sealed --strict"
    assert main(["generate", *options.split(), "--out", str(tmp_path / "snap")]) == 0
    snapshot = taskloom.load(tmp_path / "snap")
    assert (snapshot.count("train"), snapshot.count("eval"), snapshot.manifest.formats) == (5, 0, ("dispatch",))
    for text in (capsys.readouterr().out, (snapshot.path / "README.md").read_text(), *reasons(snapshot)):
        assert "eval tasks are ruled out by --hold-out shapes" in text


def test_a_concern_that_needs_more_context_is_left_out(tmp_path, monkeypatch):
    monkeypatch.setattr(ruled_out, "_CANDIDATES", 1)
    snapshot = make(tmp_path / "snap", ["video"], kinds=["workflow"], train=24, eval=0, seed=1, max_context=16_000)
    assert len(snapshot) == 24
    assert 'the concern "audience_goals" is ruled out by --max-context 16000' in reasons(snapshot)


def test_only_the_option_that_rules_a_goal_out_is_named(small, tmp_path, monkeypatch):
    doomed = next(small.tasks()).features.goals[0]

    def alter(task, wish):
        if doomed in task.features.goals and wish.difficulty == "easy":
            raise Redraw("planted", doomed)
        return task

    plant(monkeypatch, alter)
    snapshot = make(tmp_path / "snap", train=120, eval=0, difficulty="easy", max_cells=5)
    assert f'the goal "{doomed}" is ruled out by --difficulty easy' in reasons(snapshot)


def test_a_domain_that_is_ruled_out_leaves_the_count_to_the_others(tmp_path, monkeypatch):
    def alter(task, wish):
        if task.domain == "annex" and wish.difficulty == "hard":
            raise Redraw("planted")
        return task

    plant(monkeypatch, alter)
    monkeypatch.setattr(merge, "PATIENCE", 25)
    annex = library_named(tmp_path, "annex")
    snapshot = make(tmp_path / "snap", [LIBRARY, annex], eval=0, difficulty="hard")
    assert snapshot.count(domain="library") == 12
    assert reasons(snapshot) == ["train tasks are ruled out by --difficulty hard: its draws fail (planted)"]
    with pytest.raises(taskloom.TaskloomError, match=r"no task could be made:\n  annex: .*--difficulty hard"):
        make(tmp_path / "none", [annex], eval=0, difficulty="hard")


def test_a_limit_on_cells_that_no_task_meets_leaves_workflows_out(tmp_path, monkeypatch):
    monkeypatch.setattr(merge, "PATIENCE", 25)
    snapshot = make(
        tmp_path / "snap", ["shop"], kinds=["service", "workflow"], train=1, eval=0, max_cells=1, formats=None
    )
    assert (snapshot.count(kind="workflow"), snapshot.manifest.formats) == (0, ("toolscale",))
    assert reasons(snapshot)[0].startswith("train tasks are ruled out by --max-cells 1:")


@pytest.mark.parametrize(
    ("format", "options"), [("sealed", {"eval": 0}), ("bfcl", {"configs": ["scenarios_episodes"]})]
)
def test_a_format_that_would_be_empty_is_refused_before_the_build(tmp_path, format, options):
    with pytest.raises(taskloom.TaskloomError, match=f"the {format} format holds .* and none is made"):
        make(tmp_path / "snap", ["shop"], kinds=["dispatch"], formats=[format], **options)
