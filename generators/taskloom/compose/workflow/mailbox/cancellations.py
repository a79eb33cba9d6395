"""The first free slot looks taken, by an event that its attendee has called off by email."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from taskloom.compose.workflow.desk import Desk, Letter, Move
from taskloom.spec.types import Row, encode

_STEP = timedelta(minutes=30)


def cover_slot(desk: Desk, booking: Move) -> Move:
    """Gives the booking of someone who trusts the calendar."""
    starts, ends = (datetime.fromisoformat(str(booking.arguments[name])) for name in ("starts", "ends"))
    invited = booking.arguments["attendees"]
    assert isinstance(invited, list)
    person = desk.rng.choice([one for one in desk.met if one.email in invited])
    title = desk.say("cancelled_event")
    desk.patch.add("office_events", title=title, starts=starts, ends=ends, attendees=[person.email])
    body = desk.say("cancels", title=title, day=starts.date())
    desk.letters.append(Letter(person, desk.working_days_ago(desk.rng.between(1, 4)), "", body))
    desk.heard.append(person)
    desk.traps.append("cancelled event")
    events = [one for one in desk.patch.changed["office_events"].values() if one and set(one["attendees"]) & {*invited}]
    while _clashes(events, starts, ends):
        starts, ends = starts + _STEP, ends + _STEP
    return replace(booking, arguments={**booking.arguments, "starts": encode(starts), "ends": encode(ends)})


def _clashes(events: Sequence[Row], starts: datetime, ends: datetime) -> bool:
    return any(event["starts"] < ends and starts < event["ends"] for event in events)
