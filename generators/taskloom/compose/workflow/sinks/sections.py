"""The tables of a report, whatever holds them."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from taskloom.compose.workflow.analyses.analysis import Analysis, ResultColumn
from taskloom.compose.workflow.sinks.findings import seen_labels
from taskloom.compose.workflow.sinks.sink import LABELS, Answers, Purpose, SinkContext
from taskloom.files import Cell
from taskloom.grading import Expect
from taskloom.grading.files import TableCheck
from taskloom.spec.types import TEXT, Row
from taskloom.wording import grammar

_LONGEST_PLACE = 31  # characters in the name of a sheet
_NAME = ResultColumn("name", "", TEXT)  # the first column of a summary
T = TypeVar("T")


@dataclass(frozen=True)
class Section:
    """An analysis's table, or a summary of its scalars."""

    analysis: Analysis
    place: str = ""  # its sheet, heading, slide or key
    summary: bool = False

    @property
    def header(self) -> tuple[str, ...]:
        if self.summary:
            return LABELS("summary_name"), LABELS("summary_value")
        return tuple(column.heading for column in self.analysis.columns)

    def cells(self, answers: Answers) -> list[list[Cell]]:
        return [list(self.header), *self._rows(answers, ResultColumn.cell)]

    def texts(self, answers: Answers) -> list[list[str]]:
        return [list(self.header), *self._rows(answers, ResultColumn.text)]

    @property
    def expects(self) -> tuple[tuple[Expect, ...], ...]:
        truth = {self.analysis: self.analysis.answer}
        return tuple(map(tuple, self._rows(truth, _expect)))

    @property
    def basis(self) -> list[str]:
        """What a solver must have seen to write it."""
        if self.summary:
            return [one.heading for one in self.analysis.scalars]
        return [*self.header, *seen_labels(self.analysis, self.analysis.answer.rows)]

    def check(self, goal: int, path: str) -> TableCheck:
        return TableCheck(goal, path, self.header, self.expects, self.place, ordered=not self.summary)

    def _rows(self, answers: Answers, show: Callable[[ResultColumn, Row], T]) -> list[list[T]]:
        answer = answers[self.analysis]
        if self.summary:
            return [[show(_NAME, {"name": one.heading}), show(one, answer.scalars)] for one in self.analysis.scalars]
        return [[show(column, row) for column in self.analysis.columns] for row in answer.rows]


def _expect(column: ResultColumn, row: Row) -> Expect:
    return Expect.of(column.type, row[column.name], column.heading, column.means)


def draw_sections(context: SinkContext, *, summary: float) -> list[Section]:
    """A section for each analysis's table, and with the chance `summary` one for the first analysis's scalars."""
    rng, first = context.builder.rng, context.analysis
    sections: list[Section] = []
    for analysis in context.analyses:
        place = analysis.title if len(context.analyses) > 1 or rng.chance(0.4) else context.say("table_place")
        place = grammar.capital(" ".join(re.sub(r"[^\w &-]", " ", place).split()))
        place = place if len(place) <= _LONGEST_PLACE else place[:_LONGEST_PLACE].rsplit(" ", 1)[0]
        taken = any(one.place == place for one in sections)
        sections.append(Section(analysis, f"{place[: _LONGEST_PLACE - 3]} {len(sections) + 1}" if taken else place))
    if len(first.scalars) > 1 and context.sink.purpose is Purpose.REPORT and rng.chance(summary):
        sections.append(Section(first, context.say("summary_place"), summary=True))
        context.access.total(first.concern, first.queries[1])
    return sections


def about_summary(context: SinkContext, sections: Sequence[Section], *, listed: bool = True) -> list[str]:
    """The sentences on the summary, if there is one. They say what its lines are if it is to be `listed`."""
    if not sections[-1].summary:
        return []
    lines = grammar.listed(f'"{one.heading}"' for one in context.analysis.scalars)
    wanted = {"summary_lines": listed, "summary_of": len(sections) > 2, "summary_scope": context.analysis.cut}
    return [*(context.say(bank, lines=lines) for bank in wanted if wanted[bank]), context.analysis.said.scalar_rounding]


def placed(context: SinkContext, sections: Sequence[Section], bank: str) -> str:
    """For example 'the table on a sheet named "Detail" and a summary on a sheet named "Totals"'."""
    phrase = context.builder.wording.phrase(bank)
    return grammar.listed(
        phrase.render({"what": LABELS("summary") if one.summary else one.analysis.table, "place": one.place})
        for one in sections
    )
