"""Large tables are evaluated by other code than small ones, which must give the same values and the same errors."""

import re

import pytest
from tests.lending import load_altered

from taskloom import TaskloomError
from taskloom.rng import Rng
from taskloom.spec import bulk
from taskloom.splits import normalise, split_of
from taskloom.world import build, build_world


def built(domain, monkeypatch, fewest_rows):
    monkeypatch.setattr(bulk, "_WORTH_COMPILING", fewest_rows)
    return build_world(domain, "service", "train", Rng(3), "w")


def test_both_ways_build_the_same_world(shop, monkeypatch):
    assert built(shop, monkeypatch, 0).to_json() == built(shop, monkeypatch, 10**9).to_json()


@pytest.mark.parametrize(
    "expression",
    [
        "random_int(index, index + 9)",
        "random_int(random_int(0, 5), random_int(6, 90))",
        "1 if random_chance(random_int(1, 9) / 10) else random_choice([2, random_int(3, 9)])",
        "days_between(now - hours(random_int(0, 99)), today + days(random_int(0, 3)))",
        "len([b for b in books if b.pages == book.pages]) + len(member.loans)",
    ],
)
def test_both_ways_draw_the_same_values_in_the_same_order(tmp_path, monkeypatch, expression):
    domain = load_altered(tmp_path, ("renewals: {between: [0, 3], skew: low}", f'renewals: {{is: "{expression}"}}'))
    quick, plain = (built(domain, monkeypatch, rows).cells("loans")["renewals"] for rows in (0, 10**9))
    assert quick == plain
    assert len(set(plain)) > 1


@pytest.mark.parametrize(
    ("expression", "cause"),
    [
        ("first([b for b in books if b.pages < 0]).pages", "a row of books that is not there"),
        ("book.pages // (index - index)", "a division by zero"),
        ("len([1 for a in range(1000) for b in range(10000)])", "steps"),
    ],
)
@pytest.mark.parametrize("fewest_rows", [0, 10**9])
def test_both_ways_name_the_same_fault(tmp_path, monkeypatch, expression, cause, fewest_rows):
    domain = load_altered(tmp_path, ("renewals: {between: [0, 3], skew: low}", f'renewals: {{is: "{expression}"}}'))
    with pytest.raises(TaskloomError, match=cause):
        built(domain, monkeypatch, fewest_rows)


@pytest.mark.parametrize("split", ["train", "eval"])
def test_the_numbered_keys_of_a_large_table_fit_their_pattern_and_split(shop, monkeypatch, split):
    monkeypatch.setattr(build, "_MANY_ROWS", 0)
    world = build_world(shop, "service", split, Rng(3), "w")
    sources = {name: table.columns[table.key].source for name, table in shop.tables.items()}
    patterns = {name: s.name for name, s in sources.items() if s and s.how == "pattern" and s.open and world.keys(name)}
    assert any(build._NUMBERED.fullmatch(pattern) for pattern in patterns.values())
    for name, pattern in patterns.items():
        for key in world.keys(name):
            assert re.fullmatch(pattern.replace("#", r"\d").replace("?", "[A-Z]"), key)
            assert split_of(key) == split
            assert world.atoms[key] == (normalise(key),)
