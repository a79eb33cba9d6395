"""Tasks by number, without files."""

import pickle
from itertools import islice

import pytest
from tests.snapshot.making import LIBRARY, library_named, make

import taskloom
from taskloom import TaskloomError


@pytest.fixture(scope="module")
def source():
    return taskloom.source([LIBRARY], kind="service", split="train", seed=7)


def test_it_gives_the_tasks_of_the_snapshot_with_the_same_options(source, small):
    for task in islice(source, 6):
        assert task.prompt == small.task(task.id).prompt


def test_access_is_random_and_the_same_in_a_copy(source):
    task = source.task(123_456, difficulty="hard")
    again = pickle.loads(pickle.dumps(source)).task(123_456, difficulty="hard")
    assert (again.id, again.prompt, task.difficulty) == (task.id, task.prompt, "hard")
    assert task.certificate
    with task.start() as episode:
        for call in task.solution:
            episode.call(call.name, call.arguments)
        assert episode.grade().passed


def test_a_goal_can_be_asked_for(source):
    assert len(source.goals) > 1
    for index, goal in enumerate(source.goals):
        assert goal in source.task(index, goal=goal).features.goals


def test_hold_outs_are_honoured(tmp_path):
    held = make(tmp_path / "snap", train=0, eval=25, hold_out=["shapes"])
    shapes = {task.shape for task in islice(taskloom.source([LIBRARY], hold_out=["shapes"]), 30)}
    assert not shapes & {task.shape for task in held.tasks()}
    domains = [LIBRARY, library_named(tmp_path, "annex")]
    for split, expected in (("train", "library"), ("eval", "annex")):
        source = taskloom.source(domains, split=split, hold_out=["domain:annex"])
        assert {task.domain for task in islice(source, 4)} == {expected}


@pytest.mark.parametrize("arguments", [{"index": -1}, {"index": 0, "goal": "fly"}, {"index": 0, "difficulty": "epic"}])
def test_bad_arguments_are_errors(source, arguments):
    with pytest.raises(TaskloomError):
        source.task(**arguments)
