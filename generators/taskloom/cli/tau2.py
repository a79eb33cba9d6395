"""taskloom tau2."""

import sys
from typing import Annotated

import typer

from taskloom.cli.options import SnapshotFolder
from taskloom.errors import TaskloomError


def register(app: typer.Typer) -> None:
    app.command()(tau2)


def tau2(
    snapshot: SnapshotFolder,
    arguments: Annotated[list[str] | None, typer.Argument(metavar="-- ARGS", help="tau2's own arguments.")] = None,
) -> None:
    """Run tau2-bench's command line with a snapshot's worlds as its domains. With no ARGS, list their names."""
    from taskloom.integrations.tau2 import register as register_worlds

    if any(argument.startswith("--workers") for argument in arguments or ()):
        raise TaskloomError("tau2's --workers starts processes that lack these domains; use --max-concurrency")
    names = register_worlds(snapshot)
    if not arguments:
        print("\n".join(names))
        return
    from tau2.cli import main

    sys.argv = ["tau2", *arguments]
    main()
