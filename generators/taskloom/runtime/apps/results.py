"""Rows as the built-in apps write them in their results."""

from collections.abc import Sequence

from taskloom.files import Cell
from taskloom.files.plain import cell_text


def row_line(row: Sequence[Cell]) -> str:
    return " | ".join(cell_text(cell).replace("\n", "\\n").replace("|", "\\|") for cell in row)
