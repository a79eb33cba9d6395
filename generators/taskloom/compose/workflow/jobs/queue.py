"""Draws a queue of requests that puts every rule of a schedule to the test, and the dirt in it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from typing import Any

from taskloom.compose import Redraw
from taskloom.compose.office import Colleague
from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.compose.workflow.jobs.discrepancies import how_many, scale_of
from taskloom.compose.workflow.jobs.edits import ColumnEdit
from taskloom.compose.workflow.jobs.records import LABELS, Records
from taskloom.compose.workflow.jobs.rules import APPROVE, CLOSE, REFER, ChangeRequest, RequestTest, Schedule, TriageRule
from taskloom.compose.workflow.jobs.statement import DUPLICATES, REVERSALS, UNITS, Units

_MOST = {APPROVE: 18, REFER: 15}  # each of those costs a call, and each of these a line of an email
CLOSING = {
    REVERSALS: TriageRule(CLOSE, RequestTest(LABELS("if_withdrawn"), lambda one: one.withdrawn or bool(one.withdraws))),
    DUPLICATES: TriageRule(CLOSE, RequestTest(LABELS("if_repeated"), lambda one: bool(one.repeats))),
}


def draw_pool(
    builder: WorkflowBuilder, records: Records, edit: ColumnEdit, value: Any, senders: Sequence[Colleague], size: int
) -> list[ChangeRequest]:
    """Requests that the tool would accept, and that would change their records. Nobody asks twice about one record.

    `value` is what all of them ask for, unless the column holds a figure.
    """
    rng, context, name = builder.rng, builder.world.context(), edit.column.name
    step = scale_of(records, edit.column).step if edit.column.type.numeric else None
    days, keys = [builder.dates.working_days_ago(ago) for ago in range(2, 16)], list(records.rows)
    pool = []
    for at in rng.sample(range(len(keys) * len(senders)), 4 * size + 150):
        key, sender = keys[at // len(senders)], senders[at % len(senders)]
        record = records.rows[key]
        if step:
            change = step * rng.between(1, 12)
            value = record[name] + change * rng.choice((1, -1)) if edit.how == "set" else change * 2
        changes = value > 0 if step else value != record[name]
        if changes and edit.allows(context, key, value):
            pool.append(ChangeRequest(key, record, sender, rng.choice(days), rng.chance(0.2), value))
    if len(pool) < size:
        raise Redraw("too few rows")
    return pool


def draw_queue(
    builder: WorkflowBuilder, schedule: Schedule, pool: Sequence[ChangeRequest], size: int
) -> list[ChangeRequest]:
    """So many requests: first one of each decision and one that each misreading gets wrong, then any."""
    decided, queue = {request: schedule.decide(request) for request in pool}, dict[ChangeRequest, None]()
    counts, changed = Counter[str](), set[str]()
    most = {decision: builder.rng.between(most * 2 // 3, most) for decision, most in _MOST.items()}

    def add(request: ChangeRequest) -> bool:
        """No record is changed twice, so the order of the changes does not matter."""
        decision = decided[request]
        full = len(queue) == size or counts[decision] == most.get(decision)
        if request not in queue and not full and not (decision == APPROVE and request.key in changed):
            queue[request] = None
            counts[decision] += 1
            changed.update([request.key] * (decision == APPROVE))
        return request in queue

    for decision in (APPROVE, APPROVE, APPROVE, REFER):
        if not any(add(one) for one in pool if decided[one] == decision and one not in queue):
            raise Redraw("nothing stands out")
    for _, other in sorted(schedule.misreadings(), key=lambda one: one[0] != "rule skipped"):
        any(add(one) for one in (*queue, *pool) if other.decide(one) != decided[one])
    for request in pool:
        add(request)
    if len(queue) < size:
        raise Redraw("too few rows")
    return sorted(builder.rng.shuffled(list(queue)), key=lambda request: request.day)


def with_dirt(
    builder: WorkflowBuilder,
    schedule: Schedule,
    queue: Sequence[ChangeRequest],
    dirt: Sequence[str],
    units: Units | None,
) -> list[ChangeRequest]:
    """Each sort of dirt falls on a request that would be approved, and on a few others."""
    rng, requests, unused = builder.rng, list(queue), builder.rng.shuffled(queue)
    for sort in dirt:
        able = [one for one in unused if sort != UNITS or (units and not Decimal(one.value) * 2 % units.factor)]
        approved = [one for one in able if schedule.decide(one) == APPROVE][:1]
        for one in dict.fromkeys([*approved, *able[: how_many(rng, len(queue), 0.4)]]):
            unused.remove(one)
            at = requests.index(one)
            later = rng.between(at + 1, len(requests))
            day = requests[later - 1].day
            if sort == UNITS:
                requests[at] = replace(one, converted=True)
            elif sort == DUPLICATES:
                requests.insert(later, replace(one, day=day, repeats=one))
            else:
                requests[at] = replace(one, withdrawn=True)
                requests.insert(later, replace(one, day=day, withdraws=requests[at]))
    return requests
