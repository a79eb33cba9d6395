"""Which requests cannot share a task, because the result would depend on an order that nobody gave."""

from taskloom.compose.patch import Patch
from taskloom.compose.service.request import BoundGoal
from taskloom.compose.service.resolve import ResolvedRequest
from taskloom.compose.trace import disturbs
from taskloom.runtime import Write
from taskloom.runtime.effects import rows_in
from taskloom.runtime.outcomes import ANSWER
from taskloom.spec.goals import Goal


class Footprint:
    """All of a course that another could run into."""

    def __init__(self, resolved: ResolvedRequest) -> None:
        tables, tools, clause = resolved.domain.tables, resolved.domain.tools, resolved.clause
        self.final, self.only_asks = clause.final, all(goal.answer for goal in clause.goals)
        self.writes, self.depends_on = resolved.writes, resolved.depends_on
        self.named = {(each.table.name, each.key) for each in clause.descriptions()}
        # Rows that change in more than a number. Nobody removes a card and pays with it in one breath.
        self.altered: set[tuple[str, str]] = set()
        self.claimed: set[object] = set()  # rows, cells and answers that must be its alone
        for part in clause.parts():
            self.claimed.update([(each.table.name, each.key) for each in next(iter(part.described.values()), ())])
        for act in resolved.acts:
            self.claimed.update(act.records)
            if act.tool == ANSWER:
                self.claimed.add((ANSWER, str(act.values["value"])))
            for name, param in tools[act.tool].params.items() if act.writes else ():
                self.named.update(rows_in(param.type, act.values[name]))
        self.named.discard((resolved.domain.actor_table, resolved.actor))
        for table, key, before, after in self.writes:
            columns = tables[table].columns
            changed = [name for name, value in (before or {}).items() if not after or after[name] != value]
            cells = [name for name in changed if not columns[name].type.numeric]
            self.claimed.update([(table, key, column) for column in cells])
            if cells and tables[table].owner:
                self.altered.add((table, key))

    def conflicts(self, other: "Footprint") -> bool:
        """Whether one changes what the other goes by, both set one value, or their outcomes could be mistaken."""
        return (
            (self.final and not other.only_asks)
            or (other.final and not self.only_asks)
            or not (self.altered.isdisjoint(other.named) and other.altered.isdisjoint(self.named))
            or not self.claimed.isdisjoint(other.claimed)
            or disturbs(self.writes, other.depends_on)
            or disturbs(other.writes, self.depends_on)
        )

    def rules_out(self, bound: BoundGoal, actor: tuple[str, str]) -> bool:
        """The part of `conflicts` that shows as soon as a goal or condition is bound, before it is carried out."""
        if isinstance(bound.spec, Goal) and bound.spec.final and not self.only_asks:
            return True
        variables, said = bound.spec.variables, bound.said - bound.shared
        types = {name: variable.source.type for name, variable in variables.items() if name in said}
        named = [rows_in(t, bound.values[name]) for name, t in types.items() if (t.item or t).table]
        return bool(named) and (
            not self.claimed.isdisjoint(named[0])
            or any(row in self.altered and row != actor for rows in named for row in rows)
        )


def is_affected(resolved: ResolvedRequest, before: Patch, after: Patch) -> bool:
    """Whether the change from one patch to the other touches anything that the course read or wrote."""
    rows = [(name, key, row) for name, changed in after.changed.items() for key, row in changed.items()]
    writes = [Write(name, key, before.get(name, key), row) for name, key, row in rows]
    return disturbs(writes, [*resolved.depends_on, *(need for act in resolved.acts for need in act.touched)])
