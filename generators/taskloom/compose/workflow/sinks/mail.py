"""Emails: the main findings to one colleague, or a message to the owner of each row that stands out."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from taskloom.compose.workflow.analyses.analysis import ResultColumn
from taskloom.compose.workflow.analyses.words import sentences
from taskloom.compose.workflow.builder import Move
from taskloom.compose.workflow.references import Reference, place
from taskloom.compose.workflow.sinks.deliverable import Answers, Deliverable, Sink, SinkContext
from taskloom.compose.workflow.sinks.findings import FindingsText, expecting, seen_labels
from taskloom.compose.workflow.sinks.people import named_for, refer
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


def _summary(context: SinkContext) -> Deliverable:
    builder, analysis = context.builder, context.analysis
    builder.apps.use("mail")
    person, findings = builder.staff.draw(), FindingsText.draw(builder, analysis)
    subject = builder.wording.unique(builder.say("summary_subject", title=analysis.title))
    attached = next(
        (
            deliverable.path
            for deliverable in context.earlier
            if deliverable.path and analysis in deliverable.analyses and builder.rng.chance(0.6)
        ),
        "",
    )

    def sent(body: str, to: str = person.email, attachment: str = attached) -> list[Move]:
        arguments = {"to": [to], "subject": subject, "body": body} | (
            {"attachments": [attachment]} if attachment else {}
        )
        return [Move("send_email", arguments, {"body": findings.basis()})]

    right = findings.text(analysis.answer)
    reworded = "\n".join([f"Hello {person.given_name},", *findings.lines(analysis.answer)[::-1], "Thanks"])
    wrong = {"wrong recipient": sent(right, builder.author.email), "findings left out": sent("Please see the report.")}
    wrong |= {"attachment left out": sent(right, attachment="")} if attached else {}
    wrong |= {"every candidate listed": sent(findings.padded())}
    wrong |= findings.swapped(lambda answer: sent(findings.text(answer)))
    text = sentences(
        builder.say("summary_email", person=refer(builder, person), subject=subject, findings=findings.said),
        builder.say("attach", path=attached) if attached else "",
    )
    return Deliverable(
        "email", f"email {person.name}", (analysis,), text,
        moves=lambda answers: sent(findings.text(answers[analysis])),
        checks=lambda goal, writes: [_check(goal, writes[0], findings.expect(), attached)],
        wrong=wrong,
        right={"other words": sent(reworded)},
        follow_up=True,
    )  # fmt: skip


def _recipients(context: SinkContext) -> tuple[Callable[[Row], str], str, str] | None:
    """Each row's address, what its recipient is to the row, and a sentence on where the addresses are."""
    builder, analysis, concern = context.builder, context.analysis, context.analysis.concern
    if concern.owner and analysis.primary:
        address = concern.owner.value
        context.access.look_up(concern, analysis.givens, [address], [row["row"] for row in analysis.answer.picked])
        return (
            lambda row: address(builder.runner.context, {**dict(analysis.givens), "row": row["row"]}),
            concern.owner.called,
            "",
        )
    subject = analysis.subject
    person = subject and subject.value.type.table and "email" in builder.domain.tables[subject.value.type.table].columns
    if not concern.by or subject is None or person or len(analysis.everyone) > _MOST_CONTACTS:
        return None
    if not concern.then and builder.rng.chance(0.5):  # or nearly every grouped report would have a list of contacts
        return None
    builder.apps.use("mail")
    people = [builder.staff.draw() for _ in range(min(len(analysis.everyone), 5))]
    contacts = {row["id"]: people[at % len(people)] for at, row in enumerate(builder.rng.shuffled(analysis.everyone))}
    first = contacts[analysis.answer.picked[0]["id"]]
    listed = {first: named_for(builder, first)} if builder.rng.chance(0.6) else {}
    shown = {key: listed.get(one, one) for key, one in contacts.items()}
    rows = tuple(sorted((row["label"], *shown[row["id"]]) for row in analysis.everyone))
    title = grammar.capital(f"{analysis.noun} contacts")
    placed = place(builder, Reference(title, (analysis.label.heading, "Contact", "Email"), rows, valued=False), spare=0)
    where = builder.say("find_in", things=f"the contact for each {analysis.noun}", where=placed.where)
    return lambda row: contacts.get(row["id"], builder.author).email, "contact", where


def _distinct(row: Row, figures: Sequence[ResultColumn]) -> bool:
    """A message has two figures, and neither they nor their headings can be taken for anything else in it."""
    if len(figures) != 2 or not all(one.type.numeric for one in figures):
        return False
    values, headings = [encode(abs(row[one.name])) for one in figures], [one.heading for one in figures]
    return (
        values[0] != values[1]
        and not states(row["label"], headings)
        and not states(" ".join([row["label"], *headings]), values)
    )


def _owners(context: SinkContext) -> Deliverable | None:
    builder, analysis, concern = context.builder, context.analysis, context.analysis.concern
    if not analysis.picked.several or not analysis.figures or (found := _recipients(context)) is None:
        return None
    address, role, where = found
    own = concern.owner is not None and analysis.primary
    line = concern.subject_line if own and concern.subject_line else builder.say("owner_subject", title=analysis.title)
    figures = analysis.figures[: 1 + (builder.level > 0)]

    def subject(row: Row) -> str:
        return f"{line}: {row['label']}" if role else line

    def body(row: Row) -> str:
        return f"{row['label']}: " + ", ".join(f"{one.heading.lower()} {one.text(row)}" for one in figures) + "."

    def send(row: Row, text: str = "") -> Move:
        basis = seen_labels(analysis, [row])
        return Move(
            "send_email",
            {"to": [address(row)], "subject": subject(row), "body": text or body(row)},
            {"subject": [line, *basis], "body": basis},
        )

    picked, done = analysis.answer.picked, []
    if builder.level == 2 and len(picked) > 2 and builder.rng.chance(0.6):
        done.append(builder.rng.choice(picked[1:]))
        day, said_before = builder.dates.past(1, 3), builder.say("sent_earlier")
        builder.reads.add(builder.mailbox.add_sent(address(done[0]), day, subject(done[0]), said_before))
        builder.features.add_trap("already sent")

    def due(rows: Sequence[Row]) -> list[Row]:
        return [row for row in rows if all(row["id"] != one["id"] for one in done)]

    def moves(answers: Answers) -> list[Move]:
        return [send(row) for row in due(answers[analysis].picked)]

    def expect(row: Row) -> Expect:
        values = [encode(row[one.name]) for one in figures]
        pairs = tuple(zip((one.heading for one in figures), values, strict=True)) * _distinct(row, figures)
        return replace(expecting(builder, analysis, values, [row], body(row)), pairs=pairs)

    def checks(goal: int, writes: Sequence[Write]) -> list[Check]:
        return [_check(goal, write, expect(row)) for row, write in zip(due(picked), writes, strict=True)]

    said = {
        "each": analysis.picked.each,
        "role": role,
        "noun": analysis.noun,
        "nouns": grammar.plural(analysis.noun),
    }
    stated = figures[0].figure if role and len(figures) == 1 else grammar.listed(one.called for one in figures)
    blanks = {name: builder.values.spoken(concern.givens[name].source.type, value) for name, value in analysis.givens}
    text = sentences(
        builder.say("email_owners" if role else "email_each", **said),
        builder.voice.say(concern.notify, **blanks) if own and concern.notify else builder.say("owner_why"),
        builder.say(
            "owner_message" if role else "own_message", line=line, label=analysis.placeholder, figures=stated, **said
        ),
        where,
        builder.say("already_sent") if done else "",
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
    right = {"other order": moves(context.truth)[::-1]}
    return Deliverable("owners", "email each owner", (analysis,), text, moves, checks, wrong, right, follow_up=True)


SINKS = (Sink("email", ("mail",), _summary, 3), Sink("notify_owner", ("mail",), _owners, 4))
