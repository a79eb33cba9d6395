"""The read planner on a small spec. Each expected list of calls is worked out from the spec, not from the planner."""

import os
import subprocess
import sys
from itertools import pairwise, permutations

import pytest

from taskloom.compose import Redraw
from taskloom.compose.dispatch.catalogue import catalogue_of
from taskloom.compose.dispatch.chains import paths_of
from taskloom.compose.graph import routes_to, tool_graph
from taskloom.compose.reads import Budget, ReadPlanner
from taskloom.compose.trace import Cell, Consult, MatchingRows
from taskloom.rng import Rng
from taskloom.runtime import Overlay
from taskloom.spec import load_domain
from taskloom.world import build_world

SPEC = """
spec: 1
domain: depot
about: a parcel depot
today: 2026-03-02
tables:
  depots:
    data: [{depot_id: D1, town: Aston}, {depot_id: D2, town: Bray}]
    columns: {depot_id: {key: true, type: text}, town: {type: text}}
  vans:
    data:
      - {van_id: V1, depot: D1, colour: red, miles: 10}
      - {van_id: V2, depot: D1, colour: blue, miles: 20}
      - {van_id: V3, depot: D1, colour: red, miles: 30}
      - {van_id: V4, depot: D2, colour: red, miles: 40}
    columns:
      van_id: {key: true, type: text}
      depot: {ref: depots}
      colour: {enum: [red, blue]}
      miles: {type: int}
      load: {live: sum(parcel.kilos for parcel in parcels)}
  parcels:
    data: [{parcel_id: P1, van: V1, kilos: 1}, {parcel_id: P2, van: V1, kilos: 2}, {parcel_id: P3, van: V4, kilos: 3}]
    columns: {parcel_id: {key: true, type: text}, van: {ref: vans}, kilos: {type: int}}
  drivers:
    data: [{driver_id: R1, shift: early, town: Bray}, {driver_id: R2, shift: late, town: Aston}]
    columns: {driver_id: {key: true, type: text}, shift: {enum: [early, late]}, town: {type: text}}
apps:
  fleet:
    tools:
      list_depots: {list: depots}
      list_vans: {list: vans, by: depot, show: [colour], page: 2}
      get_van: {get: vans, with: parcels}
      list_drivers: {list: drivers, by: shift}
      fuel_for: {description: The fuel that a van needs., params: {van: {ref: vans}}, returns: van.miles * 2}
  towns:
    tools:
      find_depot: {find: depots, by: town}
"""


class Trial:
    """A planner over a changeable state, whose reads are given as short texts."""

    def __init__(self, path, apps=("fleet",), budget=Budget(50, 50), known=(), cut=None):  # noqa: B008
        domain = load_domain(path)
        if cut:
            tool_graph(domain).remove_edge(*cut)
        world = build_world(domain, "service", "train", Rng("reads"), "w")
        self.state = Overlay(world)
        self.planner = ReadPlanner(world, apps, world.context(self.state), budget)
        self.planner.seen.add_keys(known)

    def supply(self, *needs):
        return [text(read) for read in self.planner.supply(needs)]

    def write(self, table, key, **values):
        self.state.put(table, key, {**(self.state.get(table, key) or {}), **values})
        self.planner.outdate(self.state.writes[-1:])


def text(read):
    return " ".join(map(str, [read.tool.name, *read.values.values()]))


@pytest.fixture
def spec(tmp_path):
    (tmp_path / "domain.yaml").write_text(SPEC)
    return tmp_path


def test_a_known_row_is_got_once(spec):
    trial = Trial(spec, known=[("vans", "V1")])
    assert trial.supply(Cell("vans", "V1", "miles"), Cell("vans", "V1", "colour")) == ["get_van V1"]
    assert trial.supply(MatchingRows("parcels", {"van": "V1"}), Cell("parcels", "P2", "kilos")) == []


def test_an_unknown_key_is_found_first_and_each_read_knows_its_supplier(spec):
    trial = Trial(spec)
    assert trial.supply(Cell("parcels", "P3", "kilos")) == ["list_depots", "list_vans D2", "get_van V4"]
    depots, vans, van = trial.planner.reads
    assert (depots.after, vans.after, van.after) == ((), (depots,), (vans,))


def test_a_text_argument_comes_from_the_read_that_showed_it(spec):
    trial = Trial(spec, apps=("fleet", "towns"))
    needs = (
        MatchingRows("drivers", {"shift": "early"}),
        Cell("drivers", "R1", "town"),
        MatchingRows("depots", {"town": "Bray"}),
    )
    trial.planner.seen.apps.add("towns")
    assert trial.supply(*needs) == ["list_drivers early", "find_depot Bray"]
    assert trial.planner.reads[1].after == (trial.planner.reads[0],)


def test_a_second_app_is_not_brought_in_to_save_a_few_cells(spec):
    trial = Trial(spec, apps=("fleet", "towns"))
    needs = MatchingRows("drivers", {"shift": "early"}), MatchingRows("depots", {"town": "Bray"})
    assert trial.supply(*needs) == ["list_drivers early", "list_depots"]


def test_a_whole_table_is_listed_by_every_parent_and_page(spec):
    assert Trial(spec).supply(MatchingRows("vans", {})) == [
        "list_depots",
        "list_vans D1",
        "list_vans D1 2",
        "list_vans D2",
    ]


def test_a_whole_table_is_listed_by_every_value_of_an_enum(spec):
    assert Trial(spec).supply(MatchingRows("drivers", {})) == ["list_drivers early", "list_drivers late"]


def test_embedded_rows_are_listed_by_getting_every_parent(spec):
    assert Trial(spec).supply(MatchingRows("parcels", {}))[4:] == [
        "get_van V1",
        "get_van V2",
        "get_van V3",
        "get_van V4",
    ]


def test_a_list_is_taken_for_many_rows_and_a_get_for_one(spec):
    known = [("depots", "D1"), ("vans", "V1"), ("vans", "V2"), ("vans", "V3")]
    colours = [Cell("vans", key, "colour") for key in ("V1", "V2", "V3")]
    assert Trial(spec, known=known).supply(*colours) == ["list_vans D1", "list_vans D1 2"]
    assert Trial(spec, known=known).supply(colours[0]) == ["get_van V1"]


def test_a_filter_that_no_tool_takes_is_read_of_every_listed_row(spec):
    calls = Trial(spec, known=[("depots", "D1")]).supply(MatchingRows("vans", {"depot": "D1", "miles": 20}))
    assert calls == ["list_vans D1", "list_vans D1 2", "get_van V1", "get_van V2", "get_van V3"]


def test_a_consulted_tool_gets_its_keys_first_and_is_asked_again_after_a_write(spec):
    trial, fuel = Trial(spec, known=[("depots", "D2")]), Consult("fuel_for", {"van": "V4"})
    assert trial.supply(fuel, fuel) == ["list_vans D2", "fuel_for V4"]
    trial.write("vans", "V4", miles=41)
    assert trial.supply(fuel) == ["fuel_for V4"]


def test_a_write_outdates_its_cells_and_what_is_computed_from_them_only(spec):
    trial = Trial(spec, known=[("vans", "V1")])
    trial.supply(Cell("vans", "V1", "load"))
    trial.write("parcels", "P1", kilos=9)
    assert (
        trial.supply(
            Cell("vans", "V1", "miles"), Cell("parcels", "P2", "kilos"), MatchingRows("parcels", {"van": "V1"})
        )
        == []
    )
    assert trial.supply(Cell("vans", "V1", "load")) == ["get_van V1"]


def test_a_row_that_moves_outdates_the_lists_that_it_leaves_and_joins(spec):
    trial = Trial(spec, known=[("vans", "V1"), ("vans", "V2"), ("vans", "V4")])
    lists = [MatchingRows("parcels", {"van": key}) for key in ("V1", "V2", "V4")]
    trial.supply(*lists)
    trial.write("parcels", "P1", van="V2")
    assert trial.supply(*lists) == ["get_van V1", "get_van V2"]


def test_a_fork_leaves_its_planner_as_it_was(spec):
    trial = Trial(spec)
    trial.supply(MatchingRows("depots", {}))
    assert [text(read) for read in trial.planner.fork().supply([MatchingRows("vans", {"depot": "D2"})])] == [
        "list_vans D2"
    ]
    assert trial.supply(MatchingRows("vans", {"depot": "D2"})) == ["list_vans D2"]


@pytest.mark.parametrize(
    ("budget", "reason"),
    [
        (Budget(50, 2), r"no read tool within reach shows vans by \[\]"),
        (Budget(3, 3), "too much to read"),
        (Budget(50, 50, characters=100), "too much to read"),
    ],
)
def test_the_budget_is_the_callers(spec, budget, reason):
    with pytest.raises(Redraw, match=reason):
        Trial(spec, budget=budget).supply(MatchingRows("vans", {}))


def test_without_an_edge_of_the_graph_another_route_is_taken(spec):
    known, colour = [("depots", "D1"), ("vans", "V1")], Cell("vans", "V1", "colour")
    assert Trial(spec, known=known).supply(colour) == ["get_van V1"]
    cut = ("tool", "get_van"), ("column", "vans", "colour")
    assert Trial(spec, known=known, cut=cut).supply(colour) == ["list_vans D1", "list_vans D1 2"]


def test_without_the_edge_to_an_argument_there_is_no_route(spec):
    with pytest.raises(Redraw, match=r"no read tool within reach shows parcels\.kilos"):
        Trial(spec, cut=(("column", "depots", "depot_id"), ("tool", "list_vans"))).supply(
            Cell("parcels", "P3", "kilos")
        )


def test_routes_follow_the_order_of_the_spec_and_keep_to_the_apps(spec):
    def tree(routes):
        return [(route.tool.name, tree(route.suppliers)) for route in routes]

    domain = load_domain(spec)
    to_vans = [("list_vans", [("list_depots", []), ("find_depot", [])])]
    assert tree(routes_to(domain, ("towns", "fleet"), "parcels")) == [("get_van", to_vans)]
    assert tree(routes_to(domain, ("towns",), "depots")) == [("find_depot", [])]


def test_routes_do_not_depend_on_the_hash_seed():
    script = """
from taskloom.compose.dispatch.catalogue import catalogue_of
from taskloom.compose.dispatch.chains import paths_of
from taskloom.compose.graph import routes_to
from taskloom.spec import load_domain
tree = lambda routes: [(route.tool.name, route.view, tree(route.suppliers)) for route in routes]
shop = load_domain("shop")
print([tree(routes_to(shop, tuple(shop.apps), table)) for table in shop.tables])
"""
    runs = ({**os.environ, "PYTHONHASHSEED": seed} for seed in "12")
    first, second = (subprocess.check_output([sys.executable, "-c", script], env=env) for env in runs)
    assert first == second and b"get_order" in first


def test_a_dispatch_chain_goes_with_the_edge_that_it_follows():
    def first_calls(domain):
        return {(path[0].tool, path[0].target) for path, _ in catalogue_of(domain).chains}

    whole, cut = load_domain("bank"), load_domain("bank")
    tool_graph(cut).remove_edge(("tool", "get_card"), ("column", "cards", "account"))
    assert first_calls(whole) - first_calls(cut) == {("get_card", "accounts")}


def test_chains_are_all_the_runs_of_up_to_three_leads_in_their_order():
    bank = load_domain("bank")
    leads = [lead for lead in catalogue_of(bank).leads if lead.gives and len(lead.call.arguments) == 1]
    runs = (run for length in (1, 2, 3) for run in permutations(leads, length))
    expected = [run for run in runs if all(one.target == other.source for one, other in pairwise(run))]
    assert paths_of(bank, leads) == expected and len(expected[-1]) == 3
