from contextlib import suppress
from pathlib import Path

import pytest

from taskloom.compose import Redraw, TaskOptions, draft_tasks
from taskloom.rng import Rng
from taskloom.spec import load_domain
from taskloom.tasks import DIFFICULTIES
from taskloom.world import build_world


def _drafts(world, count):
    found = []
    for index in range(count):
        with suppress(Redraw):
            found += draft_tasks(
                "workflow", world, TaskOptions(DIFFICULTIES[index % 3], goal="analysis"), Rng("draft", index)
            )
    return found


@pytest.fixture(scope="session")
def festival_world():
    return build_world(load_domain(Path(__file__).parent / "festival"), "workflow", "train", Rng("festival"), "f")


@pytest.fixture(scope="session")
def shop_world(shop):
    return build_world(shop, "workflow", "train", Rng("shop"), "s")


@pytest.fixture(scope="session")
def drafts(festival_world, shop_world):
    return [*_drafts(festival_world, 60), *_drafts(shop_world, 90)]
