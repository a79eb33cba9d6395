"""These run in the real tau2-bench, where it is installed. TASKLOOM_TAU2_TASKS sets the tasks for each domain."""

import json
import os
import subprocess
import sys
import threading
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

import taskloom
from taskloom.certify import certify, right_variants, wrong_variants
from taskloom.compose import Redraw, TaskOptions, draft_tasks, lacks
from taskloom.export.toolscale import record_of
from taskloom.rng import Rng
from taskloom.spec import bundled_domains, load_domain
from taskloom.tasks import DIFFICULTIES, replay
from taskloom.world import build_world

os.environ.setdefault("LITELLM_LOCAL_MODEL_COST_MAP", "True")
pytest.importorskip("tau2.registry", reason="tau2-bench is not installed")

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


@pytest.mark.parametrize("name", bundled_domains())
def test_its_verdict_is_ours_on_the_solution_and_on_every_probe(name):
    from loguru import logger
    from tau2.data_model.tasks import Task

    from taskloom.integrations.tau2 import register_world

    logger.remove()
    domain = load_domain(name)
    if reason := lacks(domain, "service"):
        pytest.skip(reason)
    world, drafts, index = build_world(domain, "service", "eval", Rng("tau2"), f"{name}-probes"), {}, 0
    while len(drafts) < TASKS:
        rng, index = Rng("tau2", index), index + 1
        try:
            for draft in draft_tasks("service", world, TaskOptions(DIFFICULTIES[index % 3]), rng):
                drafts[f"t{len(drafts)}"] = replace(draft, task=replace(certify(draft, rng), id=f"t{len(drafts)}"))
        except Redraw:
            continue
    register_world(world.id, dict.fromkeys(drafts, "eval"), lambda id: drafts[id].task)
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
    endpoint = json.dumps({"api_base": f"http://127.0.0.1:{server.server_port}/v1", "api_key": "none"})
    command = [sys.executable, "-m", "taskloom", "tau2", str(snapshot.path), "--", "run", "--domain", task.world_id]
    command += ["--agent-llm", "openai/agent", "--agent-llm-args", endpoint, "--save-to", str(tmp_path / "run")]
    command += ["--user-llm", "openai/user", "--user-llm-args", endpoint]
    try:
        done = subprocess.run(command, capture_output=True, text=True, timeout=240, cwd=tmp_path)
    finally:
        server.shutdown()
    assert done.returncode == 0, done.stderr[-2000:]
    (simulation,) = json.loads((tmp_path / "run/results.json").read_text())["simulations"]
    assert simulation["reward_info"]["reward"] == 1
    assert simulation["termination_reason"] == "user_stop"
