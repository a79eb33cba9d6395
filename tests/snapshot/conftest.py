import shutil

import pytest
from tests.snapshot.making import make


@pytest.fixture(scope="session")
def small(tmp_path_factory):
    """Twelve train and six eval tasks. Tests that change it take `copy`."""
    return make(tmp_path_factory.mktemp("small") / "snap")


@pytest.fixture
def copy(small, tmp_path):
    return shutil.copytree(small.path, tmp_path / "copy")
