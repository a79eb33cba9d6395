"""The exported tree, used the way its harness uses it."""

import asyncio
import gzip
import json
import os
import re
import shutil
import subprocess
import sys
from contextlib import AsyncExitStack
from pathlib import Path

import jsonschema
import psycopg
import pytest
import yaml
from mcp import Client, StdioServerParameters

import taskloom
from taskloom.cli import main
from taskloom.integrations.folder import EpisodeFolder
from taskloom.integrations.task_source import find_task
from taskloom.tasks import replay, task_to_json


@pytest.fixture(scope="module")
def snapshot(tmp_path_factory):
    out = tmp_path_factory.mktemp("toolathlon") / "snapshot"
    return taskloom.generate(["shop"], kinds=["workflow"], train=5, eval=1, seed=4, formats=["toolathlon"], out=out)


@pytest.fixture(scope="module")
def task(snapshot):
    """The task with fewest apps among those that ask for a file and for a write to an app."""

    def asks_for_both(task):
        with task.start() as episode:
            list(replay(episode, task.solution))
            return episode.store.changes() and episode.workspace.changed(task.setup.files)

    return min(filter(asks_for_both, snapshot.tasks()), key=lambda task: len(task.setup.apps))


class Harness:
    def __init__(self, snapshot, task, home):
        # Away from the snapshot, and under a name that a shell would split.
        self.root, export = home / "gym", snapshot.path / "toolathlon"
        # Only what the image gets.
        for source, target in re.findall(
            r"(?m)^COPY (\S+) /workspace/(\S+)", (export / "taskloom.Dockerfile").read_text()
        ):
            shutil.copytree(export / source, self.root / target)
        self.folder = self.root / "tasks/finalpool" / task.id
        self.workspace = home / "dumps/it's a $run/workspace"
        self.episode = Path(f"{self.workspace}.taskloom")

    def script(self, name, *options):
        module = f"tasks.finalpool.{self.folder.name}.{name}.main"
        # -S leaves out site-packages: the harness's Python has nothing of ours.
        command = [sys.executable, "-S", "-m", module, "--agent_workspace", self.workspace, *options]
        return subprocess.run(command, cwd=self.root, capture_output=True, text=True)

    def copy(self, name):
        shutil.copytree(self.folder / name, self.workspace, dirs_exist_ok=True)

    def preprocess(self):
        self.copy("initial_workspace")
        done = self.script("preprocess", "--launch_time", "2031-01-01 09:00:00")
        assert done.returncode == 0, done.stderr

    def evaluate(self):
        truth = self.folder.relative_to(self.root) / "groundtruth_workspace"
        log = self.root / "traj_log.json"
        return self.script("evaluation", "--res_log_file", log, "--groundtruth_workspace", truth, "--launch_time", "x")

    def servers(self):
        for name in json.loads((self.folder / "task_config.json").read_text())["needed_mcp_servers"]:
            params = yaml.safe_load((self.root / f"configs/mcp_servers/{name}.yaml").read_text())["params"]
            cwd, *args = (
                v.replace("${agent_workspace}", str(self.workspace)) for v in (params["cwd"], *params["args"])
            )
            yield StdioServerParameters(command=params["command"], args=args, cwd=cwd, env=dict(os.environ))


@pytest.fixture
def harness(snapshot, task, tmp_path, monkeypatch):
    monkeypatch.setenv("TASKLOOM", str(Path(sys.executable).with_name("taskloom")))
    for name in ("PGHOST", "TASKLOOM_STORE"):
        monkeypatch.delenv(name, raising=False)
    return Harness(snapshot, task, tmp_path)


def test_the_export_replaces_no_file_of_a_checkout(snapshot):
    root = snapshot.path / "toolathlon"
    paths = [path.relative_to(root).as_posix() for path in root.rglob("*") if path.is_file()]
    ours = ("taskloom", "configs/mcp_servers/taskloom_", *(f"tasks/finalpool/{task.id}/" for task in snapshot.tasks()))
    assert paths and [path for path in paths if not path.startswith(ours)] == []


def test_solutions_call_the_tools_as_they_are_shown(snapshot):
    """Earlier names and arguments would still pass, and teach a model the wrong call."""
    for task in snapshot.tasks():
        with task.start() as episode:
            shown = {tool["function"]["name"]: tool["function"]["parameters"] for tool in episode.tools}
        assert not shown.keys() & {"search_files", "add_slide", "list_sheets"}
        for call in task.solution:
            if call.name:
                jsonschema.validate(json.loads(json.dumps(dict(call.arguments))), shown[call.name])


def test_each_folder_holds_its_whole_task(snapshot):
    root = snapshot.path / "toolathlon"
    servers = {yaml.safe_load(file.read_text())["name"] for file in (root / "configs/mcp_servers").iterdir()}
    for task in snapshot.tasks():
        folder = root / "tasks/finalpool" / task.id
        config = json.loads((folder / "task_config.json").read_text())
        assert re.fullmatch(r"[\w-]+", folder.name)
        assert len(servers.intersection(config["needed_mcp_servers"])) == len(task.setup.apps)
        assert config["needed_local_tools"] == ["claim_done"]
        prompt = (folder / "docs/task.md").read_text(encoding="utf-8")
        assert prompt.startswith(task.prompt.strip()) and "claim_done" in prompt
        assert task_to_json(find_task(folder, None)) == task_to_json(task)


@pytest.mark.parametrize(
    "store", ["sqlite", *(pytest.param(name, marks=pytest.mark.slow) for name in ("postgres", "pgbouncer"))]
)
def test_only_the_solution_passes_through_the_scripts(harness, task, store, request, monkeypatch):
    if store != "sqlite":
        url = request.getfixturevalue("postgres_url") if store == "postgres" else request.getfixturevalue(store)(1)
        for name, value in psycopg.conninfo.conninfo_to_dict(url).items():
            monkeypatch.setenv("PGDATABASE" if name == "dbname" else f"PG{name.upper()}", value)
    harness.preprocess()
    assert (harness.episode / "rows.sqlite").exists() == (store == "sqlite")
    idle = harness.evaluate()
    assert idle.returncode == 1 and "FAIL  check 1" in idle.stdout and "expected" not in idle.stdout
    again = harness.evaluate()
    assert again.returncode == 2 and "final grading" in again.stderr
    harness.preprocess()
    harness.copy("groundtruth_workspace")
    assert harness.evaluate().returncode == 1  # the right files, with no email, event or edit

    harness.preprocess()  # over the earlier attempt
    with EpisodeFolder(harness.episode).session() as session:
        assert session.workspace.changed(task.setup.files) == []
        list(replay(session, task.solution))
    harness.copy("groundtruth_workspace")
    done = harness.evaluate()
    assert done.returncode == 0, done.stdout + done.stderr
    assert not (harness.root / "traj_log.json").exists()
    EpisodeFolder(harness.episode).close()


def test_the_server_files_start_one_server_an_app_over_one_episode(harness, task):
    async def attempt():
        async with AsyncExitStack() as stack:
            clients = [await stack.enter_async_context(Client(server)) for server in harness.servers()]
            offered = [(tool.name, client) for client in clients for tool in (await client.list_tools()).tools]
            for call in task.solution:
                assert not (await dict(offered)[call.name].call_tool(call.name, dict(call.arguments))).is_error
            return [name for name, _ in offered]

    harness.preprocess()
    with task.start() as episode:
        assert asyncio.run(attempt()) == [tool["function"]["name"] for tool in episode.tools]
    assert harness.evaluate().returncode == 0


def test_evaluation_without_preprocess_is_an_error_not_a_verdict(harness):
    harness.copy("groundtruth_workspace")
    done = harness.evaluate()
    assert done.returncode == 2 and "no episode has been started" in done.stderr


@pytest.mark.parametrize("script", ["preprocess", "evaluation"])
def test_the_scripts_say_when_taskloom_is_missing(harness, script, monkeypatch):
    monkeypatch.setenv("TASKLOOM", str(harness.root / "nothing"))
    done = harness.script(script)
    assert done.returncode == 2 and "taskloom was not found" in done.stderr


def test_a_task_folder_without_its_world_says_what_to_copy(harness, capsys):
    shutil.rmtree(harness.root / "taskloom_worlds")
    assert main(["episode", "start", str(harness.folder), "--dir", str(harness.episode)]) == 2
    assert "copy the export's taskloom_worlds/" in capsys.readouterr().err
    assert not harness.episode.exists()


def test_the_database_script_loads_every_world(snapshot, postgres_url):
    if not shutil.which("psql"):
        pytest.skip("psql is not installed")
    worlds = {task.world_id: task.world for task in snapshot.tasks()}
    script = gzip.decompress((snapshot.path / "toolathlon/taskloom_db/init.sql.gz").read_bytes()).decode()
    counts = "".join(f"SELECT count(*) FROM world_{id.replace('-', '_')}.orders;" for id in worlds)
    psql = ["psql", "-XqAt", "-v", "ON_ERROR_STOP=1", postgres_url]
    printed = subprocess.check_output(psql, input=f"BEGIN;\n{script}{counts} ROLLBACK;".encode())
    assert [int(count) for count in printed.split()] == [len(world.keys("orders")) for world in worlds.values()]
