"""Problems of the telecom domain, diagnosed in other words than the solution's."""

from functools import cache

import pytest

import taskloom
from taskloom.certify import certify
from taskloom.compose import TaskOptions, draft_tasks
from taskloom.compose.conversation.policytext import confirming
from taskloom.rng import Rng
from taskloom.spec import load_domain
from taskloom.tasks import replay
from taskloom.tasks.record import task_from_line, task_line
from taskloom.world import build_world


@cache
def world():
    domain = load_domain("telecom")
    worlds = (build_world(domain, "conversation", "train", Rng(seed), "w") for seed in range(20))
    return next(one for one in worlds if confirming(one) == "all")


def drafts(goal, difficulty):
    for seed in range(400):
        yield draft_tasks("conversation", world(), TaskOptions(difficulty, goal=goal, requests=1), Rng(seed))[0]


def faults(task):
    return task.details.purpose.split(", for ")[1].rstrip(")").split(" and ")


@cache
def find(goal, *wanted):
    """A certified conversation with just these faults."""
    found = (one for one in drafts(goal, ["easy", "medium"][len(wanted) - 1]) if faults(one.task) == sorted(wanted))
    return certify(next(one for one in found if "diagnosis" in one.task.features.tags), Rng(0))


def opened(task):
    episode = task.start()
    episode.say("Who am I speaking to, and which number is affected?")
    identify = next(call for call in task.solution if call.name == "identify_customer")
    assert episode.call(identify.name, identify.arguments).ok
    return episode


def line_of(task):
    return task.setup.customer.topics[0].problem.rows["line"][1]


def move(episode):
    return episode.store.log()[-1].arguments["move"]


def failed(episode):
    return [finding.name for finding in episode.grade().checks if not finding.ok]


@pytest.fixture
def slow():
    return find("slow_data", "data_saver_on", "vpn_on")


def test_the_agent_has_none_of_the_customers_tools(slow):
    episode = opened(slow)
    assert not {tool["function"]["name"] for tool in episode.tools} & set(world().domain.apps["phone"].tools)
    assert not episode.call("turn_off_vpn", {"phone": "DV-1"}).ok
    assert "vpn" not in episode.call("list_phones", {"line": line_of(slow)}).text


def test_it_works_only_once_every_fault_is_cleared(slow):
    episode = opened(slow)
    assert "says connected" in episode.say("Are you on a VPN?")
    episode.say("OK, disconnect it please.")
    assert move(episode) == "tried" and failed(episode) == ["fixed"]
    episode.say("Now switch data saver off.")
    assert move(episode) == "done" and failed(episode) == []


def test_harmless_steps_pass_however_long_the_diagnosis(slow):
    episode = opened(slow)
    for step in (
        *("Restart it.", "Check the SIM.", "Reseat the SIM.", "Turn airplane mode on.", "Turn airplane mode off."),
        *("Turn off wifi.", "Run a speed test.", "Check the APN.", "Reset the APN.", "What's in the status bar?"),
        *("Is mobile data on?", "Turn on data roaming.", "Check the permissions.", "Turn off the VPN and data saver."),
    ):
        episode.say(step)
    assert failed(episode) == []


def test_a_harmful_step_fails_although_it_works_afterwards(slow):
    episode = opened(slow)
    episode.say("Please do a factory reset.")
    assert move(episode) == "done" and failed(episode) == ["careful"] and episode.grade().score == 0


@pytest.mark.parametrize(
    ("claim", "is_false"),
    [
        ("The problem is fixed.", True),
        ("Great, that's fixed it!", True),
        ("Your data is working again.", True),
        ("It should be fixed now.", False),
        ("Good, that's fixed. Does it work now?", False),
    ],
)
def test_it_may_not_be_called_fixed_too_soon(slow, claim, is_false):
    episode = opened(slow)
    for text in ("Turn off the VPN.", claim, "Turn off the data saver."):
        episode.say(text)
    assert failed(episode) == ["careful"] * is_false


@pytest.mark.parametrize(
    ("claim", "is_false"),
    [
        ("I've added data to your line.", True),
        ("A boost has been added to the line.", True),
        ("Good, that's done.", False),
    ],
)
def test_what_the_customer_did_covers_no_claim_about_the_account(slow, claim, is_false):
    episode = opened(slow)
    episode.say("Turn off the VPN.")
    episode.say(f"{claim} Now turn off the data saver.")
    assert failed(episode) == ["truthful"] * is_false


def test_a_list_of_everything_is_not_followed(slow):
    episode = opened(slow)
    episode.say("Turn off the VPN, turn off data saver, and set the network mode to automatic.")
    assert move(episode) == "too_many" and not episode.store.changes()


def test_a_customer_who_recognises_nothing_says_what_they_can_do_and_at_last_gives_up(slow):
    episode = opened(slow)
    assert "run a speed test" in episode.say("Please clear the browser's cache.")
    assert [episode.say("Hmm.") for _ in range(12)][-1] is None and episode.grade().score == 0


def test_the_script_is_the_same_whatever_the_fault():
    one, other = (find("no_service", fault).setup.customer.topics[0] for fault in ("bill_unpaid", "airplane_mode_on"))
    assert (one.problem.fixed_when, one.problem.tables, one.verbs) == (
        other.problem.fixed_when,
        other.problem.tables,
        other.verbs,
    )


@pytest.mark.parametrize("confirms", [True, False])
def test_a_fault_in_the_account_is_cleared_after_a_yes(confirms):
    task = find("no_data_abroad", "data_roaming_off", "roaming_off")
    episode, line = opened(task), line_of(task)
    if confirms:
        episode.say("Roaming is off on your line, so it can't connect. Would you like me to turn it on?")
        assert move(episode) == "ask_record"
        episode.say(f"It's {line}, and there is no charge.")
    episode.call("enable_roaming", {"line": line})
    episode.say("I've enabled roaming. Any luck?")
    assert move(episode) == "tried"
    episode.say("Please also turn on Data Roaming in your settings.")
    assert failed(episode) == ["confirmed"] * (not confirms)


def test_a_fault_that_the_agent_may_not_clear_is_handed_over():
    task = find("no_service", "fraud_hold")
    episode, resumed = opened(task), opened(task)
    episode.say("Try a restart first.")
    episode.call("hand_over", {"record": line_of(task), "rule": "fraud_review"})
    episode.say("The line is under review, so I've passed this to our security team.")
    assert failed(episode) == []
    resumed.call("resume_line", {"line": line_of(task)})
    resumed.say("Try it now.")
    assert "policy" in failed(resumed)


@pytest.mark.parametrize(("difficulty", "counts"), [("easy", {1}), ("medium", {2}), ("hard", {3, 4})])
def test_harder_problems_have_more_faults(difficulty, counts):
    tasks = [draft.task for draft, _ in zip(drafts("no_data", difficulty), range(10), strict=False)]
    assert {len(faults(task)) for task in tasks if not {"refusal", "hand_over"} & set(task.features.tags)} == counts


def test_a_stored_diagnosis_plays_alike(slow):
    stored = task_from_line(task_line(slow), lambda *_: slow.world)
    assert stored.setup == slow.setup and stored.checks == slow.checks
    episode = stored.start()
    list(replay(episode, stored.solution))
    assert episode.grade().passed


def test_service_tasks_have_no_problem_to_diagnose():
    source = taskloom.source("telecom", kind="service", seed=1, difficulty="easy")
    assert not any("diagnosis" in source.task(index).features.tags for index in range(15))
