"""Keeps Python's cycle collector from rescanning a world's rows, which hold no cycles, again and again."""

import gc
from collections.abc import Iterator
from contextlib import ContextDecorator, contextmanager


@contextmanager
def seldom_collecting(allocations: int = 50_000) -> Iterator[None]:
    """Collects after so many allocations. Python's own 700 costs a quarter of a large build."""
    before = gc.get_threshold()
    raised = 0 < before[0] < allocations  # otherwise it is off, or an outer block or another thread will put it back
    if raised:
        gc.set_threshold(allocations, *before[1:])
    try:
        yield
    finally:
        if raised:
            gc.set_threshold(*before)


def not_collecting() -> ContextDecorator:
    """For work that makes a great many objects and no cycles."""
    return seldom_collecting(10**9)
