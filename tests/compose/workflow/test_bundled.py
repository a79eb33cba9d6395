"""The bundled domains cover Toolathlon-GYM's sources, at its sizes."""

from contextlib import suppress
from itertools import product

import pytest

from taskloom.certify.needed import check_apps
from taskloom.compose import Redraw, TaskOptions, draft_tasks
from taskloom.rng import Rng
from taskloom.spec import load_domain
from taskloom.world import build_world

SOURCES = {
    "warehouse": ["data_warehouse"],
    "shop": ["back_office"],
    "school": ["learning_records"],
    "markets": ["market_data"],
    "restaurant": ["recipe_book"],
    "railway": ["journey_planner"],
    "video": ["video_platform", "transcripts"],
    "research": ["paper_search", "paper_store", "latex_sources"],
}
FEWEST_ROWS = {
    "warehouse": {"employees": 50_000, "sales_orders": 20_000, "tickets": 31_588},
    "school": {
        "courses": 22,
        "students": 28_800,  # with the instructors, their 28,865 users
        "instructors": 65,
        "enrolments": 32_663,
        "assignments": 206,
        "submissions": 173_912,
        "quizzes": 77,
    },
}


@pytest.fixture(scope="module", params=SOURCES)
def world(request):
    return build_world(load_domain(request.param), "workflow", "train", Rng(request.param), request.param)


def test_each_source_is_needed_by_some_task(world):
    missing = set(SOURCES[world.domain.name])
    assert len(world.domain.concerns) >= 4
    for index, concern in product(range(3), world.domain.concerns):
        with suppress(Redraw):
            missing -= check_apps(
                draft_tasks("workflow", world, TaskOptions("easy", goal=concern), Rng(index))[0]
            ).keys()
        if not missing:
            break
    assert not missing


@pytest.mark.parametrize("world", FEWEST_ROWS, indirect=True)
def test_the_large_worlds_have_as_many_rows_as_theirs(world):
    fewest = FEWEST_ROWS[world.domain.name]
    assert {table: len(world.keys(table)) for table in fewest if len(world.keys(table)) < fewest[table]} == {}


@pytest.mark.parametrize("world", ["research"], indirect=True)
def test_a_list_of_papers_spares_reading_the_sources_of_all_the_others(world):
    for index in range(12):
        (draft,) = draft_tasks("workflow", world, TaskOptions("medium", goal="conversion_costs"), Rng(index))
        assert sum(call.name == "read_latex_source" for call in draft.task.solution) <= 40
