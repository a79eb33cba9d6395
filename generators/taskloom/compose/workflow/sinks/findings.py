"""Free text that must state a study's main findings: an email's body, a note, a paragraph of a report."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import combinations

from taskloom.compose.workflow.desk import Desk, Move
from taskloom.compose.workflow.studies.study import Answer, Column, Study, written
from taskloom.grading import Expect
from taskloom.grading.facts import states
from taskloom.spec.types import Json, Row, encode
from taskloom.wording import grammar


@dataclass(frozen=True)
class Findings:
    desk: Desk
    study: Study
    figure: Column | None  # stated for each picked row
    scalar: Column | None
    said: str  # follows "should" and ends a sentence: 'name only the customers marked "Below"'

    @classmethod
    def draw(cls, desk: Desk, study: Study, *, figures: float = 0.6) -> "Findings":
        figure = study.figures[0] if study.figures and (not _wordy(study) or desk.rng.chance(figures)) else None
        scalar = study.scalars[0] if study.concern.choice and figures else None
        picked, known_by = study.said.picked, study.known_by
        details = [] if known_by in ("name", "title", study.noun) else [f"by {known_by}"]
        if figure:
            details.append(
                desk.say("with_figure", figure=figure.figure)
                if picked.several
                else f"and give that {study.noun}'s {figure.figure}"
            )
        details += [f"and give the {scalar.called}"] if scalar else []
        said = desk.say(
            "findings" if picked.several else "finding",
            picked=picked.all,
            details="".join(f", {detail}" for detail in details),
            nouns=grammar.plural(study.noun),
        )
        return cls(desk, study, figure, scalar, said)

    def lines(self, answer: Answer) -> list[str]:
        figure = self.figure
        lines = [
            f"{row['label']}: {figure.heading} {figure.text(row)}" if figure else row["label"] for row in answer.picked
        ]
        return lines + ([f"{self.scalar.heading}: {self.scalar.text(answer.scalars)}"] if self.scalar else [])

    def text(self, answer: Answer) -> str:
        return f"{self.study.title}: {'; '.join(self.lines(answer))}."

    def padded(self) -> str:
        """The right text, with every other candidate added to it."""
        everyone = replace(self.study.answer, picked=self.study.everyone)
        return self.text(everyone)

    @property
    def pairs(self) -> list[tuple[Row, Column]]:
        """The picked rows whose name and figure cannot be taken for the words around them."""
        figure, label = self.figure, self.study.label
        if figure is None or not figure.type.numeric or label.type.kind not in ("text", "ref", "date"):
            return []
        frame = " ".join([self.study.title, figure.heading, self.scalar.heading if self.scalar else ""])
        return [
            (row, figure)
            for row in self.study.answer.picked
            if not states(frame, [label_fact(self.study, row), encode(row[figure.name])])
        ]

    def swapped(self, made: Callable[[Answer], list[Move]]) -> dict[str, list[Move]]:
        """A wrong solution in which two of the names have each other's figure, if any two differ."""
        answer = self.study.answer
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
        return seen_labels(self.study, self.study.answer.picked)

    def expect(self) -> Expect:
        answer = self.study.answer
        facts = [label_fact(self.study, row) for row in answer.picked]
        facts += [encode(row[self.figure.name]) for row in answer.picked] if self.figure else []
        facts += [encode(answer.scalars[self.scalar.name])] if self.scalar else []
        pairs = tuple((label_fact(self.study, row), encode(row[figure.name])) for row, figure in self.pairs)
        return replace(
            expecting(self.desk, self.study, facts, answer.picked, self.text(answer)), pairs=pairs * (len(pairs) > 1)
        )


def label_fact(study: Study, row: Row) -> Json:
    value = row[study.label.name]
    if study.subject is None and study.concern.choice is None:
        return [value, f"{grammar.MONTHS[int(value[5:]) - 1]}", grammar.MONTHS[int(value[5:]) - 1][:3]]
    return encode(value)


def seen_labels(study: Study, rows: Sequence[Row]) -> list[str]:
    """What a solver must have seen to name these rows. A label that is worked out comes from its definition."""
    worked_out = study.subject and study.subject.means and study.label.name == "id"
    return [study.label.heading] if worked_out else [written(row["label"]) for row in rows]


def _wordy(study: Study) -> bool:
    """Its subjects have names. Months, dates and numbers turn up in any text, so their figures tell them apart."""
    return study.label.type.kind in ("text", "ref") and (study.subject is not None or not study.figures)


def expecting(desk: Desk, study: Study, facts: Sequence[Json], about: Sequence[Row], model: str) -> Expect:
    """Text that states the facts and names no other subject. An everyday word, or a figure, may slip in once."""
    name = "label" if _wordy(study) or not study.figures else study.figures[0].name
    marks = dict.fromkeys(encode(row[name]) for row in study.others(about))
    others = [mark for mark in marks if not states(model, mark) and not states(desk.prompt, mark)]
    everyday = any(mark not in desk.world.atoms for mark in others)
    return Expect("facts", list(facts), forbidden=tuple(others), tolerate=int(everyday and len(others) > 1))
