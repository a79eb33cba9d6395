from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

import taskloom
from taskloom.spec import load_domain

pytest_plugins = ["tests.postgres"]

settings.register_profile("ci", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck))
settings.load_profile("ci")

LIBRARY = Path(__file__).parent / "domains" / "library"


@pytest.fixture(scope="session")
def library():
    return load_domain(LIBRARY)


@pytest.fixture(scope="session")
def talks(tmp_path_factory):
    """A snapshot of conversations, with its `toolscale` export."""
    out = tmp_path_factory.mktemp("talks") / "snapshot"
    return taskloom.generate([LIBRARY], kinds=["conversation"], train=10, eval=10, seed=5, out=out)


@pytest.fixture(scope="session")
def long_talk(talks):
    """The eval conversation with the most requests."""
    task = max(talks.tasks("eval"), key=lambda task: len(task.setup.customer.topics))
    assert len(task.setup.customer.topics) > 1
    return task


@pytest.fixture(scope="session")
def shop():
    return load_domain("shop")
