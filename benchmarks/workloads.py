"""The pieces of work that ratios.py times. Each runs in a process of its own, so none finds another's caches warm."""

import json
import re
import resource
import shutil
import sys
import time
from collections import Counter
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

PARAPHRASE = "Could you {{ verb }} {{ thing }} for {{ person }} by {{ day }}?"


@dataclass(frozen=True)
class Cost:
    count: int
    cpu: float  # seconds
    wall: float = 0.0
    peak: float = 0.0  # MB resident
    note: str = ""

    @property
    def each(self):
        return self.cpu / self.count * 1000


def generate(domain, out, count, **options):
    """A whole build: loading the spec, worlds, drawing, the certificate, writing and the audit. Imports apart."""
    from taskloom.building.build import generate

    wall, cpu = time.perf_counter(), time.process_time()
    snapshot = generate([domain], out=out, train=count, seed=1, **{"formats": []} | options)
    wall, cpu = time.perf_counter() - wall, time.process_time() - cpu
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)
    return Cost(len(snapshot), cpu, wall, peak)


def large_shop(folder):
    """The bundled shop, with 500 customers who have two orders each on average."""
    from taskloom.resources import FIXTURES

    tables = shutil.copytree(FIXTURES / "domains/shop", folder) / "tables.yaml"
    text = tables.read_text("utf-8")
    for table, rows in {"customers": "500", "orders": "[1, 3]"}.items():
        text, found = re.subn(rf"(?m)(^  {table}:\n(?:    .*\n)*?    rows: ).*", rf"\g<1>{rows}", text)
        if found != 1:
            raise SystemExit(f"cannot find how many rows the shop's {table} have")
    tables.write_text(text, "utf-8")
    return folder


def play(tasks):
    """For each task: start, list the tools, make the solution's calls, render their results, grade."""
    from taskloom.tasks import replay

    for task in tasks:
        with task.start() as episode:
            seen = [episode.tools, *(result.text for _, result in replay(episode, task.solution))]
            if not episode.grade().passed:
                raise SystemExit(f"the solution of {task.id} fails: {seen[1:]}")


def episodes(path):
    """Each task played once, with the tasks, the spec and the worlds read beforehand."""
    from taskloom.snapshot import load

    snapshot = load(path)
    tasks = list(snapshot.tasks())
    snapshot.domain("shop")
    start = time.process_time()
    worlds = list({task.world_id: task.world for task in tasks}.values())
    for world in worlds:
        _ = world.tables  # a stored world makes its rows on first use
    loaded = time.process_time()
    play(tasks)
    cpu = time.process_time() - loaded
    sizes = " and ".join(f"{len(worlds[0].tables[table]):,} {table}" for table in ("customers", "orders"))
    calls = sum(len(task.solution) for task in tasks) / len(tasks)
    reading = (loaded - start) / len(worlds) * 1000
    note = f"{calls:.1f} calls on average; {sizes}; reading a world ({reading:.0f} ms, once) is not counted"
    return Cost(len(tasks), cpu, note=note)


def cold_episodes(path, count):
    """The first tasks of a snapshot, each read and played once. Everything but imports is counted."""
    from taskloom.snapshot import load

    start = time.process_time()
    play(islice(load(path).tasks(), count))
    note = "opening the snapshot, checking hashes, and reading the records, the spec and the world are counted"
    return Cost(count, time.process_time() - start, note=note)


def files_alone(path, out):
    """Writes each task's input files and deliverables from content that is ready, with the same writers."""
    from taskloom.files import to_bytes
    from taskloom.snapshot import load
    from taskloom.tasks import replay

    files, count = [], 0
    for count, task in enumerate(load(path).tasks(), 1):
        with task.start() as episode:
            list(replay(episode, task.solution))
            space = episode.workspace
            made = {name: space.draft(name) for name in space.changed(task.setup.files) if space.exists(name)}
        for side, contents in {"in": task.setup.files, "out": made}.items():
            files += [(Path(out, str(count), side, name), content) for name, content in contents.items()]
    for file, content in {file.suffix: (file, content) for file, content in files}.values():
        to_bytes(file.name, content)  # imports its library
    start = time.process_time()
    for file, content in files:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(to_bytes(file.name, content))
    endings = Counter(file.suffix.lstrip(".") for file, _ in files)
    note = ", ".join(f"{number:,} {ending}" for ending, number in endings.most_common())
    return Cost(count, time.process_time() - start, note=note)


def template_loop(out, count):
    from jinja2.sandbox import ImmutableSandboxedEnvironment

    template = ImmutableSandboxedEnvironment().from_string(PARAPHRASE)
    verbs, days = ("send", "book", "print"), ("Monday", "Tuesday", "Friday", "noon")
    start = time.process_time()
    with open(out, "w", encoding="utf-8") as file:
        for n in range(count):
            arguments = {"thing": f"report {n}", "person": f"colleague {n % 997}", "day": days[n % 4]}
            prompt = template.render(verb=verbs[n % 3], **arguments)
            row = {"id": n, "prompt": prompt, "target": {"name": verbs[n % 3], "arguments": arguments}}
            file.write(json.dumps(row) + "\n")
    return Cost(count, time.process_time() - start)
