"""Slide decks."""

import io
from collections.abc import Iterator
from functools import cache
from typing import Any

import pptx
from pptx.dml.color import RGBColor
from pptx.enum.shapes import PP_PLACEHOLDER
from pptx.enum.text import PP_ALIGN
from pptx.shapes.group import GroupShape
from pptx.util import Inches, Pt

from taskloom.files.content import Deck, Slide
from taskloom.files.layout import INK, column_shares, numeric_columns, squared
from taskloom.files.packing import CREATED, stored_zip, zip_parts

_COVER, _TEXT, _TITLE_ONLY = range(3)
_LEFT, _WIDTH, _TOP, _BOTTOM = Inches(0.7), Inches(11.9), Inches(1.55), Inches(7.1)
_MARGINALIA = (PP_PLACEHOLDER.DATE, PP_PLACEHOLDER.FOOTER, PP_PLACEHOLDER.SLIDE_NUMBER)
_WHITE, _INK = RGBColor(255, 255, 255), RGBColor(*bytes.fromhex(INK))  # type: ignore[no-untyped-call]


@cache
def _blank() -> bytes:
    """python-pptx's template, made wide, restyled and cut down to three layouts."""
    deck: Any = pptx.Presentation()
    deck.slide_width, deck.slide_height = Inches(13.333), Inches(7.5)
    deck.element.sldSz.attrib.pop("type", None)
    for layout in list(deck.slide_layouts):
        if layout.name not in ("Title Slide", "Title and Content", "Title Only"):
            deck.slide_layouts.remove(layout)
    for rels in (deck.part.rels, deck.part.package._rels):
        for key in [key for key, link in rels.items() if link.reltype.endswith(("printerSettings", "thumbnail"))]:
            rels.pop(key)
    master, cover = deck.slide_master, deck.slide_layouts[_COVER]
    _place(master.placeholders[0], Inches(0.4), Inches(1))
    _place(master.placeholders[1], _TOP, _BOTTOM - _TOP)
    _place(cover.placeholders[0], Inches(2.2), Inches(1.6))
    _place(cover.placeholders[1], Inches(3.9), Inches(1.8))
    cover.background.fill.solid()
    cover.background.fill.fore_color.rgb = _INK
    (title,) = master.element.xpath("p:txStyles/p:titleStyle/a:lvl1pPr")
    title.set("algn", "l")
    title[-1].attrib.update({"sz": "2800", "b": "1"})
    (colour,) = master.element.xpath("p:txStyles/p:titleStyle//a:schemeClr")
    colour.set("val", "tx2")
    about = deck.core_properties
    about.author = about.comments = about.last_modified_by = about.title = ""
    about.created = about.modified = CREATED
    out = io.BytesIO()
    deck.save(out)
    return out.getvalue()


def _place(shape: Any, top: int, height: int) -> None:
    shape.left, shape.top, shape.width, shape.height = _LEFT, top, _WIDTH, height


def write(content: Deck) -> bytes:
    deck: Any = pptx.Presentation(io.BytesIO(_blank()))
    for slide in content.slides:
        layout = _COVER if slide.cover else _TEXT if slide.bullets else _TITLE_ONLY
        page = deck.slides.add_slide(deck.slide_layouts[layout])
        _fill(page.shapes.title, [slide.title], 40 if slide.cover else 28 if len(slide.title) < 64 else 22, slide.cover)
        top: int = _TOP
        if layout != _TITLE_ONLY:
            lines = sum(len(bullet) // 95 + 1 for bullet in slide.bullets)
            size = 20 if lines + len(slide.table) <= 11 else max(10, 220 // (lines + len(slide.table)))
            _fill(page.placeholders[1], list(slide.bullets), size, slide.cover)
            if slide.table:
                height = Pt(size) * lines * 3 // 2 + Pt(12)
                _place(page.placeholders[1], _TOP, height)
                top += height
        if any(slide.table):
            _write_table(page, squared(slide.table), top)
        if slide.notes:
            page.notes_slide.notes_text_frame.text = slide.notes
        if slide.hidden:
            page.element.set("show", "0")
    out = io.BytesIO()
    deck.save(out)
    return stored_zip(out.getvalue())


def _fill(shape: Any, lines: list[str], size: int, on_dark: bool) -> None:
    frame = shape.text_frame
    for number, line in enumerate(lines):
        paragraph = frame.add_paragraph() if number else frame.paragraphs[0]
        paragraph.text, paragraph.alignment = line, PP_ALIGN.LEFT
        for run in paragraph.runs:
            run.font.size = Pt(size)
            if on_dark:
                run.font.color.rgb = _WHITE


def _write_table(page: Any, rows: list[tuple[str, ...]], top: int) -> None:
    shares = column_shares(rows)
    height = max(Pt(13), min(Pt(32), (_BOTTOM - top) // len(rows)))
    size = Pt(max(7, min(15, height * 6 // Pt(10), 1600 // sum(shares))))
    table = page.shapes.add_table(len(rows), len(shares), _LEFT, top, _WIDTH, height * len(rows)).table
    for column, share in zip(table.columns, shares, strict=True):
        column.width = _WIDTH * share // sum(shares)
    numeric = numeric_columns(rows)
    for number, (line, row) in enumerate(zip(table.rows, rows, strict=True)):
        for cell, text, right in zip(line.cells, row, numeric, strict=True):
            paragraph = cell.text_frame.paragraphs[0]
            paragraph.text = text
            cell.margin_top = cell.margin_bottom = max(0, (height - size * 5 // 4) // 2)
            for run in paragraph.runs or [paragraph.add_run()]:
                run.font.size = size
            if right:
                paragraph.alignment = PP_ALIGN.RIGHT
            if number == 0:
                cell.fill.solid()
                cell.fill.fore_color.rgb = _INK


def read(data: bytes) -> Deck:
    zip_parts(data)
    return Deck(tuple(_slide(page) for page in pptx.Presentation(io.BytesIO(data)).slides))


def _slide(page: Any) -> Slide:
    title, cover = "", False
    lines: list[str] = []
    table: list[tuple[str, ...]] = []
    for shape in sorted(_shapes(page.shapes), key=lambda shape: shape.top or 0):
        role = shape.placeholder_format.type if shape.is_placeholder else None
        if role in (PP_PLACEHOLDER.TITLE, PP_PLACEHOLDER.CENTER_TITLE):
            title, cover = _text(shape.text_frame), role == PP_PLACEHOLDER.CENTER_TITLE
        elif getattr(shape, "has_table", False):
            table += [()] if table else []  # an empty row parts two tables, as on a sheet
            table += [tuple(_text(cell) for cell in line.cells) for line in shape.table.rows]
        elif shape.has_text_frame and role not in _MARGINALIA:
            lines += filter(None, map(_text, shape.text_frame.paragraphs))
    if not title and lines and page.shapes.title is None:  # on a blank layout, the top text box is the title
        title = lines.pop(0)
    frame = page.notes_slide.notes_text_frame if page.has_notes_slide else None
    notes = "" if frame is None else _text(frame)
    return Slide(title, tuple(lines), tuple(table), notes, cover, page.element.get("show") in ("0", "false"))


def _shapes(shapes: Any) -> Iterator[Any]:
    for shape in shapes:
        yield from _shapes(shape.shapes) if isinstance(shape, GroupShape) else (shape,)


def _text(holder: Any) -> str:
    return str(holder.text).replace("\v", "\n").strip()
