"""Plants the faults that lie behind a problem."""

from taskloom.compose.draft import Redraw
from taskloom.compose.patch import Patch
from taskloom.compose.service.request import BoundGoal
from taskloom.rng import Rng
from taskloom.runtime import Overlay, Refusal, Write
from taskloom.runtime.effects import run_effects
from taskloom.spec.context import State
from taskloom.spec.schema import Effect


def with_faults(bound: BoundGoal, start: Patch, actor: str, count: int, rng: Rng) -> Patch:
    """The rows with so many of the goal's faults, or with all that apply if there are fewer. Raises Redraw.

    Each would cause the symptom by itself, and no two set the same cell. Their names are noted in `bound`.
    A goal that has none takes the rows as it finds them.
    """
    assert bound.problem is not None
    world, test, faults = start.world, bound.problem.fixed_when, bound.problem.faults

    def works(state: State) -> bool:
        return bool(test(world.context(state, actor), bound.values))

    def writes_of(fault: Effect, state: State) -> Overlay:
        rows = Overlay(state)
        try:
            run_effects(world, rows, world.context(rows, actor), [fault], bound.values)
        except Refusal:
            return Overlay(state)
        return rows

    if works(start) != bool(faults):
        raise Redraw("no row or value fits")
    planted, taken = start.fork(), set[tuple[str, str, str]]()
    for name in rng.shuffled(list(faults)):
        if len(bound.faults) < count and not works(alone := writes_of(faults[name], start)):
            cells = {cell for write in alone.writes for cell in changed_cells(write)}
            if taken.isdisjoint(cells):
                planted.apply(writes_of(faults[name], planted).writes)
                taken |= cells
                bound.faults += (name,)
    if works(planted):
        raise Redraw("no fault causes the symptom")
    return planted


def changed_cells(write: Write) -> list[tuple[str, str, str]]:
    before, after = write.before or {}, write.after or {}
    return [(write.table, write.key, name) for name in after or before if before.get(name) != after.get(name)]
