"""Invented domains: how they are drawn, and builds and sources of them."""

import pickle
from collections import Counter

import pytest

import taskloom
from taskloom.building import laps
from taskloom.building.regenerate import regenerate
from taskloom.cli import main
from taskloom.invent import invention, trade_named, trade_names
from taskloom.invent.domains import bundled_pattern, spec_files, with_options
from taskloom.invent.styles import STYLES
from taskloom.rng import Rng
from taskloom.snapshot.specs import domain_from
from taskloom.spec import load_domain
from taskloom.spec.faults import Faults
from taskloom.spec.patterns import bundled_patterns, with_patterns

OPTIONS = {"invent": 4, "kinds": ["conversation"], "eval": 2, "seed": 3, "formats": [], "strict": True}


@pytest.fixture(scope="module")
def snapshot(tmp_path_factory):
    return taskloom.generate(**OPTIONS, train=10, out=tmp_path_factory.mktemp("invented") / "out")


def test_every_trade_comes_before_any_repeats_and_a_quarter_are_for_eval():
    train, held = trade_names("train"), trade_names("eval")
    drawn = [invention(5, index) for index in range(4 * max(len(held), len(train)))]
    assert {one.split for one in drawn[3::4]} == {"eval"}
    assert sorted(one.trade for one in drawn[3::4][: len(held)]) == list(held)
    assert sorted([one.trade for one in drawn if one.split == "train"][: len(train)]) == list(train)
    assert len({one.name for one in drawn}) == len(drawn)


def test_a_domain_depends_on_the_seed_and_its_number_alone():
    assert invention(1, 2).files() == invention(1, 2).files()
    assert invention(1, 2).files() != invention(2, 2).files() != invention(2, 1).files()


def test_only_invented_domains_are_built_and_eval_has_trades_that_train_lacks(snapshot):
    names = [invention(3, index).name for index in range(4)]
    assert list(snapshot.manifest.domains) == names
    assert {task.domain for task in snapshot.tasks("train")} == set(names[:3])
    assert {task.domain for task in snapshot.tasks("eval")} == {names[3]}
    assert trade_named(invention(3, 3).trade).split == "eval"


def test_they_regenerate_on_two_workers_and_more_tasks_keep_the_earlier_ones(snapshot, tmp_path):
    assert not regenerate(snapshot.path / "manifest.json", tmp_path / "again", workers=2).differing
    fewer = taskloom.generate(**OPTIONS, train=5, out=tmp_path / "fewer")
    assert [task.id for task in fewer.tasks("train")] == [task.id for task in snapshot.tasks("train")][:5]


def test_a_source_writes_only_the_specs_that_it_uses_and_can_be_pickled(monkeypatch):
    written, files = [], type(invention(0, 0)).files
    monkeypatch.setattr(type(invention(0, 0)), "files", lambda one: written.append(one.name) or files(one))
    source = taskloom.source(invent=5000, seed=3)
    task = source.task(1, level=2)
    assert written == [invention(3, 0).name, invention(3, 1).name] and task.domain == written[1]
    assert pickle.loads(pickle.dumps(source)).task(1, level=2).prompt == task.prompt


def test_laps_give_each_candidate_one_place_and_shares_add_up():
    places = [laps.place_of(index, 7) for index in range(7 * 96)]
    assert sorted(places) == [(number, position) for number in range(96) for position in range(7)]
    assert [position for _, position in places[:8]] == [0, 1, 2, 3, 4, 5, 6, 0]
    for count in (0, 3, 7, 30, 301):
        dealt = Counter(position for _, position in places[:count])
        assert [laps.share_of(count, 7, position) for position in range(7)] == [dealt[at] for at in range(7)]


@pytest.mark.parametrize(
    ("style", "name", "arguments"),
    [
        ("plain", "book_rental", ["customer", "item", "starts_on", "length"]),
        ("rest", "bookRental", ["customerId", "itemId", "body"]),
        ("cloud", "BookRental", ["customerId", "itemId", "startsOn", "length"]),
        ("rpc", "rental_desk.book_rental", ["customer_id", "item_id", "fields"]),
        ("toolkit", "book-rental", ["customer_id", "item_id", "starts_on", "length"]),
        ("legacy", "RENTAL_BOOK", ["customer", "item", "starts_on", "length"]),
        ("opaque", "op_", ["customer_id", "item_id", "starts_on", "length"]),
    ],
)
def test_a_style_changes_how_a_tool_looks_and_its_goal_is_still_certified(style, name, arguments, tmp_path):
    assert len(STYLES) == 7
    for file, text in spec_files({"spec": 1, "domain": style}, {"rentals": {}}, style, Rng(0)).items():
        (tmp_path / file).parent.mkdir(exist_ok=True)
        (tmp_path / file).write_text(text)
    source = taskloom.source(tmp_path, kind="conversation")
    calls = (call for index in range(9) for call in source.task(index, goal="new_rental", level=2).solution)
    booking = next(call for call in calls if list(call.arguments) == arguments)
    assert booking.name.startswith(name)


def test_new_writes_the_first_domain_of_that_seed_under_its_own_name(tmp_path, capsys):
    assert main(["new", "mine", "--invent", "3", "--out", str(tmp_path / "mine")]) == 0
    mine = load_domain(tmp_path / "mine")
    assert mine.name == "mine" and mine.tools.keys() == domain_from(invention(3, 0).files()).tools.keys()
    assert main(["new", "other", "--invent", "3", "--from", "x.csv", "--out", str(tmp_path / "other")]) == 2


def test_every_trade_fills_its_patterns_and_every_pattern_leads_a_trade_of_each_split():
    leading = {}
    for split in ("train", "eval"):
        for trade in map(trade_named, trade_names(split)):
            use = {pattern: with_options(pattern, trade, Rng(trade.name)) for pattern in trade.use}
            data = with_patterns({"use": use}, Faults({}, trade.name), bundled_pattern)
            own = [pattern for pattern in use if pattern not in ("people", "billing")]
            assert len(own) > 1 and len(data["goals"]) > 12 and len(trade.name) <= 24, trade.name
            leading.setdefault(own[0], set()).add(split)
    assert leading == {name: {"train", "eval"} for name in bundled_patterns() if name not in ("people", "billing")}


def test_the_first_dispatch_rows_of_many_domains_are_not_all_of_one_sort():
    source = taskloom.source(invent=200, kind="dispatch", config="scenarios_single", level=1)
    assert len({source.task(index).shape for index in range(6)}) > 2
    assert {bool(source.task(index).solution[0].name) for index in range(6)} == {True, False}


def test_a_row_may_be_called_what_a_function_is():
    use = {"rentals": {"rental": "round"}}
    domain = domain_from(spec_files({"spec": 1, "domain": "golf"}, use, "rest", Rng(0)))
    assert list(domain.tools["cancelRound"].params) == ["roundId"]
