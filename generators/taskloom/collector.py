"""Keeps Python's cycle collector from rescanning a world's rows, which hold no cycles, again and again."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_ALLOCATIONS = 50_000  # between collections; Python's own 700 costs a quarter of a large build


@contextmanager
def seldom_collecting() -> Iterator[None]:
    before = gc.get_threshold()
    raised = 0 < before[0] < _ALLOCATIONS  # otherwise it is off, or an outer block or another thread will put it back
    if raised:
        gc.set_threshold(_ALLOCATIONS, *before[1:])
    try:
        yield
    finally:
        if raised:
            gc.set_threshold(*before)
