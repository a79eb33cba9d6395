"""A report as a document or a PDF, or as new sections of a running document."""

from functools import partial

from taskloom.compose.workflow.sinks.findings import FindingsText
from taskloom.compose.workflow.sinks.sections import about_summary, draw_sections, placed
from taskloom.compose.workflow.sinks.sink import LABELS, Answers, Deliverable, Delivered, Sink, SinkContext, write
from taskloom.files import Block, Document, Grid, Heading, Paragraph, plain_text
from taskloom.grading import Check
from taskloom.grading.files import FactsCheck, KeptCheck
from taskloom.tasks import Call


def _draw(tool: str, ending: str, context: SinkContext, *, running: bool = False) -> Deliverable:
    builder, analysis, sections = context.builder, context.analysis, draw_sections(context, summary=0.3)
    title = context.title("running_title") if running else LABELS("report_title", title=analysis.title)
    path = builder.wording.file_name(title, ending) if running else context.path(ending)
    findings, place = FindingsText(context), context.say("findings_place")
    places = (*(one.place for one in sections), place)

    def written(answers: Answers, paragraph: str) -> list[Call]:
        blocks: list[Block] = [] if running else [Heading(title, 0)]
        for one in sections:
            blocks += Heading(one.place), Grid(tuple(map(tuple, one.texts(answers))))
        markdown = plain_text(Document((*blocks, Heading(place), Paragraph(paragraph))))
        return [write(tool, {"path": path, "markdown": markdown}, markdown=[one.basis for one in sections])]

    def checks(done: Delivered) -> list[Check]:
        kept = [KeptCheck(None, path, additions=places)] if running else []
        stated = FactsCheck(done.goal, path, findings.expect(done), place)
        return [*(one.check(done.goal, path) for one in sections), stated, *kept]

    def calls(answers: Answers) -> list[Call]:
        return written(answers, findings.text(answers[analysis]))

    parts = placed(context, sections, "under_heading")
    text = [context.say("running_document" if running else "document", path=path, parts=parts, kind=LABELS(ending))]
    text += [*about_summary(context, sections), context.say("findings_section", place=place, findings=findings.said)]
    wrong = findings.garbled(lambda answer: written(context.truth, findings.text(answer)))
    wrong["findings left out"] = written(context.truth, "See above.")
    if running:
        earlier = [builder.wording.filler_page() for _ in range(2)]
        blocks = (block for heading, body in earlier for block in (Heading(heading), Paragraph(body)))
        builder.reads.add(builder.documents.add_file(path, Document((Heading(title, 0), *blocks))))
        text.append(context.say("no_additions"))
        wrong["junk added"] = [*calls(context.truth), write(tool, {"path": path, "markdown": "## Scratch\n\nTo do."})]
    sort = "extension" if running else "file"
    return Deliverable(sort, f"write {path}", text, [path, *places], calls, checks, wrong, path=path)


SINKS = (
    Sink(partial(_draw, "write_document", "docx"), ("document",), 2.2, multi_table=True),
    Sink(partial(_draw, "append_to_document", "docx", running=True), ("document",), 0.6, multi_table=True),
    Sink(partial(_draw, "write_pdf", "pdf"), ("pdf",), 1, multi_table=True),
)
