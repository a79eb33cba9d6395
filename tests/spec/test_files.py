"""Pools and data in CSV files, and the slips of a first spec."""

import pytest

from taskloom.spec import SpecError, load_domain

SPEC = """
spec: 1
domain: d
today: 2026-01-01
tables:
  lodges:
    rows: 2
    columns:
      id: {key: true, pattern: "L-###"}
      title: {pool: titles.csv, open: false}
      host: {slot: person}
  stays:
    per: lodge
    rows: [2, 4]
    columns:
      id: {key: true, pattern: "S-###"}
      lodge: {ref: lodges}
"""
CLEAN = 'title\nBirch Lodge\n"Nook, The"\n'


def load(folder, titles=CLEAN, spec=SPEC):
    (folder / "domain.yaml").write_text(spec)
    (folder / "titles.csv").write_text(titles)
    return load_domain(folder)


@pytest.mark.parametrize(
    "titles",
    [
        CLEAN,
        '"Title"\n"Birch Lodge"\n\n"Nook, The"\n',
        "sep=;\nOur lodges\n\nBeds;Title;\n2;Birch  Lodge;\n3;;\n4;Nook, The;\n",
    ],
)
def test_a_csv_pool_gives_the_cells_below_the_columns_name(tmp_path, titles):
    assert load(tmp_path, titles).tables["lodges"].columns["title"].source.options == ("Birch Lodge", "Nook, The")


def test_a_csv_pool_without_that_heading_is_refused(tmp_path):
    with pytest.raises(SpecError, match=r"titles\.csv has no header line that names title"):
        load(tmp_path, "Birch Lodge\nNook\n")


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("rows: [2, 4]", "rows: 2-4", "write a range as [2, 4]"),
        ("per: lodge", "per: lodges", 'did you mean "lodge"?'),
        ("ref: lodges}", "ref: lodges}\n      last: {ref: lodge}", 'there is no table "lodge"'),
        ("slot: person", "slot: name", "expected one of: person, "),
    ],
)
def test_a_slip_gets_one_fault_that_says_how_to_mend_it(tmp_path, old, new, expected):
    with pytest.raises(SpecError) as raised:
        load(tmp_path, spec=SPEC.replace(old, new))
    (fault,) = raised.value.faults
    assert expected in fault.message


def test_a_bad_cell_of_data_is_given_with_its_file(tmp_path):
    spec = SPEC.replace("rows: 2\n", "data: titles.csv\n").replace("{pool: titles.csv, open: false}", "{type: int}")
    with pytest.raises(SpecError, match=r'row 2 of titles\.csv, title "many"'):
        load(tmp_path, "title\n1\nmany\n", spec)
