"""The everyday contents of the office's apps, which have nothing to do with the task and must survive it."""

from datetime import datetime, time, timedelta

from taskloom.compose.workflow.desk import Desk
from taskloom.compose.workflow.mailbox import deliver


def add_clutter(desk: Desk) -> None:
    rng, people = desk.rng, desk.bystanders
    if "mail" in desk.apps:
        deliver(desk)
    for _ in range(3 * ("calendar" in desk.apps)):
        start = datetime.combine(desk.working_day(1, 10), time(rng.between(9, 16)))
        attendees = [person.email for person in rng.sample(people, rng.between(1, 2))]
        desk.patch.add(
            "office_events",
            title=desk.say("other_event"),
            starts=start,
            ends=start + timedelta(hours=1),
            attendees=attendees,
        )
    for _ in range(2 * ("knowledge_base" in desk.apps)):
        title, _, body = desk.say("other_page").partition(" / ")
        desk.patch.add("office_pages", title=title, updated=desk.days_ago(20, 200), body=body, table=[])
    if "online_sheets" in desk.apps:
        rows = [["Name", "Date"], *([person.name, desk.working_day(1, 30).isoformat()] for person in people)]
        desk.patch.add("office_sheets", title=desk.say("other_sheet"), updated=desk.days_ago(2, 30), rows=rows)
    if "memory" in desk.apps:
        subject, _, text = desk.say("other_page").partition(" / ")
        desk.patch.add("office_notes", subject=subject, saved=desk.days_ago(10, 90), text=text)
