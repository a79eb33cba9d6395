"""Finds the outcomes that a domain provides for and its service tasks never have."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress

from taskloom.compose import Redraw
from taskloom.compose.conversation.diagnosis import step_label
from taskloom.compose.patch import Patch
from taskloom.compose.service.binding import bind
from taskloom.compose.service.request import BoundGoal, Clause
from taskloom.compose.service.resolve import ResolvedRequest
from taskloom.grading.talk import Explained
from taskloom.rng import Rng
from taskloom.spec import Domain
from taskloom.spec.causes import Cause
from taskloom.spec.context import EvaluationError
from taskloom.spec.goals import Condition, Goal
from taskloom.spec.policy import Rule
from taskloom.tasks import Task
from taskloom.world import World

_REQUESTS = 60  # of one goal or condition, in each world
_FEWEST = 20  # requests, from which to say "never"
_UNMET = ("the remedy is not enough", "the goal already holds")  # the second, if the remedy changes nothing


def governed_goals(domain: Domain, rule: Rule) -> Iterator[str]:
    """The goals that call one of the rule's tools, or are refused under it."""
    for goal in domain.goals.values():
        if goal.refuse == rule.name or any(action.tool in rule.tools for action in goal.actions):
            yield goal.name


def kind_that_shows(domain: Domain, rule: Rule) -> str:
    """The kind of task in which to look for a rule's outcomes. Only conversations have problems to diagnose."""
    goals = [domain.goals[name] for name in governed_goals(domain, rule)]
    return "conversation" if goals and all(goal.problem for goal in goals) else "service"


def outcomes_in(rule: Rule, task: Task) -> set[str]:
    """What a rule comes to in a task's solution: "allow", its `otherwise`, both or neither."""
    found, remedied = set(), False
    for call in task.solution:
        if call.name in rule.tools:
            found.add("do" if remedied else "allow")
            remedied = False
        elif call.name and call.name == rule.remedy:
            remedied = True
        elif call.name == rule.otherwise and call.arguments.get("rule") == rule.name:
            found.add(rule.otherwise)
    if any(isinstance(check, Explained) and rule.name in check.rules for check in task.checks):
        found.add(rule.otherwise)  # a conversation refuses in words
    if any(step.label == step_label([tool]) for step in task.plan for tool in rule.tools):
        found.add("allow")  # the customer runs it
    return found


def failed_remedy(rule: Rule, world: World, rng: Rng) -> str | None:
    """A warning if a rule still forbids some requests after its remedy. Those are drawn again, and so never seen."""
    domain, ends = world.domain, Counter[str]()
    for name in governed_goals(domain, rule):
        for patch, actor, bound in _requests(domain.goals[name], world, rng):
            try:
                request = ResolvedRequest(world, patch, actor, Clause(bound))
                ends["met"] += any(call.tool == rule.remedy for call in request.calls)
            except Redraw as redraw:
                if redraw.reason in _UNMET:
                    with suppress(Redraw):  # a request that fails without the policy too is not the remedy's fault
                        ResolvedRequest(world, patch, actor, Clause(bound), force=True)
                        ends["unmet"] += 1
    if not (failed := ends["unmet"]):
        return None
    return (
        f"{domain.locate(('policy', rule.name, 'otherwise'))}: an outcome of {rule.name} is never drawn: in {failed} "
        f"of {failed + ends['met']} requests that need {rule.remedy}, the call is still forbidden after it, and no "
        "task is made of those; add a rule that declines them by a column that a tool shows"
    )


def one_sided_condition(condition: Condition, worlds: Iterable[World], rng: Rng) -> str | None:
    """A warning if a condition always comes out the same way, so that an agent need not test it."""
    seen = Counter[bool]()
    for world in worlds:
        for patch, actor, bound in _requests(condition, world, rng):
            with suppress(EvaluationError):
                seen[bool(condition.that(world.context(patch, actor), bound.values))] += 1
            if len(seen) == 2:
                return None
    if seen.total() < _FEWEST:
        return None
    return (
        f"{condition.that.place}: an outcome of {condition.name} is never drawn: it was {str(True in seen).lower()} "
        f"in all {seen.total()} draws; widen its pick, or the values of the columns that it tests"
    )


def undrawn_cause(cause: Cause, worlds: Iterable[World], rng: Rng) -> str | None:
    """A warning if no task can have a cause, or if some of its goals cannot be asked for with its rows."""
    left, happens = list(cause.positions), False
    for world in worlds:
        goals, conditions = world.domain.goals, world.domain.conditions.values()
        branches = {name for condition in conditions for name in (*condition.then, *condition.otherwise)}
        subject = f"{world.domain.locate(('causes', cause.name), key=True)}: the cause {cause.name}"
        for patch, actor, bound in _requests(cause, world, rng) if cause.weight else ():
            happens, context = True, world.context(patch, actor, rng)
            for name in [name for name in left if goals[name].weight or name in branches]:
                with suppress(Redraw, EvaluationError):
                    bind(goals[name], context, patch.drawer, rng, {}, cause=bound)
                    left.remove(name)
            if not left:
                return None
    if not happens:
        why = "no customer has rows that its pick accepts; widen it" if cause.weight else "its weight is 0"
        return f"{subject} is never drawn: {why}"
    fault = "is never drawn" if len(left) == len(cause.positions) else f"never leads to {', '.join(left)}"
    return f"{subject} {fault}: a goal needs a weight, and a pick that accepts the cause's values"


def _requests(spec: Goal | Condition | Cause, world: World, rng: Rng) -> Iterator[tuple[Patch, str, BoundGoal]]:
    """A goal, condition or cause with its variables picked, for some customers."""
    actors = world.keys(world.domain.actor_table)
    for _ in range(_REQUESTS if actors else 0):
        patch, actor = Patch(world, rng), rng.choice(actors)
        with suppress(Redraw, EvaluationError):
            yield patch, actor, bind(spec, world.context(patch, actor, rng), patch.drawer, rng, {})
