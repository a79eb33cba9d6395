"""What the task browser knows of every task: a short entry to list and search, and the details shown on demand."""

import json
from collections.abc import Iterator, Mapping, Sequence

from taskloom.grading import Check, Evidence, Expect
from taskloom.jsontypes import Json
from taskloom.levels import UNRATED
from taskloom.report.words import TEXTS, term
from taskloom.runtime import MemoryWorkspace
from taskloom.snapshot.recipe import FIXED_CONFIG
from taskloom.spec import Domain
from taskloom.tasks import Task
from taskloom.tasks.listing import script_lines


def rating(task: Task) -> tuple[str, str]:
    """A task's difficulty and level."""
    return (UNRATED, UNRATED) if task.config == FIXED_CONFIG else (task.difficulty, str(task.level))


def entry(task: Task, result: str, evidence: Mapping[str, Json], run_labels: Sequence[str]) -> list[Json]:
    """A task's line in the browser's list, in the order that `toTask` of search.js reads."""
    features = task.features
    labels = {
        "goal": features.goals,
        "rule": features.rules,
        "trap": features.traps,
        "tag": features.tags,
        "mechanism": features.mechanisms,
        "app": task.setup.apps,
        "tool": dict.fromkeys(call.name for call in task.solution if call.name),
        "shape": [f"{task.domain}/{task.kind}/{task.shape}"],
    }
    terms = [*(term(field, value) for field, values in labels.items() for value in values), *run_labels]
    facets = (task.domain, task.kind, task.config, task.split, *rating(task), result, "full" if evidence else "basic")
    texts = [*task.setup.replies, *task.setup.later, *script_lines(task), *_values(evidence.get("heard"))]
    texts += (text for call in task.solution for text in _values(call.arguments))
    return [task.id, *facets, task.prompt, "\n".join(terms), "\0".join(dict.fromkeys(texts))]


def _values(data: Json) -> Iterator[str]:
    """Each text and number in the data."""
    if isinstance(data, str | int | float):
        yield data if isinstance(data, str) else json.dumps(data)
    elif data is not None:
        for item in data.values() if isinstance(data, Mapping) else data:
            yield from _values(item)


def details(task: Task, domain: Domain) -> dict[str, Json]:
    """What the browser shows of a task when it is opened. All of it comes from the record, and needs no world."""
    # Judging an attempt that did nothing makes each check say what it wants.
    nothing = Evidence(domain, task.setup, (), (), MemoryWorkspace(task.setup.files))
    gates = [*[TEXTS("policy_kept")] * (task.setup.actor is not None), TEXTS("nothing_else")]
    return {
        "twin": task.twin,
        "replies": task.setup.replies,
        "script": script_lines(task),
        "later": task.setup.later,
        "notices": task.setup.notices,
        "files": [*task.setup.files, *task.setup.pages],
        "plan": [[step.sort, step.label, step.after] for step in task.plan],
        "solution": list(_solution(task)),
        "checks": [*(_check(check, nothing) for check in task.checks), *({"text": text} for text in gates)],
        "certificate": task.certificate,
    }


def _solution(task: Task) -> Iterator[Json]:
    """Each step as a turn of a chat, with a remark on a call that does not succeed."""
    faults = dict(task.setup.faults)
    for call in task.solution:
        if not call.name:
            yield {"who": "agent", "text": call.arguments["text"]}
            continue
        remark = "any_arguments" if task.config == FIXED_CONFIG else ""
        if call.fails and not remark:
            remark = "meets_fault" if faults.pop(call.name, None) else "meant_to_fail"
        given = json.dumps(call.arguments, ensure_ascii=False)
        yield {"name": call.name, "given": given, "writes": call.writes, "remark": remark and TEXTS.sources[remark]}


def _check(check: Check, nothing: Evidence) -> dict[str, Json]:
    finding = check.judge(nothing)
    rows: Sequence[Sequence[Expect]] | None = getattr(check, "rows", None)
    if rows is None:
        return {"text": finding.text, "expected": finding.expected}
    return {"text": finding.text, "table": [getattr(check, "columns", ()), *([_cell(e) for e in row] for row in rows)]}


def _cell(expect: Expect) -> str:
    if expect.how == "number" and isinstance(expect.value, int | float):
        return f"{expect.value:.15g}" if expect.places is None else f"{expect.value:.{max(expect.places, 0)}f}"
    return expect.value if isinstance(expect.value, str) else str(expect)
