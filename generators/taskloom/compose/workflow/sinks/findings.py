"""Free text that must state a study's main findings: an email's body, a note, a paragraph of a report."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import combinations

from taskloom.compose.workflow.analyses.analysis import Analysis, Answer, ResultColumn, written
from taskloom.compose.workflow.builder import Move, WorkflowBuilder
from taskloom.grading import Expect
from taskloom.grading.facts import states
from taskloom.spec.types import Json, Row, encode
from taskloom.wording import grammar


@dataclass(frozen=True)
class FindingsText:
    builder: WorkflowBuilder
    analysis: Analysis
    figure: ResultColumn | None  # stated for each picked row
    scalar: ResultColumn | None
    said: str  # follows "should" and ends a sentence: 'name only the customers marked "Below"'

    @classmethod
    def draw(cls, builder: WorkflowBuilder, analysis: Analysis, *, figures: float = 0.6) -> "FindingsText":
        figure = (
            analysis.figures[0] if analysis.figures and (not _wordy(analysis) or builder.rng.chance(figures)) else None
        )
        scalar = analysis.scalars[0] if analysis.concern.choice and figures else None
        picked, known_by = analysis.picked, analysis.known_by
        details = [] if known_by in ("name", "title", analysis.noun) else [f"by {known_by}"]
        if figure:
            details.append(
                builder.say("with_figure", figure=figure.figure)
                if picked.several
                else f"and give that {analysis.noun}'s {figure.figure}"
            )
        details += [f"and give the {scalar.called}"] if scalar else []
        said = builder.say(
            "findings" if picked.several else "finding",
            picked=picked.all,
            details="".join(f", {detail}" for detail in details),
            nouns=grammar.plural(analysis.noun),
        )
        return cls(builder, analysis, figure, scalar, said)

    def lines(self, answer: Answer) -> list[str]:
        figure = self.figure
        lines = [
            f"{row['label']}: {figure.heading} {figure.text(row)}" if figure else row["label"] for row in answer.picked
        ]
        return lines + ([f"{self.scalar.heading}: {self.scalar.text(answer.scalars)}"] if self.scalar else [])

    def text(self, answer: Answer) -> str:
        return f"{self.analysis.title}: {'; '.join(self.lines(answer))}."

    def padded(self) -> str:
        """The right text, with every other candidate added to it."""
        everyone = replace(self.analysis.answer, picked=self.analysis.everyone)
        return self.text(everyone)

    @property
    def pairs(self) -> list[tuple[Row, ResultColumn]]:
        """The picked rows whose name and figure cannot be taken for the words around them."""
        figure, label = self.figure, self.analysis.label
        if figure is None or not figure.type.numeric or label.type.kind not in ("text", "ref", "date"):
            return []
        frame = " ".join([self.analysis.title, figure.heading, self.scalar.heading if self.scalar else ""])
        return [
            (row, figure)
            for row in self.analysis.answer.picked
            if not states(frame, [label_fact(self.analysis, row), encode(row[figure.name])])
        ]

    def swapped(self, made: Callable[[Answer], list[Move]]) -> dict[str, list[Move]]:
        """A wrong solution in which two of the names have each other's figure, if any two differ."""
        answer = self.analysis.answer
        taken = [abs(answer.scalars[self.scalar.name])] if self.scalar else []
        for (one, figure), (other, _) in combinations(self.pairs, 2):
            if len({abs(one[figure.name]), abs(other[figure.name]), *taken}) == 2 + len(taken):
                givers = [other if row is one else one if row is other else row for row in answer.picked]
                picked = (
                    {**row, figure.name: giver[figure.name]} for row, giver in zip(answer.picked, givers, strict=True)
                )
                return {"figures swapped": made(replace(answer, picked=tuple(picked)))}
        return {}

    def basis(self) -> list[str]:
        return seen_labels(self.analysis, self.analysis.answer.picked)

    def expect(self) -> Expect:
        answer = self.analysis.answer
        facts = [label_fact(self.analysis, row) for row in answer.picked]
        facts += [encode(row[self.figure.name]) for row in answer.picked] if self.figure else []
        facts += [encode(answer.scalars[self.scalar.name])] if self.scalar else []
        pairs = tuple((label_fact(self.analysis, row), encode(row[figure.name])) for row, figure in self.pairs)
        return replace(
            expecting(self.builder, self.analysis, facts, answer.picked, self.text(answer)),
            pairs=pairs * (len(pairs) > 1),
        )


def label_fact(analysis: Analysis, row: Row) -> Json:
    value = row[analysis.label.name]
    if analysis.subject is None and analysis.concern.choice is None:
        return [value, f"{grammar.MONTHS[int(value[5:]) - 1]}", grammar.MONTHS[int(value[5:]) - 1][:3]]
    return encode(value)


def seen_labels(analysis: Analysis, rows: Sequence[Row]) -> list[str]:
    """What a solver must have seen to name these rows. A label that is worked out comes from its definition."""
    worked_out = analysis.subject and analysis.subject.means and analysis.label.name == "id"
    return [analysis.label.heading] if worked_out else [written(row["label"]) for row in rows]


def _wordy(analysis: Analysis) -> bool:
    """Its subjects have names. Months, dates and numbers turn up in any text, so their figures tell them apart."""
    return analysis.label.type.kind in ("text", "ref") and (analysis.subject is not None or not analysis.figures)


def expecting(
    builder: WorkflowBuilder, analysis: Analysis, facts: Sequence[Json], about: Sequence[Row], model: str
) -> Expect:
    """Text that states the facts and names no other subject. An everyday word, or a figure, may slip in once."""
    name = "label" if _wordy(analysis) or not analysis.figures else analysis.figures[0].name
    marks = dict.fromkeys(encode(row[name]) for row in analysis.others(about))
    others = [mark for mark in marks if not states(model, mark) and not states(builder.prompt, mark)]
    everyday = any(mark not in builder.world.atoms for mark in others)
    return Expect("facts", list(facts), forbidden=tuple(others), tolerate=int(everyday and len(others) > 1))
