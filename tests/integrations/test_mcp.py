"""`taskloom serve`, through the official MCP client and a real socket."""

import asyncio
import json
import os
import subprocess
import sys
import time
from pathlib import Path

import httpx2
import psycopg
import pytest
from mcp import Client, MCPError, StdioServerParameters
from mcp.client.streamable_http import streamable_http_client

from taskloom.integrations.http_episodes import NoSuchEpisode, OpenEpisodes, ServerFull

TOKEN = "a token for these tests"
LIST_TOOLS = {"jsonrpc": "2.0", "id": 1, "method": "tools/list"}


def trainer(url, token=TOKEN):
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    return httpx2.Client(base_url=url, headers=headers, trust_env=False, timeout=60)


@pytest.fixture(scope="module")
def url(http_server, served):
    with http_server(served.path, "--token", TOKEN) as url:
        yield url


@pytest.fixture
def api(url):
    with trainer(url) as api:
        yield api


@pytest.fixture
def stdio(command, served, renewal, tmp_path):
    command("episode", "start", served.path, renewal.id, "--dir", tmp_path)
    return StdioServerParameters(command=sys.executable, args=["-m", "taskloom", "serve", "--dir", str(tmp_path)])


def create(api, task):
    return api.post("/episodes", json={"task": task.id}).raise_for_status().json()


def verdict(api, episode):
    return api.post(f"/episodes/{episode['id']}/grade").raise_for_status().json()


async def play(server, calls):
    async with Client(server) as client:
        return [await client.call_tool(name, arguments) for name, arguments in calls]


def solution(task):
    return [(call.name, dict(call.arguments)) for call in task.solution]


def test_the_client_solves_a_task_on_stdio(stdio, command, renewal, tmp_path):
    async def attempt():
        async with Client(stdio) as client:
            tools = (await client.list_tools()).tools
            results = [await client.call_tool(*call) for call in solution(renewal)]
            graded = await asyncio.to_thread(command, "episode", "grade", "--dir", tmp_path)
            command("episode", "close", "--dir", tmp_path)
            with pytest.raises(MCPError, match="has not been seeded"):  # a fault, not a result for the agent
                await client.call_tool(*solution(renewal)[0])
        return tools, results, graded[0]

    tools, results, code = asyncio.run(attempt())
    with renewal.start() as episode:
        assert [tool.input_schema for tool in tools] == [tool["function"]["parameters"] for tool in episode.tools]
        assert [r.content[0].text for r in results] == [episode.call(*call).text for call in solution(renewal)]
    assert code == 0


@pytest.mark.parametrize("transport", ["stdio", "http"])
def test_the_client_is_told_which_tools_only_read(transport, request, renewal):
    async def listed(server):
        async with Client(server) as client:
            return {tool.name: tool.annotations.read_only_hint for tool in (await client.list_tools()).tools}

    on_stdio = transport == "stdio"
    server = (
        request.getfixturevalue("stdio") if on_stdio else create(request.getfixturevalue("api"), renewal)["mcp_url"]
    )
    hints = asyncio.run(listed(server))
    assert {hints[name] for name in ("get_loan", "list_loans", "search_books")} == {True}
    assert {hints[name] for name in ("renew_loan", "pay_fines", "identify_customer", "ask_customer", "answer")} == {
        False
    }


def test_an_unknown_app_is_named(stdio, command, tmp_path):
    code, printed = command("serve", "--dir", tmp_path, "--app", "circulatoin")
    assert code == 2 and 'did you mean "circulation"' in printed


def test_the_client_solves_a_task_on_http(api, renewal):
    assert renewal.id in api.get("/tasks", params={"split": "train"}).json()["tasks"]
    episode = create(api, renewal)
    assert (episode["prompt"], verdict(api, episode)["passed"]) == (renewal.prompt, False)
    asyncio.run(play(episode["mcp_url"], solution(renewal)))
    assert api.post(f"/episodes/{episode['id']}/say", json={"text": "Done."}).status_code == 200
    assert verdict(api, episode)["score"] == 1
    assert api.delete(f"/episodes/{episode['id']}").status_code == 200
    assert api.post(episode["mcp_url"], json=LIST_TOOLS).status_code == 404


@pytest.mark.parametrize("transport", ["stdio", "http"])
def test_the_client_of_version_1_9_solves_a_task(transport, request, command, renewal, tmp_path):
    python = os.environ.get("TASKLOOM_TEST_MCP19") or pytest.skip("TASKLOOM_TEST_MCP19 names no Python with mcp 1.9")
    if transport == "stdio":
        server = request.getfixturevalue("stdio")
        target = [server.command, *server.args]
    else:
        api = request.getfixturevalue("api")
        episode = create(api, renewal)
        target = [episode["mcp_url"]]
    calls = json.dumps([("get_loan", {}), *solution(renewal)])
    script = Path(__file__).with_name("old_client.py")
    seen = json.loads(subprocess.check_output([python, script, *target], input=calls, text=True, timeout=60))
    assert "renew_loan" in seen["tools"]
    assert seen["errors"] == [True] + [False] * len(renewal.solution)
    if transport == "stdio":
        assert command("episode", "grade", "--dir", tmp_path)[0] == 0
    else:
        assert verdict(api, episode)["passed"]


def test_arguments_are_checked_against_the_schema(api, renewal):
    episode = create(api, renewal)
    name, arguments = next(call for call in solution(renewal) if call[0] == "renew_loan")
    bad = [(name, {}), (name, {"loan": ["L1"]}), (name, arguments | {"weeks": 9}), ("grade", {}), ("reset", {})]
    results = asyncio.run(play(episode["mcp_url"], bad + solution(renewal)))
    assert [result.is_error for result in results] == [True] * len(bad) + [False] * len(renewal.solution)
    assert verdict(api, episode)["passed"]


def test_the_agents_url_gives_nothing_but_its_tools(url, api, renewal):
    episode = create(api, renewal)
    key = episode["mcp_url"].split("/")[-2]
    assert episode["id"] not in episode["mcp_url"]
    assert api.post(f"/episodes/{key}/grade").status_code == 404
    assert api.post(f"/agents/{episode['id']}/mcp", json=LIST_TOOLS).status_code == 404
    for token in (None, key):
        with trainer(url, token) as agent:
            assert agent.post(f"/episodes/{episode['id']}/grade").status_code == 401
            assert agent.post("/episodes", json={"task": renewal.id}).status_code == 401
            assert agent.delete(episode["mcp_url"]).status_code == 405
    assert verdict(api, episode)["passed"] is False  # it is still open


@pytest.mark.parametrize(
    ("body", "status"),
    [("{", 400), ("[]", 400), ('{"task": []}', 400), ('{"task": "x", "more": 1}', 400), ('{"task": "x"}', 404)],
)
def test_a_bad_request_says_why(api, body, status):
    reply = api.post("/episodes", content=body)
    assert reply.status_code == status and reply.json()["error"]


def test_another_address_needs_a_token(command, served):
    code, printed = command("serve", served.path, "--http", "0", "--host", "0.0.0.0")
    assert code == 2 and "needs a token" in printed


def test_a_server_without_a_token_refuses_web_pages_and_expires_idle_episodes(http_server, served, renewal):
    with http_server(served.path, "--idle-timeout", "0.2") as url, trainer(url, None) as api:
        assert api.get("/status", headers={"Origin": "https://shop.example"}).status_code == 403
        assert api.get("/status", headers={"Host": "shop.example"}).status_code == 403
        episode = create(api, renewal)
        deadline = time.monotonic() + 30
        while api.get("/status").json()["episodes"] and time.monotonic() < deadline:
            time.sleep(0.1)
        assert api.post(f"/episodes/{episode['id']}/grade").status_code == 404


def test_use_puts_off_expiry_and_expiry_makes_room(renewal):
    now = 0
    episodes = OpenEpisodes(limit=2, idle_seconds=10, clock=lambda: now)
    used, idle = episodes.open(renewal.start()), episodes.open(renewal.start())
    with pytest.raises(ServerFull):
        episodes.open(renewal.start())
    now = 8
    used.call("get_loan", {})
    now = 12
    episodes.expire()
    with pytest.raises(NoSuchEpisode):
        idle.call("get_loan", {})
    assert episodes.for_agent(used.key) is used
    episodes.open(renewal.start())


@pytest.mark.parametrize("store", ["memory", "postgres"])
def test_64_simultaneous_episodes_never_see_each_others_writes(http_server, served, renewal, store, request):
    options = ["--store", request.getfixturevalue("postgres_url")] if store == "postgres" else []
    member = renewal.setup.actor

    async def attempt(episode, number, everyone, http):
        async with Client(streamable_http_client(episode["mcp_url"], http_client=http)) as client:
            if number % 2:
                for call in solution(renewal):
                    await client.call_tool(*call)
            else:
                await client.call_tool("identify_customer", {"email": email})
                await client.call_tool("set_phone", {"member": member, "phone": f"555-01{number:02}"})
            await everyone.wait()
            return (await client.call_tool("find_member", {"email": email})).content[0].text

    async def together(episodes):
        everyone = asyncio.Barrier(len(episodes))
        # One HTTP client, since each new one would spend 30 ms loading certificates.
        async with httpx2.AsyncClient(timeout=120, limits=httpx2.Limits(max_connections=None)) as http:
            return await asyncio.gather(*(attempt(episode, n, everyone, http) for n, episode in enumerate(episodes)))

    with renewal.start() as alone:
        for call in solution(renewal):
            alone.call(*call)
        email = alone.store.rows.get("members", member)["email"]
        solved = alone.call("find_member", {"email": email}).text
    with http_server(served.path, *options) as url, trainer(url) as api:
        episodes = [create(api, renewal) for _ in range(64)]
        seen = asyncio.run(together(episodes))
        assert [verdict(api, episode)["passed"] for episode in episodes] == [False, True] * 32
        assert seen[1::2] == [solved] * 32
        assert all(f"555-01{number:02}" in seen[number] for number in range(0, 64, 2))
        open_schemas = schemas(options[1]) if options else 0
    if options:  # the server removes them when it stops
        assert open_schemas - schemas(options[1]) == 64


def schemas(url):
    with psycopg.connect(url) as connection:
        return connection.execute("SELECT count(*) FROM pg_namespace").fetchone()[0]
