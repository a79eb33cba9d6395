"""What every store must do, whichever holds the rows."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import date
from decimal import Decimal

import pytest

from taskloom.rng import Rng
from taskloom.runtime import Entry, MemoryStore, Overlay, Write
from taskloom.runtime.stores import open_store


@pytest.fixture(params=["memory", "sqlite", "postgres", "pgbouncer-1", "pgbouncer-3"])
def opened(request, tmp_path, depot):
    url = request.getfixturevalue("postgres_url") if request.param == "postgres" else f"sqlite:///{tmp_path}/a.db"
    if request.param.startswith("pgbouncer"):
        url = request.getfixturevalue("pgbouncer")(int(request.param[-1]))

    def opened(start=depot):
        if request.param == "memory":
            return MemoryStore(start)
        store = open_store(url, depot, start)
        request.addfinalizer(store.close)
        return store

    return opened


def put(store, *rows):
    with store.turn():
        overlay = Overlay(store.rows)
        for key, row in rows:
            overlay.put("order", key, row)
        store.commit(Entry("put", {}, True, tuple(overlay.writes)))


def test_every_type_comes_back_exactly(opened, depot):
    store = opened()
    for key, row in depot.tables["order"].items():
        assert repr(store.rows.get("order", key)) == repr(row)
    assert store.rows.get("order", "7") is None
    assert (list(store.changes()), list(store.log())) == ([], [])


def test_rows_keep_the_order_in_which_they_were_added(opened, order):
    store = opened()
    put(store, ("1", order("1")), ("9", order("9", count=1)), ("007", None))
    assert list(store.rows.keys("order")) == ["9", "10", "1"]
    put(store, ("007", order("007")))
    assert list(store.rows.where("order", "group", "U-1")) == ["9", "007", "10", "1"]


@pytest.mark.parametrize(
    ("column", "value", "keys"),
    [
        ("group", "U-1", ["9", "10"]),
        ("group", "u-1", []),
        ("select", None, ["007"]),
        ("total", Decimal("10.5"), ["9", "007"]),
        ("total", 0, ["10"]),
        ("paid", False, ["007"]),
        ("day", date(2026, 3, 2), ["9", "10"]),
        ("lines", [], ["007"]),
        ("extra", "5", ["10"]),
    ],
)
def test_where_compares_values_as_python_does(opened, column, value, keys):
    assert list(opened().rows.where("order", column, value)) == keys


def test_the_patch_is_part_of_the_start(opened, depot, order):
    start = Overlay(depot)
    start.changed["order"] = {"9": order("9", count=3), "P": order("P")}
    store = opened(start)
    assert list(store.rows.keys("order")) == ["9", "007", "10", "P"]
    assert store.rows.get("order", "9")["count"] == 3
    assert list(store.changes()) == []


def test_changes_are_net_and_the_log_is_whole(opened, depot, order):
    store = opened()
    put(store, ("9", order("9", count=1)), ("N", order("N")), ("10", None))
    put(store, ("9", order("9")), ("N", None))
    refused = Entry("put", {"text": "\x00\ud800", "n": 1.5}, False, (), ("a rule",))
    store.commit(refused)
    assert list(store.changes()) == [Write("order", "10", depot.get("order", "10"), None)]
    log = store.log()
    assert [len(entry.writes) for entry in log] == [3, 2, 0]
    assert repr(log[0].writes[0]) == repr(Write("order", "9", order("9"), order("9", count=1)))
    assert log[2] == refused


def test_stores_opened_at_one_url_share_nothing(opened):
    first, second = opened(), opened()
    put(first, ("9", None))
    with closing(first), second.turn():
        assert second.rows.get("order", "9") is not None
    assert (list(second.changes()), list(second.log())) == ([], [])


def test_episodes_that_run_at_once_keep_to_themselves(opened, order):
    def play(name):
        store = opened()
        for number in range(8):
            put(store, (f"{name}{number}", order(f"{name}{number}")))
        return [write.key for write in store.changes()], len(store.log())

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(play, "abcd")) == [([f"{name}{n}" for n in range(8)], 8) for name in "abcd"]


def test_any_run_of_writes_agrees_with_a_plain_dict(opened, depot, order):
    store, rng = opened(), Rng("conformance")
    model = dict(depot.tables["order"])  # a deleted row is None, so its key keeps its place
    for step in range(120):
        key = rng.choice(["9", "007", "10", "A", "B", "C"])
        row = rng.choice([None, order(key, count=step, group="U-1"), order(key, group="U-2")])
        if row or key in model:
            model[key] = row
        put(store, (key, row))
        present = {key: row for key, row in model.items() if row}
        assert list(store.rows.where("order", "group", "U-2")) == [k for k in present if present[k]["group"] == "U-2"]
        assert store.rows.get("order", key) == row
        if step > 60:  # from here on the whole table is held in memory
            assert list(store.rows.keys("order")) == list(present)
    assert {w.key: w.after for w in store.changes()} == {k: r for k, r in model.items() if r != depot.get("order", k)}
