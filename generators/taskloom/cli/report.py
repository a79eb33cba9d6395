"""taskloom report."""

from pathlib import Path
from typing import Annotated

import typer

from taskloom.cli.options import SnapshotFolder
from taskloom.cli.output import AsJson, print_result, progress_bar


def register(app: typer.Typer) -> None:
    app.command()(report)


def report(
    snapshot: SnapshotFolder,
    out: Annotated[Path, typer.Option(metavar="FILE", help="The page to write.")] = Path("report.html"),
    run: Annotated[Path | None, typer.Option(metavar="DIR", help="A run on this snapshot, to show too.")] = None,
    evidence: Annotated[
        int, typer.Option(metavar="N", min=0, help="The most tasks whose solutions are played and explained.")
    ] = 1000,
    as_json: AsJson = False,
) -> None:
    """Write one HTML page with a snapshot's plots, audit and tasks."""
    from taskloom.report import write_report
    from taskloom.snapshot import load

    opened = load(snapshot)
    with progress_bar() as progress:
        write_report(opened, out, run=run, evidence=evidence, progress=progress)
    size = out.stat().st_size
    text = f"Wrote a report on {len(opened):,} tasks to {out} ({size / 1e6:,.1f} MB)."
    if evidence < len(opened):
        text += f" It has full evidence for {evidence:,} of them; --evidence sets how many."
    print_result(text, {"path": str(out), "tasks": len(opened), "bytes": size}, as_json)
