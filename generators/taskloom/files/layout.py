"""Choices that documents, PDFs, decks and pages share, so that they look like the work of one office."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby

from taskloom.files.content import Block, Bullets, Document, Heading, Link, Paragraph

INK = "1F3A5F"  # of headings and table headers
RULE = "B8C2CF"  # of the lines in tables
_FIGURE = re.compile(r"[-+]?[$€£]?\d[\d,]*(\.\d+)? ?%?")


def title_of(document: Document) -> str:
    return next((block.text for block in document.blocks if isinstance(block, Heading)), "")


def as_paragraph(block: Paragraph | Link) -> str:
    return f"{block.text} ({block.url})" if isinstance(block, Link) else block.text


def squared(rows: Sequence[tuple[str, ...]]) -> list[tuple[str, ...]]:
    """The rows, padded to one width."""
    width = max(map(len, rows))
    return [row + ("",) * (width - len(row)) for row in rows]


def numeric_columns(rows: Sequence[tuple[str, ...]]) -> list[bool]:
    """Which columns of a squared table are aligned right."""
    columns = ([cell for cell in column[1:] if cell] for column in zip(*rows, strict=True))
    return [bool(cells) and all(map(_FIGURE.fullmatch, cells)) for cells in columns]


def column_shares(rows: Sequence[tuple[str, ...]]) -> list[int]:
    """Relative widths for a squared table. A long word counts for more than a long sentence, which can wrap."""
    longest = (
        (max(map(len, cells)), max(map(len, " ".join(cells).split()), default=0)) for cells in zip(*rows, strict=True)
    )
    return [min(cell, 40) // 2 + min(word, 40) + 4 for cell, word in longest]


def joined_bullets(blocks: Iterable[Block]) -> tuple[Block, ...]:
    """The blocks, with neighbouring lists joined into one. Readers meet list items one at a time."""
    joined: list[Block] = []
    for listed, group in groupby(blocks, lambda block: isinstance(block, Bullets)):
        if listed:
            joined.append(Bullets(tuple(item for b in group if isinstance(b, Bullets) for item in b.items)))
        else:
            joined += group
    return tuple(joined)
