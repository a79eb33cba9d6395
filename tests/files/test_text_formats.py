import pytest

from taskloom.files import Bullets, Document, FileError, Grid, Heading, Paragraph, bib_text, csv_text, plain_text
from taskloom.files.bib import bib_entries
from taskloom.files.markdown import parse_markdown
from taskloom.files.records import csv_rows, json_rows, typed


def test_markdown_as_agents_type_it():
    text = "# Report\nTotal: **12** of 2*3*4\n\n* one\n\n- two\n"
    text += "### Detail\nName | n\n:--|--:\nA \\| B | 1\n\n---\n-5 is low"
    assert parse_markdown(text).blocks == (
        Heading("Report", 0),
        Paragraph("Total: 12 of 2*3*4"),
        Bullets(("one", "two")),
        Heading("Detail", 2),
        Grid((("Name", "n"), ("A | B", "1"))),
        Paragraph("-5 is low"),
    )


@pytest.mark.parametrize("heading", ["## C#", "## C# ##", "C#\n------"])
@pytest.mark.parametrize("rule", ["|-|-|", "| :-: | -: |", ":- | -"])
def test_the_rarer_forms_of_a_heading_and_a_table(heading, rule):
    assert parse_markdown(f"{heading}\n| a | b |\n{rule}\n| - | - |\n\nEnd\n---").blocks == (
        Heading("C#", 1),
        Grid((("a", "b"), ("-", "-"))),
        Paragraph("End"),
    )


def test_a_document_shown_as_markdown_parses_back():
    grids = (Grid((("a", "b"), ("x|y", ""), ("", "--"))), Grid((("c",), ("1",))))
    document = Document((Heading("T", 0), Paragraph("One."), Paragraph("Two."), Bullets(("a", "b")), *grids))
    assert parse_markdown(plain_text(document)) == document


def test_csv_with_semicolons_decimal_commas_and_a_title():
    rows = csv_rows("a.csv", "Spend, by name\n\nname;spend\nOkafor, Ines;12,5\nLi;7\n")
    assert rows[2:] == (("name", "spend"), ("Okafor, Ines", "12.5"), ("Li", "7"))


def test_csv_keeps_quotes_and_line_breaks():
    rows = (("a", "b"), ('say "x"; y', "1,5"), ("two\nlines", ""))
    assert csv_rows("a.csv", csv_text(rows)) == rows


def test_codes_stay_text_when_a_csv_is_typed():
    cells = ["12", "-0.5", "007", "1e5", "12:30", "NO", "4111111111111111", ""]
    assert [typed(cell) for cell in cells] == [12, -0.5, "007", "1e5", "12:30", "NO", "4111111111111111", None]


def test_json_records_become_rows():
    text = '{"count": 2, "items": [{"a": 1}, {"b": ["x", "y"], "a": null}]}'
    assert json_rows("a.json", text) == (("a", "b"), (1, None), (None, "x, y"))
    for bad, cause in (("", "it is empty"), ("[1]", "list of objects"), ("[" * 100_000, "not valid JSON")):
        with pytest.raises(FileError, match=cause):
            json_rows("a.json", bad)


def test_bibtex_as_people_write_it():
    text = r"""
    % @article{gone, title = {Commented out}}
    @string{acm = "ACM Press"}
    @InProceedings{li2024,
      Title = {The {GPU} \& You:
               a Study},
      author = "M{\"u}ller, Bo and Li, Ann", year = 2024, publisher = acm # " Ltd"
    }"""
    fields = {"title": "The GPU & You: a Study", "author": "Müller, Bo and Li, Ann", "year": "2024"}
    entry = {**fields, "publisher": "ACM Press Ltd", "type": "inproceedings", "key": "li2024"}
    assert bib_entries("a.bib", text) == [entry]
    assert bib_entries("a.bib", bib_text(entry)) == [entry]
    with pytest.raises(FileError, match="line 2"):
        bib_entries("a.bib", "\n@book{x, title = {Open")
