import json
import subprocess
import sys
import time
from collections import Counter

import pytest
from tests.running.scripted import Reply, completion, endpoint, prompt_of, solver, steps_in

from taskloom.running import open_run
from taskloom.tasks.conversation import ToolCall, Turn

pytest.importorskip("openai")


@pytest.fixture
def episodes(chats):
    return list(chats.tasks("eval", config="scenarios_episodes"))


@pytest.fixture
def arguments(chats, tmp_path):
    chosen = ["run", chats.path, "--config", "scenarios_episodes", "--out", tmp_path / "run"]
    return lambda server, *more: [*chosen, "--model", "m", "--base-url", server.url, *more]


def solving(tasks):
    turn = solver(tasks)
    return lambda request: turn(prompt_of(request), steps_in(request))


def test_a_run_meets_every_sort_of_fault_and_counts_each_where_it_belongs(episodes, arguments, command, tmp_path):
    calling = [task.prompt for task in episodes if task.solution[0].name]
    broken, unknown = calling[:2]
    limited, slow, down, lazy = (task.prompt for task in episodes if task.prompt not in (broken, unknown))
    turn, seen = solver(episodes), Counter()
    tool = next(task.solution[0].name for task in episodes if task.prompt == broken)
    slips = {broken: ToolCall(tool, '{"path": "a'), unknown: ToolCall("teleport", "{}")}

    def respond(request):
        prompt, step = prompt_of(request), steps_in(request)
        seen[prompt] += 1
        if prompt == down:
            return Reply(500, {"error": {"message": "down"}}, (("Retry-After", "0.01"),))
        if seen[prompt] == 1 and prompt in (limited, slow):
            return Reply(429, {}, (("Retry-After", "0.05"),)) if prompt == limited else Reply(delay=30)
        if prompt in slips:
            return turn(prompt, step - 1) if step else Turn(calls=(slips[prompt],))
        return Turn("No.") if prompt == lazy else turn(prompt, step)

    with endpoint(respond) as server:
        code, result = command(*arguments(server, "--timeout", 2, "--retries", 2))
    assert (code, result["passed"], result["failed"], result["endpoint_failures"]) == (1, 4, 1, 1)
    assert (result["pass_rate"], result["not_run"], seen[down]) == (0.8, 0, 3)
    told = {prompt_of(r): r["messages"][2:4] for r in server.requests if steps_in(r) == 1}
    assert told[broken][1]["content"].startswith("Error: The arguments are not valid JSON")
    assert told[unknown][1]["content"].startswith('Error: There is no tool "teleport"')
    assert told[broken][0]["tool_calls"][0]["function"]["arguments"] == "{}"
    saved = {attempt.messages[1]["content"]: attempt for attempt in open_run(tmp_path / "run").attempts()}
    assert saved[broken].messages[2]["tool_calls"][0]["function"]["arguments"] == '{"path": "a'
    assert saved[lazy].tokens == (10 * seen[lazy], 2 * seen[lazy])

    with endpoint(solving(episodes)) as server:
        code, result = command(*arguments(server))
    assert {prompt_of(request) for request in server.requests} == {down}
    assert (code, result["passed"], result["failed"], result["endpoint_failures"]) == (0, 5, 1, 0)
    exported = command("export-run", tmp_path / "run", "--format", "trl", "--out", tmp_path / "trl")[1]
    assert (exported["written"], exported["malformed"], exported["failed"]) == (3, 2, 1)


def test_a_rate_limit_holds_back_the_next_task_too(episodes, arguments, command):
    replies = iter([Reply(429, {}, (("Retry-After", "1"),))])
    with endpoint(lambda request: next(replies, Turn("No."))) as server:
        command(*arguments(server, "--retries", 0, "--concurrency", 1, "--limit", 2))
    first, second = server.requests[:2]
    assert prompt_of(first) != prompt_of(second)
    assert second["at"] - first["at"] >= 1


def test_a_killed_run_repeats_nothing_and_loses_nothing(episodes, arguments, command, tmp_path):
    solve, log = solving(episodes), tmp_path / "run/attempts.jsonl"
    stuck = {task.prompt for task in episodes[3:]}
    with endpoint(lambda request: Reply(delay=120) if prompt_of(request) in stuck else solve(request)) as server:
        line = [sys.executable, "-m", "taskloom", *map(str, arguments(server, "--trials", 2, "--concurrency", 12))]
        with subprocess.Popen(line) as process:
            try:
                while process.poll() is None and not (log.exists() and log.read_bytes().count(b"\n") == 6):
                    time.sleep(0.05)
                assert "another taskloom process" in command(*arguments(server, "--trials", 2))[1]
            finally:
                process.kill()
    kept = log.read_bytes()
    log.write_bytes(kept + kept[:200])
    assert command("results", tmp_path / "run")[1]["not_run"] == 6
    with endpoint(solve) as server:
        code, result = command(*arguments(server, "--trials", 2))
    assert {prompt_of(request) for request in server.requests} == stuck
    assert (code, result["passed"]) == (0, 12)
    assert log.read_bytes().startswith(kept)
    trials = [(row["task"], row["trial"]) for row in map(json.loads, log.read_bytes().splitlines())]
    assert sorted(trials) == sorted((task.id, trial) for task in episodes for trial in (0, 1))


def test_an_endless_or_overlong_chat_is_the_agents_failure(episodes, arguments, command):
    full = Reply(400, {"error": {"message": "This model's maximum context length is 8192 tokens."}})
    endless = Turn(calls=(ToolCall("git_status", "{}"),))
    with endpoint(lambda request: full if prompt_of(request) == episodes[0].prompt else endless) as server:
        code, result = command(*arguments(server, "--max-steps", 3))
    assert (code, result["failed"], result["stops"]) == (0, 6, {"step_budget": 5, "context_window": 1})
    assert len(server.requests) == 5 * 3 + 1


@pytest.mark.parametrize("body", [b"<html>Bad gateway</html>", {"choices": []}, {"choices": [{"message": None}]}])
def test_a_reply_that_is_no_completion_is_the_endpoints_failure(body, arguments, command):
    with endpoint(lambda request: Reply(body=body)) as server:
        code, result = command(*arguments(server, "--retries", 0))
    assert (code, result["endpoint_failures"], result["attempts"], result["pass_rate"]) == (1, 6, 0, None)


def test_calls_without_ids_or_with_object_arguments_are_understood(episodes, arguments, command):
    solve = solving(episodes)

    def loosely(request):
        body = completion(solve(request))
        for call in body["choices"][0]["message"].get("tool_calls", ()):
            del call["id"]
            call["function"]["arguments"] = json.loads(call["function"]["arguments"])
        return Reply(body=body | {"usage": None})

    with endpoint(loosely) as server:
        assert command(*arguments(server, "--temperature", 0.5, "--request", '{"seed": 3}'))[1]["passed"] == 6
    assert {(request["temperature"], request["seed"]) for request in server.requests} == {(0.5, 3)}


def test_an_outage_ends_the_run_early(arguments, command):
    with endpoint(lambda request: Reply(503, {})) as server:
        code, result = command(*arguments(server, "--retries", 0, "--trials", 10, "--concurrency", 1))
    assert (code, result["endpoint_failures"], result["not_run"]) == (1, 25, 35)


@pytest.mark.parametrize("status", [400, 401])
def test_credentials_are_neither_written_nor_printed(status, arguments, command, tmp_path, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-made-up-1")
    with endpoint(lambda request: Reply(status, {"error": "bad key sk-made-up-1 or made-up-2"})) as server:
        server.url += "?key=made-up-2"
        code, printed = command(*arguments(server, "--concurrency", 1))
    assert server.requests[0]["authorization"] == "Bearer sk-made-up-1"
    assert (code, len(server.requests)) == ((2, 1) if status == 401 else (1, 6))
    assert "bad key *** or ***" in str(printed)
    assert not any(b"made-up" in file.read_bytes() for file in (tmp_path / "run").iterdir())


@pytest.mark.parametrize("score", [1, 0])
def test_a_model_holds_a_conversation_and_is_sent_only_what_was_said(score, talks, command, tmp_path):
    tasks = list(talks.tasks("eval"))[:3]
    with endpoint(solving(tasks) if score else lambda request: Turn("One moment.")) as server:
        command("run", talks.path, "--limit", 3, "--model", "m", "--base-url", server.url, "--out", tmp_path / "run")
    attempts = map(json.loads, (tmp_path / "run/attempts.jsonl").read_text().splitlines())
    assert [(attempt["verdict"]["score"], attempt["stop"]) for attempt in attempts] == [(score, "finished")] * 3
    first = [[message["content"] for message in one["messages"]] for one in server.requests if not steps_in(one)]
    assert sorted(first) == sorted([task.system_prompt, task.prompt] for task in tasks)
