"""The everyday contents of the office's apps, which have nothing to do with the task and must survive it."""

from datetime import datetime, time, timedelta

from taskloom.compose.workflow.builder import WorkflowBuilder

_BUSY = 25  # calls, after which the solution is given no more everyday mail to read
_EVERYDAY = (3, 4, 22)  # threads, by difficulty, if any email is to be found among them


def add_clutter(builder: WorkflowBuilder) -> None:
    rng, people = builder.rng, builder.staff.bystanders
    if "mail" in builder.apps:
        everyday = _EVERYDAY[builder.level] if builder.mailbox.posted else rng.between(2, 3 + builder.level)
        quiet = len(builder.reads.office) + len(builder.reads.data) < _BUSY
        builder.reads.add_first(builder.mailbox.deliver(everyday, followed_chat=quiet))
    for _ in range(3 * ("calendar" in builder.apps)):
        start = datetime.combine(builder.dates.future(1, 10), time(rng.between(9, 16)))
        attendees = [person.email for person in rng.sample(people, rng.between(1, 2))]
        builder.patch.add(
            "office_events",
            title=builder.say("other_event"),
            starts=start,
            ends=start + timedelta(hours=1),
            attendees=attendees,
        )
    for _ in range(2 * ("knowledge_base" in builder.apps)):
        title, _, body = builder.say("other_page").partition(" / ")
        builder.patch.add("office_pages", title=title, updated=builder.dates.past(20, 200), body=body, table=[])
    if "online_sheets" in builder.apps:
        rows = [["Name", "Date"], *([person.name, builder.dates.future(1, 30).isoformat()] for person in people)]
        builder.patch.add(
            "office_sheets", title=builder.say("other_sheet"), updated=builder.dates.past(2, 30), rows=rows
        )
    if "memory" in builder.apps:
        subject, _, text = builder.say("other_page").partition(" / ")
        builder.patch.add("office_notes", subject=subject, saved=builder.dates.past(10, 90), text=text)
