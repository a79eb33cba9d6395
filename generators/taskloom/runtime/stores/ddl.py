"""A domain's tables in PostgreSQL's dialect, for live episodes and for dumps."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from taskloom.runtime.stores.database import column_list, quoted
from taskloom.runtime.stores.values import to_exact_json
from taskloom.spec.schema import Table
from taskloom.spec.types import Type
from taskloom.world import World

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
_ROWS_A_PIECE = 10_000
_ESCAPES = str.maketrans({"\\": "\\\\", "\t": "\\t", "\n": "\\n", "\r": "\\r"})


def create_table(name: str, table: Table, *extra_columns: str) -> str:
    columns = [f"{quoted(column.name)} {POSTGRES_TYPES.get(column.type.kind, 'json')}" for column in table.stored]
    return f"CREATE TABLE {name} ({', '.join([*columns, *extra_columns])})"


def primary_key(name: str, table: Table) -> str:
    """Added after the rows, which is quicker than keeping the index up while they load."""
    return f"ALTER TABLE {name} ADD CONSTRAINT {quoted('_key_' + table.name)} PRIMARY KEY ({quoted(table.key)})"


def dump(schema: str, tables: Mapping[str, Table], world: World) -> Iterator[str]:
    """A psql script that puts these rows in a new schema, in pieces of whole lines."""
    yield f"CREATE SCHEMA {quoted(schema)};\n"
    for table in tables.values():
        name = f"{quoted(schema)}.{quoted(table.name)}"
        yield f"{create_table(name, table)};\nCOPY {name} ({column_list(table)}) FROM stdin;\n"
        cells = world.cells(table.name)
        for start in range(0, len(cells[table.key]), _ROWS_A_PIECE):
            columns = [_cells(c.type, cells[c.name][start : start + _ROWS_A_PIECE]) for c in table.stored]
            yield "\n".join(map("\t".join, zip(*columns, strict=True))) + "\n"
        yield f"\\.\n{primary_key(name, table)};\n"


def _cells(type_: Type, values: Sequence[Any]) -> Sequence[str]:
    """A column in the text format of COPY. Dates and amounts repeat, so each is written once."""
    if type_.kind not in POSTGRES_TYPES:
        values = [None if value is None else json.dumps(to_exact_json(type_, value)) for value in values]
    if type_.kind in ("text", "ref") and None not in values and not _needs_escapes(values):
        return values
    texts = {value: str(value) for value in set(values)}
    if _needs_escapes(texts.values()):
        texts = {value: text.translate(_ESCAPES) for value, text in texts.items()}
    texts[None] = "\\N"
    return list(map(texts.__getitem__, values))


def _needs_escapes(texts: Iterable[str]) -> bool:
    whole = "".join(texts)
    return any(chr(mark) in whole for mark in _ESCAPES)
