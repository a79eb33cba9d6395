"""The plan that every kind stores, and long plans whose goals repeat and depend on each other."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace

import networkx as nx
import pytest
from tests.lending import find, verdict_of

import taskloom
from taskloom.certify import certify
from taskloom.certify.playing import Player
from taskloom.compose import Redraw, TaskOptions, kind_named
from taskloom.errors import CertificateError
from taskloom.grading import Outcome
from taskloom.rng import Rng
from taskloom.tasks import TextTurn, task_from_json, task_to_json
from taskloom.world import build_world

KINDS = [("service", None), ("workflow", None), ("dispatch", "paraphrase"), ("dispatch", "scenarios_episodes")]


def graph_of(task):
    return nx.DiGraph([(before, at) for at, step in enumerate(task.plan) for before in step.after])


@pytest.fixture(scope="module", params=KINDS, ids=str)
def tasks(request):
    kind, config = request.param
    source = taskloom.source(["shop"], kind=kind, config=config, seed=14)
    return [source.task(index) for index in range(4 if kind == "workflow" else 40)]


def test_a_plan_is_a_dag_that_holds_each_call_once(tasks):
    for task in tasks:
        assert [at for step in task.plan for at in step.calls] == list(range(len(task.solution)))
        assert all(before < at for before, at in graph_of(task).edges)


def test_each_goal_that_is_checked_is_a_goal_of_the_plan(tasks):
    for task in tasks:
        assert {check.goal for check in task.checks} - {None} <= {step.goal for step in task.plan}


def test_only_an_effect_changes_rows(tasks):
    for task in tasks:
        with task.start() as episode:
            for step in task.plan:
                before = list(episode.store.changes())
                for call in (task.solution[at] for at in step.calls):
                    episode.say(call.text) if isinstance(call, TextTurn) else episode.call(call.name, call.arguments)
                assert step.sort == "effect" or list(episode.store.changes()) == before, step


def test_a_task_is_read_back_as_it_was_stored(tasks):
    for task in tasks:
        read = task_from_json(task_to_json(task), lambda _, world=task.world: world)
        assert (read.plan, read.details) == (task.plan, task.details)
        assert list(map(type, read.solution)) == list(map(type, task.solution))


def test_a_call_comes_after_the_read_that_reveals_its_row(library):
    task = find(library, "renew", where=lambda task: {"list_loans", "renew_loan"} <= {s.label for s in task.plan}).task
    places = {step.label: at for at, step in enumerate(task.plan)}
    assert nx.has_path(graph_of(task), places["list_loans"], places["renew_loan"])
    assert task.plan[places["list_loans"]].sort == "read"


@pytest.fixture(scope="module")
def shop_world(shop):
    return build_world(shop, "service", "train", Rng(1), "long")


def long_draft(world, requests, max_calls=1000):
    for seed in range(20):
        with suppress(Redraw):
            return kind_named("service").draft(
                world, TaskOptions("hard", requests=requests, max_calls=max_calls), Rng(seed)
            )[0]
    return None


@pytest.fixture(scope="module")
def long(shop_world):
    return long_draft(shop_world, 95)


def test_a_plan_has_hundreds_of_calls_and_goals_that_repeat(long):
    task = certify(long, Rng(0))
    assert len(task.solution) > 200 and "ordered" in task.features.tags
    assert Counter(call.name for call in task.solution)["place_order"] > 5
    assert task.certificate["wrong"]["write dropped"] > 70
    assert verdict_of(task, task.solution).passed


def test_a_goal_depends_on_an_earlier_one_and_fails_in_the_other_order(long):
    task = long.task
    pairs = [
        (first, second)
        for first, second in nx.transitive_closure_dag(graph_of(task)).edges
        if task.plan[first].sort == "effect" and task.plan[first].goal not in (None, task.plan[second].goal)
        if task.plan[second].goal is not None
    ]

    def postponed(first, second):
        moved, last = task.plan[first].calls, task.plan[second].calls[-1]
        order = sorted(range(len(task.solution)), key=lambda at: last + 0.5 if at in moved else at)
        return [task.solution[at] for at in order if task.solution[at].writes]

    assert any(not verdict_of(task, postponed(*pair)).passed for pair in pairs)


def test_the_writes_of_a_long_solution_are_dropped_in_few_plays(long, monkeypatch):
    played, play = [], Player.play
    monkeypatch.setattr(Player, "play", lambda player, variant: played.append(variant) or play(player, variant))
    certify(long, Rng(0))
    assert len([variant for variant in played if variant.name == "write dropped"]) < 25


class Forgiving(Outcome):
    """Holds as soon as anything has been done, whether or not its answer was given."""

    def judge(self, evidence):
        return replace(super().judge(evidence), ok=bool(evidence.log))


def test_one_write_among_many_that_is_never_missed_is_caught(long, monkeypatch):
    node = [node for node in long.plan.nodes if node.sort == "tell"][-1]
    (check,) = node.checks
    monkeypatch.setattr(node, "checks", [Forgiving(check.goal, check.tool, check.arguments, check.text)])
    with pytest.raises(CertificateError, match='"write dropped" passes'):
        certify(replace(long, task=replace(long.task, checks=long.plan.checks()), wrong=()), Rng(0))


def test_the_call_budget_holds(shop_world):
    assert long_draft(shop_world, 6, max_calls=6) is None
    assert len(long_draft(shop_world, 6, max_calls=30).task.solution) <= 30
