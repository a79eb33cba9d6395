"""The wrong and right solutions that only the service composer can think of."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date, time, timedelta
from itertools import groupby, permutations
from typing import Any

from taskloom.compose import Redraw, Variant
from taskloom.compose.describe import own_rows
from taskloom.compose.service.calls import ResolvedCall, answer_text
from taskloom.compose.service.planning import Planner
from taskloom.compose.service.request import Clause
from taskloom.compose.service.resolve import ResolvedRequest
from taskloom.compose.trace import disturbs
from taskloom.grading import grade
from taskloom.grading.expect import rename
from taskloom.rng import Rng
from taskloom.runtime.outcomes import ANSWER, DECLINE, HAND_OVER
from taskloom.spec.policy import OWN_ACCOUNT
from taskloom.tasks import Call, replay


class VariantMaker:
    """Adds variants to the plan and to its nodes."""

    def __init__(self, planner: Planner, requests: Sequence[ResolvedRequest], rng: Rng) -> None:
        self.planner, self.plan, self.nodes = planner, planner.plan, planner.nodes
        self.requests, self.rng, self.domain = requests, rng, planner.domain
        self._refused_keys = {key for call in self.nodes for _, key in call.refusal_rows}

    def add_all(self, withdrawn: ResolvedRequest | None) -> None:
        plan, identify = self.plan, self.planner.identify
        plan.wrong.append(
            Variant("identified last", [*plan.instead({identify: ()}), *identify.calls], wrong_in_any_state=True)
        )
        if withdrawn:
            carried_out = [call.as_call() for call in withdrawn.calls]
            plan.wrong.append(Variant("withdrawal ignored", [*plan.instead({}), *carried_out]))
        for request in self.requests:
            call = self.rng.choice([call for call in request.calls if call.writes or not call.spec])
            self.nodes[call].wrong += self._wrong_calls(request, call)
            plan.wrong += [*self._other_branch(request), *self._misread(request)]
        for call, node in self.nodes.items():
            if len(call.refusal_rows) > 1 or (call.refusal_rows and len(call.rules) > 1):
                grounds = {"record": call.refusal_rows[-1][1], "rule": call.rules[-1]}
                node.right.append(Variant("other valid grounds", [node.calls[0].given(grounds)]))
        self._add_swapped_answers()
        self._add_reversed()

    def _wrong_calls(self, request: ResolvedRequest, call: ResolvedCall) -> Iterator[Variant]:
        made = self.nodes[call].calls[-1]
        if call.tool == ANSWER:
            other = answer_text(other_answer(call.values["value"]))
            yield Variant("wrong answer", [made.given({"value": other})])
            yield Variant("several answers", [made.given({"value": f"{made.arguments['value']}, {other}"})])
            return
        if call.refusal_rows:
            yield from [Variant("rule ignored", [call.forbidden])] if call.forbidden else []
            yield Variant("wrong sort of refusal", [replace(made, name=HAND_OVER if call.tool == DECLINE else DECLINE)])
            refusing = [rule.name for rule in self.domain.rules.values() if rule.otherwise in (DECLINE, HAND_OVER)]
            for rule in self.rng.sample([name for name in refusing if name not in call.rules], 1):
                yield Variant("wrong rule", [made.given({"rule": rule})])
        else:
            yield Variant("refused wrongly", [Call(DECLINE, {"record": request.actor, "rule": OWN_ACCOUNT}, True)])
        if (aimed := made.given(rename(made.arguments, self._decoy(request, call)))) != made:
            yield Variant("filter ignored", [made, aimed]) if call.repeats else Variant("decoy row", [aimed])

    def _decoy(self, request: ResolvedRequest, call: ResolvedCall) -> dict[str, str]:
        """Maps the key of a row that the call is about to the key of one like it."""
        context = request.world.context(request.start, request.actor)
        named = [(type_.table, call.values.get(name)) for name, type_ in call.types.items() if type_.table]
        for table, key in call.refusal_rows[:1] or named:
            scope = own_rows(self.domain, self.domain.tables[table])
            alike = scope(context) if scope else request.start.keys(table)[:9]
            others = [other for other in alike if other != key and other not in self._refused_keys]
            if key and key != request.actor and others:
                return {key: self.rng.choice(others)}
        return {}

    def _other_branch(self, request: ResolvedRequest) -> Iterator[Variant]:
        clause = request.clause
        untaken = clause.otherwise if request.taken is clause.goal else clause.goal
        if clause.condition and untaken:
            alone = Clause(replace(untaken, shared=frozenset(), described={}))
            with suppress(Redraw):
                other = ResolvedRequest(request.world, request.start, request.actor, alone, force=True)
                if all(call.writes for call in other.calls):
                    yield self._in_place_of("condition ignored", request, other)

    def _misread(self, request: ResolvedRequest) -> Iterator[Variant]:
        """What an agent would do who got the notices wrong, where that is something else."""
        for world in filter(request.may_differ, self.planner.message.misreadings):
            with suppress(Redraw):
                other = ResolvedRequest(world, request.start, request.actor, request.clause)
                if other.gist != request.gist:
                    yield self._in_place_of("notice misread", request, other)

    def _in_place_of(self, name: str, request: ResolvedRequest, other: ResolvedRequest) -> Variant:
        changed = {self.nodes[call]: list[Call]() for call in request.calls}
        changed[self.nodes[request.calls[-1]]] = [call.as_call() for call in other.calls]
        return Variant(name, self.plan.instead(changed))

    def _add_swapped_answers(self) -> None:
        answers = [node for call, node in self.nodes.items() if call.tool == ANSWER]
        if len(answers) > 1:
            first, second = self.rng.sample(answers, 2)
            swapped = self.plan.instead({first: second.calls, second: first.calls})
            self.plan.wrong.append(Variant("answers swapped", swapped, wrong_in_any_state=True))

    def _add_reversed(self) -> None:
        """The requests, and the turns of each for-each, backwards. That is right unless the message gives an order.

        Requests with a question keep their order among themselves.
        """
        calls: list[ResolvedCall] = []
        asking = [request for request in self.requests if any(call.tool == ANSWER for call in request.calls)]
        in_turn = iter(asking)
        for request in [next(in_turn) if one in asking else one for one in reversed(self.requests)]:
            for _, turns in groupby(request.calls, lambda call: call.repeats or call):
                calls += reversed(list(turns))
        if calls == list(self.nodes) or self.planner.message.in_order:
            return
        made = [*self.planner.identify.calls, *(self.nodes[call].calls[-1] for call in calls)]
        if any(_entangled(first, second) for first, second in permutations(calls, 2)):
            session = self.plan.execution.session_after(())
            accepted = all(result.ok for _, result in replay(session, made))
            if not (accepted and grade(self.plan.checks(), session).passed):
                raise Redraw("the order of the calls matters")
        self.plan.right.append(Variant("another order", made))


def _entangled(first: ResolvedCall, second: ResolvedCall) -> bool:
    """Whether it might matter which of two calls comes first."""
    rows = {write[:2] for write in second.writes}
    inserts = {write.table for write in second.writes if write.before is None}
    return (
        any(write[:2] in rows or (write.before is None and write.table in inserts) for write in first.writes)
        or disturbs(first.writes, [*second.tool_reads, *second.needs])
        or bool(first.writes and second.writes and first.repeats and first.repeats is second.repeats)
    )


def other_answer(value: Any) -> Any:
    if isinstance(value, list):
        return [*value[1:], other_answer(value[0])]
    if isinstance(value, bool):
        return not value
    if isinstance(value, date):
        return value + timedelta(days=1)
    if isinstance(value, time):
        return value.replace(hour=(value.hour + 1) % 24)
    return f"not {value}" if isinstance(value, str) else value + 1
