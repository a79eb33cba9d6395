"""Tools that share a name with a real MCP server's, and the forms that they had before."""

from functools import partial

import pytest

from taskloom.files import Deck, Document, Paragraph, Sheet, Slide, Text, Workbook
from taskloom.runtime import TOOLS_VERSION

# The required and the optional arguments, from the source of the servers in Toolathlon-GYM at d330298.
REAL = {
    "read_file": ({"path"}, {"head", "tail"}),
    "write_file": ({"path", "content"}, set()),
    "edit_file": ({"path", "edits"}, {"dryRun"}),
    "move_file": ({"source", "destination"}, set()),
    "search_files": ({"path", "pattern"}, {"excludePatterns"}),
    "copy_document": ({"source_filename"}, {"destination_filename"}),
    "add_slide": (set(), {"layout_index", "title", "presentation_id"}),
    "list_sheets": ({"spreadsheet_id"}, set()),
    "rename_sheet": ({"spreadsheet", "sheet", "new_name"}, set()),
    "run_command": ({"command"}, set()),
}
FILES = {
    "a.txt": Text("one\ntwo\nthree\n"),
    "a.docx": Document((Paragraph("Hello"),)),
    "a.pptx": Deck((Slide("Plan"),)),
    "a.xlsx": Workbook((Sheet("Form", (("x",),)),)),
}


@pytest.fixture
def present(desk):
    return partial(desk, FILES, tools_version=TOOLS_VERSION)


def schemas(session):
    return {tool["function"]["name"]: tool["function"]["parameters"] for tool in session.tools}


def test_a_shared_name_has_the_real_servers_arguments(present):
    shown = schemas(present(allow_terminal=True))
    shared = shown.keys() & REAL.keys()
    assert shared == {"read_file", "write_file", "edit_file", "move_file", "copy_document", "run_command"}
    for name in shared:
        required, optional = REAL[name]
        assert set(shown[name]["required"]) == required
        assert shown[name]["properties"].keys() - {"page"} == required | optional


def test_calls_for_the_real_servers_work(present):
    session = present()
    assert session.do("read_file", path="a.txt", head=2) == "one\ntwo"
    assert session.do("read_file", path="a.txt", tail=1) == "three"
    assert session.do("read_file", path="a.txt", tail=10**14) == "one\ntwo\nthree"
    session.refused("read_file", path="a.txt", head=1, tail=1)
    session.refused("read_file", path="a.txt", head=-1)
    session.do("write_file", path="b.txt", content="red green")
    edits = [{"oldText": "red", "newText": "blue"}, {"oldText": "blue green", "newText": "teal"}]
    session.do("edit_file", path="b.txt", edits=edits, dryRun=True)
    assert "edit 2" in session.refused("edit_file", path="b.txt", edits=[edits[0], edits[0]])
    session.refused("edit_file", path="b.txt", edits=[{"oldText": "red", "newText": "red"}] * 101)
    assert session.do("read_file", path="b.txt") == "red green"
    session.do("edit_file", path="b.txt", edits=edits)
    session.do("move_file", source="b.txt", destination="c.txt")
    assert session.do("search_in_files", text="teal") == "c.txt:1: teal"
    session.do("copy_document", source_filename="a.docx")
    session.do("copy_document", source_filename="a.docx", destination_filename="b.docx")
    assert {session.do("read_document", path=path) for path in ("a_copy.docx", "b.docx")} == {"Hello"}


@pytest.mark.parametrize("version", [1, TOOLS_VERSION])
def test_the_earlier_calls_work_in_old_and_new_tasks(desk, version):
    session = desk(FILES, tools_version=version)
    session.do("write_file", path="b.txt", text="red")
    session.do("append_file", path="b.txt", text="green")
    session.do("edit_file", path="b.txt", old_text="red", new_text="blue")
    session.do("copy_file", source="b.txt", target="c.txt")
    session.do("move_file", source="c.txt", target="d.txt")
    assert session.do("search_files", text="e").endswith("d.txt:1: blue\nd.txt:2: green")
    session.do("copy_document", source="a.docx", target="b.docx")
    assert "2 slides" in session.do("add_slide", path="a.pptx", title="Costs")
    session.do("rename_sheet", path="a.xlsx", sheet="Form", new_name="March")
    assert "March" in session.do("list_sheets", path="a.xlsx")
    assert {entry.tool for entry in session.store.log()} <= session.toolbox.keys()


def test_an_error_names_the_argument_that_the_task_shows(present):
    session = present()
    assert "content" in session.refused("write_file", path="b.txt")
    assert '"text"' in session.refused("write_file", path="b.txt", content="x", text="y")


def test_a_setup_that_names_no_version_shows_the_earlier_forms(desk):
    shown = schemas(desk())
    assert list(shown["edit_file"]["properties"]) == ["path", "old_text", "new_text"]
    assert list(shown["read_file"]["properties"]) == ["path", "page"]
    assert {"search_files", "add_slide", "list_sheets", "rename_sheet"} <= shown.keys()


def test_only_tools_that_cannot_save_a_file_are_read_only(present):
    assert present(allow_terminal=True).read_only_tools == {
        *("list_files", "read_file", "search_in_files", "list_workbook_sheets", "read_sheet", "read_document"),
        *("read_deck", "read_pdf", "open_web_page", "find_on_web_page", "list_sql_tables", "describe_sql_table"),
    }
