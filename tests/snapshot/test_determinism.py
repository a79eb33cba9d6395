"""The same bytes, wherever and however a snapshot is built."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tests.snapshot.making import LIBRARY, batches_of, contents, library_named, make, records, run

import taskloom
from taskloom.building import shards

quick = settings(max_examples=5, deadline=None, derandomize=True, database=None)
seeds = st.integers(-(2**70), 2**70)


def test_bytes_do_not_depend_on_workers_hash_seed_time_zone_locale_or_path(tmp_path):
    options = ("generate", "shop", LIBRARY, "--train", 4, "--eval", 2, "--seed", 7, "--out")
    one = run(*options, tmp_path / "one", env={"PYTHONHASHSEED": "1", "TZ": "UTC"})
    elsewhere = {"PYTHONHASHSEED": "2", "TZ": "Pacific/Kiritimati", "LC_ALL": "C", "PYTHONUTF8": "0"}
    two = run(*options, "with space/two", "--workers", 2, cwd=tmp_path, env=elsewhere)
    assert (one.returncode, two.returncode) == (0, 0), one.stderr + two.stderr
    assert contents(tmp_path / "one") == contents(tmp_path / "with space/two")
    assert {"toolathlon", "toolscale", "dispatch"} <= {path.name for path in (tmp_path / "one").iterdir()}


@pytest.mark.slow
@pytest.mark.parametrize("python", os.environ.get("TASKLOOM_TEST_PYTHONS", "").split() or [None])
def test_bytes_do_not_depend_on_the_version_of_python(tmp_path, python):
    if not python:
        pytest.skip("set TASKLOOM_TEST_PYTHONS to other Pythons that have taskloom's dependencies")
    options = ("generate", "shop", "assistant", "--train", "12", "--eval", "4", "--seed", "7", "--out")
    source = {"PYTHONPATH": str(Path(taskloom.__file__).parents[1])}
    assert run(*options, tmp_path / "here").returncode == 0
    subprocess.run([python, "-m", "taskloom", *options, tmp_path / "there"], env=os.environ | source, check=True)
    assert contents(tmp_path / "here") == contents(tmp_path / "there")


def test_bytes_do_not_depend_on_batch_size_or_the_order_of_domains(tmp_path, monkeypatch):
    annex = library_named(tmp_path, "annex")
    make(tmp_path / "one", [LIBRARY, annex])
    batches_of(1, monkeypatch)
    make(tmp_path / "two", [annex, LIBRARY])
    assert contents(tmp_path / "one") == contents(tmp_path / "two")


@quick
@given(seed=seeds, count=st.integers(1, 12), more=st.integers(0, 12))
def test_counts_are_exact_and_asking_for_more_keeps_the_earlier_tasks(tmp_path_factory, seed, count, more):
    folder = tmp_path_factory.mktemp("prefix")
    domains = [LIBRARY, library_named(folder, "annex")]
    few = make(folder / "few", domains, seed=seed, train=count, eval=1)
    many = make(folder / "many", domains, seed=seed, train=count + more, eval=1 + more)
    assert len(records(many, "train")) == count + more
    assert records(few, "train") == records(many, "train")[:count]
    assert records(few, "eval") == records(many, "eval")[:1]


@quick
@given(one=seeds, other=seeds)
def test_train_of_any_seed_is_apart_from_eval_of_any_other_and_all_is_certified(tmp_path_factory, one, other):
    folder = tmp_path_factory.mktemp("apart")
    train = list(make(folder / "train", seed=one, train=10, eval=0).tasks())
    held = list(make(folder / "eval", seed=other, train=0, eval=10).tasks())
    for part in ("open_values", "phrasings"):
        ours, theirs = ({item for task in tasks for item in getattr(task, part)} for tasks in (train, held))
        assert ours and theirs and not ours & theirs
    for task in train + held:
        with task.start() as episode:
            assert (episode.grade().passed, episode.grade().score) == (False, 0)
            for call in task.solution:
                episode.call(call.name, call.arguments)
            assert episode.grade().passed


def test_neighbouring_seeds_share_no_task(tmp_path):
    options = {"domains": ["shop"], "kinds": ["service", "workflow"], "train": 5, "eval": 0}
    seven, eight = (list(make(tmp_path / str(seed), seed=seed, **options).tasks()) for seed in (7, 8))
    assert not {task.prompt for task in seven} & {task.prompt for task in eight}
    assert not {task.id for task in seven} & {task.id for task in eight}


def test_a_killed_build_leaves_no_output_and_resumes_to_the_same_bytes(tmp_path, monkeypatch):
    script = f"""
import os, signal, taskloom
from taskloom.building import shards
shards.SHARD_TASKS = 10
def kill(label, done, total):
    if done >= 25:
        os.kill(os.getpid(), signal.SIGKILL)
taskloom.generate([{str(LIBRARY)!r}], kinds=["service"], train=40, eval=6, seed=7, formats=[], out="snap", workers=2,
                  progress=kill)
"""
    # Reading the pipes to their end also shows that the workers did not outlive their parent.
    killed = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True, timeout=300)
    assert killed.returncode == -signal.SIGKILL, killed.stderr
    assert not (tmp_path / "snap").exists()

    monkeypatch.setattr(shards, "SHARD_TASKS", 10)
    with pytest.raises(taskloom.TaskloomError, match="had other options"):
        make(tmp_path / "snap", train=41, resume=True)
    with pytest.raises(taskloom.TaskloomError, match="workers must be"):
        make(tmp_path / "snap", train=40, resume=True, workers=0)
    steps = []
    make(tmp_path / "snap", train=40, resume=True, progress=lambda label, done, total: steps.append(done))
    make(tmp_path / "whole", train=40)
    assert steps[0] > 20
    assert contents(tmp_path / "snap") == contents(tmp_path / "whole")
    assert sorted(os.listdir(tmp_path)) == ["snap", "whole"]


@pytest.mark.parametrize("stop", ["service eval", "audit"])
def test_an_interrupted_build_resumes_even_if_its_files_were_cut(small, tmp_path, stop):
    def interrupt(label, done, total):
        if label == stop:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        make(tmp_path / "snap", progress=interrupt)
    if stop == "audit":
        (tmp_path / ".snap.partial/new/tasks/service-train-00000.jsonl").write_bytes(b"")
    make(tmp_path / "snap", resume=True)
    assert contents(tmp_path / "snap") == contents(small.path)


def test_a_build_interrupted_in_its_export_resumes_to_the_same_task_folders(tmp_path, monkeypatch):
    def interrupt(*arguments):
        raise KeyboardInterrupt

    options = {"domains": ["shop"], "kinds": ["workflow"], "train": 2, "eval": 1, "formats": ["toolathlon"]}
    make(tmp_path / "whole", **options)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr("taskloom.export.toolathlon._solved_files", interrupt)
        make(tmp_path / "snap", **options)
    rendered = list((tmp_path / ".snap.partial/rendered").iterdir())
    for file in rendered:
        file.write_bytes(b"cut")
    make(tmp_path / "snap", resume=True, **options)
    assert rendered and contents(tmp_path / "snap") == contents(tmp_path / "whole")


def test_resuming_a_finished_build_changes_nothing(small, copy):
    assert len(make(copy, resume=True)) == 18
    assert contents(copy) == contents(small.path)


def test_a_dask_cluster_gives_the_same_bytes_though_a_worker_is_killed(tmp_path, monkeypatch):
    distributed = pytest.importorskip("distributed")
    batches_of(4, monkeypatch)
    make(tmp_path / "local", train=60)
    loopback = {"host": "127.0.0.1", "dashboard_address": None, "worker_dashboard_address": "127.0.0.1:0"}
    scheduler = {"dashboard": False, "dashboard_address": "127.0.0.1:0"}
    with (
        distributed.LocalCluster(n_workers=2, threads_per_worker=1, scheduler_kwargs=scheduler, **loopback) as cluster,
        distributed.Client(cluster, set_as_default=False) as client,
    ):
        victims = [next(iter(client.run(os.getpid).values()))]

        def kill(label, done, total):
            if done >= 10 and victims:
                os.kill(victims.pop(), signal.SIGKILL)

        make(tmp_path / "cluster", train=60, scheduler=cluster.scheduler_address, progress=kill)
        assert not victims
        assert cluster.scheduler.n_tasks >= 15
    assert contents(tmp_path / "cluster") == contents(tmp_path / "local")
