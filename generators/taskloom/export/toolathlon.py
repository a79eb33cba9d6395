"""Workflow tasks as a tree to copy over a Toolathlon-GYM checkout: task folders, server files and a database."""

from collections.abc import Iterator, Mapping
from itertools import chain, islice
from pathlib import Path

from taskloom.errors import CertificateError
from taskloom.export.task_folder import pretty, task_files, world_files
from taskloom.files import to_bytes
from taskloom.files.packing import stored_gzip
from taskloom.files.tree import inside, write_tree
from taskloom.resources import TEMPLATES
from taskloom.runtime.stores.ddl import dump
from taskloom.snapshot import Snapshot, layout
from taskloom.tasks import Task, replay
from taskloom.wording import Template
from taskloom.world import World

# What a harness will run comes from here alone: a domain's overrides reach the two prompts only.
_TEMPLATES = TEMPLATES / "toolathlon"
_LINES_A_MEMBER = 20_000


def write(snapshot: Snapshot, out: Path) -> None:
    worlds: dict[str, dict[str, str]] = {}  # the hashes of each one's files
    apps: set[str] = set()
    write_tree(out, {"db/compose.yaml": (_TEMPLATES / "compose.yaml").read_bytes()})
    with (out / "db/init.sql.gz").open("wb") as database:
        database.write(stored_gzip(b"SET client_encoding = 'UTF8';\n"))
        for task in snapshot.tasks(kind="workflow"):
            if task.world_id not in worlds:
                files = world_files(task.world)
                write_tree(out, files)
                worlds[task.world_id] = {name: layout.hash_bytes(data) for name, data in sorted(files.items())}
                database.writelines(_gzipped_dump(task.world))
            _write_task(task, worlds[task.world_id], inside(out / "tasks/finalpool", task.id))
            apps.update(task.setup.apps)
    server = Template((_TEMPLATES / "server.yaml.j2").read_text(encoding="utf-8"))
    for app in sorted(apps):
        text = server.render({"server": _server(app), "app": app})
        write_tree(out, {f"configs/mcp_servers/{_server(app)}.yaml": text.encode()})


def _server(app: str) -> str:
    """The harness has servers of its own called filesystem, terminal and memory."""
    return f"taskloom_{app}"


def _write_task(task: Task, shared: Mapping[str, str], folder: Path) -> None:
    domain = task.world.domain
    config = {
        "needed_mcp_servers": [_server(app) for app in task.setup.apps],
        "needed_local_tools": ["claim_done"],
        "meta": {
            "domain": task.domain,
            "split": task.split,
            "difficulty": task.difficulty,
            "shape": task.shape,
            "needs_terminal": bool(task.details.get("needs_terminal")),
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
    write_tree(folder / "groundtruth_workspace", _solved_files(task))


def _solved_files(task: Task) -> dict[str, bytes]:
    """The workspace as the solution leaves it."""
    with task.start() as episode:
        for _ in replay(episode, task.solution):
            pass
        if not (verdict := episode.grade()).passed:
            raise CertificateError(f"the solution of {task.id} no longer passes:\n{verdict}")
        return {path: to_bytes(path, episode.workspace.read(path)) for path in episode.workspace.paths()}


def _gzipped_dump(world: World) -> Iterator[bytes]:
    """In several gzip members, which readers join, so that a large world is never held as one text."""
    lines = dump(f"world_{world.id.replace('-', '_')[-57:]}", world.domain.tables, world)
    for first in lines:
        yield stored_gzip("".join(chain([first], islice(lines, _LINES_A_MEMBER))).encode())
