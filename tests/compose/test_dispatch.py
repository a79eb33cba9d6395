"""The composer, on domains that have written little or nothing for it. The assistant's rows are in tests/export."""

import re
from collections import Counter
from dataclasses import replace

import pytest

from taskloom import compose
from taskloom.certify import certify
from taskloom.compose import Redraw, Wish
from taskloom.compose.dispatch import near_misses
from taskloom.compose.dispatch.noise import roughen
from taskloom.rng import Rng
from taskloom.spec import load_domain
from taskloom.splits import split_of
from taskloom.tasks import DIFFICULTIES, Features
from taskloom.world import build_world


def certified(domain, config, count, split="train", goal=""):
    world, tasks = build_world(domain, "dispatch", split, Rng(3), "w"), []
    for index in range(count):
        rng = Rng(config, index)
        try:
            (draft,) = compose.draft_tasks(
                "dispatch", world, Wish(DIFFICULTIES[index // 4 % 3], config, goal, index), rng
            )
            tasks.append(certify(draft, rng))
        except Redraw:
            continue
    assert len(tasks) > 0.7 * count
    return tasks


def test_lookups_and_goals_give_requests_without_a_dispatch_section(library):
    assert not library.intents.intents
    tasks = certified(library, "paraphrase", 60)
    tools = [library.tools[task.solution[0].name] for task in tasks]
    assert any(tool.lookup for tool in tools) and any(tool.changes for tool in tools)
    for task in tasks:
        assert all(str(value) in task.prompt for value in task.solution[0].arguments.values())


@pytest.mark.parametrize("split", ["train", "eval"])
def test_the_shop_gives_every_scenario(shop, split):
    singles, episodes = (certified(shop, config, 48, split) for config in ("scenarios_single", "scenarios_episodes"))
    assert {task.details["category"] for task in singles} == {"clarify", "abstain", "parallel"}
    assert {task.details["category"] for task in episodes} == {"workflow", "chained", "error_recovery", "clarify"}
    assert len(Counter(task.solution[0].name for task in certified(shop, "contextual", 20, split))) >= 4


def test_a_wish_for_one_intent_is_met(shop):
    assert {task.solution[0].name for task in certified(shop, "paraphrase", 8, goal="apply_coupon")} == {"apply_coupon"}


def test_a_lead_is_used_only_where_it_has_one_reading(shop):
    tasks = [task for task in certified(shop, "scenarios_episodes", 240) if task.details["category"] == "chained"]
    pending = [
        task for task in tasks if [call.name for call in task.solution[:2]] == ["list_orders", "upgrade_delivery"]
    ]
    assert pending
    for task in pending:
        customer, orders = task.solution[0].arguments["customer"], task.world.tables["orders"].items()
        fitting = [key for key, row in orders if row["customer"] == customer and row["status"] == "pending"]
        assert fitting == [task.solution[1].arguments["order"]]


def test_noise_spares_values_and_negations_and_makes_no_word_of_the_other_split():
    text = "never download the wrong \ue000 without asking"
    noisy = {roughen(text, "train", Rng(seed)) for seed in range(300)}
    assert len(noisy) > 50
    for line in noisy:
        assert re.fullmatch(r"never .* \ue000 without \w+", line)
        assert all(split_of(word) == "train" for word in set(line.split()) - set(text.split()))


def test_a_short_tool_list_holds_the_tempting_tools():
    assistant = load_domain("assistant")
    opening = [task for task in certified(assistant, "contextual", 100) if task.details["category"] == "ctx_open"]
    assert opening
    for task in opening:
        assert {"open_url", "open_app", "read_file", "list_dir", "unzip"} < set(near_misses(assistant, task, 6))
    remark = replace(opening[0], prompt="thanks for the forecast", solution=(), features=Features(), details={})
    assert "get_weather" in near_misses(assistant, remark, 4)


def test_a_derived_goal_is_asked_for_only_where_the_policy_allows_it(library):
    for task in certified(library, "paraphrase", 40, goal="renew"):
        loan = task.world.tables["loans"][task.solution[0].arguments["loan"]]
        assert loan["renewals"] < task.world.settings["limit"]
