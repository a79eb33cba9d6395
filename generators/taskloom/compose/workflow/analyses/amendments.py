"""The person who wrote the brief has since discussed one of its terms by email: its period, its length or a filter."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from taskloom.compose.workflow.analyses import words
from taskloom.compose.workflow.analyses.analysis import Answer
from taskloom.compose.workflow.analyses.periods import Period
from taskloom.compose.workflow.analyses.question import Question
from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.compose.workflow.mailbox import SPAN, ProposedChange, discuss, opens, thread_count
from taskloom.spec.concernschema import Concern, Filter
from taskloom.wording import grammar

_CHANCE = (0, 0, 0.9)  # by difficulty


@dataclass(frozen=True)
class Amended:
    """The question as the brief puts it, and where the term that is not in force leads."""

    question: Question
    mistaken_answers: Mapping[str, Answer] = field(default_factory=dict)


def is_due(builder: WorkflowBuilder) -> bool:
    return (
        "amended brief" not in builder.features.traps and opens(builder) and builder.rng.chance(_CHANCE[builder.level])
    )


def propose(builder: WorkflowBuilder, concern: Concern, change: str, *, holds: bool) -> None:
    discuss(builder, ProposedChange(builder.author, concern.title, change, holds, builder.rng.between(SPAN, SPAN + 3)))
    builder.features.add_trap("amended brief")


def amend(
    builder: WorkflowBuilder,
    question: Question,
    stated: Sequence[Filter],
    blanks: Mapping[str, Any],
    differs: Callable[[Question], Answer | None],
) -> Amended:
    if not is_due(builder):
        return Amended(question)
    for other in builder.rng.shuffled(list(_others(question, stated, blanks))):
        if answer := differs(other):
            # A filter that the brief never had is not proposed: no tool may have been found that shows its columns.
            holds = not thread_count(builder) or other.filters != question.filters or builder.rng.chance(0.65)
            briefed, proposed = (other, question) if holds else (question, other)
            propose(builder, question.concern, _change(builder, briefed, proposed, blanks), holds=holds)
            return Amended(briefed, {"amendment misread": answer})
    return Amended(question)


def _others(question: Question, stated: Sequence[Filter], blanks: Mapping[str, Any]) -> Iterator[Question]:
    for one in stated:
        if not one.say.names:
            yield replace(question, filters=tuple(kept for kept in question.filters if kept is not one))
    if question.period and question.window != "previous":
        yield replace(question, period=_earlier(question.period))
    if question.top > 1 and not blanks["_top"].startswith("the "):
        yield replace(question, top=question.top + (1 if question.top_of_each else 2))


def _earlier(period: Period) -> Period:
    """The period before, or for a run of days the same start and an earlier end."""
    if period.kind == "days":
        return replace(period, last=period.last - (period.last - period.first) / 3)
    return period.before()


def _change(builder: WorkflowBuilder, briefed: Question, proposed: Question, blanks: Mapping[str, Any]) -> str:
    concern = proposed.concern
    if proposed.top != briefed.top:
        return builder.say(
            "change_top", title=concern.title, count=grammar.number(proposed.top), each=proposed.top_of_each
        )
    if proposed.period and proposed.period != briefed.period and concern.when:
        when = f"{concern.when.say.render(blanks)} {words.period_phrase(builder, proposed.period, relative=False)}"
        return builder.say("change_period", title=concern.title, rows=words.rows_phrase(concern.row.called, [when]))
    (added,) = (one for one in proposed.filters if one not in briefed.filters)
    return builder.say(
        "change_filter", title=concern.title, rows=words.rows_phrase(concern.row.called, [added.say.render(blanks)])
    )
