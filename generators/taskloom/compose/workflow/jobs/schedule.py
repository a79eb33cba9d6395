"""The job of booking a series of meetings into hired rooms, at the lowest cost that the rules allow."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime, time, timedelta

from taskloom.compose import Draft, Redraw
from taskloom.compose.office import Colleague, Email
from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.compose.workflow.jobs.actions import DrawnJob, JobAction, draft_of
from taskloom.compose.workflow.jobs.job import LABELS, Job, references
from taskloom.compose.workflow.jobs.method import state_rules
from taskloom.compose.workflow.jobs.reports import list_by_email, logs
from taskloom.compose.workflow.jobs.sheets import plant_sheet
from taskloom.compose.workflow.jobs.timetable import (
    CALENDAR,
    DAILY,
    DAY_OFF,
    ORDER,
    SCREEN,
    Bookings,
    Commitment,
    Meeting,
    RoomSlot,
    Timetable,
)
from taskloom.compose.workflow.planted import maybe_errand
from taskloom.compose.workflow.sinks.sink import write
from taskloom.grading import Expect
from taskloom.spec.types import encode
from taskloom.tasks import Call
from taskloom.wording import grammar

_FROM_LEVEL = {CALENDAR: 2, SCREEN: 3, ORDER: 3, DAY_OFF: 4, DAILY: 6}
_STARTS = (time(9), time(11, 30), time(14))
_COMMITMENTS = ((-30, 60), (0, 60), (30, 30), (60, 45), (90, 30), (-30, 30))  # minutes from a slot's start, and length
_MOST_MEETINGS, _MOST_SLOTS = 8, 30
_IN_BRIEF = 4  # the most meetings that a brief lists itself
_TRIES = 40


def draft(builder: WorkflowBuilder) -> Draft:
    say, topic = builder.say, builder.wording.title("series_title")
    builder.apps.use("calendar", "mail")
    bookings, truth = _draw_bookings(builder)
    mistakes = {"greedy choice": bookings.greedy()}
    for rule in bookings.rules:
        looser = replace(bookings, rules=[one for one in bookings.rules if one != rule]).cheapest()
        mistakes |= {f"{rule} overlooked": looser[0]} if truth not in looser else {}
    order, inbox = maybe_errand(builder), builder.wording.called("mail")
    wanted = _state_meetings(builder, topic, bookings)
    offers = _plant_slots(builder, topic, bookings.slots, order.text if order else None)
    _plant_diaries(builder, topic, bookings)
    rules = {"slots": say("schedule_slots")}
    rules |= {rule: say(f"schedule_{rule.replace(' ', '_')}", app=inbox) for rule in bookings.rules if rule != ORDER}
    how = state_rules(builder, LABELS("schedule_method"), rules | {"cost": say("schedule_cost")}, mistakes)

    def events(timetable: Timetable) -> list[Call]:
        calls = []
        for meeting, slot in zip(bookings.meetings, timetable, strict=False):
            event = {"title": meeting.title, "starts": encode(slot.starts), "ends": encode(slot.ends(meeting))}
            event["attendees"] = [person.email for person in meeting.people]
            calls.append(write("create_calendar_event", event, starts=[slot.code], ends=[slot.code]))
        return calls

    guests = [[person.email for person in meeting.people] for meeting in bookings.meetings]
    invited = [Expect("set", list(one), mentionable=(builder.author.email,)) for one in guests]
    codes = [slot.code for slot in bookings.slots]
    actions: list[JobAction[Timetable]] = [
        JobAction(
            "book the meetings",
            say("schedule_book", app=builder.wording.called("calendar")),
            events,
            checks=lambda done: done.created("title", "starts", "ends", attendees=invited),
            right={"other order": events(truth)[::-1]},
        ),
        list_by_email(builder, topic, say("schedule_listed"), lambda found: [one.code for one in found], truth, codes),
    ]
    actions += logs(builder, topic, say("schedule_counted"), bookings.cost, truth)
    passages = [f"{say('schedule_why')} {wanted}", f"{say('schedule_offers', where=offers)} {say('schedule_aim')}", how]
    shape = [f"{len(bookings.meetings)} meetings", *sorted(mistakes)]
    job = DrawnJob(JOB.name, shape, passages, actions, truth, mistakes, hidden=codes, order=order, mechanism="outcome")
    return draft_of(builder, job)


def _draw_bookings(builder: WorkflowBuilder) -> tuple[Bookings, Timetable]:
    """Bookings with one cheapest timetable, which is missed by taking the meetings in turn or ignoring the calendar."""
    rng, level = builder.rng, builder.options.level
    count = min(3 + (level - 1) // 2, _MOST_MEETINGS)
    people, rules = [builder.staff.draw() for _ in range(count + 2)], [*_FROM_LEVEL]
    rules = [rule for rule in rules if level >= _FROM_LEVEL[rule]]
    titles = _titles(builder, count)
    for _ in range(_TRIES):
        meetings = [
            Meeting(title, rng.choice((60, 90, 120)), (*rng.sample(people, rng.between(2, 3)),), rng.chance(0.35))
            for title in titles
        ]
        slots = _draw_slots(builder, min(2 * count + level // 4, _MOST_SLOTS))
        bookings = Bookings(meetings, slots, _draw_busy(builder, slots, people), rules)
        if not (best := bookings.cheapest()):
            continue
        bookings = _tightened(builder, bookings, best[0])
        best, careless = bookings.cheapest(), replace(bookings, rules=rules[1:])
        if len(best) == 1 and best[0] != bookings.greedy() and best[0] not in careless.cheapest():
            return bookings, best[0]
    raise Redraw("no single best choice")


def _titles(builder: WorkflowBuilder, count: int) -> list[str]:
    """The meetings are about what the company watches, and then about what any office has."""
    topics = builder.rng.sample(list(dict.fromkeys(one.title for one in builder.domain.concerns.values())), count)
    topics += builder.rng.sample(LABELS("meeting_topics").split(", "), count - len(topics))
    return [builder.wording.title("session_title", topic=grammar.capital(topic)) for topic in topics]


def _draw_slots(builder: WorkflowBuilder, count: int) -> list[RoomSlot]:
    rng, first = builder.rng, builder.dates.future(3, 8)
    days = [day for day in (first + timedelta(days=ahead) for ahead in range(count + 2)) if day.weekday() < 5]
    starts = rng.sample([datetime.combine(day, at) for day in days[: (count + 1) // 2] for at in _STARTS], count)
    coded = zip(references(builder, "slot_code", count), sorted(starts), strict=True)
    return [RoomSlot(code, at, 2 * rng.between(12, 45), rng.chance(0.65)) for code, at in coded]


def _draw_busy(builder: WorkflowBuilder, slots: Sequence[RoomSlot], people: Sequence[Colleague]) -> list[Commitment]:
    busy = []
    for slot in slots:
        for person in builder.rng.sample(people, builder.rng.between(0, 2)):
            offset, length = (timedelta(minutes=minutes) for minutes in builder.rng.choice(_COMMITMENTS))
            busy.append(Commitment(person, slot.starts + offset, slot.starts + offset + length))
    return busy


def _tightened(builder: WorkflowBuilder, bookings: Bookings, best: Timetable) -> Bookings:
    """Adds orders of meetings and days off, each of which rules out the timetable that was the best without them."""
    rng, level = builder.rng, builder.options.level
    places, before, days_off = rng.shuffled(range(len(best))), [], list[tuple[Colleague, date]]()
    for _ in range((1 + (level > 6)) * (ORDER in bookings.rules)):
        earlier, later = sorted((places.pop(), places.pop()), key=lambda at: best[at].starts)
        before.append((later, earlier))
    for at in rng.sample(places, (1 + (level > 7)) * (DAY_OFF in bookings.rules)):
        days_off.append((rng.choice(bookings.meetings[at].people), best[at].starts.date()))
    return replace(bookings, before=before, days_off=days_off)


def _state_meetings(builder: WorkflowBuilder, topic: str, bookings: Bookings) -> str:
    """The passage that lists the meetings, or says where they are listed, and which must come before which."""
    meetings, screens = bookings.meetings, SCREEN in bookings.rules
    orders = [
        builder.say("schedule_order", first=meetings[a].title, then=meetings[b].title) for a, b in bookings.before
    ]
    if len(meetings) <= _IN_BRIEF:
        lines = [
            builder.wording.repeat("meeting_line", title=one.title, minutes=one.minutes, people=[*map(str, one.people)])
            + (f" {builder.wording.repeat('meeting_screen')}" if one.screen and screens else "")
            for one in meetings
        ]
        listed = "\n".join([builder.say("schedule_here"), *(f"- {line}" for line in lines)])
        return "\n\n".join([listed, *filter(None, [" ".join(orders)])])
    rows = [
        (one.title, one.minutes, ", ".join(person.email for person in one.people), grammar.spoken(one.screen))
        for one in meetings
    ]
    title = builder.wording.unique(LABELS("meetings_sheet", topic=topic))
    sheet = plant_sheet(builder, title, tuple(LABELS("meetings_header").split(", ")), rows)
    return " ".join([builder.say("schedule_there", where=sheet.where), *orders])


def _plant_slots(builder: WorkflowBuilder, topic: str, slots: Sequence[RoomSlot], order: str | None) -> str:
    rng, rooms = builder.rng, builder.rng.shuffled(LABELS("rooms").split(", "))
    notes = {slot: builder.say("slot_note") for slot in rng.sample(slots, len(slots) // 4)}
    notes |= {rng.choice(slots): order} if order else {}
    rows = [
        (
            *(slot.code, rng.choice(rooms[slot.screen :: 2]), slot.starts.date().isoformat()),
            *(grammar.spoken(slot.starts.time()), slot.rate, grammar.spoken(slot.screen), notes.get(slot)),
        )
        for slot in slots
    ]
    header = LABELS("slots_header", currency=builder.domain.currency).split(", ")
    return plant_sheet(builder, builder.wording.unique(LABELS("slots_sheet", topic=topic)), tuple(header), rows).where


def _plant_diaries(builder: WorkflowBuilder, topic: str, bookings: Bookings) -> None:
    for person, starts, ends in bookings.busy:
        builder.documents.add_event(builder.say("other_event"), starts, ends, [person])
    days = sorted({slot.starts.date().isoformat() for slot in bookings.slots})
    for some in (days[at : at + 3] for at in range(0, len(days), 3)):
        builder.reads.add([Call("list_calendar_events", {"first_day": some[0], "last_day": some[-1]})])
    for person, day in bookings.days_off:
        subject, body = builder.say("day_off_subject", topic=topic), builder.say("day_off", day=day)
        email = Email(person, builder.dates.working_days_ago(1, 4), subject, body)
        builder.reads.add(builder.mailbox.add_received(email))


JOB = Job("schedule", draft, weight=1.3)
