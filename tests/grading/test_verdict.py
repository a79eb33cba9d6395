"""Attempts at service tasks that other data sets grade wrongly."""

from dataclasses import replace

import pytest
from tests.lending import calls_to, find, verdict_of, world_of

from taskloom.grading import row_checks
from taskloom.runtime import Session, Setup
from taskloom.tasks import Call, Episode, replay


def with_argument(task, name, **changed):
    return [replace(call, arguments=call.arguments | changed) if call.name == name else call for call in task.solution]


@pytest.fixture(scope="module")
def two_goals(library):
    """A new phone number, and the total of the fines."""
    return find(
        library, "new_phone", "medium", lambda task: set(task.features.goals) == {"new_phone", "ask_fines"}
    ).task


def test_doing_nothing_fails_with_score_0(two_goals):
    for calls in ([], calls_to(two_goals, "identify_customer")):
        verdict = verdict_of(two_goals, calls)
        assert (verdict.passed, verdict.score) == (False, 0)


def test_there_is_no_pass_mark_and_a_wrong_value_costs_more_than_its_goal(two_goals):
    for calls in (with_argument(two_goals, "set_phone", phone="1"), with_argument(two_goals, "answer", value="-1")):
        verdict = verdict_of(two_goals, calls)
        assert (verdict.passed, verdict.score) == (False, 0.25)
    verdict = verdict_of(two_goals, [call for call in two_goals.solution if call.name != "answer"])
    assert (verdict.passed, verdict.score) == (False, 0.5)


def test_a_verdict_says_what_was_expected_and_found(two_goals):
    (call,) = calls_to(two_goals, "set_phone")
    text = str(verdict_of(two_goals, with_argument(two_goals, "set_phone", phone="1")))
    assert f'expected phone "{call.arguments["phone"]}", found phone "1"' in text


def test_a_change_to_an_unrelated_row_scores_0_even_if_it_is_undone(two_goals):
    actor, world = two_goals.setup.actor, two_goals.world
    hold = Call("place_hold", {"member": actor, "book": world.keys("books")[0], "branch": "north"})
    undo = Call("cancel_hold", {"hold": world.new_key("holds", world)})
    for extra in ([hold], [hold, undo]):
        verdict = verdict_of(two_goals, [*two_goals.solution, *extra])
        assert verdict.score == 0 and [check.name for check in verdict.checks if not check.ok] == ["stray"]


def test_a_wrong_write_that_is_put_right_still_fails(two_goals):
    (right,) = calls_to(two_goals, "set_phone")
    assert not verdict_of(two_goals, [*with_argument(two_goals, "set_phone", phone="1"), right]).passed
    assert verdict_of(two_goals, [*two_goals.solution, right]).passed


def test_answering_with_every_candidate_fails(two_goals):
    guesses = [Call("answer", {"value": str(amount)}) for amount in (1234, 5678)]
    assert verdict_of(two_goals, [*two_goals.solution, *guesses]).score == 0


def test_the_caller_is_identified_first_and_as_the_right_person(two_goals):
    (identify,) = calls_to(two_goals, "identify_customer")
    rest = [call for call in two_goals.solution if call is not identify]
    other = next(row for key, row in two_goals.world.tables["members"].items() if key != two_goals.setup.actor)
    for calls in ([*rest, identify], [replace(identify, arguments={"email": other["email"]}), *rest]):
        assert "identify_first" in str(verdict_of(two_goals, calls))


def test_extra_reads_are_accepted(two_goals):
    read = Call("list_loans", {"member": two_goals.setup.actor, "page": 1})
    assert verdict_of(two_goals, [read, *two_goals.solution, read]).score == 1


def test_a_required_hand_over_is_graded(library):
    task = find(library, "report_lost").task
    assert verdict_of(task, task.solution).passed
    assert not verdict_of(task, task.solution[:-1]).passed
    assert not verdict_of(task, [*task.solution[:-1], replace(task.solution[-1], name="decline")]).passed


def test_the_tool_obeys_and_the_grader_fails_a_breach_of_policy(library):
    task = find(library, "renew", where=lambda task: task.solution[-1].arguments.get("rule") == "renewal_limit").task
    with task.start() as episode:
        list(replay(episode, task.solution))
        assert episode.call("renew_loan", {"loan": task.solution[-1].arguments["record"]}).ok
        assert "renew_loan against the rule renewal_limit" in str(episode.grade())
    assert not verdict_of(task, with_argument(task, "decline", rule="lost_books")).passed


def test_two_bookings_may_be_swapped_although_their_new_ids_differ(shop):
    world, setup = world_of(shop), Setup(("support",))
    card = next(card for card in world.tables["payment_methods"].values() if card["kind"] == "credit_card")
    skus = [key for key, variant in world.tables["variants"].items() if variant["stock"] > 2][:2]
    orders = [
        {"customer": card["customer"], "variant": sku, "quantity": 1, "payment_method": card["method_id"]}
        for sku in skus
    ]

    def book(session, first, second, express):
        keys = [session.call("place_order", order).data["order_id"] for order in (first, second)]
        assert session.call("upgrade_delivery", {"order": keys[express]}).ok
        return session

    writes = book(Session(world, setup), *orders, express=0).store.rows.writes
    checks = row_checks(shop, writes, 0)
    assert book(Episode(world, setup, checks), *orders[::-1], express=1).grade().passed
    assert not book(Episode(world, setup, checks), *orders[::-1], express=0).grade().passed


def test_list_items_may_come_in_another_order(shop):
    task = find(shop, "exchange_two", where=lambda task: calls_to(task, "exchange_items")).task
    (call,) = calls_to(task, "exchange_items")
    assert verdict_of(task, with_argument(task, "exchange_items", swaps=call.arguments["swaps"][::-1])).passed


def test_leaving_out_one_of_two_like_orders_costs_that_goal_only(shop):
    """The second order then gets the first one's key, and its line must not be taken for the first one's."""
    world, setup = world_of(shop), Setup(tuple(name for name, app in shop.apps.items() if "service" in app.kinds))
    variant = next(key for key, row in world.tables["variants"].items() if row["stock"] > 5)
    cards = {row["customer"]: key for key, row in world.tables["payment_methods"].items() if row["kind"] != "gift_card"}
    orders = [
        {"customer": who, "variant": variant, "quantity": 1, "payment_method": cards[who]} for who in list(cards)[:2]
    ]
    session = Session(world, setup)
    assert all(session.call("place_order", order).ok for order in orders)
    written = [(write, goal) for goal, entry in enumerate(session.store.log()) for write in entry.writes]
    created = [(write, goal) for write, goal in written if write.before is None]
    checks = row_checks(shop, *zip(*created, strict=True))
    episode = Episode(world, setup, checks)
    episode.call("place_order", orders[1])
    assert [finding.ok for finding in episode.grade().checks[: len(checks)]] == [check.goal == 1 for check in checks]
