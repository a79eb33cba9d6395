"""Measures taskloom's seven speed ratios in one run, and prints them as a Markdown table.

Builds run the whole certificate at the default difficulty mix, and count loading the spec, building worlds, writing
and the split audit. Times are CPU time, but for two workers against one. Use a machine that is otherwise idle.
"""

import argparse
import json
import multiprocessing
import os
import platform
import re
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import workloads
from workloads import Cost

NO_TAU2 = "not measured: give --tau2-python"


@dataclass(frozen=True)
class Row:
    work: str
    ours: str
    against: str
    ratio: str
    target: str
    met: bool | None
    note: str


class Bench:
    def __init__(self, folder, scale, tau2_python):
        self.folder, self.scale, self.tau2_python = folder, scale, tau2_python
        self.builds = {}

    def size(self, full):
        return max(2, round(full * self.scale))

    def run(self, work, *arguments, **options):
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
            return process.submit(work, *arguments, **options).result()

    def service(self, count, workers=1):
        """Three rows share the one-worker build."""
        if (count, workers) not in self.builds:
            with tempfile.TemporaryDirectory(dir=self.folder) as folder:
                cost = self.run(
                    workloads.generate, "shop", Path(folder, "out"), count, kinds=["service"], workers=workers
                )
            self.builds[count, workers] = cost
        return self.builds[count, workers]

    @cached_property
    def episodes(self):
        """The snapshot that two rows play."""
        shop, out = self.run(workloads.large_shop, self.folder / "shop"), self.folder / "episodes"
        self.run(workloads.generate, shop, out, self.size(1000), kinds=["service"])
        return out

    @cached_property
    def retail(self):
        return self.tau2("retail", 30)

    def tau2(self, domain, full):
        if not self.tau2_python:
            return None
        # -P keeps this folder's modules from shadowing tau2's imports. The variable stops a download on import.
        command = [
            self.tau2_python,
            "-P",
            Path(__file__).resolve().with_name("tau2_times.py"),
            domain,
            str(self.size(full)),
        ]
        env = os.environ | {"LITELLM_LOCAL_MODEL_COST_MAP": "True"}
        done = subprocess.run(command, capture_output=True, text=True, env=env, check=False)
        if done.returncode:
            raise SystemExit(f"timing tau2's {domain} with {self.tau2_python} failed:\n{done.stderr[-2000:]}")
        return Cost(**json.loads(done.stdout.splitlines()[-1]))


def service(bench):
    theirs, ours = bench.tau2("telecom", 400), bench.service(bench.size(10_000))
    ratio = theirs and theirs.each / ours.each
    return Row(
        "Certified service tasks per CPU second",
        f"{1000 / ours.each:,.0f}",
        f"{1000 / theirs.each:,.0f}, tau2's telecom generator" if theirs else NO_TAU2,
        f"{ratio:.2f}x" if ratio else "",
        "2x or better",
        ratio and ratio >= 2,
        f"{ours.count:,} shop tasks as native records"
        + (f"; {theirs.count:,} telecom tasks created and verified, not written" if theirs else ""),
    )


def episode(bench):
    ours = bench.run(workloads.episodes, bench.episodes)
    return episode_row("Start, replay and grade an episode", ours, bench.retail, 1000)


def cold(bench):
    ours = bench.run(workloads.cold_episodes, bench.episodes, bench.size(500))  # as many tasks as share a world
    return episode_row("The same, read cold from a snapshot", ours, bench.retail, 800)


def episode_row(name, ours, theirs, target):
    ratio = theirs and theirs.each / ours.each
    return Row(
        name,
        f"{ours.each:.2f} ms",
        f"{theirs.each:,.0f} ms, tau2 retail" if theirs else NO_TAU2,
        f"{ratio:,.0f}x" if ratio else "",
        f"{target:,}x or better",
        ratio and ratio >= target,
        f"{ours.count:,} episodes; {ours.note}"
        + (f"; {theirs.count} retail episodes, each of which reads its database anew" if theirs else ""),
    )


def workflow(bench):
    out = bench.folder / "workflow"
    ours = bench.run(workloads.generate, "shop", out, bench.size(300), kinds=["workflow"], formats=["toolathlon"])
    alone = bench.run(workloads.files_alone, out, bench.folder / "files")
    ratio = ours.each / alone.each
    return Row(
        "A certified workflow task with its files",
        f"{ours.each:,.0f} ms",
        f"{alone.each:,.1f} ms, writing the same files",
        f"{ratio:.1f}x the time",
        "at most 5x",
        ratio <= 5,
        f"{ours.count:,} shop tasks as native records and task folders; the files are {alone.note}",
    )


def dispatch(bench):
    count = bench.size(20_000)
    ours = bench.run(workloads.generate, "assistant", bench.folder / "dispatch", count, configs=["paraphrase"])
    loop = bench.run(workloads.template_loop, bench.folder / "rows.jsonl", max(count, 20_000))
    ratio = ours.each / loop.each
    return Row(
        "A certified dispatch paraphrase row",
        f"{ours.each:.3f} ms",
        f"{loop.each:.3f} ms, one Jinja template and a JSON line",
        f"{ratio:.1f}x the time",
        "at most 10x",
        ratio <= 10,
        f"{ours.count:,} assistant rows as native records; the loop's template has four variables",
    )


def growth(bench):
    small, large = bench.service(bench.size(10_000)), bench.service(bench.size(10_000) * 10)
    cpu, memory = large.cpu / small.cpu, large.peak / small.peak
    return Row(
        "Ten times the tasks",
        f"{large.cpu:,.1f} s, {large.peak:,.0f} MB",
        f"{small.cpu:,.1f} s, {small.peak:,.0f} MB",
        f"{cpu:.1f}x CPU, {memory:.2f}x peak memory",
        "at most 11x and 1.5x",
        cpu <= 11 and memory <= 1.5,
        f"{large.count:,} against {small.count:,} shop service tasks",
    )


def workers(bench):
    one, two = bench.service(bench.size(10_000)), bench.service(bench.size(10_000), workers=2)
    ratio = one.wall / two.wall
    return Row(
        "Two workers",
        f"{two.wall:,.1f} s",
        f"{one.wall:,.1f} s, one worker",
        f"{ratio:.2f}x",
        "1.7x or better",
        ratio >= 1.7,
        f"{one.count:,} shop service tasks, by the clock",
    )


ROWS = {row.__name__: row for row in (service, episode, cold, workflow, dispatch, growth, workers)}


def hardware():
    info = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", info.read_text()) if info.exists() else None
    memory = os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES") / 2**30
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return (
        f"{model[1] if model else platform.machine()}, {cores} cores, {memory:.0f} GiB, {platform.system()}, "
        f"Python {platform.python_version()}; load average {os.getloadavg()[0]:.1f} at the start"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tau2-python", metavar="PATH", help="the Python of an environment that has tau2-bench")
    parser.add_argument("--only", metavar="ROW,...", default=",".join(ROWS), help=f"of {', '.join(ROWS)}")
    parser.add_argument("--scale", metavar="F", type=float, default=1.0, help="multiplies every count")
    options = parser.parse_args()
    names = list(dict.fromkeys(options.only.split(",")))
    if unknown := [name for name in names if name not in ROWS]:
        parser.error(f'there is no row "{unknown[0]}"; the rows are {", ".join(ROWS)}')
    if not 0 < options.scale < float("inf"):
        parser.error("--scale must be above 0")
    if options.tau2_python and not Path(options.tau2_python).is_file():
        parser.error(f"{options.tau2_python} is not a file")

    machine, rows = hardware(), []
    print("| Work | taskloom | Against | Ratio | Target | Met |\n|---|---|---|---|---|---|")
    with tempfile.TemporaryDirectory(prefix="taskloom-ratios-") as folder:
        bench = Bench(Path(folder), options.scale, options.tau2_python)
        for name in names:
            start = time.perf_counter()
            rows.append(row := ROWS[name](bench))
            met = {True: "yes", False: "no", None: ""}[row.met]
            print(f"| {row.work} | {row.ours} | {row.against} | {row.ratio} | {row.target} | {met} |", flush=True)
            print(f"{name} took {time.perf_counter() - start:,.0f} s", file=sys.stderr)
    print("", *(f"- {row.work}: {row.note}." for row in rows), "", f"Hardware: {machine}.", sep="\n")
    if options.scale != 1:
        print(f"Counts are {options.scale:g} of the full size; the smaller they are, the more fixed costs weigh.")


if __name__ == "__main__":
    main()
