"""Finds how a customer can change their mind about a request: another value, or another goal that undoes it."""

from dataclasses import replace
from typing import NamedTuple

from taskloom.compose import Redraw
from taskloom.compose.service.binding import bind, describe_rows, pick
from taskloom.compose.service.request import Clause
from taskloom.compose.service.resolve import ResolvedRequest
from taskloom.compose.service.sampler import Sampler
from taskloom.runtime import Write
from taskloom.runtime.customer.cues import listed_stems, stems
from taskloom.spec.goals import Goal

_NO_WAY = "the customer cannot change their mind"
_TRIED = 3  # goals that might undo a request


class Misstatement(NamedTuple):
    """A request as the customer first puts it, with another value for one variable."""

    variable: str
    request: ResolvedRequest


def misstated(sampler: Sampler, request: ResolvedRequest) -> Misstatement:
    """The policy allows the request with either value. Raises Redraw."""
    bound, rng = request.clause.goal, sampler.rng
    free = [
        variable
        for variable in bound.spec.variables.values()
        if variable.source.how in ("between", "slot", "pattern")
        and variable.source.type.kind in ("money", "text", "date", "int")
        and f"{{{{ {variable.name} }}}}" in bound.phrase.source
        and variable.name not in bound.given
    ]
    if not free or bound.reply:
        raise Redraw(_NO_WAY)
    variable, context = rng.choice(free), sampler.world.context(request.start, sampler.actor, rng)
    other = pick(variable, context, bound.values, sampler.patch.drawer, rng)
    first = sampler.resolve(Clause(replace(bound, values={**bound.values, variable.name: other})), request.start)
    if [call.tool for call in first.calls] != [call.tool for call in request.calls] or first.writes == request.writes:
        raise Redraw(_NO_WAY)
    return Misstatement(variable.name, first)


def undone(sampler: Sampler, request: ResolvedRequest) -> ResolvedRequest:
    """The request, followed by a goal of the domain that takes it back. Raises Redraw."""
    domain, bound, main = sampler.domain, request.clause.goal, request.writes[0]
    if main.after is None:
        raise Redraw(_NO_WAY)
    own_row = main.table != domain.actor_table
    known = main.before is None or not own_row or any((main.table, main.key) in rows for rows in bound.named.values())
    goals = [
        goal
        for goal in sampler.index.write_goals
        if known and goal is not bound.spec and _may_undo(goal, main, sampler)
    ]
    for goal in sampler.rng.sample(goals, _TRIED):
        names = [name for name, variable in goal.variables.items() if variable.source.type.table == main.table]
        if any(request.passes_on.get(name, main.key) != main.key for name in names):
            continue
        context = sampler.world.context(request.end, sampler.actor, sampler.rng)
        try:
            back = bind(goal, context, sampler.patch.drawer, sampler.rng, dict.fromkeys(names[:own_row], main.key))
            describe_rows(back, sampler.world.context(request.end, sampler.actor), sampler.describer)
            both = sampler.resolve(Clause(bound, then=back), request.start)
        except Redraw:
            continue
        if not both.refused and _takes_back(main, both):
            return both
    raise Redraw(_NO_WAY)


def _may_undo(goal: Goal, main: Write, sampler: Sampler) -> bool:
    """One call that changes the row's table, and is about no other row."""
    if len(goal.actions) != 1 or goal.actions[0].each or goal.checks or goal.knows or not goal.weight:
        return False
    tables = [(one.source.type.item or one.source.type).table for one in goal.variables.values()]
    about = [] if main.table == sampler.domain.actor_table else [main.table]
    return main.table in sampler.domain.tools[goal.actions[0].tool].changes and list(filter(None, tables)) == about


def _takes_back(main: Write, both: ResolvedRequest) -> bool:
    """A new row is deleted or marked as called off. An old row is as it was."""
    end = both.end.get(main.table, main.key)
    if main.before is not None or end is None or main.after is None:
        return end == main.before
    changed = [value for name, value in end.items() if isinstance(value, str) and value != main.after[name]]
    return any(not stems(value).isdisjoint(listed_stems("called_off")) for value in changed)
