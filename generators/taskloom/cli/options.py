"""Arguments and options that several groups of commands take."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

SnapshotFolder = Annotated[Path, Argument(help="The snapshot's folder.")]
Workers = Annotated[int, Option(metavar="N", help="Processes to work in. The result is the same.")]
Out = Annotated[Path, Option(metavar="DIR", help="A new or empty folder.")]
AllowTerminal = Annotated[
    bool,
    Option(
        "--allow-terminal",
        envvar="TASKLOOM_ALLOW_TERMINAL",
        help="Offer the terminal app, which runs the agent's commands as you.",
    ),
]
