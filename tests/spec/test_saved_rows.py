"""Pools, data files and imported sheets with the rows and number formats that people's tables have."""

from decimal import Decimal

import pytest

from taskloom.authoring.sources import RawColumn, read_tables
from taskloom.authoring.tables.cells import typed
from taskloom.snapshot.specs import domain_from
from taskloom.spec import SpecError, load_domain

SPEC = """
spec: 1
domain: teas
today: 2026-01-01
tables:
  teas:
    data: teas.csv
    columns:
      name: {key: true}
      kind: {type: text, nullable: true}
      price: {type: money, nullable: true}
      stock: {type: int, nullable: true}
"""
POOL = (
    "{spec: 1, domain: d, today: 2026-01-01, tables: {t: {rows: 1, columns: {id: {key: true, pattern: 'T###'}, %s}}}}"
)
HEAD = "name,kind,price,stock\n"
BLACK, GREEN = "Assam,black,4.50,10\nKeemun,black,6.00,20\n", "Sencha,green,7.25,5\nBancha,green,3.00,40\n"
TEAS = HEAD + BLACK + GREEN
NAMES = ["Assam", "Keemun", "Sencha", "Bancha"]


def as_data(folder, text):
    (folder / "d.yaml").write_text(SPEC)
    (folder / "teas.csv").write_text(text, encoding="utf-8")
    return load_domain(folder / "d.yaml").tables["teas"].data


def as_pool(folder, text, file="teas.csv"):
    (folder / "d.yaml").write_text(POOL % f"name: {{pool: {file}, open: false}}")
    (folder / file).write_text(text, encoding="utf-8")
    return list(load_domain(folder / "d.yaml").tables["t"].columns["name"].source.options)


def as_sheet(folder, text):
    (folder / "teas.csv").write_text(text, encoding="utf-8")
    dataset = read_tables(str(folder / "teas.csv"))
    return {column.name: typed(column, code=False) for column in dataset.tables[0].columns}, dataset.unmapped


@pytest.fixture(params=["pool", "data", "sheet"])
def read(request, tmp_path, caplog):
    """Gives the names in a CSV text, and the notes on it."""

    def read(text):
        if request.param == "sheet":
            columns, notes = as_sheet(tmp_path, text)
            return columns["name"].values, notes
        names = as_pool(tmp_path, text) if request.param == "pool" else [r["name"] for r in as_data(tmp_path, text)]
        return names, caplog.messages

    return read


@pytest.mark.parametrize(
    ("text", "left_out"),
    [
        (TEAS, []),
        (TEAS + "Total,,20.75,75\n", [6]),
        (TEAS + "\nGRAND TOTAL:,,,999\n", [7]),
        (TEAS + ",,20.75,75\n", [6]),
        (TEAS + ",Sum,=SUM(C2:C5),\n", [6]),
        (TEAS + "Total,4 teas,20.75,75\nAverage,,5.19,\n", [6, 7]),
        (HEAD + BLACK + "Subtotal,black,,30\n" + GREEN + "Green total,,10.25,45\nTotal,,20.75,75\n", [4, 7, 8]),
        (TEAS + "Total,,,75\n\nExported on 3 March, 2026\nPage 1 of 1\n", [6, 8, 9]),
        (TEAS + "Prices include tax.\n", [6]),
        (f"Here it is:\n```csv\n{TEAS}```\nTell me if you need more, or fewer.\n", [8, 9]),
        (HEAD + ",,$,-\n" + BLACK + GREEN, [2]),
        (HEAD + "Units:,,USD,tins\n" + BLACK + GREEN, [2]),
        (HEAD + "-,,EUR per 100 g,tins\n" + BLACK + GREEN, [2]),
        ((HEAD + "---,---,---:,---:\n" + BLACK + GREEN).replace(",", " | "), [2]),
    ],
)
def test_rows_that_are_not_values_are_left_out_and_reported(read, text, left_out):
    names, notes = read(text)
    assert names == NAMES
    assert len(notes) == len(left_out)
    assert all(f"teas.csv:{n}: " in note and "left out" in note for n, note in zip(left_out, notes, strict=True))


@pytest.mark.parametrize(
    "row", ["Total,black,2.00,3", "Sum,green,20.75,75", "Total Recall,,2.00,3", "kg,,,1", "Unit,,,1"]
)
@pytest.mark.parametrize("first", [True, False])
def test_a_value_that_is_named_like_a_total_is_kept(read, row, first):
    name = row.split(",")[0]
    names, _ = read(f"{HEAD}{row}\n{BLACK}{GREEN}" if first else f"{TEAS}{row}\n")
    assert names == ([name, *NAMES] if first else [*NAMES, name])


def test_in_two_columns_only_the_sum_tells_a_total(tmp_path, caplog):
    assert as_pool(tmp_path, "name,stock\nAssam,10\nKeemun,20\nTotal,30\n") == NAMES[:2]
    assert as_pool(tmp_path, "name,stock\nAssam,10\nKeemun,20\nTotal,7\n") == [*NAMES[:2], "Total"]
    assert '"Total, 7" was kept' in caplog.messages[-1]
    assert as_pool(tmp_path, "number,name\n1,Assam\n2,Keemun\n3,Sum\n") == [*NAMES[:2], "Sum"]


def test_a_list_loses_its_fences_and_footer_but_no_entry(tmp_path):
    entries = ["kg", "Sum", "Total Recall", "Assam", "Total"]
    for form in ("{}\n```", "Some names:\n```text\n{}\n```\nEnjoy!", "{}\n\nTotal: 5"):
        assert as_pool(tmp_path, form.format("\n".join(entries)), "teas.txt") == entries


def test_a_fence_inside_a_cell_is_part_of_its_value(tmp_path):
    assert as_data(tmp_path, HEAD + 'Assam,"```\nblack\n```",1,1\n')[0]["kind"] == "```\nblack\n```"


def test_an_import_does_not_copy_the_rows_that_it_reports(tmp_path):
    assert as_sheet(tmp_path, TEAS + "Exported by Ann Lee\n")[1] == ("teas.csv:6: this row was left out as a footer",)


def test_a_snapshots_copy_of_a_spec_loads_without_notes(caplog):
    domain = domain_from({"d.yaml": SPEC, "teas.csv": TEAS + "Total,,,75\n"})
    assert (len(domain.tables["teas"].data), caplog.messages) == (4, [])


@pytest.mark.parametrize(
    "rows",
    [
        'Assam,,"1,204.50","2,332"\nKeemun,,6.00,9',
        'Assam,,1204.5,"2,332"\nKeemun,,6,9',
        'Assam,,"1204,5",2.332\nKeemun,,"6,00",9',
        'Assam,,"1 204,50 €",2 332\nKeemun,,6,9',
    ],
)
def test_a_thousands_separator_is_told_by_the_files_decimal_mark(tmp_path, rows):
    wanted = [(Decimal("1204.5"), 2332), (6, 9)]
    assert [(row["price"], row["stock"]) for row in as_data(tmp_path, HEAD + rows)] == wanted
    columns, _ = as_sheet(tmp_path, HEAD + rows)
    assert list(zip(columns["price"].values, columns["stock"].values, strict=True)) == wanted
    assert not columns["stock"].ambiguity


@pytest.mark.parametrize("rows", ['Assam,,4,"2,332"', 'Assam,,4.5,"2,332"\nKeemun,,"6,5",9'])
def test_with_no_decimal_mark_or_with_both_it_is_ambiguous(tmp_path, rows):
    with pytest.raises(SpecError, match=r'row 1 of teas\.csv, stock "2,332": this could be a fraction or a thousand'):
        as_data(tmp_path, HEAD + rows)
    assert as_sheet(tmp_path, HEAD + rows)[0]["stock"].ambiguity


def test_imported_text_keeps_its_symbols():
    assert typed(RawColumn("size", ["88 m², № 9", "½ Ｌ"]), code=False).values == ["88 m², № 9", "½ L"]
