"""Listings as online sheets."""

from collections.abc import Sequence

from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.compose.workflow.references.listing import Edition, Medium, in_app


def _plant(builder: WorkflowBuilder, editions: Sequence[Edition]) -> str:
    builder.read("list_online_sheets")
    for one in editions:
        rows = [list(row) for row in one.cells]
        key = builder.patch.add("office_sheets", title=one.name, description=one.stamp, updated=one.day, rows=rows)
        builder.read("read_online_sheet", sheet_id=key)
    return in_app(builder, "in_online_sheet", "online_sheets", editions)


MEDIA = (Medium("online sheet", "online sheet", ("online_sheets",), _plant, 1.3),)
