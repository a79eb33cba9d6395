"""Opening a snapshot: lazily, anywhere, and as data only."""

import json
import pickle
import tarfile
import textwrap
from dataclasses import replace
from pathlib import Path

import pytest
from tests.snapshot.making import LIBRARY, edit_manifest, forge, library_named, make

import taskloom
from taskloom import TaskloomError
from taskloom.building import shards
from taskloom.snapshot import reader, specs
from taskloom.spec import load_domain
from taskloom.tasks import replay, task_line

SHARD = "tasks/service-train-00000.jsonl"


def test_filters_select_tasks_and_agree_with_the_counts(tmp_path):
    snapshot = make(tmp_path / "snap", [LIBRARY, library_named(tmp_path, "library_annex")])
    everything = list(snapshot.tasks())
    for filters in ({"split": "eval"}, {"domain": "library"}, {"kind": "workflow"}, {"split": "train", "config": ""}):
        expected = [task.id for task in everything if all(getattr(task, k) == v for k, v in filters.items())]
        assert [task.id for task in snapshot.tasks(**filters)] == expected
        assert snapshot.count(**filters) == len(expected)


@pytest.mark.parametrize("filters", [{"split": "test"}, {"kind": "chat"}, {"domain": "bank"}, {"config": "para"}])
def test_a_mistyped_filter_is_an_error_and_not_an_empty_result(small, filters):
    with pytest.raises(TaskloomError, match="no "):
        small.tasks(**filters)


def test_a_task_is_found_by_reading_one_shard_and_parsing_one_record(tmp_path, monkeypatch):
    monkeypatch.setattr(shards, "SHARD_TASKS", 4)
    tasks = list(make(tmp_path / "snap").tasks())
    assert [taskloom.load(tmp_path / "snap").task(task.id) for task in tasks] == tasks
    for path in (tmp_path / "snap").rglob("*.json*"):
        if path.name not in ("manifest.json", "service-train-00001.jsonl"):
            path.unlink()
    parsed, parse = [], reader.task_from_line
    monkeypatch.setattr(reader, "task_from_line", lambda *arguments: parsed.append(1) or parse(*arguments))
    assert taskloom.load(tmp_path / "snap").task(tasks[6].id).prompt == tasks[6].prompt
    assert len(parsed) == 1


def test_an_unknown_id_is_an_error(small):
    with pytest.raises(TaskloomError, match='has no task "library-service-train-00000"; did you mean'):
        small.task("library-service-train-00000")


def test_a_snapshot_needs_neither_its_spec_nor_its_place(tmp_path):
    make(tmp_path / "snap", [library_named(tmp_path, "annex")])
    (tmp_path / "annex").rename(tmp_path / "gone")
    moved = pickle.loads(pickle.dumps(taskloom.load((tmp_path / "snap").rename(tmp_path / "moved"))))
    first, second = list(moved.tasks())[:2]
    assert first.world is second.world
    with first.start() as episode:
        assert all(episode.call(call.name, call.arguments).ok for call in first.solution)
        assert episode.grade().passed


def test_a_truncated_shard_is_an_error(copy):
    lines = (copy / SHARD).read_bytes().splitlines(keepends=True)
    (copy / SHARD).write_bytes(b"".join(lines[:5]) + lines[5][:40])
    with pytest.raises(TaskloomError, match="is truncated: it holds 5 of its 12 tasks"):
        next(taskloom.load(copy).tasks())


def test_an_edited_task_is_an_error(copy):
    (copy / SHARD).write_bytes((copy / SHARD).read_bytes().replace(b'"prompt":"', b'"prompt":"Hello. ', 1))
    with pytest.raises(TaskloomError, match=f"{SHARD} has been changed"):
        next(taskloom.load(copy).tasks())


@pytest.mark.parametrize("line", [b"[]\n", b'{"id":"x"}\n', b"\xff\n"])
def test_a_malformed_record_is_an_error(copy, line):
    forge(copy, SHARD, line)
    with pytest.raises(TaskloomError):
        next(taskloom.load(copy).tasks())


def test_a_task_read_in_two_steps_is_the_task_read_at_once(small, tmp_path):
    with tarfile.open(Path(__file__).parents[1] / "stored/format-1/bundled.tar.xz") as archive:
        archive.extractall(tmp_path, filter="data")
    for snapshot in (small, *(taskloom.load(tmp_path / kind) for kind in ("service", "workflow", "dispatch"))):
        whole = [snapshot.parse(line) for shard in snapshot.shards() for line in snapshot.lines(shard)]
        assert whole == list(snapshot.tasks()) == pickle.loads(pickle.dumps(list(snapshot.tasks())))
        assert list(map(task_line, whole)) == list(map(task_line, snapshot.tasks()))
    first, whole = next(small.tasks()), small.parse(small.lines(small.shards()[0])[0])
    assert replace(first, plan=()) == replace(whole, plan=()) != first


@pytest.mark.parametrize("field", ["features", "plan", "details", "certificate", "open_values", "phrasings"])
def test_a_damaged_field_that_an_episode_does_not_need_is_an_error_when_it_is_used(copy, field):
    record = json.loads((copy / SHARD).read_bytes().splitlines()[0])
    forge(copy, SHARD, json.dumps(record | {field: 7}).encode() + b"\n")
    snapshot = taskloom.load(copy)
    task = next(snapshot.tasks())
    with task.start() as episode:
        assert not episode.grade().passed
    for use in (lambda: getattr(task, field), lambda: snapshot.parse(snapshot.read(SHARD))):
        with pytest.raises(TaskloomError, match="a stored task is damaged"):
            use()


def test_a_manifest_from_a_newer_format_says_to_upgrade(copy):
    edit_manifest(copy, lambda manifest: manifest.update(format=3, files="laid out anew"))
    with pytest.raises(TaskloomError, match=r"format 3.*upgrade taskloom"):
        taskloom.load(copy)


@pytest.mark.parametrize("text", ["", "[]", '{"format": 1}', "[" * 100_000], ids=["empty", "list", "bare", "deep"])
def test_a_broken_manifest_is_an_error(tmp_path, text):
    (tmp_path / "manifest.json").write_text(text)
    with pytest.raises(TaskloomError, match=r"manifest\.json"):
        taskloom.load(tmp_path)


@pytest.mark.parametrize("path", ["../outside", "/outside", "tasks/../../outside", "..\\outside", "C:outside"])
@pytest.mark.parametrize("section", ["files", "shards", "domains"])
def test_a_path_in_a_manifest_never_leads_outside(copy, section, path):
    if section == "shards":
        edit_manifest(copy, lambda manifest: manifest["shards"][0].update(path=path))
    else:
        edit_manifest(copy, lambda manifest: manifest[section].update({path: ""}))
    with pytest.raises(TaskloomError, match="leads outside the snapshot"):
        taskloom.load(copy)


def test_a_link_never_leads_outside(copy, tmp_path):
    (copy / "tasks").rename(tmp_path / "outside")
    (copy / "tasks").symlink_to(tmp_path / "outside")
    with pytest.raises(TaskloomError, match="leads outside the snapshot"):
        next(taskloom.load(copy).tasks())


@pytest.mark.parametrize("name", ["shop", LIBRARY])
def test_a_stored_spec_compiles_to_the_same_domain_in_two_steps(name, monkeypatch):
    monkeypatch.setattr(specs, "_loaded", {})
    whole = load_domain(name)
    stored = specs.stored_domain(whole.files)
    assert (stored.files, list(stored.tools), list(stored.rules)) == (whole.files, list(whole.tools), list(whole.rules))
    assert "generation" not in vars(stored)
    for part in ("goals", "conditions", "concerns"):
        assert list(getattr(stored, part)) == list(getattr(whole, part))
    assert stored.own_text == whole.own_text
    assert [len(bank.phrases) for bank in stored.own_banks] == [len(bank.phrases) for bank in whole.own_banks]


def test_replaying_service_solutions_compiles_no_goals_and_makes_only_the_rows_that_are_read(tmp_path, monkeypatch):
    taskloom.generate(["shop"], out=tmp_path / "out", kinds=["service"], train=40, seed=1, formats=[])
    monkeypatch.setattr(specs, "_loaded", {})
    tasks = list(taskloom.load(tmp_path / "out").tasks())
    assert any(call.name == "ask_customer" for task in tasks for call in task.solution)
    for task in tasks:
        with task.start() as episode:
            assert all(result.ok != call.fails for call, result in replay(episode, task.solution))
            assert episode.grade().passed
    world = tasks[0].world
    assert "generation" not in vars(world.domain)
    assert "orders" in world._rows and len(world._rows) < len(world.domain.tables)


TABLES = "tables:\n  teas:\n    rows: 2\n    columns:\n      id: {key: true, pattern: 'T-###'}\n"
BAD_GOAL = "goals:\n  brew: {say: [a], call: brew}\n"


@pytest.mark.parametrize(
    "files",
    [
        {"a.yaml": TABLES, "b.yaml": "# Goals.\n\n" + BAD_GOAL},
        {"a.yaml": BAD_GOAL + TABLES},
        {"a.yaml": textwrap.indent(BAD_GOAL + TABLES, "  ")},
        {"a.yaml": "goals: {brew: {say: [a], call: brew}}\n" + TABLES.replace("tables", '"tables"')},
    ],
)
def test_a_stored_spec_has_its_tables_at_once_and_its_goals_checked_when_they_are_used(files, monkeypatch):
    monkeypatch.setattr(specs, "_loaded", {})
    files = {"domain.yaml": "spec: 1\ndomain: tea\ntoday: 2026-03-16\n", **files}
    domain = specs.stored_domain(files)
    assert list(domain.tables) == ["teas"]
    for use in (lambda: domain.goals, lambda: specs.domain_from(files)):
        with pytest.raises(TaskloomError, match="goals need an actor"):
            use()
