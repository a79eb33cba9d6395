"""A changed fact must leave what other rows work out from it standing, or the change is not made."""

from decimal import Decimal

import pytest
import yaml

import taskloom
from taskloom.compose.patch import Patch
from taskloom.rng import Rng
from taskloom.spec import load_domain
from taskloom.world import broken_invariants, build_world
from taskloom.world.coherence import is_coherent

SPEC = """
spec: 1
domain: depot
about: a depot
today: 2026-03-02
tables:
  goods:
    rows: 1
    columns:
      good_id: {key: true, pattern: "G#######"}
      price: {type: money, between: [10, 20]}
      weight: {between: [1, 5]}
      limit: {between: [50, 50]}
      size: {between: [1, 5]}
      crate_count: {between: [2, 2]}
      colour: {enum: [red]}
      note: {between: [1, 5]}
  crates:
    per: good
    rows: [good.crate_count, good.crate_count]
    columns:
      crate_id: {key: true, pattern: "C#######"}
      good: {ref: goods}
      load: {between: [40, good.limit]}
  bills:
    per: crate
    rows: 1
    columns:
      bill_id: {key: true, pattern: "B#######"}
      crate: {ref: crates}
      amount: {type: money, is: crate.good.price}
    invariants: [crate.good.weight <= 5]
  totals:
    rows: 1
    columns:
      total_id: {key: true, pattern: "T#######"}
      size: {is: "sum(g.size for g in goods)"}
apps:
  stock:
    tools:
      get_good: {get: goods}
"""


@pytest.mark.parametrize(
    ("change", "coherent"),
    [
        ({"price": Decimal(99)}, False),  # a copy two links away
        ({"weight": 6}, False),  # an invariant two links away
        ({"weight": 0}, True),
        ({"limit": 39}, False),  # the range that a cell was drawn from
        ({"limit": 60}, True),
        ({"size": 9}, False),  # a total in a table with no link
        ({"crate_count": 3}, False),  # a count of rows
        ({"note": 9}, True),
    ],
)
def test_a_change_is_coherent_only_if_all_that_depends_on_it_still_holds(tmp_path, change, coherent):
    (tmp_path / "domain.yaml").write_text(SPEC)
    world = build_world(load_domain(tmp_path), "service", "train", Rng(1), "w")
    [key], before = world.keys("goods"), Patch(world, Rng(2))
    after = before.fork()
    after.set("goods", key, **change)
    assert is_coherent(world, before, after, "goods", key) == coherent


@pytest.mark.parametrize(
    "total",
    [
        "sum(c.load for c in good.crates)",
        "sum(c.load for c in every.crates if c.good.colour == good.colour)",
        "good.loaded",
        "load_of(good)",
    ],
)
def test_a_total_over_a_parents_rows_is_found_however_it_lists_them(tmp_path, total):
    spec = yaml.safe_load(SPEC)
    spec["functions"] = {"load_of": {"params": {"good": {"ref": "goods"}}, "is": "sum(c.load for c in good.crates)"}}
    spec["tables"]["goods"]["columns"]["loaded"] = {"live": "sum(c.load for c in crates)"}
    columns = {"label_id": {"key": True, "pattern": "L#######"}, "good": {"ref": "goods"}, "total": {"is": total}}
    spec["tables"]["labels"] = {"per": "good", "rows": 1, "columns": columns}
    (tmp_path / "domain.yaml").write_text(yaml.safe_dump(spec, sort_keys=False))
    world = build_world(load_domain(tmp_path), "service", "train", Rng(1), "w")
    key, before = world.keys("crates")[0], Patch(world, Rng(2))
    after = before.fork()
    assert is_coherent(world, before, after, "crates", key)
    after.set("crates", key, load=41 if world.get("crates", key)["load"] == 40 else 40)
    assert not is_coherent(world, before, after, "crates", key)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("seed", "index"), [(10610, 2592128), (25087, 121)])
def test_a_twin_leaves_no_fill_at_an_old_price(seed, index):
    task = taskloom.source("pharmacy", seed=seed).task(index)
    with task.start() as episode:
        fills = [("fills", key) for key in task.world.keys("fills")]
        assert not list(broken_invariants(task.world.domain, task.world.context(episode.store.rows), fills))
