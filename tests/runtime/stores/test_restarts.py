"""Episodes whose PostgreSQL server restarts, stays down, or drops a connection at the worst moment."""

import threading
from contextlib import closing

import psycopg
import pytest

from taskloom.errors import TaskloomError
from taskloom.runtime import Entry, Write
from taskloom.runtime.stores import open_store, recovery
from taskloom.runtime.stores.postgres import Postgres

START = 10**14


@pytest.fixture(params=["direct", "pgbouncer"])
def address(request, cluster):
    return cluster.url if request.param == "direct" else request.getfixturevalue("pgbouncer")(1)


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(recovery, "WAIT_SECONDS", 0.2)


@pytest.fixture(autouse=True)
def _no_schema_is_left(cluster, monkeypatch):
    monkeypatch.setattr(recovery, "WAIT_SECONDS", 60)  # a busy machine is slow to restart a server
    before = schemas(cluster)
    yield
    cluster.start()
    assert schemas(cluster) == before


def sql(cluster, statement):
    with psycopg.connect(cluster.url) as db:
        return db.execute(statement).fetchall()


def schemas(cluster):
    return {name for (name,) in sql(cluster, "SELECT nspname FROM pg_namespace WHERE nspname ~ '^taskloom_'")}


def add_one(store, midway=lambda: None):
    with store.turn():
        row = store.rows.get("order", "9")
        midway()
        store.commit(Entry("add", {}, True, (Write("order", "9", row, row | {"count": row["count"] + 1}),)))


def added(store):
    """How often one was added, by the rows and by the log."""
    return sum(write.after["count"] - START for write in store.changes()), len(store.log())


def around_commit(monkeypatch, fault, *, saved):
    """The next COMMIT meets this fault before it is sent, or after it took effect and before its reply is read."""
    run = Postgres.run

    def faulty(database, statement, values=()):
        if statement == "COMMIT":
            monkeypatch.setattr(Postgres, "run", run)
            if saved:
                run(database, statement)
            fault()
        return run(database, statement, values)

    monkeypatch.setattr(Postgres, "run", faulty)


@pytest.mark.parametrize("mode", ["fast", "immediate"])
def test_episodes_go_on_after_a_restart_between_or_within_calls(cluster, address, depot, mode):
    with closing(open_store(address, depot, depot)) as store, closing(open_store(address, depot, depot)):
        add_one(store)
        cluster.restart(mode)
        add_one(store)
        add_one(store, midway=lambda: cluster.restart(mode))
        assert added(store) == (3, 3)


def test_a_call_waits_for_a_server_that_is_starting(cluster, depot):
    with closing(open_store(cluster.url, depot, depot)) as store:
        cluster.stop()
        starter = threading.Timer(0.3, cluster.start)
        starter.start()
        add_one(store)
        starter.join()
        assert added(store) == (1, 1)


@pytest.mark.parametrize("saved", [False, True])
def test_a_commit_with_no_reply_is_applied_once(cluster, depot, monkeypatch, saved):
    with closing(open_store(cluster.url, depot, depot)) as store:
        around_commit(monkeypatch, cluster.restart, saved=saved)
        add_one(store)
        assert added(store) == (1, 1)


@pytest.mark.parametrize("saved", [False, True])
def test_a_call_that_failed_at_its_commit_can_be_tried_again(cluster, depot, monkeypatch, impatient, saved):
    with closing(open_store(cluster.url, depot, depot)) as store:
        add_one(store)
        around_commit(monkeypatch, cluster.stop, saved=saved)
        with pytest.raises(TaskloomError, match="was lost"):
            add_one(store)
        cluster.start()
        add_one(store)
        assert added(store) == (2, 2)


def test_the_connection_may_be_lost_at_any_statement(cluster, depot, monkeypatch):
    run, sent, fatal = Postgres.run, [], 0

    def faulty(database, statement, values=()):
        sent.append(statement)
        if len(sent) == fatal:
            run(database, "SELECT pg_terminate_backend(pg_backend_pid())")
        return run(database, statement, values)

    monkeypatch.setattr(Postgres, "run", faulty)
    while fatal <= len(sent):
        fatal += 1
        sent.clear()
        with closing(open_store(cluster.url, depot, depot)) as store, store.turn():
            add_one(store)
            assert added(store) == (1, 1)
            add_one(store)
            assert added(store) == (2, 2)
    assert fatal > 30


def test_a_server_that_stays_down_gives_errors_and_its_schemas_go_when_it_is_back(cluster, depot, impatient):
    closed, kept = (open_store(cluster.url, depot, depot) for _ in range(2))
    add_one(kept)
    cluster.stop()
    for action in (kept.changes, kept.log, lambda: add_one(kept), closed.close):
        with pytest.raises(TaskloomError, match=r"connection to the PostgreSQL store \w+ was lost: cannot connect"):
            action()
    cluster.start()
    assert added(kept) == (1, 1)
    kept.close()


def test_a_server_that_is_down_behind_a_pooler_gives_an_error(cluster, pgbouncer, depot, monkeypatch):
    with closing(open_store(pgbouncer(1, wait=1), depot, depot)) as store:
        add_one(store)
        cluster.stop()
        with monkeypatch.context() as patch, pytest.raises(TaskloomError, match="was lost"):
            patch.setattr(recovery, "WAIT_SECONDS", 0.2)
            store.changes()
        cluster.start()
        assert added(store) == (1, 1)


def test_a_server_that_forgot_saved_calls_is_an_error(cluster, depot):
    """As after a failover to a replica that lagged."""
    before = schemas(cluster)
    with closing(open_store(cluster.url, depot, depot)) as store:
        add_one(store)
        [schema] = schemas(cluster) - before
        sql(cluster, f"DELETE FROM {schema}._log RETURNING n")
        with pytest.raises(TaskloomError, match="has lost calls"):
            store.changes()
