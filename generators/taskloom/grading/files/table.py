"""The check on a table in a file."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from taskloom.files import Archive, Content, FileError, Rows, Text, Workbook
from taskloom.grading.check import Evidence, Finding
from taskloom.grading.expect import Expect
from taskloom.grading.files.grids import compare_table
from taskloom.grading.files.places import grids_at, place_words, sheets_at


@dataclass(frozen=True)
class TableCheck:
    """A check that a file holds the expected table."""

    goal: int | None
    path: str
    columns: tuple[str, ...]
    rows: tuple[tuple[Expect, ...], ...]
    place: str = ""  # a sheet, a heading, a slide's title or a JSON key; by default, anywhere in the file
    ordered: bool = False
    kind: Literal["file_table"] = "file_table"

    def judge(self, evidence: Evidence) -> Finding:
        evidence.claimed_files.add(self.path)
        rows = "the expected row" if len(self.rows) == 1 else f"the {len(self.rows)} expected rows"
        text = f"{place_words(self.path, self.place)} has {rows}{', in order' if self.ordered else ''}"
        try:
            content = evidence.workspace.read(self.path)
            grids = grids_at(self.path, content, self.place)
        except FileError as error:
            return Finding(
                self.kind, text, False, f"a table with the columns {', '.join(self.columns)}", f"that {error}"
            )
        if not self.rows and () in (grid[0] for grid in grids if len(grid) == 1):  # an empty JSON list has no header
            grids = [*grids, (self.columns,)]
        if repr(grids) == self._last_right[0]:
            return Finding(self.kind, text, True)
        # A program would load a data file's totals as a row, and a task that adds to a file allows no extras.
        footers = not isinstance(content, Text | Archive) and self.path not in evidence.setup.files
        result = compare_table(grids, self.columns, self.rows, self.ordered, self._before(evidence), footers)
        if result.ok:
            self._last_right[0] = repr(grids)
            return Finding(self.kind, text, True)
        return Finding(self.kind, text, False, result.expected, result.found + self._formulas(content), result.credit)

    @cached_property
    def _last_right(self) -> list[str]:
        """The last tables that passed, which most probes of a task leave as they are. As text, true is not 1."""
        return [""]

    def _before(self, evidence: Evidence) -> list[Rows]:
        start = evidence.setup.files.get(self.path)
        try:
            return grids_at(self.path, start, self.place) if start else []
        except FileError:  # the place is one that the agent adds
            return []

    def _formulas(self, content: Content) -> str:
        """A remark on formulas with no saved value, if the sheet has any."""
        sheets = sheets_at(self.path, content, self.place) if isinstance(content, Workbook) else []
        cells = [cell for sheet in sheets for cell in sheet.uncomputed]
        if not cells:
            return ""
        listed = ", ".join(cells[:5]) + (", ..." if len(cells) > 5 else "")
        return f"; the file has formulas with no saved value ({listed}), and only values are graded"
