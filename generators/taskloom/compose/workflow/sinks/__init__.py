"""Sinks: what a task delivers, and what it does about its findings."""

from taskloom.compose.workflow.sinks import (
    bibliography,
    calendar,
    datafile,
    deck,
    document,
    edit,
    extract,
    form,
    mail,
    note,
    online,
    workbook,
)
from taskloom.compose.workflow.sinks.deliverable import Answers, Deliverable, Sink, SinkContext

REPORTS = (*workbook.SINKS, *document.SINKS, *deck.SINKS, *datafile.SINKS, *online.SINKS)
FOLLOW_UPS = (*bibliography.SINKS, *edit.SINKS, *extract.SINKS, *mail.SINKS, *calendar.SINKS, *form.SINKS, *note.SINKS)

__all__ = ["FOLLOW_UPS", "REPORTS", "Answers", "Deliverable", "Sink", "SinkContext"]
