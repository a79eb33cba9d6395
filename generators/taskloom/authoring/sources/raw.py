"""Tables as a source has them. Every cell is text, so that all sources are read alike."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

SAMPLE_ROWS = 10_000
SAMPLE_CELLS = 150_000  # of one table
CELL_CHARACTERS = 300
MOST_TABLES = 300

_LISTED = re.compile(r"""(\w+)["`\])]*(?:::[\w ]+)?\)*\s+(?:IN\s*\(|=\s*ANY\s*\(+ARRAY\[)([^()\]]*)""", re.IGNORECASE)


@dataclass(frozen=True)
class RawColumn:
    """One column's sampled cells, with what its source declares about them."""

    name: str
    cells: Sequence[str | None]
    declared: str = ""  # its SQL type, in lower case
    options: tuple[str, ...] = ()  # the values that the schema allows
    decimal_mark: str = ""  # the one that the numbers of its sheet prove, if they do


@dataclass(frozen=True)
class ForeignKey:
    """A link from some columns of a table to another table."""

    columns: tuple[str, ...]
    table: str
    targets: tuple[str, ...] = ()  # by default, its primary key


@dataclass(frozen=True)
class RawTable:
    """One table of a source, before any type is guessed."""

    name: str
    columns: tuple[RawColumn, ...]
    whole: bool  # the cells are all of its rows, not a sample
    key: tuple[str, ...] = ()
    links: tuple[ForeignKey, ...] = ()
    unique: tuple[tuple[str, ...], ...] = ()


@dataclass(frozen=True)
class Dataset:
    """All that was read from a source, and a note on each thing that was left out."""

    origin: str  # in words, with no path or address
    tables: tuple[RawTable, ...]
    unmapped: tuple[str, ...]


def sample_size(columns: int) -> int:
    return min(SAMPLE_ROWS, SAMPLE_CELLS // max(columns, 1))


def allowed_values(sql: str) -> dict[str, tuple[str, ...]]:
    """By lower-case column name, the texts that `CHECK (column IN (...))` lists, as either database prints it."""
    return {
        name.lower(): tuple(text.replace("''", "'") for text in re.findall(r"'((?:[^']|'')*)'", listed))
        for name, listed in _LISTED.findall(sql)
    }
