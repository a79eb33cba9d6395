"""Listings as notes in the agent's memory."""

from collections.abc import Sequence

from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.compose.workflow.references.listing import Edition, Medium, in_app


def _plant(builder: WorkflowBuilder, editions: Sequence[Edition]) -> str:
    builder.read("search_memory_notes", query=editions[0].title)
    for one in editions:
        builder.patch.add("office_notes", subject=one.name, saved=one.day, text=f"{one.stamp}\n{one.lines}")
    return in_app(builder, "in_memory", "memory", editions)


MEDIA = (Medium("memory", "memory", ("memory",), _plant, 0.6),)
