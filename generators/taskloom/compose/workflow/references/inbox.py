"""Listings that came by email, in the body or as an attachment."""

from collections.abc import Sequence
from functools import partial

from taskloom.compose.office import Email
from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.compose.workflow.references.listing import Edition, Medium
from taskloom.compose.workflow.references.officefiles import content


def _plant(attached: str, builder: WorkflowBuilder, editions: Sequence[Edition]) -> str:
    for edition in editions:
        paths = [f"attachments/{builder.wording.file_name(edition.name, attached)}"] if attached else []
        body = builder.say("see_attached") if attached else f"{edition.stamp} {edition.note}\n\n{edition.lines}"
        builder.reads.add(builder.mailbox.add_received(Email(edition.keeper, edition.day, edition.name, body), paths))
        for path in paths:
            builder.reads.add(builder.documents.add_file(path, content(attached, builder, edition)))
    builder.features.add_chain(2 + bool(attached))
    bank = "in_attachment" if attached else "in_email"
    return builder.say(
        bank, keeper=editions[0].keeper.name, app=builder.wording.called("mail"), several=len(editions) > 1
    )


MEDIA = (
    Medium("email", "inbox", ("mail",), partial(_plant, "")),
    Medium("pdf", "attachment", ("mail", "pdf"), partial(_plant, "pdf"), 0.5, annexed=True),
    Medium("xlsx", "attachment", ("mail", "spreadsheet"), partial(_plant, "xlsx"), 0.3, annexed=True),
)
