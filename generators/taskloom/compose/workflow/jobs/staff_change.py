"""The jobs of onboarding and offboarding a colleague, in the calendar and in the register of access."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from taskloom.compose import Draft
from taskloom.compose.office import Colleague, Email, reply_subject
from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.compose.workflow.jobs.access import Grant, draw_register, on_joining, on_leaving
from taskloom.compose.workflow.jobs.actions import DrawnJob, JobAction, draft_of
from taskloom.compose.workflow.jobs.job import LABELS, Job
from taskloom.compose.workflow.jobs.method import state_rules
from taskloom.compose.workflow.jobs.reports import list_by_email, logs
from taskloom.compose.workflow.jobs.sheets import Line, plant_sheet
from taskloom.compose.workflow.planted import maybe_errand
from taskloom.compose.workflow.sinks.sink import write
from taskloom.tasks import Call
from taskloom.wording import grammar

_BY_MAIL, _CONFIDENTIAL = 4, 5  # the levels from which the details are in the inbox, and some meetings are confidential
_MOST_EVENTS = 26  # about as many as one result can list
_DAYS_AHEAD = 28


class DiaryEvent(NamedTuple):
    """A meeting in the calendar."""

    key: str
    day: date
    people: tuple[Colleague, ...]
    confidential: bool


class StaffUpdates(NamedTuple):
    """What a joiner or a leaver comes to."""

    attendees: Mapping[str, Sequence[Colleague]]  # by an event's key; with none, it is deleted
    statuses: Mapping[str, str]  # by the number of a row of the register


@dataclass(frozen=True)
class StaffChange:
    """Someone who joins on a first day and has a mentor, or leaves after a last day and has a successor."""

    joins: bool
    person: Colleague
    partner: Colleague
    day: date

    def apply(self, events: Sequence[DiaryEvent], grants: Sequence[Grant], overlooked: str = "") -> StaffUpdates:
        attendees = {}
        for key, day, people, confidential in events:
            pair = len(people) == 2 and overlooked != "one-to-one"
            secret = confidential and overlooked != "confidential"
            if self.joins and self.partner in people and day >= self.day and not (pair or secret):
                attendees[key] = [*people, self.person]
            elif not self.joins and self.person in people and day > self.day:
                staying = dict.fromkeys([*people, *[self.partner] * (not secret)])
                attendees[key] = [] if pair else [one for one in staying if one != self.person]
        if self.joins:
            return StaffUpdates(attendees, on_joining(grants, self.person, self.partner, overlooked))
        return StaffUpdates(attendees, on_leaving(grants, self.person, overlooked))


def draft(name: str, builder: WorkflowBuilder) -> Draft:
    rng, level, say, draw = builder.rng, builder.options.level, builder.say, builder.staff.draw
    builder.apps.use("calendar", "mail")
    change = StaffChange(name == "onboard", draw(), draw(), builder.dates.future(8, 12))
    team, announced = [draw() for _ in range(4)], [change]
    if level >= _BY_MAIL and rng.chance(0.7):
        announced.insert(0, replace(change, day=change.day + timedelta(days=rng.choice((-7, 7)))))
    if level > _CONFIDENTIAL and rng.chance(0.5):
        announced.insert(0, replace(announced[0], partner=team[0]))
    if level >= _BY_MAIL and (namesake := builder.staff.add_namesake(change.person)):
        team.append(namesake)
        builder.values.show([*namesake.name.split(), namesake.email])
    events = _plant_events(builder, change, announced[0].day, team)
    grants = draw_register(builder, change.person, change.partner, team, joins=change.joins)
    truth = change.apply(events, grants)
    slips = ("one-to-one", "confidential", "exception", "closed rows")
    mistakes = {f"{slip} overlooked": change.apply(events, grants, slip) for slip in slips}
    mistakes["later email overlooked"] = announced[0].apply(events, grants)
    mistakes["boundary misread"] = replace(change, day=change.day + timedelta(days=1 if change.joins else -1)).apply(
        events, grants
    )
    mistakes = {mistake: found for mistake, found in mistakes.items() if found != truth}

    order, topic = maybe_errand(builder), LABELS(f"{name}_topic", person=change.person.name)
    details = _announce(builder, name, topic, announced, order.text if order else "")
    steps = ["meetings", "one-to-one", *["confidential"] * (level >= _CONFIDENTIAL), "access", "exception"]
    rules = {step: say(f"{name}_{step.replace('-', '_')}") for step in steps}
    how = state_rules(builder, LABELS(f"{name}_method"), rules, mistakes)
    header = tuple(LABELS("register_header").split(", "))
    sheet = plant_sheet(builder, builder.wording.title("register_title"), header, [one.cells for one in grants])

    def lines(found: StaffUpdates) -> list[Line]:
        return [one._replace(status=found.statuses.get(one.number, one.status)).cells for one in grants]

    def waiting(found: StaffUpdates) -> list[str]:
        return [number for number, status in found.statuses.items() if status in ("handover", "on_hold")]

    actions: list[JobAction[StaffUpdates]] = [
        JobAction("update the meetings", say("staff_calendar", app=builder.wording.called("calendar")), _rebooked),
        JobAction(
            "update the register",
            say("staff_register", where=sheet.where),
            lambda found: sheet.calls(lines(found)),
            [sheet.name],
            lambda done: sheet.checks(done.goal, lines(truth)),
        ),
    ]
    which = say("staff_listed", status=LABELS("on_hold" if change.joins else "handover"))
    actions.append(list_by_email(builder, topic, which, waiting, truth, [one.number for one in grants]))
    actions += logs(builder, topic, say(f"{name}_counted"), lambda found: len(found.attendees), truth)
    passages = [f"{say(f'{name}_why', person=str(change.person))} {details}", how]
    hidden = [*truth.statuses, *truth.attendees]
    job = DrawnJob(name, sorted(mistakes), passages, actions, truth, mistakes, hidden=hidden, order=order)
    return draft_of(builder, job)


def _rebooked(found: StaffUpdates) -> list[Call]:
    return [
        write("update_calendar_event", {"event_id": key, "attendees": [one.email for one in people]})
        if people
        else write("delete_calendar_event", {"event_id": key})
        for key, people in found.attendees.items()
    ]


def _plant_events(
    builder: WorkflowBuilder, change: StaffChange, other_day: date, team: Sequence[Colleague]
) -> list[DiaryEvent]:
    """Meetings of each sort that the rules tell apart, on both sides of the day and on it, and then any."""
    rng, level, today = builder.rng, builder.options.level, builder.dates.today
    central, everyone = change.partner if change.joins else change.person, [*team, change.partner]

    def having(count: int) -> list[Colleague]:
        return [central, *rng.sample([one for one in everyone if one != central], count - 1)]

    between = min(change.day, other_day) + timedelta(days=3 if min(change.day, other_day).weekday() == 4 else 1)
    later = [builder.dates.future(16, _DAYS_AHEAD - 2) for _ in range(3)]
    drawn = [
        (change.day, having(3), False),
        (builder.dates.future(1, 4), having(3), False),
        (between, having(4), False),
    ]
    drawn += [(later[0], having(2), False), (later[1], having(3), False)]
    drawn += [(later[2], [central, *rng.sample(team, 2)], level >= _CONFIDENTIAL)]
    while len(drawn) < min(4 + 2 * level, _MOST_EVENTS):
        count = rng.between(2, 4)
        people = having(count) if rng.chance(0.55) else rng.sample(team, count)
        secret = level >= _CONFIDENTIAL and count > 2 and rng.chance(0.15)
        drawn.append((builder.dates.future(1, _DAYS_AHEAD - 2), people, secret))
    events, hours = [], rng.shuffled(range(9, 17))
    for at, (day, people, secret) in enumerate(sorted(drawn, key=lambda one: one[0])):
        title = builder.say("pair_event" if len(people) == 2 else "group_event")
        title, starts = LABELS("confidential", title=title) if secret else title, time(hours[at % len(hours)])
        span = {"starts": datetime.combine(day, starts), "ends": datetime.combine(day, starts.replace(minute=45))}
        key = builder.patch.add(
            "office_events", title=title, attendees=[one.email for one in rng.shuffled(people)], **span
        )
        events.append(DiaryEvent(key, day, tuple(people), secret))
    basis = dict.fromkeys(("first_day", "last_day"), (grammar.spoken(change.day),))
    for first, last in ((today, change.day), (change.day + timedelta(days=1), today + timedelta(days=_DAYS_AHEAD))):
        days = {"first_day": first.isoformat(), "last_day": last.isoformat()}
        builder.reads.add([Call("list_calendar_events", days, basis=basis)])
    return events


def _announce(builder: WorkflowBuilder, name: str, topic: str, announced: Sequence[StaffChange], order: str) -> str:
    """The sentences that give the day and the partner, or that point to a thread in which they may change."""
    first = announced[0]
    details = builder.say(f"{name}_details", name=first.person.given_name, day=first.day, partner=str(first.partner))
    if builder.options.level < _BY_MAIL:
        return details
    sender, subject = builder.staff.draw(), builder.wording.title("personnel_subject", topic=topic)
    bodies = [" ".join(filter(None, [details, builder.say("personnel_note"), order]))]
    for before, after in pairwise(announced):
        bank = f"{name}_new_day" if before.day != after.day else f"{name}_new_partner"
        bodies.append(builder.say(bank, name=first.person.given_name, day=after.day, partner=str(after.partner)))
    for at, body in enumerate(bodies):
        email = Email(
            sender, builder.dates.working_days_ago(8 - 3 * at), reply_subject(subject) if at else subject, body
        )
        builder.reads.add(builder.mailbox.add_received(email))
    return builder.say("staff_thread", sender=sender.name, subject=subject, app=builder.wording.called("mail"))


JOBS = tuple(Job(name, partial(draft, name), weight=0.7) for name in ("onboard", "offboard"))
