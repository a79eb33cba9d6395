"""Finds the changes to rows, and the recorded outcomes, that no check accounts for."""

from collections.abc import Mapping

from taskloom.grading.check import Evidence
from taskloom.grading.expect import mismatches, shown
from taskloom.runtime import Write
from taskloom.runtime.outcomes import RECORDED


def stray_changes(evidence: Evidence, earned: Mapping[int | None, float]) -> tuple[list[str], list[str]]:
    """A line for each change that no check accounts for: the wrong tries at goals that are also met, and the rest.

    A wrong try harms a goal, whether or not the right one is made too. `earned` is what each goal's checks gave it.
    The log counts as well as the end state: a change that was undone is still a change.
    """
    allowed, tries = evidence.claimed_rows | evidence.unfinished_rows, list(evidence.tries)
    net, missed, harmed = evidence.net, evidence.missed_rows, evidence.harmed
    extra: list[str] = []
    strays: list[str] = []

    def is_try(what: str, line: str) -> bool:
        """Puts a change down to the goal that has least to lose by it, if one has room for it."""
        goals = [goal for name, goal in tries if name == what]
        if goals:
            goal = min(goals, key=lambda goal: (goal not in harmed, earned[goal]))
            tries.remove((what, goal))
            harmed.add(goal)
            extra.extend([line] * (earned[goal] == 1))
        return bool(goals)

    for entry in evidence.log if missed else ():
        if not missed.isdisjoint(rows := [write[:2] for write in entry.writes]):
            allowed.update(rows)
    for row, write in net.items():
        if row not in allowed and write.before is None and is_try(write.table, _describe(evidence, write)):
            allowed.add(row)
    for entry in evidence.unclaimed_outcomes:
        wanted = (values for tool, values in evidence.wanted_outcomes if tool == entry.tool)
        if any(not mismatches(values, entry.arguments) for values in wanted):
            continue  # a right outcome, recorded again
        line = f"{entry.tool}({', '.join(map(shown, entry.arguments.values()))}) was not called for"
        if not is_try(RECORDED[0], line):
            strays.append(line)
    for row, writes in evidence.history.items():
        if row in net or row in allowed:
            continue
        if writes[0].before is not None or not evidence.domain.tables[writes[0].table].drafts:
            strays.append(f"{_describe(evidence, writes[0])}, and that was undone")
    strays += _further_writes(evidence)
    return extra, [_describe(evidence, write) for row, write in net.items() if row not in allowed] + strays


def _further_writes(evidence: Evidence) -> list[str]:
    """A line for each change that an unasked call made to a row which a right call wrote too."""
    rows = {write[:2] for at in evidence.claimed_calls for write in evidence.log[at].writes}
    return [
        f"{_describe(evidence, write)} by an unasked call of {entry.tool}"
        for at, entry in enumerate(evidence.log if rows else ())
        if at not in evidence.claimed_calls
        for write in entry.writes
        if write[:2] in rows
    ]


def _describe(evidence: Evidence, write: Write) -> str:
    name = f"{evidence.domain.tables[write.table].noun} {write.key}"
    if write.before is None or write.after is None:
        return f"{name} was {'created' if write.before is None else 'deleted'}"
    return f"{name} had its {', '.join(c for c, value in write.after.items() if value != write.before[c])} changed"
