"""Which articles a task needs, and the wrong solutions of an agent that misses one or goes by a near copy."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from taskloom.compose import Draft, Plan, Redraw, Variant
from taskloom.compose.service.handbook.book import TaskHandbook
from taskloom.compose.service.handbook.core import rules_stating
from taskloom.compose.service.handbook.prose import HandbookPage
from taskloom.compose.service.resolve import ResolvedRequest, goal_settings
from taskloom.jsontypes import Json
from taskloom.rng import Rng
from taskloom.runtime.setup import amended
from taskloom.spec.goals import Goal
from taskloom.tasks import Call, TextTurn
from taskloom.tasks.details import ServiceDetails


class _ReadSettings(dict[str, Any]):
    """A world's settings, which note those that are read."""

    def __init__(self, settings: Mapping[str, Any]) -> None:
        super().__init__(settings)
        self.read: set[str] = set()

    def __getitem__(self, name: str) -> Any:
        self.read.add(name)
        return super().__getitem__(name)


def needed_pages(handbook: TaskHandbook, request: ResolvedRequest) -> Mapping[HandbookPage, ResolvedRequest | None]:
    """The pages without which a request would end otherwise. Each that changes figures comes with that other end."""
    if request not in handbook.needs:
        found: dict[HandbookPage, ResolvedRequest | None] = dict.fromkeys(_deciding_pages(handbook, request))
        for rule in rules_stating(request.domain, request.settings):
            pages = [page for one in handbook.variations(rule) for page in (one.page, one.sequel) if page]
            for page in (*pages, *(group.page for group in handbook.groups if pages)):
                if other := _under(request, handbook.figures_of(rule, unread=page)):
                    found[page] = other
        handbook.needs[request] = found
    return handbook.needs[request]


def with_articles(draft: Draft, handbook: TaskHandbook, requests: Sequence[ResolvedRequest], rng: Rng) -> Draft:
    """The draft with its needed articles and the probes on them, and with ids where its variants name rules."""
    needed = [page for request in requests for page in needed_pages(handbook, request)]
    wrong = list(draft.wrong)
    for request in requests:
        for other in filter(None, needed_pages(handbook, request).values()):
            wrong += in_place_of(draft.plan, "article missed", request, other)
        for other in filter(None, (_under(request, one) for one in _near_copies(handbook, request, rng))):
            wrong += in_place_of(draft.plan, "near copy applied", request, other)
    details = draft.task.details
    assert isinstance(details, ServiceDetails)
    pages = handbook.book.core.rules
    rules = {pages[name].id if name in pages else name: text for name, text in details.rules.items()}
    details = replace(details, rules=rules, articles=tuple(dict.fromkeys(page.id for page in needed)))

    def citing(variants: Sequence[Variant]) -> list[Variant]:
        return [one._replace(calls=list(map(handbook.citing, one.calls))) for one in variants]

    return replace(draft, task=replace(draft.task, details=details), wrong=citing(wrong), right=citing(draft.right))


def _deciding_pages(handbook: TaskHandbook, request: ResolvedRequest) -> Iterator[HandbookPage]:
    """The rules that refuse it, add a step or give a formula, and its procedure. One that only allows it is not."""
    core, domain = handbook.book.core, request.domain
    unmet = [one.name for one in request.decisions if not one.holds and one.name in domain.rules]
    yield from (core.rules[name] for name in unmet if domain.rules[name].remedy and not request.refused)
    formulas: set[str] = set()
    for call in request.calls:
        goal = call.bound.spec
        assert isinstance(goal, Goal)
        if len(call.rules) == 1:  # of two rules that refuse it, either would do
            yield core.rules[call.rules[0]]
        if not call.refusal_rows:
            formulas |= goal_settings(goal) & domain.settings.keys()
            yield from [core.procedures[goal.name]] if goal.procedure else []
    if formulas:  # a formula may have a branch that this request does not take
        world = request.world.with_settings({})
        world.settings = settings = _ReadSettings(world.settings)
        ResolvedRequest(world, request.start, request.actor, request.clause)
        yield from (core.rules[name] for name in rules_stating(domain, formulas & settings.read))


def _near_copies(handbook: TaskHandbook, request: ResolvedRequest, rng: Rng) -> Iterator[Mapping[str, Json]]:
    """For each rule whose figures it uses, those of a page that is for another group or is not in force."""
    for rule in rules_stating(request.domain, request.settings):
        present = [one for one in handbook.book.variations.by_rule.get(rule, ()) if one.page.level <= handbook.level]
        applying = [one for one in handbook.variations(rule) if one.in_force()]
        yield from (one.figures for one in rng.sample([one for one in present if one not in applying], 1))


def _under(request: ResolvedRequest, figures: Mapping[str, Json]) -> ResolvedRequest | None:
    """What the request comes to with other figures, if that is something else."""
    world = amended(request.world, figures)
    with suppress(Redraw):
        if request.may_differ(world):
            other = ResolvedRequest(world, request.start, request.actor, request.clause)
            return other if other.gist != request.gist else None
    return None


def in_place_of(plan: Plan, name: str, request: ResolvedRequest, other: ResolvedRequest) -> Iterator[Variant]:
    """The solution with the other's calls. In a conversation the agent's words stay, so these must be changes."""
    bounds, calls = {call.bound for call in request.calls}, [call.as_call() for call in other.calls]
    nodes = [node for node in plan.nodes if node.request in bounds]
    if nodes and (plan.setup.customer is None or all(call.spec for call in other.calls)):
        acting = [node for node in nodes if not any(isinstance(call, TextTurn) for call in node.calls)]
        for tool in {call.name for node in acting for call in node.calls if call.fails and call.writes}:
            for at in [at for at, call in enumerate(calls) if call.name == tool][:1]:  # it times out in their place
                calls[at] = replace(calls[at], fails=True)
        changed = {node: list[Call]() for node in acting}
        changed |= {acting[-1]: calls} if acting else {nodes[0]: [*calls, *nodes[0].calls]}
        yield Variant(name, plan.instead(changed))
