"""The one pager: cuts a long result into pages, and picks the page that a call asks for."""

from collections.abc import Sequence
from typing import TypeVar

from taskloom.runtime.tool import Refusal
from taskloom.wording import Texts

TEXTS = Texts("tools/pages.yaml")
Item = TypeVar("Item")


def split(items: Sequence[Item], size: int) -> list[Sequence[Item]]:
    """Pages of so many items. An empty result has one page."""
    return [items[start : start + size] for start in range(0, max(len(items), 1), size)]


def pick(pages: Sequence[Item], number: int) -> Item:
    if not 1 <= number <= len(pages):
        raise Refusal(TEXTS("no_page", page=number, last=len(pages)))
    return pages[number - 1]
