"""Comparing the expected table with the grids of cells that a file, a page or an online sheet holds."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from taskloom.files import Cell
from taskloom.files.plain import cell_text
from taskloom.grading.expect import Expect, shown
from taskloom.grading.files.cells import fits, is_blank, pair_rows
from taskloom.grading.files.footers import without_footers
from taskloom.grading.files.pairing import f1, in_order, pair
from taskloom.grading.files.places import label

Cells = Sequence[Sequence[Cell]]

_NOT_TEXT = ("true", "false", "nan", "infinity")


@dataclass(frozen=True, slots=True)
class TableComparison:
    """The result of comparing a table: the credit that it earns, and the first thing that is wrong."""

    ok: bool
    credit: float = 0.0
    expected: str = ""
    found: str = ""


def compare_table(
    grids: Sequence[Cells],
    columns: Sequence[str],
    rows: Sequence[Sequence[Expect]],
    ordered: bool = False,
    before: Sequence[Cells] = (),
    footers: bool = False,
) -> TableComparison:
    """Compare the expected rows with the tables in some grids of cells.

    All tables with these columns count as one, so a table may run over pages, and a second guess is extra rows. Rows
    that were already right in the grids `before` earn no credit. With `footers`, totals and a note may follow the rows.
    """
    found, extra = _table_in(grids, columns, rows)
    if found is None:
        return TableComparison(
            False, 0.0, f"a table with the columns {', '.join(columns)}", _nearest_header(grids, columns)
        )
    if footers:
        found = without_footers(found, len(rows))
    paired = pair_rows(rows, found)
    right = in_order([paired[at] for at in sorted(paired)]) if ordered else len(paired)
    if right == len(rows) == len(found) and not extra:
        return TableComparison(True, 1.0)
    old = len(pair_rows(rows, _table_in(before, columns, rows)[0] or []))
    given = len(found) - _unfinished(rows, found, paired)
    credit = f1(right - old, len(rows) - old, given - old) * len(columns) / (len(columns) + len(extra))
    if len(paired) == len(rows) == len(found) and extra:
        return TableComparison(
            False, credit, f"only the columns {', '.join(columns)}", f"also {', '.join(extra)[:200]}"
        )
    return TableComparison(False, credit, *_difference(columns, rows, found, paired))


def _unfinished(rows: Sequence[Sequence[Expect]], found: Cells, paired: Mapping[int, int]) -> int:
    """How many found rows have gaps and nothing wrong. They count as left out, so a guess costs more."""
    taken = set(paired.values())
    missing = [row for at, row in enumerate(rows) if at not in paired]
    gapped = [line for at, line in enumerate(found) if at not in taken and any(map(is_blank, line))]

    def fitting(item: int) -> Iterator[int]:
        for step in range(len(gapped)):  # from its own place on, where the row of a half-filled sheet is
            line = gapped[at := (item + step) % len(gapped)]
            if all(is_blank(cell) or fits(expect, cell) for expect, cell in zip(missing[item], line, strict=True)):
                yield at

    return len(pair(len(missing), fitting))


def _table_in(
    grids: Sequence[Cells], columns: Sequence[str], rows: Sequence[Sequence[Expect]]
) -> tuple[list[list[Cell]] | None, list[str]]:
    """The rows below each header that has the columns, with their cells in that order; and the other columns."""
    wanted = [label(column) for column in columns]
    found: list[list[Cell]] | None = None
    extra: list[str] = []
    # A name with letters, other than those of a number or a boolean, can only be in a cell of text.
    distinctive = next((name for name in wanted if re.search("[a-z]", name) and name not in _NOT_TEXT), None)
    for grid in grids:
        likely = (
            (at, row)
            for at, row in enumerate(grid)
            if distinctive is None or distinctive in [label(cell) for cell in row if isinstance(cell, str)]
        )
        headers = {at: places for at, row in likely if (places := _header(row, wanted))}
        for (top, places), end in zip(headers.items(), [*headers, len(grid)][1:], strict=True):
            extra += _extra_columns(grid[top], places)
            lines = [[row[place] if place < len(row) else None for place in places] for row in grid[top + 1 : end]]
            found = found or []
            found += _body(lines, rows)
    return found, list(dict.fromkeys(extra))


def _header(row: Sequence[Cell], wanted: list[str]) -> list[int] | None:
    """The position of each wanted column, if this row is a header that has them all."""
    if len(row) < len(wanted):
        return None
    names = [cell_text(cell) for cell in row]
    labels = [label(name) for name in names]
    places: list[int] = []
    for name in wanted:
        place = next((at for at, other in enumerate(labels) if other == name and names[at] and at not in places), None)
        if place is None:
            return None
        places.append(place)
    return places


def _extra_columns(header: Sequence[Cell], places: list[int]) -> list[str]:
    """Other columns among or next to the wanted ones. Beyond an empty column, another table may stand."""
    left, right = min(places), max(places)
    while left > 0 and not is_blank(header[left - 1]):
        left -= 1
    while right + 1 < len(header) and not is_blank(header[right + 1]):
        right += 1
    return [cell_text(header[at]) for at in range(left, right + 1) if at not in places and not is_blank(header[at])]


def _body(lines: list[list[Cell]], rows: Sequence[Sequence[Expect]]) -> Iterator[list[Cell]]:
    """The lines that belong to the table.

    After an empty row, a note or another table ends this one; a row like its own carries it on.
    """
    patterns: set[tuple[bool | None, ...]] = set()  # of the lines before `learnt`; few tables have a gap to need them
    learnt, after_gap = 0, False
    for at, line in enumerate(lines):
        if all(map(is_blank, line)):
            after_gap = True
            continue
        if after_gap:
            patterns.update(map(_pattern, lines[learnt:at]))
            learnt, pattern = at, _pattern(line)
            if not (True in pattern and pattern in patterns) and not any(all(map(fits, row, line)) for row in rows):
                return
        after_gap = False
        yield line


def _pattern(line: Sequence[Cell]) -> tuple[bool | None, ...]:
    """Which cells hold digits."""
    return tuple(None if is_blank(cell) else any(map(str.isdigit, str(cell))) for cell in line)


def _nearest_header(grids: Sequence[Cells], columns: Sequence[str]) -> str:
    wanted = {label(column) for column in columns}
    lines = [[cell_text(cell) for cell in row if not is_blank(cell)] for grid in grids for row in grid[:200]]
    nearest = max(filter(None, lines), key=lambda line: len(wanted.intersection(map(label, line))), default=None)
    return "no table" if nearest is None else f"the columns {', '.join(nearest)[:300]}"


def _difference(
    columns: Sequence[str], rows: Sequence[Sequence[Expect]], found: list[list[Cell]], paired: Mapping[int, int]
) -> tuple[str, str]:
    """The first thing that is wrong, as what was expected and what was found."""
    taken = set(paired.values())
    missing = [row for at, row in enumerate(rows) if at not in paired]
    spare = [line for at, line in enumerate(found) if at not in taken]
    tally = f" ({len(paired)} of {len(rows)} rows are right, and the table has {len(found)})"
    if missing:
        row = missing[0]
        nearest = max(spare[:20_000], key=lambda line: (sum(map(fits, row, line)), fits(row[0], line[0])), default=None)
        wrong = [at for at in range(len(row)) if nearest is None or not fits(row[at], nearest[at])]
        if nearest is None or 2 * len(wrong) > len(row) or 0 in wrong:
            near = f"the nearest is {_line(nearest)}" if nearest else "no such row"
            return f"the row {_wanted(row)}", near + tally
        return f"{columns[wrong[0]]} to be {row[wrong[0]]} for {row[0]}", shown(nearest[wrong[0]]) + tally
    if spare:
        return "no other rows", f"also {_line(spare[0])}{tally}"
    at = next(at for at in range(len(rows)) if paired[at] != at)
    return f"row {at + 1} to be {_wanted(rows[at])}", f"{_line(found[at])} (the rows are right, but not their order)"


def _wanted(row: Sequence[Expect]) -> str:
    return " | ".join(map(str, row))


def _line(line: Sequence[Cell]) -> str:
    return " | ".join(map(shown, line))
