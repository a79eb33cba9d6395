"""Wrong work that comes beside the right work, or differs from it only slightly."""

import pytest

import taskloom
from taskloom.compose.workflow.sinks.findings import FindingsText
from taskloom.grading import Expect
from taskloom.grading.calls import Called, OnlyActs
from taskloom.rng import Rng
from taskloom.runtime import Setup
from taskloom.spec import load_domain
from taskloom.tasks import Episode
from taskloom.world import build_world


def attempt(world, checks, *moves):
    episode = Episode(world, Setup(tuple(world.domain.apps)), checks)
    assert all(episode.call(*move).ok for move in moves)
    return episode.grade()


@pytest.fixture(scope="module")
def store(shop):
    return build_world(shop, "dispatch", "train", Rng(1), "w")


def test_the_right_call_does_not_excuse_another_change_to_its_row(store):
    order = next(key for key, row in store.tables["orders"].items() if row["status"] == "pending")
    right, wrong = (("change_order_address", {"order": order, "address": one}) for one in ("1 Oak Way", "2 Elm Way"))
    checks = [Called(0, *right)]
    assert attempt(store, checks, right, right).passed  # the second changes nothing
    assert attempt(store, checks, right, wrong).score == attempt(store, checks, wrong, right).score == 0


def test_a_look_up_that_is_asked_for_cannot_be_made_on_every_candidate(store):
    right, *others = (("get_order", {"order_id": key}) for key in list(store.tables["orders"])[:4])
    checks = [Called(0, *right, until=0)]
    assert attempt(store, checks, *others[:2], *others[:2], right).passed
    assert attempt(store, checks, *others, right).score == attempt(store, checks, right, *others).score == 0


def test_a_wrong_act_that_leaves_no_trace_scores_less_than_none():
    world = build_world(load_domain("assistant"), "dispatch", "train", Rng(1), "w")
    look, right, wrong = ("git_status", {}), ("run_python", {"code": "1"}), ("run_python", {"code": "2"})
    checks = [Called(0, *look), Called(1, *right)]
    guarded = [*checks, OnlyActs(("git_status", "run_python"))]
    assert attempt(world, guarded, look).score == 0.5
    assert attempt(world, guarded, look, wrong).score == attempt(world, guarded, look, wrong, right).score == 0
    on_the_way = [*checks, OnlyActs(("git_status", "run_python", "run_python"))]
    assert attempt(world, on_the_way, look, wrong).score == 0.5


def test_punctuation_counts_in_an_email_address():
    to = Expect("set", ["ann.lee@example.org"])
    assert all(to.matches([one]) for one in ("Ann.Lee@Example.org", "<ann.lee@example.org>", "ann.lee@example.org."))
    assert not any(to.matches([one]) for one in ("ann_lee@example.org", "ann.lee+@example.org", "ann@lee.example.org"))


def test_a_message_cannot_also_list_the_rows_that_a_mistake_would_pick(monkeypatch):
    made, expect = [], FindingsText.expect
    monkeypatch.setattr(FindingsText, "expect", lambda *given: made.append((given[0], expect(*given))) or made[-1][1])
    source = taskloom.source(["shop"], kind="workflow", split="train", seed=12)
    for index in range(15):
        source.task(index)
    hedges = [
        (expected, findings.text(analysis.answer), row["label"])
        for findings, expected in made
        for analysis in [findings.analysis]
        for mistaken in analysis.mistaken_answers.values()
        for row in mistaken.picked
        if all(row["label"] != seen["label"] for seen in analysis.everyone)
    ]
    assert hedges
    for expected, text, name in hedges:
        assert expected.matches(f"{text} I left out {name}, which is out of scope.")
        assert not expected.matches(f"{text} {name}: 12.")


def test_a_count_is_not_answered_by_a_percentage():
    task = taskloom.source(["cinema"], kind="service", split="train", seed=1).task(0, goal="ask_free_count")
    answers = [check.arguments["value"] for check in task.checks if check.kind == "outcome" and check.tool == "answer"]
    count = next(one for one in answers if type(one.value) is int)
    assert count.matches(f"{count.value} seats")
    assert not count.matches(f"{count.value}%")
