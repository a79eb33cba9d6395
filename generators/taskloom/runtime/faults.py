"""Seeded faults: a tool's first valid call fails, as it might when a service is overloaded or slow."""

from collections.abc import Sequence

from taskloom.runtime.setup import Fault, Setup
from taskloom.runtime.store import Entry
from taskloom.wording import Texts

TEXTS = Texts("tools/faults.yaml")
_UNAVAILABLE = {"service unavailable": True}  # no parameter has a space in its name


def is_due(setup: Setup, log: Sequence[Entry], tool: str) -> bool:
    """Whether a valid call of this tool would meet its fault."""
    return tool in setup.faults and not any(entry.tool == tool and (entry.ok or is_fault(entry)) for entry in log)


def unavailable(tool: str) -> Entry:
    """The log's entry for a call that was not carried out, through no fault of the agent's."""
    return Entry(tool, _UNAVAILABLE, False)


def error_of(fault: Fault) -> str:
    return TEXTS(fault)


def is_fault(entry: Entry) -> bool:
    return not entry.ok and entry.arguments == _UNAVAILABLE
