"""References on the intranet: a page behind an index, or a JSON endpoint."""

import json
from collections.abc import Sequence

from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.compose.workflow.references.files import as_json
from taskloom.compose.workflow.references.listing import LABELS, Edition, Medium
from taskloom.files import Document, Heading, Link, Paragraph, Text
from taskloom.splits import words


def _below(url: str, *titles: str) -> str:
    return "/".join([url, *("-".join(words(title)) for title in titles if title)])


def _pages(builder: WorkflowBuilder, editions: Sequence[Edition]) -> str:
    add_page, first = builder.documents.add_page, editions[0]
    index = _below(LABELS("intranet_url"), builder.wording.unique(builder.rng.choice(LABELS("sections").split())))
    if not builder.level:
        builder.reads.add(add_page(_below(index, first.name), Document(first.blocks)))
        return builder.say("on_page", url=_below(index, first.name))
    others = dict(builder.wording.filler_page() for _ in range(2))
    for title, body in others.items():
        add_page(_below(index, title), Document((Heading(title, 0), Paragraph(body))))
    links = (Link(title, _below(index, title)) for title in sorted([*others, *(one.name for one in editions)]))
    home = add_page(index, Document((Heading(LABELS("intranet"), 0), *links)))
    notes = [Link(LABELS("annex"), _below(index, first.title, LABELS("annex")))] if first.annex else []
    annex = add_page(notes[0].url, Document(first.annex_blocks)) if notes else []
    for one in editions:
        builder.reads.add([*home, *add_page(_below(index, one.name), Document((*one.blocks, *notes))), *annex])
    return builder.say("behind_page", url=index, several=len(editions) > 1)


def _endpoint(builder: WorkflowBuilder, editions: Sequence[Edition]) -> str:
    url = _below(LABELS("api_url"), editions[0].title)
    versions = {_below(url, edition.label): edition for edition in editions}
    index = Text(json.dumps({"title": editions[0].title, "versions": list(versions)}, indent=2))
    home = builder.documents.add_page(url, index) if len(editions) > 1 else []
    for address, edition in versions.items():
        builder.reads.add([*home, *builder.documents.add_page(address, as_json(builder, edition))])
    return builder.say("at_endpoint", url=url)


MEDIA = (
    Medium("page", "web", ("browser",), _pages, 1.5, annexed=True),
    Medium("endpoint", "web", ("fetch",), _endpoint, 1.5),
)
