"""Listings as notes in the agent's memory."""

from collections.abc import Sequence

from taskloom.compose.workflow.desk import Desk
from taskloom.compose.workflow.references.listing import Edition, Medium, in_app


def _plant(desk: Desk, editions: Sequence[Edition]) -> str:
    desk.read("search_memory_notes", query=editions[0].title)
    for one in editions:
        desk.patch.add("office_notes", subject=one.name, saved=one.day, text=f"{one.stamp}\n{one.lines}")
    return in_app(desk, "in_memory", "memory", editions)


MEDIA = (Medium("memory", "memory", ("memory",), _plant, 0.6),)
