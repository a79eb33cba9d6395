"""What a release promises: the same bytes from a committed manifest, and that what was stored still opens."""

from pathlib import Path

import pytest

import taskloom
from taskloom.cli import main
from taskloom.running import read_results

ROOT = Path(__file__).parents[1]
STORED = Path(__file__).parent / "stored" / "format-1"  # never rewritten: a new format gets a folder of its own


def test_the_small_reference_snapshot_is_rebuilt_to_its_committed_hashes(tmp_path):
    assert (
        main(["regenerate", str(ROOT / "output/reference/small/manifest.json"), "--out", str(tmp_path / "again")]) == 0
    )


@pytest.mark.parametrize("format", ["format-1", "format-2"])
def test_a_stored_snapshot_opens_and_grades(format):
    tasks = list(taskloom.load(STORED.with_name(format) / "snapshot").tasks())
    assert {task.kind for task in tasks} == {"service", "workflow", "dispatch"}
    for task in tasks:
        with task.start() as episode:
            assert episode.grade().score == 0
            for call in task.solution:  # as stored: the keys of new rows must come out the same
                episode.call(call.name, call.arguments) if call.name else episode.say(call.arguments["text"])
            assert episode.grade().passed, task.id


def test_a_stored_run_opens():
    results = read_results(STORED / "run")
    assert results.passed == len(taskloom.load(STORED / "snapshot")) and not results.failed
