"""Checks patterns, trades and invented domains as `taskloom check --strict` does, and counts how much they differ.

python benchmarks/invented.py patterns [NAME ...]     each choice of each option, in several API styles, at high levels
python benchmarks/invented.py trades [NAME ...]       each trade with all of its patterns at once
python benchmarks/invented.py domains --count 1000    invented domains; --fuzz runs `taskloom fuzz` on each instead
python benchmarks/invented.py variety --count 200     distinct tool names, and distinct structures with names masked

--keep FOLDER keeps the specs, for `taskloom preview`. --quick only loads each spec and builds its worlds.
"""

import argparse
import re
import subprocess
import sys
import tempfile
import time
import warnings
from pathlib import Path

import taskloom
from taskloom.authoring.check import check
from taskloom.authoring.lint import lint
from taskloom.authoring.trial import Trial
from taskloom.files.tree import write_tree
from taskloom.invent import invention, trade_named, trade_names
from taskloom.invent.domains import bundled_pattern, needed_by, spec_files, with_options
from taskloom.invent.styles import STYLES
from taskloom.rng import Rng
from taskloom.spec import load_domain
from taskloom.spec.examples import failed_examples
from taskloom.spec.patterns import bundled_patterns
from taskloom.splits import SPLITS

LEVELS = {"service": (0, 1, 6, 10), "conversation": (0, 7), "workflow": (6,)}


def of_patterns(names, seed):
    bases = {needed for name in bundled_patterns() for needed in needed_by(name)}
    for name in names or [name for name in bundled_patterns() if name not in bases]:
        options = bundled_pattern(name).model.options
        for turn, style in zip(range(max(map(len, options.values()), default=1)), styles(name, seed), strict=False):
            chosen = {option: list(choices)[turn % len(choices)] for option, choices in options.items()}
            use = {**{needed: {} for needed in needed_by(name)}, name: chosen}
            head = {"spec": 1, "domain": f"{name}_{turn}", "about": "a business"}
            yield head["domain"], lambda head=head, use=use, style=style: spec_files(head, use, style, Rng(seed))


def styles(name, seed):
    return ["plain", *Rng(name, seed).shuffled([style for style in STYLES if style != "plain"])]


def of_trades(names, seed):
    def files(name):
        trade, rng = trade_named(name), Rng(name, seed)
        use = {pattern: with_options(pattern, trade, rng) for pattern in trade.use}
        head = {"spec": 1, "domain": name, "about": trade.about, "currency": trade.currency}
        return spec_files(head, use, "plain", rng)

    for name in names or [name for split in SPLITS for name in trade_names(split)]:
        yield name, lambda name=name: files(name)


def quick_problems(folder):
    domain = load_domain(folder)
    for kind in ("service", "workflow"):
        Trial(domain, kind, "eval", 0).world()
    return [*failed_examples(domain), *lint(domain)]


def problems(folder, seed):
    report = check(load_domain(folder), seed=seed)
    lacking = [f"it gives no {found.kind} tasks: {found.lacks}" for found in report.yields if found.lacks]
    return [*report.faults, *report.warnings, *lacking]


def level_problems(folder, seed):
    with warnings.catch_warnings(action="error", category=RuntimeWarning):
        for kind, levels in LEVELS.items():
            source = taskloom.source(folder, kind=kind, seed=seed)
            for level in levels:
                try:
                    source.task(level, level=level)
                except (taskloom.TaskloomError, RuntimeWarning) as error:
                    yield f"{kind} at level {level}: {error}"


def fuzz_problems(folder):
    run = subprocess.run([sys.executable, "-m", "taskloom", "fuzz", str(folder)], capture_output=True, text=True)
    return [run.stdout + run.stderr] if run.returncode else []


def structure(domain):
    """The tools and rules with every name, text and figure masked. Order plays no part."""

    def masked(expr):
        kept = r"\b(?!(?:and|or|not|if|else|for|in|len|sum|min|max|any|all|days_between)\b)\w+"
        return re.sub(kept, "_", re.sub(r"'[^']*'", "_", expr.source))

    def effects(found):
        return tuple((one.how, len(one.values), effects(one.body), effects(one.otherwise)) for one in found)

    def tool_of(tool):
        types = sorted(param.type.kind for param in tool.params.values())
        return tool.lookup.how if tool.lookup else "", types, effects(tool.effects)

    tools = map(tool_of, domain.tools.values())
    rules = ((rule.otherwise, sorted(map(masked, rule.allow.values()))) for rule in domain.rules.values())
    return tuple(sorted(map(str, tools))), tuple(sorted(map(str, rules)))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("what", choices=["patterns", "trades", "domains", "variety"])
    parser.add_argument("names", nargs="*")
    parser.add_argument("--count", type=int, default=200)
    parser.add_argument("--start", type=int, default=0)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--keep", type=Path)
    parser.add_argument("--quick", action="store_true")
    parser.add_argument("--fuzz", action="store_true")
    args = parser.parse_args()
    if args.what in ("patterns", "trades"):
        specs = (of_patterns if args.what == "patterns" else of_trades)(args.names, args.seed)
    else:
        drawn = (invention(args.seed, index) for index in range(args.start, args.start + args.count))
        specs = ((one.name, one.files) for one in drawn)

    tried, failed, names, structures = 0, 0, set(), set()
    for name, files in specs:
        with tempfile.TemporaryDirectory() as scratch:
            folder, found = (args.keep or Path(scratch)) / name, []
            try:
                write_tree(folder, files())
                if args.what == "variety":
                    domain = load_domain(folder)
                    names |= {tool.name for tool in domain.tools.values() if not tool.name.startswith("op_")}
                    structures.add(structure(domain))
                elif args.fuzz or args.quick:
                    found = fuzz_problems(folder) if args.fuzz else quick_problems(folder)
                else:
                    found = problems(folder, args.seed)
                    found += level_problems(folder, args.seed) if args.what == "patterns" and not found else []
            except taskloom.TaskloomError as error:
                found = [str(error)]
        tried, failed = tried + 1, failed + bool(found)
        if found or args.what != "variety":
            print("FAIL" if found else "ok  ", name, *(f"\n  {problem}" for problem in found), flush=True)
    if args.what == "variety":
        print(f"{len(names):,} tool names, not counting opaque ones, and {len(structures):,} structures")
    print(f"{tried - failed:,} of {tried:,} passed, in {time.process_time():.0f} s of CPU")
    sys.exit(bool(failed))


if __name__ == "__main__":
    main()
