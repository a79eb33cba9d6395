"""Notes in memory: the main findings, or one note for each round of a search."""

from collections.abc import Sequence

from taskloom.compose.workflow.desk import Move
from taskloom.compose.workflow.sinks.findings import Findings, expecting, label_fact, seen_labels
from taskloom.compose.workflow.sinks.job import Answers, Commission, Job, Sink
from taskloom.grading import Check, Expect, RowCreated
from taskloom.runtime import Write
from taskloom.spec.types import Row
from taskloom.wording import grammar


def _check(goal: int, write: Write, text: Expect) -> RowCreated:
    assert write.after is not None
    values = {"subject": Expect("text", write.after["subject"]), "text": text}
    return RowCreated(
        goal, write.table, write.key, values, text=f'the note "{write.after["subject"]}" says what was asked'
    )


def _findings(order: Commission) -> Job | None:
    if order.has("form"):  # neither does much about the findings, and one such errand is enough
        return None
    desk, study = order.desk, order.study
    subject, findings = desk.title(desk.say("note_subject", title=study.title)), Findings.draw(desk, study)

    def saved(text: str) -> list[Move]:
        return [Move("save_memory_note", {"subject": subject, "text": text}, {"text": findings.basis()})]

    swapped = findings.swapped(lambda answer: saved(findings.text(answer)))
    return Job(
        "note", f'save the note "{subject}"', (study,),
        text=desk.say("note", subject=subject, findings=findings.said, app=desk.called("memory")),
        moves=lambda answers: saved(findings.text(answers[study])),
        checks=lambda goal, writes: [_check(goal, writes[0], findings.expect())],
        wrong={"every candidate listed": saved(findings.padded())} | swapped,
        follow_up=True,
    )  # fmt: skip


def _rounds(order: Commission) -> Job | None:
    desk, study = order.desk, order.study
    if not study.concern.topic or all(column.name != "category" for column in study.columns):
        return None
    line = desk.say("round_subject")

    def rounds(answers: Answers) -> dict[str, list[Row]]:
        rows = answers[study].rows
        return {row["category"]: [other for other in rows if other["category"] == row["category"]] for row in rows}

    def kept(rows: Sequence[Row]) -> str:
        return "\n".join(row["label"] for row in rows)

    def moves(answers: Answers) -> list[Move]:
        return [
            Move(
                "save_memory_note",
                {"subject": f"{line}: {topic}", "text": kept(rows)},
                {"subject": [line, topic], "text": seen_labels(study, rows)},
            )
            for topic, rows in rounds(answers).items()
        ]

    def checks(goal: int, writes: Sequence[Write]) -> list[Check]:
        return [
            _check(goal, write, expecting(desk, study, [label_fact(study, row) for row in rows], rows, kept(rows)))
            for write, rows in zip(writes, rounds(order.truth).values(), strict=True)
        ]

    text = desk.say(
        "rounds",
        line=line,
        nouns=grammar.plural(study.noun),
        label=study.known_by,
        table=study.said.table,
        app=desk.called("memory"),
    )
    return Job("rounds", "keep a note for each topic", (study,), text, moves, checks, follow_up=True)


SINKS = (Sink("note", ("memory",), _findings, 0.6), Sink("note", ("memory",), _rounds, 12))
