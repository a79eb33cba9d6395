from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from taskloom.spec import load_domain

pytest_plugins = ["tests.postgres"]

settings.register_profile("ci", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck))
settings.load_profile("ci")

LIBRARY = Path(__file__).parent / "domains" / "library"


@pytest.fixture(scope="session")
def library():
    return load_domain(LIBRARY)


@pytest.fixture(scope="session")
def shop():
    return load_domain("shop")
