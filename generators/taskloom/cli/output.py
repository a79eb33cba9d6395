"""How commands talk: the result on stdout, as text or JSON, and progress on stderr."""

import json
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Annotated

import typer

AsJson = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]


def print_result(text: str, data: object, as_json: bool, *, ok: bool = True) -> None:
    """Print a command's result. If it is not `ok`, the command ends with exit code 1."""
    print(json.dumps(data, indent=2) if as_json else text)
    if not ok:
        raise typer.Exit(1)


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """Plain columns, with whole numbers set to the right."""
    body = [list(row) for row in rows]
    numeric = [any(isinstance(row[column], int) for row in body) for column in range(len(header))]
    cells = [list(header), *([f"{cell:,}" if isinstance(cell, int) else str(cell) for cell in row] for row in body)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return "\n".join(
        "  ".join(
            cell.rjust(width) if right else cell.ljust(width)
            for cell, width, right in zip(row, widths, numeric, strict=True)
        ).rstrip()
        for row in cells
    )


@contextmanager
def progress_bar() -> Iterator[Callable[[str, int, int], None]]:
    """Gives `report(label, done, total)`. Off a terminal it prints a line every ten seconds instead of a bar."""
    shown = time.monotonic()

    def due(seconds: float) -> bool:
        nonlocal shown
        if time.monotonic() - shown < seconds:
            return False
        shown = time.monotonic()
        return True

    if not sys.stderr.isatty():

        def log(label: str, done: int, total: int) -> None:
            if due(10):
                print(f"{label}: {done:,} of {total:,}", file=sys.stderr, flush=True)

        yield log
        return

    from rich import progress
    from rich.console import Console

    columns = (
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeRemainingColumn(),
    )
    # No refresh thread: worker processes are forked while the bar is up.
    with progress.Progress(*columns, console=Console(stderr=True), transient=True, auto_refresh=False) as bar:
        line = bar.add_task("starting", total=None)

        def draw(label: str, done: int, total: int) -> None:
            if due(0.1):
                bar.update(line, description=label, completed=done, total=total, refresh=True)

        yield draw
