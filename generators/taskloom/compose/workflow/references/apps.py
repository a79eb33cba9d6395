"""References that are looked for in an app: the knowledge base, online sheets, memory, a form's responses or mail."""

from collections.abc import Callable, Sequence
from functools import partial

from taskloom.compose.office import Email, paged_calls
from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.compose.workflow.references.files import Render, as_document, as_workbook
from taskloom.compose.workflow.references.listing import LABELS, Edition, Medium, Plant
from taskloom.tasks import Call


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
    return [Call("list_forms", {}), *paged_calls(builder.domain.tools["list_form_responses"], len(rows), form=form)]


def _email(builder: WorkflowBuilder, one: Edition) -> list[Call]:
    body = f"{one.stamp} {one.note}\n\n{one.lines}"
    return builder.mailbox.add_received(Email(one.keeper, one.day, one.name, body))


def _attachment(ending: str, render: Render, builder: WorkflowBuilder, one: Edition) -> list[Call]:
    path = LABELS("attachment", name=builder.wording.file_name(one.name, ending))
    opened = builder.mailbox.add_received(Email(one.keeper, one.day, one.name, builder.say("see_attached")), [path])
    return [*opened, *builder.documents.add_file(path, render(builder, one))]


def _each(add: Callable[[WorkflowBuilder, Edition], list[Call]], app: str, bank: str) -> Plant:
    """Plants each edition with `add`, and says where they are with a phrase of the bank."""

    def plant(builder: WorkflowBuilder, editions: Sequence[Edition]) -> str:
        for edition in editions:
            builder.reads.add(add(builder, edition))
        about = {"title": edition.title, "keeper": edition.keeper.name, "several": len(editions) > 1}
        return builder.say(bank, app=builder.wording.called(app), **about)

    return plant


_PDF = _each(partial(_attachment, "pdf", as_document), "mail", "in_attachment")
_WORKBOOK = _each(partial(_attachment, "xlsx", as_workbook), "mail", "in_attachment")
MEDIA = (
    Medium("wiki", "wiki", ("knowledge_base",), _each(_article, "knowledge_base", "in_wiki"), 1.3),
    Medium("online sheet", "online sheet", ("online_sheets",), _each(_sheet, "online_sheets", "in_online_sheet"), 1.3),
    Medium("memory", "memory", ("memory",), _each(_note, "memory", "in_memory"), 0.6),
    Medium("responses", "responses", ("forms",), _each(_responses, "forms", "in_responses"), 0.7, stamped=False),
    Medium("email", "inbox", ("mail",), _each(_email, "mail", "in_email")),
    Medium("pdf", "attachment", ("mail", "pdf"), _PDF, 0.5, annexed=True),
    Medium("xlsx", "attachment", ("mail", "spreadsheet"), _WORKBOOK, 0.3, annexed=True),
)
