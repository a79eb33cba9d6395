import asyncio
import json
import pkgutil
import socket
import threading
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import pytest
import uvicorn
import yaml
from tests.harnesses.conftest import needs, script

from taskloom.compose.solution_turns import solution_turns

pytestmark = needs("openenv")
EXAMPLE = Path(__file__).parents[2] / "examples/openenv_server"


@pytest.fixture(scope="module")
def url(every_kind):
    manifest = yaml.safe_load((EXAMPLE / "openenv.yaml").read_text())
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TASKLOOM_SNAPSHOT", str(every_kind.path))
        patch.syspath_prepend(EXAMPLE)
        server = uvicorn.Server(uvicorn.Config(pkgutil.resolve_name(manifest["app"]), log_level="warning"))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        server.should_exit = True
        thread.join()


def client(url):
    from openenv import GenericEnvClient

    return GenericEnvClient(base_url=url)


def action(turn):
    return {"text": turn.text, "calls": [{"name": call.name, "arguments": call.parsed} for call in turn.calls]}


@pytest.mark.parametrize("score", [1, 0])
def test_in_sessions_side_by_side_the_solution_earns_1_and_idling_0(score, url, every_kind):
    async def play(index, task):
        async with client(url) as env:
            first = (await env.reset(split="eval", index=index)).observation
            assert [message["content"] for message in first["messages"]] == [task.system_prompt, task.prompt]
            assert first["tools"] == task.start().tools
            roles = set()
            for steps, turn in enumerate(script(task, score), 1):
                result = await env.step(action(turn))
                roles |= {message["role"] for message in result.observation["messages"]}
                if result.done:
                    assert (await env.state())["step_count"] == steps
                    assert roles == {"tool", "user"} or not (score and task.kind == "conversation")
                    return result.reward
                assert result.reward == 0

    async def play_all():
        return await asyncio.gather(*(play(index, task) for index, task in enumerate(every_kind.tasks("eval"))))

    assert asyncio.run(play_all()) == [score] * every_kind.count("eval")


def test_a_stopped_attempt_is_graded_once_and_bad_input_leaves_the_session_usable(url, every_kind):
    task = next(every_kind.tasks("eval", "workflow"))
    with client(url).sync() as env:
        with pytest.raises(RuntimeError, match="reset first"):
            env.step({"text": "Hello."})
        for wrong, error in [({"task": "x"}, "no task"), ({"index": -1}, "none at index"), ({"id": "x"}, "not id")]:
            with pytest.raises(RuntimeError, match=error):
                env.reset(**wrong)
        env.reset(task=task.id)
        name = task.solution[0].name
        (answer,) = env.step({"calls": [{"name": name, "arguments": "{", "id": "a1"}]}).observation["messages"]
        assert answer["tool_call_id"] == "a1" and answer["content"].startswith("Error:")
        assert not any(env.step(action(turn)).done for turn in solution_turns(task)[:-1])
        result = env.step({"stop": True})
        assert (result.done, result.reward) == (True, 1)
        with pytest.raises(RuntimeError, match="is over"):
            env.step({"stop": True})


def test_the_task_api_lists_ids_only(url, every_kind):
    def post(route, **body):
        request = Request(f"{url}/taskloom/{route}", json.dumps(body).encode(), {"Content-Type": "application/json"})
        with urlopen(request, timeout=60) as response:
            return json.load(response)

    listed = [{"id": task.id, "index": index} for index, task in enumerate(every_kind.tasks("train"))]
    assert post("tasks", split="train")["tasks"] == listed
    assert post("task_range", split="train", start=-2)["tasks"] == listed[-2:]
    assert post("num_tasks", split="train")["num_tasks"] == len(listed)
    with pytest.raises(HTTPError, match="400"):
        post("task", split="test", index=0)
