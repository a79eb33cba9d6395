"""Finds the rows and values of a world that a text names."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple, cast

from taskloom.spec.context import State
from taskloom.spec.schema import Table
from taskloom.splits import words
from taskloom.world import World

# By its first word: the words of each name, the longest first, and what it stands for.
Vocabulary = Mapping[str, Sequence[tuple[Sequence[str], str]]]
ID = re.compile(r"(?<![\w-])(?=[\w-]*\d)(?=[\w-]*[A-Z])[A-Z0-9][A-Za-z0-9_-]{3,}")


class Named(NamedTuple):
    """A name in a text, and the key or value that it stands for."""

    name: str
    value: str


def vocabulary(names: Iterable[tuple[str, str]]) -> Vocabulary:
    found: dict[str, list[tuple[Sequence[str], str]]] = {}
    for parts, value in sorted(((words(name), value) for name, value in names), key=lambda pair: -len(pair[0])):
        if parts:
            found.setdefault(parts[0], []).append((parts, value))
    return found


def names_in(text: Sequence[str], known: Vocabulary) -> Iterator[Named]:
    """The names among these words, in order. A name inside a longer one does not count."""
    end = 0
    for at, word in enumerate(text):
        if at >= end and word in known:
            for parts, value in known[word]:
                if text[at : at + len(parts)] == parts:
                    yield Named(" ".join(parts), value)
                    end = at + len(parts)
                    break


def row_names(state: State, table: Table, key: str) -> list[str]:
    """What a row is called, besides its key: each text by which it is described, and that no other row has."""
    row = state.get(table.name, key) or {}
    columns = [source for pointer in table.described_by if len(pointer.match) == 1 for source in pointer.sources]
    plain = [name for name in dict.fromkeys(columns) if name in row and table.columns[name].type.kind == "text"]
    texts = [name for name in plain if name != table.key and row[name] and not table.columns[name].type.values]
    return [row[name] for name in texts if len(state.where(table.name, name, row[name])) == 1]


def table_vocabulary(world: World, name: str) -> Vocabulary:
    if (key := (vocabulary, name)) not in world.row_memo:
        table = world.domain.tables[name]
        world.row_memo[key] = vocabulary((one, k) for k in world.keys(name) for one in (k, *row_names(world, table, k)))
    return cast(Vocabulary, world.row_memo[key])


def column_vocabulary(world: World, columns: tuple[tuple[str, str], ...]) -> Vocabulary:
    if (key := (vocabulary, columns)) not in world.row_memo:
        cells = [row[column] for table, column in columns for row in world.tables[table].values()]
        values = [one for cell in cells for one in (cell if isinstance(cell, list) else [cell]) if isinstance(one, str)]
        world.row_memo[key] = vocabulary((value, value) for value in dict.fromkeys(values))
    return cast(Vocabulary, world.row_memo[key])


def names_a_row(text: str, tables: Sequence[str], world: World, rows: State) -> bool:
    """Keys are looked for first, which spares making a large table's vocabulary."""
    by_key = any(rows.get(table, key) for key in ID.findall(text) for table in tables)
    return by_key or any(rows_named(text, table, world, rows) for table in tables)


def rows_named(text: str, table: str, world: World, rows: State) -> list[Named]:
    """The rows of a table that a text names. One that the world lacks is known by its key alone."""
    found = list(names_in(words(text), table_vocabulary(world, table)))
    new = [key for key in ID.findall(text) if key not in world.tables[table] and rows.get(table, key)]
    return [*found, *(Named(key, key) for key in new)]
