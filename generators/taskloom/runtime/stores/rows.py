"""Reading an episode's tables. What was read is kept until the database says that someone wrote to it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from taskloom.errors import TaskloomError
from taskloom.runtime.stores.database import POSITION, Database, column_list, quoted
from taskloom.runtime.stores.values import converted
from taskloom.spec.schema import Table
from taskloom.spec.types import Row

# A tool that keeps asking for single rows is walking the table, and one query for all of it is then cheaper.
_LOOKUPS = 500
_SEARCHES = 20

Query = Callable[[str, Sequence[Any]], list[tuple[Any, ...]]]  # runs a SELECT with its values


class TableRows:
    """A cache of the rows read from one table."""

    def __init__(self, database: Database, query: Query, table: Table) -> None:
        self._query = query
        self._database = database
        self._table = table
        self._rows: dict[str, Row | None] = {}
        self._keys: list[str] | None = None  # set when `_rows` is the whole table
        self._found: dict[tuple[str, str], list[str]] = {}
        self._indexes: dict[str, dict[Any, list[str]]] = {}
        self._lookups = 0

    def get(self, key: str) -> Row | None:
        if key not in self._rows and self._keys is None and isinstance(key, str):
            self._lookups += 1
            if self._lookups > _LOOKUPS:
                self.keys()
            elif not self._select(self._table.key, key):
                self._rows[key] = None
        return self._rows.get(key)

    def keys(self) -> list[str]:
        if self._keys is None:
            self._keys = self._select()
        return self._keys

    def where(self, column: str, value: Any) -> Sequence[str]:
        # Only for text is SQL's equality sure to be Python's.
        text = isinstance(value, str) and self._table.columns[column].type.kind in ("text", "ref")
        if text and self._keys is None and len(self._found) < _SEARCHES:
            if (column, value) not in self._found:
                self._found[column, value] = self._select(column, value)
            return self._found[column, value]
        try:
            return self._index(column).get(value, [])
        except TypeError:  # lists and records cannot be hashed
            return [key for key, cell in self._cells(column) if cell == value]

    def _cells(self, column: str) -> Iterator[tuple[str, Any]]:
        keys = self.keys()
        return ((key, row[column]) for key in keys if (row := self._rows.get(key)))

    def _index(self, column: str) -> dict[Any, list[str]]:
        if column not in self._indexes:
            index: dict[Any, list[str]] = {}
            for key, cell in self._cells(column):
                index.setdefault(cell, []).append(key)
            self._indexes[column] = index
        return self._indexes[column]

    def refresh(self, keys: Sequence[str]) -> None:
        """Catch up with writes to these rows."""
        self._found, self._indexes = {}, {}
        for key in keys:
            self._rows.pop(key, None)
        if self._keys is not None and len(keys) <= _LOOKUPS:
            for key in keys:
                self._select(self._table.key, key)
            query = f"SELECT {quoted(self._table.key)} FROM {self._database.table(self._table.name)}"
            self._keys = [key for (key,) in self._query(f"{query} ORDER BY {POSITION}", ())]
        else:
            self._keys = None

    def _select(self, column: str = "", value: str = "") -> list[str]:
        database, table = self._database, self._table
        query = f"SELECT {column_list(table)} FROM {database.table(table.name)}"
        if column:
            query += f" WHERE {quoted(column)} = {database.placeholder}"
        found = self._query(f"{query} ORDER BY {POSITION}", [value] if column else [])
        names = [stored.name for stored in table.stored]
        try:
            cells = converted(found, [database.reader(stored.type) for stored in table.stored])
            rows = {row[table.key]: row for row in (dict(zip(names, record, strict=True)) for record in cells)}
        except (ArithmeticError, LookupError, TypeError, ValueError):
            raise TaskloomError(f"{database} holds a value of the wrong type in {table.name}") from None
        self._rows.update(rows)
        return list(rows)


class SqlRows:
    """The State that tools read from a database."""

    def __init__(self, database: Database, query: Query, tables: Mapping[str, Table]) -> None:
        self._query = query
        self._database = database
        self._specs = tables
        self.clear()

    def get(self, table: str, key: str) -> Row | None:
        return self.tables[table].get(key)

    def keys(self, table: str) -> Sequence[str]:
        return self.tables[table].keys()

    def where(self, table: str, column: str, value: Any) -> Sequence[str]:
        return self.tables[table].where(column, value)

    def clear(self) -> None:
        self.tables = {name: TableRows(self._database, self._query, table) for name, table in self._specs.items()}
