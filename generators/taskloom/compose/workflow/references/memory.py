"""Listings as notes in the agent's memory."""

from collections.abc import Sequence

from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.compose.workflow.references.listing import Edition, Medium, in_app


def _plant(builder: WorkflowBuilder, editions: Sequence[Edition]) -> str:
    for one in editions:
        builder.reads.add(builder.documents.add_note(one.name, one.day, f"{one.stamp}\n{one.lines}", query=one.title))
    return in_app(builder, "in_memory", "memory", editions)


MEDIA = (Medium("memory", "memory", ("memory",), _plant, 0.6),)
