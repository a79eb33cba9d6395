"""A report as a document or a PDF, or as new sections of a running document."""

from functools import partial

from taskloom.compose.workflow.analyses.words import sentences
from taskloom.compose.workflow.builder import Move
from taskloom.compose.workflow.sinks.deliverable import Answers, Deliverable, Sink, SinkContext
from taskloom.compose.workflow.sinks.findings import FindingsText
from taskloom.compose.workflow.sinks.sections import draw_sections, placed, report_name, summary_sentence
from taskloom.files import Block, Document, Grid, Heading, Paragraph, plain_text
from taskloom.grading import Check
from taskloom.grading.files import FactsCheck, KeptCheck

_TOOLS = {"docx": "write_document", "pdf": "write_pdf"}


def _draw(ending: str, running: bool, context: SinkContext) -> Deliverable:
    builder, analysis = context.builder, context.analysis
    sections = draw_sections(context, summary=0.3)
    title = builder.wording.unique(builder.say("running_title")) if running else f"{analysis.title} report"
    path = builder.wording.file_name(title, "docx") if running else report_name(builder, analysis, ending)
    findings, place = FindingsText.draw(builder, analysis), builder.say("findings_place")
    if running:
        earlier = [builder.say("other_page").partition(" / ") for _ in range(2)]
        blocks = (block for name, _, body in earlier for block in (Heading(name), Paragraph(body)))
        builder.reads.add(builder.documents.add_file(path, Document((Heading(title, 0), *blocks))))

    def written(answers: Answers, paragraph: str) -> list[Move]:
        blocks: list[Block] = [] if running else [Heading(title, 0)]
        blocks += [block for one in sections for block in (Heading(one.place), Grid(one.texts(answers)))]
        markdown = plain_text(Document((*blocks, Heading(place), Paragraph(paragraph))))
        basis = [text for one in sections for text in one.basis]
        return [
            Move(
                "append_to_document" if running else _TOOLS[ending],
                {"path": path, "markdown": markdown},
                {"markdown": basis},
            )
        ]

    def checks(goal: int, _: object) -> list[Check]:
        kept = [KeptCheck(None, path, additions=(*(one.place for one in sections), place))] * running
        return [*(one.check(goal, path) for one in sections), FactsCheck(goal, path, findings.expect(), place), *kept]

    text = sentences(
        builder.say(
            "running_document" if running else "document",
            path=path,
            parts=placed(builder, sections, "under_heading"),
            kind="PDF" if ending == "pdf" else "document",
        ),
        summary_sentence(builder, sections),
        builder.say("findings_section", place=place, findings=findings.said),
        builder.say("no_additions") if running else "",
    )
    wrong = {"findings left out": written(context.truth, "See above.")}
    wrong |= findings.swapped(lambda answer: written(context.truth, findings.text(answer)))
    if running:
        junk = Move("append_to_document", {"path": path, "markdown": "## Scratch\n\nTo be tidied up."})
        wrong["junk added"] = [*written(context.truth, findings.text(analysis.answer)), junk]
    return Deliverable(
        "extension" if running else "file", f"write {path}", context.analyses, text,
        moves=lambda answers: written(answers, findings.text(answers[analysis])),
        checks=checks,
        wrong=wrong,
        path=path,
    )  # fmt: skip


SINKS = (
    Sink("report", ("document",), partial(_draw, "docx", False), 2.2, roomy=True),
    Sink("report", ("document",), partial(_draw, "docx", True), 0.6, roomy=True),
    Sink("report", ("pdf",), partial(_draw, "pdf", False), 1, roomy=True),
)
