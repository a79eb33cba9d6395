"""Whose fault each sort of reply is. The wordings are those of the servers that the cases name."""

import json
from collections import Counter

import pytest
from tests.running.scripted import Reply, completion, endpoint, prompt_of, solver, steps_in

from taskloom.running import Endpoint, open_run, play
from taskloom.running.endpoint import EndpointFailure
from taskloom.tasks.conversation import ToolCall, Turn, grade_turns, turns_in

pytest.importorskip("openai")


def error(status, message, **fields):
    return Reply(status, {"error": {"message": message, "code": status, **fields}})


def ending(finish_reason, turn=None, **fields):
    body = completion(turn or Turn("Let me"))
    body["choices"][0] |= {"finish_reason": finish_reason, **fields}
    return Reply(body=body)


@pytest.fixture(scope="module")
def task(chats):
    return next(task for task in chats.tasks("eval", config="scenarios_episodes") if task.solution[0].name)


@pytest.fixture
def solve(task):
    turn = solver([task])
    return lambda request: turn(prompt_of(request), steps_in(request))


@pytest.fixture
def run(chats, command, tmp_path):
    chosen = ["run", chats.path, "--config", "scenarios_episodes", "--out", tmp_path / "run", "--model", "m"]
    return lambda server, *more: command(*chosen, "--base-url", server.url, *more)


@pytest.fixture(autouse=True)
def short_backoff(monkeypatch):
    monkeypatch.setattr("taskloom.running.endpoint._LONGEST_BACKOFF", 0.001)


GEMINI_FULL = "The input token count (34000) exceeds the maximum number of tokens allowed (32768)."
THE_MODELS = {
    "gemini, full": (Reply(400, [{"error": {"code": 400, "message": GEMINI_FULL}}]), "context_window"),
    "llama.cpp, full": (
        error(400, "request (900 tokens) exceeds the available context size (512 tokens), try increasing it"),
        "context_window",
    ),
    "openai, full": (error(400, "Too much.", code="context_length_exceeded"), "context_window"),
    "full, as a 500": (Reply(500, b"This model's maximum context length is 4096 tokens"), "context_window"),
    "openrouter, full": (
        error(200, "Provider returned error", code=400, metadata={"raw": GEMINI_FULL}),
        "context_window",
    ),
    "ollama": (Reply(500, {"error": "error parsing tool call: raw='{\"a\": 1}]'"}), "malformed_output"),
    "ollama, quoting": (error(500, "error parsing tool call: raw='prompt is too long'"), "malformed_output"),
    "llama.cpp": (error(500, "Failed to parse input at pos 12: <tool_call>"), "malformed_output"),
    "groq": (error(400, "Failed to call a function.", code="tool_use_failed"), "malformed_output"),
    "gemini": (ending("function_call_filter: MALFORMED_FUNCTION_CALL", message=None), "malformed_output"),
    "gemini by openrouter": (ending("error", native_finish_reason="MALFORMED_FUNCTION_CALL"), "malformed_output"),
    "length": (ending("length"), "output_limit"),
    "length, in a call": (ending("length", Turn(calls=(ToolCall("read_file", '{"pa'),))), "output_limit"),
    "filter": (ending("content_filter"), "content_filter"),
    "filter, no message": (ending("content_filter: PROHIBITED_CONTENT", message=None), "content_filter"),
}


@pytest.mark.parametrize(("reply", "stop"), THE_MODELS.values(), ids=THE_MODELS)
def test_the_models_own_failure_gets_a_verdict_and_no_second_try(task, reply, stop):
    with endpoint(lambda request: reply) as server:
        attempt = play(task, Endpoint("m", server.url))
    assert (attempt.stop, attempt.verdict.passed, len(server.requests)) == (stop, False, 1)
    assert bool(attempt.stop_message) == (stop in ("context_window", "malformed_output"))
    assert attempt.steps == (stop in ("output_limit", "content_filter"))
    assert grade_turns(task, turns_in(attempt.messages)) == attempt.verdict


THE_SERVERS = {
    "shared cache": (error(500, "Context size has been exceeded."), "exceeded; lower --concurrency"),
    "no memory": (error(500, "failed to allocate memory for a context size of 131072"), "HTTP 500: failed to allo"),
    "beside the choices": (error(200, "Upstream is down", code=502), "error 502: Upstream is down"),
    "with no code": (Reply(body={"error": "overloaded"}), "overloaded"),
    "in a choice": (ending("error", error={"code": 503, "message": "No provider"}), "error 503: No provider"),
    "rate limit in a choice": (ending("stop", error={"code": "429", "message": "Slow down"}), "error 429: Slow down"),
    "rate limit on tokens": (error(429, "Input tokens exceed your limit for a minute"), "HTTP 429"),
    "aborted": (ending("abort"), "finish_reason abort"),
}


@pytest.mark.parametrize(("reply", "shown"), THE_SERVERS.values(), ids=THE_SERVERS)
def test_a_servers_fault_is_retried_and_never_graded(task, solve, reply, shown):
    replies = iter([reply] * 3)
    with endpoint(lambda request: next(replies, None) or solve(request)) as server:
        agent = Endpoint("m", server.url, retries=1)
        with pytest.raises(EndpointFailure, match=shown):
            play(task, agent)
        assert len(server.requests) == 2
        attempt = play(task, agent)
    assert (attempt.stop, attempt.verdict.passed) == ("finished", True)


@pytest.mark.parametrize(
    "reply", [error(200, "Refused", code=400), error(403, "Refused", metadata={"flagged_input": "..."})]
)
def test_a_refused_request_loses_only_its_own_trial(run, reply):
    with endpoint(lambda request: reply) as server:
        code, result = run(server, "--limit", 2)
    assert (code, result["endpoint_failures"], len(server.requests)) == (1, 2, 2)
    assert all(cause.endswith("Refused") for cause in result["endpoint_errors"])


@pytest.mark.parametrize("status", [200, 402])
def test_an_account_without_credit_stops_the_run(run, status):
    with endpoint(lambda request: error(status, "Insufficient credits", code=402)) as server:
        code, printed = run(server, "--concurrency", 1)
    assert (code, len(server.requests)) == (2, 1)
    assert "Insufficient credits; check the account's credit" in " ".join(printed.split())


def test_too_many_tools_are_named_as_the_cause_only_where_they_are_refused():
    tools = [{"type": "function", "function": {"name": f"t{n}", "parameters": {}}} for n in range(129)]
    replies = iter([error(400, "Invalid 'tools': array too long."), Turn("Fine.")])
    with endpoint(lambda request: next(replies)) as server:
        agent = Endpoint("m", server.url)
        with pytest.raises(EndpointFailure, match="offers 129 tools, and OpenAI takes at most 128"):
            agent.complete([], tools)
        assert agent.complete([], tools).text == "Fine."


def test_signatures_and_reasoning_go_back_unchanged_and_stay_out_of_exports(chats, run, command, tmp_path):
    turn, given = solver(chats.tasks("eval", config="scenarios_episodes")), {}

    def respond(request):
        before = given.setdefault(prompt_of(request), [])
        if [message for message in request["messages"] if message["role"] == "assistant"] != before:
            return error(400, "Function call is missing a thought_signature in functionCall parts.")
        body, step = completion(turn(prompt_of(request), steps_in(request))), len(before)
        message = body["choices"][0]["message"]
        details = [{"type": "reasoning.encrypted", "data": f"sealed{step}==", "index": 0, "id": None}]
        message |= {"content": message["content"] or "", "reasoning_content": "", "reasoning_details": details}
        signed = message["tool_calls"][0] if "tool_calls" in message else message
        signed["extra_content"] = {"google": {"thought_signature": f"sealed+/{step}"}}
        before.append(message)
        return Reply(body=body)

    with endpoint(respond) as server:
        code, result = run(server)
    assert (code, result["passed"]) == (0, 6)
    assert Counter("tool_calls" in message for chat in given.values() for message in chat[:-1])[True]
    for format in ("trl", "openai"):
        assert command("export-run", tmp_path / "run", "--format", format, "--out", tmp_path / format)[1]["written"]
        assert "sealed" not in (tmp_path / format / "dispatch_eval.jsonl").read_text()


def test_a_pass_whose_last_message_was_cut_off_is_saved_but_not_exported(desk, command, tmp_path):
    tasks = [next(desk.tasks("eval"))]
    turn = solver(tasks)

    def respond(request):
        made = turn(prompt_of(request), steps_in(request))
        return made if made.calls else ending("length", made)

    with endpoint(respond) as server:
        line = ["run", desk.path, "--limit", 1, "--model", "m", "--base-url", server.url, "--out", tmp_path / "run"]
        result = command(*line)[1]
    assert (result["passed"], result["stops"]) == (1, {"output_limit": 1})
    (attempt,) = open_run(tmp_path / "run").attempts()
    assert attempt.tokens == (10 * len(server.requests), 2 * len(server.requests))
    code, printed = command("export-run", tmp_path / "run", "--format", "trl", "--out", tmp_path / "trl")
    assert (code, "no passing attempt" in json.dumps(printed)) == (2, True)


def test_a_withheld_reply_does_not_pass_for_an_abstention(chats):
    silent = [task for task in chats.tasks(config="scenarios_single") if not any(call.name for call in task.solution)]
    with endpoint(lambda request: ending("content_filter", message=None)) as server:
        assert {play(task, Endpoint("m", server.url)).verdict.passed for task in silent} == {False}


def test_a_dot_in_a_tool_s_name_is_not_sent_and_comes_back():
    tools = [{"type": "function", "function": {"name": name, "parameters": {}}} for name in ("desk.book", "desk_book")]
    called = {"id": "1", "type": "function", "function": {"name": "desk.book", "arguments": "{}"}}
    history = [{"role": "assistant", "content": "", "tool_calls": [called]}]
    with endpoint(lambda request: Turn(calls=(ToolCall("desk_book_", "{}"), ToolCall("desk_book", "{}")))) as server:
        turn = Endpoint("m", server.url).complete(history, tools)
    [request] = server.requests
    assert [tool["function"]["name"] for tool in request["tools"]] == ["desk_book_", "desk_book"]
    assert request["messages"][0]["tool_calls"][0]["function"]["name"] == "desk_book_"
    assert [call.name for call in turn.calls] == ["desk.book", "desk_book"]
