"""Each trainer's own runner, with a scripted model. They need environments of their own: see docs/training.md."""

import inspect
import json
import os
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from tests.running.conftest import LIBRARY
from tests.running.scripted import endpoint, prompt_of, solver, steps_in

import taskloom
from taskloom.integrations.say_tool import ToolsOnly
from taskloom.integrations.trl import environment, environments, playable
from taskloom.runtime.setup import HandbookSetup
from taskloom.tasks.conversation import Turn

EXAMPLES = Path(__file__).parents[2] / "examples"


def later_messages(task):
    return len(task.setup.customer.topics if task.setup.customer else task.setup.replies)


@pytest.fixture(params=["desk", "talks", "chats"])
def chosen(request):
    """A snapshot, and two of its eval tasks: where it has any, ones in which the user speaks again."""
    snapshot = request.getfixturevalue(request.param)
    tasks = sorted((task for task in snapshot.tasks("eval") if not task.twin), key=later_messages, reverse=True)
    return snapshot, tasks[:2]


def scripted(tasks, score):
    return solver(tasks) if score else lambda prompt, step: Turn("Done.")


@pytest.mark.parametrize("score", [1, 0])
def test_inspect_scores_the_solution_1_and_idling_0(score, chosen, tmp_path, monkeypatch):
    inspect_ai = pytest.importorskip("inspect_ai")
    from inspect_ai.model import ChatMessageAssistant, ModelOutput, ModelUsage, get_model
    from inspect_ai.tool import ToolCall

    (snapshot, tasks), turn = chosen, scripted(chosen[1], score)

    def generate(messages, tools, *_):
        made = turn(messages[1].text, sum(message.role == "assistant" for message in messages))
        assert {call.name for call in made.calls} <= {tool.name for tool in tools}
        calls = [ToolCall(f"{len(messages)}-{at}", call.name, call.parsed) for at, call in enumerate(made.calls)]
        output = ModelOutput.from_message(ChatMessageAssistant(content=made.text, tool_calls=calls or None))
        output.usage = ModelUsage()  # without it, Inspect downloads a tokenizer
        return output

    monkeypatch.chdir(EXAMPLES)
    (log,) = inspect_ai.eval(
        "inspect_eval.py",
        get_model("mockllm/model", custom_outputs=generate),
        task_args={"snapshot": str(snapshot.path)},
        sample_id=[task.id for task in tasks],
        log_dir=str(tmp_path),
        display="none",
    )
    assert (log.status, log.results.completed_samples) == ("success", 2)
    assert {s.name: s.metrics["mean"].value for s in log.results.scores} == {"passed": score, "score": score}


@pytest.mark.parametrize("score", [1, 0])
def test_verifiers_scores_the_solution_1_and_idling_0(score, chosen, tmp_path):
    pytest.importorskip("verifiers.v1")
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    assert shutil.which("uv", path=path), "install uv, or verifiers will download it into the home folder"
    (snapshot, tasks), turn = chosen, scripted(chosen[1], score)
    with endpoint(lambda request: turn(prompt_of(request), steps_in(request))) as server:
        line = [Path(sys.executable).with_name("vf-eval"), "taskloom-taskset", "--env.taskset.snapshot", snapshot.path]
        line += ["--no-push", "--no-rich", "--model", "m", "--client.base-url", server.url]
        line += ["--client.api-key-var", "OPENAI_API_KEY", "--select.include.ids", tasks[0].id, "-o", tmp_path]
        modules = os.pathsep.join(filter(None, [str(EXAMPLES), os.environ.get("PYTHONPATH")]))
        subprocess.run(line, env=os.environ | {"PYTHONPATH": modules, "PATH": path}, check=True, timeout=300)
    (episode,) = map(json.loads, next(tmp_path.rglob("traces.jsonl")).read_text().splitlines())
    (trace,) = episode["traces"]
    assert (trace["rewards"]["verdict"]["score"], trace["metrics"]["passed"]) == (score, score)
    if score and tasks[0].kind == "service":  # the customer, once asked with the tool, has no more to say
        assert tasks[0].setup.replies
        assert [message["role"] for message in server.requests[-1]["messages"]].count("user") == 1
    with tasks[0].start() as own:
        assert [tool["function"] for tool in server.requests[0]["tools"]] == [tool["function"] for tool in own.tools]
        if score and (first := tasks[0].solution[0]).name:
            assert server.requests[1]["messages"][-1]["content"] == own.call(first.name, first.arguments).text


@pytest.mark.parametrize("score", [1, 0])
def test_a_camel_agent_plays_over_mcp(score, desk):
    python = os.environ.get("TASKLOOM_TEST_CAMEL") or pytest.skip("TASKLOOM_TEST_CAMEL names no Python with camel-ai")
    task = next(desk.tasks("eval"))
    turn = scripted([task], score)
    serve = [sys.executable, "-m", "taskloom", "serve", desk.path, "--http", "0"]
    with (
        endpoint(lambda request: turn(prompt_of(request), steps_in(request))) as model,
        subprocess.Popen(serve, stdout=subprocess.PIPE, text=True) as server,
    ):
        try:
            line = [python, EXAMPLES / "camel_agent.py", server.stdout.readline().split()[-1], task.id, "m", model.url]
            printed = subprocess.run(line, check=True, stdout=subprocess.PIPE, timeout=300).stdout
        finally:
            server.terminate()
    assert json.loads(printed.splitlines()[-1])["score"] == score


def tools_of(instance):
    """As GRPOTrainer finds them."""
    names = [name for name, _ in inspect.getmembers(type(instance), inspect.isfunction)]
    return {name: getattr(instance, name) for name in names if name not in ("reset", "get_reward") and name[0] != "_"}


def test_a_trl_environment_rewards_the_solution_and_forgets_it_on_reset(chosen):
    tasks = list(filter(playable, chosen[0].tasks("eval")))
    rows, factories = environments(tasks)
    (instance,) = [factory() for factory in factories.values()]
    for task, row in zip(tasks, rows, strict=True):
        assert instance.reset(**row) is None
        assert instance.get_reward() == 0
        assert ("`say`" in row["prompt"][0]["content"]) == ("say" in tools_of(instance)) == bool(task.setup.customer)
        for call in filter(lambda call: call.name or task.setup.customer, task.solution):
            assert tools_of(instance)[call.name or "say"](**call.arguments).startswith("Error:") == call.fails
        assert instance.get_reward() == 1


def test_small_conversations_get_trl_environments_with_their_own_tools():
    source = taskloom.source([LIBRARY], kind="conversation", seed=1)
    tasks = [source.task(index, level=0) for index in range(4)]
    rows, factories = environments(tasks)
    assert len(factories) > 1
    for task, row in zip(tasks, rows, strict=True):
        instance = factories[row["environment"]]()
        instance.reset(**row)
        assert tools_of(instance).keys() == {*task.setup.offered, "say"}


def test_tasks_with_and_without_a_handbook_get_trl_environments_of_their_own(desk):
    plain = next(desk.tasks("eval"))
    other = replace(plain, id="other", setup=replace(plain.setup, handbook=HandbookSetup(5, {})))
    rows, factories = environments([plain, other])
    instances = [factories[row["environment"]]() for row in rows]
    for instance, row in zip(instances, rows, strict=True):
        instance.reset(**row)
    assert ["search_handbook" in tools_of(instance) for instance in instances] == [False, True]


def test_a_trl_environment_draws_from_a_source():
    source = taskloom.source([LIBRARY], seed=1)
    instance = environment(source.task(0), lambda row: source.task(row["index"], row["difficulty"]))()
    task = source.task(7, "hard")
    opening = instance.reset(prompt=[{"role": "user", "content": ""}], index=7, difficulty="hard")
    assert opening == f"{task.system_prompt}\n\n{task.prompt}"


def test_trl_refuses_tasks_that_it_could_never_reward(chats):
    with pytest.raises(taskloom.TaskloomError, match="plain text turns"):
        environments(chats.tasks())


def test_transformers_reads_each_tools_schema_off_the_trl_environment(chosen):
    get_json_schema = pytest.importorskip("transformers.utils").get_json_schema
    task = chosen[1][0]
    methods = tools_of(environment(task, lambda row: task)())
    with task.start() as episode:
        assert methods.keys() == {*episode.toolbox, *["say"] * bool(task.setup.customer)}
        for ours in (tool["function"] for tool in ToolsOnly(episode).tools):
            theirs = get_json_schema(methods[ours["name"]])["function"]
            assert (theirs["name"], theirs["description"]) == (ours["name"], ours["description"])
            assert theirs["parameters"].get("required", []) == ours["parameters"]["required"]
            for name, schema in ours["parameters"]["properties"].items():
                found = theirs["parameters"]["properties"][name]
                assert (found["type"], found.get("enum")) == (schema["type"], schema.get("enum"))
