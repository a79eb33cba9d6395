"""Listings in plain files: Markdown, text, JSON, CSV, an archive, a Python module."""

import json
from collections.abc import Callable, Sequence
from functools import partial

from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.compose.workflow.references.listing import Edition, Medium, one_of
from taskloom.files import Archive, Content, Document, Text, csv_text, plain_text
from taskloom.splits import words
from taskloom.tasks import Call


def json_text(edition: Edition) -> str:
    header, *rows = edition.cells
    entries = [{"_".join(words(str(name))): value for name, value in zip(header, row, strict=True)} for row in rows]
    data = {"title": edition.title, "status": edition.stamp, "note": edition.note, "entries": entries}
    return json.dumps(data, indent=2, ensure_ascii=False) + "\n"


def _plain(edition: Edition) -> Content:
    widths = [max(map(len, column)) for column in zip(*edition.texts, strict=True)]
    lines = ("    ".join(map(str.ljust, row, widths)).rstrip() for row in edition.texts)
    return Text("\n".join([edition.title.upper(), edition.stamp, "", edition.note, "", *lines, ""]))


def _module(edition: Edition) -> Content:
    header, *rows = edition.cells
    comments = "".join(f"# {' '.join(line.split())}\n" for line in (edition.title, edition.stamp, edition.note))
    body = "".join(f"    {json.dumps(row)},\n" for row in rows)
    return Text(f"{comments}\nCOLUMNS = {json.dumps(header)}\nROWS = [\n{body}]\n")


def _named(
    ending: str, render: Callable[[Edition], Content], builder: WorkflowBuilder, editions: Sequence[Edition]
) -> str:
    paths = [builder.wording.file_name(edition.name, ending) for edition in editions]
    for path, edition in zip(paths, editions, strict=True):
        builder.reads.add(builder.documents.add_file(path, render(edition)))
    return one_of(builder, paths)


def _in_folder(
    ending: str, render: Callable[[Edition], Content], builder: WorkflowBuilder, editions: Sequence[Edition]
) -> str:
    """The brief gives the folder only. A spreadsheet could import a file that it named, and list no folder."""
    folder = builder.wording.unique(
        builder.rng.choice(["inputs", "reference", "shared", "handover", "admin", "incoming"])
    ).replace(" ", "_")
    builder.reads.add([Call("list_files", {"folder": folder})])
    for edition in editions:
        path = f"{folder}/{builder.wording.file_name(edition.name, ending)}"
        builder.reads.add(builder.documents.add_file(path, render(edition)))
    builder.features.add_chain(2)
    return builder.say("in_folder", kind=ending.upper(), folder=folder, several=len(editions) > 1)


def _csv(edition: Edition) -> Text:
    return Text(csv_text(edition.cells))


_APPS = ("filesystem",)
_IMPORTERS = ("spreadsheet",)
MEDIA = (
    Medium("md", "file", _APPS, partial(_named, "md", lambda one: Text(plain_text(Document(one.blocks)) + "\n")), 1.5),
    Medium("txt", "file", _APPS, partial(_named, "txt", _plain), 0.7),
    Medium("py", "file", _APPS, partial(_named, "py", _module), 0.5, for_values=True),
    Medium("json", "file", _APPS, partial(_in_folder, "json", lambda one: Text(json_text(one))), rivals=_IMPORTERS),
    Medium("csv", "file", _APPS, partial(_in_folder, "csv", _csv), stamped=False, rivals=_IMPORTERS),
    Medium("gz", "archive", _APPS, partial(_named, "csv.gz", lambda one: Archive(_csv(one))), 0.5, stamped=False),
)
