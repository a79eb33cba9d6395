"""Workbooks."""

import io
import re
from collections import defaultdict
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from typing import Any
from xml.parsers import expat

from taskloom import limits
from taskloom.files.cells import address, position, tidy
from taskloom.files.content import Cell, Sheet, Workbook
from taskloom.files.layout import INK
from taskloom.files.packing import CREATED, stored_zip, zip_parts
from taskloom.files.plain import cell_text
from taskloom.wording import Texts

TEXTS = Texts("tools/files.yaml")
_FORMULA = re.compile(rb"<(?:\w+:)?f[\s>]")
_PERCENT_STYLE = re.compile(rb"""<(?:\w+:)?xf\s[^>]*numFmtId=["'](?:9|10)["']|formatCode=[^>]*%""")
_LITERAL = re.compile(r'"[^"]*"|[\\_*].')  # in a number format: a sign there is only printed, and scales nothing

_Places = dict[str, list[tuple[int, int]]]  # by sheet


def write(workbook: Workbook) -> bytes:
    import xlsxwriter

    out = io.BytesIO()
    book = xlsxwriter.Workbook(out, {"in_memory": True})
    book.set_properties({"created": CREATED})
    title = book.add_format({"bold": True, "font_size": 13, "font_color": f"#{INK}"})
    header = book.add_format({"bold": True, "font_color": "#FFFFFF", "bg_color": f"#{INK}"})
    first_visible = next(sheet for sheet in workbook.sheets if not sheet.hidden)
    for sheet in workbook.sheets:
        page = book.add_worksheet(sheet.name)
        if sheet is first_visible:
            page.activate()
        elif sheet.hidden:
            page.hide()
        top = next((number for number, row in enumerate(sheet.rows[:6]) if len(row) > 1), 0)
        headed = bool(sheet.rows) and all(isinstance(cell, str) for cell in sheet.rows[top])
        widths: dict[int, int] = {}
        for number, row in enumerate(sheet.rows):
            style = header if headed and number == top else title if number == 0 and top else None
            for column, cell in enumerate(row):
                _write_cell(page, number, column, cell, style)
                if top <= number < 200:
                    widths[column] = max(widths.get(column, 8), len(cell_text(cell)))
        for column, width in widths.items():
            page.set_column(column, column, min(width, 60) + 3)
        if headed:
            page.freeze_panes(top + 1, 0)
    book.close()
    return stored_zip(out.getvalue())


def _write_cell(page: Any, row: int, column: int, cell: Cell, style: Any) -> None:
    """Write a cell by its type, never by XlsxWriter's guess, which turns text into formulas and links."""
    if isinstance(cell, bool):
        page.write_boolean(row, column, cell, style)
    elif isinstance(cell, int | float):
        page.write_number(row, column, cell, style)
    elif cell and cell.startswith("<r>") and cell.endswith("</r>"):  # write_string would pass this on as markup
        page.write_rich_string(row, column, cell[0], cell[1], cell[2:])
    elif cell:
        page.write_string(row, column, cell, style)


def read(data: bytes) -> Workbook:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    parts = zip_parts(data)
    pages = [part for part in parts.values() if b"sheetData" in part and b"<" in part[:8]]
    if sum(map(_area, pages)) > 2 * limits.TABLE_CELLS:  # calamine allocates the whole rectangle
        raise OverflowError(TEXTS("sheets_too_large", most=2 * limits.TABLE_CELLS))
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    marked = any(_FORMULA.search(page) for page in pages) or _PERCENT_STYLE.search(parts.get("xl/styles.xml", b""))
    formulas, percentages = _marked_cells(data) if marked else ({}, {})
    # A program that computes nothing asks for a recalculation, and saves either no value or a 0 with each formula.
    missing = ("", 0) if b'fullCalcOnLoad="1"' in parts.get("xl/workbook.xml", b"") else ("",)
    sheets = []
    for about in book.sheets_metadata:
        if about.typ == SheetTypeEnum.WorkSheet:
            raw = book.get_sheet_by_name(about.name).to_python(skip_empty_area=False)
            uncomputed = tuple(
                address(row, column)
                for row, column in formulas.get(about.name, ())
                if row >= len(raw) or column >= len(raw[row]) or raw[row][column] in missing
            )
            for row, column in percentages.get(about.name, ()):
                if row < len(raw) and column < len(raw[row]) and type(number := raw[row][column]) in (int, float):
                    raw[row][column] = f"{Decimal(f'{number:.15g}').scaleb(2):f}%"
            rows = tidy(map(_cell, row) for row in raw)
            sheets.append(Sheet(about.name, rows, about.visible != SheetVisibleEnum.Visible, uncomputed))
    if not sheets:
        raise ValueError(TEXTS("no_sheets"))
    return Workbook(tuple(sheets))


def _area(page: bytes) -> int:
    """The cells from A1 to the last filled row and column. A row or cell with no `r` follows the one before it."""
    row = column = height = width = 0

    def opened(name: str, attributes: dict[str, str]) -> None:
        nonlocal row, column, height, width
        tag = name.rpartition(":")[2]
        if tag == "row":
            row, column = int(attributes.get("r", row + 1)), 0
        elif tag == "c":
            place = position(attributes["r"]) if "r" in attributes else (row - 1, column)
            if place is None:
                raise ValueError(TEXTS("bad_cell_address"))
            row, column = place[0] + 1, place[1] + 1
        elif tag in ("v", "is", "f"):
            height, width = max(height, row), max(width, column)

    parser = expat.ParserCreate()
    parser.StartElementHandler = opened
    parser.Parse(page, True)
    return height * width


def _marked_cells(data: bytes) -> tuple[_Places, _Places]:
    """The cells that hold a formula, and those that show their number as a percentage."""
    import openpyxl

    formulas: _Places = defaultdict(list)
    percentages: _Places = defaultdict(list)
    for page in openpyxl.load_workbook(io.BytesIO(data), read_only=True).worksheets:
        page.reset_dimensions()  # the declared size may be far too large
        for cell in (cell for row in page.iter_rows() for cell in row if cell.value is not None):
            if cell.row and cell.column and cell.data_type == "f":
                formulas[page.title].append((cell.row - 1, cell.column - 1))
            if cell.row and cell.column and "%" in _LITERAL.sub("", cell.number_format):
                percentages[page.title].append((cell.row - 1, cell.column - 1))
    return formulas, percentages


def _cell(value: Cell | date | time | timedelta) -> Cell:
    if isinstance(value, datetime | time):
        return value.isoformat(timespec="seconds" if value.second else "minutes")
    if isinstance(value, date | timedelta):
        return str(value)
    return float(f"{value:.15g}") if isinstance(value, float) else value  # a spreadsheet shows 15 digits
