"""The wrong and right solutions that only the service composer can think of."""

from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from itertools import groupby, permutations
from typing import Any

from taskloom.compose.describe import own_rows
from taskloom.compose.draft import Redraw, Variant
from taskloom.compose.patch import Patch
from taskloom.compose.service.request import Clause
from taskloom.compose.service.resolve import ResolvedCall, ResolvedRequest, goal_settings, turns
from taskloom.compose.service.solution import Solution, answer_text, arguments_of
from taskloom.compose.trace import disturbs
from taskloom.grading.expect import rename
from taskloom.runtime import Overlay
from taskloom.runtime.outcomes import ANSWER, DECLINE, HAND_OVER, IDENTIFY
from taskloom.spec.policy import OWN_ACCOUNT
from taskloom.tasks import Call, Episode, Task, replay
from taskloom.world import World


class Probes:
    def __init__(
        self, patch: Patch, actor: str, resolved_requests: Sequence[ResolvedRequest], solution: Solution
    ) -> None:
        self.patch, self.actor, self.resolved_requests, self.made = patch, actor, resolved_requests, solution.made
        self.domain, self.rng = patch.world.domain, patch.rng
        self.identify = next(call for call in solution.calls if call.name == IDENTIFY)
        self.acts = [act for resolved in resolved_requests for act in resolved.acts]
        self.writes = self.calls(self.acts)

    def calls(self, acts: Sequence[ResolvedCall]) -> list[Call]:
        return [self.identify, *(self.made[id(act)] for act in acts)]

    def swapped(self, name: str, act: ResolvedCall, *calls: Call) -> Variant:
        at = [id(other) for other in self.acts].index(id(act)) + 1
        return Variant(name, [*self.writes[:at], *calls, *self.writes[at + 1 :]])

    def wrong(self) -> Iterator[Variant]:
        yield Variant("identified last", [*self.writes[1:], self.identify], certain=True)
        for resolved in self.resolved_requests:
            yield from self.other_branch(resolved)
            act = self.rng.choice([act for act in resolved.acts if act.writes or act.tool not in self.domain.tools])
            call = self.made[id(act)]
            if act.tool == ANSWER:
                other = answer_text(_other_answer(act.values["value"]))
                yield self.swapped("wrong answer", act, call.given({"value": other}))
                yield self.swapped("several answers", act, call.given({"value": f"{call.arguments['value']}, {other}"}))
            elif act.records:
                yield from self.wrong_refusals(act, call)
            else:
                yield self.swapped(
                    "refused wrongly", act, Call(DECLINE, {"record": self.actor, "rule": OWN_ACCOUNT}, True)
                )
            if act.tool != ANSWER and (decoy := self.decoy(act)):
                aimed = call.given(rename(call.arguments, decoy))
                if aimed.arguments != call.arguments:
                    yield (
                        self.swapped("filter ignored", act, call, aimed)
                        if act.repeats
                        else self.swapped("decoy row", act, aimed)
                    )

    def wrong_refusals(self, act: ResolvedCall, call: Call) -> Iterator[Variant]:
        if act.refused:
            yield self.swapped("rule ignored", act, Call(act.refused[0].name, arguments_of(*act.refused), True))
        yield self.swapped(
            "wrong sort of refusal", act, Call(HAND_OVER if act.tool == DECLINE else DECLINE, call.arguments, True)
        )
        others = [
            r.name
            for r in self.domain.rules.values()
            if r.otherwise in (DECLINE, HAND_OVER) and r.name not in act.rules
        ]
        if others:
            yield self.swapped("wrong rule", act, call.given({"rule": self.rng.choice(others)}))

    def decoy(self, act: ResolvedCall) -> dict[str, str]:
        """The key of a row that the call is about: the key of one like it."""
        context, tool = self.patch.world.context(self.patch, self.actor), self.domain.tools.get(act.tool)
        rows = (
            act.records[:1] or [(p.type.table, act.values[n]) for n, p in tool.params.items() if p.type.table]
            if tool
            else act.records[:1]
        )
        taken = {key for other in self.acts for _, key in other.records}
        for table, key in rows:
            scope = own_rows(self.domain, self.domain.tables[table])
            others = [
                other
                for other in (scope(context) if scope else self.patch.keys(table)[:9])
                if other != key and other not in taken
            ]
            if key and key != self.actor and others:
                return {key: self.rng.choice(others)}
        return {}

    def other_branch(self, resolved: ResolvedRequest) -> Iterator[Variant]:
        clause = resolved.clause
        untaken = clause.otherwise if resolved.taken is clause.goal else clause.goal
        if clause.condition and untaken:
            alone = Clause(untaken._replace(shared=frozenset(), described={}))
            try:
                other = ResolvedRequest(self.patch.world, Overlay(self.patch), self.actor, alone, force=True)
            except Redraw:
                return
            if all(act.writes for act in other.acts):
                yield self.in_place_of("condition ignored", resolved, other)

    def in_place_of(self, name: str, resolved: ResolvedRequest | None, other: ResolvedRequest) -> Variant:
        rest = [act for each in self.resolved_requests if each is not resolved for act in each.acts]
        return Variant(name, [*self.calls(rest), *map(self.call_of, other.acts)])

    def call_of(self, act: ResolvedCall) -> Call:
        if act.tool == ANSWER:
            return Call(ANSWER, {"value": answer_text(act.values["value"])}, True)
        tool = self.domain.tools.get(act.tool)
        return Call(act.tool, arguments_of(tool, act.values) if tool else act.values, True)

    def carried_out(self, withdrawn: ResolvedRequest | None) -> Iterator[Variant]:
        if withdrawn:
            yield self.in_place_of("withdrawal ignored", None, withdrawn)

    def misread(self, worlds: Sequence[World]) -> Iterator[Variant]:
        """What an agent would do who took these to be the policy's figures, where that is something else."""
        for world in worlds:
            wrong = {name for name, value in world.settings.items() if value != self.patch.world.settings[name]}
            for resolved in self.resolved_requests:
                if wrong.isdisjoint(resolved.settings) or self.stands(resolved, world, wrong):
                    continue
                try:
                    other = ResolvedRequest(world, Overlay(self.patch), self.actor, resolved.clause)
                except Redraw:
                    continue
                if _gist(other) != _gist(resolved):
                    yield self.in_place_of("notice misread", resolved, other)

    def stands(self, resolved: ResolvedRequest, world: World, wrong: set[str]) -> bool:
        """Whether a course of one call plainly goes the same way under other figures, so it need not be run again."""
        goals = resolved.clause.goals
        if len(resolved.acts) > 1 or any(len(goal.actions) > 1 or wrong & goal_settings(goal) for goal in goals):
            return False
        return not turns(world, self.patch, self.actor, [d for d in resolved.decisions if wrong & d.test.names])

    def right(self, task: Task) -> Iterator[Variant]:
        """Raises Redraw if calls that touch the same rows turn out to need an order that the prompt does not give."""
        runs = [
            [list(run) for _, run in groupby(c.acts, lambda act: id(act.repeats or act))]
            for c in self.resolved_requests
        ]
        acts = [act for resolved in reversed(runs) for run in resolved for act in reversed(run)]
        if any(act is not other for act, other in zip(acts, self.acts, strict=True)):
            attempt = Variant("another order", self.calls(acts))
            if any(_entangled(first, second) for first, second in permutations(self.acts, 2)):
                episode = Episode(task.world, task.setup, task.checks)
                if not (all(result.ok for _, result in replay(episode, attempt.calls)) and episode.grade().passed):
                    raise Redraw("the order of the calls matters", self.acts[0].bound.spec.name)
            yield attempt
        for act in self.acts:
            if len(act.records) > 1 or (act.records and len(act.rules) > 1):
                other = {"record": act.records[-1][1], "rule": act.rules[-1]}
                yield self.swapped("other valid grounds", act, Call(act.tool, other, True))


def _gist(resolved: ResolvedRequest) -> list[tuple[str, object]]:
    """Its calls, but for the grounds of a refusal, of which several may be right."""
    return [(act.tool, None if act.records else act.values) for act in resolved.acts]


def _entangled(first: ResolvedCall, second: ResolvedCall) -> bool:
    if not first.writes:
        return False
    rows = {write[:2] for write in second.writes}
    inserts = {write.table for write in second.writes if write.before is None}
    return (
        any(write[:2] in rows or (write.before is None and write.table in inserts) for write in first.writes)
        or disturbs(first.writes, [*second.touched, *second.needs])
        or bool(second.writes and first.repeats is not None and first.repeats is second.repeats)
    )


def _other_answer(value: Any) -> Any:
    if isinstance(value, list):
        return [*value[1:], _other_answer(value[0])]
    if isinstance(value, bool):
        return not value
    if isinstance(value, date):
        return value + timedelta(days=1)
    if hasattr(value, "hour"):
        return value.replace(hour=(value.hour + 1) % 24)
    return f"not {value}" if isinstance(value, str) else value + 1
