"""What changed although no check accounts for it."""

from taskloom.grading.check import Evidence
from taskloom.grading.expect import shown
from taskloom.runtime import Write
from taskloom.runtime.outcomes import RECORDED


def stray_changes(evidence: Evidence) -> list[str]:
    """The log counts as well as the end state: a change that was undone is still a change."""
    excused, missed, allowed = list(evidence.excused), set(evidence.missed_rows), set(evidence.claimed_rows)
    net = {write[:2]: write for write in evidence.changes}
    for row, write in net.items():
        if row not in allowed and write.before is None and write.table in excused:
            excused.remove(write.table)
            allowed.add(row)
    strays = []
    for at, entry in enumerate(evidence.log):
        if entry.ok and entry.tool in RECORDED and evidence.setup.actor and at not in evidence.claimed_calls:
            if RECORDED[0] in excused:
                excused.remove(RECORDED[0])
            else:
                strays.append(f"{entry.tool}({', '.join(map(shown, entry.arguments.values()))}) was not called for")
        if missed and any(write[:2] in missed for write in entry.writes):
            allowed.update(write[:2] for write in entry.writes)
    for entry in evidence.log:
        for write in entry.writes:
            row = write[:2]
            if row not in net and row not in allowed:
                allowed.add(row)
                if write.before is not None or not evidence.domain.tables[write.table].drafts:
                    strays.append(f"{_told(evidence, write)}, and that was undone")
    return [_told(evidence, write) for row, write in net.items() if row not in allowed] + strays


def _told(evidence: Evidence, write: Write) -> str:
    name = f"{evidence.domain.tables[write.table].noun} {write.key}"
    if write.before is None or write.after is None:
        return f"{name} was {'created' if write.before is None else 'deleted'}"
    return f"{name} had its {', '.join(c for c, value in write.after.items() if value != write.before[c])} changed"
