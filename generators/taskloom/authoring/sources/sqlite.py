"""A SQLite file's tables."""

import sqlite3
from contextlib import closing
from itertools import groupby
from pathlib import Path

from taskloom.authoring.sources import raw
from taskloom.errors import TaskloomError
from taskloom.runtime.stores.database import quoted

_WAL = 2  # in byte 18 of the header
_SHADOWS = ("config", "content", "data", "docsize", "idx", "node", "parent", "rowid", "segdir", "segments", "stat")


def is_database(path: Path) -> bool:
    return _header(path).startswith(b"SQLite format 3\x00")


def _header(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(100)


def read(path: Path) -> raw.Dataset:
    # Even a reader would leave -wal and -shm files beside a database in WAL mode that nobody has open.
    idle = _header(path)[18:19] == bytes([_WAL]) and not Path(f"{path}-wal").exists()
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro&immutable={int(idle)}", uri=True)) as db:
            db.text_factory = lambda data: data.decode(errors="replace")
            db.execute("PRAGMA trusted_schema = OFF")
            return _dataset(db)
    except sqlite3.Error as error:
        raise TaskloomError(f"{path}: {error}") from None


def _dataset(db: sqlite3.Connection) -> raw.Dataset:
    listed = db.execute("SELECT type, name, sql FROM sqlite_master WHERE type IN ('table', 'view') ORDER BY name")
    found = [entry for entry in listed if not entry[1].startswith("sqlite_")]
    virtual = [name for _, name, sql in found if sql.upper().startswith("CREATE VIRTUAL")]
    shadows = {f"{name}_{part}" for name in virtual for part in _SHADOWS}
    tables, unmapped = list[raw.RawTable](), list[str]()
    for sort, name, sql in found:
        if sort == "view" or name in virtual:
            unmapped.append(f"{name}: a {'view' if sort == 'view' else 'virtual table'}")
        elif len(tables) == raw.MOST_TABLES:
            unmapped.append(f"{name}: only {raw.MOST_TABLES} tables are read")
        elif name not in shadows:
            tables.append(_table(db, name, sql))
    return raw.Dataset("a SQLite database", tuple(tables), tuple(unmapped))


def _table(db: sqlite3.Connection, name: str, sql: str) -> raw.RawTable:
    about = db.execute("SELECT name, lower(type), pk FROM pragma_table_xinfo(?) ORDER BY cid", [name]).fetchall()
    cells = ", ".join(
        f"CASE typeof({one}) WHEN 'blob' THEN NULL ELSE substr({one}, 1, {raw.CELL_CHARACTERS}) END"
        for one in (quoted(column) for column, _, _ in about)
    )
    size, options = raw.sample_size(len(about)), raw.allowed_values(sql)
    rows = db.execute(f"SELECT {cells} FROM {quoted(name)} NOT INDEXED LIMIT {size + 1}").fetchall()
    parts = db.execute('SELECT id, "table", "from", "to" FROM pragma_foreign_key_list(?) ORDER BY id, seq', [name])
    links = []
    for (_, target), group in groupby(parts.fetchall(), lambda part: part[:2]):
        _, _, columns, targets = zip(*group, strict=True)
        links.append(raw.ForeignKey(columns, target, tuple(filter(None, targets))))
    indexes = db.execute('SELECT name FROM pragma_index_list(?) WHERE "unique" AND NOT partial', [name]).fetchall()
    unique = [tuple(c for (c,) in db.execute("SELECT name FROM pragma_index_info(?)", index)) for index in indexes]
    return raw.RawTable(
        name,
        tuple(
            raw.RawColumn(column, [row[at] for row in rows[:size]], declared, options.get(column.lower(), ()))
            for at, (column, declared, _) in enumerate(about)
        ),
        whole=len(rows) <= size,
        key=tuple(column for column, _, place in sorted(about, key=lambda entry: entry[2]) if place),
        links=tuple(links),
        unique=tuple(group for group in unique if all(group)),
    )
