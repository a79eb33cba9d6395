"""How often a build makes a world, and how long it keeps one."""

import gc
import weakref

import pytest
from tests.snapshot.making import make

from taskloom.building import series


@pytest.fixture
def built(monkeypatch):
    """For each world built: its id, a weak reference to it, and the ids of the worlds that were still alive then."""
    found, real = [], series.build_world

    def noting(*arguments):
        gc.collect()
        alive = [id for id, world, _ in found if world()]
        world = real(*arguments)
        found.append((world.id, weakref.ref(world), alive))
        return world

    monkeypatch.setattr(series, "build_world", noting)
    return found


def test_the_configs_of_dispatch_share_a_world(tmp_path, built):
    make(tmp_path / "snap", ["assistant"], kinds=["dispatch"], configs=["paraphrase", "contextual"], train=3, eval=2)
    assert [id.split("-")[:3] for id, _, _ in built] == [
        ["assistant", "dispatch", split] for split in ("train", "eval")
    ]


def test_a_small_build_holds_one_workflow_world_at_a_time(tmp_path, built):
    make(tmp_path / "snap", ["shop", "video"], kinds=["workflow"], train=3, eval=0)
    assert [alive for _, _, alive in built] == [[], []]
