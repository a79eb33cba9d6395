"""Listings that came by email, in the body or as an attachment."""

from collections.abc import Sequence
from functools import partial

from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.compose.workflow.references.listing import Edition, Medium
from taskloom.compose.workflow.references.officefiles import plant_file


def _plant(attached: str, builder: WorkflowBuilder, editions: Sequence[Edition]) -> str:
    builder.read("list_emails")
    for edition in editions:
        at = len(builder.reads)
        paths = [plant_file(attached, builder, edition, "attachments/")] if attached else []
        body = builder.say("see_attached") if attached else f"{edition.stamp} {edition.note}\n\n{edition.lines}"
        builder.read("read_email", email_id=builder.receive(edition.keeper, edition.day, edition.name, body, paths))
        builder.reads.insert(at, builder.reads.pop())  # the email tells the attachment's path
    builder.hops = max(builder.hops, 2 + bool(attached))
    bank = "in_attachment" if attached else "in_email"
    return builder.say(bank, keeper=editions[0].keeper.name, app=builder.called("mail"), several=len(editions) > 1)


MEDIA = (
    Medium("email", "inbox", ("mail",), partial(_plant, "")),
    Medium("pdf", "attachment", ("mail", "pdf"), partial(_plant, "pdf"), 0.5, annexed=True),
    Medium("xlsx", "attachment", ("mail", "spreadsheet"), partial(_plant, "xlsx"), 0.3, annexed=True),
)
