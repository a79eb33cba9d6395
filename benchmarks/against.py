"""Compares the CPU cost of a task with that in another checkout of taskloom: python against.py OTHER_CHECKOUT

Each side runs the same builds, turn about, each in a new process of this Python. A build counts loading the specs,
worlds, composing, the certificate, writing and the audit, and any worker processes; not the imports of taskloom itself.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path

SERVICE = "bank basketball cinema pharmacy railway restaurant school shop travel weather"
BUILDS = {  # domains, tasks
    "service": (SERVICE, 5000),
    "workflow": ("markets railway research restaurant shop video", 300),
}
BUILD = """
import os, sys, taskloom
generate = taskloom.generate
before = sum(os.times()[:4])
generate(sys.argv[4:], out=sys.argv[1], kinds=[sys.argv[2]], train=int(sys.argv[3]), seed=1, formats=[])
print(sum(os.times()[:4]) - before)
"""


def cpu_seconds(checkout, kind, count):
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-c", BUILD, f"{folder}/out", kind, str(count), *BUILDS[kind][0].split()]
        env = os.environ | {"PYTHONPATH": str(checkout / "generators")}
        return float(subprocess.run(command, env=env, check=True, stdout=subprocess.PIPE, text=True).stdout)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", type=Path, help="a checkout of an earlier version")
    parser.add_argument("--only", choices=BUILDS)
    parser.add_argument("--scale", type=float, default=1.0, help="multiplies the number of tasks")
    parser.add_argument("--rounds", type=int, default=3, help="the quickest of so many runs counts")
    options = parser.parse_args()
    if not (options.other / "generators/taskloom").is_dir():
        parser.error(f"{options.other} is not a checkout of taskloom")
    checkouts = Path(__file__).resolve().parents[1], options.other.resolve()
    print("| Kind | Tasks | This checkout | The other | Ratio |\n|---|---|---|---|---|")
    for kind in [options.only] if options.only else BUILDS:
        count = max(1, round(BUILDS[kind][1] * options.scale))
        rounds = [[cpu_seconds(checkout, kind, count) for checkout in checkouts] for _ in range(options.rounds)]
        this, other = (min(times) / count * 1000 for times in zip(*rounds, strict=True))
        print(f"| {kind} | {count:,} | {this:.1f} ms | {other:.1f} ms | {this / other:.2f}x |", flush=True)


if __name__ == "__main__":
    main()
