"""What must hold of every row, in a new world and after any call."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import repeat
from operator import is_
from typing import Any

from taskloom.spec import Domain
from taskloom.spec.bulk import BulkContext
from taskloom.spec.context import Context, EvaluationError
from taskloom.spec.schema import Column
from taskloom.spec.types import Row
from taskloom.world.world import World


def neighbourhood(domain: Domain, table: str, key: str, *versions: Row | None) -> list[tuple[str, str]]:
    """A row that changed, and the rows that it refers to, whose totals may have to follow."""
    refs = [column for column in domain.tables[table].stored if column.type.table]
    targets = [(column.type.table, row[column.name]) for row in versions if row for column in refs]
    return [(table, key), *(target for target in targets if target[1] is not None)]


def rows_of_faulty_tables(world: World, context: BulkContext) -> Iterator[tuple[str, str]]:
    """The rows of each table that has a fault. Whole columns are far quicker to check than rows."""
    for name, rows in world.tables.items():
        table = world.domain.tables[name]
        try:
            sound = all(_fits(world, column, world.cells(name)[column.name]) for column in table.stored)
            sound = sound and all(all(context.column(holds, rows, len(rows))) for holds in table.invariants)
        except EvaluationError:
            sound = False
        if not sound:
            yield from ((name, key) for key in rows)


def _fits(world: World, column: Column, cells: Sequence[Any]) -> bool:
    if not column.type.table and not column.type.values:
        return column.nullable or not any(map(is_, cells, repeat(None)))
    values = set(cells) - ({None} if column.nullable else set())
    return values <= (world.tables[column.type.table].keys() if column.type.table else set(column.type.values))


def broken_invariants(domain: Domain, context: Context, rows: Iterable[tuple[str, str]]) -> Iterator[str]:
    """What is wrong with these (table, key) rows: empty cells, links to nowhere, invariants that do not hold."""
    state = context.state
    for name, key in rows:
        table, row = domain.tables[name], state.get(name, key)
        if row is None:
            for child, link in table.links.values():
                if state.where(child, link, key):
                    yield f"{table.place}: {table.noun} {key} is gone, but {child}.{link} still refers to it"
            continue
        for column in table.stored:
            value = row[column.name]
            if value is None:
                if not column.nullable:
                    yield f"{table.place}: {column.name} of {table.noun} {key} is empty; is it nullable?"
            elif column.type.table and state.get(column.type.table, value) is None:
                yield f"{table.place}: {column.name} of {table.noun} {key} refers to {value}, which is not there"
            elif column.type.values and value not in column.type.values:
                yield f'{table.place}: {column.name} of {table.noun} {key} is "{value}", which its enum lacks'
        for invariant in table.invariants:
            try:
                if not invariant(context, {"row": key}):
                    yield f"{invariant.place}: {invariant.source} does not hold for {table.noun} {key}"
            except EvaluationError as error:
                yield str(error)
