"""References that are looked up by title in an app: the knowledge base, online sheets, memory or a form's responses."""

from collections.abc import Callable, Sequence
from functools import partial

from taskloom.compose.office import pages_of
from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.compose.workflow.references.listing import Edition, Medium
from taskloom.tasks import Call

Add = Callable[[WorkflowBuilder, Edition], list[Call]]  # plants one edition, and gives its reads


def _article(builder: WorkflowBuilder, one: Edition) -> list[Call]:
    return builder.documents.add_article(one.name, one.day, f"{one.stamp} {one.note}", one.cells, query=one.title)


def _sheet(builder: WorkflowBuilder, one: Edition) -> list[Call]:
    return builder.documents.add_sheet(one.name, one.day, one.cells, one.stamp)


def _note(builder: WorkflowBuilder, one: Edition) -> list[Call]:
    return builder.documents.add_note(one.name, one.day, f"{one.stamp}\n{one.lines}", query=one.title)


def _responses(builder: WorkflowBuilder, edition: Edition) -> list[Call]:
    (questions, *rows), people = edition.texts, (edition.keeper, builder.staff.draw())
    form = builder.patch.add("office_forms", title=edition.title, description=edition.note)
    for text in questions:
        builder.patch.add("office_questions", form=form, text=text, kind="text", options=[], required=True)
    for row, day in zip(rows, sorted(builder.dates.past(1, 20) for _ in rows), strict=True):
        answers = [{"question": question, "answer": answer} for question, answer in zip(questions, row, strict=True)]
        sender, sent = builder.rng.choice(people).email, builder.dates.during(day)
        builder.patch.add("office_responses", form=form, submitted=sent, respondent=sender, answers=answers)
    return [Call("list_forms", {}), *pages_of(builder.domain.tools["list_form_responses"], len(rows), form=form)]


def _plant(bank: str, app: str, add: Add, builder: WorkflowBuilder, editions: Sequence[Edition]) -> str:
    for edition in editions:
        builder.reads.add(add(builder, edition))
    return builder.say(bank, title=edition.title, app=builder.wording.called(app), several=len(editions) > 1)


def _medium(name: str, app: str, bank: str, add: Add, weight: float, *, stamped: bool = True) -> Medium:
    return Medium(name, name, (app,), partial(_plant, bank, app, add), weight, stamped)


MEDIA = (
    _medium("wiki", "knowledge_base", "in_wiki", _article, 1.3),
    _medium("online sheet", "online_sheets", "in_online_sheet", _sheet, 1.3),
    _medium("memory", "memory", "in_memory", _note, 0.6),
    _medium("responses", "forms", "in_responses", _responses, 0.7, stamped=False),
)
