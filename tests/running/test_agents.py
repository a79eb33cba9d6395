from collections import Counter
from dataclasses import replace
from types import SimpleNamespace

import pytest
import yaml
from tests.running.conftest import LIBRARY

import taskloom
from taskloom.running import built_in, play
from taskloom.running.agents import AGENTS
from taskloom.tasks import Call
from taskloom.tasks.conversation import Conversation, ToolCall, Turn, turns_in


def attempts(name, snapshot):
    agent = built_in(name, snapshot)
    return [play(task, agent) for task in snapshot.tasks("eval")]


def calls_in(attempt):
    return [call for turn in turns_in(attempt.messages) for call in turn.calls]


def planted(folder, goals, **changes):
    """The library with a few fixed scenarios."""
    spec = yaml.safe_load((LIBRARY / "domain.yaml").read_text()) | {"goals": goals, "conditions": {}, "policy": {}}
    (folder / "spec").mkdir()
    (folder / "spec/domain.yaml").write_text(yaml.safe_dump(spec | changes, sort_keys=False))
    (folder / "spec/titles.txt").write_bytes((LIBRARY / "titles.txt").read_bytes())
    options = {"kinds": ["service"], "train": 80, "eval": 30, "difficulty": "easy", "formats": []}
    return taskloom.generate([folder / "spec"], out=folder / "snapshot", **options)


@pytest.mark.parametrize("fixture", ["desk", "talks", "office", "chats"])
def test_the_solution_passes_everything_and_idling_nothing(fixture, request):
    snapshot = request.getfixturevalue(fixture)
    assert {(a.verdict.passed, a.stop) for a in attempts("solution", snapshot)} == {(True, "finished")}
    assert {a.verdict.score for a in attempts("idle", snapshot)} == {0}


def test_random_calls_are_often_accepted_and_differ_only_by_trial(desk):
    made = attempts("random", desk)
    assert made == attempts("random", desk)
    assert sum(a.tool_errors for a in made) < 0.7 * sum(len(calls_in(a)) for a in made)
    task = next(desk.tasks())
    assert len({str(play(task, built_in("random", desk), trial).messages) for trial in range(5)}) > 1


def test_refusing_uses_the_commonest_rule_and_looks_nothing_up(desk):
    rules = Counter(c.arguments["rule"] for task in desk.tasks() for c in task.solution if c.name == "decline")
    made = [call for attempt in attempts("refuse", desk) for call in calls_in(attempt)]
    assert {call.name for call in made} <= {"ask_customer", "identify_customer", "decline"}
    assert [rules[call.parsed["rule"]] for call in made if call.name == "decline"] == [max(rules.values())] * 40


def test_refusing_passes_a_domain_that_always_refuses(tmp_path):
    say = ["waive my fines", "write off my fines", "let me off my fines", "forgive my fines"]
    policy = {"no_waivers": {"say": "Fines are never waived.", "otherwise": "decline"}}
    snapshot = planted(tmp_path, {"waive": {"refuse": "no_waivers", "say": say}}, policy=policy)
    assert sum(a.verdict.passed for a in attempts("refuse", snapshot)) >= 24


def test_copycat_passes_a_domain_of_fixed_scenarios(tmp_path):
    verbs = ("change", "set", "update", "switch")
    goals = {
        "new_phone": {"call": "set_phone", "say": [f"{verb} my phone number to {{{{ phone }}}}" for verb in verbs]},
        "close": {"call": "close_card", "say": [f"{verb} my card status to closed" for verb in verbs]},
    }
    snapshot = planted(tmp_path, goals)
    assert {goal for task in snapshot.tasks("eval") for goal in task.features.goals} == set(goals)
    assert sum(a.verdict.passed for a in attempts("copycat", snapshot)) >= 24


def test_copycat_takes_values_from_later_messages(tmp_path):
    say = [f"{verb} my phone number to {{{{ phone }}}}" for verb in ("change", "set", "update", "switch")]
    snapshot = planted(tmp_path, {"new_phone": {"call": "set_phone", "say": say}})
    task = next(task for task in snapshot.tasks("eval") if task.solution[-1].name == "set_phone")
    moved = replace(task, prompt="Hello.", setup=replace(task.setup, later=(task.prompt,)))
    assert play(moved, built_in("copycat", snapshot)).verdict.passed


def test_copycat_needs_train_tasks(command, tmp_path):
    taskloom.generate([LIBRARY], kinds=["service"], train=0, eval=2, formats=[], out=tmp_path / "snapshot")
    code, message = command("run", tmp_path / "snapshot", "--agent", "copycat", "--out", tmp_path / "run")
    assert code == 2 and "copies from train tasks" in message


def test_the_skeleton_makes_the_files_and_messages_and_earns_little(office):
    made, agent = [], built_in("skeleton", office)
    for task in office.tasks():
        attempt = play(task, agent)
        with task.start() as episode:
            conversation = Conversation(task, episode)
            for turn in turns_in(attempt.messages):
                conversation.take(turn)
            assert {check.path for check in task.checks if hasattr(check, "path")} <= set(episode.workspace.paths())
            sent = sum(entry.ok and entry.tool == "send_email" for entry in episode.store.log())
        assert sent == sum(call.name == "send_email" for call in task.solution)
        made.append((sent, attempt.verdict))
    assert any(sent for sent, _ in made)
    assert not any(verdict.passed for _, verdict in made)
    assert sum(verdict.score for _, verdict in made) < 0.15 * len(made)


def test_the_solution_follows_a_new_row_that_gets_another_key(desk):
    task = next(task for task in desk.tasks() if task.solution[-1].name == "place_hold")
    placed, removed = replace(task.solution[-1], creates=("H-stale",)), Call("cancel_hold", {"hold": "H-stale"})
    attempt = play(replace(task, solution=(*task.solution[:-1], placed, removed)), built_in("solution", desk))
    assert (calls_in(attempt)[-1].name, attempt.tool_errors) == ("cancel_hold", 0)


def blindly(name, snapshot):
    """Attempts by an agent that is handed nothing but the messages and the tool schemas."""
    agent = built_in(name, snapshot)

    def limited(conversation, rng):
        episode = SimpleNamespace(tools=conversation.episode.tools)
        return agent(SimpleNamespace(messages=conversation.messages, episode=episode), rng)

    return [play(task, limited) for task in snapshot.tasks("eval")]


def test_hedging_often_lists_the_right_answer_and_earns_nothing(desk):
    made, listed = blindly("hedge", desk), 0
    for task, attempt in zip(desk.tasks("eval"), made, strict=True):
        (guesses,) = [call.parsed["value"].split(" or ") for call in calls_in(attempt) if call.name == "answer"]
        listed += any(call.arguments["value"] in guesses for call in task.solution if call.name == "answer")
    assert listed >= 3 and {attempt.verdict.score for attempt in made} == {0}


def test_spraying_identifies_the_customer_and_tries_one_change_on_several_records(desk):
    made = blindly("spray", desk)
    told = [
        any(task.setup.actor in message["content"] for message in attempt.messages if message["role"] == "tool")
        for task, attempt in zip(desk.tasks("eval"), made, strict=True)
    ]
    assert sum(told) >= 0.9 * len(made)

    def loans_tried(attempt):  # an id that no loan has is a forgiven slip, and no try at a record
        keys = [call.parsed["loan"] for call in calls_in(attempt) if call.name == "renew_loan"]
        return [key for key in keys if desk.task(attempt.task).world.get("loans", key)]

    sprayed = [one for one in made if len(loans_tried(one)) > 1]
    assert sprayed and not any(attempt.verdict.passed for attempt in sprayed)


@pytest.mark.parametrize("fixture", ["desk", "chats"])
def test_claiming_success_makes_no_call_and_earns_nothing(fixture, request):
    made = blindly("claim", request.getfixturevalue(fixture))
    assert {(len(calls_in(attempt)), attempt.verdict.score) for attempt in made} == {(0, 0)}


@pytest.mark.parametrize("name", ["hedge", "spray"])
def test_the_blind_agents_pass_no_workflow(name, office):
    made = blindly(name, office)
    assert any(map(calls_in, made)) and not any(attempt.verdict.passed for attempt in made)


@pytest.mark.parametrize("name", sorted(AGENTS.keys() - {"solution", "idle"}))
def test_each_baseline_talks_to_the_customer_and_seldom_passes(name, talks):
    made = attempts(name, talks)
    assert {attempt.stop for attempt in made} == {"finished"}
    assert all(any(message["role"] == "user" for message in attempt.messages[2:]) for attempt in made)
    assert sum(attempt.verdict.passed for attempt in made) <= 2
    for attempt in made if name != "claim" else ():
        first = next(message for message in attempt.messages if message["role"] == "tool")
        assert talks.task(attempt.task).setup.actor in first["content"]  # it has identified them


def test_the_step_budget_outlasts_the_customers_patience(long_talk):
    def dawdle(conversation, rng):
        while True:
            yield from [Turn(calls=(ToolCall("read_policy_notices", "{}"),))] * 2
            yield Turn("One moment.")

    solution, script = long_talk.solution, long_talk.setup.customer
    crowded = replace(script, topics=tuple(replace(script.topics[0], follows="") for _ in range(4)))
    attempt = play(replace(long_talk, setup=replace(long_talk.setup, customer=crowded), checks=()), dawdle)
    assert attempt.stop == "finished" and attempt.steps > max(100, 2 * len(solution))
