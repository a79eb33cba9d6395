"""A domain's tables in PostgreSQL's dialect, for live episodes and for dumps."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from taskloom.runtime.stores.database import all_rows, column_list, quoted
from taskloom.runtime.stores.values import plain
from taskloom.spec.context import State
from taskloom.spec.schema import Table
from taskloom.spec.types import Type

POSTGRES_TYPES = {
    "text": "text",
    "ref": "text",
    "int": "bigint",
    "decimal": "numeric",
    "money": "numeric",
    "bool": "boolean",
    "date": "date",
    "datetime": "timestamp",
    "time": "time",
}  # lists and records are json
_ESCAPES = str.maketrans({"\\": "\\\\", "\t": "\\t", "\n": "\\n", "\r": "\\r"})


def create_table(name: str, table: Table, *extra_columns: str) -> str:
    columns = [f"{quoted(column.name)} {POSTGRES_TYPES.get(column.type.kind, 'json')}" for column in table.stored]
    return f"CREATE TABLE {name} ({', '.join([*columns, *extra_columns])})"


def primary_key(name: str, table: Table) -> str:
    """Added after the rows, which is quicker than keeping the index up while they load."""
    return f"ALTER TABLE {name} ADD CONSTRAINT {quoted('_key_' + table.name)} PRIMARY KEY ({quoted(table.key)})"


def dump(schema: str, tables: Mapping[str, Table], state: State) -> Iterator[str]:
    """The lines of a psql script that puts these rows in a new schema."""
    yield f"CREATE SCHEMA {quoted(schema)};\n"
    for table in tables.values():
        name = f"{quoted(schema)}.{quoted(table.name)}"
        yield f"{create_table(name, table)};\nCOPY {name} ({column_list(table)}) FROM stdin;\n"
        for row in all_rows(state, table.name):
            yield "\t".join([_cell(column.type, row[column.name]) for column in table.stored]) + "\n"
        yield f"\\.\n{primary_key(name, table)};\n"


def _cell(type_: Type, value: Any) -> str:
    if value is None:
        return "\\N"
    return (str(value) if type_.kind in POSTGRES_TYPES else json.dumps(plain(type_, value))).translate(_ESCAPES)
