"""Listings in a PDF, a document, a workbook or a deck."""

from collections.abc import Sequence
from functools import partial

from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.compose.workflow.references.listing import NOTES, Edition, Medium, one_of
from taskloom.files import Content, Deck, Document, Heading, Paragraph, Sheet, Slide, Workbook


def content(ending: str, builder: WorkflowBuilder, edition: Edition) -> Content:
    if ending == "xlsx":
        listed = Sheet("List", ((edition.title,), (edition.stamp,), (), *edition.cells))
        return Workbook((listed, Sheet(NOTES, ((edition.note,), (edition.annex,)))) if edition.annex else (listed,))
    questions = builder.say("listing_contact", keeper=edition.keeper)
    if ending == "pptx":
        cover = Slide(edition.title, (edition.stamp,), cover=True)
        table = Slide("Overview", table=edition.texts, notes=f"{edition.note} {edition.annex}".strip())
        return Deck((cover, table, Slide("Questions", (questions,))))
    return Document((*edition.blocks, Heading("Questions"), Paragraph(questions), *edition.last_blocks))


def plant_file(ending: str, builder: WorkflowBuilder, edition: Edition) -> str:
    path = builder.wording.file_name(edition.name, ending)
    builder.reads.add(builder.documents.add_file(path, content(ending, builder, edition)))
    return path


def _plant(ending: str, builder: WorkflowBuilder, editions: Sequence[Edition]) -> str:
    return one_of(builder, [plant_file(ending, builder, edition) for edition in editions])


MEDIA = (
    Medium("pdf", "file", ("pdf",), partial(_plant, "pdf"), 3, annexed=True),
    Medium("xlsx", "file", ("spreadsheet",), partial(_plant, "xlsx"), 1.2, annexed=True),
    Medium("docx", "file", ("document",), partial(_plant, "docx"), 0.8, annexed=True),
    Medium("pptx", "file", ("slides",), partial(_plant, "pptx"), 0.6, annexed=True),
)
