"""The person who wrote the brief has since discussed one of its terms by email: its period, its length or a filter."""

from dataclasses import replace
from typing import Any

from taskloom.compose.workflow.analyses import words
from taskloom.compose.workflow.analyses.analysis import Answer, Blanks
from taskloom.compose.workflow.analyses.answers import Solver
from taskloom.compose.workflow.analyses.question import Question
from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.compose.workflow.threads import SPAN, ProposedChange, discuss, opens, thread_count
from taskloom.spec.concernschema import Concern
from taskloom.wording import grammar

_CHANCE = (0, 0, 0.9)  # by difficulty


def is_due(builder: WorkflowBuilder) -> bool:
    possible = "amended brief" not in builder.features.traps and opens(builder)
    return possible and builder.rng.chance(_CHANCE[builder.level])


def propose(builder: WorkflowBuilder, concern: Concern, bank: str, *, holds: bool, **blanks: Any) -> None:
    """Writes the emails about a change, which is a phrase of this bank. If it `holds`, it was agreed in the end."""
    change = builder.say(bank, title=concern.title, **blanks)
    discuss(builder, ProposedChange(builder.author, concern.title, change, holds, builder.rng.between(SPAN, SPAN + 3)))
    builder.features.add_trap("amended brief")


def amend(
    builder: WorkflowBuilder, solver: Solver, stated: Question, blanks: Blanks
) -> tuple[Question, dict[str, Answer]]:
    """The question as the brief is now to state it, and where the term that is not in force leads."""
    question, concern = solver.question, stated.concern
    others = [question.without(one) for one in stated.filters if not one.say.names]
    if question.lone_period:
        others.append(replace(question, period=question.lone_period.earlier()))
    if question.top > 1 and "_top" not in blanks:
        others.append(replace(question, top=question.top + (1 if question.top_of_each else 2)))
    for other in builder.rng.shuffled(others) if is_due(builder) else ():
        if not (answer := solver.differs(other)):
            continue
        # A filter that the brief never had is not proposed: no tool may have been found that shows its columns.
        added = [one for one in question.filters if one not in other.filters]
        holds = not thread_count(builder) or bool(added) or builder.rng.chance(0.65)
        briefed, proposed = (other, question) if holds else (question, other)
        if added:
            rows = words.rows_phrase(concern, added[0].say.render(blanks))
            propose(builder, concern, "change_filter", holds=holds, rows=rows)
        elif proposed.period and proposed.period != briefed.period:
            rows = words.rows_phrase(concern, words.period_clause(builder, concern, proposed.period, blanks))
            propose(builder, concern, "change_period", holds=holds, rows=rows)
        else:
            count = grammar.number(proposed.top)
            propose(builder, concern, "change_top", holds=holds, count=count, each=proposed.top_of_each)
        filters = tuple(one for one in stated.filters if one not in added)
        return replace(briefed, filters=filters), {"amendment misread": answer}
    return stated, {}
