"""Conversations from the shell and over MCP, where the agent talks by the tool `say`."""

import asyncio
import json
import os
import shutil
import sys
from dataclasses import replace

import pytest
from mcp import Client, StdioServerParameters
from tests.integrations.test_mcp import create, play, trainer, verdict
from tests.snapshot.making import forge_task

from taskloom import TaskloomError
from taskloom.integrations.say_tool import ToolsOnly
from taskloom.tasks import replay

OVER = "The chat is over. There is nothing more to do."


def as_calls(task):
    return [(call.name or "say", dict(call.arguments)) for call in task.solution]


def results_in_python(task):
    with task.start() as episode:
        return [result.text or OVER for _, result in replay(episode, task.solution)]


def held_back(task):
    """Lines that only a reply may bring."""
    script = task.setup.customer
    lines = [text for topic in script.topics[1:] for text in (topic.opening, topic.request)]
    return [json.dumps(line)[1:-1] for line in (*lines, *(fact.text for fact in script.identity))]


@pytest.mark.parametrize("store", ["sqlite", "postgres"])
def test_the_customer_remembers_from_one_command_to_the_next(store, talks, long_talk, command, request, tmp_path):
    url = request.getfixturevalue("postgres_url") if store == "postgres" else store
    code, printed = command("episode", "start", talks.path, long_talk.id, "--dir", tmp_path, "--store", url, "--json")
    assert code == 0 and "`say`" in json.loads(printed)["system_prompt"]
    shown = printed.encode() + b"".join(path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())
    assert not [line for line in held_back(long_talk) if line.encode() in shown]
    assert json.loads(command("episode", "grade", "--dir", tmp_path, "--json")[1])["score"] == 0
    for at, (call, expected) in enumerate(zip(as_calls(long_talk), results_in_python(long_talk), strict=True)):
        if call[0] == "say" and at % 2:
            reply = json.loads(command("episode", "say", "--dir", tmp_path, call[1]["text"], "--json")[1])["reply"]
            assert (reply or OVER) == expected
        else:
            assert command("episode", "call", "--dir", tmp_path, call[0], json.dumps(call[1]))[1].strip() == expected
    assert command("episode", "grade", "--dir", tmp_path)[0] == 0
    command("episode", "close", "--dir", tmp_path)


def test_a_script_that_has_changed_since_the_start_is_refused(talks, command, tmp_path):
    source, task = shutil.copytree(talks.path, tmp_path / "snapshot"), next(talks.tasks("train"))
    command("episode", "start", source, task.id, "--dir", tmp_path / "attempt")
    forge_task(source, "train", lambda row: row["setup"]["customer"]["lines"].update(goodbye="Ta."), "conversation")
    code, printed = command("episode", "say", "--dir", tmp_path / "attempt", "Hello.")
    assert code == 2 and "has changed" in printed


def test_the_client_holds_a_conversation_on_stdio(talks, long_talk, command, tmp_path):
    command("episode", "start", talks.path, long_talk.id, "--dir", tmp_path)
    line = ["-m", "taskloom", "serve", "--dir", str(tmp_path)]
    server = StdioServerParameters(command=sys.executable, args=line, env=dict(os.environ))

    async def attempt():
        async with Client(server) as client:
            assert "`say`" in client.instructions
            assert (await client.list_tools()).tools[-1].name == "say"
            return [(await client.call_tool(*call)).content[0].text for call in as_calls(long_talk)]

    assert asyncio.run(attempt()) == results_in_python(long_talk)
    assert command("episode", "grade", "--dir", tmp_path)[0] == 0


def test_on_http_the_tool_and_the_route_reach_the_same_customer(talks, long_talk, http_server):
    with http_server(talks.path) as url, trainer(url, None) as api:
        by_tool, by_route = create(api, long_talk), create(api, long_talk)
        assert by_tool["system_prompt"].startswith(long_talk.system_prompt.rstrip())
        assert "`say`" in by_tool["system_prompt"] and verdict(api, by_tool)["score"] == 0
        assert not [line for line in held_back(long_talk) if line in json.dumps(by_tool)]
        results = asyncio.run(play(by_tool["mcp_url"], as_calls(long_talk)))
        assert [result.content[0].text for result in results] == results_in_python(long_talk)
        for name, arguments in as_calls(long_talk):
            if name == "say":
                api.post(f"/episodes/{by_route['id']}/say", json=arguments).raise_for_status()
            else:
                asyncio.run(play(by_route["mcp_url"], [(name, arguments)]))
        assert [verdict(api, episode)["score"] for episode in (by_tool, by_route)] == [1, 1]


@pytest.mark.parametrize("arguments", [{}, {"text": ["a"]}, {"message": "Hello."}, "{", {"text": "a" * 300_000}])
def test_a_bad_call_of_say_is_refused_and_not_heard(arguments, long_talk):
    with long_talk.start() as episode:
        result = ToolsOnly(episode).call("say", arguments)
        assert not result.ok and result.text.startswith("Error:") and not episode.store.log()


def test_other_kinds_keep_their_tools_and_prompt(renewal):
    with renewal.start() as episode:
        offered = ToolsOnly(episode)
        assert (offered.tools, offered.system_prompt("Serve.")) == (episode.tools, "Serve.")
        assert not offered.call("say", {"text": "Hello."}).ok


def test_a_domains_own_say_is_not_hidden(long_talk):
    with long_talk.start() as episode:
        episode.toolbox = {"say": replace(episode.toolbox["hand_over"], name="say")}
        with pytest.raises(TaskloomError, match="rename that tool"):
            ToolsOnly(episode)
