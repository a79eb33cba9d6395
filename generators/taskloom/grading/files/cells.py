"""Cells and rows against their comparators. A file may store a value as another type than the one expected."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from taskloom.files import Cell
from taskloom.files.plain import cell_text
from taskloom.files.records import typed
from taskloom.grading.expect import Expect
from taskloom.grading.files.pairing import pair
from taskloom.splits import normalise

_BRACKETED = re.compile(r"\(([$€£]?[\d,.]+%?)\)")  # how accountants write a negative amount


def is_blank(cell: Cell) -> bool:
    return cell is None or (isinstance(cell, str) and not cell.strip())


def fits(expect: Expect, cell: Cell) -> bool:
    if isinstance(cell, str):
        cell = cell.strip()
        if expect.how == "number" and (negative := _BRACKETED.fullmatch(cell)):
            return expect.matches(f"-{negative[1]}")
    if expect.matches(cell):
        return True
    if expect.how == "moment":  # a spreadsheet cannot tell midnight from a plain date
        return expect.matches(f"{cell}T00:00")
    if expect.how == "equal" and isinstance(cell, str):
        return expect.matches(typed(cell))
    return expect.how in ("equal", "text", "set") and expect.matches(cell_text(cell))


def pair_rows(rows: Sequence[Sequence[Expect]], found: Sequence[Sequence[Cell]]) -> dict[int, int]:
    """Rows are first grouped by their text cells, so that a long table is not compared each row with each."""
    columns = enumerate(zip(*rows, strict=True))
    named = [at for at, cells in columns if all(e.how in ("equal", "text") and type(e.value) is str for e in cells)]
    groups = defaultdict(list)
    for at, line in enumerate(found):
        groups[tuple(_rough(line[column]) for column in named)].append(at)

    def fitting(item: int) -> Iterator[int]:
        row = rows[item]
        in_place = [item] if item < len(found) else []
        alike = groups.get(tuple(_rough(row[column].value) for column in named), ())
        return (at for candidates in (in_place, alike) for at in candidates if all(map(fits, row, found[at])))

    return pair(len(rows), fitting)


def _rough(cell: Cell) -> str:
    return normalise(cell_text(typed(cell.strip()) if isinstance(cell, str) else cell))
