"""The store over a database. Any number of processes may attach to one episode; they take turns."""

import secrets
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any, TypeVar

from taskloom.errors import TaskloomError
from taskloom.runtime.state import Write
from taskloom.runtime.store import Entry
from taskloom.runtime.stores import recovery
from taskloom.runtime.stores.database import (
    EPISODE,
    LOG,
    POSITION,
    TOUCHED,
    ConnectionLost,
    Database,
    all_rows,
    quoted,
    records,
)
from taskloom.runtime.stores.entries import decode_entry, encode_entry
from taskloom.runtime.stores.rows import SqlRows
from taskloom.spec.context import State
from taskloom.spec.schema import Table

T = TypeVar("T")


@dataclass
class _Turn:
    """What is needed to repeat an open turn's transaction on a new connection."""

    logged: int  # entries in the log when it began
    touched: int  # rows of TOUCHED when it began
    entries: list[Entry] = field(default_factory=list)
    id: str = field(default_factory=lambda: secrets.token_hex(8))  # logged with them, to tell whether they were saved


class SqlStore:
    """An episode's Store in a database. Each turn is one transaction, which is repeated if its connection is lost.

    `mark` names one seeding. A store that finds another mark, or none, refuses to go on.

    `start` is read only to seed and to say what a changed row was; tools read the database.
    """

    def __init__(
        self, database: Database, tables: Mapping[str, Table], start: State, mark: str, temporary: bool = False
    ) -> None:
        self.rows = SqlRows(database, self._query, tables)
        self._database = database
        self._tables = tables
        self._start = start
        self._mark = mark
        self._temporary = temporary
        self._thread_lock = threading.RLock()
        self._log: list[Entry] = []
        self._turn: _Turn | None = None
        self._logged = 0  # entries that the database is known to have saved
        self._unconfirmed: set[str] = set()  # turns that were reported as failed, though their COMMIT was sent
        self._guarded = False  # inside `_recovering`
        self._closed = False
        self._clear_caches()

    def seed(self) -> None:
        """Replace whatever an earlier seeding left with the starting rows, all or nothing."""
        self._recovering(self._seed)
        self._logged = 0
        self._clear_caches()

    @contextmanager
    def turn(self) -> Iterator[None]:
        with self._thread_lock:
            if self._turn:
                yield
                return
            if self._closed:
                raise TaskloomError(f"{self._database} is closed")
            with self._undoing("ROLLBACK"):
                turn = self._turn = self._recovering(self._begin)
                try:
                    yield
                    self._end(turn)
                finally:
                    self._turn = None

    def commit(self, entry: Entry) -> None:
        with self.turn():
            turn = self._turn
            assert turn is not None
            self._recovering(lambda: self._write(turn, len(turn.entries), entry))
            turn.entries.append(entry)

    def log(self) -> Sequence[Entry]:
        with self.turn():
            known = self._log  # a reconnection empties the cache
            self._log = known + [entry for entry, _ in self._read_log(len(known))]
            return list(self._log)

    def changes(self) -> Sequence[Write]:
        with self.turn():
            if altered := sorted(self._tables.keys() - self._recovering(self._database.tracked_tables)):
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
            self._clear_caches()
            try:
                if self._temporary:
                    recovery.remove(self._database)
            finally:
                self._database.close()

    def abandon(self) -> None:
        """Close after a failure, without hiding that failure behind another."""
        with suppress(TaskloomError):
            self.close()

    def _query(self, sql: str, values: Sequence[Any]) -> list[tuple[Any, ...]]:
        return self._recovering(lambda: self._database.run(sql, values))

    def _recovering(self, action: Callable[[], T]) -> T:
        """The result of an action, which is run again from the same point of the turn if the connection is lost."""

        def again() -> T:
            self._clear_caches()
            if self._turn:
                self._repeat(self._turn, self._begin())
            return action()

        with self._thread_lock:
            if self._guarded or self._closed:
                return action()
            self._guarded = True
            try:
                return action()
            except ConnectionLost:
                return recovery.reconnected(self._database, again)
            finally:
                self._guarded = False

    @contextmanager
    def _undoing(self, rollback: str) -> Iterator[None]:
        """Runs this statement if the block fails."""
        try:
            yield
        except BaseException:
            self._clear_caches()
            with suppress(TaskloomError):  # a database that is gone has rolled back by itself
                self._database.run(rollback)
            raise

    def _seed(self) -> None:
        database = self._database
        with self._undoing("ROLLBACK"):
            database.run(database.begin)
            database.reset()
            for table in self._tables.values():
                database.load(table, all_rows(self._start, table.name))
            self._insert(EPISODE, {"mark": self._mark})
            database.run("COMMIT")

    def _begin(self) -> _Turn:
        """Start a transaction that holds the episode's lock."""
        database = self._database
        if not database.seeded():
            raise TaskloomError(f"{database} has not been seeded; start the episode first")
        database.run(database.begin)
        if database.run(f"SELECT mark FROM {database.table(EPISODE)}{database.lock}") != [(self._mark,)]:
            raise TaskloomError(f"{database} has since been seeded for another episode")
        self._take_back_unconfirmed()
        logged = self._catch_up()
        if logged < self._logged:
            raise TaskloomError(f"{database} has lost calls that it had saved; start the episode again")
        return _Turn(logged, len(self._seen))

    def _write(self, turn: _Turn, index: int, entry: Entry) -> None:
        self._database.run("SAVEPOINT call")
        with self._undoing("ROLLBACK TO SAVEPOINT call"):
            for write in entry.writes:
                self._apply(write)
            self._insert(LOG, {"n": turn.logged + index, "entry": encode_entry(self._tables, entry, turn.id)})
            if entry.writes:
                self._catch_up()
            self._database.run("RELEASE SAVEPOINT call")

    def _end(self, turn: _Turn) -> None:
        """Commit the turn exactly once. If the reply is lost, the log tells whether it was saved."""
        database = self._database

        def again() -> None:
            self._clear_caches()
            now = self._begin()  # which waits for the lock, so the earlier COMMIT is over
            if not any(id == turn.id for _, id in self._read_log(turn.logged)):
                self._repeat(turn, now)
            database.run("COMMIT")

        try:
            database.run("COMMIT")
        except ConnectionLost:
            if not turn.entries:
                return
            self._guarded = True
            try:
                recovery.reconnected(database, again)
            except ConnectionLost as error:
                if not self._temporary:  # another process may see the call and build on it, so it is not taken back
                    raise TaskloomError(f"{error}; the last call may or may not have been saved") from None
                self._unconfirmed.add(turn.id)
                raise
            finally:
                self._guarded = False
        self._logged = turn.logged + len(turn.entries)
        self._unconfirmed.clear()

    def _repeat(self, turn: _Turn, now: _Turn) -> None:
        """Redo the writes of a turn that was rolled back, unless what it read may have changed since."""
        if (now.logged, now.touched) != (turn.logged, turn.touched):
            raise TaskloomError(
                f"{self._database} was changed by another process while the connection to it was lost; "
                "this call was not saved"
            )
        for index, entry in enumerate(turn.entries):
            self._write(turn, index, entry)

    def _take_back_unconfirmed(self) -> None:
        """Undo the calls that were saved though their caller got an error, so that trying again is safe."""
        database, log = self._database, self._database.table(LOG)
        if self._unconfirmed:
            found = self._read_log(self._logged)
            if found and found[0][1] in self._unconfirmed:
                for table, key, before, after in reversed([write for entry, _ in found for write in entry.writes]):
                    self._apply(Write(table, key, after, before))
                database.run(f"DELETE FROM {log} WHERE n >= {database.placeholder}", [self._logged])

    def _read_log(self, first: int) -> list[tuple[Entry, str]]:
        """The log from this entry on, each with the id of its turn."""
        database = self._database
        query = f"SELECT entry FROM {database.table(LOG)} WHERE n >= {database.placeholder} ORDER BY n"
        return [decode_entry(self._tables, text) for (text,) in self._query(query, [first])]

    def _clear_caches(self) -> None:
        self.rows.clear()
        self._log = []
        self._seen: set[int] = set()  # rows of TOUCHED
        self._touched: dict[str, dict[str, None]] = {}  # each table's keys, in the order of their first write

    def _catch_up(self) -> int:
        """Refresh the cached rows that anyone has written to. Gives the length of the log."""
        # Counted, not read from the last number on: an outside writer may commit a lower number later.
        run, touched = self._database.run, self._database.table(TOUCHED)
        [(count, logged)] = run(f"SELECT count(*), (SELECT count(*) FROM {self._database.table(LOG)}) FROM {touched}")
        if count == len(self._seen):
            return int(logged)
        fresh: dict[str, dict[str, None]] = {}
        for number, table, key in run(f"SELECT n, name, key FROM {touched} ORDER BY n"):
            if number not in self._seen and table in self._tables:
                self._touched.setdefault(table, {})[key] = None
                fresh.setdefault(table, {})[key] = None
            self._seen.add(number)
        for table, keys in fresh.items():
            self.rows.tables[table].refresh(list(keys))
        return int(logged)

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
