"""Which candidates become tasks, and when a build gives up."""

import re
from collections import Counter
from dataclasses import replace

import pytest
from tests.snapshot.making import LIBRARY, batches_of, edited_library, library_named, make, plant

from taskloom import TaskloomError
from taskloom.building import batch, merge, ruled_out, series
from taskloom.compose.draft import Redraw
from taskloom.errors import CertificateError


def few_candidates(monkeypatch, **limits):
    """Make these domains' candidates repeat after so many."""
    monkeypatch.setattr(merge, "PATIENCE", 12)

    def repeating(of, world, n, strict):
        return single(series.draw(of, world, n % limits.get(of.domain, n + 1)))

    monkeypatch.setattr(batch, "draw", repeating)


def single(drawn):
    return drawn._replace(tasks=drawn.tasks[:1])


def test_domains_take_turns(tmp_path):
    snapshot = make(tmp_path / "snap", [LIBRARY, library_named(tmp_path, "annex")], eval=0)
    firsts = [task.domain for task in snapshot.tasks() if not task.id.endswith("b")]
    assert firsts == (["annex", "library"] * 6)[: len(firsts)]


def test_ids_are_unique_and_safe_in_a_module_path_and_a_shell_line(small):
    ids = [task.id for task in small.tasks()]
    assert len(set(ids)) == 18
    assert all(re.fullmatch(r"library-service-(train|eval)-[0-9a-f]{6}-[0-9]{5}b?", id) for id in ids)


def test_twins_are_linked_and_are_the_only_repeated_prompts(tmp_path):
    tasks = list(make(tmp_path / "snap", train=80, eval=0).tasks())
    by_id = {task.id: task for task in tasks}
    twins = [task for task in tasks if task.twin in by_id]
    assert twins
    assert all(by_id[task.twin].twin == task.id and by_id[task.twin].prompt == task.prompt for task in twins)
    assert len({task.prompt for task in tasks}) == len(tasks) - len(twins) // 2


def test_a_domain_that_runs_out_leaves_the_rest_to_the_others(tmp_path, monkeypatch):
    few_candidates(monkeypatch, annex=2)
    snapshot = make(tmp_path / "snap", [LIBRARY, library_named(tmp_path, "annex")], eval=0)
    assert Counter(task.domain for task in snapshot.tasks()) == {"annex": 2, "library": 10}
    assert [(o.domain, o.reason) for o in snapshot.manifest.left_out] == [
        ("annex", "ran out after 2 train tasks: its prompts repeat")
    ]


def test_an_impossible_count_is_an_error_with_the_count_reached(tmp_path, monkeypatch):
    few_candidates(monkeypatch, annex=2, library=3)
    with pytest.raises(TaskloomError, match="only 5 of the 12 service train tasks"):
        make(tmp_path / "out/snap", [LIBRARY, library_named(tmp_path, "annex")])
    assert not (tmp_path / "out").exists()


def test_a_small_count_builds_only_the_candidates_and_worlds_that_it_needs(tmp_path, monkeypatch):
    drawn, built = [], []
    draw, build_world = batch.draw, series.build_world
    monkeypatch.setattr(batch, "draw", lambda *given, strict: drawn.append(1) or single(draw(*given)))
    monkeypatch.setattr(series, "build_world", lambda *arguments: built.append(1) or build_world(*arguments))
    snapshot = make(tmp_path / "snap", [library_named(tmp_path, name) for name in "abcde"], train=3, eval=0)
    assert (len(drawn), len(built), len(snapshot.worlds)) == (3, 3, 3)


def test_a_new_world_starts_every_so_many_candidates_and_is_built_once(tmp_path, monkeypatch):
    spec = edited_library(tmp_path / "spec", "domain: library", "domain: library\nworld_every: {service: 5}")
    built, build_world = [], series.build_world
    monkeypatch.setattr(series, "build_world", lambda *given: built.append(given[-1]) or build_world(*given))
    batches_of(2, monkeypatch)
    snapshot = make(tmp_path / "snap", [spec], train=20, eval=0)
    for task in snapshot.tasks():
        assert int(task.world_id[-4:]) == int(task.id.rstrip("b")[-5:]) // 5
    assert set(snapshot.worlds) == {task.world_id for task in snapshot.tasks()}
    assert len(built) == len(set(built)) > 2


@pytest.mark.parametrize(("difficulty", "expected"), [("hard", {"hard"}), ("easy=1,hard=1", {"easy", "hard"})])
def test_difficulty_is_one_level_or_a_mix(tmp_path, difficulty, expected):
    assert {task.difficulty for task in make(tmp_path / "snap", difficulty=difficulty).tasks()} == expected


def test_the_default_is_a_mix_of_all_difficulties(small):
    assert {task.difficulty for task in small.tasks()} == {"easy", "medium", "hard"}


def test_redraws_are_counted_by_reason_and_goal(tmp_path, monkeypatch):
    unlucky = {0, 3}

    def alter(task, wish):
        if wish.index in unlucky:
            unlucky.remove(wish.index)
            raise Redraw("planted", "planted_goal")
        return task

    plant(monkeypatch, alter)
    tally = make(tmp_path / "snap", eval=0).manifest.draws["library"]["service"]
    assert (tally.kept, tally.redraws["planted"], tally.goals["planted_goal"].redrawn) == (12, 2, 2)


def test_a_goal_that_never_yields_is_an_error(small, tmp_path, monkeypatch):
    [(doomed, _)] = Counter(goal for task in small.tasks() for goal in task.features.goals).most_common(1)

    def alter(task, wish):
        if doomed in task.features.goals:
            raise Redraw("planted", doomed)
        return task

    plant(monkeypatch, alter)
    monkeypatch.setattr(ruled_out, "_SUSPICIOUS", 3)
    with pytest.raises(TaskloomError, match=f'the goal "{doomed}" of library never yields a task.*planted'):
        make(tmp_path / "snap")


def test_a_failed_certificate_stops_a_strict_build_naming_task_and_probe(tmp_path, monkeypatch):
    plant(monkeypatch, lambda task, wish: replace(task, solution=()) if wish.index == 2 else task)
    with pytest.raises(CertificateError, match=r"(?s)library-service-train-\w+-00002.*solution"):
        make(tmp_path / "snap", strict=True)
    assert not list(tmp_path.iterdir())


def test_held_out_shapes_stay_out_of_train_under_any_seed(tmp_path):
    one, other = (make(tmp_path / str(seed), seed=seed, train=25, eval=25, hold_out=["shapes"]) for seed in (1, 2))
    assert not {task.shape for task in one.tasks("train")} & {task.shape for task in other.tasks("eval")}
    plain = make(tmp_path / "plain", train=25, eval=25)
    assert {task.shape for task in plain.tasks("train")} & {task.shape for task in plain.tasks("eval")}


def test_a_held_out_domain_gives_all_of_eval_and_none_of_train(tmp_path):
    snapshot = make(tmp_path / "snap", [LIBRARY, library_named(tmp_path, "annex")], hold_out=["domain:annex"])
    assert Counter((t.domain, t.split) for t in snapshot.tasks()) == {("library", "train"): 12, ("annex", "eval"): 6}
