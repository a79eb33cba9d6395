"""Calendar entries: a review at a set time or in the first free slot, and an entry for each row that stands out."""

from collections.abc import Mapping, Sequence
from datetime import date, datetime, time, timedelta

from taskloom.compose.office import Colleague
from taskloom.compose.workflow import query as q
from taskloom.compose.workflow.analyses.words import sentences
from taskloom.compose.workflow.builder import Move, WorkflowBuilder
from taskloom.compose.workflow.sinks.deliverable import Answers, Deliverable, Sink, SinkContext
from taskloom.compose.workflow.sinks.findings import FindingsText, seen_labels
from taskloom.compose.workflow.sinks.people import refer
from taskloom.grading import Check, Expect, RowCreated
from taskloom.runtime import Write
from taskloom.spec.types import Json, Row, encode
from taskloom.tasks import Call
from taskloom.wording import grammar

_MINUTE = timedelta(minutes=1)
_OPENS, _CLOSES = time(9), time(17)
Span = tuple[datetime, datetime]


def _check(goal: int, write: Write, more: Mapping[str, Expect]) -> RowCreated:
    assert write.after is not None
    row = write.after
    values = {"title": Expect("text", row["title"]), "attendees": Expect("set", row["attendees"])}
    values |= {name: Expect("moment", encode(row[name])) for name in ("starts", "ends")}
    return RowCreated(
        goal,
        write.table,
        write.key,
        values | dict(more),
        text=f'the event "{row["title"]}" is in the calendar as asked',
    )


def _event(title: str, span: Span, basis: Sequence[str], **more: Json) -> Move:
    arguments = {"title": title, "starts": encode(span[0]), "ends": encode(span[1]), **more}
    return Move("create_calendar_event", arguments, dict.fromkeys(("title", "starts", "ends", "description"), basis))


def _zone(offset: int) -> str:
    return f"UTC{offset:+}" if offset else "UTC"


def first_free(day: date, opens: datetime, length: timedelta, busy: Sequence[Span]) -> q.Query:
    """The earliest slot on the hour or the half hour that is over by the end of the working day."""
    starts = (datetime.combine(day, _OPENS) + 30 * _MINUTE * step for step in range(16))
    slots = tuple(
        (start, start + length) for start in starts if opens <= start <= datetime.combine(day, _CLOSES) - length
    )
    columns = ("starts", "ends")
    return q.Top(q.Free(q.Values(columns, slots), q.Values(columns, tuple(busy))), (q.Key("starts"),), 1)


def _crowd(
    builder: WorkflowBuilder, day: date, opens: datetime, length: timedelta, people: Sequence[Colleague]
) -> tuple[Span, Span]:
    """Fills the morning, and gives the first free slot and a later one. Someone else's event lies across the first."""
    rng, busy, at = builder.rng, [], opens - 15 * _MINUTE * builder.rng.between(0, 1)
    other = builder.staff.draw()

    def book(span: Span, who: Sequence[Colleague]) -> None:
        builder.patch.add(
            "office_events",
            title=builder.say("other_event"),
            starts=span[0],
            ends=span[1],
            attendees=[one.email for one in who],
        )

    for _ in range(rng.between(2, 3)):
        busy.append((at, at + 15 * _MINUTE * rng.between(2, 4)))
        book(busy[-1], [rng.choice(people), *[other] * rng.between(0, 1)])
        at = busy[-1][1] + 15 * _MINUTE * rng.between(0, 1)
    slot = builder.runner.rows(first_free(day, opens, length, busy))[0]
    book((slot["starts"], slot["starts"] + 60 * _MINUTE), [other])
    later = slot["ends"] + 30 * _MINUTE * rng.between(0, 2)
    book((later, later + 45 * _MINUTE), [rng.choice(people)])
    days = ("first_day", "last_day")
    builder.reads.add(
        [Call("list_calendar_events", dict.fromkeys(days, encode(day)))], dict.fromkeys(days, (grammar.spoken(day),))
    )
    builder.features.add_tags("free slot")
    return (slot["starts"], slot["ends"]), (slot["starts"] + 60 * _MINUTE, slot["ends"] + 60 * _MINUTE)


def _meeting(context: SinkContext) -> Deliverable:
    builder, analysis, rng = context.builder, context.analysis, context.builder.rng
    people = [builder.staff.draw() for _ in range(rng.between(2, 2 + (builder.level > 0)))]
    day, minutes = builder.dates.future(2, 9), rng.choice((30, 45, 60))
    title, findings = (
        builder.wording.unique(builder.say("meeting_title", title=analysis.title)),
        FindingsText.draw(builder, analysis, figures=0),
    )
    invited = grammar.listed([refer(builder, person, first=person == people[0]) for person in people])
    opening = builder.say(
        "meeting", people=invited, title=title, minutes=minutes, app=builder.wording.called("calendar")
    )
    length, opens = minutes * _MINUTE, datetime.combine(day, _OPENS)
    if rng.chance((0.25, 0.7, 0.9)[builder.level]):
        offset = -rng.between(1, 3) * (builder.level == 2 and rng.chance(0.6))
        span, mistaken = _crowd(builder, day, opens - timedelta(hours=offset), length, people)
        asked = sentences(
            builder.say("meeting_free", day=day),
            builder.say("meeting_zone", person=people[-1].given_name, zone=_zone(offset)) if offset else "",
        )
        if offset:
            builder.features.add_trap("time zone")
    else:
        offset = rng.choice((0, 0, 1, 2, -5)) * (builder.level > 0)
        local = datetime.combine(day, time(rng.between(9, 15), rng.choice((0, 30))))
        start = local - timedelta(hours=offset)
        span, mistaken = (start, start + length), (start + 60 * _MINUTE, start + 60 * _MINUTE + length)
        asked = builder.say("meeting_fixed", time=local.time(), zone=_zone(offset), day=day)

    def booked(description: str, when: Span = span, **more: Json) -> list[Move]:
        arguments = {"attendees": [one.email for one in people], "description": description, **more}
        return [_event(title, when, [title, grammar.spoken(day), *findings.basis()], **arguments)]

    right = findings.text(analysis.answer)
    ahead = (span[0] + 120 * _MINUTE, span[1] + 120 * _MINUTE)
    return Deliverable(
        "free slot" if "free slot" in builder.features.tags else "meeting", f'book "{title}"', (analysis,),
        text=sentences(opening, asked, builder.say("meeting_agenda", findings=findings.said)),
        moves=lambda answers: booked(findings.text(answers[analysis])),
        checks=lambda goal, writes: [_check(goal, writes[0], {"description": findings.expect()})],
        wrong={"wrong time": booked(right, mistaken), "every candidate listed": booked(findings.padded())},
        right={"another time zone": booked(right, ahead, utc_offset=2)},
        follow_up=True,
    )  # fmt: skip


def _entries(context: SinkContext) -> Deliverable | None:
    builder, analysis, event = context.builder, context.analysis, context.analysis.concern.event
    if event is None or not analysis.primary:
        return None
    givens, line = dict(analysis.givens), builder.wording.unique(analysis.title)

    def span(row: Row) -> Span:
        variables = {**givens, "row": row["row"]}
        return event.start(builder.runner.context, variables), event.end(builder.runner.context, variables)

    if not all(start and end and start < end for start, end in map(span, analysis.answer.picked)):
        return None
    context.access.look_up(
        analysis.concern, analysis.givens, [event.start, event.end], [row["row"] for row in analysis.answer.picked]
    )

    def moves(answers: Answers) -> list[Move]:
        return [
            _event(f"{line}: {row['label']}", span(row), [line, *seen_labels(analysis, [row])])
            for row in answers[analysis].picked
        ]

    def checks(goal: int, writes: Sequence[Write]) -> list[Check]:
        return [_check(goal, write, {}) for write in writes]

    blanks = {
        name: builder.values.spoken(analysis.concern.givens[name].source.type, value) for name, value in givens.items()
    }
    text = builder.say(
        "entries",
        picked=analysis.picked.each,
        span=event.say.render(blanks),
        line=line,
        label=analysis.placeholder,
        app=builder.wording.called("calendar"),
    )
    return Deliverable(
        "entries",
        "enter each in the calendar",
        (analysis,),
        text,
        moves,
        checks,
        right={"other order": moves(context.truth)[::-1]},
        follow_up=True,
    )


def _slots(context: SinkContext) -> Deliverable | None:
    """A short follow-up for each row, one after another."""
    builder, analysis, rng = context.builder, context.analysis, context.builder.rng
    if not analysis.picked.several or analysis.concern.choice:
        return None
    person, minutes, line = builder.staff.draw(), rng.choice((15, 20, 30)), builder.say("slot_title")
    offset, local = (
        rng.choice((0, 1, 2, -4)) * (builder.level > 0),
        datetime.combine(builder.dates.future(2, 9), time(rng.between(9, 14))),
    )

    def moves(answers: Answers) -> list[Move]:
        starts = (local - timedelta(hours=offset) + at * minutes * _MINUTE for at in range(99))
        return [
            _event(
                f"{line}: {row['label']}",
                (start, start + minutes * _MINUTE),
                [line, *seen_labels(analysis, [row])],
                attendees=[person.email],
            )
            for row, start in zip(answers[analysis].picked, starts, strict=False)
        ]

    def checks(goal: int, writes: Sequence[Write]) -> list[Check]:
        return [_check(goal, write, {}) for write in writes]

    said = {
        "picked": analysis.picked.all,
        "each": analysis.picked.each,
        "noun": analysis.noun,
        "minutes": minutes,
    }
    when = {"day": local.date(), "time": local.time(), "zone": _zone(offset)}
    text = sentences(
        builder.say("slots", person=refer(builder, person), app=builder.wording.called("calendar"), **said),
        builder.say("slot_times", line=line, label=analysis.placeholder, **when),
    )
    return Deliverable(
        "slots",
        "book a follow-up for each",
        (analysis,),
        text,
        moves,
        checks,
        right={"other order": moves(context.truth)[::-1]},
        follow_up=True,
    )


SINKS = (
    Sink("meeting", ("calendar",), _meeting, 2.5),
    Sink("meeting", ("calendar",), _slots, 0.8),
    Sink("events", ("calendar",), _entries, 12),
)
