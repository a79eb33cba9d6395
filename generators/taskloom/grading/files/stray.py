"""Input files that did not survive. Files of the agent's own are no fault."""

from taskloom.files import FileError
from taskloom.grading.check import Evidence


def stray_files(evidence: Evidence) -> list[str]:
    start = evidence.setup.files
    if not start:
        return []
    problems = []
    for path in evidence.workspace.changed(start):
        if path not in start or path in evidence.claimed_files:
            continue
        try:
            fate = "changed" if evidence.workspace.exists(path) else "removed"
        except FileError:
            fate = "replaced by a link"
        problems.append(f"the input file {path} was {fate}")
    return problems
