"""Selects and groups the rows of a world's tables by the values of expressions.

Most expressions start from a ref, a date or a status that many rows share. So a table is split into partitions, whose
rows agree in the columns that decide an expression's value, and the expression is evaluated on one row of each.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import compress, count
from operator import itemgetter
from typing import Any, NamedTuple, TypeVar

from taskloom.caching import memoised
from taskloom.spec.bulk import deciding_columns
from taskloom.spec.context import Expr
from taskloom.world.world import World

Givens = tuple[tuple[str, Any], ...]  # the values of variables other than `row`, by name
Found = TypeVar("Found")
_BYTE = 256  # values


class _Partitions(NamedTuple):
    """A table's rows, split by their values in some stored columns. A partition is known by its number."""

    of_row: Sequence[int]
    examples: Sequence[str]  # the key of one row of each partition
    as_bytes: bytes = b""  # `of_row` again, if each number fits a byte

    def spread(self, values: list[Any], rows: Sequence[int]) -> Sequence[Any]:
        """For the rows at these positions, the value of each one's partition."""
        return values * len(rows) if len(values) == 1 else _at(values, _at(self.as_bytes or self.of_row, rows))


class Grouping(NamedTuple):
    """Puts rows in one group if they have the same values, or the same `label` of those values."""

    by: tuple[Expr, ...]
    givens: Givens
    label: Callable[[tuple[Any, ...]], tuple[Any, ...]] = tuple


class SelectedRows:
    """Some rows of a table. Expressions are evaluated only on these, so that one test may guard the next.

    What does not depend on a task's givens or on its other draws is kept with the world, and shared by its tasks.
    The rest is kept in `memo`, which the task owns.
    """

    def __init__(self, world: World, table: str, memo: dict[Any, Any]) -> None:
        self._world, self._table, self._memo = world, table, memo
        self._mask = _whole(world, table)  # 1 for each selected row
        self._shared = True  # the rows follow from the spec alone

    def __len__(self) -> int:
        return self._mask.count(1)

    def keys(self) -> list[str]:
        return list(_at(self._world.keys(self._table), self._positions()))

    def passing(self, test: Expr, givens: Givens) -> "SelectedRows":
        """The rows that pass a test."""
        mask = self._kept("passing", [test], givens, lambda: self._masked(test, givens, bool))
        return self._narrowed(mask, shared=self._shared and not _used([test], givens))

    def within(self, expr: Expr, givens: Givens, allowed: Any) -> "SelectedRows":
        """The rows whose value is in a hashable container."""
        key = ("within", expr, givens, allowed)
        return self._narrowed(self._own(key, lambda: self._masked(expr, givens, allowed.__contains__)), shared=False)

    def values(self, expr: Expr, givens: Givens) -> list[Any]:
        """Each row's value. A list becomes a tuple, so that rows can be grouped by it."""
        partitions, values = self._evaluated(expr, givens)
        return list(partitions.spread(values, self._positions()))

    def distinct(self, expr: Expr, givens: Givens) -> set[Any]:
        _, values = self._evaluated(expr, givens)
        return set(_at(values, self._present(expr)))

    def first_keys(self, grouping: Grouping) -> dict[tuple[Any, ...], str]:
        """By its label, the key of each group's first row. The groups are in the order of those rows."""

        def find() -> dict[tuple[Any, ...], str]:
            keys = self._world.keys(self._table)
            return {label: keys[rows[0]] for label, rows in self._groups(grouping).items()}

        return self._kept(("first", grouping.label), grouping.by, grouping.givens, find)

    def summaries(self, grouping: Grouping, expr: Expr, summarise: Callable[[Iterable[Any]], Any]) -> list[Any]:
        """For each group, in the same order, a function of an expression's values."""

        def find() -> list[Any]:
            partitions, values = self._evaluated(expr, grouping.givens)
            return [summarise(partitions.spread(values, rows)) for rows in self._groups(grouping).values()]

        return self._kept((summarise, grouping.label), [*grouping.by, expr], grouping.givens, find)

    def _narrowed(self, mask: bytes, *, shared: bool) -> "SelectedRows":
        narrower = SelectedRows(self._world, self._table, self._memo)
        narrower._mask, narrower._shared = mask, shared
        return narrower

    def _masked(self, expr: Expr, givens: Givens, test: Callable[[Any], bool]) -> bytes:
        partitions, values = self._evaluated(expr, givens)
        passes = [False] * max(len(values), _BYTE)
        for number in self._present(expr):
            passes[number] = test(values[number])
        of_row, _, as_bytes = partitions
        mask = as_bytes.translate(bytes(passes)) if as_bytes else bytes(_at(passes, of_row))
        return (int.from_bytes(mask) & int.from_bytes(self._mask)).to_bytes(len(mask))

    def _positions(self) -> list[int]:
        return self._own("positions", lambda: list(compress(_numbers(self._world, self._table), self._mask)))

    def _present(self, expr: Expr) -> Sequence[int]:
        """The partitions that have a selected row."""
        names = _deciding(self._world, self._table, expr)
        if names is None:
            return self._positions()
        of_row = _partitions(self._world, self._table, names).of_row
        return self._kept(names, (), (), lambda: sorted(set(_at(of_row, self._positions()))))

    def _evaluated(self, expr: Expr, givens: Givens) -> tuple[_Partitions, list[Any]]:
        """An expression's partitions and its value in each. That is None in one that no selection has had a row of."""
        world, used = self._world, _used([expr], givens)
        partitions = _partitions(world, self._table, _deciding(world, self._table, expr))
        memo, size = self._memo if used else world.memo, len(partitions.examples)
        if (key := (SelectedRows, self._table, expr, used)) not in memo:
            memo[key] = [None] * size, bytearray(size)
        values, known = memo[key]
        if 0 in known and (missing := [number for number in self._present(expr) if not known[number]]):
            examples = map(partitions.examples.__getitem__, missing)
            found = world.bulk_context().column(expr, examples, len(missing), dict(used))
            for number, value in zip(missing, found, strict=True):
                values[number], known[number] = tuple(value) if type(value) is list else value, 1
        return partitions, values

    def _groups(self, grouping: Grouping) -> dict[tuple[Any, ...], list[int]]:
        """The positions of the rows, by the label of their group."""
        by, givens, label = grouping
        deciding = [_deciding(self._world, self._table, expr) for expr in by]
        names = None if None in deciding else tuple(sorted({name for some in deciding for name in some or ()}))

        def split() -> list[list[int]]:
            of_row, members = _partitions(self._world, self._table, names).of_row, defaultdict(list)
            for at in self._positions():
                members[of_row[at]].append(at)
            return list(members.values())

        def merge() -> dict[tuple[Any, ...], list[int]]:
            members, groups = self._own(("split", names), split), defaultdict[tuple[Any, ...], list[int]](list)
            evaluated = (self._evaluated(expr, givens) for expr in by)
            columns = [[values[of_row[rows[0]]] for rows in members] for (of_row, _, _), values in evaluated]
            for key, rows in zip(zip(*columns, strict=True), members, strict=True):
                groups[label(key)] += rows
            return groups

        return self._own(("groups", by, _used(by, givens), label), merge)

    def _kept(self, what: Hashable, exprs: Sequence[Expr], givens: Givens, find: Callable[[], Found]) -> Found:
        """A small result about these rows and expressions. It is kept with the world if other tasks can use it."""
        used = _used(exprs, givens)
        return self._own((what, *exprs, used), find, self._world.memo if self._shared and not used else None)

    def _own(self, what: Hashable, find: Callable[[], Found], memo: dict[Any, Any] | None = None) -> Found:
        memo, key = self._memo if memo is None else memo, (SelectedRows, self._table, self._mask, what)
        if key not in memo:
            memo[key] = find()
        found: Found = memo[key]
        return found


def _at(items: Sequence[Found], positions: Sequence[int]) -> Sequence[Found]:
    return itemgetter(*positions)(items) if len(positions) > 1 else [items[at] for at in positions]


def _used(exprs: Sequence[Expr], givens: Givens) -> Givens:
    return tuple(pair for pair in givens if any(pair[0] in expr.names for expr in exprs))


@memoised
def _deciding(world: World, table: str, expr: Expr) -> tuple[str, ...] | None:
    names = deciding_columns(expr, world.domain.tables[table])
    return None if names is None else tuple(names)


@memoised
def _whole(world: World, table: str) -> bytes:
    return b"\1" * len(world.keys(table))


@memoised
def _numbers(world: World, table: str) -> list[int]:
    """Each row's position. A list, so that all selections share its integers."""
    return list(range(len(world.keys(table))))


@memoised
def _partitions(world: World, table: str, names: tuple[str, ...] | None) -> _Partitions:
    """With None for the columns, each row is a partition of its own."""
    keys = world.keys(table)
    if names is None:
        return _Partitions(_numbers(world, table), keys)
    if not names:
        return _Partitions([0] * len(keys), keys[:1], bytes(len(keys)))
    columns = [world.cells(table)[name] for name in names]
    cells = columns[0] if len(columns) == 1 else zip(*columns, strict=True)
    of_row = list(map(defaultdict[Any, int](count().__next__).__getitem__, cells))
    examples = list(dict(zip(of_row, keys, strict=True)).values())
    return _Partitions(of_row, examples, bytes(of_row) if len(examples) <= _BYTE else b"")
