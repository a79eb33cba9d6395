"""Listings as pages of the knowledge base."""

from collections.abc import Sequence

from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.compose.workflow.references.listing import Edition, Medium, in_app


def _plant(builder: WorkflowBuilder, editions: Sequence[Edition]) -> str:
    for one in editions:
        body = f"{one.stamp} {one.note}"
        builder.reads.add(builder.documents.add_article(one.name, one.day, body, one.cells, query=one.title))
    return in_app(builder, "in_wiki", "knowledge_base", editions)


MEDIA = (Medium("wiki", "wiki", ("knowledge_base",), _plant, 1.3),)
