"""The built wheel, used outside the checkout on the lowest versions that it allows. Run it with `.ci/run lowest`."""

import asyncio
import json
import subprocess
import sys
import sysconfig
from importlib import metadata
from pathlib import Path
from urllib.request import Request, urlopen

import distributed
import mcp
import pytest
from packaging.requirements import Requirement
from packaging.version import Version
from tests.running.scripted import endpoint, prompt_of, solver, steps_in

import taskloom
from taskloom.export import FORMATS
from taskloom.running import read_results

TASKLOOM = Path(sys.executable).with_name("taskloom")
COMMANDS = (Path(__file__).parents[1] / "tests/stored/commands.txt").read_text().splitlines()
EXTRAS = ("openai", "dask", "parquet")
BUILD = ("generate", "shop", "assistant", "--train", 6, "--eval", 3, "--seed", 7, "--strict")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("elsewhere")


@pytest.fixture(scope="module")
def command(folder):
    def run(*arguments):
        done = subprocess.run([TASKLOOM, *map(str, arguments)], cwd=folder, capture_output=True, text=True, timeout=600)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return run


@pytest.fixture(scope="module")
def snapshot(command, folder):
    command(*BUILD, "--format", ",".join(FORMATS), "--out", "snapshot")
    return taskloom.load(folder / "snapshot")


def test_it_is_the_wheel_that_runs():
    assert Path(taskloom.__file__).is_relative_to(sysconfig.get_path("purelib"))


def test_each_lower_bound_is_the_version_that_runs():
    """A bound below what another dependency needs could never be tried."""
    bounds = {
        requirement.name: Version(clause.version)
        for requirement in map(Requirement, metadata.requires("taskloom"))
        if not requirement.marker or any(requirement.marker.evaluate({"extra": name}) for name in EXTRAS)
        for clause in requirement.specifier
        if clause.operator in (">=", "==")
    }
    assert {"typer", "openai", "distributed"} <= bounds.keys()
    assert {name: Version(metadata.version(name)) for name in bounds} == bounds


@pytest.mark.parametrize("words", [[], *(line.split()[1:] for line in COMMANDS if " -" not in line)], ids=" ".join)
def test_help(command, words):
    assert "Usage:" in command(*words, "--help")


def test_every_kind_is_built_and_exported_and_verifies(command, snapshot):
    assert {task.kind for task in snapshot.tasks()} == {"service", "conversation", "workflow", "dispatch"}
    assert all(any((snapshot.path / name).iterdir()) for name in FORMATS)
    command("verify", "snapshot")


def test_dask_workers_build_the_same_files(command, folder):
    small = ("generate", "shop", "--kind", "service", "--train", 3, "--eval", 1, "--out")
    addresses = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "worker_dashboard_address": "127.0.0.1:0"}
    with distributed.LocalCluster(n_workers=1, threads_per_worker=1, processes=True, **addresses) as cluster:
        command(*small, "there", "--scheduler", cluster.scheduler_address)
    command(*small, "here")
    assert taskloom.load(folder / "there").manifest.files == taskloom.load(folder / "here").manifest.files


def test_hypothesis_fuzzes_a_domain(command):
    command("fuzz", Path(__file__).parents[1] / "tests/domains/library", "--examples", 2)


def test_a_scripted_model_passes_a_run(command, snapshot, folder, monkeypatch):
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    turn = solver(snapshot.tasks("eval", "workflow"))
    with endpoint(lambda request: turn(prompt_of(request), steps_in(request))) as server:
        command("run", "snapshot", "--kind", "workflow", "--model", "m", "--base-url", server.url, "--out", "run")
    results = read_results(folder / "run")
    assert (results.passed, results.failed) == (3, 0)


def test_a_served_episode_is_solved_over_mcp(snapshot, folder):
    task = next(snapshot.tasks("eval", "workflow"))

    def post(url, body):
        with urlopen(Request(url, json.dumps(body).encode(), {"Content-Type": "application/json"}), timeout=60) as got:
            return json.load(got)

    async def solve(url):
        async with mcp.Client(url) as client:
            for call in filter(lambda call: call.name, task.solution):
                await client.call_tool(call.name, dict(call.arguments))

    serve = [TASKLOOM, "serve", "snapshot", "--http", "0"]
    with subprocess.Popen(serve, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = server.stdout.readline().split()[-1]
            episode = post(f"{url}/episodes", {"task": task.id})
            asyncio.run(solve(episode["mcp_url"]))
            assert post(f"{url}/episodes/{episode['id']}/grade", {})["passed"]
        finally:
            server.terminate()
