"""taskloom show, and taskloom domains."""

import json
from typing import TYPE_CHECKING, Annotated

import typer

from taskloom.cli.options import SnapshotFolder
from taskloom.cli.output import AsJson, print_result, table

if TYPE_CHECKING:
    from taskloom.tasks import Task

_WIDTH = 200  # of a call or check; --json has them whole


def register(app: typer.Typer) -> None:
    app.command()(show)
    app.command()(domains)


def show(
    snapshot: SnapshotFolder,
    id: Annotated[str | None, typer.Argument(help="A task's id. Without one, the tasks are listed.")] = None,
    as_json: AsJson = False,
) -> None:
    """Print a task: its prompts, solution, checks and certificate."""
    from taskloom.snapshot import load
    from taskloom.tasks import task_to_json
    from taskloom.tasks.listing import cut

    opened = load(snapshot)
    if id is not None:
        task = opened.task(id)
        print_result(_describe(task), task_to_json(task), as_json)
    elif as_json:
        print_result("", [task.id for task in opened.tasks()], as_json)
    else:
        for task in opened.tasks():
            print(f"{task.id}  {task.difficulty:6}  {cut(' '.join(task.prompt.split()), 100)}")


def domains(as_json: AsJson = False) -> None:
    """List the bundled domains, and the kinds of task that each gives."""
    from taskloom.compose import kind_named
    from taskloom.spec import KINDS, bundled_domains, load_domain

    rows = []
    for domain in map(load_domain, bundled_domains()):
        given = {kind: [c for c in kind.configs if not kind.lacks(domain, c)] for kind in map(kind_named, KINDS)}
        kinds = [kind.name for kind, configs in given.items() if configs]
        configs = [config for configs in given.values() for config in configs if config]
        sizes = {part: len(getattr(domain, part)) for part in ("tables", "tools", "goals", "rules", "concerns")}
        rows.append(({"name": domain.name, **sizes}, kinds, configs))
    header = ("domain", "tables", "tools", "goals", "rules", "concerns", "kinds")
    text = table(header, ([*row.values(), ", ".join(kinds)] for row, kinds, _ in rows))
    print_result(text, [row | {"kinds": kinds, "configs": configs} for row, kinds, configs in rows], as_json)


def _describe(task: "Task") -> str:
    from taskloom.tasks.listing import call_line, cut, script_lines, walk_through

    results, verdict = walk_through(task)
    features = task.features
    facts = {
        "difficulty": [task.difficulty],
        "shape": [task.shape],
        "goals": features.goals,
        "rules": features.rules,
        "traps": features.traps,
        "tags": features.tags,
        "apps": task.setup.apps,
        "files": list(task.setup.files),
        "pages": list(task.setup.pages),
        "twin": [task.twin] if task.twin else [],
    }
    sections = {
        task.id: [f"{name:11}{', '.join(values)}" for name, values in facts.items() if values],
        "System prompt": task.system_prompt.strip().splitlines(),
        "Prompt": task.prompt.strip().splitlines(),
        "Later messages": list(task.setup.later),
        "Notices": list(task.setup.notices),
        "Replies, when asked": list(task.setup.replies),
        "The customer holds back": script_lines(task),
        "Solution": [
            line
            for number, (call, result) in enumerate(zip(task.solution, results, strict=True), 1)
            for line in (f"{number:2}. {call_line(call, _WIDTH)}", f"      {cut(result, _WIDTH)}")
            if line.strip()
        ],
        "Checks": [f"{'ok  ' if check.ok else 'FAIL'}  {check.text}" for check in verdict.checks],
        "Certificate": [f"{probe}: {cut(json.dumps(tried), _WIDTH)}" for probe, tried in task.certificate.items()],
    }
    return "\n\n".join(
        "\n".join([title, *(f"  {line}".rstrip() for line in lines)]) for title, lines in sections.items() if lines
    )
