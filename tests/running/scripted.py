"""An OpenAI-compatible endpoint on loopback, and a scripted model to put behind it."""

import json
import threading
import time
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

from taskloom.compose.solution_turns import solution_turns
from taskloom.tasks.conversation import Turn


class Reply(NamedTuple):
    status: int = 200
    body: object = None  # bytes are sent as they are
    headers: tuple = ()
    delay: float = 0
    type: str = "application/json"


def completion(turn):
    message = {"role": "assistant", "content": turn.text or None}
    if turn.calls:
        message["tool_calls"] = [
            {"id": f"c{time.monotonic_ns()}{at}", "type": "function", "function": {"name": name, "arguments": text}}
            for at, (name, text, _) in enumerate(turn.calls)
        ]
    choice = {"index": 0, "message": message, "finish_reason": "tool_calls" if turn.calls else "stop"}
    usage = {"prompt_tokens": 10, "completion_tokens": 2, "total_tokens": 12}
    return {"id": "c", "object": "chat.completion", "created": 0, "model": "m", "choices": [choice], "usage": usage}


def streamed(turn):
    """The completion as server-sent events."""
    whole = completion(turn) | {"object": "chat.completion.chunk"}
    (choice,) = whole["choices"]
    choice["delta"] = choice.pop("message")
    for at, call in enumerate(choice["delta"].get("tool_calls", ())):
        call["index"] = at
    return Reply(body=f"data: {json.dumps(whole)}\n\ndata: [DONE]\n\n".encode(), type="text/event-stream")


def prompt_of(request):
    return next(message["content"] for message in request["messages"] if message["role"] == "user")


def steps_in(request):
    return sum(message["role"] == "assistant" for message in request["messages"])


def solver(tasks):
    """Gives the solution's turn, from the prompt and the number of turns so far. Twins cannot be told apart so."""
    turns = {task.prompt: solution_turns(task) for task in tasks}

    def turn(prompt, step):
        return turns[prompt][step] if step < len(turns[prompt]) else Turn("Anything else?")

    return turn


@contextmanager
def endpoint(respond):
    """`respond(request)` gives a Turn or a Reply. The server has `url`, and the `requests` that it has had."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            request |= {"at": time.monotonic(), "authorization": self.headers["Authorization"]}
            with lock:
                server.requests.append(request)
                reply = respond(request)
            if isinstance(reply, Turn):
                reply = streamed(reply) if request.get("stream") else Reply(body=completion(reply))
            body = reply.body if isinstance(reply.body, bytes) else json.dumps(reply.body).encode()
            closing.wait(reply.delay)
            with suppress(OSError):  # the client gave up, or was killed
                self.send_response(reply.status)
                for header in (("Content-Type", reply.type), ("Content-Length", len(body)), *reply.headers):
                    self.send_header(*header)
                self.end_headers()
                self.wfile.write(body)

        def log_message(self, *_):
            pass

    lock, closing = threading.Lock(), threading.Event()
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.url, server.requests = f"http://127.0.0.1:{server.server_port}/v1", []
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            closing.set()
            server.shutdown()
