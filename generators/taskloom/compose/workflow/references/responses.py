"""Listings as the responses to a form."""

from collections.abc import Sequence
from datetime import datetime, time

from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.compose.workflow.references.listing import Edition, Medium, in_app
from taskloom.tasks import Call


def _plant(builder: WorkflowBuilder, editions: Sequence[Edition]) -> str:
    (edition,), (questions, *rows) = editions, editions[0].texts
    form = builder.patch.add("office_forms", title=edition.title, description=edition.note)
    for text in questions:
        builder.patch.add("office_questions", form=form, text=text, kind="text", options=[], required=True)
    people = (edition.keeper, builder.staff.draw())
    for row, day in zip(rows, sorted(builder.dates.past(1, 20) for _ in rows), strict=True):
        answers = [{"question": question, "answer": answer} for question, answer in zip(questions, row, strict=True)]
        submitted = datetime.combine(day, time(builder.rng.between(8, 17), builder.rng.between(0, 59)))
        builder.patch.add(
            "office_responses",
            form=form,
            submitted=submitted,
            respondent=builder.rng.choice(people).email,
            answers=answers,
        )
    builder.reads.add([Call("list_forms", {})])
    for page in range(1, (len(rows) - 1) // 20 + 2):
        builder.reads.add([Call("list_form_responses", {"form": form, "page": page})])
    return in_app(builder, "in_responses", "forms", editions)


MEDIA = (Medium("responses", "responses", ("forms",), _plant, 0.7, stamped=False),)
