"""The check on a table that is held in one row, such as an online sheet or a page of the knowledge base."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import ClassVar

from taskloom.grading.check import Evidence, Finding
from taskloom.grading.expect import Expect, shown
from taskloom.grading.files import compare_table
from taskloom.runtime import Write
from taskloom.spec.types import encode


@dataclass(frozen=True)
class StoredTable:
    """A check that a new row with this `title` holds the table, in order.

    With a `key`, that row holds it and has kept its title.
    """

    kind: ClassVar[str] = "stored_table"
    goal: int | None
    table: str
    column: str  # holds the rows of cells
    title: str
    columns: tuple[str, ...]
    rows: tuple[tuple[Expect, ...], ...]
    values: Mapping[str, Expect] = field(default_factory=dict)  # of its other columns
    key: str = ""

    def judge(self, evidence: Evidence) -> Finding:
        text = f'the {evidence.domain.tables[self.table].noun} "{self.title}" has the {len(self.rows)} expected rows'
        write = next((write for write in evidence.changes if self._is_target(write, evidence)), None)
        evidence.tries += [] if self.key else [(self.table, self.goal)]
        if write is None or write.after is None:
            return Finding(self.kind, text, False, "that title and that table", "no change" if self.key else "none")
        evidence.claimed_rows.add((self.table, write.key))
        for name, expect in self.values.items():
            if not expect.matches(found := encode(write.after[name])):
                return Finding(self.kind, text, False, f"{name} {expect}", f"{name} {shown(found)}")
        before = [_grid(write.before[self.column])] if write.before else []
        result = compare_table([_grid(write.after[self.column])], self.columns, self.rows, True, before, not before)
        if result.ok:
            return Finding(self.kind, text, True)
        if not result.credit:
            evidence.harmed.add(self.goal)
        return Finding(self.kind, text, False, result.expected, result.found, result.credit)

    def _is_target(self, write: Write, evidence: Evidence) -> bool:
        if write.table != self.table or write.after is None or write[:2] in evidence.claimed_rows:
            return False
        own = write.key == self.key if self.key else write.before is None
        return own and Expect("text", self.title).matches(write.after["title"])


def _grid(rows: list[list[object]]) -> list[list[str | int | float | bool | None]]:
    """A stored table as cells. An agent may send any JSON as a cell."""
    return [
        [cell if cell is None or isinstance(cell, str | int | float) else str(cell) for cell in row] for row in rows
    ]
