"""Verify, rebuild and compare."""

import shutil

import pytest
from tests.snapshot.making import contents, edit_manifest, edited_library, forge_task, make

import taskloom
from taskloom import TaskloomError
from taskloom.building.regenerate import regenerate
from taskloom.snapshot.diff import diff
from taskloom.snapshot.verify import verify


def problems(folder, against=None):
    return verify(taskloom.load(folder), against).problems


def test_a_sound_snapshot_verifies(small):
    found = verify(small)
    assert (found.problems, found.replayed, found.audit) == ((), 18, small.manifest.audit)


def test_each_changed_missing_and_extra_file_is_named(copy):
    (copy / "README.md").write_text("mine")
    (copy / "tasks/service-eval-00000.jsonl").unlink()
    (copy / "tasks/notes.txt").touch()
    assert problems(copy) == (
        "README.md has been changed since it was written",
        "tasks/notes.txt is extra: the manifest does not list it",
        "tasks/service-eval-00000.jsonl is missing",
    )


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        ({"solution": []}, "its solution fails"),
        ({"checks": []}, "doing nothing scores"),
        ({"certificate": {}}, "no certificate"),
        ({"split": "eval"}, "does not belong in"),
    ],
)
def test_an_edited_task_is_caught_even_if_its_hash_was_updated(copy, edit, message):
    id = forge_task(copy, "train", lambda record: record.update(edit))
    [problem] = problems(copy)
    assert id in problem and message in problem


def test_wrong_counts_are_caught(copy):
    edit_manifest(copy, lambda manifest: manifest["counts"][0].update(tasks=1000))
    assert problems(copy) == ("the manifest's counts are not those of the tasks",)


def test_eval_is_audited_against_another_snapshots_train(small, tmp_path):
    other = make(tmp_path / "other", seed=8).path
    assert problems(small.path, taskloom.load(other)) == ()
    id = forge_task(other, "train", lambda record: record.update(prompt=next(small.tasks("eval")).prompt))
    assert any("the prompt" in problem and id in problem for problem in problems(small.path, taskloom.load(other)))


def test_a_snapshot_of_a_users_own_spec_is_rebuilt_byte_for_byte(small, tmp_path):
    assert regenerate(small.path / "manifest.json", tmp_path / "again").differing == {}
    assert contents(tmp_path / "again") == contents(small.path)


def test_a_manifest_alone_rebuilds_a_bundled_domain(tmp_path):
    original = make(tmp_path / "snap", ["shop"], train=3, eval=0, difficulty="hard", hold_out=["shapes"])
    regenerate(shutil.copyfile(original.path / "manifest.json", tmp_path / "shop.json"), tmp_path / "again")
    assert contents(tmp_path / "again") == contents(original.path)


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (lambda generator: generator.update(version="0.0.1"), "install taskloom==0.0.1"),
        (lambda generator: generator["libraries"].update(faker="1.0"), "install faker==1.0"),
    ],
)
def test_another_release_is_named_with_what_to_do(copy, tmp_path, edit, message):
    edit_manifest(copy, lambda manifest: edit(manifest["generator"]))
    with pytest.raises(TaskloomError, match=message):
        regenerate(copy, tmp_path / "again")
    assert regenerate(copy, tmp_path / "again", anyway=True).differing == {}


def test_files_that_come_out_differently_are_named_with_the_likely_cause(copy, tmp_path):
    forge_task(copy, "eval", lambda record: record.update(prompt="Hello."))
    edit_manifest(copy, lambda manifest: manifest["generator"]["fingerprint"].update(templates="other"))
    rebuilt = regenerate(copy, tmp_path / "again")
    assert rebuilt.differing == {"tasks/service-eval-00000.jsonl": "changed"}
    assert rebuilt.causes == ["taskloom's files differ (templates)"]


def test_a_changed_spec_is_named_and_can_be_supplied(small, copy, tmp_path):
    spec = next((copy / "domains/library/spec").glob("*.yaml"))
    spec.write_text(spec.read_text() + "\n# edited\n")
    with pytest.raises(TaskloomError, match=r'the spec of "library" has changed.*--spec'):
        regenerate(copy, tmp_path / "again")
    assert regenerate(copy, tmp_path / "again", specs=[small.path / "domains/library/spec"]).differing == {}


def test_a_private_eval_set_needs_its_own_key(tmp_path):
    for name in "ab":
        (tmp_path / name).write_text(name * 32)
    private = make(tmp_path / "snap", eval_key=tmp_path / "a").path
    with pytest.raises(TaskloomError, match="give it with --eval-key"):
        regenerate(private, tmp_path / "again")
    with pytest.raises(TaskloomError, match="is not the key"):
        regenerate(private, tmp_path / "again", eval_key=tmp_path / "b")
    assert regenerate(private, tmp_path / "again", eval_key=tmp_path / "a").differing == {}


def test_diff_tells_which_tasks_came_went_or_changed_and_in_what(small, tmp_path):
    after = make(tmp_path / "after", train=14, eval=5)
    came = [task.id for task in after.tasks("train")][12:]
    id = forge_task(after.path, "train", lambda record: record.update(prompt="Hello.", shape="other"))
    found = diff(small, taskloom.load(after.path))
    assert (found.came, found.went, found.same) == (came, [list(small.tasks("eval"))[-1].id], 16)
    assert [(change.after, change.fields) for change in found.changed] == [(id, ["prompt", "shape"])]
    assert found.settings == ["train: 12 -> 14", "eval: 6 -> 5"]


def test_diff_sees_through_the_new_ids_of_an_edited_spec_but_not_of_another_seed(small, tmp_path):
    spec = edited_library(tmp_path / "spec", "domain: library", "domain: library  # the same")
    found = diff(small, make(tmp_path / "edited", [spec]))
    assert (found.same, found.changed) == (18, [])
    assert found.settings[0].startswith("spec of library")
    found = diff(small, make(tmp_path / "other", seed=8))
    assert (len(found.came), len(found.went)) == (18, 18)
