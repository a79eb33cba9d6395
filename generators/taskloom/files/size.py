"""How much memory parsed content takes, by a count that is the same on every machine."""

from collections.abc import Iterable, Sequence

from taskloom.files.content import Archive, Block, Bullets, Cell, Content, Deck, Document, Grid, Link, Workbook

_ROW, _CELL, _VALUE = 48, 8, 32  # bytes, besides one for each character


def content_bytes(content: Content) -> int:
    """The memory that some content is counted to take."""
    match content:
        case Archive(inner):
            return content_bytes(inner)
        case Workbook(sheets):
            return sum(_rows_bytes(sheet.rows) for sheet in sheets)
        case Document(blocks):
            return sum(_rows_bytes(_block_rows(block)) for block in blocks)
        case Deck(slides):
            return sum(_rows_bytes([(slide.title, slide.notes), slide.bullets, *slide.table]) for slide in slides)
    return len(content.text)


def _block_rows(block: Block) -> Iterable[Sequence[Cell]]:
    match block:
        case Grid(rows):
            return rows
        case Bullets(items):
            return [items]
        case Link(text, url):
            return [(text, url)]
    return [(block.text,)]


def _rows_bytes(rows: Iterable[Sequence[Cell]]) -> int:
    size = 0
    for row in rows:
        size += _ROW + _CELL * len(row) + _VALUE * (len(row) - row.count(None))
        size += sum([len(cell) for cell in row if type(cell) is str])
    return size
