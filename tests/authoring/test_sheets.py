"""Spreadsheets as people save them give the values that a clean file gives."""

from datetime import date, datetime
from decimal import Decimal

import openpyxl
import pytest

from taskloom import TaskloomError
from taskloom.authoring.new import new_domain
from taskloom.authoring.sources import RawColumn, read_tables
from taskloom.authoring.tables.cells import typed
from taskloom.authoring.tables.entities import entities_of

CLEAN = "code,town,price,sold\n007,Málaga,1234.5,2026-01-31\n008,Cork,8.25,2026-02-01\n"
VALUES = {
    "code": ["007", "008"],
    "town": ["Málaga", "Cork"],
    "price": [Decimal("1234.5"), Decimal("8.25")],
    "sold": [datetime(2026, 1, 31), datetime(2026, 2, 1)],
}


def values(path):
    (table,) = read_tables(str(path)).tables
    return {column.name: typed(column, code=False).values for column in table.columns}


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.encode(),
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("sold\n", "sold\n,,$,\n").replace("8.25", "８．２５").encode(),
        ("Sales, spring\n\n" + CLEAN.replace("\n008", "\n,,,\n008") + "Total,,1242.75,\n").encode(),
        "sep=;\ncode;town;price;sold\n007;Málaga;1.234,50;31.01.2026\n008;Cork;8,25;01.02.2026\n".encode(),
        'code, town, price, sold\n007, Málaga, "$1,234.50", 1/31/26\n008, Cork, $8.25, 2/1/26\n'.encode(),
    ],
)
def test_a_csv_file_reads_as_the_clean_one_does(data, tmp_path):
    (tmp_path / "sales.csv").write_bytes(data)
    assert values(tmp_path) == VALUES


def test_a_workbook_reads_as_the_clean_file_does(tmp_path):
    book = openpyxl.Workbook()
    rows = [["007", "Málaga", 1234.5, date(2026, 1, 31)], ["008", "Cork", 8.25, date(2026, 2, 1)]]
    for row in (["Sales"], [], list(VALUES), *rows):
        book.active.append(row)
    book.create_sheet("Sheet2")
    book.save(tmp_path / "sales.xlsx")
    (tmp_path / "~$sales.xlsx").write_bytes(b"lock")
    assert values(tmp_path) == VALUES


def test_a_workbook_may_mix_real_numbers_with_text_that_has_decimal_commas(tmp_path):
    book = openpyxl.Workbook()
    for row in (["price", "stock", "weight"], ["4,50", "2.332", 1.234], ["6,25", "9", 2.125]):
        book.active.append(row)
    book.save(tmp_path / "sales.xlsx")
    assert values(tmp_path) == {
        "price": [Decimal("4.5"), Decimal("6.25")],
        "stock": [2332, 9],
        "weight": [Decimal("1.234"), Decimal("2.125")],
    }


@pytest.mark.parametrize("cells", [["1.234", "2.500"], ["01/02/2026", "03/04/2026"]])
def test_a_column_with_two_readings_is_flagged(cells):
    assert typed(RawColumn("x", cells), code=False).ambiguity


def test_serial_dates_and_stray_cells_are_read_and_flagged():
    serial = typed(RawColumn("placed", ["45688", "45702"]), code=False)
    assert serial.ambiguity and serial.values == [datetime(2025, 1, 31), datetime(2025, 2, 14)]
    stray = typed(RawColumn("price", ["about 9", "#DIV/0!", "1", "2", "3", "4"]), code=False)
    assert stray.ambiguity and stray.values == [None, None, 1, 2, 3, 4]


def test_ambiguous_rows_are_not_kept(tmp_path):
    (tmp_path / "customers.csv").write_text("id,name\n1,Ann\n")
    (tmp_path / "orders.csv").write_text("id,customer_id\n1,1\n")
    (tmp_path / "items.csv").write_text("id,added\n" + "".join(f"{n},0{n}/02/2026\n" for n in range(1, 7)))
    with pytest.raises(TaskloomError, match=r"items\.added is ambiguous"):
        new_domain("x", tmp_path / "x", source=str(tmp_path), keep_rows=True)


@pytest.mark.parametrize(
    ("text", "message"),
    [("1,Ann Lee,ann@private.test\n2,Bo Ek,bo@private.test\n", "no header line"), (CLEAN + "9,a,b,1,2\n", "csv:4")],
)
def test_a_file_that_cannot_be_read_safely_is_refused(text, message, tmp_path):
    (tmp_path / "sales.csv").write_text(text, encoding="utf-8")
    with pytest.raises(TaskloomError, match=message):
        read_tables(str(tmp_path))


def test_links_are_found_by_name_and_value(tmp_path):
    (tmp_path / "Employee.csv").write_text("EmployeeId,ReportsTo\n1,\n2,1.0\n3,1.0\n")
    (tmp_path / "Customer.csv").write_text("CustomerId,SupportRepId,Employee\n1,2,70\n2,3,80\n")
    entities = entities_of(read_tables(str(tmp_path)), [])
    found = {(entity.name, ref.name): to.name for entity in entities for ref, to in entity.refs}
    assert found == {("customers", "support_rep"): "employees", ("employees", "reports_to"): "employees"}


@pytest.mark.parametrize(
    "stem", ["Orders 2025", "orders_export_2025-03-31", "Orders (1)", "Copy of Orders Q1 2025", "orders_v2 - Copy"]
)
def test_a_table_is_named_without_its_files_date_or_version(stem, tmp_path):
    (tmp_path / f"{stem}.csv").write_text(CLEAN, encoding="utf-8")
    (entity,) = entities_of(read_tables(str(tmp_path)), [])
    assert (entity.name, entity.one) == ("orders", "order")


@pytest.mark.parametrize("declared", ["enum", "date", ""])
def test_a_column_of_listed_values_is_text_even_with_no_rows(declared):
    assert typed(RawColumn("status", [], declared, ("open", "closed")), code=False).kind == "text"
