"""Notes in memory: the main findings, or one note for each round of a search."""

from taskloom.compose.workflow.analyses.analysis import Answer
from taskloom.compose.workflow.sinks.findings import FindingsText, label_fact, seen_labels, stating
from taskloom.compose.workflow.sinks.sink import Answers, Deliverable, Delivered, Purpose, Sink, SinkContext, write
from taskloom.grading import Check
from taskloom.spec.types import Row
from taskloom.tasks import Call


def _findings(context: SinkContext) -> Deliverable | None:
    if context.has("form"):  # neither does much about the findings, and one such errand is enough
        return None
    subject, findings = context.title("note_subject"), FindingsText(context)

    def saved(answer: Answer) -> list[Call]:
        return [write("save_memory_note", {"subject": subject, "text": findings.text(answer)}, text=findings.basis)]

    return Deliverable(
        "note",
        f'save the note "{subject}"',
        text=[context.say("note", subject=subject, findings=findings.said)],
        facts=[subject],
        calls=lambda answers: saved(answers[context.analysis]),
        checks=lambda done: done.created("subject", text=[findings.expect(done)]),
        wrong=findings.wrong(saved),
    )


def _rounds(context: SinkContext) -> Deliverable | None:
    analysis = context.analysis
    if not analysis.concern.topic or all(column.name != "category" for column in analysis.columns):
        return None
    line = context.say("round_subject")

    def by_topic(answer: Answer) -> list[list[Row]]:
        topics = dict.fromkeys(row["category"] for row in answer.rows)
        return [[row for row in answer.rows if row["category"] == topic] for topic in topics]

    def saved(rows: list[Row]) -> Call:
        note = {"subject": f"{line}: {rows[0]['category']}", "text": "\n".join(row["label"] for row in rows)}
        return write("save_memory_note", note, subject=[line, rows[0]["category"]], text=seen_labels(analysis, rows))

    def calls(answers: Answers) -> list[Call]:
        return [saved(rows) for rows in by_topic(answers[analysis])]

    def checks(done: Delivered) -> list[Check]:
        texts = [
            stating(
                done, analysis, [label_fact(analysis, row) for row in rows], rows, str(saved(rows).arguments["text"])
            )
            for rows in by_topic(analysis.answer)
        ]
        return done.created("subject", text=texts)

    text = [context.say("rounds", line=line, label=analysis.known_by)]
    return Deliverable("rounds", "keep a note for each topic", text, [line], calls, checks)


SINKS = (
    Sink(_findings, ("memory",), 0.6, "note", Purpose.FOLLOW_UP),
    Sink(_rounds, ("memory",), 12, "note", Purpose.FOLLOW_UP),
)
