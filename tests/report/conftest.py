import os
import shutil
import tarfile
from pathlib import Path
from types import SimpleNamespace

import pytest
from tests.running.scripted import Reply, endpoint, prompt_of, solver, steps_in

import taskloom
from taskloom.cli import main
from taskloom.running.folder import open_run
from taskloom.tasks.conversation import ToolCall, Turn

LIBRARY = Path(__file__).parents[1] / "domains/library"
HOSTILE = '</script></title><img src=x onerror="document.title=1"> {{ 7 * 7 }} & (é'
FLAGS = (
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND",
    "--window-size=1360,900",
)


@pytest.fixture(scope="session")
def loans(tmp_path_factory):
    out = tmp_path_factory.mktemp("loans") / "snapshot"
    return taskloom.generate([LIBRARY], kinds=["service"], train=30, eval=10, seed=5, formats=[], out=out)


@pytest.fixture(scope="session")
def stored(tmp_path_factory):
    """Snapshots of format 1, by kind, and a run on the service tasks."""
    folder = tmp_path_factory.mktemp("format-1")
    with tarfile.open(Path(__file__).parents[1] / "stored/format-1/bundled.tar.xz") as archive:
        archive.extractall(folder, filter="data")
    return folder


@pytest.fixture(scope="session")
def flaky_run(loans, tmp_path_factory):
    """A run on `loans` in which the endpoint fails on two tasks, and the model talks nonsense on one and loops on one.

    Its last record is dropped, as if it had been killed.
    """
    tasks = list(loans.tasks("eval"))
    rude, looping, *lost = [task for task in tasks[:-1] if not task.twin][:4]
    solve, out = solver(tasks), tmp_path_factory.mktemp("flaky") / "run"

    def respond(request):
        prompt, step = prompt_of(request), steps_in(request)
        if prompt in [task.prompt for task in lost]:
            return Reply(503, HOSTILE.encode())
        if prompt == rude.prompt:
            return Turn(HOSTILE) if step else Turn(calls=(ToolCall(HOSTILE, HOSTILE),))
        return Turn(calls=(ToolCall("read_policy_notices", "{}"),)) if prompt == looping.prompt else solve(prompt, step)

    with endpoint(respond) as server, pytest.MonkeyPatch.context() as patch:
        patch.delenv("OPENAI_API_KEY", raising=False)
        options = ["--base-url", server.url, "--retries", "0", "--concurrency", "1", "--max-steps", "25"]
        main(["run", str(loans.path), "--model", "mock", *options, "--out", str(out)])
    *kept, _ = (out / "attempts.jsonl").read_bytes().splitlines(keepends=True)
    (out / "attempts.jsonl").write_bytes(b"".join(kept))
    attempts = list(open_run(out).attempts())
    failed = {one.task for one in attempts if not one.verdict.passed}
    return SimpleNamespace(path=out, rude=rude, looping=looping, lost=lost, attempts=attempts, failed=failed)


@pytest.fixture(scope="session")
def chromium(tmp_path_factory):
    browser = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    driver = shutil.which("chromedriver")
    if not browser or not driver:
        pytest.skip("needs chromium and chromedriver on PATH")
    webdriver = pytest.importorskip("selenium.webdriver")
    options = webdriver.ChromeOptions()
    options.binary_location = browser
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    root = ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    for flag in (*FLAGS, *root, f"--user-data-dir={tmp_path_factory.mktemp('profile')}"):
        options.add_argument(flag)
    with webdriver.Chrome(options, webdriver.ChromeService(driver)) as session:
        yield session
