"""Small files that ask a reader for much work or memory."""

import io
import zipfile

import pytest

from taskloom.files import FileError, Sheet, Workbook, from_bytes, to_bytes
from taskloom.files.bib import bib_entries
from taskloom.files.markdown import parse_markdown
from taskloom.files.records import csv_rows, load_json

ONE = "<c><v>1</v></c>"


def workbook(rows, text="x"):
    """A workbook whose sheet has this XML, and whose only shared string is `text`."""
    page = f'<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"><sheetData>{rows}</sheetData>'
    out = io.BytesIO()
    model = io.BytesIO(to_bytes("a.xlsx", Workbook((Sheet("S", ((text,),)),))))
    with zipfile.ZipFile(model) as source, zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as target:
        for name in source.namelist():
            target.writestr(name, f"{page}</worksheet>" if name.endswith("sheet1.xml") else source.read(name))
    return out.getvalue()


def test_a_row_or_cell_without_an_address_follows_the_one_before():
    third = '<row><c r="B3" t="s"><v>0</v></c><c><f>1+1</f></c></row>'
    rows = f'<row>{ONE}<c/>{ONE}</row><row/>{third}<row r="5">{ONE}</row>'
    sheet = Sheet("S", ((1, None, 1), (), (None, "x"), (), (1,)), uncomputed=("C3",))
    assert from_bytes("a.xlsx", workbook(rows)) == Workbook((sheet,))


@pytest.mark.parametrize(
    "rows",
    [
        f'<row>{ONE * 16_000}</row><row r="1048576">{ONE}</row>',
        f'<row>{ONE * 90}</row><row r="1000000">{ONE}</row>',
        f'<row>{ONE}</row><row r="4000000000">{ONE}</row>',
        f"<row>{'<c/>' * 9000}{ONE}</row>{'<row/>' * 9000}<row>{ONE}</row>",
    ],
    ids=range(4),
)
def test_far_cells_without_addresses_are_refused_before_the_reader_allocates_them(rows):
    with pytest.raises(FileError, match="span more than 4,000,000 cells"):
        from_bytes("a.xlsx", workbook(rows))


def test_one_long_text_in_many_cells_is_refused():
    row = "<row>" + '<c t="s"><v>0</v></c>' * 100 + "</row>"
    with pytest.raises(FileError, match="more than 100,000,000 bytes"):
        from_bytes("a.xlsx", workbook(row * 35, "x" * 30_000))


def test_text_that_would_parse_into_too_much_is_refused():
    with pytest.raises(FileError, match="2,000,000 cells"):
        csv_rows("a.csv", "a,b\n" * 1_000_001)
    with pytest.raises(FileError, match="2,000,000 cells"):
        load_json("a.json", f"[{'[],' * 1_000_000}1]")
    with pytest.raises(FileError, match="50,000 lines"):
        parse_markdown("- a\n" * 50_001)
    with pytest.raises(FileError, match="expands"):
        bib_entries("a.bib", f"@string{{s = {{{'x' * 90_000}}}}}" + "@book{k, title = s}" * 30)
