"""What the assistant says, thinks and calls at once when it plays a solution."""

import re
from dataclasses import replace
from decimal import Decimal
from functools import cache
from itertools import pairwise

import pytest

import taskloom
from taskloom.compose.agent.reasoning import Reasoner
from taskloom.compose.agent.rules import for_customer
from taskloom.compose.solution_turns import solution_turns, solve
from taskloom.runtime.customer.names import ID
from taskloom.tasks import Call, Step, task_from_json, task_to_json
from taskloom.tasks.conversation import Conversation


def played(task):
    """The chat of a task that has been stored and read again, with its reasoning."""
    stored = task_from_json(task_to_json(task), lambda _: task.world)
    with stored.start() as episode:
        conversation = Conversation(stored, episode)
        for turn in solve(conversation, Reasoner(conversation).about):
            conversation.take(turn)
        assert episode.grade().passed
    return conversation.messages


@cache
def source(kind):
    return taskloom.source("shop", kind=kind, seed=3)


@cache
def chats(kind):
    return [(task, played(task)) for task in map(source(kind).task, range(20))]


def making(tool, goal, where=lambda task: True):
    tasks = (source("service").task(index, "easy", goal) for index in range(40))
    return next(task for task in tasks if task.solution[-1].name == tool and where(task))


def dollars(text):
    return Decimal(text.replace(",", ""))


@pytest.mark.parametrize("kind", ["service", "conversation"])
def test_no_turn_has_an_id_that_the_chat_has_not_shown(kind):
    for _, messages in chats(kind):
        for at, message in enumerate(messages):
            if message["role"] == "assistant":
                shown = " ".join(earlier["content"] for earlier in messages[:at])
                calls = [call["function"]["arguments"] for call in message.get("tool_calls", ())]
                said = " ".join([message["content"], message["reasoning_content"], *calls])
                assert [key for key in ID.findall(said) if key not in shown] == []


def test_only_reads_share_a_message():
    shared = [(task, m["tool_calls"]) for task, chat in chats("service") for m in chat if m.get("tool_calls", [])[1:]]
    assert len(shared) > 5
    for task, calls in shared:
        assert {call["function"]["name"] for call in calls}.isdisjoint(c.name for c in task.solution if c.writes)


def test_a_read_of_the_row_that_other_reads_single_out_waits_for_them():
    task = making("cancel_order", "cancel")
    identify, order = task.solution[0], task.solution[-1].arguments["order"]
    customer = {"customer": task.setup.actor}
    reads = [Call("list_orders", customer), Call("list_payment_methods", customer), Call("get_order", {"order": order})]
    plan = [Step("effect", "", (), (0,)), *(Step("read", "", (0,), (at,)) for at in (1, 2, 3))]
    turns = solution_turns(replace(task, prompt="Cancel my last order.", solution=(identify, *reads), plan=tuple(plan)))
    assert [len(turn.calls) for turn in turns] == [1, 2, 1, 0]


def test_each_seeded_fault_is_followed_by_the_recovery_that_suits_its_error():
    met = set()
    for task in (source("service").task(index, level=6) for index in range(12)):
        chat = played(task)
        for error, after in pairwise(chat):
            if error["role"] == "tool" and re.match(r"Error: (429|503|504|Connection)", error["content"]):
                met.add(timeout := "504" in error["content"])
                assert ("check before" if timeout else "once more") in after["content"]
                assert len(after["tool_calls"]) == 1
    assert met == {True, False}


def test_a_closing_names_the_record_and_calls_a_refund_a_refund():
    task = making("cancel_order", "cancel")
    order = task.solution[-1].arguments["order"]
    with task.start() as episode:
        total = episode.store.rows.get("orders", order)["total"]
    bare = replace(task, plan=tuple(replace(step, rationale=None) for step in task.plan))
    for closing in (played(one)[-1]["content"] for one in (task, bare)):
        assert f"{order} is now cancelled" in closing
        assert dollars(re.search(r"refund [a-z ]+\$([\d,]+(\.\d\d)?)", closing)[1]) == total


def test_a_refusal_is_reasoned_and_explained_by_the_deciding_fact():
    task = making("decline", "cancel", lambda task: task.solution[-1].arguments["rule"] == "pending_only")
    *_, declining, _, closing = played(task)
    assert "pending_only does not allow" in declining["reasoning_content"]
    assert "marked as shipped" in declining["reasoning_content"]
    assert "only while its status is pending" in closing["content"] and "marked as shipped" in closing["content"]


def test_a_sum_in_the_reasoning_adds_up():
    goal = next(name for name, one in source("service").task(0).world.domain.goals.items() if "target" in one.variables)
    task = making("top_up_gift_card", goal)
    figures = re.search(r"\$(\S+) - \$(\S+) = \$(\S+)\. ", played(task)[-3]["reasoning_content"]).groups()
    target, balance, amount = map(dollars, figures)
    assert target - balance == amount == Decimal(str(task.solution[-1].arguments["amount"]))


def test_a_question_names_what_is_missing():
    tasks = (source("service").task(index, "hard", "top_up") for index in range(40))
    task = next(task for task in tasks if any("$" in reply for reply in task.setup.replies))
    assert "amount" in task.solution[0].arguments["question"] and "gift card" in task.solution[0].arguments["question"]


@pytest.mark.parametrize(
    ("rule", "told"),
    [
        (
            "Cups are not sold. If one is asked for, decline.",
            "Cups are not sold. If one is asked for, we cannot do it.",
        ),
        ("A big order is declined as a whole. Do not split it.", "A big order cannot be accepted."),
        ("Never lend a map. Offer a copy.", "We never lend a map."),
        ("You may renew twice, as loan_limit counts them.", "We may renew twice."),
        ("Late trains are repaid. Pay 25% of the fare.", "Late trains are repaid. We pay 25% of the fare."),
    ],
)
def test_a_customer_is_not_told_the_agents_orders(rule, told):
    assert for_customer(rule) == told
