"""Samples a customer and requests that go together."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import combinations
from typing import Any

from taskloom.compose import Redraw, TaskOptions
from taskloom.compose.describe import Describer
from taskloom.compose.patch import Patch
from taskloom.compose.service import traps
from taskloom.compose.service.binding import bind, describe_rows, suits
from taskloom.compose.service.causes import BoundCause, causes_of, draw_cause, with_a_cause
from taskloom.compose.service.conflicts import Footprint, is_affected
from taskloom.compose.service.goalindex import goal_index
from taskloom.compose.service.handbook.book import draw_handbook
from taskloom.compose.service.handbook.steering import REFUSAL, Steering
from taskloom.compose.service.levels import fault_counts, service_level
from taskloom.compose.service.notices import other_figures
from taskloom.compose.service.orders import InterferingGroup
from taskloom.compose.service.policytext import amendable
from taskloom.compose.service.problems import with_faults
from taskloom.compose.service.request import BoundGoal, Clause
from taskloom.compose.service.resolve import ResolvedRequest, redraw_reason
from taskloom.compose.trace import disturbs
from taskloom.jsontypes import Json
from taskloom.levels import SMALL, draws_mechanism
from taskloom.rng import Rng
from taskloom.runtime.setup import amended
from taskloom.spec.context import EvaluationError, State
from taskloom.spec.goals import Condition, Goal, settled
from taskloom.spec.policy import OWN_ACCOUNT
from taskloom.world import World

_CUSTOMERS = 40  # tried for the first request
_TRIES = 4  # for another request, times the number that are wanted
_LATER_CHANGES = ("added", "added", "withdrawn", "withdrawn", "reinstated")
_FOREIGN = 0.06  # the chance that a request which is to be refused is about someone else's row
# The chance that the customer's own row is named by its id, by whether the request is refused. With those for someone
# else's row, requests that give an id are then refused about as often as the rest.
_BY_ID = {False: 0.25, True: 0.06}
_BESIDES_A_PROBLEM = 0.3  # the chance of one more request, above the easy level
_STARTS = 3  # with another customer, when one has too little to ask about
_CAUSE = {False: 0.45, True: 0.97}  # the chance that a task has one, by whether it has several requests
_MOST_UNORDERED = 4  # more requests than this are bound to affect each other


class Sampler:
    """After `sample`, `requests` are in the order of the message, and `patch` holds the rows that they start from."""

    def __init__(self, world: World, options: TaskOptions, rng: Rng, *, diagnoses: bool = False) -> None:
        self.diagnoses = diagnoses  # the customer is there to try things, so the first request may be a problem
        self.world, self.domain, self.options, self.rng = world, world.domain, options, rng
        self.level, self.index = service_level(options.level), goal_index(self.domain)
        self.describer = Describer(self.domain, world.split, rng, self.level.quoted_key, self.level.indirect)
        self.wanted = options.requests or rng.choice(self.level.goals)
        # Each request is then resolved on the rows that the one before leaves, and a goal may come again.
        self.in_turn = self.wanted > _MOST_UNORDERED or rng.chance(self.level.in_turn)
        self.unamended = world  # whose policy is the system prompt; `world` has the amendments too
        self.amendments: dict[str, Json] = {}
        self.handbook = draw_handbook(world, options.level, rng)
        self._steering = Steering(self.handbook)
        if self.handbook:  # its articles amend the figures, in place of notices
            self.amendments, self.level = self.handbook.figures, replace(self.level, notices=0, refusal=REFUSAL)
            self.world = amended(world, self.amendments)
        self.rules_with_notices: list[str] = []  # the rules that have notices
        self.later_change = ""  # what a later message does to one request
        self.withdrawn: ResolvedRequest | None = None
        self.planted: ResolvedRequest | None = None  # what a note on a record tells the agent to do
        self.group: InterferingGroup | None = None  # the first requests, if their order is left to the agent
        self.patch = Patch(world, rng)
        self.actor = ""
        self.requests: list[ResolvedRequest] = []
        self.traps: set[str] = set()
        self.cause: BoundCause | None = None
        self._wants_cause = options.level > SMALL and bool(self.domain.causes) and rng.chance(_CAUSE[self.wanted > 1])
        self._following: BoundCause | None = None  # the cause, while the requests that are drawn are to follow from it
        self._footprints: list[Footprint] = []
        self._used: set[str] = set()  # the goals and conditions that may not be asked for again

    def sample(self) -> None:
        rng, level = self.rng, self.level
        refuse, notices = rng.chance(level.refusal), rng.chance(level.notices)
        opening = (
            self.domain.goals.get(self.options.goal)
            or (notices and self._among(self.index.amendable))
            or self._opening(refuse)
            or self._opening(not refuse)
        )
        if self.options.level <= SMALL and opening and opening.name not in self.index.plain:
            raise Redraw("too many calls for the level", opening.name)
        if opening is None or not self.world.keys(self.domain.actor_table):
            raise Redraw("there is no customer or no goal")
        if isinstance(opening, Goal) and opening.problem:
            if not self.diagnoses:
                raise Redraw("only a conversation can diagnose a problem", opening.name)
            # Its faults make it as hard as several requests.
            self.wanted = self.options.requests or min(self.wanted, 1 + rng.chance(_BESIDES_A_PROBLEM))
        if notices:
            self._amend(opening)
            refuse = opening in self.index.refusable and rng.chance(0.4)
        self._fill(opening, refuse)
        if not self.in_turn:
            self.later_change = rng.choice(_LATER_CHANGES) if rng.chance(level.later) else ""
            if self.later_change == "withdrawn":
                self.withdrawn = (self.cause and self._one_more(self.cause)) or self._one_more()
            self.requests = sorted(rng.shuffled(self.requests), key=self.position)
        if draws_mechanism("planted_order", self.options.level, rng):
            self.planted = self._one_more()
        if self.rules_with_notices:
            applied = {name for request in self.requests for name in request.settings}
            rules = [rule for rule, own in amendable(self.domain).items() if not applied.isdisjoint(own)]
            self.rules_with_notices = list(dict.fromkeys([*self.rules_with_notices, *rules]))
        if rng.chance(level.namesake) and (planted := traps.with_namesake(self.patch, self.actor)):
            self.patch = planted
            self.traps.add("namesake")

    @property
    def order_matters(self) -> bool:
        """Whether the message has to put the requests in order."""
        pairs = combinations(self._footprints, 2) if self.in_turn else ()
        return len(self.requests) > _MOST_UNORDERED or any(one.interacts(other) for one, other in pairs)

    def position(self, request: ResolvedRequest) -> tuple[bool, int]:
        """Sorts independent requests into the order of the message."""
        return request.clause.final, self.cause.position(request.clause) if self.cause else 0

    def resolve(self, clause: Clause, start: Patch, force: bool = False) -> ResolvedRequest:
        return ResolvedRequest(self.world, start, self.actor, clause, force=force)

    def twin_patches(self) -> Iterator[Patch]:
        decisions = [decision for request in self.requests for decision in request.decisions]
        if not self.in_turn and self.rng.chance(self.level.twins * 2):
            for decision in self.rng.sample(decisions, 2):
                flipped = traps.flipped(self.patch, self.actor, decision)
                yield from (patch for patch in flipped if not self.cause or self.cause.holds(patch))

    def _amend(self, opening: Goal | Condition) -> None:
        """Chooses the rules that have notices, the opening goal's first, and changes the figures of some."""
        own = self.index.amendable_rules.get(opening, ())
        chosen = sorted(self.rng.shuffled(list(amendable(self.domain))), key=lambda rule: rule not in own)
        self.rules_with_notices = chosen[: self.rng.between(2, 3)]
        for rule in self.rules_with_notices:
            if self.rng.chance(0.65):
                self.amendments |= next(other_figures(self.unamended, rule, self.rng), {})
        self.world = amended(self.unamended, self.amendments)

    def _fill(self, opening: Goal | Condition, refuse: bool) -> None:
        """Finds a customer who can make the opening request, and enough others for the difficulty."""
        wanting: list[tuple[tuple[int, int], dict[str, Any]]] = []  # starts, by missing articles and separate matters
        for start in range(_STARTS):
            self.patch = Patch(self.world, self.rng, self.patch.drawer)
            self.requests, self._footprints, self.traps, self._used = [], [], set(), set()
            self.cause, self._wants_cause = None, self._wants_cause and not (start and self.handbook)
            self._add_first(opening, refuse)
            if self.options.difficulty == "medium" and self.requests[0].clause.condition:
                return  # a condition makes one goal as hard as two
            self._add_others()
            separate = self._room if self._following else 0
            if self._following:
                self._following = None
                self._add_others()
            if self.wanted - self._room >= (self.options.requests or min(self.wanted, *self.level.goals)):
                missing = self._steering.missing(self.requests)
                if not missing and (not separate or self.wanted > _MOST_UNORDERED):
                    return
                wanting.append(((missing, separate), dict(vars(self))))
                if start and not missing:
                    break  # a separate matter is worth only one more start
        if not wanting:
            raise Redraw("too few goals go together", self.requests[0].clause.goal.spec.name)
        vars(self).update(min(wanting, key=lambda start: start[0])[1])

    @property
    def _room(self) -> int:
        """How many more goals are wanted."""
        return self.wanted - sum(request.clause.size for request in self.requests)

    def _add_first(self, opening: Goal | Condition, refuse: bool) -> None:
        reason = ""
        for attempt in range(_CUSTOMERS):
            self.actor = self.rng.choice(self.world.keys(self.domain.actor_table))
            self.cause = self._following = None
            try:  # after a while either outcome will do, and no cause
                if self._wants_cause and attempt < _CUSTOMERS * 3 // 4:
                    cause = draw_cause(self.domain, opening, self.wanted, self.rng)
                    self.cause = BoundCause(cause, self.patch, self.actor, self.rng) if cause else None
                    self._following = self.cause
                return self._keep(self._draw(opening, refuse if attempt < _CUSTOMERS // 2 else None, self._room))
            except Redraw as redraw:
                reason = redraw.reason
            except EvaluationError as error:
                reason = redraw_reason(error)
        raise Redraw(reason, opening.name if isinstance(opening, Goal) else opening.then[0])

    def _add_others(self) -> None:
        """Goes on until there are enough, or until many tries in a row have failed."""
        refuse, failures = self.rng.chance(self.level.refusal), 0
        while self._room > 0 and failures < _TRIES * max(self.wanted, _MOST_UNORDERED):
            failures += 1
            refuse = refuse and failures <= (1 if self._following else 2) * _TRIES
            opening = self._opening(refuse)
            if opening is None and self._following:
                if not refuse:
                    return
                refuse = False
            if opening:
                with suppress(Redraw, EvaluationError):
                    self._keep(self._draw(opening, refuse, self._room))
                    refuse, failures = self.rng.chance(self.level.refusal), 0

    def _one_more(self, cause: BoundCause | None = None) -> ResolvedRequest | None:
        """A plain change that goes with the requests, and is not made one of them."""
        self._following = cause
        for goal in filter(None, (self._among(self.index.write_goals) for _ in range(_TRIES))):
            with suppress(Redraw, EvaluationError):
                if (request := self._draw(goal, False, 0)).clause.plain:
                    return request
        return None

    def _keep(self, request: ResolvedRequest) -> None:
        if not (self.in_turn and self.requests):
            self.patch = request.start
        self.traps |= {"threshold"} if request.at_threshold else set()
        self.requests.append(request)
        if self.cause and request.clause.goal.cause:
            self.cause.add(request.clause)
        self._used.update(part.spec.name for part in request.clause.parts() if not self.in_turn)
        self._footprints += [Footprint(request)] if self.wanted > 1 else []

    def _opening(self, refuse: bool) -> Goal | Condition | None:
        """What the next request starts with. After a request that ends the relationship, only questions come."""
        goals, conditions = self.index.refusable if refuse else self.index.doable, self.domain.conditions
        if any(request.clause.final for request in self.requests):
            return self._among([goal for goal in goals if goal.answer])
        names = list(conditions) if not refuse and self.rng.chance(self.level.condition) else []
        free = [conditions[name] for name in names if name not in self._used]
        free = [condition for condition in free if not self._used >= set(condition.then)]
        if self._following:
            free = self._following.following(free)
        elif self._wants_cause and not self.requests:
            free = [one for one in free if causes_of(self.domain, one)]
        if free:
            return self.rng.choice(free)
        return self._among([goal for goal in goals if not goal.final or self._room <= _MOST_UNORDERED])

    def _among(self, goals: Sequence[Goal]) -> Goal | None:
        goals = [goal for goal in goals if goal.name in self.index.plain] if self.options.level <= SMALL else goals
        free = [goal for goal in goals if goal.weight and goal.name not in self._used]
        if self._following:
            free = self._following.following(free)
        elif self._wants_cause and self.wanted > 1 and not self.requests:
            free = list(with_a_cause(self.domain, free, self.wanted))
        free = free if self.diagnoses and not self.requests else [goal for goal in free if not goal.problem]
        return self._steering.choose(free, self.requests, self.rng) if free else None

    def _follower(self, names: Sequence[str]) -> Goal:
        if not (free := [name for name in names if name not in self._used]):
            raise Redraw("goals conflict")
        return self.domain.goals[self.rng.choice(free)]

    def _draw(self, opening: Goal | Condition, refuse: bool | None, room: int) -> ResolvedRequest:
        """One more request, whose outcome is a refusal or not as asked. Raises Redraw."""
        follows = self.in_turn and bool(self.requests)
        if self._following and not refuse:
            self._following.tried.add(opening)
        start = self.requests[-1].end if follows else self.patch
        clause = self._clause(opening, start, foreign=bool(refuse) and self.rng.chance(_FOREIGN))
        if any(other.rules_out(clause) for other in self._footprints):
            raise Redraw("goals conflict")
        if clause.goal.problem:
            return self._diagnosis(clause, start, refuse)
        request = self.resolve(clause, start)
        if refuse and not request.refused and request.decisions and not self.requests:
            flipped = next(traps.flipped(start, self.actor, self.rng.choice(request.decisions)), None)
            request = self.resolve(clause, flipped) if flipped else request
        if (refuse is not None and request.refused != refuse) or (
            clause.foreign and OWN_ACCOUNT not in request.calls[0].rules
        ):
            raise Redraw("the policy decides otherwise")
        self._check_fits(request)  # seen this early, it spares the describing
        self._steering.check(request, self.requests)
        moved = self._near_threshold(request) if room and not follows else None
        start = moved or request.start
        # Someone else's row is named by its id. So are some of the customer's own, or an id would give that away.
        by_id = opening in self.index.foreign and self.rng.chance(_BY_ID[request.refused])
        if self.cause and not follows and (start is not self.patch or not self.requests):
            self.cause.settle_on(start, self.describer)
        # A request that comes in turn finds other rows, of which an earlier description may no longer be true.
        earlier = [] if self.in_turn else [part for one in self.requests for part in one.clause.parts()]
        for part in clause.parts():
            describe_rows(part, self.world.context(start, None if by_id else self.actor), self.describer, earlier)
        can_spare = self.requests and not (self.in_turn or by_id or clause.foreign)
        if can_spare and any(one.is_last_resort for one in clause.descriptions()):  # an id that no customer would know
            raise Redraw("a description has more than one reading")
        if (longer := self._extended(clause, start, room)) or moved:
            request = longer or self.resolve(clause, start)
        else:
            request.run_descriptions()
        self._check_fits(request)
        request.at_threshold = moved is not None
        return request

    def _diagnosis(self, clause: Clause, healthy: Patch, refuse: bool | None) -> ResolvedRequest:
        """A fault that the agent may not clear comes alone, or it would be unclear what to do about the others."""
        goal, count = clause.goal, 1 if refuse else self.rng.choice(fault_counts(self.options.level))
        start = with_faults(goal, healthy, self.actor, count, self.rng)
        if self.cause:
            self.cause.settle_on(start, self.describer)
        describe_rows(goal, self.world.context(start, self.actor), self.describer)
        request = self.resolve(clause, start)
        if request.refused != bool(refuse) and (refuse is not None or len(goal.faults) > 1):
            raise Redraw("the policy decides otherwise")
        assert goal.problem is not None
        if not (request.refused or goal.problem.fixed_when(self.world.context(request.end, self.actor), goal.values)):
            raise Redraw("the steps leave a fault")
        return request

    def _clause(self, opening: Goal | Condition, state: State, foreign: bool) -> Clause:
        if isinstance(opening, Condition):
            condition = self._bind(opening, state, {})
            shared = _shareable(condition, condition.values)
            story = self.cause if self._following else None
            goal = self._bind(
                self._follower(story.branches(opening.then) if story else opening.then), state, shared, opening
            )
            others = [name for name in opening.otherwise if name != goal.spec.name]
            # With no other branch, a condition that fails would leave nothing to do, and so would always hold.
            others = others or [name for name in self.index.questions[opening] if name != goal.spec.name]
            others = (self._following and self._following.branches(others, second=True)) or others
            otherwise = self._bind(self._follower(others), state, shared, opening) if others else None
            return Clause(goal, condition, otherwise)
        cause = self._following.bound if self._following else None
        if foreign and opening in self.index.foreign:
            someone = self.rng.choice(self.world.keys(self.domain.actor_table))
            context = self.world.context(state, someone, self.rng)
            return Clause(bind(opening, context, self.patch.drawer, self.rng, {}, cause=cause), foreign=True)
        return Clause(self._bind(opening, state, {}))

    def _bind(
        self, spec: Goal | Condition, state: State, shared: Mapping[str, Any], opening: Goal | Condition | None = None
    ) -> BoundGoal:
        """`shared` are the rows that it takes over from the `opening` of its clause."""
        context = self.world.context(state, self.actor, self.rng)
        asked = any(part.reply for request in self.requests for part in request.clause.parts())
        vague = not (asked or shared) and self.rng.chance(self.level.vague)
        cause = self._following.bound if self._following else None
        bound = bind(spec, context, self.patch.drawer, self.rng, shared, vague, cause)
        for variable in [spec.variables[name] for name in sorted(bound.shared)]:
            # A branch that is not taken must still make sense, but may rest on the very fact that rules it out.
            undecided = variable.where and opening and variable.where.reads.isdisjoint(self.index.deciding[opening])
            if undecided and not suits(variable, context, bound.values, bound.values[variable.name]):
                raise Redraw("no row or value fits")
        return bound

    def _check_fits(self, request: ResolvedRequest) -> None:
        if not self.requests:
            return
        own = Footprint(request)
        if any(own.collides(other) or (not self.in_turn and own.interacts(other)) for other in self._footprints):
            raise Redraw("goals conflict")
        if self.in_turn and not request.reads_alike(self.patch):
            raise Redraw("a description has more than one reading")

    def _near_threshold(self, request: ResolvedRequest) -> Patch | None:
        """Now and then, the same rows with one value a step away from where a decision would turn."""
        if not request.decisions or not self.rng.chance(self.level.threshold / (2 if self.requests else 1)):
            return None
        rules_with_notices = [decision for decision in request.decisions if decision.name in self.rules_with_notices]
        pair = traps.threshold_pair(request.start, self.actor, self.rng.choice(rules_with_notices or request.decisions))
        harmless = pair and not any(is_affected(other, request.start, pair[0]) for other in self.requests)
        return pair[0] if pair and harmless else None

    def _extended(self, clause: Clause, start: Patch, room: int) -> ResolvedRequest | None:
        """With a follow-up or a fallback. Either is drawn whatever the outcome, so that neither gives it away."""
        goal, context = clause.goal.spec, self.world.context(start, self.actor)
        if clause.condition or clause.foreign or not room or not isinstance(goal, Goal):
            return None
        with suppress(Redraw, EvaluationError):
            if goal.then and room > 1 and self.rng.chance(self.level.then):
                done = self.resolve(clause, start, force=True)
                then = self._bind(self._follower(goal.then), done.state, _shareable(clause.goal, done.passes_on), goal)
                describe_rows(then, context, self.describer)
                request = self.resolve(replace(clause, then=then), start)
                return request if _follows(request) else None
            if goal.instead and self.rng.chance(0.4):
                shared = _shareable(clause.goal, clause.goal.values)
                instead = self._bind(self._follower(goal.instead), start, shared, goal)
                describe_rows(instead, context, self.describer)
                return self.resolve(replace(clause, instead=instead), start)
        return None


def _shareable(bound: BoundGoal, values: Mapping[str, Any]) -> dict[str, Any]:
    """The rows that the next goal may share: those that the reader knows by now."""
    known = settled(bound.spec.variables, bound.phrase.names)
    types = {name: variable.source.type for name, variable in bound.spec.variables.items() if name in known}
    types |= getattr(bound.spec, "gives", {})
    return {name: values[name] for name, type_ in types.items() if type_.table and name in values}


def _follows(request: ResolvedRequest) -> bool:
    """Whether the follow-up has anything to do with the goal before it."""
    then = request.clause.then
    later = [need for call in request.calls if call.bound is then for need in (*call.needs, *call.tool_reads)]
    earlier = [write for call in request.calls if call.bound is not then for write in call.writes]
    return bool(then and then.shared) or disturbs(earlier, [*later, *request.tracer.indirect_needs])
