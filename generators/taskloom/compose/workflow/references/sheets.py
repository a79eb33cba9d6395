"""Listings as online sheets."""

from collections.abc import Sequence

from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.compose.workflow.references.listing import Edition, Medium, in_app


def _plant(builder: WorkflowBuilder, editions: Sequence[Edition]) -> str:
    for one in editions:
        builder.reads.add(builder.documents.add_sheet(one.name, one.day, one.cells, one.stamp))
    return in_app(builder, "in_online_sheet", "online_sheets", editions)


MEDIA = (Medium("online sheet", "online sheet", ("online_sheets",), _plant, 1.3),)
