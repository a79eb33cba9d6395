"""References that came by email, in the body or as an attachment."""

from collections.abc import Sequence
from functools import partial

from taskloom.compose.office import Email
from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.compose.workflow.references.files import Render, as_document, as_workbook
from taskloom.compose.workflow.references.listing import LABELS, Edition, Medium


def _in_body(builder: WorkflowBuilder, editions: Sequence[Edition]) -> str:
    for one in editions:
        email = Email(one.keeper, one.day, one.name, f"{one.stamp} {one.note}\n\n{one.lines}")
        builder.reads.add(builder.mailbox.add_received(email))
    return builder.say(
        "in_email", keeper=one.keeper.name, app=builder.wording.called("mail"), several=len(editions) > 1
    )


def _attached(ending: str, render: Render, builder: WorkflowBuilder, editions: Sequence[Edition]) -> str:
    for one in editions:
        path = LABELS("attachment", name=builder.wording.file_name(one.name, ending))
        opened = builder.mailbox.add_received(Email(one.keeper, one.day, one.name, builder.say("see_attached")), [path])
        builder.reads.add([*opened, *builder.documents.add_file(path, render(builder, one))])
    app = builder.wording.called("mail")
    return builder.say("in_attachment", keeper=one.keeper.name, app=app, several=len(editions) > 1)


MEDIA = (
    Medium("email", "inbox", ("mail",), _in_body),
    Medium("pdf", "attachment", ("mail", "pdf"), partial(_attached, "pdf", as_document), 0.5, annexed=True),
    Medium("xlsx", "attachment", ("mail", "spreadsheet"), partial(_attached, "xlsx", as_workbook), 0.3, annexed=True),
)
