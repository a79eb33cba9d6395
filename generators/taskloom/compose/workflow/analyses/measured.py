"""A study of a measure: a report, a comparison with a reference, a selection, a look-up or a catalogue."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from taskloom.compose.plan import Reading
from taskloom.compose.workflow.analyses import briefing, settings, words
from taskloom.compose.workflow.analyses.amendments import amend
from taskloom.compose.workflow.analyses.analysis import Analysis, Answer, Wording
from taskloom.compose.workflow.analyses.answers import Solver, mistakes
from taskloom.compose.workflow.analyses.columns import scalar_columns, table_columns
from taskloom.compose.workflow.analyses.framing import AnalysisLink
from taskloom.compose.workflow.analyses.lists import buried_rule, other_cut, references
from taskloom.compose.workflow.analyses.question import Question
from taskloom.compose.workflow.analyses.vetting import plain_solver, sound_question
from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.compose.workflow.references import Placed
from taskloom.compose.workflow.sources import DataAccess
from taskloom.spec.concernschema import Concern
from taskloom.spec.types import Row
from taskloom.wording import grammar

_TERMS = ("period", "link", "only", "skip", "top", "top_of_each", "flagged_only")


def measured(
    builder: WorkflowBuilder,
    access: DataAccess,
    concern: Concern,
    link: AnalysisLink | None = None,
    reports: Container[str] = (),
) -> Analysis:
    """Nothing is planted until a question has passed every test, so a caller may catch Redraw and carry on.

    `reports` has the titles of the other concerns that the task has, or may yet get.
    """
    question = sound_question(builder, concern, link)
    apps = _read(builder, access, question)
    plain = plain_solver(builder, question)
    truth = plain.answer(question)

    def differs(other: Question) -> Answer | None:
        return plain.differs(other, truth)

    blanks, settled = settings.settle(
        builder, concern, _settings(builder, question), lambda new: differs(_with(question, new))
    )
    columns = table_columns(builder, question, blanks)
    stated, buried = buried_rule(builder, question, blanks, reports)
    amended = amend(builder, question, stated, blanks, differs)
    briefed, stated = amended.question, [one for one in stated if one in amended.question.filters]
    pointers = [*buried, *references(builder, question, columns, differs), *settled]
    solver = Solver(builder.runner, columns, scalar_columns(builder, question, columns))
    answer = solver.answer(question)
    mistaken_answers = {name: slip for name, other in mistakes(question) if (slip := solver.differs(other, answer))}
    mistaken_answers |= {
        name: replace(slip, scalars=answer.scalars)
        for _, one in pointers
        for name, slip in one.mistaken_answers.items()
    }
    mistaken_answers |= {name: replace(slip, scalars=answer.scalars) for name, slip in amended.mistaken_answers.items()}
    blanks |= {"_top": grammar.number(briefed.top)} if briefed.top != question.top else {}
    scope = briefing.scope(builder, briefed, stated, apps, blanks, link.said if link else "")
    figures = ("amount" if concern.rate else "actual", "expected")
    builder.features.add_tags(*_patterns(question))
    return Analysis(
        concern=concern,
        subject=question.subject,
        noun=question.noun,
        columns=columns,
        label=columns[0],
        figures=tuple(column for name in figures for column in columns if column.name == name),
        scalars=tuple(solver.scalars),
        answer=answer,
        everyone=tuple(solver.present(question, row) for row in _everyone(builder, question)),
        cut=len(builder.runner.rows(question.compared)) > len(answer.rows),
        givens=question.givens,
        queries=(question.table, question.scalars),
        said=Wording(
            motive=words.motive(builder, concern, blanks),
            data=words.paragraphs(scope, *(one[0] for one in pointers if one not in settled)),
            row=question.noun,
            order=words.paragraphs(briefing.order(builder, question, solver, blanks), *(one[0] for one in settled)),
            picked=partial(briefing.picked, builder, question, solver),
            scalar_rounding=words.rounding(builder, solver.scalars, builder.runner.rows(question.scalars)),
        ),
        shape=_shape(question, [placed for _, placed in pointers]),
        mistaken_answers=mistaken_answers,
        uncut=question.compared,
    )


def _read(builder: WorkflowBuilder, access: DataAccess, question: Question) -> list[str]:
    listed = [row["row"] for row in plain_solver(builder, question).answer(question).rows]
    apps = access.scan(
        question.concern, question.scans, [question.table], [said for _, said in question.topics], listed
    )
    for tag, said in question.topics:  # a search for a topic's words has to find every row on that topic
        tagged = tuple(row["id"] for row in builder.runner.rows(question.subjects) if row["tag"] == tag)
        builder.reads.add_reading(Reading(said, tagged, tuple(key for key in access.hits[said] if key in tagged)))
    return apps


def _settings(builder: WorkflowBuilder, question: Question) -> list[settings.Setting]:
    actual = question.measures["actual"]
    phrases = [*(one.say for one in question.filters), *(one.means for one in question.measures.values())]
    found = settings.of_givens(builder, question.concern, question.givens, phrases)
    if question.cutoff is not None:
        called = builder.say("cutoff_name")
        spoken, vary = (
            builder.values.spoken(actual.type, question.cutoff),
            partial(other_cut(builder, question), question.cutoff),
        )
        found.append(settings.Setting("_cutoff", called, question.cutoff, spoken, vary))
    if top := question.top:
        called = (
            builder.say("top_name") if builder.rng.chance(0.1 * builder.level if question.referenced else 0.8) else ""
        )
        others = [count for count in range(top - 2, top + 3) if count > 0 and count != top]
        found.append(settings.Setting("_top", called, top, grammar.number(top), lambda rng: rng.choice(others)))
    return found


def _with(question: Question, new: Mapping[str, Any]) -> Question:
    givens = tuple((name, new.get(name, value)) for name, value in question.givens)
    cutoff, top = new.get("_cutoff", question.cutoff), new.get("_top", question.top)
    return replace(question, givens=givens, cutoff=cutoff, top=top)


def _everyone(builder: WorkflowBuilder, question: Question) -> list[Row]:
    """The table's rows, then some of those that missed it."""
    rows = {row["id"]: row for row in builder.runner.rows(question.table)}
    return [*rows.values(), *[row for row in builder.runner.rows(question.compared)[:40] if row["id"] not in rows][:20]]


def _shape(question: Question, placements: Sequence[Placed]) -> tuple[str, ...]:
    parts = [question.concern.name, f"by {question.noun}", question.window]
    parts += [name.replace("_", " ") for name in _TERMS if getattr(question, name)]
    parts += [
        grammar.counted(len(some), noun)
        for some, noun in ((question.filters, "filter"), (question.topics, "topic"))
        if some
    ]
    return tuple(filter(None, (*parts, *sorted(one.sort for one in placements))))


def _patterns(question: Question) -> list[str]:
    concern = question.concern
    tags = {
        "pattern:curate": question.topics,
        "pattern:compare": concern.expected or concern.rate or question.cuts,
        "pattern:select": question.top or question.cutoff is not None,
        "pattern:look-up": question.only,
        "pattern:summary": concern.by,
        "window": question.window,
        "top per group": question.top_of_each,
        "bands": question.cuts,
    }
    return [tag for tag, holds in tags.items() if holds]
