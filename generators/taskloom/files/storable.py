"""What each office format cannot store. Checked apart from the writers, so that memory and disk refuse alike."""

import math
import re
from functools import cache

from taskloom import limits
from taskloom.files.cells import SHEET_ROWS
from taskloom.files.content import Deck, Document, Grid, Workbook
from taskloom.files.plain import plain_text
from taskloom.wording import Texts

TEXTS = Texts("tools/files.yaml")
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def why_unstorable(content: Workbook | Document | Deck, ending: str) -> str | None:
    """Why a file with this ending cannot hold the content, if it cannot."""
    if isinstance(content, Workbook):
        return _why_too_large(content) or _why_invalid(content)
    if isinstance(content, Deck):
        if len(content.slides) > limits.DECK_SLIDES:
            return TEXTS("too_many_slides", most=limits.DECK_SLIDES)
        tables = [slide.table for slide in content.slides]
    else:
        tables = [block.rows for block in content.blocks if isinstance(block, Grid)]
    widths = [max(map(len, rows), default=0) for rows in tables]
    if max(widths, default=0) > limits.DOCUMENT_TABLE_COLUMNS:
        return TEXTS("table_too_wide", most=limits.DOCUMENT_TABLE_COLUMNS)
    if sum(width * len(rows) for width, rows in zip(widths, tables, strict=True)) > limits.DOCUMENT_TABLE_CELLS:
        return TEXTS("tables_too_large", most=limits.DOCUMENT_TABLE_CELLS)
    text = plain_text(content)
    if len(text) > limits.DOCUMENT_CHARACTERS or text.count("\n") > limits.DOCUMENT_LINES:
        return TEXTS("text_too_long", characters=limits.DOCUMENT_CHARACTERS, lines=limits.DOCUMENT_LINES)
    if _NOT_XML.search(text):
        return TEXTS("control_characters")
    if ending == "pdf":
        for character in dict.fromkeys(text):
            if not in_western_font(character) and character not in extra_letters():
                return TEXTS("not_in_font", character=character, code=f"{ord(character):04X}")
    return None


def in_western_font(character: str) -> bool:
    return character.isspace() or bool(character.encode("cp1252", "ignore"))


@cache
def extra_letters() -> str:
    """What the standard PDF font has beyond the Western code page: Central European letters and a few signs."""
    from pdfminer.fontmetrics import FONT_METRICS

    return "".join(sorted(c for c in FONT_METRICS["Helvetica"][1] if not in_western_font(c) and c < "\ue000"))


def _why_too_large(workbook: Workbook) -> str | None:
    if len(workbook.sheets) > limits.WORKBOOK_SHEETS:
        return TEXTS("too_many_sheets", most=limits.WORKBOOK_SHEETS)
    area = held = filled = 0
    for sheet in workbook.sheets:
        height, width = len(sheet.rows), max(map(len, sheet.rows), default=0)
        area += height * width
        if cause := why_grid_too_large(height, width, area):
            return cause
        held += sum(len(row) or 1 for row in sheet.rows)
        filled += sum(len(row) - row.count(None) for row in sheet.rows)
    return _why_too_sparse(held - filled, filled)


def why_grid_too_large(height: int, width: int, area: int) -> str | None:
    """Why a sheet cannot be this large, in a workbook whose sheets span `area` cells, if it cannot."""
    if width > limits.SHEET_COLUMNS or height > SHEET_ROWS or area > limits.TABLE_CELLS:
        return TEXTS("grid_too_large", columns=limits.SHEET_COLUMNS, rows=SHEET_ROWS, cells=limits.TABLE_CELLS)
    return None


def _why_too_sparse(empty: int, filled: int) -> str | None:
    """Why a workbook cannot have so many empty cells above and left of its filled ones, if it cannot."""
    most = limits.EMPTY_CELLS + limits.EMPTY_PER_FILLED * filled
    if empty > most:
        return TEXTS("too_sparse", empty=empty, most=most)
    return None


def _why_invalid(workbook: Workbook) -> str | None:
    if all(sheet.hidden for sheet in workbook.sheets):
        return TEXTS("no_visible_sheet")
    if len({sheet.name.lower() for sheet in workbook.sheets}) < len(workbook.sheets):
        return TEXTS("duplicate_sheet")
    for sheet in workbook.sheets:
        if not re.fullmatch(r"(?!')[^\[\]:*?/\\\x00-\x1f]{1,31}(?<!')", sheet.name) or _NOT_XML.search(sheet.name):
            return TEXTS("bad_sheet_name")
        for cell in (cell for row in sheet.rows for cell in row):
            if isinstance(cell, str):
                if len(cell) > 32_767 or _NOT_XML.search(cell):
                    return TEXTS("bad_cell_text")
            elif cell is not None and not (abs(cell) < 1e300 and math.isfinite(cell)):
                return TEXTS("bad_cell_number")
    return None
