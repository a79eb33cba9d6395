"""Runs many strict builds with seeded, mixed options, and fails if one of them stops.

The first builds hold all domains, one for each kind. The rest hold one domain each, and take the domains and the
dispatch configs in turn. The same --tasks and --seed give the same builds.
"""

import argparse
import json
import re
import shlex
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

from taskloom import compose
from taskloom.export import FORMATS
from taskloom.rng import Rng, digest
from taskloom.spec import bundled_domains, load_domain

# Each kind's share of the tasks, by what one costs; and the most tasks in a build of one domain.
SHARES = {"dispatch": 0.76, "service": 0.155, "conversation": 0.08, "workflow": 0.005}
LARGEST = {"dispatch": 1_500, "service": 800, "conversation": 400, "workflow": 20}
ALL_DOMAINS_SHARE = 0.3
DRAWN_CONFIGS = [config for config in compose.CONFIGS if config != "freeform"]
# Asking one domain for more tasks than it has prompts is bad input, and not an abort. It is counted apart.
RAN_OUT = re.compile(r"could be made:\n(  \S+: ran out after [1-9][0-9,]* \w+ tasks: its prompts repeat\n)+Ask for")

loaded = cache(load_domain)


def builds(tasks: int, seed: int) -> Iterator[list[str]]:
    """The arguments of each build, for about this many tasks in all."""
    domains = [loaded(name) for name in bundled_domains()]
    for kind, share in SHARES.items():
        rng = Rng("soak", seed, kind)
        wanted = max(round(tasks * share), 4)
        configs = DRAWN_CONFIGS if kind == "dispatch" else [""]
        yield arguments(rng, [], kind, configs, together := max(round(wanted * ALL_DOMAINS_SHARE), 2))
        wanted -= together
        offers = {d.name: [config for config in configs if not compose.lacks(d, kind, config)] for d in domains}
        able = rng.shuffled([name for name, offered in offers.items() if offered])
        size = min(LARGEST[kind], max(-(-wanted // len(able)), LARGEST[kind] // 8))
        for turn in range(-(-wanted // size)):
            name = able[turn % len(able)]
            yield arguments(rng, [name], kind, offers[name], size)


def arguments(rng: Rng, domains: list[str], kind: str, configs: list[str], tasks: int) -> list[str]:
    each = max(tasks // len(configs), 2)
    evals = max(each // 5, 1)
    words = [*domains, "--kind", kind, "--train", str(each - evals), "--eval", str(evals)]
    words += ["--seed", str(rng.between(0, 10**6))]
    formats = [name for name, format in FORMATS.items() if any(format.takes(kind, c, "eval") for c in configs)]
    options = {
        "--difficulty": (0.3, ["easy", "medium", "hard", "easy,hard", "medium=1,hard=3"]),
        "--hold-out": (0.25, ["shapes"]),
        "--max-context": (0.4 * (kind == "workflow"), ["16000", "40000", "200000"]),
        "--max-cells": (0.4 * (kind == "workflow"), ["60", "150", "800"]),
        "--eval-key": (0.25, ["soak.key"]),
        "--invent": (0 if domains else 0.7, ["12", "40"]),
        "--workers": (0.3 if domains else 1, ["2"]),
    }
    for flag, (chance, values) in options.items():
        words += [flag, rng.choice(values)] if rng.chance(chance) else []
    if "--difficulty" not in words and kind != "dispatch" and rng.chance(0.3):
        words += ["--level", rng.choice(["0-4", "2-6", "3-8"])]
    if not domains and rng.chance(0.5):
        held = [name for name in bundled_domains() if not any(compose.lacks(loaded(name), kind, c) for c in configs)]
        words += [word for name in rng.sample(held, len(held) // 2) for word in ("--hold-out", f"domain:{name}")]
    return [*words, "--format", ",".join(rng.sample(formats, 2)) if rng.chance(0.4) else "none", "--strict"]


def run(words: list[str], key: str) -> tuple[str, dict | None]:
    """One build in a folder of its own: what to print, and its summary unless it stopped."""
    command = shlex.join(["taskloom", "generate", *words, "--out", "soak"])
    if "--eval-key" in words:
        command = f"echo {key} > soak.key && {command}"
    with tempfile.TemporaryDirectory(prefix="taskloom-soak-") as folder:
        (Path(folder) / "soak.key").write_text(key)
        program = [sys.executable, "-m", "taskloom", "generate", *words, "--out", "soak", "--json"]
        done = subprocess.run(program, cwd=folder, capture_output=True, text=True)
    if RAN_OUT.search(done.stderr):
        return f"{command}\n  refused: the domain has fewer different prompts than that", {"counts": []}
    if done.returncode:
        return f"ABORTED with exit code {done.returncode}. To repeat it: {command}\n{done.stderr.strip()}", None
    summary = json.loads(done.stdout)
    return f"{command}\n  {summary['tasks']:,} tasks in {summary['seconds']:.1f} s", summary


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tasks", type=int, default=100_000, help="about how many tasks to make in all")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=2, help="builds that run at once")
    options = parser.parse_args()
    if options.tasks < 1 or options.jobs < 1:
        parser.error("--tasks and --jobs must be at least 1")
    started, key = time.monotonic(), digest("soak key", options.seed)[:32]
    made: Counter[str] = Counter()
    aborts, refused = [], 0
    planned = list(builds(options.tasks, options.seed))
    with ThreadPoolExecutor(options.jobs) as executor:
        for text, summary in executor.map(lambda words: run(words, key), planned):
            print(text, flush=True)
            if summary is None:
                aborts.append(text.splitlines()[0])
                continue
            refused += not summary["counts"]
            for count in summary["counts"]:
                made[count["kind"]] += count["tasks"]
    kinds = ", ".join(f"{count:,} {kind}" for kind, count in made.items())
    seconds = time.monotonic() - started
    print(f"\n{made.total():,} tasks ({kinds}) in {len(planned)} builds and {seconds:.0f} s")
    print(f"{refused} asked for more prompts than a domain has; {len(aborts)} aborted")
    print(*aborts, sep="\n")
    return 1 if aborts else 0


if __name__ == "__main__":
    sys.exit(main())
