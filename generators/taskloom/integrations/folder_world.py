"""A copy of a world that opens quickly: tools read the store, so a table here is parsed only if it is asked for."""

import json
from pathlib import Path
from typing import Any

from taskloom.files.tree import write_tree
from taskloom.spec.folder import DomainFolder
from taskloom.spec.load import compile_folder
from taskloom.world import World
from taskloom.world.world import StoredWorld


def save_world(world: World, folder: Path) -> None:
    data: StoredWorld = {**world.to_json(), "atoms": {}}
    files = {f"spec/{name}": text for name, text in world.domain.files.items()}
    for number, table in enumerate(data["tables"].values()):  # by number: some file systems ignore case
        files[f"rows-{number}.json"], table["rows"] = json.dumps(table["rows"]), []
    write_tree(folder, files | {"world.json": json.dumps(data)})


def open_world(folder: Path) -> World:
    empty = json.loads((folder / "world.json").read_bytes())
    world = World.from_json(compile_folder(DomainFolder(folder / "spec")), empty)
    world.tables = _Tables(folder, world, empty)
    return world


class _Tables(dict[str, Any]):
    """A world's tables, each read from its file when it is first asked for."""

    def __init__(self, folder: Path, world: World, empty: StoredWorld) -> None:
        self._folder = folder
        self._domain = world.domain
        self._empty = empty

    def __missing__(self, name: str) -> Any:
        tables = self._empty["tables"]
        rows = json.loads((self._folder / f"rows-{list(tables).index(name)}.json").read_bytes())
        data: StoredWorld = {**self._empty, "tables": {**tables, name: {**tables[name], "rows": rows}}}
        return self.setdefault(name, World.from_json(self._domain, data).tables[name])
