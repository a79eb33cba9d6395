"""Free text that must state an analysis's main findings: an email's body, a note, a paragraph of a report."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import combinations

from taskloom.compose import Redraw
from taskloom.compose.workflow.analyses.analysis import Analysis, Answer, ResultColumn, word_list, written
from taskloom.compose.workflow.sinks.misstatements import misstated
from taskloom.compose.workflow.sinks.sink import LABELS, Delivered, SinkContext
from taskloom.grading import Expect
from taskloom.grading.facts import is_words, misleads, states
from taskloom.grading.units import unit_of
from taskloom.jsontypes import Json, as_number
from taskloom.spec.types import Row, encode
from taskloom.tasks import Call
from taskloom.wording import grammar
from taskloom.wording.mentions import without

_SIGNED = re.compile(r"\b(?:change|growth|increase|gain|rise)\b", re.IGNORECASE)  # a heading whose sign says which way


class FindingsText:
    """Names the rows that stand out, and with the chance `figures` gives a figure for each."""

    def __init__(self, context: SinkContext, figures: float = 0.6) -> None:
        analysis, picked = context.analysis, context.picked
        with_figure = analysis.figures and (not _has_names(analysis) or context.builder.rng.chance(figures))
        self.analysis, self.basis = analysis, seen_labels(analysis, analysis.answer.picked)
        self._figure = analysis.figures[0] if with_figure else None
        self._scalar = analysis.scalars[0] if analysis.concern.choice and figures else None
        figure = self._figure.figure if self._figure else ""
        details = LABELS(
            "findings",
            noun=analysis.noun,
            known_by="" if analysis.known_by in (*word_list("naming_words"), analysis.noun) else analysis.known_by,
            figure=figure,
            with_figure=figure and picked.several and context.say("with_figure", figure=figure),
            scalar=self._scalar and self._scalar.called,
        )
        # It follows "should" and ends a sentence: 'name only the customers marked "Below"'.
        self.said = context.say("findings" if picked.several else "finding", picked=picked.all, details=details)

    def lines(self, answer: Answer) -> list[str]:
        figure, scalar = self._figure, self._scalar
        rows = [
            f"{row['label']}: {figure.heading} {figure.text(row)}" if figure else row["label"] for row in answer.picked
        ]
        return [*rows, f"{scalar.heading}: {scalar.text(answer.scalars)}"] if scalar else rows

    def text(self, answer: Answer) -> str:
        return f"{self.analysis.title}: {'; '.join(self.lines(answer))}."

    def expect(self, done: Delivered) -> Expect:
        analysis, answer, figure = self.analysis, self.analysis.answer, self._figure
        facts = [label_fact(analysis, row) for row in answer.picked]
        facts += [encode(row[figure.name]) for row in answer.picked] if figure else []
        facts += [encode(answer.scalars[self._scalar.name])] if self._scalar else []
        pairs = (
            tuple((label_fact(analysis, row), as_number(encode(row[figure.name]))) for row in self._paired())
            if figure
            else ()
        )
        columns = [column for column in (figure, self._scalar) if column]
        expect = stating(done, analysis, facts, answer.picked, self.text(answer), columns)
        return replace(expect, pairs=pairs) if len(pairs) > 1 else expect

    def wrong(self, calls: Callable[[Answer], list[Call]]) -> dict[str, list[Call]]:
        """Wrong variants of a message: with every other candidate in it too, and those of `garbled`."""
        padded = replace(self.analysis.answer, picked=self.analysis.everyone)
        return {"every candidate listed": calls(padded), **self.garbled(calls)}

    def garbled(self, calls: Callable[[Answer], list[Call]]) -> dict[str, list[Call]]:
        """Wrong variants with two figures swapped, with a figure misstated, and with one more row."""
        analysis, answer, figure = self.analysis, self.analysis.answer, self._figure
        variants = self._swapped(calls)
        *rest, last = answer.picked
        elsewhere = f"{last['label']}; {self.text(replace(answer, picked=tuple(rest)))}"
        if figure and figure.type.numeric and not states(elsewhere, either_sign(last, figure)):
            name, text = misstated(figure.text(last))
            variants[name] = calls(replace(answer, picked=(*rest, {**last, figure.name: text})))
        if other := unmentioned(analysis, answer.picked, self.text(answer)):
            added = {**answer.picked[0], "label": f"{other}: 1"}
            variants["another row named"] = calls(replace(answer, picked=(*answer.picked, added)))
        return variants

    def _swapped(self, calls: Callable[[Answer], list[Call]]) -> dict[str, list[Call]]:
        """A wrong variant in which two of the names have each other's figure, if any two differ."""
        answer, name = self.analysis.answer, self._figure.name if self._figure else ""
        taken = [abs(answer.scalars[self._scalar.name])] if self._scalar else []
        for one, other in combinations(self._paired(), 2):
            if len({abs(one[name]), abs(other[name]), *taken}) == 2 + len(taken):
                figures = {one["id"]: other[name], other["id"]: one[name]}
                picked = tuple({**row, name: figures.get(row["id"], row[name])} for row in answer.picked)
                return {"figures swapped": calls(replace(answer, picked=picked))}
        return {}

    def _paired(self) -> list[Row]:
        """The picked rows whose name and figure cannot be taken for the words around them."""
        analysis, figure = self.analysis, self._figure
        if figure is None or not figure.type.numeric or analysis.label.type.kind not in ("text", "ref", "date"):
            return []
        frame = " ".join([analysis.title, figure.heading, self._scalar.heading if self._scalar else ""])
        picked = analysis.answer.picked
        return [row for row in picked if not states(frame, [label_fact(analysis, row), encode(row[figure.name])])]


def label_fact(analysis: Analysis, row: Row) -> Json:
    """What names a row in free text. A month may go by its name."""
    value = row[analysis.label.name]
    if analysis.subject is None and analysis.concern.choice is None:
        month = grammar.MONTHS[int(value[5:]) - 1]
        return [value, month, month[:3]]
    return encode(value)


def seen_labels(analysis: Analysis, rows: Sequence[Row]) -> list[str]:
    """What a solver must have seen to name these rows. A label that is worked out comes from its definition."""
    worked_out = analysis.subject and analysis.subject.means and analysis.label.name == "id"
    return [analysis.label.heading] if worked_out else [written(row["label"]) for row in rows]


def either_sign(row: Row, figure: ResultColumn) -> Json:
    """A figure and its opposite, as a list: a text that holds either may be read as giving it."""
    return [encode(row[figure.name]), encode(-row[figure.name])]


def unmentioned(analysis: Analysis, about: Sequence[Row], model: str) -> str:
    """The name of a row that a text about these rows must not name, if the rows have names."""
    labels = (row["label"] for row in analysis.others(about)) if _has_names(analysis) else ()
    return next((one for one in labels if is_words(one) and one[-1:].isalnum() and not states(model, one)), "")


def stating(
    done: Delivered,
    analysis: Analysis,
    facts: Sequence[Json],
    about: Sequence[Row],
    model: str,
    columns: Sequence[ResultColumn] = (),
) -> Expect:
    """Text that states the facts and names no other subject. `model` is the solution's, and `columns` are its figures.

    An everyday word, or a figure, may slip in once. A name that the brief has may be mentioned, but not listed, and so
    may that of a row which only a mistake would pick.
    """
    name = "label" if _has_names(analysis) or not analysis.figures else analysis.figures[0].name
    names = [fact for fact in facts if isinstance(fact, str) and is_words(fact)]
    marks, frame = dict.fromkeys(encode(row[name]) for row in analysis.others(about)), without(model, names)
    unused = [mark for mark in marks if not states(frame if is_words(mark) else model, mark) and mark not in names]
    others = [mark for mark in unused if not states(done.brief, mark)]
    mistaken = (row["label"] for answer in analysis.mistaken_answers.values() for row in answer.picked)
    rivals = dict.fromkeys(one for one in mistaken if one not in marks) if _has_names(analysis) else {}
    unused += [one for one in rivals if not states(frame, one) and all(one != row["label"] for row in about)]
    everyday = any(mark not in done.world.atoms for mark in others)
    units = {unit_of(one.type, one.heading, one.means) for one in columns if one.type.numeric}
    headings = [analysis.title, *(one.heading for one in columns), *(row["label"] for row in about if not names)]
    changes = [
        row.get(one.name) for one in columns if one.type.numeric and _SIGNED.search(one.heading) for row in about
    ]
    expect = Expect(
        "facts",
        list(facts),
        forbidden=tuple(others),
        tolerate=int(everyday and len(others) > 1),
        unit=units.pop() if len(units) == 1 else "" if not units or units & {"", "%"} else "plain",
        mentionable=tuple(str(mark) for mark in unused if is_words(mark) and mark not in others),
        headings=tuple(filter(misleads, headings)),
        rises=tuple(encode(change) for change in changes if change and change > 0),
    )
    if not expect.matches(model):
        raise Redraw("a message can be misread")
    return expect


def _has_names(analysis: Analysis) -> bool:
    """Months, dates and numbers turn up in any text, so only their figures tell such subjects apart."""
    return analysis.label.type.kind in ("text", "ref") and (analysis.subject is not None or not analysis.figures)
