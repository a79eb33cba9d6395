"""Samples a customer and clauses that do not get in each other's way."""

from collections.abc import Container, Iterator, Mapping, Sequence, Set
from typing import Any

from taskloom.compose.describe import Describer
from taskloom.compose.draft import Redraw, TaskOptions
from taskloom.compose.patch import Patch
from taskloom.compose.service import traps
from taskloom.compose.service.binding import bind, suits, with_descriptions
from taskloom.compose.service.conflicts import Footprint, is_affected
from taskloom.compose.service.goalindex import goal_index
from taskloom.compose.service.levels import LEVELS, difficulty_of
from taskloom.compose.service.notices import other_figures
from taskloom.compose.service.policytext import amendable
from taskloom.compose.service.request import BoundGoal, Clause
from taskloom.compose.service.resolve import ResolvedRequest, no_value
from taskloom.compose.trace import disturbs
from taskloom.rng import Rng
from taskloom.runtime import Overlay
from taskloom.runtime.setup import amended
from taskloom.spec.context import EvaluationError, State
from taskloom.spec.goals import Condition, Goal, settled
from taskloom.spec.types import Json
from taskloom.world import World

_CUSTOMERS = 40  # tried for the first clause
_CLAUSES = 16  # tried for the others
_LATER_CHANGES = ("added", "added", "withdrawn", "withdrawn", "reinstated")
_STARTS = 3  # with another customer, when one has too little to ask about


class Sampler:
    def __init__(self, world: World, options: TaskOptions, rng: Rng) -> None:
        self.world, self.domain, self.options, self.rng = world, world.domain, options, rng
        self.printed = world  # whose policy is the system prompt; `world` has the amendments too
        self.amendments: dict[str, Json] = {}
        self.noticed: list[str] = []  # the rules that have notices
        self.later_change = ""  # what a later message does to one request
        self.withdrawn: ResolvedRequest | None = None
        self.level, self.index = LEVELS[options.difficulty], goal_index(self.domain)
        self.patch = Patch(world, rng)
        self.describer = Describer(self.domain, world.split, rng, self.level.quoted_key, self.level.indirect)
        self.customers = world.keys(self.domain.actor.table) if self.domain.actor else ()
        self.actor = ""
        self.resolved_requests: list[ResolvedRequest] = []
        self.footprints: list[Footprint] = []  # of the courses, as far as they have been needed
        self.traps: set[str] = set()
        self.deciding: Set[tuple[str, str]] = set()  # the columns on which the clause at hand turns

    def sample(self) -> list[Clause]:
        goals, refuse = self.rng.choice(self.level.goals), self.rng.chance(self.level.refusal)
        notices = self.rng.chance(self.level.notices)
        opening = (
            self.domain.goals.get(self.options.goal)
            or (notices and self.among(self.index.amendable))
            or self.opening(refuse)
            or self.opening(not refuse)
        )
        if opening is None or not self.customers:
            raise Redraw("there is no customer or no goal")
        if notices:
            self.amend(opening)
            refuse = opening in self.index.refusable and self.rng.chance(0.4)
        for _ in range(_STARTS):
            self.patch = Patch(self.world, self.rng, self.patch.drawer)
            self.resolved_requests, self.footprints, self.traps = [], [], set()
            self.first(opening, refuse, goals)
            self.others(goals)
            clauses = [resolved.clause for resolved in self.resolved_requests]
            if difficulty_of(clauses) == self.options.difficulty:
                break
        else:
            raise Redraw("too few goals go together", clauses[0].goal.spec.name)
        if self.rng.chance(self.level.later):
            self.later_change = self.rng.choice(_LATER_CHANGES)
        if self.later_change == "withdrawn" and (withdrawn := self.one_more()):
            self.withdrawn, clauses = withdrawn, [*clauses, withdrawn.clause]
        if self.noticed:
            self.noticed += [rule for rule in self.applied() if rule not in self.noticed]
        if self.rng.chance(self.level.namesake) and (planted := traps.with_namesake(self.patch, self.actor)):
            self.patch = planted
            self.traps.add("namesake")
        return sorted(self.rng.shuffled(clauses), key=lambda clause: clause.final)

    def applied(self) -> list[str]:
        names = {name for resolved in self.resolved_requests for name in resolved.settings}
        return [rule for rule, own in amendable(self.domain).items() if not names.isdisjoint(own)]

    def amend(self, opening: Goal | Condition) -> None:
        """Chooses the rules that have notices, the opening goal's first, and changes the figures of some."""
        own = self.index.amendable_rules.get(opening, ())
        chosen = sorted(self.rng.shuffled(list(amendable(self.domain))), key=lambda rule: rule not in own)
        self.noticed = chosen[: self.rng.between(2, 3)]
        for rule in self.noticed:
            if self.rng.chance(0.65):
                self.amendments |= next(other_figures(self.printed, rule, self.rng), {})
        self.world = amended(self.printed, self.amendments)

    def one_more(self) -> ResolvedRequest | None:
        """A plain change that goes with the others, but is kept out of `resolved_requests`."""
        for _ in range(_CLAUSES // 4):
            if goal := self.among(self.index.changes, self.used()):
                try:
                    self.add(goal, False, 0)
                except (Redraw, EvaluationError):
                    continue
                del self.footprints[len(self.resolved_requests) - 1 :]
                if (resolved := self.resolved_requests.pop()).clause.plain:
                    return resolved
        return None

    def others(self, goals: int) -> None:
        refuse = self.rng.chance(self.level.refusal)
        for attempt in range(_CLAUSES):
            room = goals - sum(resolved.clause.size for resolved in self.resolved_requests)
            if room <= 0 or (self.options.difficulty == "medium" and self.resolved_requests[0].clause.condition):
                break
            refuse = refuse and attempt < _CLAUSES // 2
            if opening := self.opening(refuse):
                try:
                    self.add(opening, refuse, room)
                    refuse = self.rng.chance(self.level.refusal)
                except (Redraw, EvaluationError):
                    continue

    def first(self, opening: Goal | Condition, refuse: bool, room: int) -> None:
        reason = ""
        for attempt in range(_CUSTOMERS):
            self.actor = self.rng.choice(self.customers)
            try:  # after a while either outcome will do
                return self.add(opening, refuse if attempt < _CUSTOMERS // 2 else None, room)
            except Redraw as redraw:
                reason = redraw.reason
            except EvaluationError as error:
                reason = no_value(error)
        raise Redraw(reason, opening.name if isinstance(opening, Goal) else opening.then[0])

    def used(self) -> set[str]:
        return {part.spec.name for resolved in self.resolved_requests for part in resolved.clause.parts()}

    def opening(self, refuse: bool) -> Goal | Condition | None:
        used, closing = self.used(), any(resolved.clause.final for resolved in self.resolved_requests)
        if self.level.condition and not refuse and not closing and self.rng.chance(self.level.condition):
            free = [c for c in self.domain.conditions.values() if c.name not in used and not used.issuperset(c.then)]
            if free:
                return self.rng.choice(free)
        goals = self.index.refusable if refuse else self.index.doable
        return self.among([goal for goal in goals if goal.answer] if closing else goals, used)

    def among(self, goals: Sequence[Goal], used: Container[str] = ()) -> Goal | None:
        free = [goal for goal in goals if goal.weight and goal.name not in used]
        return self.rng.weighted(free, [goal.weight for goal in free]) if free else None

    def clashes(self, resolved: ResolvedRequest) -> bool:
        if not self.resolved_requests:
            return False
        footprint = Footprint(resolved)
        return any(footprint.conflicts(other) for other in self.taken())

    def taken(self) -> list[Footprint]:
        self.footprints += map(Footprint, self.resolved_requests[len(self.footprints) :])
        return self.footprints

    def add(self, opening: Goal | Condition, refuse: bool | None, room: int) -> None:
        """Binds one more clause, whose outcome is a refusal or not as asked, or raises Redraw."""
        patch, planted = self.patch, set()
        self.deciding = self.index.deciding[opening]
        if isinstance(opening, Condition):
            condition = self.bind(opening, patch, {})
            shared = _rows(condition, condition.values)
            goal = self.bind(self.follower(opening.then), patch, shared)
            others = [name for name in opening.otherwise if name != goal.spec.name]
            clause = Clause(goal, condition, self.bind(self.follower(others), patch, shared) if others else None)
        elif refuse and self.rng.chance(0.15) and opening in self.index.foreign:
            clause = Clause(self.bind(opening, patch, {}, self.rng.choice(self.customers)), foreign=True)
        else:
            clause = Clause(self.bind(opening, patch, {}))
        actor = (self.domain.actor_table, self.actor)
        if self.resolved_requests and any(
            other.rules_out(part, actor) for other in self.taken() for part in clause.parts()
        ):
            raise Redraw("goals conflict")
        resolved = self.resolve(clause, patch)
        if refuse and not resolved.refused and resolved.decisions and not self.resolved_requests:
            patch = next(traps.flipped(patch, self.actor, self.rng.choice(resolved.decisions)), patch)
            resolved = self.resolve(clause, patch)
        if (refuse is not None and resolved.refused != refuse) or (clause.foreign and not resolved.refused):
            raise Redraw("the policy decides otherwise")
        if self.clashes(resolved):  # seen this early, it spares the describing
            raise Redraw("goals conflict")
        if room and resolved.decisions and self.rng.chance(self.level.threshold / (2 if self.resolved_requests else 1)):
            noticed = [decision for decision in resolved.decisions if decision.name in self.noticed]
            pair = traps.threshold_pair(patch, self.actor, self.rng.choice(noticed or resolved.decisions))
            if pair and not any(is_affected(other, patch, pair[0]) for other in self.resolved_requests):
                patch, planted = pair[0], {"threshold"}
        clause = self.described(clause, patch)
        if (longer := self.extended(clause, patch, room)) or planted or clause is not resolved.clause:
            if longer or planted or not resolved.add_descriptions(clause):
                resolved = longer or self.resolve(clause, patch)
            if self.clashes(resolved):
                raise Redraw("goals conflict")
        self.patch = patch
        self.traps |= planted
        self.resolved_requests.append(resolved)

    def bind(self, spec: Goal | Condition, state: State, inherited: Mapping[str, Any], actor: str = "") -> BoundGoal:
        context = self.world.context(state, actor or self.actor, self.rng)
        vague = self.rng.chance(self.level.vague) and not any(
            p.reply for c in self.resolved_requests for p in c.clause.parts()
        )
        bound = bind(spec, context, self.patch.drawer, self.rng, inherited, vague and not inherited and not actor)
        for variable in [spec.variables[name] for name in sorted(bound.shared)]:
            # A branch that is not taken must still make sense, but may rest on the very fact that rules it out.
            undecided = variable.where and variable.where.reads.isdisjoint(self.deciding)
            if undecided and not suits(variable, context, bound.values, bound.values[variable.name]):
                raise Redraw("no row or value fits")
        return bound

    def follower(self, names: Sequence[str]) -> Goal:
        free = [name for name in names if name not in self.used()]
        if not free:
            raise Redraw("goals conflict")
        return self.domain.goals[self.rng.choice(free)]

    def resolve(self, clause: Clause, patch: Patch, force: bool = False) -> ResolvedRequest:
        return ResolvedRequest(self.world, Overlay(patch), self.actor, clause, force=force)

    def described(self, clause: Clause, state: State) -> Clause:
        """The same clause if it names no row."""
        context = self.world.context(state, self.actor)
        condition, otherwise, goal = (
            part and with_descriptions(part, context, self.describer)
            for part in (clause.condition, clause.otherwise, clause.goal)
        )
        described = Clause(goal or clause.goal, condition, otherwise, foreign=clause.foreign)
        return described if described.descriptions() else clause

    def extended(self, clause: Clause, patch: Patch, room: int) -> ResolvedRequest | None:
        """With a follow-up or a fallback. Either is drawn whatever the outcome, so that neither gives it away."""
        goal = clause.goal.spec
        if clause.condition or clause.foreign or not room or not isinstance(goal, Goal):
            return None
        try:
            if goal.then and room > 1 and self.rng.chance(self.level.then):
                done = self.resolve(clause, patch, force=True)
                then = self.bind(self.follower(goal.then), done.state, _rows(clause.goal, done.passes_on))
                context = self.world.context(patch, self.actor)
                resolved = self.resolve(clause._replace(then=with_descriptions(then, context, self.describer)), patch)
                return resolved if _follows(resolved) else None
            if goal.instead and self.rng.chance(0.4):
                instead = self.bind(self.follower(goal.instead), patch, _rows(clause.goal, clause.goal.values))
                context = self.world.context(patch, self.actor)
                return self.resolve(clause._replace(instead=with_descriptions(instead, context, self.describer)), patch)
        except (Redraw, EvaluationError):
            pass
        return None

    def twin_patches(self) -> Iterator[Patch]:
        decisions = [decision for resolved in self.resolved_requests for decision in resolved.decisions]
        if self.rng.chance(self.level.twins * 2):
            for decision in self.rng.sample(decisions, 2):
                yield from traps.flipped(self.patch, self.actor, decision)


def _rows(bound: BoundGoal, values: Mapping[str, Any]) -> dict[str, Any]:
    """The rows that the next goal may share: those that the reader knows by now."""
    types = {name: variable.source.type for name, variable in bound.spec.variables.items()}
    known = settled(bound.spec.variables, bound.phrase.names)
    types = {name: type_ for name, type_ in types.items() if name in known} | dict(getattr(bound.spec, "gives", {}))
    return {name: values[name] for name, type_ in types.items() if type_.table and name in values}


def _follows(resolved: ResolvedRequest) -> bool:
    """Whether the follow-up has anything to do with the goal before it."""
    then = resolved.clause.then
    later = [need for act in resolved.acts if act.bound is then for need in (*act.needs, *act.touched)]
    earlier = [write for act in resolved.acts if act.bound is not then for write in act.writes]
    return bool(then and then.shared) or disturbs(earlier, [*later, *resolved.tracer.behind])
