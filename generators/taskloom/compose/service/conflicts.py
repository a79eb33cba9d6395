"""Which requests cannot share a task, and which can only if the message puts them in order."""

from itertools import product

from taskloom.caching import memoised
from taskloom.compose.patch import Patch
from taskloom.compose.service.request import Clause
from taskloom.compose.service.resolve import ResolvedRequest
from taskloom.compose.trace import disturbs
from taskloom.runtime import Write
from taskloom.runtime.outcomes import ANSWER
from taskloom.runtime.policy import rules_on
from taskloom.spec import Domain
from taskloom.spec.goals import Goal
from taskloom.spec.schema import effects_in
from taskloom.spec.types import rows_in


class Footprint:
    """All that a request reads, writes and names, which is what another could run into."""

    def __init__(self, request: ResolvedRequest) -> None:
        tables, clause = request.domain.tables, request.clause
        self.final, self.only_asks = clause.final, all(goal.answer for goal in clause.goals)
        self.writes, self.depends_on = request.writes, request.depends_on
        self.domain, self.goals, self.given = request.domain, clause.goals, _given(clause)
        self.named = _named(clause)
        # Rows that change in more than a number. Nobody removes a card and pays with it in one breath.
        self.altered: set[tuple[str, str]] = set()
        self.claimed: set[object] = {*_subjects(clause)}  # rows, cells and answers that must be its alone
        self.refused = {row for call in request.calls for row in call.refusal_rows}
        self.claimed |= self.refused
        for call in request.calls:
            if call.tool == ANSWER:
                self.claimed.add((ANSWER, str(call.values["value"])))
            for name, type_ in call.types.items() if call.writes else ():
                self.named.update(rows_in(type_, call.values[name]))
        for table, key, before, after in self.writes:
            columns = tables[table].columns
            changed = [name for name, value in (before or {}).items() if not after or after[name] != value]
            cells = [name for name in changed if not columns[name].type.numeric]
            self.claimed.update((table, key, column) for column in cells)
            if cells and tables[table].owner:
                self.altered.add((table, key))
        self.altered.discard((request.domain.actor_table, request.actor))

    def rules_out(self, clause: Clause) -> bool:
        """Whether a request of this clause would collide with it, whatever it came to."""
        common, pairs = self.given & _given(clause), list(product(self.goals, clause.goals))
        return (
            not self.altered.isdisjoint(_named(clause) - common)
            or not self.claimed.isdisjoint(set(_subjects(clause)) - common)
            or any(_exclude(self.domain, *pair, table) for table, _ in common for pair in pairs)
        )

    def collides(self, other: "Footprint") -> bool:
        """Whether nobody would ask for both: they set one value, or their outcomes could be mistaken.

        Both may be about a row of their cause, if `rules_out` has allowed that.
        """
        common = self.given & other.given
        return (
            (self.final and not other.only_asks)
            or (other.final and not self.only_asks)
            or not (self.altered.isdisjoint(other.named - common) and other.altered.isdisjoint(self.named - common))
            or not self.claimed.isdisjoint(other.claimed - common)
            or not self.refused.isdisjoint(other.refused)
        )

    def interacts(self, other: "Footprint") -> bool:
        """Whether one changes what the other goes by, so that their order matters."""
        return disturbs(self.writes, other.depends_on) or disturbs(other.writes, self.depends_on)


def _named(clause: Clause) -> set[tuple[str, str]]:
    return {row for part in clause.parts() for rows in part.named.values() for row in rows}


def _given(clause: Clause) -> set[tuple[str, str]]:
    """The rows that it has from its cause."""
    return {row for part in clause.parts() for row in part.given_rows}


@memoised
def _exclude(domain: Domain, one: Goal, other: Goal, table: str) -> bool:
    """Whether nobody would ask for both of one row of a table, whatever the policy makes of either."""
    (sets, tests), (other_sets, other_tests) = (_columns(domain, goal, table) for goal in (one, other))
    same_tool = any(first.tool == second.tool for first in one.actions for second in other.actions)
    return one is other or same_tool or bool(sets & (other_sets | other_tests) or other_sets & tests)


def _columns(domain: Domain, goal: Goal, table: str) -> tuple[set[str], set[str]]:
    """The columns of a table, other than numbers, that a goal may set, and those on which it depends."""
    tools = [domain.tools[action.tool] for action in goal.actions]
    effects = [effect for tool in tools for effect in effects_in(tool.effects)]
    tests = [rule.allow.get(tool.name) for tool in tools for rule in rules_on(domain, tool.name)]
    tests += [effect.target for effect in effects if effect.how == "require"]
    tests += [goal.answer, *(variable.where for variable in goal.variables.values())]
    columns = {name for name, column in domain.tables[table].columns.items() if not column.type.numeric}
    own = [effect for effect in effects if effect.table == table]
    sets = {name for effect in own if effect.how == "update" for name in effect.values}
    sets = columns if any(effect.how == "delete" for effect in own) else sets & columns
    return sets, {name for test in tests if test for of, name in test.reads if of == table}


def _subjects(clause: Clause) -> list[tuple[str, str]]:
    """The rows that its parts are about: those of the first variable that each describes."""
    return [row for part in clause.parts() for row in next(iter(part.named.values()), ())]


def is_affected(request: ResolvedRequest, before: Patch, after: Patch) -> bool:
    """Whether the change from one patch to the other touches anything that the request read or wrote."""
    rows = [(name, key, row) for name, changed in after.changed.items() for key, row in changed.items()]
    writes = [Write(name, key, before.get(name, key), row) for name, key, row in rows]
    return disturbs(writes, [*request.depends_on, *(need for call in request.calls for need in call.tool_reads)])
