"""Listings as pages of the knowledge base."""

from collections.abc import Sequence

from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.compose.workflow.references.listing import Edition, Medium, in_app


def _plant(builder: WorkflowBuilder, editions: Sequence[Edition]) -> str:
    builder.read("search_wiki_pages", query=editions[0].title)
    for one in editions:
        table = [list(row) for row in one.cells]
        key = builder.patch.add(
            "office_pages", title=one.name, updated=one.day, body=f"{one.stamp} {one.note}", table=table
        )
        builder.read("read_wiki_page", page_id=key)
    return in_app(builder, "in_wiki", "knowledge_base", editions)


MEDIA = (Medium("wiki", "wiki", ("knowledge_base",), _plant, 1.3),)
