"""The last lines of a table that are no rows of it: its totals, and a note on where it comes from."""

import re
from collections.abc import Sequence
from decimal import Decimal

from taskloom.files import Cell
from taskloom.files.plain import cell_text
from taskloom.grading import bare
from taskloom.grading.files.cells import is_blank
from taskloom.grading.files.places import label

_NOTE = re.compile(r"(?:sources?|notes?|as of|prepared|generated)\b")
_TOTAL = ("total", "totals", "grand total", "overall")
_MOST = 3  # lines


def without_footers(lines: list[list[Cell]], rows: int) -> list[list[Cell]]:
    """The lines of a table that should have so many rows, less the totals and notes that follow those."""
    body, rest = lines[:rows], lines[rows:]
    is_footer = 0 < len(rest) <= _MOST and all(_is_note(line) or _is_total(line, body) for line in rest)
    return body if is_footer else lines


def _is_note(line: Sequence[Cell]) -> bool:
    filled = [cell for cell in line if not is_blank(cell)]
    return len(filled) == 1 and bool(_NOTE.match(label(cell_text(filled[0]))))


def _is_total(line: Sequence[Cell], body: Sequence[Sequence[Cell]]) -> bool:
    """Whether a line is called a total, and each of its other cells is empty or sums up its column."""
    filled = {at: cell for at, cell in enumerate(line) if label(cell_text(cell))}
    names = [at for at, cell in filled.items() if label(cell_text(cell)) in _TOTAL]
    others = (at for at in filled if at not in names)
    return len(names) == 1 and all(_sums_up(filled[at], [row[at] for row in body]) for at in others)


def _sums_up(cell: Cell, column: Sequence[Cell]) -> bool:
    """Whether a cell is the column's sum, give or take its rounding, or lies within it, as a mean or a ratio does."""
    found = bare.number(cell_text(cell))
    numbers = [number for one in column if (number := bare.number(cell_text(one))) is not None]
    if found is None or not numbers:
        return False
    places = max(len(f"{number:f}".partition(".")[2]) for number in numbers)
    slack = len(numbers) * Decimal("0.5").scaleb(-places) if places else 0
    return abs(found - sum(numbers)) <= slack or min(numbers) <= found <= max(numbers)
