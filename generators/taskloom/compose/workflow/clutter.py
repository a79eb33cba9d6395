"""The everyday contents of the office's apps, which have nothing to do with the task and must survive it."""

from contextlib import suppress
from datetime import datetime, time, timedelta

from taskloom.compose.draft import Redraw
from taskloom.compose.office.mail import LISTED
from taskloom.compose.office.wording import LABELS
from taskloom.compose.workflow.builder import WorkflowBuilder

_EVERYDAY = (8, 12, 42)  # emails, by difficulty, if any email is to be found among them
_FEWEST = 3


def add_clutter(builder: WorkflowBuilder) -> None:
    rng, dates, documents, people = builder.rng, builder.dates, builder.documents, builder.staff.bystanders
    if "mail" in builder.apps:
        _add_rival_diaries(builder)
        wanted = _EVERYDAY[builder.level] if builder.mailbox.posted else rng.between(_FEWEST, 4 + 2 * builder.level)
        builder.reads.add(builder.mailbox.deliver(max(min(wanted, builder.characters_left // LISTED), _FEWEST)))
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


def _add_rival_diaries(builder: WorkflowBuilder) -> None:
    """For each absence or cancellation that matters, one of someone who has no part in the task."""
    dates, draw, post = builder.dates, builder.staff.draw, builder.mailbox.post
    with suppress(Redraw):  # the office may have nobody left
        if "cancelled event" in builder.features.traps:
            body = builder.say("cancels", title=builder.say("cancelled_event"), day=dates.future(2, 9))
            post(draw(), dates.working_days_ago(1, 4), "", body, rival=True)
        for _ in range(builder.features.traps.count("stand-in")):
            absent, cover, other = draw(), draw(), builder.rng.choice(builder.staff.bystanders)
            first, last = dates.working_days_ago(2), dates.future(16, 30)
            body = builder.say("hands_over", cover=cover.name, first=first, last=last)
            post(absent, dates.working_days_ago(6, 12), "", body, rival=True)
            twist = builder.rng.weighted(("", "stays", "other_cover", "passes_on"), (2, 1, 1, 4))
            if twist:
                names = {"dropped": cover.given_name, "absent": absent.given_name}
                body = builder.say(twist, cover=(cover if twist == "stays" else other).name, **names)
                post(cover if twist == "passes_on" else absent, dates.working_days_ago(3, 5), "", body, rival=True)
            if twist != "stays":
                builder.staff.send_away(absent, first, last)
