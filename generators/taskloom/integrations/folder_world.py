"""A copy of a world that opens quickly: tools read the store, so a table here is parsed only if it is asked for."""

import json
from functools import cache
from pathlib import Path

from taskloom.files.tree import write_tree
from taskloom.spec.folder import DomainFolder
from taskloom.spec.load import compile_folder
from taskloom.world import World
from taskloom.world.tables import Cells
from taskloom.world.world import StoredWorld, decoded_cells


def save_world(world: World, folder: Path) -> None:
    data: StoredWorld = {**world.to_json(), "atoms": {}}
    files = {f"spec/{name}": text for name, text in world.domain.files.items()}
    for number, table in enumerate(data["tables"].values()):  # by number: some file systems ignore case
        files[f"rows-{number}.json"], table["rows"] = json.dumps(table["rows"]), []
    write_tree(folder, files | {"world.json": json.dumps(data)})


def open_world(folder: Path) -> World:
    empty = json.loads((folder / "world.json").read_bytes())
    domain, tables = compile_folder(DomainFolder(folder / "spec")), empty["tables"]

    @cache
    def load(name: str) -> Cells:
        rows = json.loads((folder / f"rows-{list(tables).index(name)}.json").read_bytes())
        return decoded_cells(domain.tables[name], {"columns": tables[name]["columns"], "rows": rows})

    world = World(domain, empty["split"], empty["id"], load)
    stored = World.from_json(domain, empty)
    world.settings, world.articles = stored.settings, stored.articles
    return world
