"""Whether a world is still coherent after one of its rows has been changed.

A cell that is drawn from other cells, a count of rows and an invariant may each read any table. None may be left
standing on a value that is no longer there.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

from taskloom.caching import memoised
from taskloom.rng import Rng
from taskloom.spec import Domain
from taskloom.spec.context import Context, EvaluationError, Expr, State
from taskloom.spec.schema import Table, ValueSource
from taskloom.world.drawer import Drawer
from taskloom.world.invariants import broken_invariants
from taskloom.world.world import World

_MOST_READERS = 300  # a change that more rows than this may rest on is not worth checking


@dataclass(frozen=True)
class _Change:
    """A world's rows before and after a change."""

    world: World
    before: State
    after: State

    def both(self, work_out: Callable[[Context], Any]) -> tuple[Any, Any]:
        """A value before and after, by the same random numbers."""
        old, new = (work_out(self.world.context(rows, rng=Rng("coherence"))) for rows in (self.before, self.after))
        return old, new


@dataclass(frozen=True)
class _Dependent:
    """Something that each row of a table works out from other cells."""

    table: str
    exprs: Sequence[Expr]
    suits: Callable[[_Change, str], bool]  # whether it still holds for the row with this key
    column: str = ""  # if it is stored

    @cached_property
    def reads(self) -> set[tuple[str, str]]:
        return {read for expr in self.exprs for read in expr.reads}

    def may_list_by(self, table: str, ref: str) -> bool:
        """Whether it may come to a row of the table from the parent that this ref names."""
        return any((table, ref) in expr.lists or (table, "") in expr.lists for expr in self.exprs)


def is_coherent(world: World, before: State, after: State, table: str, key: str) -> bool:
    """Whether the row is sound in `after`, and all that depends on it suits its values there."""
    if any(broken_invariants(world.domain, world.context(after), [(table, key)])):
        return False
    old, new = before.get(table, key) or {}, after.get(table, key) or {}
    changed = {(table, name) for name in new if old.get(name) != new[name]}
    change = _Change(world, before, after)
    for dependent in _dependents(world.domain):
        if not dependent.reads.isdisjoint(changed):
            readers = _readers(world.domain, dependent, after, table, key)
        else:
            readers = [key] if (dependent.table, dependent.column) in changed else []
        try:
            if len(readers) > _MOST_READERS or not all(dependent.suits(change, reader) for reader in readers):
                return False
        except EvaluationError:
            return False
    return True


def _readers(domain: Domain, dependent: _Dependent, state: State, table: str, key: str) -> list[str]:
    """The rows whose value may rest on this one, found by walking back along the refs that it reads."""
    refs = [(name, domain.tables[name].columns[column]) for name, column in sorted(dependent.reads) if column]
    refs = [(name, column) for name, column in refs if (column.type.item or column.type).table and not column.live]
    listed = {name for name, column in dependent.reads if not column}
    reached, waiting = {(table, key): None}, [(table, key)]
    while waiting and len(reached) <= _MOST_READERS:
        at, own = waiting.pop()
        if at in listed and all(name != at for name, _ in refs):  # it goes through the whole table
            return list(state.keys(dependent.table))
        found: list[tuple[str, str]] = []
        for name, column in refs:
            if column.type.table == at:
                found += [(name, child) for child in state.where(name, column.name, own)]
            elif column.type.item and column.type.item.table == at:
                found += [(name, k) for k in state.keys(name) if own in ((state.get(name, k) or {})[column.name] or ())]
            if name == at and column.type.table and dependent.may_list_by(at, column.name):
                parent = (state.get(at, own) or {}).get(column.name)
                found += [(column.type.table, parent)] if parent else []
        waiting += [row for row in dict.fromkeys(found) if row not in reached]
        reached |= dict.fromkeys(found)
    return list(state.keys(dependent.table)) if waiting else [k for name, k in reached if name == dependent.table]


@memoised
def _dependents(domain: Domain) -> list[_Dependent]:
    return [dependent for table in domain.tables.values() for dependent in _of_table(domain, table)]


def _of_table(domain: Domain, table: Table) -> Iterator[_Dependent]:
    for column in table.stored:
        if (source := column.source) and source.reads and source.how != "among":  # a choice is as good as it was
            yield _Dependent(table.name, _exprs(source), partial(_cell_suits, table, column.name, source), column.name)
    for invariant in table.invariants:
        yield _Dependent(table.name, [invariant], partial(_invariant_holds, invariant))
    parent = table.columns[table.per].type.table if table.per else ""
    if parent and table.each:
        yield _Dependent(parent, [table.each], partial(_items_stay, table.each, table.per))
    elif parent and (ends := table.rows.get("service")) and not any(end.random for end in ends):
        yield _Dependent(parent, ends, partial(_count_suits, table))


def _exprs(source: ValueSource) -> list[Expr]:
    own = [*source.exprs, source.when] if source.when else source.exprs
    return [*own, *(expr for case in source.cases.values() for expr in _exprs(case))]


def _cell_suits(table: Table, column: str, source: ValueSource, change: _Change, key: str) -> bool:
    """A formula gives the cell, a range holds it, and any other draw comes out as it did, unless the cell was set."""
    if "item" in source.names:
        return False  # the item that a row was made from is not kept
    world, variables = change.world, {"row": key, "index": row_index(change.after, table, key, source)}
    old, new = change.both(lambda context: context.cell(table.name, key, column))
    by_chance = any(expr.random for expr in (*source.exprs, source.when) if expr)
    if source.how == "between" and new is not None and not source.count and not by_chance:
        context = world.context(change.after)
        low, high = (end(context, variables) for end in source.exprs)
        applies = not source.when or source.when(context, variables)
        return bool(applies and low is not None and high is not None and low <= new <= high)
    drawer = Drawer(world.domain, world.split, world.atoms)
    was, now = change.both(lambda context: drawer.draw(source, context, variables, context.rng or Rng()))
    if source.how == "is" and not by_chance:
        return bool(now == new or (was != old and was == now))
    return bool(old != new or was == now)


def row_index(state: State, table: Table, key: str, source: ValueSource) -> int:
    """The `index` that a row was drawn with, if this source uses it: its place among its parent's rows."""
    if "index" not in source.names:
        return 0
    parent = (state.get(table.name, key) or {}).get(table.per)
    return list(state.where(table.name, table.per, parent) if table.per else state.keys(table.name)).index(key)


def _invariant_holds(invariant: Expr, change: _Change, key: str) -> bool:
    return bool(invariant(change.world.context(change.after), {"row": key}))


def _items_stay(each: Expr, parent: str, change: _Change, key: str) -> bool:
    was, now = change.both(lambda context: each(context, {parent: key}))
    return bool(was == now)


def _count_suits(table: Table, change: _Change, parent: str) -> bool:
    def in_range(context: Context) -> bool:
        low, high = (max(end(context, {table.per: parent}), 0) for end in table.rows["service"])
        return bool(low <= len(context.state.where(table.name, table.per, parent)) <= high)

    was, now = change.both(in_range)
    return bool(now or not was)
