"""Listings as the responses to a form."""

from collections.abc import Sequence
from datetime import datetime, time

from taskloom.compose.workflow.desk import Desk
from taskloom.compose.workflow.references.listing import Edition, Medium, in_app


def _plant(desk: Desk, editions: Sequence[Edition]) -> str:
    (edition,), (questions, *rows) = editions, editions[0].texts
    form = desk.patch.add("office_forms", title=edition.title, description=edition.note)
    for text in questions:
        desk.patch.add("office_questions", form=form, text=text, kind="text", options=[], required=True)
    people = (edition.keeper, desk.colleague())
    for row, day in zip(rows, sorted(desk.days_ago(1, 20) for _ in rows), strict=True):
        answers = [{"question": question, "answer": answer} for question, answer in zip(questions, row, strict=True)]
        submitted = datetime.combine(day, time(desk.rng.between(8, 17), desk.rng.between(0, 59)))
        desk.patch.add(
            "office_responses",
            form=form,
            submitted=submitted,
            respondent=desk.rng.choice(people).email,
            answers=answers,
        )
    desk.read("list_forms")
    for page in range(1, (len(rows) - 1) // 20 + 2):
        desk.read("list_form_responses", form=form, page=page)
    return in_app(desk, "in_responses", "forms", editions)


MEDIA = (Medium("responses", "responses", ("forms",), _plant, 0.7, stamped=False),)
