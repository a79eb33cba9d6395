"""Outcome goals: the customer says what must come of it, and the agent has to find the best way.

A request is kept only if its best option is strictly ahead of the next, is allowed, and is not the greedy choice.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import repeat
from typing import Any, NamedTuple

from taskloom.compose import Plan, Redraw
from taskloom.compose.service.binding import bind, describe_rows
from taskloom.compose.service.handbook.needs import in_place_of
from taskloom.compose.service.levels import outcome_size
from taskloom.compose.service.request import BoundGoal, Clause
from taskloom.compose.service.resolve import ResolvedRequest, redraw_reason
from taskloom.compose.service.sampler import Sampler
from taskloom.compose.trace import disturbs
from taskloom.levels import draws_mechanism
from taskloom.spec.best import RankedOption
from taskloom.spec.context import Context, EvaluationError
from taskloom.spec.goals import Condition, Goal

_TRIES = 60  # each with another customer
_TRIES_FOR_ONE = 12  # where other requests have settled who the customer is
_COMPARED = 3  # requests, of which the one that best suits the level is kept


class OptionSurvey(NamedTuple):
    """How hard a request is, and the wrong values that tempt."""

    options: int
    couplings: int  # conditions without which another option would win, and the items of a set beyond its first
    greedy: Any
    second_best: Any
    careless: Sequence[Any]  # the other winners, if one condition is left out

    def distance(self, level: int) -> float:
        """How far it is from what the level wants."""
        sizes = zip((self.options, self.couplings), outcome_size(level), strict=True)
        return sum(max(own, wanted) / max(min(own, wanted), 1) for own, wanted in sizes)


def survey(bound: BoundGoal, context: Context) -> OptionSurvey:
    """Goes through all the options of an outcome goal. Raises Redraw unless they make a puzzle with one answer."""
    assert bound.best is not None
    options = bound.best.options(context, bound.values)
    working = [option for option in options if not option.unmet]
    if len(working) < 2:
        raise Redraw("fewer than two options work")
    first, second = working[:2]
    if first.rank == second.rank:
        raise Redraw("a tie")
    greedy = _greedy_set(bound.best.items(context, bound.values), working) if bound.best.count else options[0]
    if greedy.rank == first.rank:
        raise Redraw("the greedy choice is the best")
    better = [option for option in options[: options.index(first)] if option.rank != first.rank]
    winners = {option.unmet: option for option in reversed(better) if len(option.unmet) == 1}
    couplings = len(winners) + (len(first.value) - 1 if bound.best.count else 0)
    careless = [option.value for option in winners.values() if option is not greedy]
    return OptionSurvey(len(options), couplings, greedy.value, second.value, careless)


def _greedy_set(items: Sequence[Any], working: Sequence[RankedOption]) -> RankedOption:
    """Takes each item in turn, unless no set could then work, and stops where that is best."""
    taken, reachable, stops = 0, working, []
    for item in items:
        if holding := [option for option in reachable if item in option.value]:
            taken, reachable = taken + 1, holding
            stops += [option for option in holding if len(option.value) == taken]
    return min(stops, key=working.index)


def _choosing(request: ResolvedRequest, value: Any) -> ResolvedRequest:
    """The calls of an agent who settles on another value, whatever the policy says. Raises Redraw if a tool refuses."""
    bound = request.clause.goal
    assert bound.best is not None
    name = bound.best.name  # as a shared variable, it is taken as given
    clause = Clause(replace(bound, values={**bound.values, name: value}, shared=frozenset([name]), described={}))
    asked = request.world, request.start, request.actor, clause
    other = ResolvedRequest(*asked, as_asked=True)
    other = ResolvedRequest(*asked, as_asked=True, force=True) if other.refused else other
    if other.gist == request.gist:
        raise Redraw("another option comes to the same calls")
    return other


def _mistakes(request: ResolvedRequest, found: OptionSurvey) -> Iterator[tuple[str, ResolvedRequest]]:
    """The wrong ways to meet a request, by the names of their probes. Raises Redraw."""
    if request.refused:  # an agent might then as well take the next best
        raise Redraw("the policy forbids the best option")
    yield "greedy choice", _choosing(request, found.greedy)
    yield "second best", _choosing(request, found.second_best)
    for value in found.careless:
        with suppress(Redraw):
            yield "requirement ignored", _choosing(request, value)


def add_outcome_variants(plan: Plan, requests: Sequence[ResolvedRequest]) -> None:
    """Raises Redraw if a request is no puzzle on the rows that it now starts from, as a twin's may not be."""
    for request in (request for request in requests if request.clause.goal.best):
        try:
            found = survey(request.clause.goal, request.world.context(request.start, request.actor))
        except EvaluationError as error:
            raise Redraw(redraw_reason(error)) from None
        for name, other in _mistakes(request, found):
            plan.wrong += in_place_of(plan, name, request, other)
        plan.mechanisms.add("outcome")


class OutcomeSampler(Sampler):
    """A sampler that gives some tasks one outcome goal. It opens the task, unless another request has to."""

    def _wanted_outcomes(self) -> Sequence[Goal]:
        has_one = any(request.clause.goal.best for request in self.requests)
        return self.index.outcomes if not has_one and draws_mechanism("outcome", self.options.level, self.rng) else ()

    def _add_first(self, opening: Goal | Condition, refuse: bool) -> None:
        customers = self.world.keys(self.domain.actor_table)
        actors = (self.rng.choice(customers) for _ in range(_TRIES))
        if isinstance(opening, Goal) and opening.best:
            return self._keep(self._outcome([opening], actors))
        is_free = not (self.options.goal or (isinstance(opening, Goal) and opening.problem))
        if is_free and (goals := self._wanted_outcomes()):
            with suppress(Redraw):
                return self._keep(self._outcome(goals, actors))
        return super()._add_first(opening, refuse)

    def _add_others(self) -> None:
        if self._room > 0 and not self._following and (goals := self._wanted_outcomes()):
            with suppress(Redraw):
                self._keep(self._outcome(goals, repeat(self.actor, _TRIES_FOR_ONE)))
        super()._add_others()

    def _draw(self, opening: Goal | Condition, refuse: bool | None, room: int) -> ResolvedRequest:
        if isinstance(opening, Goal) and opening.best:
            return self._outcome([opening], repeat(self.actor, _TRIES_FOR_ONE))
        return super()._draw(opening, refuse, room)

    def _check_fits(self, request: ResolvedRequest) -> None:
        """No later request changes what the options were compared by, or an agent might rightly allow for it."""
        super()._check_fits(request)
        if any(one.clause.goal.best and disturbs(request.writes, one.tracer.needs) for one in self.requests):
            raise Redraw("goals conflict")

    def _outcome(self, goals: Sequence[Goal], actors: Iterable[str]) -> ResolvedRequest:
        """A request of one of these goals, by one of these customers, who becomes the task's. Raises Redraw."""
        drawn: list[tuple[ResolvedRequest, OptionSurvey]] = []
        reasons = []
        for self.actor in actors:
            try:
                drawn.append(self._surveyed(self.rng.weighted(goals, [goal.weight or 1 for goal in goals])))
            except Redraw as redraw:
                reasons.append(redraw.reason)
            except EvaluationError as error:
                reasons.append(redraw_reason(error))
            if len(drawn) == _COMPARED:
                break
        if not drawn:
            raise Redraw(max(reasons, key=reasons.count), goals[0].name)
        request, _ = min(drawn, key=lambda one: one[1].distance(self.options.level))
        self.actor = request.actor
        return request

    def _surveyed(self, goal: Goal) -> tuple[ResolvedRequest, OptionSurvey]:
        start = self.requests[-1].end if self.in_turn and self.requests else self.patch
        context = self.world.context(start, self.actor, self.rng)
        clause = Clause(bind(goal, context, self.patch.drawer, self.rng, {}))
        found = survey(clause.goal, context)
        earlier = [part for request in self.requests for part in request.clause.parts()]
        describe_rows(clause.goal, context, self.describer, earlier)
        request = self.resolve(clause, start)
        self._check_fits(request)
        list(_mistakes(request, found))
        return request, found
