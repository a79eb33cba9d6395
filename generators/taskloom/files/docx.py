"""Word-processor documents."""

import io
import re
from collections.abc import Iterator
from functools import cache
from typing import Any

import docx
from docx.enum.section import WD_ORIENT
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.oxml.ns import qn
from docx.oxml.parser import OxmlElement
from docx.shared import Cm, Pt, RGBColor

from taskloom.files.content import Block, Bullets, Document, Grid, Heading, Paragraph
from taskloom.files.layout import (
    INK,
    RULE,
    as_paragraph,
    column_shares,
    joined_bullets,
    numeric_columns,
    squared,
    title_of,
)
from taskloom.files.packing import CREATED, stored_zip, zip_parts

_HEADINGS = ("Title", "Heading1", "Heading2", "Heading3")
_MARGIN = Cm(2.2)
_UPRIGHT_SHARES = 115  # a wider table turns the page
_TABLE = "LightList-Accent1"
_STYLES = {"Normal", "DefaultParagraphFont", "TableNormal", "NoList", "ListBullet", _TABLE, *_HEADINGS}


@cache
def _blank() -> bytes:
    """python-docx's template cut down to the styles in use: whole, it adds 800 kB to each stored file."""
    document = docx.Document()
    styles = document.styles.element
    for style in list(styles):
        if style.tag != qn("w:docDefaults") and style.get(qn("w:styleId")) not in _STYLES:
            styles.remove(style)
    numbering = document.part.numbering_part.element
    for dangling in styles.xpath(".//w:link") + numbering.xpath(".//w:pStyle[@w:val!='ListBullet']"):
        dangling.getparent().remove(dangling)
    for shading in styles.xpath(".//w:tblStylePr[@w:type='firstRow']//w:shd"):
        shading.set(qn("w:fill"), INK)
        del shading.attrib[qn("w:themeFill")]
    for banding in styles.xpath(".//w:tblStylePr[@w:type!='firstRow']"):
        banding.getparent().remove(banding)
    (borders,) = styles.xpath(".//w:tblBorders")
    borders.clear()
    for side in ("top", "left", "bottom", "right", "insideH", "insideV"):
        borders.append(OxmlElement(f"w:{side}", {qn("w:val"): "single", qn("w:sz"): "4", qn("w:color"): RULE}))
    for holder in (document.part, document.part.package):
        for key, link in list(holder.rels.items()):
            if link.reltype.endswith(("stylesWithEffects", "thumbnail", "customXml")):
                del holder.rels[key]
    document.styles["Normal"].font.name = "Calibri"
    for name, size in (("Title", 22), ("Heading 1", 15), ("Heading 2", 12), ("Heading 3", 11)):
        style = document.styles[name]
        style.font.size, style.font.color.rgb = Pt(size), RGBColor.from_string(INK)
        if name != "Title":
            style.paragraph_format.space_before, style.paragraph_format.space_after = Pt(14), Pt(5)
    page = document.sections[0]
    page.page_width, page.page_height, page.left_margin, page.right_margin = Cm(21), Cm(29.7), _MARGIN, _MARGIN
    about = document.core_properties
    about.author = about.comments = ""
    about.created = about.modified = CREATED
    out = io.BytesIO()
    document.save(out)
    return out.getvalue()


def write(content: Document) -> bytes:
    document = docx.Document(io.BytesIO(_blank()))
    document.core_properties.title = title_of(content)[:255]
    page = document.sections[0]
    tables = (squared(block.rows) for block in content.blocks if isinstance(block, Grid) and any(block.rows))
    if any(sum(column_shares(rows)) > _UPRIGHT_SHARES for rows in tables):
        page.orientation, page.page_width, page.page_height = WD_ORIENT.LANDSCAPE, page.page_height, page.page_width
    for block in content.blocks:
        match block:
            case Heading(text, level):
                document.add_paragraph(text)._p.style = _HEADINGS[min(level, 3)]
            case Bullets(items):
                for item in items:
                    document.add_paragraph(item)._p.style = "ListBullet"
            case Grid(rows):
                if any(rows):
                    _write_table(document, squared(rows))
            case _:
                document.add_paragraph(as_paragraph(block))
    out = io.BytesIO()
    document.save(out)
    return stored_zip(out.getvalue())


def _write_table(document: Any, rows: list[tuple[str, ...]]) -> None:
    table = document.add_table(len(rows), len(rows[0]))
    table._tbl.tblStyle_val = _TABLE
    table._tbl.tblPr.find(qn("w:tblLook")).attrib.update({qn("w:firstColumn"): "0", qn("w:val"): "0420"})
    numeric = numeric_columns(rows)
    shares = column_shares(rows)
    widths = [(document.sections[0].page_width - 2 * _MARGIN) * share // sum(shares) for share in shares]
    for column, width in zip(table.columns, widths, strict=True):
        column.width = width
    for line, row in zip(table._tbl.tr_lst, rows, strict=True):
        for cell, text, right, width in zip(line.tc_lst, row, numeric, widths, strict=True):
            cell.width = width
            cell.p_lst[0].add_r().text = text
            if right:
                cell.p_lst[0].alignment = WD_ALIGN_PARAGRAPH.RIGHT
    document.add_paragraph().paragraph_format.space_after = 0  # two tables with nothing between them become one


def read(data: bytes) -> Document:
    zip_parts(data)
    document = docx.Document(io.BytesIO(data))
    names = {style.style_id: (style.name or "").lower() for style in document.styles}
    return Document(joined_bullets(_blocks(document.element.body, names)))


def _blocks(parent: Any, styles: dict[str, str]) -> Iterator[Block]:
    for element in parent:
        if element.tag == qn("w:tbl"):
            yield Grid(tuple(_row(line) for line in element.tr_lst))
        elif element.tag in (qn("w:sdt"), qn("w:sdtContent")):
            yield from _blocks(element, styles)
        elif element.tag == qn("w:p") and (text := _text(element)):
            style = styles.get(element.style, "")
            if heading := re.fullmatch(r"title|heading (\d)", style):
                yield Heading(text, min(int(heading[1] or 0), 3))
            elif style.startswith("list") or element.xpath("w:pPr/w:numPr"):
                yield Bullets((text,))
            elif len(text) <= 80 and not text.endswith(".") and _is_bold(element):
                yield Heading(text, 3)  # a short line made bold by hand
            else:
                yield Paragraph(text)


def _is_bold(paragraph: Any) -> bool:
    runs = (run for run in paragraph.iter(qn("w:r")) if run.text.strip())
    return all(run.rPr is not None and getattr(run.rPr.b, "val", False) for run in runs)


def _row(line: Any) -> tuple[str, ...]:
    cells = []
    for cell in line.tc_lst:
        cells += ["\n".join(filter(None, map(_text, cell.p_lst))), *[""] * min(cell.grid_span - 1, 63)]
    return tuple(cells)


def _text(paragraph: Any) -> str:
    """A paragraph's text, with tracked insertions and fields, and without hidden runs."""
    runs = (run for run in paragraph.iter(qn("w:r")) if run.rPr is None or not getattr(run.rPr.vanish, "val", False))
    return "".join(run.text for run in runs).strip()
