"""taskloom export."""

from typing import Annotated

import typer

from taskloom.cli.options import Out, SnapshotFolder
from taskloom.cli.output import AsJson, print_result
from taskloom.export import FORMATS, format_named


def register(app: typer.Typer) -> None:
    app.command()(export)


def export(
    snapshot: SnapshotFolder,
    format: Annotated[str, typer.Option(metavar="F", help=f"{', '.join(FORMATS)}, or a plug-in's.")],
    out: Out,
    reasoning: Annotated[
        bool, typer.Option("--reasoning", help="Add short reasoning to the turns of trl or openai transcripts.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Write a snapshot's tasks in another format."""
    from taskloom.export import export as write
    from taskloom.snapshot import load
    from taskloom.snapshot.layout import files_in

    write(load(snapshot), format, out, reasoning=reasoning)
    files = sum(1 for _ in files_in(out))
    text = f"Wrote {format_named(format).holds} to {out} ({files:,} files)."
    print_result(text, {"path": str(out), "format": format, "files": files}, as_json)
