"""taskloom new, check, preview, graph and schema."""

import shlex
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from taskloom.cli.output import AsJson, print_result, table

DomainName = Annotated[str, typer.Argument(metavar="DOMAIN", help="A bundled domain's name, or a path.")]
Seed = Annotated[int, typer.Option(help="Another seed draws other tasks.")]


def register(app: typer.Typer) -> None:
    for command in (new, check, preview, graph, schema):
        app.command()(command)


def new(
    name: Annotated[str, typer.Argument(help="The domain's name.")],
    source: Annotated[
        str | None,
        typer.Option(
            "--from",
            help="A PostgreSQL URL, a SQLite file, CSV or xlsx files, an OpenAPI 3 document or a JSON list of tools.",
        ),
    ] = None,
    out: Annotated[Path | None, typer.Option(help="The folder to write. By default ./NAME.")] = None,
    keep_rows: Annotated[bool, typer.Option("--keep-rows", help="Copy real rows and values into the draft.")] = False,
    invent: Annotated[int | None, typer.Option(metavar="SEED", help="Invent a domain from this seed.")] = None,
    tools: Annotated[str, typer.Option(help="Draft only these tags, resources or tools, with commas between.")] = "",
    as_json: AsJson = False,
) -> None:
    """Write a small domain to edit, invent one, or draft one from your tables or tools."""
    from taskloom.authoring.new import new_domain

    folder = out or Path(name)
    wanted = [one.strip() for one in tools.split(",") if one.strip()]
    draft = new_domain(name, folder, source=source, keep_rows=keep_rows, invent=invent, tools=wanted)
    lines = [f"Wrote {folder}: {', '.join(dict.fromkeys(path.split('/')[0] for path in draft.files))}"]
    lines += [f"Recognised: {line}" for line in draft.recognised]
    lines += [f'Guesses to look over, marked "# review": {draft.guesses}'] if draft.guesses else []
    lines += ["Not mapped:", *(f"  {line}" for line in draft.unmapped)] if draft.unmapped else []
    lines += [f"Next: taskloom preview {shlex.quote(str(folder))}"]
    data = {"folder": str(folder), "files": list(draft.files), "guesses": draft.guesses, "unmapped": draft.unmapped}
    print_result("\n".join(lines), data, as_json)


def check(
    domain: DomainName,
    seed: Seed = 0,
    effort: Annotated[int, typer.Option(min=1, max=100, help="Draw this many times as many tasks.")] = 1,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on a warning too.")] = False,
    as_json: AsJson = False,
) -> None:
    """Report a domain's faults, run its examples, try every goal, and estimate how many tasks it holds."""
    from taskloom.authoring.check import CheckReport
    from taskloom.authoring.check import check as run
    from taskloom.spec import SpecError, load_domain
    from taskloom.wording.grammar import plural

    try:
        loaded = load_domain(domain)
    except SpecError as error:
        if as_json:
            print_result("", {"ok": False} | asdict(CheckReport(tuple(map(str, error.faults)), (), 0, ())), as_json)
        raise
    found = run(loaded, seed=seed, effort=effort)
    lines = [*(f"error: {fault}" for fault in found.faults), *(f"warning: {warning}" for warning in found.warnings)]
    lines += [f"note: {note}" for note in found.notes]
    rows = [
        (y.kind, y.certified, y.redrawn, _rounded(y.shapes), _rounded(y.tasks)) for y in found.yields if not y.lacks
    ]
    lines += [table(("kind", "certified", "redrawn", "est. shapes", "est. distinct tasks"), rows)]
    lines += [f"no {y.kind} tasks: {y.lacks}" for y in found.yields if y.lacks]
    counts = {"error": len(found.faults), "warning": len(found.warnings), "example": found.examples}
    lines += [f"{loaded.name}: {', '.join(f'{count} {plural(noun, count)}' for noun, count in counts.items())} run"]
    ok = not found.faults and not (strict and found.warnings)
    print_result("\n".join(lines), {"ok": ok} | asdict(found), as_json, ok=ok)


def _rounded(estimate: int) -> int:
    """Down to two significant digits."""
    unit: int = 10 ** max(len(str(estimate)) - 2, 0)
    return estimate // unit * unit


def preview(
    domain: DomainName,
    kind: Annotated[str, typer.Option(help="Kinds, with commas between. By default all that it gives.")] = "",
    count: Annotated[int | None, typer.Option("--count", "-n", min=1, help="Tasks of each kind.")] = None,
    goal: Annotated[str, typer.Option(help="A goal, concern or intent that each task must have.")] = "",
    difficulty: Annotated[str, typer.Option(help="easy, medium or hard. By default each in turn.")] = "",
    split: Annotated[str, typer.Option(help="train or eval.")] = "train",
    seed: Seed = 0,
    full: Annotated[bool, typer.Option("--full", help="Show system prompts and what each call returns.")] = False,
    as_json: AsJson = False,
) -> None:
    """Show a few tasks of a domain, with their solutions and checks."""
    from taskloom.authoring.preview import describe
    from taskloom.authoring.preview import preview as draw
    from taskloom.spec import load_domain
    from taskloom.tasks import task_to_json

    kinds = [name.strip() for name in kind.split(",") if name.strip()]
    tasks = draw(
        load_domain(domain), kinds=kinds, count=count, split=split, seed=seed, goal=goal, difficulty=difficulty
    )
    if as_json:
        print_result("", [task_to_json(task) for task in tasks], as_json)
    else:
        for task in tasks:
            print(describe(task, full=full), end="\n\n", flush=True)


def graph(
    domain: DomainName,
    format: Annotated[str, typer.Option(help="mermaid, dot or svg. By default by the ending of --out.")] = "",
    out: Annotated[Path | None, typer.Option(help="The file to write. By default it is printed.")] = None,
    included: Annotated[bool, typer.Option("--all", help="Draw included specs, such as office, too.")] = False,
) -> None:
    """Draw the tool graph: what each tool takes, shows and writes."""
    from taskloom.authoring.diagram import diagram
    from taskloom.spec import load_domain

    by_ending = {".svg": "svg", ".dot": "dot", ".gv": "dot"}.get(out.suffix.lower() if out else "", "mermaid")
    text = diagram(load_domain(domain), format or by_ending, included=included)
    if out:
        out.write_text(text, encoding="utf-8")
    else:
        print(text, end="")


def schema() -> None:
    """Print the JSON Schema of a spec, for editors."""
    from taskloom.authoring.editor import json_schema

    print(json_schema(), end="")
