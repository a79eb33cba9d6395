"""Listings on the intranet: a page behind an index, or a JSON endpoint."""

import json
from collections.abc import Sequence

from taskloom.compose.workflow.desk import Desk
from taskloom.compose.workflow.references.listing import NOTES, Edition, Medium
from taskloom.compose.workflow.references.textfiles import json_text
from taskloom.files import Document, Heading, Link, Paragraph, Text
from taskloom.splits import words


def _slug(title: str) -> str:
    return "-".join(words(title))


def _pages(desk: Desk, editions: Sequence[Edition]) -> str:
    section = desk.title(desk.rng.choice(["policies", "planning", "handbook", "team"]))
    index = f"https://intranet.example.com/{_slug(section)}"
    annex, notes = editions[0].last_blocks, f"{index}/{_slug(editions[0].title)}/{_slug(NOTES)}"
    more = (Link(NOTES, notes),) if annex else ()
    pages = {f"{index}/{_slug(one.name)}": (one.name, Document((*one.blocks, *more))) for one in editions}
    wanted = list(pages)
    if len(editions) == 1 and desk.level == 0:
        desk.pages[wanted[0]] = pages[wanted[0]][1]
        desk.read("open_web_page", url=wanted[0])
        return desk.say("on_page", url=wanted[0])
    for _ in range(2):
        title, _, body = desk.say("other_page").partition(" / ")
        pages[f"{index}/{_slug(title)}"] = (title, Document((Heading(title, 0), Paragraph(body))))
    links = (Link(title, url) for url, (title, _) in sorted(pages.items()))
    desk.pages |= {index: Document((Heading("Intranet", 0), *links))} | {url: page for url, (_, page) in pages.items()}
    desk.pages |= {notes: Document(annex)} if annex else {}
    for url in (index, *wanted, *[notes] * bool(annex)):
        desk.read("open_web_page", url=url)
    desk.hops = max(desk.hops, 2)
    return desk.say("behind_page", url=index, several=len(editions) > 1)


def _endpoint(desk: Desk, editions: Sequence[Edition]) -> str:
    url = f"https://api.example.com/v1/{_slug(editions[0].title)}"
    versions = {f"{url}/{_slug(edition.label)}".rstrip("/"): edition for edition in editions}
    if len(editions) > 1:
        desk.pages[url] = Text(json.dumps({"title": editions[0].title, "versions": list(versions)}, indent=2))
        desk.read("fetch_url", url=url)
        desk.hops = max(desk.hops, 2)
    for address, edition in versions.items():
        desk.pages[address] = Text(json_text(edition))
        desk.read("fetch_url", url=address)
    return desk.say("at_endpoint", url=url)


MEDIA = (
    Medium("page", "web", ("browser",), _pages, 1.5, annexed=True),
    Medium("endpoint", "web", ("fetch",), _endpoint, 1.5),
)
