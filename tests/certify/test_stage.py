"""Forks and takes are short cuts: each attempt ends as it would if it were played in full from a fresh state."""

from contextlib import suppress

import pytest

from taskloom.certify import right_attempts, wrong_attempts
from taskloom.certify.solution import run_solution
from taskloom.certify.stage import Stage
from taskloom.compose import Redraw, Wish, draft_tasks
from taskloom.rng import Rng
from taskloom.tasks import replay
from taskloom.world import build_world


def drafts(domain, count):
    world = build_world(domain, "service", "train", Rng("stage"), "stage")
    for number in range(count):
        with suppress(Redraw):
            yield from draft_tasks("service", world, Wish(("medium", "hard")[number % 2]), Rng(number))


@pytest.mark.parametrize("name", ["library", "shop"])
def test_an_attempt_leaves_the_log_and_the_verdict_of_a_full_replay(name, request):
    reused = 0
    for draft in drafts(request.getfixturevalue(name), 60):
        stage = Stage(draft.task)
        solved, _ = run_solution(draft.task, stage)
        for attempt in (*wrong_attempts(draft, Rng(0)), *right_attempts(draft)):
            quick, full = stage.play(attempt)[0], draft.task.start()
            list(replay(full, attempt.calls))
            assert quick.store.log() == full.store.log(), attempt.name
            assert quick.grade() == full.grade(), attempt.name
            reused += any(quick.store.log()[-1] is entry for entry in solved.store.log()) if attempt.calls else 0
    assert reused > 100
