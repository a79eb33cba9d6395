"""Plays variants of a solution. Each starts from the state of the solution at the point where it departs from it."""

from typing import NamedTuple

from taskloom.compose import Draft, Variant
from taskloom.grading import Verdict, grade
from taskloom.runtime import Session
from taskloom.tasks import replay


class Played(NamedTuple):
    """The session and verdict after a variant has been played."""

    session: Session
    verdict: Verdict
    ran: bool  # no write of the variant was refused


class Player:
    """Plays and grades the variants of one task's solution."""

    def __init__(self, draft: Draft) -> None:
        self._checks = draft.task.checks
        self._execution = draft.plan.execution
        self._graded = [step for node in draft.plan.nodes for step in node.graded]

    def play(self, variant: Variant) -> Played:
        shared = 0
        for call, step in zip(variant.calls, self._graded, strict=False):
            if call is not step.call:
                break
            shared += 1
        session = self._execution.session_after(self._graded[:shared])
        refused = [call for call, result in replay(session, variant.calls[shared:]) if call.writes and not result.ok]
        if variant.edit:
            variant.edit(session.workspace)
        return Played(session, grade(self._checks, session), not refused)

    def solved(self) -> Session:
        """A new session at the end of the solution."""
        return self._execution.session_after(self._graded)
