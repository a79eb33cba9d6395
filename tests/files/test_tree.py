import pytest

from taskloom import TaskloomError
from taskloom.files.tree import write_tree


def test_text_and_bytes_are_written_as_they_are(tmp_path):
    write_tree(tmp_path / "new", {"a/b/note.txt": "Zoë\r\n\n", "raw.bin": b"\xff"})
    assert (tmp_path / "new/a/b/note.txt").read_bytes() == b"Zo\xc3\xab\r\n\n"
    assert (tmp_path / "new/raw.bin").read_bytes() == b"\xff"


@pytest.mark.parametrize("name", ["../beside.txt", "a/../../beside.txt", "{top}/beside.txt"])
def test_a_name_that_leads_out_of_the_folder_is_refused(name, tmp_path):
    with pytest.raises(TaskloomError, match="leads outside"):
        write_tree(tmp_path / "new", {name.format(top=tmp_path): ""})
    assert [path.name for path in tmp_path.rglob("*")] == ["new"]
