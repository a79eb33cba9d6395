"""taskloom fuzz."""

from typing import Annotated

import typer

from taskloom.cli.authoring import DomainName
from taskloom.cli.output import AsJson, print_result


def register(app: typer.Typer) -> None:
    app.command()(fuzz)


def fuzz(
    domain: DomainName,
    examples: Annotated[int, typer.Option("--examples", "-n", min=1, help="How hard to search.")] = 100,
    seed: Annotated[int, typer.Option(min=0, help="Another seed tries other examples.")] = 0,
    only: Annotated[str, typer.Option(help="Properties, with commas between. By default all.")] = "",
    replay: Annotated[str | None, typer.Option(help="Run one example that an earlier run printed.")] = None,
    as_json: AsJson = False,
) -> None:
    """Test a domain's standard properties, search for calls that break its invariants, and attack its rewards."""
    from taskloom.testing import search
    from taskloom.wording.grammar import plural

    names = [name.strip() for name in only.split(",") if name.strip()]
    outcomes, warned = [], 0
    for outcome in search.fuzz(domain, only=names, examples=examples, seed=seed, replay=replay):
        outcomes.append(outcome.to_json())
        warned += len(outcome.warnings)
        if not as_json:
            print(outcome, flush=True)
    failed = sum(bool(outcome["problem"]) for outcome in outcomes)
    text = f"{failed} of {len(outcomes)} failed" if failed else "nothing failed"
    if warned:
        text += f", {warned} {plural('warning', warned)}"
    print_result(text, {"ok": not failed, "properties": outcomes}, as_json, ok=not failed)
