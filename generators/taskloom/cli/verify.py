"""taskloom verify, and taskloom diff."""

from collections import Counter
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from taskloom.cli.options import SnapshotFolder, Workers
from taskloom.cli.output import AsJson, print_result, progress_bar

_SHOWN = 20


def register(app: typer.Typer) -> None:
    app.command()(verify)
    app.command()(diff)


def verify(
    snapshot: SnapshotFolder,
    against: Annotated[
        Path | None, Option(metavar="SNAPSHOT", help="Also audit its eval against this snapshot's train.")
    ] = None,
    workers: Workers = 1,
    as_json: AsJson = False,
) -> None:
    """Check a snapshot's hashes, certificates and split."""
    from taskloom.snapshot import load
    from taskloom.snapshot.verify import verify as check

    with progress_bar() as progress:
        found = check(load(snapshot), load(against) if against else None, workers=workers, progress=progress)
    if found.problems:
        lines = [*(f"FAIL  {problem}" for problem in found.problems), f"{snapshot} failed verification."]
    else:
        lines = [
            f"ok    {found.files:,} files match the manifest",
            f"ok    {found.replayed:,} tasks: each certified solution passes, and doing nothing scores 0",
            f"ok    no value, phrasing or prompt of eval is in train{f', here or in {against}' if against else ''}",
        ]
    data = {
        "ok": not found.problems,
        "files": found.files,
        "tasks": found.replayed,
        "audit": found.audit.model_dump(mode="json") if found.audit else None,
        "problems": found.problems,
    }
    print_result("\n".join(lines), data, as_json, ok=not found.problems)


def diff(
    before: Annotated[Path, Argument(metavar="A", help="A snapshot.")],
    after: Annotated[Path, Argument(metavar="B", help="Another.")],
    as_json: AsJson = False,
) -> None:
    """Tell which tasks came, went or changed from one snapshot to another. Exits with 1 if any did."""
    from taskloom.snapshot import load
    from taskloom.snapshot.diff import diff as compare

    found = compare(load(before), load(after))
    lines = list(found.settings)
    changed = [f"{change.after}: {', '.join(change.fields)}" for change in found.changed]
    for mark, entries in (("-", found.went), ("+", found.came), ("~", changed)):
        lines += [f"{mark} {entry}" for entry in entries[:_SHOWN]]
        if len(entries) > _SHOWN:
            lines.append(f"{mark} and {len(entries) - _SHOWN:,} more; --json lists all")
    fields = Counter(field for change in found.changed for field in change.fields)
    where = f" ({', '.join(f'{field}: {count:,}' for field, count in fields.most_common())})" if fields else ""
    lines.append(
        f"{len(found.came):,} came, {len(found.went):,} went, {len(changed):,} changed{where}, {found.same:,} same"
    )
    print_result("\n".join(lines), asdict(found), as_json, ok=not (found.came or found.went or changed))
