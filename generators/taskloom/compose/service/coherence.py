"""Whether a world is still coherent after one of its rows has been changed.

A cell that is drawn from other cells, a count of rows and an invariant may each read any table. None may be left
standing on a value that is no longer there.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

from taskloom.compose.patch import Patch
from taskloom.compose.trace import Cell, Rows, Tracer
from taskloom.rng import Rng
from taskloom.spec import Domain
from taskloom.spec.context import Context, EvaluationError, Expr, State
from taskloom.spec.schema import Column, Source, Table
from taskloom.world import Drawer, World


@dataclass(frozen=True, eq=False)
class _Dependent:
    """Something that each row of a table works out from other cells."""

    table: Table
    reads: frozenset[tuple[str, str]]
    value: Callable[[Context, Drawer, str], Any]  # for the row with this key
    column: Column | None = None  # if it is stored
    invariant: bool = False


def is_coherent(before: Patch, after: Patch, table: str, key: str) -> bool:
    """Whether all that depends on this row suits its values in `after`, as it suited those in `before`."""
    world = after.world
    old, new = before.get(table, key) or {}, after.get(table, key) or {}
    changed = {(table, name) for name in new if old.get(name) != new[name]}
    drawer = Drawer(world.domain, world.split, world.atoms)  # not the patch's, which records what it draws
    for dependent in _dependents(world.domain):
        own = dependent.column is not None and (dependent.table.name, dependent.column.name) in changed
        readers = _readers(dependent, before, after, drawer, table, key) if dependent.reads & changed else [key] * own
        for reader in readers:
            if after.get(dependent.table.name, reader) is None:
                continue
            if not _still_suits(dependent, before, after, drawer, reader, was_set=own and reader == key):
                return False
    return True


def _still_suits(dependent: _Dependent, before: Patch, after: Patch, drawer: Drawer, key: str, was_set: bool) -> bool:
    def value(patch: Patch) -> Any:
        return dependent.value(patch.world.context(patch, rng=Rng("coherence")), drawer, key)

    try:
        if dependent.invariant:
            return bool(value(after) or not value(before))
        if dependent.column and (source := dependent.column.source):
            old, new = (
                patch.world.context(patch).cell(dependent.table.name, key, dependent.column.name)
                for patch in (before, after)
            )
            if source.how == "is" and not _by_chance(source):
                return bool(value(after) == new or (value(before) != old and value(before) == value(after)))
            if source.how == "between" and new is not None and not source.count and not _by_chance(source):
                context, variables = after.world.context(after), _variables(dependent.table, source, after, key)
                low, high = (end(context, variables) for end in source.exprs)
                applies = not source.when or source.when(context, variables)
                return bool(applies and low is not None and high is not None and low <= new <= high)
        return was_set or bool(value(before) == value(after))  # by the same random numbers
    except EvaluationError:
        return False


def _by_chance(source: Source) -> bool:
    return any(_uses_chance(expr) for expr in (*source.exprs, source.when) if expr)


def _uses_chance(expr: Expr) -> bool:
    return "random_" in expr.source


def _dependents(domain: Domain) -> list[_Dependent]:
    if "dependents" not in domain.memo:
        domain.memo["dependents"] = [found for table in domain.tables.values() for found in _of_table(domain, table)]
    dependents: list[_Dependent] = domain.memo["dependents"]
    return dependents


def _of_table(domain: Domain, table: Table) -> Iterator[_Dependent]:
    def drawn(source: Source) -> Callable[[Context, Drawer, str], Any]:
        def value(context: Context, drawer: Drawer, key: str) -> Any:
            assert context.rng
            return drawer.draw(source, context, _variables(table, source, context.state, key), context.rng)

        return value

    def bound(expr: Expr, name: str) -> Callable[[Context, Drawer, str], Any]:
        return lambda context, drawer, key: expr(context, {name: key})

    for column in table.stored:
        if column.source and column.source.reads:
            yield _Dependent(table, column.source.reads, drawn(column.source), column)
    for invariant in table.invariants:
        yield _Dependent(table, invariant.reads, bound(invariant, "row"), invariant=True)
    if table.per:  # how many rows each parent has
        parent = domain.tables[table.columns[table.per].type.table]
        if table.each:
            yield _Dependent(parent, table.each.reads, bound(table.each, table.per))
        elif (ends := table.rows.get("service")) and not any(map(_uses_chance, ends)):
            yield _Dependent(parent, ends[0].reads | ends[1].reads, partial(_count_suits, table), invariant=True)


def _count_suits(table: Table, context: Context, drawer: Drawer, parent: str) -> bool:
    low, high = (max(end(context, {table.per: parent}), 0) for end in table.rows["service"])
    return bool(low <= len(context.state.where(table.name, table.per, parent)) <= high)


def _variables(table: Table, source: Source, state: State, key: str) -> dict[str, Any]:
    """As when the row was made."""
    if "item" in source.names:
        raise EvaluationError("the item that a row was made from is not kept")
    if "index" not in source.names:
        return {"row": key}
    parent = (state.get(table.name, key) or {}).get(table.per)
    siblings = state.where(table.name, table.per, parent) if table.per else state.keys(table.name)
    return {"row": key, "index": list(siblings).index(key)}


def _readers(dependent: _Dependent, before: Patch, after: Patch, drawer: Drawer, table: str, key: str) -> Iterator[str]:
    """The rows whose value may depend on this row: its neighbours, and then those that a trace finds."""
    own, domain = dependent.table, after.world.domain
    if own.name == table:
        yield key
    for column in own.stored:
        yield from after.where(own.name, column.name, key) if column.type.table == table else ()
    if not _reads_far(dependent, domain):
        return
    reads = _reads_in(after.world, dependent, drawer)
    yield from reads.get((table, key), ())
    for row in (before.get(table, key), after.get(table, key)):
        for name, value in (row or {}).items():  # selections that it has left or joined
            yield from reads.get((table, name, repr(value)), ())
    yield from after.changed.get(own.name, ())


def _reads_far(dependent: _Dependent, domain: Domain) -> bool:
    """Whether it reads beyond its row and those that the row refers to. A choice among rows is as good as before."""
    if dependent.column and dependent.column.source and dependent.column.source.how == "among":
        return False
    for table, name in dependent.reads:
        if not name:
            return True
        type_ = domain.tables[table].columns[name].type
        target = (type_.item or type_).table
        if target and (type_.item or table != dependent.table.name or target == table):
            return True
    return False


def _reads_in(world: World, dependent: _Dependent, drawer: Drawer) -> dict[tuple[str, ...], list[str]]:
    """The rows of a world that read each (table, key), or select by each (table, column, value)."""
    if dependent not in world.memo:
        reads: dict[tuple[str, ...], list[str]] = {}
        rng = Rng("coherence")
        for key in world.keys(dependent.table.name):
            tracer = Tracer(world, world, None)
            tracer.rng = rng
            with suppress(EvaluationError):
                dependent.value(tracer, drawer, key)
            seen: dict[tuple[str, ...], None] = {}
            for need in (*tracer.needs, *tracer.behind):
                if isinstance(need, Cell):
                    seen[need.table, need.key] = None
                elif isinstance(need, Rows):
                    seen |= {(need.table, column, repr(value)): None for column, value in need.equal.items()}
            for read in seen:
                reads.setdefault(read, []).append(key)
        world.memo[dependent] = reads
    found: dict[tuple[str, ...], list[str]] = world.memo[dependent]
    return found
