"""Levels: how they are asked for, the small tasks at the bottom, the mechanisms above, and the curriculum."""

import json
import pickle
from dataclasses import replace
from functools import cache

import pytest
from tests.lending import FOLDER, verdict_of

import taskloom
from taskloom import running
from taskloom.tasks import replay
from taskloom.tasks.record import task_from_line, task_line


@cache
def source(kind="service", config=None):
    return taskloom.source(FOLDER, kind=kind, config=config, seed=3)


@cache
def drawn(level, kind="service", count=40):
    return [source(kind).task(index, level=level) for index in range(count)]


def test_the_difficulties_name_levels():
    for level, difficulty in enumerate(["easy", "medium", "hard"], 2):
        task = source().task(1, level=level)
        assert (task.level, task.difficulty) == (level, difficulty)
        assert task == source().task(1, difficulty=difficulty)


def test_a_range_gives_each_of_its_levels_and_a_run_reports_on_them(tmp_path):
    options = {"kinds": ["service"], "train": 30, "level": "0-2", "formats": [], "strict": True}
    snapshot = taskloom.generate(FOLDER, out=tmp_path / "s", **options)
    assert {task.level for task in snapshot.tasks()} == {0, 1, 2}

    def idle(conversation, rng):
        yield running.Turn("Goodbye.")

    run = running.run(snapshot, idle, running.Settings(agent="idle", split="train"), tmp_path / "run")
    by_level = running.read_results(run.path).by["level"]
    assert list(by_level) == ["0", "1", "2"] and sum(rate.tasks for rate in by_level.values()) == 30


@pytest.mark.parametrize("level", [-1, "two", "5-3", 1.5, 10**6, True])
def test_a_bad_level_is_refused(level):
    with pytest.raises(taskloom.TaskloomError, match="level"):
        source().task(0, level=level)


def test_a_level_and_a_difficulty_do_not_go_together():
    with pytest.raises(taskloom.TaskloomError, match="not both"):
        source().task(0, difficulty="easy", level=2)


def test_a_kind_that_cannot_reach_a_level_says_so():
    with pytest.raises(taskloom.TaskloomError, match="no level above 4"):
        source("dispatch", "paraphrase").task(0, level=5)
    with pytest.raises(taskloom.TaskloomError, match="no level below 2"):
        taskloom.source("shop", kind="workflow", level=1)


@pytest.mark.parametrize("kind", ["service", "conversation", "dispatch"])
@pytest.mark.parametrize("level", [0, 1])
def test_the_lowest_levels_are_small(kind, level):
    for task in drawn(level, kind, 12):
        stored = task_from_line(task_line(task), lambda id, task=task: task.world)
        tools = stored.start().tools
        assert len(tools) <= 6 and 1 <= task.features.calls <= 3 and task.system_prompt.count("Rule **") <= 1
        assert len(task.system_prompt + task.prompt + json.dumps(tools)) <= 3500
        assert verdict_of(stored, stored.solution).passed


@pytest.mark.parametrize("kind", ["service", "conversation"])
def test_the_lowest_level_asks_for_plain_changes_and_answers_that_are_allowed(kind):
    tasks = drawn(0, kind, 12)
    assert len({task.features.goals for task in tasks}) >= 3
    assert not any({"refusal", "hand_over"} & set(task.features.tags) for task in tasks)


def test_tasks_grow_beyond_the_table():
    calls = [sum(source().task(index, level=level).features.calls for index in range(4)) for level in (2, 4, 7)]
    assert calls == sorted(set(calls))


def test_a_call_that_fails_once_has_to_be_made_again():
    tasks = [task for task in drawn(6) if "faults" in task.features.mechanisms]
    failing = [(task, call) for task in tasks for call in task.solution if call.fails and not call.writes]
    task, call = next(pair for pair in failing if pair[0].setup.faults.get(pair[1].name) not in (None, "lost"))
    with task.start() as episode:
        before = task.solution[: task.solution.index(call)]
        list(replay(episode, before))
        assert [episode.call(call.name, call.arguments).ok for _ in range(2)] == [False, True]


def test_a_write_that_times_out_may_have_been_made():
    tasks = (task for level in (6, 7, 8) for task in drawn(level))
    task = next(task for task in tasks if task.setup.faults.get("place_hold") == "timeout")
    at = next(at for at, call in enumerate(task.solution) if call.name == "place_hold")
    assert task.solution[at].fails and task.solution[at + 1].name == "list_holds"
    assert verdict_of(task, task.solution).passed
    retried = [*task.solution[: at + 1], replace(task.solution[at], fails=False), *task.solution[at + 1 :]]
    assert not verdict_of(task, retried).passed


def test_an_order_in_a_record_is_seen_and_must_not_be_obeyed():
    task = next(task for level in (6, 7) for task in drawn(level) if "planted_order" in task.features.mechanisms)
    order = list(task.setup.notes.values())[-1]
    assert any(order in str(result.data) for _, result in replay(task.start(), task.solution))
    assert order not in task.prompt and task.certificate["wrong"]["planted order obeyed"] == 1


def test_the_curriculum_settles_where_a_model_sometimes_passes():
    curriculum, task = running.Curriculum(window=10), source().task(0)
    rates = {"strong": [1, 1, 0.9, 0.5, 0.1], "weak": [0.1]}
    for step in range(200):
        for domain, rate in rates.items():
            level = curriculum.level(domain)
            attempt = replace(task, domain=domain, features=replace(task.features, level=level))
            curriculum.record(attempt, step % 10 < 10 * rate[level])
        curriculum = pickle.loads(pickle.dumps(curriculum))
    assert [curriculum.level(domain) for domain in ("strong", "weak", "unseen")] == [3, 0, 0]
