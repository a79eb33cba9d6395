"""Output appears whole or not at all, and never at the cost of somebody's files."""

import errno
import os
import resource
from pathlib import Path

import pytest
from tests.snapshot.making import LIBRARY, contents, make, run

from taskloom import TaskloomError
from taskloom.snapshot import whole_folder

SMALL = ("generate", LIBRARY, "--kind", "service", "--train", 30, "--format", "none", "--out")


@pytest.mark.parametrize("name", ["notes.txt", "manifest.json"])
def test_a_folder_that_is_not_a_snapshot_is_never_replaced(tmp_path, name):
    (tmp_path / name).write_text('{"format": 1}')
    with pytest.raises(TaskloomError, match="is not a snapshot"):
        make(tmp_path, force=True)
    with pytest.raises(TaskloomError, match="is a file"):
        make(tmp_path / name, force=True)
    assert os.listdir(tmp_path) == [name]


def test_a_snapshot_is_replaced_only_by_force(copy):
    with pytest.raises(TaskloomError, match="--force"):
        make(copy, train=2)
    assert len(make(copy, train=2, eval=0, force=True)) == 2
    assert os.listdir(copy / "tasks") == ["service-train-00000.jsonl"]
    assert os.listdir(copy.parent) == ["copy"]


def test_a_command_without_force_does_not_recommend_it(copy):
    with pytest.raises(TaskloomError, match=r"already holds a snapshot; give another folder$"), whole_folder(copy):
        pass


def test_force_spares_a_snapshot_to_which_files_were_added(copy):
    (copy / "tasks/results.csv").write_text("mine")
    with pytest.raises(TaskloomError, match=r"tasks/results\.csv"):
        make(copy, force=True)
    assert (copy / "tasks/results.csv").read_text() == "mine"


def test_files_that_arrive_during_the_build_are_spared(tmp_path):
    with pytest.raises(TaskloomError, match="not empty"), whole_folder(tmp_path / "out"):
        (tmp_path / "out").mkdir()
        (tmp_path / "out/mine").touch()
    assert contents(tmp_path).keys() == {"out/mine"}


def test_a_write_that_the_system_refuses_loses_nothing(small, copy):
    limited = run(*SMALL, copy, "--force", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (40_000,) * 2))
    assert limited.returncode == 2
    assert limited.stderr.startswith(f"error: cannot write {copy}: File too large")
    assert contents(copy) == contents(small.path)
    assert os.listdir(copy.parent) == ["copy"]


def test_a_full_disk_is_named(tmp_path):
    with pytest.raises(TaskloomError, match="the disk is full"), whole_folder(tmp_path / "a/b") as folder:
        (folder / "half").touch()
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
    assert not os.listdir(tmp_path)


def test_a_second_process_may_not_write_to_the_same_place(tmp_path):
    with whole_folder(tmp_path / "out") as folder:
        (folder / "first").touch()
        second = run(*SMALL, tmp_path / "out")
    assert (second.returncode, "another taskloom process" in second.stderr) == (2, True)
    assert os.listdir(tmp_path / "out") == ["first"]


def test_a_snapshot_survives_a_kill_while_it_was_being_replaced(small, copy):
    (copy.parent / ".copy.partial").mkdir()
    Path(copy).rename(copy.parent / ".copy.partial/old")
    with pytest.raises(TaskloomError, match="already holds a snapshot"):
        make(copy, train=1)
    assert contents(copy) == contents(small.path)
