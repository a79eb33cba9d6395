"""Every order of a few requests: those in which all are carried out, and what stops the others."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import NamedTuple

from taskloom.compose import Plan, Redraw, Variant
from taskloom.compose.patch import Patch
from taskloom.compose.service.request import Clause
from taskloom.compose.service.resolve import TOOL_REFUSES, ResolvedRequest
from taskloom.compose.trace import Need, Tracer
from taskloom.rng import Rng
from taskloom.runtime import Overlay, Refusal
from taskloom.runtime.effects import perform
from taskloom.runtime.policy import rules_on
from taskloom.spec.context import EvaluationError
from taskloom.tasks import Call
from taskloom.world import World

Order = tuple[Clause, ...]
_PLAYED = 6  # of the other orders that work, how many the certificate plays
_UNCLEAR = "the order changes what a request comes to"


def attempt(world: World, start: Patch, actor: str, clause: Clause) -> ResolvedRequest | None:
    """The request as it is carried out on these rows, or None if a rule or a tool refuses any of it."""
    try:
        request = ResolvedRequest(world, start, actor, clause, as_asked=True)
    except Redraw as redraw:
        if redraw.reason == TOOL_REFUSES:
            return None
        raise
    return None if request.refused else request


class Obstacle(NamedTuple):
    """What stops a request's calls at some point."""

    needs: Sequence[Need]  # what the rule or the tool went by
    by_tool: bool


def obstacle(request: ResolvedRequest, start: Patch) -> Obstacle | None:
    """What would stop the very calls of a request, if they were made on other rows."""
    rows = Overlay(start)
    for call in request.calls:
        if call.spec and call.writes:
            tracer = Tracer(request.world, rows, request.actor)
            tests = [rule.allow[call.tool] for rule in rules_on(request.domain, call.tool) if call.tool in rule.allow]
            allowed = all(test(tracer, call.values) for test in tests)
            guards = Tracer(request.world, rows, request.actor)
            try:
                perform(request.world, rows, guards, call.spec, call.values)
            except Refusal:
                return Obstacle(guards.needs if allowed else tracer.needs, True)
            if not allowed:
                return Obstacle(tracer.needs, False)
    return None


class Orders:
    """The search of all orders. It visits each set of requests once, however many orders lead there.

    Raises Redraw unless there is one right outcome: in any order a request makes the same calls or is refused, and
    the same requests leave the same rows.
    """

    def __init__(self, world: World, start: Patch, actor: str, clauses: Sequence[Clause]) -> None:
        self.world, self.start, self.actor, self.clauses = world, start, actor, tuple(clauses)
        self.rows: dict[frozenset[Clause], Patch] = {frozenset(): start}  # by the requests that have been carried out
        self.requests: dict[Clause, ResolvedRequest] = {}
        self._refused: list[tuple[frozenset[Clause], Clause]] = []
        reached = list(self.rows)
        for done in reached:  # it grows
            reached += [after for clause in clauses if clause not in done for after in self._step(done, clause)]
        if frozenset(clauses) not in self.rows:
            raise Redraw("no order works")
        self.obstacles = {step: self._obstacle(*step) for step in self._refused}
        self.working = [order for order in permutations(clauses) if self.stop(order) is None]
        # The pairs of which the first has to come before the second.
        self.edges = [
            (first, second)
            for first, second in permutations(clauses, 2)
            if all(order.index(first) < order.index(second) for order in self.working)
        ]

    def stop(self, order: Order) -> int | None:
        """The position of the first request that is refused in this order."""
        return next((at for at, clause in enumerate(order) if (frozenset(order[:at]), clause) in self.obstacles), None)

    def _step(self, done: frozenset[Clause], clause: Clause) -> Iterator[frozenset[Clause]]:
        """The set that one more request leads to, if it is carried out and the set is new."""
        request = attempt(self.world, self.rows[done], self.actor, clause)
        if request is None:
            self._refused.append((done, clause))
            return
        after, first = done | {clause}, self.requests.setdefault(clause, request)
        if [call.as_call() for call in first.calls] != [call.as_call() for call in request.calls]:
            raise Redraw(_UNCLEAR)
        if after not in self.rows:
            self.rows[after] = request.end
            yield after
        elif self._changes(self.rows[after]) != self._changes(request.end):
            raise Redraw(_UNCLEAR)

    def _obstacle(self, done: frozenset[Clause], clause: Clause) -> Obstacle:
        try:
            found = obstacle(self.requests[clause], self.rows[done])
        except EvaluationError:
            found = None
        if found is None:
            raise Redraw(_UNCLEAR)
        return found

    def _changes(self, end: Patch) -> Counter[str]:
        """The changed rows, without the keys of new ones, which depend on the order."""
        rows = [(table, key, row) for table, changed in end.changed.items() for key, row in changed.items()]
        new = {key for table, key, _ in rows if self.start.get(table, key) is None}
        return Counter(
            repr(
                (table, [None if isinstance(value, str) and value in new else value for value in (key, *row.values())])
            )
            if row
            else repr((table, key))
            for table, key, row in rows
        )


class InterferingGroup(NamedTuple):
    """The requests that open a message, and whose order it leaves to the agent."""

    orders: Orders
    solved: Order
    asked: Order

    def add_variants(self, plan: Plan, rng: Rng) -> None:
        others = [order for order in self.orders.working if order != self.solved]
        plan.right += [Variant("another order", self._calls(plan, order)) for order in rng.sample(others, _PLAYED)]
        if self.orders.stop(self.asked) is not None:
            plan.mechanisms.add("interference")
            plan.wrong.append(Variant("order as asked", self._calls(plan, self.asked), wrong_in_any_state=True))

    def _calls(self, plan: Plan, order: Order) -> list[Call]:
        """The solution with the group in this order, and without a request that a tool would then refuse."""
        stop = self.orders.stop(order)
        by_tool = stop is not None and self.orders.obstacles[frozenset(order[:stop]), order[stop]].by_tool
        made = [clause.goal for at, clause in enumerate(order) if not (by_tool and at == stop)]
        nodes = [node for clause in self.solved for node in plan.nodes if node.request is clause.goal]
        calls = [step.call for goal in made for node in nodes if node.request is goal for step in node.graded]
        return plan.instead({**dict.fromkeys(nodes, ()), nodes[-1]: calls})
