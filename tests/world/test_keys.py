"""Keys are open however they are made, or the domain's analysis and `check` say that they are not."""

import pytest
from tests.lending import load_altered

from taskloom import TaskloomError, compose
from taskloom.authoring.keys import undeclared_shared_keys
from taskloom.rng import Rng
from taskloom.spec import KINDS, bundled_domains, load_domain
from taskloom.spec.sharing import shared_columns, tables_with_shared_keys
from taskloom.splits import SPLITS, split_of
from taskloom.world import build_world

WORDS = ["alder", "birch", "cedar", "elm", "fir", "hazel", "larch", "maple", "oak", "pine", "rowan", "yew"]
DATA = "data: [" + ", ".join(f"{{desk: D{at}, wood: {word}}}" for at, word in enumerate(WORDS)) + "]"
EACH = "each: \"[{'desk': f'D{n}'} for n in range(40)]\""
PER = "per: member\n    rows: 3"


def with_desks(tmp_path, rows, key, more=""):
    more += ", member: {ref: members}" if rows == PER else ", wood: {type: text}" if rows == DATA and not more else ""
    table = f"  desks:\n    {rows}\n    columns: {{desk: {{key: true, {key}}}{more}}}\n"
    return load_altered(tmp_path, ("  books:\n", f"{table}  books:\n"))


def keys(domain, split, seed=1):
    return list(build_world(domain, "service", split, Rng(seed), "w").tables["desks"])


@pytest.mark.parametrize(
    ("rows", "key", "more"),
    [
        ("rows: 40", "is: \"f'D{index:03}'\", open: true", ""),
        ("rows: 40", "is: \"'D' + text(random_int(1, 400))\", open: true", ""),
        ("rows: 40", "by: index % 2, cases: {0: {is: \"f'A{index}'\"}, else: {is: \"f'B{index}'\"}}, open: true", ""),
        ("rows: 40", "by: index % 2, cases: {0: {pattern: 'A###'}, else: {pattern: 'B###'}}", ""),
        (PER, "is: \"f'{member.card}-{index}'\"", ""),
        (PER, "is: \"lower(member.card) + '/' + text(index)\"", ""),
        (EACH, "type: text, open: true", ""),
        (DATA, "type: text, open: true", ""),
        (DATA, "type: text", ", wood: {type: text, open: true}"),
    ],
)
def test_open_keys_differ_between_the_splits_whatever_the_seed(tmp_path, rows, key, more):
    domain = with_desks(tmp_path, rows, key, more)
    train, held = ({key for seed in range(3) for key in keys(domain, split, seed)} for split in SPLITS)
    assert train and held and not train & held
    assert not tables_with_shared_keys(domain)


@pytest.mark.parametrize(
    ("rows", "key", "remedy"),
    [
        ("rows: 40", "is: \"f'D{index:03}'\"", "set open: true"),
        ("rows: 40", "is: \"f'D{random_int(1, 60)}'\"", "set open: true"),
        ("rows: 1", "is: \"'main'\", open: true", "give them a pattern"),
        ("rows: 3", "enum: [a, b, c], open: true", "give them a pattern"),
        ("rows: 9", "by: index % 2, cases: {0: {pattern: 'A###'}, else: {is: \"f'B{index}'\"}}", "set open: true"),
        (PER, "is: \"f'{member.card[:1]}{random_int(1, 300)}'\"", "set open: true"),
        (EACH, "type: text", "set open: true"),
        (DATA, "type: text", "set open: true"),
    ],
)
def test_shared_keys_get_a_note_unless_they_are_declared(tmp_path, rows, key, remedy):
    domain = with_desks(tmp_path, rows, key)
    assert set(keys(domain, "train")) & set(keys(domain, "eval"))
    [note] = undeclared_shared_keys(domain)
    assert "the keys of desks are not open" in note and remedy in note

    declared = with_desks(tmp_path, rows, key.removesuffix(", open: true") + ", open: false")
    assert not list(undeclared_shared_keys(declared))
    assert [table.name for table in tables_with_shared_keys(declared)] == ["desks"]


@pytest.mark.parametrize("split", SPLITS)
def test_an_open_numbered_key_skips_the_numbers_of_the_other_split(tmp_path, split):
    domain = with_desks(tmp_path, "rows: 20", "is: \"f'D{index:03}'\", open: true", ", place: {is: index}")
    world = build_world(domain, "service", split, Rng(1), "w")
    assert list(world.tables["desks"]) == [key for n in range(999) if split_of(key := f"D{n:03}") == split][:20]
    assert [row["place"] for row in world.tables["desks"].values()] == list(range(20))
    assert all(key in world.atoms for key in world.tables["desks"])


def test_an_open_key_with_too_few_values_is_refused(tmp_path):
    with pytest.raises(TaskloomError, match="too few"):
        keys(with_desks(tmp_path, "rows: 9", "is: \"f'D{index % 9}'\", open: true"), "eval")


def texts(cell):
    return [text for item in cell for text in texts(item)] if isinstance(cell, list) else [str(cell)] * bool(cell)


@pytest.mark.parametrize("name", bundled_domains())
def test_a_bundled_domain_shares_only_what_it_declares_and_lists(name):
    domain = load_domain(name)
    assert not list(undeclared_shared_keys(domain))
    listed, values = set(shared_columns(domain)), {split: set() for split in SPLITS}
    for kind in (kind for kind in KINDS if not compose.lacks(domain, kind)):
        for split in SPLITS:
            for table, rows in build_world(domain, kind, split, Rng(kind), "w").tables.items():
                for column in (c.name for c in domain.tables[table].stored if f"{table}.{c.name}" not in listed):
                    values[split].update((table, column, text) for row in rows.values() for text in texts(row[column]))
    assert values["train"] and values["eval"]
    assert not {(table, column) for table, column, _ in values["train"] & values["eval"]}
