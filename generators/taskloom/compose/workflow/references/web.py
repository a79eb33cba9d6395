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
    section = builder.title(builder.rng.choice(["policies", "planning", "handbook", "team"]))
    index = f"https://intranet.example.com/{_slug(section)}"
    annex, notes = editions[0].last_blocks, f"{index}/{_slug(editions[0].title)}/{_slug(NOTES)}"
    more = (Link(NOTES, notes),) if annex else ()
    pages = {f"{index}/{_slug(one.name)}": (one.name, Document((*one.blocks, *more))) for one in editions}
    wanted = list(pages)
    if len(editions) == 1 and builder.level == 0:
        builder.pages[wanted[0]] = pages[wanted[0]][1]
        builder.read("open_web_page", url=wanted[0])
        return builder.say("on_page", url=wanted[0])
    for _ in range(2):
        title, _, body = builder.say("other_page").partition(" / ")
        pages[f"{index}/{_slug(title)}"] = (title, Document((Heading(title, 0), Paragraph(body))))
    links = (Link(title, url) for url, (title, _) in sorted(pages.items()))
    builder.pages |= {index: Document((Heading("Intranet", 0), *links))} | {
        url: page for url, (_, page) in pages.items()
    }
    builder.pages |= {notes: Document(annex)} if annex else {}
    for url in (index, *wanted, *[notes] * bool(annex)):
        builder.read("open_web_page", url=url)
    builder.hops = max(builder.hops, 2)
    return builder.say("behind_page", url=index, several=len(editions) > 1)


def _endpoint(builder: WorkflowBuilder, editions: Sequence[Edition]) -> str:
    url = f"https://api.example.com/v1/{_slug(editions[0].title)}"
    versions = {f"{url}/{_slug(edition.label)}".rstrip("/"): edition for edition in editions}
    if len(editions) > 1:
        builder.pages[url] = Text(json.dumps({"title": editions[0].title, "versions": list(versions)}, indent=2))
        builder.read("fetch_url", url=url)
        builder.hops = max(builder.hops, 2)
    for address, edition in versions.items():
        builder.pages[address] = Text(json_text(edition))
        builder.read("fetch_url", url=address)
    return builder.say("at_endpoint", url=url)


MEDIA = (
    Medium("page", "web", ("browser",), _pages, 1.5, annexed=True),
    Medium("endpoint", "web", ("fetch",), _endpoint, 1.5),
)
