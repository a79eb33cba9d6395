"""taskloom generate, and taskloom regenerate."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer import Argument, Option

from taskloom.cli.options import Out, Workers
from taskloom.cli.output import AsJson, print_result, progress_bar, table

if TYPE_CHECKING:
    from taskloom.snapshot import Snapshot

Scheduler = Annotated[str | None, Option(metavar="ADDRESS", help="Draw the tasks on this Dask cluster.")]
Resume = Annotated[bool, Option("--resume", help="Go on from where an interrupted run stopped.")]
Force = Annotated[bool, Option("--force", help="Replace the snapshot that is in the output folder.")]
Strict = Annotated[bool, Option("--strict", help="Stop at the first candidate that fails its certificate.")]
EvalKey = Annotated[Path | None, Option(metavar="FILE", help="128 random bits that make the eval split private.")]

_FAILURES_SHOWN = 10


def register(app: typer.Typer) -> None:
    app.command()(generate)
    app.command()(regenerate)


def generate(
    domains: Annotated[list[str] | None, Argument(help="Bundled names or paths. By default, all bundled.")] = None,
    kind: Annotated[list[str] | None, Option(metavar="K,K", help="service, conversation, workflow, dispatch.")] = None,
    config: Annotated[list[str] | None, Option(metavar="C,C", help="Dispatch configs, such as paraphrase.")] = None,
    train: Annotated[int | None, Option(metavar="N", help="Train tasks of each kind and config.")] = None,
    eval: Annotated[int | None, Option(metavar="N", help="Eval tasks. With neither count, 100 and 20.")] = None,
    seed: Annotated[int | None, Option(metavar="S", help="0 by default.")] = None,
    difficulty: Annotated[str | None, Option(metavar="D", help="easy, medium, hard, or easy=1,hard=3.")] = None,
    level: Annotated[str | None, Option(metavar="N", help="A level from 0, or a range such as 2-8.")] = None,
    invent: Annotated[int | None, Option(metavar="N", help="Add this many invented domains.")] = None,
    format: Annotated[list[str] | None, Option(metavar="F,F", help="Exports to write, or none.")] = None,
    hold_out: Annotated[list[str] | None, Option(metavar="WHAT", help="shapes or domain:NAME, for eval only.")] = None,
    max_context: Annotated[int | None, Option(metavar="N", help="Most characters that a solution reads.")] = None,
    max_cells: Annotated[int | None, Option(metavar="N", help="Most cells that a solution types.")] = None,
    eval_key: EvalKey = None,
    recipe: Annotated[Path | None, Option(metavar="FILE", help="A YAML file of these options, in parts.")] = None,
    workers: Workers = 1,
    scheduler: Scheduler = None,
    resume: Resume = False,
    force: Force = False,
    strict: Strict = False,
    replay: Annotated[str | None, Option(metavar="ID", help="Draw only this candidate, and write nothing.")] = None,
    out: Out = Path("output/snapshot"),
    as_json: AsJson = False,
) -> None:
    """Make a snapshot of certified tasks."""
    import taskloom

    options: dict[str, Any] = {
        "domains": domains or None,
        "invent": invent,
        "kinds": _listed(kind),
        "configs": _listed(config),
        "train": train,
        "eval": eval,
        "seed": seed,
        "difficulty": difficulty,
        "level": level,
        "formats": _listed(format),
        "hold_out": _listed(hold_out),
        "max_context": max_context,
        "max_cells": max_cells,
    }
    if replay is not None:
        print_result(*_replayed(replay, options, recipe, eval_key), as_json)
        return
    started = time.monotonic()
    with _resumable(), progress_bar() as progress:
        snapshot = taskloom.generate(
            **options,
            eval_key=eval_key,
            recipe=recipe,
            workers=workers,
            scheduler=scheduler,
            resume=resume,
            force=force,
            strict=strict,
            out=out,
            progress=progress,
        )
    print_result(*_summary(snapshot, out, eval_key, time.monotonic() - started), as_json)


def regenerate(
    manifest: Annotated[Path, Argument(help="A manifest.json, or the snapshot that holds it.")],
    out: Out,
    spec: Annotated[list[Path] | None, Option(metavar="PATH", help="A spec that is not beside the manifest.")] = None,
    eval_key: EvalKey = None,
    anyway: Annotated[bool, Option("--anyway", help="Try with another version of taskloom or Faker.")] = False,
    workers: Workers = 1,
    scheduler: Scheduler = None,
    resume: Resume = False,
    force: Force = False,
    strict: Strict = False,
    as_json: AsJson = False,
) -> None:
    """Rebuild a snapshot from its manifest, and compare every hash."""
    from taskloom.building.regenerate import regenerate as rebuild

    with _resumable(), progress_bar() as progress:
        rebuilt = rebuild(
            manifest,
            out,
            specs=spec or (),
            eval_key=eval_key,
            anyway=anyway,
            workers=workers,
            scheduler=scheduler,
            resume=resume,
            force=force,
            strict=strict,
            progress=progress,
        )
    files, differing = len(rebuilt.snapshot.manifest.files), rebuilt.differing
    lines = [f"Rebuilt {out}: all {files:,} files match the manifest."]
    if differing:
        lines = [f"{state:8} {name}" for name, state in list(differing.items())[:30]]
        lines.append(f"Rebuilt {out}, but {len(differing):,} files differ from the manifest.")
        if rebuilt.causes:
            lines.append(f"Here {'; '.join(rebuilt.causes)}. Install what the manifest records, and run this again.")
        else:
            lines.append("The installation and specs are the same: the manifest was edited, or taskloom has a bug.")
    data = {"path": str(out), "ok": not differing, "files": files, "differing": differing, "causes": rebuilt.causes}
    print_result("\n".join(lines), data, as_json, ok=not differing)


@contextmanager
def _resumable() -> Iterator[None]:
    """On Ctrl-C, says how to go on."""
    try:
        yield
    except KeyboardInterrupt:
        print("Interrupted. Run the same command with --resume to go on.", file=sys.stderr)
        raise


def _listed(values: list[str] | None) -> list[str] | None:
    """The names in an option's values. An option may be repeated, or hold several names between commas."""
    return [name.strip() for value in values for name in value.split(",")] if values else None


def _replayed(id: str, options: dict[str, Any], recipe: Path | None, key: Path | None) -> tuple[str, dict[str, Any]]:
    """What became of a candidate that does not fail. One that does raises its error."""
    from taskloom.building.build import recipe_of
    from taskloom.building.failures import replay
    from taskloom.building.plan import load_plan

    both_splits = {"train": 1, "eval": 1, "formats": ()}
    drawn = replay(load_plan(recipe_of(options | both_splits, recipe), key), id)
    text = f"{id} passes its certificate." if drawn.tasks else f"{id} gives no task: each of its draws was unlucky."
    return text, {"id": id, "tasks": [task.id for task in drawn.tasks]}


def _failure_lines(snapshot: "Snapshot", eval_key: Path | None) -> Iterator[str]:
    from taskloom.building.failures import command_from_anywhere

    failures = snapshot.manifest.failures
    if failures:
        rest = f"; the first {_FAILURES_SHOWN} are" if len(failures) > _FAILURES_SHOWN else ""
        yield f"Failed:   {len(failures):,} left out, and listed in the manifest{rest}:"
    for failure in failures[:_FAILURES_SHOWN]:
        command = command_from_anywhere(failure, snapshot.path, eval_key)
        yield f"  {failure.id} {failure.reason}. To replay it: {command}"


def _summary(snapshot: "Snapshot", out: Path, eval_key: Path | None, seconds: float) -> tuple[str, dict[str, Any]]:
    from taskloom.building import card

    manifest = snapshot.manifest
    rows, redraws, audit = card.totals(manifest), card.redraws(manifest), manifest.audit
    repeats = sum(tally.repeats for kinds in manifest.draws.values() for tally in kinds.values())
    causes = ", ".join(f"{reason}: {count:,}" for reason, count in redraws.most_common(3))
    compared = f"train has none of eval's {audit.eval_values:,} values and {audit.eval_phrasings:,} phrasings"
    lines = [
        f"Wrote {len(snapshot):,} tasks to {out} in {seconds:.1f} s.\n",
        table(
            ("kind", "config", "train", "eval", "domains"),
            ((row["kind"], row["config"], row["train"], row["eval"], ", ".join(row["domains"])) for row in rows),
        ),
        f"\nFormats:  {', '.join(('native', *manifest.formats))}",
        f"Redrawn:  {redraws.total():,}{f' ({causes})' if causes else ''}; {repeats:,} repeated prompts dropped",
        f"Audit:    {compared if audit.files_scanned else 'one split only; each of its values belongs to it'}",
        *(f"Left out: {line}" for line in card.omissions(manifest)),
        *_failure_lines(snapshot, eval_key),
    ]
    parts = manifest.model_dump(mode="json", include={"counts", "formats", "left_out", "failures", "draws", "audit"})
    return "\n".join(lines), {"path": str(out), "tasks": len(snapshot), "seconds": round(seconds, 3), **parts}
