"""Checks, comparators and the grader."""

from taskloom.grading.calls import Called, Chose, NotCalled, OnlyActs, OnlyCalls
from taskloom.grading.check import Check, Evidence, Finding
from taskloom.grading.expect import Expect
from taskloom.grading.files import FILE_CHECKS
from taskloom.grading.outcomes import Outcome
from taskloom.grading.plugin import PluginCheck, plugin_checks
from taskloom.grading.replies import Spoke
from taskloom.grading.rows import RowCreated, RowDeleted, RowUpdated, row_checks
from taskloom.grading.stored import StoredTable
from taskloom.grading.talk import TALK_CHECKS
from taskloom.grading.verdict import Verdict, grade

CHECKS: tuple[type, ...] = (
    RowCreated,
    RowUpdated,
    RowDeleted,
    StoredTable,
    Outcome,
    PluginCheck,
    *FILE_CHECKS,
    *TALK_CHECKS,
    Called,
    NotCalled,
    Chose,
    OnlyCalls,
    OnlyActs,
    Spoke,
)

__all__ = [
    "CHECKS",
    "Check",
    "Evidence",
    "Expect",
    "Finding",
    "Outcome",
    "PluginCheck",
    "RowCreated",
    "RowDeleted",
    "RowUpdated",
    "Verdict",
    "grade",
    "plugin_checks",
    "row_checks",
]
