"""Finds the input files that an attempt changed or removed unasked. Files of the agent's own are no fault."""

from taskloom.files import FileError
from taskloom.grading.check import Evidence


def stray_files(evidence: Evidence) -> list[str]:
    """A line for each input file that was changed although no check accounts for it."""
    start = evidence.setup.files
    if not start:
        return []
    problems = []
    for path in evidence.workspace.changed(start):
        if path not in start or path in evidence.claimed_files:
            continue
        try:
            change = "changed" if evidence.workspace.exists(path) else "removed"
        except FileError:
            change = "replaced by a link"
        problems.append(f"the input file {path} was {change}")
    return problems
