"""These run in the real tau2-bench, where it is installed. TASKLOOM_TAU2_TASKS sets the tasks for each domain."""

import json
import os
import subprocess
import sys
import threading
from dataclasses import replace
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from tests.running.conftest import LIBRARY
from tests.running.scripted import endpoint, prompt_of, solver, steps_in

import taskloom
from taskloom.certify import certify, right_variants, wrong_variants
from taskloom.compose import Redraw, TaskOptions, draft_tasks, lacks
from taskloom.errors import CertificateError
from taskloom.export.toolscale import record_of
from taskloom.grading.talk import Answered
from taskloom.rng import Rng
from taskloom.spec import bundled_domains, load_domain
from taskloom.tasks import DIFFICULTIES, TextTurn, replay
from taskloom.tasks.conversation import Turn
from taskloom.world import build_world

os.environ.setdefault("LITELLM_LOCAL_MODEL_COST_MAP", "True")
pytest.importorskip("tau2.registry", reason="tau2-bench is not installed")
pytest.importorskip("loguru").logger.remove()

TASKS = int(os.environ.get("TASKLOOM_TAU2_TASKS", "3"))


def play(name, record, calls):
    """The calls made in a live tau2 environment, and then scored by tau2's own evaluator."""
    from tau2.data_model.message import AssistantMessage, ToolCall
    from tau2.evaluator.evaluator_env import EnvironmentEvaluator
    from tau2.registry import registry

    constructor = registry.get_env_constructor(name)
    live, messages, start = constructor(), [], record.initial_state
    live.set_state(start.initialization_data, start.initialization_actions, [])
    for at, call in enumerate(calls):
        made = ToolCall(id=str(at), name=call.name, arguments=dict(call.arguments))
        messages += [AssistantMessage(role="assistant", tool_calls=[made]), live.get_response(made)]
    return EnvironmentEvaluator.calculate_reward(constructor, record, messages).reward


@cache
def registered(name, kind):
    """A world of the domain, registered with tau2, and the drafts of its tasks by id."""
    from taskloom.integrations.tau2 import register_world

    domain = load_domain(name)
    if reason := lacks(domain, kind):
        pytest.skip(reason)
    world, drafts, index = build_world(domain, kind, "eval", Rng("tau2"), f"{name}-{kind}"), {}, 0
    while len(drafts) < TASKS:
        rng, index = Rng("tau2", index), index + 1
        try:
            for draft in draft_tasks(kind, world, TaskOptions(DIFFICULTIES[index % 3]), rng):
                drafts[f"t{len(drafts)}"] = replace(draft, task=replace(certify(draft, rng), id=f"t{len(drafts)}"))
        except (Redraw, CertificateError):  # a build leaves both out
            continue
    register_world(world.id, dict.fromkeys(drafts, "eval"), lambda id: drafts[id].task)
    return world, drafts


class ScriptedAgent:
    """An agent of tau2 that makes these calls and text turns, and then only says goodbye."""

    def __init__(self, calls):
        self.calls, self.read = iter(calls), []

    def get_init_state(self, message_history=None):
        return None

    def generate_next_message(self, message, state):
        from tau2.data_model.message import AssistantMessage, ToolCall

        self.read.append(message.content)
        call = next(self.calls, TextTurn("Goodbye."))
        made = [ToolCall(id=str(len(self.read)), name=call.name, arguments=dict(call.arguments))] if call.name else None
        return AssistantMessage(role="assistant", content=None if made else call.text, tool_calls=made, cost=0), state

    def is_stop(self, message):
        return False

    def stop(self, *_):
        pass


def simulate(task, calls, user="taskloom", **model):
    """The reward from tau2's own orchestrator and evaluator, and what the agent read."""
    from tau2.data_model.tasks import Task
    from tau2.evaluator.evaluator import EvaluationType, evaluate_simulation
    from tau2.orchestrator.orchestrator import Orchestrator
    from tau2.registry import registry

    name, record, agent = task.world_id, Task.model_validate(record_of(task)), ScriptedAgent(calls)
    customer = registry.get_user_constructor(user)(instructions=str(record.user_scenario), **{"llm": None, **model})
    run = Orchestrator(name, agent, customer, registry.get_env_constructor(name)(), record, max_steps=200).run()
    assert run.termination_reason == "user_stop"
    return evaluate_simulation(run, record, EvaluationType.ALL, False, name).reward, agent.read


def with_a_model(task, calls):
    """The same with tau2's own user, whose model is scripted to leave after the agent's last message."""
    turns = sum(not call.name for call in calls)

    def respond(request):
        assert task.details.scenario.known_info in request["messages"][0]["content"]
        return Turn("Go on." if steps_in(request) <= turns else "###STOP###")

    with endpoint(respond) as server:
        model = {"llm": "openai/user", "llm_args": {"api_base": server.url, "api_key": "none"}}
        return simulate(task, calls, "user_simulator", **model)


def played(task, calls):
    """The calls as they are made in an episode of ours, what each gives, and whether they pass."""
    with task.start() as episode:
        steps = list(replay(episode, calls))
        return [call for call, _ in steps], [result.text for _, result in steps], episode.grade().passed


@pytest.mark.parametrize("name", bundled_domains())
def test_with_our_customer_its_verdict_on_a_conversation_is_ours(name):
    verdicts = []
    for id, draft in registered(name, "conversation")[1].items():
        task = draft.task
        assert simulate(task, task.solution) == (1, [task.prompt, *played(task, task.solution)[1][:-1]])
        assert simulate(task, [])[0] == 0
        attempts = [*wrong_variants(draft, Rng(id)), *right_variants(draft, Rng(id))]
        for attempt in Rng(id).sample(attempts, min(len(attempts), 3)):
            calls, _, passed = played(task, [*attempt.calls, *[TextTurn("Goodbye.")] * 60])
            verdicts.append(passed)
            assert simulate(task, calls)[0] == passed, (id, attempt.name)
    print(f"{name}: {TASKS} conversations, {verdicts.count(False)} failing and {verdicts.count(True)} passing attempts")


@pytest.mark.parametrize("name", bundled_domains())
def test_with_a_model_as_customer_changes_and_answers_are_graded(name):
    unseen = 0
    for draft in registered(name, "conversation")[1].values():
        task = draft.task
        assert with_a_model(task, task.solution)[0] == 1
        assert with_a_model(task, [])[0] == 0
        calls = [call for call in task.solution if call.name]
        asked = [task.setup.customer.topics[check.topic] for check in task.checks if isinstance(check, Answered)]
        has_answer = any(topic.question.sort != "bool" for topic in asked)
        assert with_a_model(task, calls)[0] == (not has_answer)
        changing = {"hand_over", *(tool.name for tool in task.world.domain.tools.values() if tool.changes)}
        changes = [call for call in calls if call.name in changing and not call.fails]
        if changes:
            assert with_a_model(task, [call for call in task.solution if call is not changes[-1]])[0] == 0
        unseen += not (changes or has_answer)
    print(f"{name}: {TASKS} conversations, of which {unseen} pass on identification alone")


def test_a_service_agent_that_asks_by_tool_is_sent_to_the_user(tmp_path):
    from tau2.registry import registry

    from taskloom.integrations.tau2 import register

    served = taskloom.generate([LIBRARY], kinds=["service"], train=0, eval=40, seed=5, formats=[], out=tmp_path / "s")
    register(served.path)
    task = next(task for task in served.tasks() if task.setup.replies)
    assert "in a plain message" in registry.get_env_constructor(task.world_id)().get_policy()
    assert registry.get_env_constructor(task.world_id)(solo_mode=True).get_policy() == task.system_prompt
    at, asking = next((at, call) for at, call in enumerate(task.solution) if call.name == "ask_customer")
    calls = [*task.solution[: at + 1], TextTurn(asking.arguments["question"]), *task.solution[at + 1 :]]
    for play_with, reply in ((simulate, task.setup.replies[0]), (with_a_model, "Go on.")):
        reward, read = play_with(task, calls)
        assert (reward, read[at + 2]) == (1, reply) and "in a plain message" in read[at + 1]


@pytest.mark.parametrize("name", bundled_domains())
def test_its_verdict_is_ours_on_the_solution_and_on_every_probe(name):
    from tau2.data_model.tasks import Task

    world, drafts = registered(name, "service")
    verdicts = []
    for id, draft in drafts.items():
        written = record_of(draft.task)
        record = Task.model_validate(written)
        assert record.model_dump(mode="json", exclude_unset=True) == json.loads(json.dumps(written))
        assert play(world.id, record, draft.task.solution) == 1
        assert play(world.id, record, []) == 0
        for attempt in [*wrong_variants(draft, Rng(id)), *right_variants(draft, Rng(id))]:
            episode = draft.task.start()
            calls = [call for call, _ in replay(episode, attempt.calls)]
            verdicts.append(episode.grade().passed)
            assert play(world.id, record, calls) == verdicts[-1], (id, attempt.name)
    assert set(verdicts) == {True, False}
    print(f"{name}: {len(drafts)} tasks, {verdicts.count(False)} failing and {verdicts.count(True)} passing attempts")


def test_a_run_through_its_command_line_scores_a_scripted_agent(tmp_path):
    snapshot = taskloom.generate(["shop"], kinds=["service"], train=0, eval=1, seed=5, out=tmp_path / "snap")
    (task,) = snapshot.tasks()

    class Scripted(BaseHTTPRequestHandler):
        def do_POST(self):
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            done = sum(message["role"] == "tool" for message in request["messages"])
            message = {"role": "assistant", "content": "All done."}
            if request["model"] == "user":
                message["content"] = "###STOP###" if "All done." in json.dumps(request) else task.prompt
            elif done < len(task.solution):
                function = {"name": task.solution[done].name, "arguments": json.dumps(task.solution[done].arguments)}
                message |= {
                    "content": None,
                    "tool_calls": [{"id": f"c{done}", "type": "function", "function": function}],
                }
            usage = {"prompt_tokens": 1, "completion_tokens": 1, "total_tokens": 2}
            body = {"id": "r", "model": request["model"], "choices": [{"index": 0, "message": message}], "usage": usage}
            self.send_response(200)
            self.send_header("Content-Type", "application/json")
            self.end_headers()
            self.wfile.write(json.dumps(body).encode())

    server = ThreadingHTTPServer(("127.0.0.1", 0), Scripted)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    model = json.dumps({"api_base": f"http://127.0.0.1:{server.server_port}/v1", "api_key": "none"})
    command = [sys.executable, "-m", "taskloom", "tau2", str(snapshot.path), "--", "run", "--domain", task.world_id]
    command += ["--agent-llm", "openai/agent", "--agent-llm-args", model, "--save-to", str(tmp_path / "run")]
    command += ["--user-llm", "openai/user", "--user-llm-args", model]
    try:
        done = subprocess.run(command, capture_output=True, text=True, timeout=240, cwd=tmp_path)
    finally:
        server.shutdown()
    assert done.returncode == 0, done.stderr[-2000:]
    (simulation,) = json.loads((tmp_path / "run/results.json").read_text())["simulations"]
    assert simulation["reward_info"]["reward"] == 1
    assert simulation["termination_reason"] == "user_stop"


def test_its_command_line_runs_conversations_with_our_customer(talks, tmp_path):
    tasks = list(talks.tasks("eval"))[:3]
    turn = solver(tasks)
    with endpoint(lambda request: turn(prompt_of(request), steps_in(request) - 1)) as server:  # less its greeting
        command = [sys.executable, "-m", "taskloom", "tau2", talks.path, "--", "run", "--domain", tasks[0].world_id]
        command += ["--user", "taskloom", "--num-tasks", "3", "--max-concurrency", "3", "--save-to", tmp_path / "run"]
        command += ["--agent-llm", "openai/m", "--agent-llm-args", json.dumps({"api_base": server.url, "api_key": "-"})]
        done = subprocess.run(command, capture_output=True, text=True, timeout=240, cwd=tmp_path)
    assert done.returncode == 0, done.stderr[-2000:]
    simulations = json.loads((tmp_path / "run/results.json").read_text())["simulations"]
    assert [(one["reward_info"]["reward"], one["termination_reason"]) for one in simulations] == [(1, "user_stop")] * 3
