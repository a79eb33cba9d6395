"""A listing that still has one subject under the name that it used to go by."""

from dataclasses import replace

from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.compose.workflow.references.listing import Reference, Rows, Versions


def with_old_name(builder: WorkflowBuilder, reference: Reference, versions: Versions) -> Versions:
    """Whoever misses the rename finds no such subject, and goes on without that entry."""
    assert reference.outcome and reference.old_name
    free = [row for row in reference.rows if row[:-1] not in versions.discussed]
    for row in builder.rng.sample(free, min(len(free), 3)) if len(reference.rows) > 2 else ():
        old = reference.old_name(row[0], builder.rng)
        if old and (answer := reference.outcome(tuple(other for other in reference.rows if other != row))):
            break
    else:
        return versions

    def renamed(rows: Rows) -> Rows:
        return tuple(sorted((old, *one[1:]) if one[0] == row[0] else one for one in rows))

    keeper = versions.editions[0].keeper
    subject = "" if builder.rng.chance(0.6) else builder.say("loose_subject")
    body = builder.say("renames", old=old, new=row[0])
    builder.mailbox.post(keeper, builder.dates.working_days_ago(builder.rng.between(2, 4)), subject, body)
    builder.features.add_trap("old name")
    editions = [replace(one, rows=renamed(one.rows)) for one in versions.editions]
    return replace(versions, editions=editions, mistaken_answers={**versions.mistaken_answers, "rename missed": answer})
