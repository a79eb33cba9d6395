"""The native files of a build as they are written, and the record from which a killed build goes on."""

import shutil
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from taskloom.building.batch import Candidate
from taskloom.building.plan import Lot
from taskloom.building.series import Series
from taskloom.files.tree import write_tree
from taskloom.snapshot import layout
from taskloom.snapshot.manifest import Count, GoalTally, Omission, Shard, Tally
from taskloom.snapshot.output import Interrupted

SHARD_TASKS = 1_000
SHARD_BYTES = 4_000_000


@dataclass
class Progress:
    """Saved whenever a shard is closed, so it describes whole files only."""

    build: str  # a digest of everything that decides the bytes
    lot: int = 0
    dealt: int = 0  # tasks of that lot
    rotation: list[tuple[str, int]] | None = None  # its domains, the next one first, with their next candidates
    counts: dict[str, int] = field(default_factory=dict)  # by "domain kind config split"
    draws: dict[str, dict[str, Tally]] = field(default_factory=dict)
    ran_out: list[Omission] = field(default_factory=list)
    shards: list[Shard] = field(default_factory=list)
    files: dict[str, str] = field(default_factory=dict)


_PROGRESS = TypeAdapter(Progress)


class Ledger:
    def __init__(self, folder: Path, build: str) -> None:
        self.folder = folder
        self._record = folder.parent / "progress.json"
        self._lines: list[bytes] = []
        self._size = 0
        self._spans: dict[str, tuple[int, int]] = {}
        self._domains: set[str] = set()
        self.progress = self._recovered(build)

    def write(self, path: str, data: bytes) -> None:
        write_tree(self.folder, {path: data})
        self.progress.files[path] = layout.hash_bytes(data)

    def tally(self, series: Series) -> Tally:
        kinds = self.progress.draws.setdefault(series.domain, {})
        if series.kind not in kinds:
            kinds[series.kind] = Tally()
        return kinds[series.kind]

    def note(self, series: Series, candidate: Candidate, *, repeat: bool) -> None:
        """Count the draws that led to a candidate."""
        tally = self.tally(series)
        tally.repeats += repeat
        tally.held_out += candidate.held_out
        for reason, goals in candidate.redraws:
            tally.redraws[reason] = tally.redraws.get(reason, 0) + 1
            for goal in goals:
                _goal(tally, goal).redrawn += 1
        for goal in candidate.goals:
            _goal(tally, goal).kept += 1

    def add(self, series: Series, candidate: Candidate, room: int | None) -> None:
        lines = candidate.lines[:room]
        self._lines += lines
        self._size += sum(map(len, lines))
        self._spans[series.name] = (self._spans.get(series.name, (candidate.number,))[0], candidate.number)
        self._domains.add(series.domain)
        tally = self.tally(series)
        tally.kept += len(lines)
        for probe, tries in candidate.probes:
            tally.probes[probe] = tally.probes.get(probe, 0) + tries
        group = f"{series.domain} {series.kind} {series.config} {series.split}"
        self.progress.counts[group] = self.progress.counts.get(group, 0) + len(lines)
        self.progress.dealt += len(lines)

    @property
    def full(self) -> bool:
        return len(self._lines) >= SHARD_TASKS or self._size >= SHARD_BYTES

    def close_shard(self, lot: Lot) -> None:
        if self._lines:
            path = f"tasks/{lot.label.replace(' ', '-')}-{len(self._shards_of(lot)):05}.jsonl"
            self.write(path, b"".join(self._lines))
            self.progress.shards.append(
                Shard(
                    path=path,
                    kind=lot.kind,
                    config=lot.config,
                    split=lot.split,
                    tasks=len(self._lines),
                    domains=tuple(sorted(self._domains)),
                    series=dict(sorted(self._spans.items())),
                )
            )
            self._lines, self._size, self._spans, self._domains = [], 0, {}, set()
        unsaved = self._record.with_suffix(".new")
        unsaved.write_bytes(_PROGRESS.dump_json(self.progress))
        unsaved.replace(self._record)

    def prompts(self, lot: Lot) -> set[bytes]:
        """Of the tasks already written for this kind, config and split."""
        lines = (
            line for shard in self._shards_of(lot) for line in (self.folder / shard.path).read_bytes().splitlines()
        )
        return {layout.prompt_digest(layout.parse_json(line)["prompt"]) for line in lines}

    def counts(self) -> tuple[Count, ...]:
        fields = ("domain", "kind", "config", "split")
        return tuple(
            Count.model_validate({**dict(zip(fields, group.split(" "), strict=True)), "tasks": tasks})
            for group, tasks in self.progress.counts.items()
        )

    def _shards_of(self, lot: Lot) -> list[Shard]:
        return [s for s in self.progress.shards if (s.kind, s.config, s.split) == (lot.kind, lot.config, lot.split)]

    def _recovered(self, build: str) -> Progress:
        """What an earlier run recorded, if its files are intact. Whatever it wrote after that is dropped."""
        try:
            progress = _PROGRESS.validate_json(self._record.read_bytes())
        except (FileNotFoundError, ValidationError):
            progress = Progress(build=build)
        if progress.build != build:
            raise Interrupted(
                "the interrupted build had other options, specs or another taskloom; "
                "give the same ones, or leave out --resume to start again"
            )
        present = set(layout.files_in(self.folder))
        if any(n not in present or layout.hash_file(self.folder / n) != sha for n, sha in progress.files.items()):
            progress = Progress(build=build)
        for name in present - set(progress.files):
            (self.folder / name).unlink()
        kept = {name.split("/")[0] for name in progress.files}
        for entry in self.folder.iterdir():
            if entry.is_dir() and entry.name not in kept:
                shutil.rmtree(entry)
        return progress


def _goal(tally: Tally, name: str) -> GoalTally:
    if name not in tally.goals:
        tally.goals[name] = GoalTally()
    return tally.goals[name]
