"""A variant starts from the solution's state where it departs from it, and ends as if it had been played in full."""

from contextlib import suppress

import pytest

from taskloom.certify import right_variants, wrong_variants
from taskloom.certify.playing import Player
from taskloom.compose import Redraw, TaskOptions, draft_tasks
from taskloom.rng import Rng
from taskloom.tasks import replay
from taskloom.world import build_world


def drafts(domain, kind, count):
    world = build_world(domain, kind, "train", Rng("stage"), "stage")
    for number in range(count):
        with suppress(Redraw):
            yield from draft_tasks(kind, world, TaskOptions(("medium", "hard")[number % 2]), Rng(number))


@pytest.mark.parametrize(
    ("name", "kind", "count"), [("library", "service", 60), ("shop", "service", 60), ("shop", "workflow", 8)]
)
def test_a_variant_leaves_the_log_and_the_verdict_of_a_full_replay(name, kind, count, request):
    tried = 0
    for draft in drafts(request.getfixturevalue(name), kind, count):
        player = Player(draft)
        for variant in (*wrong_variants(draft, Rng(0)), *right_variants(draft, Rng(0))):
            quick, full = player.play(variant), draft.task.start()
            list(replay(full, variant.calls))
            if variant.edit:
                variant.edit(full.workspace)
            assert quick.session.store.log() == full.store.log(), variant.name
            assert quick.verdict == full.grade(), variant.name
            tried += 1
    assert tried > 5 * count
