import gzip
import io
import os
import subprocess
import sys
import zipfile
from datetime import date, datetime

import docx
import openpyxl
import pdfplumber
import pptx
import pypdf
import pytest
import xlsxwriter
from pydantic import TypeAdapter
from reportlab import platypus
from reportlab.lib.styles import getSampleStyleSheet
from reportlab.pdfgen.canvas import Canvas

from taskloom import limits
from taskloom.files import (
    Archive,
    Bullets,
    Content,
    Deck,
    Document,
    FileError,
    Grid,
    Heading,
    Link,
    Paragraph,
    Sheet,
    Slide,
    Text,
    Workbook,
    from_bytes,
    to_bytes,
)
from taskloom.files.pdf.page import LetterPage

TABLE = (
    ("Region", "Owner", "Target", "Note"),
    (
        "North",
        "Łukasz Şahin",
        "12,400.50",
        "Includes the two depots that opened in January and the store by the ring road",
    ),
    ("South & East", "ines.okafor@example.org", "9,100.00", "=SUM(A1) <b>x</b> ≥ 5"),
    ("West", "Zoë", "700", ""),
)
DOCUMENT = Document(
    (
        Heading("Sales targets", 0),
        Paragraph("These targets replace the ones that went round in December, " * 3 + "and apply to all orders."),
        Paragraph("A second paragraph."),
        Heading("By region"),
        Grid(TABLE),
        Grid((("Metric", "Value"), ("Total", "22,200.50"))),
        Heading("How to read them", 2),
        Bullets(("On track means 95% or more.", "Refunds count against the region of the order, " * 3 + "always.")),
    )
)
DECK = Deck(
    (
        Slide("Review", ("Finance office",), cover=True),
        Slide("Targets", ("As agreed", "<b> & more"), TABLE, notes="Mention the depots."),
        Slide("Spare", hidden=True),
    )
)
WORKBOOK = Workbook(
    (
        Sheet("Old", (("x",),), hidden=True),
        Sheet("Data", (("Title",), (), ("id", "n", "ok"), ("007", 2.5, True), (None, -3), ("=1+1", "<r>a</r>"))),
    )
)
FILES = {
    "a.pdf": DOCUMENT,
    "a.docx": DOCUMENT,
    "a.pptx": DECK,
    "a.xlsx": WORKBOOK,
    "a.csv.gz": Archive(Text("name,n\n" + "Zoë,1\n" * 30_000)),
    "empty.txt.gz": Archive(Text("")),
    **{f"a.{ending}": Text("Zoë\n=1\n") for ending in ("md", "json", "csv", "txt", "py", "bib")},
}


def saved(save):
    out = io.BytesIO()
    save(out)
    return out.getvalue()


@pytest.mark.parametrize("path", FILES)
def test_content_survives_its_format(path):
    assert from_bytes(path, to_bytes(path, FILES[path])) == FILES[path]


def test_content_survives_json():
    adapter = TypeAdapter(dict[str, Content])
    assert adapter.validate_json(adapter.dump_json(FILES)) == FILES


def test_bytes_are_the_same_in_another_process_zone_and_order(tmp_path):
    (tmp_path / "files.json").write_bytes(TypeAdapter(dict[str, Content]).dump_json(FILES))
    script = """
from pathlib import Path
from pydantic import TypeAdapter
from taskloom import limits
from taskloom.files import Content, to_bytes
files = TypeAdapter(dict[str, Content]).validate_json(Path("files.json").read_bytes())
for path in reversed(files):
    Path(path).write_bytes(to_bytes(path, files[path]))
"""
    environment = {**os.environ, "PYTHONHASHSEED": "77", "TZ": "Asia/Tokyo"}
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, env=environment, check=True)
    assert [path for path in FILES if (tmp_path / path).read_bytes() != to_bytes(path, FILES[path])] == []


def test_nothing_is_deflated():
    for path in ("a.docx", "a.pptx", "a.xlsx"):
        members = zipfile.ZipFile(io.BytesIO(to_bytes(path, FILES[path]))).infolist()
        assert {(m.compress_type, m.date_time[0]) for m in members} == {(zipfile.ZIP_STORED, 1980)}
    assert b"Flate" not in to_bytes("a.pdf", DOCUMENT)
    packed = to_bytes("a.csv.gz", FILES["a.csv.gz"])
    assert len(packed) > len(gzip.decompress(packed)) == 210_007


def test_other_readers_see_the_same_and_text_stays_text():
    cell = openpyxl.load_workbook(io.BytesIO(to_bytes("a.xlsx", WORKBOOK)))["Data"]["A6"]
    assert (cell.value, cell.data_type) == ("=1+1", "s")
    text = pypdf.PdfReader(io.BytesIO(to_bytes("a.pdf", DOCUMENT))).pages[0].extract_text()
    assert "Łukasz Şahin" in text and "<b>x</b> ≥ 5" in text
    page = to_bytes("a.html", Document((Paragraph("<script>"), Link("a&b", 'x"y')))).decode()
    assert "&lt;script&gt;" in page and '<a href="x&quot;y">a&amp;b</a>' in page


@pytest.mark.parametrize(
    "rows",
    [
        (("Id", "Value"), *((f"A-{n}", str(n)) for n in range(90))),
        (tuple(f"Heading{n}" for n in range(14)), tuple(f"someone{n}@example.org" for n in range(14))),
        (("Only",), ("one",), ("column",)),
        (("Id", "Text"), ("1", "many words " * 900 + "end")),
    ],
    ids=["long", "wide", "narrow", "tall"],
)
def test_a_pdf_table_of_any_shape_comes_back_whole(rows):
    assert from_bytes("a.pdf", to_bytes("a.pdf", Document((Grid(rows),)))) == Document((Grid(rows),))


@pytest.mark.parametrize("style", [[], [("GRID", (0, 0), (-1, -1), 1, "black")]], ids=["unruled", "ruled"])
def test_a_pdf_from_another_program_gives_its_headings_and_tables(style):
    rows = [["Name", "City", "Spend"], ["Ines Okafor", "", "1,284.50"], ["Bo Li", "New York", "7"]]
    styles = getSampleStyleSheet()
    story = [
        platypus.Paragraph("Best customers", styles["Heading2"]),
        platypus.Paragraph("Ranked by spend.", styles["Normal"]),
        platypus.Table(rows, style=style),
    ]
    found = from_bytes("a.pdf", saved(lambda out: platypus.SimpleDocTemplate(out).build(story)))
    assert found.blocks == (Heading("Best customers"), Paragraph("Ranked by spend."), Grid(tuple(map(tuple, rows))))


def test_a_document_from_another_program_shows_no_hidden_text():
    document = docx.Document()
    document.add_paragraph().add_run("Findings").bold = True
    document.add_paragraph("Seen").add_run(" and unseen").font.hidden = True
    document.add_paragraph("First", "List Number")
    blocks = from_bytes("a.docx", saved(document.save)).blocks
    assert blocks == (Heading("Findings", 3), Paragraph("Seen"), Bullets(("First",)))


def test_the_top_text_box_of_a_blank_slide_is_its_title():
    deck = pptx.Presentation()
    slide = deck.slides.add_slide(deck.slide_layouts[6])
    slide.shapes.add_textbox(0, 900, 100, 100).text = "Body"
    slide.shapes.add_textbox(0, 0, 100, 100).text = "Title"
    assert from_bytes("a.pptx", saved(deck.save)) == Deck((Slide("Title", ("Body",)),))


def test_dates_are_read_as_iso_text_and_formulas_without_values_are_named():
    book = openpyxl.Workbook()
    book.active.append([date(2026, 3, 2), datetime(2026, 3, 2, 9, 30), 0.1 + 0.2, "=1+1"])
    (sheet,) = from_bytes("a.xlsx", saved(book.save)).sheets
    assert (sheet.rows, sheet.uncomputed) == ((("2026-03-02", "2026-03-02T09:30", 0.3),), ("D1",))

    def save(out):
        with xlsxwriter.Workbook(out) as other:
            page = other.add_worksheet()
            page.write_formula("A1", "=1+1")
            page.write_formula("B1", "=1+2", None, 3)

    assert from_bytes("a.xlsx", saved(save)).sheets[0].uncomputed == ("A1",)


@pytest.mark.parametrize("data", ["\ufeffZoë\r\n".encode(), "Zoë\r\n".encode("utf-16"), "Zoë\n".encode("cp1252")])
def test_text_is_read_as_people_save_it(data):
    assert from_bytes("a.csv", data) == Text("Zoë\n")


@pytest.mark.parametrize("path", ["a.pdf", "a.docx", "a.pptx", "a.xlsx", "a.csv.gz"])
def test_a_broken_file_names_its_cause(path, monkeypatch):
    whole = to_bytes(path, FILES[path])
    for data, cause in ((b"", "is empty"), (b"name,n\n1,2\n", "is corrupt"), (whole[: len(whole) // 2], "is corrupt")):
        with pytest.raises(FileError, match=f"{path} {cause}"):
            from_bytes(path, data)
    monkeypatch.setattr(limits, "FILE_BYTES", 100)
    with pytest.raises(FileError, match="too large"):
        from_bytes(path, whole)


def test_a_small_file_that_unpacks_to_a_huge_one_is_refused():
    huge = bytes(limits.UNPACKED_BYTES + 1)

    def bomb(out):
        with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            archive.writestr("part.xml", huge)

    book = openpyxl.Workbook()
    book.active["A1"] = book.active["XFD1048576"] = 1
    pdf = pypdf.PdfWriter()
    drawing = pypdf.generic.ContentStream(None, None)
    drawing.set_data(b" " * 5_000_000)
    page = pdf.add_blank_page(100, 100)
    page.replace_contents(drawing)
    zipped = saved(bomb)
    files = {"a.gz": gzip.compress(huge, 1), "far.xlsx": saved(book.save), "a.pdf": saved(pdf.write)}
    for path, data in {**files, "a.docx": zipped, "a.pptx": zipped, "a.xlsx": zipped}.items():
        with pytest.raises(FileError, match="too large"):
            from_bytes(path, data)


@pytest.mark.parametrize(
    ("path", "content", "cause"),
    [
        ("a.xlsx", Text("x"), "named as a workbook"),
        ("a.xlsx", Workbook((Sheet("a/b"),)), "a sheet's name"),
        ("a.xlsx", Workbook((Sheet("a"), Sheet("A"))), "same name"),
        ("a.xlsx", Workbook((Sheet("a", ((float("nan"),),)),)), "out of range"),
        ("a.docx", Document((Paragraph("\x07"),)), "control characters"),
        ("a.pdf", Document((Paragraph("東京"),)), "U\\+6771"),
    ],
)
def test_what_a_format_cannot_hold_is_refused_and_not_mangled(path, content, cause):
    with pytest.raises(FileError, match=cause):
        to_bytes(path, content)


@pytest.mark.parametrize("more", ["", "[3 1] 0 d", "% a comment (Tj"])
def test_the_letters_of_a_pdf_are_placed_as_pdfplumber_places_them(more):
    def drawn(out):
        page = Canvas(out, (400, 300))
        text = page.beginText(20, 200)
        text.setHorizScale(80)
        text.setRise(3)
        text.setCharSpace(1)
        text.textOut("Narrow é")
        page.drawText(text)
        page.addLiteral(more)
        page.scale(1.5, 2)
        page.drawString(20, 50, r"(a\\b)")
        page.rotate(90)
        page.drawString(20, -90, "Turned")
        page.save()

    shifted = pypdf.PdfWriter(io.BytesIO(saved(drawn)))
    shifted.pages[0].mediabox.lower_left = (5, 7)
    with pdfplumber.open(io.BytesIO(saved(shifted.write))) as pdf:
        [page] = pdf.pages
        ours, theirs = LetterPage(pdf, page.page_obj, 1).letters, page.chars
    assert "".join(letter["text"] for letter in ours) == r"Narrow é(a\\b)Turned"
    for letter, char in zip(ours, theirs, strict=True):
        for name in ("fontname", "upright", "size", "x0", "x1", "top", "bottom"):
            assert letter[name] == pytest.approx(char[name])
