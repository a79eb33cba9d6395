import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from tests.lending import world_of

from taskloom.runtime import Session, Setup

JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=5,
)


@given(
    st.sampled_from(["pay_fines", "list_loans", "place_hold", "nope", ""]),
    st.dictionaries(st.sampled_from(["member", "amount", "page", "x"]), JSON) | JSON,
)
def test_a_bad_call_gives_an_error_and_changes_nothing(library, name, arguments):
    session = Session(world_of(library), Setup(("circulation",)))
    result = session.call(name, arguments)
    assert not result.ok and result.text.startswith("Error: ")
    assert not session.store.changes()


@pytest.fixture
def exchange(shop):
    """A session, and an order with a line that can be swapped for a dearer variant."""
    world = world_of(shop)
    rows = world.tables
    line, new = next(
        (line, variant)
        for line in rows["order_lines"].values()
        if rows["orders"][line["order"]]["status"] == "delivered"
        and line["state"] == "bought"
        and line["quantity"] == 1
        for variant in rows["variants"].values()
        if variant["product"] == rows["variants"][line["variant"]]["product"]
        if variant["stock"] and variant["price"] > line["amount"]
    )
    card = next(card for card in rows["payment_methods"].values() if (card["balance"] or 0) > 100)
    swap = {"line": line["line_id"], "variant": new["sku"]}
    arguments = {"order": line["order"], "swaps": [swap], "payment_method": card["method_id"]}
    return Session(world, Setup(("support",))), arguments, card["balance"] - (new["price"] - line["amount"])


def test_an_exchange_settles_the_difference_on_a_gift_card(exchange):
    session, arguments, balance = exchange
    assert session.call("exchange_items", arguments).ok
    assert session.store.rows.get("payment_methods", arguments["payment_method"])["balance"] == balance


def test_a_call_that_fails_midway_keeps_none_of_its_effects(exchange):
    session, arguments, _ = exchange
    assert not session.call("exchange_items", arguments | {"swaps": arguments["swaps"] * 2}).ok
    assert not session.store.changes()


def test_tools_store_the_worlds_clock(shop):
    world = world_of(shop)
    card = next(card for card in world.tables["payment_methods"].values() if card["kind"] == "credit_card")
    sku = next(key for key, variant in world.tables["variants"].items() if variant["stock"])
    arguments = {"customer": card["customer"], "variant": sku, "quantity": 1, "payment_method": card["method_id"]}
    assert (
        json.loads(Session(world, Setup(("support",))).call("place_order", arguments).text)["placed_on"] == "2026-03-16"
    )


def test_pages_hold_each_row_once(shop):
    world = world_of(shop)
    session = Session(world, Setup(("back_office",)))
    pages = json.loads(session.call("list_all_orders", {}).text)["pages"]
    found = [json.loads(session.call("list_all_orders", {"page": page + 1}).text) for page in range(pages)]
    assert [order["order_id"] for page in found for order in page["orders"]] == list(world.tables["orders"])
    assert not session.call("list_all_orders", {"page": pages + 1}).ok
