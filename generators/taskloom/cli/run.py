"""taskloom run, results, compare, regrade and export-run."""

import json
import os
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from taskloom.cli.options import Out, SnapshotFolder
from taskloom.cli.output import AsJson, print_result, progress_bar, table
from taskloom.errors import TaskloomError
from taskloom.jsontypes import Json

if TYPE_CHECKING:
    from taskloom.running import Results

RunFolder = Annotated[Path, typer.Argument(metavar="RUN", help="A run's folder.")]
MovedSnapshot = Annotated[Path | None, typer.Option(help="The snapshot, if it is not where the run found it.")]
_KEY = "OPENAI_API_KEY"
_LOOP_FIELDS = ("model", "messages", "tools", "stream")


def register(app: typer.Typer) -> None:
    for command in (run, results, compare, regrade, export_run):
        app.command()(command)


def run(
    snapshot: SnapshotFolder,
    out: Annotated[Path, typer.Option(metavar="DIR", help="The run's folder. A run that is there is continued.")],
    agent: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="solution, idle, random, refuse, skeleton, copycat, hedge, spray or claim."),
    ] = None,
    model: Annotated[str | None, typer.Option(metavar="NAME", help="The model to ask for at --base-url.")] = None,
    base_url: Annotated[str | None, typer.Option(metavar="URL", help="An OpenAI-compatible endpoint.")] = None,
    api_key_env: Annotated[str, typer.Option(metavar="NAME", help="The variable that holds the API key.")] = _KEY,
    split: Annotated[str, typer.Option(metavar="S", help="eval, train or all.")] = "eval",
    kind: Annotated[str | None, typer.Option(metavar="K", help="Only tasks of this kind.")] = None,
    config: Annotated[str | None, typer.Option(metavar="C", help="Only dispatch tasks of this config.")] = None,
    domain: Annotated[str | None, typer.Option(metavar="NAME", help="Only tasks of this domain.")] = None,
    limit: Annotated[int | None, typer.Option(metavar="N", min=1, help="Only the first N tasks.")] = None,
    trials: Annotated[int, typer.Option(metavar="K", min=1, help="Attempts at each task.")] = 1,
    max_steps: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Messages per attempt: 100, or twice the solution's calls.")
    ] = None,
    concurrency: Annotated[int, typer.Option(metavar="N", min=1, max=1024, help="A model's attempts at once.")] = 8,
    temperature: Annotated[float | None, typer.Option(min=0, help="By default, the endpoint's own.")] = None,
    request: Annotated[
        str, typer.Option(metavar="JSON", help='More fields for each request, such as {"max_tokens": 2048}.')
    ] = "{}",
    timeout: Annotated[float, typer.Option(metavar="SECONDS", min=0.01, help="The wait for one reply.")] = 600,
    retries: Annotated[int, typer.Option(metavar="N", min=0, help="Further tries of a failed request.")] = 6,
    resume: Annotated[bool, typer.Option("--resume", hidden=True)] = False,  # as for `generate`; a run always does
    as_json: AsJson = False,
) -> None:
    """Run a model or a built-in agent on a snapshot's tasks, and save each trajectory and verdict."""
    from taskloom import running
    from taskloom.snapshot import load

    fields = _request_fields(request, temperature)
    tasks = load(snapshot)
    player: running.Agent
    if agent and not (model or base_url or fields):
        name, player, concurrency = agent, running.built_in(agent, tasks), 1
    elif model and base_url and not agent:
        key = os.environ.get(api_key_env, "")
        if not key and api_key_env != _KEY:
            raise TaskloomError("--api-key-env takes the name of a variable that is set, and not the key itself")
        name, player = model, running.Endpoint(model, base_url, key, request=fields, timeout=timeout, retries=retries)
    else:
        raise TaskloomError("give either --agent NAME, or --model NAME --base-url URL with the model's options")
    settings = running.Settings(
        agent=name,
        request=fields,
        split=None if split == "all" else split,
        kind=kind,
        config=config,
        domain=domain,
        limit=limit,
        trials=trials,
        max_steps=max_steps,
    )
    with progress_bar() as progress:
        running.run(tasks, player, settings, out, concurrency=concurrency, progress=progress)
    results(out, as_json)


def results(run: RunFolder, as_json: AsJson = False) -> None:
    """Print a run's results, finished or not."""
    from taskloom.running import read_results

    found = read_results(run)
    print_result(_summary(found), found.to_json(), as_json, ok=not (found.endpoint_failures or found.not_run))


def compare(first: RunFolder, second: RunFolder, as_json: AsJson = False) -> None:
    """Give the paired difference of two runs: the second less the first."""
    from taskloom import running

    found = running.compare(first, second)
    (low, high), (least, most) = found.interval, found.score_interval
    rates = [*(f"{rate:.1%}" for rate in found.pass_rates), f"{found.difference:+.1%}", f"{low:+.1%} to {high:+.1%}"]
    scores = [
        *(f"{s:.3f}" for s in found.mean_scores),
        f"{found.score_difference:+.3f}",
        f"{least:+.3f} to {most:+.3f}",
    ]
    lines = [
        table(["", *found.agents, "difference", "95% interval"], [["pass rate", *rates], ["mean score", *scores]]),
        f"\n{found.tasks:,} paired tasks of {found.shapes:,} shapes. "
        f"The second run does better on {found.better:,} and worse on {found.worse:,}.",
    ]
    if any(found.unpaired):
        lines.append("Left out: {:,} tasks that only the first graded, {:,} only the second.".format(*found.unpaired))
    if not found.same_snapshot:
        lines.append("The runs used different snapshots; tasks are paired by their ids.")
    print_result("\n".join(lines), asdict(found), as_json)


def regrade(run: RunFolder, out: Out, snapshot: MovedSnapshot = None, as_json: AsJson = False) -> None:
    """Grade a run's saved trajectories again, into a new run. No model is called."""
    from taskloom import running

    saved = running.open_run(run)
    changed = running.regrade(saved, saved.snapshot(snapshot), out)
    found = running.read_results(out)
    lines = [_summary(found), f"\nChanged results: {len(changed):,}"]
    lines += [f"  {task}, trial {trial}" for task, trial in changed[:20]]
    print_result("\n".join(lines), found.to_json() | {"changed": changed}, as_json)


def export_run(
    run: RunFolder,
    format: Annotated[str, typer.Option(metavar="F", help="trl or openai.")],
    out: Out,
    snapshot: MovedSnapshot = None,
    as_json: AsJson = False,
) -> None:
    """Write a run's passing trajectories for fine-tuning."""
    from taskloom import running

    saved = running.open_run(run)
    counts = running.export_passes(saved, saved.snapshot(snapshot), format, out)
    text = (
        "Wrote {written:,} transcripts to {out}. "
        "Left out: {failed:,} failed, {malformed:,} with a malformed call or a cut message, {repeated:,} repeated."
    )
    print_result(text.format(out=out, **counts), {"path": str(out), **counts}, as_json)


def _request_fields(request: str, temperature: float | None) -> dict[str, Json]:
    """The fields that --request and --temperature add to each request."""
    try:
        fields = json.loads(request)
    except ValueError:
        fields = None
    if not isinstance(fields, dict) or fields.keys() & _LOOP_FIELDS:
        raise TaskloomError(f"--request takes a JSON object, without the fields {', '.join(_LOOP_FIELDS)}")
    return fields if temperature is None else fields | {"temperature": temperature}


def _summary(found: "Results") -> str:
    lines = [f"{found.agent}: {found.passed:,} passed, {found.failed:,} failed"]
    if found.overall:
        groups = [("level " * (facet == "level"), group) for facet, group in found.by.items() if len(group) > 1]
        parts = {prefix + name: rate for prefix, group in groups for name, rate in group.items()}
        rows = [
            [
                name,
                r.tasks,
                r.shapes,
                f"{r.pass_rate:.1%}",
                "{:.1%} to {:.1%}".format(*r.interval),
                f"{r.mean_score:.3f}",
            ]
            for name, r in [("all", found.overall), *parts.items()]
        ]
        lines += ["", table(["", "tasks", "shapes", "pass rate", "95% interval", "mean score"], rows), ""]
    if len(found.pass_hat_k) > 1:
        lines.append(", ".join(f"pass^{k} {rate:.1%}" for k, rate in found.pass_hat_k.items()))
    if found.twin_accuracy is not None:
        pairs = "pair" if found.twin_pairs == 1 else "pairs"
        lines.append(f"Twins: both pass in {found.twin_accuracy:.1%} of {found.twin_pairs:,} {pairs}")
    cut = {stop: count for stop, count in found.stops.items() if stop != "finished"}
    for label, counts in (("Failed checks", found.failed_checks), ("Cut short", cut)):
        if counts:
            lines.append(f"{label}: " + ", ".join(f"{name} {count:,}" for name, count in counts.items()))
    if any(found.tokens):
        lines.append("Tokens: {:,} read, {:,} written".format(*found.tokens))
    if found.endpoint_failures or found.not_run:
        lines.append(f"Not graded: {found.endpoint_failures:,} endpoint failures, {found.not_run:,} not run")
        lines += [f"  {count:,} x {error}" for error, count in list(found.endpoint_errors.items())[:3]]
        lines.append("Repeat the `taskloom run` command to try those again.")
    return "\n".join(lines).rstrip()
