"""Outcome goals. What is best is worked out again here, from the prompt and the rows."""

import re
from dataclasses import replace
from decimal import Decimal
from functools import cache
from itertools import combinations
from statistics import mean

import pytest
from tests.lending import calls_to, verdict_of, world_of

import taskloom
from taskloom.certify import certify
from taskloom.compose import Redraw, TaskOptions, draft_tasks
from taskloom.compose.service.outcomes import OutcomeSampler, survey
from taskloom.errors import TaskloomError
from taskloom.rng import Rng
from taskloom.spec import load_domain

SPEC = """
spec: 1
domain: freight
today: 2026-03-02
actor: {table: senders, identified_by: [email]}
tables:
  senders:
    rows: 6
    columns: {sender_id: {key: true, pattern: "SE-#####"}, name: {slot: person}, email: {slot: email, from: name}}
  crates:
    per: sender
    owner: sender
    data: [{kg: 6, worth: 90}, {kg: 5, worth: 70}, {kg: 4, worth: 60}, {kg: 3, worth: 20}]
    columns:
      crate_id: {key: true, pattern: "CR-#####"}
      sender: {ref: senders}
      kg: {type: int}
      worth: {type: int}
      loaded: {is: false}
apps:
  depot:
    tools:
      list_crates: {list: crates, by: sender}
      load_crate:
        description: Load a crate.
        params: {crate: {ref: crates}}
        effects: [{update: crate, set: {loaded: true}}]
policy:
  too_heavy: {tool: load_crate, allow: crate.kg <= 8, say: No crate over 8 kg is loaded.}
goals:
  load_one:
    call: load_crate
    say: ["load {{ crate }}", "put {{ crate }} aboard", "get {{ crate }} loaded", "stow {{ crate }}"]
  load_best:
    pick:
      room: {among: "[9]"}
      chosen:
        best:
          among: actor.crates
          count: [1, 4]
          where: sum(c.kg for c in chosen) <= room
          most: sum(c.worth for c in chosen)
    steps: [{each: chosen, call: load_crate}]
    say:
      - load the most in worth that fits in {{ room }} kg
      - fill at most {{ room }} kg with as much worth as possible
      - get the highest worth aboard within {{ room }} kg
      - stow the crates worth most together, up to {{ room }} kg
"""


def freight(tmp_path, *edits):
    text = SPEC
    for old, new in edits:
        assert old in text
        text = text.replace(old, new)
    (tmp_path / "freight.yaml").write_text(text)
    return load_domain(tmp_path / "freight.yaml")


def drawn(domain, kind="service"):
    return draft_tasks(kind, world_of(domain), TaskOptions("easy", goal="load_best"), Rng("outcome"))[0]


def kilos(task, calls):
    return sorted(task.world.tables["crates"][c.arguments["crate"]]["kg"] for c in calls if c.name == "load_crate")


@cache
def bundled_world(name):
    return world_of(load_domain(name))


@pytest.mark.parametrize("kind", ["service", "conversation"])
def test_the_best_set_passes_and_the_greedy_and_second_best_fail(tmp_path, kind):
    draft = drawn(freight(tmp_path, ("worth: 20", "worth: 30")), kind)
    task = certify(draft, Rng(0))
    assert kilos(task, task.solution) == [4, 5]  # worth 130
    assert task.features.mechanisms == ("outcome",)
    names = [call.name for call in task.solution]
    assert names.index("list_crates") < names.index("load_crate")
    for name in ("greedy choice", "second best"):
        assert task.certificate["wrong"][name] == 1
        [variant] = [one for one in draft.wrong if one.name == name]
        assert kilos(task, variant.calls) == [3, 6]  # worth 120


def test_the_order_of_a_set_is_free_and_part_of_it_is_not_enough(tmp_path):
    task = drawn(freight(tmp_path)).task
    identify, first, second = (call for call in task.solution if call.writes)
    assert verdict_of(task, [identify, second, first]).passed
    assert not verdict_of(task, [identify, first]).passed


@pytest.mark.parametrize(
    ("edit", "reason"),
    [
        (("worth: 20", "worth: 40"), "a tie"),
        (("worth: 20", "worth: 50"), "the greedy choice is the best"),
        (('"[9]"', '"[3]"'), "fewer than two options work"),
        (("crate.kg <= 8", "crate.kg <= 4"), "the policy forbids the best option"),
        (("among: actor.crates", "among: crates"), "an expression has no value"),  # 24 crates make 12,950 sets
    ],
)
def test_a_request_with_no_one_hard_answer_is_drawn_again(tmp_path, edit, reason):
    with pytest.raises(Redraw, match=reason):
        drawn(freight(tmp_path, edit))


@pytest.mark.parametrize(
    ("edit", "fault"),
    [
        (("within {{ room }} kg", "today"), r"omits \{\{ room \}\}"),
        (("within {{ room }} kg", "within {{ room }} kg, so {{ chosen }}"), "which the agent is to find"),
        (("most: sum", "least: 1\n          most: sum"), "exactly one of least and most"),
        (("most: sum(c.worth for c in chosen)", "most: chosen"), "ranked by a number"),
        (("<= room", "<= random_int(1, room)"), "no random function"),
        (("        best:", "        count: [1, 2]\n        best:"), "only where goes beside best"),
        (("call: load_crate\n", "call: load_crate\n    then: load_best\n"), "load_best has best"),
        (("call: load_crate\n", "call: load_crate\n    weight: 0\n"), "add one without"),
        (("  load_best:\n", "  load_best:\n    then: load_one\n"), "has no then"),
    ],
)
def test_a_mistake_in_best_is_a_fault_of_the_spec(tmp_path, edit, fault):
    with pytest.raises(TaskloomError, match=fault):
        freight(tmp_path, edit)


@pytest.mark.parametrize("domain", ["bank", "basketball", "cinema", "restaurant", "telecom", "travel"])
def test_a_bundled_domain_has_outcomes_from_level_5(domain):
    world = bundled_world(domain)

    def has_outcome(level, index):
        sampler = OutcomeSampler(world, TaskOptions.at(level), Rng(index))
        try:
            sampler.sample()
        except Redraw:
            return False
        return any(request.clause.goal.best for request in sampler.requests)

    assert any(has_outcome(5, index) for index in range(30))
    assert not any(has_outcome(4, index) for index in range(3))


def test_options_and_couplings_grow_with_the_level():
    world, sizes = bundled_world("restaurant"), {}
    goals = [goal for goal in world.domain.goals.values() if goal.best]
    for level in (5, 10):
        samplers = [OutcomeSampler(world, TaskOptions.at(level), Rng(index)) for index in range(12)]
        requests = [sampler._outcome(goals, world.keys("guests")) for sampler in samplers]
        found = [survey(one.clause.goal, world.context(one.start, one.actor)) for one in requests]
        sizes[level] = mean(one.options for one in found), mean(one.couplings for one in found)
    assert all(high > low for low, high in zip(sizes[5], sizes[10], strict=True))


def test_no_later_request_changes_the_transfers_that_were_trimmed():
    world = bundled_world("bank")
    for index in range(4):
        sampler = OutcomeSampler(world, replace(TaskOptions.at(10), goal="trim_scheduled"), Rng(index))
        sampler.sample()
        trimmed, *later = sampler.requests
        tools = {call.tool for request in later for call in request.calls}
        assert trimmed.clause.goal.best and len(later) > 4
        assert tools.isdisjoint({"cancel_transfer", "schedule_transfer"})


def test_the_transfers_that_are_left_come_closest_to_the_limit():
    source = taskloom.source("bank", kind="service")
    for index in range(3):
        task = source.task(index, goal="trim_scheduled", difficulty="easy")
        limit = Decimal(re.search(r"\$([\d,]+)", task.prompt)[1].replace(",", ""))
        own = {key: row for key, row in task.world.tables["transfers"].items() if row["customer"] == task.setup.actor}
        due = {key: row["amount"] for key, row in own.items() if row["status"] == "scheduled"}
        totals = [sum(kept) for size in range(len(due) + 1) for kept in combinations(due.values(), size)]
        cancelled = [call.arguments["transfer"] for call in calls_to(task, "cancel_transfer")]
        left = sum(amount for key, amount in due.items() if key not in cancelled)
        assert left == max(total for total in totals if total <= limit)
        assert totals.count(left) == 1
