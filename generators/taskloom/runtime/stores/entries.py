"""The log's entries as the JSON text that a database holds."""

import json
from collections.abc import Mapping

from taskloom.runtime.state import Write
from taskloom.runtime.store import Entry
from taskloom.runtime.stores.values import from_exact_json, to_exact_json
from taskloom.spec.schema import Table
from taskloom.spec.types import Type


def encode_entry(tables: Mapping[str, Table], entry: Entry, turn: str) -> str:
    """An entry as JSON text, with the id of the turn that writes it."""
    writes = [
        [table, key, *(to_exact_json(_row_type(tables[table]), row) for row in rows)]
        for table, key, *rows in entry.writes
    ]
    try:
        arguments = json.dumps(entry.arguments, default=str)
    except (TypeError, ValueError, RecursionError):  # a refused call can have had anything at all
        arguments = "{}"
    return json.dumps([entry.tool, arguments, entry.ok, writes, entry.breaches, turn])


def decode_entry(tables: Mapping[str, Table], text: str) -> tuple[Entry, str]:
    """An entry and the id of the turn that wrote it, which is empty in a log of release 0.1.0."""
    tool, arguments, ok, written, breaches, *turn = json.loads(text)
    writes = tuple(
        Write(table, key, *(from_exact_json(_row_type(tables[table]), row) for row in rows))
        for table, key, *rows in written
    )
    return Entry(tool, json.loads(arguments), ok, writes, tuple(breaches)), "".join(turn)


def _row_type(table: Table) -> Type:
    return Type("record", fields=tuple((column.name, column.type) for column in table.stored))
