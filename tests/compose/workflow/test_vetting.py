"""Questions with more than one right answer are turned away."""

from datetime import date
from decimal import Decimal

import pytest

from taskloom.compose import Redraw, TaskOptions
from taskloom.compose.workflow.analyses import figures
from taskloom.compose.workflow.analyses.answers import Solver, mistakes
from taskloom.compose.workflow.analyses.periods import draw_period
from taskloom.compose.workflow.analyses.question import Question
from taskloom.compose.workflow.analyses.vetting import sound_question, vet
from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.compose.workflow.query import Runner
from taskloom.rng import Rng
from taskloom.spec import load_domain
from taskloom.world import build_world

SPEC = """
spec: 1
domain: scores
today: 2026-03-02
include: [office]
tables:
  scores:
    data: ROWS
    columns: {id: {key: true}, name: {type: text}, points: {type: decimal, places: 4}}
concerns:
  scores: {why: [a, b, c, d], over: scores, actual: {is: points, called: points, places: 1}, focus: best}
"""


def solved(tmp_path, rows, **terms):
    data = ", ".join(f"{{id: R{at}, name: {name}, points: {points}}}" for at, (name, points) in enumerate(rows))
    (tmp_path / "domain.yaml").write_text(SPEC.replace("ROWS", f"[{data}]"))
    world = build_world(load_domain(tmp_path), "workflow", "train", Rng("world"), "w")
    concern = world.domain.concerns["scores"]
    question = Question(concern, concern.row, named=True, **terms)
    return Solver(Runner(world), question)


def vetted(tmp_path, rows, **terms):
    return [(row["label"], row["actual"]) for row in vet(solved(tmp_path, rows, **terms)).truth.rows]


def test_a_changed_term_gives_its_own_table_and_scalars_unless_the_table_stays(tmp_path):
    solver = solved(tmp_path, [("Oak", 3), ("Elm", 5), ("Ash", 1), ("Yew", 7)], top=2)
    assert solver.truth.scalars == {"subjects": 4, "total": 16, "extreme": 7}
    mistaken = solver.differs(skip=("R3",))
    assert [row["label"] for row in mistaken.rows] == ["Elm", "Oak"]
    assert mistaken.scalars == {"subjects": 3, "total": 9, "extreme": 5}
    assert solver.differs(skip=("R2",)) is None


def test_a_tie_is_broken_by_name_and_halves_round_up(tmp_path):
    rows = [("Oak", 3), ("elm", 3), ("Ash", 1), ("Yew", 7.25)]
    assert vetted(tmp_path, rows, top=2) == [("Yew", Decimal("7.3")), ("elm", 3)]


@pytest.mark.parametrize(
    ("rows", "terms", "reason"),
    [
        ([("Room 9", 3), ("Room 10", 3), ("Ash", 5)], {"top": 2}, "a tie"),
        ([("De Wit", 3), ("Dean", 3), ("Ash", 1)], {}, "a tie"),
        ([("Oak", 3), ("Elm", 3), ("Ash", 1)], {"picks": "peak"}, "a tie"),
        ([("Oak", 4.99), ("Elm", 6), ("Ash", 7)], {"cutoff": Decimal(5), "flagged_only": True}, "boundary"),
        ([("Oak", -1.25), ("Elm", 6), ("Ash", 7)], {}, "boundary"),
    ],
)
def test_what_readers_would_settle_differently_is_redrawn(tmp_path, rows, terms, reason):
    with pytest.raises(Redraw, match=reason):
        vetted(tmp_path, rows, **terms)


def test_each_filter_and_period_that_is_kept_changes_the_table(shop_world):
    checked = 0
    for index in range(25):
        builder = WorkflowBuilder(shop_world, TaskOptions("hard"), Rng("filters", index))
        solver = sound_question(builder, shop_world.domain.concerns["best_customers"], None)
        for name, other in mistakes(solver.question):
            if name.startswith(("filter", "period", "exclusions")):
                assert solver.cells(solver.answer(other)) != solver.cells(solver.truth)
                checked += 1
    assert checked > 40


@pytest.mark.parametrize(
    ("inside", "outside", "figure"), [("1043.20", "987.10", "1000"), ("4.31", "4.27", "4.3"), ("12", "19", "15")]
)
def test_a_cut_off_is_the_roundest_figure_between_two_values(inside, outside, figure):
    assert figures.boundary(Decimal(inside), Decimal(outside), Decimal("0.01")) == Decimal(figure)


def test_a_period_in_past_data_is_over_and_follows_the_one_before():
    today = date(2026, 3, 16)
    periods = [draw_period(date(2023, 1, 1), today, today, Rng(index)) for index in range(60)]
    assert {period.kind for period in periods} == {"days", "month", "months", "quarter", "year"}
    for period in periods:
        assert period.first <= period.last < today
        assert (period.first - period.before().last).days == 1
