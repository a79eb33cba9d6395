"""Listings on the intranet: a page behind an index, or a JSON endpoint."""

import json
from collections.abc import Sequence

from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.compose.workflow.references.listing import NOTES, Edition, Medium
from taskloom.compose.workflow.references.textfiles import json_text
from taskloom.files import Document, Heading, Link, Paragraph, Text
from taskloom.splits import words


def _slug(title: str) -> str:
    return "-".join(words(title))


def _pages(builder: WorkflowBuilder, editions: Sequence[Edition]) -> str:
    section = builder.wording.unique(builder.rng.choice(["policies", "planning", "handbook", "team"]))
    index = f"https://intranet.example.com/{_slug(section)}"
    annex, notes = editions[0].last_blocks, f"{index}/{_slug(editions[0].title)}/{_slug(NOTES)}"
    more = (Link(NOTES, notes),) if annex else ()
    pages = {f"{index}/{_slug(one.name)}": (one.name, Document((*one.blocks, *more))) for one in editions}
    wanted = list(pages)
    if len(editions) == 1 and builder.level == 0:
        builder.reads.add(builder.documents.add_page(wanted[0], pages[wanted[0]][1]))
        return builder.say("on_page", url=wanted[0])
    for _ in range(2):
        title, _, body = builder.say("other_page").partition(" / ")
        pages[f"{index}/{_slug(title)}"] = (title, Document((Heading(title, 0), Paragraph(body))))
    links = (Link(title, url) for url, (title, _) in sorted(pages.items()))
    builder.reads.add(builder.documents.add_page(index, Document((Heading("Intranet", 0), *links))))
    for url, (_, page) in pages.items():
        reads = builder.documents.add_page(url, page)
        builder.reads.add(reads if url in wanted else ())
    if annex:
        builder.reads.add(builder.documents.add_page(notes, Document(annex)))
    builder.features.add_chain(2)
    return builder.say("behind_page", url=index, several=len(editions) > 1)


def _endpoint(builder: WorkflowBuilder, editions: Sequence[Edition]) -> str:
    url = f"https://api.example.com/v1/{_slug(editions[0].title)}"
    versions = {f"{url}/{_slug(edition.label)}".rstrip("/"): edition for edition in editions}
    if len(editions) > 1:
        index = Text(json.dumps({"title": editions[0].title, "versions": list(versions)}, indent=2))
        builder.reads.add(builder.documents.add_page(url, index))
        builder.features.add_chain(2)
    for address, edition in versions.items():
        builder.reads.add(builder.documents.add_page(address, Text(json_text(edition))))
    return builder.say("at_endpoint", url=url)


MEDIA = (
    Medium("page", "web", ("browser",), _pages, 1.5, annexed=True),
    Medium("endpoint", "web", ("fetch",), _endpoint, 1.5),
)
