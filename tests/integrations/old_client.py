"""Makes the calls on stdin with version 1.9 of the MCP client, against a URL or a command. Prints which failed."""

import asyncio
import json
import os
import sys

from mcp import ClientSession, StdioServerParameters
from mcp.client.stdio import stdio_client
from mcp.client.streamable_http import streamablehttp_client


async def main(target, *arguments):
    if target.startswith("http://"):
        transport = streamablehttp_client(target)
    else:
        transport = stdio_client(StdioServerParameters(command=target, args=list(arguments), env=dict(os.environ)))
    async with transport as (incoming, outgoing, *_), ClientSession(incoming, outgoing) as session:
        await session.initialize()
        tools = [tool.name for tool in (await session.list_tools()).tools]
        errors = [(await session.call_tool(name, values)).isError for name, values in json.load(sys.stdin)]
    print(json.dumps({"tools": tools, "errors": errors}))


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
