"""One slip that a tool refuses is forgiven. Finding the right call by trial and error is not."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tests.lending import world_of

from taskloom.grading import row_checks
from taskloom.runtime import Session, Setup
from taskloom.tasks import Episode


class Customer:
    """One with so many orders, of which exactly one can be cancelled. That is what they ask for."""

    def __init__(self, shop, orders, served=True):
        self.world = world = world_of(shop)
        for key in world.keys("customers"):
            own = world.where("orders", "customer", key)
            self.closed = [one for one in own if world.get("orders", one)["status"] in ("delivered", "cancelled")]
            pending = [one for one in own if world.get("orders", one)["status"] == "pending"]
            if len(own) == orders and pending and len(self.closed) == orders - 1:
                break
        else:
            raise LookupError("no such customer")
        self.setup = Setup(("support",), actor=key if served else None, private=served)
        self.start = [("identify_customer", {"email": world.get("customers", key)["email"]})] * served + [
            ("list_orders", {"customer": key})
        ]
        self.right = cancel(pending[0])
        session = Session(world, self.setup)
        assert all(session.call(*call).ok for call in [*self.start, self.right])
        self.checks = row_checks(shop, session.store.rows.writes, 0)

    def score(self, *calls, first=()):
        episode = Episode(self.world, self.setup, self.checks)
        for call in [*first, *self.start, *calls]:
            episode.call(*call)
        return episode.grade().score


def cancel(order):
    return "cancel_order", {"order": order, "reason": "found_cheaper"}


@pytest.fixture(scope="module")
def customer(shop):
    return Customer(shop, 3)


@settings(max_examples=30, derandomize=True, deadline=None, database=None)
@given(orders=st.integers(2, 4), served=st.booleans(), data=st.data())
def test_trying_a_write_on_every_record_fails_in_any_order(shop, orders, served, data):
    one = Customer(shop, orders, served)
    assert one.score(*data.draw(st.permutations([one.right, *map(cancel, one.closed)]))) == 0


def test_one_slip_passes_even_if_it_is_repeated(customer):
    slip = cancel(customer.closed[0])
    assert customer.score(slip, customer.right) == customer.score(slip, slip, customer.right) == 1
    assert customer.score(customer.right, customer.right) == 1


def test_repeating_a_write_that_timed_out_is_no_slip(shop):
    one = Customer(shop, 3)
    calls = (cancel(one.closed[0]), one.right, one.right)
    assert one.score(*calls) == 0
    one.setup = replace(one.setup, faults={"cancel_order": "timeout"})
    assert one.score(*calls) == 1


def test_trying_another_record_after_success_is_no_slip(customer):
    assert customer.score(customer.right, cancel(customer.closed[0])) == 0


def test_malformed_calls_and_unknown_ids_are_free(customer):
    name, arguments = customer.right
    malformed = [(name, {}), (name, "{"), (name, arguments | {"reason": "?"}), cancel("W1"), cancel("W2")]
    assert customer.score(*malformed, cancel(customer.closed[0]), customer.right) == 1


def test_trying_amounts_fails(customer):
    tries = [("credit_late_delivery", {"order": customer.closed[0], "amount": amount}) for amount in (-1, -2)]
    assert [customer.score(*tries[:count], customer.right) for count in (1, 2)] == [1, 0]


def test_trying_identities_fails(customer):
    tries = [("identify_customer", {"email": f"{name}@example.com"}) for name in "ab"]
    too_few = [("identify_customer", {"name": name}) for name in "ab"]
    assert customer.score(customer.right, first=[*too_few, tries[0]]) == 1
    assert customer.score(customer.right, first=tries) == 0
