"""Draws what has happened to a customer, and tells which requests follow from it."""

from collections.abc import Collection, Sequence
from typing import TypeVar

from taskloom.caching import memoised
from taskloom.compose import Redraw
from taskloom.compose.describe import Describer
from taskloom.compose.patch import Patch
from taskloom.compose.service.binding import bind, describe_rows, suits
from taskloom.compose.service.request import BoundGoal, Clause
from taskloom.rng import Rng
from taskloom.spec import Domain
from taskloom.spec.causes import Cause
from taskloom.spec.context import Context, EvaluationError
from taskloom.spec.goals import Condition, Goal

Opening = TypeVar("Opening", bound=Goal | Condition)
_TOO_SMALL = 0.05  # the weight of a cause that has fewer goals than are wanted, against its own


def with_a_cause(domain: Domain, goals: Sequence[Goal], wanted: int) -> Sequence[Goal]:
    """The goals that some cause lists, with enough others if there are such. All of them, if no cause lists any."""
    for least in (wanted, 1):
        names = _listed(domain, least)
        if listed := [goal for goal in goals if goal.name in names]:
            return listed
    return goals


@memoised
def _listed(domain: Domain, least: int) -> set[str]:
    causes = [cause for cause in domain.causes.values() if cause.weight and len(cause.entries) >= least]
    return {name for cause in causes for name in cause.positions}


@memoised
def causes_of(domain: Domain, opening: Goal | Condition) -> Sequence[Cause]:
    return [cause for cause in domain.causes.values() if cause.weight and _follows(domain, opening, cause.positions)]


def draw_cause(domain: Domain, opening: Goal | Condition, wanted: int, rng: Rng) -> Cause | None:
    """One from which the opening request follows."""
    causes = causes_of(domain, opening)
    weights = [cause.weight * (1 if len(cause.entries) >= wanted else _TOO_SMALL) for cause in causes]
    return rng.weighted(causes, weights) if causes else None


def _follows(domain: Domain, opening: Goal | Condition, goals: Collection[str]) -> bool:
    """A condition follows if each branch has one of the goals, though a question will do as the second."""
    if isinstance(opening, Goal):
        return opening.name in goals
    others = [name for name in opening.otherwise if name in goals or domain.goals[name].answer]
    return any(name in goals for name in opening.then) and bool(others or not opening.otherwise)


class BoundCause:
    """A cause with its variables picked for one customer, and the goals that may yet follow from it."""

    def __init__(self, spec: Cause, patch: Patch, actor: str, rng: Rng) -> None:
        """Raises Redraw if it cannot have happened to this customer."""
        self.spec, self.world, self.actor = spec, patch.world, actor
        self.bound = bind(spec, self.world.context(patch, actor, rng), patch.drawer, rng, {})
        self.open_goals = set(spec.positions)  # those whose entries no request has taken
        self._is_told = False  # a request has followed from it, so its descriptions stay
        self.tried: set[Goal | Condition] = set()  # each is tried once, since a second try mostly fails alike

    def add(self, clause: Clause) -> None:
        """Notes a request that follows from it."""
        taken = [self.spec.positions[goal.name] for goal in clause.goals if goal.name in self.spec.positions]
        self.open_goals.difference_update(*(self.spec.entries[at] for at in taken))
        self._is_told = True

    def following(self, openings: Sequence[Opening]) -> list[Opening]:
        """Those that may yet follow from it."""
        goals, domain = self.open_goals, self.world.domain
        return [one for one in openings if one not in self.tried and _follows(domain, one, goals)]

    def branches(self, names: Sequence[str], second: bool = False) -> list[str]:
        """The goals of a condition's branch that follow from it. For the `second`, questions will do if none does."""
        own = [name for name in names if name in self.open_goals]
        return own or [name for name in names if second and self.world.domain.goals[name].answer]

    def position(self, clause: Clause) -> int:
        """Where a request stands in the message. Separate matters come last."""
        return self.spec.positions[clause.goal.spec.name] if clause.goal.cause else len(self.spec.entries)

    def settle_on(self, rows: Patch, describer: Describer) -> None:
        """Describes its rows, if no request has yet. Raises Redraw if it is not true of these rows."""
        if not self._is_told:
            describe_rows(self.bound, self.world.context(rows, self.actor), describer)
        if not self.holds(rows):
            raise Redraw("the cause does not hold")

    def holds(self, rows: Patch) -> bool:
        """Whether all that the customer says of it is true of these rows."""
        try:
            return _is_true(self.bound, self.world.context(rows, self.actor))
        except EvaluationError:
            return False


def _is_true(bound: BoundGoal, context: Context) -> bool:
    values, variables = bound.values, bound.spec.variables.values()
    told = [one for one in variables if one.name in bound.said and one.source.how == "is"]
    computed = [(one.source.exprs[0], values[one.name]) for one in told]
    descriptions = [one for described in bound.described.values() for one in described]
    return (
        all(suits(one, context, values, values[one.name]) for one in variables)
        and all(expr.random or expr(context, values) == value for expr, value in computed)
        and all(list(one.rows(context)) == [one.key] for one in descriptions)
    )
