"""Forks and takes are short cuts: each attempt ends as it would if it were played in full from a fresh state."""

from contextlib import suppress

import pytest

from taskloom.certify import right_attempts, wrong_attempts
from taskloom.certify.solution import run_solution
from taskloom.certify.stage import Stage
from taskloom.compose import Redraw, TaskOptions, Variant, draft_tasks
from taskloom.rng import Rng
from taskloom.runtime import Setup
from taskloom.tasks import Call, replay
from taskloom.world import build_world


def drafts(domain, kind, count):
    world = build_world(domain, kind, "train", Rng("stage"), "stage")
    for number in range(count):
        with suppress(Redraw):
            yield from draft_tasks(kind, world, TaskOptions(("medium", "hard")[number % 2]), Rng(number))


@pytest.mark.parametrize(
    ("name", "kind", "count"), [("library", "service", 60), ("shop", "service", 60), ("shop", "workflow", 8)]
)
def test_an_attempt_leaves_the_log_and_the_verdict_of_a_full_replay(name, kind, count, request):
    reused = 0
    for draft in drafts(request.getfixturevalue(name), kind, count):
        stage = Stage(draft.task)
        solved, _ = run_solution(draft.task, stage)
        for attempt in (*wrong_attempts(draft, Rng(0)), *right_attempts(draft)):
            quick, full = stage.play(attempt)[0], draft.task.start()
            list(replay(full, attempt.calls))
            if attempt.edit:
                attempt.edit(full.workspace)
            assert quick.store.log() == full.store.log(), attempt.name
            assert quick.grade() == full.grade(), attempt.name
            reused += any(entry is last for entry in solved.store.log() for last in quick.store.log()[-1:])
    assert reused > count


def test_a_call_that_depends_on_a_file_is_always_run_again(shop):
    write = Call("write_file", {"path": "a.txt", "text": "a"}, True)
    send = Call("send_email", {"to": ["a@example.com"], "subject": "A", "body": "B", "attachments": ["a.txt"]}, True)
    task = next(drafts(shop, "service", 9)).task
    stage = Stage(task.but(setup=Setup(("filesystem", "mail")), solution=(write, send)))
    assert all(result.ok for _, result in replay(stage.first(), [write, send]))
    episode, ran = stage.play(Variant("write dropped", [send]))
    assert not ran and not episode.store.changes()
