"""Which requests cannot share a task, because the result would depend on an order that nobody gave."""

from taskloom.compose.patch import Patch
from taskloom.compose.service.resolve import Course
from taskloom.compose.trace import disturbs
from taskloom.runtime import Write
from taskloom.runtime.effects import rows_in
from taskloom.runtime.outcomes import ANSWER


def conflict(first: Course, second: Course) -> bool:
    """Whether one changes what the other goes by, both set one value, or their outcomes could be mistaken."""
    if any(
        a.clause.final and not all(goal.answer for goal in b.clause.goals)
        for a, b in ((first, second), (second, first))
    ):
        return True
    if disturbs(first.writes, second.depends_on) or disturbs(second.writes, first.depends_on):
        return True
    if not (_altered(first).isdisjoint(_named(second)) and _altered(second).isdisjoint(_named(first))):
        return True
    return not _claimed(first).isdisjoint(_claimed(second))


def upset(course: Course, before: Patch, after: Patch) -> bool:
    """Whether the change from one patch to the other touches anything that the course read or wrote."""
    rows = [(name, key, row) for name, changed in after.changed.items() for key, row in changed.items()]
    writes = [Write(name, key, before.get(name, key), row) for name, key, row in rows]
    return disturbs(writes, [*course.depends_on, *(need for act in course.acts for need in act.touched)])


def _altered(course: Course) -> set[tuple[str, str]]:
    """Rows that change in more than a number. Nobody removes a card and pays with it in one breath."""
    tables = course.domain.tables
    return {
        (table, key)
        for table, key, before, after in course.writes
        if before and tables[table].owner
        if not after or any(after[c] != before[c] and not tables[table].columns[c].type.numeric for c in before)
    }


def _named(course: Course) -> set[tuple[str, str]]:
    named = {(d.table.name, d.key) for part in course.clause.parts() for ds in part.described.values() for d in ds}
    for act in course.acts:
        for name, param in course.domain.tools[act.tool].params.items() if act.writes else ():
            named.update(rows_in(param.type, act.values[name]))
    return named - {(course.domain.actor_table, course.actor)}


def _claimed(course: Course) -> set[object]:
    claimed: set[object] = {row for act in course.acts for row in act.records}
    for part in course.clause.parts():
        claimed.update((d.table.name, d.key) for described in list(part.described.values())[:1] for d in described)
    for table, key, before, after in course.writes:
        if before is not None:
            columns = course.domain.tables[table].columns
            claimed.update(
                (table, key, c)
                for c in before
                if not columns[c].type.numeric and (after is None or after[c] != before[c])
            )
    claimed.update((ANSWER, str(act.values["value"])) for act in course.acts if act.tool == ANSWER)
    return claimed
