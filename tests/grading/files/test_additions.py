import io

import openpyxl
import pytest

from taskloom.files import Deck, Document, Grid, Heading, Paragraph, Sheet, Slide, Text, Workbook, from_bytes
from taskloom.grading import Evidence, Expect
from taskloom.grading.files import KeptCheck, TableCheck
from taskloom.runtime import MemoryWorkspace, Setup

OLD_SLIDE, NEW_SLIDE = Slide("Parking", ("Use gate B",)), Slide("Findings", ("North: 4",))
OLD_BLOCKS, NEW_BLOCKS = (Heading("Parking"), Paragraph("Use gate B")), (Heading("Findings", 2), Grid((("a", "b"),)))
HEADER, ROW, ABOUT = ("Region", "Sales"), ("North", 4), Sheet("About", (("Kept by", "Bo"),))
OLD_ENTRY, NEW_ENTRY = "@article{a,\n  title = {One (of two)},\n}\n", "@book(b, title = {T{w}o :) \\}})\n"
STARTS = {
    "a.pptx": Deck((OLD_SLIDE,)),
    "a.docx": Document(OLD_BLOCKS),
    "a.xlsx": Workbook((Sheet("Findings", (HEADER,)), ABOUT)),
    "a.bib": Text(OLD_ENTRY),
}


def judged(check, content, start):
    workspace = MemoryWorkspace({check.path: content}, through_bytes=True)
    return check.judge(Evidence(None, Setup((), files=start), (), (), workspace))


def kept(path, content):
    places = () if path == "a.bib" else ("Findings",)
    return judged(KeptCheck(None, path, may_replace=places * (path == "a.xlsx"), additions=places), content, STARTS)


def filled(*rows, others=(ABOUT,)):
    return Workbook((Sheet("Findings", rows), *others))


@pytest.mark.parametrize(
    ("path", "content"),
    [
        ("a.pptx", Deck((NEW_SLIDE, OLD_SLIDE, Slide("Findings (cont.)", ("South: 2",))))),
        ("a.docx", Document((*OLD_BLOCKS, *NEW_BLOCKS, Heading("In detail", 3), Paragraph("More")))),
        ("a.docx", Document((*OLD_BLOCKS, Heading("March update"), *NEW_BLOCKS))),
        ("a.xlsx", filled(HEADER, ROW, others=(ABOUT, Sheet("Sheet1")))),
        ("a.bib", Text(f"{OLD_ENTRY}\n% Added in March\n{NEW_ENTRY}")),
    ],
)
def test_what_was_asked_for_may_be_added(path, content):
    assert kept(path, content).ok


@pytest.mark.parametrize(
    ("path", "content"),
    [
        ("a.pptx", Deck((OLD_SLIDE, NEW_SLIDE, Slide("junk")))),
        ("a.pptx", Deck((Slide("Parking", ("Use gate B", "junk")), NEW_SLIDE))),
        ("a.pptx", Deck((Slide("Parking", ("Use gate B",), notes="junk"), NEW_SLIDE))),
        ("a.docx", Document((*OLD_BLOCKS, Paragraph("junk"), *NEW_BLOCKS))),
        ("a.docx", Document((*OLD_BLOCKS, *NEW_BLOCKS, Heading("junk")))),
        ("a.xlsx", filled(HEADER, ROW, others=(ABOUT, Sheet("More", (("junk",),))))),
        ("a.xlsx", filled(HEADER, ROW, others=(Sheet("About", (("Kept by", "Bo", "junk"),)),))),
        ("a.xlsx", filled(HEADER, ROW, (), ("junk",))),
        ("a.xlsx", filled(HEADER, (*ROW, None, "junk"))),
        ("a.xlsx", filled(("junk",), HEADER, ROW)),
        ("a.bib", Text(f"{OLD_ENTRY}{NEW_ENTRY}junk\n")),
        ("a.bib", Text(OLD_ENTRY.replace("},", "}, note = {junk},") + NEW_ENTRY)),
    ],
)
def test_anything_else_fails_and_is_named(path, content):
    finding = kept(path, content)
    assert not finding.ok
    assert "junk" in finding.found


def test_a_slide_under_the_wrong_title_is_left_to_the_check_that_misses_it():
    assert kept("a.pptx", Deck((OLD_SLIDE, Slide("Results", ("North: 4",))))).ok


@pytest.mark.parametrize(
    ("value", "form", "ok"),
    [
        (0.125, "0.0%", True),
        (0.125, "0%", True),
        (0.125, "0.00%", True),
        (12.5, '0.0"%"', True),
        (12.5, "0.0\\%", True),
        (12.5, "0.0%", False),  # it shows 1250.0%
        (0.125, "General", False),
    ],
)
def test_a_cell_formatted_as_a_percentage_is_read_as_it_shows(value, form, ok):
    book, out = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Region", "Share"])
    book.active.append(["North", value])
    book.active["B2"].number_format = form
    book.save(out)
    check = TableCheck(0, "a.xlsx", ("Region", "Share"), ((Expect("text", "North"), Expect("number", 12.5, 1)),))
    assert judged(check, from_bytes("a.xlsx", out.getvalue()), {}).ok == ok
