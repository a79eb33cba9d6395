"""The HTTP server's memory with many episodes open, and over many closed: python benchmarks/serving.py SNAPSHOT

Each episode is a service task whose solution is played over MCP and graded; those that are closed skip its reads.
Memory is read from Linux's /proc.
"""

import argparse
import json
import os
import re
import subprocess
import sys
from http.client import HTTPConnection
from itertools import cycle, islice
from pathlib import Path
from urllib.parse import urlsplit

import taskloom

HEADERS = {"Content-Type": "application/json", "Accept": "application/json, text/event-stream"}


class Trainer:
    def __init__(self, url):
        self.connection = HTTPConnection(urlsplit(url).netloc)
        self.requests = 0

    def send(self, method, path, body=None):
        self.requests += 1
        self.connection.request(method, path, json.dumps(body or {}).encode(), HEADERS)
        reply = json.loads(self.connection.getresponse().read())
        if "error" in reply:
            raise SystemExit(f"{method} {path}: {reply['error']}")
        return reply

    def solve(self, task, reads=True):
        """Leaves the episode open, and gives its path."""
        episode = self.send("POST", "/episodes", {"task": task.id})
        path = f"/episodes/{episode['id']}"
        for number, call in enumerate(task.solution):
            if not call.name:
                self.send("POST", f"{path}/say", call.arguments)
            elif reads or call.writes:
                params = {"name": call.name, "arguments": call.arguments}
                message = {"jsonrpc": "2.0", "id": number, "method": "tools/call", "params": params}
                self.send("POST", urlsplit(episode["mcp_url"]).path, message)
        if not self.send("POST", f"{path}/grade")["passed"]:
            raise SystemExit(f"the solution of {task.id} failed")
        return path


def megabytes(process):
    return int(re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())[1]) / 1000


def cpu_seconds(process):
    user, system = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("snapshot")
    parser.add_argument("--open", type=int, default=4096)
    parser.add_argument("--closed", type=int, default=10_000)
    options = parser.parse_args()
    tasks = list(taskloom.load(options.snapshot).tasks(kind="service"))
    print(f"{len(tasks):,} tasks in {len({task.world_id for task in tasks})} worlds")
    command = [sys.executable, "-m", "taskloom", "serve", options.snapshot, "--http", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            trainer = Trainer(server.stdout.readline().split()[-1])
            for number, task in enumerate(islice(cycle(tasks), options.closed), 1):
                trainer.send("DELETE", trainer.solve(task, reads=False))
                if number % max(options.closed // 10, 1) == 0:
                    print(f"{number:>7,} closed {megabytes(server):>7.1f} MB", flush=True)
            for task in islice(cycle(tasks), options.open):
                trainer.solve(task)
            print(f"{trainer.send('GET', '/status')['episodes']:>7,} open   {megabytes(server):>7.1f} MB")
            print(f"{cpu_seconds(server) / trainer.requests * 1000:.1f} ms of the server's CPU for each request")
        finally:
            server.terminate()


if __name__ == "__main__":
    main()
