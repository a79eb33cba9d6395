"""Commands on a PostgreSQL server that is someone else's too: behind their pooler, and restarted by them."""

import json
from urllib.request import Request, urlopen

import psycopg
import pytest

from taskloom.authoring.sources import read_tables
from taskloom.integrations.folder import EpisodeFolder
from taskloom.tasks import replay

SESSION = """
SELECT 'backend', pg_backend_pid()::text
UNION ALL SELECT name, setting FROM pg_settings WHERE name !~ '^plpgsql' OR source != 'default'
UNION ALL SELECT 'prepared', statement FROM pg_prepared_statements
UNION ALL SELECT 'cursor', name FROM pg_cursors WHERE is_holdable
UNION ALL SELECT 'listening', pg_listening_channels()
UNION ALL SELECT 'advisory lock', objid::text FROM pg_locks WHERE locktype = 'advisory'
UNION ALL SELECT 'temporary schema', pg_my_temp_schema()::text
UNION ALL SELECT 'schema', nspname FROM pg_namespace
"""


@pytest.fixture
def pooled(pgbouncer):
    """The URL of a pool with one server connection, which the application must find as it left it."""
    url = pgbouncer(1)
    with psycopg.connect(url, autocommit=True, prepare_threshold=None) as application:
        application.execute("PREPARE theirs AS SELECT 1; CREATE SCHEMA shop")
        for number in range(8):  # psycopg would prepare a query on its sixth use
            application.execute(f"CREATE TABLE shop.t{number} AS SELECT 1 AS n, date '2026-01-31' AS day")
        application.execute("SET datestyle = German")
        before = application.execute(SESSION).fetchall()
        yield url
        try:
            assert set(application.execute(SESSION)) == set(before)
            assert application.execute("UPDATE shop.t0 SET n = 2").rowcount == 1
        finally:
            application.execute("BEGIN READ WRITE; DROP SCHEMA shop CASCADE; COMMIT")


def test_an_import_leaves_the_pooled_session_as_it_was(pooled):
    tables = read_tables(pooled).tables
    assert [[column.cells for column in table.columns] for table in tables] == [[["1"], ["2026-01-31"]]] * 8


def test_the_applications_encoding_outlasts_an_import(cluster, pgbouncer):
    url = f"{pgbouncer(1)}&dbname=latin"
    with psycopg.connect(cluster.url, autocommit=True) as admin:
        admin.execute("CREATE DATABASE latin ENCODING LATIN1 TEMPLATE template0")
        try:
            with psycopg.connect(url, autocommit=True) as application:
                application.execute("CREATE TABLE towns AS SELECT 'Málaga' AS name")
                assert read_tables(url).tables[0].columns[0].cells == ["Málaga"]
                assert application.execute("SHOW client_encoding").fetchall() == [("LATIN1",)]
        finally:
            admin.execute("DROP DATABASE latin WITH (FORCE)")


def test_an_import_goes_on_past_a_table_that_it_may_not_read(cluster):
    with psycopg.connect(cluster.url, autocommit=True) as admin:
        admin.execute("CREATE ROLE guest LOGIN; CREATE TABLE a AS SELECT 1 AS n; CREATE TABLE b AS SELECT 2 AS n")
        try:
            admin.execute("GRANT SELECT ON b TO guest")
            tables = read_tables(f"{cluster.url}&user=guest").tables
        finally:
            admin.execute("DROP TABLE a, b; DROP ROLE guest")
    assert [table.columns[0].cells for table in tables] == [[], ["2"]]


def test_episodes_leave_the_pooled_session_as_it_was(pooled, served, renewal, tmp_path):
    folder = EpisodeFolder(tmp_path / "episode")
    folder.start(served.path, renewal.id, store=pooled)
    with folder.session() as session, renewal.start(pooled) as solved, renewal.start(pooled) as idle:
        list(zip(replay(session, renewal.solution), replay(solved, renewal.solution), strict=True))
        assert (solved.grade().passed, idle.grade().passed) == (True, False)
    assert folder.grade()[1].passed
    folder.close()


def test_the_http_server_outlives_a_restart_and_removes_its_schemas(cluster, http_server, served, renewal):
    def schemas():
        with psycopg.connect(cluster.url) as db:
            return set(db.execute("SELECT nspname FROM pg_namespace"))

    def send(method, path, **body):
        with urlopen(Request(url + path, json.dumps(body).encode(), method=method)) as reply:
            return json.load(reply)

    before = schemas()
    with http_server(served.path, "--store", cluster.url) as url:
        graded, deleted, _ = (send("POST", "/episodes", task=renewal.id)["id"] for _ in range(3))
        cluster.restart()
        assert send("POST", f"/episodes/{graded}/grade")["passed"] is False
        send("DELETE", f"/episodes/{deleted}")
        assert len(schemas() - before) == 2
    assert schemas() == before
