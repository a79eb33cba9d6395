"""Finds the changes to rows, and the recorded outcomes, that no check accounts for."""

from taskloom.grading.check import Evidence
from taskloom.grading.expect import mismatches, shown
from taskloom.runtime import Write
from taskloom.runtime.outcomes import RECORDED


def stray_changes(evidence: Evidence) -> list[str]:
    """A line for each change that no check accounts for.

    The log counts as well as the end state: a change that was undone is still a change.
    """
    excused, allowed, strays = list(evidence.excused), set(evidence.claimed_rows), []
    net, missed = evidence.net, evidence.missed_rows
    for row, write in net.items() if excused else ():
        if row not in allowed and write.before is None and write.table in excused:
            excused.remove(write.table)
            allowed.add(row)
    for entry in evidence.log if missed else ():
        if not missed.isdisjoint(rows := [write[:2] for write in entry.writes]):
            allowed.update(rows)
    for entry in evidence.unclaimed_outcomes:
        wanted = (values for tool, values in evidence.wanted_outcomes if tool == entry.tool)
        if any(not mismatches(values, entry.arguments) for values in wanted):
            continue  # a right outcome, recorded again
        if RECORDED[0] in excused:
            excused.remove(RECORDED[0])
        else:
            strays.append(f"{entry.tool}({', '.join(map(shown, entry.arguments.values()))}) was not called for")
    for row, writes in evidence.history.items():
        if row in net or row in allowed:
            continue
        if writes[0].before is not None or not evidence.domain.tables[writes[0].table].drafts:
            strays.append(f"{_describe(evidence, writes[0])}, and that was undone")
    return [_describe(evidence, write) for row, write in net.items() if row not in allowed] + strays


def _describe(evidence: Evidence, write: Write) -> str:
    name = f"{evidence.domain.tables[write.table].noun} {write.key}"
    if write.before is None or write.after is None:
        return f"{name} was {'created' if write.before is None else 'deleted'}"
    return f"{name} had its {', '.join(c for c, value in write.after.items() if value != write.before[c])} changed"
