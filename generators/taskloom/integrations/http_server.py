"""Many episodes from one process: a JSON API for the trainer, and an MCP URL for each agent."""

import ipaddress
import json
import secrets
import signal
import socket
import tempfile
import threading
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, nullcontext, suppress
from urllib.parse import urlsplit

import anyio
import uvicorn
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route
from starlette.types import Receive, Scope, Send

from taskloom import limits
from taskloom.errors import TaskloomError
from taskloom.integrations.http_episodes import HostedEpisode, NoSuchEpisode, OpenEpisodes, ServerFull
from taskloom.integrations.mcp_server import mcp_server
from taskloom.integrations.task_source import TaskSource
from taskloom.jsontypes import Json
from taskloom.runtime import Result
from taskloom.runtime.session import EpisodeOver
from taskloom.spec.types import TEXT, decode
from taskloom.tasks import Episode, Task

_BODY_BYTES = 2_000_000
_THREADS = 256  # for agents, and as many for the trainer: many more than the workers that a call may wait for
_Handler = Callable[[Request, dict[str, Json]], Json]


def is_loopback(host: str | None) -> bool:
    try:
        return host == "localhost" or ipaddress.ip_address(host or "").is_loopback
    except ValueError:
        return False


class HttpService:
    """The routes of the HTTP server."""

    def __init__(
        self,
        source: TaskSource,
        episodes: OpenEpisodes,
        *,
        store: str | None = None,
        token: str | None = None,
        allow_terminal: bool = False,
    ) -> None:
        self._source = source
        self._episodes = episodes
        self._store = store
        self._token = token
        self._allow_terminal = allow_terminal
        self._loading = threading.Lock()  # so that episodes which start together share one copy of their world
        # Stateless: the URL names the episode, so an open one costs no connection, task or session.
        server = mcp_server("taskloom", lambda context: getattr(context.request, "scope", {})["episode"], self._call)
        self._mcp = StreamableHTTPSessionManager(server, json_response=True, stateless=True)

    def app(self) -> Starlette:
        routes = [
            Route("/status", self._for_trainer(self._status), methods=["GET"]),
            Route("/tasks", self._for_trainer(self._tasks), methods=["GET"]),
            Route("/episodes", self._for_trainer(self._create, 201), methods=["POST"]),
            Route("/episodes/{id}", self._for_trainer(self._close), methods=["DELETE"]),
            Route("/episodes/{id}/say", self._for_trainer(self._say), methods=["POST"]),
            Route("/episodes/{id}/grade", self._for_trainer(self._grade), methods=["POST"]),
            Route("/agents/{key}/mcp", self, name="agent"),
        ]
        handlers = {HTTPException: _error_response, TaskloomError: _error_response}
        return Starlette(routes=routes, exception_handlers=handlers, lifespan=self._lifespan)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """An agent's MCP endpoint. The key in its URL is all that it needs, and all that it has."""
        self._check_origin(Request(scope))
        hosted = scope["episode"] = self._episodes.for_agent(scope["path_params"]["key"])
        if hosted.open_requests >= limits.OPEN_REQUESTS:
            raise HTTPException(429, f"an agent may have {limits.OPEN_REQUESTS} requests open", {"Retry-After": "1"})
        hosted.open_requests += 1
        try:
            await self._mcp.handle_request(scope, receive, send)
        finally:
            hosted.open_requests -= 1

    async def _call(self, hosted: HostedEpisode, name: str, arguments: Json) -> Result:
        async with hosted.queue:
            return await anyio.to_thread.run_sync(hosted.call, name, arguments, limiter=self._agent_threads)

    @asynccontextmanager
    async def _lifespan(self, _: Starlette) -> AsyncIterator[None]:
        self._agent_threads = anyio.CapacityLimiter(_THREADS)
        anyio.to_thread.current_default_thread_limiter().total_tokens = _THREADS
        try:
            async with self._mcp.run(), anyio.create_task_group() as group:
                group.start_soon(self._expire)
                yield
                group.cancel_scope.cancel()
        finally:
            self._episodes.close_all()

    async def _expire(self) -> None:
        while True:
            await anyio.sleep(min(self._episodes.idle_seconds / 4, 30))
            await anyio.to_thread.run_sync(self._episodes.expire)

    def _for_trainer(self, handler: _Handler, status: int = 200) -> Callable[[Request], Awaitable[Response]]:
        """An endpoint that checks the trainer's token, then runs the handler in a thread."""

        async def endpoint(request: Request) -> Response:
            self._check_origin(request)
            given = request.headers.get("authorization", "").encode("latin-1")
            if self._token and not secrets.compare_digest(given, f"Bearer {self._token}".encode()):
                raise HTTPException(401, "send the server's token as a bearer token", {"WWW-Authenticate": "Bearer"})
            return JSONResponse(await anyio.to_thread.run_sync(handler, request, await _body(request)), status)

        return endpoint

    def _check_origin(self, request: Request) -> None:
        """Refuse a request that may come from a web page.

        A web page can make a browser call loopback, also under a name of the page's own.
        """
        origin = request.headers.get("origin")
        if origin is not None and not is_loopback(_hostname(origin)):
            raise HTTPException(403, "requests from web pages are refused")
        if not self._token and not is_loopback(_hostname("//" + request.headers.get("host", ""))):
            raise HTTPException(403, "without a token the server answers to loopback names only")

    def _status(self, request: Request, body: dict[str, Json]) -> Json:
        return {"episodes": len(self._episodes), "max_episodes": self._episodes.limit}

    def _tasks(self, request: Request, body: dict[str, Json]) -> Json:
        filters = dict(request.query_params)
        if filters.keys() - {"split", "kind", "domain"}:
            raise HTTPException(400, "tasks are filtered by split, kind and domain")
        try:
            return {"tasks": [task.id for task in self._source.tasks(**filters)]}
        except TaskloomError as error:
            raise HTTPException(400, str(error)) from None

    def _create(self, request: Request, body: dict[str, Json]) -> Json:
        with self._loading:
            try:
                task = self._source.task(_text(body, "task"))
            except TaskloomError as error:
                raise HTTPException(404, str(error)) from None
            task.world  # noqa: B018
        hosted = self._episodes.open(self._started(task))
        return {
            "id": hosted.id,
            "mcp_url": str(request.url_for("agent", key=hosted.key)),
            "task": task.id,
            "system_prompt": hosted.offered.system_prompt(task.system_prompt),
            "prompt": task.prompt,
        }

    @contextmanager
    def _started(self, task: Task) -> Iterator[Episode]:
        """A new episode of the task. Files stay in memory, unless there is a terminal to work on them."""
        terminal = self._allow_terminal
        with (
            tempfile.TemporaryDirectory(prefix="taskloom-") if terminal else nullcontext() as folder,
            task.start(self._store, workspace=folder, allow_terminal=terminal) as episode,
        ):
            yield episode

    def _say(self, request: Request, body: dict[str, Json]) -> Json:
        with self._episodes.for_trainer(request.path_params["id"]).held() as episode:
            return {"reply": episode.say(_text(body, "text"))}

    def _grade(self, request: Request, body: dict[str, Json]) -> Json:
        final = body.get("final", False)
        if not isinstance(final, bool) or "final" in request.query_params:
            raise HTTPException(400, 'for a final grading the body must be {"final": true}')
        hosted = self._episodes.for_trainer(request.path_params["id"])
        with hosted.held() as episode:
            verdict = episode.grade(final=final)
        if final:
            with suppress(NoSuchEpisode):  # another request has closed it
                self._episodes.close(hosted)
        return verdict.to_json()

    def _close(self, request: Request, body: dict[str, Json]) -> Json:
        self._episodes.close(self._episodes.for_trainer(request.path_params["id"]))
        return {"closed": True}


def _hostname(url: str) -> str | None:
    try:
        return urlsplit(url).hostname
    except ValueError:
        return None


async def _body(request: Request) -> dict[str, Json]:
    data = bytearray()
    async for chunk in request.stream():
        data += chunk
        if len(data) > _BODY_BYTES:
            raise HTTPException(413, f"the body is longer than {_BODY_BYTES:,} bytes")
    with suppress(ValueError, RecursionError):
        if isinstance(body := json.loads(data or b"{}"), dict):
            return body
    raise HTTPException(400, "the body must be a JSON object")


def _text(body: dict[str, Json], name: str) -> str:
    """The text in a body that has this one field."""
    with suppress(ValueError):
        if body.keys() == {name}:
            return str(decode(TEXT, body[name]))
    raise HTTPException(400, f'the body must be {{"{name}": TEXT}}')


def _error_response(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return JSONResponse({"error": error.detail}, error.status_code, error.headers)
    if isinstance(error, ServerFull):
        return JSONResponse({"error": str(error)}, 503, {"Retry-After": "5"})
    return JSONResponse({"error": str(error)}, 404 if isinstance(error, NoSuchEpisode | EpisodeOver) else 500)


def listen(host: str, port: int, token: str | None) -> socket.socket:
    """A listening socket. Any address but loopback needs a token."""
    if not token and not is_loopback(host):
        raise TaskloomError(f"other machines can reach {host}, so the server needs a token: set TASKLOOM_TOKEN")
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        raise TaskloomError(f"cannot listen on {host} port {port}: {error.strerror}") from None
    # Connections inherit this. Without it each reply waits 40 ms between its head and its body.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def serve_http(service: HttpService, listener: socket.socket) -> None:
    """Serve until interrupted or terminated, then close every episode."""
    # No access log: the paths hold the episodes' secrets.
    config = uvicorn.Config(service.app(), log_level="warning", access_log=False, timeout_keep_alive=120)
    # uvicorn raises the signal again once it has shut down; both sorts mean a normal end here.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])
