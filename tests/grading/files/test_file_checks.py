import io
import itertools
import json
import shutil
import subprocess
from dataclasses import replace
from datetime import date, datetime

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter

from taskloom.files import (
    Bullets,
    Deck,
    Document,
    Grid,
    Heading,
    Paragraph,
    Sheet,
    Slide,
    Text,
    Workbook,
    bib_text,
    csv_text,
    from_bytes,
    plain_text,
)
from taskloom.grading import Evidence, Expect
from taskloom.grading.files import BibCheck, FactsCheck, KeptCheck, TableCheck, stray_files
from taskloom.grading.files.pairing import pair
from taskloom.runtime import DiskWorkspace, MemoryWorkspace, Setup

HEADER = ("Customer", "Id", "Total spend", "Last order")
ROWS = (
    ("Ines Okafor", "1042", 1284.5, "2026-03-02"),
    ("Bo Li", "2077", 100, "2026-02-11"),
    ("Zoë Park", "3001", -10, "2026-01-30"),
)
EXPECTED = tuple(
    (Expect("text", name), Expect("equal", key), Expect("number", spend, 2), Expect("moment", day))
    for name, key, spend, day in ROWS
)
CHECK = TableCheck(0, "out.xlsx", HEADER, EXPECTED, "Top customers", ordered=True)
TEXTS = tuple(tuple(map(str, row)) for row in (HEADER, *ROWS))


def evidence(workspace, start=None):
    return Evidence(None, Setup((), files=start or {}), (), (), workspace)


def judge(check, content, start=None):
    return check.judge(evidence(MemoryWorkspace({check.path: content}, through_bytes=True), start))


def book(*rows):
    return Workbook((Sheet("Top customers", rows),))


def edited(row, column, value):
    rows = [list(line) for line in ROWS]
    rows[row][column] = value
    return book(HEADER, *map(tuple, rows))


@pytest.mark.parametrize(
    ("path", "content"),
    [
        ("out.xlsx", book(HEADER, *ROWS)),
        ("out.csv", Text(csv_text(TEXTS))),
        ("out.json", Text(json.dumps({"top_customers": [dict(zip(HEADER, r, strict=True)) for r in ROWS], "n": 3}))),
        ("out.docx", Document((Heading("1. Top customers"), Paragraph("By spend."), Grid(TEXTS)))),
        ("out.pdf", Document((Heading("Top Customers"), Grid(TEXTS), Heading("Others"), Grid(TEXTS)))),
        ("out.md", Text(plain_text(Document((Heading("Top customers"), Grid(TEXTS)))))),
        (
            "out.pptx",
            Deck((Slide("Top customers", (), TEXTS[:2]), Slide("Top customers (cont.)", (), (HEADER, *TEXTS[2:])))),
        ),
    ],
)
def test_a_table_is_found_in_every_format(path, content):
    assert judge(replace(CHECK, path=path), content).ok
    assert not judge(replace(CHECK, path=path, rows=EXPECTED[:2]), content).ok


@pytest.mark.parametrize(
    "content",
    [
        Workbook((Sheet("Sheet1"), *book(HEADER, *ROWS).sheets)),
        book(("CUSTOMER", " id", "total_spend", "Last Order:"), *ROWS),
        book(*(row[::-1] for row in (HEADER, *ROWS))),
        book(("Best customers",), (), *((None, *row) for row in (HEADER, *ROWS))),
        book(HEADER, *ROWS, (), ("Metric", "Value"), ("Total", 1374.5)),
        book((*HEADER, None, "Metric"), *ROWS),
        book(HEADER, ROWS[0], (), *ROWS[1:], (), ("Source: the order system",)),
        book(HEADER, *ROWS, ("**Total**", "-", "$1,374.50"), ("Source: the order system",)),
        edited(0, 2, "_1284.50_"),
        edited(0, 2, "$1,284.50"),
        edited(0, 2, 1284.499999),
        edited(2, 2, "(10.00)"),
        edited(2, 2, "$(10.00)"),
        edited(0, 1, "**1042**"),
        edited(0, 1, 1042),
        edited(0, 3, "2 March 2026"),
    ],
    ids=lambda _: "",
)
def test_harmless_differences_are_accepted(content):
    assert judge(CHECK, content).ok


def test_a_data_file_or_a_template_may_have_no_totals():
    rows = (HEADER, *ROWS, ("Total", None, 1374.5))
    assert not judge(replace(CHECK, path="out.csv"), Text(csv_text(rows))).ok
    assert not judge(replace(CHECK), book(*rows), {CHECK.path: book(HEADER)}).ok


@pytest.mark.parametrize(
    ("content", "credit", "words"),
    [
        (edited(0, 2, 1248.5), 2 / 3, 'Total spend to be 1284.5 for "Ines Okafor" / 1248.5'),
        (edited(1, 2, 10), 2 / 3, "to be 100"),
        (edited(1, 2, "100 or 110"), 2 / 3, "to be 100"),
        (edited(1, 2, "(100)"), 2 / 3, "to be 100"),
        (book(HEADER, *ROWS, ("Total", None, 1384.5)), 6 / 7, "no other rows"),
        (book(HEADER, *ROWS, ("Total", "Al Roy", 5)), 6 / 7, "no other rows"),
        (book(HEADER, *ROWS, ("Al Roy",)), 6 / 7, "no other rows"),
        (book(HEADER, *ROWS[:2]), 4 / 5, "no such row"),
        (book(HEADER, *ROWS, ROWS[0]), 6 / 7, "no other rows"),
        (book(HEADER, *ROWS, (), ("Al Roy", "4", 5, "2026-01-01")), 6 / 7, '"Al Roy"'),
        (book(HEADER, *ROWS, (), HEADER, *ROWS), 2 / 3, "no other rows"),
        (book(HEADER, ROWS[1], ROWS[0], ROWS[2]), 2 / 3, "not their order"),
        (book((*HEADER, "Total spend"), *((*row, 1) for row in ROWS)), 4 / 5, "also Total spend"),
        (book(*(row[:3] for row in (HEADER, *ROWS))), 0, "/ the columns Customer, Id, Total spend"),
        (book(HEADER), 0, "0 of 3 rows"),
        (Workbook((Sheet("A"), Sheet("Top customers", (HEADER, *ROWS), hidden=True))), 0, "no visible sheet"),
    ],
    ids=lambda _: "",
)
def test_a_wrong_table_fails_with_its_f1_and_the_difference(content, credit, words):
    finding = judge(CHECK, content)
    assert not finding.ok
    assert finding.credit == pytest.approx(credit)
    assert words in f"{finding.expected} / {finding.found}"


def test_order_is_free_unless_it_was_asked_for():
    assert judge(replace(CHECK, ordered=False), book(HEADER, *ROWS[::-1])).ok


def test_rows_that_the_input_already_had_earn_nothing():
    start = {"out.xlsx": book(HEADER, ROWS[0])}
    assert judge(CHECK, start["out.xlsx"], start).credit == 0
    assert judge(CHECK, book(HEADER, *ROWS[:2]), start).credit == pytest.approx(2 / 3)


def test_a_json_object_is_one_row_and_an_empty_list_is_no_rows():
    content = Text('{"rows": [], "summary": {"total": 25.0, "late": true}}')
    summary = TableCheck(0, "a.json", ("Total", "Late"), ((Expect("number", 25), Expect("bool", True)),), "summary")
    assert judge(summary, content).ok
    assert judge(TableCheck(0, "a.json", HEADER, (), "rows"), content).ok
    assert not judge(TableCheck(0, "a.json", HEADER, EXPECTED, "rows"), content).ok


def by_openpyxl(spend):
    workbook = openpyxl.Workbook()
    sheet = workbook.create_sheet("Top customers")
    sheet.append(HEADER)
    sheet.append(["Ines Okafor", 1042, spend, date(2026, 3, 2)])
    sheet.append(["Bo Li", "2077", "100", datetime(2026, 2, 11)])
    sheet.append(ROWS[2])
    out = io.BytesIO()
    workbook.save(out)
    return out.getvalue()


def test_a_workbook_by_openpyxl_with_date_cells_and_a_leftover_sheet_is_accepted():
    assert judge(CHECK, from_bytes("out.xlsx", by_openpyxl(1284.5))).ok


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (None, "there is no file"),
        (b"", "is empty"),
        (b"Customer,Id", "is corrupt"),
        (by_openpyxl("=1284+0.5"), "formulas with no saved value (C2)"),
    ],
    ids=["missing", "empty", "corrupt", "formula"],
)
def test_a_broken_file_is_a_failed_check_with_its_cause(tmp_path, data, cause):
    if data is not None:
        (tmp_path / "out.xlsx").write_bytes(data)
    finding = CHECK.judge(evidence(DiskWorkspace(tmp_path)))
    assert not finding.ok and cause in finding.found


@pytest.mark.skipif(not shutil.which("soffice"), reason="LibreOffice is not installed")
def test_files_saved_by_libreoffice_are_accepted(tmp_path):
    start = {
        "a.docx": Document((Heading("Top customers"), Bullets(("By spend",)), Grid(TEXTS))),
        "a.pptx": Deck((Slide("Review", ("March",), cover=True), Slide("Top customers", ("By spend",), TEXTS, "Hi"))),
    }
    DiskWorkspace(tmp_path).seed(start)
    (tmp_path / "a.xlsx").write_bytes(by_openpyxl("=1284+0.5"))
    office = ["soffice", f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}", "--headless", "--convert-to"]
    for source, ending in (("xlsx", "xlsx"), ("docx", "docx"), ("pptx", "pptx"), ("docx", "pdf")):
        subprocess.run([*office, ending, "--outdir", "saved", f"a.{source}"], cwd=tmp_path, check=True)
    saved = evidence(DiskWorkspace(tmp_path / "saved"), start)
    checks = [replace(CHECK, path=f"a.{ending}") for ending in ("xlsx", "docx", "pptx", "pdf")]
    findings = [check.judge(saved) for check in (*checks, KeptCheck(None, "a.docx"), KeptCheck(None, "a.pptx"))]
    assert [finding for finding in findings if not finding.ok] == []


FACTS = FactsCheck(0, "a.docx", Expect("facts", ["Bo Li", 100], forbidden=("Zoë Park",)), "Summary")


@pytest.mark.parametrize(
    ("blocks", "ok"),
    [
        ((Heading("summary:"), Paragraph("Bo Li spent $100.00."), Heading("All"), Paragraph("Zoë Park")), True),
        ((Heading("Summary"), Heading("Winner", 2), Bullets(("Bo Li", "100"))), True),
        ((Heading("Summary"), Paragraph("Bo Li spent 1,100.")), False),
        ((Heading("Summary"), Paragraph("Bo Li or Zoë Park spent 100.")), False),
        ((Heading("Summary"), Heading("Other"), Paragraph("Bo Li spent 100.")), False),
        ((Paragraph("Bo Li spent 100."),), False),
    ],
)
def test_facts_count_under_their_heading_only(blocks, ok):
    assert judge(FACTS, Document(blocks)).ok is ok


def test_facts_count_on_their_slide_but_not_in_its_notes_or_when_it_is_hidden():
    check, slide = replace(FACTS, path="a.pptx"), Slide("Summary", ("Bo Li: 100",))
    slides = (slide, replace(slide, hidden=True), Slide("Summary", notes="Bo Li: 100"))
    assert [judge(check, Deck((one,))).ok for one in slides] == [True, False, False]


OLD_ENTRY = bib_text({"key": "old", "title": "Kept", "year": 1999})
BIB = BibCheck(
    0,
    "a.bib",
    ({"title": Expect("text", "Fast Joins"), "year": Expect("number", 2024), "author": Expect("text", "Ann Li")},),
)


@pytest.mark.parametrize(
    ("added", "words"),
    [
        ('@misc{any, TITLE = "Fast {J}oins", year = 2024, author = {Li, Ann}, note = {x}}', None),
        ("@misc{any, title = {Fast Joins}, year = 2023, author = {Ann Li}}", 'the year of "any" to be 2024'),
        ("@misc{old, title = {Fast Joins}, year = 2024, author = {Ann Li}}", "twice"),
        ("@misc{a, title = {Fast Joins}, year = 2024, author = {Ann Li}} @misc{b, title = {More}}", "no other"),
        ("@misc{any, title = {Fast Joins", "not valid BibTeX"),
        ("", "no such entry"),
    ],
)
def test_a_bibliography_gains_exactly_the_expected_entries(added, words):
    finding = judge(BIB, Text(OLD_ENTRY + added), {"a.bib": Text(OLD_ENTRY)})
    assert finding.ok if words is None else not finding.ok and words in f"{finding.expected} {finding.found}"


FIRST, SECOND = Slide("Plan", ("Hire two",)), Slide("Costs", (), (("Item", "Cost"), ("Rent", "5")))


def form(*rows):
    return Workbook((Sheet("Form", rows),))


def letter(*paragraphs):
    return Document(tuple(map(Paragraph, paragraphs)))


@pytest.mark.parametrize(
    ("path", "start", "kept", "spoilt"),
    [
        ("a.pptx", Deck((FIRST, SECOND)), Deck((FIRST, Slide("New"), SECOND)), Deck((FIRST, Slide("Costs")))),
        ("a.pptx", Deck((FIRST,)), Deck((FIRST, SECOND)), Deck((replace(FIRST, hidden=True),))),
        ("a.xlsx", form(("Rent", None, 5)), form(("New",), ("Rent", 7, "5")), form(("Rent", 7, 6))),
        ("a.xlsx", form(("Rent", "TBD")), form(("Rent", 7)), form(("Fees", 7))),
        ("a.docx", letter("Dear TBD,", "TBD", "Yours"), letter("Dear Bo,", "Yours"), letter("Bo,", "Yours")),
        ("a.bib", Text(OLD_ENTRY), Text('@article{old,year=1999,title="Kept"}'), Text(OLD_ENTRY.replace("1999", "9"))),
        ("a.csv", Text("a,b\n1,2.50\n"), Text("a,b\n0,0\n1,2.5\n"), Text("a,b\n1,3\n")),
        ("a.json", Text('[{"a": 1, "b": 2}]'), Text('[{"a": 0}, {"b": 2, "a": 1}]'), Text('[{"a": 1}, {"b": 2}]')),
        ("a.md", Text("one\ntwo\n"), Text("one\n\nnew\ntwo"), Text("two\none\n")),
    ],
)
def test_an_extended_input_keeps_what_it_had(path, start, kept, spoilt):
    check = KeptCheck(None, path, may_replace=("TBD",))
    assert judge(check, kept, {path: start}).ok
    assert not judge(check, spoilt, {path: start}).ok


def test_a_removed_input_is_not_kept_but_a_copy_never_made_lost_nothing():
    attempt = evidence(MemoryWorkspace(), {"a.md": Text("one")})
    assert not KeptCheck(None, "a.md").judge(attempt).ok
    assert KeptCheck(None, "copy.md", "a.md").judge(attempt).ok


def test_inputs_must_survive_unless_a_check_claims_them_and_scratch_files_are_free():
    start = {"a.txt": Text("a"), "b.txt": Text("b"), "c.txt": Text("c"), "d.txt": Text("d")}
    attempt = evidence(MemoryWorkspace({"a.txt": Text("x"), "c.txt": Text("c\n+"), "d.txt": Text("d")}), start)
    attempt.workspace.write("scratch.py", Text(""))
    KeptCheck(None, "c.txt").judge(attempt)
    assert stray_files(attempt) == ["the input file a.txt was changed", "the input file b.txt was removed"]


@pytest.mark.parametrize("check", [CHECK, FACTS, BIB, KeptCheck(None, "a.md", "b.md", ("TBD",))])
def test_checks_survive_json(check):
    adapter = TypeAdapter(type(check))
    assert adapter.validate_json(adapter.dump_json(check)) == check


@settings(derandomize=True, max_examples=100, database=None, deadline=None)
@given(st.lists(st.lists(st.integers(0, 3), unique=True), min_size=4, max_size=4))
def test_pairing_finds_as_many_pairs_as_trying_every_order(options):
    best = max(
        sum(at in fit for at, fit in zip(order, options, strict=True)) for order in itertools.permutations(range(4))
    )
    paired = pair(4, options.__getitem__)
    assert len(set(paired.values())) == len(paired) == best
    assert all(at in options[item] for item, at in paired.items())
