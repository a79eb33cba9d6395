"""Open a snapshot. Nothing is read before it is needed, and nothing is used before its hash is checked."""

import io
import weakref
from collections.abc import Iterator, Mapping
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

from taskloom.collector import not_collecting, seldom_collecting
from taskloom.compose import CONFIGS
from taskloom.errors import TaskloomError, suggest
from taskloom.snapshot import layout
from taskloom.snapshot.manifest import Manifest, Shard, read_manifest
from taskloom.snapshot.specs import stored_domain
from taskloom.spec import KINDS, Domain
from taskloom.splits import SPLITS
from taskloom.tasks import Task, task_from_json, task_from_line
from taskloom.world import World

_ID_START = len(b'{"id":"')  # a record starts with its id
_KEPT_OF_MANY = 8


class Snapshot:
    """A snapshot's folder, opened for reading. Its tasks, specs and worlds are loaded when they are asked for."""

    def __init__(self, path: Path, manifest: Manifest, render_cache: Path | None = None) -> None:
        self.path = path
        self.manifest = manifest
        self.render_cache = render_cache  # during its build, the office files that were rendered for its certificates
        # Tasks come in rounds over the domains, so a pass through them needs one world of each at a time.
        # Invented domains come in runs, and there may be thousands.
        kept = min(len(manifest.domains), _KEPT_OF_MANY) if manifest.recipe.invented else len(manifest.domains)
        self._recent_domain = lru_cache(kept + 1)(self._read_domain)
        self._recent_world = lru_cache(kept + 1)(self._read_world)
        self._worlds_in_use: weakref.WeakValueDictionary[str, World] = weakref.WeakValueDictionary()
        self._lines_by_id = lru_cache(8)(self._index)

    def __repr__(self) -> str:
        return f"<Snapshot of {len(self)} tasks at {self.path}>"

    def __len__(self) -> int:
        return self.count()

    def __reduce__(self) -> tuple[Any, ...]:
        return Snapshot, (self.path, self.manifest, self.render_cache)

    def count(
        self, split: str | None = None, kind: str | None = None, config: str | None = None, domain: str | None = None
    ) -> int:
        """How many tasks `tasks` would give, from the manifest alone."""
        self.shards(split, kind, config, domain)  # refuses an unknown name
        return sum(
            count.tasks
            for count in self.manifest.counts
            if split in (None, count.split)
            and kind in (None, count.kind)
            and config in (None, count.config)
            and domain in (None, count.domain)
        )

    def tasks(
        self, split: str | None = None, kind: str | None = None, config: str | None = None, domain: str | None = None
    ) -> Iterator[Task]:
        """The tasks in their written order, one shard in memory at a time."""
        start = b"" if domain is None else f'{{"id":"{domain}-'.encode()  # spares parsing other domains' records
        shards = self.shards(split, kind, config, domain)
        lines = (line for shard in shards for line in io.BytesIO(self.read(shard.path)))
        tasks = (task_from_line(line, self.world) for line in lines if line.startswith(start))
        return (task for task in tasks if domain in (None, task.domain))

    def task(self, id: str) -> Task:
        series, number = layout.place_of(id) or ("", -1)
        for shard in self.manifest.shards:
            first, last = shard.series.get(series, (0, -2))
            if first <= number <= last and (line := self._lines_by_id(shard.path).get(id)):
                return task_from_line(line, self.world)
        firsts = [
            layout.task_id(name, span[0]) for shard in self.manifest.shards for name, span in shard.series.items()
        ]
        hint = suggest(id, firsts[:2000]) if firsts else ""
        raise TaskloomError(f'{self.path} has no task "{id}"{hint}')

    def domain(self, name: str) -> Domain:
        """A domain as it was when the snapshot was made."""
        if name not in self.manifest.domains:
            raise TaskloomError(f'{self.path} has no domain "{name}"{suggest(name, self.manifest.domains)}')
        with seldom_collecting():
            return self._recent_domain(name)

    def world(self, id: str) -> World:
        world = self._worlds_in_use.get(id)
        if world is None:
            world = self._recent_world(id)
            self._worlds_in_use[id] = world
        return world

    def forget_worlds(self) -> None:
        """Let go of the worlds that no task holds. One can take hundreds of megabytes."""
        self._recent_world.cache_clear()

    @cached_property
    def worlds(self) -> Mapping[str, str]:
        """The id of each stored world, and its domain."""
        return {found[1]: found[0] for found in map(layout.world_at, self.manifest.files) if found}

    def shards(
        self, split: str | None = None, kind: str | None = None, config: str | None = None, domain: str | None = None
    ) -> list[Shard]:
        filters = {"split": (split, SPLITS), "kind": (kind, KINDS), "config": (config, CONFIGS)}
        for what, (name, known) in (filters | {"domain": (domain, self.manifest.domains)}).items():
            if name and name not in known:
                raise TaskloomError(f'{self.path} has no {what} "{name}"{suggest(name, known)}')
        return [
            shard
            for shard in self.manifest.shards
            if split in (None, shard.split)
            and kind in (None, shard.kind)
            and config in (None, shard.config)
            and (domain is None or domain in shard.domains)
        ]

    def lines(self, shard: Shard) -> list[bytes]:
        """A shard's records, unparsed."""
        return self.read(shard.path).splitlines()

    def parse(self, line: bytes) -> Task:
        """The task of a record, with every field checked now."""
        try:
            return task_from_json(layout.parse_json(line), self.world)
        except layout.MALFORMED as error:
            raise TaskloomError(f"{self.path} holds a malformed task, {line[:70]!r}: {error!r}") from error

    def locate(self, name: str) -> Path:
        """Where a file of the snapshot is. A link to somewhere outside is refused."""
        file = self.path / name
        if not file.resolve().is_relative_to(self.path.resolve()):
            raise TaskloomError(f"{file} leads outside the snapshot; copy the snapshot with its links resolved")
        if not file.is_file():
            raise TaskloomError(f"{file} is missing")
        return file

    def read(self, name: str) -> bytes:
        """A file's bytes, if they are those that the manifest lists."""
        file = self.locate(name)
        try:
            data = file.read_bytes()
        except OSError as error:
            raise TaskloomError(f"cannot read {file}: {error.strerror}") from error
        if layout.hash_bytes(data) != self.manifest.files.get(name):
            raise TaskloomError(f"{file} {self.damage(name)}; `taskloom regenerate` rebuilds the snapshot")
        return data

    def damage(self, name: str) -> str:
        """What is wrong with a file whose hash differs."""
        for shard in self.manifest.shards:
            if shard.path == name and (whole := self.locate(name).read_bytes().count(b"\n")) < shard.tasks:
                return f"is truncated: it holds {whole} of its {shard.tasks} tasks"
        return "has been changed since it was written"

    def _index(self, path: str) -> dict[str, bytes]:
        lines = self.read(path).splitlines()
        return {line[_ID_START : line.find(b'"', _ID_START)].decode(errors="replace"): line for line in lines}

    def _read_domain(self, name: str) -> Domain:
        prefix = layout.spec_folder(name) + "/"
        paths = [path for path in self.manifest.files if path.startswith(prefix)]
        return stored_domain({path.removeprefix(prefix): self.read(path).decode(errors="replace") for path in paths})

    def _read_world(self, id: str) -> World:
        if id not in self.worlds:
            raise TaskloomError(f'{self.path} has no world "{id}"')
        name = self.worlds[id]
        data = self.read(layout.world_path(name, id))
        try:
            with not_collecting():
                return World.from_bytes(self.domain(name), data)
        except layout.MALFORMED as error:
            raise TaskloomError(f'the world "{id}" in {self.path} is malformed: {error!r}') from error


def load(path: str | Path) -> Snapshot:
    """Open the snapshot in a folder."""
    path = Path(path)
    manifest = read_manifest(path)
    return Snapshot((path if path.is_dir() else path.parent).absolute(), manifest)
