#!/usr/bin/env python3
"""call-tool lists the tools. call-tool NAME 'JSON' calls one. With - for the JSON, it reads standard input."""

import json
import sys
from urllib.request import ProxyHandler, Request, build_opener

URL = "http://tools:8000/mcp"
HEADERS = {"Content-Type": "application/json", "Accept": "application/json, text/event-stream"}


def ask(method, **params):
    body = json.dumps({"jsonrpc": "2.0", "id": 1, "method": method, "params": params}).encode()
    with build_opener(ProxyHandler({})).open(Request(URL, body, HEADERS)) as response:
        reply = json.load(response)
    if "error" in reply:
        sys.exit(reply["error"]["message"])
    return reply["result"]


def main(name=None, text="{}", *more):
    if more or name in ("-h", "--help"):
        sys.exit(__doc__)
    if name is None:
        for tool in ask("tools/list")["tools"]:
            print(json.dumps(tool, ensure_ascii=False))
        return
    try:
        arguments = json.loads(sys.stdin.read() if text == "-" else text)
    except ValueError as error:
        sys.exit(f"The arguments are not JSON: {error}")
    if not isinstance(arguments, dict):
        sys.exit("The arguments must be a JSON object.")
    for part in ask("tools/call", name=name, arguments=arguments)["content"]:
        print(part["text"])


if __name__ == "__main__":
    main(*sys.argv[1:])
