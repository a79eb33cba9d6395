"""The everyday contents of the office's apps, which have nothing to do with the task and must survive it."""

from datetime import datetime, time, timedelta

from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.compose.workflow.mailbox import deliver


def add_clutter(builder: WorkflowBuilder) -> None:
    rng, people = builder.rng, builder.bystanders
    if "mail" in builder.apps:
        deliver(builder)
    for _ in range(3 * ("calendar" in builder.apps)):
        start = datetime.combine(builder.working_day(1, 10), time(rng.between(9, 16)))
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
        builder.patch.add("office_pages", title=title, updated=builder.days_ago(20, 200), body=body, table=[])
    if "online_sheets" in builder.apps:
        rows = [["Name", "Date"], *([person.name, builder.working_day(1, 30).isoformat()] for person in people)]
        builder.patch.add("office_sheets", title=builder.say("other_sheet"), updated=builder.days_ago(2, 30), rows=rows)
    if "memory" in builder.apps:
        subject, _, text = builder.say("other_page").partition(" / ")
        builder.patch.add("office_notes", subject=subject, saved=builder.days_ago(10, 90), text=text)
