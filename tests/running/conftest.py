import json
from pathlib import Path

import pytest

import taskloom
from taskloom.cli import main

LIBRARY = Path(__file__).parents[1] / "domains/library"


@pytest.fixture(autouse=True)
def no_key_from_the_environment(monkeypatch):
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)


@pytest.fixture(scope="session")
def desk(tmp_path_factory):
    """Service tasks."""
    out = tmp_path_factory.mktemp("desk") / "snapshot"
    return taskloom.generate([LIBRARY], kinds=["service"], train=60, eval=40, seed=5, formats=[], out=out)


@pytest.fixture(scope="session")
def office(tmp_path_factory):
    """Workflow tasks."""
    out = tmp_path_factory.mktemp("office") / "snapshot"
    return taskloom.generate(["shop"], kinds=["workflow"], train=3, eval=3, seed=5, formats=[], out=out)


@pytest.fixture(scope="session")
def chats(tmp_path_factory):
    """Dispatch tasks: no two share a prompt, and some need text turns."""
    out = tmp_path_factory.mktemp("chats") / "snapshot"
    configs = ["scenarios_single", "scenarios_episodes"]
    return taskloom.generate(["assistant"], kinds=["dispatch"], configs=configs, train=12, eval=6, formats=[], out=out)


@pytest.fixture
def command(capsys):
    """Runs a taskloom command in this process. Gives its exit code, and its JSON result or else its error."""

    def run(*arguments):
        code = main([*map(str, arguments), "--json"])
        printed = capsys.readouterr()
        return code, json.loads(printed.out) if printed.out else printed.err

    return run
