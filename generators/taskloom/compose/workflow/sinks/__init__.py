"""Sinks: the ways in which a task delivers its table, and acts on its findings.

To add one, write a module with a tuple `SINKS`, and name it in `_MODULES`.
"""

from importlib import import_module

from taskloom.compose.workflow.sinks.sink import LABELS, Deliverable, Delivered, Purpose, Sink, SinkContext

_MODULES = ["workbook", "document", "deck", "datafile", "online", "bibliography", "extract"]
_MODULES += ["edit", "mail", "calendar", "form", "note"]
SINKS: list[Sink] = [sink for name in _MODULES for sink in import_module(f"{__name__}.{name}").SINKS]

__all__ = ["LABELS", "SINKS", "Deliverable", "Delivered", "Purpose", "Sink", "SinkContext"]
