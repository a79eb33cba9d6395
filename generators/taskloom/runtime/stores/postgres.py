"""An episode in a PostgreSQL schema of its own."""

import json
import os
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any
from urllib.parse import quote, urlencode

import psycopg
from psycopg.conninfo import conninfo_to_dict

from taskloom.errors import TaskloomError
from taskloom.runtime.stores.database import EPISODE, LOG, POSITION, TOUCHED, column_list, quoted, records
from taskloom.runtime.stores.ddl import POSTGRES_TYPES, create_table, primary_key
from taskloom.runtime.stores.values import Convert, plain, typed
from taskloom.spec.schema import Table
from taskloom.spec.types import Row, Type

_OURS = "An episode of taskloom"  # the comment on a schema that we may drop
_SECRETS = ("password", "sslpassword", "oauth_client_secret", "scram_client_key", "scram_server_key")
_VARIABLES = {"host": "PGHOST", "port": "PGPORT", "user": "PGUSER", "dbname": "PGDATABASE"}
_CONNECT_SECONDS = 15

# The trigger's argument is the name of the key column.
_TOUCH = f"""
CREATE FUNCTION {{schema}}._touch() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    note text := 'INSERT INTO {{schema}}.{TOUCHED} (name, key, position) SELECT $1, ';
BEGIN
    IF TG_OP = 'TRUNCATE' THEN
        EXECUTE note || format('%I, {POSITION} FROM %s', TG_ARGV[0], TG_RELID::regclass) USING TG_TABLE_NAME;
    END IF;
    note := note || format('($2).%I, ($2).{POSITION}', TG_ARGV[0]);
    IF TG_OP IN ('UPDATE', 'DELETE') THEN EXECUTE note USING TG_TABLE_NAME, OLD; END IF;
    IF TG_OP IN ('UPDATE', 'INSERT') THEN EXECUTE note USING TG_TABLE_NAME, NEW; END IF;
    RETURN NULL;
END $$
"""


def _settings(url: str) -> dict[str, Any]:
    try:
        # With a bare @ or / in a password, libpq takes part of it for the host or port, and quotes it in errors.
        if "@" in url and not re.fullmatch(r"\w+://[^@/]*@[^@]*", url):
            raise ValueError
        return dict(conninfo_to_dict(url))
    except (psycopg.Error, ValueError):
        raise TaskloomError("the PostgreSQL URL is malformed; percent-encode any @, / or % within its parts") from None


def without_secrets(url: str) -> str:
    """The same address, with what the PG* variables add to it, in a form that is safe to write down."""
    implied = {name: os.environ[variable] for name, variable in _VARIABLES.items() if os.environ.get(variable)}
    settings = sorted(item for item in (implied | _settings(url)).items() if item[0] not in _SECRETS)
    return "postgresql://" + ("?" + urlencode(settings, quote_via=quote) if settings else "")


class Postgres:
    placeholder = "%s"
    begin = "BEGIN ISOLATION LEVEL READ COMMITTED"  # a turn must see what the one that it waited for wrote
    lock = " FOR UPDATE"

    def __init__(self, url: str, schema: str) -> None:
        self._name = schema
        self._schema = quoted(schema)
        settings = _settings(url)
        self._secrets = [settings.get(name) for name in _SECRETS] + [os.environ.get("PGPASSWORD")]
        settings.setdefault("connect_timeout", os.environ.get("PGCONNECT_TIMEOUT", _CONNECT_SECONDS))
        settings.setdefault("application_name", schema)
        with self._reporting():
            self._connection = psycopg.connect(autocommit=True, **{**settings, "client_encoding": "UTF8"})

    def __str__(self) -> str:
        return f"the PostgreSQL store {self._name}"

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except (psycopg.Error, UnicodeError) as error:
            cause = " ".join(str(error).split())
            for secret in filter(None, self._secrets):
                cause = cause.replace(secret, "***")
            if not hasattr(self, "_connection"):
                raise TaskloomError(f"cannot connect to PostgreSQL: {cause}") from None
            if self._connection.broken:
                raise TaskloomError(f"the connection to {self} was lost: {cause}") from None
            raise TaskloomError(f"{self} failed: {cause}") from None

    def table(self, name: str) -> str:
        return f"{self._schema}.{quoted(name)}"

    def run(self, sql: str, values: Sequence[Any] = ()) -> list[tuple[Any, ...]]:
        with self._reporting():
            cursor = self._connection.execute(sql.encode(), values or None)
            return cursor.fetchall() if cursor.description else []

    def writer(self, type_: Type) -> Convert | None:
        return None if type_.kind in POSTGRES_TYPES else lambda value: json.dumps(plain(type_, value))

    def reader(self, type_: Type) -> Convert | None:
        return None if type_.kind in POSTGRES_TYPES else partial(typed, type_)

    def seeded(self) -> bool:
        return bool(self.run("SELECT to_regclass(%s) IS NOT NULL", [self.table(EPISODE)])[0][0])

    def reset(self) -> None:
        self.remove()
        self.run(
            f"CREATE SCHEMA {self._schema}; COMMENT ON SCHEMA {self._schema} IS '{_OURS}';"
            f"CREATE TABLE {self.table(EPISODE)} (mark text NOT NULL);"
            f"CREATE TABLE {self.table(LOG)} (n integer NOT NULL, entry text NOT NULL);"
            f"CREATE TABLE {self.table(TOUCHED)} (n bigserial, name text, key text, position bigint);"
            + _TOUCH.format(schema=self._schema)
        )

    def load(self, table: Table, rows: Iterable[Row]) -> None:
        name = self.table(table.name)
        self.run(create_table(name, table, f"{POSITION} bigint GENERATED BY DEFAULT AS IDENTITY"))
        statement = f"COPY {name} ({column_list(table)}) FROM STDIN"
        with self._reporting(), self._connection.cursor().copy(statement.encode()) as copy:
            for record in records(self, table, rows):
                copy.write_row(record)
        touch = f"EXECUTE FUNCTION {self._schema}._touch({quoted(table.key)})"
        self.run(
            f"{primary_key(name, table)};"
            f"CREATE TRIGGER _rows AFTER INSERT OR UPDATE OR DELETE ON {name} FOR EACH ROW {touch};"
            f"CREATE TRIGGER _all BEFORE TRUNCATE ON {name} {touch};"
            f"ALTER TABLE {name} ENABLE ALWAYS TRIGGER _rows, ENABLE ALWAYS TRIGGER _all"
        )

    def watched(self) -> set[str]:
        query = (
            "SELECT relname FROM pg_trigger JOIN pg_class ON pg_class.oid = tgrelid "
            "WHERE relnamespace = to_regnamespace(%s) AND tgname IN ('_rows', '_all') AND tgenabled = 'A' "
            "GROUP BY relname HAVING count(*) = 2"
        )
        return {name for (name,) in self.run(query, [self._schema])}

    def remove(self) -> None:
        query = "SELECT obj_description(oid, 'pg_namespace') FROM pg_namespace WHERE nspname = %s"
        for (comment,) in self.run(query, [self._name]):
            if comment != _OURS:
                raise TaskloomError(f"the schema {self._name} was not made by taskloom, so it was left alone")
            self.run(f"DROP SCHEMA {self._schema} CASCADE")

    def close(self) -> None:
        self._connection.close()
