"""CSV files and workbooks as people save them. Each file, or each sheet, is a table."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

from taskloom.authoring.sources import raw
from taskloom.errors import TaskloomError
from taskloom.files.content import Workbook
from taskloom.files.formats import check_size, from_bytes
from taskloom.files.plain import cell_text
from taskloom.files.records import likeliest_separator
from taskloom.spec.folder import decode_text
from taskloom.spec.numbers import decimal_marks, readings
from taskloom.spec.savedrows import Line, is_markup, value_rows

ENDINGS = (".csv", ".tsv", ".xlsx")
_SAMPLE_BYTES = 8_000_000
_TOP = 30  # lines among which the header is

Rows = Sequence[Sequence[str]]


def read(path: Path) -> raw.Dataset:
    files = sorted(path.iterdir()) if path.is_dir() else [path]
    tables, unmapped = list[raw.RawTable](), list[str]()
    for file in files:
        if file.name.startswith((".", "~$")):  # a system's or a spreadsheet program's own
            continue
        if file.suffix.lower() not in ENDINGS or not file.is_file():
            unmapped.append(f"{file.name}: not a CSV or xlsx file")
        elif len(tables) >= raw.MOST_TABLES:
            unmapped.append(f"{file.name}: only {raw.MOST_TABLES} tables are read")
        else:
            for name, rows, whole in _workbook(file) if file.suffix.lower() == ".xlsx" else _csv(file, unmapped):
                tables += _table(name, rows, whole, file.name, unmapped)
    if not tables:
        raise TaskloomError("\n".join([f"{path} holds no CSV or xlsx table with a header line", *unmapped[:10]]))
    return raw.Dataset("spreadsheets", tuple(tables), tuple(unmapped))


def _workbook(file: Path) -> Iterator[tuple[str, Rows, bool]]:
    """Each visible sheet's name, a sample of its rows, and whether the sample is all of them."""
    check_size(file.name, file.stat().st_size)
    book = from_bytes(file.name.lower(), file.read_bytes())
    assert isinstance(book, Workbook)
    sheets = [sheet for sheet in book.sheets if sheet.rows and not sheet.hidden]
    for sheet in sheets:
        sample = sheet.rows[: 2 * raw.SAMPLE_ROWS]
        # Real numbers are written with the mark of those that were typed as text, so that the sheet has one notation.
        mark = "," if decimal_marks(cell for row in sample for cell in row if isinstance(cell, str)) == {","} else "."
        rows = [
            [cell_text(cell).replace(".", mark) if isinstance(cell, float) else cell_text(cell) for cell in row]
            for row in sample
        ]
        yield file.stem if len(sheets) == 1 else sheet.name, rows, len(rows) == len(sheet.rows)


def _csv(file: Path, unmapped: list[str]) -> Iterator[tuple[str, Rows, bool]]:
    """The file's name, a sample of its rows, and whether the sample is all of them."""
    with file.open("rb") as stream:
        data, whole = stream.read(_SAMPLE_BYTES), not stream.read(1)
    if not whole:
        data = data[: data.rfind(b"\n") + 1 + data.startswith(b"\xff\xfe")]
    try:
        text = decode_text(data, str(file))
    except TaskloomError:
        if b"\x00" in data:
            raise
        text = decode_text(data.decode("cp1252", "replace").encode(), str(file))
        unmapped.append(f"the encoding of {file.name}: it is not UTF-8, and was read as Windows-1252")
    stated = re.match(r'"?sep=(.)"?\n', text)

    def rows(mark: str) -> Iterator[list[str]]:
        return csv.reader(io.StringIO(text[stated.end() if stated else 0 :]), delimiter=mark, skipinitialspace=True)

    try:
        separator = stated[1] if stated else likeliest_separator(",;\t|", lambda mark: islice(rows(mark), _TOP))
        found = list(islice(rows(separator), 2 * raw.SAMPLE_ROWS))
    except csv.Error as error:
        raise TaskloomError(f"{file} is not valid CSV: {error}") from None
    yield file.stem, found, whole and len(found) < 2 * raw.SAMPLE_ROWS


def _table(name: str, lines: Rows, whole: bool, file: str, unmapped: list[str]) -> Iterator[raw.RawTable]:
    numbered = [Line(at, [" ".join(cell.split()) for cell in line]) for at, line in enumerate(lines, 1)]
    opening = [line for line in numbered if line.filled and not is_markup(line.cells)][:_TOP]
    top = _header([line.cells for line in opening])
    if top is None:
        unmapped.append(f"{name} in {file}: it has no header line that names its columns")
        return
    header, workbook = opening[top].cells, file.lower().endswith(".xlsx")
    below = [line for line in numbered[opening[top].number :] if line.cells != header]
    kept, notes = value_rows(f"{name} in {file}" if workbook else file, below, header, quote=False)
    unmapped += notes
    for at, row in kept:
        if any(row[len(header) :]) and not workbook:
            raise TaskloomError(f"{file}:{at}: this row has more cells than the header; quote cells that hold a comma")
    rows = [[line.cell(at) for at in range(len(header))] for line in kept]
    mark = _decimal_mark(rows[: raw.SAMPLE_ROWS])
    size = raw.sample_size(len(header))
    columns = [
        raw.RawColumn(title, [row[at][: raw.CELL_CHARACTERS] or None for row in rows[:size]], decimal_mark=mark)
        for at, title in enumerate(header)
        if title
    ]
    if any(row[at] for at, title in enumerate(header) if not title for row in rows):
        unmapped.append(f"a column of {name} in {file}: it has no heading")
    yield raw.RawTable(name, tuple(columns), whole and len(rows) <= size)


def _header(rows: Rows) -> int | None:
    """The first line that is about as full as the fullest. If it holds values, taking it would copy a real row."""
    filled = [[cell for cell in row if cell] for row in rows]
    most = max(map(len, filled), default=0)
    for at, cells in enumerate(filled):
        if len(cells) >= max(most * 3 // 4, min(most, 3)):
            values = [cell for cell in cells if "@" in cell or not any(map(str.isalpha, cell))]
            if all(re.fullmatch(r"(19|20)\d\d|[#%]", cell) for cell in values) and len(values) < len(cells):
                return at
            if at + 1 == len(filled) or len(filled[at + 1]) <= len(cells):
                return None
    return None


def _decimal_mark(rows: Rows) -> str:
    """The decimal mark that the columns of numbers agree on, or ""."""
    numeric = (cells for cells in map(set, zip(*rows, strict=True)) if all(map(readings, cells - {"", "-"})))
    marks = decimal_marks(cell for cells in numeric for cell in cells)
    return marks.pop() if len(marks) == 1 else ""
