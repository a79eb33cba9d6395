"""Tells a saved table's values from the rows around them: code fences, units, totals and footers.

A word alone never makes a row a total, since a shop may be called "Sum". Every row that is left out gets a note.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import NamedTuple

from taskloom.spec.numbers import parse_number, readings

_FENCE = re.compile(r"(`{3,}|~{3,}) ?[\w+-]*")
_RULE = re.compile(r":?-{3,}:?|={3,}|_{3,}")
_BLANK = re.compile(r"[-–—]*|n/a", re.IGNORECASE)
_UNIT = re.compile(
    r"(in )?([$€£¥%#]|[(\[]\D.{0,14}[)\]]|usd|eur|gbp|chf|[km]?g|lbs?|[kcm]?m|m?l|°[cf]|pcs|units?|each"
    r"|days|hours|h|min|[ymd]{2,4}([-/.][ymd]{2,4}){2})",
    re.IGNORECASE,
)
_UNITS_LABEL = re.compile(r"\W*(units?( of measure(ment)?)?|uom|einheit(en)?)\W*", re.IGNORECASE)
_TOTAL = re.compile(
    r"(grand |sub[- ]?)?totals?|sum|(zwischen|gesamt)?summe|gesamt|insgesamt|average|mean|count", re.IGNORECASE
)
_PARTLY_TOTAL = re.compile(rf"\b({_TOTAL.pattern})\b", re.IGNORECASE)
_FOOTER = re.compile(
    r"(sources?|notes?|(grand )?total( \w+)?|count|rows|records) ?:.*\w.*|(©|\(c\) |copyright \d|\*+ ?\w|# ).*"
    r"|(report )?(generated|exported|printed|created|downloaded|last updated)(:| on | at | by | from | \d).*"
    r"|page \d+( of \d+)?|\(?[\d,.]+ (rows?|records?|entries|items)( \w+)?\)?|\W*end of (report|file|list|data)\W*",
    re.IGNORECASE,
)
_QUANTITY = re.compile(r"\d[\d,.]* [^\W\d]+")  # 24 routes
_SENTENCE_WORDS = 3  # more than any value of its column has
_MOST_NOTES = 20


class Line(NamedTuple):
    """One row of a file."""

    number: int  # from 1
    cells: Sequence[str]  # stripped

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


def is_markup(cells: Sequence[str]) -> bool:
    """Whether a row is a Markdown code fence, or a rule such as the one below a Markdown table's header."""
    filled = [cell.strip() for cell in cells if cell.strip()]
    return (len(filled) == 1 and bool(_FENCE.fullmatch(filled[0]))) or (
        len(filled) > 1 and all(map(_RULE.fullmatch, filled))
    )


def value_rows(
    file: str, lines: Sequence[Line], header: Sequence[str], *, quote: bool = True
) -> tuple[list[Line], list[str]]:
    """Of the lines below a header, or of a list with none, those that hold values; and notes on what was decided.

    Without `quote` a note gives only the row's number, for when it is written where no real row may appear.
    """
    rows = [line for line in lines if line.filled]
    left_out: dict[int, str] = {}
    notes: dict[int, str] = {}
    columns = [at for at, title in enumerate(header) if title] or [0]
    for find in (_markdown, _footers, _units, _totals, _footers):
        left_out |= find([row for row in rows if row.number not in left_out], columns, bool(header))
    kept = [row for row in rows if row.number not in left_out]
    for row in rows:
        shown = f"{file}:{row.number}: " + (f'"{", ".join(row.filled)[:60]}"' if quote else "this row")
        if row.number in left_out:
            notes[row.number] = f"{shown} was left out as {left_out[row.number]}"
        elif _is_total_label(row.filled[0]) and len(_words(row)) == 1:
            notes[row.number] = f"{shown} was kept, since it adds up nothing; delete it if it is a total"
        elif row is kept[-1] and len(columns) > 2 and [one for one in kept if len(one.filled) == 1] == [row]:
            notes[row.number] = f"{shown} was kept, though it has only one cell; delete it if it is a footer"
    more = [f"{file}: {len(notes) - _MOST_NOTES:,} more such rows"] if len(notes) > _MOST_NOTES else []
    return kept, [*notes.values()][:_MOST_NOTES] + more


def _markdown(rows: Sequence[Line], columns: Sequence[int], headed: bool) -> dict[int, str]:
    """Fences and rules, and the few sentences before and after a fenced block."""
    found = {row.number: "Markdown" for row in rows if is_markup(row.cells)}
    fences = [row.number for row in rows if row.number in found and len(row.filled) == 1]
    if fences and (headed or len(fences) > 1):  # an opening fence may be above the header
        outside = [row for row in rows if row.number > fences[-1] or (not headed and row.number < fences[0])]
        if 2 * len(outside) < len(rows) - len(found):
            found |= {row.number: "text around a code block" for row in outside if row.filled[-1][-1] in ":.!?"}
    return found


def _footers(rows: Sequence[Line], columns: Sequence[int], headed: bool) -> dict[int, str]:
    """The closing lines that hold one remark, such as "Page 1 of 1", and are unlike the rows above."""
    end = len(rows)
    if len(columns) == 1:  # a list of notes or of page numbers is not all footer
        while end and _FOOTER.fullmatch(" ".join(rows[end - 1].filled)):
            end -= 1
        alike = any(_FOOTER.fullmatch(row.filled[0]) for row in rows[:end]) or 2 * end <= len(rows)
        return {} if alike else {row.number: "a footer" for row in rows[end:]}
    while end and (len(rows[end - 1].filled) == 1 or _is_split_remark(rows[end - 1], len(columns))):
        end -= 1
    above = [row.cell(columns[0]) for row in rows[:end]]
    if not above:
        return {}
    sparse = any(len(row.filled) == 1 and not _is_total_label(row.filled[0]) for row in rows[:end])
    words, shapes = max(len(cell.split()) for cell in above) + _SENTENCE_WORDS, set(map(_shape, above))

    def is_footer(text: str) -> bool:
        unlike = len(text.split()) >= words or (len(columns) > 2 and _shape(text) not in shapes)
        return bool(_FOOTER.fullmatch(text)) or (unlike and not sparse)

    return {row.number: "a footer" for row in rows[end:] if is_footer(row.filled[0])}


def _is_split_remark(row: Line, width: int) -> bool:
    """Whether a row is a footer that its own commas have split."""
    return len(row.filled) < width and bool(_FOOTER.fullmatch(row.filled[0]))


def _shape(text: str) -> str:
    """A text's pattern of words and digits: P-100 gives a-9, and any name gives a."""
    return re.sub(r"\d+", "9", re.sub(r"[^\W\d]+([ '’-][^\W\d]+)*", "a", text))


def _units(rows: Sequence[Line], columns: Sequence[int], headed: bool) -> dict[int, str]:
    """A first row that has words or signs above numbers and dates, and nothing but "Units" above text."""
    if not headed or len(rows) < 2:
        return {}
    first, rest = rows[0], rows[1:200]
    labelled = _UNITS_LABEL.fullmatch(first.cell(columns[0]))
    filled = [at for at in columns[1 if labelled else 0 :] if not _BLANK.fullmatch(first.cell(at))]
    for at in filled:
        below = [row.cell(at) for row in rest if row.cell(at)]
        bracketed = first.cell(at)[0] in "([" and not any(cell[0] in "([" for cell in below)
        if _is_figure(first.cell(at)) or not (bracketed or 2 * sum(map(_is_figure, below)) > len(below)):
            return {}
    known = any(_UNIT.fullmatch(first.cell(at)) for at in filled)
    unnamed = columns[0] not in filled and all(row.cell(columns[0]) for row in rest)
    return {first.number: "a row of units"} if known or (unnamed and filled) else {}


def _totals(rows: Sequence[Line], columns: Sequence[int], headed: bool) -> dict[int, str]:
    """Rows that are labelled as totals, and either add up the rows above or lack what every other row has."""
    suspects = {row.number for row in rows if any(map(_PARTLY_TOTAL.search, row.cells))}
    suspects |= {row.number for row in rows[-1:] if not _words(row)}
    plain = [row for row in rows if row.number not in suspects]
    if not suspects or not plain:
        return {}
    required = [at for at in columns if all(not _BLANK.fullmatch(row.cell(at)) for row in plain)]
    found: dict[int, str] = {}
    section, whole = _Sums(), _Sums()
    for row in rows:
        if row.number in suspects:
            words = _words(row)
            gap = any(_BLANK.fullmatch(row.cell(at)) for at in required)
            rows_added = max(section.rows_added_by(row), whole.rows_added_by(row))
            if words[:1] == row.filled[:1] and all(map(_is_total_label, words)):
                total = gap or rows_added > 1 or any(cell.startswith("=") for cell in row.cells)
            else:  # "Desk total" or "Total Recall", or no label at all
                total = (gap and rows_added > (not words)) or (len(words) == 1 and rows_added > 2)
            if total:
                found[row.number], section = "a total", _Sums()
                continue
        section.add(row)
        whole.add(row)
    return found


class _Sums:
    """The running sum of each column, under each decimal mark."""

    def __init__(self) -> None:
        self._sums: dict[tuple[int, str], Decimal] = {}
        self._counts = Counter[tuple[int, str]]()

    def add(self, row: Line) -> None:
        for key, number in _numbers(row):
            self._sums[key] = self._sums.get(key, Decimal(0)) + number
            self._counts[key] += 1

    def rows_added_by(self, row: Line) -> int:
        """The number of rows whose sum, or whose mean or count if it says so, this row holds. 0 if it holds none."""
        label = " ".join(row.cells).lower()

        def matches(key: tuple[int, str], number: Decimal) -> bool:
            total, count = self._sums[key], self._counts[key]
            wanted = total / count if re.search("average|mean", label) else count if "count" in label else total
            return abs(wanted - number) <= Decimal(5).scaleb(int(number.as_tuple().exponent) - 1)  # as it is rounded

        # Left of the label is a row's own number, and 3 follows 1 and 2 without being their total.
        start = next((at for at, cell in enumerate(row.cells) if _PARTLY_TOTAL.search(cell)), 0)
        figures = ((key, number) for key, number in _numbers(row) if number and key[0] >= start)
        added = (key for key, number in figures if key in self._sums and matches(key, number))
        return max((self._counts[key] for key in added), default=0)


def _numbers(row: Line) -> Iterator[tuple[tuple[int, str], Decimal]]:
    return (((at, mark), number) for at, cell in enumerate(row.cells) for mark, number in readings(cell).items())


def _words(row: Line) -> list[str]:
    """The cells that are not blank, and hold no number, quantity or formula."""
    return [
        cell
        for cell in row.cells
        if not (_BLANK.fullmatch(cell) or _QUANTITY.fullmatch(cell) or cell.startswith("=") or readings(cell))
    ]


def _is_total_label(cell: str) -> bool:
    return bool(_TOTAL.fullmatch(cell.strip("*: ")))


def _is_figure(cell: str) -> bool:
    """Whether a cell is a number, a date or a time."""
    return parse_number(cell, ".") is not None or bool(re.fullmatch(r"\W*\d[\d\W]*(T[\d:]+)?", cell))
