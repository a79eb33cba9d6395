"""Small snapshots of the tiny domain, and ways to tamper with them."""

import hashlib
import json
import os
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

import taskloom
from taskloom.building import merge, series
from taskloom.compose import kind_named
from taskloom.snapshot.pools import _follow_parent

LIBRARY = Path(__file__).parents[1] / "domains/library"
COMMAND = [sys.executable, "-m", "taskloom"]


def make(out, domains=(LIBRARY,), **options):
    defaults = {"kinds": ["service"], "train": 12, "eval": 6, "seed": 7, "formats": [], "strict": True}
    return taskloom.generate(domains, out=out, **defaults | options)


def run(*arguments, cwd=None, env=None, **options):
    environment = os.environ | (env or {})
    command = [*COMMAND, *map(str, arguments)]
    return subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True, timeout=600, **options)


def contents(folder):
    files = (path for path in Path(folder).rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): hashlib.sha256(path.read_bytes()).hexdigest() for path in files}


def records(snapshot, split):
    files = sorted((snapshot.path / "tasks").glob(f"*-{split}-*.jsonl"))
    return [line for file in files for line in file.read_bytes().splitlines()]


def edited_library(folder, old, new):
    shutil.copytree(LIBRARY, folder)
    [file] = [file for file in folder.glob("*.yaml") if old in file.read_text()]
    file.write_text(file.read_text().replace(old, new))
    return folder


def library_named(folder, name):
    return edited_library(folder / name, "domain: library", f"domain: {name}")


def edit_manifest(folder, edit):
    manifest = json.loads((folder / "manifest.json").read_text())
    edit(manifest)
    (folder / "manifest.json").write_text(json.dumps(manifest))


def forge(folder, name, data):
    """Write a file and list its hash, as someone covering their tracks would."""
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    (folder / name).write_bytes(data)
    edit_manifest(folder, lambda manifest: manifest["files"].update({name: hashlib.sha256(data).hexdigest()}))


def forge_task(folder, split, edit, kind="service"):
    """Edit the first task of a split, and return its id."""
    name = f"tasks/{kind}-{split}-00000.jsonl"
    first, *rest = (folder / name).read_bytes().splitlines(keepends=True)
    record = json.loads(first)
    edit(record)
    forge(folder, name, b"".join([json.dumps(record, separators=(",", ":")).encode(), b"\n", *rest]))
    return record["id"]


def batches_of(size, monkeypatch):
    """Have a build draw service tasks in batches of at most this size."""
    service = kind_named("service")
    smaller = replace(service, sizes=service.sizes._replace(batch=size))
    monkeypatch.setattr(merge, "kind_named", lambda name: smaller if name == "service" else kind_named(name))


def plant(monkeypatch, alter):
    """Pass the composer's tasks through `alter(task, options)`."""
    real = series.draft_tasks

    def altered(kind, world, options, rng):
        return [replace(draft, task=alter(draft.task, options)) for draft in real(kind, world, options, rng)]

    monkeypatch.setattr(series, "draft_tasks", altered)


def with_faults(task, options):
    """In each split, candidate 2 fails its certificate and candidate 4 meets a bug."""
    if options.index == 4:
        raise KeyError(object())  # its message differs from run to run
    return replace(task, solution=()) if options.index == 2 else task


def start_faulty_worker():
    _follow_parent()
    plant(pytest.MonkeyPatch(), with_faults)
