"""What someone in the trade would expect of the bundled worlds, beyond what their invariants say."""

from itertools import combinations

import pytest
from tests.lending import world_of

from taskloom.spec import load_domain

pytestmark = pytest.mark.parametrize("split", ["train", "eval"])


def tables_of(domain, split):
    world = world_of(load_domain(domain), split)
    return {name: {key: world.get(name, key) for key in world.keys(name)} for name in world.tables}


def test_a_schedule_two_opioid_has_no_refills(split):
    tables = tables_of("pharmacy", split)
    names = ("oxycodone", "hydromorphone", "tapentadol", "codeine")
    keys = {key for key, row in tables["medicines"].items() if row["name"] in names}
    assert {row["refills_left"] for row in tables["prescriptions"].values() if row["medicine"] in keys} == {0}


def test_nobody_is_booked_on_two_holidays_at_once(split):
    tables = tables_of("travel", split)
    pairs = [(a, b) for a, b in combinations(tables["bookings"].values(), 2) if a["client"] == b["client"]]
    assert pairs
    for pair in pairs:
        first, second = sorted((tables["departures"][row["departure"]] for row in pair), key=lambda d: d["leaves_on"])
        assert first["returns_on"] < second["leaves_on"]


def test_only_a_hot_dish_is_refunded_for_coming_cold(split):
    tables = tables_of("restaurant", split)
    items = [tables["ticket_items"][row["item"]] for row in tables["refunds"].values() if row["reason"] == "cold"]
    assert {tables["dishes"][item["dish"]]["served"] for item in items} == {"hot"}


def test_no_card_purchase_is_above_the_daily_limit(split):
    tables = tables_of("bank", split)
    assert max(row["amount"] / tables["cards"][row["card"]]["daily_limit"] for row in tables["purchases"].values()) <= 1
