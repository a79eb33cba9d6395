# The spreadsheet app: runtime/apps/spreadsheet.py.

# Descriptions of tools, and of their own parameters.
list_workbook_sheets: List the sheets of a workbook, each with its size and first row.
read_sheet: "Read a sheet. Each line is a row: its number, then its cells from column A, separated by |."
read_sheet.sheet: The sheet's name. By default, the first sheet.
write_sheet: >-
  Write a whole sheet from cell A1, header row first. The workbook and the sheet are created if they do not exist. What
  the sheet held is replaced; other sheets stay.
append_sheet_rows: Add rows below the last filled row of an existing sheet.
write_cells: >-
  Write a block of cells into an existing sheet and leave all other cells as they are, as when filling in a template. A
  null empties its cell.
write_cells.start: The top left cell to write, such as B2.
import_sheet: >-
  Load a CSV or JSON file into a sheet without retyping it. The workbook and the sheet are created if they do not exist.
  What the sheet held is replaced, unless append is true.
import_sheet.source: A .csv file, or a .json file that holds a list of objects, in the workspace.
import_sheet.append: Add the rows, less their header, below what the sheet holds.
export_sheet: Save a sheet as a CSV file in the workspace.
export_sheet.target: The .csv file to write.
rename_workbook_sheet: Rename a sheet.
rename_workbook_sheet.new_name: The sheet's new name.
delete_sheet: Delete a sheet. The last sheet of a workbook cannot be deleted.
copy_workbook: Copy a workbook to a new .xlsx file, to work on a template and keep it.
copy_workbook.source: The workbook to copy.
copy_workbook.target: The path of the copy.

# Parameters that several tools share.
param.path: The workbook's path in the workspace, ending in .xlsx.
param.sheet: The sheet's name.
param.rows: "A list of rows, each a list of cells: text, a number, true, false or null. Formulas are not computed."

# Results.
other_sheets: ". Other sheets: {{ names }}"
uncomputed: ". Formulas with no saved value: {{ cells }}"
exported: Wrote {{ count }} {{ 'row' | plural(count) }} to {{ path }}.
renamed: Renamed the sheet "{{ old }}" to "{{ new }}".
deleted: Deleted the sheet "{{ name }}".
saved: Saved {{ path }}. {{ sheet }}.
sheet: Sheet "{{ name }}" ({{ size }})
hidden_sheet: Sheet "{{ name }}" ({{ size }}, hidden)
empty: empty

# Errors.
bad_start: start must be the address of one cell, such as B2.
unwritable: "{{ path }} cannot be written: {{ cause }}"
bad_source: source must be a .csv, .tsv or .json file.
no_sheet: The workbook has no sheet "{{ name }}"{{ suggestion }}
bad_cell: A cell must be text, a number, true, false or null.
