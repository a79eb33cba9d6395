"""Writes the page in one pass over the tasks. It appears whole or not at all."""

import base64
import hashlib
import os
import shutil
import tempfile
from collections import defaultdict
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import IO
from urllib.parse import urlencode

import jinja2

from taskloom.building.card import omissions, totals
from taskloom.errors import TaskloomError
from taskloom.jsontypes import Json
from taskloom.report.chunks import Chunks
from taskloom.report.draws import sum_draws
from taskloom.report.entries import details, entry
from taskloom.report.evidence import evidence as evidence_of
from taskloom.report.outcomes import RunOutcomes
from taskloom.report.plots import TaskCounts
from taskloom.report.sample import SAMPLE_SIZE, draw_sample
from taskloom.report.words import plain_name, term
from taskloom.resources import TEMPLATES
from taskloom.snapshot import Snapshot
from taskloom.snapshot.progress import Report, silent
from taskloom.snapshot.recipe import FIXED_CONFIG
from taskloom.wording import grammar

_FOLDER = TEMPLATES / "report"
_SCRIPTS = ("dom.js", "search.js", "plan.js", "chat.js", "evidence.js", "task.js", "browser.js")
_MOST_WORLDS = 40  # in memory at once
_MARK = b'<meta name="generator" content="taskloom report">'


def write_report(
    snapshot: Snapshot,
    out: str | Path,
    *,
    run: str | Path | None = None,
    evidence: int = SAMPLE_SIZE,
    progress: Report = silent,
) -> None:
    """Write the HTML report on a snapshot.

    `run` is the folder of a run on this snapshot. `out` must be new, empty or an earlier report.
    `evidence` is the most tasks whose solutions are played and explained.
    """
    if evidence < 0:
        raise TaskloomError(f"evidence is a number of tasks, and cannot be {evidence}")
    target = Path(out).resolve()
    _check_free(target, snapshot)
    outcomes = None if run is None else RunOutcomes(Path(run), snapshot)
    sample = draw_sample(snapshot, outcomes.by_task if outcomes else {}, evidence)
    if outcomes:
        outcomes.read_chats(sample)
    draft = target.with_name(f".taskloom-report-{os.getpid()}.partial")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        # The plots come first in the page, so that they show while a large one loads, but are known last.
        with tempfile.TemporaryFile(dir=target.parent) as blocks:
            task_counts = _pack(snapshot, outcomes, sample, blocks, progress)
            blocks.seek(0)
            try:
                with draft.open("wb") as page:
                    page.write(_render(snapshot, task_counts, outcomes, len(sample)).encode(errors="xmlcharrefreplace"))
                    shutil.copyfileobj(blocks, page)
                    page.write(b"</body>\n</html>\n")
                draft.replace(target)
            finally:
                draft.unlink(missing_ok=True)
    except OSError as error:
        raise TaskloomError(f"cannot write {out}: {error.strerror or error}") from error


def _check_free(target: Path, snapshot: Snapshot) -> None:
    """Raises TaskloomError unless the report may be written to this path."""
    if target.is_relative_to(snapshot.path.resolve()):
        raise TaskloomError(f"{target} is inside the snapshot, which would no longer verify; give a file outside it")
    if target.is_file():
        with target.open("rb") as file:
            if (start := file.read(500)) and _MARK not in start:
                raise TaskloomError(f"{target} exists and is not a taskloom report; give another file")
    elif target.exists():
        raise TaskloomError(f"{target} is not a file; give a name such as report.html")


def _pack(
    snapshot: Snapshot, run: RunOutcomes | None, sample: Collection[str], file: IO[bytes], progress: Report
) -> Mapping[str, TaskCounts]:
    """Writes the tasks, and counts them: by kind, and all together under ""."""
    task_counts: dict[str, TaskCounts] = defaultdict(TaskCounts, {"": TaskCounts()})
    chunks, total, worlds = Chunks(file), len(snapshot), set[str]()
    for done, task in enumerate(snapshot.tasks()):
        shown, result, labels = details(task, snapshot.domain(task.domain)), "", []
        if run and (outcome := run.outcome(task)):
            shown["run"], result, labels = outcome.to_json(), outcome.word, run.labels(task, outcome)
        evidence: dict[str, Json] = {}
        if task.id in sample:
            if len(worlds := worlds | {task.world_id}) > _MOST_WORLDS:
                snapshot.forget_worlds()
                worlds = {task.world_id}
            shown["evidence"] = evidence = evidence_of(task, snapshot)
        chunks.add(entry(task, result, evidence, labels), shown, task.system_prompt)
        task_counts[""].add(task)
        task_counts[task.kind].add(task)
        progress("report", done, total)
    chunks.flush()
    return task_counts


def _link(*terms: str, **facets: str) -> str:
    """The address of the task list with this search and these filters."""
    fields = {"q": " ".join(terms), **facets}
    return "#tasks?" + urlencode({name: value for name, value in fields.items() if value}, errors="replace")


def _render(snapshot: Snapshot, task_counts: Mapping[str, TaskCounts], run: RunOutcomes | None, sampled: int) -> str:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_FOLDER),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["n"] = "{:,}".format
    environment.filters["percent"] = "{:.1%}".format
    environment.filters["counted"] = lambda count, noun: f"{count:,} {grammar.plural(noun, count)}"
    environment.globals |= {"term": term, "plain_name": plain_name, "link": _link}
    script = "\n".join((_FOLDER / name).read_text("utf-8") for name in _SCRIPTS)
    manifest, everything = snapshot.manifest, task_counts[""]
    shown = [kind for kind in task_counts if task_counts[kind].tasks and (kind or len(task_counts) > 2)]
    return environment.get_template("page.html.j2").render(
        manifest=manifest,
        tasks=everything.tasks,
        splits={split: snapshot.count(split) for split in ("train", "eval")},
        shapes=len(everything.shapes.both),
        totals=totals(manifest),
        left_out=omissions(manifest),
        plots={kind: task_counts[kind].plots() for kind in shown},
        draws=sum_draws(manifest),
        uncertified=snapshot.count(config=FIXED_CONFIG),
        run=run,
        sampled=sampled,
        style=(_FOLDER / "page.css").read_text("utf-8"),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )
