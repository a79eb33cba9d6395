"""Tables in text files: CSV as people save it, and JSON records."""

import csv
import io
import json
import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from taskloom import limits
from taskloom.files.content import Cell, FileError, Rows
from taskloom.files.plain import cell_text
from taskloom.wording import Texts

TEXTS = Texts("tools/files.yaml")
_NUMBER = re.compile(r"-?(0|[1-9]\d{0,14})(\.\d{1,12})?", re.ASCII)
_DECIMAL_COMMA = re.compile(r"-?\d+,\d+", re.ASCII)


def csv_text(rows: Iterable[Sequence[Cell]]) -> str:
    out = io.StringIO()
    csv.writer(out, lineterminator="\n").writerows([cell_text(cell) for cell in row] for row in rows)
    return out.getvalue()


def check_cells(path: str, text: str, marks: str) -> None:
    """Refuse a text with too many of the marks that start a cell, before parsing makes an object of each."""
    if sum(map(text.count, marks)) > limits.TABLE_CELLS:
        raise FileError(TEXTS("too_many_cells", path=path, most=limits.TABLE_CELLS))


def likeliest_separator(marks: str, opening: Callable[[str], Iterable[Sequence[str]]]) -> str:
    """The mark that splits the most of a file's opening rows into the same number of cells.

    A decimal comma splits rows as evenly as the real separator does, but it does not split the header.
    """

    def agreement(mark: str) -> tuple[int, int]:
        widths = Counter(len(row) for row in opening(mark) if len(row) > 1)
        return max(((count, width) for width, count in widths.items()), default=(0, 0))

    return max(marks, key=agreement)


def csv_rows(path: str, text: str) -> tuple[tuple[str, ...], ...]:
    """The rows of a CSV file, with every cell as text."""
    opening = text[:20_000].splitlines()[:20]
    try:
        separator = likeliest_separator(",;\t", lambda mark: csv.reader(opening, delimiter=mark))
        check_cells(path, text, f"{separator}\n\r")
        rows = tuple(map(tuple, csv.reader(io.StringIO(text, newline=""), delimiter=separator)))
    except csv.Error as error:
        raise FileError(TEXTS("invalid_csv", path=path, cause=error)) from None
    if separator != ";":
        return rows
    # Programs separate with semicolons where the comma is the decimal mark.
    return tuple(tuple(c.replace(",", ".") if _DECIMAL_COMMA.fullmatch(c) else c for c in row) for row in rows)


def typed(text: str) -> Cell:
    """A CSV cell as a sheet should hold it. Codes such as 007 and 1e5 stay text."""
    if _NUMBER.fullmatch(text):
        return float(text) if "." in text else int(text)
    return text or None


def load_json(path: str, text: str) -> object:
    check_cells(path, text, ",[{")
    try:
        return json.loads(text, parse_constant=str)
    except (ValueError, RecursionError) as error:
        cause = error if text.strip() else TEXTS("empty_json")
        raise FileError(TEXTS("invalid_json", path=path, cause=cause)) from None


def json_rows(path: str, text: str) -> Rows:
    """The table in a JSON file's list of objects, which may be the whole file or the only such list in an object."""
    data = load_json(path, text)
    held = data.values() if isinstance(data, dict) else [data]
    lists = [value for value in held if isinstance(value, list) and all(isinstance(item, dict) for item in value)]
    if len(lists) != 1:
        raise FileError(TEXTS("no_records", path=path))
    return record_rows(path, lists[0])


def record_rows(path: str, records: Sequence[Mapping[str, Any]]) -> Rows:
    """A header of every key, and a row for each object."""
    header = tuple(dict.fromkeys(name for record in records for name in record))
    if len(header) * len(records) > limits.TABLE_CELLS:
        raise FileError(TEXTS("records_too_large", path=path, most=limits.TABLE_CELLS))
    return (header, *(tuple(_flat(record.get(name)) for name in header) for record in records))


def _flat(value: Cell | list[object] | dict[str, object]) -> Cell:
    if isinstance(value, list) and not any(isinstance(item, list | dict) for item in value):
        return ", ".join(map(str, value))
    return json.dumps(value, ensure_ascii=False) if isinstance(value, list | dict) else value
