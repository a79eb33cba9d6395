import pytest
import yaml
from tests.conftest import LIBRARY

import taskloom


@pytest.fixture(scope="session")
def every_kind(tmp_path_factory):
    """A few tasks of each kind, without exports."""
    folder = tmp_path_factory.mktemp("every_kind")
    parts = [
        {"domains": [str(LIBRARY)], "kinds": ["service", "conversation"], "train": 3, "eval": 2},
        {"domains": ["shop"], "kinds": ["workflow"], "train": 1, "eval": 1},
        {"domains": ["assistant"], "configs": ["scenarios_single", "scenarios_episodes"], "train": 6, "eval": 4},
    ]
    recipe = {"name": "Mixed: a\n--- test", "license": "CC BY 4.0", "seed": 4711, "parts": parts}
    (folder / "recipe.yaml").write_text(yaml.safe_dump(recipe))
    return taskloom.generate(recipe=folder / "recipe.yaml", formats=[], out=folder / "snapshot")
