"""Listings that came by email, in the body or as an attachment."""

from collections.abc import Sequence
from functools import partial

from taskloom.compose.workflow.desk import Desk
from taskloom.compose.workflow.references.listing import Edition, Medium
from taskloom.compose.workflow.references.officefiles import plant_file


def _plant(attached: str, desk: Desk, editions: Sequence[Edition]) -> str:
    desk.read("list_emails")
    for edition in editions:
        at = len(desk.reads)
        paths = [plant_file(attached, desk, edition, "attachments/")] if attached else []
        body = desk.say("see_attached") if attached else f"{edition.stamp} {edition.note}\n\n{edition.lines}"
        desk.read("read_email", email_id=desk.receive(edition.keeper, edition.day, edition.name, body, paths))
        desk.reads.insert(at, desk.reads.pop())  # the email tells the attachment's path
    desk.hops = max(desk.hops, 2 + bool(attached))
    bank = "in_attachment" if attached else "in_email"
    return desk.say(bank, keeper=editions[0].keeper.name, app=desk.called("mail"), several=len(editions) > 1)


MEDIA = (
    Medium("email", "inbox", ("mail",), partial(_plant, "")),
    Medium("pdf", "attachment", ("mail", "pdf"), partial(_plant, "pdf"), 0.5, annexed=True),
    Medium("xlsx", "attachment", ("mail", "spreadsheet"), partial(_plant, "xlsx"), 0.3, annexed=True),
)
