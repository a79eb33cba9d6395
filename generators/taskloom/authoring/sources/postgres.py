"""A PostgreSQL database's tables, read in read-only transactions."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import psycopg
from psycopg import sql

from taskloom.authoring.sources import raw
from taskloom.errors import TaskloomError
from taskloom.runtime.stores.postgres_url import cause_of, open_connection

_RELATIONS = """
SELECT c.oid, n.nspname, c.relname, c.relkind FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
WHERE c.relkind IN ('r', 'p', 'v', 'm', 'f') AND NOT c.relispartition
  AND n.nspname !~ '^pg_' AND n.nspname <> 'information_schema'
ORDER BY c.relname COLLATE "C", n.nspname COLLATE "C"
"""
_COLUMNS = """
SELECT a.attnum, a.attname,
  CASE WHEN t.typtype = 'e' THEN 'enum' WHEN t.typtype = 'd' THEN format_type(t.typbasetype, t.typtypmod)
       ELSE format_type(a.atttypid, a.atttypmod) END,
  ARRAY(SELECT enumlabel::text FROM pg_enum WHERE enumtypid = t.oid ORDER BY enumsortorder)
FROM pg_attribute a JOIN pg_type t ON t.oid = a.atttypid
WHERE a.attrelid = %s AND a.attnum > 0 AND NOT a.attisdropped ORDER BY a.attnum
"""
_CONSTRAINTS = """
SELECT contype, conkey, confrelid, pg_get_constraintdef(oid),
  ARRAY(SELECT attname::text FROM unnest(confkey) WITH ORDINALITY AS k(number, place)
        JOIN pg_attribute ON attrelid = confrelid AND attnum = number ORDER BY place)
FROM pg_constraint WHERE conrelid = %s AND contype IN ('p', 'u', 'f', 'c') AND conparentid = 0 ORDER BY conname
"""
_OTHERS = {"v": "a view", "m": "a materialised view", "f": "a foreign table"}


def read(url: str) -> raw.Dataset:
    try:
        with open_connection(url) as db:
            return _dataset(db)
    except psycopg.Error as error:
        raise TaskloomError(f"PostgreSQL: {cause_of(error, url)}") from None


@contextmanager
def _read_only(db: psycopg.Connection[Any]) -> Iterator[None]:
    """A read-only transaction. Its settings end with it, since behind a pooler the session is other clients' too."""
    with db.transaction():
        db.execute("SET TRANSACTION READ ONLY; SET LOCAL statement_timeout = '60s'; SET LOCAL datestyle = ISO")
        yield


def _dataset(db: psycopg.Connection[Any]) -> raw.Dataset:
    with _read_only(db):
        relations = db.execute(_RELATIONS).fetchall()
    uses = Counter(name for _, _, name, _ in relations)
    names = {oid: name if uses[name] == 1 else f"{schema}.{name}" for oid, schema, name, _ in relations}
    tables, unmapped = list[raw.RawTable](), list[str]()
    for oid, schema, name, sort in relations:
        if sort in _OTHERS:
            unmapped.append(f"{names[oid]}: {_OTHERS[sort]}")
        elif len(tables) == raw.MOST_TABLES:
            unmapped.append(f"{names[oid]}: only {raw.MOST_TABLES} tables are read")
        else:
            with _read_only(db):  # one for each table, so that its lock is soon released
                tables.append(_table(db, oid, sql.Identifier(schema, name), names, unmapped))
    return raw.Dataset("a PostgreSQL database", tuple(tables), tuple(unmapped))


def _table(
    db: psycopg.Connection[Any], oid: int, table: sql.Identifier, names: dict[int, str], unmapped: list[str]
) -> raw.RawTable:
    about = db.execute(_COLUMNS, [oid]).fetchall()
    numbered = {number: name for number, name, _, _ in about}
    constraints = [
        (sort, tuple(numbered[number] for number in numbers or () if number in numbered), target, text, targets)
        for sort, numbers, target, text, targets in db.execute(_CONSTRAINTS, [oid])
    ]
    size = raw.sample_size(len(about))
    cell = sql.SQL("left({}::text, {})")
    cells = sql.SQL(", ").join(cell.format(sql.Identifier(name), raw.CELL_CHARACTERS) for name in numbered.values())
    try:
        with db.transaction():
            rows = db.execute(sql.SQL("SELECT {} FROM {} LIMIT {}").format(cells, table, size + 1)).fetchall()
    except psycopg.errors.InsufficientPrivilege:
        rows = []
        unmapped.append(f"the rows of {names[oid]}: this user may not read them, so only its schema is used")
    options = raw.allowed_values(" ".join(text for sort, _, _, text, _ in constraints if sort == "c"))
    return raw.RawTable(
        names[oid],
        tuple(
            raw.RawColumn(name, [row[at] for row in rows[:size]], type_, tuple(labels) or options.get(name.lower(), ()))
            for at, (_, name, type_, labels) in enumerate(about)
        ),
        whole=len(rows) <= size,
        key=next((columns for sort, columns, *_ in constraints if sort == "p"), ()),
        links=tuple(
            raw.ForeignKey(columns, names[target], tuple(targets))
            for sort, columns, target, _, targets in constraints
            if sort == "f" and target in names
        ),
        unique=tuple(columns for sort, columns, *_ in constraints if sort == "u"),
    )
