"""The store over a database. Any number of processes may attach to one episode; they take turns."""

import json
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress

from taskloom.errors import TaskloomError
from taskloom.runtime.state import Write
from taskloom.runtime.store import Entry
from taskloom.runtime.stores.database import EPISODE, LOG, POSITION, TOUCHED, Database, all_rows, quoted, records
from taskloom.runtime.stores.rows import SqlRows
from taskloom.runtime.stores.values import plain, typed
from taskloom.spec.context import State
from taskloom.spec.schema import Table
from taskloom.spec.types import Type


class SqlStore:
    """`mark` names one seeding. A store that finds another mark, or none, refuses to go on.

    `start` is read only to seed and to say what a changed row was; tools read the database.
    """

    def __init__(
        self, database: Database, tables: Mapping[str, Table], start: State, mark: str, temporary: bool = False
    ) -> None:
        self.rows = SqlRows(database, tables)
        self._database = database
        self._tables = tables
        self._start = start
        self._mark = mark
        self._temporary = temporary
        self._thread_lock = threading.RLock()
        self._depth = 0
        self._closed = False
        self._forget()

    def seed(self) -> None:
        """Replace whatever an earlier seeding left with the starting rows, all or nothing."""
        database = self._database
        with self._transaction():
            database.reset()
            for table in self._tables.values():
                database.load(table, all_rows(self._start, table.name))
            self._insert(EPISODE, {"mark": self._mark})
        self._forget()

    @contextmanager
    def turn(self) -> Iterator[None]:
        database = self._database
        with self._thread_lock:
            if self._depth:
                yield
                return
            if self._closed:
                raise TaskloomError(f"{database} is closed")
            if not database.seeded():
                raise TaskloomError(f"{database} has not been seeded; start the episode first")
            with self._transaction():
                if database.run(f"SELECT mark FROM {database.table(EPISODE)}{database.lock}") != [(self._mark,)]:
                    raise TaskloomError(f"{database} has since been seeded for another episode")
                self._catch_up()
                yield

    def commit(self, entry: Entry) -> None:
        with self.turn(), self._transaction():
            for write in entry.writes:
                self._apply(write)
            [(count,)] = self._database.run(f"SELECT count(*) FROM {self._database.table(LOG)}")
            self._insert(LOG, {"n": count, "entry": self._entry_text(entry)})
            if entry.writes:
                self._catch_up()

    def log(self) -> Sequence[Entry]:
        database = self._database
        with self.turn():
            query = f"SELECT entry FROM {database.table(LOG)} WHERE n >= {database.placeholder} ORDER BY n"
            self._log += [self._entry(text) for (text,) in database.run(query, [len(self._log)])]
            return list(self._log)

    def changes(self) -> Sequence[Write]:
        with self.turn():
            if altered := sorted(self._tables.keys() - self._database.watched()):
                raise TaskloomError(f"{self._database} has lost the table {altered[0]}, or its triggers")
            net = (
                Write(table, key, self._start.get(table, key), self.rows.get(table, key))
                for table, keys in self._touched.items()
                for key in keys
            )
            return [write for write in net if write.before != write.after]

    def close(self) -> None:
        with self._thread_lock:
            if self._closed:
                return
            self._closed = True
            self._forget()
            try:
                if self._temporary:
                    self._database.remove()
            finally:
                self._database.close()

    def abandon(self) -> None:
        """Close after a failure, without hiding that failure behind another."""
        with suppress(TaskloomError):
            self.close()

    @contextmanager
    def _transaction(self) -> Iterator[None]:
        run, inner = self._database.run, self._depth > 0
        run("SAVEPOINT call" if inner else self._database.begin)
        self._depth += 1
        try:
            yield
            run("RELEASE SAVEPOINT call" if inner else "COMMIT")
        except BaseException:
            self._forget()
            with suppress(TaskloomError):  # a database that is gone has rolled back by itself
                run("ROLLBACK TO SAVEPOINT call" if inner else "ROLLBACK")
            raise
        finally:
            self._depth -= 1

    def _forget(self) -> None:
        self.rows.forget()
        self._log: list[Entry] = []
        self._seen: set[int] = set()  # rows of TOUCHED
        self._touched: dict[str, dict[str, None]] = {}  # each table's keys, in the order of their first write

    def _catch_up(self) -> None:
        # Counted, not read from the last number on: an outside writer may commit a lower number later.
        run, touched = self._database.run, self._database.table(TOUCHED)
        if run(f"SELECT count(*) FROM {touched}") == [(len(self._seen),)]:
            return
        fresh: dict[str, dict[str, None]] = {}
        for number, table, key in run(f"SELECT n, name, key FROM {touched} ORDER BY n"):
            if number not in self._seen and table in self._tables:
                self._touched.setdefault(table, {})[key] = None
                fresh.setdefault(table, {})[key] = None
            self._seen.add(number)
        for table, keys in fresh.items():
            self.rows.tables[table].refresh(list(keys))

    def _apply(self, write: Write) -> None:
        database, table = self._database, self._tables[write.table]
        name, which = database.table(table.name), f"{quoted(table.key)} = {database.placeholder}"
        if write.after is None:
            database.run(f"DELETE FROM {name} WHERE {which}", [write.key])
            return
        [record] = records(database, table, [write.after])
        cells = {column.name: cell for column, cell in zip(table.stored, record, strict=True)}
        if write.before is not None:
            settings = ", ".join(f"{quoted(column)} = {database.placeholder}" for column in cells)
            database.run(f"UPDATE {name} SET {settings} WHERE {which}", [*record, write.key])
            return
        slot = database.placeholder
        query = f"SELECT position FROM {database.table(TOUCHED)} WHERE name = {slot} AND key = {slot} LIMIT 1"
        for (position,) in database.run(query, [table.name, write.key]):
            cells[POSITION] = position  # a key that comes back takes its old place, as it does in memory
        self._insert(table.name, cells)

    def _insert(self, table: str, cells: Mapping[str, object]) -> None:
        database = self._database
        columns, places = ", ".join(map(quoted, cells)), ", ".join([database.placeholder] * len(cells))
        database.run(f"INSERT INTO {database.table(table)} ({columns}) VALUES ({places})", list(cells.values()))

    def _row_type(self, table: str) -> Type:
        return Type("record", fields=tuple((column.name, column.type) for column in self._tables[table].stored))

    def _entry_text(self, entry: Entry) -> str:
        writes = [
            [table, key, *(plain(self._row_type(table), row) for row in rows)] for table, key, *rows in entry.writes
        ]
        try:
            arguments = json.dumps(entry.arguments, default=str)
        except (TypeError, ValueError, RecursionError):  # a refused call can have had anything at all
            arguments = "{}"
        return json.dumps([entry.tool, arguments, entry.ok, writes, entry.breaches])

    def _entry(self, text: str) -> Entry:
        tool, arguments, ok, written, breaches = json.loads(text)
        writes = tuple(
            Write(table, key, *(typed(self._row_type(table), row) for row in rows)) for table, key, *rows in written
        )
        return Entry(tool, json.loads(arguments), ok, writes, tuple(breaches))
