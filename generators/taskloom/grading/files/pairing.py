"""Pairing what was expected with what was found."""

from bisect import bisect_left
from collections import deque
from collections.abc import Callable, Iterable, Sequence


def pair(count: int, fitting: Callable[[int], Iterable[int]]) -> dict[int, int]:
    """As many of the expected items as possible, each with a found item of its own that fits it.

    Taking the first fit is not enough: a loose expectation may take the only item that fits a strict one.
    """
    partner: dict[int, int] = {}
    taken_by: dict[int, int] = {}
    for start in range(count):
        reached_from: dict[int, int] = {}
        waiting, free = deque([start]), None
        while waiting and free is None:
            item = waiting.popleft()
            for found in fitting(item):
                if found not in reached_from:
                    reached_from[found] = item
                    if found not in taken_by:
                        free = found
                        break
                    waiting.append(taken_by[found])
        while free is not None:
            item = reached_from[free]
            taken_by[free] = item
            partner[item], free = free, partner.get(item)
    return partner


def in_order(positions: Sequence[int]) -> int:
    """The length of the longest increasing subsequence: how many positions can stay if the rest are moved."""
    tails: list[int] = []
    for position in positions:
        at = bisect_left(tails, position)
        tails[at : at + 1] = [position]
    return len(tails)


def f1(right: int, expected: int, found: int) -> float:
    """The F1 score of so many right items, among those expected and those found."""
    return 2 * right / (expected + max(found, right)) if right > 0 else 0.0
