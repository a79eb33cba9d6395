import taskloom
from taskloom.export import export
from taskloom.files import Sheet, Workbook, from_bytes, render_cache, to_bytes
from taskloom.files.render_cache import RenderCache, using


def test_contents_that_python_calls_equal_keep_their_own_bytes():
    with using(RenderCache()):
        files = [to_bytes("a.xlsx", Workbook((Sheet("A", ((cell,),)),))) for cell in (1, True)]
    assert [type(from_bytes("a.xlsx", data).sheets[0].rows[0][0]) for data in files] == [int, bool]


def test_a_build_renders_each_file_once_and_writes_what_a_later_export_does(tmp_path, monkeypatch):
    made = []

    def counted(ending, content, write):
        return render_cache.rendered(ending, content, lambda content: made.append((ending, content)) or write(content))

    monkeypatch.setattr("taskloom.files.formats.rendered", counted)
    snapshot = taskloom.generate("shop", kinds=["workflow"], train=4, eval=0, seed=2, out=tmp_path / "snap")
    assert len(made) == len(set(made)) > 2
    export(snapshot, "toolathlon", tmp_path / "later")
    built, later = (
        {file.relative_to(top): file.read_bytes() for file in top.rglob("*") if file.is_file()}
        for top in (snapshot.path / "toolathlon", tmp_path / "later")
    )
    assert built == later
