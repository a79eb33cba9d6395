"""Worker processes: whatever a job does, its caller gets an error and the next job runs."""

import os
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from taskloom.files import FileError, formats, from_bytes
from taskloom.isolation import WorkerError, run_isolated


@pytest.mark.parametrize(
    ("job", "cause"),
    [((os.abort,), "crashed"), ((bytearray, 2 * 10**9), "bytes of memory"), ((sys.exit, "a panic"), "a panic")],
)
def test_a_job_that_fails_names_its_cause_and_the_next_one_runs(job, cause):
    with pytest.raises(WorkerError, match=cause):
        run_isolated(*job)
    assert run_isolated(divmod, 7, 2) == (3, 1)


def test_a_reader_that_aborts_gives_a_file_error(monkeypatch):
    monkeypatch.setattr(formats, "run_isolated", lambda *_: run_isolated(os.abort))
    with pytest.raises(FileError, match=r"a\.xlsx cannot be read as a workbook: it crashed"):
        from_bytes("a.xlsx", b"PK")


def test_a_job_runs_while_another_is_stuck(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with ThreadPoolExecutor() as threads:
        stuck = threads.submit(run_isolated, Path.read_text, pipe)
        with pipe.open("w") as writer:  # opens once the job has
            assert run_isolated(abs, -1) == 1 and not stuck.done()
            writer.write("go")
        assert stuck.result() == "go"


def test_a_forked_process_has_workers_of_its_own():
    worker = run_isolated(os.getpid)
    if not (child := os.fork()):
        try:
            os._exit(int(run_isolated(os.getppid) != os.getpid()))
        finally:
            os._exit(2)
    assert os.waitpid(child, 0)[1] == 0
    assert run_isolated(os.getpid) == worker
