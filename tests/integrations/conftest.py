import json
import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

import taskloom
from taskloom.cli import main


@pytest.fixture(autouse=True)
def no_store_from_the_environment(monkeypatch):
    for name in ("PGHOST", "TASKLOOM_STORE", "TASKLOOM_TOKEN", "TASKLOOM_ALLOW_TERMINAL"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture(scope="session")
def served(tmp_path_factory):
    """A small snapshot of service tasks."""
    library = Path(__file__).parents[1] / "domains/library"
    out = tmp_path_factory.mktemp("served") / "snapshot"
    return taskloom.generate([library], kinds=["service"], train=12, eval=0, seed=3, formats=[], out=out)


@pytest.fixture(scope="session")
def renewal(served):
    """A task that is solved by calls alone, and in which doing the work twice is wrong."""
    return next(
        task
        for task in served.tasks()
        if all(call.name and not call.fails for call in task.solution)
        and any(call.name == "renew_loan" for call in task.solution)
    )


@pytest.fixture
def command(capsys):
    """Runs a taskloom command in this process, and gives its exit code and what it printed."""

    def run(*arguments):
        code = main([str(argument) for argument in arguments])
        printed = capsys.readouterr()
        return code, printed.out + printed.err

    return run


@pytest.fixture(scope="session")
def http_server():
    @contextmanager
    def serve(source, *options):
        arguments = [sys.executable, "-m", "taskloom", "serve", source, "--http", "0", "--json", *options]
        environment = {name: value for name, value in os.environ.items() if name != "TASKLOOM_TOKEN"}
        with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True, env=environment) as process:
            try:
                yield json.loads("".join(process.stdout.readline() for _ in range(3)))["url"]
            finally:
                process.terminate()
        assert process.returncode == 0

    return serve
