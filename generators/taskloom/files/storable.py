"""What each office format cannot store. Checked apart from the writers, so that memory and disk refuse alike."""

import math
import re
from functools import cache

from taskloom.files.cells import SHEET_CELLS, SHEET_COLUMNS, SHEET_ROWS
from taskloom.files.content import Deck, Document, Grid, Workbook
from taskloom.files.plain import plain_text

PAGE_TABLE_CELLS = 20_000  # of all the tables in a document or deck
PAGE_TABLE_COLUMNS = 30
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def obstacle(content: Workbook | Document | Deck, ending: str) -> str | None:
    if isinstance(content, Workbook):
        return _workbook_obstacle(content)
    if isinstance(content, Deck):
        tables = [slide.table for slide in content.slides]
    else:
        tables = [block.rows for block in content.blocks if isinstance(block, Grid)]
    widths = [max(map(len, rows), default=0) for rows in tables]
    if max(widths, default=0) > PAGE_TABLE_COLUMNS:
        return f"a table has more than {PAGE_TABLE_COLUMNS} columns"
    if sum(width * len(rows) for width, rows in zip(widths, tables, strict=True)) > PAGE_TABLE_CELLS:
        return f"its tables have more than {PAGE_TABLE_CELLS:,} cells"
    text = plain_text(content)
    if _NOT_XML.search(text):
        return "the text holds control characters"
    if ending == "pdf":
        for character in dict.fromkeys(text):
            if not in_western_font(character) and character not in extra_letters():
                return f'its font has no "{character}" (U+{ord(character):04X}); use Latin letters and plain signs'
    return None


def in_western_font(character: str) -> bool:
    return character.isspace() or bool(character.encode("cp1252", "ignore"))


@cache
def extra_letters() -> str:
    """What the standard PDF font has beyond the Western code page: Central European letters and a few signs."""
    from pdfminer.fontmetrics import FONT_METRICS

    return "".join(sorted(c for c in FONT_METRICS["Helvetica"][1] if not in_western_font(c) and c < "\ue000"))


def _workbook_obstacle(workbook: Workbook) -> str | None:
    if all(sheet.hidden for sheet in workbook.sheets):
        return "a workbook needs at least one visible sheet"
    if len({sheet.name.lower() for sheet in workbook.sheets}) < len(workbook.sheets):
        return "two sheets have the same name"
    for sheet in workbook.sheets:
        if not re.fullmatch(r"(?!')[^\[\]:*?/\\\x00-\x1f]{1,31}(?<!')", sheet.name) or _NOT_XML.search(sheet.name):
            return "a sheet's name has 1 to 31 characters, none of [ ] : * ? / \\ and no ' at either end"
        height, width = len(sheet.rows), max(map(len, sheet.rows), default=0)
        if width > SHEET_COLUMNS or height > SHEET_ROWS or width * height > SHEET_CELLS:
            return f"a sheet has at most {SHEET_COLUMNS:,} columns and {SHEET_CELLS:,} cells"
        for cell in (cell for row in sheet.rows for cell in row):
            if isinstance(cell, str):
                if len(cell) > 32_767 or _NOT_XML.search(cell):
                    return "a cell holds at most 32,767 characters, and no control characters"
            elif cell is not None and not (abs(cell) < 1e300 and math.isfinite(cell)):
                return "a cell holds a number that is out of range"
    return None
