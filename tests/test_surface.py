"""The public surface is a promise: docs/api.md and stored/commands.txt record it, and the code must keep to them."""

import inspect
import pkgutil
import re
from pathlib import Path

import pytest
import typer

import taskloom
from taskloom import running
from taskloom.cli import build_app

HERE = Path(__file__).parent
FUNCTIONS, ATTRIBUTES = (
    [(name, re.findall(r"[\w*]+", names)) for name, names in re.findall(r"(?m)^\| `([\w.]+)` \|([^|]*)\|", part)]
    for part in (HERE.parent / "docs/api.md").read_text().split("## Attributes")
)


@pytest.mark.parametrize(("name", "listed"), FUNCTIONS)
def test_a_function_takes_its_listed_parameters_and_needs_no_other(name, listed):
    params = {p.name: p for p in inspect.signature(pkgutil.resolve_name(name)).parameters.values() if p.name != "self"}
    positional = listed[: listed.index("*")] if "*" in listed else listed
    assert [p.name for p in params.values() if p.kind <= p.POSITIONAL_OR_KEYWORD][: len(positional)] == positional
    assert set(listed) - {"*"} <= params.keys()
    assert all(p.default is not p.empty for p in params.values() if p.name not in listed)


def test_each_listed_attribute_is_there(tmp_path):
    def agent(conversation, rng):
        seen["conversation"] = conversation
        yield running.Turn("Done.")

    snapshot = taskloom.load(HERE / "stored/format-1/snapshot")
    task = next(snapshot.tasks(kind="service"))
    episode = task.start()
    seen = {"snapshot": snapshot, "source": taskloom.source(["weather"]), "task": task, "task.features": task.features}
    seen |= {"call": task.solution[0], "episode": episode, "result": episode.call("nothing")}
    seen |= {"verdict": episode.grade(), "check": episode.grade().checks[0]}
    seen["run"] = running.run(snapshot, agent, running.Settings(agent="one", split="train", limit=1), tmp_path / "run")
    seen["results"] = running.read_results(seen["run"].path)
    seen["results.overall"] = seen["results"].overall
    assert seen.keys() == dict(ATTRIBUTES).keys()
    assert not [(owner, name) for owner, names in ATTRIBUTES for name in names if not hasattr(seen[owner], name)]


def command_lines(command, path="taskloom"):
    for param in command.params:
        yield from (f"{path} {option}" for option in (*param.opts, *param.secondary_opts) if option.startswith("-"))
    for name, inner in getattr(command, "commands", {}).items():
        yield f"{path} {name}"
        yield from command_lines(inner, f"{path} {name}")


def test_the_commands_and_options_are_those_recorded():
    """Add a line for a new option. Never remove one."""
    recorded = (HERE / "stored/commands.txt").read_text().splitlines()
    assert sorted(command_lines(typer.main.get_command(build_app()))) == recorded
