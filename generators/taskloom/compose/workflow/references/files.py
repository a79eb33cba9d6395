"""References in files: office formats, Markdown, plain text, JSON, CSV, an archive and a Python module."""

import json
from collections.abc import Callable, Sequence
from functools import partial

from taskloom import files
from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.compose.workflow.references.listing import LABELS, Edition, Medium
from taskloom.splits import words
from taskloom.tasks import Call
from taskloom.wording import grammar

Render = Callable[[WorkflowBuilder, Edition], files.Content]


def as_document(builder: WorkflowBuilder, edition: Edition) -> files.Content:
    contact = files.Heading(LABELS("questions")), files.Paragraph(builder.say("listing_contact", keeper=edition.keeper))
    return files.Document((*edition.blocks, *contact, *edition.annex_blocks))


def as_workbook(_: WorkflowBuilder, edition: Edition) -> files.Content:
    listed = files.Sheet(LABELS("sheet"), ((edition.title,), (edition.stamp,), (), *edition.cells))
    annex = files.Sheet(LABELS("annex"), ((edition.note,), (edition.annex,)))
    return files.Workbook((listed, annex) if edition.annex else (listed,))


def as_json(_: WorkflowBuilder, edition: Edition) -> files.Content:
    header, *rows = edition.cells
    entries = [{"_".join(words(str(name))): value for name, value in zip(header, row, strict=True)} for row in rows]
    data = dict(zip(LABELS("json_keys").split(), (edition.title, edition.stamp, edition.note, entries), strict=True))
    return files.Text(json.dumps(data, indent=2, ensure_ascii=False) + "\n")


def _as_deck(builder: WorkflowBuilder, edition: Edition) -> files.Content:
    cover = files.Slide(edition.title, (edition.stamp,), cover=True)
    table = files.Slide(LABELS("slide"), table=edition.texts, notes=f"{edition.note} {edition.annex}".strip())
    contact = files.Slide(LABELS("questions"), (builder.say("listing_contact", keeper=edition.keeper),))
    return files.Deck((cover, table, contact))


def _as_markdown(_: WorkflowBuilder, edition: Edition) -> files.Content:
    return files.Text(files.plain_text(files.Document(edition.blocks)) + "\n")


def _as_text(_: WorkflowBuilder, edition: Edition) -> files.Content:
    widths = [max(map(len, column)) for column in zip(*edition.texts, strict=True)]
    lines = ("    ".join(map(str.ljust, row, widths)).rstrip() for row in edition.texts)
    return files.Text("\n".join([edition.title.upper(), edition.stamp, "", edition.note, "", *lines, ""]))


def _as_module(_: WorkflowBuilder, edition: Edition) -> files.Content:
    comments = [" ".join(line.split()) for line in (edition.title, edition.stamp, edition.note)]
    header, *rows = map(json.dumps, edition.cells)
    return files.Text(LABELS("module", comments=comments, header=header, rows=rows))


def _as_csv(_: WorkflowBuilder, edition: Edition) -> files.Text:
    return files.Text(files.csv_text(edition.cells))


def _as_archive(builder: WorkflowBuilder, edition: Edition) -> files.Content:
    return files.Archive(_as_csv(builder, edition))


def _named(ending: str, render: Render, builder: WorkflowBuilder, editions: Sequence[Edition]) -> str:
    paths = [builder.wording.file_name(edition.name, ending) for edition in editions]
    for path, edition in zip(paths, editions, strict=True):
        builder.reads.add(builder.documents.add_file(path, render(builder, edition)))
    return builder.say("one_of_files", paths=grammar.listed(paths)) if len(paths) > 1 else paths[0]


def _in_folder(ending: str, render: Render, builder: WorkflowBuilder, editions: Sequence[Edition]) -> str:
    """The brief gives the folder only. A spreadsheet could import a file that it named, and list no folder."""
    folder = builder.wording.unique(builder.rng.choice(LABELS("folders").split())).replace(" ", "_")
    for edition in editions:
        path = f"{folder}/{builder.wording.file_name(edition.name, ending)}"
        reads = builder.documents.add_file(path, render(builder, edition))
        builder.reads.add([Call("list_files", {"folder": folder}), *reads])
    return builder.say("in_folder", kind=ending.upper(), folder=folder, several=len(editions) > 1)


_PLAIN, _IMPORTERS = ("filesystem",), ("spreadsheet",)
MEDIA = (
    Medium("md", "file", _PLAIN, partial(_named, "md", _as_markdown), 1.5),
    Medium("txt", "file", _PLAIN, partial(_named, "txt", _as_text), 0.7),
    Medium("py", "file", _PLAIN, partial(_named, "py", _as_module), 0.5, for_values=True),
    Medium("json", "file", _PLAIN, partial(_in_folder, "json", as_json), rivals=_IMPORTERS),
    Medium("csv", "file", _PLAIN, partial(_in_folder, "csv", _as_csv), stamped=False, rivals=_IMPORTERS),
    Medium("gz", "archive", _PLAIN, partial(_named, "csv.gz", _as_archive), 0.5, stamped=False),
    Medium("pdf", "file", ("pdf",), partial(_named, "pdf", as_document), 3, annexed=True),
    Medium("xlsx", "file", ("spreadsheet",), partial(_named, "xlsx", as_workbook), 1.2, annexed=True),
    Medium("docx", "file", ("document",), partial(_named, "docx", as_document), 0.8, annexed=True),
    Medium("pptx", "file", ("slides",), partial(_named, "pptx", _as_deck), 0.6, annexed=True),
)
