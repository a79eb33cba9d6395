"""What the task browser knows of a task: a short entry to list and search, and the details shown on demand."""

from collections.abc import Sequence

from taskloom.grading import Check, Evidence, Expect
from taskloom.jsontypes import Json
from taskloom.report.outcomes import TaskOutcome
from taskloom.report.plots import term
from taskloom.runtime import MemoryWorkspace
from taskloom.spec import Domain
from taskloom.tasks import Task
from taskloom.tasks.listing import script_lines


def entry(task: Task, outcome: TaskOutcome | None) -> list[Json]:
    """A task's line in the browser's list, in the order that `toTask` of browser.js reads."""
    features = task.features
    labels = {
        "goal": features.goals,
        "rule": features.rules,
        "trap": features.traps,
        "tag": features.tags,
        "app": task.setup.apps,
        "tool": dict.fromkeys(call.name for call in task.solution if call.name),
        "shape": [f"{task.domain}/{task.kind}/{task.shape}"],
    }
    terms = "\n".join(term(field, value) for field, values in labels.items() for value in values)
    facets = (task.domain, task.kind, task.config, task.split, task.difficulty, outcome.word if outcome else "")
    return [task.id, *facets, task.prompt, terms]


def details(task: Task, domain: Domain, outcome: TaskOutcome | None) -> dict[str, Json]:
    """What the browser shows of a task when it is opened."""
    # Judging an attempt that did nothing makes each check say what it wants, and needs no world.
    nothing = Evidence(domain, task.setup, (), (), MemoryWorkspace(task.setup.files))
    return {
        "twin": task.twin,
        "replies": task.setup.replies,
        "script": script_lines(task),
        "later": task.setup.later,
        "notices": task.setup.notices,
        "inputs": [*task.setup.files, *task.setup.pages],
        "plan": [[step.sort, step.label, step.after] for step in task.plan],
        "solution": [[call.name, call.arguments, call.writes, call.fails] for call in task.solution],
        "checks": [_check(check, nothing) for check in task.checks],
        "certificate": task.certificate,
        "run": [outcome.passed, outcome.trials, outcome.faults] if outcome else None,
    }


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
