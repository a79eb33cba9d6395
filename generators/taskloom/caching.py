"""The two ways in which results are kept: with the domain or world that they come from, or by a short text."""

from collections.abc import Callable, Hashable
from functools import lru_cache, wraps
from typing import Any, TypeVar, cast

Find = TypeVar("Find", bound=Callable[..., Any])
Result = TypeVar("Result")
_SHORT = 100  # characters


def memoised(find: Find) -> Find:
    """Keeps each result in the `memo` of the first argument, such as a domain or a world, for as long as it lives."""

    @wraps(find)
    def found(owner: Any, *arguments: Hashable) -> Any:
        key = (find, arguments)
        if key not in owner.memo:
            owner.memo[key] = find(owner, *arguments)
        return owner.memo[key]

    return cast(Find, found)


def cached_if_short(size: int) -> Callable[[Callable[[str], Result]], Callable[[str], Result]]:
    """Names and cells come again and again. An agent's long texts do not, and would fill the memory."""

    def decorate(read: Callable[[str], Result]) -> Callable[[str], Result]:
        cached = lru_cache(size)(read)
        return wraps(read)(lambda text: cached(text) if len(text) < _SHORT else read(text))

    return decorate
