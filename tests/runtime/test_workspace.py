import openpyxl
import pytest

from taskloom.errors import TaskloomError
from taskloom.files import FileError, Sheet, Text, Workbook
from taskloom.runtime.workspace import DiskWorkspace, MemoryWorkspace

START = {"notes/a.txt": Text("a"), "b.txt": Text("b"), "c.xlsx": Workbook((Sheet("S", (("n",), (1,))),))}


@pytest.fixture(params=["memory", "bytes", "disk"])
def workspace(request, tmp_path):
    if request.param != "disk":
        return MemoryWorkspace(START, through_bytes=request.param == "bytes")
    DiskWorkspace(tmp_path / "work").seed(START)
    return DiskWorkspace(tmp_path / "work")


def test_changes_are_told_by_content(workspace):
    assert workspace.changed(START) == []
    workspace.write("c.xlsx", START["c.xlsx"])
    workspace.write("b.txt", Text("other"))
    workspace.write("new/d.txt", Text("d"))
    workspace.remove("notes/a.txt")
    assert workspace.changed(START) == ["b.txt", "new/d.txt", "notes/a.txt"]
    assert len(START) == 3


def test_an_absolute_path_inside_the_workspace_works(workspace):
    assert workspace.read(f"{workspace.root}/notes/../b.txt") == workspace.read("./b.txt") == Text("b")


@pytest.mark.parametrize(
    "path",
    ["../x.txt", "notes/../../x.txt", "{root}2/x.txt", "{root}/../x.txt", "", "notes", "b.txt/x", "a\0", "x" * 300],
)
def test_a_bad_path_is_refused_with_nothing_changed(workspace, path, tmp_path):
    with pytest.raises(FileError):
        workspace.write(path.format(root=workspace.root), Text("x"))
    assert workspace.changed(START) == []
    assert {entry.name for entry in tmp_path.iterdir()} <= {"work"}


def test_a_missing_file_suggests_a_near_name_but_lists_no_others(workspace):
    with pytest.raises(FileError, match=r'did you mean "notes/a\.txt"'):
        workspace.read("note/a.txt")
    with pytest.raises(FileError, match=r'no file "other"$'):
        workspace.read("other")


def test_links_do_not_lead_out(tmp_path):
    workspace = DiskWorkspace(tmp_path / "work")
    workspace.seed({})
    (tmp_path / "truth.txt").write_text("42")
    (workspace.folder / "link.txt").symlink_to(tmp_path / "truth.txt")
    (workspace.folder / "up").symlink_to(tmp_path)
    for path in ("link.txt", "up/truth.txt"):
        with pytest.raises(FileError, match="outside the workspace"):
            workspace.read(path)
        with pytest.raises(FileError, match="outside the workspace"):
            workspace.write(path, Text("x"))
    assert (tmp_path / "truth.txt").read_text() == "42"
    assert workspace.paths() == ["link.txt"]


def test_a_file_saved_again_by_another_program_is_unchanged(tmp_path):
    workspace = DiskWorkspace(tmp_path)
    workspace.seed(START)
    openpyxl.load_workbook(tmp_path / "c.xlsx").save(tmp_path / "c.xlsx")
    assert workspace.changed(START) == []


def test_seeding_twice_is_harmless_but_never_overwrites(tmp_path):
    DiskWorkspace(tmp_path).seed(START)
    DiskWorkspace(tmp_path).seed(START)
    (tmp_path / "b.txt").write_text("mine")
    with pytest.raises(TaskloomError, match="already holds"):
        DiskWorkspace(tmp_path).seed(START)
    assert (tmp_path / "b.txt").read_text() == "mine"


def test_through_bytes_gives_what_a_real_file_would():
    workspace = MemoryWorkspace({"a.xlsx": Workbook((Sheet("S", ((1, ""), ())),))}, through_bytes=True)
    assert workspace.read("a.xlsx") == Workbook((Sheet("S", ((1,),)),))
    workspace.write("a.xlsx", Workbook((Sheet("T"),)))
    assert workspace.read("a.xlsx") == Workbook((Sheet("T"),))
