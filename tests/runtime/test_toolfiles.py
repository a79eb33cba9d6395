import pypdf
import pytest
from tests.lending import load_altered

from taskloom.files import Text
from taskloom.rng import Rng
from taskloom.runtime import Setup
from taskloom.spec import SpecError, load_domain
from taskloom.tasks import Episode
from taskloom.world import build_world

EMAIL = {"to": ["a@example.com"], "subject": "Hi", "body": "See this"}


@pytest.fixture(scope="module")
def world():
    return build_world(load_domain("research"), "workflow", "train", Rng("research"), "r")


@pytest.fixture
def episode(world, tmp_path):
    setup = Setup(("paper_store", "pdf", "mail"), files={"notes/a.txt": Text("a")})
    with Episode.start(world, setup, (), None, tmp_path, False) as episode:
        yield episode


def test_a_download_is_a_real_pdf_that_the_pdf_app_reads_and_the_grader_allows(world, episode, tmp_path):
    key, paper = next(iter(world.tables["papers"].items()))
    path = episode.call("download_paper", {"paper_id": key}).data["saved_as"]
    assert paper["authors"][0] in pypdf.PdfReader(tmp_path / path).pages[0].extract_text()
    text = " ".join(episode.call("read_pdf", {"path": path}).text.split())
    assert paper["title"] in text and paper["abstract"] in text
    assert f"has {world.tables['downloads'][paper['download']]['pages']} pages" in text
    assert episode.call("download_paper", {"paper_id": key}).ok  # again
    assert episode.call("send_email", {**EMAIL, "attachments": [path]}).ok
    assert not any(path in finding.text + finding.found for finding in episode.grade().checks)


def test_a_download_never_replaces_an_input(world):
    key = world.keys("papers")[0]
    setup = Setup(("paper_store",), files={f"papers/{key}.pdf": Text("mine")})
    with Episode.start(world, setup, (), None, None, False) as episode:
        assert "already exists" in episode.call("download_paper", {"paper_id": key}).text


@pytest.mark.parametrize(("path", "cause"), [("a.txt", "no file"), ("notes", "no file"), ("../a.txt", "outside")])
def test_an_email_with_an_attachment_that_is_not_there_is_not_sent(episode, path, cause):
    result = episode.call("send_email", {**EMAIL, "attachments": ["notes/a.txt", path]})
    assert not result.ok and cause in result.text
    assert not episode.store.changes()


@pytest.mark.parametrize(
    ("key", "message"),
    [("attaches: files", 'no text parameter "files"'), ("saves: {path: a, text: b}", "only a get can save")],
)
def test_a_misuse_of_the_keys_is_a_fault_of_the_spec(tmp_path, key, message):
    with pytest.raises(SpecError, match=message):
        load_altered(tmp_path, ("      renew_loan:\n", f"      renew_loan:\n        {key}\n"))
