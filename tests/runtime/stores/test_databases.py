"""What only a store with a database behind it can meet: other writers, other seedings, and failure."""

import secrets
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from decimal import Decimal
from shutil import which

import psycopg
import pytest

from taskloom.errors import TaskloomError
from taskloom.runtime import Entry, Write
from taskloom.runtime.stores import SqlStore, connect, is_postgres, open_store
from taskloom.runtime.stores.ddl import dump
from taskloom.runtime.stores.postgres_url import without_secrets


class Place:
    """One episode's database, as several processes would reach it."""

    def __init__(self, url, world, request):
        self.url, self.world, self.request, self.name = url, world, request, secrets.token_hex(4)
        self.outside = connect(url, self.name)
        request.addfinalizer(self.outside.close)
        if is_postgres(url):
            request.addfinalizer(
                lambda: self.sql(f"DROP SCHEMA IF EXISTS taskloom_{self.name}, dump_{self.name} CASCADE")
            )

    def attach(self, mark="first"):
        store = SqlStore(connect(self.url, self.name), self.world.domain.tables, self.world, mark)
        self.request.addfinalizer(store.close)
        return store

    def seed(self, mark="first"):
        store = self.attach(mark)
        store.seed()
        return store

    def sql(self, statement):
        return self.outside.run(statement.format(order=self.outside.table("order")))


@pytest.fixture
def place(url, depot, request):
    return Place(url, depot, request)


@pytest.fixture
def postgres(postgres_url, depot, request):
    return Place(postgres_url, depot, request)


def deletion(world, key):
    return Write("order", key, world.get("order", key), None)


def test_edits_made_with_plain_sql_reach_tools_and_grader(place):
    store = place.seed()
    assert list(store.rows.keys("order")) == ["9", "007", "10"]
    place.sql("UPDATE {order} SET total = '3.25' WHERE id = '9'")
    place.sql("UPDATE {order} SET id = '11' WHERE id = '10'")
    place.sql("UPDATE {order} SET count = count")
    with store.turn():
        assert store.rows.get("order", "9")["total"] == Decimal("3.25")
        assert list(store.rows.keys("order")) == ["9", "007", "11"]
    changes = [(write.key, bool(write.before), bool(write.after)) for write in store.changes()]
    assert changes == [("9", True, True), ("10", True, False), ("11", False, True)]


def test_an_emptied_table_is_seen(place):
    store = place.seed()
    place.sql("TRUNCATE {order}" if is_postgres(place.url) else "DELETE FROM {order}")
    assert sorted(write.key for write in store.changes()) == ["007", "10", "9"]


def test_a_dropped_table_is_an_error_not_an_unchanged_one(place):
    store = place.seed()
    place.sql("DROP TABLE {order}")
    with pytest.raises(TaskloomError, match="lost the table order"):
        store.changes()


def test_an_unseeded_store_is_an_error(place):
    with pytest.raises(TaskloomError, match="has not been seeded"):
        place.attach().changes()


def test_seeding_again_starts_afresh_and_shuts_out_the_old_episode(place, depot):
    old = place.seed()
    old.commit(Entry("drop", {}, True, (deletion(depot, "9"),)))
    new = place.seed("second")
    assert (new.changes(), new.log(), list(new.rows.keys("order"))) == ([], [], ["9", "007", "10"])
    with pytest.raises(TaskloomError, match="seeded for another episode"):
        old.log()


def test_a_commit_is_all_or_nothing(place, depot, order):
    store = place.seed()
    with pytest.raises(TaskloomError):
        store.commit(Entry("bad", {}, True, (deletion(depot, "9"), Write("order", "10", None, order("10")))))
    assert (store.changes(), store.log()) == ([], [])


def test_attached_stores_take_turns(place):
    place.seed()

    def count_up(store):
        for _ in range(15):
            with store.turn():
                row = store.rows.get("order", "9")
                store.commit(Entry("add", {}, True, (Write("order", "9", row, row | {"count": row["count"] + 1}),)))

    with ThreadPoolExecutor() as pool:
        list(pool.map(count_up, [place.attach() for _ in range(4)]))
    late = place.attach()
    assert (late.rows.get("order", "9")["count"], len(late.log())) == (10**14 + 60, 60)


def test_closing_removes_the_file_and_spares_one_that_was_there(tmp_path, depot):
    (tmp_path / "mine.db").write_bytes(b"precious")
    for name in ("mine.db", "new.db"):
        open_store(f"sqlite:///{tmp_path / name}", depot, depot).close()
    assert {file.name: file.read_bytes() for file in tmp_path.iterdir()} == {"mine.db": b"precious"}


def test_closing_removes_the_schema(postgres, depot):
    before = postgres.sql("SELECT nspname FROM pg_namespace")
    with closing(open_store(postgres.url, depot, depot)):
        assert len(postgres.sql("SELECT nspname FROM pg_namespace")) == len(before) + 1
    assert postgres.sql("SELECT nspname FROM pg_namespace") == before


def test_seeding_leaves_other_peoples_tables_alone(place):
    if is_postgres(place.url):
        place.sql(f"CREATE SCHEMA taskloom_{place.name}")
    place.sql("CREATE TABLE {order} AS SELECT 42 AS answer")
    with pytest.raises(TaskloomError, match="left alone"):
        place.seed()
    assert place.sql("SELECT * FROM {order}") == [(42,)]


def test_postgres_has_typed_tables_with_keys(postgres):
    postgres.seed()
    types = "pg_typeof(total)::text, pg_typeof(at)::text, pg_typeof(paid)::text"
    assert postgres.sql(f"SELECT sum(total), {types} FROM {{order}} GROUP BY 2, 3, 4") == [
        (Decimal("21.00"), "numeric", "timestamp without time zone", "boolean")
    ]
    with pytest.raises(TaskloomError, match="duplicate key"):
        postgres.sql("INSERT INTO {order} (id) VALUES ('9')")


def test_a_turn_is_not_repeated_over_what_another_process_wrote_meanwhile(postgres, depot):
    store = postgres.seed()
    with pytest.raises(TaskloomError, match=r"changed by another process .* not saved"), store.turn():
        store.commit(Entry("drop", {}, True, (deletion(depot, "9"),)))
        postgres.sql(
            "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity "
            f"WHERE application_name = 'taskloom_{postgres.name}' AND pid != pg_backend_pid()"
        )
        postgres.attach().commit(Entry("drop", {}, True, (deletion(depot, "10"),)))
    assert (store.changes(), len(store.log())) == ([deletion(depot, "10")], 1)


@pytest.mark.parametrize(
    "url",
    [
        "postgresql://ana:hunter2@/db?host={nowhere}",
        "postgresql://ana:x@hunter2@/db?host={nowhere}",
        "postgresql://ana:hunter2/x@/db?host={nowhere}",
        "postgresql://ana:hunter2%zz@/db?host={nowhere}",
        "postgresql://?host={nowhere}&password=hunter2&colour=red",
        "mysql://ana:hunter2@/db",
    ],
)
def test_no_error_holds_the_password(url, depot, tmp_path):
    with pytest.raises(TaskloomError) as caught:
        open_store(url.format(nowhere=tmp_path), depot, depot)
    assert "hunter2" not in str(caught.value)
    assert caught.value.__cause__ is None


def test_an_address_is_written_down_whole_but_for_its_password(monkeypatch):
    monkeypatch.setenv("PGPORT", "6543")
    public = psycopg.conninfo.conninfo_to_dict(without_secrets("postgresql://ana:hunter2@db.example/my%20db"))
    assert public == {"user": "ana", "host": "db.example", "port": "6543", "dbname": "my db"}


def test_a_dump_loads_as_the_same_rows(postgres, depot):
    if not which("psql"):
        pytest.skip("psql is not installed")
    postgres.seed()
    script = "".join(dump(f"dump_{postgres.name}", depot.domain.tables, depot))
    subprocess.run(["psql", "-Xq", "-v", "ON_ERROR_STOP=1", postgres.url], input=script.encode(), check=True)
    dumped = postgres.sql(f'SELECT * FROM dump_{postgres.name}."order"')
    assert dumped == [row[:-1] for row in postgres.sql("SELECT * FROM {order}")]
