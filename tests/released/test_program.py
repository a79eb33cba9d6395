"""A program written against release 0.1.0. It uses every name of that release's docs/api.md, and is never edited."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import taskloom
import taskloom.integrations.trl
import taskloom.report
import taskloom.running
import taskloom.testing

GYM = Path(__file__).parents[1] / "stored/format-1/snapshot/domains/gym/spec"
few = settings(max_examples=2)


@pytest.fixture(scope="module")
def snapshot(tmp_path_factory):
    folder = tmp_path_factory.mktemp("program")
    (folder / "eval.key").write_text("0123456789abcdef0123456789abcdef\n")
    (folder / "recipe.yaml").write_text("name: Gym\n")
    return taskloom.generate(
        [GYM],
        out=folder / "snapshot",
        kinds=["service", "dispatch"],
        configs=["paraphrase"],
        train=6,
        eval=3,
        seed=5,
        difficulty={"easy": 1, "medium": 1},
        formats=["toolscale"],
        hold_out=[],
        max_context=100_000,
        max_cells=300,
        eval_key=folder / "eval.key",
        recipe=folder / "recipe.yaml",
        workers=1,
        scheduler=None,
        resume=False,
        force=False,
    )


def test_reading_a_snapshot(snapshot):
    opened = taskloom.load(path=snapshot.path)
    assert len(opened) == 18
    assert opened.count(split="eval", kind="dispatch", config="paraphrase", domain="gym") == 3
    task = next(opened.tasks(split="train", kind="dispatch", config="paraphrase", domain="gym"))
    assert opened.task(id=task.id).prompt == task.prompt
    assert (task.domain, task.kind, task.config, task.split) == ("gym", "dispatch", "paraphrase", "train")
    assert task.system_prompt and task.shape and task.difficulty in ("easy", "medium") and task.twin == ""
    assert all(isinstance(text, str) for text in (*task.open_values, *task.phrasings))
    assert json.loads(json.dumps(task.certificate))["idle"] == "fails"
    features = task.features
    assert features.goals and features.calls == len(task.solution) and features.hops >= 0
    assert all(isinstance(name, str) for name in (*features.rules, *features.traps, *features.tags))
    with pytest.raises(taskloom.TaskloomError):
        opened.task("no such task")


def test_playing_a_task_from_a_source(tmp_path):
    source = taskloom.source(
        [GYM],
        kind="service",
        split="train",
        seed=5,
        config=None,
        difficulty="easy",
        hold_out=[],
        eval_key=None,
        max_context=100_000,
        max_cells=300,
    )
    task = source.task(index=3, difficulty="easy", goal=source.goals[0])
    assert source.goals[0] in task.features.goals and any(call.writes for call in task.solution)
    episode = task.start(store=f"sqlite:///{tmp_path}/a.db", workspace=tmp_path / "files", allow_terminal=False)
    assert {call.name for call in task.solution} <= {tool["function"]["name"] for tool in episode.tools}
    assert not episode.call("no_such_tool", {}).ok
    for call in task.solution:
        result = episode.call(name=call.name, arguments=call.arguments)
        assert result.ok and result.text
    assert episode.say(text="Done.") is None
    verdict = episode.grade()
    assert verdict.passed and verdict.score == 1
    assert all(check.ok and check.text and (check.expected, check.found) for check in verdict.checks)
    episode.close()


def test_a_text_turn_is_a_call_with_no_name():
    source = taskloom.source([GYM], kind="dispatch", config="scenarios_episodes", seed=5)
    turns = [call for index in range(20) for call in source.task(index).solution if not call.name]
    assert turns and all(isinstance(call.arguments["text"], str) and not call.writes for call in turns)


def test_running_an_agent_and_reporting(snapshot, tmp_path):
    def agent(conversation, rng):
        assert conversation.episode.tools and conversation.messages[-1]["content"] == conversation.task.prompt
        for call in conversation.task.solution:
            made = taskloom.running.ToolCall(name=call.name, arguments=json.dumps(call.arguments))
            yield taskloom.running.Turn(text="", calls=(made,))

    chosen = taskloom.running.Settings(
        agent="mine", split="train", kind="service", config=None, domain="gym", limit=4, trials=2, max_steps=50
    )
    run = taskloom.running.run(snapshot=snapshot, agent=agent, settings=chosen, out=tmp_path / "run", concurrency=2)
    results = taskloom.running.read_results(path=run.path)
    assert (results.passed, results.failed, list(results.by["domain"])) == (8, 0, ["gym"])
    overall = results.overall
    assert (overall.tasks, overall.pass_rate, overall.mean_score) == (4, 1, 1) and overall.interval[0] < 1
    taskloom.report.write_report(snapshot=snapshot, out=tmp_path / "report.html", run=run.path)
    assert "<html" in (tmp_path / "report.html").read_text()


def test_trl_environments(snapshot):
    task = next(snapshot.tasks(kind="service"))
    rows, factories = taskloom.integrations.trl.environments(tasks=[task])
    single = taskloom.integrations.trl.environment(example=task, find=lambda row: task)
    for environment in (factories[rows[0]["environment"]](), single()):
        environment.reset(**rows[0])
        for call in task.solution:
            getattr(environment, call.name)(**call.arguments)
        assert environment.get_reward() == 1


def test_registering_in_tau2(snapshot):
    pytest.importorskip("tau2")
    from taskloom.integrations.tau2 import register

    assert register(snapshot_path=snapshot.path)


def test_the_inspect_adapter():
    pytest.importorskip("inspect_ai")
    from taskloom.integrations.inspect_ai import inspect_task

    assert callable(inspect_task)


def test_the_verifiers_adapter():
    pytest.importorskip("verifiers")
    from taskloom.integrations.verifiers import TaskloomEnv, TaskloomTaskset

    assert isinstance(TaskloomEnv, type) and isinstance(TaskloomTaskset, type)


test_standard_properties = taskloom.testing.standard_properties(domain=GYM, examples=2, seed=1)


@few
@given(taskloom.testing.worlds(domain=GYM, kind="service", split="eval", seed=taskloom.testing.seeds()))
def test_worlds(world):
    assert world.tables["bookings"]


@few
@given(taskloom.testing.tasks(domain=GYM, kind="service", split="train", goal=None, seed=st.just(1)), st.data())
def test_tasks_and_calls(task, data):
    with task.start() as episode:
        call = data.draw(taskloom.testing.tool_calls(episode=episode, tools=["get_booking"]))
        assert call.name == "get_booking"
        bad = data.draw(taskloom.testing.bad_calls(episode=episode))
        assert episode.call(bad.name, bad.arguments).text


@few
@given(taskloom.testing.specs(), taskloom.testing.domains())
def test_random_specs(spec, domain):
    assert "tables" in spec and taskloom.testing.tasks(domain) is not None
