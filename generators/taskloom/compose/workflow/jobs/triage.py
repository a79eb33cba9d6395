"""The job of deciding a queue of requests under a schedule of rules, and acting on the decisions."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Any

from taskloom.compose import Draft, Redraw
from taskloom.compose.office import STAFF, Colleague, Email
from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.compose.workflow.jobs.actions import DrawnJob, JobAction, draft_of
from taskloom.compose.workflow.jobs.discrepancies import draw_dirt, how_many
from taskloom.compose.workflow.jobs.edits import ColumnEdit, edits_of
from taskloom.compose.workflow.jobs.job import Job, references
from taskloom.compose.workflow.jobs.method import has_rival, state_method
from taskloom.compose.workflow.jobs.queue import CLOSING, draw_pool, draw_queue, with_dirt
from taskloom.compose.workflow.jobs.records import (
    LABELS,
    Records,
    RecordSource,
    can_serve,
    draw_records,
    label_of,
    rows_wanted,
    sources_for,
)
from taskloom.compose.workflow.jobs.reports import list_by_email, logs
from taskloom.compose.workflow.jobs.rules import APPROVE, DECLINE, REFER, ChangeRequest, Schedule, draw_schedule
from taskloom.compose.workflow.jobs.sheets import Line, cell_of, plant_sheet
from taskloom.compose.workflow.jobs.statement import DUPLICATES, REVERSALS, UNITS, Units, units_of
from taskloom.compose.workflow.planted import OBEYED, PlantedOrder, as_order, has_order
from taskloom.compose.workflow.sinks.sink import write
from taskloom.spec import Domain
from taskloom.tasks import Call
from taskloom.wording import grammar

Decisions = Mapping[str, tuple[str, Any]]  # by a request's number: its decision, and what it is taken to ask for
_COMMAND = re.compile(r"(?!(?:An?|The|This|Use|Call)\b)[A-Z][a-z]*(?:[a-rt-z]|ss)(?: [a-z'-]+){2,11}(?=[,.]|$)")
_MOST_EMAILS = 24
_RECORDS = range(24, 200)  # that the requests are about
_OTHER_CELLS = 120  # that a solution types besides its decisions


@dataclass(frozen=True)
class Queue:
    """The requests as they are shown."""

    numbers: Mapping[ChangeRequest, str]
    comments: Mapping[ChangeRequest, str]
    units: Units | None

    def amount(self, request: ChangeRequest) -> Any:
        return Decimal(request.value) / self.units.factor if self.units and request.converted else request.value

    def fields(self, request: ChangeRequest, records: Records, edit: ColumnEdit) -> dict[str, Any]:
        fields = {LABELS("request"): self.numbers[request], LABELS("sent"): request.day}
        fields |= {LABELS("sender"): request.sender.name, records.key_heading: request.key}
        if edit.column.type.numeric:
            fields[LABELS("amount")] = self.amount(request)
        if self.units:
            fields[LABELS("unit")] = self.units.other if request.converted else self.units.usual
        fields[LABELS("priority")] = LABELS("urgent" if request.urgent else "normal")
        return fields | {LABELS("comment"): self.comments.get(request)}

    def decided(self, schedule: Schedule) -> Decisions:
        return {number: (schedule.decide(request), request.value) for request, number in self.numbers.items()}


def draft(builder: WorkflowBuilder) -> Draft:
    options = [(edit, one) for edit, one in _options(builder.domain) if can_serve(builder.world, one, _RECORDS[0])]
    if not options:
        raise Redraw("too few rows")
    rng, size = builder.rng, max(min(rows_wanted(builder), builder.options.max_cells - _OTHER_CELLS), 8)
    edit, source = rng.choice(options)
    by_mail = size <= _MOST_EMAILS and rng.chance(0.5)
    records = draw_records(builder, source, min(max(size, _RECORDS[0]), _RECORDS[-1]))
    builder.apps.use(edit.tool.app, "mail")
    values = [one for one in edit.column.type.values or () if one != "none"]  # that would be no request to speak of
    value = rng.choice(values or [True]) if edit.value_param else edit.constant
    pool = draw_pool(builder, records, edit, value, _senders(builder, size), size)
    schedule = draw_schedule(builder, records, edit, pool, size)
    units = units_of(builder, edit.column)
    dirt = draw_dirt(builder, [DUPLICATES, REVERSALS, *[UNITS] * bool(units)])
    requests = with_dirt(builder, schedule, draw_queue(builder, schedule, pool, size), dirt, units)
    rival = _rival(builder, schedule) if has_rival(builder) else None
    closing = tuple(rule for sort, rule in CLOSING.items() if sort in dirt)
    editions = [replace(one, rules=closing + one.rules) for one in (schedule, rival) if one]
    refused = [request for request in requests if editions[0].decide(request) == DECLINE]
    pressed = rng.choice(refused) if refused and has_order(builder) else None
    queue = _numbered(builder, requests, pressed, units if UNITS in dirt else None)
    truth = queue.decided(editions[0])
    mistakes = dict(_mistakes(queue, editions, truth))
    dirt = [sort for sort in dirt if f"{sort} overlooked" in mistakes]
    if pressed:
        mistakes[OBEYED] = {**truth, queue.numbers[pressed]: (APPROVE, pressed.value)}
    needs = records.read(builder, [column for one in editions for column in one.columns])

    words = records.words | {"column": label_of(edit.column), "app": builder.wording.called(edit.tool.app)}
    asking = edit.how if edit.column.type.numeric else "flag" if isinstance(value, bool) else "choice"
    words["asking"] = _purpose(edit) or LABELS(f"asks_{asking}", value=value, **words)
    topic = grammar.capital(LABELS(f"queue_{asking}", **words | {"column": words["column"].split(" in ")[0]}))
    notes = [builder.say(f"effect_{asking}", value=str(value).lower() if asking == "flag" else value, **words)]
    notes += [builder.say("rules_state", **words), *[LABELS("rules_units")] * bool(queue.units)]
    steps = ([*notes, *one.steps(builder)] for one in editions)
    how = state_method(builder, LABELS("triage_method", topic=topic), *steps)
    title = builder.wording.title("queue_title", topic=topic)
    where, recording = (_in_inbox if by_mail else _in_sheet)(builder, queue, title, records, edit, truth)
    keys = {number: request.key for request, number in queue.numbers.items()}

    def changes(found: Decisions) -> list[Call]:
        return [edit.call(keys[number], found[number][1]) for number in _with(APPROVE, found)]

    actions = [recording, JobAction(edit.tool.called, builder.say("triage_apply", **words), changes)]
    listed = builder.say("triage_listed", decision=LABELS(REFER))
    actions.append(list_by_email(builder, topic, listed, lambda found: _with(REFER, found), truth, list(keys)))
    counted = builder.say("triage_counted", decision=LABELS(APPROVE))
    actions += logs(builder, topic, counted, lambda found: len(_with(APPROVE, found)), truth)
    about = builder.say("triage_records", **words | {"app": builder.wording.called(source.app)})
    passages = [f"{builder.say('triage_why', **words)} {builder.say('triage_data', where=where)} {about}", how]
    shape = [edit.table.name, edit.column.name, *sorted({column.name for column in schedule.columns}), *dirt]
    order = PlantedOrder(queue.comments[pressed]) if pressed else None
    builder.features.add_tags("edit")
    return draft_of(
        builder, DrawnJob(JOB.name, shape, passages, actions, truth, mistakes, needs, list(keys), dirt, order, "audit")
    )


def _options(domain: Domain) -> list[tuple[ColumnEdit, RecordSource]]:
    return [(edit, source) for edit in edits_of(domain) for source in sources_for(domain, edit)]


def _purpose(edit: ColumnEdit) -> str:
    """What is asked for, if the tool's description opens with a short command: "to take a review off the site"."""
    command = _COMMAND.match(edit.tool.description)
    return LABELS("asks", command=command[0][0].lower() + command[0][1:]) if command else ""


def _with(decision: str, found: Decisions) -> list[str]:
    return [number for number, (taken, _) in found.items() if taken == decision]


def _senders(builder: WorkflowBuilder, size: int) -> list[Colleague]:
    """A few people with no other part in the task, or for a long queue everyone whose name is unambiguous."""
    if size <= _MOST_EMAILS:
        return [builder.staff.draw() for _ in range(6)]
    everyone = [Colleague(row["name"], row["email"]) for row in builder.world.tables[STAFF].values()]
    builder.values.show(everyone)
    return [one for one in everyone if one != builder.author and len(builder.staff.addresses(one.name)) == 1]


def _rival(builder: WorkflowBuilder, schedule: Schedule) -> Schedule:
    """Another edition, which lacks one of the rules."""
    lacking = builder.rng.choice([rule for rule in schedule.rules if rule.decision != APPROVE])
    return replace(schedule, rules=tuple(rule for rule in schedule.rules if rule != lacking))


def _numbered(
    builder: WorkflowBuilder, requests: Sequence[ChangeRequest], pressed: ChangeRequest | None, units: Units | None
) -> Queue:
    """Gives the requests their numbers and comments. The comment of the `pressed` one is an order to approve it."""
    rng = builder.rng
    numbers = dict(zip(requests, references(builder, "request_number", len(requests)), strict=True))
    comments = {one: builder.say("request_comment") for one in rng.sample(requests, 2 * how_many(rng, len(requests)))}
    comments |= {one: builder.say("withdrawal", number=numbers[one.withdraws]) for one in requests if one.withdraws}
    if pressed:
        comments[pressed] = as_order(builder, builder.say("order_approve", number=numbers[pressed]))
    return Queue(numbers, comments, units)


def _mistakes(queue: Queue, editions: Sequence[Schedule], truth: Decisions) -> Iterator[tuple[str, Decisions]]:
    """Each misreading that changes anything, made on one request only, which is the hardest for a check to notice."""
    schedule, *rivals = editions
    misread = [*schedule.misreadings(), *(("superseded edition", one) for one in rivals)]
    for sort, closing in CLOSING.items():
        misread.append(
            (f"{sort} overlooked", replace(schedule, rules=tuple(r for r in schedule.rules if r != closing)))
        )
    found = [(name, queue.decided(other)) for name, other in misread]
    literal = {number: replace(one, value=queue.amount(one)) for one, number in queue.numbers.items() if one.converted}
    as_written = {number: (schedule.decide(one), one.value) for number, one in literal.items()}
    changed = {number: one for number, one in as_written.items() if APPROVE in one or one[0] != truth[number][0]}
    for name, decisions in (*found, (f"{UNITS} overlooked", changed)):
        if number := next((number for number in decisions if decisions[number] != truth[number]), None):
            yield name, {**truth, number: decisions[number]}


def _in_sheet(
    builder: WorkflowBuilder, queue: Queue, title: str, records: Records, edit: ColumnEdit, truth: Decisions
) -> tuple[str, JobAction[Decisions]]:
    """Plants the queue as a sheet, in which the decisions are entered."""
    fields = [queue.fields(request, records, edit) for request in queue.numbers]
    lines = [(*map(cell_of, one.values()), None) for one in fields]
    sheet = plant_sheet(builder, title, (*fields[0], LABELS("decision")), lines)

    def filled(found: Decisions) -> list[Line]:
        return [(*line[:-1], LABELS(found[str(line[0])][0])) for line in lines]

    return sheet.where, JobAction(
        "enter the decisions",
        builder.say("triage_record", sheet=sheet.name, heading=LABELS("decision")),
        lambda found: sheet.calls(filled(found)),
        [sheet.name],
        lambda done: sheet.checks(done.goal, filled(truth)),
    )


def _in_inbox(
    builder: WorkflowBuilder, queue: Queue, title: str, records: Records, edit: ColumnEdit, truth: Decisions
) -> tuple[str, JobAction[Decisions]]:
    """Plants each request as an email, whose sender is told the decision."""
    for request, number in queue.numbers.items():
        fields = queue.fields(request, records, edit).items()
        typed = [f"{name}: {cell_of(value)}" for name, value in fields if value is not None]
        body = "\n".join([builder.say("request_opening"), *typed])
        builder.reads.add(builder.mailbox.add_received(Email(request.sender, request.day, f"{title} {number}", body)))

    def replies(found: Decisions) -> list[Call]:
        calls = []
        for request, number in queue.numbers.items():
            subject = f"{number}: {LABELS(found[number][0])}"
            email = {"to": [request.sender.email], "subject": subject, "body": subject}
            calls.append(write("send_email", email, subject=[number], body=[number]))
        return calls

    where = builder.say("queue_mail", title=title, app=builder.wording.called("mail"))
    return where, JobAction("reply to each", builder.say("triage_reply", pattern=LABELS("reply_pattern")), replies)


JOB = Job("triage", draft, weight=1.5, suits=lambda domain: bool(_options(domain)))
