"""Notes in memory: the main findings, or one note for each round of a search."""

from collections.abc import Sequence

from taskloom.compose.workflow.builder import Move
from taskloom.compose.workflow.sinks.deliverable import Answers, Deliverable, Sink, SinkContext
from taskloom.compose.workflow.sinks.findings import FindingsText, expecting, label_fact, seen_labels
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


def _findings(context: SinkContext) -> Deliverable | None:
    if context.has("form"):  # neither does much about the findings, and one such errand is enough
        return None
    builder, analysis = context.builder, context.analysis
    subject, findings = (
        builder.wording.unique(builder.say("note_subject", title=analysis.title)),
        FindingsText.draw(builder, analysis),
    )

    def saved(text: str) -> list[Move]:
        return [Move("save_memory_note", {"subject": subject, "text": text}, {"text": findings.basis()})]

    swapped = findings.swapped(lambda answer: saved(findings.text(answer)))
    return Deliverable(
        "note", f'save the note "{subject}"', (analysis,),
        text=builder.say("note", subject=subject, findings=findings.said, app=builder.wording.called("memory")),
        moves=lambda answers: saved(findings.text(answers[analysis])),
        checks=lambda goal, writes: [_check(goal, writes[0], findings.expect())],
        wrong={"every candidate listed": saved(findings.padded())} | swapped,
        follow_up=True,
    )  # fmt: skip


def _rounds(context: SinkContext) -> Deliverable | None:
    builder, analysis = context.builder, context.analysis
    if not analysis.concern.topic or all(column.name != "category" for column in analysis.columns):
        return None
    line = builder.say("round_subject")

    def rounds(answers: Answers) -> dict[str, list[Row]]:
        rows = answers[analysis].rows
        return {row["category"]: [other for other in rows if other["category"] == row["category"]] for row in rows}

    def kept(rows: Sequence[Row]) -> str:
        return "\n".join(row["label"] for row in rows)

    def moves(answers: Answers) -> list[Move]:
        return [
            Move(
                "save_memory_note",
                {"subject": f"{line}: {topic}", "text": kept(rows)},
                {"subject": [line, topic], "text": seen_labels(analysis, rows)},
            )
            for topic, rows in rounds(answers).items()
        ]

    def checks(goal: int, writes: Sequence[Write]) -> list[Check]:
        return [
            _check(
                goal, write, expecting(builder, analysis, [label_fact(analysis, row) for row in rows], rows, kept(rows))
            )
            for write, rows in zip(writes, rounds(context.truth).values(), strict=True)
        ]

    text = builder.say(
        "rounds",
        line=line,
        nouns=grammar.plural(analysis.noun),
        label=analysis.known_by,
        table=analysis.table,
        app=builder.wording.called("memory"),
    )
    return Deliverable("rounds", "keep a note for each topic", (analysis,), text, moves, checks, follow_up=True)


SINKS = (Sink("note", ("memory",), _findings, 0.6), Sink("note", ("memory",), _rounds, 12))
