"""What the containers of a Harbor task run: `serve` beside the agent, and `grade` in the verifier."""

import json
import threading
from collections.abc import AsyncIterator, Collection, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import TextIO

import typer

from taskloom.export.harbor import listener
from taskloom.export.task_folder import TaskFolder
from taskloom.integrations.recording import RecordedSession, grade_record
from taskloom.integrations.say_tool import TEXTS, ToolsOnly
from taskloom.jsontypes import Json
from taskloom.runtime import Result, ToolSchema
from taskloom.tasks import Task

app = typer.Typer(pretty_exceptions_enable=False)


class SidecarTools:
    """One task's tools. Calls may come from any thread, and run one at a time, in the order of the record."""

    def __init__(self, task: Task, record: TextIO) -> None:
        self._session = RecordedSession(task, record)
        self._offered = ToolsOnly(self._session, listener=listener(task, task.world.domain))
        self._lock = threading.Lock()

    @property
    def tools(self) -> Sequence[ToolSchema]:
        return self._offered.tools

    @property
    def read_only_tools(self) -> Collection[str]:
        return self._offered.read_only_tools

    def call(self, name: str, arguments: Json) -> Result:
        with self._lock:
            return Result(False, TEXTS("over")) if self._session.chat_over else self._offered.call(name, arguments)


@app.command()
def serve(task: Path, record: Path, host: str = "127.0.0.1", port: int = 8000) -> None:
    """Offer a task's tools over MCP at /mcp, and record the calls."""
    import uvicorn
    from mcp.server.streamable_http_manager import StreamableHTTPASGIApp, StreamableHTTPSessionManager
    from starlette.applications import Starlette
    from starlette.routing import Route

    from taskloom.integrations.mcp_server import mcp_server

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        async with sessions.run():
            yield

    with record.open("w", encoding="utf-8") as file:
        tools = SidecarTools(TaskFolder(task).only, file)
        server = mcp_server("taskloom", lambda _: tools)
        sessions = StreamableHTTPSessionManager(server, json_response=True, stateless=True)
        routes = [Route("/mcp", StreamableHTTPASGIApp(sessions))]
        uvicorn.run(Starlette(routes=routes, lifespan=lifespan), host=host, port=port, log_level="warning")


@app.command()
def grade(task: Path, record: Path, out: Path) -> None:
    """Write the reward for the recorded calls. A missing record is an error, not a 0: an idle agent's is empty."""
    with record.open(encoding="utf-8") as lines:
        verdict = grade_record(TaskFolder(task).only, lines)
    print(verdict)
    (out / "verdict.json").write_text(json.dumps(verdict.to_json(), indent=2), encoding="utf-8")
    (out / "reward.txt").write_text(str(verdict.score), encoding="utf-8")


if __name__ == "__main__":
    app()
