"""A variant starts where it departs from what has been played, and ends as if it had been played in full."""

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


def test_a_wrong_answer_fails_its_own_check_and_leaves_the_other_answers_in_order(shop):
    options, tried = TaskOptions("hard", requests=12, max_calls=200), 0
    world = build_world(shop, "service", "train", Rng(1), "answers")
    for number in range(4):
        with suppress(Redraw):
            draft, *_ = draft_tasks("service", world, options, Rng(number))
            player, wrong = Player(draft), [variant for variant in draft.wrong if variant.name == "wrong answer"]
            for variant in wrong[:-1]:
                findings = player.play(variant).verdict.checks
                assert [finding.name for finding in findings if not finding.ok] == ["answer"]
                tried += 1
    assert tried


def test_a_mistake_comes_last_only_where_nothing_has_to_follow_it(shop):
    moved = kept = 0
    for draft in drafts(shop, "service", 40):
        plan, variants = draft.plan, iter(draft.wrong)
        for node in plan.nodes:
            followed = "ordered" in draft.task.features.tags or any(node in other.after for other in plan.nodes)
            followed |= node in [one for one in plan.nodes if one.sort == "tell"][:-1]
            for own, whole in zip(node.wrong, variants, strict=False):
                in_place = plan.instead({node: own.calls})
                assert whole.calls == (in_place if followed else [*plan.instead({node: ()}), *own.calls])
                moved, kept = moved + (whole.calls != in_place), kept + followed
    assert moved and kept
