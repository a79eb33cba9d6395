"""Cells and rows against their comparators. A file may store a value as another type than the one expected."""

import re
from collections.abc import Iterator, Mapping, Sequence

from taskloom.caching import cached_if_short
from taskloom.files import Cell
from taskloom.files.plain import cell_text
from taskloom.files.records import typed
from taskloom.grading.comparators import comparable
from taskloom.grading.expect import Expect
from taskloom.grading.files.pairing import pair

_BRACKETED = re.compile(r"([$€£]?) ?\(([$€£]?[\d,.]+%?)\)")  # how accountants write a negative amount
_YEAR = re.compile(r"\d{4}")


def is_blank(cell: Cell) -> bool:
    return cell is None or (isinstance(cell, str) and not cell.strip())


def fits(expect: Expect, cell: Cell) -> bool:
    """Whether a cell meets an expectation, as it is or read as the expected type."""
    if isinstance(cell, str):
        cell = cell.strip()
        if expect.how == "number" and (negative := _BRACKETED.fullmatch(cell)):
            return expect.matches(f"-{negative[1]}{negative[2]}")
        if expect.how == "moment" and "-" in str(expect.value) and not _YEAR.search(cell):
            return False  # a table is read long after it is written
    if expect.matches(cell):
        return True
    if expect.how == "moment":  # a spreadsheet cannot tell midnight from a plain date
        return expect.matches(f"{cell}T00:00")
    if expect.how == "equal" and isinstance(cell, str):
        return expect.matches(typed(cell)) or expect.matches(cell.strip("*`"))
    return expect.how in ("equal", "text", "set") and expect.matches(cell_text(cell))


def pair_rows(rows: Sequence[Sequence[Expect]], found: Sequence[Sequence[Cell]]) -> Mapping[int, int]:
    """For each expected row that is there, the position of a found row of its own.

    Rows are first grouped by their text cells, so that a long table is not compared each row with each.
    """
    named: list[int] = []
    groups: dict[tuple[str, ...], list[int]] = {}  # made when a row is first not in its place

    def fitting(item: int) -> Iterator[int]:
        row = rows[item]
        if item < len(found) and all(map(fits, row, found[item])):
            yield item
        if not groups:
            named[:] = [at for at, cells in enumerate(zip(*rows, strict=True)) if all(map(_is_text, cells))]
            for at, line in enumerate(found):
                groups.setdefault(tuple([_group_key(line[column]) for column in named]), []).append(at)
        for at in groups.get(tuple([_text_group_key(str(row[column].value)) for column in named]), ()):
            if at != item and all(map(fits, row, found[at])):
                yield at

    return pair(len(rows), fitting) if found else {}


def _is_text(expect: Expect) -> bool:
    return expect.how in ("equal", "text") and type(expect.value) is str


def _group_key(cell: Cell) -> str:
    return _text_group_key(cell) if isinstance(cell, str) else comparable(cell_text(cell))


@cached_if_short(4096)
def _text_group_key(cell: str) -> str:
    return comparable(cell_text(typed(cell.strip())))
