"""Which requests cannot share a task, and which can only if the message puts them in order."""

from taskloom.compose.patch import Patch
from taskloom.compose.service.request import Clause
from taskloom.compose.service.resolve import ResolvedRequest
from taskloom.compose.trace import disturbs
from taskloom.runtime import Write
from taskloom.runtime.outcomes import ANSWER
from taskloom.spec.types import rows_in


class Footprint:
    """All that a request reads, writes and names, which is what another could run into."""

    def __init__(self, request: ResolvedRequest) -> None:
        tables, clause = request.domain.tables, request.clause
        self.final, self.only_asks = clause.final, all(goal.answer for goal in clause.goals)
        self.writes, self.depends_on = request.writes, request.depends_on
        self.named = _named(clause)
        # Rows that change in more than a number. Nobody removes a card and pays with it in one breath.
        self.altered: set[tuple[str, str]] = set()
        self.claimed: set[object] = {*_subjects(clause)}  # rows, cells and answers that must be its alone
        for call in request.calls:
            self.claimed.update(call.refusal_rows)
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
        return not (self.altered.isdisjoint(_named(clause)) and self.claimed.isdisjoint(_subjects(clause)))

    def collides(self, other: "Footprint") -> bool:
        """Whether nobody would ask for both: they set one value, or their outcomes could be mistaken."""
        return (
            (self.final and not other.only_asks)
            or (other.final and not self.only_asks)
            or not (self.altered.isdisjoint(other.named) and other.altered.isdisjoint(self.named))
            or not self.claimed.isdisjoint(other.claimed)
        )

    def interacts(self, other: "Footprint") -> bool:
        """Whether one changes what the other goes by, so that their order matters."""
        return disturbs(self.writes, other.depends_on) or disturbs(other.writes, self.depends_on)


def _named(clause: Clause) -> set[tuple[str, str]]:
    return {row for part in clause.parts() for rows in part.named.values() for row in rows}


def _subjects(clause: Clause) -> list[tuple[str, str]]:
    """The rows that its parts are about: those of the first variable that each describes."""
    return [row for part in clause.parts() for row in next(iter(part.named.values()), ())]


def is_affected(request: ResolvedRequest, before: Patch, after: Patch) -> bool:
    """Whether the change from one patch to the other touches anything that the request read or wrote."""
    rows = [(name, key, row) for name, changed in after.changed.items() for key, row in changed.items()]
    writes = [Write(name, key, before.get(name, key), row) for name, key, row in rows]
    return disturbs(writes, [*request.depends_on, *(need for call in request.calls for need in call.tool_reads)])
