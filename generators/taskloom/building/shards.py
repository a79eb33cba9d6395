"""Write the tasks of a build into shards, with the checkpoint from which a stopped build goes on."""

import shutil
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from taskloom.building.batch import Candidate
from taskloom.building.failures import recorded
from taskloom.building.plan import Quota
from taskloom.building.series import Series
from taskloom.files.tree import write_tree
from taskloom.snapshot import layout
from taskloom.snapshot.manifest import Count, Failure, GoalTally, Omission, Shard, Tally
from taskloom.snapshot.output import Interrupted

SHARD_TASKS = 1_000
SHARD_BYTES = 4_000_000


@dataclass
class Checkpoint:
    """How far a build has come. It is saved whenever a shard is closed, so it describes whole files only."""

    build: str  # a digest of everything that decides the bytes
    quota: int = 0
    dealt: int = 0  # tasks of that quota
    rotation: list[tuple[str, int]] | None = None  # its domains, the next one first, with their next candidates
    counts: dict[str, int] = field(default_factory=dict)  # by "domain kind config split"
    draws: dict[str, dict[str, Tally]] = field(default_factory=dict)
    left_out: list[Omission] = field(default_factory=list)
    ruled_out: bool = False  # whether an option has ended one of that quota's series
    failures: list[Failure] = field(default_factory=list)
    shards: list[Shard] = field(default_factory=list)
    files: dict[str, str] = field(default_factory=dict)


_CHECKPOINT = TypeAdapter(Checkpoint)


def finished_tasks(folder: Path) -> int:
    """How many tasks a stopped build has in whole shards, by its saved checkpoint."""
    try:
        return sum(shard.tasks for shard in _CHECKPOINT.validate_json(_checkpoint_file(folder).read_bytes()).shards)
    except (OSError, ValidationError):
        return 0


def _checkpoint_file(folder: Path) -> Path:
    return folder.parent / "progress.json"


class ShardWriter:
    """Writes a build's shards, worlds and specs, and keeps the counts that go into its manifest."""

    def __init__(self, folder: Path, build: str) -> None:
        self.folder = folder
        self._record = _checkpoint_file(folder)
        self._lines: list[bytes] = []
        self._size = 0
        self._spans: dict[str, tuple[int, int]] = {}
        self._domains: set[str] = set()
        self.checkpoint = self._recovered(build)

    def write(self, path: str, data: bytes) -> None:
        """A file that a resumed build already has is left alone: a failed write would spoil the checkpoint."""
        sha = layout.hash_bytes(data)
        if self.checkpoint.files.get(path) != sha:
            write_tree(self.folder, {path: data})
            self.checkpoint.files[path] = sha

    def tally(self, series: Series) -> Tally:
        kinds = self.checkpoint.draws.setdefault(series.domain, {})
        if series.kind not in kinds:
            kinds[series.kind] = Tally()
        return kinds[series.kind]

    def note(self, series: Series, candidate: Candidate, *, repeat: bool) -> None:
        """Count the draws that led to a candidate."""
        tally = self.tally(series)
        tally.repeats += repeat
        tally.held_out += len(candidate.held_out)
        for goal in chain.from_iterable(candidate.held_out):
            _goal(tally, goal).redrawn += 1
        for reason, goals in candidate.redraws:
            tally.redraws[reason] = tally.redraws.get(reason, 0) + 1
            for goal in goals:
                _goal(tally, goal).redrawn += 1
        for goal in candidate.goals:
            _goal(tally, goal).failed += bool(candidate.failure)
            _goal(tally, goal).kept += not candidate.failure
        if candidate.failure:
            tally.failed += 1
            self.checkpoint.failures.append(recorded(series, candidate.number, candidate.goals, candidate.failure))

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
        self.checkpoint.counts[group] = self.checkpoint.counts.get(group, 0) + len(lines)
        self.checkpoint.dealt += len(lines)

    @property
    def full(self) -> bool:
        return len(self._lines) >= SHARD_TASKS or self._size >= SHARD_BYTES

    def close_shard(self, quota: Quota) -> None:
        if self._lines:
            path = f"tasks/{quota.label.replace(' ', '-')}-{len(self._shards_of(quota)):05}.jsonl"
            self.write(path, b"".join(self._lines))
            self.checkpoint.shards.append(
                Shard(
                    path=path,
                    kind=quota.kind,
                    config=quota.config,
                    split=quota.split,
                    tasks=len(self._lines),
                    domains=tuple(sorted(self._domains)),
                    series=dict(sorted(self._spans.items())),
                )
            )
            self._lines, self._size, self._spans, self._domains = [], 0, {}, set()
        unsaved = self._record.with_suffix(".new")
        unsaved.write_bytes(_CHECKPOINT.dump_json(self.checkpoint))
        unsaved.replace(self._record)

    def prompts(self, quota: Quota) -> set[bytes]:
        """Of the tasks already written for this kind, config and split."""
        return self._prompts(self._shards_of(quota))

    def prompts_outside(self, split: str) -> set[bytes]:
        """Of all the tasks already written for the other split."""
        return self._prompts([shard for shard in self.checkpoint.shards if shard.split != split])

    def _prompts(self, shards: list[Shard]) -> set[bytes]:
        lines = (line for shard in shards for line in (self.folder / shard.path).read_bytes().splitlines())
        return {layout.prompt_digest(layout.parse_json(line)["prompt"]) for line in lines}

    def counts(self) -> tuple[Count, ...]:
        fields = ("domain", "kind", "config", "split")
        return tuple(
            Count.model_validate({**dict(zip(fields, group.split(" "), strict=True)), "tasks": tasks})
            for group, tasks in self.checkpoint.counts.items()
        )

    def _shards_of(self, quota: Quota) -> list[Shard]:
        return [
            s for s in self.checkpoint.shards if (s.kind, s.config, s.split) == (quota.kind, quota.config, quota.split)
        ]

    def _recovered(self, build: str) -> Checkpoint:
        """What an earlier run recorded, if its files are intact. Whatever it wrote after that is dropped."""
        try:
            checkpoint = _CHECKPOINT.validate_json(self._record.read_bytes())
        except (FileNotFoundError, ValidationError):
            checkpoint = Checkpoint(build=build)
        if checkpoint.build != build:
            raise Interrupted(
                "the interrupted build had other options, specs or another taskloom; "
                "give the same ones, or leave out --resume to start again"
            )
        present = set(layout.files_in(self.folder))
        if any(n not in present or layout.hash_file(self.folder / n) != sha for n, sha in checkpoint.files.items()):
            checkpoint = Checkpoint(build=build)
        for name in present - set(checkpoint.files):
            (self.folder / name).unlink()
        kept = {name.split("/")[0] for name in checkpoint.files}
        for entry in self.folder.iterdir():
            if entry.is_dir() and entry.name not in kept:
                shutil.rmtree(entry)
        return checkpoint


def _goal(tally: Tally, name: str) -> GoalTally:
    if name not in tally.goals:
        tally.goals[name] = GoalTally()
    return tally.goals[name]
