"""What an agent can make one episode hold."""

from taskloom import limits
from taskloom.files import Sheet, Text, Workbook
from taskloom.runtime import Session, Setup

BOOK = {"a.xlsx": Workbook((Sheet("S", ((1,),)),))}


def test_far_flung_cells_are_refused(desk):
    session = desk(BOOK)
    for start, rows, cause in (
        ("ALK1", [[1]] * 200, "too far apart"),
        ("A900000", [[1]], "too far apart"),
        ("ALK9000", [[1]], "2,000,000 cells"),
    ):
        assert cause in session.refused("write_cells", path="a.xlsx", sheet="S", start=start, rows=rows)
    assert "A1:Z500" in session.do("write_cells", path="a.xlsx", sheet="S", start="Z500", rows=[[1]])


def test_sheets_are_counted_and_share_one_limit_of_cells(desk, monkeypatch):
    monkeypatch.setattr(limits, "WORKBOOK_SHEETS", 2)
    monkeypatch.setattr(limits, "TABLE_CELLS", 5)
    session = desk(BOOK)
    assert session.refused("write_cells", path="a.xlsx", sheet="S", start="C2", rows=[[1]]).endswith("5 cells")
    session.do("write_sheet", path="a.xlsx", sheet="T", rows=[[1]])
    assert "2 sheets" in session.refused("write_sheet", path="a.xlsx", sheet="U", rows=[[1]])
    assert "5 cells" in session.refused("write_sheet", path="a.xlsx", sheet="T", rows=[[1] * 5])


def test_a_full_workspace_takes_more_once_a_file_is_deleted(desk, monkeypatch):
    monkeypatch.setattr(limits, "WORKSPACE_BYTES", 250)
    monkeypatch.setattr(limits, "WORKSPACE_FILES", 3)
    session = desk()
    session.do("write_file", path="a.txt", text="x" * 100)
    session.do("copy_file", source="a.txt", target="b.txt")
    assert "250 bytes" in session.refused("copy_file", source="a.txt", target="c.txt")
    session.do("write_file", path="b.txt", text="y" * 140)
    session.do("write_file", path="c.txt", text="z")
    assert "3 files" in session.refused("write_file", path="d.txt", text="z")
    session.do("delete_file", path="b.txt")
    session.do("copy_file", source="a.txt", target="d.txt")


def test_a_document_cannot_be_multiplied_without_end(desk):
    session = desk()
    session.do("write_document", path="a.docx", markdown="a b c")
    for letter in "ab":
        session.do("replace_in_document", path="a.docx", old_text=letter, new_text="x" * 1000)
    assert "1,000,000" in session.refused("replace_in_document", path="a.docx", old_text="x", new_text="y" * 501)
    assert "50,000 lines" in session.refused("write_document", path="b.docx", markdown="a\n" * 60_000)


def test_a_search_with_too_many_matches_is_refused(desk):
    session = desk({f"{'n' * 200}.txt": Text("a\n" * 100_000)})
    assert "20,000,000 characters" in session.refused("search_files", text="a")


def test_huge_or_deep_arguments_are_refused_and_not_kept(desk):
    session, deep = desk(), []
    for _ in range(100_000):
        deep = [deep]
    assert "1,000,000 char" in session.refused("write_sheet", path="a.xlsx", sheet="S", rows=[["x" * 30_000]] * 40)
    assert "too deeply" in session.refused("write_sheet", path="a.xlsx", sheet="S", rows=deep)
    assert [entry.arguments for entry in session.store.log()] == [{}, {}]


def test_the_log_stops_growing(depot, monkeypatch):
    session = Session(depot, Setup(("filesystem",)))
    results = [session.call("write_file", {"path": "a.txt", "text": "x" * 200_000}) for _ in range(30)]
    assert [result.ok for result in results] == [True] * 25 + [False] * 5
    assert "5,000,000 characters" in results[-1].text

    monkeypatch.setattr(limits, "EPISODE_CALLS", 3)
    session = Session(depot, Setup(("filesystem",)))
    for _ in range(3):
        session.call("nothing")
        session.say("Hello")
    assert len(session.store.log()) == 3
