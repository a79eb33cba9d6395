"""What the bundled policies leave the agent to work out, recomputed in plain Python from their text."""

from collections import Counter
from contextlib import suppress
from datetime import date, timedelta
from decimal import Decimal
from functools import cache
from itertools import groupby

import pytest
from tests.lending import calls_to, drafts, world_of

from taskloom.compose import Redraw, TaskOptions
from taskloom.compose.service.sampler import Sampler
from taskloom.rng import Rng
from taskloom.spec import load_domain

bundled = cache(load_domain)


def solved(domain, goal, tool, count=30):
    """Each task's call to the tool, its settings, and the tables as they were at the start."""
    tasks = [found[0].task for found in drafts(bundled(domain), goal=goal, count=count)]
    tasks = [task for task in tasks if calls_to(task, tool) and "amended_rule" not in task.features.traps]
    assert len(tasks) > count // 3
    for task in tasks:
        with task.start() as episode:
            rows = episode.store.rows
            tables = {name: {key: rows.get(name, key) for key in rows.keys(name)} for name in task.world.tables}
        yield calls_to(task, tool)[0].arguments, task.world.settings, tables


@pytest.mark.parametrize("name", ["basketball", "shop", "telecom", "weather"])
def test_most_tasks_of_several_requests_have_one_cause(name):
    follow = []
    for index in range(40):
        sampler = Sampler(world_of(bundled(name)), TaskOptions(("medium", "hard")[index % 2]), Rng("causes", index))
        with suppress(Redraw):
            sampler.sample()
            follow += [all(one.clause.goal.cause for one in sampler.requests)] * (len(sampler.requests) > 1)
    assert sum(follow) >= 0.7 * len(follow) > 15


def test_a_late_delivery_earns_a_capped_credit_for_each_working_day():
    for call, settings, tables in solved("shop", "late_credit", "credit_late_delivery"):
        order = tables["orders"][call["order"]]
        span = range(1, (order["delivered_on"] - order["placed_on"]).days + 1)
        late = sum((order["placed_on"] + timedelta(n)).weekday() < 5 for n in span)
        late -= settings[f"{order['delivery']}_days"]
        rate = settings["daily_credit"] * (1 if tables["customers"][order["customer"]]["tier"] == "standard" else 2)
        assert call["amount"] == min(late * rate, int(order["total"] * settings["credit_share"] / 100)) > 0


def test_an_order_is_paid_by_the_smallest_gift_card_that_covers_it():
    kinds = set()
    for call, _, tables in solved("shop", "buy", "place_order"):
        price = tables["variants"][call["variant"]]["price"] * call["quantity"]
        own = [method for method in tables["payment_methods"].values() if method["customer"] == call["customer"]]
        enough = [method["balance"] for method in own if (method["balance"] or 0) >= price]
        used = tables["payment_methods"][call["payment_method"]]
        assert used["balance"] == min(enough) if enough else used["kind"] == "credit_card"
        kinds.add(used["kind"])
    assert kinds == {"gift_card", "credit_card"}


def test_no_transfer_is_scheduled_for_a_weekend():
    days = [date.fromisoformat(call["send_on"]) for call, _, _ in solved("bank", "schedule", "schedule_transfer")]
    days += [t["send_on"] for t in world_of(bundled("bank")).tables["transfers"].values() if t["status"] == "scheduled"]
    assert all(day.weekday() < 5 for day in days)


def test_a_party_sits_furthest_back_without_leaving_a_lone_seat():
    for call, _, tables in solved("cinema", "book", "book_seats"):
        held = [b for b in tables["bookings"].values() if b["show"] == call["show"] and b["status"] == "confirmed"]
        taken = {*tables["shows"][call["show"]]["door_sales"], *(seat for b in held for seat in b["seats"])}
        rows = [groupby([f"{letter}{n}" for n in range(1, 11)], taken.__contains__) for letter in "EDCB"]
        stretches = [list(seats) for row in rows for sold, seats in row if not sold]
        party = call["adults"]
        assert (
            call["seats"] == next(seats for seats in stretches if len(seats) == party or len(seats) > party + 1)[:party]
        )


@pytest.mark.parametrize("seed", [1, 2])
def test_weather_subscribers_begin_within_their_plans(seed):
    world = world_of(bundled("weather"), seed=seed)
    tables, settings = world.tables, world.settings
    places = Counter(place["subscriber"] for place in tables["places"].values())
    texts = Counter()
    for alert in tables["alerts"].values():
        place = tables["places"][alert["place"]]
        assert alert["trigger"] != "rain" or tables["locations"][place["location"]]["radar_covered"]
        texts[place["subscriber"]] += alert["channel"] == "text" and not alert["paused"] and place["label"] != "home"
    assert max(texts.values()) > 1
    for key, subscriber in tables["subscribers"].items():
        assert texts[key] <= settings[f"{subscriber['plan']}_texts"]
        assert subscriber["plan"] == "plus" or places[key] <= settings["basic_places"]


def test_no_loan_begins_over_the_smallest_overpayment_allowance():
    tables, paid = world_of(bundled("bank")).tables, Counter()
    for payment in tables["overpayments"].values():
        paid[payment["loan"]] += payment["amount"]
    assert paid and all(total <= tables["loans"][key]["borrowed"] * Decimal("0.12") for key, total in paid.items())


def test_no_customer_begins_over_the_smallest_daily_transfer_limit():
    sent = Counter()
    for transfer in world_of(bundled("bank")).tables["transfers"].values():
        if transfer["status"] == "sent" and transfer["send_on"] == date(2026, 4, 14):
            sent[transfer["customer"]] += transfer["amount"]
    assert 0 < max(sent.values()) <= 1000
