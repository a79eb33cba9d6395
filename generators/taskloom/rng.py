"""Named random streams. A stream depends on its name alone, in any process and Python version."""

import hashlib
import random
from bisect import bisect
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import accumulate
from typing import TypeVar

T = TypeVar("T")


def digest(*parts: object) -> str:
    """A hex digest of the parts' text."""
    return hashlib.sha256("\x1f".join(map(str, parts)).encode("utf-8", "surrogatepass")).hexdigest()


class Rng:
    """Built on `random.random` only, the one method whose sequence Python promises to keep."""

    def __init__(self, *name: object) -> None:
        self._name = digest(*name)

    @cached_property
    def random(self) -> Callable[[], float]:
        """Seeding costs as much as a hundred draws, and many streams are only forked."""
        return random.Random(int(self._name, 16)).random

    def fork(self, *name: object) -> "Rng":
        """An independent stream, the same however much of this one has been used."""
        return Rng(self._name, *name)

    def between(self, low: int, high: int) -> int:
        """A whole number from low to high, both included."""
        return low + int(self.random() * (high - low + 1))

    def chance(self, probability: float) -> bool:
        return self.random() < probability

    def choice(self, items: Sequence[T]) -> T:
        return items[int(self.random() * len(items))]

    def weighted(self, items: Sequence[T], weights: Sequence[float]) -> T:
        totals = list(accumulate(weights))  # not sum(): its rounding changed in Python 3.12
        return items[bisect(totals, self.random() * totals[-1], hi=len(totals) - 1)]

    def sample(self, items: Sequence[T], count: int) -> list[T]:
        """Up to `count` items, in random order."""
        pool, size = list(items), len(items)
        for index in range(min(count, size)):
            other = index + int(self.random() * (size - index))
            pool[index], pool[other] = pool[other], pool[index]
        return pool[:count]

    def in_turn(self, items: Sequence[T]) -> Iterator[T]:
        """The items in random order, drawn only as far as they are wanted."""
        pool = list(items)
        while pool:
            yield pool.pop(int(self.random() * len(pool)))

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return self.sample(items, len(items))
