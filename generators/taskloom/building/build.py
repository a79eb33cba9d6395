"""Build a snapshot: draw the tasks, export them, audit what was written, and seal it with the manifest."""

import shutil
from collections.abc import Mapping, Sequence
from contextlib import nullcontext
from functools import partial
from pathlib import Path

from taskloom import export
from taskloom.building.batch import WORLDS
from taskloom.building.card import write_card
from taskloom.building.failures import replay
from taskloom.building.inputs import key_check, read_recipe
from taskloom.building.merge import fill_quotas
from taskloom.building.plan import BuildPlan, load_plan
from taskloom.building.ruled_out import missing_goals
from taskloom.building.shards import ShardWriter, finished_tasks
from taskloom.collector import seldom_collecting, sparing_loaded_objects
from taskloom.errors import CertificateError, TaskloomError
from taskloom.plugins import PluginUnavailable, PluginVersion
from taskloom.rng import digest
from taskloom.runtime import app_tools, toolbox
from taskloom.snapshot import layout
from taskloom.snapshot.audit import audit, describe
from taskloom.snapshot.fingerprint import this_generator
from taskloom.snapshot.manifest import MANIFEST, Count, Failure, Manifest, read_manifest
from taskloom.snapshot.output import partial_folder, whole_folder
from taskloom.snapshot.pools import Pool, check_workers, dask_pool, local_pool
from taskloom.snapshot.progress import Report, silent
from taskloom.snapshot.reader import Snapshot, load
from taskloom.snapshot.recipe import Recipe
from taskloom.snapshot.specs import remember, stored_domain
from taskloom.spec import Domain


def generate(
    domains: Sequence[str | Path] | str | Path | None = None,
    *,
    out: str | Path,
    kinds: Sequence[str] | None = None,
    configs: Sequence[str] | None = None,
    train: int | None = None,
    eval: int | None = None,
    seed: int | None = None,
    difficulty: str | Mapping[str, int] | None = None,
    formats: Sequence[str] | None = None,
    hold_out: Sequence[str] | None = None,
    max_context: int | None = None,
    max_cells: int | None = None,
    eval_key: str | Path | None = None,
    recipe: str | Path | None = None,
    workers: int = 1,
    scheduler: str | None = None,
    resume: bool = False,
    force: bool = False,
    strict: bool = False,
    progress: Report | None = None,
    level: int | str | None = None,
    invent: int | None = None,
) -> Snapshot:
    """Write a snapshot to `out` and open it. The arguments are the options of `taskloom generate`.

    An argument that is given wins over the top level of the `recipe` file. A candidate that fails is left out and
    listed in `manifest.failures`; with `strict` it stops the build.
    """
    given = {
        "domains": domain_names(domains) or None,
        "invent": invent,
        "kinds": kinds,
        "configs": configs,
        "train": train,
        "eval": eval,
        "seed": seed,
        "difficulty": difficulty,
        "level": level,
        "formats": formats,
        "hold_out": hold_out,
        "max_context": max_context,
        "max_cells": max_cells,
    }
    return build(
        load_plan(recipe_of(given, recipe), eval_key),
        Path(out),
        workers=workers,
        scheduler=scheduler,
        resume=resume,
        force=force,
        strict=strict,
        progress=progress,
    )


def recipe_of(options: Mapping[str, object], file: str | Path | None = None) -> Recipe:
    """The recipe in a file, if there is one, under the options that are not None."""
    values = read_recipe(Path(file)) if file else {}
    given = {name: value for name, value in options.items() if value is not None}
    scale = {"difficulty": None, "level": None} if given.keys() & {"difficulty", "level"} else {}
    return Recipe.checked(values | scale | given)


def domain_names(domains: Sequence[str | Path] | str | Path | None) -> list[str]:
    """A Path stays a path, even if a bundled domain has its name."""
    listed = [domains] if isinstance(domains, str | Path) else domains or []
    return [str(domain.absolute()) if isinstance(domain, Path) else domain for domain in listed]


@seldom_collecting()
@sparing_loaded_objects()
def build(
    plan: BuildPlan,
    out: Path,
    *,
    workers: int = 1,
    scheduler: str | None = None,
    resume: bool = False,
    force: bool = False,
    strict: bool = False,
    progress: Report | None = None,
) -> Snapshot:
    """Carry out a plan. Whatever stops it, the finished shards stay for `resume`."""
    check_workers(workers)
    report = progress or silent
    plan, plugins = plan.with_digests(), _plugins(plan)
    libraries = this_generator().libraries | {k: v for name in plan.formats for k, v in export.libraries(name).items()}
    manifest = Manifest(
        generator=this_generator().model_copy(update={"plugins": plugins, "libraries": libraries}),
        recipe=plan.recipe,
        eval_key=key_check(plan.key),
        domains={name: plan.domains.digest(name) for name in plan.domains},
        formats=plan.formats,
    )
    if resume and not partial_folder(out).exists() and _holds(out, manifest):
        if strict:
            _raise_first(read_manifest(out).failures, plan)
        return load(out)
    drawn_with = [plugin for plugin in plugins if plugin.kind not in ("app", "export")]
    try:
        with (
            dask_pool(scheduler, drawn_with) if scheduler else nullcontext(None) as cluster,
            whole_folder(out, force=force, resume=resume, finished=_finished) as folder,
            local_pool(workers) as local,
        ):
            writer = ShardWriter(folder, digest(manifest.to_bytes()))
            if strict:
                _raise_first(writer.checkpoint.failures, plan)
            for domain in plan.domains.named.values():
                _write_domain(remember(domain), writer)
            for name in plan.domains.invented:
                _write_domain(stored_domain(plan.domains.files(name)), writer)
            render_cache = folder.parent / "rendered"
            shutil.rmtree(render_cache, ignore_errors=True)  # a killed run may have left half a file
            drawing = cluster or local
            cache = render_cache if "toolathlon" in plan.formats else None
            fill_quotas(plan, writer, drawing, report, cache, strict=strict)
            ruled_out = list(missing_goals(plan, writer.checkpoint.draws, drawing))
            WORLDS.clear()
            drawn = {
                "counts": writer.counts(),
                "left_out": (*plan.left_out, *writer.checkpoint.left_out, *ruled_out),
                "failures": tuple(writer.checkpoint.failures),
                "formats": _formats_with_tasks(plan, writer.counts()),
                "draws": writer.checkpoint.draws,
                "shards": tuple(writer.checkpoint.shards),
                "files": dict(sorted(writer.checkpoint.files.items())),
            }
            _finish(Snapshot(folder, manifest.model_copy(update=drawn), render_cache), local, report)
    finally:
        WORLDS.clear()
    return load(out)


def _plugins(plan: BuildPlan) -> tuple[PluginVersion, ...]:
    """The releases of the plug-ins that a build uses."""
    of_specs = (plugin for domain in plan.domains.named.values() for plugin in domain.plugins)
    versions = set()
    for plugin in filter(None, (*of_specs, *(export.format_named(name).plugin for name in plan.formats))):
        try:
            versions.add(plugin.installed)
        except PluginUnavailable:
            if plugin.kind != "app":  # a stored spec has its own copy of an app
                raise
    return tuple(sorted(versions))


def _finished(folder: Path) -> str:
    tasks = finished_tasks(folder)
    return f"{tasks:,} finished tasks" if tasks else ""


def _raise_first(failures: Sequence[Failure], plan: BuildPlan) -> None:
    """A strict build may not resume past a failure that an earlier run left out."""
    if failures:
        replay(plan, failures[0].id)


def _formats_with_tasks(plan: BuildPlan, counts: Sequence[Count]) -> tuple[str, ...]:
    """The planned formats, without any whose tasks an option has all ruled out."""
    return tuple(
        name for name in plan.formats if any(export.format_named(name).takes(c.kind, c.config, c.split) for c in counts)
    )


def _holds(out: Path, wanted: Manifest) -> bool:
    """Whether the run to be resumed had in fact finished."""
    try:
        found = read_manifest(out)
    except TaskloomError:
        return False
    return all(getattr(found, part) == getattr(wanted, part) for part in ("generator", "recipe", "eval_key", "domains"))


def _write_domain(domain: Domain, writer: ShardWriter) -> None:
    for name, text in domain.files.items():
        writer.write(f"{layout.spec_folder(domain.name)}/{name}", text.encode())
    writer.write(f"domains/{domain.name}/tools.json", layout.json_text(_catalogue(domain)))


def _catalogue(domain: Domain) -> object:
    """The tool schemas of each app, and those with which a service task records its outcome."""
    apps = {name: [tool.schema for tool in app_tools(domain, name)] for name in domain.apps}
    return {"apps": apps, "outcomes": [tool.schema for tool in toolbox(domain, (), service=True).values()]}


def _finish(snapshot: Snapshot, pool: Pool, report: Report) -> None:
    folder, formats = snapshot.path, snapshot.manifest.formats
    files = dict(snapshot.manifest.files)
    steps = len(formats) + 1
    waits = [
        partial(_export, name, snapshot, pool)
        if export.format_named(name).pooled
        else pool.submit(_export, name, snapshot)
        for name in formats
    ]
    for done, wait in enumerate(waits):
        report(f"export {formats[done]}", done, steps)
        files |= wait()
    snapshot.manifest = snapshot.manifest.model_copy(update={"files": dict(sorted(files.items()))})

    report("audit", steps - 1, steps)
    found = audit(snapshot, snapshot, pool)
    if found.overlaps:
        raise CertificateError("\n  ".join(["the split audit failed:", *describe(found.overlaps[:20])]))

    card = write_card(snapshot)
    (folder / "README.md").write_bytes(card)
    files["README.md"] = layout.hash_bytes(card)
    sealed = snapshot.manifest.model_copy(update={"audit": found, "files": dict(sorted(files.items()))})
    (folder / MANIFEST).write_bytes(sealed.to_bytes())


def _export(format: str, snapshot: Snapshot, pool: Pool | None = None) -> dict[str, str]:
    """Write a format, and hash its files."""
    export.write(format, snapshot, snapshot.path / format, pool)
    return {name: layout.hash_file(snapshot.path / name) for name in layout.files_in(snapshot.path, f"{format}/")}
