"""The tables of a report, whatever holds them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from taskloom.compose.workflow.analyses.analysis import Analysis
from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.compose.workflow.sinks.deliverable import Answers, SinkContext
from taskloom.compose.workflow.sinks.findings import seen_labels
from taskloom.files import Cell
from taskloom.grading import Expect
from taskloom.grading.files import TableCheck
from taskloom.spec.types import TEXT
from taskloom.wording import grammar


@dataclass(frozen=True)
class Section:
    analysis: Analysis
    place: str  # its sheet, heading, slide or key
    summary: bool = False

    @property
    def said(self) -> str:
        return "a summary" if self.summary else self.analysis.table

    @property
    def header(self) -> tuple[str, ...]:
        return ("Metric", "Value") if self.summary else tuple(column.heading for column in self.analysis.columns)

    def cells(self, answers: Answers) -> list[list[Cell]]:
        answer = answers[self.analysis]
        if self.summary:
            return [list(self.header), *([one.heading, one.cell(answer.scalars)] for one in self.analysis.scalars)]
        return [list(self.header), *([one.cell(row) for one in self.analysis.columns] for row in answer.rows)]

    def texts(self, answers: Answers) -> tuple[tuple[str, ...], ...]:
        answer = answers[self.analysis]
        if self.summary:
            return (self.header, *((one.heading, one.text(answer.scalars)) for one in self.analysis.scalars))
        return (self.header, *(tuple(one.text(row) for one in self.analysis.columns) for row in answer.rows))

    @property
    def expects(self) -> tuple[tuple[Expect, ...], ...]:
        answer = self.analysis.answer
        if self.summary:
            return tuple(
                (Expect.of(TEXT, one.heading), Expect.of(one.type, answer.scalars[one.name]))
                for one in self.analysis.scalars
            )
        return tuple(tuple(Expect.of(one.type, row[one.name]) for one in self.analysis.columns) for row in answer.rows)

    @property
    def basis(self) -> list[str]:
        if self.summary:
            return [one.heading for one in self.analysis.scalars]
        return [*self.header, *seen_labels(self.analysis, self.analysis.answer.rows)]

    def check(self, goal: int, path: str) -> TableCheck:
        return TableCheck(goal, path, self.header, self.expects, self.place, ordered=not self.summary)


def draw_sections(context: SinkContext, *, summary: float = 0.6) -> list[Section]:
    """A section for each study's table, and perhaps one for the first study's scalars."""
    builder, analyses = context.builder, context.analyses
    places: list[str] = []
    for analysis in analyses:
        place = (
            analysis.title
            if len(analyses) > 1 or builder.rng.chance(0.4)
            else builder.say("table_place", noun=analysis.noun, nouns=grammar.plural(analysis.noun))
        )
        place = grammar.capital(" ".join(re.sub(r"[^\w &-]", " ", place).split()))
        place = place if len(place) <= 31 else place[:31].rsplit(" ", 1)[0]  # the longest name of a sheet
        places.append(place if place not in places else f"{place[:28]} {len(places) + 1}")
    sections = [Section(analysis, place) for analysis, place in zip(analyses, places, strict=True)]
    if len(analyses[0].scalars) > 1 and not context.copy and builder.rng.chance(summary):
        sections.append(Section(analyses[0], builder.say("summary_place"), summary=True))
        context.access.total(analyses[0].concern, analyses[0].queries[1])
    return sections


def summary_sentence(builder: WorkflowBuilder, sections: Sequence[Section], *, listed: bool = True) -> str:
    analysis = sections[-1].analysis
    if not sections[-1].summary:
        return ""
    lines = grammar.listed(f'"{one.heading}"' for one in analysis.scalars)
    parts = [builder.say("summary_lines", lines=lines) if listed else ""]
    parts += [builder.say("summary_of", table=analysis.table)] if len(sections) > 2 else []
    parts += [builder.say("summary_scope", nouns=grammar.plural(analysis.noun))] if analysis.cut else []
    return " ".join(filter(None, [*parts, analysis.said.scalar_rounding]))


def placed(builder: WorkflowBuilder, sections: Sequence[Section], bank: str) -> str:
    """For example 'the table on a sheet named "Detail" and a summary on a sheet named "Totals"'."""
    phrase = builder.wording.phrase(bank)
    return grammar.listed(phrase.render({"what": one.said, "place": one.place}) for one in sections)


def report_name(builder: WorkflowBuilder, analysis: Analysis, ending: str) -> str:
    return builder.wording.file_name(builder.wording.title("report_title", title=analysis.title), ending)
