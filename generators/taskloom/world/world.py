"""The rows and policy settings that a run of tasks shares. It does not change once it is built."""

import copy
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property, partial
from itertools import chain
from typing import Any, NotRequired, TypedDict, cast

from pydantic_core import from_json

from taskloom.errors import TaskloomError
from taskloom.jsontypes import Json
from taskloom.rng import Rng
from taskloom.spec import Domain
from taskloom.spec.bulk import BulkContext
from taskloom.spec.context import Context, State
from taskloom.spec.schema import Table
from taskloom.spec.types import Row, converted_column, decode, encode, encode_fields
from taskloom.splits import split_of
from taskloom.world.articles import Article, Articles
from taskloom.world.slots import fill
from taskloom.world.tables import Cells, LazyRows, Rows, cells_of

_UNHASHABLE = (list, dict)


class StoredRows(TypedDict):
    """One table of a stored world. Each row has its cells in the order of `columns`."""

    columns: list[str]
    rows: Sequence[Sequence[Json]]


class StoredWorld(TypedDict):
    """A world as its JSON file holds it."""

    id: str
    split: str
    settings: Mapping[str, Json]
    tables: dict[str, StoredRows]
    articles: NotRequired[Sequence[Sequence[Any]]]  # the fields of each `Article`
    atoms: Mapping[str, Sequence[str]]


class World:
    """One split's rows of each table of a domain, by key, with the policy's settings.

    `load` gives the columns of a table that is stored somewhere. Without it, the tables start empty.
    """

    def __init__(self, domain: Domain, split: str, id: str, load: Callable[[str], Cells] | None = None) -> None:
        self.domain = domain
        self.split = split
        self.id = id
        self.settings: dict[str, Any] = {}
        self.articles = Articles()  # of its handbook, which is added if a task may need it
        self.memo: dict[Any, Any] = {}  # what later stages work out from this world alone
        self._load = load
        self._rows: dict[str, Rows] = LazyRows(domain.tables, load) if load else {name: {} for name in domain.tables}
        self._cells: dict[str, Cells] = {}
        self.row_memo: dict[Any, Any] = {}  # the same for what rests on its rows alone, whatever the settings
        self._stored_atoms = b"{}"  # as JSON
        self._indexes: dict[tuple[str, str], dict[Any, list[str]]] = {}
        self._keys: dict[str, tuple[str, ...]] = {}
        self._spans: dict[tuple[str, str], tuple[Any, Any] | None] = {}
        self._fresh: dict[str, list[str]] = {}

    def __repr__(self) -> str:
        return f"World({self.id})"

    @cached_property
    def tables(self) -> dict[str, Rows]:
        """All rows, by table and key. The methods make only those of the tables that they are asked about."""
        return {name: self._rows[name] for name in self.domain.tables} if self._load else self._rows

    @cached_property
    def atoms(self) -> dict[str, tuple[str, ...]]:
        """Each open value, with the atoms that decide its split. Composing needs them, and an episode does not."""
        with _reading(self.domain):
            return _atoms(from_json(self._stored_atoms))

    def with_settings(self, changed: Mapping[str, Any]) -> "World":
        """A world with the same rows and indexes, under other policy settings."""
        other = copy.copy(self)
        other.settings = {**self.settings, **changed}
        other.memo = {}  # what was worked out may rest on the settings
        return other

    def get(self, table: str, key: str) -> Row | None:
        return self._rows[table].get(key)

    def keys(self, table: str) -> Sequence[str]:
        keys = self._keys.get(table)
        if self._load and keys is None:
            keys = self._keys[table] = tuple(self._load(table)[self.domain.tables[table].key])
        elif keys is None or not (self._load or len(keys) == len(self._rows[table])):  # the builder has added rows
            keys = self._keys[table] = tuple(self._rows[table])
        return keys

    def cells(self, table: str) -> Cells:
        """The stored columns of a finished table."""
        if self._load:
            return self._load(table)
        if table not in self._cells:
            self._cells[table] = cells_of(self.domain.tables[table], self._rows[table].values())
        return self._cells[table]

    def where(self, table: str, column: str, value: Any) -> Sequence[str]:
        if isinstance(value, _UNHASHABLE):
            return [key for key, row in self._rows[table].items() if row[column] == value]
        index = self._indexes.get((table, column))
        if index is None:
            index = {}
            for key, row in self._rows[table].items():
                if type(cell := row[column]) not in _UNHASHABLE:
                    index.setdefault(cell, []).append(key)
            self._indexes[table, column] = index
        return index.get(value, ())

    def span(self, table: str, column: str) -> tuple[Any, Any] | None:
        """The least and the greatest value of a stored column, if it has any."""
        if (table, column) not in self._spans:
            values = [cell for cell in self.cells(table)[column] if cell is not None]
            self._spans[table, column] = (min(values), max(values)) if values else None
        return self._spans[table, column]

    def discard_rows(self) -> None:
        """Frees the rows of a world that will not be used again, without waiting for the cycle collector."""
        for part in (self._indexes, self._keys, self.atoms, self._cells, self._rows):
            part.clear()

    def drop_index(self, table: str, column: str) -> None:
        """Discards the index of a column that the builder has changed."""
        self._indexes.pop((table, column), None)

    def context(self, state: State | None = None, actor: str | None = None, rng: Rng | None = None) -> Context:
        return Context(self if state is None else state, self.domain.now, self.settings, actor, rng)

    def bulk_context(self, rng: Rng | None = None) -> BulkContext:
        """A context for evaluating expressions on whole tables of this world, without any task's changes."""
        return BulkContext(self, self.tables, self.domain.now, self.settings, rng)

    def new_key(self, table: str, state: State) -> str:
        """The key of the next row that a tool inserts: like the table's own, of this split, and the same each time."""
        spec = self.domain.tables[table]
        source = spec.columns[spec.key].source
        pattern = source.name if source and source.how == "pattern" else f"{table[:3].upper()}-######"
        fresh, tried = self._fresh.setdefault(table, []), 0
        while True:
            if tried == len(fresh):
                rng = Rng("new key", self.split, table, *self.keys(table)[:1], tried)
                longer = pattern + "#" * (3 * (tried // 1000))  # a pattern that runs out grows
                # By the split's hash alone: a saved trajectory must meet the same keys in every later release.
                either = source and source.how == "pattern" and not source.open
                drawn = (fill(longer, rng) for _ in range(1 if either else 60))
                first = next(drawn)
                owned = (key for key in chain([first], drawn) if split_of(key) == self.split)
                fresh[tried : tried + 1] = [next(owned, first)]
            if state.get(table, fresh[tried]) is None and fresh[tried] not in self._rows[table]:
                return fresh[tried]
            tried += 1

    def decode_row(self, table: str, data: Mapping[str, Json]) -> dict[str, Any]:
        """A row from its JSON. Free text and keys are taken as they are, as in a stored world."""
        row = {}
        for column in self.domain.tables[table].stored:
            value, type_ = data[column.name], column.type
            ready = value is None or (type(value) is str and type_.kind in ("text", "ref") and not type_.values)
            row[column.name] = value if ready else decode(type_, value)
        return row

    def to_json(self) -> StoredWorld:
        tables: dict[str, StoredRows] = {}
        for name, table in self.domain.tables.items():
            stored, cells = table.stored, self.cells(name)
            columns = [converted_column(c.type, cells[c.name], encode) for c in stored]
            tables[name] = {"columns": [c.name for c in stored], "rows": list(zip(*columns, strict=True))}
        settings = encode_fields(self.settings)
        head = {"id": self.id, "split": self.split, "settings": settings, "tables": tables}
        articles = {"articles": list(map(list, self.articles.by_id.values()))} if self.articles.by_id else {}
        return cast(StoredWorld, head | articles | {"atoms": self.atoms})

    @classmethod
    def from_json(cls, domain: Domain, data: StoredWorld) -> "World":
        with _reading(domain):
            cells = {name: decoded_cells(table, data["tables"][name]) for name, table in domain.tables.items()}
            world = cls(domain, data["split"], data["id"], cells.__getitem__)
            world.settings = {name: decode(s.type, data["settings"][name]) for name, s in domain.settings.items()}
            world.articles = Articles(Article(*fields) for fields in data.get("articles", ()))
            world.atoms = _atoms(data["atoms"])
        return world

    @classmethod
    def from_bytes(cls, domain: Domain, data: bytes) -> "World":
        """A world from its file. The atoms are its last third, and are parsed when they are first used."""
        start = data.rfind(b',"atoms":{')  # inside text, the quotation marks would be escaped
        with _reading(domain):
            if start < 0:
                return cls.from_json(domain, from_json(data))
            world = cls.from_json(domain, from_json(data[:start] + b',"atoms":{}}'))
        del world.atoms
        world._stored_atoms = data[start + len(b',"atoms":') : data.rfind(b"}")]
        return world


def decoded_cells(table: Table, stored: StoredRows) -> Cells:
    """The columns of a stored table."""
    names, rows = stored["columns"], stored["rows"]
    if names != [column.name for column in table.stored]:
        raise ValueError(f"the columns of {table.name} are not the spec's")
    if set(map(len, rows)) - {len(names)}:
        raise ValueError(f"a row of {table.name} has too few or too many cells")
    flat = list(chain.from_iterable(rows))
    cells = {
        column.name: converted_column(column.type, flat[at :: len(names)], partial(decode, column.type))
        for at, column in enumerate(table.stored)
    }
    if set(map(type, cells[table.key])).intersection(_UNHASHABLE):
        raise ValueError(f"a key of {table.name} is not text")
    return cells


def _atoms(data: Mapping[str, Sequence[str]]) -> dict[str, tuple[str, ...]]:
    return {value: tuple(atoms) for value, atoms in data.items()}


@contextmanager
def _reading(domain: Domain) -> Iterator[None]:
    try:
        yield
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        raise TaskloomError(f"a stored world of {domain.name} is damaged: {error!r}") from None
