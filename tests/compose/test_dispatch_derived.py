"""Rows that are derived from a service spec: typed arguments in people's words, withheld tools, and one purpose."""

import json
import re
from contextlib import suppress
from datetime import datetime
from pathlib import Path

import pytest

import taskloom
from taskloom import compose
from taskloom.certify import certify
from taskloom.compose import Redraw, TaskOptions
from taskloom.compose.dispatch import shortlist
from taskloom.rng import Rng
from taskloom.spec import load_domain
from taskloom.world import build_world

SPEC = Path(__file__).with_name("boatyard.yaml")
EPISODES = "scenarios_episodes"


@pytest.fixture(scope="module")
def yard():
    return build_world(load_domain(SPEC), "dispatch", "train", Rng(3), "w")


def drawn(world, config, indices, goal="", level=2):
    tasks = []
    for index in indices:
        with suppress(Redraw):
            rng = Rng(config, index)
            (draft,) = compose.draft_tasks("dispatch", world, TaskOptions.at(level, config, goal, index), rng)
            tasks.append(certify(draft, rng))
    assert tasks
    return tasks


def passes(task, *calls, say=""):
    with task.start() as episode:
        for name, arguments in calls:
            episode.call(name, arguments)
        if say:
            episode.say(say)
        return episode.grade().passed


def test_dates_and_amounts_are_said_as_people_say_them(yard):
    tasks = drawn(yard, "paraphrase", range(20), "repair")
    for task in tasks:
        (call,) = task.solution
        when = datetime.fromisoformat(call.arguments["startsAt"])
        assert when.strftime("%b") in task.prompt or when.date().isoformat() in task.prompt
        assert re.search("2026.* at (14:30|2:30 pm)", task.prompt) and "op_" not in task.prompt
        assert f"${call.arguments['maxCost']:.0f}" in task.prompt.replace(",", "")
        assert passes(task, (call.name, {**call.arguments, "startsAt": when.isoformat()}))
        assert not passes(task, (call.name, {**call.arguments, "startsAt": when.replace(hour=2).isoformat()}))
    assert len({re.sub(r"\d", "", re.search(r"on (.*?) at", task.prompt)[1]) for task in tasks}) > 3


def test_an_optional_argument_is_passed_just_when_it_is_said(yard):
    repairs, lists = (drawn(yard, "paraphrase", range(16), goal) for goal in ("repair", "op_1002"))
    for tasks, words in ((repairs, {"rushJob": "rush job", "dockSide": " quay"}), (lists, {"hull": "hull"})):
        for name, said in words.items():
            assert {name in task.solution[0].arguments for task in tasks} == {True, False}
            assert all((name in task.solution[0].arguments) == (said in task.prompt) for task in tasks)
        assert not [task.prompt for task in tasks if "_" in task.prompt]


def test_records_and_lists_are_made_of_what_the_request_says(yard):
    for task in drawn(yard, "paraphrase", range(6), "measure"):
        size = task.solution[0].arguments["size"]
        assert f"{size['metres']} metres" in task.prompt and size["hull"].replace("_", " ") in task.prompt
    for task in drawn(yard, "paraphrase", range(4), "insure"):
        one, other = task.solution[0].arguments["boats"]
        assert f"boats {one} and {other}" in task.prompt
        assert passes(task, ("op_4420", {"boats": [other, one]})) and not passes(task, ("op_4420", {"boats": [one]}))


def test_a_question_goal_asks_for_the_lookup_that_shows_its_answer(yard):
    for task in drawn(yard, "paraphrase", range(6), "ask_length"):
        assert task.solution[0].name == "op_1001" and re.search("long|length|metres", task.prompt)


def test_parallel_rows_repeat_one_tool_or_mix_several(yard):
    tasks = drawn(yard, "scenarios_single", range(2, 60, 3))
    repeated = [task for task in tasks if len({call.name for call in task.solution}) == 1]
    assert 0 < len(repeated) < len(tasks)
    for task in repeated:
        first, *rest = ((call.name, call.arguments) for call in task.solution)
        assert passes(task, *rest, first) and not passes(task, first, *[first] * len(rest))


def test_a_withheld_tool_leaves_none_that_would_do(yard):
    tasks = [
        task for task in drawn(yard, "scenarios_single", range(1, 90, 3), level=1) if "tool" in task.solution[0].text
    ]
    serving = {"repair": {"op_4417"}, "measure": {"op_4418"}, "call_off": {"op_4419"}, "insure": {"op_4420"}}
    serving |= dict.fromkeys(("op_1001", "op_1002", "ask_length"), frozenset({"op_1001", "op_1002"}))
    assert len(tasks) > 8
    for task in tasks:
        assert len(task.setup.offered) >= 2 and shortlist(task, 8) == list(task.setup.offered)
        assert not serving.get(task.features.goals[0], {"op_1003"}) & set(task.setup.offered)
        assert passes(task, say="Sorry, I can't do that.") and not passes(task, say="I have done that.")


def test_only_a_question_about_the_missing_value_passes(yard):
    tasks = [t for t in drawn(yard, "scenarios_single", range(12), "repair") if t.details.category == "clarify"]
    assert tasks
    for task in tasks:
        assert "$" not in task.prompt
        assert passes(task, say="How much may it cost?") and not passes(task, say="Which boat do you mean?")


def test_a_reply_names_the_record_and_not_its_first_child(yard):
    turns = [turn for task in drawn(yard, EPISODES, range(24), "call_off") for turn in task.details.turns]
    named = [
        name
        for turn in turns
        if turn.role == "assistant"
        for name in re.findall(r"I updated (\w+)", turn.content or "")
    ]
    assert "job" in named and "step" not in named


def test_an_episode_keeps_to_one_customer_unless_it_says_otherwise(yard):
    boats, jobs = yard.tables["boats"], yard.tables["jobs"]
    whose = {key: key for key in yard.keys("owners")} | {key: boat["owner"] for key, boat in boats.items()}
    whose |= {key: whose[job["boat"]] for key, job in jobs.items()}

    def owners(task):
        return {
            whose[key] for call in task.solution if call.name for key in re.findall(r"\w\w-\d{5}", str(call.arguments))
        }

    assert all(len(owners(task)) == 1 for task in drawn(yard, EPISODES, range(0, 40, 4), level=3))
    hard = drawn(yard, EPISODES, range(0, 48, 4), level=4)
    assert sum(len(owners(task)) == 1 for task in hard) > len(hard) / 2


def test_system_prompts_vary(yard):
    assert len({task.system_prompt for task in drawn(yard, "paraphrase", range(20), "op_1001")}) > 8


def test_small_rows_are_exported_with_their_own_tools(tmp_path):
    options = {"kinds": ["dispatch"], "formats": ["dispatch", "bfcl"], "workers": 1, "level": 1}
    out = taskloom.generate([SPEC], train=21, eval=0, seed=1, out=tmp_path / "out", **options).path
    rows = [json.loads(line) for line in (out / "dispatch/paraphrase_train.jsonl").read_text().splitlines()]
    assert all(row["tool"] in row["tools"] for row in rows)
    answers = (out / "bfcl/possible_answer/BFCL_v4_multiple_train.json").read_text().splitlines()
    sizes = [
        call["op_4418"]["size"] for line in answers for call in json.loads(line)["ground_truth"] if "op_4418" in call
    ]
    assert sizes and all(type(values) is list for (size,) in sizes for values in size.values())
