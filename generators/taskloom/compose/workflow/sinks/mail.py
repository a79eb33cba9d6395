"""Emails: the main findings to one colleague, or a message to the owner of each row that stands out."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import datetime, time

from taskloom.compose.workflow.desk import OWN_ADDRESS, Move
from taskloom.compose.workflow.references import Reference, place
from taskloom.compose.workflow.sinks.findings import Findings, expecting, seen_labels
from taskloom.compose.workflow.sinks.job import Answers, Commission, Job, Sink
from taskloom.compose.workflow.sinks.people import named_for, refer
from taskloom.compose.workflow.studies.study import Column
from taskloom.compose.workflow.studies.words import sentences
from taskloom.grading import Check, Expect, RowCreated
from taskloom.grading.facts import states
from taskloom.runtime import Write
from taskloom.spec.types import Row, encode
from taskloom.wording import grammar

_MOST_CONTACTS = 14


def _check(goal: int, write: Write, body: Expect, attached: str = "") -> RowCreated:
    assert write.after is not None
    to, subject = write.after["to"], write.after["subject"]
    values = {"to": Expect("set", to), "cc": Expect("set", []), "subject": Expect("text", subject), "body": body}
    values |= {"attachments": Expect("facts", [attached])} if attached else {}
    return RowCreated(
        goal, write.table, write.key, values, text=f'one email "{subject}" goes to {to[0]} and says what was asked'
    )


def _summary(order: Commission) -> Job:
    desk, study = order.desk, order.study
    desk.use("mail")
    person, findings = desk.colleague(), Findings.draw(desk, study)
    subject = desk.title(desk.say("summary_subject", title=study.title))
    attached = next(
        (job.path for job in order.earlier if job.path and study in job.studies and desk.rng.chance(0.6)), ""
    )

    def sent(body: str, to: str = person.email, attachment: str = attached) -> list[Move]:
        arguments = {"to": [to], "subject": subject, "body": body} | (
            {"attachments": [attachment]} if attachment else {}
        )
        return [Move("send_email", arguments, {"body": findings.basis()})]

    right = findings.text(study.answer)
    reworded = "\n".join([f"Hello {person.given_name},", *findings.lines(study.answer)[::-1], "Thanks"])
    wrong = {"wrong recipient": sent(right, desk.author.email), "findings left out": sent("Please see the report.")}
    wrong |= {"attachment left out": sent(right, attachment="")} if attached else {}
    wrong |= {"every candidate listed": sent(findings.padded())}
    wrong |= findings.swapped(lambda answer: sent(findings.text(answer)))
    text = sentences(
        desk.say("summary_email", person=refer(desk, person), subject=subject, findings=findings.said),
        desk.say("attach", path=attached) if attached else "",
    )
    return Job(
        "email", f"email {person.name}", (study,), text,
        moves=lambda answers: sent(findings.text(answers[study])),
        checks=lambda goal, writes: [_check(goal, writes[0], findings.expect(), attached)],
        wrong=wrong,
        right={"other words": sent(reworded)},
        follow_up=True,
    )  # fmt: skip


def _recipients(order: Commission) -> tuple[Callable[[Row], str], str, str] | None:
    """Each row's address, what its recipient is to the row, and a sentence on where the addresses are."""
    desk, study, concern = order.desk, order.study, order.study.concern
    if concern.owner and study.primary:
        address = concern.owner.value
        order.access.look_up(concern, study.givens, [address], [row["row"] for row in study.answer.picked])
        return (
            lambda row: address(desk.runner.context, {**dict(study.givens), "row": row["row"]}),
            concern.owner.called,
            "",
        )
    subject = study.subject
    person = subject and subject.value.type.table and "email" in desk.domain.tables[subject.value.type.table].columns
    if not concern.by or subject is None or person or len(study.everyone) > _MOST_CONTACTS:
        return None
    if not concern.then and desk.rng.chance(0.5):  # or nearly every grouped report would have a list of contacts
        return None
    desk.use("mail")
    people = [desk.colleague() for _ in range(min(len(study.everyone), 5))]
    contacts = {row["id"]: people[at % len(people)] for at, row in enumerate(desk.rng.shuffled(study.everyone))}
    first = contacts[study.answer.picked[0]["id"]]
    listed = {first: named_for(desk, first)} if desk.rng.chance(0.6) else {}
    shown = {key: listed.get(one, one) for key, one in contacts.items()}
    rows = tuple(sorted((row["label"], *shown[row["id"]]) for row in study.everyone))
    title = grammar.capital(f"{study.noun} contacts")
    placed = place(desk, Reference(title, (study.label.heading, "Contact", "Email"), rows, valued=False), spare=0)
    where = desk.say("find_in", things=f"the contact for each {study.noun}", where=placed.where)
    return lambda row: contacts.get(row["id"], desk.author).email, "contact", where


def _distinct(row: Row, figures: Sequence[Column]) -> bool:
    """A message has two figures, and neither they nor their headings can be taken for anything else in it."""
    if len(figures) != 2 or not all(one.type.numeric for one in figures):
        return False
    values, headings = [encode(abs(row[one.name])) for one in figures], [one.heading for one in figures]
    return (
        values[0] != values[1]
        and not states(row["label"], headings)
        and not states(" ".join([row["label"], *headings]), values)
    )


def _owners(order: Commission) -> Job | None:
    desk, study, concern = order.desk, order.study, order.study.concern
    if not study.said.picked.several or not study.figures or (found := _recipients(order)) is None:
        return None
    address, role, where = found
    own = concern.owner is not None and study.primary
    line = concern.subject_line if own and concern.subject_line else desk.say("owner_subject", title=study.title)
    figures = study.figures[: 1 + (desk.level > 0)]

    def subject(row: Row) -> str:
        return f"{line}: {row['label']}" if role else line

    def body(row: Row) -> str:
        return f"{row['label']}: " + ", ".join(f"{one.heading.lower()} {one.text(row)}" for one in figures) + "."

    def send(row: Row, text: str = "") -> Move:
        basis = seen_labels(study, [row])
        return Move(
            "send_email",
            {"to": [address(row)], "subject": subject(row), "body": text or body(row)},
            {"subject": [line, *basis], "body": basis},
        )

    picked, done = study.answer.picked, []
    if desk.level == 2 and len(picked) > 2 and desk.rng.chance(0.6):
        done.append(desk.rng.choice(picked[1:]))
        when = datetime.combine(desk.days_ago(1, 3), time(16, 20))
        desk.patch.add(
            "office_emails",
            folder="sent",
            sender=OWN_ADDRESS,
            cc=[],
            sent=when,
            attachments=[],
            **{**send(done[0]).arguments, "body": desk.say("sent_earlier")},
        )
        desk.read("list_emails")
        desk.read("read_email", email_id=desk.patch.writes[-1].key)
        desk.traps.append("already sent")

    def due(rows: Sequence[Row]) -> list[Row]:
        return [row for row in rows if all(row["id"] != one["id"] for one in done)]

    def moves(answers: Answers) -> list[Move]:
        return [send(row) for row in due(answers[study].picked)]

    def expect(row: Row) -> Expect:
        values = [encode(row[one.name]) for one in figures]
        pairs = tuple(zip((one.heading for one in figures), values, strict=True)) * _distinct(row, figures)
        return replace(expecting(desk, study, values, [row], body(row)), pairs=pairs)

    def checks(goal: int, writes: Sequence[Write]) -> list[Check]:
        return [_check(goal, write, expect(row)) for row, write in zip(due(picked), writes, strict=True)]

    said = {"each": study.said.picked.each, "role": role, "noun": study.noun, "nouns": grammar.plural(study.noun)}
    stated = figures[0].figure if role and len(figures) == 1 else grammar.listed(one.called for one in figures)
    blanks = {name: desk.spoken(concern.givens[name].source.type, value) for name, value in study.givens}
    text = sentences(
        desk.say("email_owners" if role else "email_each", **said),
        desk.voice.say(concern.notify, **blanks) if own and concern.notify else desk.say("owner_why"),
        desk.say(
            "owner_message" if role else "own_message", line=line, label=study.placeholder, figures=stated, **said
        ),
        where,
        desk.say("already_sent") if done else "",
    )
    first, *rest = due(picked)
    wrong = {"figures left out": [send(first, "Please get in touch."), *map(send, rest)]}
    if _distinct(first, figures):
        one, other = (figure.name for figure in figures)
        wrong["figures swapped"] = [
            send(first, body({**first, one: first[other], other: first[one]})),
            *map(send, rest),
        ]
    wrong |= {"sent twice": [send(row) for row in picked]} if done else {}
    right = {"other order": moves(order.truth)[::-1]}
    return Job("owners", "email each owner", (study,), text, moves, checks, wrong, right, follow_up=True)


SINKS = (Sink("email", ("mail",), _summary, 3), Sink("notify_owner", ("mail",), _owners, 4))
