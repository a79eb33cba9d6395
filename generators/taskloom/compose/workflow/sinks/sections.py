"""The tables of a report, whatever holds them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from taskloom.compose.workflow.desk import Desk
from taskloom.compose.workflow.sinks.findings import seen_labels
from taskloom.compose.workflow.sinks.job import Answers, Commission
from taskloom.compose.workflow.studies.study import Study
from taskloom.files import Cell
from taskloom.grading import Expect
from taskloom.grading.files import TableCheck
from taskloom.spec.types import TEXT
from taskloom.wording import grammar


@dataclass(frozen=True)
class Section:
    study: Study
    place: str  # its sheet, heading, slide or key
    summary: bool = False

    @property
    def said(self) -> str:
        return "a summary" if self.summary else self.study.said.table

    @property
    def header(self) -> tuple[str, ...]:
        return ("Metric", "Value") if self.summary else tuple(column.heading for column in self.study.columns)

    def cells(self, answers: Answers) -> list[list[Cell]]:
        answer = answers[self.study]
        if self.summary:
            return [list(self.header), *([one.heading, one.cell(answer.scalars)] for one in self.study.scalars)]
        return [list(self.header), *([one.cell(row) for one in self.study.columns] for row in answer.rows)]

    def texts(self, answers: Answers) -> tuple[tuple[str, ...], ...]:
        answer = answers[self.study]
        if self.summary:
            return (self.header, *((one.heading, one.text(answer.scalars)) for one in self.study.scalars))
        return (self.header, *(tuple(one.text(row) for one in self.study.columns) for row in answer.rows))

    @property
    def expects(self) -> tuple[tuple[Expect, ...], ...]:
        answer = self.study.answer
        if self.summary:
            return tuple(
                (Expect.of(TEXT, one.heading), Expect.of(one.type, answer.scalars[one.name]))
                for one in self.study.scalars
            )
        return tuple(tuple(Expect.of(one.type, row[one.name]) for one in self.study.columns) for row in answer.rows)

    @property
    def basis(self) -> list[str]:
        if self.summary:
            return [one.heading for one in self.study.scalars]
        return [*self.header, *seen_labels(self.study, self.study.answer.rows)]

    def check(self, goal: int, path: str) -> TableCheck:
        return TableCheck(goal, path, self.header, self.expects, self.place, ordered=not self.summary)


def draw_sections(order: Commission, *, summary: float = 0.6) -> list[Section]:
    """A section for each study's table, and perhaps one for the first study's scalars."""
    desk, studies = order.desk, order.studies
    places: list[str] = []
    for study in studies:
        place = (
            study.title
            if len(studies) > 1 or desk.rng.chance(0.4)
            else desk.say("table_place", noun=study.noun, nouns=grammar.plural(study.noun))
        )
        place = grammar.capital(" ".join(re.sub(r"[^\w &-]", " ", place).split()))
        place = place if len(place) <= 31 else place[:31].rsplit(" ", 1)[0]  # the longest name of a sheet
        places.append(place if place not in places else f"{place[:28]} {len(places) + 1}")
    sections = [Section(study, place) for study, place in zip(studies, places, strict=True)]
    if len(studies[0].scalars) > 1 and not order.copy and desk.rng.chance(summary):
        sections.append(Section(studies[0], desk.say("summary_place"), summary=True))
        order.access.total(studies[0].concern, studies[0].queries[1])
    return sections


def summary_sentence(desk: Desk, sections: Sequence[Section], *, listed: bool = True) -> str:
    study = sections[-1].study
    if not sections[-1].summary:
        return ""
    lines = grammar.listed(f'"{one.heading}"' for one in study.scalars)
    parts = [desk.say("summary_lines", lines=lines) if listed else ""]
    parts += [desk.say("summary_of", table=study.said.table)] if len(sections) > 2 else []
    parts += [desk.say("summary_scope", nouns=grammar.plural(study.noun))] if study.cut else []
    return " ".join(filter(None, [*parts, study.said.scalar_rounding]))


def placed(desk: Desk, sections: Sequence[Section], bank: str) -> str:
    """For example 'the table on a sheet named "Detail" and a summary on a sheet named "Totals"'."""
    phrase = desk.phrase(bank)
    return grammar.listed(phrase.render({"what": one.said, "place": one.place}) for one in sections)


def report_name(desk: Desk, study: Study, ending: str) -> str:
    return f"{desk.file_name(desk.title(desk.say('report_title', title=study.title)))}.{ending}"
