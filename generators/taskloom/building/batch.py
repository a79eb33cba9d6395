"""A run of candidates from one world, made in any process and handed back as bytes."""

import threading
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from taskloom.building.series import Drawn, Series, draw_each, fixed_tasks
from taskloom.collector import not_collecting, seldom_collecting
from taskloom.errors import TaskloomError
from taskloom.files.shelf import Shelf, using
from taskloom.snapshot import layout
from taskloom.snapshot.recipe import FIXED_CONFIG
from taskloom.snapshot.specs import domain_from
from taskloom.tasks import task_line
from taskloom.world import World

_ABREAST = 25  # candidates that go through each stage together


@dataclass(frozen=True)
class Order:
    series: Series
    start: int
    stop: int
    with_world: bool
    spec: Mapping[str, str] = field(repr=False)  # a worker needs no access to the user's files
    with_files: bool = False  # whether to send back the office files that the certificates rendered


class Candidate(NamedTuple):
    number: int
    lines: tuple[bytes, ...]
    prompt: bytes  # its digest
    goals: tuple[str, ...]
    probes: tuple[tuple[str, int], ...]
    redraws: tuple[tuple[str, tuple[str, ...]], ...]
    held_out: int


@dataclass(frozen=True)
class Batch:
    candidates: list[Candidate]
    world_id: str
    world: bytes  # empty unless it was ordered
    files: Mapping[str, bytes]  # likewise, by their names on a shelf
    # What stopped the batch early. It counts only if the merge gets that far, however much was made ahead of need.
    failure: TaskloomError | None = None


class Workshop:
    """Keeps, of each domain, the world that this process is in the middle of."""

    def __init__(self) -> None:
        self._worlds: dict[str, World] = {}
        self._lot: tuple[str, ...] = ()
        self._lock = threading.Lock()  # a Dask worker has threads

    def make(self, order: Order) -> Batch:
        with self._lock:
            candidates: list[Candidate] = []
            world_id, stored, shelf = "", b"", Shelf()
            try:
                world = self._world(order)
                world_id, stored = world.id, _stored(world) if order.with_world else b""
                with using(shelf if order.with_files else None):
                    for number, drawn in _draws(order, world):
                        candidates.append(_packed(number, drawn))
            except TaskloomError as failure:
                return Batch(candidates, world_id, stored, shelf.kept, failure)
            return Batch(candidates, world_id, stored, shelf.kept)

    def forget(self) -> None:
        while self._worlds:
            _release(self._worlds.popitem()[1])

    def _world(self, order: Order) -> World:
        series = order.series
        domain = domain_from(order.spec)
        every = domain.world_every[series.kind]
        if self._lot != (lot := (series.kind, series.config, series.split)):
            self._lot = lot
            self.forget()
        world = self._worlds.get(series.spec)
        if world is None or world.id != series.world_id(order.start // every):
            if world:
                _release(self._worlds.pop(series.spec))
            del world  # two large worlds need not be alive at once
            world = self._worlds[series.spec] = series.build_world(domain, order.start // every)
        return world


@not_collecting()
def _stored(world: World) -> bytes:
    return layout.json_line(world.to_json())


def _release(world: World) -> None:
    """What was worked out from a world refers back to it, and would keep it until the next full collection."""
    world.memo.clear()


WORKSHOP = Workshop()


@seldom_collecting()
def make_batch(order: Order) -> Batch:
    return WORKSHOP.make(order)


def _draws(order: Order, world: World) -> Iterator[tuple[int, Drawn]]:
    if order.series.config == FIXED_CONFIG:
        for task in fixed_tasks(order.series, world):
            place = layout.place_of(task.id)
            assert place
            yield place[1], Drawn((task,))
    else:
        for start in range(order.start, order.stop, _ABREAST):
            numbers = range(start, min(start + _ABREAST, order.stop))
            yield from zip(numbers, draw_each(order.series, world, numbers), strict=True)


def _packed(number: int, drawn: Drawn) -> Candidate:
    tasks = drawn.tasks
    lines: list[bytes] = []
    goals: dict[str, None] = {}
    probes: list[tuple[str, int]] = []
    for task in tasks:
        lines.append(task_line(task))
        goals |= dict.fromkeys(task.features.goals)
        probes += zip(task.certificate, map(_tries, task.certificate.values()), strict=True)
    prompt = layout.prompt_digest(tasks[0].prompt) if tasks else b""
    return Candidate(number, tuple(lines), prompt, tuple(goals), tuple(probes), drawn.redraws, drawn.held_out)


def _tries(tried: object) -> int:
    """A certificate records a probe as its result, as a count, or as those by the sort of attempt."""
    if isinstance(tried, dict):
        return sum(map(_tries, tried.values()))
    return tried if isinstance(tried, int) else 1
