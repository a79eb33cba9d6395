"""The files of a domain: found, decoded as people save them, and kept so that a snapshot can carry them."""

import codecs
import csv
import io
import re
import unicodedata
from collections.abc import Sequence
from pathlib import Path, PurePosixPath

from taskloom import limits
from taskloom.errors import TaskloomError, suggest
from taskloom.resources import FIXTURES
from taskloom.spec.savedrows import Line, value_rows

_DELIMITERS = ",;\t|"
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def bundled_domains() -> list[str]:
    return sorted(path.parent.name for path in (FIXTURES / "domains").glob("*/domain.yaml"))


def decode_text(data: bytes, name: str) -> str:
    """The text in a file's bytes: UTF-8, or UTF-16 or UTF-32 with a byte order mark, and any line ends."""
    encoding = next((encoding for mark, encoding in _MARKS if data.startswith(mark)), "utf-8-sig")
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise TaskloomError(f"{name}:{line}: this is not UTF-8 or UTF-16 text; save the file as UTF-8") from None
    if "\x00" in text:
        raise TaskloomError(f"{name}: this is not text, or is UTF-16 with no byte order mark; save it as UTF-8")
    return unicodedata.normalize("NFC", re.sub("\r\n?", "\n", text)).rstrip("\x1a")


class DomainFolder:
    """The files of one domain.

    A domain is one YAML file, or the YAML files at the top of a folder. Its other files lie beside or below.
    """

    def __init__(self, domain: str | Path) -> None:
        path = Path(domain)
        bundled = bundled_domains()
        if isinstance(domain, str) and domain in bundled:
            path = FIXTURES / "domains" / domain
        elif not str(domain) or not path.exists():
            raise TaskloomError(f'"{domain}" is neither a bundled domain nor a path{suggest(str(domain), bundled)}')
        self.root = (path if path.is_dir() else path.parent).resolve()
        self.shown = Path(path.name if path.is_relative_to(FIXTURES) else path if path.is_dir() else path.parent)
        self.files: dict[str, str] = {}
        self.notes: list[str] = []  # on the rows of pool and data files that were not taken as values
        found = [path] if path.is_file() else [p for p in path.iterdir() if p.suffix.lower() in (".yaml", ".yml")]
        self.specs = sorted(p.name for p in found if not p.name.startswith("."))
        if not self.specs:
            raise TaskloomError(f"{path} holds no .yaml file")
        for template in sorted((self.root / "templates").rglob("*")):
            if template.is_file() and template.suffix in (".j2", ".yaml"):
                self.read(template.relative_to(self.root).as_posix())

    def label(self, name: str) -> str:
        """A file's name as messages show it."""
        return (self.shown / name).as_posix()

    def read(self, name: str, bundled: str = "") -> str:
        """A file of the domain; failing that, the file of the same name in this folder of the fixtures."""
        if name in self.files:
            return self.files[name]
        relative = PurePosixPath(name)
        if (
            relative.is_absolute()
            or ".." in relative.parts
            or not (self.root / name).resolve().is_relative_to(self.root)
        ):
            raise TaskloomError(f"{name} lies outside the domain's folder")
        places = [self.root / name] + ([FIXTURES / bundled / relative.name] if bundled else [])
        path = next((place for place in places if place.is_file()), None)
        if path is None:
            near = [p.name for place in places if place.parent.is_dir() for p in place.parent.iterdir()]
            raise TaskloomError(f'there is no file "{name}"{suggest(relative.name, near)}')
        if path.stat().st_size > limits.SPEC_FILE_BYTES:
            raise TaskloomError(f"{self.label(name)} is larger than {limits.SPEC_FILE_BYTES:,} bytes")
        if len(self.files) >= limits.SPEC_FILES:
            raise TaskloomError(f"a domain has at most {limits.SPEC_FILES} files")
        try:
            self.files[name] = decode_text(path.read_bytes(), self.label(name))
        except OSError as error:
            raise TaskloomError(f"{self.label(name)}: {error.strerror}") from None
        return self.files[name]

    def pool(self, name: str, column: str) -> list[str]:
        """The entries of a pool's file.

        One entry a line, without blank lines and # comments. Of a CSV file, the cells headed `column`.
        """
        if name.lower().endswith((".csv", ".tsv")):
            cells = (record.get(_field(column), "") for record in self.records(name, {_field(column)}))
            return [" ".join(cell.split()) for cell in cells if cell]
        stripped = (" ".join(line.split()) for line in self.read(name, "pools").split("\n"))
        lines = [Line(number, [line]) for number, line in enumerate(stripped, 1) if not line.startswith("#")]
        return [line.cells[0] for line in self._values(name, lines, ())]

    def records(self, name: str, columns: set[str]) -> list[dict[str, str]]:
        """The rows of a CSV file, below the first line that names the most of these columns."""
        text = self.read(name, "pools")
        try:
            readings = [list(csv.reader(io.StringIO(text), delimiter=mark)) for mark in _DELIMITERS]
        except csv.Error as error:
            raise TaskloomError(f"{self.label(name)}: {error}") from None
        named, order, line, rows = max(
            (
                (len(columns & {_field(cell) for cell in row}), -order, -index, rows)
                for order, rows in enumerate(readings)
                for index, row in enumerate(rows[:20])
            ),
            default=(0, 0, 0, []),
        )
        if not named:
            raise TaskloomError(f"{self.label(name)} has no header line that names {' or '.join(sorted(columns))}")
        try:  # read leniently, an open quote would swallow the rows after it
            list(csv.reader(io.StringIO(text), delimiter=_DELIMITERS[-order], strict=True))
        except csv.Error as error:
            if "end of data" in str(error):
                raise TaskloomError(f"{self.label(name)}: a quotation mark is opened and never closed") from None
        header = [_field(cell) for cell in rows[-line]]
        if twice := [field for field in header if field and header.count(field) > 1]:
            raise TaskloomError(f'{self.label(name)}:{1 - line}: two columns are headed "{twice[0]}"')
        lines = [
            Line(number, [cell.replace("\u00a0", " ").strip() for cell in row])
            for number, row in enumerate(rows[1 - line :], 2 - line)
            if [_field(cell) for cell in row] != header
        ]
        records = []
        for number, cells in self._values(name, lines, header):
            if any(cells[len(header) :]):
                raise TaskloomError(f"{self.label(name)}:{number}: this row has more cells than the header")
            records.append({field: cell for field, cell in zip(header, cells, strict=False) if field})
        if not records:
            raise TaskloomError(f"{self.label(name)} has no rows below its header")
        return records

    def _values(self, name: str, lines: Sequence[Line], header: Sequence[str]) -> list[Line]:
        kept, notes = value_rows(self.label(name), lines, header)
        self.notes += [note for note in notes if note not in self.notes]
        return kept


def _field(cell: str) -> str:
    return "_".join(cell.lower().split())
