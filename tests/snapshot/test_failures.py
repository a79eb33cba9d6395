"""A candidate that fails is left out and can be replayed, and a build that stops keeps its finished shards."""

import json
import pickle
import re
import shlex
import subprocess
from dataclasses import replace

import pytest
from tests.snapshot.making import LIBRARY, contents, make, plant, start_faulty_worker, with_faults

import taskloom
from taskloom.building import build, shards
from taskloom.building.failures import too_many
from taskloom.cli import main
from taskloom.errors import CertificateError
from taskloom.snapshot import pools
from taskloom.snapshot.manifest import Audit, Overlap


@pytest.fixture
def faulty(monkeypatch):
    """Worker processes plant the faults themselves, since one that is spawned inherits no patch."""
    plant(monkeypatch, with_faults)
    monkeypatch.setattr(pools, "_follow_parent", start_faulty_worker)


def replayed(text, capsys):
    """The exit code and the message of each replay command in a text."""
    commands = re.findall(r"To replay it: taskloom (.*)", text)
    return [(main(shlex.split(command)), capsys.readouterr().err) for command in commands]


def test_failed_candidates_are_left_out_and_counted(faulty, tmp_path):
    snapshot = make(tmp_path / "snap", eval=0, strict=False)
    failures, tally = snapshot.manifest.failures, snapshot.manifest.draws["library"]["service"]
    assert [(f.id[-5:], f.reason) for f in failures] == [
        ("00002", "failed its certificate"),
        ("00004", "raised KeyError"),
    ]
    assert (len(snapshot), tally.failed, tally.goals[failures[0].goals[0]].failed) == (12, 2, 1)
    assert not {failure.id for failure in failures} & {task.id for task in snapshot.tasks()}
    assert "were left out: 2." in (snapshot.path / "README.md").read_text()


def test_the_printed_and_the_recorded_commands_reproduce_each_failure(faulty, tmp_path, capsys, monkeypatch):
    key, out = tmp_path / "my key", tmp_path / "my snap"
    key.write_text("0123456789abcdef" * 2)
    options = "--kind service --train 9 --eval 9 --seed -3 --difficulty easy=2,hard --max-cells 90 --format none"
    assert main(["generate", str(LIBRARY), *options.split(), "--eval-key", str(key), "--out", str(out)]) == 0
    summary, failures = capsys.readouterr().out, taskloom.load(out).manifest.failures
    assert "Failed:   4 left out" in summary
    printed = replayed(summary, capsys)
    monkeypatch.chdir(out)
    stored = "\n".join(f"To replay it: {failure.replay}" for failure in failures)
    assert str(tmp_path) not in stored
    for results in (printed, replayed(stored.replace("FILE", shlex.quote(str(key))), capsys)):
        assert [code for code, _ in results] == [1, 3, 1, 3]
        assert all(failure.id in message for failure, (_, message) in zip(failures, results, strict=True))


def test_a_replay_says_that_a_sound_candidate_passes_and_refuses_other_options(small, capsys):
    id = next(small.tasks("eval")).id
    assert main(["generate", str(LIBRARY), "--seed", "7", "--replay", id]) == 0
    assert main(["generate", str(LIBRARY), "--seed", "8", "--replay", id]) == 2
    out, error = capsys.readouterr()
    assert f"{id} passes" in out and "give no candidate" in error


def test_failures_do_not_make_the_bytes_depend_on_workers_or_resuming(faulty, tmp_path, monkeypatch):
    def interrupt(label, done, total):
        if done >= 10:
            raise KeyboardInterrupt

    monkeypatch.setattr(shards, "SHARD_TASKS", 4)
    make(tmp_path / "one", strict=False)
    make(tmp_path / "two", strict=False, workers=2)
    with pytest.raises(KeyboardInterrupt):
        make(tmp_path / "resumed", strict=False, progress=interrupt)
    with pytest.raises(CertificateError, match="00002"):
        make(tmp_path / "resumed", strict=True, resume=True)
    make(tmp_path / "resumed", strict=False, resume=True)
    assert main(["regenerate", str(tmp_path / "one"), "--out", str(tmp_path / "again")]) == 0
    assert main(["regenerate", str(tmp_path / "one"), "--out", str(tmp_path / "strict"), "--strict"]) == 1
    for name in ("two", "resumed", "again"):
        assert contents(tmp_path / name) == contents(tmp_path / "one")


@pytest.mark.parametrize(
    ("failed", "candidates", "stops"),
    [(1, 1, False), (4, 12, False), (5, 12, True), (10, 1000, False), (20, 1000, True), (1100, 100_000, True)],
)
def test_failures_must_clearly_pass_one_in_a_hundred(failed, candidates, stops):
    assert too_many(failed, candidates) == stops


def test_a_goal_that_keeps_failing_stops_the_build(small, tmp_path, monkeypatch, capsys):
    doomed = next(small.tasks()).features.goals[0]
    plant(monkeypatch, lambda task, wish: replace(task, solution=()) if doomed in task.features.goals else task)
    with pytest.raises(CertificateError, match=f'5 of 5 candidates with the goal "{doomed}" failed') as stop:
        make(tmp_path / "snap", train=200, strict=False)
    [(code, message)] = replayed("\n".join(stop.value.__notes__), capsys)
    assert code == 1 and str(stop.value) in message


def test_a_bug_that_strikes_before_the_goals_are_known_stops_the_build_too(tmp_path, monkeypatch):
    plant(monkeypatch, lambda task, wish: 1 / 0)
    with pytest.raises(ZeroDivisionError, match="5 of 5 candidates failed"):
        make(tmp_path / "snap", strict=False)
    with pytest.raises(ZeroDivisionError, match="5 candidates in a row"), pytest.warns(RuntimeWarning):
        taskloom.source(LIBRARY).task(0)


def test_a_lack_of_memory_is_not_blamed_on_a_candidate(tmp_path, monkeypatch):
    plant(monkeypatch, lambda task, wish: bytearray(2**62) if wish.index == 2 else task)
    with pytest.raises(MemoryError):
        make(tmp_path / "snap", strict=False)


def test_a_source_gives_the_same_substitute_each_time_and_warns(faulty, capsys):
    source = taskloom.source(LIBRARY, seed=7)
    options = {"difficulty": "easy", "goal": source.goals[0]}
    with pytest.warns(RuntimeWarning, match="00002 failed its certificate, so task 2 is a substitute") as warned:
        first, second = source.task(2, **options), pickle.loads(pickle.dumps(source)).task(2, **options)
    assert (first.id, first.prompt) == (second.id, second.prompt) and first.certificate
    [(code, message)] = replayed(str(warned[0].message), capsys)
    assert code == 1 and str(warned[0].message).split()[0] in message


@pytest.mark.parametrize("cause", ["audit", "export", "certificate"])
def test_a_failed_build_keeps_its_shards_and_says_so(cause, tmp_path, monkeypatch):
    monkeypatch.setattr(shards, "SHARD_TASKS", 4)
    with monkeypatch.context() as patch:
        if cause == "audit":
            patch.setattr(build, "audit", lambda *_: Audit(overlaps=(Overlap(sort="value", text="x", where="y"),)))
        elif cause == "export":
            patch.setattr("taskloom.export.trl.write", lambda *_: 1 / 0)
        else:
            plant(patch, lambda task, wish: replace(task, solution=()) if task.split == "eval" else task)
        with pytest.raises((CertificateError, ZeroDivisionError), match=r"1[28] finished tasks are kept.*--resume"):
            make(tmp_path / "snap", formats=["trl"])
    assert not (tmp_path / "snap").exists()
    steps = []
    make(tmp_path / "snap", formats=["trl"], resume=True, progress=lambda label, *_: steps.append(label))
    make(tmp_path / "whole", formats=["trl"])
    assert "service train" not in steps
    assert contents(tmp_path / "snap") == contents(tmp_path / "whole")


@pytest.fixture
def small_disk(tmp_path):
    """A real file system, and a function that sets its size."""
    disk = tmp_path / "disk"
    disk.mkdir()
    try:
        subprocess.run(["mount", "-t", "tmpfs", "-o", "size=4m", "tmpfs", disk], check=True, capture_output=True)
    except (OSError, subprocess.CalledProcessError):
        pytest.skip("this user may not mount a tmpfs")
    yield disk, lambda size: subprocess.run(["mount", "-o", f"remount,size={size}", disk], check=True)
    subprocess.run(["umount", "--lazy", disk], check=True)


def test_a_build_that_fills_a_real_disk_resumes_to_the_same_bytes(small_disk, tmp_path, monkeypatch):
    monkeypatch.setattr(shards, "SHARD_TASKS", 4)
    disk, resize = small_disk
    whole = make(tmp_path / "whole", train=30, formats=["trl"])
    size = sum(file.stat().st_size for file in whole.path.rglob("*") if file.is_file())
    kept = []
    for share in (0.35, 0.35, 0.9):  # in the tasks, again with no more room, and in the export
        resize(int(size * share))
        with pytest.raises(taskloom.TaskloomError, match=r"the disk is full; \d+ finished tasks are kept") as full:
            make(disk / "snap", train=30, formats=["trl"], resume=True)
        kept.append(int(re.search(r"(\d+) finished", str(full.value))[1]))
    assert kept[0] == kept[1] < kept[2] == 36
    resize("8m")
    make(disk / "snap", train=30, formats=["trl"], resume=True)
    assert contents(disk / "snap") == contents(whole.path)


def test_the_json_summary_lists_the_failures(faulty, tmp_path, capsys):
    arguments = ["generate", str(LIBRARY), "--kind", "service", "--train", "9", "--json", "--out", str(tmp_path / "s")]
    assert main([*arguments, "--strict"]) == 1
    assert main(arguments) == 0
    assert [failure["id"][-2:] for failure in json.loads(capsys.readouterr().out)["failures"]] == ["02", "04"]
