"""Workflow tasks as a tree to copy over a Toolathlon-GYM checkout: task folders, server files and a database."""

import shutil
from collections.abc import Iterator, Mapping
from pathlib import Path

from taskloom.errors import CertificateError
from taskloom.export.task_folder import pretty, spec_files, task_files, world_file
from taskloom.files import to_bytes
from taskloom.files.packing import stored_gzip
from taskloom.files.render_cache import RenderCache, using
from taskloom.files.tree import inside, write_tree
from taskloom.jsontypes import Json
from taskloom.resources import TEMPLATES
from taskloom.runtime.stores.ddl import dump
from taskloom.snapshot import Snapshot, layout
from taskloom.snapshot.pools import Pool
from taskloom.tasks import Task, replay
from taskloom.wording import Template
from taskloom.world import World

# What a harness will run comes from here alone: a domain's overrides reach the two prompts only.
_TEMPLATES = TEMPLATES / "toolathlon"
_DATABASE = "taskloom_db"  # not db, where the checkout has an init.sql.gz of its own


def write(snapshot: Snapshot, out: Path, pool: Pool) -> None:
    counts = snapshot.manifest.counts
    parts = sorted({(count.domain, count.split) for count in counts if count.kind == "workflow"})
    write_tree(out, {f"{_DATABASE}/compose.yaml": (_TEMPLATES / "compose.yaml").read_bytes()})
    write_tree(out, {"taskloom.Dockerfile": (_TEMPLATES / "taskloom.Dockerfile").read_bytes()})
    for name in dict(parts):
        write_tree(out, spec_files(snapshot.domain(name)))
    dumps = [out / _DATABASE / f"{number}.part" for number in range(len(parts))]
    waits = [pool.submit(_write_part, snapshot, *part, out, file) for part, file in zip(parts, dumps, strict=True)]
    apps = {app for wait in waits for app in wait()}
    with (out / _DATABASE / "init.sql.gz").open("wb") as database:
        database.write(stored_gzip(b"SET client_encoding = 'UTF8';\n"))
        for file in dumps:
            with file.open("rb") as dumped:
                shutil.copyfileobj(dumped, database)
            file.unlink()
    server = Template((_TEMPLATES / "server.yaml.j2").read_text(encoding="utf-8"))
    for app in sorted(apps):
        text = server.render({"server": _server(app), "app": app})
        write_tree(out, {f"configs/mcp_servers/{_server(app)}.yaml": text.encode()})


def _write_part(snapshot: Snapshot, domain: str, split: str, out: Path, dump_file: Path) -> set[str]:
    """One domain's tasks of one split, with one world in memory at a time. Returns the apps that they use."""
    spec = spec_files(snapshot.domain(domain))
    needs: dict[str, dict[str, str]] = {}  # by world, the hashes of its files
    apps: set[str] = set()
    with dump_file.open("wb") as database, using(RenderCache(snapshot.render_cache) if snapshot.render_cache else None):
        for task in snapshot.tasks(split, "workflow", domain=domain):
            if task.world_id not in needs:
                snapshot.forget_worlds()
                stored = {world_file(task.world): snapshot.read(layout.world_path(domain, task.world_id))}
                write_tree(out, stored)
                needs[task.world_id] = {name: layout.hash_bytes(data) for name, data in sorted((spec | stored).items())}
                database.writelines(_gzipped_dump(task.world))
            _write_task(task, needs[task.world_id], inside(out / "tasks/finalpool", task.id))
            apps.update(task.setup.apps)
    snapshot.forget_worlds()
    return apps


def _server(app: str) -> str:
    """The harness has servers of its own called filesystem, terminal and memory."""
    return f"taskloom_{app}"


def _write_task(task: Task, shared: Mapping[str, str], folder: Path) -> None:
    domain = task.world.domain
    config: Json = {
        "needed_mcp_servers": [_server(app) for app in task.setup.apps],
        "needed_local_tools": ["claim_done"],
        "meta": {
            "domain": task.domain,
            "split": task.split,
            "difficulty": task.difficulty,
            "shape": task.shape,
            "needs_terminal": task.needs_terminal,
        },
    }
    system_prompt = domain.render("toolathlon/agent_system_prompt.md.j2", system_prompt=task.system_prompt)
    files = {
        "task_config.json": pretty(config),
        "docs/task.md": domain.render("toolathlon/task.md.j2", prompt=task.prompt).encode(),
        "docs/agent_system_prompt.md": system_prompt.encode(),
        "preprocess/main.py": (_TEMPLATES / "preprocess.py").read_bytes(),
        "evaluation/main.py": (_TEMPLATES / "evaluation.py").read_bytes(),
    }
    write_tree(folder, files | task_files(task, shared))
    inputs = {path: to_bytes(path, content) for path, content in task.setup.files.items()}
    write_tree(folder / "initial_workspace", inputs)
    write_tree(folder / "groundtruth_workspace", _solved_files(task, inputs))


def _solved_files(task: Task, inputs: Mapping[str, bytes]) -> dict[str, bytes]:
    """The workspace as the solution leaves it."""
    with task.start() as episode:
        for _ in replay(episode, [call for call in task.solution if call.writes]):
            pass
        if not (verdict := episode.grade()).passed:
            raise CertificateError(f"the solution of {task.id} no longer passes:\n{verdict}")
        space = episode.workspace
        changed = space.changed(task.setup.files)
        return {path: to_bytes(path, space.read(path)) if path in changed else inputs[path] for path in space.paths()}


def _gzipped_dump(world: World) -> Iterator[bytes]:
    """In several gzip members, which readers join, so that a large world is never held as one text."""
    pieces = dump(f"world_{world.id.replace('-', '_')[-57:]}", world.domain.tables, world)
    return (stored_gzip(piece.encode()) for piece in pieces)
