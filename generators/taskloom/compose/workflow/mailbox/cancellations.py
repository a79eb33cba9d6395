"""The first free slot looks taken, by an event that its attendee has called off by email."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from taskloom.compose.workflow.builder import Move, WorkflowBuilder
from taskloom.spec.types import Row, encode

_STEP = timedelta(minutes=30)


def cover_slot(builder: WorkflowBuilder, booking: Move) -> Move:
    """Gives the booking of someone who trusts the calendar."""
    starts, ends = (datetime.fromisoformat(str(booking.arguments[name])) for name in ("starts", "ends"))
    invited = booking.arguments["attendees"]
    assert isinstance(invited, list)
    person = builder.rng.choice([one for one in builder.staff.drawn if one.email in invited])
    title = builder.say("cancelled_event")
    builder.patch.add("office_events", title=title, starts=starts, ends=ends, attendees=[person.email])
    body = builder.say("cancels", title=title, day=starts.date())
    builder.mailbox.post(person, builder.dates.working_days_ago(builder.rng.between(1, 4)), "", body)
    builder.mailbox.follow(person)
    builder.features.add_trap("cancelled event")
    events = [
        one for one in builder.patch.changed["office_events"].values() if one and set(one["attendees"]) & {*invited}
    ]
    while _clashes(events, starts, ends):
        starts, ends = starts + _STEP, ends + _STEP
    return replace(booking, arguments={**booking.arguments, "starts": encode(starts), "ends": encode(ends)})


def _clashes(events: Sequence[Row], starts: datetime, ends: datetime) -> bool:
    return any(event["starts"] < ends and starts < event["ends"] for event in events)
