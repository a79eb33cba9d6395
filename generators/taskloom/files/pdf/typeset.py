"""A document set on A4 pages in the standard font, with ruled tables and page numbers."""

import codecs
import io
from functools import cache
from html import escape
from typing import Any

from reportlab import platypus
from reportlab.lib.colors import HexColor, white
from reportlab.lib.enums import TA_LEFT, TA_RIGHT
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase import pdfmetrics

from taskloom.files.content import Bullets, Document, Grid, Heading
from taskloom.files.layout import INK, RULE, as_paragraph, numeric_columns, squared, title_of
from taskloom.files.storable import extra_letters, in_western_font

_SHORT_SIDE, _LONG_SIDE, _MARGIN, _PADDING = 595, 842, 56, 6
_INK, _RULE, _STRIPE, _GREY = HexColor(f"#{INK}"), HexColor(f"#{RULE}"), HexColor("#F1F4F8"), HexColor("#6B7480")
_REGULAR, _BOLD = "Helvetica", "Helvetica-Bold"

_BODY = ParagraphStyle("body", fontName=_REGULAR, fontSize=10, leading=14, spaceAfter=8, splitLongWords=False)
_ITEM = ParagraphStyle("item", _BODY, leftIndent=18, bulletIndent=6, spaceAfter=3)
_LAST_ITEM = ParagraphStyle("last item", _ITEM, spaceAfter=9)
_CELL = ParagraphStyle("cell", _BODY, fontSize=9, leading=12, spaceAfter=0)
_HEADER = ParagraphStyle("header", _CELL, fontName=_BOLD, textColor=white)
_HEADINGS = [
    ParagraphStyle("heading", _BODY, fontName=_BOLD, fontSize=size, leading=size + 4, textColor=_INK, spaceBefore=size)
    for size in (20, 14, 12, 10)
]


def typeset(document: Document) -> bytes:
    """The bytes of a document as a PDF."""
    tables = [squared(block.rows) for block in document.blocks if isinstance(block, Grid) and any(block.rows)]
    # No word or row is ever broken, so a wide table turns the page, and a wider or taller one stretches it.
    needed = max((sum(_widths(rows, by_word=True)) for rows in tables), default=0) + 2 * (_MARGIN + _PADDING)
    width, height = (_SHORT_SIDE, _LONG_SIDE) if needed <= _SHORT_SIDE else (max(needed, _LONG_SIDE), _SHORT_SIDE)
    story: list[Any] = []
    for block in document.blocks:
        match block:
            case Heading(text, level):
                story += [platypus.CondPageBreak(90), _paragraph(text, _HEADINGS[min(level, 3)])]
                if level == 0:
                    story.append(platypus.HRFlowable("100%", 1.5, color=_INK, spaceAfter=12))
            case Bullets(items):
                story += [_paragraph(item, _ITEM, "•") for item in items[:-1]]
                story += [_paragraph(item, _LAST_ITEM, "•") for item in items[-1:]]
            case Grid(rows):
                if any(rows):
                    table, least_height = _table(squared(rows), width - 2 * (_MARGIN + _PADDING))
                    height = max(height, least_height + 2 * (_MARGIN + _PADDING))
                    story.append(table)
            case _:
                story.append(_paragraph(as_paragraph(block), _BODY))
    out = io.BytesIO()
    margins: dict[str, Any] = dict.fromkeys(("leftMargin", "rightMargin", "topMargin", "bottomMargin"), _MARGIN)
    pages = platypus.SimpleDocTemplate(
        out,
        pagesize=(width, height),
        title=title_of(document),
        author="",
        subject="",
        invariant=1,
        pageCompression=0,
        **margins,
    )
    pages.build(story or [platypus.Spacer(1, 1)], _number_page, _number_page)
    return out.getvalue()


def _number_page(canvas: Any, pages: Any) -> None:
    canvas.saveState()
    canvas.setFont(_REGULAR, 8)
    canvas.setFillColor(_GREY)
    canvas.drawRightString(pages.pagesize[0] - _MARGIN - _PADDING, 32, f"Page {pages.page}")
    canvas.restoreState()


def _paragraph(text: str, style: ParagraphStyle, bullet: str | None = None) -> platypus.Paragraph:
    markup = escape(text, quote=False).replace("\n", "<br/>")
    if not markup.isascii():
        markup = "".join(
            c if in_western_font(c) else f'<font name="{_extra_font(style.fontName)}">{c}</font>' for c in markup
        )
    return platypus.Paragraph(markup, style, bullet)


def _widths(rows: list[tuple[str, ...]], by_word: bool) -> list[int]:
    def width(text: str) -> int:
        western = "".join(c if in_western_font(c) else "O" for c in text)
        return int(pdfmetrics.stringWidth(western, _BOLD, _CELL.fontSize)) + 2 * _PADDING + 2

    columns = zip(*rows, strict=True)
    return [max(map(width, (" ".join(cells).split() or [""]) if by_word else cells)) for cells in columns]


def _table(rows: list[tuple[str, ...]], room: int) -> tuple[platypus.Table, int]:
    """A table to typeset, with the height that its header and its tallest row need."""
    least, most = _widths(rows, by_word=True), _widths(rows, by_word=False)
    if sum(most) <= room:
        widths = [width * min(room, sum(most) * 2) // sum(most) for width in most]
    else:
        spare, wanted = room - sum(least), sum(most) - sum(least)
        widths = [low + (high - low) * spare // wanted for low, high in zip(least, most, strict=True)]
    sides: list[Any] = [TA_RIGHT if right else TA_LEFT for right in numeric_columns(rows)]
    header, body = ([ParagraphStyle("", style, alignment=side) for side in sides] for style in (_HEADER, _CELL))
    cells = [list(map(_paragraph, row, body if number else header)) for number, row in enumerate(rows)]
    style: list[Any] = [
        ("BACKGROUND", (0, 0), (-1, 0), _INK),
        ("ROWBACKGROUNDS", (0, 1), (-1, -1), (white, _STRIPE)),
        ("GRID", (0, 0), (-1, -1), 0.5, _RULE),
        ("VALIGN", (0, 0), (-1, -1), "TOP"),
    ]
    heights = [
        max(cell.wrap(width - 2 * _PADDING, 0)[1] for cell, width in zip(line, widths, strict=True))
        for line, row in zip(cells, rows, strict=True)
        if line is cells[0] or max(map(len, row)) > 20
    ]
    table = platypus.Table(cells, widths, style=style, repeatRows=1, hAlign="LEFT", spaceBefore=4, spaceAfter=14)
    return table, int(heights[0] + max(heights)) + 40


@cache
def _extra_font(face: str) -> str:
    """The same standard font under a second encoding, which reaches its other letters with nothing embedded."""
    from pdfminer.fontmetrics import FONT_METRICS
    from pdfminer.glyphlist import glyphname2unicode

    letters, name = extra_letters(), f"{face}-Extra"
    glyphs = {letter: glyph for glyph, letter in sorted(glyphname2unicode.items(), reverse=True)}
    encoding = pdfmetrics.Encoding(name, "WinAnsiEncoding")
    for code, letter in enumerate(letters, 128):
        encoding[code] = glyphs[letter]
    pdfmetrics.registerEncoding(encoding)
    font: Any = pdfmetrics.Font(name, face, name)
    for code, letter in enumerate(letters, 128):
        font.widths[code] = FONT_METRICS[face][1][letter]
    # reportlab encodes text with the Python codec that has the encoding's name.
    table = {ord(letter): code for code, letter in enumerate(letters, 128)}
    codec = codecs.CodecInfo(lambda text, errors="strict": codecs.charmap_encode(text, errors, table), None)  # type: ignore[arg-type]
    codecs.register(lambda asked: codec if asked == name.lower().replace("-", "_") else None)
    pdfmetrics.registerFont(font)
    pdfmetrics.registerFontFamily(name)
    return name
