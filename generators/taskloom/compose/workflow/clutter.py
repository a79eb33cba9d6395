"""The everyday contents of the office's apps, which have nothing to do with the task and must survive it."""

from datetime import datetime, time, timedelta

from taskloom.compose.office.wording import LABELS
from taskloom.compose.workflow.builder import WorkflowBuilder

_BUSY = 25  # calls, after which the solution is given no more everyday mail to read
_EVERYDAY = (3, 4, 22)  # threads, by difficulty, if any email is to be found among them


def add_clutter(builder: WorkflowBuilder) -> None:
    rng, dates, documents, people = builder.rng, builder.dates, builder.documents, builder.staff.bystanders
    if "mail" in builder.apps:
        everyday = _EVERYDAY[builder.level] if builder.mailbox.posted else rng.between(2, 3 + builder.level)
        builder.reads.add(builder.mailbox.deliver(everyday, followed_chat=len(builder.reads) < _BUSY))
    for _ in range(3 * ("calendar" in builder.apps)):
        start, guests = datetime.combine(dates.future(1, 10), time(rng.between(9, 16))), rng.between(1, 2)
        documents.add_event(builder.say("other_event"), start, start + timedelta(hours=1), rng.sample(people, guests))
    for _ in range(2 * ("knowledge_base" in builder.apps)):
        title, body = builder.wording.filler_page()
        documents.add_article(title, dates.past(20, 200), body)
    if "online_sheets" in builder.apps:
        header = [LABELS("rota_name"), LABELS("rota_date")]
        rows = [[person.name, dates.future(1, 30).isoformat()] for person in people]
        documents.add_sheet(builder.say("other_sheet"), dates.past(2, 30), [header, *rows])
    if "memory" in builder.apps:
        subject, text = builder.wording.filler_page()
        documents.add_note(subject, dates.past(10, 90), text)
