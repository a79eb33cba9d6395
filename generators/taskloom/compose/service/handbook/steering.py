"""Steers the sampler towards requests that turn on the handbook, until a task needs enough articles for its level."""

from collections import Counter
from collections.abc import Sequence

from taskloom.caching import memoised
from taskloom.compose import Redraw
from taskloom.compose.service.handbook.book import TaskHandbook
from taskloom.compose.service.handbook.core import FIRST_LEVEL, rules_stating
from taskloom.compose.service.handbook.needs import needed_pages
from taskloom.compose.service.handbook.prose import HandbookPage
from taskloom.compose.service.resolve import ResolvedRequest, goal_settings
from taskloom.rng import Rng
from taskloom.runtime.policy import rules_on
from taskloom.spec import Domain
from taskloom.spec.goals import Goal

REFUSAL = 0.4  # the chance for each request, in place of the level's
_PAGES_A_LEVEL = 1.7
_PATIENCE = 6  # requests in a row that may be turned away
_SURE, _POSSIBLE = 12, 3  # how much likelier a goal is for a further page that it needs, or may need


class Steering:
    """One sampler's. It is asked with the requests so far, and leaves a task that has no handbook alone."""

    def __init__(self, handbook: TaskHandbook | None) -> None:
        self.handbook = handbook
        self._turned_away = 0
        self._tries = Counter[tuple[ResolvedRequest | None, Goal]]()  # by the task's first request

    def _needed(self, requests: Sequence[ResolvedRequest]) -> set[HandbookPage]:
        return {page for one in requests for page in needed_pages(self.handbook, one)} if self.handbook else set()

    def missing(self, requests: Sequence[ResolvedRequest]) -> int:
        """How many more pages the task should need. A problem to diagnose is hard enough as it is."""
        if any(request.taken.problem for request in requests):
            return 0
        wanted = int(_PAGES_A_LEVEL * (self.handbook.level - FIRST_LEVEL + 1)) if self.handbook else 0
        return max(wanted - len(self._needed(requests)), 0)

    def choose(self, goals: Sequence[Goal], requests: Sequence[ResolvedRequest], rng: Rng) -> Goal:
        """A goal is favoured less each time that it is tried, since this customer may have no way to ask for it."""
        if self.handbook is None or not self.missing(requests):
            return rng.weighted(goals, [goal.weight for goal in goals])
        core, needed, first, weights = self.handbook.book.core, self._needed(requests), next(iter(requests), None), []
        for goal in goals:
            sure, possible = ({core.rules[rule] for rule in rules} for rules in _rules_for(core.domain, goal))
            sure |= {core.procedures[goal.name]} if goal.procedure else set()
            favour = _SURE * len(sure - needed) + _POSSIBLE * len(possible - needed)
            weights.append(goal.weight * (1 + favour / (1 + self._tries[first, goal])))
        chosen = rng.weighted(goals, weights)
        self._tries[first, chosen] += 1
        return chosen

    def check(self, request: ResolvedRequest, earlier: Sequence[ResolvedRequest]) -> None:
        """Raises Redraw for a request that needs no further page, unless many have been turned away for that."""
        if self.missing(earlier) and self._needed([request]) <= self._needed(earlier):
            self._turned_away = (self._turned_away + 1) % (_PATIENCE + 1)
            if self._turned_away:
                raise Redraw("the request needs no article")


@memoised
def _rules_for(domain: Domain, goal: Goal) -> tuple[list[str], list[str]]:
    """The rules that a goal needs whenever it is asked for, and those that it needs if they turn against it."""
    rules = [rule for action in goal.actions for rule in rules_on(domain, action.tool)]
    sure = [*rules_stating(domain, goal_settings(goal)), *(rule.name for rule in rules if rule.first)]
    return [*sure, *filter(None, [goal.refuse])], [rule.name for rule in rules if rule.allow]
