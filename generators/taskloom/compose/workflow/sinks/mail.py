"""Emails: the main findings to one colleague, or a message to the owner of each row that stands out."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from taskloom.compose.workflow.analyses.analysis import Answer, ResultColumn
from taskloom.compose.workflow.references import Reference, place
from taskloom.compose.workflow.sinks.findings import FindingsText, either_sign, seen_labels, stating, unmentioned
from taskloom.compose.workflow.sinks.misstatements import misstated
from taskloom.compose.workflow.sinks.people import add_absence, refer
from taskloom.compose.workflow.sinks.sink import LABELS, Deliverable, Delivered, Purpose, Sink, SinkContext, write
from taskloom.grading import Expect
from taskloom.grading.facts import states
from taskloom.jsontypes import JsonObject, as_number
from taskloom.spec.types import Row, encode
from taskloom.tasks import Call
from taskloom.wording import grammar

_MOST_CONTACTS = 14
_CHECKED = ("subject", "to", "cc")
Recipients = tuple[Callable[[Row], str], str, str]  # each row's address, who that is to the row, and where to find it


def _summary(context: SinkContext) -> Deliverable:
    builder, analysis = context.builder, context.analysis
    builder.apps.use("mail")
    person, findings, subject = builder.staff.draw(), FindingsText(context), context.title("summary_subject")
    attached = [one for one in context.earlier if one.path and analysis in one.analyses and builder.rng.chance(0.6)][:1]
    paths = [one.path for one in attached]

    def sent(answer: Answer) -> list[Call]:
        email = {"to": [person.email], "subject": subject, "body": findings.text(answer)}
        return [write("send_email", email | {"attachments": paths} if paths else email, body=findings.basis)]

    (right,) = sent(analysis.answer)
    changes: dict[str, JsonObject] = {
        "wrong recipient": {"to": [builder.author.email]},
        "findings left out": {"body": "See the report."},
    }
    changes |= {"attachment left out": {"attachments": []}} if paths else {}
    reworded = "\n".join([f"Hello {person.given_name},", *findings.lines(analysis.answer)[::-1], "Thanks"])
    asked = context.say("summary_email", person=refer(builder, person), subject=subject, findings=findings.said)
    files = [Expect("paths", paths) if paths else Expect("any")]
    return Deliverable(
        "email",
        f"email {person.name}",
        text=[asked, *(context.say("attach", path=path) for path in paths)],
        facts=[subject, *paths],
        calls=lambda answers: sent(answers[analysis]),
        checks=lambda done: done.created(*_CHECKED, body=[findings.expect(done)], attachments=files),
        wrong=findings.wrong(sent) | {name: [right.given(change)] for name, change in changes.items()},
        right={"other words": [right.given({"body": reworded})]},
        after=attached,
    )


def _own_recipients(context: SinkContext) -> Recipients | None:
    """The owners that the data has."""
    owner = context.analysis.concern.owner
    if not (owner and context.analysis.primary):
        return None
    context.look_up([owner.value], context.analysis.answer.picked)
    return lambda row: context.value(owner.value, row["row"]), owner.called, ""


def _listed_recipients(context: SinkContext) -> Recipients | None:
    """Colleagues, in a list of contacts that is planted for the purpose."""
    builder, analysis, concern = context.builder, context.analysis, context.analysis.concern
    table = analysis.subject and builder.domain.tables.get(analysis.subject.value.type.table)
    if not (concern.by and analysis.subject) or (table and "email" in table.columns):
        return None
    # Without the toss, nearly every grouped report would have such a list.
    if len(analysis.everyone) > _MOST_CONTACTS or (not concern.then and builder.rng.chance(0.5)):
        return None
    builder.apps.use("mail")
    people = [builder.staff.draw() for _ in analysis.everyone[:5]]
    contacts = {row["id"]: people[at % len(people)] for at, row in enumerate(builder.rng.shuffled(analysis.everyone))}
    first = contacts[analysis.answer.picked[0]["id"]]
    named = add_absence(builder, first) if builder.hard and builder.rng.chance(0.6) else first
    shown = {key: named if one == first else one for key, one in contacts.items()}
    rows = tuple(sorted((row["label"], *shown[row["id"]]) for row in analysis.everyone))
    columns = (analysis.label.heading, LABELS("contact_name"), LABELS("contact_address"))
    title = LABELS("contacts_title", noun=analysis.noun)
    placed = place(builder, Reference(title, columns, rows, valued=False), spare=0)
    where = context.say("find_in", things=LABELS("contact_for_each", noun=analysis.noun), where=placed.where)
    return lambda row: contacts.get(row["id"], builder.author).email, LABELS("contact_role"), where


def _pairs(row: Row, figures: Sequence[ResultColumn]) -> tuple[tuple[str, float], ...]:
    """A message's two headings with their figures, if none of them can be taken for anything else in it."""
    if len(figures) != 2 or not all(one.type.numeric for one in figures):
        return ()
    values, headings = [encode(abs(row[one.name])) for one in figures], [one.heading for one in figures]
    if values[0] == values[1] or states(row["label"], headings) or states(" ".join([row["label"], *headings]), values):
        return ()
    return tuple((one.heading, as_number(encode(row[one.name]))) for one in figures)


def _leaks(context: SinkContext, row: Row, body: str) -> dict[str, JsonObject]:
    """Changes to a personal email that tell its reader of the others."""
    reports = [one.path for one in context.earlier if one.path]
    changes: dict[str, JsonObject] = {"report attached": {"attachments": [reports[0]]}} if reports else {}
    if other := unmentioned(context.analysis, [row], body):
        changes["another row named"] = {"body": f"{body} {other}: 1."}
    return changes


def _owners(context: SinkContext) -> Deliverable | None:
    builder, analysis, concern = context.builder, context.analysis, context.analysis.concern
    if not analysis.picked.several or not analysis.figures:
        return None
    own = _own_recipients(context)
    if (recipients := own or _listed_recipients(context)) is None:
        return None
    address, role, where = recipients  # with no role, the rows are the people themselves
    line = concern.subject_line if own and concern.subject_line else context.say("owner_subject")
    figures, picked = analysis.figures[: 1 + (builder.level > 0)], analysis.answer.picked

    def body(row: Row) -> str:
        return f"{row['label']}: " + ", ".join(f"{one.heading.lower()} {one.text(row)}" for one in figures) + "."

    def send(row: Row) -> Call:
        email = {"to": [address(row)], "subject": f"{line}: {row['label']}" if role else line, "body": body(row)}
        basis = seen_labels(analysis, [row])
        return write("send_email", email, subject=[line, *basis], body=basis)

    def expect(done: Delivered, row: Row) -> Expect:
        values = [encode(row[one.name]) for one in figures]
        return replace(stating(done, analysis, values, [row], body(row), figures), pairs=_pairs(row, figures))

    stated = figures[0].figure if role and len(figures) == 1 else grammar.listed(one.called for one in figures)
    blanks = {"each": context.picked.each, "role": role, "line": line, "label": analysis.placeholder, "figures": stated}
    why = builder.voice.say(concern.notify, **context.givens()) if own and concern.notify else context.say("owner_why")
    text = [context.say("email_owners" if role else "email_each", **blanks), why]
    text += [context.say("owner_message" if role else "own_message", **blanks), context.say("no_attachments"), where]
    wrong, skipped = {}, None
    if len(picked) > 2 and builder.may_add_hard_trap("already sent", 0.6):
        row, day = builder.rng.choice(picked[1:]), builder.dates.past(1, 3)
        subject, skipped = str(send(row).arguments["subject"]), row["id"]
        builder.reads.add(builder.mailbox.add_sent(address(row), day, subject, context.say("sent_earlier")))
        builder.features.add_trap("already sent")
        text.append(context.say("already_sent"))
        wrong["sent twice"] = list(map(send, picked))
    due = [row for row in picked if row["id"] != skipped]
    first, *rest = map(send, due)
    wrong["figures left out"] = [first.given({"body": "Please get in touch."}), *rest]
    wrong |= {name: [first.given(change), *rest] for name, change in _leaks(context, due[0], body(due[0])).items()}
    last = figures[-1]
    if last.type.numeric and not states(body({**due[0], last.name: ""}), either_sign(due[0], last)):
        name, misstatement = misstated(last.text(due[0]))
        wrong[name] = [send({**due[0], last.name: misstatement}), *rest]
    if _pairs(due[0], figures):
        one, other = (figure.name for figure in figures)
        swapped = {**due[0], one: due[0][other], other: due[0][one]}
        wrong["figures swapped"] = [send(swapped), *rest]
    return Deliverable(
        "owners",
        "email each owner",
        text,
        facts=[line],
        calls=lambda answers: [send(row) for row in answers[analysis].picked if row["id"] != skipped],
        checks=lambda done: done.created(*_CHECKED, "attachments", body=[expect(done, row) for row in due]),
        wrong=wrong,
        right={"other order": [*rest[::-1], first]},
    )


SINKS = (
    Sink(_summary, ("mail",), 3, "email", Purpose.FOLLOW_UP),
    Sink(_owners, ("mail",), 4, "notify_owner", Purpose.FOLLOW_UP, boost=lambda concern: 3 if concern.notify else 1),
)
