"""The order in which a customer raises their requests, and where they change their mind."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from taskloom.compose import Node, Redraw
from taskloom.compose.conversation.second_thoughts import Misstatement, misstated, undone
from taskloom.compose.service.calls import ResolvedCall
from taskloom.compose.service.request import BoundGoal, Clause
from taskloom.compose.service.resolve import ResolvedRequest
from taskloom.compose.service.sampler import Sampler
from taskloom.runtime.outcomes import ANSWER, DECLINE, HAND_OVER
from taskloom.spec.context import EvaluationError
from taskloom.spec.goals import Goal

Twist = Literal["", "balk", "second_thought", "revise", "undo"]
_TWISTS: tuple[Twist, ...] = ("balk", "second_thought", "revise", "undo")
_TWIST_CHANCE = (0, 0, 0.15, 0.4, 0.55)  # by level, for each request that can have one
_ASKS_FIRST = 0.12  # the chance that a customer who will say yes asks to be consulted first all the same


@dataclass(eq=False)
class AgendaItem:
    """One goal that the customer raises, and the calls that it comes to."""

    request: ResolvedRequest
    bound: BoundGoal
    link: Literal["", "then", "instead"]  # to the item before it
    twist: Twist = ""  # "revise" and "undo" mark the item that takes the one before it back
    misstatement: Misstatement | None = None  # for a second thought or a revision
    asks_first: bool = False  # the customer wants to be consulted, whatever the policy says

    @property
    def goal(self) -> Goal:
        assert isinstance(self.bound.spec, Goal)
        return self.bound.spec

    @property
    def calls(self) -> list[ResolvedCall]:
        return [call for call in self.request.calls if call.bound is self.bound]

    @property
    def changes(self) -> list[ResolvedCall]:
        """Asking a third party is none, though it may leave a trace."""
        return [call for call in self.calls if call.writes and not call.consults]

    def attempts_change(self, node: Node) -> bool:
        """Whether a node of the plan makes one of its changes, or tries to and meets a fault."""
        return any(call.name == change.tool for call in node.calls for change in self.changes)

    def made_with(self, tool: str) -> list[ResolvedCall]:
        return [call for call in self.calls if call.tool == tool]

    @property
    def answer(self) -> ResolvedCall | None:
        return next(iter(self.made_with(ANSWER)), None)

    @property
    def refusals(self) -> list[ResolvedCall]:
        return self.made_with(DECLINE)

    @property
    def hand_overs(self) -> list[ResolvedCall]:
        return self.made_with(HAND_OVER)


class _Twisted(NamedTuple):
    request: ResolvedRequest
    twist: Twist = ""
    misstatement: Misstatement | None = None


def agenda_of(sampler: Sampler) -> list[AgendaItem]:
    """Each request is resolved on the rows that those before it leave."""
    items: list[AgendaItem] = []
    rows, rng, left = sampler.patch, sampler.rng, list(_TWISTS)
    chance = _TWIST_CHANCE[min(sampler.options.level, len(_TWIST_CHANCE) - 1)]
    for sampled in sampler.requests:
        request = sampled if sampled.start is rows else sampler.resolve(sampled.clause, rows)
        twisted = _Twisted(request)
        if _is_plain_change(request) and not sampler.in_turn and rng.chance(chance):
            twisted = next(_twisted(sampler, request, left), twisted)
            left = [twist for twist in left if twist != twisted.twist]
        items += _items(twisted, bool(chance) and rng.chance(_ASKS_FIRST))
        rows = rows if twisted.twist == "balk" else twisted.request.end
    undoing = [item.request for item in items if item.twist in ("undo", "balk")]
    lasting = [item for item in items if item.request not in undoing]
    if any(
        sampler.patch.get(*w[:2]) == rows.get(*w[:2]) for one in lasting for call in one.changes for w in call.writes
    ):
        raise Redraw("goals undo each other")
    if any(item.hand_overs and item.refusals for item in items):
        raise Redraw("one rule declines and another hands over")
    return items


def _is_plain_change(request: ResolvedRequest) -> bool:
    """One call is asked for, and the policy allows it."""
    clause, changes = request.clause, [call for call in request.calls if call.writes]
    alone = not (clause.condition or clause.then or clause.final or request.refused or request.checked)
    alone = alone and not (clause.goal.problem or clause.goal.best or any(call.consults for call in request.calls))
    return alone and len(changes) == 1 and not changes[0].repeats


def _twisted(sampler: Sampler, request: ResolvedRequest, twists: Sequence[Twist]) -> Iterator[_Twisted]:
    """The twists that suit a request. Any request can be dropped, so that is the last resort, and not always taken."""
    goal, others = request.clause.goal, [twist for twist in twists if twist != "balk"]
    for twist in [*sampler.rng.shuffled(others), *(one for one in twists if one == "balk" and sampler.rng.chance(0.6))]:
        with suppress(Redraw, EvaluationError):
            if twist == "balk":
                yield from [_Twisted(request, twist)] * _has_particulars(request)
            elif twist == "undo":
                yield _Twisted(undone(sampler, request), twist)
            elif twist == "second_thought":
                yield _Twisted(request, twist, misstated(sampler, request))
            else:
                wrong = misstated(sampler, request)
                again = replace(goal, shared=frozenset(goal.named), described={})
                both = sampler.resolve(Clause(wrong.request.clause.goal, then=again), request.start)
                if not both.refused and _same_rows(both, request):
                    yield _Twisted(both, twist, wrong)


def _has_particulars(request: ResolvedRequest) -> bool:
    """Whether its change has a record or an amount, so that there is something to tell the customer first."""
    call = next(call for call in request.calls if call.writes)
    types = [type_.item or type_ for name, type_ in call.types.items() if call.values[name]]
    return any(one.kind == "money" or one.table not in ("", request.domain.actor_table) for one in types)


def _same_rows(one: ResolvedRequest, other: ResolvedRequest) -> bool:
    return all(one.end.get(*write[:2]) == other.end.get(*write[:2]) for write in (*one.writes, *other.writes))


def _items(twisted: _Twisted, asks_first: bool) -> Iterator[AgendaItem]:
    request, twist, misstatement = twisted
    first = AgendaItem(request, request.taken, "")
    if twist in ("balk", "second_thought"):
        first.twist, first.misstatement = twist, misstatement
    first.asks_first = bool(first.twist) or (asks_first and not (first.goal.answer or first.goal.problem))
    yield first
    clause = request.clause
    if clause.instead and any(call.bound is clause.instead for call in request.calls):
        yield AgendaItem(request, clause.instead, "instead")
    elif clause.then and any(call.bound is clause.then for call in request.calls):
        yield AgendaItem(request, clause.then, "then", twist, misstatement)
