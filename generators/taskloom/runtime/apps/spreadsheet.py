"""Workbooks. Cells hold values: nothing here computes, so text that starts with = stays text."""

from collections.abc import Sequence
from dataclasses import replace

from taskloom.errors import suggest
from taskloom.files import Cell, Rows, Sheet, Text, Workbook, csv_text
from taskloom.files.cells import address, position, tidy
from taskloom.files.formats import ending
from taskloom.files.records import csv_rows, json_rows, typed
from taskloom.files.storable import why_grid_too_large
from taskloom.jsontypes import Json, as_scalar
from taskloom.runtime.apps.filetool import as_kind, copy_tool, own_path, text_param, tool
from taskloom.runtime.apps.results import row_line
from taskloom.runtime.apps.revisions import renamed
from taskloom.runtime.pages import PAGE, paged
from taskloom.runtime.tool import Refusal, Tool, ToolContext
from taskloom.spec.schema import App, Param
from taskloom.spec.types import ANY, BOOL, list_of
from taskloom.wording import Texts

TEXTS = Texts("tools/spreadsheet.yaml")
PATH = text_param("path", TEXTS("param.path"))
SHEET = text_param("sheet", TEXTS("param.sheet"))
ROWS = Param(
    "rows",
    list_of(list_of(ANY)),
    TEXTS("param.rows"),
)


@tool(TEXTS, PATH)
def list_workbook_sheets(context: ToolContext, path: str) -> str:
    sheets = _read(context, path).sheets
    return paged("\n".join(f"{_summary(s)}: {row_line(s.rows[0])[:400]}" if s.rows else _summary(s) for s in sheets), 1)


@tool(TEXTS, PATH, text_param("sheet", required=False), PAGE)
def read_sheet(context: ToolContext, path: str, sheet: str | None, page: int) -> str:
    book = _read(context, path)
    found = book.sheets[0] if sheet is None else _sheet(book, sheet)
    header = _summary(found)
    if sheet is None and len(book.sheets) > 1:
        header += TEXTS("other_sheets", names=", ".join(other.name for other in book.sheets[1:]))
    if found.uncomputed:
        header += TEXTS("uncomputed", cells=", ".join(found.uncomputed[:10]))
    return paged("\n".join(f"{n}: {row_line(row)}" for n, row in enumerate(found.rows, 1) if row), page, header)


@tool(TEXTS, PATH, SHEET, ROWS, writes=True)
def write_sheet(context: ToolContext, path: str, sheet: str, rows: list[list[Json]]) -> str:
    return _save(context, path, _draft(context, path, create=True), sheet, _cells(rows))


@tool(TEXTS, PATH, SHEET, ROWS, writes=True)
def append_sheet_rows(context: ToolContext, path: str, sheet: str, rows: list[list[Json]]) -> str:
    book = _draft(context, path)
    return _save(context, path, book, sheet, tidy(_sheet(book, sheet).rows) + _cells(rows))


@tool(TEXTS, PATH, SHEET, text_param("start"), ROWS, writes=True)
def write_cells(context: ToolContext, path: str, sheet: str, start: str, rows: list[list[Json]]) -> str:
    book, corner = _draft(context, path), position(start)
    if corner is None:
        raise Refusal(TEXTS("bad_start"))
    top, left = corner
    height = top + len(rows)
    if cause := why_grid_too_large(height, left + 1, height * (left + 1)):  # before the empty cells are made
        raise Refusal(TEXTS("unwritable", path=path, cause=cause))
    grid = list(_sheet(book, sheet).rows)
    grid += [()] * (height - len(grid))
    for number, row in enumerate(_cells(rows), top):
        old = grid[number]
        grid[number] = (*old[:left], *[None] * (left - len(old)), *row, *old[left + len(row) :])
    return _save(context, path, book, sheet, grid)


@tool(TEXTS, PATH, SHEET, text_param("source"), Param("append", BOOL, required=False, default=False), writes=True)
def import_sheet(context: ToolContext, path: str, sheet: str, source: str, append: bool) -> str:
    source = context.workspace.resolve(source)
    if ending(source) not in ("csv", "tsv", "json"):
        raise Refusal(TEXTS("bad_source"))
    text = as_kind(context.workspace.read(source), Text).text
    rows = json_rows(source, text) if ending(source) == "json" else tidy(map(typed, r) for r in csv_rows(source, text))
    book = _draft(context, path, create=not append)
    return _save(context, path, book, sheet, tidy(_sheet(book, sheet).rows) + rows[1:] if append else rows)


@tool(TEXTS, PATH, SHEET, text_param("target"), writes=True)
def export_sheet(context: ToolContext, path: str, sheet: str, target: str) -> str:
    rows, target = _sheet(_read(context, path), sheet).rows, own_path(context.workspace, target, "csv")
    width = max(map(len, rows), default=0)
    context.workspace.write(target, Text(csv_text((*row, *[None] * (width - len(row))) for row in rows)))
    return TEXTS("exported", count=len(rows), path=target)


@tool(TEXTS, PATH, SHEET, text_param("new_name"), writes=True)
def rename_workbook_sheet(context: ToolContext, path: str, sheet: str, new_name: str) -> str:
    book = _draft(context, path)
    old = _sheet(book, sheet)
    context.workspace.write(path, Workbook(tuple(replace(s, name=new_name) if s is old else s for s in book.sheets)))
    return TEXTS("renamed", old=old.name, new=new_name)


@tool(TEXTS, PATH, SHEET, writes=True)
def delete_sheet(context: ToolContext, path: str, sheet: str) -> str:
    book = _draft(context, path)
    old = _sheet(book, sheet)
    context.workspace.write(path, Workbook(tuple(other for other in book.sheets if other is not old)))
    return TEXTS("deleted", name=old.name)


def _read(context: ToolContext, path: str) -> Workbook:
    return as_kind(context.workspace.read(own_path(context.workspace, path, "xlsx")), Workbook)


def _draft(context: ToolContext, path: str, create: bool = False) -> Workbook:
    """The workbook to edit. With `create`, an empty one if there is no such file."""
    path = own_path(context.workspace, path, "xlsx")
    if create and not context.workspace.exists(path):
        return Workbook(())
    return as_kind(context.workspace.draft(path), Workbook)


def _sheet(book: Workbook, name: str) -> Sheet:
    for sheet in book.sheets:
        if sheet.name.lower() == name.lower():
            return sheet
    raise Refusal(TEXTS("no_sheet", name=name[:80], suggestion=suggest(name[:80], (s.name for s in book.sheets))))


def _summary(sheet: Sheet) -> str:
    width = max(map(len, sheet.rows), default=0)
    size = f"A1:{address(len(sheet.rows) - 1, width - 1)}" if width else TEXTS("empty")
    return (
        TEXTS("hidden_sheet", name=sheet.name, size=size)
        if sheet.hidden
        else TEXTS("sheet", name=sheet.name, size=size)
    )


def _cells(rows: list[list[Json]]) -> Rows:
    try:
        return tuple(tuple(map(as_scalar, row)) for row in rows)
    except TypeError:
        raise Refusal(TEXTS("bad_cell")) from None


def _save(context: ToolContext, path: str, book: Workbook, name: str, rows: Sequence[Sequence[Cell]]) -> str:
    """Write the workbook with these rows as the named sheet, which is added if it is new."""
    old = next((sheet for sheet in book.sheets if sheet.name.lower() == name.lower()), None)
    new = Sheet(old.name, tidy(rows), old.hidden) if old else Sheet(name, tidy(rows))
    sheets = tuple(new if sheet is old else sheet for sheet in book.sheets) if old else (*book.sheets, new)
    context.workspace.write(path, Workbook(sheets))
    return TEXTS("saved", path=path, sheet=_summary(new))


def tools(app: App) -> tuple[Tool, ...]:
    # A Google Sheets server has the former names, for tools that take no path.
    sheets, rename = renamed(list_workbook_sheets, "list_sheets"), renamed(rename_workbook_sheet, "rename_sheet")
    writes = (write_sheet, append_sheet_rows, write_cells, import_sheet, export_sheet, rename, delete_sheet)
    return (sheets, read_sheet, *writes, copy_tool(TEXTS, "copy_workbook", "xlsx"))
