import json
from itertools import chain

import pytest

from taskloom.grading import Finding, Verdict
from taskloom.rng import Rng
from taskloom.running import Attempt, Settings, compare, read_results
from taskloom.running.folder import recording
from taskloom.running.intervals import difference_interval, rate_interval
from taskloom.running.records import Header


def saved(out, outcomes, twins=()):
    """A run from each task's results, one character a trial. A task's first letter is its shape."""
    twin = dict(chain(twins, map(reversed, twins)))
    settings = Settings(agent=out.name, trials=max(map(len, outcomes.values())))
    header = Header(version="0", snapshot="", snapshot_digest="", tasks=len(outcomes), settings=settings)
    labels = {"domain": "d", "kind": "service", "config": "", "split": "eval", "stop": "finished"}
    rest = labels | {"steps": 1, "tool_errors": 0, "tokens": (0, 0), "messages": []}
    with recording(out, header) as save:
        for task, results in outcomes.items():
            place = {"shape": task[0], "twin": twin.get(task, ""), "difficulty": "easy" if task[0] == "a" else "hard"}
            for trial, passed in enumerate(mark == "1" for mark in results):
                verdict = Verdict(passed, 1.0 if passed else 0.5, (Finding("answer", "", passed),) * 2)
                save(Attempt(task=task, trial=trial, verdict=verdict, **place, **rest))
    return out


def test_rates_twins_and_breakdowns(tmp_path):
    outcomes = {"a1": "111", "a2": "110", "b1": "100", "b2": "010"}
    found = read_results(saved(tmp_path / "run", outcomes, [("a1", "a2"), ("b1", "b2")]))
    assert (found.overall.pass_rate, found.overall.mean_score) == pytest.approx((7 / 12, 9.5 / 12))
    assert found.pass_hat_k == pytest.approx({1: 7 / 12, 2: (1 + 1 / 3) / 4, 3: 1 / 4})
    assert (found.twin_pairs, found.twin_accuracy) == pytest.approx((2, (2 / 3 + 0) / 2))
    by_difficulty = {name: rate.pass_rate for name, rate in found.by["difficulty"].items()}
    assert by_difficulty == pytest.approx({"easy": 5 / 6, "hard": 2 / 6})
    assert found.failed_checks == {"answer": 5}
    assert json.loads(json.dumps(found.to_json()))["shapes"] == 2


def test_independent_tasks_get_wilsons_interval():
    assert rate_interval([[1]] * 300 + [[0]] * 700) == pytest.approx((0.2724, 0.3291), abs=2e-4)
    assert rate_interval([[0]] * 20) == pytest.approx((0, 0.1611), abs=1e-4)


def test_copies_of_a_shape_do_not_narrow_the_interval():
    shapes = [[1]] * 6 + [[0]] * 14
    assert rate_interval([shape * 50 for shape in shapes]) == pytest.approx(rate_interval(shapes))
    assert rate_interval([[1, 0, 1]]) == (0, 1)


def test_the_interval_covers_the_truth_when_shapes_differ():
    rng, covered = Rng("coverage"), 0
    for _ in range(1000):
        skills = [rng.choice([0.05, 0.1, 0.9]) for _ in range(30)]
        low, high = rate_interval([[rng.chance(skill) for _ in range(rng.between(1, 12))] for skill in skills])
        covered += low <= 0.35 <= high
    assert 930 <= covered <= 980


@pytest.mark.parametrize("count", [3, 6, 40])
def test_a_difference_of_independent_tasks_gets_the_paired_t_interval(count):
    stats = pytest.importorskip("scipy.stats")
    values = [(at * 7 % 5 - 1) / 20 for at in range(count)]
    expected = stats.ttest_1samp(values, 0).confidence_interval()
    assert difference_interval([[value] for value in values]) == pytest.approx(expected, abs=2e-4)


def test_runs_are_compared_on_the_tasks_that_both_graded(tmp_path, command):
    first = saved(tmp_path / "old", {"a1": "0", "b1": "0", "c1": "1", "d1": "1", "e1": "1"})
    second = saved(tmp_path / "new", {"a1": "11", "b1": "10", "c1": "11", "d1": "01"})
    found = compare(first, second)
    assert (found.tasks, found.unpaired, found.difference, found.better, found.worse) == (4, (1, 0), 0.25, 2, 1)
    assert found.interval[0] < 0 < found.interval[1]
    low, high = compare(first, first).interval
    assert low < 0 < high
    code, message = command("compare", first, saved(tmp_path / "other", {"z1": "1"}))
    assert code == 2 and "no graded task in common" in message
