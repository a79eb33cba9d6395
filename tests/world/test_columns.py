"""Whole columns must hold what each row gives when it is evaluated alone."""

from itertools import compress

import pytest

from taskloom.rng import Rng
from taskloom.spec import bulk
from taskloom.spec.context import EvaluationError
from taskloom.spec.expressions import compile_expression
from taskloom.spec.types import INT
from taskloom.world import build_world
from taskloom.world.columns import Columns


@pytest.fixture
def world(shop):
    return build_world(shop, "service", "train", Rng(3), "w")


def on_orders(world, source):
    return compile_expression(source, "test", world.domain.catalogue, "orders", {"most": INT}, None)


@pytest.mark.parametrize("fewest_rows", [0, 10**9])
@pytest.mark.parametrize(
    "source",
    [
        "status",
        "customer.name",
        "f'{status} {delivery}'",
        "f'{status} {order_id}'",
        "len([o for o in customer.orders if o.status == status]) > most",
        "len([o for o in customer.orders if o.order_id < order_id])",
        "most + 1",
    ],
)
def test_rows_get_their_own_values_in_whatever_order_they_are_asked_for(world, monkeypatch, source, fewest_rows):
    monkeypatch.setattr(bulk, "_WORTH_COMPILING", fewest_rows)
    expr, keys, columns = on_orders(world, source), world.keys("orders"), Columns(world)
    for most, step in [(1, 3), (1, 2), (2, 2), (1, 1)]:
        mask = bytes(at % step == 0 for at in range(len(keys)))
        alone = [expr(world.context(), {"row": key, "most": most}) for key in compress(keys, mask)]
        assert columns.values("orders", expr, (("most", most),), mask) == alone


def test_a_test_guards_the_next(world):
    guard, guarded = on_orders(world, "shipped_on is not None"), on_orders(world, "day(shipped_on) > 15")
    days = [row["shipped_on"] for row in world.tables["orders"].values()]
    assert Columns(world).passing("orders", (guard, guarded), ()) == bytes(bool(day and day.day > 15) for day in days)
    with pytest.raises(EvaluationError, match="a value is empty"):
        Columns(world).passing("orders", (guarded,), ())
