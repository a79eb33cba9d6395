import re

import jsonschema
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from taskloom import limits
from taskloom.files import (
    Archive,
    Bullets,
    Deck,
    Document,
    Grid,
    Heading,
    Link,
    Paragraph,
    Sheet,
    Slide,
    Text,
    Workbook,
)
from taskloom.runtime import Session, Setup
from taskloom.runtime.apps import builtin_tools
from taskloom.spec.schema import BUILTIN_APPS

FORM = Workbook((Sheet("Form", (("Budget",), (), ("Item", "Cost", "Note"), ("Rent", None, "fixed"))), Sheet("Key")))
LETTER = Document((Heading("Findings"), Paragraph("Dear [name],"), Heading("Next steps"), Bullets(("Call [name]",))))
OFFICE = {"form.xlsx": FORM, "letter.docx": LETTER, "letter.pdf": LETTER, "deck.pptx": Deck((Slide("Plan"),))}
PAGES = {
    "https://intranet.example.org/rates": Document(
        (Heading("Rates", 0), Grid((("City", "Rate"), ("Leeds", "4"), ("York", "5"))), Link("Archive", "/old"))
    ),
    "https://api.example.org/fx?from=EUR&to=USD": Text('{"rate": 1.1}'),
}


def test_tools_have_unique_names_descriptions_and_valid_schemas(depot):
    tools = [tool for name in BUILTIN_APPS for tool in builtin_tools(depot.domain.apps[name])]
    assert len({tool.name for tool in tools}) == len(tools)
    for tool in tools:
        assert tool.description.endswith(".") and all(param.description for param in tool.params)
        jsonschema.Draft202012Validator.check_schema(tool.schema["function"]["parameters"])


def test_text_files_are_written_edited_found_and_moved(desk):
    session = desk()
    session.do("write_file", path="notes/a.md", text="one\ntwo")
    session.do("append_file", path="notes/a.md", text="two more")
    assert "occurs 2 times" in session.refused("edit_file", path="notes/a.md", old_text="two", new_text="2")
    session.do("edit_file", path=f"{session.workspace.root}/notes/a.md", old_text="one", new_text="1")
    session.do("copy_file", source="notes/a.md", target="b.txt")
    assert "already exists" in session.refused("move_file", source="b.txt", target="notes/a.md")
    session.do("move_file", source="b.txt", target="c.txt")
    assert session.do("list_files") == "c.txt\nnotes/a.md"
    session.do("delete_file", path="notes/a.md")
    assert session.do("read_file", path="c.txt") == "1\ntwo\ntwo more"
    assert session.do("search_files", text="MORE") == "c.txt:3: two more"
    assert "outside the workspace" in session.refused("copy_file", source="c.txt", target="../c.txt")


def test_an_archive_must_be_unpacked_to_be_read(desk):
    session = desk({"log.csv.gz": Archive(Text("a\n1\n"))})
    session.refused("read_file", path="log.csv.gz")
    session.do("unpack_archive", path="log.csv.gz")
    assert session.do("read_file", path="log.csv") == "a\n1\n"


@pytest.mark.parametrize("path", OFFICE)
def test_only_its_own_app_opens_an_office_file(desk, path):
    session = desk({path: OFFICE[path], "a.txt": Text("a")})
    readers = ("read_file", "read_sheet", "read_document", "read_pdf", "read_deck")
    assert sum(session.call(reader, {"path": path}).ok for reader in readers) == 1
    session.refused("read_file", path=path)
    session.refused("write_file", path=path, text="x")
    session.refused("copy_file", source=path, target="b.txt")
    session.refused("move_file", source="a.txt", target=f"new-{path}")


@pytest.mark.parametrize("text", ["line of text\n" * 2000 + "end", "x" * 20_000], ids=["lines", "one word"])
def test_pages_fit_the_limit_and_lose_nothing(desk, text):
    session = desk({"long.txt": Text(text)})
    count = int(re.search(r"\[Page 1 of (\d+)", session.do("read_file", path="long.txt"))[1])
    pages = [session.do("read_file", path="long.txt", page=page) for page in range(1, count + 1)]
    assert max(map(len, pages)) <= limits.RESULT_CHARACTERS
    assert ("\n" if "\n" in text else "").join(page.rpartition("\n")[0] for page in pages) == text
    session.refused("read_file", path="long.txt", page=count + 1)


def test_a_template_is_copied_and_filled(desk):
    session = desk({"form.xlsx": FORM})
    session.do("copy_workbook", source="form.xlsx", target="out.xlsx")
    session.do("write_cells", path="out.xlsx", sheet="form", start="B4", rows=[[12.5]])
    session.do("append_sheet_rows", path="out.xlsx", sheet="Form", rows=[["=A1", 3.0]])
    session.do("rename_sheet", path="out.xlsx", sheet="Form", new_name="March")
    assert session.do("read_sheet", path="out.xlsx").split("\n") == [
        'Sheet "March" (A1:C5). Other sheets: Key',
        "1: Budget",
        "3: Item | Cost | Note",
        "4: Rent | 12.5 | fixed",
        "5: =A1 | 3",
    ]
    session.do("delete_sheet", path="out.xlsx", sheet="Key")
    assert session.do("list_sheets", path="out.xlsx") == 'Sheet "March" (A1:C5): Budget'
    assert "at least one" in session.refused("delete_sheet", path="out.xlsx", sheet="March")
    assert session.workspace.read("form.xlsx") == FORM


def test_csv_and_json_move_into_a_sheet_and_out_again(desk):
    session = desk({"a.csv": Text("id;n\n007;1,5\n"), "b.json": Text('[{"id": "x", "n": 2}]')})
    session.do("import_sheet", path="out.xlsx", sheet="Data", source="a.csv")
    session.do("import_sheet", path="out.xlsx", sheet="Data", source="b.json", append=True)
    assert session.workspace.read("out.xlsx") == Workbook((Sheet("Data", (("id", "n"), ("007", 1.5), ("x", 2))),))
    session.do("export_sheet", path="out.xlsx", sheet="Data", target="c.csv")
    assert session.workspace.read("c.csv") == Text("id,n\n007,1.5\nx,2\n")


@pytest.mark.parametrize(
    "arguments",
    [{"sheet": "Fomr"}, {"start": "4B"}, {"start": "ZZZ9999999"}, {"rows": [[{"a": 1}]]}, {"rows": [[10**400]]}],
)
def test_a_bad_write_leaves_the_workbook_alone(desk, arguments):
    good = {"path": "form.xlsx", "sheet": "Form", "start": "A1", "rows": [[1]]}
    desk({"form.xlsx": FORM}).refused("write_cells", **good | arguments)


def test_a_document_is_filled_and_extended(desk):
    session = desk({"letter.docx": LETTER})
    session.do("copy_document", source="letter.docx", target="out.docx")
    session.do("replace_in_document", path="out.docx", old_text="[name]", new_text="Bo")
    session.do("append_to_document", path="out.docx", markdown="All is well.", under_heading="findings")
    expected = "## Findings\n\nDear Bo,\n\nAll is well.\n\n## Next steps\n\n- Call Bo"
    assert session.do("read_document", path="out.docx") == expected
    session.refused("replace_in_document", path="out.docx", old_text="[name]", new_text="Bo")
    session.refused("append_to_document", path="out.docx", markdown="x", under_heading="Costs")


@pytest.mark.parametrize(("app", "path"), [("document", "a.docx"), ("pdf", "a.pdf")])
def test_markdown_is_written_and_read_back(desk, app, path):
    session, text = desk(), "# Report\n\nA & B <c>.\n\n| Name | n |\n|---|---|\n| Bo | 1 |"
    session.do(f"write_{app}", path=path, markdown=text)
    assert session.do(f"read_{app}", path=path) == text


def test_a_deck_is_built_slide_by_slide(desk):
    session = desk()
    session.do("create_deck", path="a.pptx", title="Review", subtitle="March")
    session.do("add_slide", path="a.pptx", title="Costs", table=[["Item", "Cost"], ["Rent", 5.5]])
    session.do("add_slide", path="a.pptx", title="Spare", position=2)
    session.do("update_slide", path="a.pptx", number=3, bullets=["Up"])
    session.do("delete_slide", path="a.pptx", number=2)
    costs = Slide("Costs", ("Up",), (("Item", "Cost"), ("Rent", "5.5")))
    assert session.workspace.read("a.pptx") == Deck((Slide("Review", ("March",), cover=True), costs))
    session.refused("delete_slide", path="a.pptx", number=0)
    session.refused("create_deck", path="a.pptx", title="Again")


def test_the_browser_reads_pages_and_fetch_reads_data(desk):
    session, page, data = desk(pages=PAGES), "intranet.example.org/rates/", "http://api.example.org/fx?to=USD&from=EUR"
    assert "[Archive](https://intranet.example.org/old)" in session.do("open_web_page", url=page)
    assert session.do("find_on_web_page", url=page, text="york") == "| City | Rate |\n|---|---|\n| York | 5 |"
    assert session.do("fetch_url", url=data) == '{"rate": 1.1}'
    session.do("fetch_url", url=data, save_as="fx.json")
    assert session.workspace.read("fx.json") == Text('{"rate": 1.1}')
    session.refused("open_web_page", url=data)
    session.refused("fetch_url", url=page)
    assert "404" in session.refused("open_web_page", url="https://intranet.example.org/old")
    assert "cannot be reached" in session.refused("fetch_url", url="https://other.example.org/")
    assert "<td>York</td>" in desk(apps=("fetch",), pages=PAGES).do("fetch_url", url=page)


def test_the_terminal_is_off_unless_it_is_allowed(desk):
    session = desk()
    assert "run_command" not in [tool["function"]["name"] for tool in session.tools]
    session.refused("run_command", command="echo x > a.txt")


def test_a_script_runs_on_the_workspace_without_the_users_environment(desk, monkeypatch):
    monkeypatch.setenv("TASKLOOM_TEST_SETTING", "1")
    script = (
        "import os\nopen('out.txt', 'w').write(open('in.txt').read() * 2)\nprint(os.getenv('TASKLOOM_TEST_SETTING'))"
    )
    session = desk({"run.py": Text(script), "in.txt": Text("a")}, allow_terminal=True)
    assert session.do("run_command", command="python run.py && rm in.txt; exit 3") == "Exit code 3.\nNone"
    assert session.workspace.paths() == ["out.txt", "run.py"]
    assert session.workspace.read("out.txt") == Text("aa")


def test_a_command_is_bounded_in_time_and_output(desk, monkeypatch):
    session = desk(allow_terminal=True)
    output = session.do("run_command", command="seq 100000")
    assert len(output) <= limits.RESULT_CHARACTERS and output.endswith("\n100000")
    assert "MemoryError" in session.do("run_command", command="python -c 'bytes(3 * 10**9)'")
    monkeypatch.setattr(limits, "COMMAND_SECONDS", 0.1)
    assert session.do("run_command", command="sleep 20").startswith("Stopped")


WORDS = st.sampled_from([*OFFICE, "a.txt", "new.xlsx", "new.pdf", "n.csv", "Form", "A1", "", ".", "|", "# a\n|\n- "])
VALUES = {"text": WORDS | st.text(max_size=8), "int": st.integers(-1, 3), "bool": st.booleans()}
VALUES["list"] = st.lists(WORDS | st.lists(WORDS | st.floats() | st.none(), max_size=2), max_size=2)


@settings(derandomize=True, max_examples=300, database=None, deadline=None)
@given(st.data())
def test_no_call_raises_and_a_refused_one_changes_nothing(depot, data):
    files = {**OFFICE, "a.txt": Text("a")}
    session = Session(depot, Setup(BUILTIN_APPS, files=files, pages=PAGES))
    tool = data.draw(st.sampled_from(list(session.toolbox.values())))
    result = session.call(tool.name, {param.name: data.draw(VALUES[param.type.kind]) for param in tool.params})
    assert result.ok or session.workspace.changed(files) == []
