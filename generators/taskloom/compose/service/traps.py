"""Changes to a task's rows: a namesake, a value one step from a threshold, one fact that turns the outcome."""

from collections.abc import Iterator
from datetime import timedelta
from decimal import Decimal
from typing import Any

from taskloom.compose.draft import Redraw
from taskloom.compose.patch import Patch
from taskloom.compose.service.resolve import Decision
from taskloom.compose.trace import Cell, Tracer
from taskloom.spec.context import EvaluationError
from taskloom.spec.schema import Column, Table
from taskloom.world import broken_invariants
from taskloom.world.coherence import is_coherent, row_index


def with_namesake(patch: Patch, actor: str) -> Patch | None:
    domain, planted = patch.world.domain, patch.fork()
    table = domain.tables[domain.actor_table]
    named = ("person", "given_name", "surname")
    row = patch.get(table.name, actor) or {}
    same = {c.name: row[c.name] for c in table.stored if c.source and c.source.how == "slot" and c.source.name in named}
    if not same or not domain.actor:
        return None
    try:
        key = planted.add(table.name, **same)
    except (Redraw, EvaluationError):
        return None
    other = planted.get(table.name, key) or {}
    apart = all(any(other[name] != row[name] for name in group) for group in domain.actor.identified_by)
    sound = not any(broken_invariants(domain, patch.world.context(planted), [(table.name, key)]))
    return planted if apart and sound else None


def flipped(patch: Patch, actor: str, decision: Decision) -> Iterator[Patch]:
    """Patches that turn the decision by one changed fact, and what follows from that fact in its row."""
    world, tables, rng = patch.world, patch.world.domain.tables, patch.rng
    for cell in rng.sample(deciding_cells(patch, actor, decision), 3):
        causes = _causes(tables[cell.table], cell.column)
        for _ in range(4 if causes else 0):
            other = _redrawn(patch, cell, rng.choice(causes))
            if other and decision.turns(world.context(other, actor)) and is_coherent(world, patch, other, *cell[:2]):
                yield other
                break
    if pair := threshold_pair(patch, actor, decision):
        yield pair[1]


def threshold_pair(patch: Patch, actor: str, decision: Decision) -> tuple[Patch, Patch] | None:
    """Two patches one step apart: in the first the decision stands, and in the second it has turned."""
    world, tables = patch.world, patch.world.domain.tables
    for cell in patch.rng.shuffled(deciding_cells(patch, actor, decision))[:3]:
        column = tables[cell.table].columns[cell.column]
        if not tables[cell.table].owner or not _can_shift(tables[cell.table], column):
            continue
        reach = 20_000 if column.type.kind == "money" else 60 if column.type.kind == "date" else 8
        for far in patch.rng.shuffled([reach, -reach]):
            near = 0
            if not decision.turns(world.context(_shifted(patch, cell, far), actor)):
                continue
            while abs(far - near) > 1:
                middle = (near + far) // 2
                stands = decision.turns(world.context(_shifted(patch, cell, middle), actor)) is False
                near, far = (middle, far) if stands else (near, middle)
            pair = _shifted(patch, cell, near), _shifted(patch, cell, far)
            if all(_in_range(side, cell, column) and is_coherent(world, patch, side, *cell[:2]) for side in pair):
                return pair
    return None


def deciding_cells(patch: Patch, actor: str, decision: Decision) -> list[Cell]:
    tracer = Tracer(patch.world, patch, actor)
    try:
        decision.test(tracer, decision.variables)
    except EvaluationError:  # it was made on a row that an earlier call creates
        return []
    return list(dict.fromkeys(need for need in (*tracer.needs, *tracer.indirect_needs) if isinstance(need, Cell)))


def _is_drawn(column: Column) -> bool:
    """Whether it is a closed value that chance decides, as opposed to one that follows from others."""
    source = column.source
    if source is None or source.open or column.unique or (column.type.item or column.type).table:
        return False
    return "item" not in (source.how, *source.names) and (source.how != "is" or source.exprs[0].random)


def _causes(table: Table, name: str) -> list[str]:
    """The column, or those of its row that it is drawn from."""
    source = table.columns[name].source
    inputs = sorted(read for owner, read in source.reads if owner == table.name and read) if source else []
    return [other for other in dict.fromkeys([name, *inputs]) if _is_drawn(table.columns[other])]


def _redrawn(patch: Patch, cell: Cell, cause: str) -> Patch | None:
    other, domain = patch.fork(), patch.world.domain
    table, changed = domain.tables[cell.table], set[tuple[str, str]]()
    context = other.world.context(other, rng=patch.rng)
    for owner, name in domain.drawing_order:
        source = table.columns[name].source if owner == table.name and name else None
        if source and (name == cause or source.reads & changed):
            variables = {"row": cell.key, "index": row_index(patch, table, cell.key, source)}
            try:
                other.set(table.name, cell.key, **{name: other.drawer.draw(source, context, variables, patch.rng)})
            except EvaluationError:
                return None
            if context.cell(table.name, cell.key, name) != (patch.get(*cell[:2]) or {})[name]:
                changed.add((owner, name))
    return other if changed and (table.name, table.key) not in changed else None


def _can_shift(table: Table, column: Column) -> bool:
    """Dates move together, and only if none is copied from another row. A number moves if nothing is drawn from it."""
    if column.type.kind == "date":
        dates = [c for c in table.stored if c.type.kind in ("date", "datetime") and c.source]
        own = all(owner == table.name for c in dates if c.source for owner, _ in c.source.reads)
        return own and column in dates and all(c.source and c.source.how != "item" for c in dates)
    follows = any(c.source and (table.name, column.name) in c.source.reads for c in table.stored)
    return column.type.kind in ("int", "money") and _is_drawn(column) and not follows


def _shifted(patch: Patch, cell: Cell, steps: int) -> Patch:
    table, row, other = patch.world.domain.tables[cell.table], patch.get(*cell[:2]) or {}, patch.fork()
    kind = table.columns[cell.column].type.kind
    step: Any = timedelta(days=1) if kind == "date" else Decimal("0.01") if kind == "money" else 1
    moved = [c.name for c in table.stored if c.type.kind in ("date", "datetime")] if kind == "date" else [cell.column]
    other.set(*cell[:2], **{name: row[name] + step * steps for name in moved if row[name] is not None})
    return other


def _in_range(patch: Patch, cell: Cell, column: Column) -> bool:
    """Whether the world has values on both sides of the new one, and no date has crossed today."""
    world = patch.world
    span, old, new = world.span(cell.table, column.name), world.get(*cell[:2]), patch.get(*cell[:2]) or {}
    if not span or not old or new[column.name] is None or not span[0] <= new[column.name] <= span[1]:
        return False
    today, stored = world.domain.now.date(), world.domain.tables[cell.table].stored
    dates = [c.name for c in stored if c.type.kind == "date" and old[c.name] and new[c.name]]
    return all((old[name] > today) == (new[name] > today) for name in dates if name != column.name)
