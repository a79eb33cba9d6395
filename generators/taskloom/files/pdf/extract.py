"""Blocks from any program's PDF. A PDF has only placed letters, so structure is inferred from size and position."""

import io
import logging
import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import pairwise

import pdfplumber
import pypdf
from pdfplumber.utils.clustering import cluster_objects
from pdfplumber.utils.text import extract_words
from pypdf.generic import IndirectObject, StreamObject

from taskloom import limits
from taskloom.files.content import Block, Bullets, Document, Grid, Heading, Paragraph
from taskloom.files.layout import joined_bullets
from taskloom.files.pdf.page import Letter, LetterPage
from taskloom.wording import Texts

TEXTS = Texts("tools/files.yaml")
_BULLET = re.compile(r"(?:[•◦▪●\uf0b7]|\(cid:127\))\s*|[-*–]\s+")
_PAGE_NUMBER = re.compile(r"(page )?\d+( ?(of|/) ?\d+)?", re.IGNORECASE)

for _library in ("pdfminer", "pypdf"):  # they log each flaw of a damaged file; we report its cause once
    logging.getLogger(_library).addHandler(logging.NullHandler())


@dataclass(frozen=True)
class _Line:
    """One line of text on a page."""

    pieces: tuple[tuple[float, float, str], ...]  # left, right and text of each run between wide gaps
    top: float
    size: float
    bold: bool

    @property
    def text(self) -> str:
        return " ".join(text for _, _, text in self.pieces)


@dataclass(frozen=True)
class _Table:
    """A ruled table on a page."""

    rows: tuple[tuple[str, ...], ...]
    top: float
    bold: bool  # its first row is, and so is a header


def extract(data: bytes) -> Document:
    """The document in a PDF's bytes."""
    _check_limits(data)
    with pdfplumber.open(io.BytesIO(data)) as pdf:
        pages = [_items(LetterPage(pdf, page.page_obj, page.page_number)) for page in pdf.pages]
    sizes: Counter[float] = Counter()
    for line in (item for items in pages for item in items if isinstance(item, _Line) and not item.bold):
        sizes[line.size] += len(line.text)
    body = min(sizes.most_common(1)[0][0], 12) if sizes else 10
    blocks: list[Block] = []
    for items in pages:
        found = list(_blocks(items, body))
        if blocks and found and (whole := _continued(blocks[-1], found[0], items[0].bold)):
            blocks[-1] = whole
            del found[0]
        blocks += found
    return Document(joined_bullets(blocks))


def _check_limits(data: bytes) -> None:
    """Raises OverflowError if a PDF is too large.

    It uses pypdf, which bounds what a stream unpacks to; pdfplumber does not.
    """
    reader = pypdf.PdfReader(io.BytesIO(data))
    if len(reader.pages) > limits.PDF_PAGES:
        raise OverflowError(TEXTS("too_many_pages", most=limits.PDF_PAGES))
    drawing = unpacked = 0
    for generation, numbers in reader.xref.items():
        for number in numbers:
            stream = reader.get_object(IndirectObject(number, generation, reader))
            if isinstance(stream, StreamObject) and stream.get("/Subtype") != "/Image":  # images are never unpacked
                unpacked += len(stream.get_data())
                drawing += len(stream.get_data()) if stream.get("/Subtype") == "/Form" else 0
            if unpacked > limits.UNPACKED_BYTES:
                raise OverflowError(TEXTS("unpacked_too_large", most=limits.UNPACKED_BYTES))
    for page in reader.pages:
        drawing += len(contents.get_data()) if (contents := page.get_contents()) is not None else 0
        if drawing > limits.PDF_DRAWING_BYTES:
            raise OverflowError(TEXTS("pages_too_large", most=limits.PDF_DRAWING_BYTES))


def _items(page: LetterPage) -> list[_Line | _Table]:
    """The ruled tables and the other lines of a page, from the top."""
    letters = page.letters
    items: list[_Line | _Table] = []
    for table in page.find_tables():
        edges = [*sorted({cell[0] for cell in table.cells}), table.bbox[2]]  # some styles rule every other row only
        rows = [
            [list(_lines(cell)) for cell in _cut(band, list(pairwise(edges)), _across)]
            for band in _cut(letters, [(row.bbox[1], row.bbox[3]) for row in table.rows], _down)
        ]
        if len(edges) == 2 and any(len(line.pieces) > 1 for (cell,) in rows for line in cell):
            continue  # stripes behind a table that has no upright rules
        texts = tuple(tuple(_unwrapped([line.text for line in cell]) for cell in row) for row in rows)
        items.append(_Table(texts, table.bbox[1], all(line.bold for cell in rows[0] for line in cell)))
        left, top, right, bottom = table.bbox
        letters = [
            letter for letter in letters if not (top <= _down(letter) < bottom and left <= _across(letter) < right)
        ]
    items += (line for line in _lines(letters) if line.top < page.height - 55 or not _PAGE_NUMBER.fullmatch(line.text))
    return sorted(items, key=lambda item: item.top)


def _across(letter: Letter) -> float:
    return float(letter["x0"] + letter["x1"]) / 2


def _down(letter: Letter) -> float:
    return float(letter["top"] + letter["bottom"]) / 2


def _cut(
    letters: list[Letter], spans: list[tuple[float, float]], middle: Callable[[Letter], float]
) -> list[list[Letter]]:
    """The letters whose middle lies in each span."""
    letters = sorted(letters, key=middle)
    return [
        letters[bisect_left(letters, low, key=middle) : bisect_left(letters, high, key=middle)] for low, high in spans
    ]


def _lines(letters: list[Letter]) -> Iterator[_Line]:
    for members in cluster_objects(letters, "bottom", 3):
        inked = [letter for letter in members if letter["text"].strip()]
        if not inked:
            continue
        size = round(max(letter["size"] for letter in inked), 1)
        pieces: list[tuple[float, float, str]] = []
        for word in extract_words(members, x_tolerance=size / 7, y_tolerance=size):
            if pieces and (word["x0"] - pieces[-1][1] < 0.9 * size or _BULLET.fullmatch(f"{pieces[-1][2]} ")):
                pieces[-1] = (pieces[-1][0], word["x1"], f"{pieces[-1][2]} {word['text']}")
            else:
                pieces.append((word["x0"], word["x1"], word["text"]))
        bold = all("bold" in str(letter["fontname"]).lower() for letter in inked)
        yield _Line(tuple(pieces), min(letter["top"] for letter in inked), size, bold)


def _blocks(items: list[_Line | _Table], body: float) -> Iterator[Block]:
    at = 0
    while at < len(items):
        first = items[at]
        if isinstance(first, _Table):
            yield Grid(first.rows)
            at += 1
            continue
        lines = [first]
        for item in items[at + 1 :]:
            if isinstance(item, _Table) or not _belongs(item, lines):
                break
            lines.append(item)
        at += len(lines)
        text = _unwrapped([line.text for line in lines])
        if len(first.pieces) > 1 and len(lines) > 1 and len(lines[1].pieces) > 1:
            yield Grid(tuple(_columns(line, first) for line in lines))
        elif bullet := _BULLET.match(text):
            yield Bullets((text[bullet.end() :],))
        elif first.bold or first.size >= body * 1.15:
            yield Heading(text, sum(first.size < least for least in (18, 13.5, 11.5)))
        else:
            yield Paragraph(text)


def _belongs(line: _Line, lines: list[_Line]) -> bool:
    """Whether a line carries on the paragraph, or the table without rules, that these lines began."""
    first, last = lines[0], lines[-1]
    if len(line.pieces) > 1:
        return len(first.pieces) > 1 and line.top - last.top < 3 * last.size
    if (line.size, line.bold) != (first.size, first.bold) or _BULLET.match(line.text) or len(last.pieces) > 1:
        return False
    return line.top - last.top < 1.6 * last.size


def _columns(line: _Line, header: _Line) -> tuple[str, ...]:
    if len(line.pieces) == len(header.pieces):
        return tuple(text for _, _, text in line.pieces)
    cells = [""] * len(header.pieces)
    for left, right, text in line.pieces:
        overlaps = [min(right, end) - max(left, start) for start, end, _ in header.pieces]
        column = overlaps.index(max(overlaps))
        cells[column] = f"{cells[column]} {text}".strip()
    return tuple(cells)


def _unwrapped(lines: list[str]) -> str:
    """Wrapped lines as one text again. Word processors wrap after the hyphen of a code or a date."""
    return "".join(line if re.search(r"\w-$", line) else f"{line} " for line in lines).strip()


def _continued(last: Block, first: Block, bold: bool) -> Block | None:
    """The block that a page break cut in two, if it did."""
    if isinstance(last, Grid) and isinstance(first, Grid) and len(last.rows[0]) == len(first.rows[0]):
        if first.rows[0] == last.rows[0]:
            return Grid(last.rows + first.rows[1:])
        return None if bold else Grid(last.rows + first.rows)
    if isinstance(last, Paragraph) and isinstance(first, Paragraph) and not last.text.endswith((".", ":", "!", "?")):
        return Paragraph(f"{last.text} {first.text}")
    if isinstance(last, Bullets) and isinstance(first, Paragraph) and first.text[:1].islower():
        return Bullets((*last.items[:-1], f"{last.items[-1]} {first.text}"))
    return None
