"""Where the composer spares itself a run of a clause, the result is what the run would have given."""

from contextlib import suppress

import pytest

from taskloom.compose import Redraw, TaskOptions, draft_tasks
from taskloom.compose.service.conflicts import Footprint
from taskloom.compose.service.probes import Probes
from taskloom.compose.service.resolve import ResolvedRequest
from taskloom.compose.service.sampler import Sampler
from taskloom.rng import Rng
from taskloom.world import build_world


@pytest.fixture(scope="module")
def world(shop):
    return build_world(shop, "service", "train", Rng("shortcuts"), "w")


def hard_drafts(world):
    found = []
    for number in range(80):
        with suppress(Redraw):
            found += draft_tasks("service", world, TaskOptions("hard"), Rng(number))
    return found


def test_tasks_and_probes_are_the_same_if_every_clause_is_run_again(world, monkeypatch):
    quick = hard_drafts(world)
    monkeypatch.setattr(ResolvedRequest, "add_descriptions", lambda *_: False)
    monkeypatch.setattr(Probes, "stands", lambda *_: False)
    assert hard_drafts(world) == quick
    assert any(attempt.name == "notice misread" for draft in quick for attempt in draft.wrong)


def test_a_clause_that_is_ruled_out_early_would_not_have_been_kept(world, monkeypatch):
    rules_out, add, verdicts, doomed = Footprint.rules_out, Sampler.add, [], []

    def watched_add(*arguments):
        verdicts.clear()
        add(*arguments)
        assert not any(verdicts)

    def note(*arguments):
        verdicts.append(rules_out(*arguments))
        doomed.append(verdicts[-1])

    monkeypatch.setattr(Footprint, "rules_out", note)
    monkeypatch.setattr(Sampler, "add", watched_add)
    hard_drafts(world)
    assert sum(doomed) > 20
