"""What tasks hold at each level, and what they cost: python benchmarks/levels.py [--tasks 60] [--levels 0 1 2 ...]

Each figure is a mean over tasks that are drawn and certified from a source. Tokens are those of the solution's whole
chat with its tool schemas, at four characters to a token.
"""

import argparse
import json
import time
from statistics import fmean

import taskloom
from taskloom.compose import kind_named
from taskloom.tasks import replay

SERVED = ["bank", "cinema", "pharmacy", "railway", "shop"]
ROWS = {
    ("service", ""): SERVED,
    ("conversation", ""): SERVED,
    ("workflow", ""): ["markets", "railway", "research", "restaurant", "shop"],
    ("dispatch", "scenarios_single"): ["assistant"],
    ("dispatch", "scenarios_episodes"): ["assistant"],
}
COLUMNS = ("Tools", "Articles read", "Rows read", "Calls", "Tokens")


def rows_in(data):
    if isinstance(data, dict):
        own = any(not isinstance(value, (list, dict)) for key, value in data.items() if "page" not in key)
        return own + sum(map(rows_in, data.values()))
    return sum(rows_in(item) or isinstance(item, list) for item in data) if isinstance(data, list) else 0


def sizes(task):
    with task.start() as episode:
        tools, played = episode.tools, list(replay(episode, task.solution))
    said = "".join(json.dumps(dict(call.arguments)) + result.text for call, result in played)
    articles = sum("article" in call.name and "search" not in call.name for call, _ in played)
    read = sum(rows_in(result.data) for call, result in played if not call.writes)
    characters = len(task.system_prompt + task.prompt + json.dumps(tools) + said)
    return len(tools), articles, read, task.features.calls, characters / 4


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tasks", type=int, default=60, help="for each row, and a third as many workflows")
    parser.add_argument("--levels", type=int, nargs="+", default=range(11))
    options = parser.parse_args()
    print(f"| Kind | Level | {' | '.join(COLUMNS)} | 60 calls or more | CPU |\n|{'---|' * (len(COLUMNS) + 4)}")
    for (kind, config), domains in ROWS.items():
        source = taskloom.source(domains, kind=kind, config=config or None)
        count = options.tasks // 3 if kind == "workflow" else options.tasks
        for index in range(len(domains)):
            source.task(index)  # builds the worlds, which are not timed
        for level in (level for level in options.levels if level in kind_named(kind).levels(config)):
            start = time.process_time()
            tasks = [source.task(index, level=level) for index in range(count)]
            spent = (time.process_time() - start) / count
            means = [f"{fmean(column):,.{int(max(column) < 99)}f}" for column in zip(*map(sizes, tasks), strict=True)]
            long = fmean(task.features.calls >= 60 for task in tasks)
            print(
                f"| {config or kind} | {level} | {' | '.join(means)} | {long:.0%} | {spent * 1000:.0f} ms |", flush=True
            )


if __name__ == "__main__":
    main()
