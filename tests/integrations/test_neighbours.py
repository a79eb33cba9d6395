"""One agent on a server: it holds up no other episode, and its terminal does not find the server's secrets."""

import asyncio
import json
import os
import secrets
import subprocess
import sys
import threading
from contextlib import nullcontext
from types import SimpleNamespace

import httpx2
import pytest

from taskloom import limits
from taskloom.integrations.http_episodes import OpenEpisodes
from taskloom.integrations.http_server import HttpService
from taskloom.runtime import Result, Setup

CALL = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": "work", "arguments": {}}}
linux = pytest.mark.skipif(sys.platform != "linux", reason="needs /proc")

# Hides its secrets as the server does, then prints what a command finds of them in this process.
SERVER = """
import ctypes, subprocess, sys
from taskloom.integrations.concealment import hide_secrets
hide_secrets(sys.argv[1].removeprefix("--token="), sys.argv[2])
getenv = ctypes.CDLL(None).getenv
getenv.restype = ctypes.c_char_p
assert getenv(b"PGPASSWORD") == b"hunter2"
look = "cat /proc/$PPID/cmdline /proc/$PPID/environ; true < /proc/$PPID/mem && echo memory-$((1 + 1))"
subprocess.run(["/bin/sh", "-c", look], env={})
"""


def test_other_episodes_and_the_trainer_go_on_while_one_agent_floods_the_server(served):
    released = threading.Event()
    episodes = OpenEpisodes(10, 3600)
    slow = episodes.open(
        nullcontext(SimpleNamespace(setup=Setup(()), tools=[], call=lambda *_: Result(released.wait(60), "slow")))
    )
    quick = episodes.open(
        nullcontext(SimpleNamespace(setup=Setup(()), tools=[], call=lambda *_: Result(True, "quick")))
    )
    app = HttpService(served, episodes).app()

    async def scene():
        options = {"base_url": "http://127.0.0.1", "headers": {"Accept": "application/json, text/event-stream"}}
        async with (
            app.router.lifespan_context(app),
            httpx2.AsyncClient(transport=httpx2.ASGITransport(app), **options) as http,
        ):
            posts = (http.post(f"/agents/{slow.key}/mcp", json=CALL) for _ in range(limits.OPEN_REQUESTS + 1))
            flood = [asyncio.ensure_future(post) for post in posts]
            try:
                (refused,), waiting = await asyncio.wait(flood, return_when=asyncio.FIRST_COMPLETED)
                assert refused.result().status_code == 429
                assert "quick" in (await http.post(f"/agents/{quick.key}/mcp", json=CALL)).text
                assert (await http.get("/status")).json()["episodes"] == 2
                assert not any(post.done() for post in waiting)
            finally:
                released.set()
            assert all("slow" in reply.text for reply in await asyncio.gather(*waiting))

    asyncio.run(scene())


@linux
def test_a_command_finds_no_secret_in_its_servers_process():
    token, store = secrets.token_hex(8), "postgresql://me:swordfish@localhost/db"
    environment = os.environ | {"TASKLOOM_TOKEN": token, "PGPASSWORD": "hunter2"}
    command = [sys.executable, "-c", SERVER.replace("hunter2", 'hunter" b"2'), f"--token={token}", store]
    seen = subprocess.run(command, env=environment, capture_output=True, text=True, check=True).stdout
    assert "--token=****" in seen
    assert not [secret for secret in (token, "swordfish", "hunter2", "memory-2") if secret in seen]


@linux
def test_a_server_with_a_terminal_takes_its_token_and_does_not_show_it(served):
    token = secrets.token_hex(8)
    command = [sys.executable, "-m", "taskloom", "serve", served.path, "--http", "0", "--json", "--allow-terminal"]
    with subprocess.Popen([*command, "--token", token], stdout=subprocess.PIPE, text=True) as server:
        try:
            url = json.loads("".join(server.stdout.readline() for _ in range(3)))["url"]
            with open(f"/proc/{server.pid}/cmdline") as arguments:
                assert token not in arguments.read()
            with httpx2.Client(base_url=url, trust_env=False, timeout=60) as api:
                assert api.get("/status").status_code == 401
                assert api.get("/status", headers={"Authorization": f"Bearer {token}"}).status_code == 200
        finally:
            server.terminate()

    launcher = ["/bin/sh", "-c", '"$@"; exit $?', "sh"]  # stays, with the token in its environment
    environment = os.environ | {"TASKLOOM_TOKEN": token}
    done = subprocess.run([*launcher, *command], env=environment, capture_output=True, text=True, timeout=60)
    assert done.returncode == 2 and "could read the token" in done.stderr
