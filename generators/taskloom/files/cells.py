"""Cell addresses, and the one form in which a sheet keeps its rows."""

import re
from collections.abc import Iterable

from taskloom.files.content import Cell, Rows

SHEET_ROWS = 1_048_576  # all that the format has


def position(address: str) -> tuple[int, int] | None:
    """The row and column of an address such as B2, counted from 0."""
    found = re.fullmatch(r"([A-Z]{1,3})([1-9][0-9]{0,6})", address.strip().replace("$", "").upper())
    if not found:
        return None
    column = 0
    for letter in found[1]:
        column = column * 26 + ord(letter) - 64
    return int(found[2]) - 1, column - 1


def address(row: int, column: int) -> str:
    """The address, such as B2, of a row and column counted from 0."""
    letters = ""
    while column >= 0:
        column, rest = divmod(column, 26)
        letters, column = chr(65 + rest) + letters, column - 1
    return f"{letters}{row + 1}"


def tidy(rows: Iterable[Iterable[Cell]]) -> Rows:
    """Rows as a saved workbook gives them back: no empty text, no 25.0 for 25, and no trailing empty cells or rows."""
    tidied = []
    for row in rows:
        cells = [int(c) if type(c) is float and c.is_integer() else None if c == "" else c for c in row]
        while cells and cells[-1] is None:
            cells.pop()
        tidied.append(tuple(cells))
    while tidied and not tidied[-1]:
        tidied.pop()
    return tuple(tidied)
