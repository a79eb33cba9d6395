import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tests.lending import load_altered, world_of

from taskloom import TaskloomError
from taskloom.rng import Rng
from taskloom.splits import words
from taskloom.world import World, build_world


def build(domain, split, seed):
    return build_world(domain, "service", split, Rng(seed), "w")


@settings(max_examples=10)
@given(st.integers(), st.integers())
def test_train_from_any_seed_shares_no_name_id_or_title_with_eval_from_any_other(library, one, other):
    def values(world):
        members, books = world.tables["members"].values(), world.tables["books"].values()
        names = {word for member in members for word in words(member["name"])}
        return names | {book["title"] for book in books} | {key for rows in world.tables.values() for key in rows}

    assert not values(build(library, "train", one)) & values(build(library, "eval", other))


def test_closed_values_are_shared(library):
    for split in ("train", "eval"):
        assert {hold["branch"] for hold in world_of(library, split).tables["holds"].values()} == {
            "north",
            "harbour",
            "central",
        }


def test_a_seed_fixes_the_world(library):
    assert build(library, "train", 5).tables == build(library, "train", 5).tables != build(library, "train", 6).tables


def test_rows_are_coherent(shop):
    rows = world_of(shop).tables
    for customer in rows["customers"].values():
        given_name, surname = customer["name"].lower().split()
        assert customer["email"].startswith(given_name) and surname in customer["email"]
        assert customer["email"].split("@")[1].startswith("example.")
    totals = dict.fromkeys(rows["orders"], 0)
    for line in rows["order_lines"].values():
        totals[line["order"]] += rows["variants"][line["variant"]]["price"] * line["quantity"]
    assert totals == {key: order["total"] for key, order in rows["orders"].items()}


def test_no_name_is_an_ordinary_word(shop):
    names = {
        word
        for seed in range(3)
        for row in world_of(shop, seed=seed).tables["customers"].values()
        for word in words(row["name"])
    }
    assert not names & {"may", "page", "price", "brown", "april"}


def test_a_stored_world_gives_keys_columns_and_rows_in_any_order(shop):
    world = world_of(shop)
    again = World.from_json(shop, json.loads(json.dumps(world.to_json())))
    for name, rows in world.tables.items():
        assert again.keys(name) == tuple(rows)
        for column in shop.tables[name].stored:
            expected = [row[column.name] for row in rows.values()]
            assert again.cells(name)[column.name] == world.cells(name)[column.name] == expected
        assert {key: again.get(name, key) for key in rows} == rows


def test_rows_of_uneven_length_are_refused_when_the_world_is_read(shop):
    data = json.loads(json.dumps(world_of(shop).to_json()))
    first, second = data["tables"]["orders"]["rows"][:2]
    second.insert(0, first.pop())
    with pytest.raises(TaskloomError, match="a row of orders has too few or too many cells"):
        World.from_json(shop, data)


def test_a_stored_world_comes_back_whole(shop):
    world = world_of(shop)
    again = World.from_json(shop, json.loads(json.dumps(world.to_json())))
    assert (again.tables, again.settings, again.atoms) == (world.tables, world.settings, world.atoms)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("invariants: [renewals >= 0]", "invariants: [renewals >= 1]", "renewals >= 1 does not hold for loan"),
        ('pattern: "C-######"', 'pattern: "C-#", open: false', "too few values"),
        ("active: {is: true}", 'active: {type: bool, is: "None if index == 7 else true"}', "active of .* is empty"),
        (
            "book: {ref: books}",
            'book: {ref: books, is: "first([b for b in books if b.pages < 0])"}',
            "book of .* is empty",
        ),
        ("rows: [1, 4]", "rows: 35", "cannot be unique"),
        ("rows: 40", "rows: 5000000", "at most 1,000,000 rows"),
    ],
)
def test_a_world_that_cannot_be_built_says_why(tmp_path, old, new, cause):
    with pytest.raises(TaskloomError, match=cause):
        world_of(load_altered(tmp_path, (old, new)))


@pytest.mark.parametrize("separators", [(",", ":"), (", ", ": ")])
def test_a_world_comes_back_from_its_bytes_whatever_its_text_holds(shop, separators):
    data = json.loads(json.dumps(build_world(shop, "service", "train", Rng(1), 'w,"atoms":{').to_json()))
    data["atoms"] |= {"atoms": ["atoms"], ',"atoms":{': ["}"]}
    stored = json.dumps(data, separators=separators).encode() + b"\n"
    assert json.loads(json.dumps(World.from_bytes(shop, stored).to_json())) == data
    with pytest.raises(TaskloomError, match="a stored world of shop is damaged"):
        World.from_bytes(shop, stored[:-9]).to_json()
