"""Requests that get in each other's way: one frees or supplies what another uses, or ends what another needs.

The search starts from the spec, with the goals whose tools write what the rules and guards of another's read.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import combinations, permutations

from taskloom.caching import memoised
from taskloom.compose import Redraw
from taskloom.compose.patch import Patch
from taskloom.compose.service import traps
from taskloom.compose.service.binding import bind, describe_rows, pick
from taskloom.compose.service.conflicts import Footprint
from taskloom.compose.service.levels import group_size
from taskloom.compose.service.orders import InterferingGroup, Orders, attempt
from taskloom.compose.service.outcomes import OutcomeSampler
from taskloom.compose.service.privacy import is_readable
from taskloom.compose.service.request import Clause
from taskloom.compose.service.resolve import ResolvedRequest
from taskloom.compose.trace import Cell, Need, disturbs
from taskloom.levels import draws_mechanism
from taskloom.runtime.access import Access
from taskloom.runtime.policy import rules_on
from taskloom.spec import Domain
from taskloom.spec.context import EvaluationError
from taskloom.spec.goals import Condition, Goal
from taskloom.spec.schema import effects_in

_CUSTOMERS = 10
_PAIRS = 12  # tried for each customer, until one interferes
_MORE_PAIRS = 25  # and then for each further request that is wanted
_AMOUNTS = 4  # other amounts that are tried for a pair that shares something
_OPENINGS = 4  # tries for the request that the task must have
_WORKS_AS_ASKED = 0.2  # so that leaving the order to the agent does not give away that it must be changed


@memoised
def rivals(domain: Domain) -> Mapping[Goal, Sequence[Goal]]:
    """For each goal, those that write a column or a table by which it may be refused."""
    writes: dict[Goal, set[tuple[str, str]]] = {}
    reads: dict[Goal, set[tuple[str, str]]] = {}
    for goal in domain.goals.values():
        # What "all my alerts" takes in, or which option is best, would itself depend on the order.
        varies = goal.best or any(action.each for action in goal.actions)
        if goal.actions and goal.weight and not (goal.final or varies):
            tools = [domain.tools[action.tool] for action in goal.actions]
            effects = [effect for tool in tools for effect in effects_in(tool.effects)]
            rules = [(rule, tool.name) for tool in tools for rule in rules_on(domain, tool.name)]
            tests = [rule.allow[name] for rule, name in rules if name in rule.allow and rule.otherwise != "do"]
            tests += [effect.target for effect in effects if effect.how == "require" and effect.target]
            reads[goal] = {read for test in tests for read in test.reads}
            writes[goal] = {(one.table, name) for one in effects if one.how == "update" for name in one.values}
            writes[goal] |= {(one.table, "") for one in effects if one.how in ("insert", "delete")}
    found = {goal: [other for other in writes if not writes[other].isdisjoint(reads[goal])] for goal in reads}
    return {goal: others for goal, others in found.items() if others}


@memoised
def _shown(domain: Domain) -> set[tuple[str, str]]:
    lookups = [tool.lookup for tool in domain.tools.values() if tool.lookup]
    return {(lookup.table, name) for lookup in lookups for name in (*lookup.by, *lookup.show)}


class InterferenceSampler(OutcomeSampler):
    """A sampler for tickets, which may open with a group of requests that interfere."""

    @property
    def order_matters(self) -> bool:
        return bool(self.group) or super().order_matters

    def _add_first(self, opening: Goal | Condition, refuse: bool) -> None:
        size = min(group_size(self.options.level), self.wanted - bool(self.options.goal))
        if size > 1 and draws_mechanism("interference", self.options.level, self.rng) and rivals(self.domain):
            patch, in_turn = self.patch, self.in_turn
            for _ in range(_CUSTOMERS):
                self.actor, self.in_turn = self.rng.choice(self.world.keys(self.domain.actor_table)), True
                if (orders := self._search(size)) and self._open_with(orders, opening):
                    return
                self.patch, self.in_turn, self.group = patch, in_turn, None
                self.requests, self._footprints, self.traps = [], [], set()
        super()._add_first(opening, refuse)

    def _open_with(self, orders: Orders, opening: Goal | Condition) -> bool:
        """Keeps the group's requests, then the one that the task must have. Gives whether that worked."""
        solved = self.rng.choice(orders.working)
        failing = [order for order in permutations(orders.clauses) if orders.stop(order) is not None]
        asked = solved if self.rng.chance(_WORKS_AS_ASKED) else self.rng.choice(failing)
        self.group = InterferingGroup(orders, solved, asked)
        try:
            for clause in solved:
                self._keep(self.resolve(clause, self.requests[-1].end if self.requests else orders.start))
        except Redraw:
            return False
        self.requests[0].calls[0].needs = [*self.requests[0].calls[0].needs, *self._foresight(orders)]
        if not self.options.goal or any(clause.goal.spec is opening for clause in solved):
            return True
        for _ in range(_OPENINGS):
            with suppress(Redraw, EvaluationError):
                self._keep(self._draw(opening, None, self._room))
                return True
        return False

    def _foresight(self, orders: Orders) -> list[Need]:
        """What to read before the first change: all that the group's calls, and their refusals, go by."""
        calls = [call for request in self.requests for call in request.calls]
        new = {key for rows in orders.rows.values() for key in _new_keys(orders.start, rows)}
        tables = self.domain.tables
        cells = [need for call in calls for need in call.tool_reads if isinstance(need, Cell)]
        amounts = [cell for cell in cells if tables[cell.table].columns[cell.column].type.numeric]
        needs = [
            *(need for call in calls[1:] for need in call.needs),
            *(need for found in orders.obstacles.values() for need in found.needs),
            *(cell for cell in amounts if self._can_read(cell, orders.start)),
        ]
        return [need for need in needs if not _names_any(need, new)]

    def _can_read(self, need: Need, rows: Patch) -> bool:
        if isinstance(need, Cell) and (need.table, need.column) not in _shown(self.domain):
            return False
        return is_readable(Access(self.domain, self.world.context(rows, self.actor), identified=True), need)

    def _search(self, size: int) -> Orders | None:
        """A group for this customer, of up to `size` requests, each of which must come before or after another."""
        orders, tries = None, _PAIRS
        while tries and (orders is None or len(orders.clauses) < size):
            tries -= 1
            with suppress(Redraw, EvaluationError):
                orders = self._grown(orders, size)
                tries = _MORE_PAIRS * (size - len(orders.clauses))
        return orders

    def _grown(self, orders: Orders | None, size: int) -> Orders:
        """With one more request that interferes with one of the group, or with two that interfere with each other."""
        rng, found, members = self.rng, rivals(self.domain), orders.clauses if orders else ()
        rows = start = orders.start if orders else self.patch
        if orders and (len(members) + 2 > size or rng.chance(0.5)):
            order, at = rng.choice(orders.working), rng.between(0, len(members) - 1)
            one, rows = order[at], orders.rows[frozenset(order[:at])]
            goals = [goal for goal in found if one.goals[0] in found[goal]] + [*found.get(one.goals[0], ())]
            other = self._bound(rng.choice(goals), start, one)
        else:
            goal = rng.choice(list(found))
            one = self._bound(rng.choice(found[goal]), start, None)
            other = self._bound(goal, start, one)
        other, moved = self._at_odds(one, other, rows, may_move=orders is None)
        start = start if orders else moved
        new = [clause for clause in (one, other) if clause not in members]
        for clause in new:
            describe_rows(clause.goal, self.world.context(start, self.actor), self.describer)
        grown = Orders(self.world, start, self.actor, [*members, *new])
        if len({clause for edge in grown.edges for clause in edge}) < len(grown.clauses) or not self._is_fair(grown):
            raise Redraw("goals conflict")
        return grown

    def _bound(self, goal: Goal, rows: Patch, beside: Clause | None) -> Clause:
        """A request of this goal. Of a few, it is the one that has most rows in common with the one `beside` it."""
        context = self.world.context(rows, self.actor, self.rng)
        drawn = [bind(goal, context, self.patch.drawer, self.rng, {}) for _ in range(2 if beside else 1)]
        theirs = {row for named in beside.goal.named.values() for row in named} if beside else set()
        return Clause(max(drawn, key=lambda one: sum(row in theirs for own in one.named.values() for row in own)))

    def _at_odds(self, one: Clause, other: Clause, rows: Patch, *, may_move: bool) -> tuple[Clause, Patch]:
        """The second request and the rows, with an amount changed if need be, so that just one order works."""
        first = attempt(self.world, rows, self.actor, one) or attempt(self.world, rows, self.actor, other)
        if first is None:
            raise Redraw("no order works")
        second = other if first.clause is one else one
        later = attempt(self.world, first.end, self.actor, second)
        sooner = attempt(self.world, rows, self.actor, second)
        if bool(later) != bool(sooner) and self._has_one_order(one, other, rows):
            return other, rows
        if later and not (disturbs(first.writes, _reads(later)) or disturbs(later.writes, _reads(first))):
            raise Redraw("goals conflict")
        for clause in (other, *self._other_amounts(other, rows)):
            if self._has_one_order(one, clause, rows):
                return clause, rows
        if may_move and later and later.decisions:
            for moved in traps.threshold_pair(rows, self.actor, self.rng.choice(later.decisions)) or ():
                if self._has_one_order(one, other, moved):
                    return other, moved
        raise Redraw("goals conflict")

    def _other_amounts(self, clause: Clause, rows: Patch) -> Iterator[Clause]:
        bound, context = clause.goal, self.world.context(rows, self.actor, self.rng)
        free = [one for one in bound.spec.variables.values() if one.source.how == "between" and one.name in bound.said]
        for _ in range(_AMOUNTS if free else 0):
            value = pick(free[-1], context, bound.values, self.patch.drawer, self.rng)
            yield Clause(replace(bound, values={**bound.values, free[-1].name: value}, described={}))

    def _has_one_order(self, one: Clause, other: Clause, rows: Patch) -> bool:
        works = []
        for first, second in ((one, other), (other, one)):
            done = attempt(self.world, rows, self.actor, first)
            works.append(bool(done and attempt(self.world, done.end, self.actor, second)))
        return works[0] != works[1]

    def _is_fair(self, orders: Orders) -> bool:
        """Whether each refusal can be foreseen, and somebody might want all of these."""
        for (done, _), found in orders.obstacles.items():
            if not all(self._can_read(need, orders.rows[done]) for need in found.needs if found.by_tool):
                return False
        footprints = {clause: Footprint(request) for clause, request in orders.requests.items()}
        for one, other in combinations(footprints.values(), 2):
            if any(isinstance(cell, tuple) and len(cell) > 2 for cell in one.claimed & other.claimed):
                return False  # both set one value
        # Nobody has a record worked on only to end it. Ending what was merely used, such as a card, makes sense.
        return all(
            footprints[last].altered.isdisjoint(_worked_on(orders.requests[first], footprints[first]))
            for first, last in permutations(orders.clauses, 2)
            if (last, first) not in orders.edges and frozenset([last]) in orders.rows
        )


def _reads(request: ResolvedRequest) -> list[Need]:
    return [*request.depends_on, *(need for call in request.calls for need in call.tool_reads)]


def _worked_on(request: ResolvedRequest, footprint: Footprint) -> set[object]:
    return {*footprint.claimed, *(write[:2] for write in request.writes)}


def _new_keys(start: Patch, end: Patch) -> Iterator[str]:
    return (key for table, changed in end.changed.items() for key in changed if start.get(table, key) is None)


def _names_any(need: Need, keys: set[str]) -> bool:
    named = [need.key] if isinstance(need, Cell) else need[1].values()
    return any(isinstance(key, str) and key in keys for key in named)
