"""A sheet that exists already and that the agent edits: an online sheet if it is small, or else a workbook."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import groupby, zip_longest
from typing import Any

from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.compose.workflow.jobs.records import LABELS, every_page
from taskloom.compose.workflow.sinks.sink import write
from taskloom.files import Cell, Sheet, Workbook
from taskloom.grading import Check, Expect
from taskloom.grading.files import KeptCheck, TableCheck
from taskloom.grading.stored import StoredTable
from taskloom.jsontypes import Json, as_scalar
from taskloom.spec.types import encode
from taskloom.tasks import Call

Line = tuple[Cell, ...]
MOST_ONLINE = 5000  # characters of cells. An online sheet is read in one result


def cell_of(value: Any) -> Cell:
    cell: Cell = int(value) if isinstance(value, Decimal) and value == int(value) else as_scalar(encode(value))
    return cell


@dataclass(frozen=True)
class EditedSheet:
    """A planted sheet. An edit is given as its lines afterwards, each in its old place, with () for a removed one."""

    title: str
    header: tuple[str, ...]
    lines: Sequence[Line]
    where: str  # a noun phrase
    path: str = ""  # of a workbook
    key: str = ""  # of an online sheet, whose lines are kept in the order of their first cells

    @property
    def name(self) -> str:
        return self.path or self.title

    def calls(self, after: Sequence[Line]) -> list[Call]:
        """An online sheet is replaced whole. In a workbook, each run of changed lines is written over."""
        if self.key:
            return [self.rewritten(after)]
        blank, calls = (None,) * len(self.header), []
        pairs = [(old or blank, new or blank) for old, new in zip_longest(self.lines, after)]
        for changed, group in groupby(enumerate(pairs, 2), lambda one: one[1][0] != one[1][1]):
            if changed:
                numbers, run = zip(*group, strict=True)
                columns = [at for old, new in run for at in range(len(blank)) if old[at] != new[at]]
                left, right = min(columns), max(columns)
                cells = [list(new[left : right + 1]) for _, new in run]
                place = {"path": self.path, "sheet": LABELS("sheet"), "start": f"{chr(ord('A') + left)}{numbers[0]}"}
                calls.append(write("write_cells", {**place, "rows": cells}, rows=self.header, start=self.header))
        return calls

    def rewritten(self, after: Sequence[Line]) -> Call:
        rows: Json = [list(line) for line in (self.header, *self._kept(after))]
        if self.key:
            return write("replace_online_rows", {"sheet_id": self.key, "rows": rows}, rows=self.header)
        return write("write_sheet", {"path": self.path, "sheet": LABELS("sheet"), "rows": rows})

    def checks(self, goal: int, after: Sequence[Line]) -> list[Check]:
        rows = tuple(tuple(map(_expect, line)) for line in self._kept(after))
        if self.key:
            return [StoredTable(goal, "office_sheets", "rows", self.title, self.header, rows, key=self.key)]
        sheets = (LABELS("sheet"),)
        kept = KeptCheck(None, self.path, may_replace=sheets, additions=sheets)
        table = TableCheck(goal, self.path, self.header, rows, LABELS("sheet"))
        return (
            [table, kept] if all(after) else [table]
        )  # `kept` would take what follows an emptied line for an addition

    def _kept(self, after: Sequence[Line]) -> list[Line]:
        return sorted(filter(None, after), key=lambda line: str(line[0]))


def plant_sheet(builder: WorkflowBuilder, title: str, header: tuple[str, ...], lines: Sequence[Line]) -> EditedSheet:
    fits = len(str(lines)) < MOST_ONLINE and (len(lines) + 10) * len(header) < builder.options.max_cells // 2
    if fits and builder.rng.chance(0.6):
        builder.apps.use("online_sheets")
        reads = builder.documents.add_sheet(title, builder.dates.past(1, 3), [header, *lines])
        builder.reads.add(reads)
        where = builder.say("in_online_sheet", app=builder.wording.called("online_sheets"), title=title, several=False)
        return EditedSheet(title, header, lines, where, key=str(reads[-1].arguments["sheet_id"]))
    builder.apps.use("spreadsheet")
    path = builder.wording.file_name(title, "xlsx")
    (read,) = builder.documents.add_file(path, Workbook((Sheet(LABELS("sheet"), (header, *lines)),)))
    builder.reads.add(every_page(builder, "spreadsheet", read))
    return EditedSheet(title, header, lines, path, path=path)


def _expect(cell: Cell) -> Expect:
    return Expect("equal" if cell is None else "text" if isinstance(cell, str) else "number", cell)
