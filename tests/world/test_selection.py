"""Selections give what a loop over the rows gives, whatever earlier tasks have left with the world."""

from collections import defaultdict

import pytest

from taskloom.rng import Rng
from taskloom.spec import bulk, load_domain
from taskloom.spec.context import EvaluationError
from taskloom.spec.expressions import compile_expression
from taskloom.spec.types import INT
from taskloom.world import build_world
from taskloom.world.selection import Grouping, SelectedRows

SPEC = """
spec: 1
domain: marks
today: 2026-03-02
include: [office]
tables:
  teams:
    data: [{id: T0, name: Oak, side: east}, {id: T1, name: Elm, side: west}, {id: T2, name: Ash, side: east}]
    columns: {id: {key: true}, name: {type: text}, side: {type: text}}
  marks:
    data: ROWS
    columns: {id: {key: true}, team: {ref: teams}, points: {type: int}, parts: {type: int}}
concerns:
  marks:
    why: [a, b, c, d]
    over: marks
    with: {least: {among: "[5, 9]"}}
    where: [{is: parts > 0, say: with parts}, {is: points >= least, say: "of {{ least }} or more"}]
    by: {is: team.side, called: side}
    actual: {sum: points // parts, called: shares, means: it}
    also: {count: true, called: marks}
"""
ROWS = [{"id": f"M{at}", "team": f"T{at % 3}", "points": at * 7 % 290, "parts": at % 4} for at in range(320)]
SIDES = {"T0": "east", "T1": "west", "T2": "east"}


@pytest.fixture(scope="module")
def world(tmp_path_factory):
    folder = tmp_path_factory.mktemp("marks")
    (folder / "domain.yaml").write_text(SPEC.replace("ROWS", str(ROWS)))
    return build_world(load_domain(folder), "workflow", "train", Rng("world"), "w")


@pytest.mark.parametrize("least", [200, None, 0, 200, 999])
def test_rows_and_groups_are_those_of_a_plain_loop(world, least):
    concern, givens = world.domain.concerns["marks"], (("least", least),)
    rows = SelectedRows(world, "marks", {})
    for one in concern.where[: 1 if least is None else 2]:
        rows = rows.passing(one.test, givens)
    kept = [row for row in ROWS if row["parts"] and row["points"] >= (least or 0)]
    groups = defaultdict(list)
    for row in kept:
        groups[(SIDES[row["team"]],)].append(row)
    grouping = Grouping((concern.by[0].value,), givens)
    assert rows.keys() == [row["id"] for row in kept]
    assert rows.values(concern.actual.value, givens) == [row["points"] // row["parts"] for row in kept]
    assert list(rows.first_keys(grouping).items()) == [(side, found[0]["id"]) for side, found in groups.items()]
    shares = [sum(row["points"] // row["parts"] for row in found) for found in groups.values()]
    assert rows.summaries(grouping, concern.actual.value, sum) == shares
    assert rows.summaries(grouping, concern.also[0].value, sum) == [len(found) for found in groups.values()]
    west = rows.within(concern.by[0].value, givens, frozenset(["west"]))
    assert west.keys() == [row["id"] for row in kept if row["team"] == "T1"]


def test_an_expression_fails_only_where_no_test_guards_it(world):
    concern, rows = world.domain.concerns["marks"], SelectedRows(world, "marks", {})
    with pytest.raises(EvaluationError, match="division by zero"):
        rows.values(concern.actual.value, ())
    assert len(rows.passing(concern.where[0].test, ()).values(concern.actual.value, ())) == 240


@pytest.mark.parametrize("fewest_rows", [0, 10**9])
@pytest.mark.parametrize(
    "source",
    [
        "points",
        "team.name",
        "f'{parts} {team.side}'",
        "f'{parts} {id}'",
        "len([one for one in team.marks if one.parts == parts]) > most + 25",
        "len([one for one in team.marks if one.id < id])",
        "most + 1",
    ],
)
def test_rows_get_their_own_values_in_whatever_order_they_are_asked_for(world, monkeypatch, source, fewest_rows):
    monkeypatch.setattr(bulk, "_WORTH_COMPILING", fewest_rows)
    expr, key = (
        compile_expression(one, "", world.domain.catalogue, "marks", {"most": INT}, None) for one in (source, "id")
    )
    everyone = SelectedRows(world, "marks", {})
    for most, step in [(1, 3), (1, 2), (2, 2), (1, 1)]:
        keys = world.keys("marks")[::step]
        alone = [expr(world.context(), {"row": row, "most": most}) for row in keys]
        assert everyone.within(key, (), frozenset(keys)).values(expr, (("most", most),)) == alone
