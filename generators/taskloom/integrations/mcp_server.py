"""An episode's tools as an MCP server. It offers calls and nothing else: no grading, no reset."""

from collections.abc import Awaitable, Callable, Collection, Sequence
from typing import Any, Protocol, TypeVar

import anyio
from mcp import MCPError, types
from mcp.server.context import ServerRequestContext
from mcp.server.lowlevel import Server
from mcp.server.stdio import stdio_server

from taskloom import __version__
from taskloom.errors import TaskloomError
from taskloom.jsontypes import Json
from taskloom.runtime import Result, ToolSchema

Request = ServerRequestContext[Any, Any]


class Tools(Protocol):
    """What an MCP server offers: tool schemas, and a way to call them.

    `call` checks its arguments against the schema, which the MCP library does not.
    """

    @property
    def tools(self) -> Sequence[ToolSchema]: ...

    @property
    def read_only_tools(self) -> Collection[str]: ...

    def call(self, name: str, arguments: Json) -> Result: ...


T = TypeVar("T", bound=Tools)


def mcp_tools(source: Tools) -> list[types.Tool]:
    functions, read_only = [tool["function"] for tool in source.tools], source.read_only_tools
    return [
        types.Tool(
            name=function["name"],
            description=function["description"],
            input_schema=dict(function["parameters"]),
            annotations=types.ToolAnnotations(read_only_hint=function["name"] in read_only),
        )
        for function in functions
    ]


def mcp_result(result: Result) -> types.CallToolResult:
    return types.CallToolResult(content=[types.TextContent(type="text", text=result.text)], is_error=not result.ok)


async def _in_thread(tools: Tools, name: str, arguments: Json) -> Result:
    return await anyio.to_thread.run_sync(tools.call, name, arguments)


def mcp_server(
    name: str,
    find: Callable[[Request], T],
    call: Callable[[T, str, Json], Awaitable[Result]] = _in_thread,
    instructions: str = "",
) -> Server[Any]:
    """An MCP server. `find` gives the tools that a request may reach, and `call` runs one off the event loop."""

    async def list_tools(request: Request, _: types.PaginatedRequestParams | None) -> types.ListToolsResult:
        return types.ListToolsResult(tools=mcp_tools(find(request)))

    async def call_tool(request: Request, params: types.CallToolRequestParams) -> types.CallToolResult:
        try:
            result = await call(find(request), params.name, params.arguments or {})
        except TaskloomError as error:  # a fault of the set-up must not look like the agent's mistake
            raise MCPError(types.INTERNAL_ERROR, str(error)) from None
        return mcp_result(result)

    return Server(
        name, version=__version__, instructions=instructions or None, on_list_tools=list_tools, on_call_tool=call_tool
    )


def serve_stdio(name: str, tools: Tools, instructions: str = "") -> None:
    """Serve until the client closes the stream."""
    server = mcp_server(name, lambda _: tools, instructions=instructions)

    async def serve() -> None:
        async with stdio_server() as (incoming, outgoing):
            await server.run(incoming, outgoing, server.create_initialization_options())

    anyio.run(serve)
