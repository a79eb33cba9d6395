"""Keeps Python's cycle collector from rescanning the rows of worlds, which hold no cycles, again and again."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_ALLOCATIONS = 50_000


@contextmanager
def seldom_collecting() -> Iterator[None]:
    """A block in which the collector runs less often. It is used for a build, a worker's batch, and reading a world.

    With Python's own threshold, collecting takes about 15% of the CPU time of a default build.
    """
    before = gc.get_threshold()
    raised = 0 < before[0] < _ALLOCATIONS  # otherwise it is off, or an outer block or another thread will put it back
    if raised:
        gc.set_threshold(_ALLOCATIONS, *before[1:])
    try:
        yield
    finally:
        if raised:
            gc.set_threshold(*before)


@contextmanager
def sparing_loaded_objects() -> Iterator[None]:
    """A block in which the collector skips all that exists at its start, such as modules and compiled specs."""
    ours = gc.get_freeze_count() == 0  # otherwise the program has frozen objects, which must stay so
    if ours:
        gc.freeze()
    try:
        yield
    finally:
        if ours:
            gc.unfreeze()


@contextmanager
def not_collecting() -> Iterator[None]:
    """A block in which the collector is off. It is for making, reading or writing a world, which leaves no cycles."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()
