"""Calendar entries: a review at a set time or in the first free slot, and an entry for each row that stands out."""

from collections.abc import Callable, Sequence
from datetime import date, datetime, time, timedelta
from itertools import count

from taskloom.compose.office import Colleague
from taskloom.compose.workflow.analyses.analysis import Answer
from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.compose.workflow.sinks.findings import FindingsText, seen_labels
from taskloom.compose.workflow.sinks.people import refer
from taskloom.compose.workflow.sinks.sink import LABELS, Answers, Deliverable, Purpose, Sink, SinkContext, write
from taskloom.grading import Expect
from taskloom.jsontypes import Json
from taskloom.spec.types import Row, encode
from taskloom.tasks import Call
from taskloom.wording import grammar

_QUARTER, _HOUR = timedelta(minutes=15), timedelta(hours=1)
_CHECKED = ("title", "attendees", "starts", "ends")
Span = tuple[datetime, datetime]


def first_free(opens: datetime, length: timedelta, busy: Sequence[Span]) -> datetime:
    """The start of the earliest free slot, counting in half hours from `opens`. A slot may touch its neighbours."""
    starts = (opens + 2 * _QUARTER * step for step in count())
    return next(start for start in starts if all(ends <= start or start + length <= begins for begins, ends in busy))


def _event(title: str, span: Span, basis: Sequence[str], **more: Json) -> Call:
    arguments = {"title": title, "starts": encode(span[0]), "ends": encode(span[1]), **more}
    return write("create_calendar_event", arguments, title=basis, starts=basis, ends=basis, description=basis)


def _crowd(
    builder: WorkflowBuilder, opens: datetime, length: timedelta, people: Sequence[Colleague]
) -> tuple[datetime, dict[str, datetime]]:
    """Fills the people's morning. Gives the first free slot, which looks taken, and where each mistake would lead."""
    rng, other, add_event = builder.rng, builder.staff.draw(), builder.documents.add_event
    busy, at = [], opens - _QUARTER * rng.between(0, 1)
    for _ in range(rng.between(2, 3)):
        busy.append((at, at + _QUARTER * rng.between(2, 4)))
        add_event(builder.say("other_event"), *busy[-1], [rng.choice(people), *[other] * rng.between(0, 1)])
        at = busy[-1][1] + _QUARTER * rng.between(0, 1)
    start = first_free(opens, length, busy)
    add_event(builder.say("other_event"), start, start + _HOUR, [other])
    later = start + length + 2 * _QUARTER * rng.between(0, 2)
    busy.append((later, later + 3 * _QUARTER))
    builder.reads.add(add_event(builder.say("other_event"), *busy[-1], [rng.choice(people)]))
    builder.features.add_tags("free slot")
    if not (builder.mailbox.posted and builder.may_add_hard_trap("cancelled event", 0.5)):
        return start, {}
    person, title = rng.choice(people), builder.say("cancelled_event")
    add_event(title, start, start + length, [person])
    body = builder.say("cancels", title=title, day=start.date())
    builder.mailbox.post(person, builder.dates.working_days_ago(1, 4), "", body)
    builder.features.add_trap("cancelled event")
    return start, {"cancellation missed": first_free(start + length + length % (2 * _QUARTER), length, busy)}


def _meeting(context: SinkContext) -> Deliverable:
    builder, rng = context.builder, context.builder.rng
    people = [builder.staff.draw() for _ in range(rng.between(2, 2 + (builder.level > 0)))]
    day, minutes, title = builder.dates.future(2, 9), rng.choice((30, 45, 60)), context.title("meeting_title")
    findings, length = FindingsText(context, figures=0), timedelta(minutes=minutes)
    invited = [refer(builder, people[0]), *(refer(builder, person, stand_in=0) for person in people[1:])]
    text = [context.say("meeting", people=invited, title=title, minutes=minutes)]
    if free := rng.chance((0.25, 0.7, 0.9)[builder.level]):
        offset = -rng.between(1, 3) if builder.may_add_hard_trap("time zone", 0.6) else 0
        start, mistaken = _crowd(builder, _in_utc(day, time(9), offset), length, people)
        text.append(context.say("meeting_free", day=day))
        if offset:
            text.append(context.say("meeting_zone", person=people[-1].given_name, zone=LABELS("zone", offset=offset)))
            builder.features.add_trap("time zone")
    else:
        offset = rng.choice((0, 0, 1, 2, -5)) * (builder.level > 0)
        local = time(rng.between(9, 15), rng.choice((0, 30)))
        start, mistaken = _in_utc(day, local, offset), {}
        text.append(context.say("meeting_fixed", time=local, zone=LABELS("zone", offset=offset), day=day))

    def booked(answer: Answer, at: datetime = start, **more: Json) -> list[Call]:
        more |= {"attendees": [one.email for one in people], "description": findings.text(answer)}
        return [_event(title, (at, at + length), [title, grammar.spoken(day), *findings.basis], **more)]

    # Whoever asks for a meeting may be invited to it too.
    guests = Expect("set", [one.email for one in people], mentionable=(builder.author.email,))
    truth, mistaken = context.analysis.answer, {"wrong time": start + _HOUR, **mistaken}
    return Deliverable(
        "free slot" if free else "meeting",
        f'book "{title}"',
        text=[*text, context.say("meeting_agenda", findings=findings.said)],
        facts=[title, minutes, grammar.spoken(day), *invited],
        calls=lambda answers: booked(answers[context.analysis]),
        checks=lambda done: done.created(*_CHECKED, attendees=[guests], description=[findings.expect(done)]),
        wrong=findings.wrong(booked) | {name: booked(truth, at) for name, at in mistaken.items()},
        right={"another time zone": booked(truth, start + 2 * _HOUR, utc_offset=2)},
    )


def _in_utc(day: date, local: time, offset: int) -> datetime:
    return datetime.combine(day, local) - offset * _HOUR


def _for_each(
    context: SinkContext, sort: str, text: Sequence[str], line: str, span: Callable[[int, Row], Span], **more: Json
) -> Deliverable:
    """An event "LINE: label" for each row that stands out, at the time that `span` gives for its position."""

    def calls(answers: Answers) -> list[Call]:
        return [
            _event(f"{line}: {row['label']}", span(at, row), [line, *seen_labels(context.analysis, [row])], **more)
            for at, row in enumerate(answers[context.analysis].picked)
        ]

    label, right = f'book "{line}" for each', {"other order": calls(context.truth)[::-1]}
    return Deliverable(sort, label, text, [line], calls, lambda done: done.created(*_CHECKED), right=right)


def _entries(context: SinkContext) -> Deliverable | None:
    """Each row at the time that the data has for it."""
    analysis, event = context.analysis, context.analysis.concern.event
    if event is None or not analysis.primary:
        return None

    def span(_: int, row: Row) -> Span:
        return context.value(event.start, row["row"]), context.value(event.end, row["row"])

    if not all(start and end and start < end for start, end in (span(0, row) for row in analysis.answer.picked)):
        return None
    context.look_up([event.start, event.end], analysis.answer.picked)
    line, when = context.builder.wording.unique(analysis.title), event.say.render(context.givens())
    asked = context.say("entries", picked=context.picked.each, span=when, line=line, label=analysis.placeholder)
    return _for_each(context, "entries", [asked], line, span)


def _slots(context: SinkContext) -> Deliverable | None:
    """A short follow-up for each row, one after another."""
    builder, analysis, rng, picked = context.builder, context.analysis, context.builder.rng, context.picked
    if not picked.several or analysis.concern.choice:
        return None
    person, minutes, line = builder.staff.draw(), rng.choice((15, 20, 30)), context.say("slot_title")
    day, local = builder.dates.future(2, 9), time(rng.between(9, 14))
    offset = rng.choice((0, 1, 2, -4)) * (builder.level > 0)
    first, length, zone = _in_utc(day, local, offset), timedelta(minutes=minutes), LABELS("zone", offset=offset)

    def span(at: int, _: Row) -> Span:
        return first + at * length, first + (at + 1) * length

    text = [
        context.say("slots", person=refer(builder, person), picked=picked.all, each=picked.each, minutes=minutes),
        context.say("slot_times", line=line, label=analysis.placeholder, day=day, time=local, zone=zone),
    ]
    return _for_each(context, "slots", text, line, span, attendees=[person.email])


SINKS = (
    Sink(_meeting, ("calendar",), 2.5, "meeting", Purpose.FOLLOW_UP),
    Sink(_slots, ("calendar",), 0.8, "meeting", Purpose.FOLLOW_UP),
    Sink(_entries, ("calendar",), 12, "events", Purpose.FOLLOW_UP),
)
