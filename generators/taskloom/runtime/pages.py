"""The pager of every tool: cuts a long result into pages, and picks the page that a call asks for."""

from collections.abc import Sequence
from itertools import pairwise
from typing import TypeVar

from taskloom import limits
from taskloom.runtime.tool import Refusal
from taskloom.spec.schema import Param
from taskloom.spec.types import INT
from taskloom.wording import Texts

TEXTS = Texts("tools/pages.yaml")
PAGE = Param("page", INT, TEXTS("param.page"), required=False, default=1)
_ROOM = limits.RESULT_CHARACTERS - 100  # the rest is for the line that numbers the page
Item = TypeVar("Item")


def split(items: Sequence[Item], size: int) -> list[Sequence[Item]]:
    """Pages of so many items. An empty result has one page."""
    return [items[start : start + size] for start in range(0, max(len(items), 1), size)]


def pick(pages: Sequence[Item], number: int) -> Item:
    """The page with this number, counted from 1."""
    if not 1 <= number <= len(pages):
        raise Refusal(TEXTS("no_page", page=number, last=len(pages)))
    return pages[number - 1]


def paged(text: str, page: int, header: str = "") -> str:
    """One page of a text, cut at the end of a line where that is possible. Every page starts with the header."""
    if len(header) > _ROOM // 2:
        text, header = f"{header}\n{text}", ""
    header += "\n" if header else ""
    room = _ROOM - len(header)
    starts = [0]
    while len(text) - starts[-1] > room:
        half, end = starts[-1] + room // 2, starts[-1] + room
        starts.append(text.rfind("\n", half, end) + 1 or text.rfind(" ", half, end) + 1 or end)
    start, end = pick(list(pairwise([*starts, len(text)])), page)
    if len(starts) == 1:
        return header + text
    body = text[start:end].removesuffix("\n")
    return f"{header}{body}\n{TEXTS('footer', page=page, count=len(starts))}"
