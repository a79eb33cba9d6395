"""A batch: a run of candidates from one world, made in any process and handed back as bytes."""

import gc
import threading
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from taskloom.building.series import DrawResult, Series, draw, fixed_tasks
from taskloom.collector import not_collecting, seldom_collecting
from taskloom.errors import TaskloomError
from taskloom.files.render_cache import RenderCache, using
from taskloom.snapshot import layout
from taskloom.snapshot.recipe import FIXED_CONFIG
from taskloom.snapshot.specs import domain_from
from taskloom.tasks import task_line
from taskloom.world import World

_LARGE_WORLD = 20_000  # rows
_MOST_WORLDS = 40


@dataclass(frozen=True)
class BatchRequest:
    """What a worker is asked to make: the candidates of a series from `start` up to `stop`."""

    series: Series
    start: int
    stop: int
    with_world: bool
    spec: Mapping[str, str] = field(repr=False)  # a worker needs no access to the user's files
    with_files: bool = False  # whether to send back the office files that the certificates rendered
    last: bool = False  # no other batch is expected from its world, which can then be let go


class Candidate(NamedTuple):
    """A `DrawResult` as it travels between processes: the stored records, and what the manifest counts."""

    number: int
    lines: tuple[bytes, ...]
    prompt: bytes  # its digest
    goals: tuple[str, ...]
    probes: tuple[tuple[str, int], ...]
    redraws: tuple[tuple[str, tuple[str, ...]], ...]
    held_out: tuple[tuple[str, ...], ...]
    failure: str  # the reason, if it failed


@dataclass(frozen=True)
class Batch:
    """The candidates that one job drew from one world."""

    candidates: list[Candidate]
    world_id: str
    world: bytes  # empty unless it was requested
    files: Mapping[str, bytes]  # likewise, by their names in a RenderCache
    # What stopped the batch early. It counts only if the merge gets that far, however much was made ahead of need.
    error: TaskloomError | None = None


class WorldCache:
    """The world of each domain that this process last drew from, since a world costs far more than a task."""

    def __init__(self) -> None:
        self._worlds: dict[tuple[str, str], World] = {}  # by spec and split
        self._stage: tuple[str, ...] = ()

    def get(self, request: BatchRequest) -> World:
        series = request.series
        domain = domain_from(request.spec)
        number = request.start // domain.world_every[series.kind]
        stage = (series.kind,) if series.config else (series.kind, series.split)  # the next config needs both splits
        if self._stage != stage:
            self._stage = stage
            self.clear()
        world = self._worlds.get(key := (series.spec, series.split))
        if world is None or world.id != series.world_id(number):
            self.drop(series)
            del world  # two large worlds need not be alive at once
            if len(self._worlds) >= _MOST_WORLDS:
                _release(self._worlds.pop(next(iter(self._worlds))))
            world = self._worlds[key] = series.build_world(domain, number)
        return world

    def drop(self, series: Series) -> None:
        if world := self._worlds.pop((series.spec, series.split), None):
            _release(world)

    def clear(self) -> None:
        while self._worlds:
            _release(self._worlds.popitem()[1])


def _release(world: World) -> None:
    """Frees a world now. What was worked out from it is in cycles, which would keep it until a full collection."""
    world.memo.clear()
    large = sum(map(len, world.tables.values())) >= _LARGE_WORLD
    world.discard_rows()
    if large:
        gc.collect()


WORLDS = WorldCache()
_LOCK = threading.Lock()  # a Dask worker has threads


def make_batch(request: BatchRequest) -> Batch:
    candidates: list[Candidate] = []
    world_id, stored, rendered = "", b"", RenderCache()
    with _LOCK, seldom_collecting(), using(rendered if request.with_files else None):
        try:
            with not_collecting():
                world = WORLDS.get(request)
                request.series.prepare(world)
                world_id, stored = world.id, layout.json_line(world.to_json()) if request.with_world else b""
            for number, drawn in _draws(request, world):
                candidates.append(_packed(number, drawn))
        except TaskloomError as error:
            return Batch(candidates, world_id, stored, rendered.kept, error)
        if request.last:
            WORLDS.drop(request.series)
    return Batch(candidates, world_id, stored, rendered.kept)


def _draws(request: BatchRequest, world: World) -> Iterator[tuple[int, DrawResult]]:
    if request.series.config == FIXED_CONFIG:
        for task in fixed_tasks(request.series, world):
            place = layout.place_of(task.id)
            assert place
            yield place[1], DrawResult((task,))
    else:
        for number in range(request.start, request.stop):
            yield number, draw(request.series, world, number, strict=False)


def _packed(number: int, drawn: DrawResult) -> Candidate:
    lines: list[bytes] = []
    goals = dict.fromkeys(drawn.failure.goals if drawn.failure else ())
    probes: list[tuple[str, int]] = []
    for task in drawn.tasks:
        lines.append(task_line(task))
        goals |= dict.fromkeys(task.features.goals)
        probes += zip(task.certificate, map(_tries, task.certificate.values()), strict=True)
    prompt = layout.prompt_digest(drawn.tasks[0].prompt) if drawn.tasks else b""
    failure = drawn.failure.reason if drawn.failure else ""
    return Candidate(number, tuple(lines), prompt, tuple(goals), tuple(probes), drawn.redraws, drawn.held_out, failure)


def _tries(tried: object) -> int:
    """A certificate records a probe as its result, as a count, or as those by the sort of attempt."""
    if isinstance(tried, dict):
        return sum(map(_tries, tried.values()))
    return tried if isinstance(tried, int) else 1
